import { describe, expect, test } from "vitest";
import { partyOfLevel } from "../src/api/context.ts";
import { cardOf, summaryOf } from "../src/api/list-sheet.ts";
import { previews, search } from "../src/api/search.ts";
import { findTrap } from "../src/engine/catalogue/listing.ts";
import { rollTraps } from "../src/engine/catalogue/rolling.ts";
import { loadSystem } from "../src/systems/registry.ts";

const starfinder = await loadSystem("starfinder");
const pit = findTrap(starfinder, "pit");
const BROKEN = { name: "Crew", members: [{ id: "a", entry: { name: "Ash", level: 99 } }] };
const namesFor = async (filters, source) => (await search(filters, [source])).entries.map(({ name }) => name);

test('"table" finds roll tables before traps that roll on one', async () => {
  const { entries } = await search({ q: "table" }, [{ system: "oldskull" }]);
  expect(entries[0]?.isTable).toBe(true);
});

test.each([
  ["spkie", "dnd5e", /^Spike/],
  ["acdi", "starfinder", /^Acid/],
  ["pti", "starfinder", /^Pit/],
  ["Acdi sptiter", "starfinder", /^Acid Spitter/],
])("%s, with two letters swapped, finds what was meant", async (q, system, name) => {
  expect((await namesFor({ q }, { system }))[0]).toMatch(name);
});

describe("generated traps", () => {
  test.each([
    ["starfinder", ["door", "chest", "corridor", "room", "stairs", "console"]],
    ["dnd5e", ["door", "chest", "corridor", "room", "stairs", "console"]],
    ["iron-aether", ["door", "chest", "corridor", "room", "stairs"]],
  ])("all that %s rolls for a place is listed there", async (id, places) => {
    const system = await loadSystem(id);
    const party = partyOfLevel(system, 12);
    for (const place of places) {
      const { entries } = await search({ place }, [{ system: id, level: 12 }]);
      const listed = entries.map(({ name, rating }) => `${name} ${rating}`);
      const rolled = rollTraps(system, { seed: "a", party, place, count: 50 });
      // Iron & Aether lists a trap under its name in the rules, and a roll titles it for its build.
      const asListed = (trap) =>
        system.id === "iron-aether" ? findTrap(system, trap.id.replace(/\.sign-\d+$/, "")) : trap;
      const named = rolled
        .map(asListed)
        .map(({ name, level }) => `${name} ${level === null ? "" : system.terms.rating(level)}`);
      expect(named.filter((name) => !listed.includes(name))).toEqual([]);
      expect(new Set(entries.map((entry) => entry.id)).size).toBe(entries.length);
      for (const entry of entries) expect(findTrap(system, entry.id).places).toContain(place);
    }
  });

  test("they are at the party's level, or at the rating that is asked for", async () => {
    const ratings = async (filters) => {
      const { entries } = await search(filters, [{ system: "starfinder", level: 12 }]);
      return [...new Set(entries.filter(({ id }) => id.includes(".cr")).flatMap(({ rating }) => rating))];
    };
    expect(await ratings({})).toEqual(["CR 12"]);
    expect(await ratings({ rating: "CR 3" })).toEqual(["CR 3"]);
  });

  test("one that is not built at that level is still found by name, and with a broken party", async () => {
    const source = { system: "starfinder", level: 1, party: BROKEN };
    expect(await namesFor({}, source)).not.toContain("Stasis Column");
    expect(await namesFor({ q: "stasis" }, source)).toContain("Stasis Column");
  });
});

test("the GM's own are all listed, copies once, and namesakes say how they differ", async () => {
  const hidden = (dc) => ({ ...pit, notice: { ...pit.notice, dc } });
  const source = {
    system: "starfinder",
    packs: [
      { name: "Vault", system: "starfinder", traps: [{ ...pit, name: "Oubliette", places: undefined }], tables: [] },
    ],
    kept: [
      { id: "a", origin: "Saved", trap: hidden(31) },
      { id: "b", origin: "Saved", trap: hidden(32) },
      { id: "c", origin: "In Friday", trap: hidden(32), isCopy: true },
      { id: "d", origin: "In Friday", trap: pit, isCopy: true },
      { id: "e", origin: "In Friday", trap: hidden(33), isCopy: true },
    ],
  };
  const { entries } = await search({ own: "yes" }, [source]);
  expect(entries.map(({ id }) => id)).toEqual(["starfinder/homebrew/pit", "a", "b", "e"]);
  expect(await namesFor({ own: "yes", place: "console" }, source)).toEqual(["Oubliette"]);
  const said = await previews([source], ["a", "b"]);
  expect([...said.keys()]).toEqual(["a", "b"]);
  expect(said.get("a").differences).toEqual([expect.stringMatching(/^Notice: .*31/)]);
  expect(said.get("b").differences).toEqual([expect.stringMatching(/^Notice: .*32/)]);
  expect(said.get("a").effect).toMatch(/\dd6/);
});

test("a broken party takes a list's odds, and leaves its cards", async () => {
  const request = { system: "starfinder", party: BROKEN };
  await expect(summaryOf(request, pit)).rejects.toThrow(/Crew/);
  expect((await cardOf(request, pit)).card.title).toBe("Pit Trap");
});
