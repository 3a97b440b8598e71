import { describe, expect, test } from "vitest";
import { allEffects } from "../../src/engine/effect-tree.ts";
import { importText } from "../../src/formats/import/import.ts";
import type { Effects } from "../../src/model/effects.ts";
import { alone, system, Table } from "./rig.ts";
import { rowsIn, scoreOf, sharesOf } from "./sample-score.ts";

const WAYS = ["Stealth DC 20 (trained)", "Disable DC 18 Thievery to cut the cord"];

function imported(lines: readonly string[], complexity = "Simple") {
  const text = ["Test Rig", "Hazard 3", "Trap", `Complexity ${complexity}`, "A cord runs to a box.", ...lines].join(
    "\n",
  );
  const { pack, unread } = importText(system, text, "rig.txt");
  return { trap: pack.traps[0], unread };
}

const BOLT = "Ranged bolt +11, Damage 1d8 piercing";
const reaction = (effect: string): string => `Snap [reaction] Trigger A creature pulls the cord; Effect ${effect}`;
const sprung = (effect: string, ...more: string[]) => imported([...WAYS, reaction(effect), ...more]);
const running = (disable: string, ...more: string[]) =>
  imported(["Stealth +10", `Disable ${disable}`, reaction("The trap rolls initiative."), ...more], "Complex");

/** Effects in a few words each. */
function outline(effects: Effects): string {
  const under = (effect, ...keys: string[]): string =>
    keys
      .flatMap((key) => (effect[key]?.length && effect[key] !== "half" ? `${key}: ${outline(effect[key])}` : []))
      .join("; ");
  return effects
    .flatMap((effect) => {
      const traits = "traits" in effect && effect.traits?.length ? ` <${effect.traits.join(" ")}>` : "";
      switch (effect.kind) {
        case "damage":
          return `${effect.amount} ${effect.type}${traits}`;
        case "condition":
          return effect.duration ? `${effect.name} for ${effect.duration.amount} ${effect.duration.unit}` : effect.name;
        case "test":
          return `${effect.skill} ${effect.dc}${traits} {${under(effect, "critical", "success", "failure", "fumble")}}`;
        case "attack":
          return `+${effect.bonus}${traits} {${under(effect, "hit", "critical")}}`;
        case "targets":
          return `${effect.who}(${outline(effect.effects)})`;
        case "repeat":
          return `${effect.times} x (${outline(effect.effects)})`;
        case "rounds":
          return `rounds(${outline(effect.each ?? [])})`;
        case "when":
          return outline(effect.effects);
        case "table":
          return `${effect.dice}[${effect.rows.map((row) => outline(row.effects)).join(" | ")}]`;
        default:
          return effect.kind === "set" ? [] : effect.kind;
      }
    })
    .join(", ");
}

