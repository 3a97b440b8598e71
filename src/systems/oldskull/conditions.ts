import type { ConditionRule } from "../../model/trap.ts";

/**
 * What a condition's modifiers can name, beside an ability, a skill or a save. An ability changes the score itself, and
 * so all that leans on it.
 */
export const MODIFIERS = [
  /** A plus is better armor. On an item it counts only for armor, as `hit` does only for a weapon. */
  "ac",
  /** It is added to attacks on the sufferer, and takes away their shield and DEX. */
  "exposed",
  /** At 1, it takes away their shield and DEX and adds nothing. */
  "unguarded",
  /** At 1, this condition's `exposed` leaves them their shield. */
  "shielded",
  "saves",
  "abilities",
  /** DEX, but only for removing traps, picking locks and other tasks of the hands. */
  "handiwork",
  /** Experience levels, with the saves, attack rolls, thieving skills and spells that go by them. */
  "level",
  /** At 1, they cannot see. Two causes of it are no worse than one. */
  "blind",
  /** The percent chance that a spell of theirs fails. */
  "miscast",
  /** At 1 on an item, it is of no more use. */
  "ruined",
  /** At 1 on an item, its magic does not count. */
  "mundane",
] as const;

/** What any condition does that takes away sight, for a while or for good. */
export const SIGHTLESS = { forbids: ["notice"], modifiers: { blind: 1 } } as const satisfies Partial<ConditionRule>;

/** The mark that holds how far a condition lowers its sufferer's greatest hit points, for as long as it lasts. */
export const lostHpMark = (condition: string): string => `${condition}_hp`;

const helpless = (about: string): ConditionRule => ({ about, cannotAct: true, modifiers: { exposed: 4 } });

export const CONDITIONS: Readonly<Record<string, ConditionRule>> = {
  stunned: helpless("cannot act; attacked at +4, with no shield or DEX"),
  prone: { about: "attacked at +4, with no shield or DEX", modifiers: { exposed: 4 } },
  unconscious: helpless("helpless"),
  asleep: helpless("helpless"),
  paralyzed: helpless("helpless, but aware"),
  petrified: { ...helpless("turned to stone"), loss: "turned to stone" },
  blinded: { about: "cannot search, is -4 to hit, and works by touch", ...SIGHTLESS, loss: "blinded for good" },
  confused: { about: "acts at random each round, as by Confusion", cannotAct: true },
  fleeing: { about: "runs back the way they came", cannotAct: true, away: true },
  slowed: { about: "moves and attacks at half rate", speed: 0.5 },
  destroyed: { about: "the item is ruined; armor or a shield no longer counts in AC", modifiers: { ruined: 1 } },
};
