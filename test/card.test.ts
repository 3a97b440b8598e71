import { describe, expect, test } from "vitest";
import { cardFor, type Effect, findTrap, loadSystem, playerCard, type Trap } from "../src/api/index.ts";

const system = await loadSystem("starfinder");

const BARE: Trap = {
  id: "test",
  name: "Test",
  system: "starfinder",
  level: 1,
  clue: "A draft.",
  notice: { skill: "perception", dc: 20 },
  trigger: { kind: "touch" },
  disable: [{ skill: "engineering", dc: 15, label: "jam it" }],
  parts: [{ id: "guns", name: "gun", count: 3, hp: 10, figures: { eac: 12 } }],
  counters: { heat: 3 },
  reset: { kind: "none" },
  effects: [],
};

const section = (trap: Trap, label: string): readonly string[] | undefined =>
  cardFor(system, trap).sections.find((one) => one.label === label)?.lines;

const fire = { kind: "damage", amount: "2d6", type: "fire" } as const;
const prone = { kind: "condition", name: "prone" } as const;
const save = (...failure: Effect[]) => ({ kind: "test", skill: "reflex", dc: 12, failure }) as const;
const dart = (...hit: Effect[]) => ({ kind: "attack", label: "dart", bonus: 9, against: "kac", hit }) as const;
const room = (...effects: Effect[]) => ({ kind: "targets", who: "area", area: "the room", effects }) as const;
const grounded = (...effects: Effect[]) => ({ kind: "when", is: "not victim.flying", effects }) as const;
const caught = { kind: "move", to: "held", label: "is caught" } as const;
const halved = { ...fire, traits: ["halved"] };
const wound = (...effects: Effect[]) => ({ ...fire, bands: [{ atLeast: 1, effects }] });

