import { describe, expect, test } from "vitest";
import { defaultParty, type OddsOptions, odds } from "../../src/api/index.ts";
import { at } from "../../src/common/errors.ts";
import { featuresHeld, senseRange } from "../../src/engine/features/held.ts";
import { band, type Figures, homebrew, system } from "./support.ts";

/** Everyone has +0 on the roll, and AC 11, so DC 11 and an attack at +0 are even chances. */

const ZEROS = { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 };
const hurt = (amount: number, type?: string, traits?: string[]) => ({ kind: "damage", amount, type, traits });
const save = (skill: string, failure: unknown[], more: Figures = {}) => ({
  kind: "test",
  skill,
  dc: 11,
  failure,
  ...more,
});
const suffer = (name: string) => ({ kind: "condition", name });
const area = (...effects: unknown[]) => ({ kind: "targets", who: "area", effects });
const dart = { kind: "attack", label: "dart", bonus: 0, against: "ac", hit: [hurt(8)] };
const strike = (range: string, blow: unknown) => ({ ...dart, traits: [range], hit: [blow] });
const fall = (amount: number) => hurt(amount, "bludgeoning", ["falling"]);
const DODGE = save("dex", [hurt(8)]);
const BLAST = { ...DODGE, success: "half" };
const MAGIC = { type: "magical" };
const NEW = { edition: 2024 };

const solve = (effects: unknown[], members: Figures[], fields: Figures = {}, options: OddsOptions = {}) =>
  odds(system, homebrew(effects, fields), {
    party: band(...members.map((member) => ({ saves: ZEROS, ac: 11, ...member }))),
    approach: "sprung",
    rules: { "trap-crits": "no" },
    ...options,
  });
const damages = (...args: Parameters<typeof solve>) => solve(...args).members.map(({ meanDamage }) => meanDamage);
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 9));
const a = (kind: string, level: number, more: Figures = {}) => ({ class: kind, level, ...more });
const having = (...features: unknown[]) => ({ features });
const built = (member: Figures) => at(band(member).members, 0);
const on = (name: string) => ({ name, active: true });

