import { expect, test } from "vitest";
import { cardFor, listTraps } from "../../src/api/index.ts";
import { against, FAILS, fitted, type Setting, savedForHalf } from "./magic.ts";
import { type Figures, system, testFamily } from "./support.ts";

testFamily("spell");

const cast = (spell: string, members?: Figures[], setting?: Setting) =>
  against(`Spell Trigger, ${spell}`, members, setting);
const on = (spell: string, figures: Figures = {}, setting?: Setting) => cast(spell, [figures], setting).members[0];
const suffer = (spell: string, condition: string, members: Figures[], setting?: Setting) =>
  cast(spell, members, setting).members.map(({ conditions }) => conditions[condition] ?? 0);
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 10));
const LOWERED = ["puny", "witless", "foolish", "clumsy", "frail", "loathsome"];
const spells = listTraps(system).filter(({ type }) => type === "spell");

test("all 69 spell triggers are listed, in the compendium's order of the alphabet, each with its own clue", () => {
  const sorted = spells.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  expect(sorted.map(({ ref }) => ref)).toEqual(Array.from({ length: 69 }, (_, index) => `#${253 + index}`));
  expect(new Set(spells.map(({ clue }) => clue)).size).toBe(69);
});

test("only summonings and open-ended magic come to a ruling", () => {
  const ruled = spells.filter(({ effects }) => /"kind":"ruling"/.test(JSON.stringify(effects)));
  expect(ruled.map(({ name }) => name.slice(15)).sort()).toEqual([
    "Confusion",
    "Dispel Magic",
    "Geas",
    "Quest",
    "Teleport",
  ]);
  expect(spells.filter(({ effects }) => /"kind":"encounter"/.test(JSON.stringify(effects)))).toHaveLength(9);
  expect(JSON.stringify(fitted("Spell Trigger, Monster Summoning IV").effects)).toContain("oldskull/7-5");
});

test.each([
  ["Burning Hands", 1],
  ["Cause Light Wounds", 4.5],
  ["Cause Serious Wounds", 10],
  ["Cause Critical Wounds", 16.5],
  ["Blade Barrier", 36],
  ["Ice Storm", 16.5],
  ["Reverse Gravity", 21],
  ["Wall of Fire", 19],
  ["Chill Metal", 1.5 + 4 * 2.5],
  ["Heat Metal", 2 * 2.5 + 3 * 5],
  ["Fireball", savedForHalf(17.5)],
  ["Lightning Bolt", savedForHalf(17.5)],
  ["Cone of Cold", savedForHalf(31.5)],
  ["Fire Storm", savedForHalf(21)],
  ["Flame Strike", savedForHalf(27)],
  ["Meteor Swarm", 4 * savedForHalf(25)],
  ["Harm", FAILS * (200 - 2.5)],
  ["Slay Living", (1 - FAILS) * 10],
  // A level 3 cleric hits AC 5 on 15.
  ["Spiritual Hammer", 3 * 0.3 * 3.5],
  ["Insect Plague", 10],
])("%s deals its damage", (spell, mean) => {
  expect(on(spell, { hp: 200 })?.meanDamage).toBeCloseTo(mean, 10);
});

