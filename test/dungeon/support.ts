import { defaultParty } from "../../src/api/index.ts";
import { stockDungeon } from "../../src/dungeon/stock.ts";
import { readMap } from "../../src/formats/maps/read.ts";

export const stock = (system, map, { level = 4, seed = "test", ...more } = {}) =>
  stockDungeon(system, typeof map === "string" ? readMap(map, "list.txt") : map, {
    seed,
    party: defaultParty(system, level),
    ...more,
  });

/** Stairs, room 1, a door of this type, and room 2. */
export const twoRooms = (type) =>
  JSON.stringify({
    rects: [
      [0, 1, 1, 1],
      [1, 0, 3, 3],
      [4, 1, 1, 1],
      [5, 0, 3, 3],
    ].map(([x, y, w, h]) => ({ x, y, w, h })),
    doors: [
      { x: 0, y: 1, dir: { x: 1, y: 0 }, type: 3 },
      { x: 4, y: 1, dir: { x: 1, y: 0 }, type },
    ],
    notes: [{ ref: "7", text: "A <rotten> chest.", pos: { x: 6.5, y: 1.5 } }],
  });
