import { expect, test } from "vitest";
import { ambushOdds, listTraps, makeField, viewField } from "../../src/api/index.ts";
import { doing, enemy, fieldOf, TRAPPER } from "./fields.ts";
import { average, beats, FOUR_D6, faces, level, overPlacements, solved, system } from "./table.ts";

const walker = (name, at, to, more = {}) => enemy(name, at, { path: [to], ...more });
/** The mean over all hundred placement rolls, of which a failure does nothing. */
const overRolls = (of) => average(faces(100), (roll) => (level(roll, 60) ? of(level(roll, 60)) : 0));

test("a mine against two who walk abreast, with failed placements and one damage roll", () => {
  const pair = [walker("A", "A5", "J5", { hp: 18, armor: 2 }), walker("B", "A4", "J4", { hp: 18, armor: 2 })];
  const odds = ambushOdds(system, fieldOf([{ trap: "mine", at: "E5" }], pair));
  const down = (placed, roll) => (1 - beats(placed, 40)) * Number(roll + 4 >= 18);
  const standing = average(FOUR_D6, (roll) => Number(roll + 4 < 18));
  expect(odds).toMatchObject({
    exact: true,
    cost: { materials: 2, minutes: 30 },
    traps: [{ wasted: { value: expect.closeTo(0.4, 12) } }],
  });
  expect(odds.enemies.caught.mean.value).toBeCloseTo(2 * 0.6, 12);
  expect(odds.enemies.held.mean.value).toBeCloseTo(2 * 0.6 * (13 / 15) * standing, 12);
  expect(odds.enemies.down.mean.value).toBeCloseTo(2 * 0.6 * 0.48215, 5);
  expect(odds.enemies.down.all.value).toBeCloseTo(
    overRolls((placed) => average(FOUR_D6, (roll) => down(placed, roll) ** 2)),
    12,
  );
});

test("in single file, a careful leader's find spares both, and a snare takes only the first", () => {
  const file = [walker("A", "C5", "K5"), walker("B", "A5", "J5")];
  const { creatures } = ambushOdds(system, fieldOf([{ trap: "snare", at: "F5" }], file), { approach: "careful" });
  expect(creatures.map(({ held }) => held.value)).toEqual([
    expect.closeTo(
      overRolls((placed) => (1 - beats(placed, 40)) ** 2),
      12,
    ),
    0,
  ]);
});

test("a convergence needs its own roll and its link's", () => {
  const traps = [
    { trap: "snare", at: "E2" },
    { trap: "convergence", at: "E5", links: ["snare"] },
  ];
  expect(ambushOdds(system, fieldOf(traps, [walker("A", "A5", "J5")])).enemies.held.any.value).toBeCloseTo(
    0.36 * (13 / 15),
    12,
  );
});

test("the trapper fires on the cue that is given, and otherwise as the leader is about to leave", () => {
  const file = [walker("A", "E5", "S5"), walker("B", "A5", "S5")];
  const blinded = (fire) =>
    ambushOdds(system, fieldOf([{ trap: "flash", at: "J5", roll: 50, fire }], file)).creatures.map(
      ({ caught }) => caught.value > 0,
    );
  expect([undefined, 1, 2, 3, "J5"].map(blinded)).toEqual([
    [true, true],
    [true, false],
    [true, true],
    [false, false],
    [true, false],
  ]);
});

test("an ally steps around the traps, and is still caught in a blast", () => {
  const lure = walker("Lure", "C5", "K5", { class: "rogue" });
  const odds = ambushOdds(system, fieldOf([{ trap: "mine", at: "F5" }], [lure, walker("A", "A5", "K5")]));
  expect([odds.enemies.count, ...odds.creatures.map(({ caught }) => caught.value)]).toEqual([
    1,
    expect.closeTo(0.6, 12),
    expect.closeTo(0.6, 12),
  ]);
});

test.each(listTraps(system).map(({ name }) => name))("%s does on the field what its own odds say", (name) => {
  const linked =
    name === "Convergence Trap"
      ? [
          { trap: "mine", at: "E2" },
          { trap: "snare", at: "E8" },
        ]
      : [];
  const traps = [{ trap: name, at: "E5", ...(linked.length > 0 && { links: ["2", "3"] }) }, ...linked];
  const stays = name === "Poison Mist";
  const [field] = ambushOdds(system, fieldOf(traps, [walker("Vic", "A5", stays ? "E5" : "L5", { hp: 200 })]), {
    rounds: linked.length > 0 ? 1 : 30,
  }).creatures;
  const alone = solved(name, { rounds: 28, who: { hp: 200 } });
  const placed = 0.6 ** (linked.length > 0 ? 2 : 1);
  expect(field.meanDamage.value).toBeCloseTo(placed * alone.meanDamage, 4);
  for (const [condition, chance] of Object.entries(alone.conditions))
    expect(field.conditions[condition].value).toBeCloseTo(placed * chance, 10);
});

test("sampled figures are seeded and labelled, and their intervals hold the exact ones", () => {
  const field = fieldOf([{ trap: "caltrops", at: "E5" }], [walker("A", "A5", "J5"), walker("B", "B5", "K5")], {
    trapper: TRAPPER,
  });
  const sampled = (seed) => ambushOdds(system, field, { runs: 2000, seed });
  const exact = 2 * 0.6 * overPlacements((placed) => 1 - beats(placed, 40));
  expect(sampled("a")).toEqual(sampled("a"));
  expect(sampled("a")).toMatchObject({ exact: false, runs: 2000, seed: "a" });
  const intervals = faces(40).map((seed) => sampled(String(seed)).enemies.caught.mean.interval);
  expect(intervals.filter(([low, high]) => low <= exact && exact <= high).length).toBeGreaterThan(32);
  expect(intervals[0][1] - intervals[0][0]).toBeLessThan(0.1);
});

test("seeded play of a whole ambush agrees with its odds", () => {
  const plan = system.field.example;
  const { creatures } = ambushOdds(system, makeField(system, plan));
  const plays = faces(200).map(
    (seed) =>
      viewField(system, doing(makeField(system, { ...plan, seed: String(seed) }), { kind: "advance", rounds: 10 }))
        .creatures,
  );
  creatures.forEach(({ down, meanDamage }, index) => {
    // Four standard errors, for a share and for damage that spreads by about 10.
    expect(Math.abs(average(plays, (play) => Number(play[index].down)) - down.value)).toBeLessThan(0.14);
    expect(Math.abs(average(plays, (play) => play[index].damage) - meanDamage.value)).toBeLessThan(2.9);
  });
});
