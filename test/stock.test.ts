import { describe, expect, test } from "vitest";
import { readTrap, writeTrap } from "../src/api/formats.ts";
import {
  act,
  cardFor,
  defaultParty,
  findTrap,
  loadSystem,
  odds,
  rollTraps,
  SYSTEM_IDS,
  type System,
  startGame,
  type Trap,
  viewGame,
  withOptions,
} from "../src/api/index.ts";
import { drawAvoiding, type Seen } from "../src/engine/catalogue/avoiding.ts";
import { allEffects } from "../src/engine/effect-tree.ts";
import { settleRules } from "../src/engine/rules.ts";
import { MECHANISMS } from "../src/systems/neutral/mechanisms/index.ts";
import { THOROUGH } from "./support/thorough.ts";

const systems = await Promise.all(SYSTEM_IDS.map((id) => loadSystem(id)));
const [dnd5e, starfinder] = await Promise.all([loadSystem("dnd5e"), loadSystem("starfinder")]);

/** Each game plays another sixth of the stock, unless `ALL_TRAPS` asks for all of it. */
const isSampled = (system: System, index: number): boolean =>
  !!process.env.ALL_TRAPS || index % systems.length === systems.indexOf(system);

const stockOf = (system: System): Trap[] => [
  ...(system.traps.stock?.designs?.(system.traps.ratingFor(defaultParty(system, 5)), settleRules(system.assumptions)) ??
    []),
];

test("the stock has 100 mechanisms, and a third of them deal no damage", () => {
  const traps = stockOf(dnd5e);
  expect(new Set(MECHANISMS.map(({ id }) => id)).size).toBe(MECHANISMS.length);
  expect(new Set(traps.map(({ name }) => name)).size).toBeGreaterThanOrEqual(100);
  const gentle = traps.filter(({ effects }) => allEffects(effects).every(({ kind }) => kind !== "damage"));
  expect(gentle.length).toBeGreaterThanOrEqual(traps.length / 3);
});

describe.each(systems)("in $id", (system) => {
  const traps = stockOf(system);

  test("each mechanism comes back from its id and from a file", () => {
    expect(traps.length).toBeGreaterThan(80);
    for (const trap of THOROUGH ? traps : traps.filter((_, index) => isSampled(system, index))) {
      expect(findTrap(system, trap.id)).toEqual(trap);
      expect(readTrap(system, writeTrap(trap, "t.json"), "t.json")).toEqual(trap);
    }
  });

  test("each has whole odds that say what it does, and plays to its end", () => {
    const party = defaultParty(system, 5, 3);
    for (const trap of traps.filter((_, index) => isSampled(system, index))) {
      const { partial, summary } = odds(system, trap, { party });
      expect([partial, summary], trap.id).toEqual([false, expect.not.stringContaining("Nobody is harmed")]);
      const sprung = act(system, startGame(system, trap, { party, seed: "1" }), {
        kind: "spring",
        member: party.members[0].name,
      });
      const view = viewGame(system, act(system, sprung, { kind: "wait", rounds: 6 }));
      expect(["spent", "armed"], trap.id).toContain(view.status);
      expect(JSON.stringify([cardFor(system, trap), view.events]), trap.id).not.toMatch(/undefined|NaN|victim\.[a-z]/);
    }
  });

  test("the stock is dealt on request, and by default only where it is the generator", () => {
    const names = new Set(traps.map(({ purpose }) => purpose));
    const dealt = (stock: boolean): number =>
      rollTraps(system, { seed: "1", party: defaultParty(system, 5), count: 12, stock }).filter(({ purpose }) =>
        names.has(purpose),
      ).length;
    expect(dealt(true)).toBe(12);
    expect(dealt(false) > 0).toBe(["dnd5e", "starfinder", "pf2e"].includes(system.id));
  });
});

const SMALL_WORDS =
  /^(a|an|the|is|are|has|have|of|in|on|at|to|by|and|with|it|its|one|here|there|that|you|your|from|as|but|no|floor|wall|door|room|stairs|corridor|passage|deck|ceiling|lid|box)$/;

/** How many of them share under half of their telling words with every one that was counted before. */
function differing(clues: readonly string[]): number {
  const kept: Set<string>[] = [];
  for (const clue of clues) {
    const words = new Set((clue.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !SMALL_WORDS.test(word)));
    const isLike = (other: Set<string>): boolean =>
      2 * [...words].filter((word) => other.has(word)).length >= Math.max(words.size, other.size);
    if (!kept.some(isLike)) kept.push(words);
  }
  return kept.length;
}

test("another adjective or place does not make another clue", () => {
  expect(differing(["Grey dust lies by the door.", "White dust lies by the stairs.", "A rope creaks."])).toBe(2);
});

