import { expect, test } from "vitest";
import { craft, listTraps, makeParty } from "../../src/api/index.ts";
import { problemsOf } from "../formats/problems.ts";
import { built, system } from "./table.ts";

const hunter = (level, more = {}) => makeParty(system, [{ name: "Wren", class: "hunter", level, ...more }]).members[0];
const [snare, mist, mine] = ["snare", "poison mist", "mine"].map((name) => built(name));
const grenade = (name) => built(name, { options: ["grenade"] });

test("the whole list takes 14 materials, 140 silver and 190 minutes", () => {
  const { traps, ...cost } = craft(system, listTraps(system));
  expect(traps.map(({ materials }) => materials)).toEqual([1, 1, 1, 1, 1, 1, 2, 2, 2, 2]);
  expect(cost).toMatchObject({
    materials: 14,
    minutes: 4 * 10 + 3 * 20 + 3 * 30,
    price: { amount: 140, unit: "silver" },
  });
});

test("materials leave the kit and traps join its inventory", () => {
  const { kit } = craft(system, [snare, mist, snare], { kit: { materials: 5, inventory: { "ettes/snare-trap": 1 } } });
  expect(kit).toEqual({ materials: 1, free: 0, inventory: { "ettes/snare-trap": 3, "ettes/poison-mist": 1 } });
});

test("a Hunter has 2 to 6 free traps a day from level 2, and they go to the dearest", () => {
  const free = (level) => craft(system, [], { crafter: hunter(level) }).kit.free;
  expect([1, 2, 5, 10, 14, 17].map(free)).toEqual([0, 2, 3, 4, 5, 6]);
  expect(craft(system, [snare, mist], { crafter: hunter(5), kit: { free: 1 } })).toMatchObject({
    materials: 1,
    minutes: 30,
  });
});

test("a grenade takes a free trap before a dearer trap does", () => {
  const options = { crafter: hunter(5, { ambusher: true }), kit: { free: 1 } };
  expect(craft(system, [mist, grenade("snare")], options).materials).toBe(2);
});

test("a Legendary trap of one's own takes 50 minutes and the materials that it gives", () => {
  const own = { ...snare, id: "homebrew/doom", level: 5, parameters: { materials: { value: 7, about: "materials" } } };
  expect(craft(system, [own])).toMatchObject({ materials: 7, minutes: 50 });
});

test.each([
  ["without the materials", [snare, mine], { kit: { materials: 2 } }, "no-materials"],
  ["above one's tier", [mine], { crafter: hunter(9) }, "above-tier"],
  ["a grenade, for one who is no Ambusher", [grenade("snare")], { crafter: hunter(9) }, "no-grenadier"],
  ["a grenade of one's own tier", [grenade("poison mist")], { crafter: hunter(9, { ambusher: true }) }, "above-tier"],
  [
    "a grenade with no free trap left",
    [grenade("snare")],
    { crafter: hunter(9, { ambusher: true }), kit: { free: 0 } },
    "no-free-traps",
  ],
])("crafting %s is refused, and nothing is spent", (_what, traps, options, code) => {
  const before = structuredClone(options);
  expect(problemsOf(() => craft(system, traps, options))[0].code).toBe(code);
  expect(options).toEqual(before);
});
