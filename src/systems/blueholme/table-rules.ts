import { refuse } from "../../common/errors.ts";
import { parseDice } from "../../dice/dice.ts";
import { DAMAGE } from "../../engine/interpreter/facts.ts";
import { NO_ROLL } from "../../model/effects.ts";
import type { TableRules } from "../../model/table-rules.ts";
import type { BlueholmeRules } from "./assumptions.ts";
import type { BlueholmeCharacter } from "./characters.ts";
import { attackRoll } from "./checks.ts";
import { TURN } from "./terms.ts";

/** These take a round. Any other task takes a turn. */
export const QUICK: readonly string[] = [NO_ROLL, "knock", "dispel"];

export function wandering(rules: BlueholmeRules): { readonly every: number; readonly from: number } | undefined {
  return rules.wandering === "yes" ? { every: 2 * TURN, from: 6 } : undefined;
}

/** Only a GM's own trap has parts. */
const strike: TableRules<BlueholmeCharacter>["strike"] = ({ name, figures }, { damage = "1d6", type, save }, who) => {
  if (save !== undefined) refuse("bad-value", "A trap's parts have no saves in Blueholme.", "Give just the damage.");
  const dice = parseDice(damage);
  return {
    check: attackRoll(`attack on the ${name}`, who.thac0, figures.ac ?? 9),
    blow: (hit) => (hit ? { dice, type, steps: [], land: (rolled) => Math.max(0, rolled) } : undefined),
  };
};

export const tableRules: TableRules<BlueholmeCharacter> = {
  searchSkill: "search",
  time: ({ skill }) => parseDice(String(QUICK.includes(skill) ? 1 : TURN)),
  wandering,
  strike,
  manners: () => [],
  xp: () => 0,
  gauges: ({ hp }, facts) => [{ id: "hp", name: "hp", left: Math.max(0, hp - (facts[DAMAGE] ?? 0)), max: hp }],
  setGauge({ hp }, facts, _gauge, left) {
    facts[DAMAGE] = hp - left;
  },
  // Nobody lingers between life and death.
  plight: () => "down",
};
