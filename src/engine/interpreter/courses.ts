import type { MemberStatus } from "../../model/check.ts";
import type { Course } from "../../model/trap.ts";
import { inflict, recover } from "./afflictions.ts";
import type { Footprint } from "./driver.ts";
import { CONDITION, DEAD, LASTING, type MemberFact, sinceFact } from "./facts.ts";
import { run } from "./interpreter.ts";
import type { Scene } from "./scene.ts";
import { conditionRule, noted } from "./scene.ts";
import { canAct, conditionFacts, withStatus } from "./status.ts";
import { footprintOf } from "./targets.ts";

/** What time does to conditions: they run their course, and they wear off. */

function periodOf(scene: Scene, course: Course | undefined): number | undefined {
  return course?.every && course.every.amount * scene.system.terms.roundsIn[course.every.unit];
}

/** What the passing of time can touch, for one member. */
export function footprintOfTime(scene: Scene): Footprint {
  const effects = noted(scene, scene.trap, "courses", () =>
    Object.values(scene.trap.conditions ?? {}).flatMap(({ course }) => [
      ...(course?.each ?? []),
      ...(course?.end ?? []),
    ]),
  );
  return footprintOf(scene, effects);
}

/** So many rounds pass for a member. They must be no more than `withQuietRounds` gives. */
export function passRounds(scene: Scene, member: number, rounds: number): void {
  const { driver } = scene;
  for (const fact of mildestFirst(scene, conditionFacts(scene, member))) {
    const key = fact.slice(CONDITION.length);
    const { course, eases, voluntary } = conditionRule(scene, key) ?? {};
    driver.read(member, fact, (left) => {
      if (left === 0) return;
      if (course) advanceCourse(scene, member, key, course, rounds);
      if (left >= LASTING) {
        if (voluntary) withStatus(scene, member, (status) => canMove(status) && recover(scene, member, key));
        return;
      }
      if (left > rounds) {
        // Its course may just have ended it.
        driver.read(member, fact, (still) => still && driver.write(member, fact, left - rounds), Math.sign);
        return;
      }
      if (course?.end) whileAlive(scene, member, () => run(scene, course.end, { victim: member }));
      recover(scene, member, key);
      if (eases) inflict(scene, member, eases, 1);
    });
  }
}

const canMove = (status: MemberStatus): boolean =>
  canAct(status) && !status.conditions.some(({ rule, item }) => rule.speed === 0 && item === undefined);

/** One that eases comes after the one that it eases to, which must not run down in the round that it begins. */
function mildestFirst(scene: Scene, facts: MemberFact[]): MemberFact[] {
  if (facts.length < 2) return facts;
  const steps = (name: string, most = 10): number => {
    const milder = conditionRule(scene, name)?.eases;
    return milder && most > 0 ? 1 + steps(milder, most - 1) : 0;
  };
  return facts.sort((a, b) => steps(a.slice(CONDITION.length)) - steps(b.slice(CONDITION.length)));
}

function whileAlive({ driver }: Scene, member: number, then: () => void): void {
  driver.read(member, DEAD, (dead) => !dead && then());
}

function advanceCourse(scene: Scene, member: number, key: string, course: Course, rounds: number): void {
  const { driver } = scene;
  const period = periodOf(scene, course);
  if (period === undefined) return;
  whileAlive(scene, member, () =>
    driver.read(member, sinceFact(key), (since) => {
      const due = since + rounds >= period;
      driver.write(member, sinceFact(key), due ? 0 : since + rounds);
      if (!due) return;
      driver.emit({ kind: "condition-struck-again", member, condition: key });
      run(scene, course.each, { victim: member });
    }),
  );
}

/** The rounds until each of a member's conditions next ends or strikes. */
export function withQuietRounds(scene: Scene, member: number, then: (rounds: number) => void): void {
  const { driver } = scene;
  for (const fact of conditionFacts(scene, member)) {
    const key = fact.slice(CONDITION.length);
    const period = periodOf(scene, conditionRule(scene, key)?.course);
    driver.read(member, fact, then);
    if (period !== undefined)
      whileAlive(scene, member, () =>
        driver.read(member, sinceFact(key), (since) => then(Math.max(1, period - since))),
      );
  }
}
