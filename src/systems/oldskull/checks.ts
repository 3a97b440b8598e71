import { at } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { type Dice, parseDice } from "../../dice/dice.ts";
import { canAct } from "../../engine/interpreter/status.ts";
import {
  bonusOf,
  type Check,
  type CheckRequest,
  type MemberStatus,
  type Modifier,
  type Outcome,
  SURE,
} from "../../model/check.ts";
import type { OldskullRules } from "./assumptions.ts";
import {
  casterLevel,
  classOf,
  hasThievingSkills,
  isHardy,
  type OldskullCharacter,
  strengthOf,
  thievingAt,
} from "./characters.ts";
import {
  ABILITIES,
  type Ability,
  attackBase,
  byScore,
  SAVES,
  type Save,
  type ScoreTable,
  saveTargets,
} from "./classes.ts";
import {
  armorLost,
  forBlindness,
  forgetsSpells,
  forLostLevels,
  fromConditions,
  fromItem,
  hasShield,
  inUse,
  levelNow,
  plus,
  shift,
} from "./hindrances.ts";
import { ITEM_SAVES, type ItemSave, itemTarget } from "./items.ts";

export const GRADES = ["easy", "average", "hard"] as const;
export type Grade = (typeof GRADES)[number];

const TASKS = {
  traps: "Find/Remove Traps",
  climb: "Climb Walls",
  locks: "Open Locks",
  bars: "Bend Bars/Lift Gates",
  doors: "Open Doors",
  shock: "System Shock",
  dispel: "Dispel Magic",
  hit: "attack roll",
} as const;

export const SKILLS: readonly string[] = [...ABILITIES, ...SAVES, ...Object.keys(TASKS), ...Object.keys(ITEM_SAVES)];

const isAbility = (skill: string): skill is Ability => ABILITIES.some((ability) => ability === skill);
export const isSave = (skill: string): skill is Save => SAVES.some((save) => save === skill);
const gradeOf = (traits: readonly string[] = []): Grade => GRADES.find((grade) => traits.includes(grade)) ?? "average";

/** The trait of a search that cannot succeed, because what looks like a trap is not one. */
export const NO_TRAP = "no-trap";

export function checkName(skill: string, dc: number | string | undefined, traits?: readonly string[]): string {
  if (isAbility(skill)) return `${skill.toUpperCase()} check (${gradeOf(traits)})`;
  if (isSave(skill)) return `save vs. ${skill === "petrify" ? "petrification" : skill}`;
  if (skill in ITEM_SAVES) return `save vs. ${skill.slice(5).replace("-", " ")}`;
  if (traits?.includes(NO_TRAP)) return "there is no trap to find";
  if (skill === "hit") return `attack roll vs. AC ${dc ?? 10}`;
  if (skill === "dispel") return `Dispel Magic${dc === undefined ? "" : ` vs. level ${dc}`}`;
  return `${TASKS[skill as keyof typeof TASKS] ?? skill}${traits?.includes("halved") ? " (halved)" : ""}`;
}

const D6 = parseDice("1d6");
const D20 = parseDice("1d20");
const D100 = parseDice("1d100");

/** A party that probes ahead cannot go faster than half speed. */
export function paceOf({ pace, pole }: OldskullRules): string {
  return pole === "probing" ? "slow" : String(pace);
}

const LEANS_ON: Readonly<Record<string, { readonly table: ScoreTable; readonly ability: Ability }>> = {
  traps: { table: "dexTraps", ability: "dex" },
  locks: { table: "dexLocks", ability: "dex" },
  bars: { table: "bars", ability: "str" },
  doors: { table: "doors", ability: "str" },
  shock: { table: "shock", ability: "con" },
};

/** Searching is done with the eyes, and dodging with the whole body. */
const isByHand = ({ role }: CheckRequest): boolean => role === "disable" || role === "task";

