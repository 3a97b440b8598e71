import { describe, expect, test } from "vitest";
import { resolveContext } from "../../src/api/context.ts";
import { mapOfCounts, routeRisk, stockDungeon } from "../../src/api/dungeon.ts";
import { readGame, readParty, writeGame, writeParty } from "../../src/api/formats.ts";
import { act, findTrap, loadSystem, makeParty, odds, rollTraps, startGame } from "../../src/api/index.ts";
import { trapReport } from "../../src/api/report.ts";
import { detection } from "../../src/engine/odds/detection.ts";
import { stageFor } from "../../src/engine/odds/odds.ts";
import { bookletOf } from "../../src/formats/export/booklet.ts";

const dnd5e = await loadSystem("dnd5e");

/** Perception DC 15, and thieves' tools DC 15. */
const PLAIN = "dnd5e/choking-vapor.levels-5-10.setback.latch";
const trap = { ...findTrap(dnd5e, PLAIN), id: "mine", notice: { skill: "perception", dc: 15 } };
const NIGHT_EYES = { name: "Night Eyes", senses: { darkvision: 60 } };
const VEX = { name: "Vex", class: "Rogue", level: 6, skills: { perception: 8, "thieves-tools": 7 } };
const oaf = (name) => ({ name, class: "Fighter", level: 6, skills: { perception: 0, investigation: 0 } });

const partyOf = (march, ...members) =>
  makeParty(
    dnd5e,
    members.map((member) => ({ ...member, ...march })),
  );
const linesFor = (party, which = trap) => trapReport({ system: dnd5e, party, rules: {} }, which).partyLines;
const goesOff = (party, dc = 15, victim = undefined) => {
  const step = { ...trap, trigger: { kind: "location" }, notice: { skill: "perception", dc } };
  return odds(dnd5e, step, { party, approach: "unaware", victim }).goesOff;
};
const logOf = (game, audience) =>
  game.now.events.flatMap((event) => (event.audience === audience ? event.text : [])).join("\n");

describe("fifth edition's light and pace", () => {
  test.each([
    [{}, [], 18],
    [{ light: "dim" }, [], 13],
    [{ light: "dim" }, [NIGHT_EYES], 18],
    [{ light: "dark" }, [NIGHT_EYES], 13],
    [{ light: "dark" }, [{ name: "Whiskers", senses: { blindsight: 10 } }], 18],
    [{ pace: "slow" }, [], 18],
    [{ pace: "fast" }, [], 13],
    [{ pace: "fast", light: "dim" }, [], 8],
    [{ edition: "2024", pace: "fast", light: "dim" }, [], 13],
    [{ edition: "2024", pace: "slow" }, [], 23],
    [{ edition: "2024", pace: "slow", light: "dim" }, [], 18],
  ])("with %o and %o, Perception +8 is a passive %i", (march, features, score) => {
    const party = partyOf(march, { ...VEX, features });
    expect([goesOff(party, score), goesOff(party, score + 1)]).toEqual([0, 1]);
  });

  test.each([
    [{}, 0.45],
    [{ light: "dim" }, 0.45 ** 2],
    [{ light: "dark" }, 0],
    [{ pace: "fast" }, 0.45],
    [{ edition: "2024", pace: "slow" }, 1 - 0.55 ** 2],
  ])("with %o, a search at +8 meets DC 20 with a chance of %f", (march, chance) => {
    const hidden = { ...trap, notice: { skill: "perception", dc: 20 } };
    const party = partyOf(march, VEX);
    expect(odds(dnd5e, hidden, { party, rules: { passive: "none" } }).notice).toBeCloseTo(chance, 9);
  });
});

