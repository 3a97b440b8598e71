import type { Grain } from "../interpreter/driver.ts";
import { DAMAGE_PLACE } from "./cases.ts";
import { bitOf } from "./fact-set.ts";
import { massOf, type Slice } from "./slices.ts";

/** Enough about many slices to answer most questions without a look at any of them. */
export class Outline {
  /** As in `FactSet`: the facts that are other than 0 in any of them, and those that are 1 in all. */
  nonzero = 0;
  ones = -1;
  /** The range of their damage. */
  least: number;
  most: number;

  constructor(damage: number) {
    this.least = damage;
    this.most = damage;
  }

  widen(nonzero: number, ones: number, least: number, most: number): void {
    this.nonzero |= nonzero;
    this.ones &= ones;
    if (least < this.least) this.least = least;
    if (most > this.most) this.most = most;
  }

  /** The one value that a fact has, where this tells. A grain of damage never falls, so the ends decide. */
  valueAt(place: number, grain: Grain | undefined): number | undefined {
    if (place === DAMAGE_PLACE) {
      const { least, most } = this;
      if (!grain) return least === most ? least : undefined;
      const value = grain(least);
      return least === most || grain(most) === value ? value : undefined;
    }
    const bit = bitOf(place);
    const value = (this.nonzero & bit) === 0 ? 0 : (this.ones & bit) === 0 ? undefined : 1;
    return grain && value !== undefined ? grain(value) : value;
  }
}

let made = 0;

/**
 * All that may have become of one member, with one slice for each set of facts. Damage is never among the facts, so a
 * blow is one tight loop over an array. Its chances need not add up to 1.
 */
export class MemberDistribution {
  /** A number to hash it by. */
  readonly id = made++ & 0xfffffff;
  readonly slices: readonly Slice[];
  readonly outline: Outline;
  /** The distribution that stands for all those in proportion to this one, once `Twins` has found it. */
  twin: MemberDistribution | undefined = undefined;
  private total: number | undefined = undefined;

  constructor(slices: readonly Slice[]) {
    this.slices = slices;
    this.outline = new Outline((slices[0] as Slice).min);
    for (const { facts, min, max } of slices) this.outline.widen(facts.nonzero, facts.ones, min, max);
  }

  get mass(): number {
    if (this.total === undefined) {
      let sum = 0;
      for (const one of this.slices) sum += massOf(one, one.min);
      this.total = sum;
    }
    return this.total;
  }

  /** The value of a fact, if it is the same all through. */
  soleValue(place: number, grain: Grain | undefined): number | undefined {
    const known = this.outline.valueAt(place, grain);
    if (known !== undefined || place === DAMAGE_PLACE) return known;
    const { slices } = this;
    const value = (slices[0] as Slice).facts.at(place);
    const sole = grain ? grain(value) : value;
    for (let index = 1; index < slices.length; index++) {
      const other = (slices[index] as Slice).facts.at(place);
      if (other !== value && (!grain || grain(other) !== sole)) return undefined;
    }
    return sole;
  }
}

/** Chances that differ by less than this share of themselves differ only by rounding. */
const ROUNDING = 1e-13;

function areInProportion(one: MemberDistribution, other: MemberDistribution): boolean {
  if (one.slices.length !== other.slices.length) return false;
  for (const slice of one.slices) {
    const match = other.slices.find(({ facts }) => facts === slice.facts);
    if (match?.min !== slice.min || match.max !== slice.max) return false;
    const ratio = (match.scale / slice.scale) * (one.mass / other.mass);
    for (let total = slice.min; total <= slice.max; total++) {
      const chance = slice.chances[slice.at + total] as number;
      if (!(Math.abs(chance - ratio * (match.chances[match.at + total] as number)) <= ROUNDING * chance)) return false;
    }
  }
  return true;
}

/** A hash that rounding seldom changes. When it does, two worlds merely stay apart. */
function hashOf({ slices, mass }: MemberDistribution): number {
  let moment = 0;
  let shape = 0;
  for (const { facts, scale, min, max, chances, at } of slices) {
    let sum = 0;
    for (let total = min; total <= max; total++) sum += (chances[at + total] as number) * (total + facts.id * Math.PI);
    moment += scale * sum;
    shape += Math.imul(facts.id + 1, 0x9e3779b1 + 64 * min + max) >>> 12;
  }
  return (shape + (moment / mass) * 99_991) & 0xfffffff;
}

/** Different stories often leave a member in the same state. Worlds can be added up only once that has been seen. */
export class Twins {
  private readonly known = new Map<number, MemberDistribution[]>();

  of(distribution: MemberDistribution): MemberDistribution {
    distribution.twin ??= this.find(distribution);
    return distribution.twin;
  }

  private find(distribution: MemberDistribution): MemberDistribution {
    const hash = hashOf(distribution);
    const alike = this.known.get(hash);
    const twin = alike?.find((other) => areInProportion(distribution, other));
    if (twin) return twin;
    if (alike) alike.push(distribution);
    else this.known.set(hash, [distribution]);
    return distribution;
  }
}
