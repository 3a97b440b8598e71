import { expect, test } from "vitest";
import { editDungeon } from "../../src/api/dungeon-edits.ts";
import { defaultParty, findTrap, listTraps, loadSystem, SYSTEM_IDS } from "../../src/api/index.ts";
import { seeded } from "../../src/dice/random.ts";
import { addTrap, moveTrap, pinTrap, removeTrap, rerollTrap, signTrap } from "../../src/dungeon/edit.ts";
import { dungeonKey } from "../../src/dungeon/key.ts";
import { markTrap, passTime } from "../../src/dungeon/play-state.ts";
import { stockingRuleOf } from "../../src/dungeon/stocking-rule.ts";
import { rollerOf } from "../../src/dungeon/trap-picker.ts";
import { warningsOf } from "../../src/dungeon/warnings.ts";
import { withPacks } from "../../src/engine/catalogue/with-packs.ts";
import { settleRules } from "../../src/engine/rules.ts";
import { readDungeon, writeDungeon } from "../../src/files/dungeon.ts";
import { gmSvg, playerSvg } from "../../src/formats/export/dungeon-svg.ts";
import { exampleMap } from "../../src/formats/maps/example.ts";
import { mapOfCounts } from "../../src/formats/maps/paper/counts.ts";
import { stock, twoRooms } from "./support.ts";

const [oldskull, blueholme, starfinder] = await Promise.all(["oldskull", "blueholme", "starfinder"].map(loadSystem));

/** Within four standard deviations. */
const near = (count, trials, chance) =>
  expect(Math.abs(count - trials * chance)).toBeLessThan(4 * Math.sqrt(trials * chance * (1 - chance)));
const count = (list, holds) => list.filter(holds).length;

/** Stocking works out the odds of each trap, which are quickest for one member. The rates go by the level alone. */
const party = defaultParty(oldskull, 4, 1);

test("Oldskull at level 4 traps 7% of rooms and 9% of treasures, or a fixed 1 in 14 and 1 in 11", () => {
  const traps = ["a", "b", "c"].flatMap(
    (seed) => stock(oldskull, mapOfCounts({ rooms: 1_000, chests: 1_000 }), { seed, party }).traps,
  );
  near(
    count(traps, ({ origin }) => origin === "room"),
    3_000,
    0.07,
  );
  near(
    count(traps, ({ origin }) => origin === "treasure"),
    3_000,
    0.09,
  );
  expect(stock(oldskull, mapOfCounts({ rooms: 28, chests: 33 }), { fixed: true }).traps).toHaveLength(2 + 3);
}, 60_000);

test("tombs are favoured, a location that a room lacks is rerolled, and a treasure trap gets bait", () => {
  const lines = Array.from({ length: 1_200 }, (_, room) => `${room + 1} ${room % 2 ? "Tomb" : "Hall"}`);
  const dungeon = stock(oldskull, lines.join("\n"), { density: 2, party });
  const { traps } = dungeonKey(oldskull, dungeon);
  near(
    count(traps, ({ where }) => where.includes("Tomb")),
    600,
    (0.14 * 4) / 3,
  );
  // With no door, stairs or secret room, 70 of the table's 100 faces are left, and 20 of those are treasure.
  near(
    count(traps, ({ bait }) => bait),
    traps.length,
    20 / 70,
  );
  expect(traps.flatMap(({ rerolled }) => rerolled)).toContain("Staircase: this room has none");
  expect(traps.filter(({ name }) => /^(bridge|stair)/i.test(name))).toEqual([]);
}, 60_000);

test("Blueholme checks every door on both tables", () => {
  const { locks, traps } = stock(blueholme, mapOfCounts({ doors: 4_000 }));
  for (const [lock, faces] of Object.entries({ open: 5, stuck: 7, barred: 3, locked: 4, "magic-lock": 1 }))
    near(
      count(Object.values(locks), (one) => one === lock),
      4_000,
      faces / 20,
    );
  near(traps.length, 4_000, 8 / 20);
  near(
    count(traps, ({ trap }) => trap.name === "Darts"),
    4_000,
    1 / 20,
  );
}, 60_000);

test("the default rule has Oldskull's rates and locations, and says so", () => {
  const ours = stockingRuleOf(starfinder);
  const theirs = stockingRuleOf(oldskull);
  const figures = ({ checks }) => [checks.frequency, checks.spots, checks.locations.rows.map(({ high }) => high)];
  expect(figures(ours)).toEqual(figures(theirs));
  expect(ours.about).toMatch(/no stocking rule.*Oldskull/);
});

