import { quote, refuse, suggest } from "../../common/errors.ts";
import { counted, slug } from "../../common/words.ts";
import { shown } from "../../engine/card/outline.ts";
import { allEffects, mapEffects } from "../../engine/effect-tree.ts";
import { type Effects, NO_ROLL } from "../../model/effects.ts";
import { NOTE_LABELS } from "../../model/notes.ts";
import type { Disable, Notice, Trap, Trigger } from "../../model/trap.ts";
import type { OldskullRules } from "./assumptions.ts";
import { agreeingSites, clash, kindOf, withBeats } from "./beats/index.ts";
import { creatures } from "./blocks.ts";
import { NO_TRAP } from "./checks.ts";
import { type Choices, idOf, parametersOf } from "./choices.ts";
import { DEACTIVATE, type Design, type LocationId } from "./design.ts";
import { checkFit, DETAILS, linkTo, lockOn, SITES, triggerOf } from "./fittings.ts";
import { MONSTERS, monsterName, REMARKS } from "./tables/monsters.ts";

export function designOf(choices: Choices, rules: OldskullRules): Design {
  const { listing, options = [], values, count, site } = choices;
  const { entry, level, appearing } = listing;
  const value = (name: string): number => values?.[name] ?? (entry.parameters?.[name]?.value as number);
  const request = { rules, level, site, value, options: new Set(options) };
  return entry.build({ ...request, appearing: count?.toString() ?? appearing });
}

/** The Monster Levels whose tables a design can call on. */
export function monsterLevels({ effects }: Design): number[] {
  const tables = allEffects(effects).flatMap((effect) => (effect.kind === "encounter" && effect.table) || []);
  return [...new Set(tables)].map((id) => Number(id.split("-")[1]) - 1);
}

function withMonsters(design: Design, { listing, monsters }: Choices): Effects {
  if (!monsters) return design.effects;
  const names = monsterLevels(design).flatMap((level) => MONSTERS[level - 1]?.map(([, name]) => name) ?? []);
  const name =
    names.find((one) => slug(one) === monsters.name) ??
    refuse(
      "unknown-option",
      `${listing.entry.name} does not bring ${quote(monsters.name)}.`,
      suggest(monsters.name, names.map(slug)),
    );
  const level = monsterLevels(design).find((one) => MONSTERS[one - 1]?.some((row) => row[1] === name));
  const settled = creatures(monsters.count, monsterName(name, monsters.count), level);
  return mapEffects(design.effects, (effect) => {
    const picksLevel =
      effect.kind === "table" && effect.rows.every(({ effects }) => effects.length === 1 && effects[0] === settled);
    return picksLevel || (effect.kind === "encounter" && effect.table) ? settled : effect;
  });
}

function noticeOf({ noticed, stone, findBonus }: Design): Notice {
  if (noticed === "never") return { skill: "traps", traits: [NO_TRAP] };
  const traits = [...(stone ? ["stone"] : []), ...(noticed === "in-light" ? [noticed] : [])];
  return {
    skill: noticed === "always" || noticed === "in-light" ? NO_ROLL : "traps",
    ...(findBonus && { bonus: findBonus }),
    ...(traits.length > 0 && { traits }),
    ...(noticed && { passive: true }),
  };
}

/**
 * No pole opens a door or a lid, and no sack of stones fools a keeper, so those take a trick that the GM must allow.
 * Nor does distance make it safe to sound an alarm or let monsters loose.
 */
function fromAfar({ tags = [], effects }: Design, { kind, sense }: Trigger, locked: boolean): Disable {
  const rouses = tags.includes("noise") || allEffects(effects).some((effect) => effect.kind === "encounter");
  const tricky = locked || sense === "opening" || kind === "manual" || rouses;
  return { skill: NO_ROLL, label: "set it off from a distance", result: "spends", ...(tricky && { byChoice: true }) };
}

/** Removal works on the trigger, so once that has tripped it can stop nothing but a timer. */
function waysOf(design: Design, caster: number | undefined, timed: boolean, afar: Disable): Disable[] {
  const { inert, remote, removal = DEACTIVATE, disable = [] } = design;
  const ways: (Disable | false)[] = [
    !inert && { skill: "traps", label: removal, ...(!timed && { beforehand: true }) },
    caster !== undefined && {
      skill: "dispel",
      dc: caster,
      label: design.magical ? "dispel it" : "dispel its magic trigger",
      byChoice: true,
      repeatable: true,
    },
    !inert && remote !== false && afar,
  ];
  return [...ways.filter((way) => way !== false), ...disable];
}

function tagsOf({ tags = [], stone }: Design, enchanted: boolean, keyed: boolean): string[] {
  return [...tags, ...(enchanted ? ["magical"] : []), ...(stone ? ["stone"] : []), ...(keyed ? ["keyed"] : [])];
}