describe("mean damage", () => {
  // biome-ignore format: one to a line
  test.each<[string, Figures, unknown[], number, Figures?]>([
    ["Halfling Luck: 60% less the 1s that become 13 or more", { species: "Lightfoot Halfling", saves: { dex: 2 } }, [save("dex", [hurt(1)], { dc: 15 })], 0.55 + 0.05 * 0.6],
    ["Dwarven Resilience: advantage and half", { species: "Hill Dwarf" }, [save("con", [hurt(8, "poison")])], 4 / 4],
    ["Dwarven Resilience in 2024: advantage only against the condition", { species: "Dwarf", ...NEW }, [save("con", [hurt(8, "poison")])], 4 / 2],
    ["Dwarven Resilience in 2024, with the condition", { species: "Dwarf", ...NEW }, [save("con", [hurt(8, "poison"), suffer("poisoned")])], 4 / 4],
    ["Dwarven Resilience halves once beside a sheet's resistance", { species: "Dwarf", resist: ["poison"] }, [hurt(8, "poison")], 4],
    ["Gnome Cunning against magic", { species: "Rock Gnome" }, [save("wis", [hurt(8)])], 2, MAGIC],
    ["Gnome Cunning against a mechanism", { species: "Rock Gnome" }, [save("wis", [hurt(8)])], 4],
    ["Gnome Cunning in 2024", { species: "Gnome", ...NEW }, [save("wis", [hurt(8)])], 2],
    ["Fey Ancestry", { species: "Half-Elf" }, [save("wis", [hurt(8), suffer("charmed")])], 2],
    ["Brave, with Luck", { species: "Halfling" }, [save("wis", [hurt(400), suffer("frightened")])], 81 + 19 / 2],
    ["a tiefling in fire", { species: "Tiefling" }, [hurt(8, "fire")], 4],
    ["an aasimar in radiance", { species: "Scourge Aasimar" }, [hurt(8, "radiant")], 4],
    ["Flight over a plate", { species: "Aarakocra" }, [{ kind: "when", is: "victim.flying == 0", effects: [fall(8)] }], 0],
    ["Fly, once cast", having(on("Fly")), [{ kind: "when", is: "victim.flying == 0", effects: [fall(8)] }], 0],
    ["Deflect Missiles: 5, +2 and the level", a("monk", 3, { dex: 14 }), [strike("ranged", hurt(14, "piercing"))], 4 / 2],
    ["Deflect Missiles against a blade", a("monk", 3, { dex: 14 }), [strike("melee", hurt(14, "slashing"))], 14 / 2],
    ["Deflect Missiles against a ray", a("monk", 3, { dex: 14 }), [strike("ranged", hurt(14, "fire"))], 14 / 2],
    ["Deflect Attacks against a blade", a("monk", 3, { dex: 14, ...NEW }), [strike("melee", hurt(14, "slashing"))], 4 / 2],
    ["Stone's Endurance, once", { species: "Goliath", con: 14 }, [hurt(10), hurt(10)], 2 + 10],
    ["Magic Resistance", having("Magic Resistance"), [DODGE], 2, MAGIC],
    ["the Shield spell: only 16 or more hits", a("wizard", 3, having("Shield")), [dart], 8 / 4],
    ["a fighter's shield is no spell", a("fighter", 3, having("Shield")), [dart], 8 / 2],
    ["a Ring of Evasion, for one save in a round", having("Ring of Evasion"), [DODGE, DODGE], 8 / 4],
    ["a Ring of Feather Falling", having("Ring of Feather Falling"), [fall(8)], 0],
    ["a Periapt of Proof against Poison", having("Periapt of Proof against Poison"), [hurt(8, "poison")], 0],
    ["Purity of Body against a disease", a("monk", 10), [save("con", [hurt(8)], { traits: ["disease"] })], 0],
    ["Rage is off at first", a("barbarian", 1), [save("str", [hurt(8, "slashing")])], 4],
    ["Rage", a("barbarian", 1, having(on("Rage"))), [save("str", [hurt(8, "slashing")])], 1],
    ["Danger Sense", a("barbarian", 2), [DODGE], 2],
    ["Danger Sense while deafened", a("barbarian", 2), [suffer("deafened"), DODGE], 4],
    ["Danger Sense while deafened, in 2024", a("barbarian", 2, NEW), [suffer("deafened"), DODGE], 2],
    ["Indomitable, once", a("fighter", 9), [DODGE, DODGE], 2 + (2 + 4) / 2],
    ["Indomitable in 2024 fails again only on a 1", a("fighter", 9, NEW), [DODGE], 4 / 20],
    ["Indomitable goes by the fighter's own level", { class: "Fighter 8 / Wizard 4", level: 12 }, [DODGE], 4],
    ["Slow Fall", { class: "Monk 4 / Cleric 3", level: 7 }, [fall(30)], 10],
    ["Slow Fall comes at level 4", a("monk", 3), [fall(30)], 30],
    ["Purity of Body", a("monk", 10), [hurt(8, "poison")], 0],
    ["no Purity of Body in 2024", a("monk", 10, NEW), [hurt(8, "poison")], 8],
    ["Diamond Soul", a("monk", 14), [save("wis", [hurt(8)])], 2],
    ["Uncanny Dodge, once a round", a("rogue", 5), [dart, dart], 2 + (4 + 2) / 2],
    ["Uncanny Dodge is not for saves", a("rogue", 5), [DODGE], 4],
    ["Evasion", a("rogue", 7), [BLAST], 2],
    ["Evasion on a bad failure", a("rogue", 7), [{ ...BLAST, traits: ["steep"], fumble: [hurt(12)] }], 4 * 0.2 + 6 * 0.3],
    ["Evasion while incapacitated", a("monk", 7), [suffer("incapacitated"), BLAST], 2],
    ["Evasion while incapacitated, in 2024", a("monk", 7, NEW), [suffer("incapacitated"), BLAST], 6],
    ["Dungeon Delver", having("dungeon delver"), [DODGE], 1],
    ["Lucky", having("Lucky"), [DODGE], 2],
    ["Lucky has three points", having("Lucky"), [1, 2, 3, 4].map(() => DODGE), 4 * 2 + 2 / 8],
    ["Lucky in 2024 spends two points before the rolls", { ...having("Lucky"), ...NEW }, [DODGE, DODGE, DODGE], 2 + 2 + 4],
    ["a halfling's Lucky is the trait", { species: "Halfling", ...having("Lucky") }, [DODGE], 8 * 0.475],
    ["a halfling with the feat", { species: "Halfling", ...having("Lucky (feat)") }, [DODGE], 8 * 0.475 * 0.475],
    ["Shield Master alone", having("Shield Master"), [BLAST], 8 * 0.4],
    ["Shield Master in an area", having("Shield Master"), [area(BLAST)], 4],
    ["Shield Master in 2024", { ...having("Shield Master"), ...NEW }, [BLAST], 4],
    ["Bless is off until it is cast", having("Bless"), [DODGE], 4],
    ["Bless", having(on("Bless")), [DODGE], (8 * 7.5) / 20],
    ["Guidance is no help on a save", having("Guidance"), [DODGE], 4],
  ])("%s", (_, member, effects, mean, fields) => expect(damages(effects, [member], fields)).toEqual(near(mean)));
});