test.each(SYSTEM_IDS)(
  "a %s dungeon follows its seed, survives a save, and changes one trap at a time",
  async (id) => {
    const system = await loadSystem(id);
    const dungeon = stock(system, exampleMap(), { density: 5 });
    expect(stock(system, exampleMap(), { density: 5 })).toEqual(dungeon);
    expect((await readDungeon(writeDungeon(system, dungeon), "a.json")).dungeon).toEqual(dungeon);
    const [first, ...others] = dungeon.traps;
    const [rerolled, ...same] = rerollTrap(system, dungeon, 1).traps;
    expect(rerolled.trap.name).not.toBe(first.trap.name);
    expect([same, removeTrap(dungeon, 1).traps]).toEqual([others, others]);
    expect(editDungeon(system, pinTrap(dungeon, 1), { kind: "restock", seed: "other" }).traps[0]).toEqual({
      ...first,
      pinned: true,
    });
  },
  60_000,
);

test("a bridge needs a span, and a slide needs a level below", () => {
  const empty = stock(oldskull, "1 Hall\n2 Chasm", { density: 0 });
  const ofType = (type) => listTraps(oldskull).find((trap) => trap.type === type && trap.places.includes("room"));
  expect(() => moveTrap(oldskull, addTrap(oldskull, empty, "2", ofType("bridge")), 1, "1")).toThrow("no span");
  expect(warningsOf(addTrap(oldskull, empty, "1", ofType("slide"))).map(({ code }) => code)).toContain(
    "slide-to-nowhere",
  );
});

test("poison gas on the only door is warned of, until there is a sign and another door", () => {
  const gassed = (map) =>
    addTrap(blueholme, stock(blueholme, map, { density: 0 }), "door-1", findTrap(blueholme, "poison gas"));
  expect(warningsOf(gassed(twoRooms(1))).map(({ code }) => code)).toEqual(["no-way-around", "no-warning-sign"]);
  expect(warningsOf(signTrap(gassed("1 Hall: 2 doors to 2\n2 Cell"), 1, "Dead rats"))).toEqual([]);
});

test("a sprung trap arms itself after its own time", () => {
  const trap = {
    ...findTrap(starfinder, "starfinder/jolting-console"),
    id: "homebrew/a",
    reset: { kind: "timed", rounds: 10 },
  };
  const sprung = markTrap(
    starfinder,
    addTrap(starfinder, stock(starfinder, "1 Hall", { density: 0 }), "1", trap),
    1,
    "sprung",
  );
  expect([9, 10].map((rounds) => passTime(sprung, rounds).traps[0].state)).toEqual(["sprung", "armed"]);
});

