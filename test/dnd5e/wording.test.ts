import { expect, test } from "vitest";
import { cardFor, findTrap, loadSystem } from "../../src/api/index.ts";

const system = await loadSystem("dnd5e");
/** The words that are made from the effects, as an edited trap gets them. */
const exact = { ...system, terms: { ...system.terms, gist: undefined } };

test.each([
  ["tossing-floor", /then Dexterity save DC \d+ or \S+ falling damage and prone\.$/],
  ["slow-gong", /^After 2 rounds, unless it is stopped, the ball leaves the room.* The party is then given away/],
  ["name-the-guilty", /^After 2 rounds, the whole party: slowed/],
  ["spiked-pit", /They also take 2d8 piercing damage\.$/],
])("the card of %s tells what happens in plain sentences", (id, wanted) => {
  const effect = cardFor(exact, findTrap(system, id)).sections.find((section) => section.id === "effect");
  expect(effect?.lines.join(" ")).toMatch(wanted);
});
