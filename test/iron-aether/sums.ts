import { findTrap, loadSystem, makeParty, odds } from "../../src/api/index.ts";

/** Plain sums over die faces, which share no code with the solver, and the people that the tests put in harm's way. */

type Spread = Map<number, number>;

export function mix(...parts: [weight: number, spread: Spread][]): Spread {
  const all: Spread = new Map();
  for (const [weight, spread] of parts)
    for (const [total, chance] of spread) all.set(total, (all.get(total) ?? 0) + weight * chance);
  return all;
}

export const just = (total: number): Spread => new Map([[total, 1]]);
export const chain = (spread: Spread, next: (total: number) => Spread): Spread =>
  mix(...[...spread].map(([total, chance]): [number, Spread] => [chance, next(total)]));
export const map = (spread: Spread, change: (total: number) => number) => chain(spread, (total) => just(change(total)));
export const plus = (...spreads: Spread[]) =>
  spreads.reduce((sum, next) => chain(sum, (a) => map(next, (b) => a + b)), just(0));
export const times = (count: number, spread: Spread) => plus(...new Array(count).fill(spread));
export const d = (count: number, sides: number) =>
  times(count, new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides])));
export const best = (spread: Spread) => chain(spread, (a) => map(spread, (b) => Math.max(a, b)));
export const worst = (spread: Spread) => chain(spread, (a) => map(spread, (b) => Math.min(a, b)));
export const atLeast = (spread: Spread, least: number) =>
  [...spread].reduce((sum, [total, chance]) => sum + (total >= least ? chance : 0), 0);
export const mean = (spread: Spread) => [...spread].reduce((sum, [total, chance]) => sum + total * chance, 0);

export const less = (spread: Spread, defence: number) => map(spread, (n) => Math.max(0, Math.floor(n - defence)));
export const half = (spread: Spread) => map(spread, (n) => n / 2);

/** The host file's split for 2d10+2 against DR 15. */
export const saved = (failed: Spread, partial: Spread) => mix([0.36, just(0)], [0.43, partial], [0.21, failed]);

/**
 * The chance that columns which deal 1d2 a round kill someone of 16 Health and no R-DEF. Such blows never kill outright.
 * Between two blows, one who is Enduring needs 20 on 2d10+2, with disadvantage.
 */
export function crushedToDeath(rounds: number, hitsCount: boolean): number {
  const endures = atLeast(worst(d(2, 10)), 18);
  // The state is damage, plus 100 for each Enduring failure.
  const next = (now: number): Spread =>
    now % 100 >= 16
      ? map(mix([endures, just(now)], [1 - endures, just(now + 100)]), (state) => state + (hitsCount ? 100 : 0))
      : map(d(1, 2), (more) => now + more);
  const walk = (state: Spread, left: number): Spread => (left === 0 ? state : walk(chain(state, next), left - 1));
  return atLeast(saved(walk(d(1, 2), rounds - 1), walk(less(half(d(1, 2)), 0), rounds - 1)), 200);
}

export const system = await loadSystem("iron-aether");
export const trap = (id: string, rules = {}) => findTrap(system, id, { rules });

/** Every score 2, Armor 1 and R-DEF 5. */
export const person = (more = {}) => ({ name: "Ash", class: "commoner", level: 1, armor: 1, hp: 20, ...more });
export const alone = (more = {}) => makeParty(system, [person(more)]);

export function against(id: string, more = {}, options = {}) {
  const answer = odds(system, trap(id), { party: alone(more), approach: "sprung", ...options });
  return { ...answer, ...answer.members[0] };
}