test.each(["starfinder", "blueholme", "iron-aether", "ettes"])(
  "in %s dim light costs nothing, and the dark blinds",
  async (id) => {
    const system = await loadSystem(id);
    const entry = { name: "Ann", class: system.characters.lineUp[1].class, level: 3, species: "human" };
    const party = (more) => makeParty(system, [{ ...entry, ...more }]);
    const found = (more) => {
      const traps = rollTraps(system, { seed: "1", party: party({}), count: 8 });
      return Math.max(...traps.map((one) => detection(stageFor(system, one, { party: party(more) })).notice));
    };
    const bright = found({});
    expect(bright).toBeGreaterThan(0);
    expect([found({ light: "dim" }), found({ light: "dark", features: [NIGHT_EYES] })]).toEqual([bright, bright]);
    expect(found({ light: "dark" })).toBe(0);
  },
);

test.each([
  ["dnd5e", "Dwarf", "Human"],
  ["starfinder", "Android", "Human"],
  ["blueholme", "Elf", "Halfling"],
])("in the dark of %s, a %s can search and a %s cannot", async (id, ...species) => {
  const system = await loadSystem(id);
  const finds = species.map((one) => {
    const entry = { name: "Ann", class: system.characters.lineUp[1].class, level: 3, species: one, light: "dark" };
    const party = makeParty(system, [entry]);
    const traps = rollTraps(system, { seed: "1", party, count: 8 });
    return traps.some((rolled) => detection(stageFor(system, rolled, { party })).notice > 0);
  });
  expect(finds).toEqual([true, false]);
});

describe("place in the march", () => {
  const second = [oaf("Al"), VEX, oaf("Bo")];
  const third = [oaf("Al"), oaf("Bo"), VEX];

  test.each([
    ["everyone", 0, 0],
    ["front-rank", 0, 1],
    ["leader", 1, 1],
  ])("with %s as lookouts, a sharp eye in second place leaves %i, and in third %i", (lookouts, ...chances) => {
    expect([second, third].map((members) => goesOff(partyOf({ lookouts }, ...members)))).toEqual(chances);
  });

  test("whoever walks in looks, and anyone can search", () => {
    const party = partyOf({ lookouts: "leader" }, ...third);
    expect([goesOff(party, 15, "Vex"), odds(dnd5e, trap, { party }).notice]).toEqual([0, 1]);
  });

  test("in play a lookout wins the clue, and only the GM has the answer", () => {
    const enter = (lookouts) => {
      const game = startGame(dnd5e, trap, { seed: "1", party: partyOf({ lookouts }, ...third) });
      return act(dnd5e, readGame(dnd5e, writeGame(dnd5e, game), "game.json"), { kind: "enter", member: "Al" });
    };
    expect(logOf(enter("everyone"), "all")).toBe(`Vex notices something. ${trap.clue}`);
    expect(logOf(enter("everyone"), "gm")).toContain(trap.reveal);
    expect(logOf(enter("front-rank"), "all")).toContain(trap.description);
  });

  test("a route costs a sharp eye more in the dark", () => {
    const cost = (light) => {
      const party = partyOf(
        { light },
        { ...VEX, hp: 500, skills: { perception: 20, investigation: 20, "thieves-tools": 20 } },
      );
      const dungeon = stockDungeon(dnd5e, mapOfCounts({ rooms: 6, corridors: 6 }), { seed: "1", party, density: 1 });
      return routeRisk(dnd5e, dungeon, { pace: "careful", runs: 100 }).hpLost.value;
    };
    expect(cost("dark")).toBeGreaterThan(cost("bright"));
  });
});

