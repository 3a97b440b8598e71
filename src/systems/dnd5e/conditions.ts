import type { MemberStatus, Modifier } from "../../model/check.ts";
import type { ConditionRule } from "../../model/trap.ts";
import { conditionModifiers, type NamedCondition } from "../d20/conditions.ts";

/** Advantage above 0, and disadvantage below. Those for `melee` and `ranged` are the attacker's. */
const EDGES = ["checks-edge", "attack-edge", "dex-edge", "melee-edge", "ranged-edge"] as const;

/**
 * States that a rule asks about. The `rigid` fail Strength and Dexterity saves, melee hits on the `helpless` are
 * critical, the `unwary` lose Danger Sense, and the `sightless` cannot see what they disarm.
 */
const MARKS = ["rigid", "helpless", "unwary", "sightless"] as const;

/** What a condition's `modifiers` may name, beside a single skill or a save's ability. The first four are added. */
export const MODIFIER_TARGETS = ["ac", "attack", "checks", "saves", ...EDGES, ...MARKS] as const;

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

const PRONE: NamedCondition = { name: "prone", rule: CONDITIONS.prone };
const UNCONSCIOUS: NamedCondition = { name: "unconscious", rule: CONDITIONS.unconscious };

/** Whoever is at 0 hit points is unconscious, and whoever is unconscious is prone. */
function withImplied({ down, conditions }: MemberStatus): readonly NamedCondition[] {
  if (down) return [...conditions, UNCONSCIOUS, PRONE];
  return conditions.some(({ name }) => name === "unconscious") ? [...conditions, PRONE] : conditions;
}

/** What a character's conditions give under any of these keys. */
export function fromConditions(status: MemberStatus, ...keys: string[]): Modifier[] {
  return conditionModifiers(withImplied(status), keys);
}

export function isMarked(status: MemberStatus, mark: (typeof MARKS)[number]): boolean {
  return fromConditions(status, mark).length > 0;
}
