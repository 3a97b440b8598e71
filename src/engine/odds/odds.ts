import { at, oneOf, wholeNumber } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { cached } from "../../common/memo.ts";
import { type Rules, settleRules } from "../assumptions.ts";
import type { Danger } from "../danger.ts";
import { defaultParty, memberNamed, type Party } from "../party.ts";
import { APPROACHES, type Approach, arm, effectsInReach, type Plan, POLICIES, playOut } from "../run/approach.ts";
import { FIRED, GOING, RULING } from "../run/facts.ts";
import { conditionRule, everyone, type Stage, setStage } from "../run/scene.ts";
import type { Aside, System } from "../system.ts";
import type { Effect } from "../trap/effects.ts";
import type { Trap } from "../trap/trap.ts";
import { featuresOf } from "../trap/walk.ts";
import { underRules } from "../variants.ts";
import { type Wounds, woundedBody, woundedSheets } from "../wounds.ts";
import { type Detection, detection } from "./detection.ts";
import { anywhere, type MemberOdds, memberOdds, type PartyOdds, partyOdds } from "./figures.ts";
import { solve } from "./solve.ts";
import { NEVER } from "./tally.ts";
import { dangerOf, summarise, worstOff } from "./verdict.ts";

export type { MemberOdds, PartyOdds };

export interface Situation {
  /** The default is the system's default party, at a level that suits the trap. */
  readonly party?: Party;
  /** The assumptions to change. */
  readonly rules?: Rules;
  readonly wounds?: Wounds;
  /** Who sets it off, or walks in first. The default is the first member. */
  readonly victim?: string;
  /** Who is in its area. The default is everyone. */
  readonly caught?: readonly string[];
}

export interface OddsOptions extends Situation {
  readonly approach?: Approach;
  /** How long a trap with no end runs. The default is 10. */
  readonly rounds?: number;
  /** Counts only what happens by the end of this round. Round 0 is the moment when it goes off. */
  readonly byRound?: number;
}

export interface Odds extends Detection {
  /** The trap's id. */
  readonly trap: string;
  readonly approach: Approach;
  readonly policy: string;
  /** The answer in a plain sentence or two. */
  readonly summary: string;
  readonly danger: Danger;
  /** No figure is sampled. */
  readonly exact: boolean;
  /** How many runs the sampled figures rest on. */
  readonly runs?: number;
  /** The trap can reach a GM's ruling, whose results are in none of these figures. */
  readonly partial: boolean;
  /** The chance of reaching a ruling. */
  readonly ruling: number;
  /** The chance that it goes off. */
  readonly goesOff: number;
  /** The chance that a trap with no end is still going after `rounds`. */
  readonly stillGoing: number;
  readonly rounds: number;
  readonly members: readonly MemberOdds[];
  readonly party: PartyOdds;
  readonly worstOff: string;
  /** Figures of the system's own, such as how long a search takes. */
  readonly asides: readonly Aside[];
  /** The assumptions that bear on these figures, with the values that were used. */
  readonly assumptions: Rules;
}

const usualRules = new WeakMap<System, Rules>();

export function stageFor(system: System, trap: Trap, { party: given, rules: changes = {}, wounds }: Situation): Stage {
  const settle = (): Rules => settleRules(system.assumptions, changes);
  const rules = Object.keys(changes).length > 0 ? settle() : cached(usualRules, system, settle);
  const built = underRules(system, trap, changes);
  const party = given ?? defaultParty(system, system.traps.levelFor(trap));
  const stage = setStage(system, built, party, rules);
  if (!wounds) return stage;
  const sheets = woundedSheets(system, party, wounds);
  return { ...stage, bodies: stage.bodies.map((body, member) => woundedBody(body, at(sheets, member))) };
}

/** The members' indices for a situation. Left unnamed, the victim is the first of those who are caught. */
export function whoIsWhere(stage: Stage, { victim, caught }: Situation): { victim: number; caught: number[] } {
  const party = { system: stage.system.id, members: stage.members };
  const inside = caught?.map((name) => memberNamed(party, name)) ?? everyone(stage);
  return {
    victim: victim === undefined ? Math.min(...(inside.length > 0 ? inside : [0])) : memberNamed(party, victim),
    caught: inside,
  };
}

export function checkedPlan(plan: { approach?: string; rounds?: number | string }): {
  approach: Approach;
  rounds: number;
} {
  const { approach = "sprung", rounds = 10 } = plan;
  return {
    approach: oneOf("an approach", approach, APPROACHES),
    rounds: wholeNumber("The number of rounds", rounds, 1, LIMITS.rounds),
  };
}

export const isLeftToGm = ({ kind }: Effect): boolean => kind === "ruling" || kind === "encounter";

export function disablingIn(stage: Stage): (condition: string) => boolean {
  return (name) => Boolean(conditionRule(stage, name)?.cannotAct || conditionRule(stage, name)?.grave);
}

/** What a trap does to a party. */
export function odds(system: System, trap: Trap, options: OddsOptions = {}): Odds {
  const stage = stageFor(system, trap, options);
  const { approach, rounds } = checkedPlan(options);
  const { victim, caught } = whoIsWhere(stage, options);
  const plan: Plan = { approach, victim, byRound: options.byRound };
  const solution = solve(stage, rounds, (scene) => {
    arm(scene, caught);
    playOut(scene, plan);
  });
  const members = solution.members.map((tally, member) => memberOdds(stage, tally, member));
  const party = partyOdds(stage, solution, members);
  const effects = effectsInReach(stage.trap, approach);
  const partial = effects.some(isLeftToGm);
  const endless = effects.some((effect) => effect.kind === "rounds" && effect.count === undefined);
  const ruling = partial ? anywhere(stage, solution, RULING) : undefined;
  const going = endless ? anywhere(stage, solution, GOING) : undefined;
  const exact = [party, ...members, ruling, going].every((figures) => figures?.exact ?? true);
  const figures = {
    members,
    party,
    ruling: ruling?.chance ?? 0,
    goesOff:
      approach === "sprung"
        ? 1
        : at(solution.members, 0).any([0], (_member, _own, whole) => (whole(FIRED) ? 0 : NEVER)),
    stillGoing: going?.chance ?? 0,
  };
  const disabling = disablingIn(stage);
  const assumed = [
    ...system.terms.assumedFor(featuresOf(trap).add(approach)),
    ...(stage.trap.assumes ?? []),
    ...Object.keys(options.rules ?? {}),
  ];
  return {
    trap: trap.id,
    approach,
    policy: POLICIES[approach],
    summary: summarise(figures, disabling),
    danger: dangerOf(figures, disabling),
    exact,
    ...(exact ? {} : { runs: solution.party().runs }),
    partial,
    rounds,
    ...figures,
    ...detection(stage),
    worstOff: worstOff(members).name,
    asides: system.asides?.(stage.trap, stage.members, stage.rules) ?? [],
    assumptions: Object.fromEntries(Object.entries(stage.rules).filter(([id]) => assumed.includes(id))),
  };
}
