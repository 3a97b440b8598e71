import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI, node, peakMegabytes } from "./process.ts";
import { race } from "./race.ts";
import { atMost, heading } from "./report.ts";

/** Rows of rooms with doors between them and a chest in every third, as Watabou would write them. */
function mapOf(rooms: number): string {
  const across = Math.ceil(Math.sqrt(rooms));
  const boxes = Array.from({ length: rooms }, (_, room) => ({
    x: 5 * (room % across),
    y: 5 * Math.floor(room / across),
    w: 4,
    h: 4,
  }));
  const doors = boxes
    .slice(1)
    .map(({ x, y }) => ({ ...(x ? { x: x - 1, y } : { x, y: y - 1 }), dir: { x: Math.sign(x) }, type: 1 }));
  const notes = boxes.flatMap((pos, room) => (room % 3 ? [] : { pos, ref: room + 1, text: "A chest." }));
  return JSON.stringify({ rects: [...boxes, ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 }))], doors, notes });
}

/** Traps that all differ, and a table for every ten of them. */
function packOf(count: number): string {
  const traps = Array.from(
    { length: count },
    (_, index) => `  - name: Dart ${index}
    level: ${1 + (index % 20)}
    notice: { skill: perception, dc: ${20 + (index % 30)} }
    effects:
      - { kind: attack, label: dart, bonus: ${index % 23}, against: kac, hit: [{ kind: damage, amount: ${1 + (index % 19)}d6 }] }`,
  );
  const tables = Array.from(
    { length: count / 10 },
    (_, index) => `  - { name: Hall ${index}, rows: [Dust, { trap: Dart ${10 * index} }] }`,
  );
  return ["system: starfinder", "traps:", ...traps, "tables:", ...tables].join("\n");
}

function tenfold(title: string, some: readonly string[], many: readonly string[]): void {
  const ms = race({ some: () => node(CLI, ...some), many: () => node(CLI, ...many) }, 3, 0);
  heading(`${title}: ${ms.many.toFixed(0)} ms against ${ms.some.toFixed(0)} ms`);
  atMost("time", ms.many / ms.some, 12);
  atMost("peak memory", peakMegabytes(CLI, ...many) / peakMegabytes(CLI, ...some), 12);
}

const askedOf = (system: string): string[] => ["--system", system, "--level", "5", "--seed", "1"];

/** One seed can need a second draft, or roll a costly trap, so each lap has a seed of its own. The last `--seed` counts. */
function againstOneRoll(system: string, words: readonly string[], target: number): void {
  const seeded = (command: readonly string[]): (() => string) => {
    let seed = 0;
    return () => node(CLI, ...command, "--seed", String(++seed));
  };
  const ms = race({ stock: seeded(words), roll: seeded(["roll", ...askedOf(system)]) }, 11, 0);
  atMost(`50 rooms (${ms.stock.toFixed(0)} ms) against one roll`, ms.stock / ms.roll, target);
}

export function benchScaling(): void {
  const folder = mkdtempSync(join(tmpdir(), "trapwright-"));
  const file = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const stocking = (system: string, rooms: number): string[] => [
    "stock",
    file(`${rooms}.json`, mapOf(rooms)),
    ...askedOf(system),
  ];
  try {
    for (const system of ["starfinder", "oldskull"]) {
      const stock = (rooms: number): string[] => [...stocking(system, rooms), "--density", "normal"];
      tenfold(`Stocking 10,000 rooms against 1,000, in ${system}`, stock(1_000), stock(10_000));
      againstOneRoll(system, stock(50), 2);
    }
    for (const system of ["dnd5e", "starfinder"]) {
      tenfold(`Designing 500 rooms to a budget against 50, in ${system}`, stocking(system, 50), stocking(system, 500));
      againstOneRoll(system, stocking(system, 50), 10);
    }
    const packs = [200, 2_000].map((count) => file(`${count}.yaml`, packOf(count)));
    const check = packs.map((pack) => ["check", pack]);
    const list = packs.map((pack) => ["list", "--pack", pack, "--level", "5"]);
    tenfold("Checking a pack of 2,000 traps against 200", check[0], check[1]);
    tenfold("Listing them, with their odds", list[0], list[1]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