test.each([
  ["Antipathy", { repelled: FAILS, uneasy: 1 - FAILS }],
  [
    "Bestow Curse",
    {
      ...Object.fromEntries(LOWERED.map((name) => [name, FAILS / 12])),
      luckless: FAILS / 4,
      butterfingered: FAILS / 4,
    },
  ],
  ["Blight", { blighted: 1 }],
  ["Cause Blindness", { blinded: FAILS }],
  ["Cause Disease", { diseased: FAILS, incubating: FAILS }],
  ["Cause Fear", { fleeing: FAILS }],
  ["Color Spray", { blinded: FAILS }],
  ["Confusion", { confused: 1 - 0.15 ** 12 }],
  ["Energy Drain", { drained: 1 }],
  ["Feeblemind", {}],
  ["Flesh to Stone", { petrified: 0.65 }],
  ["Fog Cloud", { fogbound: 1 }],
  ["Geas", { geased: 1 }],
  ["Gust of Wind", { buffeted: 1, unlit: 1 }],
  ["Hold Person", { paralyzed: 0.85 }],
  ["Light", { blinded: FAILS }],
  ["Maze", { lost: 1 }],
  ["Polymorph Other", { polymorphed: 0.65 * 0.8 }],
  ["Power Word, Stun", { stunned: 1 }],
  ["Quest", { quested: FAILS }],
  ["Scare", { cowering: FAILS }],
  ["Snare", { snared: 1 }],
  // One who retches for only 2 rounds is still in the cloud in its third, and saves again.
  ["Stinking Cloud", { retching: 0.6, stunned: 0.4 + 0.6 * 0.25 * 0.4 }],
  ["Teleport", { teleported: 1 }],
  ["Transmute Rock to Mud", { mired: 1 }],
  ["Web", { webbed: 0.85, snagged: 0.15 }],
  ["Wither", { "one-armed": 0.5, "one-legged": 0.5 }],
])("%s leaves its conditions on a level 3 fighter", (spell, conditions) => {
  const expected = Object.entries(conditions).map(([name, chance]) => [name, expect.closeTo(chance, 10)]);
  expect(on(spell)?.conditions).toEqual(Object.fromEntries(expected));
});

test.each([
  ["Disintegrate", {}, FAILS],
  ["Finger of Death", {}, FAILS],
  ["Poison", {}, 0.6],
  ["Polymorph Other", {}, 0.65 * 0.2],
  ["Energy Drain", { level: 1 }, 1],
  ["Earthquake", {}, 1 / 6],
  ["Earthquake", { race: "halfling" }, 1 / 4],
  ["Earthquake", { height: 9 }, 1 / 8],
  ["Earthquake", { flying: true }, 0],
  ["Cloudkill", { level: 4 }, 1],
  ["Cloudkill", { level: 5 }, 0.8],
  ["Cloudkill", { level: 6 }, 0.6],
  ["Cloudkill", { level: 7 }, 0],
  ["Unholy Word", {}, 1],
  ["Unholy Word", { alignment: "le" }, 0],
  ["Unholy Word", { level: 4 }, 0],
])("%s, against %o, kills", (spell, figures, dead) => {
  expect(on(spell, figures)?.dead).toBeCloseTo(dead, 10);
});

test("the caster's level sets the damage, and the level to dispel", () => {
  const setting = { set: { caster: 10 } };
  expect(on("Fireball", {}, setting)?.meanDamage).toBeCloseTo(savedForHalf(35), 10);
  expect(fitted("Spell Trigger, Fireball", setting).disable).toContainEqual(
    expect.objectContaining({ skill: "dispel", dc: 10 }),
  );
  expect(() => fitted("Spell Trigger, Fireball", { set: { caster: 4 } })).toThrow(/cannot be 4/);
});

test("every spell can be solved at the highest caster level, and with each of its options", () => {
  for (const { name, options = [] } of spells) {
    const answer = against(name, [{}], { set: { caster: 25 }, with: [...options] });
    expect(answer.members[0]?.exact, name).toBe(true);
  }
});

test("DEX and a druid's calling help against fire, and WIS against fear", () => {
  expect(on("Fireball", { class: "druid", dex: 16 })?.meanDamage).toBeCloseTo(savedForHalf(17.5, 0.55), 10);
  expect(on("Cause Fear", { wis: 17, dex: 18 })?.conditions.fleeing).toBeCloseTo(0.6, 10);
});

test("gear saves only when its bearer fails: iron on 6 and leather on 13 against a fireball", () => {
  const items = on("Fireball")?.items;
  expect([items?.armor?.destroyed, items?.pack?.destroyed]).toEqual(near(FAILS * 0.25, FAILS * 0.6));
  expect(on("Fireball", {}, { rules: { "spell-item-saves": "no" } })?.items).toEqual({});
});

