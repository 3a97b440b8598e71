import { clamp, sumOf } from "../../common/numbers.ts";
import { own } from "../../common/records.ts";
import type { Conversion, Profile, RollPurpose } from "../../model/capabilities/conversion.ts";
import type { CheckSpec } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { BESTIARY } from "./bestiary.ts";
import { suffocating } from "./blocks.ts";
import { asHazard, defences, ownSave, withWeakPoints } from "./building/native.ts";
import { plain } from "./building/plain.ts";
import { levelWith, meanOfDice, nearestLevel, ranksAt, spellRankAt, statistics } from "./building/statistics.ts";
import { isSave, numberIn, RANKS, rankIn } from "./words.ts";

const SKILLS: Readonly<Record<RollPurpose, string>> = {
  dodge: "reflex",
  shelter: "reflex",
  endure: "fortitude",
  poison: "fortitude",
  will: "will",
  notice: "perception",
  disarm: "thievery",
  "arcane-disarm": "arcana",
  dispel: "counteract",
  unlock: "thievery",
  force: "athletics",
  climb: "athletics",
  wriggle: "acrobatics",
  heal: "medicine",
  strike: "athletics",
};

const PURPOSES: Readonly<Record<string, RollPurpose>> = {
  reflex: "dodge",
  fortitude: "endure",
  will: "will",
  perception: "notice",
  arcana: "arcane-disarm",
  occultism: "arcane-disarm",
  religion: "arcane-disarm",
  // What can be talked down is a spirit, and so is work for whoever knows magic.
  ...Object.fromEntries(
    ["deception", "diplomacy", "intimidation", "performance"].map((skill) => [skill, "arcane-disarm"]),
  ),
  counteract: "dispel",
  athletics: "force",
  escape: "force",
  acrobatics: "wriggle",
  medicine: "heal",
};

function dcFor(deed: RollPurpose, level: number): number {
  const { dc, saveDc } = statistics(level);
  if (isSave(SKILLS[deed]) || deed === "dispel") return saveDc.high;
  return deed === "notice" || deed === "disarm" || deed === "arcane-disarm" ? dc.high : dc.low;
}

/** A hazard earns XP within so many levels of the party. */
const REACH = 4;
/** The tables have no column for a hazard that deals no damage, so that is rated by how much it matters to the party. */
const STEPS_BY_DANGER = { harmless: -REACH, nuisance: -2, hurts: 0, deadly: 2 } as const;

const mean = (values: readonly number[]): number[] => (values.length > 0 ? [sumOf(values) / values.length] : []);

/** The rows that its figures are nearest to, averaged, with damage counting as much as the rest. */
function rate({ level, meanDamage, saveDc, attackBonus, kills, lasting, danger, fight }: Profile): number {
  // An encounter's XP doubles with every two levels.
  if (fight && !meanDamage) return nearestLevel(level + clamp(2 + 2 * Math.log2(fight), -REACH, REACH));
  if (danger && !meanDamage && !kills) return nearestLevel(level + STEPS_BY_DANGER[danger]);
  const rolls = mean([
    ...(saveDc ? [levelWith(saveDc, (row) => row.saveDc.high)] : []),
    ...(attackBonus ? [levelWith(attackBonus, (row) => row.attack, lasting)] : []),
  ]);
  // A routine's damage is that of any number of rounds, so it says less than its rolls do.
  const counts = meanDamage > 0 && !(lasting && rolls.length > 0);
  const [row = level] = mean([...rolls, ...(counts ? [levelWith(meanDamage, (one) => meanOfDice(one.damage))] : [])]);
  // Whatever its figures are, one that does much to the party is not far below them.
  const least = kills ? level : danger && level + STEPS_BY_DANGER[danger] - 2;
  return nearestLevel(Math.max(row, least ?? row));
}

/** Its DCs stay between the low and the extreme ones of its level, and it asks for no rank that the party could not have. */
function finish(trap: Trap, { level: party, magical, lasting }: Profile): Trap {
  const level = Math.min(trap.level ?? party, party + 2);
  const { lowest, extreme } = statistics(level).dc;
  const within = <C extends CheckSpec>(check: C): C =>
    typeof check.dc === "number" ? { ...check, dc: clamp(check.dc, lowest, extreme) } : check;
  const tags = trap.tags?.includes("tech")
    ? trap.tags
    : [...new Set([magical ? "magical" : "mechanical", ...(trap.tags ?? [])])];
  // Work on a hazard that is running is part of its danger, which has been matched.
  const rated = lasting ? trap : { ...trap, notice: within(trap.notice), disable: trap.disable.map(within) };
  const whole = magical || lasting ? rated : withWeakPoints(rated, level, false);
  return asHazard({ ...whole, tags }, Math.min(level, party));
}