// biome-ignore format: one case to a line
const SENTENCES: [rule: string, effects: Effect[], ...lines: string[]][] = [
  ["damage names its type", [fire], "2d6 fire damage."],
  ["a fall is falling damage", [{ ...fire, type: "bludgeoning", traits: ["falling"] }], "2d6 falling damage."],
  ["damage that never misses says so", [{ ...fire, traits: ["never-miss"] }], "2d6 fire damage (never misses)."],
  ["a condition that needs a wound says so", [wound(prone)], "2d6 fire damage (prone if hurt)."],
  ["a save that needs a wound has its own sentence", [wound(save(prone))], "2d6 fire damage. If hurt: Reflex DC 12 or prone."],
  ["dice that depend on a part show the next step", [{ ...fire, amount: "(guns * 2)d6" }], "6d6 fire damage (4d6 with one gun gone, and so on)."],
  ["a product is worked out for the whole trap", [{ ...fire, amount: "2d6 * guns" }], "2d6 × 3 fire damage (2d6 × 2 with one gun gone, and so on)."],
  ["a condition gives its duration", [{ ...prone, duration: { amount: "1d4", unit: "hour" } }], "Prone for 1d4 hours."],
  ["a recovery names what ends", [{ kind: "recover", name: "prone" }], "No longer prone."],
  ["a fatal track ends in death", [{ kind: "worsen", track: ["shaken", "panicked"], fatal: true }], "One step worse (shaken > panicked > dead)."],
  ["death gives its manner", [save({ kind: "death", label: "turned to dust" })], "Reflex DC 12 or dead (turned to dust)."],
  ["an attack with one result is one clause", [dart(fire)], "Dart +9 vs. KAC, 2d6 fire damage."],
  ["a hit and a miss have a sentence each", [{ ...dart(fire), miss: [prone] }], "Dart +9 vs. KAC. Hit: 2d6 fire damage. Miss: prone."],
  ["a save for half reads as in a stat block", [{ ...save(fire), success: "half" }], "2d6 fire damage, Reflex DC 12 half."],
  ["a save for half spares the other effects", [{ ...save(fire, prone), success: "half" }], "Reflex DC 12. Failure: 2d6 fire damage, prone. Success: half damage only."],
  ["a save may reduce what never misses", [{ ...save(fire), success: "half", traits: ["never-miss"] }], "2d6 fire damage (never misses), Reflex DC 12 half."],
  ["the degrees of a check run from worst to best", [{ ...save(fire), partial: [prone], fumble: [{ kind: "death" }] }], "Reflex DC 12. Bad failure: dead. Failure: 2d6 fire damage. Partial success: prone."],
  ["an inner roll keeps its outcomes in brackets", [dart(fire, save(fire, prone))], "Dart +9 vs. KAC. Hit: 2d6 fire damage, then Reflex DC 12 (failure: 2d6 fire damage, prone)."],
  ["a save is parted from what it does not prevent", [dart(save(prone), fire)], "Dart +9 vs. KAC. Hit: Reflex DC 12 or prone; then 2d6 fire damage."],
  ["an inner list brackets it", [dart(save(save(prone), fire))], "Dart +9 vs. KAC. Hit: Reflex DC 12 (failure: (Reflex DC 12 or prone), then 2d6 fire damage)."],
  ["an inner save with two plain outcomes needs one bracket", [dart({ ...save(fire), success: [prone] })], "Dart +9 vs. KAC. Hit: Reflex DC 12 or 2d6 fire damage (success: prone)."],
  ["targets are the subject of a move", [room({ kind: "move", to: "held", label: "is sealed in" })], "Everyone in the room is sealed in."],
  ["a proviso on all targets joins their heading", [room(grounded(fire))], "Everyone in the room, if not flying: 2d6 fire damage."],
  ["a branch gives both sides", [{ ...grounded(fire), otherwise: [prone] }], "If not flying, 2d6 fire damage; otherwise prone."],
  ["a branch with only a second side is an unless", [{ kind: "when", is: "victim.flying", effects: [], otherwise: [prone] }], "Unless flying, prone."],
  ["a flat chance is given as odds", [{ kind: "when", is: "1d6 <= 2", effects: [fire] }], "On a 2 in 6 chance, 2d6 fire damage."],
  ["a chance does not sort items", [{ kind: "items", sort: "worn", effects: [{ kind: "when", is: "1d100 <= 50", label: "a 50% chance comes up", effects: [prone] }] }], "Each worn item is prone on a 50% chance."],
  ["a chance of the same again does not repeat it", [room(fire, { kind: "when", is: "1d8 <= 1", effects: [fire] })], "Everyone in the room: 2d6 fire damage. On a 1 in 8 chance, do all that once more."],
  ["cases that differ only in their figures are said once", [{ kind: "when", is: "victim.rank == 1", label: "in rank 1", effects: [fire], otherwise: [{ kind: "when", is: "victim.rank == 2", label: "in rank 2", effects: [{ ...fire, amount: "1d6" }], otherwise: [prone] }] }], "If in rank 1/2, 2d6/1d6 fire damage; otherwise prone."],
  ["halved dice are said in words", [{ ...fire, amount: "2d6/2" }], "Half of 2d6 fire damage."],
  ["a count of dice that play works out is a rate", [{ ...fire, amount: "(victim.level)d10" }], "1d10 fire damage for each point of their level."],
  ["a counter that nothing changes is its number", [{ ...fire, amount: "(heat)d10" }], "3d10 fire damage."],
  ["a floor follows its amount", [{ ...fire, amount: "max(3, 3d10 - victim.level)" }], "Fire damage equal to 3d10 less their level (at least 3)."],
  ["a fraction is a percentage", [{ ...fire, amount: "victim.maxhp*2/5" }], "Fire damage equal to 40% of their full hp."],
  ["doses follow the damage dealt", [{ ...fire, bands: [{ atLeast: 10, effects: [{ kind: "repeat", times: "dealt/10", effects: [save(prone)] }] }] }], "2d6 fire damage, and for each full 10 dealt, Reflex DC 12 or prone."],
  ["the same targets are named once", [room(fire), room(prone)], "Everyone in the room: 2d6 fire damage.", "Same targets: prone."],
  ["an end that only frees the victim goes unsaid", [{ kind: "rounds", count: 2, each: [fire], after: [{ kind: "move", to: "clear" }] }], "Each round for 2 rounds, 2d6 fire damage."],
  ["a condition's long course has its own line", [dart(prone, { kind: "rounds", count: 4, each: [fire, save(fire, { kind: "death" })], after: [{ kind: "recover", name: "prone" }] })], "Dart +9 vs. KAC. Hit: prone.", "While prone: each round for 4 rounds, 2d6 fire damage, then Reflex DC 12 (failure: 2d6 fire damage, dead)."],
  ["items are sorted by their test", [{ kind: "items", sort: "worn", effects: [{ kind: "when", is: "item.level >= 8", label: "of level 8 or more", effects: [save(prone)], otherwise: [prone] }] }], "Each worn item of level 8 or more: Reflex DC 12 or prone; any other: prone."],
  ["a repeat gives its count", [{ kind: "repeat", times: 3, effects: [{ kind: "targets", who: "random", effects: [fire] }] }], "3 times, one target at random: 2d6 fire damage."],
  ["a named roll comes before its use", [{ kind: "roll", name: "depth", amount: "1d4", effects: [{ ...fire, amount: "depth * 5" }] }], "Roll 1d4 for depth: fire damage equal to depth × 5."],
  ["a table lists its rows", [{ kind: "table", dice: "1d4", rows: [{ low: 1, high: 3, effects: [fire] }, { low: 4, high: 4, effects: [] }] }], "Roll 1d4. 1–3: 2d6 fire damage. 4: nothing."],
  ["an opening delay is an onset delay", [{ kind: "say", text: "Tick." }, { kind: "delay", rounds: 10, effects: [fire] }], "Onset delay 1 minute. 2d6 fire damage."],
  ["a later delay is not", [prone, { kind: "delay", rounds: 2, effects: [fire] }], "Prone.", "After 2 rounds, 2d6 fire damage."],
  ["a clock gives its length and its end", [{ kind: "rounds", count: 3, now: true, each: [fire], after: [prone] }], "Each round for 3 rounds, starting now, 2d6 fire damage.", "At the end, prone."],
  ["a clock that a condition sustains names it once", [{ kind: "rounds", count: 2, until: "not victim.burning", each: [fire], after: [{ kind: "recover", name: "burning" }] }], "Each round while burning (2 rounds at most), 2d6 fire damage."],
  ["like rounds share a line, and targets are named once", [{ kind: "rounds", count: 3, schedule: [fire, fire, prone].map((effect, index) => ({ round: index + 1, effects: [room(effect)] })) }], "Each of rounds 1–2, everyone in the room: 2d6 fire damage.", "Round 3, same targets: prone."],
  ["a pause gives its length", [{ kind: "pause", rounds: 1 }], "The trap waits 1 round."],
  ["an encounter is left to the GM", [{ kind: "encounter", count: 2, creatures: "robots" }], "The party faces 2 robots (you run the encounter)."],
  ["a ruling is left to the GM", [{ kind: "ruling", text: "Pick a cell." }], "Your ruling: pick a cell."],
  ["like degrees share a heading", [{ ...save(prone), partial: [prone] }], "Reflex DC 12. Failure or partial success: prone."],
  ["a save with no DC is for half", [{ kind: "test", skill: "reflex", failure: [fire], success: "half" }], "2d6 fire damage, Reflex for half."],
  ["a move with no targets names its subject", [caught], "Whoever set it off is caught."],
  ["a move in a list needs no verb", [save(fire, caught)], "Reflex DC 12. Failure: 2d6 fire damage, caught."],
  ["that the dead are spared goes unsaid", [dart(fire, { kind: "when", is: "not victim.dead", label: "alive", effects: [prone] })], "Dart +9 vs. KAC. Hit: 2d6 fire damage, prone."],
  ["a halved blow is said as halved dice are", [halved], "Half of 2d6 fire damage."],
  ["a blow that may be halved is said once", [{ ...grounded(halved), otherwise: [fire] }], "2d6 fire damage, halved if not flying."],
  ["advantage on damage is said in words", [{ ...fire, amount: "max(2d6, 2d6)" }], "The higher of two rolls of 2d6 fire damage."],
  ["a roll that nothing reads comes last", [{ kind: "roll", name: "points", amount: "2d4", effects: [prone] }], "Prone (roll 2d4 for points)."],
  ["ranks narrow an area", [{ ...room(fire), ranks: [1] }], "Everyone in the room (front rank only): 2d6 fire damage."],
  ["a clock that starts late gives its first round", [{ kind: "rounds", count: 10, now: true, each: [{ kind: "when", is: "round >= 4", effects: [fire] }] }], "Each round from round 4 to round 10, 2d6 fire damage."],
  ["a clock of one round is the trap's next turn", [{ kind: "rounds", count: 1, until: "heat <= 0", untilLabel: "it is cold", each: [fire] }], "On its next turn, unless it is cold, 2d6 fire damage."],
  ["long waits are in hours", [{ kind: "delay", rounds: 4_500, effects: [fire] }], "Onset delay 7.5 hours. 2d6 fire damage."],
  ["bookkeeping and narration are left out", [room({ kind: "set", name: "victim.seen", to: 1 }), fire], "2d6 fire damage."],
];

