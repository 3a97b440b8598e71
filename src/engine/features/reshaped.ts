import { at } from "../../common/errors.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Check, CheckRequest, MemberStatus } from "../../model/check.ts";
import { chanceToPass, withModifier } from "../chances.ts";
import type { Given, Stage } from "../interpreter/scene.ts";
import { labelFor } from "./given.ts";

/** Features that change which roll is made, before any other adds to it: `ignores` and `inSix`. */

type Plainly = (request: CheckRequest) => Check | undefined;

interface Reshaped {
  readonly plainly: Plainly;
  /** Those that had a hand in it. */
  readonly shapers: readonly Given[];
}

const D6 = parseDice("1d6");
const SLIVER = 1e-9;

function inSix(label: string, most: number, { bonus = 0 }: CheckRequest): Check {
  const judge: Check["judge"] = (rolled, extra) => (rolled <= most + extra ? "success" : "failure");
  const check = { label, dice: D6, modifiers: [], target: `${most} or less on d6`, under: true, judge };
  return withModifier(check, { label: "trap", value: bonus });
}

/** The chance that the roll goes the character's way. */
function worth(plainly: Plainly, request: CheckRequest): number {
  const check = plainly(request);
  const chance = check ? chanceToPass(check) : 0;
  return request.role === "attack" ? 1 - chance : chance;
}

export function reshaped(
  stage: Stage,
  member: number,
  request: CheckRequest,
  status: MemberStatus,
  bearing: readonly Given[],
): Reshaped {
  const { system, rules } = stage;
  const character = at(stage.members, member);
  const usual: Plainly = (asked) => system.check(asked, character, status, rules);
  const named = (label: string, given: Given): string => `${label} (${labelFor(stage, given, member)})`;

  const knack = bearing.find(({ rule }) => rule.inSix && request.role !== "attack");
  if (knack) {
    const label = request.glance ? "glance for traps" : (usual(request)?.label ?? request.skill);
    const plainly: Plainly = (asked) => inSix(named(label, knack), knack.rule.inSix ?? 0, asked);
    if (request.glance || worth(plainly, request) > worth(usual, request) - SLIVER)
      return { plainly, shapers: [knack] };
  }

  const shapers = bearing.filter(({ rule }) => rule.ignores);
  if (shapers.length === 0) return { plainly: usual, shapers };
  const ignoring =
    (ignores: readonly string[]): Plainly =>
    (asked) => {
      const conditions = status.conditions.filter(({ name }) => !ignores.includes(name));
      const check = system.check({ ...asked, ignores }, character, { ...status, conditions }, rules);
      return check && { ...check, label: shapers.reduce(named, check.label) };
    };
  // A condition that helps on this roll is kept, as lying prone is against an arrow.
  const ignored: string[] = [];
  for (const name of shapers.flatMap(({ rule }) => rule.ignores ?? []))
    if (worth(ignoring([...ignored, name]), request) > worth(ignoring(ignored), request) - SLIVER) ignored.push(name);
  const helps = worth(ignoring(ignored), request) > worth(usual, request) + SLIVER;
  return helps ? { plainly: ignoring(ignored), shapers } : { plainly: usual, shapers: [] };
}
