import { expect, test } from "vitest";
import { againstDc, d20Check, type Grading, skillOutcome, withNaturals } from "../src/systems/d20/checks.ts";
import { bodyWithMassiveDamage, doubled, halved, inSteps, less } from "../src/systems/d20/damage.ts";

function outcomes(bonus: number, dc: number, grade: Grading, faces: number[]): string[] {
  const check = d20Check(
    { label: "roll", modifiers: [{ label: "bonus", value: bonus }], target: againstDc(dc) },
    grade,
  );
  return faces.map((face) => check.judge(face, 0));
}

test("a natural 20 succeeds and a natural 1 fails, whatever the total", () => {
  expect(outcomes(0, 40, withNaturals, [19, 20])).toEqual(["failure", "success"]);
  expect(outcomes(40, 10, withNaturals, [1, 2])).toEqual(["failure", "success"]);
});

test("a skill check that fails by the trigger margin sets the trap off", () => {
  const byFive: Grading = (margin) => skillOutcome(margin, 5);
  expect(outcomes(3, 15, byFive, [7, 8, 11, 12])).toEqual(["fumble", "failure", "failure", "success"]);
});

test("a game can grade the same roll in four degrees", () => {
  const degrees = ["fumble", "failure", "success", "critical"] as const;
  const fourDegrees: Grading = (margin, natural) => {
    const degree = [-9, 0, 10].filter((least) => margin >= least).length;
    return degrees[degree + Number(natural === 20) - Number(natural === 1)] ?? degrees[degree];
  };
  expect(outcomes(5, 18, fourDegrees, [3, 4, 13, 20])).toEqual(["fumble", "failure", "success", "critical"]);
});

test("damage steps apply in order, and each halving rounds down", () => {
  expect(inSteps([halved(), ...less(2, "DR"), doubled("doubled")]).land(11)).toBe(6);
  expect(inSteps([...less(2, "DR"), halved()]).land(11)).toBe(4);
});

test("massive damage must get through the buffer, the hit points, and the hit points again", () => {
  const { killingBlow } = bodyWithMassiveDamage(10, 6);
  expect([0, 9, 30].map(killingBlow)).toEqual([26, 17, 10]);
});
