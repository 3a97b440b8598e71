import { at } from "../../common/errors.ts";
import { CacheTree, cached } from "../../common/memo.ts";
import { sumOf } from "../../common/numbers.ts";
import { addScaled, type Distribution } from "../../dice/distribution.ts";
import type { MemberFact } from "../interpreter/facts.ts";
import type { MemberDistribution } from "./member-distribution.ts";
import { massOf, type Slice } from "./slices.ts";
import { type Joint, NEVER, type Question, type Refinement, type Tally } from "./tally.ts";
import type { World } from "./world.ts";

/** Reading figures from the exact solver's worlds. */

/** Gives the share of a member's distribution in a world for which the answer is yes. */
function sharesBy(question: Question): (world: World, member: number) => number {
  let facts: Slice["facts"];
  let ofTrap: World["trap"];
  const own = (fact: string): number => facts.get(fact);
  const whole = (fact: string): number => ofTrap.get(fact);
  return ({ trap, members }, member) => {
    const { slices, mass } = members[member] as MemberDistribution;
    let yes = 0;
    ofTrap = trap;
    for (const slice of slices) {
      facts = slice.facts;
      const least = question(member, own, whole);
      if (least !== NEVER) yes += massOf(slice, least);
    }
    return yes / mass;
  };
}

function damageIn(worlds: readonly World[], chances: readonly number[], member: number): Distribution {
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  for (const { members } of worlds) {
    const { least, most } = at(members, member).outline;
    min = Math.min(min, least);
    max = Math.max(max, most);
  }
  const sum = new Float64Array(max - min + 1);
  if (min === max) return { min, chances: sum.fill(1) };
  worlds.forEach(({ members }, place) => {
    const { slices, mass } = at(members, member);
    for (const one of slices) {
      const scale = (one.scale * at(chances, place)) / mass;
      addScaled(sum, -min - one.at, one.chances, scale, one.at + one.min, one.at + one.max + 1);
    }
  });
  return { min, chances: sum };
}

function chanceOf({ weight, members }: World): number {
  let chance = weight;
  for (const { mass } of members) chance *= mass;
  return chance;
}

export function tallyWorlds(all: readonly World[], facts: Tally["facts"]): Tally {
  const worlds = all.filter((one) => chanceOf(one) > 0);
  const chances = worlds.map(chanceOf);
  // Dividing by this, which is 1 but for rounding, makes a certainty come out as exactly 1.
  const total = sumOf(chances);
  const shares = chances.map((chance) => chance / total);
  const overWorlds = (members: readonly number[], question: Question, everyone: boolean): number => {
    const shareOf = sharesBy(question);
    let sum = 0;
    for (let place = 0; place < worlds.length; place++) {
      let joined = everyone ? 1 : 0;
      for (const member of members) {
        const share = shareOf(worlds[place] as World, member);
        joined = everyone ? joined * share : joined + (1 - joined) * share;
      }
      sum += (chances[place] as number) * joined;
    }
    return Math.min(1, sum / total);
  };
  return {
    facts,
    any: (members, question) => overWorlds(members, question, false),
    all: (members, question) => overWorlds(members, question, true),
    joint: (members, fact, refine) => jointOver(worlds, shares, members, fact, refine),
    damage: (member) => damageIn(worlds, shares, member),
  };
}

/** Past so many sets of values, listing them costs more than sampling. */
const MOST_JOINT = 6_000;

/** The share of a distribution that has each value of a fact. */
interface Shares {
  readonly values: readonly number[];
  readonly shares: readonly number[];
}

/** A joint case while its chance is being added up. */
interface Sum extends Joint {
  chance: number;
}

function sharesOf(distribution: MemberDistribution, member: number, fact: MemberFact, refine?: Refinement): Shares {
  const values: number[] = [];
  const shares: number[] = [];
  const add = (value: number, chance: number): void => {
    if (chance === 0) return;
    const place = values.indexOf(value);
    if (place < 0) values.push(value);
    if (place < 0) shares.push(chance / distribution.mass);
    else shares[place] = (shares[place] as number) + chance / distribution.mass;
  };
  for (const slice of distribution.slices) {
    const value = slice.facts.get(fact);
    const valueAt = refine?.(member, value);
    if (!valueAt) add(value, massOf(slice, slice.min));
    else
      for (let damage = slice.min; damage <= slice.max; damage++)
        add(valueAt(damage), slice.scale * (slice.chances[slice.at + damage] as number));
  }
  return { values, shares: values.length === 1 ? [1] : shares };
}

function jointOver(
  worlds: readonly World[],
  chances: readonly number[],
  members: readonly number[],
  fact: MemberFact,
  refine?: Refinement,
): Joint[] | undefined {
  const known = members.map(() => new Map<MemberDistribution, Shares>());
  const sharesByWorld: Shares[][] = [];
  for (const one of worlds) {
    const own = members.map((member, place) => {
      const distribution = at(one.members, member);
      return cached(at(known, place), distribution, () => sharesOf(distribution, member, fact, refine));
    });
    if (own.reduce((count, { values }) => count * values.length, 1) > MOST_JOINT) return undefined;
    sharesByWorld.push(own);
  }
  const cases: Sum[] = [];
  // No two cases of one world are alike.
  const sums = worlds.length > 1 ? new CacheTree<Sum>() : undefined;
  const chosen = members.map(() => 0);
  const addUp = (own: readonly Shares[], place: number, sum: CacheTree<Sum> | undefined, chance: number): void => {
    if (place < own.length) {
      const { values, shares } = own[place] as Shares;
      for (let index = 0; index < values.length; index++) {
        chosen[place] = values[index] as number;
        addUp(own, place + 1, sum?.at(values[index]), chance * (shares[index] as number));
      }
    } else if (sum?.value) sum.value.chance += chance;
    else if (chance > 0) {
      const one = { values: chosen.slice(), chance };
      if (sum) sum.value = one;
      cases.push(one);
    }
  };
  for (const [index, own] of sharesByWorld.entries()) {
    addUp(own, 0, sums, at(chances, index));
    if (cases.length > MOST_JOINT) return undefined;
  }
  return cases;
}
