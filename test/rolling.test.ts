import { expect, test } from "vitest";
import { briefOdds, defaultParty, listTraps, loadSystem, rollTraps, SYSTEM_IDS } from "../src/api/index.ts";

test.each(SYSTEM_IDS.filter((id) => id !== "oldskull"))(
  "%s rolls any danger that its catalogue has for the party",
  async (id) => {
    const system = await loadSystem(id);
    const party = defaultParty(system, 4);
    const dangerOf = (trap) => briefOdds(system, trap, { party }).danger;
    for (const danger of new Set(listTraps(system).map(dangerOf)))
      expect(rollTraps(system, { seed: "1", party, danger }).map(dangerOf)).toEqual([danger]);
  },
);

test("a rating that the GM has fixed is kept, even if nothing there is so dangerous", async () => {
  const system = await loadSystem("ettes");
  const wish = { seed: "1", party: defaultParty(system, 4), danger: "hurts" };
  expect(rollTraps(system, wish)[0].level).toBe(2);
  expect(() => rollTraps(system, { ...wish, rating: 1 })).toThrow("No trap at Apprentice");
});
