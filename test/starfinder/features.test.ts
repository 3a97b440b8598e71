import { describe, expect, test } from "vitest";
import { readGame, writeGame } from "../../src/api/formats.ts";
import { findTrap, makeParty, type OddsOptions, odds, resumeGame, type Trap } from "../../src/api/index.ts";
import { featuresHeld, senseRange } from "../../src/engine/features/held.ts";
import type { StarfinderCharacter } from "../../src/systems/starfinder/characters.ts";
import { poison } from "../../src/systems/starfinder/generator/poison.ts";
import { crew, type Figures, homebrew, system, Table } from "../play/table.ts";

/** Ana has +0 on every save and +10 in every skill, so a DC 11 save is an even chance and each +1 is 5% more. */

const built = (figures: Figures) =>
  makeParty(system, [{ name: "Ana", class: "mechanic", level: 5, ...figures }]).members[0] as StarfinderCharacter;
const hurt = (more: Figures = {}) => ({ kind: "damage", amount: 10, ...more });
const save = (skill: string, more: Figures = {}) => ({ kind: "test", skill, dc: 11, failure: [hurt()], ...more });
const against = (skill: string, ...traits: string[]) => homebrew({ effects: [save(skill, { traits })] });
const suffering = (name: string, type: string) =>
  homebrew({ type, effects: [save("will", { failure: [{ kind: "condition", name }] })] });
const solve = (trap: Trap, figures: Figures, options: OddsOptions = {}) =>
  odds(system, trap, { party: crew(figures), approach: "sprung", ...options });
const harmed = (...args: Parameters<typeof solve>) => solve(...args).members[0]?.harmed;
const listing = (...features: unknown[]) => ({ features });
const mechanism = (id: string): Trap => findTrap(system, `starfinder/${id}`);

describe("a standing bonus", () => {
  // A level 5 mechanic has Int +5, Dex +3, Con +1 and Wis +1: Fort +5, Reflex +7, Will +2, EAC 18, KAC 19, 35 Stamina and
  // 7 Resolve. Perception is 5 + 3 + 1, Engineering 5 + 3 + 5 + 2 for Bypass, and the base attack bonus is +3.
  test.each<[Figures, Figures]>([
    [{ species: "Vesk" }, { eac: 19, kac: 20, hp: 36 }],
    [{ species: "ysoki" }, { skills: { engineering: 17 }, hp: 32, size: "small" }],
    [{ species: "kasatha" }, { skills: { acrobatics: 5, athletics: 2 } }],
    [{ species: "Half Elf" }, { skills: { perception: 11 }, hp: 34 }],
    [{ species: "elf", class: "mystic" }, { skills: { mysticism: 17, perception: 15 } }],
    [{ species: "halfling" }, { fort: 6, reflex: 8, will: 3, skills: { perception: 11, acrobatics: 5, athletics: 2 } }],
    [{ species: "dwarf" }, { speed: 20, hp: 36 }],
    [
      { species: "Lashunta (Damaya)", ...listing("Student (Perception, Computers)") },
      { skills: { perception: 11, computers: 17, engineering: 15 } },
    ],
    [listing("great fortitude", "Iron Will", "Lightning Reflexes"), { fort: 7, will: 4, reflex: 9 }],
    [listing("Improved Initiative (Combat)", "Extra Resolve", "Fleet"), { initiative: 7, resolve: 9, speed: 40 }],
    [listing("Toughness", "Rugged"), { stamina: 40 }],
    [listing("Skill Focus - Engineering", "Skill Focus (Perception)"), { skills: { engineering: 16, perception: 12 } }],
    [listing("Enhanced Resistance (kinetic)", "Enhanced Resistance (Fire)"), { dr: 3, resist: { fire: 3 } }],
    [listing("Visual Data Processor (Ex)"), { skills: { perception: 11 } }],
    [listing("Overclocking"), { initiative: 5, reflex: 7 }],
    [{ subclass: "Exocortex", ...listing("Overclocking") }, { reflex: 9 }],
    [listing("Sure-Footed (Ex)"), { skills: { acrobatics: 3 } }],
    [{ class: "operative", level: 9, ...listing("Quick Movement (Ex)") }, { speed: 50 }],
    // 1 rank, 3 for a class skill and Int +2, with Skill Focus in place of an edge of +1.
    [{ class: "Operative (Hacker)", level: 1 }, { skills: { engineering: 9, computers: 9, perception: 5 } }],
  ])("%j gives %j", (given, expected) => {
    const member = built(given);
    expect(member).toMatchObject(expected);
    expect(makeParty(system, [member]).members).toEqual([member]);
  });

  test("is not added to a figure that is given, nor twice for a trait that is also listed", () => {
    const given = { species: "elf", fort: 7, ...listing("Great Fortitude", "Keen Senses") };
    expect(built(given)).toMatchObject({ fort: 7, skills: { perception: 11 } });
    expect(built({ ...given, skills: { perception: 4 } }).skills.perception).toBe(4);
    expect(harmed(against("fort"), listing("Great Fortitude"))).toBeCloseTo(0.5, 9);
  });

  test("that the GM gives a bonus of their own is added only to the roll", () => {
    expect(built(listing({ name: "Great Fortitude", on: ["save"], bonus: 3 })).fort).toBe(5);
  });
});

