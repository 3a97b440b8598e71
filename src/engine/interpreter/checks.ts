import { at } from "../../common/errors.ts";
import type { Outcome } from "../../model/check.ts";
import { type Check, type CheckRequest, type MemberStatus, SURE } from "../../model/check.ts";
import { type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import { withNumbers } from "./amounts.ts";
import { type Frame, noted, type Scene, type Stage } from "./scene.ts";
import { forbiddenBy, withStatus } from "./status.ts";

/** Works out the numbers of a check that a trap describes. */
export function withCheckRequest(
  scene: Scene,
  spec: CheckSpec,
  role: CheckRequest["role"],
  frame: Frame,
  then: (request: CheckRequest) => void,
): void {
  const { skill, traits } = spec;
  if (!spec.figures && typeof spec.dc !== "string" && typeof spec.bonus !== "string") {
    then({ role, skill, traits, dc: spec.dc, bonus: spec.bonus });
    return;
  }
  withNumbers(scene, { dc: spec.dc, bonus: spec.bonus }, frame, ({ dc, bonus }) =>
    withNumbers(scene, spec.figures ?? {}, frame, (figures) => then({ role, skill, traits, dc, bonus, figures })),
  );
}

export function checkFor(
  { system, members, rules }: Stage,
  member: number,
  request: CheckRequest,
  status: MemberStatus,
): Check | undefined {
  if (forbiddenBy(status, request)) return undefined;
  return request.skill === NO_ROLL ? SURE : system.check(request, at(members, member), status, rules);
}

/** The member's check for a check request, in their present state. `about` is the piece of the trap that asks for it. */
export function withCheck(
  scene: Scene,
  member: number,
  about: object,
  request: CheckRequest,
  then: (check: Check | undefined) => void,
): void {
  withStatus(scene, member, (status, statusKey) => {
    const made = noted(scene, about, member, (): Made[] => []);
    let same = made.find((one) => one.statusKey === statusKey && areAlike(one.request, request));
    if (!same) {
      same = { request, statusKey, check: checkFor(scene, member, request, status) };
      // A number that varies, such as the damage just dealt, must not make the list long.
      if (made.unshift(same) > MOST_KEPT) made.pop();
    }
    then(same.check);
  });
}

interface Made {
  readonly request: CheckRequest;
  readonly statusKey: string;
  readonly check: Check | undefined;
}
const MOST_KEPT = 64;

/** Whether two requests that one piece of a trap asks for are the same. */
function areAlike(one: CheckRequest, other: CheckRequest): boolean {
  for (const name in one.figures) if (one.figures[name] !== other.figures?.[name]) return false;
  return (
    one.dc === other.dc &&
    one.bonus === other.bonus &&
    one.role === other.role &&
    one.glance === other.glance &&
    one.item?.name === other.item?.name
  );
}

/** Rolls a check. Play may put a GM's manner or an assistant's bonus on it first; a policy may repeat it. */
export type Attempt = (check: Check, request: CheckRequest, then: (outcome: Outcome) => void) => void;

export function plainly(scene: Scene, member: number): Attempt {
  return (check, _request, then) => scene.driver.check({ check, member }, then);
}
