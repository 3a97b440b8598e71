import { describe, expect, test } from "vitest";
import {
  against,
  atLeast,
  best,
  chain,
  crushedToDeath,
  d,
  half,
  just,
  less,
  map,
  mean,
  mix,
  plus,
  saved,
  times,
  worst,
} from "./sums.ts";

/** Too sturdy to be slowed or dropped by anything here. */
const STURDY = { hp: 2_000 };

function expectSpread(answer, spread) {
  const { min, chances } = answer.damage;
  expect(answer.exact).toBe(true);
  expect(answer.meanDamage).toBeCloseTo(mean(spread), 9);
  for (const [total, chance] of spread) expect(chances[total - min] ?? 0).toBeCloseTo(chance, 12);
}

const once = (dice, defence = 5) => saved(less(dice, defence), less(half(dice), defence));

test("the Rolling Boulder drops AGI 2, DEX 2, R-DEF 5 and 20 Health 14.1767% of the time", () => {
  const answer = against("Rolling Boulder", { agi: 2, dex: 2, rdef: 5, hp: 20 });
  expect(answer.down).toBeCloseTo(0.141767, 6);
  expect(answer.meanDamage).toBeCloseTo(8.380636, 6);
  expect(answer.assumptions["partial-width"]).toBe(5);
  // One blow of 30 takes 20 Health to minus half.
  expect(answer.dead).toBeCloseTo(0.21 * atLeast(d(5, 10), 35), 12);
});

describe("one activation is added up, halved on a Partial Success, and has its defence taken off once", () => {
  test.each([
    ["Burning Boulder/Log", plus(d(5, 10), d(2, 6)), 5],
    ["Spiked Boulder/Log", plus(d(5, 10), d(2, 8)), 5],
    ["rolling-boulder.burning.spiked", plus(d(5, 10), d(2, 6), d(2, 8)), 5],
    ["Cave-in", d(2, 6), 5],
    ["cave-in.stone", d(5, 10), 5],
    ["Collapsing Building", d(4, 6), 5],
    ["cave-in.collapsing.floors-3", d(6, 6), 5],
    ["Emerging Spikes", d(3, 8), 5],
    ["Surface Blades", d(3, 8), 5],
    ["Explosion", d(4, 10), 5],
    ["Shrapnel Blast", plus(d(4, 10), d(2, 12)), 5],
    ["Falling Objects", d(4, 6), 5],
    ["Spiked Object(s)", plus(d(4, 6), d(2, 8)), 5],
    ["Burning Object(s)", d(6, 6), 5],
    ["Flame Spout", d(2, 12), 5],
    ["Projectile", d(6, 6), 5],
    ["Flaming Projectiles", plus(d(6, 6), d(3, 4)), 5],
    ["Suspended Bucket", d(5, 4), 5],
    ["Swinging Weapon", d(3, 8), 5],
    ["Hunting Trap", d(1, 6), 1],
    ["Deafening Alarm", d(1, 6), 0],
    ["Pit", d(1, 4), 0],
    ["pit.depth-10", d(3, 4), 0],
    ["pit.water.depth-12", half(d(4, 4)), 0],
  ])("%s", (id, dice, defence) => expectSpread(against(id), once(dice, defence)));

  test("half points of R-DEF and Health count, and rounding comes last", () => {
    const answer = against("Flame Spout", { rdef: 5.5, hp: 12.5 });
    expectSpread(answer, once(d(2, 12), 5.5));
    expect(answer.down).toBeCloseTo(0.21 * atLeast(d(2, 12), 19), 12);
  });

  test("a Tiny creature falls for d2s", () => expectSpread(against("Pit", { size: "tiny" }), once(d(1, 2), 0)));

  test("R-DEF comes off a pit's spikes and not off its fall", () => {
    const landing = (part) => plus(less(part(d(1, 4)), 0), less(part(d(3, 8)), 5));
    expectSpread(
      against("Dangerous Pit"),
      saved(
        landing((all) => all),
        landing(half),
      ),
    );
  });
});

