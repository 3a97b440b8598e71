import type { Effects } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import { damage, everyoneIn, held, save, set, when } from "../../blocks.ts";
import { breathNote, roundsInGas, unlessBreathLasts } from "./breath.ts";
import type { Gas } from "./gas.ts";
import { whileAnyoneStays } from "./lingering.ts";

const WHOLE = damage("4d6", "poison");
const HALF = damage("4d6/2", "poison");

/** The one save holds for every round in the gas. A monk who makes it takes neither dose. */
const FIRST_BREATH: Effects = [
  set("victim.breathed", 1),
  save("poison", [set("victim.dose", 2), WHOLE], { success: [set("victim.dose", 1), HALF] }),
];

const LUNGFUL = when(
  "not victim.breathed and round > warned * victim.breath",
  "it is their first breath of it",
  FIRST_BREATH,
  [when("victim.dose == 2", "they failed that save", [WHOLE], [when("victim.dose == 1", "they made it", [HALF])])],
);

function waysThrough(rounds: number): TrapResponse[] {
  return [
    { label: "press on through the gas", goal: "escape", rounds },
    { label: "drag them out of the gas", goal: "rescue", rounds, requires: "victim.down" },
  ];
}

export const POISONOUS: Gas = {
  name: "Poisonous",
  look: "a heavy green vapor",
  sign: "The air smells of bitter almonds. No moss grows ahead, and nothing crawls.",
  trace: "Dead beetles lie in a drift beneath it.",
  build({ area }, { rules }) {
    const rounds = roundsInGas(rules);
    const entering = [set("victim.breathed", 0), set("victim.dose", 0), ...(rounds > 1 ? [held("is deep in it")] : [])];
    return {
      gist: [
        `Everyone in ${area} who is not holding their breath takes ${WHOLE.amount} poison damage for each round in it. One save vs. poison halves all of it.`,
      ],
      notes: { Breath: breathNote(rules) },
      assumes: ["gas-rounds"],
      ...(rounds > 1 && { responses: waysThrough(rounds) }),
      effects: [
        everyoneIn(area, ...unlessBreathLasts(rules, entering)),
        whileAnyoneStays([everyoneIn("it", when("not victim.dead", "alive", [LUNGFUL]))]),
      ],
    };
  },
};
