import { expect, test } from "vitest";
import { playerLog, rollDue } from "../../src/api/index.ts";
import { LOCKS, MAGE, system, THIEF, TRAPS, table } from "./table.ts";

const SEARCHERS = [{}, MAGE, THIEF, { ...THIEF, level: 17 }, { race: "dwarf" }, { skills: { "remove-trap": true } }];
const RULES = [
  {},
  { "dwarf-sense": "always" },
  { skills: "rulebook" },
  { skills: "rulebook", "thief-search": "remove-trap" },
];
const SEARCH = { kind: "search", member: "A" };

/** The roll that is asked for, and all that the players then know, when its worst face comes up. */
function failedSearch(id, searcher, rules) {
  const at = table(id, [searcher], [], rules);
  const asked = rollDue(system, at.game(), SEARCH);
  at.do({ kind: "faces", faces: [asked.target.startsWith("3+") ? 1 : asked.sides[0]] }).do(SEARCH);
  return { asked, log: playerLog(at.game()), round: at.view().round, dice: at.game().steps.at(-1).rolls };
}

test.each(TRAPS)("a failed search for %s is that of an untrapped door", (trap) => {
  for (const lock of LOCKS)
    for (const searcher of SEARCHERS)
      for (const rules of RULES) {
        const seen = failedSearch(`${trap}.${lock}`, searcher, rules);
        expect(seen).toEqual(failedSearch(`no-trap.${lock}`, searcher, rules));
        expect(seen).toMatchObject({ round: 60, log: [{ text: "A searches and finds nothing." }] });
      }
});

test("a good roll finds nothing on an untrapped door", () => {
  expect(table("no-trap", [THIEF], [6]).search("A").heard()).toEqual(["A searches and finds nothing."]);
});

test("a dwarf's glance is asked for where there is no trap too", () => {
  const asked = (id) =>
    rollDue(system, table(id, [{ race: "dwarf" }], [], { skills: "rulebook" }).game(), { kind: "open", member: "A" });
  expect(asked("no-trap")).toEqual(asked("blade"));
  expect(asked("no-trap").dice).toBe("1d6");
});
