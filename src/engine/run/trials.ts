import { at } from "../../common/errors.ts";
import { type Check, type Shape, SURE, type Trial } from "../check.ts";
import { type CheckSpec, NO_ROLL } from "../trap/effects.ts";
import { withNumbers } from "./amounts.ts";
import { type Frame, noted, type Scene, type Stage } from "./scene.ts";
import { forbiddenBy, withShape } from "./shape.ts";

/** Works out the numbers of a check that a trap describes. */
export function withTrial(
  scene: Scene,
  spec: CheckSpec,
  role: Trial["role"],
  frame: Frame,
  then: (trial: Trial) => void,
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
  trial: Trial,
  shape: Shape,
): Check | undefined {
  if (forbiddenBy(shape, trial)) return undefined;
  return trial.skill === NO_ROLL ? SURE : system.check(trial, at(members, member), shape, rules);
}

/** The member's check for a trial, in the shape that they are in. `about` is the piece of the trap that asks for it. */
export function withCheck(
  scene: Scene,
  member: number,
  about: object,
  trial: Trial,
  then: (check: Check | undefined) => void,
): void {
  withShape(scene, member, (shape, shapeKey) => {
    const made = noted(scene, about, member, (): Made[] => []);
    let same = made.find((one) => one.shapeKey === shapeKey && areAlike(one.trial, trial));
    if (!same) {
      same = { trial, shapeKey, check: checkFor(scene, member, trial, shape) };
      // A number that varies, such as the damage just dealt, must not make the list long.
      if (made.unshift(same) > MOST_KEPT) made.pop();
    }
    then(same.check);
  });
}

interface Made {
  readonly trial: Trial;
  readonly shapeKey: string;
  readonly check: Check | undefined;
}
const MOST_KEPT = 64;

/** Whether two trials that one piece of a trap asks for are the same. */
function areAlike(one: Trial, other: Trial): boolean {
  for (const name in one.figures) if (one.figures[name] !== other.figures?.[name]) return false;
  return (
    one.dc === other.dc &&
    one.bonus === other.bonus &&
    one.role === other.role &&
    one.glance === other.glance &&
    one.item?.name === other.item?.name
  );
}
