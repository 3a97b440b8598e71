/** A table to roll on, whose rows may lead to traps or to other tables. */
export interface RollTable {
  readonly id: string;
  readonly name: string;
  /** Such as `1d100` or `2d6`. */
  readonly dice: string;
  readonly note?: string;
  readonly rows: readonly TableRow[];
}

/** A row of a roll table, for the numbers from `low` to `high`. */
export interface TableRow {
  readonly low: number;
  readonly high: number;
  /** Dice in it are rolled when the row comes up: `2d4 skeletons`. */
  readonly text: string;
  /** The id of the trap that this row is. */
  readonly trap?: string;
  /** The id of the table that it leads to. */
  readonly table?: string;
}

/** One roll on the way to a trap. */
export interface TableStep {
  /** The table's id, if the roll was on one. */
  readonly table?: string;
  readonly name: string;
  readonly dice: string;
  readonly face: number;
  readonly text: string;
  /** Such as why it was rolled again. */
  readonly note?: string;
}
