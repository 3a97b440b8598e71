import type { ConditionRule } from "../../model/trap.ts";
import type { IronAetherRules } from "./assumptions.ts";

/**
 * Beside a skill or a save, a condition's `modifiers` may name these, where only the sign counts: advantage above 0 and
 * disadvantage below. `advantage` is for every roll, and `check-edge` for all but saves.
 */
export const EDGES = ["advantage", "check-edge", "reflex-edge", "disarm-edge"] as const;
export type Edge = (typeof EDGES)[number];

const MOTIONLESS = { cannotAct: true, speed: 0, forbids: ["reflex"] } as const;

/** Ruling: we have the names of the game's conditions and not their effects, so each does what its name says. */
// biome-ignore format: one to a line
export const BY_NAME = {
  blinded: { about: "cannot spot a trap, and has disadvantage on Reflex and on disarming", forbids: ["notice"], modifiers: { "reflex-edge": -1, "disarm-edge": -1 } },
  charmed: { about: "takes the charmer for a friend", noEffect: "It changes whom they trust, and no roll against a trap." },
  deafened: { about: "cannot hear", noEffect: "Traps are spotted by sight, and no check against one needs hearing." },
  frightened: { about: "has disadvantage on checks", modifiers: { "check-edge": -1 } },
  grappled: { about: "cannot leave", speed: 0 },
  invisible: { about: "cannot be seen", noEffect: "No trigger in this game works by sight, and its traps do not aim." },
  paralyzed: { about: "cannot act or leave, and fails Reflex saves", ...MOTIONLESS },
  petrified: { about: "is stone: cannot act or leave, and fails Reflex saves", ...MOTIONLESS, loss: "turned to stone" },
  prone: { about: "Speed is halved", speed: 0.5 },
  restrained: { about: "cannot leave, and has disadvantage on Reflex", speed: 0, modifiers: { "reflex-edge": -1 } },
  sickened: { about: "has disadvantage on checks", modifiers: { "check-edge": -1 } },
  slowed: { about: "Speed is halved", speed: 0.5 },
  stunned: { about: "cannot act or leave, and has disadvantage on Reflex", cannotAct: true, speed: 0, modifiers: { "reflex-edge": -1 } },
} as const satisfies Readonly<Record<string, ConditionRule>>;

export const CONDITIONS: Readonly<Record<string, ConditionRule>> = {
  ...BY_NAME,
  unconscious: { about: "takes no actions, and fails Reflex saves", ...MOTIONLESS },
  advantaged: { about: "has advantage on checks and saves", modifiers: { advantage: 1 } },
  disadvantaged: { about: "has disadvantage on checks and saves", modifiers: { advantage: -1 } },
};

const LABEL: ConditionRule = { about: "", noEffect: "The GM applies its effects." };

/** What takes the place of these conditions' rules, where the GM has set the ruling aside. */
export function labelsFor(names: readonly string[], rules: IronAetherRules): Record<string, ConditionRule> {
  return rules.conditions === "labels" ? Object.fromEntries(names.map((name) => [name, LABEL])) : {};
}