describe("on a save", () => {
  const blast = homebrew({ effects: [{ kind: "targets", who: "area", effects: [save("reflex")] }] });
  const halving = homebrew({ effects: [save("reflex", { success: "half" })] });
  const spell = homebrew({ type: "magical", effects: [save("will")] });

  test.each<[string, Figures, Trap, number]>([
    ["Constructed, against poison", { species: "android" }, against("fort", "poison"), 0.4],
    [
      "Constructed, once against sleep that is mind-affecting",
      { species: "android" },
      suffering("asleep", "magical"),
      0.4,
    ],
    ["Constructed, against gas", { species: "android" }, against("fort", "poison", "inhaled"), 0],
    ["Constructed, against anything else", { species: "android" }, against("fort"), 0.5],
    ["Elven Immunities, against magical sleep", { species: "elf" }, suffering("asleep", "hybrid"), 0],
    ["Elven Immunities, against other sleep", { species: "elf" }, suffering("asleep", "technological"), 0.5],
    ["Elven Blood, against an enchantment", { species: "half-elf" }, suffering("paralyzed", "magical"), 0.4],
    ["Fearless", { species: "vesk" }, suffering("frightened", "magical"), 0.4],
    ["Eternal Hope", { species: "gnome" }, against("will", "fear"), 0.4],
    ["Gnome Magic", { species: "gnome" }, against("will", "illusion"), 0.4],
    ["Halfling Luck, 3 in all against fear", { species: "halfling", will: 1 }, against("will", "fear"), 0.35],
    ["Slow but Steady, against poison", { species: "dwarf" }, against("fort", "poison"), 0.4],
    ["Slow but Steady and Spellbane", { species: "dwarf", ...listing("Spellbane") }, spell, 0.3],
    [
      "Inoculation, with an edge of +3",
      { class: "operative", level: 7, ...listing("Inoculation (Ex)") },
      against("fort", "disease"),
      0.35,
    ],
    ["Improved Great Fortitude", listing("Improved Great Fortitude"), against("fort"), 0.25],
    ["Improved Iron Will", listing("Improved Iron Will"), against("will"), 0.25],
    ["Improved Lightning Reflexes", listing("Improved Lightning Reflexes"), against("reflex"), 0.25],
    ["Improved Iron Will, on another save", listing("Improved Iron Will"), against("fort"), 0.5],
    ["Dive for Cover", listing("Dive for Cover (Combat)"), blast, 0.25],
    ["Dive for Cover, with no area", listing("Dive for Cover"), against("reflex"), 0.5],
    ["Toughness, with no air", listing("Toughness"), against("fort", "inhaled"), 0.3],
    ["Toughness, in a poison gas", listing("Toughness"), against("fort", "inhaled", "poison"), 0.5],
    ["Neural Shunt", listing("Neural Shunt"), against("will", "mind-affecting"), 0],
    ["Evasion", listing("Evasion (Ex) (Operative)"), halving, 0.5],
  ])("%s", (_, figures, trap, chance) => {
    expect(harmed(trap, figures)).toBeCloseTo(chance, 9);
  });

  test("Improved Evasion halves once, though it is both a field and a feature, and is named", () => {
    const { members, features } = solve(halving, { improvedEvasion: true, ...listing("Improved Evasion (Ex)") });
    expect(members[0]?.meanDamage).toBeCloseTo(2.5, 9);
    expect(features).toEqual([{ member: "Ana", counted: ["Improved Evasion"], notCounted: [] }]);
  });

  test("an elf has +2 against the Obedience Implant, and an android against the whispers", () => {
    const dominated = (figures: Figures) =>
      solve(mechanism("obedience-implant"), { will: 10, ...figures }).members[0]?.conditions.dominated ?? 0;
    expect(dominated({ species: "elf" }) / dominated({})).toBeCloseTo(0.4 / 0.5, 9);
    expect(solve(mechanism("hall-of-whispers.cr1.ward"), { species: "android" }).features?.[0]?.counted).toEqual([
      "Constructed",
    ]);
  });
});