describe("for allies", () => {
  const paladin = (more: Figures = {}) => a("paladin", 6, { cha: 16, ...more });

  test("Aura of Protection adds Charisma for all within 10 feet, and only the best of two counts", () => {
    const wide = { rules: { abreast: 1 } };
    expect(damages([area(DODGE)], [paladin(), {}, {}, {}], {}, wide)).toEqual(near(2.8, 2.8, 2.8, 4));
    expect(damages([area(DODGE)], [paladin({ level: 18 }), {}, {}, {}], {}, wide)).toEqual(near(2.8, 2.8, 2.8, 2.8));
    expect(damages([area(DODGE)], [paladin(), paladin({ cha: 12 })])).toEqual(near(2.8, 2.8));
    expect(damages([area(DODGE)], [paladin({ level: 5 }), {}])).toEqual(near(4, 4));
  });

  test("the aura ends when the paladin drops, and in 2024 when they cannot act", () => {
    expect(at(damages([hurt(5), area(DODGE)], [paladin({ hp: 5 }), {}]), 1)).toBeCloseTo(4);
    const held = [suffer("incapacitated"), area(DODGE)];
    expect(damages(held, [paladin(), {}])).toEqual(near(2.8, 2.8));
    expect(damages(held, [paladin(NEW), {}])).toEqual(near(4, 4));
  });

  test("Feather Fall catches everyone in one fall, and not in a second", () => {
    const later = { kind: "delay", rounds: 1, effects: [area(fall(3))] };
    expect(damages([area(fall(20)), later], [having("Feather Fall"), {}])).toEqual(near(3, 3));
  });

  test("Bardic Inspiration counts on an ally's save only if it was handed out", () => {
    expect(damages([area(DODGE)], [a("bard", 5), {}])).toEqual(near(4, 4));
    const given = having({ name: "Bardic Inspiration", unhurried: false });
    expect(damages([area(DODGE)], [a("bard", 5, given), {}])).toEqual(near(4, (8 * 5.5) / 20));
  });
});

test.each<[string, Figures[], string, number]>([
  ["a monk of level 10 cannot be poisoned", [a("monk", 10)], "poisoned", 0],
  ["magic cannot put an elf to sleep", [{ species: "Wood Elf" }], "unconscious", 0],
  ["it can a human", [{ species: "Human" }], "unconscious", 1],
  ["Aura of Courage", [{}, a("paladin", 10)], "frightened", 0],
  ["Aura of Devotion", [{}, a("Paladin (Oath of Devotion)", 7)], "charmed", 0],
])("%s", (_, members, condition, chance) => {
  const { conditions } = at(solve([suffer(condition)], members, MAGIC).members, 0);
  expect(conditions[condition] ?? 0).toBe(chance);
});