/** A trap has one bypass, so a lock's key that is a second one goes in a note. */
function notesOf(choices: Choices, design: Design, site: LocationId, spareKey: boolean): Trap["notes"] {
  const { options = [], monsters, values } = choices;
  const timer = parametersOf(choices).timer;
  // A card that has an effect to tell gives the delay there.
  const untold = timer && shown(design.effects).length === 0;
  return {
    ...(options.includes("warning") && {
      [NOTE_LABELS.warning]: `A deathtrap, so give this sign. ${design.warning}`,
    }),
    [NOTE_LABELS.place]: `${SITES[site].where}${options.includes("keyed") ? "; keyed to let the denizens pass" : ""}`,
    ...(untold && { Timer: `It goes off ${counted(values?.timer ?? timer.value, "round")} after it is tripped.` }),
    ...(spareKey && { Key: "The lock's own key also gets past it. Mark the trap jammed if they use it." }),
    ...design.notes,
    ...Object.fromEntries([...REMARKS].filter(([monster]) => slug(monster) === monsters?.name)),
  };
}

function notedFor({ options = [] }: Choices, { noted }: Design): Trap["noted"] {
  return {
    placeNote: NOTE_LABELS.place,
    ...(options.includes("warning") && { warningNote: NOTE_LABELS.warning }),
    ...noted,
  };
}

export function assemble(choices: Choices, rules: OldskullRules): Trap {
  const { listing, options = [], values } = choices;
  const { entry, family } = listing;
  const design = designOf(choices, rules);
  const { name = entry.name, level = listing.level, ref = entry.ref, magical } = design;
  const kind = choices.sign ? kindOf(entry.name) : undefined;
  const fitting = kind ? { ...design, sites: agreeingSites(kind, design) } : design;
  const site = choices.site ?? (fitting.sites[0] as LocationId);
  checkFit(
    name,
    fitting,
    site,
    choices.detail,
    kind && choices.detail && clash({ kind, design, site }, choices.detail),
  );
  const detail = choices.detail && DETAILS[choices.detail];
  const enchanted = Boolean(magical || detail?.magical);
  const keyed = options.includes("keyed");
  const lock = options.includes("locked") ? lockOn(site) : undefined;
  if (keyed && !enchanted)
    refuse(
      "unknown-option",
      `${name} is not magical, so it cannot tell denizens from intruders.`,
      "Give it a magical trigger, such as by-rune.",
    );
  const usualCaster = enchanted ? rules["trap-caster-level"] : undefined;
  const caster = typeof magical === "number" ? magical : usualCaster;
  const effects = withMonsters(design, choices);
  const parameters = Object.entries(parametersOf(choices)).map(([id, one]) => [
    id,
    { ...one, value: values?.[id] ?? one.value },
  ]);
  const trigger = triggerOf(design.trigger ?? detail?.trigger, site, lock?.trigger);
  const trap: Trap = {
    id: idOf(choices),
    name,
    system: "oldskull",
    level,
    type: family.type,
    source: "Castle Oldskull: The Book of Dungeon Traps",
    ref: ref === undefined ? undefined : `#${String(ref).padStart(3, "0")}`,
    places: [...new Set((choices.site ? [site] : fitting.sites).flatMap((one) => SITES[one].places))],
    tags: tagsOf(design, enchanted, keyed),
    clue: design.clue,
    reveal: [design.reveal, linkTo(design, site, detail), detail?.sign].filter(Boolean).join(" "),
    description: design.description,
    workarounds: [...design.workarounds, ...(detail ? [detail.trick] : [])],
    notes: notesOf(choices, design, site, Boolean(lock && detail?.bypass)),
    noted: notedFor(choices, design),
    assumes: design.assumes,
    notice: noticeOf(design),
    trigger,
    disable: waysOf(design, caster, detail?.timer === true, fromAfar(design, trigger, lock !== undefined)),
    bypass: detail?.bypass ?? lock?.bypass,
    barrier: lock?.barrier,
    parts: design.parts,
    responses: design.responses,
    reset: design.reset ?? { kind: "manual" },
    exit: design.exit,
    breakInRounds: design.breakInRounds,
    parameters: parameters.length > 0 ? Object.fromEntries(parameters) : undefined,
    options: design.options ?? entry.options,
    counters: design.counters,
    conditions: design.conditions,
    setup: design.setup,
    effects: detail?.timer ? [{ kind: "delay", rounds: "timer", effects }] : effects,
  };
  const whole = kind ? withBeats(trap, { kind, design, site, detail: choices.detail }, choices.sign ?? 1) : trap;
  return Object.fromEntries(Object.entries(whole).filter(([, value]) => value !== undefined)) as unknown as Trap;
}