describe("what a reaction does", () => {
  test.each([
    [
      "Sparks deal 2d6+3 fire damage to the triggering creature (DC 20 basic Reflex save).",
      "reflex 20 <basic> {failure: 2d6+3 fire}",
    ],
    [
      "Every creature within 10 feet takes 3d6 negative damage (basic Will DC 19). On a failure it is also sickened 1 (sickened 2 on a critical failure).",
      "area(will 19 <basic> {failure: 3d6 void, sickened 1; fumble: sickened 2})",
    ],
    [
      "The triggering creature must succeed at a DC 21 Will save or be clumsy 1 and flat-footed for 1 minute (or confused for 1 round on a critical failure).",
      "will 21 {failure: clumsy 1 for 1 minute, off-guard for 1 minute; fumble: clumsy 1 for 1 minute, confused for 1 round}",
    ],
    [
      "A gong deals 4d6 sonic damage. The creature must attempt a DC 22 Fortitude save.\nCritical Success No effect.\nSuccess It takes half damage.\nFailure It takes full damage and is stupefied 1 for 1 hour.\nCritical Failure As failure, but stupefied 3.",
      "fortitude 22 {success: 4d6 sonic <halved>; failure: 4d6 sonic, stupefied 1 for 1 hour; fumble: 4d6 sonic, stupefied 3 for 1 hour}",
    ],
    [
      "A beam deals 2d8 bludgeoning damage. A creature that succeeds at a DC 17 Reflex save takes no damage.",
      "reflex 17 {failure: 2d8 bludgeoning}",
    ],
    [
      "Glass deals 2d6 slashing damage (DC 18 basic Reflex save). On a failure, the creature also takes 1d4 persistent bleed damage.",
      "reflex 18 {success: 2d6 slashing <halved>; failure: 2d6 slashing, 1d4 bleed <persistent>; fumble: 2d6 slashing <doubled>, 1d4 bleed <persistent>}",
    ],
    [
      "Frost deals 2d6 cold damage (DC 18 basic Reflex save). On a critical failure, the creature must succeed at a DC 16 Fortitude save or be slowed 1 for 2 rounds.",
      "reflex 18 <basic> {failure: 2d6 cold; fumble: fortitude 16 {failure: slowed 1 for 2 round}}",
    ],
    [
      "The creature falls 30 feet down a shaft, then takes 1d6 piercing damage from nails. It can Grab an Edge (DC 19).",
      "reflex 19 <grab-an-edge> {failure: move, 15 bludgeoning <falling>, 1d6 piercing}",
    ],
    [
      "The creature must succeed at a DC 20 Will save or be frightened 2 and fleeing for as long as it remains frightened.",
      "will 20 {failure: frightened 2, fleeing for 2 round}",
    ],
    [
      "The creature must succeed at a DC 20 Will save or be paralyzed until the bell stops.",
      "will 20 {failure: paralyzed, ruling}",
    ],
    [
      "The creature is targeted by cursed metamorphosis (DC 25 Fortitude save).",
      "fortitude 25 <curse incapacitation rank 6> {success: sickened 1; failure: transformed for 1 minute; fumble: a beast}",
    ],
    [
      "The creature must attempt a DC 20 Will save.\nFailure It is clumsy 1 for 3 rounds. While it is clumsy, it also takes a -5-foot status penalty to its Speeds.",
      "will 20 {failure: clumsy 1 for 3 round, 5 feet slower for 3 round}",
    ],
    [
      "The creature must attempt a DC 20 Will save.\nFailure It is drained 1, becomes drained 3 after 1 round, and dies after 3 rounds.",
      "will 20 {failure: drained 1, ruling}",
    ],
    [
      "The creature must attempt a DC 20 Reflex save.\nFailure It takes 1d6 piercing damage and is exposed to tetanus.",
      "reflex 20 {failure: 1d6 piercing, fortitude 14 <disease> {}}",
    ],
    ["The box casts a 5th-rank fireball (DC 24).", "area(reflex 24 <basic> {failure: 10d6 fire})"],
  ])("%s", (effect, expected) => {
    expect(outline(sprung(effect).trap.effects)).toBe(expected);
  });

  test("a Strike brings its poison by stages, and a critical hit what its own ability says", () => {
    const { trap } = sprung(
      "A fang Strikes the triggering creature.",
      "Melee fang +13 (deadly 1d8), Damage 1d6+2 piercing plus bog venom and wrench",
      "Bog Venom (poison) Saving Throw DC 19 Fortitude; Maximum Duration 6 rounds; Stage 1 1d4 poison damage (1 round); Stage 2 2d4 poison damage and enfeebled 1 (2 rounds)",
      "Wrench On a critical hit, the target must succeed at a DC 15 Reflex save or fall prone.",
    );
    expect(outline(trap.effects)).toBe(
      "+13 <melee deadly d8> {hit: 1d6+2 piercing, fortitude 19 <poison> {}; critical: reflex 15 {failure: prone}}",
    );
    const { affliction } = allEffects(trap.effects).find((effect) => "affliction" in effect);
    expect(affliction.limit).toEqual({ amount: 6, unit: "round" });
    expect(affliction.stages.map(({ effects, duration }) => [outline(effects), duration.amount])).toEqual([
      ["1d4 poison", 1],
      ["2d4 poison, enfeebled 1", 2],
    ]);
  });

  test("a grab holds its victim until they Escape", () => {
    const { trap } = sprung("The creature must succeed at a DC 18 Reflex save or be grabbed (Escape DC 23).");
    expect(outline(trap.effects)).toBe("reflex 18 {failure: grabbed, move}");
    expect(trap.responses).toMatchObject([{ goal: "escape", check: { skill: "escape", dc: 23 } }]);
  });

  test("each later save takes a round off a condition, or ends it", () => {
    const { trap } = sprung(
      "The creature must attempt a DC 15 Will save.",
      "Failure It is paralyzed for 4 rounds. At the end of each of its turns, it can attempt a new Will save to reduce the remaining duration by 1 round, or end it entirely on a critical success.",
    );
    const struck = () => new Table(trap).spring(10);
    expect(struck().wait(3, 10, 10, 10).conditions).toEqual(["paralyzed"]);
    expect(struck().wait(4, 10, 10, 10).conditions).toEqual([]);
    expect(struck().wait(3, 15, 10).conditions).toEqual([]);
    expect(struck().wait(1, 20).conditions).toEqual([]);
  });

  test("a weight is lifted by its victim or a friend, but only by a friend where the text says so", () => {
    const { trap } = sprung(
      "A slab deals 2d6 bludgeoning damage (DC 18 basic Reflex save). On a failure, the creature is immobilized until the slab is lifted (DC 22 Athletics). On a critical failure, it can't free itself.",
    );
    const check = { skill: "athletics", dc: 22 };
    expect(trap.responses).toMatchObject([
      { goal: "escape", check, requires: "not victim.pinned_fast" },
      { goal: "rescue", check },
    ]);
    expect(trap.effects[0].fumble).toContainEqual({ kind: "set", name: "victim.pinned_fast", to: 1 });
    expect(outline(trap.effects)).not.toContain("ruling");
  });

  test("a fall with no end lasts until the victim catches hold", () => {
    const { trap } = sprung(
      "The creature falls forever. The DC to Climb or Grab an Edge is 21. It can Grab an Edge again each round.",
    );
    expect(outline(trap.effects)).toBe("reflex 21 <grab-an-edge> {failure: move, falling}");
    expect(trap.responses).toMatchObject([
      { condition: "falling", check: { skill: "reflex", dc: 21 } },
      { goal: "escape", check: { skill: "athletics", dc: 21 }, requires: "not victim.falling" },
    ]);
  });

  test("an imported basic save has the odds that the rules give", () => {
    // At +0 against DC 11: 1 face is a critical failure, 9 fail, 9 succeed and 1 is a critical success.
    const { trap } = sprung("The box deals 10 fire damage to the triggering creature (DC 11 basic Reflex save).");
    expect(alone(trap).meanDamage).toBeCloseTo((20 + 9 * 10 + 9 * 5) / 20);
  });
});