test.each<[string, Figures, number[], number]>([
  ["Relentless Endurance holds once", { species: "Half-Orc" }, [12], 0],
  ["and not twice", { species: "Half-Orc" }, [12, 1], 1],
  ["nor against a killing blow", { species: "Orc" }, [20], 1],
  ["temporary hit points go first", having("Temp HP 3"), [12], 0],
  ["and run out", having("Temporary hit points (3)"), [13], 1],
])("%s", (_, member, blows, down) => {
  const effects = blows.map((amount) => hurt(amount));
  expect(at(solve(effects, [{ hp: 10, ...member }]).members, 0).down).toBe(down);
});

test("Relentless Endurance holds through both types of one blow, and not through the next", () => {
  const needle = [hurt(12, "piercing"), hurt(3, "poison")];
  const downAfter = (effects) => at(solve(effects, [{ hp: 10, species: "Half-Orc" }]).members, 0).down;
  expect(downAfter(needle)).toBe(0);
  expect(downAfter([...needle, { kind: "say", text: "Again." }, ...needle])).toBe(1);
});

describe("on a check", () => {
  /** The trap does 20 to whoever fails to disarm it at the first try. */
  const touchy = (dc: number) => ({
    notice: { skill: "perception", dc: 1 },
    trigger: { kind: "touch" },
    disable: [{ skill: "thieves-tools", dc, label: "cut the wire", traits: ["touchy"] }],
  });
  const thief = { skills: { "thieves-tools": 5 }, dex: 10 };
  const botches = (dc: number, ...members: Figures[]) =>
    at(damages([hurt(20)], members, touchy(dc), { approach: "careful", rules: { "gives-up": "never" } }), 0);

  test("Guidance adds 2.5", () => expect(botches(16, { ...thief, ...having("Guidance") })).toBeCloseTo(7.5));
  test("Guidance in 2024 helps a skill, and not a bare ability", () => {
    const guided = { ...thief, str: 10, ...having("Guidance"), ...NEW };
    const forced = { ...touchy(11), disable: [{ skill: "str-check", dc: 11, label: "bend it", traits: ["touchy"] }] };
    expect(botches(16, guided)).toBeCloseTo(7.5);
    expect(
      at(damages([hurt(20)], [guided], forced, { approach: "careful", rules: { "gives-up": "never" } }), 0),
    ).toBeCloseTo(10);
  });
  test("Bardic Inspiration adds a d6", () => {
    const mute = a("bard", 1, { tools: false });
    expect(botches(16, thief, mute)).toBeCloseTo(6.5);
  });
  test("Reliable Talent comes at level 11, or at 7 in 2024", () => {
    const rogues = [a("rogue", 10), a("rogue", 11), a("rogue", 7, NEW), a("rogue", 6, NEW)];
    expect(rogues.map((rogue) => botches(15, { ...thief, ...rogue }))).toEqual(near(9, 0, 0, 9));
  });
  test("an Arcane Trickster disarms from out of reach", () => {
    expect(botches(16, { ...thief, ...a("Rogue (Arcane Trickster)", 3) })).toBe(0);
  });
  test("Mage Hand opens a lid from out of reach", () => {
    const chest = { notice: { skill: "perception", dc: 1 }, trigger: { kind: "touch" }, disable: [] };
    const opened = (member: Figures) => damages([hurt(20)], [member], chest, { approach: "careful" });
    expect([opened({}), opened(having("Mage Hand"))]).toEqual([[20], [0]]);
  });
});

test("passive scores: Dungeon Delver loses nothing at a fast pace, and Observant adds 5 to Investigation", () => {
  const struck = (member: Figures, skill: string, dc: number, rules: OddsOptions["rules"]) =>
    at(damages([hurt(8)], [member], { notice: { skill, dc } }, { approach: "unaware", rules }), 0);
  const members = [{}, having("Dungeon Delver")];
  expect(members.map((one) => struck(one, "perception", 10, { pace: "fast" }))).toEqual([8, 0]);
  expect(struck(having("Dungeon Delver"), "perception", 11, {})).toBe(4);
  const studious = { passive: "investigation-too" };
  expect([15, 16].map((dc) => struck(having("Observant"), "investigation", dc, studious))).toEqual([0, 8]);
});