describe("finding and disabling", () => {
  const unaware = (figures: Figures, fields: Figures = {}) =>
    harmed(homebrew(fields), figures, { approach: "unaware" });
  const operative = { class: "operative", level: 3 };
  const console = { type: "technological", trigger: { kind: "touch" } };

  // Perception +10 misses DC 20 on 9 faces.
  test.each<[string, Figures, Figures, number]>([
    ["Trap Spotter doubles an edge of +2", { ...operative, ...listing("Trap Spotter (Ex)") }, {}, 0.35],
    [
      "Trap Spotter counts once beside its field",
      { ...operative, trapSpotter: true, ...listing("trap spotter") },
      {},
      0.35,
    ],
    ["Trap Spotter's +4 replaces Skill Focus", { ...operative, subclass: "Thief", trapSpotter: true }, {}, 0.4],
    ["Trap Spotter adds nothing without an edge", listing("Trap Spotter"), {}, 0.45],
    ["Stonecunning is off", { species: "dwarf" }, {}, 1],
    ["Stonecunning, once on", { species: "dwarf", ...listing({ name: "Stonecunning", active: true }) }, {}, 0.35],
    // One who sees it goes on to disable it, which works on 11 faces and sets it off on 5.
    ["Engineer's Eye sees a console", listing("Engineer’s Eye (Ex)"), console, 0.45 + 0.55 * (5 / 16)],
    ["Engineer's Eye sees no pit", listing("Engineer's Eye"), { type: "analog" }, 1],
    [
      "a Jetpack, once on",
      listing({ name: "Jetpack", active: true }),
      { trigger: { kind: "location", sense: "weight" } },
      0,
    ],
  ])("%s", (_, figures, fields, chance) => {
    expect(unaware(figures, fields)).toBeCloseTo(chance, 9);
  });

  test("Communalism rolls one check twice", () => {
    const table = new Table(homebrew(), [{ species: "shirren" }]).found();
    expect(table.disable(0, { faces: [2, 7] }).view.status).toBe("armed");
    expect(table.disable(0, 10).view.status).toBe("disabled");
  });

  test("an envoy of level 5 adds 1d6+1 with Skill Expertise", () => {
    const status = (die: number) =>
      new Table(homebrew(), [{ class: "envoy", level: 5, ...listing("Skill Expertise (Engineering)") }])
        .found()
        .disable(0, 6, die).view.status;
    expect([status(2), status(3)]).toEqual(["armed", "disabled"]);
  });

  test("Remote Hack reaches 30 ft. at level 7", () => {
    const attempt = (range: number, figures: Figures) => () =>
      new Table(homebrew({ trigger: { kind: "proximity", range } }), [{ class: "mechanic", level: 7, ...figures }], {
        rules: { "proximity-reach": "outside" },
      })
        .found()
        .disable(0, 10).view.status;
    expect(attempt(25, listing("Remote Hack (Ex)"))()).toBe("disabled");
    expect(attempt(30, listing("Remote Hack"))).toThrow(/senses anyone within 30/);
    expect(attempt(25, {})).toThrow(/senses anyone within 25/);
  });
});

test("Uncanny Agility is never flat-footed", () => {
  // The laser has +11 against EAC 20, or 18.
  const shot = (figures: Figures) => harmed(mechanism("laser-blast"), figures, { rules: { "flat-footed": "yes" } });
  expect([shot({}), shot({ class: "operative", level: 7 }), shot(listing("Uncanny Agility (Ex) (Vanguard)"))]).toEqual(
    [0.7, 0.6, 0.6].map((chance) => expect.closeTo(chance, 9)),
  );
});

test("an Energy Shield holds level + Int once it is up, and is not counted until then", () => {
  const mechanic = { class: "mechanic", level: 4, modifiers: { int: 3 } };
  const table = new Table(null, [{ ...mechanic, ...listing({ name: "Energy Shield", active: true }) }]);
  expect(table.hurt(10).left).toEqual([0, 197, 100, 8]);
  expect(featuresHeld(system, built(listing("Energy Shield (Ex)"))).notCounted).toEqual(["Energy Shield (Ex)"]);
});

