import { expect, test } from "vitest";
import { cardFor, findTrap, listTraps, loadSystem, type Trap } from "../../src/api/index.ts";

const system = await loadSystem("pf2e");
const linesOf = (trap: Trap, label: string): string | undefined =>
  cardFor(system, trap)
    .sections.find((section) => section.label === label)
    ?.lines.join(" ");

test("a hazard's plain lines have the DCs and dice of its full rules", () => {
  const figuresIn = (text = ""): Set<string> => new Set(text.match(/DC \d+|\d+d\d+(\+\d+)?/g));
  const retold = listTraps(system)
    .map(({ id }) => findTrap(system, id))
    .filter((trap) => linesOf(trap, "In full"));
  expect(retold).toHaveLength(7);
  for (const trap of retold) {
    const full = [linesOf(trap, "In full"), linesOf(trap, "After")].join(" ");
    expect(figuresIn(linesOf(trap, "Effect")), trap.id).toEqual(figuresIn(full));
  }
});

test("a hazard whose rules were edited is told from its effects", () => {
  const edited: Trap = { ...findTrap(system, "quicksand"), effects: [{ kind: "damage", amount: "2d6", type: "acid" }] };
  expect(linesOf(edited, "Effect")).toBe("Whoever set it off: 2d6 acid damage.");
});
