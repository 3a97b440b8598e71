import { expect, test } from "vitest";
import { defaultParty, findTrap, loadSystem, SYSTEM_IDS } from "../../src/api/index.ts";
import { addTrap, moveTrap } from "../../src/dungeon/edit.ts";
import { fixturesIn } from "../../src/dungeon/fixtures.ts";
import { dungeonKey, placeLines } from "../../src/dungeon/key.ts";
import { TrapPicker } from "../../src/dungeon/trap-picker.ts";
import { allEffects } from "../../src/engine/effect-tree.ts";
import { readDungeon, writeDungeon } from "../../src/files/dungeon.ts";
import { mapOfCounts } from "../../src/formats/maps/paper/counts.ts";
import { stock, twoRooms } from "./support.ts";

const systems = await Promise.all(SYSTEM_IDS.map(loadSystem));
const { oldskull, blueholme, dnd5e } = Object.fromEntries(systems.map((system) => [system.id, system]));

const room = (number, more, side = 5) => ({
  id: `room-${number}`,
  kind: "room",
  number: String(number),
  at: [number * 10 + 1, 1],
  boxes: [[number * 10, 0, side, side]],
  joins: [],
  ...more,
});
const bare = (system, map) =>
  stock(system, Array.isArray(map) ? { title: "Test", sites: map, warnings: [] } : map, {
    density: 0,
    party: defaultParty(system, 4, 1),
  });
const MACHINE = "A clockwork machine, which hums a tune when the lever is pulled.";

test.each([
  [MACHINE, ["the lever", "the machine"]],
  ["Remains of a tinker, beside a dry well.", ["the well", "the body"]],
  ["A mosaic of a skeleton.", ["the mosaic"]],
  ["A ring, covered with carvings.", []],
  ["2 x Skeleton (cr 1/4). There is no altar, and the floor is well swept.", []],
])("the things in %j are %j", (note, names) => {
  expect(fixturesIn(room(1, { note })).map(({ name }) => name)).toEqual(names);
});

test.each(systems)(
  "in $id, a room's lever gives the trigger and the clue, and nothing is added beside it",
  (system) => {
    const dungeon = addTrap(system, bare(system, [room(1, { note: MACHINE })]), "1");
    const [{ trap }] = dungeon.traps;
    expect(dungeonKey(system, dungeon).traps[0].where).toBe("room 1, on the lever");
    for (const text of [trap.clue, trap.trigger.label]) expect(text).toContain("the lever");
    expect(JSON.stringify(dungeonKey(system, dungeon).traps[0].card)).not.toMatch(/altar/);
    const picker = new TrapPicker(system, dungeon);
    for (const spot of ["container", "corpse", "treasure"])
      expect(picker.find(dungeon.map.sites[0], spot, "a")).toBeUndefined();
  },
);

test("a trap that is moved leaves its old room's statue behind", () => {
  const empty = bare(dnd5e, [room(1, { note: "A statue." }), room(2, { note: "A fountain." })]);
  const before = addTrap(dnd5e, empty, "1", findTrap(dnd5e, "leaping spark"));
  expect(before.traps[0].trap.trigger.label).toBe("touching the statue");
  const [{ trap }] = moveTrap(dnd5e, before, 1, "2").traps;
  expect(trap.trigger.label).toBe("reaching into the fountain");
  expect(JSON.stringify(trap)).not.toContain("statue");
});

test("a corpse can hide gas or a rune, but no blade, ram or slab", () => {
  const empty = bare(dnd5e, [room(1, { note: "A corpse." })]);
  const picker = new TrapPicker(dnd5e, empty);
  const fits = (name) => typeof picker.fitted(findTrap(dnd5e, name), empty.map.sites[0], "corpse") !== "string";
  const latched = ["scything-blade", "swinging-ram", "dropping-slab", "choking-vapor"].map((id) => `dnd5e/${id}.latch`);
  expect([...latched, "leaping spark"].map(fits)).toEqual([false, false, false, true, true]);
});