function taskModifiers(
  request: CheckRequest,
  character: OldskullCharacter,
  status: MemberStatus,
  rules: OldskullRules,
): Modifier[] {
  const { skill } = request;
  const lean = own(LEANS_ON, skill);
  const byHand = lean?.ability === "dex" && isByHand(request);
  const thieving = (skill === "traps" || skill === "locks" || skill === "climb") && hasThievingSkills(character);
  return [
    ...plus("here", request.bonus),
    ...fromConditions(status, skill),
    ...forBlindness(skill, status, rules),
    ...(lean
      ? plus(`${lean.ability.toUpperCase()} now`, shift(lean.table, lean.ability, character, status, byHand))
      : []),
    ...(thieving ? forLostLevels(character, status, (level) => thievingAt(skill, { ...character, level })) : []),
  ];
}

export function check(
  request: CheckRequest,
  character: OldskullCharacter,
  status: MemberStatus,
  rules: OldskullRules,
): Check | undefined {
  const { role, skill } = request;
  if (role === "attack") return attackOn(request, character, status, rules);
  if (isSave(skill)) return save(skill, request, character, status, rules);
  if (skill in ITEM_SAVES) return itemSave(skill as ItemSave, request, status);
  // The helpless cannot leap aside, but their bodies still resist.
  if (role === "resist" && skill !== "con" && skill !== "shock" && !canAct(status)) return undefined;
  if (isAbility(skill)) return abilityCheck(skill, request, character, status, rules);
  const modifiers = taskModifiers(request, character, status, rules);
  const label = checkName(skill, request.dc);
  switch (skill) {
    case "traps":
      return findOrRemove(request, character, status, modifiers, rules);
    case "climb":
      return percentile(label, character.skills.climb, modifiers, request.traits?.includes("halved"));
    case "locks":
      return character.skills.locks > 0 ? percentile(label, character.skills.locks, modifiers) : undefined;
    case "bars":
      return percentile(label, character.skills.bars, modifiers);
    case "shock":
      return percentile(label, byScore("shock", character.con), modifiers);
    case "doors":
      return under(label, D6, byScore("doors", strengthOf(character)), " in 6", modifiers);
    case "dispel":
      return dispel(label, request.dc ?? 0, character, status, modifiers);
    case "hit":
      return attackRoll(label, character.thac0, request.dc ?? 10, [
        ...modifiers,
        ...forLostLevels(character, status, (level) => -attackBase(classOf(character).group, level)),
        ...fromItem(status, inUse(character, "weapon"), "hit"),
      ]);
    default:
      return undefined;
  }
}

function dispel(
  label: string,
  against: number,
  character: OldskullCharacter,
  status: MemberStatus,
  given: Modifier[],
): Check | undefined {
  const level = levelNow(character, status);
  if (level < (classOf(character).dispels ?? Number.POSITIVE_INFINITY)) return undefined;
  const lead = casterLevel({ ...character, level }) - against;
  const chance = 50 + lead * (lead > 0 ? 5 : 2);
  const miscast = fromConditions(status, "miscast").flatMap(({ label, value }) =>
    plus(label, -Math.round((Math.min(100, chance) * value) / 100 + Math.max(0, chance - 100))),
  );
  return under(label, D100, chance, "%", [...given, ...miscast]);
}

function under(label: string, dice: Dice, chance: number, unit: string, modifiers: Modifier[]): Check {
  const judge: Check["judge"] = (rolled, extra) =>
    rolled <= chance + bonusOf(modifiers) + extra ? "success" : "failure";
  return { label, dice, modifiers, target: `${chance}${unit}`, under: true, judge };
}

/** 00 always fails, and 01 succeeds for anyone who has some chance before modifiers. */
function percentile(label: string, chance: number, given: Modifier[], halved = false): Check {
  const whole = chance + bonusOf(given);
  const plain = under(label, D100, chance, "%", [...given, ...plus("halved", halved && Math.floor(whole / 2) - whole)]);
  const judge: Check["judge"] = (rolled, extra) => {
    if (rolled === 100) return "failure";
    return rolled === 1 && chance > 0 ? "success" : plain.judge(rolled, extra);
  };
  return { ...plain, judge };
}

export const CARE_BONUS = 10;

