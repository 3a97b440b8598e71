import { expect, test } from "vitest";
import { cardFor, defaultParty, findTrap, listTraps, loadSystem, rollTraps, type Trap } from "../../src/api/index.ts";
import { PLAIN_LINES } from "../../src/systems/starfinder/plain-lines.ts";

const system = await loadSystem("starfinder");
const exact = { ...system, terms: { ...system.terms, gist: undefined } };
const textOf = (by: typeof system, trap: Trap, ...labels: string[]): string =>
  cardFor(by, trap)
    .sections.flatMap(({ label, lines }) => (labels.length === 0 || labels.includes(label) ? lines : []))
    .join(" ");

const FIGURES = /\d+d\d+(?:[+-]\d+)?|\d+/g;
const ROLLS = /\d+d\d+(?:[+-]\d+)? (?:\w+ )?damage|\w+ DC \d+|\+\d+ \w+ vs\. \w+|for \d\S* (?:minute|hour|day)s?/g;

test("plain lines give every roll of the exact rules, and add no figure", () => {
  const told = new Set<string>();
  for (const rating of [3, 5, 7, 12])
    for (const trap of listTraps(system, { rating, generated: true })) {
      const [, mechanism] = /\/([^.]+)/.exec(trap.id);
      if (!PLAIN_LINES[mechanism]) continue;
      told.add(mechanism);
      const [plain, rules] = [system, exact].map((by) => textOf(by, trap, "Effect", "Break"));
      const known = new Set(textOf(exact, trap).match(FIGURES));
      expect(plain, trap.id).not.toBe(rules);
      expect(plain, trap.id).not.toMatch(/[{}]|undefined/);
      const added = plain.match(FIGURES).filter((figure) => !known.has(figure));
      const dropped = (rules.match(ROLLS) ?? []).filter((roll) => !plain.toLowerCase().includes(roll.toLowerCase()));
      expect([added, dropped], trap.id).toEqual([[], []]);
    }
  expect([...told].sort()).toEqual(Object.keys(PLAIN_LINES).sort());
});

test("an edited trap is told from its effects", () => {
  const trap = findTrap(system, "arc-coil.cr2");
  const edited: Trap = JSON.parse(JSON.stringify(trap).replace("3d6", "9d6"));
  expect(textOf(system, trap, "Effect")).toContain("a miss ends it");
  expect(textOf(system, edited, "Effect")).toBe(textOf(exact, edited, "Effect"));
});

test("a needle or a hose is not dealt at a high CR, though its id still works", () => {
  const small = (level: number): string[] =>
    rollTraps(system, { seed: "1", party: defaultParty(system, level), count: 130 })
      .map(({ name }) => name)
      .filter((name) => ["Venom Latch", "Loose Pressure Hose"].includes(name));
  expect([new Set(small(3)).size, small(9)]).toEqual([2, []]);
  expect(findTrap(system, "venom-latch.cr12").level).toBe(12);
});
