import { expect, test } from "vitest";
import { type Card, cardFor, findTrap, type Trap } from "../../src/api/index.ts";
import { compendium } from "../../src/systems/oldskull/compendium.ts";
import { system } from "./support.ts";

const textOf = ({ sections }: Card, wanted: (label: string) => boolean): string =>
  sections.flatMap(({ label, lines }) => (wanted(label) ? lines : [])).join(" ");
const line = (trap: Trap, label: string): string => textOf(cardFor(system, trap), (one) => one === label);

const DICE = /\d+d\d+(?:[+-]\d+)?/g;
const FIGURES = /\d+d\d+(?:[+-]\d+)?|\d+/g;
/** The exact rules take for granted that a step is 1 round, and that a climb goes by 50'. */
const UNSAID = "1 50";
const isTold = (label: string): boolean => label === "Effect" || label === "After";

/** The listed traps, or a share of them. The first of each compendium number comes with each option, and each open number changed. */
function* variants(): Generator<Trap> {
  const varied = new Set<number | undefined>();
  let skipped = 0;
  for (const { key, listed, entry } of compendium().values()) {
    if (!listed) continue;
    const isFirst = !varied.has(entry.ref);
    if (!isFirst && !process.env.ALL_TRAPS && ++skipped % 8 > 0) continue;
    const trap = findTrap(system, key);
    yield trap;
    if (!isFirst) continue;
    varied.add(entry.ref);
    for (const option of trap.options ?? []) yield findTrap(system, `${key}.${option}`);
    for (const [name, { value, max = value }] of Object.entries(trap.parameters ?? {}))
      yield findTrap(system, `${key}.${name}-${Math.min(max, 2 * value + 1)}`);
  }
}

test("a gist has no figure that the exact rules lack, and leaves out none of their dice", () => {
  const faults: string[] = [];
  let gists = 0;
  for (const trap of variants()) {
    const card = cardFor(system, trap);
    if (!card.sections.some(({ label }) => label === "In full")) continue;
    gists++;
    const gist = textOf(card, isTold);
    const exact = cardFor({ ...system, terms: { ...system.terms, gist: undefined } }, trap);
    const known = new Set(`${textOf(exact, () => true)} ${JSON.stringify(trap.effects)} ${UNSAID}`.match(FIGURES));
    const added = gist.match(FIGURES)?.filter((figure) => !known.has(figure)) ?? [];
    const dropped =
      textOf(exact, (label) => label === "Effect")
        .replace(/\(then .*?\)/, "")
        .match(DICE)
        ?.filter((dice) => !gist.includes(dice)) ?? [];
    if (added.length + dropped.length > 0) faults.push(`${trap.id} adds ${added} and drops ${dropped}`);
    expect(gist, trap.id).not.toMatch(/undefined|NaN|[{}]/);
  }
  expect(faults).toEqual([]);
  expect(gists).toBeGreaterThan(400);
});

const FIRE_PIT = "fire-pit-shallow";

test("the exact rules are folded beneath a gist", () => {
  const { sections } = cardFor(system, findTrap(system, FIRE_PIT));
  expect(sections.find(({ label }) => label === "Effect")?.lines[0]).toMatch(/^Whoever steps in saves/);
  expect(sections.find(({ label }) => label === "In full")).toMatchObject({ folded: true });
});

test("a trap that has been stored keeps its gist, with its timer and its monsters", () => {
  const stored = (id: string): Trap => JSON.parse(JSON.stringify(findTrap(system, id)));
  expect(line(stored("net-beckons-ml4.at-door.by-fuse.timer-3.with-2-ogres"), "Effect")).toMatch(
    /^It goes off 3 rounds after it is tripped\. Everyone under .* It brings 2 Ogres /,
  );
});

test("an edit or a house rule that changes the rules drops the gist", () => {
  const trap = findTrap(system, FIRE_PIT);
  const edited: Trap = JSON.parse(JSON.stringify(trap).replace("3d4", "5d4"));
  const housed = findTrap(system, FIRE_PIT, { rules: { "fire-ruins-gear": 5 } });
  const slower = { ...trap, responses: trap.responses?.map((response) => ({ ...response, rounds: 4 })) };
  for (const changed of [edited, housed, slower]) expect(line(changed, "In full")).toBe("");
  expect(line(edited, "Effect")).toContain("5d4");
  expect(line(housed, "Effect")).toContain("5 or more");
  expect(line(slower, "After")).toContain("4 rounds");
});

test("a GM's trap has no gist, even if its id looks like a built-in one's", () => {
  expect(line({ ...findTrap(system, FIRE_PIT), id: `oldskull/${FIRE_PIT}.my-own` }, "In full")).toBe("");
});
