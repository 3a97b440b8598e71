import { at } from "../../common/errors.ts";
import type { CheckRequest } from "../../model/check.ts";
import { FRESH, type MemberStatus } from "../../model/check.ts";
import { CONDITION, conditionParts, DAMAGE, DEAD, MARK } from "./facts.ts";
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

export function conditionFacts(scene: Scene, member: number): string[] {
  const facts: string[] = [];
  for (const fact of scene.driver.facts(member)) if (fact.startsWith(CONDITION)) facts.push(fact);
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

const DOWN: MemberStatus = { down: true, conditions: [] };

/** The member's status, and a key that is the same for equal ones. */
export function withStatus(scene: Scene, member: number, then: (status: MemberStatus, key: string) => void): void {
  const facts = conditionFacts(scene, member);
  const next = (index: number, status: MemberStatus, key: string): void => {
    const fact = facts[index];
    if (fact === undefined) {
      then(status, key);
      return;
    }
    const condition = bearingOf(scene, fact);
    if (!condition) next(index + 1, status, key);
    else {
      scene.driver.read(
        member,
        fact,
        (left) => {
          const { per } = condition.rule;
          const add = (one: Suffered, more: string): void =>
            next(index + 1, { ...status, conditions: [...status.conditions, one] }, key + more);
          if (left === 0) next(index + 1, status, key);
          else if (per === undefined) add(condition, fact);
          else scene.driver.read(member, MARK + per, (points) => add(scaled(condition, points), `${fact}*${points}`));
        },
        Math.sign,
      );
    }
  };
  const { woundedAt } = at(scene.bodies, member);
  whetherDown(scene, member, (down) => {
    if (!woundedAt) next(0, down ? DOWN : FRESH, down ? "down" : "");
    else {
      const grain = (damage: number): number => woundedAt.findLast((mark) => damage >= mark) ?? 0;
      const hurt = (damage: number): void => {
        const wounds = woundedAt.filter((mark) => damage >= mark).length;
        next(0, { down, wounds, conditions: [] }, `${down} ${wounds}`);
      };
      scene.driver.read(member, DAMAGE, hurt, grain);
    }
  });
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
