import { describe, expect, test } from "vitest";
import { cardFor, defaultParty, loadSystem } from "../../src/api/index.ts";
import { rollSetPieces } from "../../src/api/workshop.ts";
import { readTrap, writeTrap } from "../../src/files/trap.ts";
import { assemble, draftOf, taskOf, variantsOf } from "../../src/workshop/set-pieces/assemble.ts";
import { PREMISES } from "../../src/workshop/set-pieces/premises/index.ts";
import { roughSetPiece } from "../../src/workshop/set-pieces/roll.ts";
import { sampleOf } from "../support/thorough.ts";

const GAMES = ["dnd5e", "starfinder", "oldskull", "iron-aether"] as const;
const systems = Object.fromEntries(await Promise.all(GAMES.map(async (id) => [id, await loadSystem(id)])));

/** Every combination of a premise's elements, in one game's words. */
function draftsOf(game, premise) {
  const system = systems[game];
  const figures = system.kit.figures(2, 1);
  return variantsOf(system, figures, premise).map((variant) => draftOf(system, figures, variant));
}

describe("every premise, in every combination of its elements", () => {
  test("there are 24 or more, each with an id and two names of its own", () => {
    const names = PREMISES.flatMap((premise) => ["dnd5e", "starfinder"].map((game) => draftsOf(game, premise)[0].name));
    expect(new Set(PREMISES.map(({ id }) => id)).size).toBeGreaterThanOrEqual(24);
    expect(new Set(names).size).toBe(2 * PREMISES.length);
  });

  test.each(PREMISES)("$id varies, gets worse, and has work for any party", (premise) => {
    const drafts = draftsOf("dnd5e", premise);
    expect(drafts.length).toBeGreaterThanOrEqual(4);
    for (const { zones, elements } of drafts) {
      const deeds = elements.flatMap(({ ways }) => ways.map(({ deed }) => deed));
      expect(zones.length).toSatisfy((count) => count >= 3 && count <= 5);
      expect(elements.some(({ spreads, from }) => spreads || from)).toBe(true);
      expect(deeds.length).toBeGreaterThanOrEqual(7);
      for (const kind of [["tinker"], ["force"], ["arcana", "puzzle", "riddle"], ["faith", "observe", "medicine"]])
        expect(
          deeds.filter((deed) => kind.includes(deed)),
          `${elements.map(({ name }) => name)}: ${kind}`,
        ).not.toEqual([]);
    }
  });

  test("in Starfinder it has no props from a fantasy game", () => {
    const words =
      /\b(runes?|sigils?|prayers?|hymns?|gods?|curse|pews?|chapel|swordsmen|arrows?|stone|dragon|wizard|glamours?)\b/i;
    for (const draft of PREMISES.flatMap((premise) => draftsOf("starfinder", premise)))
      expect(JSON.stringify(draft).match(words)?.[0], draft.name).toBeUndefined();
  });

  test.each(GAMES)("in %s it reads back as a trap file, and its card shows no expression", (game) => {
    const system = systems[game];
    const figures = system.kit.figures(2, 1);
    for (const draft of PREMISES.flatMap((premise) => sampleOf(draftsOf(game, premise), 1))) {
      const disable = draft.elements.flatMap(({ id, ways }) =>
        ways.map(({ deed, label, zone }) => ({ ...taskOf(system, figures, deed), label, zone, element: id })),
      );
      const trap = assemble(system, draft, {
        disable,
        responses: draft.elements.flatMap(({ responses = [] }) => responses),
      });
      expect(readTrap(system, writeTrap(trap, "room.json"), "room.json").effects).toEqual(trap.effects);
      const card = cardFor(system, trap).sections.flatMap(({ lines }) => lines);
      expect(card.join("\n")).not.toMatch(/\)d\d|\*|victim\.|undefined|NaN/);
    }
  });
});

describe("rolling a set piece", () => {
  const system = systems["iron-aether"];
  const party = defaultParty(system, 5, 1);
  const roll = (options) => rollSetPieces(system, { seed: "2", party, ...options })[0];

  test("comes back the same from its seed, and in Iron & Aether is complex and can be studied", () => {
    const trap = roll({ premise: "set-piece/runaway-still" });
    expect(roll({ premise: "runaway-still" })).toEqual(trap);
    expect(trap).toMatchObject({ id: "set-piece/runaway-still", type: "complex" });
    expect(trap.disable.map(({ result }) => result)).toContain("learns");
  });

  test("has the features asked for, and is not one that was rolled lately", () => {
    const avoid = PREMISES.map(({ id }) => id).filter((id) => id !== "ice-house");
    expect(roll({ seed: "a", features: ["captive"], avoid }).id).toBe("set-piece/ice-house");
    expect(roll({ features: ["gauntlet"], avoid }).tags).toContain("gauntlet");
  });

  test("is found for one alone, though its blows knock them away from their work", () => {
    expect(roll({ seed: "a", premise: "orrery" }).id).toBe("set-piece/orrery");
  });

  test("is refused for a premise or a feature that none has", () => {
    expect(() => roll({ premise: "orery" })).toThrow(/"orery" is not a premise/);
    expect(() => roll({ features: ["custard"] })).toThrow("No set piece is custard.");
  });

  test("says why, where one of the party is down already, or the room has no job for them", () => {
    const [{ name }] = party.members;
    expect(() => roll({ wounds: { [name]: { hp: 0 } } })).toThrow(`${name} is down already`);
    // The hive's queen yields only to Computers or Mysticism, and a soldier is trained in neither.
    const soldier = defaultParty(systems.starfinder, 10, 1);
    expect(() => rollSetPieces(systems.starfinder, { seed: "1", party: soldier, premise: "hive-loft" })).toThrow(
      "has a fair job for every member",
    );
  });
});

test("a Pathfinder member who is far behind the rest is still given a job", async () => {
  const system = await loadSystem("pf2e");
  const { members, ...party } = defaultParty(system, 8, 3);
  const [novice] = defaultParty(system, 1).members;
  const options = { seed: "novice", party: { ...party, members: [...members, { ...novice, name: "Novice" }] } };
  const room = roughSetPiece(system, options, () => true);
  expect(Math.min(...room.disable.map(({ dc }) => dc))).toBeLessThan(system.kit.roomTable(room.level).dcs[0]);
});
