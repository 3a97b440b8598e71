import { expect, test } from "vitest";
import { check } from "../../src/files/authoring/report.ts";
import { checkedTrap } from "../../src/files/trap.ts";
import { starfinder } from "../../src/systems/starfinder/index.ts";
import { problemsOf } from "./problems.ts";

const HOURLY = { amount: 1, unit: "hour" };
const HURT = [{ kind: "damage", amount: 1 }];

const rig = (rule: object, more = {}) => ({
  name: "Rig",
  clue: "A hum.",
  notice: { skill: "perception", dc: 20 },
  conditions: { ill: { about: "unwell", ...rule } },
  effects: [{ kind: "condition", name: "ill" }],
  ...more,
});

const errors = (rule: object) => problemsOf(() => checkedTrap(starfinder, rig(rule)));

test("a condition may forbid skills, saves, noticing and disabling, and run a course", () => {
  const rule = { forbids: ["engineering", "reflex", "notice", "disable"], course: { every: HOURLY, each: HURT } };
  expect(checkedTrap(starfinder, rig(rule)).conditions.ill).toMatchObject(rule);
});

test("an unknown skill in forbids is refused, with the nearest", () => {
  expect(errors({ forbids: ["notice", "enginering"] })).toMatchObject([
    { code: "unknown-term", path: ["conditions", "ill", "forbids", 1], fix: expect.stringContaining("engineering") },
  ]);
});

test.each([
  [{ each: HURT }, "missing-field", []],
  [{ every: HOURLY }, "missing-field", []],
  [{ every: HOURLY, each: [{ kind: "rounds", count: 2, each: HURT }] }, "bad-course", ["each", 0]],
  [{ end: [{ kind: "targets", who: "party", effects: HURT }] }, "bad-course", ["end", 0]],
  [
    { end: [{ kind: "when", is: "1d2 == 1", effects: [{ kind: "delay", rounds: 1, effects: HURT }] }] },
    "bad-course",
    ["end", 0, "effects", 0],
  ],
])("the course %j is refused", (course, code, place) => {
  expect(errors({ course })).toMatchObject([{ code, path: ["conditions", "ill", "course", ...place] }]);
});

test("check warns of a field that the rest of the trap leaves idle", () => {
  const idle = (rule: object, more = {}) =>
    check(starfinder, rig(rule, more)).problems.flatMap(({ code, path }) => (code === "idle-field" ? path.at(-1) : []));
  const timed = { kind: "condition", name: "ill", duration: HOURLY };
  expect(idle({ speed: 0, noEffect: "None." })).toEqual(["noEffect"]);
  expect(idle({ course: { end: HURT } })).toEqual(["end"]);
  expect(idle({ noEffect: "None." }, { exit: 30 })).toEqual(["exit"]);
  expect(
    idle({ course: { end: HURT } }, { exit: 30, effects: [{ kind: "delay", rounds: 1, effects: [timed] }] }),
  ).toEqual([]);
});
