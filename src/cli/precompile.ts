/** The build's last step. V8 compiles a function when it is first called, so everyday commands are run before saving. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load, saveCompiled } from "./compiled.ts";

const { runCommand, SYSTEM_IDS } = load("./cli-run.cjs") as typeof import("./run.ts");

/** A row of rooms with doors between them and a chest in each, as Watabou writes it. */
function rowOfRooms(count: number): string {
  const boxes = Array.from({ length: count }, (_, room) => ({ x: 5 * room, y: 0, w: 4, h: 4 }));
  const doors = boxes.slice(1).map(({ x }) => ({ x: x - 1, y: 1, dir: { x: 1, y: 0 }, type: 1 }));
  const notes = boxes.map((pos, room) => ({ pos, ref: room + 1, text: "A chest." }));
  return JSON.stringify({ rects: [...boxes, ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 }))], doors, notes });
}

async function precompile(folder: string): Promise<void> {
  const key = join(folder, "key.md");
  const rooms = ["Gate", "Hall", "Vault", "Shrine", "Cellar", "Stair"];
  writeFileSync(key, rooms.map((name, index) => `${index + 1}. ${name}. A locked door and a chest.\n`).join("\n"));
  const map = join(folder, "map.json");
  writeFileSync(map, rowOfRooms(20));
  await runCommand(["dice", "2d6"]);
  await runCommand(["roll", "--seed", "usual", "--count", "20"]);
  for (const system of SYSTEM_IDS) {
    await runCommand(["roll", system, "--seed", "usual", "--count", "3"]);
    await runCommand(["stock", map, "--system", system, "--seed", "usual", "--density", "dense"]);
  }
  await runCommand(["stock", key, "--seed", "usual"]);
  await runCommand(["roll", "--set-piece", "--seed", "usual"]);
  saveCompiled();
}

const folder = mkdtempSync(join(tmpdir(), "trapwright-build-"));
precompile(folder).finally(() => rmSync(folder, { recursive: true }));