test("a touch spell can be made to hit first, as a level 9 cleric does AC 5 on 11", () => {
  expect(on("Cause Critical Wounds", {}, { rules: { "touch-spells": "attack" } })?.harmed).toBeCloseTo(0.5, 10);
});

test("a spell with a quota takes whoever set it off first, and passes over those whom it cannot affect", () => {
  const party = [{ armor: "leather" }, {}, {}, {}];
  expect(suffer("Heat Metal", "searing", party, { victim: "Di" })).toEqual([0, 1, 0, 1]);
  expect(suffer("Faerie Fire", "outlined", [{ race: "gnome" }, {}, { race: "gnome" }])).toEqual([1, 0, 1]);
  expect(suffer("Slow", "slowed", [{}, {}, {}, {}, {}, {}])).toEqual([1, 1, 1, 1, 1, 0]);
  expect(suffer("Hold Person", "paralyzed", [{}, {}, {}], { set: { targets: 2 } })).toEqual(near(0.8, 0.8, 0));
});

test("sleep takes 1d4 of level 3 and none of level 5, and elves resist it", () => {
  const party = [{}, { race: "elf" }, { race: "half-elf" }, { level: 5 }, { level: 1 }];
  expect(suffer("Sleep", "asleep", party)).toEqual(near(1, 0.75 * 0.1, 0.5 * 0.7, 0, 1));
});

test("color spray stops at its caster's levels, and gives the weak no save", () => {
  const party = [{ level: 1 }, { level: 1 }, { level: 1 }];
  expect(suffer("Color Spray", "unconscious", party, { set: { caster: 2 } })).toEqual(near(1, 5 / 6, 0));
  expect(on("Color Spray", { level: 4 })?.conditions).toEqual({ stunned: expect.closeTo(FAILS, 10) });
});

test("confusion takes only 2d4 of a party as strong as its caster", () => {
  const [, , third] = suffer("Confusion", "confused", [{ level: 12 }, {}, {}]);
  expect(third).toBeCloseTo((15 / 16) * (1 - 0.15 ** 12), 10);
});

test("feeblemind is hardest on mages, and a power word spares 91 hit points", () => {
  expect(on("Feeblemind", { class: "mage" })?.conditions.feebleminded).toBeCloseTo(0.95, 10);
  expect(on("Feeblemind", { class: "cleric" })?.conditions.feebleminded).toBeCloseTo(0.7, 10);
  expect(on("Feeblemind", { class: "druid" })?.conditions.feebleminded).toBeCloseTo(0.8, 10);
  expect(on("Power Word, Stun", { hp: 91 })?.conditions).toEqual({});
});

test("a wall of fire burns less with distance", () => {
  const { members } = cast("Wall of Fire", [{}, {}, {}, {}], { rules: { abreast: 1, "rank-spacing": 10 } });
  expect(members.map(({ meanDamage }) => meanDamage)).toEqual(near(19, 5, 2.5, 0));
  expect(on("Blade Barrier", {}, { rules: { "spell-placement": "ahead" } })?.meanDamage).toBe(0);
});

test("a meteor that strikes directly allows no save", () => {
  const struck = on("Meteor Swarm", {}, { with: ["direct"], set: { bursts: 2 } });
  expect(struck?.meanDamage).toBeCloseTo(25 + savedForHalf(25), 10);
});

test("a prismatic spray sends a second ray one time in eight", () => {
  const one = 0.65 / 7;
  expect(on("Prismatic Spray")?.conditions.petrified).toBeCloseTo((7 * one + 1 - (1 - one) ** 2) / 8, 10);
});

test("creeping doom spends 500 to 1,000 points on one victim after another", () => {
  const { members } = cast("Creeping Doom", [{ hp: 390 }, { hp: 390 }]);
  expect(members.map(({ dead }) => dead)).toEqual(near(1, 3 / 6));
});

test("a web suffocates on 5% more each turn, unless it is burnt", () => {
  const survives = 0.95 * 0.9 * 0.85 * 0.8 * 0.75 * 0.7;
  expect(on("Web", {}, { rounds: 100 })?.dead).toBeCloseTo(0.85 * (1 - survives), 10);
  expect(on("Web", {}, { approach: "unaware" })?.meanDamage).toBeCloseTo(0.15 * 5, 10);
});

