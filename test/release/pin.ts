import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));

export const textOf = (name) => (existsSync(here(name)) ? readFileSync(here(name), "utf8").replaceAll("\r", "") : "");

/** The words, with spaces between, in lines of up to 120 characters. Those after the first are indented. */
export function wrapped([first, ...words]) {
  const lines = [first];
  for (const word of words) {
    if (lines.at(-1).length + word.length < 120) lines[lines.length - 1] += ` ${word}`;
    else lines.push(`  ${word}`);
  }
  return lines.join("\n");
}

/** The `[heading, word]` pairs of a list whose entries read `heading: word word word`. */
export function promisesIn(name) {
  const entries = textOf(name).replace(/\n +/g, " ").split("\n").filter(Boolean);
  return entries.flatMap((entry) => {
    const [, heading, words] = /^(.*?): (.*)$/.exec(entry);
    return words.split(" ").map((word) => [heading, word]);
  });
}

/**
 * Compares the `[heading, word]` pairs that the product offers with a list of those that it has promised.
 * `npm test -- test/release -u` adds new ones to the list. It never takes one away: that is done by hand, and only
 * where no user's program can break.
 */
export async function expectPromisesKept(name, offered) {
  const byHeading = new Map();
  for (const [heading, word] of offered) byHeading.set(heading, (byHeading.get(heading) ?? new Set()).add(word));
  const gone = promisesIn(name).filter(([heading, word]) => !byHeading.get(heading)?.has(word));
  expect(
    gone.map((pair) => pair.join(": ")),
    `promised in ${name}, and gone`,
  ).toEqual([]);
  const entries = Array.from(byHeading, ([heading, words]) => wrapped([`${heading}:`, ...[...words].sort()]));
  await expect(`${entries.sort().join("\n")}\n`).toMatchFileSnapshot(here(name));
}
