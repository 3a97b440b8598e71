/** Helpers for plain numbers and data. */

export { type Change, changesBetween, withoutChanges } from "../common/changes.ts";
export { cached } from "../common/memo.ts";
export { clamp } from "../common/numbers.ts";
export { own } from "../common/records.ts";
export { distinctValues, sameValue, valueKey } from "../common/values.ts";
export { leavingOutNoted } from "../model/notes.ts";
export { rangeOf } from "../model/parameters.ts";
