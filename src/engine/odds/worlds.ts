import { at } from "../../common/errors.ts";
import { cached } from "../../common/memo.ts";
import { chanceAtLeast, type Distribution } from "../../dice/distribution.ts";
import type { FactSet } from "./fact-set.ts";
import { addScaledFate, type Fate, type Strand, summed, woven } from "./fate.ts";
import type { Joint } from "./tally.ts";
import { type FactReader, NEVER, type Question, type Tally } from "./tally.ts";

/**
 * One case of the exact solver: the trap's facts, and a fate for each member. Within a world the members are
 * independent, so its chance is `weight` times the product of its fates. Whatever ties members together, such
 * as a shared roll, is a sum of several worlds.
 */
export interface World {
  readonly weight: number;
  readonly trap: FactSet;
  readonly fates: readonly Fate[];
}

export function world(weight: number, trap: FactSet, fates: readonly Fate[]): World {
  return { weight, trap, fates };
}

export function withFate(from: World, member: number, fate: Fate): World {
  return fate === from.fates[member] ? from : world(from.weight, from.trap, replacing(from.fates, member, fate));
}

/** `Array.prototype.with` takes several times as long. */
export function replacing(fates: readonly Fate[], member: number, fate: Fate): readonly Fate[] {
  if (fates[member] === fate) return fates;
  const copy = fates.slice();
  copy[member] = fate;
  return copy;
}

export function groupedBy<K>(worlds: readonly World[], keyOf: (one: World) => K): Map<K, World[]> {
  const groups = new Map<K, World[]>();
  for (const one of worlds) {
    const key = keyOf(one);
    const group = groups.get(key);
    if (group) group.push(one);
    else groups.set(key, [one]);
  }
  return groups;
}

/** Adds up worlds that differ in nothing but this member's fate. */
function added(worlds: readonly World[], member: number): World {
  const first = worlds[0] as World;
  if (worlds.length === 1) return first;
  if (worlds.every((one) => one.fates[member] === first.fates[member])) {
    return world(
      worlds.reduce((sum, one) => sum + one.weight, 0),
      first.trap,
      first.fates,
    );
  }
  const strands: Strand[] = [];
  for (const one of worlds) addScaledFate(strands, one.fates[member] as Fate, one.weight);
  return world(1, first.trap, replacing(first.fates, member, woven(strands)));
}

/** Merges worlds in which only this member's fate, and the trap's facts, can differ. */
export function mergedOn(worlds: readonly World[], member: number): World[] {
  const first = worlds[0];
  if (!first) return [];
  if (worlds.every((one) => one.trap === first.trap)) return [added(worlds, member)];
  return Array.from(groupedBy(worlds, (one) => one.trap).values(), (group) => added(group, member));
}

/** Merges the worlds that can be: those with the same facts of the trap, whose fates differ for one member at most. */
export function merged(worlds: readonly World[]): World[] {
  const results: World[] = [];
  for (const group of groupedBy(worlds, (one) => one.trap).values()) {
    const { fates } = group[0] as World;
    const differing: number[] = [];
    for (let member = 0; member < fates.length; member++)
      if (group.some((one) => one.fates[member] !== fates[member])) differing.push(member);
    if (differing.length < 2) results.push(added(group, differing[0] ?? 0));
    else
      for (const one of differing.reduceRight((left, member) => addedAlike(left, member, differing), group))
        results.push(one);
  }
  return results;
}

/** Adds up each set of worlds that agree on all the differing members but this one. */
function addedAlike(worlds: World[], member: number, differing: readonly number[]): World[] {
  // Worlds have the same label for as long as they have agreed.
  const labels = new Array<number>(worlds.length).fill(0);
  for (const other of differing) {
    if (other === member) continue;
    const ids = new Map<Fate, number>();
    const relabelled = new Map<number, number>();
    for (let index = 0; index < worlds.length; index++) {
      const id = numberOf(ids, (worlds[index] as World).fates[other] as Fate);
      labels[index] = numberOf(relabelled, id * worlds.length + (labels[index] as number));
    }
    if (relabelled.size === worlds.length) return worlds;
  }
  const alike: World[][] = [];
  worlds.forEach((one, index) => {
    const group = alike[labels[index] as number];
    if (group) group.push(one);
    else alike.push([one]);
  });
  return alike.map((group) => added(group, member));
}