function findOrRemove(
  { role, traits, glance }: CheckRequest,
  character: OldskullCharacter,
  status: MemberStatus,
  given: Modifier[],
  rules: OldskullRules,
): Check | undefined {
  const { skills } = character;
  if (role === "disable") {
    if (rules["who-disarms"] === "thieves" && !hasThievingSkills(character)) return undefined;
    return percentile("Remove Traps", skills.traps, given);
  }
  if (traits?.includes(NO_TRAP))
    return { ...percentile("Find Traps", 0, []), target: "nothing to find", judge: () => "failure" };
  const searching = role === "notice" && !glance;
  const { group } = classOf(character);
  const spellless = (group === "cleric" || group === "mage") && forgetsSpells(status);
  if (searching && rules.search === "spell" && !spellless) return SURE;
  const search = percentile("Find Traps", skills.traps, [
    ...given,
    ...plus("careful", searching && rules.search === "careful" && CARE_BONUS),
  ]);
  return spellless ? withoutSpell(search) : search;
}

/** A search by spell counts as a roll of 0. */
function withoutSpell(search: Check): Check {
  return {
    ...search,
    label: `${search.label} while unable to cast`,
    judge: (rolled, extra) => (rolled === 0 ? "failure" : search.judge(rolled, extra)),
  };
}

/** From a skilled character at an easy task to an unskilled one at a hard task. */
const ABILITY_DICE = ["2d20kh1", "1d20", "2d20kl1", "3d20kl1"].map(parseDice);
const FOOTING: Readonly<Record<string, number>> = { slow: 3, running: -3, "one-hand": 1, "two-hands": 2, probing: 2 };

function abilityCheck(
  ability: Ability,
  request: CheckRequest,
  character: OldskullCharacter,
  status: MemberStatus,
  rules: OldskullRules,
): Check {
  const { traits, bonus } = request;
  const byHand = ability === "dex" && isByHand(request);
  const changes = fromConditions(status, ability, ...(byHand ? ["handiwork"] : []));
  const score = character[ability];
  const edge = traits?.includes("footing");
  const modifiers = [
    ...plus("here", bonus),
    ...plus("pace", edge && FOOTING[paceOf(rules)]),
    ...plus("pole", edge && FOOTING[rules.pole]),
    ...changes,
    ...fromConditions(status, "abilities"),
    ...(byHand ? forBlindness(ability, status, rules) : []),
  ];
  const margin = (rolled: number, extra: number): number => rolled + bonusOf(modifiers) + extra - (20 - score);
  const present = score + bonusOf(changes);
  const judge: Check["judge"] = (rolled, extra) => {
    if (rolled === 1) return present <= 6 ? "fumble" : "failure";
    if (rolled === 20) return present >= 15 ? "critical" : "success";
    return margin(rolled, extra) >= 0 ? "success" : "failure";
  };
  const degrees: Partial<Record<Outcome, string>> = { fumble: "catastrophic failure", critical: "phenomenal success" };
  return {
    label: checkName(ability, undefined, traits),
    dice: ABILITY_DICE[GRADES.indexOf(gradeOf(traits)) + (character.skilled?.[ability] ? 0 : 1)] as Dice,
    modifiers,
    target: `${20 - score}+`,
    judge,
    degree: (rolled, extra) =>
      rolled > 1 && rolled < 20 && margin(rolled, extra) === 0 ? "bare success" : degrees[judge(rolled, extra)],
  };
}