test("an insect plague lasts nine turns, and takes two rounds to leave", () => {
  expect(on("Insect Plague", { hp: 200 }, { rounds: 100 })?.meanDamage).toBe(90);
  expect(on("Insect Plague", { skills: { traps: 0 } }, { approach: "unaware" })?.meanDamage).toBeCloseTo(2, 10);
});

test("deep mud smothers those who stay in it", () => {
  expect(on("Transmute Rock to Mud")?.dead).toBe(0);
  expect(on("Transmute Rock to Mud", {}, { rules: { "mud-depth": "overhead" } })?.dead).toBe(1);
});

test("metal turns to wood: the armor or the first weapon, and magic resists", () => {
  const gear = [
    { name: "mail", use: "armor", magic: 1 },
    { name: "sword", use: "weapon" },
    { name: "dagger", use: "weapon" },
  ];
  expect(on("Transmute Metal to Wood", { gear })?.items).toEqual({
    mail: { wooden: expect.closeTo(0.05, 10) },
    sword: { wooden: expect.closeTo(0.5, 10) },
  });
});

test("a level 5 dispel spoils a potion on 50% less 2 for each of seven levels", () => {
  const gear = [{ name: "potion", material: "liquid", magic: 1 }];
  expect(on("Dispel Magic", { gear })?.items.potion?.disenchanted).toBeCloseTo(0.36, 10);
});

test("a gust blows a lantern out one time in four", () => {
  expect(on("Gust of Wind", {}, { rules: { light: "lantern" } })?.conditions.unlit).toBeCloseTo(0.25, 10);
});

test("durations on the card follow the caster's level", () => {
  const card = JSON.stringify(cardFor(system, fitted("Spell Trigger, Hold Person", { set: { caster: 8 } })));
  expect(card).toContain("paralyzed for 12 rounds");
});

test("a spell that picks its victims keeps to its area", () => {
  const novices = [0, 0, 0].map(() => ({ level: 1 }));
  const rules = { abreast: 1, "rank-spacing": 15 };
  expect(suffer("Sleep", "asleep", novices, { rules })).toEqual(near(1, 1, 0));
  expect(suffer("Confusion", "confused", novices, { rules }).map(Math.ceil)).toEqual([1, 1, 0]);
  const spread = { abreast: 1, "rank-spacing": 25 };
  expect(suffer("Slow", "slowed", novices, { rules: spread })).toEqual(near(1, 1, 0));
  expect(suffer("Web", "webbed", novices, { rules: spread })).toEqual(near(0.85, 0, 0));
});

test("our readings of Hit Dice, size, sleep and a fireball's spread can be changed", () => {
  // At 5 HD the save of 13 is made at -4.
  expect(on("Cloudkill", { level: 4 }, { rules: { "extra-hit-dice": 1 } })?.dead).toBeCloseTo(0.8, 10);
  expect(on("Earthquake", { height: 5 }, { rules: { "small-height": 5 } })?.dead).toBeCloseTo(1 / 4, 10);
  const mixed = [{ level: 2 }, { level: 1 }];
  expect(suffer("Sleep", "asleep", mixed)).toEqual(near(1, 1));
  expect(suffer("Sleep", "asleep", mixed, { rules: { "sleep-levels": "lowest" } })).toEqual(near(0, 1));
  const rules = { abreast: 1, "rank-spacing": 25, "fireball-spreads": "no" };
  expect(cast("Fireball", [{}, {}], { rules }).members.map(({ harmed }) => harmed)).toEqual(near(1, 0));
  const hot = fitted("Spell Trigger, Heat Metal", { rules: { "hot-helm-turns": "2d6" } });
  expect(JSON.stringify(cardFor(system, hot))).toContain("unconscious for 2d6 turns");
});

test.each(["Cause Disease", "Energy Drain", "Wither"])("%s harms for good, and so is deadly", (spell) => {
  expect(cast(spell).danger).toBe("deadly");
});