describe("the Effect lines", () => {
  test.each(SENTENCES)("%s", (_rule, effects, ...lines) => {
    const unheaded = section({ ...BARE, effects }, "Effect")?.map((line) =>
      line.replace(/(?:Whoever set it off|Same target): (.)/, (_all, first: string) => first.toUpperCase()),
    );
    expect(unheaded).toEqual(lines);
  });

  test("each says whom it falls on", () => {
    expect(section({ ...BARE, effects: [fire, prone, room(fire), save(prone)] }, "Effect")).toEqual([
      "Whoever set it off: 2d6 fire damage.",
      "Same target: prone.",
      "Everyone in the room: 2d6 fire damage.",
      "Whoever set it off: Reflex DC 12 or prone.",
    ]);
  });

  test("a condition that wears off by steps says what it becomes", () => {
    const [means] = section({ ...findTrap(system, "starfinder/delirium-mist.cr3"), id: "my-mist" }, "Means") ?? [];
    expect(means).toMatch(/ends after 2 days\. Impaired \(Wis\): .*; becomes weakened \(Wis\) after 2 days\./);
  });
});

describe("the card", () => {
  test("reads in the order of play", () => {
    const { sections } = cardFor(system, findTrap(system, "trash-compactor"));
    expect(sections.map(({ label }) => label).join(" ")).toBe(
      "Clue Notice Trigger Springs Effect Its turn Stop it Means Break Avoid After Reset",
    );
  });

  test("gives a lasting trap's initiative and duration with its trigger", () => {
    expect(section(findTrap(system, "nanoflechette"), "Trigger")?.[0]).toMatch(
      /initiative at \+17\. Lasts 10 rounds\.$/,
    );
    expect(section(findTrap(system, "trash-compactor"), "Trigger")?.[0]).toMatch(
      /initiative at \+10\. Lasts 7 rounds\. Safety is 40 ft\. away\.$/,
    );
  });

  test("does not take a victim's own clock for the trap's duration", () => {
    const effects = [dart({ kind: "rounds", count: 3, each: [fire] })];
    expect(section({ ...BARE, effects }, "Trigger")).toEqual(["Touch."]);
  });

  test("says what a way out costs, and when it needs no roll", () => {
    const responses = [
      { label: "tear free", goal: "escape", check: { skill: "athletics", dc: 15 }, success: [fire], failure: [prone] },
      { label: "dig", goal: "rescue", rounds: 10 },
    ] as const;
    expect(section({ ...BARE, responses }, "After")).toEqual([
      "Tear free: Athletics DC 15. Success: 2d6 fire damage. Failure: prone.",
      "Dig: no roll, 1 minute.",
    ]);
  });

  test("keeps study and setting it off apart from disabling", () => {
    const disable = [
      ...BARE.disable,
      { skill: "none", label: "set it off from afar", result: "spends" },
      { skill: "engineering", dc: 10, label: "learn how it works", result: "learns" },
    ] as const;
    expect(["Study", "Disable", "Set off"].map((label) => section({ ...BARE, disable }, label))).toEqual([
      ["Engineering DC 10 to learn how it works."],
      ["Engineering DC 15 to jam it."],
      ["Set it off from afar (no roll)."],
    ]);
  });

  test("gives no reset for what does nothing and never comes back", () => {
    const effects = [{ kind: "say", text: "Nothing happens." }] as const;
    expect(section({ ...BARE, effects }, "Reset")).toBeUndefined();
    expect(section({ ...BARE, effects, reset: { kind: "manual" } }, "Reset")).toEqual(["Manual."]);
    expect(section({ ...BARE, effects: [fire] }, "Reset")).toEqual(["None: it works once."]);
  });

  test("does not name a trigger's sense twice", () => {
    const trigger = { kind: "touch", sense: "opening", label: "opening the door" } as const;
    expect(section({ ...BARE, trigger }, "Trigger")).toEqual(["Touch: opening the door."]);
  });

  test("shows players nothing but the clue", () => {
    const { title, subtitle, sections } = playerCard(BARE);
    expect([title, subtitle, ...sections.flatMap(({ label, lines }) => [label, ...lines])].join("")).toBe("A draft.");
  });
});

