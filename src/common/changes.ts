import { isRecord, own } from "./records.ts";
import { sameValue } from "./values.ts";

/**
 * What an edit did to plain data, in a form that can be applied to a later state of that data, or reversed in it.
 * An item of a list is known by its `key`, `id` or `number`, so a change still finds it after the list has moved.
 */

const NAMING_FIELDS = ["key", "id", "number"];

/** A field's name, a place in a list whose items have no names, or a named item. */
type Step = string | number | { readonly named: unknown };
type Path = readonly Step[];
type List = readonly unknown[];

export type Change =
  /** `undefined` stands for a field that is not there. */
  | { readonly kind: "set"; readonly path: Path; readonly from: unknown; readonly to: unknown }
  /** `behind` names the items ahead of it, the nearest last. */
  | { readonly kind: "insert" | "remove"; readonly path: Path; readonly item: unknown; readonly behind: List }
  | { readonly kind: "order"; readonly path: Path; readonly from: List; readonly to: List }
  /** A run of items that have no names, which gives way to another. */
  | { readonly kind: "splice"; readonly path: Path; readonly at: number; readonly from: List; readonly to: List };

function nameOf(item: unknown): unknown {
  return isRecord(item) ? NAMING_FIELDS.map((field) => item[field]).find((name) => name !== undefined) : undefined;
}

function isNamed(list: List): boolean {
  const names = new Set(list.map(nameOf));
  return !names.has(undefined) && names.size === list.length;
}

export function changesBetween(before: unknown, after: unknown, path: Path = []): Change[] {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after))
    return isNamed(before) && isNamed(after) ? inNamedList(before, after, path) : inPlainList(before, after, path);
  if (!isRecord(before) || !isRecord(after)) return [{ kind: "set", path, from: before, to: after }];
  const fields = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return fields.flatMap((field) => changesBetween(own(before, field), own(after, field), [...path, field]));
}

function inNamedList(before: List, after: List, path: Path): Change[] {
  const old = new Map(before.map((item) => [nameOf(item), item]));
  const now = new Map(after.map((item) => [nameOf(item), item]));
  const lacking = (kind: "insert" | "remove", items: typeof old, others: typeof old): Change[] =>
    [...items].flatMap(([name, item], index) =>
      others.has(name) ? [] : { kind, path, item, behind: [...items.keys()].slice(0, index) },
    );
  const from = [...old.keys()].filter((name) => now.has(name));
  const to = [...now.keys()].filter((name) => old.has(name));
  return [
    // The last goes first, so that a reversal brings each back after the one that was ahead of it.
    ...lacking("remove", old, now).reverse(),
    ...(sameValue(from, to) ? [] : [{ kind: "order", path, from, to } as const]),
    ...to.flatMap((named) => changesBetween(old.get(named), now.get(named), [...path, { named }])),
    ...lacking("insert", now, old),
  ];
}

function inPlainList(before: List, after: List, path: Path): Change[] {
  const shortest = Math.min(before.length, after.length);
  let at = 0;
  while (at < shortest && sameValue(before[at], after[at])) at++;
  let tail = 0;
  while (at + tail < shortest && sameValue(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const from = before.slice(at, before.length - tail);
  const to = after.slice(at, after.length - tail);
  if (from.length === 1 && to.length === 1) return changesBetween(from[0], to[0], [...path, at]);
  return from.length + to.length > 0 ? [{ kind: "splice", path, at, from, to }] : [];
}

/** A change to something that has since been removed is passed over. */
export function withChanges<T>(value: T, changes: readonly Change[]): T {
  return changes.reduce<unknown>((now, change) => changedAt(now, change.path, (old) => made(old, change)), value) as T;
}

/** Takes the changes back. A field that has been given yet another value since then keeps it. */
export function withoutChanges<T>(value: T, changes: readonly Change[]): T {
  const undone = (now: unknown, change: Change): unknown =>
    change.kind === "set" && !sameValue(now, change.to) ? now : made(now, opposite(change));
  return changes.reduceRight<unknown>(
    (now, change) => changedAt(now, change.path, (old) => undone(old, change)),
    value,
  ) as T;
}

function opposite(change: Change): Change {
  if ("item" in change) return { ...change, kind: change.kind === "insert" ? "remove" : "insert" };
  return { ...change, from: change.to, to: change.from } as Change;
}

function changedAt(value: unknown, [step, ...rest]: Path, edit: (old: unknown) => unknown): unknown {
  if (step === undefined) return edit(value);
  if (typeof step === "string") {
    if (!isRecord(value)) return value;
    const inner = changedAt(own(value, step), rest, edit);
    const { [step]: _old, ...others } = value;
    return inner === undefined ? others : { ...value, [step]: inner };
  }
  if (!Array.isArray(value)) return value;
  const index = typeof step === "number" ? step : value.findIndex((item) => nameOf(item) === step.named);
  return index in value ? value.with(index, changedAt(value[index], rest, edit)) : value;
}

function made(old: unknown, change: Change): unknown {
  if (change.kind === "set") return change.to;
  if (!Array.isArray(old)) return old;
  const names = old.map(nameOf);
  switch (change.kind) {
    case "insert": {
      if (names.includes(nameOf(change.item))) return old;
      const ahead = change.behind.findLast((name) => names.includes(name));
      return old.toSpliced(ahead === undefined ? 0 : names.indexOf(ahead) + 1, 0, change.item);
    }
    case "remove":
      return old.filter((item) => nameOf(item) !== nameOf(change.item));
    case "order": {
      const moved = change.to.filter((name) => names.includes(name)).map((name) => old[names.indexOf(name)]);
      return old.map((item) => (change.to.includes(nameOf(item)) ? moved.shift() : item));
    }
    case "splice": {
      const { at, from, to } = change;
      const startsAt = (index: number): boolean => sameValue(old.slice(index, index + from.length), from);
      const start = [at, ...old.keys()].find(startsAt);
      return start === undefined ? old : old.toSpliced(start, from.length, ...to);
    }
  }
}
