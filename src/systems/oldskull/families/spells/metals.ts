import { listed } from "../../../../common/words.ts";
import type { Effect, Effects, RoundsEffect } from "../../../../model/effects.ts";
import type { ConditionRule } from "../../../../model/trap.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { condition, type DamageType, damage, set, when } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { MATERIALS } from "../../items.ts";
import { first, limited } from "./picking.ts";
import type { Casting, SpellKind } from "./spell.ts";

interface Ordeal {
  readonly state: string;
  readonly type: DamageType;
  /** The damage of the second to the sixth round. The first and the seventh do none. */
  readonly dice: readonly string[];
  /** What comes with the third round. */
  readonly worst: Effects;
  /** The same, for a gist. */
  readonly third: string;
  readonly relief: string;
}

const RELIEF = { relief: { value: 0, min: 0, max: 1, about: "1 if a great fire, or water to lie in, is at hand" } };

/** Frostbite or blisters. */
function injury(name: string, rules: OldskullRules): Effect {
  return condition(name, rules["metal-injury-days"], "day");
}

function injured(what: string, rules: OldskullRules): ConditionRule {
  const points = rules["metal-injury"];
  return { about: `${what}; -${points} DEX for handiwork`, modifiers: { handiwork: 0 - points } };
}

function inArmor(caster: number, { state, type, dice, worst, third, relief }: Ordeal): Casting {
  const clock: RoundsEffect = {
    kind: "rounds",
    count: 7,
    now: true,
    until: `not victim.${state}`,
    schedule: dice.map((amount, index) => ({
      round: index + 2,
      effects: [damage(amount, type), ...(index === 1 ? worst : [])],
    })),
    after: [{ kind: "recover", name: state }],
  };
  const who = `${first(caster)} in metal armor`;
  return {
    ...limited({ places: caster, fit: "victim.metal" }, "reach", who, condition(state), clock),
    gist: [
      `It takes the nearest ${caster} people in metal armor, with no save. Nothing happens in round 1.`,
      `The ${type} damage in rounds 2 to 6 is ${listed([...dice])}, in that order. From round 3 they are ${third}.`,
    ],
    responses: [{ label: relief, goal: "cure", condition: state, requires: "relief" }],
  };
}

const chillMetal = (caster: number, { rules }: BuildRequest): Casting => ({
  ...inArmor(caster, {
    state: "freezing",
    type: "cold",
    dice: ["1d2", "1d4", "1d4", "1d4", "1d4"],
    worst: [injury("frostbitten", rules)],
    third: `frostbitten for ${rules["metal-injury-days"]} days`,
    relief: "thaw the armor at a great fire",
  }),
  assumes: ["metal-injury", "metal-injury-days"],
  conditions: {
    freezing: { about: "their armor burns with cold" },
    frostbitten: injured("fingers, toes, nose or ears are frozen", rules),
  },
});

const heatMetal = (caster: number, { rules }: BuildRequest): Casting => ({
  ...inArmor(caster, {
    state: "searing",
    type: "heat",
    dice: ["1d4", "2d4", "2d4", "2d4", "1d4"],
    worst: [
      injury("blistered", rules),
      ...(rules["hot-helms"] === "worn" ? [condition("unconscious", rules["hot-helm-turns"], "turn")] : []),
    ],
    third: `blistered for ${rules["metal-injury-days"]} days, and a hot helm knocks them out for ${rules["hot-helm-turns"]} turns`,
    relief: "plunge the armor in water or snow",
  }),
  assumes: ["hot-helms", "hot-helm-turns", "metal-injury", "metal-injury-days"],
  conditions: {
    searing: { about: "their armor is growing red hot" },
    blistered: injured("limbs that touched the metal are burnt", rules),
  },
});

function metalToWood(_caster: number, { rules }: BuildRequest): Casting {
  const points = rules["wooden-gear"];
  const metal = (["iron", "soft-metal"] as const)
    .map((one) => `item.material == ${MATERIALS.indexOf(one)}`)
    .join(" or ");
  const change = when("item.magic and 1d100 <= 90", "it is magical and resists (90%)", [], [condition("wooden")]);
  const favored = when(`(${metal}) and not victim.warped`, "metal (only the first)", [set("victim.warped", 1), change]);
  const armor: Effect = { kind: "items", sort: "armor", effects: [when(metal, "of metal", [change])] };
  const weapon: Effect = { kind: "items", sort: "weapon", effects: [favored] };
  const rows = [armor, weapon].map((effect, index) => ({ low: index + 1, high: index + 1, effects: [effect] }));
  return {
    tags: ["lasting"],
    gist: [
      `Whoever set it off has one thing turned to wood for good, with no save. Roll 1d2: on 1 their metal armor, and on 2 a metal weapon. It is then ${points} worse in AC, or to hit. A magic item has a 90% chance to resist.`,
    ],
    assumes: ["wooden-gear"],
    conditions: {
      wooden: {
        about: `the item is wood for good, and ${points} worse in AC or to hit`,
        modifiers: { ac: 0 - points, hit: 0 - points },
      },
    },
    effects: [set("victim.warped", 0), { kind: "table", dice: "1d2", rows }],
  };
}

// biome-ignore format: a few lines to a spell
export const metals: SpellKind = {
  reveal: "A lodestone bound in mistletoe hangs in a niche, and swings toward the nearest steel.",
  warning: "A knight lies here with his fingers locked on the buckles of his ruined armor.",
  workarounds: ["Go through in leather, and drag the ironmongery after you on a rope."],
  spells: [
    { ref: 264, name: "Chill Metal", list: "druid", level: 2, caster: 2, cast: chillMetal, parameters: RELIEF,
      clue: "Every nail head and hinge nearby is beaded with dew.",
      description: "Frost flowers spread across buckle and mail." },
    { ref: 287, name: "Heat Metal", list: "druid", level: 2, caster: 2, cast: heatMetal, parameters: RELIEF,
      clue: "A breastplate lies here, blued by heat, with its straps cut in haste.",
      description: "Mail begins to tick like a pan on the stove." },
    { ref: 316, name: "Transmute Metal to Wood", list: "druid", level: 7, caster: 12, cast: metalToWood,
      clue: "Someone has thrown away a wooden sword, carved with absurd care down to its nicks.",
      description: "There is a smell of sap, and a green shimmer goes hunting for steel." },
  ],
};
