import { expect, test } from "vitest";
import { cardFor, loadSystem } from "../../src/api/index.ts";
import { allEffects } from "../../src/engine/effect-tree.ts";
import { assemble, type Designer, draftOf, variantsOf } from "../../src/workshop/set-pieces/assemble.ts";
import { PREMISES } from "../../src/workshop/set-pieces/premises/index.ts";

async function roomsIn(game: string, damage: number) {
  const system = (await loadSystem(game)) as Designer;
  const figures = { ...system.kit.figures(1, 1), damage };
  return PREMISES.flatMap((premise) => variantsOf(system, figures, premise)).map((variant) => {
    const draft = draftOf(system, figures, variant);
    const { sections } = cardFor(system, assemble(system, draft, { disable: [] }));
    return { draft, sections, hazards: sections.filter(({ id }) => id === "element").flatMap(({ lines }) => lines) };
  });
}

test.each(["dnd5e", "starfinder"])("in %s, the card describes every hazard and says where it reaches", async (game) => {
  for (const { draft, hazards } of await roomsIn(game, 10)) {
    const places = ["any zone", ...draft.zones.map(({ name }) => name)];
    for (const line of hazards) {
      const [, rule = ""] = /^[^.]+\. ".{20,}" (.*)$/.exec(line) ?? [];
      expect(
        places.some((place) => rule.includes(place)),
        line,
      ).toBe(true);
    }
  }
});

test("a room for the frailest party still hits harder as it goes on", async () => {
  for (const { draft, hazards } of await roomsIn("oldskull", 0.8))
    expect(hazards.join(), draft.name).toMatch(/1 [\w ]*damage \(2 from round 4\)/);
});

test("the card says what happens when time is up, and who acts first where there are no counts", async () => {
  const endings = new Set<string>();
  for (const { sections } of await roomsIn("oldskull", 4)) {
    const text = sections.flatMap(({ lines }) => lines).join(" ");
    const told = text.match(/by the end of round 8, [^.]+/g) ?? [];
    expect(told).toHaveLength(1);
    endings.add(told.join());
    expect(text).toContain("the party acts first");
  }
  expect(endings.size).toBe(PREMISES.length);
});

test("a hazard that everyone saves against at once rolls its damage once", async () => {
  const blows = (await roomsIn("dnd5e", 10))
    .flatMap(({ draft }) => draft.elements.filter(({ acts }) => acts === undefined))
    .flatMap(({ effects = [] }) => allEffects(effects.filter(({ kind }) => kind === "test")))
    .filter((effect) => effect.kind === "damage");
  expect(new Set(blows.map(({ shared }) => shared))).toEqual(new Set([true]));
});

test.each([
  ["oldskull", 2, /\b1 (\w+ )?damage[^.]* half/],
  ["starfinder", 10, /poison damage/],
])("no hazard in %s deals damage that the game cannot", async (game, damage, foreign) => {
  for (const { hazards } of await roomsIn(game, damage)) expect(hazards.join(" ")).not.toMatch(foreign);
});
