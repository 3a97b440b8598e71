/** Identity for plain data. As in JSON, a field that is undefined is one that is left out, and field order means nothing. */

type Fields = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** Whether two plain values hold the same data. */
export function sameValue(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isObject(one) || !isObject(other)) return Object.is(one, other);
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one) && one.length !== other.length) return false;
  const names = filledNames(one);
  return (
    names.length === filledNames(other).length &&
    names.every((name) => Object.hasOwn(other, name) && sameValue(one[name], other[name]))
  );
}

function filledNames(value: Fields): string[] {
  return Object.keys(value).filter((name) => value[name] !== undefined);
}

/** Text that two plain values share only if they hold the same data, for use as the key of a map or a set. */
export function valueKey(value: unknown): string {
  return JSON.stringify(value, (_name, inner) => {
    if (!isObject(inner) || Array.isArray(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** The values in their order, without repeats. */
export function distinctValues<Value>(values: readonly Value[]): Value[] {
  return [...new Map(values.map((value) => [valueKey(value), value])).values()];
}

/** A copy as it would be read back from a file, so without the fields that are undefined. */
export function plainCopy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