describe("a Partial Success halves only the first round of a lasting trap", () => {
  const lasting = (dice, first, later, defence = 5) => {
    const rest = times(later, less(dice, defence));
    return saved(plus(times(first, less(dice, defence)), rest), plus(times(first, less(half(dice), defence)), rest));
  };

  test.each([
    ["Burning Surface", d(2, 8), 1, 3],
    ["Electrified Surface", d(2, 8), 1, 3],
    ["Crushing Columns", d(4, 12), 1, 2],
    ["Swinging Blades", d(3, 8), 1, 2],
    ["Repeating Spikes", d(3, 8), 2, 3],
    ["emerging-spikes.repeating.interval-6", d(3, 8), 1, 1],
  ])("%s", (id, dice, first, later) => expectSpread(against(id, STURDY), lasting(dice, first, later)));

  test("the walls press from round 4, and only Armor helps", () => {
    expectSpread(against("Crushing Walls", STURDY, { rounds: 6 }), lasting(d(4, 12), 1, 2, 1));
    expectSpread(against("Spiked Walls", STURDY, { rounds: 4 }), lasting(plus(d(4, 12), d(2, 8)), 1, 0, 1));
  });

  test("an unseen rope has advantage on its second pass", () => {
    const back = less(best(d(2, 6)), 5);
    expectSpread(
      against("falling-objects.swinging.dice-2"),
      saved(plus(less(d(2, 6), 5), back), plus(less(half(d(2, 6)), 5), back)),
    );
  });

  test("Rising Danger grows by a d8 a round, and is final unless armor is enchanted against it", () => {
    const flood = (armor) => {
      const rest = plus(less(d(2, 8), armor), less(d(3, 8), armor));
      return saved(plus(less(d(1, 8), armor), rest), plus(less(half(d(1, 8)), armor), rest));
    };
    const proofed = { ...STURDY, armor: 3, enchanted: { caustic: true } };
    expectSpread(against("rising-water.danger.rounds-3", { ...STURDY, armor: 3 }), flood(0));
    expectSpread(against("rising-water.danger.rounds-3", proofed), flood(3));
    expectSpread(against("rising-water.lava.rounds-3", proofed), flood(0));
  });

  test("the unaware leave after the first damage and one turn's start, and before the walls close", () => {
    const approach = "unaware";
    expectSpread(against("Burning Surface", STURDY, { approach }), lasting(d(2, 8), 1, 1));
    expectSpread(against("Crushing Columns", STURDY, { approach }), lasting(d(4, 12), 1, 0));
    expect(against("Crushing Walls", {}, { approach }).harmed).toBe(0);
  });
});

test("the walls kill at 0 Health, with no Enduring", () => {
  const answer = against("Crushing Walls", {}, { rounds: 4 });
  expect(answer.dead).toBeCloseTo(atLeast(once(d(4, 12), 1), 20), 12);
  expect(answer.down).toBeCloseTo(answer.dead, 12);
  expect(against("Rising Floor").dead).toBeCloseTo(1 - atLeast(d(2, 10), 18), 9);
});

test("Poison Gas asks for seven Fortitude saves, with disadvantage below a tenth of Health", () => {
  const dose = (roll) => {
    const full = atLeast(roll, 13);
    const partly = atLeast(roll, 8);
    return mix([full, just(0)], [partly - full, less(half(d(2, 6)), 2)], [1 - partly, less(d(2, 6), 2)]);
  };
  let taken = just(0);
  for (let round = 4; round <= 10; round++)
    taken = chain(taken, (sofar) => map(dose(20 - sofar < 2 ? worst(d(2, 10)) : d(2, 10)), (more) => sofar + more));
  expectSpread(against("Poison Gas"), taken);
});

