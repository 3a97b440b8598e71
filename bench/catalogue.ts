import {
  defaultParty,
  listTraps,
  loadSystem,
  type Odds,
  odds,
  SYSTEM_IDS,
  type System,
  type Trap,
} from "../src/api/index.ts";
import { APPROACHES } from "../src/engine/interpreter/approach.ts";
import { elementsOf } from "../src/engine/interpreter/set-piece.ts";
import { plainLoops, plainW4 } from "./plain-loop.ts";
import { lastResult, race } from "./race.ts";
import { atMost, heading, verdict } from "./report.ts";
import { afresh } from "./solving.ts";

/** The odds of one trap at a time, for every built-in trap, in plain loops. */

interface Cost {
  readonly trap: Trap;
  readonly name: string;
  loops: number;
  /** Every member's own figures are exact. */
  readonly exact: boolean;
}

const LOOPS = 10;
/** Only so many of a system's traps meet 20 characters: those that were the slowest against four. */
const HARDEST = 40;

/** Each is timed once, and then the slowest few are raced against the plain loop. The slowest comes first. */
function costs(system: System, traps: readonly Trap[], size: number, raced: number): Cost[] {
  const { plain } = race({ plain: plainW4 }, 21, 0);
  const timed = traps.flatMap((trap) => {
    const party = defaultParty(system, system.traps.levelFor(trap), size);
    return APPROACHES.map((approach) => {
      const solve = afresh(() => odds(system, trap, { party, approach }));
      const loops = race({ solve }, 1, 0).solve / plain;
      const exact = (lastResult as Odds).members.every((member) => member.exact);
      return { trap, name: `${trap.name}, ${approach}`, solve, loops, exact };
    });
  });
  const slowestFirst = (a: Cost, b: Cost): number => b.loops - a.loops;
  timed.sort(slowestFirst);
  for (const cost of timed.slice(0, raced)) {
    const ms = race({ solve: cost.solve, plain: plainLoops(LOOPS) }, size > 4 ? 1 : 5, 0);
    cost.loops = (LOOPS * ms.solve) / ms.plain;
  }
  return timed.sort(slowestFirst);
}

/** Under the other approaches members can depend on each other, and then their odds may have to be sampled. */
function checkExactWhenSprung(system: System): void {
  const party = defaultParty(system, 5);
  const traps = listTraps(system);
  const exact = traps.filter((trap) =>
    odds(system, trap, { party, approach: "sprung" }).members.every((member) => member.exact),
  ).length;
  verdict("sprung, with exact odds for all four members", String(exact), `all ${traps.length}`, exact === traps.length);
}

/** `all` has the slowest first. A set piece has a target of its own. */
function judgeSpeed(all: readonly Cost[]): void {
  const { plain } = race({ plain: plainW4 }, 21, 0);
  const plainTraps = all.filter(({ trap }) => elementsOf(trap).length === 0);
  const judge = (what: string, { loops }: Cost, target: number): void =>
    atMost(`${what} (${(loops * plain).toFixed(0)} ms)`, loops, target);
  judge("95 in 100, for four characters", plainTraps[Math.floor(plainTraps.length / 20)], 15);
  judge("the slowest, for four characters", plainTraps[0], 100);
}

export async function benchCatalogue(): Promise<void> {
  const all: Cost[] = [];
  for (const system of await Promise.all(SYSTEM_IDS.map((id) => loadSystem(id)))) {
    const four = costs(system, listTraps(system), 4, 12);
    const twenty = costs(system, [...new Set(four.map(({ trap }) => trap))].slice(0, HARDEST), 20, 2);
    heading(`${system.name}: ${four.length / APPROACHES.length} traps under each approach, against the plain loop`);
    judgeSpeed(four);
    atMost("the slowest, set pieces included", four[0].loops, 300);
    atMost("the slowest, for 20 characters", twenty[0].loops, 600);
    checkExactWhenSprung(system);
    console.log(`  (slowest for four: ${four[0].name}; for 20: ${twenty[0].name})`);
    all.push(...four);
  }
  heading(`All ${all.length / APPROACHES.length} traps together`);
  judgeSpeed(all.sort((a, b) => b.loops - a.loops));
  const exact = (100 * all.filter((cost) => cost.exact).length) / all.length;
  verdict("exact odds for every member", `${exact.toFixed(1)}%`, "at least 97%", exact >= 97);
}
