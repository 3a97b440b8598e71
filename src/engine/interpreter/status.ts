import { at } from "../../common/errors.ts";
import type { CheckRequest } from "../../model/check.ts";
import { FRESH, type MemberStatus } from "../../model/check.ts";
import type { MemberFact } from "./facts.ts";
import { CONDITION, conditionParts, DAMAGE, DEAD, markFact, memberFact } from "./facts.ts";
import { fold } from "./folds.ts";
import type { Stage } from "./scene.ts";
import { conditionRule, noted, type Scene } from "./scene.ts";

export function whetherDown(scene: Scene, member: number, then: (down: boolean) => void): void {
  const downAt = Math.ceil(at(scene.bodies, member).hp);
  scene.driver.read(member, DEAD, (dead) => {
    if (dead) then(true);
    else
      scene.driver.read(
        member,
        DAMAGE,
        (damage) => then(damage >= downAt),
        (damage) => (damage >= downAt ? downAt : 0),
      );
  });
}

/** Whether a condition can change a roll, or what its sufferer can do. */
export function hasBearing(scene: Pick<Stage, "trap" | "system">, name: string): boolean {
  const { cannotAct, away, modifiers, suspends, forbids, speed } = conditionRule(scene, name) ?? {};
  return Boolean(cannotAct || away || modifiers || suspends || forbids) || speed !== undefined;
}

export function conditionFacts(scene: Scene, member: number): MemberFact[] {
  const facts: MemberFact[] = [];
  for (const name of scene.driver.facts(member)) if (name.startsWith(CONDITION)) facts.push(memberFact(name));
  return facts;
}

type Suffered = MemberStatus["conditions"][number];

function scaled(condition: Suffered, points: number): Suffered {
  const modifiers = Object.entries(condition.rule.modifiers ?? {}).map(([name, value]) => [name, value * points]);
  return { ...condition, rule: { ...condition.rule, modifiers: Object.fromEntries(modifiers) } };
}

/** The condition that a fact holds, if it has a bearing. */
function bearingOf(scene: Scene, fact: string): Suffered | null {
  return noted(scene, FRESH, fact, () => {
    const { name, item } = conditionParts(fact.slice(CONDITION.length));
    const rule = conditionRule(scene, name);
    return rule && hasBearing(scene, name) ? { name, item, rule } : null;
  });
}

/** A status, and a key that is the same for equal ones. */
interface KeyedStatus {
  readonly status: MemberStatus;
  readonly key: string;
}

const UP: KeyedStatus = { status: FRESH, key: "" };
const DOWN: KeyedStatus = { status: { down: true, conditions: [] }, key: "down" };

/** The member's status as far as their damage decides it. */
function withWounds(scene: Scene, member: number, then: (keyed: KeyedStatus) => void): void {
  const { woundedAt } = at(scene.bodies, member);
  whetherDown(scene, member, (down) => {
    if (!woundedAt) {
      then(down ? DOWN : UP);
      return;
    }
    const grain = (damage: number): number => woundedAt.findLast((mark) => damage >= mark) ?? 0;
    const hurt = (damage: number): void => {
      const wounds = woundedAt.filter((mark) => damage >= mark).length;
      then({ status: { down, wounds, conditions: [] }, key: `${down} ${wounds}` });
    };
    scene.driver.read(member, DAMAGE, hurt, grain);
  });
}

/** Adds the condition that a fact holds, if the member has it and it has a bearing. */
function withCondition(
  scene: Scene,
  member: number,
  sofar: KeyedStatus,
  fact: MemberFact,
  then: (keyed: KeyedStatus) => void,
): void {
  const condition = bearingOf(scene, fact);
  if (!condition) {
    then(sofar);
    return;
  }
  const { status, key } = sofar;
  const { per } = condition.rule;
  const add = (one: Suffered, more: string): void =>
    then({ status: { ...status, conditions: [...status.conditions, one] }, key: key + more });
  const ifHad = (left: number): void => {
    if (left === 0) then(sofar);
    else if (per === undefined) add(condition, fact);
    else scene.driver.read(member, markFact(per), (points) => add(scaled(condition, points), `${fact}*${points}`));
  };
  scene.driver.read(member, fact, ifHad, Math.sign);
}

/** The member's status, and a key that is the same for equal ones. */
export function withStatus(scene: Scene, member: number, then: (status: MemberStatus, key: string) => void): void {
  const facts = conditionFacts(scene, member);
  withWounds(scene, member, (start) =>
    fold(
      facts,
      start,
      (sofar, fact, next) => withCondition(scene, member, sofar, fact, next),
      ({ status, key }) => then(status, key),
    ),
  );
}

export function canAct({ down, conditions }: MemberStatus): boolean {
  const suspended = (name: string): boolean => conditions.some(({ rule }) => rule.suspends === name);
  return !down && !conditions.some(({ name, rule, item }) => rule.cannotAct && item === undefined && !suspended(name));
}

/** The condition that rules a check out, if any does. */
export function forbiddenBy({ conditions }: MemberStatus, { role, skill }: CheckRequest): string | undefined {
  if (role === "attack") return undefined;
  const names = role === "notice" || role === "disable" ? [skill, role] : [skill];
  return conditions.find(({ rule, item }) => item === undefined && rule.forbids?.some((one) => names.includes(one)))
    ?.name;
}

export function isAway({ conditions }: MemberStatus): boolean {
  return conditions.some(({ rule, item }) => rule.away && item === undefined);
}

/** They can act, and are there to do it. */
export function canHelp(status: MemberStatus): boolean {
  return canAct(status) && !isAway(status);
}
