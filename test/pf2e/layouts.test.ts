import { expect, test } from "vitest";
import { exportText, importText } from "../../src/api/exchange.ts";
import { type ImportSource, importMany } from "../../src/api/import-many.ts";
import { importReport } from "../../src/api/importing.ts";
import { loadSystem, type Trap } from "../../src/api/index.ts";
import { plainField } from "../../src/formats/import/foundry.ts";
import { fieldText } from "../../src/systems/pf2e/reading/layouts/markup.ts";
import { NOTE, TABLES } from "../import/fixtures.ts";
import { ACTOR, COMPLEX, PAGE, PASTE, PDF, TYPED, VAULT } from "./layout-fixtures.ts";

const system = await loadSystem("pf2e");
const trapIn = (text: string): Trap => importText(system, text, "a.txt").pack.traps[0] as Trap;

const STAGES = [
  { effects: [{ amount: "1d6", type: "poison" }] },
  { effects: [{ amount: "2d6" }, { name: "clumsy 2" }] },
];
const ORGAN = {
  name: "Wasp Organ",
  level: 4,
  notice: { dc: 22, traits: ["trained"] },
  disable: [{ skill: "thievery", dc: 20, traits: ["expert"] }],
  parts: [{ hp: 44, figures: { ac: 21, fortitude: 12, reflex: 8, hardness: 11, bt: 22 } }],
  reset: { kind: "timed", rounds: 10 },
  effects: [
    {
      kind: "attack",
      bonus: 17,
      traits: ["ranged"],
      hit: [
        { amount: "2d8+4", type: "piercing" },
        { skill: "fortitude", dc: 21, affliction: { limit: { amount: 6 }, stages: STAGES } },
      ],
    },
  ],
};

test.each(Object.entries({ PAGE, PASTE, PDF, TYPED, VAULT, ACTOR, RUN_ON: PAGE.replace("\nRanged", " Ranged") }))(
  "%s gives the hazard's figures, with no system named",
  async (_layout, text) => {
    const { pack } = await importReport(await loadSystem("dnd5e"), { name: "organ.txt", text });
    expect(pack).toMatchObject({ system: "pf2e", traps: [ORGAN], tables: [] });
  },
);

test("several hazards in one text are kept apart, and a line of neither is listed", () => {
  const { pack, unread } = importText(system, `Bring 3d6 snacks.\n\n${VAULT}\n${COMPLEX}\n${PAGE}`, "a.md");
  expect(pack.traps).toMatchObject([ORGAN, { name: "Kiln Mouth", initiative: 13, notice: { dc: 23 } }, ORGAN]);
  expect(unread.map(({ text }) => text)).toContain("Bring 3d6 snacks.");
});

test.each([
  ["(@Check[reflex|dc:24|basic])", "(DC 24 basic Reflex save)"],
  ["a @Check[type:will|dc:19|basic:true] save", "a DC 19 basic Will save"],
  ["@Check[flat|dc:5] check", "DC 5 flat check"],
  ["@Check[mining-lore|dc:30]", "DC 30 Mining Lore"],
  ["@Damage[(2d6+4)[fire],1d4[bleed]] damage", "2d6+4 fire damage and 1d4 persistent bleed damage"],
  ["[[/r 2d6[acid]]] or [[/gmr 1d4 #rounds]]{1d4 rounds}", "2d6 acid damage or 1d4 rounds"],
  ["it [[/act escape dc=22]]{Escapes}", "it Escapes (DC 22)"],
  ["a @Template[cone|distance:15]", "a 15-foot cone"],
  ["@Localize[PF2E.NPC.Abilities.Glossary.ImprovedGrab]", "Improved Grab"],
])("Foundry's %s is worded as a book would", (html, words) => {
  expect(fieldText(html, plainField)).toBe(words);
});

const sources = (files: Record<string, string>): ImportSource[] =>
  Object.entries(files).map(([name, text]) => ({ name, size: text.length, bytes: async () => Buffer.from(text) }));

