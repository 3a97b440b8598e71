import { sameValue } from "../../common/values.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { Effect, Effects } from "../../model/effects.ts";
import { DROWNING } from "./damage.ts";
import type { SampleContext } from "./sample.ts";

const UNDER = "victim.inside and not victim.dead";

/** By then the DR is past the best roll of the highest score. */
const MOST_SAVES = 100;

/**
 * What befalls one who is under water. Ruling: we did not find the game's rule. Breath lasts so many rounds for each
 * point of CON, and then a Fortitude save is due each round, each 1 harder than the last. A failure takes all their
 * Health, and at 0 Health it is a hit. Breath and saves have a clock each, as together they can outlast one.
 */
export function drowning(context: Pick<SampleContext, "number">): Effects {
  const breath = context.number("breath", 10, [1, 10], "rounds of breath for each point of CON");
  const dr = context.number("fortitude", 15, [1, 100], "the first DR against drowning");
  const all: Effect = { kind: "damage", amount: "max(1, victim.hp)", traits: [DROWNING] };
  const save: Effect = { kind: "test", skill: "fortitude", dc: `${dr - 1} + round`, failure: [all] };
  const saves: Effect = {
    kind: "rounds",
    count: MOST_SAVES,
    until: `not (${UNDER})`,
    untilLabel: "they are out",
    each: [save],
  };
  const effects: Effects = [{ kind: "when", is: UNDER, label: "still under water", effects: [saves] }];
  return [{ kind: "delay", rounds: `max(${breath}, ${breath} * victim.con)`, effects }];
}

/** The same in a card's words, for as long as an effect is just that. */
export function drowningText(effect: Effect): string | undefined {
  if (effect.kind !== "delay") return undefined;
  const save = allEffects([effect]).find((one) => one.kind === "test");
  const breath = Number(/\d+/.exec(String(effect.rounds))?.[0]);
  const dr = Number.parseInt(String(save?.dc), 10) + 1;
  const same = sameValue([effect], drowning({ number: (name) => (name === "breath" ? breath : dr) }));
  return same
    ? `under water, with breath for ${breath} rounds a point of CON (at least ${breath}). After that, Fortitude DR ${dr} each round, 1 harder each time, or they drop to 0 Health`
    : undefined;
}