describe("what only a GM can judge", () => {
  test.each([
    ["If the creature wears iron, it takes 4d6 fire damage.", "4d6"],
    ["The creature takes 4d6 fire damage if it wears iron.", "4d6"],
    ["The box summons a wolf.", "wolf"],
    ["The creature is exposed to marsh fever.", "marsh fever"],
    ["The creature is frightened.", "frightened"],
  ])("%s", (effect, words) => {
    const { trap, unread } = sprung(effect);
    expect(trap.effects).toEqual([{ kind: "ruling", text: expect.stringContaining(words) }]);
    expect(unread.some(({ text }) => text.includes(words))).toBe(true);
  });

  test("a ruling under one degree is asked for only then", () => {
    const { trap } = sprung(
      "The creature must attempt a DC 20 Will save.\nFailure It is frightened 1.\nCritical Failure It forgets its name.",
    );
    expect(outline(trap.effects)).toBe("will 20 {failure: frightened 1; fumble: ruling}");
  });

  test("a Strike's damage is never taken for its missing bonus", () => {
    const { trap, unread } = sprung("A horn Strikes the triggering creature.", "Melee horn, Damage 3d8+7 piercing");
    expect(allEffects(trap.effects).map(({ kind }) => kind)).not.toContain("attack");
    expect(unread.some(({ text }) => text.includes("3d8+7"))).toBe(true);
  });
});

describe("finding and disabling", () => {
  test("a modifier gives the DC and the initiative, and a rank means that it must be searched for", () => {
    const { trap } = imported(["Stealth +12 (expert)", WAYS[1], reaction("The box deals 1d6 fire damage.")], "Complex");
    expect([trap.notice, trap.initiative]).toEqual([{ skill: "perception", dc: 22, traits: ["expert"] }, 12]);
  });

  test("alternatives have their own ranks and counts, and a spell its rank", () => {
    const { trap } = imported([
      WAYS[0],
      "Disable DC 21 Arcana or Nature (expert) twice to calm it, Thievery DC 23 (master) to open the box, or dispel magic (3rd rank; counteract DC 19)",
      reaction("The box deals 1d6 fire damage."),
    ]);
    expect(trap.disable.map(({ skill, dc, traits, successes }) => [skill, dc, traits, successes])).toEqual([
      ["arcana", 21, ["expert"], 2],
      ["nature", 21, ["expert"], 2],
      ["thievery", 23, ["master"], undefined],
      ["counteract", 19, ["rank 3"], undefined],
    ]);
  });
});

