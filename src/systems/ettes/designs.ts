import { sameValue } from "../../common/values.ts";
import { condition, everyoneIn, whoeverSetItOff } from "../../engine/blocks.ts";
import type { CheckSpec, DamageEffect, Effect, Effects } from "../../model/effects.ts";
import type { Coverage } from "../../model/hexes.ts";
import type { Place, Trap, TrapResponse } from "../../model/trap.ts";
import { PLACES } from "../../model/trap.ts";
import type { EttesRules } from "./assumptions.ts";

export const TRIGGERS = ["contact", "manual", "timed", "magical"] as const;
export type Activation = (typeof TRIGGERS)[number];

/** What a design's effects are built around. */
export interface DesignContext {
  readonly rules: EttesRules;
  /** The parameter that holds the setter's skill. */
  readonly skill: string;
  /** The success level of its placement, as an amount. */
  readonly level: string;
  /** Its coverage in words. */
  readonly area: string;
}

export interface EttesDesign extends Pick<Trap, "name" | "clue" | "reveal" | "description" | "notes"> {
  readonly assumes?: readonly (keyof EttesRules)[];
  readonly tier: number;
  readonly materials: number;
  /** The first is the default. */
  readonly triggers: readonly [Activation, ...Activation[]];
  readonly places: readonly Place[];
  readonly workaround: string;
  readonly difficult?: boolean;
  /** It lies on the ground: it stays there, and one who stops on it has no check. */
  readonly scattered?: boolean;
  /** Its conditions last only while a creature is inside. */
  readonly enveloping?: readonly string[];
  /** It is smoke or mist, which a wall does not stop as it does a blast. */
  readonly gas?: boolean;
  /** How far its Magical trigger senses. */
  senses?(rules: EttesRules): number;
  coverage(rules: EttesRules): Coverage;
  effects(context: DesignContext): Effects;
  responses?(context: DesignContext): readonly TrapResponse[];
}

export function opposed(skill: string, { skill: setter, level }: Pick<DesignContext, "skill" | "level">): CheckSpec {
  return { skill, traits: ["opposed"], figures: { level, setter } };
}

function damage(amount: string, { rules, level }: DesignContext): DamageEffect {
  return {
    kind: "damage",
    amount: rules["critical-placement"] === "double" ? `(${amount}) * (1 + (${level} == 4))` : amount,
  };
}

const everyone = ({ area }: DesignContext, ...effects: Effects): Effect => everyoneIn(area, ...effects);
const cloud = (count: number, each: Effect): Effect => ({ kind: "rounds", count, now: true, each: [each] });

function underfoot(context: DesignContext, ...failure: Effects): Effect {
  const check = opposed("agility", context);
  return whoeverSetItOff({ kind: "test", ...check, figures: { ...check.figures, stopped: "stops" }, failure });
}

/** The damage comes at the end of each turn, and then the check to end it. */
function persistent(name: string, type: string, amount: number, context: DesignContext): Effects {
  const ending = context.rules["ending-persistent"];
  const recover: Effect = { kind: "recover", name };
  const check = ending === "opposed" ? opposed("endurance", context) : { skill: "endurance" };
  const each: Effects = [
    { kind: "damage", amount, type, traits: ["persistent"] },
    { kind: "test", ...check, failure: [], success: [recover] },
  ];
  const until = { until: `victim.down or not victim.${name}`, untilLabel: "it ends or they drop" };
  return [condition(name), { kind: "rounds", ...until, each: ending === "spend-ap" ? [recover] : each }];
}

/** Spending AP to end a condition. Whether victims pay it in the odds is for `ending-persistent` to say. */
function paidCure(ap: number, deed: string, name: string): PaidCure {
  return { ap, response: { label: `spend ${ap} AP to ${deed}`, goal: "cure", condition: name, byChoice: true } };
}

interface PaidCure {
  readonly ap: number;
  readonly response: TrapResponse;
}

const CURES = {
  caltrops: paidCure(2, "pull the caltrops out", "slowed"),
  line: paidCure(1, "unwind the line", "slowed"),
  wound: paidCure(2, "bind the wound", "bleeding"),
  poison: paidCure(2, "purge the poison", "poisoned"),
};

/** The AP that a response costs on a field. Any but these cures is free. */
export function apFor(response: TrapResponse): number {
  return Object.values(CURES).find((cure) => sameValue(cure.response, response))?.ap ?? 0;
}

