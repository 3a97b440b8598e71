/** Grouping for the solver, which does so much of it that making a `Map` each time would be most of the cost. */

/** An open hash table of places in a list, counted from 1. Only one grouping uses it at a time. */
let table = new Int32Array(64);

/** For each item, the place of the first that is alike. Undefined if no two are. */
function firstsAlike<T>(
  items: readonly T[],
  hashes: readonly number[],
  areAlike: (one: T, other: T) => boolean,
): number[] | undefined {
  const shift = Math.clz32(items.length) - 1;
  const size = 1 << (32 - shift);
  if (table.length < size) table = new Int32Array(size);
  for (let slot = 0; slot < size; slot++) table[slot] = 0;
  const firsts: number[] = [];
  let any = false;
  for (let place = 0; place < items.length; place++) {
    const hash = hashes[place] as number;
    let slot = Math.imul(hash, 0x9e3779b1) >>> shift;
    let first = (table[slot] as number) - 1;
    while (first >= 0 && !(hashes[first] === hash && areAlike(items[first] as T, items[place] as T))) {
      slot = (slot + 1) & (size - 1);
      first = (table[slot] as number) - 1;
    }
    if (first < 0) table[slot] = place + 1;
    else any = true;
    firsts.push(first < 0 ? place : first);
  }
  return any ? firsts : undefined;
}

/**
 * The items in groups of those that are alike, in the order that they first come up. Undefined if no two are alike.
 * Those that are must have equal `hashes`.
 */
export function groupsOf<T>(
  items: readonly T[],
  hashes: readonly number[],
  areAlike: (one: T, other: T) => boolean,
): T[][] | undefined {
  const firsts = firstsAlike(items, hashes, areAlike);
  if (!firsts) return undefined;
  const groups: T[][] = [];
  for (let place = 0; place < items.length; place++) {
    const first = firsts[place] as number;
    // From here on, a first item's entry is the number of its group.
    if (first === place) firsts[place] = groups.push([items[place] as T]) - 1;
    else (groups[firsts[first] as number] as T[]).push(items[place] as T);
  }
  return groups;
}

/** Items sorted by a number that has few values, in the order that those first come up. */
export class Piles<T> {
  readonly values: number[] = [];
  readonly piles: T[][] = [];

  add(value: number, item: T): void {
    const { values } = this;
    let place = values.length - 1;
    while (place >= 0 && values[place] !== value) place--;
    if (place >= 0) (this.piles[place] as T[]).push(item);
    else {
      values.push(value);
      this.piles.push([item]);
    }
  }
}
