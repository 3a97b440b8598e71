import { describe, expect, test } from "vitest";
import {
  defaultParty,
  drawTraps,
  findTrap,
  loadSystem,
  odds,
  rollTraps,
  SYSTEM_IDS,
  withParameters,
} from "../../src/api/index.ts";
import { reckonings } from "../../src/engine/card/explain.ts";
import { partsOf } from "../../src/engine/catalogue/parts.ts";
import { stageFor } from "../../src/engine/odds/odds.ts";
import { crew, homebrew, refusal, system, Table } from "./table.ts";

describe("a party that is already wounded", () => {
  const wounds = { Ana: { stamina: 0, hp: 3 } };

  test("goes down sooner, and only new damage is counted", () => {
    const [ana] = odds(system, homebrew(), { party: crew({}), wounds }).members;
    expect([ana.hp, ana.down, ana.meanDamage]).toEqual([3, expect.closeTo(4 / 6, 12), expect.closeTo(3.5, 12)]);
  });

  test("starts a game with what it has left", () => {
    expect(new Table(homebrew(), [{}], { wounds }).enter(2).left).toEqual([0, 1, 8]);
    expect(refusal(() => new Table(homebrew(), [{}], { wounds: { Ana: { mana: 1 } } }))).toBeDefined();
  });
});

test("the odds can stop at a round", () => {
  const trap = homebrew({ effects: [{ kind: "rounds", count: 3, now: true, each: [{ kind: "damage", amount: 2 }] }] });
  const by = (byRound) => odds(system, trap, { party: crew({}), approach: "sprung", byRound }).members[0].meanDamage;
  expect([0, 1, 2, 3].map(by)).toEqual([2, 4, 6, 6]);
});

test("a number that nothing reads cannot be set", () => {
  const trap = homebrew({ parameters: { depth: { value: 10, about: "feet" } } });
  expect(refusal(() => withParameters(system, trap, { depth: 20 }))).toBe("unknown-parameter");
});

test("a card's checks are reckoned for each member", () => {
  const [notice] = reckonings(stageFor(system, homebrew(), { party: crew({}) }));
  expect(notice.rows).toEqual([{ name: "Ana", roll: "1d20+10 vs. DC 20", chance: expect.closeTo(0.55, 12) }]);
});

test.each(SYSTEM_IDS)("in %s, each part of a roll can be kept while the rest is rolled again", async (id) => {
  const game = await loadSystem(id);
  const party = defaultParty(game, 6);
  for (const trap of rollTraps(game, { party, seed: "first", count: 4 })) {
    for (const [part, text] of Object.entries(partsOf(game, trap))) {
      const [again] = rollTraps(game, { party, seed: "again", keep: { trap: findTrap(game, trap.id), parts: [part] } });
      expect(partsOf(game, again)[part], `${part} of ${trap.id}`).toBe(text);
    }
  }
});

test("faces that give a trap which does not fit are refused, not dropped", async () => {
  const game = await loadSystem("blueholme");
  const untrapped = { party: defaultParty(game, 1), seed: "s", danger: "deadly", faces: [1, 1] };
  expect(refusal(() => drawTraps(game, untrapped))).toBe("no-trap-fits");
});
