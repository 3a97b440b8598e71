import { expect, test } from "vitest";
import { fitted, rowsAndTraps } from "./reckoning.ts";
import { alone, oddsOf, testFamily } from "./support.ts";

testFamily("poison");

test("all 19 rows are traps", () => {
  const { rows, traps } = rowsAndTraps(/^(Contact Poison|Poisoned Needle \(|Dust|Corpses, (Dis|Par))/, "poison");
  expect(rows).toHaveLength(19);
  expect(traps).toEqual(rows);
});

test.each([
  ["A", 0.4 * 15, 0],
  ["B", 0.45 * 25, 0],
  ["C", 0.5 * 35, 0.5],
  ["D", 0, 0.55],
])("type %s poison, on a needle or a handle, against 20 hit points", (type, mean, dead) => {
  for (const name of ["Poisoned Needle", "Contact Poison"])
    expect(alone(`${name} (Type ${type})`)).toMatchObject({
      meanDamage: expect.closeTo(mean, 10),
      dead: expect.closeTo(dead, 12),
    });
});

test("thin gloves add 4 against contact poison, and thick ones or a pole stop it", () => {
  expect(alone("Contact Poison (Type D)", { gloves: "thin" }).dead).toBeCloseTo(0.35, 12);
  expect(alone("Contact Poison (Type D)", { gloves: "thick" }).harmed).toBe(0);
  expect(
    fitted("contact-poison-type-d.at-treasure", {}, { approach: "unaware", rules: { pole: "probing" } }).harmed,
  ).toBe(0);
});

test("the dust kills those who fail, and chokes the rest", () => {
  const { members, party } = oddsOf("Dust of Sneezing and Choking", [{}, {}]);
  expect(party.allDown).toBeCloseTo(0.6 ** 2, 12);
  expect(members[1]?.conditions.choking).toBeCloseTo(0.4, 12);
});

test.each([
  [0, 0.5],
  [5, 0.3],
  [6, 0.25],
  [20, 0.25],
  [30, 0.2],
  [40, 0.15],
  [50, 0.1],
  [60, 0.05],
  [61, 0],
])("disease spreads over %i feet with a chance of %f", (feet, chance) => {
  expect(fitted(`corpses-diseased-acute-and-mild-affliction.distance-${feet}`).harmed).toBeCloseTo(chance, 12);
});

test("parasites reach only the one who touches them", () => {
  const { members } = oddsOf("Corpses, Parasitically Infested, Chronic and Mild Affliction", [{}, {}]);
  expect(members.map(({ harmed }) => harmed)).toEqual([expect.closeTo(0.5, 12), 0]);
});

test("a terminal disease is a death, or a ruling, only if the GM says so", () => {
  const under = (course: string) =>
    oddsOf("Corpses, Diseased, Terminal Affliction", [{}], { rules: { "affliction-course": course } });
  expect(under("slow")).toMatchObject({ ruling: 0, party: { anyDead: 0 } });
  expect(under("fatal").party.anyDead).toBeCloseTo(0.3, 12);
  expect(under("ruling").ruling).toBeCloseTo(0.3, 12);
});

test("a terminal disease is deadly, and a mild one is a nuisance", () => {
  expect(oddsOf("Corpses, Diseased, Terminal Affliction").danger).toBe("deadly");
  expect(oddsOf("Corpses, Diseased, Acute and Mild Affliction").danger).toBe("nuisance");
});

test("a paladin catches no disease", () => {
  const rules = { "affliction-course": "fatal" };
  const { members } = oddsOf("Corpses, Diseased, Terminal Affliction", [{ class: "paladin" }, {}], { rules });
  expect(members.map(({ harmed }) => harmed)).toEqual([0, expect.closeTo(0.3, 12)]);
});

test("a smear of poison has no lever to turn it off", () => {
  expect(() => fitted("contact-poison-type-a.by-lever-bypass")).toThrow(/no works/);
});
