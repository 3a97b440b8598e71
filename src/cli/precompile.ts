/** The build's last step. V8 compiles a function when it is first called, so everyday commands are run before saving. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load, saveCompiled } from "./compiled.ts";

const { runCommand, SYSTEM_IDS } = load("./cli-run.cjs") as typeof import("./run.ts");

async function precompile(folder: string): Promise<void> {
  const key = join(folder, "key.md");
  const rooms = ["Gate", "Hall", "Vault", "Shrine", "Cellar", "Stair"];
  writeFileSync(key, rooms.map((name, index) => `${index + 1}. ${name}. A locked door and a chest.\n`).join("\n"));
  await runCommand(["dice", "2d6"]);
  await runCommand(["roll", "--seed", "usual", "--count", "20"]);
  for (const system of SYSTEM_IDS) {
    await runCommand(["roll", system, "--seed", "usual", "--count", "3"]);
    await runCommand(["stock", key, "--system", system, "--seed", "usual", "--density", "dense"]);
  }
  saveCompiled();
}

const folder = mkdtempSync(join(tmpdir(), "trapwright-build-"));
precompile(folder).finally(() => rmSync(folder, { recursive: true }));