describe.each([dnd5e, starfinder])("200 rolls in $id", (system) => {
  const party = defaultParty(system, 5);
  const apart = Array.from({ length: 200 }, (_, seed) => rollTraps(system, { seed: String(seed), party })[0]);
  const together = rollTraps(system, { seed: "1", party, count: 200 });

  test("hold 150 clues that differ in substance, whether they are rolled together or apart", () => {
    for (const traps of [together, apart]) expect(differing(traps.map(({ clue }) => clue))).toBeGreaterThanOrEqual(150);
  });

  test("have every beat, and a click wherever a roll comes at once", () => {
    for (const { id, purpose, clue, closerLook, afterwards, workarounds = [], click, effects, ref } of together) {
      expect([purpose, clue, closerLook, afterwards].filter(Boolean), id).toHaveLength(4);
      expect(workarounds.length, id).toBeGreaterThanOrEqual(2);
      const atOnce = effects.filter(({ kind }) => kind !== "delay" && kind !== "rounds");
      const rolls = allEffects(atOnce).some(({ kind }) => kind === "test" || kind === "attack");
      if (ref) expect(click, id).toBeUndefined();
      else if (rolls) expect(click, id).toBeDefined();
    }
  });

  test("share no way round between two of our mechanisms", () => {
    const ours = new Map(together.filter(({ ref }) => !ref).map(({ name, workarounds = [] }) => [name, workarounds]));
    const ways = [...ours.values()].flat();
    expect(ways.filter((way, index) => ways.indexOf(way) !== index)).toEqual([]);
  });
});

test("a roll avoids the recent ones, and its seed gives the same trap to someone who has seen none", () => {
  const party = defaultParty(dnd5e, 5);
  let recent: Seen[] = [];
  for (let roll = 0; roll < 40; roll++) {
    const { trap, seed } = drawAvoiding(dnd5e, { seed: `s${roll}`, party }, recent);
    expect(recent.filter(({ name, clue }) => name === trap.name || clue === trap.clue)).toEqual([]);
    expect(rollTraps(dnd5e, { seed, party })).toEqual([trap]);
    recent = [trap, ...recent].slice(0, 20);
  }
});

test.each([
  ["flame-glyph.ward", "timed"],
  ["deep-coffer", "timed"],
  ["turning-wall.sigil", "manual"],
  ["ink-thief", "manual"],
])("only a mechanism that is itself magic gathers again: %s has a %s reset", (id, kind) => {
  expect(findTrap(dnd5e, id).reset.kind).toBe(kind);
});

test("a trap that is aimed at an area, or at those who stand back, cannot be set off harmlessly with a pole", () => {
  const spends = (id: string): boolean => findTrap(dnd5e, id).disable.some(({ result }) => result === "spends");
  expect(["wall-crossbow.latch", "safe-distance.latch", "burning-oil.latch"].map(spends)).toEqual([true, false, false]);
});

test.each(systems)("in $id, ten minutes' wait takes ten minutes, and a ward reaches about five feet", (system) => {
  const named = (id: string): Trap => stockOf(system).find((trap) => trap.id.includes(id)) as Trap;
  expect(named("turning-wall").responses?.at(-1)?.rounds).toBe(10 * system.terms.roundsIn.minute);
  expect((named("burning-eye").trigger.range ?? 0) * (system.conversion?.feet ?? 1)).toBeLessThan(10.1);
});

test("a card that folds its notes away still shows a puzzle and its answer", async () => {
  const system = await loadSystem("iron-aether");
  const notes = cardFor(system, findTrap(system, "stock-patient-box")).sections.filter(({ id }) => id === "note");
  expect(notes.filter(({ folded }) => !folded).map(({ label }) => label)).toEqual(["Puzzle", "Answer"]);
});

test("an alarm is headlined by what it does", async () => {
  const system = await loadSystem("iron-aether");
  const { summary } = odds(system, findTrap(system, "alarm"), { party: defaultParty(system, 1, 1) });
  expect(summary).toMatch(/^It gives the party away\. The noise carries/);
});

test("a fitting's clue leads on to a trace of the mechanism, and a mechanism's clue shows the levers", () => {
  const own = findTrap(dnd5e, "burning-oil.wire");
  expect(findTrap(dnd5e, "burning-oil.wire.wire-sign-1").closerLook).toContain(own.clue);
  expect(findTrap(dnd5e, "burning-oil.lever").clue).toMatch(/^An iron lever and a brass one/);
});

test("a trigger that a mechanism's ways round would contradict is never dealt, and its id still works", async () => {
  const system = await loadSystem("starfinder");
  const dealt = ["a", "b", "c", "d", "e", "f"]
    .flatMap((seed) => rollTraps(system, { seed, party: defaultParty(system, 6), count: 120 }))
    .map(({ id }) => id)
    .filter((id) => id.includes("captive-galaxy"));
  expect(dealt.length).toBeGreaterThan(3);
  for (const id of dealt) expect(id).toMatch(/\.ward\b/);
  expect(findTrap(system, "captive-galaxy.cr6.listening-rune").trigger.sense).toBe("auditory");
});

