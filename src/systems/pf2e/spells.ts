import { condition, recover, set, when } from "../../engine/blocks.ts";
import type { Effect } from "../../model/effects.ts";
import type { ConditionRule, TrapResponse } from "../../model/trap.ts";
import { basicSave, blast, lasting, persistent, save, valued } from "./blocks.ts";
import { UNCONSCIOUS } from "./conditions.ts";

/** What a spell does to one victim, for the spells that both a built-in hazard and an imported one may cast. */

type Conditions = Readonly<Record<string, ConditionRule>>;

const A_MINUTE = lasting(1, "minute");
const incapacitation = (rank: number): string[] => ["incapacitation", `rank ${rank}`];

export const SLEEP_CONDITIONS: Conditions = {
  drowsy: { about: "-1 status to Perception", modifiers: { perception: -1 } },
  asleep: { about: "unconscious, until hurt or woken", cannotAct: true, modifiers: UNCONSCIOUS },
};
export const WAKES = recover("asleep");
export const WAKING: TrapResponse = { label: "shake a sleeper awake", goal: "cure", condition: "asleep" };

/** As it is up to rank 3. */
export const sleep = (dc: number, rank: number): Effect =>
  save("will", dc, {
    success: [condition("drowsy", 1)],
    failure: [condition("asleep", 1, "minute")],
    criticalFailure: [condition("asleep", 1, "hour")],
    traits: ["sleep", "mental", ...incapacitation(rank)],
  });

export function paralyze(dc: number, rank: number): Effect {
  const traits = ["mental", ...incapacitation(rank)];
  // Each success takes a round off the four.
  const struggle: Effect = {
    kind: "rounds",
    until: "round + victim.loosened > 4 or not victim.paralyzed",
    untilLabel: "it ends",
    each: [
      save("will", dc, {
        criticalSuccess: [recover("paralyzed")],
        success: [set("victim.loosened", "victim.loosened + 1")],
        traits,
      }),
      when("round + victim.loosened >= 4", "the rounds and the successful saves come to 4", [recover("paralyzed")]),
    ],
    after: [set("victim.loosened", 0)],
  };
  return save("will", dc, {
    success: [valued("stunned", 1)],
    failure: [condition("paralyzed", 1)],
    criticalFailure: [condition("paralyzed", 4), struggle],
    traits,
  });
}

export const BLINDNESS_CONDITIONS: Conditions = {
  blinking: { about: "blinded until their turn starts", noEffect: "It is over before they act." },
  inured: { about: "immune to the blindness spell" },
};

export const blindness = (dc: number, rank: number): Effect =>
  when("not victim.inured", "not inured", [
    condition("inured", 1, "minute"),
    save("fortitude", dc, {
      success: [condition("blinking", 1)],
      failure: [condition("blinded", 1, "minute")],
      criticalFailure: [condition("blinded")],
      traits: incapacitation(rank),
    }),
  ]);

export function causticBlast(dc: number, rank: number): Effect {
  const size = Math.ceil(rank / 2);
  return basicSave("reflex", dc, [blast(`${size}d8`, "acid")], { criticalFailure: [persistent(size, "acid")] });
}

export const enfeeble = (dc: number): Effect =>
  save("fortitude", dc, {
    success: [valued("enfeebled", 1, lasting(1))],
    failure: [valued("enfeebled", 2, A_MINUTE)],
    criticalFailure: [valued("enfeebled", 3, A_MINUTE)],
  });