test.each<[Figures, "darkvision" | "low-light" | "blindsense", number]>([
  [{ species: "ysoki" }, "darkvision", 60],
  [{ species: "android" }, "darkvision", 60],
  [{ species: "vesk" }, "darkvision", 0],
  [{ species: "vesk" }, "low-light", 1_000],
  [{ species: "shirren" }, "blindsense", 30],
  [listing("Nightvision Processor (Ex)"), "darkvision", 60],
  [listing("Enhanced Senses"), "blindsense", 60],
])("%j has %s to %i ft.", (figures, sense, feet) => {
  expect(senseRange(system, built(figures), sense)).toBe(feet);
});

describe("sealed armor", () => {
  const SEALED = { rules: { "armor-seals": "yes" } };
  const gas = against("fort", "inhaled");

  test("is off unless the GM says so, for the party or for one member", () => {
    expect(solve(gas, {})).toMatchObject({ members: [{ harmed: 0.5 }], assumptions: { "armor-seals": "no" } });
    expect(harmed(gas, {}, SEALED)).toBe(0);
    expect(harmed(gas, listing("Environmental Protections"))).toBe(0);
    expect(harmed(gas, listing({ name: "Armor Seals", active: false }), SEALED)).toBeCloseTo(0.5, 9);
  });

  test("can be switched in play, and shows how it stands", () => {
    const table = new Table(gas);
    expect(table.ana.features).toBeUndefined();
    expect(new Table(gas, [{}], SEALED).ana.features?.[0]?.active).toBe(true);
    expect(table.do({ kind: "feature", member: "Ana", name: "environmental", active: true }).enter().damage).toEqual([
      0,
    ]);
    expect(table.ana.features).toEqual([{ name: "Environmental Protections", active: true }]);
  });

  test("keeps out a poison gas by its name, and no poisoned needle", () => {
    const poison = (name: string) => homebrew({ name, effects: [save("fort", { traits: ["poison"] })] });
    expect([harmed(poison("Nerve Gas"), {}, SEALED), harmed(poison("Needle"), {}, SEALED)]).toEqual([
      0,
      expect.closeTo(0.5, 9),
    ]);
  });

  test.each(["false-airlock.cr3.camera", "drowning-cistern.cr3.tripwire", "failing-hull-patch.cr3.noise"])(
    "leaves no Fortitude save to make in %s",
    (id) => {
      const damage = (fort: number, options = {}) =>
        solve(mechanism(id), { fort }, options).members[0]?.meanDamage ?? 0;
      expect(damage(-20)).toBeGreaterThan(damage(30));
      expect(damage(-20, SEALED)).toBeCloseTo(damage(30, SEALED), 9);
    },
  );

  test("is no help in a kiln, where Toughness gives +4", () => {
    const damage = (figures: Figures) =>
      solve(mechanism("curing-kiln.cr4.console"), figures, SEALED).members[0]?.meanDamage ?? 0;
    expect(damage({ fort: 4 })).toBeGreaterThan(0);
    expect(damage(listing("Toughness"))).toBeCloseTo(damage({ fort: 4 }), 9);
  });
});

test.each<[Figures, string[]]>([
  [
    listing("Trick Attack (Ex)", "Operative's Edge (Ex)", "Ghost", "Longarm Proficiency", "Mitigate (Ex)"),
    ["Mitigate (Ex)"],
  ],
  [listing("Skill Focus", "Enhanced Resistance"), ["Skill Focus", "Enhanced Resistance"]],
  [{ skills: { engineering: 20 }, dr: 3, ...listing("Skill Focus", "Enhanced Resistance") }, []],
  [{ species: "Skittermander", hp: 30 }, ["Skittermander traits"]],
  [{ species: "half-orc", ...listing("Orc Ferocity") }, ["Orc Ferocity"]],
  [{ class: "Soldier (Guard)" }, ["Guard features"]],
  [{ class: "Operative (Hacker)", level: 7 }, ["Specialization Skill Mastery"]],
])("of %j, %j are not counted", (figures, names) => {
  expect(featuresHeld(system, built(figures)).notCounted).toEqual(names);
});

