import { expect, test } from "vitest";
import { findTrap } from "../../src/api/index.ts";
import { testRows } from "./rows.ts";
import { oddsOf, system, testFamily } from "./support.ts";

testFamily("alarm");
testRows("alarm", /^(Alarm|Cascade|Fungus, Shrieking)/, 37);

test.each([
  ["Alarm, Beckons Nothing", 0],
  ["oldskull/alarm-alerts-monsters-l2", 0],
  ["Alarm, Beckons Monster(s) of Monster Level IV", 1],
  ["Fungus, Shrieking, Beckons Monster(s) of Monster Level X", 1],
])("%s harms nobody, and comes to a fight %i times in 1", (name, fights) => {
  const { members, ruling } = oddsOf(name);
  expect([members[0]?.harmed, ruling]).toEqual([0, fights]);
});

test("Monster Level IV is table 7-5", () => {
  const { effects } = findTrap(system, "Alarm, Beckons Monster(s) of Monster Level IV");
  expect(effects.at(-1)).toMatchObject({ table: "oldskull/7-5" });
});

test("only a magic mouth can be dispelled", () => {
  const dispels = (id: string) => findTrap(system, id).disable.some(({ skill }) => skill === "dispel");
  expect(["", ".magic-mouth"].map((end) => dispels(`oldskull/alarm-beckons-nothing${end}`))).toEqual([false, true]);
});

test("the spheres call for six hard DEX checks, from the four ranks that stand in 20 feet", () => {
  const { members } = oddsOf("Cascade of Metal Spheres, Alerts Monster(s)", Array(5).fill({ dex: 18 }), {
    rules: { abreast: 1 },
  });
  const falls = 1 - (0.95 ** 3) ** 6;
  expect(members.map(({ harmed }) => harmed)).toEqual(
    [falls, falls, falls, falls, 0].map((p) => expect.closeTo(p, 12)),
  );
});
