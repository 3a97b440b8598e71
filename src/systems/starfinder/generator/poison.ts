import type { CheckEffect, DamageEffect, Effects } from "../../../model/effects.ts";
import type { ConditionRule } from "../../../model/trap.ts";
import { condition } from "../blocks.ts";
import { HELPLESS, PACE } from "../conditions.ts";
import type { StarfinderKit } from "./mechanism.ts";

/** Poisons, after the Core Rulebook's afflictions (pages 414–419). */

interface Track {
  /**
   * From the mildest state to the worst. A victim keeps the effects of earlier states, but `worsen` swaps one
   * condition for the next, so each holds the penalties so far. The ability in a name keeps it apart from the
   * ordinary condition, whose remedies do not work on a poison.
   */
  readonly states: Readonly<Record<string, ConditionRule>>;
  /** A failed save in the last state kills. */
  readonly fatal: boolean;
  /** Every save after the first failure costs the exposure damage again, as on the Constitution track. */
  readonly keepsHurting?: boolean;
}

const strength = (by: number, cap: number): Record<string, number> => ({ athletics: by, physical: -5, "dex-cap": cap });
const intelligence = (by: number): Record<string, number> => ({ computers: by, engineering: by, medicine: by });
const wisdom = (by: number): Record<string, number> => ({ will: by, mysticism: by, perception: by });
const SLUGGISH = { ac: -2, attack: -2, reflex: -2, acrobatics: -2 };
const STIFFENED = { ...SLUGGISH, "dex-cap": 0 };
const WEAKENED_CON = { about: "-2 to Fortitude; each save against the poison hurts", modifiers: { fort: -2 } };

const TRACKS = {
  strength: {
    fatal: true,
    states: {
      "weakened (Str)": {
        about: "encumbered, -2 to Strength-based rolls",
        speed: PACE.encumbered,
        modifiers: strength(-2, 2),
      },
      "impaired (Str)": {
        about: "overburdened, -4 to Strength-based rolls",
        speed: PACE.overburdened,
        modifiers: strength(-4, 0),
      },
      "staggered (Str)": {
        about: "impaired, and one move or standard action a turn",
        speed: PACE.overburdened * PACE.half,
        modifiers: strength(-4, 0),
      },
      "immobile (Str)": { about: "helpless, mental actions only", cannotAct: true, modifiers: HELPLESS },
    },
  },
  dexterity: {
    fatal: true,
    states: {
      "sluggish (Dex)": { about: "flat-footed, -2 to Reflex and Dexterity-based rolls", modifiers: SLUGGISH },
      "stiffened (Dex)": { about: "sluggish, and no Dexterity bonus to AC", modifiers: STIFFENED },
      "staggered (Dex)": {
        about: "stiffened, and one move or standard action a turn",
        speed: PACE.half,
        modifiers: STIFFENED,
      },
      "immobile (Dex)": { about: "helpless, mental actions only", cannotAct: true, modifiers: HELPLESS },
    },
  },
  intelligence: {
    fatal: true,
    states: {
      "weakened (Int)": { about: "-2 to Intelligence-based checks and spell DCs", modifiers: intelligence(-2) },
      "impaired (Int)": { about: "-4 to Intelligence-based checks and spell DCs", modifiers: intelligence(-4) },
      "animalistic (Int)": { about: "has the wits of a beast, as by feeblemind", cannotAct: true },
      "comatose (Int)": { about: "cannot be woken", cannotAct: true, modifiers: HELPLESS },
    },
  },
  wisdom: {
    fatal: true,
    states: {
      "weakened (Wis)": { about: "-2 to Will, Wisdom-based checks and spell DCs", modifiers: wisdom(-2) },
      "impaired (Wis)": { about: "-4 to Will, Wisdom-based checks and spell DCs", modifiers: wisdom(-4) },
      "confused (Wis)": { about: "impaired, and acts at random each round", cannotAct: true, modifiers: wisdom(-4) },
      "comatose (Wis)": { about: "cannot be woken", cannotAct: true, modifiers: { ...wisdom(-4), ...HELPLESS } },
    },
  },
  /** The short Constitution track of blue whinnis. */
  knockout: {
    fatal: false,
    keepsHurting: true,
    states: {
      "weakened (Con)": WEAKENED_CON,
      "unconscious (Con)": { about: "cannot be woken", cannotAct: true, modifiers: { fort: -2, ...HELPLESS } },
    },
  },
  /** The short Constitution track of black lotus extract. */
  lethal: {
    fatal: true,
    keepsHurting: true,
    states: {
      "weakened (Con)": WEAKENED_CON,
      "debilitated (Con)": {
        about: "weakened, and each standard action costs 1 Hit Point",
        strains: true,
        modifiers: { fort: -2 },
      },
    },
  },
} as const satisfies Record<string, Track>;

interface Poison {
  /** What befalls one victim on exposure. */
  readonly effects: Effects;
  /** To spread into the trap that delivers it. */
  readonly rules: {
    readonly conditions: Readonly<Record<string, ConditionRule>>;
    readonly assumes: readonly string[];
  };
}

/** Rest takes the victim one step back along the track. One who cannot act is in bed, and so needs only a day. */
function wearingOff(states: Track["states"], restDays: number): Record<string, ConditionRule> {
  const names = Object.keys(states);
  const entries = Object.entries(states).map(([name, rule], step) => {
    const milder = names[step - 1];
    const each: Effects = [...(milder === undefined ? [] : [condition(milder)]), { kind: "recover", name }];
    const every = { amount: rule.cannotAct ? 1 : restDays, unit: "day" } as const;
    return [name, { ...rule, course: { every, each } }];
  });
  return Object.fromEntries(entries);
}

const CURED = "victim.cured";

/**
 * Exposure costs DC - 10 Hit Points, save or no save. The victim then saves at once and on each later round, one
 * state worse for each failure, until a save succeeds. The state reached stays until rest or magic undoes it.
 */
export function poison(
  track: keyof typeof TRACKS,
  { saveDc: dc, restDays }: Pick<StarfinderKit, "saveDc" | "restDays">,
  { saves = 4, inhaled = false }: { saves?: 2 | 3 | 4; inhaled?: boolean } = {},
): Poison {
  const { states, fatal, keepsHurting }: Track = TRACKS[track];
  const names = Object.keys(states);
  const traits = inhaled ? ["poison", "inhaled"] : ["poison"];
  const harm: DamageEffect = { kind: "damage", amount: dc - 10, traits };
  const harmAgain: Effects = keepsHurting
    ? [{ kind: "when", is: "round > 1", label: "this is not the first save", effects: [harm] }]
    : [];
  const save: CheckEffect = {
    kind: "test",
    skill: "fort",
    dc,
    traits,
    // A card should warn of death only when one dose has enough saves to get there.
    failure: [{ kind: "worsen", track: names, ...(fatal && saves > names.length ? { fatal } : {}) }],
    success: [{ kind: "set", name: CURED, to: 1 }],
  };
  return {
    rules: { conditions: wearingOff(states, restDays), assumes: ["poison-damage", "poison-rest-days"] },
    effects: [
      harm,
      // Shaking off an earlier dose is no defence against this one.
      { kind: "set", name: CURED, to: 0 },
      {
        kind: "rounds",
        count: saves,
        now: true,
        until: CURED,
        untilLabel: "one save succeeds",
        each: [...harmAgain, save],
      },
    ],
  };
}
