import { abilityCheck, condition, damage, everyoneIn, held, save } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry } from "../../design.ts";
import { breakable, RUINS, release } from "./breaking.ts";

interface Cage {
  readonly material: string;
  readonly ref: number;
  readonly dice: string;
  /** The damage that takes one bar out. */
  readonly bar: number;
  readonly ruins?: string;
  readonly light?: boolean;
}

const CAGES: readonly Cage[] = [
  { material: "Iron", ref: 50, dice: "6d6", bar: 60, ruins: RUINS.edged },
  { material: "Rusted Iron", ref: 51, dice: "5d6", bar: 40, ruins: RUINS.edged },
  { material: "Steel", ref: 52, dice: "6d6", bar: 80, ruins: RUINS.all },
  { material: "Wooden", ref: 53, dice: "2d6", bar: 20, light: true },
];

function cage({ material, ref, dice, bar, ruins, light }: Cage): CompendiumEntry {
  const freeing = release("caged", "pinned");
  const leap = abilityCheck(
    "dex",
    "average",
    [held("is caught"), save("spells", [damage(dice), condition("pinned")], { success: [condition("caged")] })],
    { success: [{ kind: "move", to: "clear", label: "leaps clear" }] },
  );
  const { parts, notes } = breakable({ id: "bar", name: "bar", hp: bar, inessential: true }, freeing, ruins);
  return {
    name: `Cage, Falling, ${material}`,
    ref,
    options: ["stand-still"],
    build: ({ rules, options }) => ({
      clue: "Small dents in the floor mark out a square, a hand's breadth apart.",
      reveal: `A bottomless ${material.toLowerCase()} cage hangs in a recess overhead.`,
      description: "A chain runs out, and a cage plunges from the ceiling.",
      workarounds: ["Walk around the dents, or stand a chest on their line to hold the rim up."],
      warning: "A skeleton lies across a row of dents, its spine in two.",
      notes: { Choice: "Anyone may stand still instead of leaping, and is caged unhurt.", ...notes },
      gist: options.has("stand-still")
        ? undefined
        : [
            "Everyone in the 10' square makes a DEX check (average) to leap clear.",
            `Whoever fails takes ${dice} damage, and is held down under the rim. With a save vs. spells they are only shut inside.`,
          ],
      sites: ANYWHERE,
      tags: ["capture"],
      assumes: light ? ["wooden-cage-bonus"] : undefined,
      conditions: { caged: { about: "shut inside", speed: 0 }, pinned: { about: "held down under its rim", speed: 0 } },
      effects: [
        everyoneIn(
          "the 10' square",
          ...(options.has("stand-still") ? [held("is caught"), condition("caged")] : [leap]),
        ),
      ],
      disable: [
        {
          skill: "bars",
          label: "lift the fallen cage",
          result: "opens",
          effects: [freeing],
          ...(light && { bonus: rules["wooden-cage-bonus"] }),
        },
      ],
      parts,
      reset: { kind: "timed", rounds: 72 * 60 },
    }),
  };
}

export const cages: readonly CompendiumEntry[] = CAGES.map(cage);
