import type { CheckEffect } from "../../../../model/effects.ts";
import { condition, everyoneIn, say, when } from "../../blocks.ts";
import type { Gas } from "./gas.ts";

/** Gases that do nothing to those who breathe them. */

const rusts: CheckEffect = { kind: "test", skill: "item-acid", failure: [condition("destroyed")] };

export const CORRODING: Gas = {
  name: "Corroding",
  look: "a sour orange fog",
  sign: "The air smells of vinegar. The torch brackets ahead are only red streaks on the wall.",
  trace: "The torch brackets above it are only red streaks.",
  build: ({ area }) => ({
    notes: { Breath: "Holding it is no help. You may count a scabbard as a container." },
    gist: [
      `Each iron item in ${area} saves vs. acid, or is destroyed. Packed items save at +4, and magic ones are safe.`,
    ],
    workarounds: ["Pack your iron away, or leave it behind."],
    effects: [
      everyoneIn(area, {
        kind: "items",
        sort: "iron",
        effects: [
          when("not item.magic", "not magical", [
            when("item.packed", "in a container", [{ ...rusts, bonus: 4 }], [rusts]),
          ]),
        ],
      }),
    ],
  }),
};

export const OBSCURING: Gas = {
  name: "Obscuring",
  look: "a dense black smoke",
  sign: "The air smells of soot, and your light does not carry as it should.",
  trace: "The stone around it is furred with soot.",
  build: () => ({
    tags: ["harmless"],
    notes: { Truth: "The smoke itself does no harm, and only cuts sight to 10'." },
    effects: [say("Nobody can see farther than 10'.")],
  }),
};
