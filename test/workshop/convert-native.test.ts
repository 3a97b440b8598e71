import { describe, expect, test } from "vitest";
import {
  cardFor,
  defaultParty,
  findTrap,
  listTraps,
  loadSystem,
  odds,
  rollTraps,
  SYSTEM_IDS,
  type System,
  seeded,
  type Trap,
} from "../../src/api/index.ts";
import { shuffled } from "../../src/dice/random.ts";
import { allEffects } from "../../src/engine/effect-tree.ts";
import { elementsOf } from "../../src/engine/interpreter/set-piece.ts";
import { borrowTraps } from "../../src/workshop/borrow.ts";
import { convert } from "../../src/workshop/convert/convert.ts";
import { beliesItsRating } from "../../src/workshop/convert/rating.ts";
import { holdsUnfairly, readsLikeCode } from "../../src/workshop/convert/reading.ts";
import { losesWords, travelsBadly } from "../../src/workshop/convert/seams.ts";
import { assemble, type Designer, draftOf, taskOf, variantsOf } from "../../src/workshop/set-pieces/assemble.ts";
import { PREMISES } from "../../src/workshop/set-pieces/premises/index.ts";
import { tuningContextFor } from "../../src/workshop/tune/context.ts";

const systems = await Promise.all(SYSTEM_IDS.map((id) => loadSystem(id)));
const dnd5e = await loadSystem("dnd5e");
const oldskull = await loadSystem("oldskull");
const starfinder = await loadSystem("starfinder");
const ettes = await loadSystem("ettes");

function cardText(system: System, trap: Trap): string {
  const { title, sections } = cardFor(system, trap);
  return [title, ...sections.flatMap(({ lines }) => lines)].join("\n");
}

/** One of Castle Oldskull's traps, converted for a party of one level. */
function from(name: string, to: System, level = 4, fields: Partial<Trap> = {}) {
  const result = convert(oldskull, { ...findTrap(oldskull, name), ...fields }, to, { level });
  return { ...result, text: cardText(to, result.trap) };
}