/** The traits `magic`, `mental` and `dodge` say which of a character's adjustments count. */
function save(
  kind: Save,
  { traits = [], bonus }: CheckRequest,
  character: OldskullCharacter,
  status: MemberStatus,
  rules: OldskullRules,
): Check {
  const label = checkName(kind, undefined);
  const nimble =
    traits.includes("dodge") && (traits.includes("magic") || rules["dex-on-saves"] === "yes") && canAct(status);
  const magic = kind === "spells" && traits.includes("magic");
  const hardy = isHardy(character) && (magic || kind === "poison" || kind === "wand");
  const targetAt = (level: number): number => at(saveTargets(classOf(character).group, level), SAVES.indexOf(kind));
  const modifiers = [
    ...plus("here", bonus),
    ...plus("CON now", hardy && shift("hardiness", "con", character, status)),
    ...forLostLevels(character, status, (level) => -targetAt(level)),
    ...plus(
      "WIS",
      traits.includes("mental") && byScore("will", character.wis) + shift("will", "wis", character, status),
    ),
    ...plus("DEX", nimble && byScore("dodge", character.dex) + shift("dodge", "dex", character, status)),
    ...fromConditions(status, "saves", kind),
  ];
  const target = character.saves[kind];
  const judge: Check["judge"] = (rolled, extra) => {
    const sure = rolled === 20 && rules["natural-20"] === "yes";
    return rolled > 1 && (sure || rolled + bonusOf(modifiers) + extra >= target) ? "success" : "failure";
  };
  return { label, dice: D20, modifiers, target: `${target}+`, judge };
}

function itemSave(kind: ItemSave, { item, bonus }: CheckRequest, status: MemberStatus): Check | undefined {
  if (!item) return undefined;
  const { magic = 0 } = item.figures;
  const enchanted = magic > 0 && fromItem(status, item, "mundane").length === 0;
  const modifiers = [...plus("here", bonus), ...plus("magic", enchanted && magic + 1)];
  const target = itemTarget(kind, item);
  const judge: Check["judge"] = (rolled, extra) =>
    rolled + bonusOf(modifiers) + extra >= target ? "success" : "failure";
  return {
    label: `${checkName(kind, undefined)} for their ${item.name}`,
    dice: D20,
    modifiers,
    target: `${target}+`,
    judge,
  };
}

/** The table holds at 20 for six classes of armor, and no roll hits or misses by itself. */
function attackRoll(label: string, base: number, ac: number, modifiers: Modifier[]): Check {
  const plain = base - ac;
  const needed = plain <= 20 ? plain : Math.max(20, plain - 5);
  const judge: Check["judge"] = (rolled, extra) =>
    rolled + bonusOf(modifiers) + extra >= needed ? "success" : "failure";
  return { label, dice: D20, modifiers, target: `${needed}+ (AC ${ac})`, judge };
}

/** A fighter hits AC 0 on this, less their level. */
export const FIGHTER_BASE = 21;

export function attackName(bonus: string): string {
  const level = bonus.replace("+", "");
  const needed = FIGHTER_BASE - Number(level);
  return `${needed >= 1 && needed <= 20 ? `(THAC0 ${needed}) ` : ""}as a level ${level} fighter`;
}

/** An attack's bonus is the level of the fighter whom it attacks as. */
function attackOn(
  { label = "attack", bonus = 0, traits = [] }: CheckRequest,
  character: OldskullCharacter,
  status: MemberStatus,
  rules: OldskullRules,
): Check {
  const facing = traits.includes("missile")
    ? rules.facing
    : ["flank", "below", "behind"].find((side) => traits.includes(side));
  const exposed = Math.max(facing === "behind" ? 2 : 0, ...fromConditions(status, "exposed").map(({ value }) => value));
  const unguarded = exposed > 0 || fromConditions(status, "unguarded").length > 0;
  const exposing = status.conditions.filter(({ rule }) => rule.modifiers?.exposed || rule.modifiers?.unguarded);
  const unshielded =
    facing === "behind" || exposing.some(({ rule, item }) => item === undefined && !rule.modifiers?.shielded);
  const shield = character.shield && (unshielded || facing === "flank" || !hasShield(character, status)) ? 1 : 0;
  const usual = byScore("dodge", character.dex);
  const present = usual + shift("dodge", "dex", character, status);
  // The sheet's AC has the usual adjustment in it. One who cannot dodge loses a bonus, but keeps a penalty.
  const dex = usual - (unguarded || facing === "below" ? Math.min(0, present) : present);
  const ac = character.ac + armorLost(character, status) + shield + dex - bonusOf(fromConditions(status, "ac"));
  return attackRoll(label, FIGHTER_BASE - bonus, ac, plus("position", exposed));
}