const blast = (size: number): Coverage => ({ shape: "blast", size });
const ONE_HEX = (): Coverage => blast(0);
const UNDERFOOT: readonly Place[] = ["door", "corridor", "room", "stairs"];

export const SNARE: EttesDesign = {
  name: "Snare Trap",
  tier: 1,
  materials: 1,
  triggers: ["contact"],
  places: UNDERFOOT,
  clue: "Dead leaves have drifted across the way, thicker in one spot than the wind would leave them.",
  reveal: "A loop of waxed cord lies under the litter, tied to something bent and straining.",
  description: "A cord hisses across the ground and snaps shut at ankle height.",
  workaround: "Step around its hex, or trip it with a stick",
  assumes: ["snare-escape"],
  coverage: ONE_HEX,
  effects: (context) => [
    whoeverSetItOff({
      kind: "test",
      ...opposed("agility", context),
      failure: [
        condition("restrained"),
        { kind: "move", to: "held", label: "is held until they escape" },
        { kind: "rounds", until: "not victim.restrained" },
      ],
    }),
  ],
  responses: (context) =>
    Object.entries({ agility: "slip free", endurance: "tear free" }).map(([skill, deed]) => ({
      label: `${deed} (one escape check a round)`,
      goal: "escape",
      check: context.rules["snare-escape"] === "opposed" ? opposed(skill, context) : { skill },
      success: [{ kind: "recover", name: "restrained" }],
    })),
};

const CALTROPS: EttesDesign = {
  name: "Caltrops",
  tier: 1,
  materials: 1,
  triggers: ["contact"],
  places: UNDERFOOT,
  difficult: true,
  scattered: true,
  clue: "The dust ahead is dimpled, as if a few drops of rain had fallen there and nowhere else.",
  reveal: "Dozens of blackened iron points are bedded in the dust, each with one tip up.",
  description: "Small iron points come up through the dust and cling to whatever treads on them.",
  workaround: "Go around, or sweep a lane through them",
  coverage: () => ({ shape: "patch", size: 3 }),
  effects: (context) => [underfoot(context, damage("1d4", context), condition("slowed", 3))],
  responses: () => [CURES.caltrops.response],
};

const FLASH_POWDER: EttesDesign = {
  name: "Flash Powder",
  tier: 1,
  materials: 1,
  triggers: ["manual", "timed"],
  places: PLACES,
  clue: "There is a faint smell here, sharp and metallic, like a struck flint.",
  reveal: "A paper twist of silvery powder is wedged out of sight, with an igniter at its neck.",
  description: "There is a dry pop, and everything goes white.",
  workaround: "Keep out of the blast, or soak the powder",
  coverage: () => blast(2),
  effects: (context) => [
    everyone(context, { kind: "test", ...opposed("endurance", context), failure: [condition("blind", 1)] }),
  ],
};

const ALARM: EttesDesign = {
  name: "Alarm",
  tier: 1,
  materials: 1,
  triggers: ["magical"],
  places: PLACES,
  difficult: true,
  clue: "One strand of cobweb hangs quite still, though the others stir in the draught.",
  reveal: "A hair-fine line runs from a knotted charm, and turns to follow anything that moves.",
  description: "A line as fine as hair whips out and winds itself around a leg. There is no sound.",
  workaround: "Stay beyond its range",
  notes: { Signal: "The setter knows at once, however far away, and nobody else hears it" },
  senses: () => 2,
  coverage: ONE_HEX,
  effects: () => [whoeverSetItOff(condition("slowed"))],
  responses: () => [CURES.line.response],
};

const SPIKE_STRIP: EttesDesign = {
  name: "Spike Strip",
  tier: 2,
  materials: 1,
  triggers: ["contact"],
  places: UNDERFOOT,
  scattered: true,
  clue: "A low ridge of loose earth runs across the way, straighter than any root.",
  reveal: "A leather band studded with barbed spikes lies just under the soil.",
  description: "The ridge crumbles, and a row of barbs stands up out of it.",
  workaround: "Go around its ends, or lay a plank across",
  coverage: () => ({ shape: "line", size: 3 }),
  effects: (context) => [underfoot(context, damage("1d8", context), ...persistent("bleeding", "bleed", 1, context))],
  responses: () => [CURES.wound.response],
};

