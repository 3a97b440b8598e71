import { expect, test } from "vitest";
import { cardFor, findTrap, makeParty } from "../../src/api/index.ts";
import { testRows } from "./rows.ts";
import { alone, oddsOf, system, testFamily } from "./support.ts";

testFamily("net");
testRows("net", /^Net\b/, 40);

/** A hard check is the worst of three dice, each of which passes 13 times in 20. */
const CAUGHT = 1 - 0.65 ** 3;
const HOOKED = "Net, Hooked, Beckons Monster(s) of Monster Level I";

test("a failed DEX check nets someone, and the save says how badly", () => {
  const { conditions } = alone("Net, Beckons Nothing");
  expect(conditions.enmeshed).toBeCloseTo(CAUGHT * 0.75, 12);
  expect(conditions.snagged).toBeCloseTo(CAUGHT * 0.25, 12);
});

test.each([
  [5, 2.5],
  [4, 1.5],
])("hooks tear at AC %i for 1d4 rounds", (ac, perRound) => {
  expect(alone(HOOKED, { ac }).meanDamage).toBeCloseTo(CAUGHT * 2.5 * perRound, 9);
});

test("one who is only snagged works free after one round of hooks", () => {
  const { meanDamage } = alone(HOOKED, {}, { approach: "unaware" });
  expect(meanDamage).toBeCloseTo(CAUGHT * (0.75 * 2.5 + 0.25) * 2.5, 9);
});

test("a friend lifts the net in a round, but not in a fight", () => {
  const taken = (name: string) =>
    oddsOf(name, [{}, {}, {}], { approach: "unaware", rules: { abreast: 1 } }).members[0]?.meanDamage;
  expect(taken("Net, Hooked, Beckons Nothing")).toBeCloseTo(CAUGHT * 2.5, 9);
  expect(taken(HOOKED)).toBeCloseTo(CAUGHT * (0.75 * 2.5 + 0.25) * 2.5, 9);
});

test("a longer net reaches the third rank", () => {
  const last = (id: string) => oddsOf(id, [{}, {}, {}], { rules: { abreast: 1 } }).members[2]?.harmed;
  expect(last("oldskull/net-beckons-nothing")).toBe(0);
  expect(last("oldskull/net-beckons-nothing.length-20")).toBeCloseTo(CAUGHT, 12);
});

test.each([
  ["Net", "holds", "enmeshed for 1d4 rounds"],
  ["Net, Weighted", "holds", "enmeshed for 1d4+1 rounds"],
  ["Net, Sap-Covered", "holds", "enmeshed for 1d4+2 rounds"],
  ["Net of Entrapment", "holds", "enmeshed (success"],
  ["Net of Entrapment", "wears-off", "enmeshed for 1d4 rounds"],
])("%s, with entrapment-net=%s: %s", (name, rule, words) => {
  const trap = findTrap(system, `${name}, Beckons Nothing`, { rules: { "entrapment-net": rule } });
  expect(JSON.stringify(cardFor(system, trap))).toContain(words);
});

test("a combination that no table prints adds the Monster Level, up to 10", () => {
  expect(findTrap(system, "Net, Hooked, Beckons Monster(s) of Monster Level X").level).toBe(10);
});

test("one who is only snagged keeps their shield, and one who is enmeshed does not", () => {
  const { conditions } = findTrap(system, "Net, Beckons Nothing");
  const [fighter] = makeParty(system, [{ name: "Ann", class: "fighter", level: 1, ac: 4, shield: true }]).members;
  const target = (name) => {
    const status = { down: false, conditions: [{ name, rule: conditions[name] }] };
    return system.check({ role: "attack", skill: "ac", bonus: 1 }, fighter, status, { facing: "front" }).target;
  };
  expect(target("snagged")).toMatch(/AC 4/);
  expect(target("enmeshed")).toMatch(/AC 5/);
});