test.each([dnd5e, starfinder])(
  "in $id, no fitting, place or sign that a mechanism would contradict is dealt",
  (system) => {
    const dealt = rollTraps(system, { seed: "2", party: defaultParty(system, 6), count: 200, stock: true });
    const limited = dealt.flatMap((trap) => {
      const { unsuited } = MECHANISMS.find(({ id }) => trap.id.startsWith(`${system.id}/${id}.`)) ?? {};
      return unsuited ? [{ trap, unsuited }] : [];
    });
    expect(limited.length).toBeGreaterThan(30);
    for (const { trap, unsuited } of limited) {
      const parts = [...trap.id.split("."), ...(trap.places ?? []), /[a-z]-sign-\d/.test(trap.id) && "shared-signs"];
      expect(
        unsuited.filter((one) => parts.includes(one)),
        trap.id,
      ).toEqual([]);
    }
  },
);

test("an id that names an unsuited fitting, place or sign still brings its trap back", () => {
  expect(findTrap(dnd5e, "swinging-ram.latch").places).toEqual(["door", "chest"]);
  expect(findTrap(dnd5e, "floor-spears.plate.plate-sign-17").places).toEqual(["stairs"]);
});

test("in Starfinder, every blow says what kind of damage it is, and a trap with no electronics is analog", () => {
  const own = starfinder.traps.designs?.(10, settleRules(starfinder.assumptions)) ?? [];
  const vague = [...own, ...stockOf(starfinder)].filter(({ effects }) =>
    allEffects(effects).some(
      (one) =>
        one.kind === "damage" && !one.type && (one.traits ?? []).every((trait) => /inhaled|never-miss/.test(trait)),
    ),
  );
  expect(vague.map(({ id }) => id)).toEqual([]);
  expect(findTrap(starfinder, "swinging-ram.cr3").type).toBe("analog");
});

test("a countdown that the party can beat is not headlined as certain", () => {
  const { summary } = odds(dnd5e, findTrap(dnd5e, "bolting-hoard"), { party: defaultParty(dnd5e, 1, 2) });
  expect(summary).toBe("If they let the time run out, everyone is left with only what they snatched.");
});

test("a latch or a sigil says what it is on", () => {
  const labels = ["bouncers-door.latch", "maddening-script.sigil"].map((id) => findTrap(dnd5e, id).trigger.label);
  expect(labels).toEqual(["working the latch on the door without the key", "touching a sigil on the door"]);
  const party = defaultParty(dnd5e, 3);
  const latched = rollTraps(dnd5e, { seed: "lid", party, place: "chest", count: 30 }).filter(({ id }) =>
    id.includes(".latch"),
  );
  expect(new Set(latched.map(({ trigger }) => trigger.label))).toEqual(
    new Set(["working the latch on the chest without the key"]),
  );
  for (const trap of latched) expect(findTrap(dnd5e, trap.id)).toEqual(trap);
});

test("a trap that only holds says so", () => {
  const trap = { ...findTrap(dnd5e, "glass-bowl"), effects: [{ kind: "move", to: "held" }] } as Trap;
  expect(odds(dnd5e, trap, { party: defaultParty(dnd5e, 1, 1) }).summary).toMatch(/can hold someone/);
});

test("a sample that was stored before it had beats still takes its options", () => {
  const { purpose: _purpose, closerLook: _closer, afterwards: _after, ...stored } = findTrap(dnd5e, "hidden-pit");
  expect(withOptions(dnd5e, stored, ["levels-5-10"]).id).toBe("dnd5e/hidden-pit.levels-5-10");
});

test("a card offers no trigger that the mechanism's words would contradict, though its id still works", () => {
  const unfit = MECHANISMS.filter(({ genre = "fantasy", unsuited }) => genre === "fantasy" && unsuited);
  const offered = unfit.flatMap(({ id, unsuited }) =>
    (findTrap(dnd5e, `dnd5e/${id}.levels-1-4`).options ?? []).filter((one) => unsuited.includes(one)),
  );
  expect(offered).toEqual([]);
  const { id } = unfit.find(({ unsuited }) => unsuited.includes("lever"));
  expect(findTrap(dnd5e, `dnd5e/${id}.levels-1-4.lever`).id).toContain(".lever");
});

test("a theft's headline says what is taken", () => {
  const { summary } = odds(dnd5e, findTrap(dnd5e, "cutpurse-brushes"), { party: defaultParty(dnd5e, 1, 1) });
  expect(summary).toContain("is robbed of a valuable");
});
