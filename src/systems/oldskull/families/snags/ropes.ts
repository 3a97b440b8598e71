import type { Amount, Effects, TargetsEffect } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { condition, damage, held, save, when } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, type Design } from "../../design.ts";

/** The book only names these two. Their figures are those of the AD&D magic items. */

const BOUND: Effects = [held("is caught in its coils"), condition("bound")];
const UNBOUND = { kind: "recover", name: "bound" } as const;

const resisted = (effects: Effects): Effects => [save("spells", effects, { traits: ["magic"] })];

/** The first so many of these targets, in marching order. */
function atMost(count: Amount, { effects, ...targets }: Omit<TargetsEffect, "kind">): Effects {
  const counted = when("coils > 0", `they are among the nearest ${count}`, [
    { kind: "set", name: "coils", to: "coils - 1" },
    ...effects,
  ]);
  return [
    { kind: "set", name: "coils", to: count },
    { kind: "targets", ...targets, effects: [counted] },
  ];
}

function magicRope(rules: OldskullRules): Omit<Design, "clue" | "reveal" | "description" | "warning" | "effects"> {
  const everyoneHeld = (...effects: Effects): Effects => [{ kind: "targets", who: "held", effects }];
  return {
    workarounds: ["Drop a chest on it, or send something ahead for it to seize."],
    sites: ANYWHERE,
    magical: true,
    assumes: ["rope-saves"],
    counters: { coils: 0 },
    conditions: {
      bound: {
        about: "cannot act or get free alone; attacked at +4, with no shield or DEX",
        cannotAct: true,
        speed: 0,
        modifiers: { exposed: 4 },
      },
    },
    disable: [
      {
        skill: "dispel",
        dc: rules["trap-caster-level"],
        label: "make it let go",
        result: "opens",
        byChoice: true,
        effects: everyoneHeld(UNBOUND),
      },
    ],
    parts: [
      {
        id: "rope",
        name: "rope",
        hp: 22,
        figures: { ac: -2 },
        lastEffect: everyoneHeld(UNBOUND, { kind: "move", to: "area", label: "is cut loose" }),
      },
    ],
  };
}

const constriction: CompendiumEntry = {
  name: "Rope of Constriction",
  ref: 236,
  build: ({ rules }) => {
    const throttled: Effects = [
      ...BOUND,
      { kind: "rounds", until: "victim.dead or not victim.held", untilLabel: "freed", each: [damage("2d6")] },
    ];
    const lash = rules["rope-saves"] === "neither" ? throttled : resisted(throttled);
    return {
      ...magicRope(rules),
      clue: "A coil of fine silk rope lies here, the only thing with no dust on it.",
      reveal: "The coil tightens and slackens, like something breathing.",
      description: "The rope rears up and whips around your throats.",
      warning: "Several skeletons lie in a ring, and every neck is crushed.",
      gist: [
        "It goes for whoever set it off, and the nearest 1d4 others within 10'. Each saves vs. spells, or is bound and takes 2d6 damage a round until freed.",
      ],
      tags: rules["rope-saves"] === "neither" ? ["capture", "wide"] : ["capture"],
      effects: [
        { kind: "targets", who: "trigger", effects: lash },
        ...atMost("1d4", { who: "others", reach: 10, effects: lash }),
      ],
    };
  },
};

const entanglement: CompendiumEntry = {
  name: "Rope of Entanglement",
  ref: 237,
  build: ({ rules }) => ({
    ...magicRope(rules),
    clue: "A long rope lies slack along the foot of the wall, tied to nothing.",
    reveal: "Its free end lifts a little, and turns to follow you.",
    description: "The rope darts among you, looping and knotting as it goes.",
    warning: "Dried corpses sit back to back, with grooves worn into their arms.",
    gist: ["The nearest 8 people within 20' are bound, with no save, until the rope is cut or dispelled."],
    tags: ["capture", "wide"],
    effects: atMost(8, { who: "area", reach: 20, effects: rules["rope-saves"] === "both" ? resisted(BOUND) : BOUND }),
  }),
};

export const ROPES: readonly CompendiumEntry[] = [constriction, entanglement];
