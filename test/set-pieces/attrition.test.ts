import { describe, expect, test } from "vitest";
import { cardFor, defaultParty, loadSystem, odds } from "../../src/api/index.ts";
import { rollSetPieces } from "../../src/api/workshop.ts";
import { allEffects } from "../../src/engine/effect-tree.ts";
import { elementsOf } from "../../src/engine/interpreter/set-piece.ts";
import { statistics } from "../../src/systems/pf2e/building/statistics.ts";
import { fewDice, risingDice } from "../../src/workshop/set-pieces/dice.ts";
import { resized } from "../../src/workshop/tune/dice.ts";
import { estimate } from "../../src/workshop/tune/expressions.ts";
import { mill } from "./mill.ts";

const MEANS = [3, 4.2, 6, 7, 9.5, 14, 23, 24, 40, 75, 130];
const room = mill();
const inRound = (amount, round) => estimate(room, amount, round);

describe("a rolled room's dice", () => {
  test.each(MEANS)("for a mean of %d are six at most, and stop growing at about twice that", (mean) => {
    const rising = risingDice(mean, 2);
    expect(Number(/^\d+/.exec(String(fewDice(mean))))).toBeLessThanOrEqual(6);
    for (const amount of [fewDice(mean), rising])
      expect(Math.abs(inRound(amount, 2).mean - mean)).toBeLessThanOrEqual(Math.max(0.5, 0.05 * mean));
    expect(inRound(rising, 8)).toEqual(inRound(rising, 5));
    expect(inRound(rising, 5).mean / mean).toSatisfy((times) => times > 1.6 && times < 2.3);
  });

  test("are still plain dice when the room is made heavier", () => {
    expect(resized(room, risingDice(7.5, 1), { scale: 1.8, die: 0 })).toBe("(min(round, 4)+2)d8");
    expect(resized(room, risingDice(3.5, 2), { scale: 3, die: 0 })).toBe("(min(round, 5)+1)d6");
  });
});

test("a fifth edition room wears the party down, and seldom kills", async () => {
  const system = await loadSystem("dnd5e");
  const party = defaultParty(system, 8, 3);
  const [trap] = rollSetPieces(system, { seed: "1", party, premise: "drill-hall" });
  const { members, party: all, setPiece } = odds(system, trap, { party });
  const frailest = Math.min(...members.map(({ hp }) => hp));
  for (const blow of allEffects(trap.effects).filter(({ kind }) => kind === "damage"))
    expect(inRound(blow.amount, 2).mean).toBeLessThan(0.7 * frailest);
  expect(setPiece.byRound[0].anyDown).toBeLessThan(0.01);
  expect(all.anyFinallyDead).toBeLessThan(all.anyDown / 3);
  expect(cardFor(system, trap).subtitle).toBe("set piece");
});

test("a Pathfinder room has the figures of a complex hazard of its level", async () => {
  const system = await loadSystem("pf2e");
  const [trap] = rollSetPieces(system, { seed: "1", party: defaultParty(system, 6, 2), premise: "embalmers-table" });
  const { dc, saveDc, attack, damage } = statistics(trap.level, true);
  const effects = allEffects(trap.effects);
  expect(trap.notice.dc).toBe(dc.high);
  expect(effects.flatMap((one) => (one.kind === "test" ? one.dc : []))).toEqual([saveDc.high]);
  expect(effects.flatMap((one) => (one.kind === "attack" ? one.bonus : []))).toEqual([attack]);
  for (const way of trap.disable) expect(way.dc).toSatisfy((one) => one >= dc.lowest && one <= dc.high);
  // By round 2, both of its hazards reach every zone.
  const aimed = elementsOf(trap).flatMap(({ effects = [] }) =>
    allEffects(effects).flatMap((one) =>
      one.kind === "damage" ? inRound(one.amount, 2).mean / (effects[0].who === "random" ? 2 : 1) : [],
    ),
  );
  expect((aimed[0] + aimed[1]) / inRound(damage, 1).mean).toSatisfy((times) => times >= 0.8 && times <= 1.25);
});
