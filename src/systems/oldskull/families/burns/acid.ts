import type { Effects, TargetsEffect } from "../../../../model/effects.ts";
import { condition, damage, itemSaves, save, when } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, type Design } from "../../design.ts";
import { pool } from "./pool.ts";

type Aim = Pick<TargetsEffect, "who" | "area" | "reach">;

interface Mounting extends Pick<Design, "clue" | "reveal" | "description" | "workarounds"> {
  readonly suffix: string;
  readonly bonus: number;
  /** Left out, the stream crosses the party's path. */
  readonly aim?: Aim;
}

const MOUNTINGS: readonly Mounting[] = [
  {
    suffix: "",
    bonus: 0,
    clue: "A stone serpent leans out of the wall. The floor before it is pitted, and very clean.",
    reveal: "A glass tube lines the serpent's throat.",
    description: "The serpent spits a smoking stream.",
    workarounds: ["Stop its mouth with wax, or hang a clay pot over its head."],
  },
  {
    suffix: " in Ceiling",
    bonus: -2,
    aim: { who: "area", area: "the 10' square" },
    clue: "The flagstones are freckled with tiny holes, and a sharp smell hangs here.",
    reveal: "A boss in the ceiling is pierced like a watering can, and glazed inside.",
    description: "A smoking rain falls from the ceiling.",
    workarounds: ["Cross under a table or a door."],
  },
  {
    suffix: " in Floor",
    bonus: -4,
    aim: { who: "trigger" },
    clue: "The ceiling is eaten away in one round patch, above a small drain.",
    reveal: "The drain is a glass nozzle, and it points up.",
    description: "A smoking jet bursts up from underfoot.",
    workarounds: ["Lay a flagstone over the drain."],
  },
];

const STRENGTHS = [
  { word: "", first: 1, bonus: 0, saved: "1d6+1", failed: "1d10+2" },
  { word: ", Volatile", first: 4, bonus: -1, saved: "1d8+2", failed: "3d6+2" },
] as const;

const ACROSS: Aim = { who: "area", area: "the rank that set it off", reach: 0 };

function jet(
  strength: (typeof STRENGTHS)[number],
  { suffix, bonus, aim, ...words }: Mounting,
  index: number,
): CompendiumEntry {
  const splash = save("spells", [damage(strength.failed, "acid"), itemSaves("armor", "item-acid")], {
    bonus: strength.bonus + bonus,
    traits: ["dodge"],
    success: [damage(strength.saved, "acid")],
  });
  const penalty = strength.bonus + bonus;
  const who = aim?.who === "trigger" ? "Whoever set it off" : `Everyone in ${(aim ?? ACROSS).area}`;
  return {
    name: `Acid Jet${strength.word}${strength.word && suffix && ","}${suffix}`,
    ref: strength.first + index,
    build: ({ rules }) => ({
      ...words,
      warning: "Half a breastplate lies here, its edge as fine as lace.",
      gist: [
        `${who} saves vs. spells${penalty ? ` at ${penalty}` : ""}, and takes ${strength.saved} acid damage on a success.`,
        `On a failure they take ${strength.failed}, and their armor must save vs. acid or be destroyed.`,
      ],
      sites: ANYWHERE,
      ...(!aim && { assumes: ["acid-stream"] }),
      effects: [
        {
          kind: "targets",
          ...(aim ?? (rules["acid-stream"] === "rank" ? ACROSS : { who: "trigger" })),
          effects: [splash],
        },
      ],
    }),
  };
}

/** What is packed is safe until a container is eaten through. */
const SOAKED_GEAR: Effects = [
  {
    kind: "items",
    sort: "exposed",
    effects: [
      {
        kind: "test",
        skill: "item-acid",
        failure: [
          condition("destroyed"),
          when("item.container", "a container", [{ kind: "set", name: "victim.spilled", to: 1 }]),
        ],
      },
    ],
  },
  when("victim.spilled", "a container is destroyed", [
    itemSaves("packed", "item-acid"),
    { kind: "set", name: "victim.spilled", to: 0 },
  ]),
];

function acidPool(deep: boolean): CompendiumEntry {
  return pool(`Acid Pool, ${deep ? "Deep" : "Shallow"}`, 7, deep ? 3 : 1, ({ rules }) => ({
    clue: "Something sharp catches in your throat. Ahead, the floor gleams.",
    reveal: `A ${deep ? "deep" : "shallow"} pool lies here, perfectly clear. Whatever touches it fizzes.`,
    description: "There is a splash, and then a seething hiss.",
    warning: "A rope is tied to a spike here. Its other end is a blackened stub.",
    ...(!deep && { assumes: ["shallow-acid"] }),
    gist: [
      "Whoever falls in takes 4d6 acid damage each round, with no save.",
      "Each exposed item saves vs. acid once, or is destroyed. If a pack is eaten through, what it held must save too.",
    ],
    each: [damage("4d6", "acid")],
    first: deep || rules["shallow-acid"] === "all-gear" ? SOAKED_GEAR : [itemSaves("armor", "item-acid")],
  }));
}

export const ACIDS: readonly CompendiumEntry[] = [
  ...STRENGTHS.flatMap((strength) => MOUNTINGS.map((mounting, index) => jet(strength, mounting, index))),
  acidPool(false),
  acidPool(true),
];
