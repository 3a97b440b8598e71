import fc from "fast-check";
import type { Effect, TargetsEffect } from "../../src/model/effects.ts";
import type { Trap } from "../../src/model/trap.ts";
import { area, attack, condition, DEATH, damage, repeat, saveHalves, saveNegates, set, when } from "./effects.ts";
import { plainParty, plainSystem, plainTrap } from "./plain-system.ts";

/** Traps and parties small enough for every face of every die to be tried. */

export const tinySystem = plainSystem({ die: "1d3", fumbleMargin: 2 });

const some = (effect: fc.Arbitrary<Effect>): fc.Arbitrary<Effect[]> => fc.array(effect, { minLength: 1, maxLength: 2 });

const blow = fc.constantFrom(
  damage(1),
  damage("1d2"),
  damage("1d3", { shared: true }),
  damage("1d2 + charge", { shared: true }),
);

const simple = fc.oneof(
  blow,
  fc.constantFrom<Effect>(
    DEATH,
    damage("1 + charge"),
    damage("victims"),
    condition("shaken"),
    condition("shaken", "1d2"),
    condition("stunned", 2),
    condition("marked", 1),
    { kind: "recover", name: "shaken" },
    { kind: "worsen", track: ["marked", "shaken"], fatal: true },
    { kind: "move", to: "held" },
    { kind: "move", to: "clear" },
    { kind: "ruling", text: "The GM decides." },
    { kind: "pause", rounds: 1 },
    set("charge", "min(charge + 1, 2)"),
    set("victim.stung", 1),
  ),
);

const TESTS = ["1d2 == 1", "victim.down", "victim.hp < 2", "victim.marked", "victim.stung", "victim.held", "charge"];

function clock(effects: fc.Arbitrary<Effect[]>): fc.Arbitrary<Effect> {
  return fc.oneof(
    fc
      .tuple(fc.constantFrom(2, "1d2", undefined), fc.boolean(), fc.constantFrom(undefined, "charge"), effects)
      .map(([count, now, until, each]): Effect => ({ kind: "rounds", count, now, until, each })),
    fc.tuple(fc.constantFrom(1, 2), effects).map(([rounds, effects]): Effect => ({ kind: "delay", rounds, effects })),
  );
}

function targets(whos: TargetsEffect["who"][], effects: fc.Arbitrary<Effect[]>): fc.Arbitrary<Effect> {
  return fc.tuple(fc.constantFrom(...whos), effects).map(([who, effects]) => ({ kind: "targets", who, effects }));
}

function onVictim(depth: number): fc.Arbitrary<Effect> {
  if (depth === 0) return simple;
  const inner = some(onVictim(depth - 1));
  return fc.oneof(
    { arbitrary: simple, weight: 4 },
    fc.tuple(blow, inner).map(([hurt, effects]) => ({ ...hurt, bands: [{ atLeast: 2, effects }] })),
    blow.map((hurt) => ({ ...hurt, bands: [{ atLeast: 1, effects: [damage("dealt")] }] })),
    blow.map((hurt) => saveHalves(3, hurt)),
    inner.map((effects) => saveNegates(3, ...effects)),
    inner.map((effects) => attack(0, effects)),
    fc.tuple(fc.constantFrom(2, "1d2"), inner).map(([times, effects]) => repeat(times, ...effects)),
    fc.tuple(fc.constantFrom(...TESTS), inner).map(([is, effects]) => when(is, effects)),
    inner.map((effects): Effect => ({ kind: "table", dice: "1d3", rows: [{ low: 2, high: 3, effects }] })),
    targets(["behind", "beside", "random"], inner),
    clock(inner),
  );
}

const aimed = targets(["area", "area", "area", "trigger", "others", "held", "party", "random"], some(onVictim(2)));

const onParty = fc.oneof(
  { arbitrary: aimed, weight: 3 },
  { arbitrary: clock(aimed.map((effect) => [effect])), weight: 2 },
  fc.constant<Effect>({ kind: "roll", name: "force", amount: "1d2", effects: [area(saveHalves(3, damage("force")))] }),
);

const waysOut = fc.record(
  {
    disable: fc.constantFrom<Trap["disable"]>(
      [{ skill: "tinker", dc: 3, label: "jam it" }],
      [{ skill: "tinker", dc: 3, label: "force the door", result: "opens" }],
    ),
    responses: fc.constantFrom<Trap["responses"]>(
      [{ label: "climb out", goal: "escape", check: { skill: "climb", dc: 3 } }],
      [{ label: "climb over the rest", goal: "escape", check: { skill: "climb", dc: "1 + victims" } }],
      [{ label: "haul them out", goal: "rescue", failure: [damage(1)] }],
    ),
    initiative: fc.constant(0),
  },
  { requiredKeys: [] },
);

export const smallTrap: fc.Arbitrary<Trap> = fc
  .tuple(some(onParty), waysOut, fc.constantFrom(3, 9))
  .map(([effects, more, dc]) =>
    plainTrap(effects, { notice: { skill: "search", dc }, counters: { charge: 0 }, ...more }),
  );

export const smallParty = fc
  .array(
    fc.record({
      hp: fc.integer({ min: 1, max: 4 }),
      ac: fc.integer({ min: 2, max: 3 }),
      save: fc.integer({ min: 0, max: 1 }),
      tinker: fc.integer({ min: 0, max: 1 }),
    }),
    { minLength: 1, maxLength: 3 },
  )
  .map((members) => plainParty(...members));
