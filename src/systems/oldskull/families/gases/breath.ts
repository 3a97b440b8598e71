import { counted } from "../../../../common/words.ts";
import type { CheckEffect, Effects } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { everyoneIn, save, when } from "../../blocks.ts";
import { byScore } from "../../classes.ts";
import type { Gas, GasForm, Working } from "./gas.ts";

/** Held breath: those who knew of a gas are spared it if their breath lasts all the way through. */

export const roundsInGas = (rules: OldskullRules): number => rules["gas-rounds"];

const SCORES = Array.from({ length: 16 }, (_, index) => index + 3);
const conToHold = (rounds: number): number | undefined => SCORES.find((con) => byScore("breath", con) >= rounds);

export function breathNote(rules: OldskullRules): string {
  const steps = [2, 3, 4, 5].map((rounds) => `${rounds} with CON ${conToHold(rounds)}`).join(", ");
  return `Getting through takes ${counted(roundsInGas(rules), "round")}. Only someone who expects the gas can hold their breath, which lasts 1 round (${steps}).`;
}

/** These effects, but for one whose breath lasts all the way through. */
export function unlessBreathLasts(rules: OldskullRules, effects: Effects): Effects {
  const rounds = roundsInGas(rules);
  const con = conToHold(rounds);
  const who = `not holding their breath${rounds > 1 ? `, or of CON under ${con}` : ""}`;
  const through: Effects = [{ kind: "move", to: "clear", label: "gets through on one held breath" }];
  return con ? [when(`${rounds} > warned * victim.breath`, who, effects, through)] : effects;
}

/** Puts everyone who breathes the gas to this test. */
export function whenBreathed(
  { area }: GasForm,
  rules: OldskullRules,
  test: CheckEffect,
): Required<Pick<Working, "effects" | "notes" | "assumes">> {
  return {
    effects: [everyoneIn(area, ...unlessBreathLasts(rules, [test]))],
    notes: { Breath: breathNote(rules) },
    assumes: ["gas-rounds"],
  };
}

/** The usual gas: a save vs. poison, or this follows. */
export function inhaled(failure: Effects, more: Partial<Working> = {}): Gas["build"] {
  return (form, { rules }) => {
    const { effects, notes, assumes } = whenBreathed(form, rules, save("poison", failure));
    return { ...more, effects, notes: { ...notes, ...more.notes }, assumes: [...assumes, ...(more.assumes ?? [])] };
  };
}