test("a trap for a latch can be wired to a statue, unless it needs a lock", () => {
  const empty = bare(dnd5e, [room(1, { note: "A statue." })]);
  const [{ trap }] = addTrap(dnd5e, empty, "1", findTrap(dnd5e, "dnd5e/wall-crossbow.latch")).traps;
  expect(trap.trigger.label).toBe("touching the statue");
  expect(JSON.stringify([trap.reveal, trap.disable])).not.toContain("latch");
  expect(() => addTrap(dnd5e, empty, "1", findTrap(dnd5e, "dnd5e/poison-needle"))).toThrow("the statue has no lock");
});

test("nothing goes where it cannot be", () => {
  const put = (system, map, place, name) => () => addTrap(system, bare(system, map), place, findTrap(system, name));
  expect(put(oldskull, twoRooms(1), "door-1", "oldskull/door-false-l1")).toThrow("a real one");
  expect(put(oldskull, twoRooms(1), "door-1", "door, one-way, iron")).toThrow("only way");
  expect(put(oldskull, "1 Hall: 2 doors to 2\n2 Cell", "door-1", "door, one-way, iron")).not.toThrow();
  expect(put(dnd5e, [room(1, {}, 2)], "1", "closing walls")).toThrow("too little space");
  expect(put(dnd5e, [room(1)], "1", "closing walls")).not.toThrow();
  const anywhere = { ...findTrap(dnd5e, "winnowing passage"), id: "mine/wind", places: undefined };
  expect(() => addTrap(dnd5e, bare(dnd5e, twoRooms(1)), "chest-1", anywhere)).toThrow("cannot be on a container");
  expect(put(dnd5e, twoRooms(6), "door-1", "mocking knocker")).toThrow("secret door");
});

const PIT =
  "Concealed Pit: DC 17 to find, DC 13 to disable; affects all targets entering a 10 ft. square area, DC 14 save or take 1d10 damage";

test.each(systems)("in $id, a map's own traps keep their sort and dice, and have clues", async (system) => {
  const own = [PIT, "Scythe Trap (2d4 damage)", "net trap"];
  const dungeon = bare(
    system,
    own.map((words, index) => room(index + 1, { traps: [words] })),
  );
  const [pit, scythe, net] = dungeon.traps.map(({ trap }) => trap);
  const dice = ({ effects }) => allEffects(effects).find(({ kind }) => kind === "damage").amount;
  // Pathfinder has its own: half of the table's 28 for level 4, which is 2d8+5, or else a fall of 30 feet.
  const [fall, cut] = system.id === "pf2e" ? [15, "2d8+5"] : ["1d10", "2d4"];
  expect([pit.name, dice(pit), scythe.name, dice(scythe)]).toEqual(["Concealed Pit", fall, "Scythe Trap", cut]);
  expect(net.name).toMatch(/net/i);
  expect(pit.closerLook).toMatch(/floor|air rises/);
  if (["dnd5e", "starfinder", "iron-aether"].includes(system.id))
    expect([pit.notice.dc, pit.disable[0].dc]).toEqual([17, 13]);
  expect((await readDungeon(writeDungeon(system, dungeon), "a.json")).dungeon).toEqual(dungeon);
});

test("a key has no record of rerolls", () => {
  const dungeon = stock(oldskull, "1 Hall\n2 Cellar\n3 Study", { density: 20, party: defaultParty(oldskull, 4, 1) });
  const [text] = dungeon.traps.flatMap(({ rerolled }) => rerolled);
  expect(text).toBeDefined();
  expect(JSON.stringify(dungeonKey(oldskull, dungeon).traps.map(({ card }) => card))).not.toContain(text);
});

test("a Blueholme key describes every door and chest, and safe ones in the same words as trapped ones", () => {
  const key = dungeonKey(blueholme, stock(blueholme, mapOfCounts({ doors: 600, chests: 5 }), { density: 1 }));
  const lines = new Map(placeLines(key).map(({ id, text }) => [id, text]));
  for (const { id, description } of [...key.doors, ...key.containers]) expect(lines.get(id)).toContain(description);
  const looks = (trapped) =>
    new Set(key.doors.filter(({ traps }) => traps.length > 0 === trapped).map((door) => door.description));
  // A lock's own description is too rare to be sure of on both sides.
  expect([...looks(true)].filter((look) => looks(false).has(look)).length).toBeGreaterThanOrEqual(23);
});
