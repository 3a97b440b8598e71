import { describe, expect, test } from "vitest";
import { readParty, readTrap, writeParty, writeTrap } from "../../src/api/formats.ts";
import { defaultParty, findTrap, listTraps, makeParty, odds, rollTraps, withParameters } from "../../src/api/index.ts";
import { problemsOf } from "../formats/problems.ts";
import { beats, built, faces, overPlacements, system, victim } from "./table.ts";

const traps = listTraps(system);

test("the ten traps, with their tiers and triggers", () => {
  expect(traps.map(({ name, level, tags }) => `${name} ${level} ${tags.join("/")}`)).toEqual([
    "Snare Trap 1 contact",
    "Caltrops 1 contact",
    "Flash Powder 1 manual/timed",
    "Alarm 1 magical",
    "Spike Strip 2 contact",
    "Smokescreen 2 manual/timed",
    "Poison Mist 2 contact/timed",
    "Silence Trap 3 magical/manual",
    "Concussive Mine 3 contact/manual",
    "Convergence Trap 3 contact/manual",
  ]);
});

describe.each(traps.map((trap) => [trap.name, trap]))("%s", (_name, trap) => {
  test("with each option it survives a file, and its id rebuilds it", () => {
    for (const variant of [trap, ...trap.options.map((option) => built(trap.id, { options: [option] }))]) {
      expect(readTrap(system, writeTrap(variant, "t.json"), "t.json")).toEqual(variant);
      expect(findTrap(system, variant.id)).toEqual(variant);
    }
  });
});

test("an id is spelt one way, whatever the order of its choices", () => {
  expect(findTrap(system, "flash-powder.fuse-2.hunter.survival-60.timed").id).toBe(
    "ettes/flash-powder.timed.hunter.fuse-2",
  );
});

test.each([
  ["convergence", ["snare", "mine", "alarm"], "too-many-links"],
  ["convergence", ["convergence"], "bad-link"],
  ["snare", ["mine"], "bad-link"],
  ["snare", ["timed"], "bad-trigger"],
  ["snare", ["huntr"], "unknown-option"],
  ["snare", ["survival-95"], "bad-number"],
  ["snare", ["fuse-2"], "unknown-parameter"],
])("%s with %j is refused", (name, options, code) => {
  expect(problemsOf(() => built(name, { options }))[0].code).toBe(code);
});

test("a roll keeps to the party's tier and to the trigger that is asked for", () => {
  const roll = (level, more) => rollTraps(system, { seed: "s", party: defaultParty(system, level), count: 7, ...more });
  expect(new Set(roll(5).map(({ level }) => level))).toEqual(new Set([1, 2]));
  expect(new Set(roll(20, { features: ["timed"] }).map(({ trigger }) => trigger.kind))).toEqual(new Set(["timed"]));
  expect(problemsOf(() => roll(20, { rating: 4 }))[0].cause).toContain("no Master traps");
});

test("a Legendary trap of one's own gets the placement roll from the system", () => {
  const text = `
    { name: Doom, level: Legendary, clue: Quiet., notice: { skill: perception, traits: [opposed] },
      parameters: { survival: { value: 80, about: skill } },
      effects: [{ kind: test, skill: agility, traits: [opposed], failure: [{ kind: damage, amount: survival }] }] }`;
  const trap = withParameters(system, readTrap(system, text, "t.yaml"), { survival: 70 });
  const [{ meanDamage }] = odds(system, trap, { party: makeParty(system, [victim()]) }).members;
  expect([trap.level, meanDamage]).toEqual([
    5,
    expect.closeTo(70 * overPlacements((placed) => 1 - beats(placed, 40), 70), 10),
  ]);
});

describe("characters", () => {
  const one = (entry) => makeParty(system, [{ name: "A", ...entry }]).members[0];

  test("level 5, a d12 and Endurance 65 make 100 HP", () => {
    expect(one({ class: "Barbarian", level: 5, skills: { endurance: 65 } }).hp).toBe(100);
  });

  test("skills and armor grow with level and tier", () => {
    expect(one({ class: "hunter", level: 5 })).toMatchObject({ armor: 3, skills: { survival: 66, endurance: 32 } });
    expect(one({ class: "ranger", like: "hunter", level: 17, wears: "heavy" })).toMatchObject({
      armor: 8,
      skills: { survival: 80 },
    });
  });

  test("standard enemies have their tier's HP", () => {
    expect([1, 5, 10, 14, 17].map((level) => one({ class: "Standard Enemy", level }).hp)).toEqual([
      35, 50, 65, 100, 130,
    ]);
  });

  test.each([
    [{ class: "huntr", level: 1 }, "unknown-class"],
    [{ class: "hunter", level: 4, ambusher: true }, "bad-value"],
    [{ class: "hunter", level: 4, skills: { agility: 4 } }, "bad-number"],
  ])("%j is refused", (entry, code) => expect(problemsOf(() => one(entry))[0].code).toBe(code));

  test("parties of every level, and enemies, come back from each sort of file", () => {
    const enemies = makeParty(
      system,
      ["mook", "standard", "lieutenant", "boss"].map((name) => ({ name, class: name, level: 9 })),
    );
    for (const party of [enemies, ...faces(20).map((level) => defaultParty(system, level))])
      for (const file of ["p.yaml", "p.json", "p.csv"])
        expect(readParty(system, writeParty(system, party, file), file)).toEqual(party);
  });
});
