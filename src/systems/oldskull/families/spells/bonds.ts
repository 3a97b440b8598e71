import { type Effects, NO_ROLL, type RoundsEffect } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import { condition, damage, death, held, save, set, when, within } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { resistByWill } from "./casting.ts";
import { first, limited } from "./picking.ts";
import type { Casting, SpellKind } from "./spell.ts";

function holdPerson(caster: number, { value }: BuildRequest): Casting {
  const places = value("targets");
  const hold = resistByWill([condition("paralyzed", 4 + caster)], places - 3);
  return places === 1 ? { effects: [hold] } : limited({ places }, "reach", first(places), hold);
}

/** It takes STR 23 to break, and 1 less with each hour. */
const snare = (_caster: number, { options }: BuildRequest): Casting => ({
  gist: [
    `Whoever set it off ${options.has("hoisted") ? "takes 1d6 damage, and " : ""}is tied up, with no save. The vine takes STR 23 to break, and 1 less with each hour. It lets go after 12 hours.`,
  ],
  tags: ["capture"],
  notes: { Noose: "Only the trigger can be searched for in the usual way. The noose goes unseen 90% of the time." },
  conditions: { snared: { about: "bound, until the cord weakens enough for them to break it", cannotAct: true } },
  effects: [
    ...(options.has("hoisted") ? [damage("1d6")] : []),
    condition("snared", "min(12, 23 - victim.str)", "hour"),
  ],
});

const UNSTUCK: Effects = [
  { kind: "recover", name: "webbed" },
  { kind: "recover", name: "snagged" },
];

/** The middle of the web is 10' from its edge. Only the strongest get that far before it fades. */
const TEARING: readonly TrapResponse[] = [
  { label: "tear out with STR 18", goal: "escape", rounds: 10, requires: "victim.str >= 18", success: UNSTUCK },
  {
    label: "tear out with STR 18, if only snagged",
    goal: "escape",
    rounds: 5,
    requires: "victim.str >= 18 and victim.snagged",
    success: UNSTUCK,
  },
];

function web(caster: number, { options }: BuildRequest): Casting {
  const turns = 2 * caster;
  const stuck = (name: string): Effects => [held("is stuck"), condition(name)];
  const success = options.has("edge") ? undefined : stuck("snagged");
  const choking = when("1d100 <= round / 2", "a 5% chance for each turn so far comes up", [death("suffocated")]);
  const clock: RoundsEffect = {
    kind: "rounds",
    until: `burnt or round > ${10 * turns}`,
    untilLabel: `it burns, or ${turns} turns pass`,
    each: [
      when("round / 10 * 10 == round", "it ends a turn", [
        {
          kind: "targets",
          who: "area",
          where: "victim.webbed",
          effects: [when("not victim.dead", "alive", [choking])],
        },
      ]),
    ],
    after: [{ kind: "targets", who: "held", effects: [...UNSTUCK, { kind: "move", to: "area" }] }],
  };
  const burning: Effects = [
    set("burnt", 1),
    { kind: "targets", who: "held", effects: [damage("2d4", "fire"), ...UNSTUCK] },
  ];
  return {
    tags: ["wide", "capture"],
    notes: { Edge: `Within 5' of the web's edge, a save gets them clear: use the option "edge".` },
    gist: [
      `Everyone in a 20' square saves vs. spells at -2. Those who fail are webbed, and those who save ${success ? "are only snagged" : "get clear"}. The web lasts ${turns} turns.`,
      "After each turn, the webbed may suffocate: 5% for each turn so far.",
    ],
    counters: { burnt: 0 },
    conditions: {
      webbed: { about: "moves 1' a turn with STR 13, or 10' with STR 18" },
      snagged: { about: "can breathe, and moves twice as far, or 1' a turn with less STR" },
    },
    disable: [
      {
        skill: NO_ROLL,
        label: "burn the web, for 2d4 damage to all in it",
        result: "opens",
        requires: "not victim.webbed",
        effects: burning,
      },
    ],
    responses: TEARING,
    effects: [
      set("burnt", 0),
      within(20, "a 20' square", save("spells", stuck("webbed"), { bonus: -2, traits: ["magic", "dodge"], success })),
      clock,
    ],
  };
}

// biome-ignore format: a few lines to a spell
export const bonds: SpellKind = {
  reveal: "A little doll, trussed in knotted cord, is tucked in a crevice with a thread around its neck.",
  warning: "A skeleton is fixed here in mid-stride. Small teeth have been at it, and took their time.",
  workarounds: ["Cross one at a time, with friends standing well back to guard whoever is caught."],
  spells: [
    { ref: 288, name: "Hold Person", list: "cleric", level: 2, caster: 3, cast: holdPerson,
      parameters: { targets: { value: 1, min: 1, max: 3, about: "how many it tries to hold" } },
      clue: "A short, straight bar of iron is set in the wall, over a crevice.",
      description: "A voice says STAY, and your joints listen." },
    { ref: 311, name: "Slow", list: "mage", level: 3, caster: 5,
      clue: "A drip from the ceiling seems to take a long time to land. There is a smell of treacle.",
      description: "The air thickens, and every sound drops to a groan.",
      cast: (caster) => ({ ...limited({ places: caster, reach: 40 }, "a 40' square", first(caster), condition("slowed", 3 + caster)),
        gist: [`The nearest ${caster} people in a 40' square move and attack at half rate for ${3 + caster} rounds, with no save.`] }) },
    { ref: 312, name: "Snare", list: "druid", level: 3, caster: 3, cast: snare, options: ["hoisted"],
      clue: "One green tendril grows among the dead roots here.",
      description: "A vine whips around your ankles and climbs, knotting as it goes." },
    { ref: 320, name: "Web", list: "mage", level: 2, caster: 3, cast: web, options: ["edge"],
      clue: "Gray wisps cling to both walls at the same height, yet there is no spider.",
      description: "Ropes of gray glue burst from wall to wall." },
  ],
};