test.each([
  ["yes", true],
  ["no", false],
])("someone who is Enduring under a lasting trap dies at the second failure, with enduring-hits=%s", (rule, counts) => {
  const rules = { "enduring-hits": rule };
  const { dead } = against("crushing-columns.dice-1.die-2.rounds-12", { hp: 16, rdef: 0 }, { rules });
  expect(dead).toBeGreaterThan(0.05);
  expect(dead).toBeCloseTo(crushedToDeath(12, counts), 12);
});

describe("conditions", () => {
  test.each([
    ["Explosion", "prone"],
    ["Frictionless Surface", "prone"],
    ["Flash", "blinded"],
    ["Repeating Flashes", "blinded"],
    ["Picture Flash", "blinded"],
    ["Hunting Trap", "grappled"],
    ["Suspension Snare", "grappled"],
    ["Seal-in", "trapped"],
    ["Rising Water", "trapped"],
    ["suspended-bucket.oil", "oiled"],
  ])("%s leaves all but a full success %s", (id, name) => expect(against(id).conditions[name]).toBeCloseTo(0.64, 12));

  test("Reflex 2 can never pass the Sudden Prison's DR 24, and Reflex 3 can", () => {
    expect(against("Sudden Prison").conditions.imprisoned).toBeCloseTo(1, 12);
    expect(against("Sudden Prison", { agi: 3, dex: 3 }).conditions.imprisoned).toBeCloseTo(
      1 - atLeast(d(3, 10), 21),
      12,
    );
  });

  test("a Partial Success gives advantage against the Deafening Alarm", () => {
    expect(against("Deafening Alarm").conditions.deafened).toBeCloseTo(0.21 * 0.64 + 0.43 * 0.64 ** 2, 12);
  });

  test("an alarm and a camera harm nobody, and creatures are left to the GM", () => {
    for (const id of ["Alarm", "Instant Camera"]) expect(against(id)).toMatchObject({ harmed: 0, partial: false });
    for (const id of ["Insect Swarm", "Animal Release"]) expect(against(id)).toMatchObject({ harmed: 0, ruling: 1 });
    expect(against("Rising Water").asides).toContainEqual(expect.objectContaining({ id: "rounds-to-fill", value: 10 }));
  });
});

describe("finding and disarming", () => {
  test("spotting takes a full success, which an obvious part makes easier and an exposed trigger makes sure", () => {
    expect(against("Alarm").notice).toBeCloseTo(0.1, 12);
    expect(against("alarm.obvious").notice).toBeCloseTo(1 - 0.9 ** 2, 12);
    expect(against("alarm.exposed", {}, { approach: "unaware" }).goesOff).toBe(0);
  });

  test("Arcana finds only an arcane trap", () => {
    const sage = { skills: { arcana: 2 }, int: 3 };
    expect(against("Alarm", sage).notice).toBeCloseTo(0.1, 12);
    expect(against("alarm.arcane", sage).notice).toBeCloseTo(atLeast(d(2, 10), 9), 12);
  });

  test("a Partial Success is tried again, and anything less sets it off", () => {
    const works = atLeast(d(2, 10), 16);
    const springs = 1 - atLeast(d(2, 10), 11);
    const answer = against("Suspended Bucket", { skills: { perception: 3 } });
    expect(answer.disarm).toBeCloseTo(works / (works + springs), 12);
    expect(answer.mishap).toBeCloseTo(springs / (works + springs), 12);
  });

  test("a wire that is spotted is cut, and a weak floor is walked around, with no roll", () => {
    const keen = { skills: { perception: 2 } };
    for (const id of ["alarm.tripwire", "pit"])
      expect(against(id, keen, { approach: "careful" }).goesOff).toBeCloseTo(1 - atLeast(d(2, 10), 14), 12);
    expect([against("alarm.tripwire", keen).disarm, against("pit", keen).disarm]).toEqual([1, 0]);
  });
});