describe("routines", () => {
  test("each part that is disabled takes an action away", () => {
    const { trap } = running(
      "DC 18 Thievery to plug each nozzle",
      "AC 18, Fort +9, Ref +5",
      "Nozzle Hardness 5; Nozzle HP 20 (BT 10)",
      "Routine (3 actions) It loses 1 action for each plugged nozzle. With each action, the trap fires a bolt at a random creature.",
      BOLT,
    );
    expect(outline(trap.effects)).toBe("rounds(nozzle x (random(+11 <ranged> {hit: 1d8 piercing})))");
    expect(trap.parts).toMatchObject([{ id: "nozzle", count: 3, hp: 20, figures: { ac: 18, hardness: 5, bt: 10 } }]);
    expect(trap.disable).toMatchObject([{ part: "nozzle" }]);
  });

  test("actions are spent in order, and one that repeats another is run again", () => {
    const { trap } = running(
      "DC 18 Thievery to stop it",
      "Routine (3 actions) The box uses its first action to spray a 15-foot cone that deals 1d6 acid damage (DC 18 basic Reflex save), its second action to move, and its third action to spray again.",
    );
    const spray = "area(reflex 18 <basic> {failure: 1d6 acid})";
    expect(outline(trap.effects)).toBe(`rounds(${spray}, ${spray})`);
  });

  test("what a critical hit brings is no second Strike", () => {
    const { trap } = running(
      "DC 18 Thievery to stop it",
      "Routine (2 actions) With each action, it makes a bolt Strike. A creature critically hit by a bolt Strike is knocked prone.",
      BOLT,
    );
    expect(outline(trap.effects)).toBe("rounds(2 x (random(+11 <ranged> {hit: 1d8 piercing; critical: prone})))");
  });

  test("a ruling that follows a named action is kept", () => {
    const { trap } = running(
      "DC 18 Thievery to stop it",
      "Routine (1 action) The box uses Cold Snap. It then summons a wolf.",
      "Cold Snap [one-action] Each creature takes 1d6 cold damage.",
    );
    expect(outline(trap.effects)).toBe("rounds(area(1d6 cold), ruling)");
  });

  test("water rises with each action, and drowns those under the lid once it is at the top", () => {
    const text = [
      "Test Well\nHazard 3\nTrap\nComplexity Complex\nA lid hides a shaft that is 20 feet deep.\nStealth +10",
      "Disable DC 20 Athletics to raise the lid",
      reaction("The creature falls in. The lid swings shut, and the trap rolls initiative."),
      "Routine (2 actions) With each of its actions, a pipe gushes, raising the level of the water by 4 feet. When the shaft is full, creatures in it start to drown.",
    ].join("\n");
    const [trap] = importText(system, text, "well.txt").pack.traps;
    // Nobody climbs out past the lid.
    expect(trap.responses).toBeUndefined();
    // Without initiative, the first round is the hazard's. 8 feet a round fill 20 in the third.
    const table = new Table({ ...trap, initiative: undefined }).spring();
    expect(table.wait(2).conditions).not.toContain("suffocating");
    expect(table.wait(1).conditions).toContain("suffocating");
  });

  test("a flat check ends the routine", () => {
    const { trap } = running(
      "DC 18 Thievery to stop it",
      "Routine (1 action) Each creature takes 10 fire damage. At the end of its turn, the box attempts a DC 6 flat check. On a failure, it deactivates.",
    );
    // The third check is the first to fail, so no fourth is asked for.
    const table = new Table({ ...trap, initiative: undefined }).spring().wait(5, 6, 20, 5);
    expect(table.asked).toEqual(Array(3).fill("1d20 < 6"));
  });

  test("those whom it ignores are no targets, and a limit on its grabs is no grab", () => {
    const { trap } = running(
      "DC 18 Thievery to stop it",
      "Routine (1 action) It makes a bolt Strike. It ignores prone creatures. The box can have up to two creatures grabbed.",
      BOLT,
    );
    expect(outline(trap.effects)).toBe("rounds(random(+11 <ranged> {hit: 1d8 piercing}), ruling)");
    expect(trap.effects[0].each[0].where).toBe("not victim.prone");
  });

  test("a die picks one of the listed results, and not all of them", () => {
    const { trap } = running(
      "DC 18 Thievery to stop it",
      "Routine (1 action) Roll 1d2 to determine which lamp lights.\nEach creature takes 1d6 fire damage.\nEach creature takes 1d8 cold damage.",
    );
    expect(outline(trap.effects)).toBe("rounds(1d2[area(1d6 fire) | area(1d8 cold)])");
  });
});

