import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli.mjs", import.meta.url));

/** The tests run hundreds of short commands, and V8's inlining costs each more time than it saves. */
const NODE_FLAGS = ["--no-turbo-inlining"];

/** The built command line, run in a folder of its own that holds these files. */
export function commandLine(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "trapwright-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const run = (line, { input = "", env = {} } = {}) => {
    const args = Array.from(line.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);
    return spawnSync(process.execPath, [...NODE_FLAGS, CLI, ...args], {
      cwd: folder,
      input,
      env,
      encoding: "utf8",
      maxBuffer: 1e8,
    });
  };
  const json = (line, options) => {
    const { stdout, stderr, status } = run(`${line} --json`, options);
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  return { run, json, folder, path: (name) => join(folder, name) };
}

export const POINT = "members:\n  - { name: Point Man, class: soldier, level: 1, stamina: 7, hp: 11, reflex: 3 }\n";
