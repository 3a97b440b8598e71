import { settleRules } from "../../src/engine/rules.ts";
import { type Bearings, choice, dice, number, type Rules, type Settled, yes } from "../../src/model/assumptions.ts";
import type { System } from "../../src/model/system.ts";
import type { OldskullRules } from "../../src/systems/oldskull/assumptions.ts";

const ASSUMPTIONS = [
  yes("trap-crits", "A trap's attack can be a critical hit."),
  choice("rounding", ["down", "up"], "Which way half damage is rounded."),
  number("pit-depth", 10, [10, 200], "How deep a pit is."),
  dice("searing", "1d6", "The damage of a flame."),
];

export function aListGivesItsRulesAType(changes: Rules): unknown[] {
  const rules = settleRules(ASSUMPTIONS, changes);
  return [
    rules["pit-depth"] satisfies number,
    rules.searing satisfies string,
    rules.rounding satisfies "down" | "up",
    rules["trap-crits"] === "no",
    // @ts-expect-error: the id is misspelt
    rules["trap-crit"],
    // @ts-expect-error: the choice is misspelt
    rules.rounding === "dwon",
    // @ts-expect-error: changes that were never settled may lack any id
    changes satisfies Settled<typeof ASSUMPTIONS>,
    // @ts-expect-error: no assumption has this id
    { damage: ["ronding"] } satisfies Bearings<typeof rules>,
  ];
}

export function theEngineSeesOnlyItsOwn(system: System): unknown[] {
  const rules = settleRules(system.assumptions);
  return [
    rules.abreast satisfies number,
    rules["exit-distance"] satisfies number,
    // @ts-expect-error: the choice is misspelt
    rules["gives-up"] === "allways",
    // @ts-expect-error: only one system has it
    rules["trap-crits"],
  ];
}

export function aFamilyAddsToItsSystem(rules: OldskullRules): unknown[] {
  return [
    rules["gas-rounds"] satisfies number,
    // @ts-expect-error: the id is misspelt
    rules["gas-round"],
  ];
}