test("ways through a door share a line when they take as many rolls", () => {
  const way = (id: string, more = {}) => ({ id, label: `${id} it`, skill: "athletics", dc: 20, ...more });
  const ways = [
    way("force"),
    way("pry", { successes: 3 }),
    way("unlock", { skill: "none" }),
    way("cut", { successes: 3 }),
  ];
  expect(section({ ...BARE, barrier: { name: "hatch", ways } }, "Opening")).toEqual([
    "Hatch: force it (Athletics DC 20).",
    "Or pry it (Athletics DC 20) or cut it (Athletics DC 20), with 3 successes.",
    "Or unlock it.",
  ]);
});

test("a poison's saves are told as a course, and any other clock as rounds", () => {
  const worse = { kind: "worsen", track: ["sickened", "nauseated"] } as const;
  const cure = { kind: "set", name: "victim.cured", to: 1 } as const;
  const each = [{ kind: "test", skill: "fort", dc: 14, failure: [worse], success: [cure] }] as const;
  const clock = { kind: "rounds", count: 3, now: true, until: cure.name, each } as const;
  expect(section({ ...BARE, effects: [clock] }, "Effect")).toEqual([
    "Whoever set it off: Fortitude DC 14 now and each round, until one succeeds (3 saves at most); each failure leaves them one step worse: sickened, then nauseated.",
  ]);
  expect(section({ ...BARE, effects: [{ ...clock, until: undefined }] }, "Effect")?.[0]).not.toContain("succeeds");
});

test("Iron & Aether's drowning is told with the trap's own figures", async () => {
  const aether = await loadSystem("iron-aether");
  const { sections } = cardFor(aether, findTrap(aether, "rising-water.breath-4.fortitude-18"));
  expect(sections.flatMap(({ lines }) => lines).join(" ")).toMatch(
    /4 rounds a point of CON.*Fortitude DR 18 each round/,
  );
});