describe("what depends on the room", () => {
  function meanOf(trap, numbers = {}, member = {}): number {
    const changed = Object.entries(numbers).map(([name, value]) => [name, { ...trap.parameters[name], value }]);
    return alone({ ...trap, parameters: { ...trap.parameters, ...Object.fromEntries(changed) } }, member).meanDamage;
  }

  test("a collision is a chance in 6 that the GM can change, and only those who are pushed risk it", () => {
    const { trap, unread } = sprung(
      "The creature must succeed at a DC 11 Fortitude save or be pushed 10 feet. If the creature would collide with the wall, it takes 12 bludgeoning damage.",
    );
    // At +0, half fail.
    expect(meanOf(trap)).toBeCloseTo(0.5 * 0.5 * 12);
    expect(meanOf(trap, { into_wall: 6 })).toBeCloseTo(0.5 * 12);
    expect(unread.map(({ why }) => why).join()).toContain('"into_wall"');
  });

  test("someone who is out of the water saves one degree better", () => {
    const { trap } = sprung(
      "Each creature takes 20 cold damage (DC 11 basic Reflex save). A creature that isn't touching the water treats the result of its saving throw as one degree of success better.",
    );
    // Of 20 faces, 1 is a critical failure, 9 fail, 9 succeed and 1 is a critical success.
    expect(meanOf(trap, { at_water: 6 })).toBeCloseTo((40 + 9 * 20 + 9 * 10) / 20);
    expect(meanOf(trap, { at_water: 0 })).toBeCloseTo((20 + 9 * 10) / 20);
  });

  test("a victim who has the choice makes their better save", () => {
    const { trap } = sprung("The creature must succeed at a DC 16 Fortitude or Reflex save or take 20 fire damage.");
    for (const member of [{ reflex: 5 }, { fortitude: 5 }]) expect(meanOf(trap, {}, member)).toBeCloseTo(10);
  });

  test("an aura harms those near a simple hazard for each round that they linger", () => {
    const { trap } = sprung(
      "The creature takes 3 fire damage.",
      "Glow (aura, fire) 5 feet. It deals 4 fire damage to nearby creatures.",
    );
    expect([meanOf(trap), meanOf(trap, { lingering: 3 })]).toEqual([3 + 4, 3 + 12]);
  });

  test("the damage of a trap's several copies does not add up", () => {
    const { trap } = sprung(
      "The creature takes 8 energy damage. The trap in the hall deals 8 fire damage, and the one in the crypt 8 cold damage.",
    );
    expect(meanOf(trap)).toBe(8);
  });

  test("any other condition is still a ruling", () => {
    const { trap } = sprung("If the creature is a dwarf, it takes 2d6 fire damage.");
    expect(outline(trap.effects)).toBe("ruling");
  });

  test("summoned creatures are one fight, however many are caught", () => {
    const { trap } = sprung(
      "Each creature takes 5 fire damage. The trap summons two wolves. The wolves roll initiative and remain for 1 minute.",
    );
    expect(outline(trap.effects)).toBe("area(5 fire), encounter");
    expect(trap.effects[1]).toEqual({ kind: "encounter", count: 2, creatures: "wolves", level: 1 });
  });
});

describe("a routine that keeps count", () => {
  /** The attack rolls of each round, all of which miss. */
  function expectStrikes(trap, counts: number[]): void {
    const table = new Table({ ...trap, initiative: undefined }).spring();
    for (const count of counts) expect(table.wait(1, ...Array(count).fill(1)).asked).toHaveLength(count);
  }
  const firing = (routine: string) => running("DC 18 Thievery to jam one of the two arms", routine, BOLT).trap;

  test("one that reloads makes two Strikes, and then one", () =>
    expectStrikes(firing("Routine (3 actions) The box alternates between making Strikes and Reloading."), [2, 1, 2]));

  test("one with five shots stops after the fifth", () =>
    expectStrikes(
      firing(
        "Routine (3 actions) With each action it makes a bolt Strike. After making 5 Strikes, the box deactivates.",
      ),
      [3, 2],
    ));

  test("a lone character is struck once in each round by one that never picks a target twice", () =>
    expectStrikes(
      firing("Routine (3 actions) On each action it makes a bolt Strike against a different creature."),
      [1, 1],
    ));

  test("each part has its own actions, which go when it does", () => {
    const trap = firing("Routine (1 action per arm) Each arm makes a bolt Strike.");
    expect(outline(trap.effects)).toBe("rounds(arm x (random(+11 <ranged> {hit: 1d8 piercing})))");
    expect(trap.parts).toMatchObject([{ id: "arm", count: 2 }]);
  });

  test("a die picks among spells by name, and one that we lack is a ruling", () => {
    const { trap } = running(
      "DC 18 Thievery to stop it",
      "Routine (1 action) Roll 1d2 to determine which spell it casts (5th rank, DC 21).\n1 caustic blast\n2 petrify",
    );
    expect(outline(trap.effects)).toBe(
      "rounds(1d2[area(reflex 21 <basic> {failure: 3d8 acid; fumble: 3 acid <persistent>}) | ruling])",
    );
  });
});

