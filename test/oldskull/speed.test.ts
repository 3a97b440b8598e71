import { expect, test } from "vitest";
import { findTrap } from "../../src/api/index.ts";
import { FRESH } from "../../src/model/check.ts";
import { delvers, system } from "./support.ts";

test.each([
  ["leather", "light", "yes", 120],
  ["chain", "light", "yes", 90],
  ["plate", "medium", "yes", 60],
  ["none", "medium", "yes", 90],
  ["chain", "very-heavy", "yes", 30],
  ["plate", "very-heavy", "no", 120],
])("armor %s with a %s load (burden-slows=%s) runs %i' a round", (armor, load, slows, feet) => {
  const speeds = delvers({ armor, load }).members.map((one) =>
    system.movement.speed(one, FRESH, { "burden-slows": slows }),
  );
  expect(speeds).toEqual([feet]);
});

test.each([
  ["Lodestone, Magical, Large Room", 50 - 40],
  ["Lodestone, Magical, Small Room", 50 - 20],
  ["dweomer-bubbles-7", 10 + 30],
])("safety from %s is %i' away", (name, feet) => {
  expect(findTrap(system, name).exit).toBe(feet);
});
