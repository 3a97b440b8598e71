/** What the sets that come from one `FactSet.empty()` have in common. */
interface Family {
  /** Each fact's place in a set's values. */
  readonly places: Map<string, number>;
  /** The latest set with each hash of its values. */
  readonly sets: Map<number, FactSet>;
  count: number;
}

/** The places from this one on share a bit. */
const LAST_BIT = 29;

/** A place's bit in `FactSet.nonzero`. */
export const bitOf = (place: number): number => 1 << Math.min(place, LAST_BIT);

/** An immutable set of facts. Equal sets that come from one `FactSet.empty()` are the same object. */
export class FactSet {
  /** Its number in its family. */
  readonly id: number;
  /** The bits of the facts that may be other than 0, and of those that are surely 1. */
  readonly nonzero: number;
  readonly ones: number;
  private readonly values: readonly number[];
  private readonly family: Family;
  private readonly hash: number;
  /** The set before this one with the same hash. */
  private readonly earlier: FactSet | undefined;

  private constructor(values: readonly number[], hash: number, family: Family) {
    let nonzero = 0;
    let ones = 0;
    for (let place = 0; place < values.length; place++) {
      if (values[place] !== 0) nonzero |= bitOf(place);
      if (values[place] === 1 && place < LAST_BIT) ones |= bitOf(place);
    }
    this.id = family.count++;
    this.nonzero = nonzero;
    this.ones = ones;
    this.values = values;
    this.family = family;
    this.hash = hash;
    this.earlier = family.sets.get(hash);
    family.sets.set(hash, this);
  }

  /** `first` takes place 0. */
  static empty(first?: string): FactSet {
    return new FactSet([], 0, { places: new Map(first ? [[first, 0]] : []), sets: new Map(), count: 0 });
  }

  get(fact: string): number {
    const place = this.placeOf(fact);
    return place === undefined ? 0 : this.at(place);
  }

  /** Where every set of the family keeps a fact. One that has no place is 0 in them all. */
  placeOf(fact: string): number | undefined {
    return this.family.places.get(fact);
  }

  placeFor(fact: string): number {
    const { places } = this.family;
    return places.get(fact) ?? places.set(fact, places.size).size - 1;
  }

  at(place: number): number {
    return place < this.values.length ? (this.values[place] as number) : 0;
  }

  with(place: number, value: number): FactSet {
    if (this.at(place) === value) return this;
    const hash = this.hash ^ hashOf(place, this.at(place)) ^ hashOf(place, value);
    for (let set = this.family.sets.get(hash); set; set = set.earlier) if (set.is(this, place, value)) return set;
    const values = this.values.slice();
    while (values.length < place) values.push(0);
    values[place] = value;
    return new FactSet(values, hash, this.family);
  }

  /** Whether this is the other set with one value changed. */
  private is(other: FactSet, changed: number, value: number): boolean {
    const length = Math.max(this.values.length, other.values.length, changed + 1);
    for (let place = 0; place < length; place++)
      if (this.at(place) !== (place === changed ? value : other.at(place))) return false;
    return true;
  }
}

/** A set's hash is the exclusive or of these, so it can be changed one value at a time. It stays a small integer. */
function hashOf(place: number, value: number): number {
  if (value === 0) return 0;
  const mixed = Math.imul(Math.imul(place + 1, 0x9e3779b1) ^ value, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 2;
}
