import { expect, test } from "vitest";
import { inPlainWords } from "../../src/workshop/convert/prose.ts";

test.each([
  ["cannot run, -1 to AC, attacks, Reflex and skills", "cannot run"],
  ["-2 to attacks, saves and checks", "hampered, in a way that you decide"],
  ["-2 to Will, Wisdom-based checks and spell DCs", "hampered, in a way that you decide"],
  ["-2 to AC, cannot shout", "cannot shout"],
])("a condition that was %j keeps no stray items of its modifiers", (about, left) => {
  const trap = { trigger: {}, disable: [], conditions: { weary: { about } } };
  expect(inPlainWords(trap, { jargon: /\bAC\b/ }, new Set()).conditions.weary.about).toBe(left);
});
