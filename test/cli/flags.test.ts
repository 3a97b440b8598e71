import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandLine } from "./run.ts";

const { run, json, path } = commandLine({
  "two.yaml": `members:
  - { name: Point, class: soldier, level: 1, stamina: 7, hp: 11 }
  - { name: Rear, class: soldier, level: 1, stamina: 7, hp: 11 }`,
  "crew.csv": "Name,Class,Level,Passive Perception\nLia,rogue,5,16\n",
  "named.yaml": "system: Iron & Aether\nmembers: [{ name: Kael, class: warrior, level: 3 }]",
});

test("--system stands in for a system's name, and must agree with a trap's id", () => {
  expect(json("party --system ettes").system).toBe("ettes");
  expect(json("odds pit --system iron-aether --level 2").trap).toMatch(/^iron-aether\//);
  expect(run("show starfinder/jolting-console --system ettes")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("[other-system]"),
  });
});

test("a trap's name needs no quotes", () => {
  expect(json("show jolting console").id).toBe("starfinder/jolting-console");
});

test("dice may start with a minus sign, and a misspelt flag is still refused", () => {
  expect(json("dice -1+d6 --odds")).toMatchObject({ min: 0, max: 5 });
  expect(run("dice d6 --ods")).toMatchObject({ status: 2, stderr: expect.stringContaining("--ods") });
});

test("a flag that takes a list may be repeated", () => {
  const { members } = json("play jolting --party two.yaml --auto --dice 1,1,1 --dice 1,1,1,2");
  expect(members[0].damage).toBe(7);
});

test("--after meets the next trap with those still standing, as wounded as they were", () => {
  run('play none --party two.yaml --do "hurt point 18; hurt rear 9" --save first.json');
  expect(json("odds jolting --after first.json").members).toMatchObject([{ name: "Rear", hp: 9 }]);
  const { stdout, stderr } = run("play jolting --after first.json --do status");
  expect(stdout).toContain("9/11");
  expect(stderr).toContain("left out: Point");
});

test("a party that fits another system, or names an unknown one, is told just that", () => {
  expect(run("roll --party crew.csv").stderr.trim().split("\n")).toEqual([
    "crew.csv  [other-system]",
    expect.stringContaining("dnd5e"),
    expect.stringContaining("--system dnd5e"),
  ]);
  expect(run("roll --party named.yaml").stderr).toMatch(/^named.yaml:1.*not a system's id.*iron-aether/s);
});

test("a game is not saved to a dash", () => {
  expect(run("play jolting --auto --save -")).toMatchObject({ status: 2, stdout: "" });
});

test("a saved game that is given as a trap is known for one, however it is laid out", () => {
  run("play pit --auto --seed 1 --save laid-out.json");
  const game = JSON.parse(readFileSync(path("laid-out.json"), "utf8"));
  for (const indent of [0, 2, 4]) {
    writeFileSync(path("laid-out.json"), JSON.stringify(game, null, indent));
    expect(run("show laid-out.json").stderr).toContain("trapwright play --resume laid-out.json");
  }
});
