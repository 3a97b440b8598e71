import type { CheckEffect, Effects, RoundsEffect } from "../../../../model/effects.ts";
import type { Trap, TrapResponse } from "../../../../model/trap.ts";
import { abilityCheck, condition, damage, held, save, when } from "../../blocks.ts";
import type { Design } from "../../design.ts";
import type { NetKind } from "./kinds.ts";

/** Being caught in a net, and getting out. Nobody can help from outside unless all is `peaceful`. */

type Hold = Pick<Design, "effects" | "responses">;

const DEGREES = ["enmeshed", "snagged"];
const RECOVERY: Effects = DEGREES.map((name) => ({ kind: "recover", name }));
const WORK_FREE = "work yourself free in a round, if only snagged";
const LIFT = "lift the net off everyone";

export function conditionsOf({ hooked }: NetKind): Trap["conditions"] {
  const casting = hooked ? "cannot cast" : "spells fail 20% of the time";
  return {
    enmeshed: {
      about: "can do nothing; attacked at +4, with no shield or DEX",
      cannotAct: true,
      speed: 0,
      modifiers: { exposed: 4 },
    },
    snagged: {
      about: `cannot move; -2 to hit; ${casting}; attacked at +2, with no DEX`,
      speed: 0,
      modifiers: { hit: -2, exposed: 2, shielded: 1, ...(!hooked && { miscast: 20 }) },
      ...(hooked && { forbids: ["dispel"] }),
    },
  };
}

const unlessDodged = (...effects: Effects): Effects => [abilityCheck("dex", "hard", effects)];

function howBadly({ magical }: NetKind, rounds?: string): CheckEffect {
  return save("spells", [condition("enmeshed", rounds)], {
    traits: magical && ["magic"],
    success: [condition("snagged", rounds)],
  });
}

export function forSomeRounds(kind: NetKind, peaceful: boolean): Hold {
  const lifting = DEGREES.map(
    (name): TrapResponse => ({
      label: LIFT,
      goal: "cure",
      condition: name,
      success: [{ kind: "targets", who: "party", effects: RECOVERY }],
    }),
  );
  return {
    effects: unlessDodged(howBadly(kind, kind.holds)),
    responses: [{ label: WORK_FREE, goal: "cure", condition: "snagged" }, ...(peaceful ? lifting : [])],
  };
}

export function onHooks(kind: NetKind, peaceful: boolean): Hold {
  // The mark ends the clock only after the round in which they got out, as the hooks bite in that round too.
  const tearing: RoundsEffect = {
    kind: "rounds",
    count: kind.holds,
    until: "victim.out or victim.dead",
    untilLabel: "freed",
    each: [
      when("victim.ac >= 5", "AC 5 or worse", [damage("1d4")], [damage("1d2")]),
      { kind: "set", name: "victim.out", to: "not victim.held" },
    ],
    after: [
      { kind: "set", name: "victim.out", to: 0 },
      ...RECOVERY,
      { kind: "move", to: "clear", label: "is out of the net" },
    ],
  };
  const lifting: TrapResponse = {
    label: LIFT,
    goal: "rescue",
    success: [{ kind: "targets", who: "held", effects: [{ kind: "move", to: "clear" }] }],
  };
  return {
    effects: unlessDodged(held("is netted"), howBadly(kind), tearing),
    responses: [
      { label: WORK_FREE, goal: "escape", requires: "victim.snagged", success: RECOVERY },
      ...(peaceful ? [lifting] : []),
    ],
  };
}

export function forGood(kind: NetKind): Hold {
  return {
    effects: unlessDodged(held("is netted"), howBadly(kind)),
    responses: [
      { label: "cut someone out", goal: "rescue", check: { skill: "hit", dc: -10 }, success: RECOVERY },
      { label: "tear out, with STR 20", goal: "escape", requires: "victim.str >= 20", success: RECOVERY },
    ],
  };
}