function numberOf<K>(numbers: Map<K, number>, key: K): number {
  const known = numbers.get(key);
  return known ?? numbers.set(key, numbers.size).size - 1;
}

const ALWAYS: Question = () => 0;
const NOTHING: FactReader = () => 0;

function massOf(fate: Fate, member: number, question: Question, trap: FactReader): number {
  let mass = 0;
  for (const strand of fate) {
    const least = question(member, strand.facts.get, trap);
    if (least !== NEVER) mass += strand.scale * chanceAtLeast(strand, least);
  }
  return mass;
}

export function tallyWorlds(worlds: readonly World[], facts: Tally["facts"]): Tally {
  const masses = worlds.map(({ fates }) => fates.map((fate, member) => massOf(fate, member, ALWAYS, NOTHING)));
  const chances = worlds.map(({ weight }, index) =>
    at(masses, index).reduce((product, mass) => product * mass, weight),
  );
  // Dividing by this, which is 1 but for rounding, makes a certainty come out as exactly 1.
  const total = chances.reduce((sum, chance) => sum + chance, 0);
  const overWorlds = (
    members: readonly number[],
    question: Question,
    start: number,
    join: (sofar: number, share: number) => number,
  ): number => {
    let sum = 0;
    worlds.forEach(({ trap, fates }, index) => {
      const chance = at(chances, index);
      if (chance === 0) return;
      let joined = start;
      for (const member of members) {
        const mass = massOf(fates[member] as Fate, member, question, trap.get);
        joined = join(joined, mass / ((masses[index] as number[])[member] as number));
      }
      sum += chance * joined;
    });
    return Math.min(1, sum / total);
  };
  return {
    facts,
    any: (members, question) => overWorlds(members, question, 0, (sofar, share) => sofar + (1 - sofar) * share),
    all: (members, question) => overWorlds(members, question, 1, (sofar, share) => sofar * share),
    joint: (members, fact) =>
      jointOver(
        worlds,
        chances.map((chance) => chance / total),
        members,
        fact,
      ),
    damage: (member): Distribution => {
      const strands: Strand[] = [];
      worlds.forEach(({ fates }, index) => {
        const chance = at(chances, index);
        if (chance > 0) addScaledFate(strands, at(fates, member), chance / at(at(masses, index), member) / total);
      });
      const { min, chances: sum, scale } = summed(strands);
      return { min, chances: sum.map((chance) => chance * scale) };
    },
  };
}

/** Past so many sets of values, listing them costs more than sampling. */
const MOST_JOINT = 6_000;

/** The share of a fate that has each value of a fact. */
function sharesOf(fate: Fate, fact: string): Map<number, number> {
  const shares = new Map<number, number>();
  let mass = 0;
  for (const strand of fate) {
    const value = strand.facts.get(fact);
    const share = strand.scale * chanceAtLeast(strand, strand.min);
    if (share > 0) shares.set(value, (shares.get(value) ?? 0) + share);
    mass += share;
  }
  for (const [value, share] of shares) shares.set(value, share / mass);
  return shares;
}

function jointOver(
  worlds: readonly World[],
  chances: readonly number[],
  members: readonly number[],
  fact: string,
): Joint[] | undefined {
  const sums = new Map<string, Joint>();
  const shares = new Map<Fate, Map<number, number>>();
  for (const [index, { fates }] of worlds.entries()) {
    let cases: Joint[] = [{ values: [], chance: at(chances, index) }];
    for (const member of members) {
      const fate = at(fates, member);
      const own = [...cached(shares, fate, () => sharesOf(fate, fact))];
      if (cases.length * own.length > MOST_JOINT) return undefined;
      cases = cases.flatMap(({ values, chance }) =>
        own.map(([value, share]) => ({ values: [...values, value], chance: chance * share })),
      );
    }
    for (const { values, chance } of cases) {
      const key = values.join();
      if (chance > 0) sums.set(key, { values, chance: chance + (sums.get(key)?.chance ?? 0) });
    }
    if (sums.size > MOST_JOINT) return undefined;
  }
  return [...sums.values()];
}