test.each([
  ["DC 20 Arcana or DC 20 Nature (expert) to calm it", [{ traits: ["expert"] }, { traits: ["expert"] }]],
  ["DC 20 Thievery and DC 18 Athletics simultaneously", [{ skill: "thievery" }, { skill: "athletics", stage: 2 }]],
  ["DC 20 Thievery to jam it before it triggers", [{ beforehand: true }]],
  ["DC 20 Thievery (expert) on any three of the five posts disables the trap", [{ successes: 3 }]],
  ["DC 20 Thievery to jam it. Once it is active, two successes are needed.", [{ beforehand: true }, { successes: 2 }]],
  [
    "DC 15 Acrobatics to approach followed by DC 17 Thievery to erase it, or dispel magic (1st rank; counteract DC 15)",
    [{ skill: "acrobatics" }, { stage: 2 }, { skill: "counteract", part: "magic" }],
  ],
])("Disable %s", (text, ways) => {
  expect(running(text, "Routine (1 action) Each creature takes 1 fire damage.").trap.disable).toMatchObject(ways);
});

test.each([
  ["The box makes a bolt Strike against the triggering creature.", "no Melee or Ranged line"],
  ["The creature takes 1d6 fire damage and is frightened.", "No value is given"],
])("what a source leaves out is a ruling that says so: %s", (text, why) => {
  const { trap, unread } = sprung(text);
  expect(outline(trap.effects)).toContain("ruling");
  expect(unread.map((one) => one.why).join()).toContain(why);
});

/** A folder with `pf2e/`, which cannot be shipped. */
const samples = process.env.SAMPLE_STAT_BLOCKS;

test.runIf(samples)("the published hazards import at the shares that the manual gives", { timeout: 300_000 }, () => {
  const folder = `${samples}/pf2e`;
  const shares = sharesOf(rowsIn(folder).map((row) => scoreOf(system, folder, row)));
  const least = { heading: 100, figuresKept: 100, figuresRun: 91.9, simple: 76, complex: 46 };
  for (const [name, percent] of Object.entries(least))
    expect((100 * shares[name][0]) / shares[name][1], name).toBeGreaterThanOrEqual(percent);
});

test("a routine's alternatives are left to the GM, and not added up", () => {
  const { trap } = running(
    "DC 18 Thievery to stop it",
    "Routine (1 action) The vat spills. The harm depends on the kind of brew.\nThe one is hot, and deals 2d6 fire damage to each creature in the room.\nThe other is sour, and deals 3d6 acid damage to each creature in the room.",
  );
  expect(allEffects(trap.effects).filter(({ kind }) => kind === "damage")).toEqual([]);
  expect(JSON.stringify(trap.effects)).toMatch(/2d6 fire.*3d6 acid/);
});

test("what is done against something other than the characters is not done to them", () => {
  const { trap } = sprung(
    "Against creatures, the bolt deals 2d6 fire damage. Against wagons, the bolt deals 5 damage.",
  );
  expect(allEffects(trap.effects).flatMap((one) => (one.kind === "damage" ? one.amount : []))).toEqual(["2d6"]);
});

test("a routine may call for its reaction again, without the capitals", () => {
  const { trap } = imported(
    [
      "Stealth +10",
      "Disable DC 18 Thievery to stop it",
      "Hot Breath [reaction] Trigger A creature pulls the cord; Effect Each creature in the room takes 2d6 fire damage. The trap rolls initiative.",
      "Routine (2 actions) On its first action, it makes a bolt Strike. On its second action, it gives another hot breath.",
      BOLT,
    ],
    "Complex",
  );
  expect(outline(trap.effects.slice(-1))).toMatch(/1d8 piercing.*2d6 fire/);
});