const SMOKESCREEN: EttesDesign = {
  name: "Smokescreen",
  gas: true,
  tier: 2,
  materials: 1,
  triggers: ["manual", "timed"],
  places: PLACES,
  clue: "A smudge of soot marks the ground, with no sign of a fire to have made it.",
  reveal: "A clay pot is packed with pitch and damp straw over a small charge.",
  description: "Thick grey smoke boils up and swallows everything near it.",
  workaround: "Smother the pot, or walk out of the cloud",
  notes: {
    Smoke: "There is no check. Those inside are invisible only to those outside, and leaving ends both conditions",
  },
  assumes: ["smoke-blast"],
  enveloping: ["blind", "invisible"],
  coverage: (rules) => blast(rules["smoke-blast"]),
  effects: (context) => [cloud(3, everyone(context, condition("blind", 1), condition("invisible", 1)))],
};

const POISON_MIST: EttesDesign = {
  name: "Poison Mist",
  gas: true,
  tier: 2,
  materials: 2,
  triggers: ["contact", "timed"],
  places: PLACES,
  clue: "A few beetles lie on their backs here, close together.",
  reveal: "A sealed canister is sunk to its valve, and the valve weeps a little.",
  description: "Something hisses, and a bitter green fog spreads and hangs in the air.",
  workaround: "Set it off from afar, and wait for the air to clear",
  notes: { Mist: "It tests anyone who enters or starts a turn in it, once a round. The poison outlasts it" },
  assumes: ["mist-rounds"],
  coverage: () => blast(3),
  effects: (context) => {
    const failure = persistent("poisoned", "poison", 3, context);
    const breath: Effects = [{ kind: "test", ...opposed("endurance", context), failure }];
    const breathing = everyone(context, { kind: "when", is: "not victim.down", effects: breath });
    return [cloud(context.rules["mist-rounds"], breathing)];
  },
  responses: () => [CURES.poison.response],
};

const SILENCE: EttesDesign = {
  name: "Silence Trap",
  tier: 3,
  materials: 2,
  triggers: ["magical", "manual"],
  places: PLACES,
  clue: "Footsteps sound a little flat here, as they do in a room hung with cloth.",
  reveal: "A bell with no clapper sits in a ring of felt stitched with signs.",
  description: "Ears pop. Nearby voices carry as before, but the rest of the world has gone quiet.",
  workaround: "Signal by hand, or step across the boundary to shout",
  notes: { Barrier: "There is no check. Sound works as usual inside, and creatures cross freely" },
  assumes: ["silence-range"],
  enveloping: ["soundproofed"],
  senses: (rules) => rules["silence-range"],
  coverage: () => blast(4),
  effects: (context) => [cloud(5, everyone(context, condition("soundproofed", 1)))],
};

export const MINE: EttesDesign = {
  name: "Concussive Mine",
  tier: 3,
  materials: 2,
  triggers: ["contact", "manual"],
  places: PLACES,
  clue: "One patch of ground is a shade darker than the rest, and has been patted very smooth.",
  reveal: "A squat iron drum is buried there, with a striker standing proud of its lid.",
  description: "The ground jumps, and a wall of air hits like a door slammed in the face.",
  workaround: "Go around it, or throw something heavy on it from outside the blast",
  assumes: ["mine-success"],
  coverage: () => blast(2),
  effects: (context) => [
    everyone(context, {
      kind: "test",
      ...opposed("endurance", context),
      failure: [{ ...damage(`4d6 + ${context.skill} / 10`, context), shared: true }, condition("stunned", 1)],
      ...(context.rules["mine-success"] === "half" && { success: "half" as const }),
    }),
  ],
};

export const LINKS = { most: 2, reach: 4 } as const;

/** Its effects are those of the traps that it pulls. */
export const CONVERGENCE: EttesDesign = {
  name: "Convergence Trap",
  tier: 3,
  materials: 2,
  triggers: ["contact", "manual"],
  places: UNDERFOOT,
  clue: "Two faint grooves cross the ground from either side, and meet a little way ahead.",
  reveal: "A wound spring sits in a buried drum, with taut wires running off to other devices.",
  description: "Wires sing, and things come skidding in from the sides to go off all at once.",
  workaround: "Go around it, or disarm the traps at the ends of its wires",
  assumes: ["twin-links"],
  coverage: ONE_HEX,
  effects: () => [],
};

export const DESIGNS: readonly EttesDesign[] = [
  SNARE,
  CALTROPS,
  FLASH_POWDER,
  ALARM,
  SPIKE_STRIP,
  SMOKESCREEN,
  POISON_MIST,
  SILENCE,
  MINE,
  CONVERGENCE,
];