/** Words of the rules, each with the games that have them. */
const OWNED: readonly (readonly [RegExp, readonly string[]])[] = [
  [/you decide|as you rule|undefined|NaN|victim\.\w|\(s\)|: and /, []],
  [/Monster Level|Lethality|Hit Dice|\bHD\b|Bend Bars|System Shock|Cure Disease|save vs\.|[Dd]emi-human/, ["oldskull"]],
  [/\b(STR|DEX|CON|INT|WIS)\b/, ["oldskull", "blueholme", "iron-aether"]],
  [/\b([EK]AC|Engineering|Mysticism|Computers|Stamina|flat-footed|remove affliction|nonlethal)\b/, ["starfinder"]],
  [/\b(laser|robot|computer|airlock|sensor)s?\b/, ["starfinder"]],
  [/Thieves' tools|lesser restoration|Dexterity save/, ["dnd5e"]],
  [/\bdisadvantage\b/, ["dnd5e", "iron-aether"]],
  [/\b(DR|R-DEF|Partial Success|Willpower)\b/, ["iron-aether"]],
  [/\b(AP|Flow Points?|Trap Materials?|hex(es)?)\b/, ["ettes"]],
  [/\b(torch(es)?|portcullis|dungeon|holy water|gp)\b/, ["dnd5e", "oldskull", "blueholme", "iron-aether", "ettes"]],
];

describe("a converted trap reads as native", { timeout: 600_000 }, () => {
  test.each(systems)("none from $id that is called native has another game's words on its card", (source) => {
    const all = shuffled(seeded("cards"), listTraps(source, { generated: true }));
    const targets = systems.filter((system) => system !== source);
    const faults = (process.env.ALL_CONVERSIONS ? all : all.slice(0, 3)).flatMap((original, index) => {
      const to = targets[index % targets.length] as System;
      const { trap, native } = convert(source, original, to, { level: 3, party: defaultParty(to, 3, 1) });
      const foreign = OWNED.filter(([, games]) => native && !games.includes(to.id));
      return foreign.flatMap(
        ([words]) => words.exec(cardText(to, trap))?.map((word) => `${original.id} ${to.id} ${word}`)[0] ?? [],
      );
    });
    expect(faults).toEqual([]);
  });

  test("a penalty in the old rules becomes the new game's condition", () => {
    expect(from("spell-trigger-blight", dnd5e).text).toContain("Blighted: cursed; disadvantage on checks and attacks");
    expect(from("spell-trigger-blight", starfinder).text).toContain("Blighted: cursed; -2 to attacks");
  });

  test("a GM's own penalty keeps its name, and gets a rule that play follows", () => {
    const conditions = { weary: { about: "-2 to hit, AC and saves", modifiers: { hit: -2 } } };
    const { trap } = from("Corpse", dnd5e, 4, { conditions, effects: [{ kind: "condition", name: "weary" }] });
    expect(trap.conditions).toEqual({ weary: dnd5e.conditions.poisoned });
  });

  test("a lost hand, a cure and a venom that only subdues are in the new game's words", () => {
    expect(from("scything-blade-in-container", dnd5e).text).toContain("One-handed: a hand is lost");
    expect(from("Corpses, Diseased, Acute and Mild Affliction", dnd5e).text).toContain("Cast lesser restoration");
    expect(from("Corpses, Diseased, Acute and Mild Affliction", starfinder).text).toContain("Cast remove affliction");
    expect(from("snake-asp-l2", dnd5e).text).toMatch(/Constitution save DC \d+ or \w+ poison damage/);
  });

  test("breath lasts as the new game has it", () => {
    const effects = [
      { kind: "move", to: "held" },
      { kind: "condition", name: "submerged" },
    ] as const;
    const { trap } = from("Corpse", dnd5e, 1, { effects, conditions: { submerged: { about: "under water" } } });
    const party = defaultParty(dnd5e, 1, 1);
    const con = Math.floor(((party.members[0]?.con ?? 0) - 10) / 2);
    const lasts = 10 * (1 + con) + Math.max(1, con);
    const down = (byRound: number) => odds(dnd5e, trap, { party, byRound, rounds: 60 }).party.anyDown;
    expect([down(lasts - 1), down(lasts)]).toEqual([0, 1]);
    expect(from("Pit, 10' Deep, Underwater", dnd5e).text).not.toMatch(/1 round|40%/);
    expect(from("Pit, 10' Deep, Underwater", ettes).native).toBe(false);
  });

  test("an ordinary trap has the DC that the new game's own have", () => {
    const [own] = rollTraps(dnd5e, { seed: "dc", party: defaultParty(dnd5e, 4), features: ["dangerous"], stock: true });
    const plain = findTrap(dnd5e, `${own?.id.split(".")[0]}.levels-1-4.dangerous`);
    expect(from("bolt-trap", dnd5e).trap.notice.dc).toBe(plain.notice.dc);
  });

  test("caltrops hurt, though the old game's fighter was proof against them", () => {
    const { after } = from("Caltrops", dnd5e);
    expect(Math.min(...after.members.map(({ shareLost }) => shareLost))).toBeGreaterThan(0.1);
  });

  test("a block that harms nobody has the lowest CR", () => {
    expect(from("corridor-block-long-reset", starfinder, 6).trap.level).toBe(0.5);
  });

  test("monsters are the new game's own, in a fight that the party can take", () => {
    const effects = [{ kind: "encounter", count: 40, creatures: "skeletons", level: 1 }] as const;
    const { trap, after } = from("Corpse", dnd5e, 1, { effects });
    // A moderate fight for four of level 1 is 300 XP, and a skeleton is worth 50.
    expect(trap.effects).toEqual([{ kind: "encounter", count: 6, creatures: "skeletons", level: 0.25 }]);
    expect(after.fights[0]?.danger).toBe("hurts");
  });

  test("what lived in a keyhole is still small, and a shot pierces", async () => {
    for (const name of ["Spider, Poisonous", "Scorpion, Poisonous"])
      expect(from(name, dnd5e, 5).text).toMatch(/[12] swarms? of (spiders|scorpions)/);
    const ironAether = await loadSystem("iron-aether");
    const { trap } = convert(ironAether, findTrap(ironAether, "projectile"), dnd5e);
    expect(cardText(dnd5e, trap)).toContain("piercing damage");
  });

  test("a fall deals a d6 for each 10 feet, up to 20, and spikes deal the rest", () => {
    const { trap, text } = from("Floor, Collapsing, Wooden, 30' Distance", dnd5e, 4);
    expect(text).toContain(`${Number(/(\d+)-ft/.exec(trap.name)?.[1]) / 10}d6 falling damage`);
    const deepest = from("Bridge, Illusionary, 140' Fall", dnd5e, 16).text;
    expect(deepest).toMatch(/200-ft.*ends on spikes.*20d6 falling damage.*piercing damage/s);
  });

  test("a way that nobody in the party may try is left off the card", () => {
    expect(from("spell-trigger-blight", dnd5e, 1).text).not.toMatch(/dispel/i);
    expect(from("spell-trigger-blight", dnd5e, 5).text).toMatch(/Dispel magic DC \d+/);
  });

  test("a mechanism of the stock comes in the new game's dress, with its beats", () => {
    const original = findTrap(dnd5e, "dnd5e/tossing-floor.levels-1-4.setback");
    const { trap } = convert(dnd5e, original, starfinder);
    const own = findTrap(starfinder, "starfinder/tossing-floor.cr3");
    expect(trap).toMatchObject({ name: own.name, purpose: own.purpose, click: own.click, afterwards: own.afterwards });
  });

  test("a heading is belied by the DCs of another rating", () => {
    const context = tuningContextFor(starfinder, defaultParty(starfinder, 6));
    const drone = findTrap(starfinder, "helpful-light.cr6");
    expect([6, 3].map((level) => beliesItsRating(context, { ...drone, level }))).toEqual([false, true]);
  });

  test("what cannot be made native is not dealt", () => {
    expect(convert(starfinder, findTrap(starfinder, "jolting-console"), dnd5e).native).toBe(false);
    const party = defaultParty(dnd5e, 3, 1);
    const dealt = borrowTraps(starfinder, dnd5e, { seed: "loan", party, count: 3, place: "console" });
    expect(dealt.map(({ trap }) => cardText(dnd5e, trap)).join()).not.toMatch(/console|keypad|screen|terminal/i);
  });

  test("death on one failed save is not native to fifth edition", async () => {
    const blueholme = await loadSystem("blueholme");
    const party = defaultParty(dnd5e, 3, 1);
    const gas = convert(blueholme, findTrap(blueholme, "poison-gas"), dnd5e, { party });
    expect([gas.native, gas.lost[0]]).toEqual([false, expect.stringContaining("One failed save kills")]);
  });

  test("a ward is named for what it does, and a pole that magic lets go is still a pole", () => {
    expect(from("spell-trigger-cause-light-wounds", dnd5e).trap.name).toBe("Wounding Ward");
    const { text } = from("oldskull/spring-bar-crushing.at-corridor.by-life-detection", dnd5e, 5);
    expect(text).toMatch(/bludgeoning damage.*Thieves' tools/s);
    expect(text).not.toContain("Arcana");
  });

  test("one blow takes one save, and a burning boulder both crushes and burns", async () => {
    const ironAether = await loadSystem("iron-aether");
    const bar = from("oldskull/spring-bar-crushing", ironAether).trap;
    expect(allEffects(bar.effects).filter(({ kind }) => kind === "test")).toHaveLength(1);
    const { trap } = convert(ironAether, findTrap(ironAether, "iron-aether/rolling-boulder.burning"), dnd5e);
    const types = allEffects(trap.effects).flatMap((effect) => (effect.kind === "damage" ? effect.type : []));
    expect(types.sort()).toEqual(["bludgeoning", "fire"]);
    expect(from("enchanted-rune-glyph-of-warding-frost", ironAether).native).toBe(false);
  });

  test.each(["blueholme", "ettes", "oldskull"])("whatever is dealt from %s has every beat", async (id) => {
    const party = defaultParty(dnd5e, 3, 1);
    const dealt = borrowTraps(await loadSystem(id), dnd5e, { seed: "beats", party, count: 2 }).map(({ trap }) => trap);
    expect(new Set(dealt.map(({ name }) => name)).size).toBe(2);
    for (const { purpose, closerLook, click, workarounds, afterwards } of dealt)
      expect([purpose, closerLook, click?.text, workarounds?.[0], afterwards]).toEqual(
        Array(5).fill(expect.any(String)),
      );
  });

  test("a door that tells nothing in Blueholme gains a true clue, unless a GM wrote its own", async () => {
    const blueholme = await loadSystem("blueholme");
    const darts = findTrap(blueholme, "blueholme/darts.sign-14");
    expect(convert(blueholme, darts, dnd5e).trap.clue).toMatch(/^Carved faces/);
    expect(convert(blueholme, { ...darts, clue: "A draught." }, dnd5e).trap.clue).toBe("A draught.");
  });

  test.each([
    ["oldskull", "wall-crossbow.cr-half.plate"],
    ["iron-aether", "rivet-ants.cr-half.latch"],
    ["blueholme", "folding-stairs.cr-half.floor-plate"],
    ["ettes", "rivet-ants.cr-half.latch"],
  ])("a light blow is matched for %s's frail or armored party of level 1", async (id, name) => {
    const original = findTrap(starfinder, `starfinder/${name}`);
    expect(convert(starfinder, original, await loadSystem(id), { level: 1 }).matched).toBe(true);
  });

  test("a dungeon's scenery is not dealt to a starship, nor gunpowder to a dungeon", async () => {
    const dealt = (lender: System, to: System) =>
      borrowTraps(lender, to, { seed: "scenery", party: defaultParty(to, 3, 1), count: 1 })
        .map(({ trap }) => cardText(to, trap))
        .join();
    expect(dealt(oldskull, starfinder)).not.toMatch(/\b(stone|idol|altar|prayers?|candle|sword)\b/i);
    const ironAether = await loadSystem("iron-aether");
    const at3 = (game: System) => tuningContextFor(game, defaultParty(game, 3));
    const travels = (id: string) => !travelsBadly(at3(ironAether), findTrap(ironAether, id), at3(dnd5e));
    expect(["iron-aether/projectile.miniballs.sign-2", "iron-aether/falling-objects"].map(travels)).toEqual([
      false,
      true,
    ]);
  });

  test("marbles trip their victims, skeletons stay skeletons, and a name is not an index entry", () => {
    expect(from("oldskull/cascade-of-metal-spheres-beckons-ml1", dnd5e).text).toMatch(/or prone for 1 round/);
    const effects = [{ kind: "encounter", count: 40, creatures: "skeletons", level: 1 }] as const;
    expect(from("oldskull/bolt-trap", dnd5e, 4, { effects }).text).toMatch(/\d skeletons/);
    const door = from("oldskull/door-false-l2", dnd5e);
    expect(door.trap.name).toBe("False Door");
    expect(door.text).toContain("Knock on it");
  });

  test("a card names the work that disarms it and the means that spring it, and keeps its ruling", () => {
    const { text } = from("oldskull/bolt-trap.at-treasure.sign-1", dnd5e);
    expect(text).toMatch(/pin down the stud under the idol.*with a hook and line.*reload the trap in 10 minutes/s);
    const watched = from("oldskull/bolt-trap.at-corridor.by-imprisoned-faerie.sign-4", dnd5e).text;
    expect(watched).toContain("The imp cannot fight");
    expect(watched).not.toMatch(/deactivate|set it off from/i);
  });

  test("a snare's victim falls as far as they hang", () => {
    const { text } = from("oldskull/stock-heel-hoist.lethality-1", starfinder, 5);
    expect(text).toContain(`${Number(/(\d+)d6 falling/.exec(text)?.[1]) * 10} ft. up`);
  });

  test("a knotty effect, a hold for a fight and a ruling in the old rules are seen for what they are", () => {
    const [snare, door, net] = ["snare-40-drop", "door-falling-stone", "net-beckons-ml1"].map(
      (id) => from(`oldskull/${id}`, dnd5e).trap,
    ) as [Trap, Trap, Trap];
    expect([snare, door].map((trap) => readsLikeCode(dnd5e, trap))).toEqual([true, false]);
    expect([net, door].map((trap) => holdsUnfairly(dnd5e, trap))).toEqual([true, false]);
    const source = tuningContextFor(oldskull, defaultParty(oldskull, 3));
    const loses = (Ruling: string) => losesWords(source, { ...door, notes: { Ruling } });
    expect(["A leap takes a DEX check.", "The guard runs."].map(loses)).toEqual([true, false]);
  });

  test("a set piece keeps its zones, elements, countermeasures, goal, beats and risk", () => {
    const premise = PREMISES.find(({ id }) => id === "runaway-still");
    const designer = dnd5e as Designer;
    const figures = { ...designer.kit.figures(1, 1), damage: 8 };
    const [variant] = premise ? variantsOf(designer, figures, premise) : [];
    if (!variant) throw new Error("The premise is gone");
    const draft = draftOf(designer, figures, variant);
    const disable = draft.elements.flatMap(({ id, ways }) =>
      ways.map(({ deed, label, zone }) => ({
        ...taskOf(designer, figures, deed),
        label,
        zone,
        element: id,
        successes: 2,
      })),
    );
    const original = assemble(designer, draft, { disable });
    const { trap, before, after } = convert(dnd5e, original, starfinder, { level: 3 });
    const shape = (one: Trap) => ({
      zones: one.zones?.map(({ id, next }) => [id, next]),
      elements: elementsOf(one).map(({ id, count, zones, effects = [] }) => [
        id,
        count,
        zones,
        allEffects(effects).length,
      ]),
      ways: one.disable.map(({ element, zone, successes }) => [element, zone, successes]),
      skills: new Set(one.disable.map(({ skill }) => skill)).size,
      goal: one.goal?.stop,
      beats: [one.purpose, one.closerLook, one.afterwards].map(Boolean),
    });
    expect(shape(trap)).toEqual(shape(original));
    expect(cardText(starfinder, trap)).not.toMatch(/alchemist/i);
    expect(before.party.anyDown).toBeGreaterThan(0.1);
    expect(Math.abs(after.party.anyDown - before.party.anyDown)).toBeLessThanOrEqual(0.05);
  });
});
