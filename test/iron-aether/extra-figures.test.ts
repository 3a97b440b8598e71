import { expect, test } from "vitest";
import { makeParty, odds } from "../../src/api/index.ts";
import { person, system, trap } from "./sums.ts";

test("the odds name those whose R-DEF stops all of a trap's damage", () => {
  const unscathed = (...scores: number[]) => {
    const members = scores.map((rdef) => person({ name: `R${rdef}`, rdef }));
    const { asides } = odds(system, trap("suspended-bucket"), { party: makeParty(system, members) });
    return asides.find(({ id }) => id === "unscathed");
  };
  // The bucket's 5d4 comes to 20 at most.
  expect(unscathed(19, 20, 21)).toMatchObject({ value: 2, text: expect.stringContaining("of R20 and R21.") });
  expect(unscathed(19)).toBeUndefined();
});