test("the players' map is that of a dungeon with no traps, no secret door and nothing behind it", () => {
  const { rects, doors } = JSON.parse(twoRooms(6));
  const plain = stock(blueholme, JSON.stringify({ rects: rects.slice(0, 2), doors: doors.slice(0, 1) }));
  const full = stock(blueholme, twoRooms(6), { density: 20 });
  expect(playerSvg(full)).toBe(playerSvg(plain));
  expect(gmSvg(blueholme, full)).toMatch(/>T2<.*&#60;rotten/s);
});

const CRYPTS = Array.from({ length: 1_200 }, (_, n) => `${n + 1} ${n % 2 ? "Crypt" : "Hall"}: door`).join("\n");

test("what no book gives can be changed, and is saved, kept in restocking and shown in the key", async () => {
  const inCrypts = ({ traps }) => traps.filter(({ place }) => Number(place.split("-")[1]) % 2 === 0);
  const assumed = { favour: 9, "vault-locks": "no", "vault-doors": "all", deathtrap: 60 };
  const [changed, level] = [assumed, { favour: 1 }].map((assumed) => stock(oldskull, CRYPTS, { assumed, party }));
  near(inCrypts(changed).length, changed.traps.length, 0.9);
  near(inCrypts(level).length, level.traps.length, 0.5);
  expect(new Set(inCrypts(changed).map(({ spot }) => spot))).toEqual(new Set(["door"]));
  expect([changed, level].map(({ locks }) => Object.keys(locks).length)).toEqual([0, 600]);
  const { dungeon } = await readDungeon(
    writeDungeon(oldskull, stock(oldskull, "1 Crypt: door", { assumed })),
    "d.json",
  );
  const key = dungeonKey(oldskull, editDungeon(oldskull, dungeon, { kind: "restock", seed: "again" }));
  expect(key.assumptions).toEqual({ ...assumed, square: 5 });
  expect(key.about.join(" ")).toMatch(/Assumed.* 9 times as likely.*only if the map says.*all of their.* 60% /);
  expect(() => stock(oldskull, "1 Crypt", { assumed: { favour: 0 } })).toThrow("favour");
}, 60_000);

test("a trap that kills one time in three is a deathtrap only while the line is below that", () => {
  const effects = [{ kind: "when", is: "1d3 <= 1", effects: [{ kind: "death" }] }];
  const trap = { ...findTrap(starfinder, "laser blast"), id: "mine/coin", ref: undefined, effects };
  const warned = (deathtrap) =>
    warningsOf(addTrap(starfinder, stock(starfinder, "1 Hall", { density: 0, assumed: { deathtrap } }), "1", trap))
      .filter(({ code }) => code === "no-warning-sign")
      .map(({ message }) => /\d+%/.exec(message)[0]);
  expect([warned(30), warned(35)]).toEqual([["30%"], []]);
});

test("colour codes lose no room, and a first line that cannot be read is not taken for a title", () => {
  const key = (text) => dungeonKey(oldskull, stock(oldskull, text, { density: 0 }));
  const { rooms, doors } = key("\x1b[1;32m1 Hall\x1b[0m: \x1b[31mdoor\x1b[m\n2 Crypt: chest\n3 Cellar");
  expect([rooms.map(({ number }) => number), doors.length]).toEqual([["1", "2", "3"], 1]);
  expect(key("~ 1 Hall: door\n2 Crypt: chest\n3 Cellar").warnings.at(-1).message).toContain("1 Hall");
});

test("the card of a moved or added trap says how it came to be there", () => {
  const lines = (dungeon, label, system = oldskull) =>
    dungeonKey(system, dungeon)
      .traps[0].card.sections.find((one) => one.label === label)
      ?.lines.join(" ");
  const before = stock(oldskull, "1 Hall\n2 Cellar", { density: 20 });
  const moved = moveTrap(oldskull, before, 1, "2");
  expect(lines(before, "Rolled")).toMatch(/^Trap location/);
  expect(lines(moved, "Where")).toContain("Moved from room-1");
  expect(lines(moved, "Rolled")).toMatch(/^For room-1: Trap selection/);
  expect(lines(moved, "Rerolled")).toBeUndefined();
  expect(lines(rerollTrap(oldskull, moved, 1), "Rolled")).toMatch(/^Trap selection/);
  const empty = stock(starfinder, "1 Hall", { density: 0 });
  expect(lines(addTrap(starfinder, empty, "1", findTrap(starfinder, "laser blast")), "Rolled", starfinder)).toBe(
    "You chose it.",
  );
  expect(lines(addTrap(starfinder, empty, "1"), "Rolled", starfinder)).toBeDefined();
});

test("a map's own trap takes its words along when it is moved", () => {
  const moved = moveTrap(oldskull, stock(oldskull, "1 Hall: pit trap\n2 Cellar", { density: 0 }), 1, "2");
  const { rooms, traps, warnings } = dungeonKey(oldskull, moved);
  expect([rooms[0].own, warnings.filter(({ code }) => code === "no-stand-in")]).toEqual([undefined, []]);
  expect(traps[0].card.sections.flatMap(({ lines }) => lines)).toContain("Of room-1: pit trap.");
});

test("with only the GM's own traps, a place that none of them fits is left bare", () => {
  const own = { ...findTrap(starfinder, "laser blast"), id: "mine/laser", places: ["room"] };
  const system = withPacks(starfinder, [{ traps: [own], tables: [] }], "only");
  const { traps } = stock(system, mapOfCounts({ rooms: 20, doors: 20, chests: 20 }), { density: 10 });
  expect(new Set(traps.map(({ trap, place }) => `${trap.id} ${place.split("-")[0]}`))).toEqual(
    new Set(["mine/laser room"]),
  );
});

test("Oldskull deals a trap with bait onto a thing, and never onto a bare floor", () => {
  const rules = settleRules(oldskull.assumptions, {});
  const baitedAt = (spot) => {
    const random = seeded(spot, "bait");
    const request = { rating: 3, party: defaultParty(oldskull, 5), options: {}, random, fits: () => true };
    const deal = () => oldskull.stocking.deal(oldskull.traps, { ...request, roll: rollerOf(random) }, { spot }, rules);
    const traps = Array.from({ length: 200 }, () => deal().trap);
    return traps.filter(({ id, name }) => id.includes(`.at-${spot}`) && /^Mold|, Avoidable$/.test(name));
  };
  expect(baitedAt("treasure")).not.toEqual([]);
  expect(baitedAt("room")).toEqual([]);
});