describe("standing features", () => {
  // A level 5 fighter has proficiency +3, 44 HP, Dexterity +2, Wisdom +1 and Intelligence -1, and is trained in Perception.
  // biome-ignore format: one to a line
  test.each<[string, Figures, Figures]>([
    ["Expertise", having("Expertise (Perception, Investigation)"), { skills: { perception: 7, investigation: 5 } }],
    ["Expertise in a given figure", { ...having("Expertise: Perception"), skills: { perception: 7 } }, { skills: { perception: 7 } }],
    ["Expertise in a skill that traps ignore", having("Expertise (Stealth)"), { skills: { perception: 4 } }],
    ["A rogue's Expertise, chosen elsewhere", a("rogue", 1, { dex: 16, ...having("Expertise (Stealth, Perception)") }), { skills: { "thieves-tools": 5 } }],
    ["A rogue's Expertise, not named", a("rogue", 1, { dex: 16 }), { skills: { "thieves-tools": 7 } }],
    ["Resilient", having("Resilient (Dexterity)"), { saves: { dex: 5, wis: 1 } }],
    ["Resilient in a given figure", { ...having("Resilient (Dex)"), saves: { dex: 5 } }, { saves: { dex: 5 } }],
    ["Observant", having("Observant"), { passive: 19, skills: { perception: 4 } }],
    ["Observant in a given figure", { ...having("Observant"), passive: 19 }, { passive: 19 }],
    ["Observant in 2024", { ...having("Observant (Investigation)"), ...NEW }, { skills: { investigation: 2, perception: 4 } }],
    ["Alert", having("Alert"), { initiative: 7 }],
    ["Alert in 2024", { ...having("Alert"), ...NEW }, { initiative: 5 }],
    ["Tough, on a hill dwarf", { ...having("Tough"), species: "Hill Dwarf", hp: undefined }, { hp: 44 + 15 }],
    ["Keen Senses", a("wizard", 5, { species: "High Elf" }), { skills: { perception: 4 } }],
    ["Jack of All Trades in 2024", a("bard", 5, NEW), { initiative: 2, skills: { perception: 2 } }],
    ["Slippery Mind in 2024", a("rogue", 15, NEW), { saves: { wis: 6, cha: 5 } }],
  ])("%s", (_, given, figures) => {
    const member = built(a("fighter", 5, given));
    expect(member).toMatchObject(figures);
    expect(built({ ...member })).toEqual(member);
  });

  test("a choice that is guessed is told", () => {
    expect(band(a("fighter", 5, having("Resilient"))).notes).toEqual([
      expect.stringContaining("taken to be in Constitution"),
    ]);
    expect(band({ ...a("fighter", 5), species: "Warforged" }).notes).toEqual([
      expect.stringContaining("Not every trait"),
    ]);
  });
});

test("darkvision goes by species and edition", () => {
  const species = [{ species: "Dwarf" }, { species: "Dwarf", ...NEW }, { species: "Drow" }, { species: "Human" }];
  expect(species.map((one) => senseRange(system, built(one), "darkvision"))).toEqual([60, 120, 120, 0]);
});

test("only what may bear on traps is listed as not counted", () => {
  const names = [
    "Sneak Attack (3d6)",
    "Thieves’ Cant",
    "Fighting Style: Archery",
    "Fireball",
    "Cutting Words",
    "Find Traps",
  ];
  expect(featuresHeld(system, built(having(...names))).notCounted).toEqual(["Cutting Words", "Find Traps"]);
});

test("the default party has the features of its classes", () => {
  const { features } = odds(system, homebrew([area(dart, DODGE)]), { party: defaultParty(system, 9) });
  expect(features.flatMap(({ counted }) => counted)).toEqual(expect.arrayContaining(["Indomitable", "Uncanny Dodge"]));
});

test("the odds say that a spell which has not been cast is off", () => {
  const party = { system: system.id, members: [built(having("Bless"))] };
  expect(odds(system, homebrew([DODGE]), { party }).features).toMatchObject([{ counted: [], off: ["Bless"] }]);
});