describe("a party file", () => {
  const text = "system: dnd5e\nlight: dim\nmembers:\n  - { name: Vex, class: Rogue, level: 6, passive: 18 }\n";

  test("says it once, and --rule overrules it", async () => {
    const party = readParty(dnd5e, text, "party.yaml");
    expect(writeParty(dnd5e, party, "party.yaml").match(/^.*light: .*$/gm)).toEqual(["light: dim"]);
    const lit = await resolveContext({ partyFile: { name: "party.yaml", text }, rules: { light: "bright" } });
    expect([goesOff(party), goesOff(lit.party)]).toEqual([1, 0]);
  });

  test("cannot give one member another light", () => {
    const two = `${text}  - { name: Al, class: Fighter, level: 6, light: dark }\n`;
    expect(() => readParty(dnd5e, two, "party.yaml")).toThrow(/Al's light is "dark", but the party's is "dim"/);
  });

  test("gives Oldskull's light to the traps that it shapes", async () => {
    const system = await loadSystem("oldskull");
    const party = (more) => makeParty(system, [{ name: "Ann", class: "Fighter", level: 3, ...more }]);
    const gas = findTrap(system, "Gas Cloud, Explosive");
    const harmed = (more) => odds(system, gas, { party: party(more), approach: "sprung" }).members[0].harmed;
    expect([harmed({ light: "torch" }), harmed({ light: "magic" })]).toEqual([1, 0]);
  });
});

describe("a card", () => {
  test("names who notices it, who stops it and what blunts it", () => {
    const ward = { name: "Ward", on: ["save"], bonus: 1 };
    const others = [
      { name: "Keen", on: ["search"], bonus: 1 },
      { name: "Stubborn", on: ["death-save"], bonus: 1 },
    ];
    expect(linesFor(partyOf({}, { ...oaf("Al"), hp: 5, features: [ward, ...others] }, VEX))).toEqual([
      "Vex notices the clue with no roll (passive Perception: 18). Let the players work out the rest.",
      // +7 needs an 8.
      "Vex is best placed to stop it (Thieves' tools, 65% a try).",
      "Blunted by Al's Ward.",
    ]);
  });

  test("gives the chances of a search where nobody notices it", () => {
    // With disadvantage: 0.7² for Vex and 0.3² for Al, and 1 − 0.51 × 0.91 for the two.
    expect(linesFor(partyOf({ light: "dim" }, oaf("Al"), VEX))[0]).toBe(
      "Nobody notices it in passing (light: dim). If all search, they find it 54% of the time (best: Vex, 49%).",
    );
    expect(linesFor(partyOf({ light: "dark" }, oaf("Al")))).toEqual([
      "Nobody can find it, even by searching (light: dark).",
      "Nobody here can disarm it.",
    ]);
  });

  test("is exported with those lines for the GM, and without them for players", () => {
    const pack = { name: "", system: "dnd5e", traps: [trap], tables: [] };
    const exported = (player) => JSON.stringify(bookletOf(dnd5e, pack, { party: partyOf({}, VEX), player }));
    expect([exported(false).includes("Vex notices"), exported(true).includes("Vex")]).toEqual([true, false]);
  });
});

describe("rolling", () => {
  const party = partyOf({}, VEX);
  const isSpotted = ({ notice }) => notice.skill === "perception" && notice.dc <= 18;

  test.each(["1", "2", "3"])("passive Perception 18 spots some of 25 traps, and well under half (seed %s)", (seed) => {
    const traps = rollTraps(dnd5e, { seed, party, count: 25 });
    expect(traps.filter(isSpotted).length).toBeGreaterThanOrEqual(4);
    expect(traps.filter(isSpotted).length).toBeLessThanOrEqual(10);
    for (const one of traps) expect(findTrap(dnd5e, one.id)).toEqual(one);
  });

  test("nothing is hidden better from a party that would miss it anyway", () => {
    const traps = rollTraps(dnd5e, { seed: "1", party: partyOf({}, oaf("Al")), count: 25 });
    expect(traps.filter(({ id }) => /well-hidden|disguised/.test(id))).toEqual([]);
  });

  test("hiding changes only how a trap is noticed", () => {
    const [plain, ...hidden] = ["", ".well-hidden", ".disguised"].map((more) => findTrap(dnd5e, PLAIN + more));
    expect(hidden.map(({ notice }) => [notice.skill, notice.dc])).toEqual([
      ["perception", 20],
      ["investigation", 15],
    ]);
    for (const one of hidden)
      expect({ ...one, id: PLAIN, notice: plain.notice, options: plain.options }).toEqual(plain);
  });
});
