import fc from "fast-check";
import { expect, test } from "vitest";
import { distinctValues, sameValue, valueKey } from "../../src/common/values.ts";

test.each([
  [{ a: 1, b: [{ c: 2, d: 3 }] }, { b: [{ d: 3, c: 2 }], a: 1 }, true],
  [{ a: 1, b: undefined }, { a: 1 }, true],
  [{ a: null }, {}, false],
  [{ a: 1 }, { a: "1" }, false],
  [[1, 2], [2, 1], false],
  [[], {}, false],
])("%j and %j hold the same data: %s", (one, other, same) => {
  expect(sameValue(one, other)).toBe(same);
  expect(sameValue(other, one)).toBe(same);
  expect(valueKey(one) === valueKey(other)).toBe(same);
  expect(distinctValues([one, other])).toHaveLength(same ? 1 : 2);
});

test("any value is the same as what its key spells", () => {
  fc.assert(fc.property(fc.jsonValue(), (value) => sameValue(value, JSON.parse(valueKey(value)))));
});
