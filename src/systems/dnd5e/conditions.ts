import type { ConditionRule } from "../../model/trap.ts";

/**
 * Beside a skill, `checks`, `saves`, a save's ability, `attack` and `ac`, which are added, a condition's `modifiers`
 * may name these. An edge is advantage above 0 and disadvantage below. Those for `melee` and `ranged` are the attacker's.
 */
export const EDGES = [
  "checks-edge",
  "attack-edge",
  "dex-edge",
  "melee-edge",
  "ranged-edge",
  "rigid",
  "helpless",
  "unwary",
  "sightless",
];

const EXPOSED = { "melee-edge": 1, "ranged-edge": 1 };
const HAMPERED = { "checks-edge": -1, "attack-edge": -1 };
const RIGID = { ...EXPOSED, rigid: 1 };
const STILL = "no actions, fails Str and Dex saves, is attacked with advantage";

// biome-ignore format: one to a line
export const CONDITIONS: Readonly<Record<string, ConditionRule>> = {
  blinded: { about: "fails checks that need sight, attacks with disadvantage, is attacked with advantage", forbids: ["notice"], modifiers: { ...EXPOSED, "attack-edge": -1, unwary: 1, sightless: 1 } },
  charmed: { about: "will not harm the charmer", noEffect: "It bears only on dealings with the charmer." },
  deafened: { about: "cannot hear", modifiers: { unwary: 1 } },
  frightened: { about: "disadvantage on checks and attacks while the cause is in sight, and will go no nearer", modifiers: HAMPERED },
  grappled: { about: "speed 0", speed: 0 },
  incapacitated: { about: "no actions or reactions", cannotAct: true, modifiers: { unwary: 1 } },
  invisible: { about: "attacks with advantage, is attacked with disadvantage", modifiers: { "attack-edge": 1, "melee-edge": -1, "ranged-edge": -1 } },
  paralyzed: { about: `${STILL}; melee hits are critical`, cannotAct: true, modifiers: { ...RIGID, helpless: 1 } },
  petrified: { about: `turned to stone: ${STILL}`, cannotAct: true, grave: true, loss: "turned to stone", modifiers: RIGID },
  poisoned: { about: "disadvantage on checks and attacks", modifiers: HAMPERED },
  prone: { about: "attacks with disadvantage; is attacked with advantage in melee, and with disadvantage from afar; standing takes half a move", speed: 0.75, modifiers: { "attack-edge": -1, "melee-edge": 1, "ranged-edge": -1 } },
  restrained: { about: "speed 0, disadvantage on attacks and Dex saves, is attacked with advantage", speed: 0, modifiers: { ...EXPOSED, "attack-edge": -1, "dex-edge": -1 } },
  stunned: { about: STILL, cannotAct: true, modifiers: RIGID },
  unconscious: { about: `prone, ${STILL}; melee hits are critical`, cannotAct: true, modifiers: { ...RIGID, helpless: 1 } },
};