describe("a second chance costs 1 Resolve", () => {
  const willed = listing("Improved Iron Will");

  test("in play, each time", () => {
    const table = new Table(against("will"), [willed]);
    const spring = (...faces: number[]) => table.do({ kind: "spring", member: "Ana" }, ...faces).left[2];
    expect([spring(11), spring(10, 11), spring(10, 10)]).toEqual([8, 7, 6]);
  });

  test("in the odds, until only enough is left to stabilize", () => {
    // With 2 Resolve, one is kept back. The second save can be made again only if the first was passed at once.
    const twice = homebrew({ effects: [save("will"), save("will")] });
    expect(solve(twice, { ...willed, resolve: 2 }).members[0]?.meanDamage).toBeCloseTo(2.5 + (2.5 + 5) / 2, 9);
  });
});

test("Evasion can be turned off, and beside Improved Evasion it does not clear a failure", () => {
  const halving = homebrew({ effects: [save("reflex", { success: "half" })] });
  const taken = (figures: Figures) => solve(halving, { evasion: true, ...figures }).members[0]?.meanDamage;
  expect([{}, listing({ name: "Evasion", active: false }), listing("Improved Evasion")].map(taken)).toEqual(
    [5, 7.5, 2.5].map((mean) => expect.closeTo(mean, 9)),
  );
});

test("Uncanny Agility keeps the 4 that lying prone gives against a shot, and loses none to a blade", () => {
  const hits = (range: string, figures: Figures) => {
    const attack = { kind: "attack", label: "strike", bonus: 19, against: "kac", traits: [range], hit: [hurt()] };
    const trap = homebrew({ effects: [{ kind: "condition", name: "prone" }, attack] });
    return solve(trap, figures, { rules: { "trap-crits": "no" } }).members[0]?.meanDamage;
  };
  const agile = listing("Uncanny Agility");
  expect([hits("melee", {}), hits("melee", agile), hits("ranged", agile)]).toEqual(
    [7, 5, 3].map((mean) => expect.closeTo(mean, 9)),
  );
});

describe("a trap spotter behind the walker", () => {
  const party = [{}, { trapSpotter: true }];
  const walkIn = (rules = {}) => new Table(homebrew(), party, { rules });

  test("has their roll in play, if they are a lookout", () => {
    expect(walkIn().enter(10).ana.damage).toBe(0);
    expect(walkIn().enter(9, 4).ana.damage).toBe(4);
    expect(walkIn({ lookouts: "leader" }).enter(4).ana.damage).toBe(4);
  });

  test("has it in the odds too, within 10 feet", () => {
    const found = (feet: number) =>
      odds(system, homebrew({ disable: [] }), {
        party: crew(...party),
        approach: "unaware",
        rules: { "rank-spacing": feet },
      }).members[0]?.harmed;
    expect([found(10), found(15)]).toEqual([0.45, 1].map((chance) => expect.closeTo(chance, 9)));
  });

  test("keeps that roll in a saved game", () => {
    const { game } = walkIn().enter(9, 4);
    expect(resumeGame(system, readGame(system, writeGame(system, game), "game.json"))).toEqual({
      game,
      diverged: false,
    });
  });

  test("had none in a game of the first release, which replays as it was", () => {
    const saved = JSON.parse(writeGame(system, walkIn({ lookouts: "leader" }).enter(4).game));
    const old = { ...saved, rules: {} };
    const game = readGame(system, JSON.stringify(old), "game.json");
    expect(resumeGame(system, readGame(system, writeGame(system, game), "game.json")).diverged).toBe(false);
  });
});

test("Dive for Cover leaves them prone, so that they cannot dive again until they are up", () => {
  const everyone = (...effects: unknown[]) => ({ kind: "targets", who: "area", effects });
  const dodge = save("reflex", { traits: ["area"] });
  const mean = (...effects: unknown[]) =>
    solve(homebrew({ effects }), listing("Dive for Cover")).members[0]?.meanDamage;
  expect(mean(everyone(dodge, dodge))).toBeCloseTo(2.5 + 5, 9);
  expect(mean({ kind: "rounds", count: 2, now: true, each: [everyone(dodge)] })).toBeCloseTo(2.5 + 2.5, 9);
});

test("one who is debilitated by a Constitution poison is hurt by each action", () => {
  const { conditions } = poison("lethal", { saveDc: 15, restDays: 2 }).rules;
  const lost = (name: string) => {
    const effects = [
      { kind: "condition", name },
      { kind: "move", to: "held" },
    ];
    const responses = [{ label: "climb out", goal: "escape" }];
    const table = new Table(homebrew({ conditions, responses, effects })).enter();
    return table.do({ kind: "respond", member: "Ana", response: 0 }).ana.damage;
  };
  expect([lost("weakened (Con)"), lost("debilitated (Con)")]).toEqual([0, 1]);
});
