import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeDungeon } from "../../src/files/dungeon.ts";
import { commandLine } from "../cli/run.ts";
import { DUNGEON, named, starfinder, TWO_DICE } from "./things.ts";

const pack = { ...named(starfinder, "pit"), tables: [TWO_DICE] };
const { run, path } = commandLine({
  "pack.json": JSON.stringify(pack),
  "crypt.json": writeDungeon(starfinder, DUNGEON),
});

test("it takes traps, a table, a catalogue, and a table of a pack", () => {
  expect(run('export pit "laser blast" --to markdown --level 1').stdout).toMatch(
    /## Pit Trap.*\*\*Odds\*\*.*## Laser/s,
  );
  expect(JSON.parse(run("export blueholme/lock --to foundry").stdout).formula).toBe("1d20");
  expect(run("export starfinder --to csv").stdout.trim().split("\r\n")).toHaveLength(1 + 11);
  expect(run('export "night noises" --pack pack.json --to roll20').stdout).toContain("--night-noises --Wind --6");
});

test("a folder gets a file for each part, and nothing is replaced without --force", () => {
  expect(run("export pack.json --to foundry --out out/vtt/").status).toBe(0);
  expect(readdirSync(path("out/vtt"))).toEqual(["night-noises.json", "pit-trap.json"]);
  expect(run("export pack.json --to foundry --out out/vtt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
});

test("a dungeon becomes a booklet", () => {
  expect(run("export crypt.json --to pdf --paper letter --out crypt.pdf").status).toBe(0);
  expect(readFileSync(path("crypt.pdf"), "latin1")).toMatch(/^%PDF.*MediaBox \[0 0 612 792\].*%%EOF\n$/s);
});

test.each([
  ["pit --to foundy", 'Did you mean "foundry"?'],
  ["pit --to svg", "Only a stocked dungeon"],
  ["oldskull/6-99 --to csv", "no table called"],
  ["pit blueholme/lock --to csv", "both starfinder and blueholme"],
  ["pit --to csv --out pack.json/inside/", "not a folder"],
  ["pit --to csv --paper a4", "only for --to pdf"],
])("export %s is refused", (line, words) => {
  expect(run(`export ${line}`)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});
