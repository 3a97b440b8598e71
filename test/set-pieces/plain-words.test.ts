import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cardFor, listTraps, loadSystem, SYSTEM_IDS } from "../../src/api/index.ts";
import { readTrap } from "../../src/files/trap.ts";

const fifth = await loadSystem("dnd5e");
const byHand = readTrap(fifth, readFileSync(new URL("by-hand.yaml", import.meta.url), "utf8"), "by-hand.yaml");

/** The Set line gives the names that `--set` takes. */
const textOf = (system, trap): string =>
  cardFor(system, trap)
    .sections.flatMap(({ id, lines }) => (id === "parameters" ? [] : lines))
    .join("\n");

const SUMS = ["amount", "is", "to", "until", "where", "count", "times", "rounds", "dc", "bonus", "reach", "dice"];
const EXPRESSION =
  /[=<]|>(?! [a-z])|\*|\b(?:victim|item)\.\w|\w_\w|\b(?:min|max)\(|\([a-z][^()]*\)d\d|\bundefined\b|\bNaN\b/;

/** A name may well be an ordinary word, which the card has for other reasons. So it must read the same under another. */
function namesACounter(system, trap): boolean {
  const names = Object.keys(trap.counters ?? {});
  if (names.length === 0) return false;
  const form = new RegExp(`(?<![.\\w])(?:${names.join("|")})\\b`, "g");
  const renamed = JSON.parse(JSON.stringify(trap), function (key, value) {
    if (key === "counters") return Object.fromEntries(names.map((name) => [`x${name}`, value[name]]));
    const isSum = SUMS.includes(key) || (key === "name" && this.kind === "set");
    return isSum && typeof value === "string" && this.kind !== "move" ? value.replace(form, "x$&") : value;
  });
  // Any edit drops a gist, so it is the exact lines that are compared.
  const exact = { ...system, terms: { ...system.terms, gist: undefined } };
  return textOf(exact, renamed) !== textOf(exact, trap);
}

describe("a card", () => {
  test.each(SYSTEM_IDS)("of any built-in trap of %s shows no expression, and no counter's name", async (id) => {
    const system = await loadSystem(id);
    const traps = listTraps(system, { generated: true });
    const lines = traps.flatMap((trap) =>
      textOf(system, trap)
        .split("\n")
        .filter((line) => EXPRESSION.test(line))
        .map((line) => `${trap.id}: ${line}`),
    );
    expect(lines).toEqual([]);
    expect(traps.filter((trap) => namesACounter(system, trap)).map(({ id }) => id)).toEqual([]);
  });

  test("tells of a room that was written with counters by what the party does", () => {
    const text = textOf(fifth, byHand);
    expect(text).toMatch(
      /until they jam the blades.*until they drain the idol.*2d6 lightning damage \(1d6 more each time\)/,
    );
    expect(text).not.toMatch(/charge|bladesjammed|idoldrained|Initiative \+20/);
    expect(text).not.toMatch(EXPRESSION);
  });

  const hit = { kind: "damage", amount: "1d6" };
  const onlyIf = (is: string) => ({ kind: "when", is, effects: [hit] });
  const set = (to) => ({ kind: "set", name: "charge", to });
  const blast = { ...hit, amount: "(charge)d6" };
  // biome-ignore format: a table
  test.each([
    [[onlyIf("bladesjammed")], "Once they jam the blades, 1d6 damage."],
    [[onlyIf("not bladesjammed and not idoldrained")], "If they have yet to jam the blades and they have yet to drain the idol, 1d6 damage."],
    [[onlyIf("victim.hp <= 10 or victim.down")], "If their hp is at most 10 or down, 1d6 damage."],
    [[onlyIf("1d20 > 15")], "If 1d20 is more than 15, 1d6 damage."],
    [[onlyIf("warned")], "If the party had found it, 1d6 damage."],
    [[set("charge + 2"), blast], "4d6 damage (2d6 more each time)."],
    [[{ ...hit, amount: "1d3+charge-2" }, set("charge + 1")], "1d3 damage (1 more each time)."],
    [[{ ...hit, amount: "1d3+charge-3" }, set("charge * 2")], "1d3-1 damage (then 1d3+1, then 1d3+5, and so on)."],
    [[blast, set("charge * 2")], "2d6 damage (then 4d6, then 8d6, and so on)."],
    [[blast, set("min(5, charge + 1)")], "2d6 damage (1d6 more each time, up to 5d6)."],
    [[set("charge + 1d4"), onlyIf("charge >= 5")], "If the tally is at least 5, 1d6 damage.\nThe tally starts at 2. As the trap acts, it goes up by 1d4."],
  ])("words %j", (effects, lines) => {
    const text = textOf(fifth, { ...byHand, effects });
    const unheaded = text.replace(/Whoever set it off: (.)/, (_all, first: string) => first.toUpperCase());
    expect(unheaded).toContain(`\n${lines}\n`);
  });
});