test("many files make one pack: twins once, namesakes apart, and bad or foreign files listed", async () => {
  const files = {
    "a.json": ACTOR,
    "b.txt": PAGE,
    "c.txt": PAGE.replace("Hazard 4", "Hazard 6").replace("+17", "+20"),
    "d.json": ACTOR.slice(0, 200),
    "e.md": NOTE,
    "f.csv": TABLES.csv,
  };
  const { pack, skipped, duplicates } = await importMany("starfinder", sources(files), { name: "Mine" });
  expect(pack.system).toBe("pf2e");
  expect(pack.traps.map(({ id }) => id)).toEqual(["imported/wasp-organ", "imported/wasp-organ-level-6"]);
  expect(pack.tables).toHaveLength(1);
  expect(duplicates).toMatchObject([
    { file: "b.txt", isSame: true },
    { file: "c.txt", isSame: false, keptAs: "Wasp Organ (level 6)" },
  ]);
  expect(skipped).toMatchObject([{ file: "d.json" }, { file: "e.md", why: expect.stringContaining("Starfinder") }]);
});

test("more files than the limit are refused before any is read", async () => {
  const unread = { name: "a.md", size: 1, bytes: () => expect.unreachable() };
  await expect(importMany("pf2e", Array(2_001).fill(unread), { name: "Mine" })).rejects.toThrow(/2,000/);
});

const exported = (trap: Trap, journal = false): string =>
  String(exportText(system, { system: "pf2e", traps: [trap], tables: [] }, "foundry", { journal }).files[0]?.content);

test("an exported hazard has Foundry's fields and buttons, and its sheet alone gives the same figures", () => {
  const actor = JSON.parse(exported(trapIn(PAGE)));
  expect(actor.name).not.toContain("Wasp");
  expect(actor.system.attributes).toMatchObject({ stealth: { value: 12 }, hardness: 11, hp: { max: 44 } });
  expect(actor.system.details.disable).toBe("<p>@Check[thievery|dc:20] (expert) to stop the bellows</p>");
  expect(trapIn(JSON.stringify({ ...actor, flags: {} }))).toMatchObject(ORGAN);

  const kiln = trapIn(COMPLEX);
  for (const text of [exported(kiln), exported(kiln, true)]) {
    expect(text).toContain("@Check[reflex|dc:22|basic]");
    expect(text).toContain("@Damage[(2d10+3)[fire]]");
  }
  const again = trapIn(JSON.stringify({ ...JSON.parse(exported(kiln)), flags: {} }));
  expect(again).toMatchObject({ initiative: 13, effects: JSON.parse(JSON.stringify(kiln.effects)) });
});

test("the hidden copy is read until an item is edited in Foundry", () => {
  const actor = JSON.parse(exported({ ...trapIn(PAGE), clue: "The keys are dusty." }));
  expect(trapIn(JSON.stringify(actor)).clue).toBe("The keys are dusty.");
  actor.items[1].system.bonus.value = 19;
  expect(trapIn(JSON.stringify(actor)).effects).toMatchObject([{ bonus: 19 }]);
});

test("a user's text makes no button and no tag in an exported hazard", () => {
  const odd = "<img src=x> @Check[will|dc:99] [[/r 9d9]]";
  const trap: Trap = {
    ...trapIn(PAGE),
    name: odd,
    source: odd,
    trigger: { kind: "touch", label: odd },
    disable: [{ skill: "thievery", dc: 20, label: odd }],
    effects: [
      { kind: "ruling", text: odd },
      { kind: "attack", label: odd, bonus: 5, against: "ac", hit: [{ kind: "damage", amount: "1d4" }] },
    ],
  };
  expect(JSON.stringify({ ...JSON.parse(exported(trap)), flags: {} })).not.toMatch(/<img|@Check\[will|\[\[\/r 9/);
});

test.each([
  ["Quarrel", "The box fires a quarrel.", [], "ranged"],
  ["Poison Dart", "", [], "ranged"],
  ["Blade", "A blade swings down.", [], "melee"],
  ["Beam", "A beam swings down.", ["reach-10"], "melee"],
])("a Foundry Strike with no range is known by its words: %s", (name, description, traits, range) => {
  const item = (type: string, title: string, sheet: object) => ({ type, name: title, system: sheet });
  const actor = {
    name: "Box",
    type: "hazard",
    system: { attributes: { stealth: { value: 10 } }, details: { isComplex: false, level: { value: 1 }, description } },
    items: [
      item("action", "Snap", { actionType: { value: "reaction" }, description: { value: "It makes a Strike." } }),
      item("melee", name, {
        bonus: { value: 9 },
        traits: { value: traits },
        damageRolls: { a: { damage: "1d6", damageType: "piercing" } },
      }),
    ],
  };
  const [trap] = importText(system, JSON.stringify(actor), "box.json").pack.traps;
  expect(trap?.effects).toMatchObject([{ kind: "attack", traits: [range] }]);
});
