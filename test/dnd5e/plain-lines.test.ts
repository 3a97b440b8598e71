import { expect, test } from "vitest";
import { cardFor, defaultParty, findTrap, loadSystem, odds, rollTraps, type Trap } from "../../src/api/index.ts";
import { PLAIN_LINES } from "../../src/systems/dnd5e/plain-lines.ts";

const system = await loadSystem("dnd5e");
const exact = { ...system, terms: { ...system.terms, gist: undefined } };
const textOf = (by: typeof system, trap: Trap, ...labels: string[]): string =>
  cardFor(by, trap)
    .sections.flatMap(({ label, lines }) => (labels.length === 0 || labels.includes(label) ? lines : []))
    .join(" ");

const FIGURES = /\d+d\d+(?:[+-]\d+)?|\d+/g;
const ROLLS = /\d+(?:d\d+)? \w+ damage|DC \d+ \w+ save|\+\d+ to hit|\d+ (?:round|minute|hour|day|ft)/g;

test.each(["levels-1-4.setback", "levels-11-16.deadly"])(
  "at %s, plain lines give every roll of the exact rules, and add no figure",
  (grade) => {
    for (const mechanism of Object.keys(PLAIN_LINES)) {
      const trap = findTrap(system, `${mechanism}.${grade}`);
      const plain = textOf(system, trap, "Effect");
      const rules = textOf(exact, trap, "Effect").replace(/(\w+ save) (DC \d+)/g, "$2 $1");
      const known = new Set(textOf(exact, trap).match(FIGURES));
      expect(plain, trap.id).not.toMatch(/[{}]|undefined/);
      const added = plain.match(FIGURES).filter((figure) => !known.has(figure));
      const dropped = (rules.match(ROLLS) ?? []).filter((roll) => !plain.includes(roll));
      expect([added, dropped], trap.id).toEqual([[], []]);
    }
  },
);

test("an edited trap is told from its effects", () => {
  const trap = findTrap(system, "clinging-burr.levels-1-4.setback");
  const edited: Trap = JSON.parse(JSON.stringify(trap).replace("1d6", "9d6"));
  expect(textOf(system, trap, "Effect")).toContain("It bursts after 1 round");
  expect(textOf(system, edited, "Effect")).toBe(textOf(exact, edited, "Effect"));
});

test("a trap that only ever scratches is not dealt, though its id still works", () => {
  const ids = rollTraps(system, { seed: "1", party: defaultParty(system, 2), count: 220 }).map(({ id }) => id);
  const spines = ids.filter((id) => id.includes("stinging-spines"));
  expect(spines.length).toBeGreaterThan(0);
  expect(spines.filter((id) => id.includes("setback"))).toEqual([]);
  expect(findTrap(system, "thrashing-line.levels-1-4.setback").type).toBe("setback");
});

test("a trap that is dealt as dangerous is more than a nuisance", () => {
  const party = defaultParty(system, 6);
  const traps = rollTraps(system, { seed: "1", party, count: 12, options: { severity: "dangerous" } });
  expect(traps.filter((trap) => odds(system, trap, { party }).danger === "nuisance").map(({ id }) => id)).toEqual([]);
});