/** Its level follows the party's and its initiative follows its Stealth. For a lower party, it asks for no rank beyond them. */
function inStep(was: Trap, is: Trap, [before, level]: readonly [number, number]): Trap {
  const { high } = ranksAt(level);
  const lowered = <C extends CheckSpec>(check: C): C => {
    const [rank, spell] = [rankIn(check.traits), numberIn(check.traits, "rank")];
    const traits = check.traits?.map((trait) => {
      if (trait === rank && RANKS.indexOf(rank) > RANKS.indexOf(high)) return high;
      return trait === `rank ${spell}` ? `rank ${Math.min(spell ?? 1, spellRankAt(level))}` : trait;
    });
    return traits && level < before ? { ...check, traits } : check;
  };
  const moved = Number(is.notice.dc) - Number(was.notice.dc);
  return {
    ...is,
    level: was.level === null || level === before ? is.level : nearestLevel(was.level + level - before),
    notice: lowered(is.notice),
    disable: is.disable.map(lowered),
    ...(was.initiative !== undefined && Number.isFinite(moved) && { initiative: was.initiative + moved }),
  };
}

const TYPED = ["bludgeoning", "piercing", "slashing", "fire", "cold", "electricity", "acid", "sonic", "poison"];

export const conversion: Conversion = {
  purposeOf: ({ skill, traits }) =>
    skill === "fortitude" && traits?.includes("poison") ? "poison" : (own(PURPOSES, skill) ?? "disarm"),
  roll: (deed, level) => ({
    skill: SKILLS[deed],
    dc: dcFor(deed, level),
    ...(deed === "poison" && { traits: ["poison"] }),
  }),
  dial: (skill) => (skill === "flat" ? undefined : { field: "dc", easiest: 5, hardest: 65, step: 1 }),
  span(skill, level) {
    const [low, high] = [statistics(level - 2), statistics(level + 2)];
    return isSave(skill) ? [low.saveDc.high - 2, high.saveDc.extreme] : [low.dc.lowest, high.dc.extreme];
  },
  attack: {
    bonus: [0, 55],
    span: (level) => [statistics(level - 2).attack - 3, statistics(level + 2).attack],
    how: (_harm, melee) => ({ against: "ac", traits: [melee ? "melee" : "ranged"] }),
  },
  ownSave,
  plain,
  harms: {
    ...Object.fromEntries(TYPED.map((type) => [type, { type }])),
    falling: { type: "bludgeoning", traits: ["falling"] },
    nonlethal: { type: "bludgeoning", traits: ["nonlethal"] },
  },
  synonyms: { bleed: "slashing" },
  feet: 1,
  noSaveOrDie: true,
  fixedFall: { perFoot: 0.5, deepest: 1_500 },
  jargon:
    /\b(DC|AC|BT|Hardness|Fortitude|Reflex|Will|Perception|Stealth|Thievery|Athletics|Acrobatics|Arcana|Occultism|Religion|Crafting|Computers|Survival|Medicine|Strikes?|Strides?|Seek|Interact|Grab an Edge|Hero Points?|off-guard|counteract\w*|critical(ly)? (hit|succe|fail)\w*|persistent|flat check|\d actions?|\d\w\w-rank|(reaction|routine|initiative)s?|(clumsy|drained|enfeebled|frightened|sickened|slowed|stunned|stupefied) \d)\b/,
  paraphrases: [
    [/\bForce Open\b/, "force open"],
    [/(?<=\w )Escape\b/, "escape"],
    [/\bSpeeds?\b/, "speed"],
  ],
  glosses: {
    confused: { like: "stunned", about: "lashes out at random" },
    controlled: { like: "stunned", about: "another chooses what they do" },
    fascinated: { like: "sickened", about: "can heed nothing else" },
    fleeing: { like: "frightened" },
  },
  spells: {
    disease: "cleanse affliction",
    poison: "cleanse affliction",
    curse: "cleanse affliction",
    stone: "sure footing",
    death: "raise dead",
    dispel: "dispel magic",
    unlock: "knock",
  },
  bestiary: BESTIARY,
  drowning: {
    about: "under water, and holding their breath",
    effects: () => [suffocating()],
    isClock: (effect) => effect.kind === "condition" && effect.name === suffocating().name,
  },
  defences,
  rate,
  inStep,
  finish,
};
