/** The runs that have answered alike so far: `order[from..to)`. A lot is open until the interpreter has done with it. */
export interface Lot {
  readonly from: number;
  readonly to: number;
  open: boolean;
}

/**
 * One fact, with a value for each run. It remembers the least and the most that it holds in one lot. Most reads ask
 * again what is settled for the lot, and those need not look at any run.
 */
export class Column {
  readonly values: Float64Array;
  least = 0;
  most = 0;
  /** The lot that those two are true of. Any lot that is in hand while this one is open is a part of it. */
  private lot: Lot | undefined;

  constructor(all: Lot) {
    this.values = new Float64Array(all.to);
    this.lot = all;
  }

  /** Whether `least` and `most` hold for the lot in hand. They may be wider than they need be. */
  get isBounded(): boolean {
    return this.lot?.open === true;
  }

  /** Whether every run of the lot in hand is known to have one value. */
  get isSettled(): boolean {
    return this.isBounded && this.least === this.most;
  }

  /** Notes that every run of the lot has this value, or one from it up to `most`. */
  settle(lot: Lot, value: number, most: number = value): void {
    this.lot = lot;
    this.least = value;
    this.most = most;
  }

  /** To be called when `values` has been changed run by run. */
  forget(): void {
    this.lot = undefined;
  }

  /** Narrows `least` and `most` to what the lot holds. */
  measure(order: Int32Array, lot: Lot): void {
    if (this.lot === lot || this.isSettled) return;
    const { values } = this;
    let least = values[order[lot.from] as number] as number;
    let most = least;
    for (let index = lot.from + 1; index < lot.to; index++) {
      const value = values[order[index] as number] as number;
      if (value < least) least = value;
      if (value > most) most = value;
    }
    this.lot = lot;
    this.least = least;
    this.most = most;
  }

  /** Settles the column if every run of the lot has one value. It stops at the first that differs. */
  settleIfAlike(order: Int32Array, lot: Lot): void {
    const { values } = this;
    const value = values[order[lot.from] as number] as number;
    for (let index = lot.from + 1; index < lot.to; index++) if (values[order[index] as number] !== value) return;
    this.settle(lot, value);
  }

  fill(order: Int32Array, lot: Lot, value: number): void {
    if (this.isSettled && this.least === value) return;
    const { values } = this;
    for (let index = lot.from; index < lot.to; index++) values[order[index] as number] = value;
    this.settle(lot, value);
  }
}
