import { at } from "../../common/errors.ts";
import { cached } from "../../common/memo.ts";
import type { Random } from "../../dice/random.ts";
import { allEffects, namesRead } from "../../engine/effect-tree.ts";
import { everyone, type Stage } from "../../engine/interpreter/scene.ts";
import { kitOf } from "../../engine/kit.ts";
import { type Situation, stageFor } from "../../engine/odds/odds.ts";
import { USUAL_ROUNDS } from "../../engine/odds/plan.ts";
import { outlookOf, rehearse } from "../../engine/odds/rehearsal.ts";
import { ignoringHazards } from "../../engine/odds/set-piece.ts";
import type { KitFigures } from "../../model/capabilities/kit.ts";
import type { Party } from "../../model/characters.ts";
import type { Disable, Trap } from "../../model/trap.ts";
import { soakOf } from "../tune/candidates.ts";
import { assemble, type Designer, type Draft, draftOf, heaviestBlow, type Variant, weightOf } from "./assemble.ts";
import { type Gauges, PACES, type Tuning } from "./balance.ts";
import { chanceToSave, countermeasuresFor, employsEveryone, waysOutFor } from "./jobs.ts";
import { refuseIfAnyoneIsDown } from "./misfits.ts";

/** A room with its jobs shared out among one party, ready to be tuned. */

export interface Order {
  readonly system: Designer;
  readonly figures: KitFigures;
  readonly situation: Situation & { readonly party: Party };
  /** The chance that anyone goes down. */
  readonly down: number;
  /** The room is wanted at its usual pace and DCs, and `down` is not aimed at. */
  readonly isRough?: boolean;
  /** Where its game's tables bind a room, its saves and attacks may still be a point off them. */
  readonly mayStray?: boolean;
  /** Its countermeasures may be easier than those tables allow, for a member who is far behind the rest. */
  readonly mayEase?: boolean;
}

export interface Plan {
  /** The tuning to start from. */
  readonly first: Tuning;
  readonly gauges: Gauges;
  built(tuning: Tuning): Trap;
  /** The risk if they work only on the goal. Undefined if they have no other choice. */
  riskIfIgnored(tuning: Tuning): number | undefined;
  /** Whether an early blow would all but drop someone. */
  isSudden(tuning: Tuning): boolean;
  /** The same room, where each hazard takes so many more successes than usual to stop. */
  withMoreWork(more: number): Plan;
  withFigures(figures: KitFigures): Plan | "jobs";
}

/** A full blow is usually about this share of the frailest member's hit points, after armour. */
const USUAL_BLOW = 0.3;
/** An early blow is best kept to this share of them on average, and must not be so much. */
const EARLY_BLOW = { best: 0.4, most: 0.7 };
/** A late one is best kept to this share of what would kill someone who is barely standing. */
const LATE_BLOW = 0.7;
/** So large that rounding it to dice hardly changes it. */
const LARGE_BLOW = 40;
const USUAL_PACE = 3;
const IGNORING_RUNS = 400;
/** Wounds add up only if blows land, so the average save is made to fail about half the time. It is never made hopeless. */
const SAVED = { usual: 0.55, least: 0.3, leastWithPartials: 0.15 };
/** No blow deals less than 1, so the frailest parties need much kinder rolls. */
const EASES = { hardest: -12, kindest: 10 };

/** The way, with the successes that it takes at a pace. */
function paced(system: Designer, draft: Draft, way: Disable, pace: number, more: number): Disable {
  const { goal, steady, growing } = at(PACES, pace);
  const { successes: usual = 1, ...rest } = way;
  const isGoal = draft.goal.stop.some((id) => id === way.element) && way.result !== "weakens";
  const { effects = [] } = draft.elements.find(({ id }) => id === way.element) ?? {};
  const grows = allEffects(effects).some((effect) => namesRead(effect).includes("round"));
  // A party that always acts first would stop an element before it had struck twice, and so need far heavier blows.
  const actsFirst = system.movement.initiativeDice === undefined && pace >= USUAL_PACE;
  const hazard = (grows || actsFirst ? growing : steady) + more;
  const successes = isGoal ? goal : usual === 1 ? 1 : hazard;
  return successes > 1 ? { ...rest, successes } : rest;
}

/** With the best first. `saved` gives the chance of the average save at an ease. */
function easesFor(saved: (ease: number) => number, least: number): number[] {
  const all = Array.from({ length: EASES.kindest - EASES.hardest + 1 }, (_, step) => EASES.kindest - step);
  const isFair = (ease: number): boolean => saved(ease) >= least && saved(ease) < saved(ease + 2);
  const hardest = all.find((ease) => ease <= 0 && !isFair(ease - 1)) ?? EASES.hardest;
  const open = all.filter((ease) => ease >= Math.min(hardest, -1));
  const usual = open.find((ease) => ease <= 0 && saved(ease) <= SAVED.usual) ?? hardest;
  return open.sort((a, b) => Math.abs(a - usual) - Math.abs(b - usual));
}

/** What the worst armour in the party takes off each blow. */
function armourOf({ system, figures, situation: { party } }: Order, { rules }: Stage): number {
  const blow = kitOf(system, figures).damage(1, "bludgeoning");
  const soaks = party.members.map((one) => soakOf({ system, party: { ...party, members: [one] }, rules }, blow));
  return Math.floor(Math.min(...soaks));
}

export function planFor(order: Order, variant: Variant, random: Random): Plan | "jobs" {
  const { system, figures, situation } = order;
  const stageOf = (trap: Trap): Stage => stageFor(system, trap, situation);
  const draft = draftOf(system, figures, variant);
  const staged = (disable: readonly Disable[]): Stage => stageOf(assemble(system, draft, { disable }));
  const bare = staged([]);
  refuseIfAnyoneIsDown(bare);
  const ways = countermeasuresFor(system, staged, figures, draft, random, order.mayEase);
  if (!employsEveryone(staged(ways))) return "jobs";

  const responses = waysOutFor(system, bare, draft);
  const armour = armourOf(order, bare);
  const frailest = Math.min(...bare.bodies.map(({ hp }) => hp));
  const least = system.conversion.partialSaves ? SAVED.leastWithPartials : SAVED.least;
  const eases = system.kit.roomTable
    ? order.mayStray
      ? [0, 1, -1]
      : [0]
    : easesFor((ease) => chanceToSave(system, bare, ease), least);
  const setting = { victim: 0, caught: everyone(bare), rounds: USUAL_ROUNDS };
  const throughArmour = (damage: number): Trap =>
    assemble(system, draftOf(system, { ...figures, damage }, variant), { disable: [] });
  const weights = new Map<number, number>();
  const weight = (damage: number): number => cached(weights, damage, () => weightOf(throughArmour(damage)));
  const large = throughArmour(LARGE_BLOW);
  const killing = Math.min(...bare.bodies.map((body) => body.killingBlow(body.hp - 1)));
  const heavy =
    LARGE_BLOW *
    Math.min(
      (EARLY_BLOW.best * frailest) / heaviestBlow(large, "early"),
      (LATE_BLOW * killing) / heaviestBlow(large, "late"),
    );
  // One alone must see to the goal, and so has no choice to make.
  const hasChoice = bare.members.length > 1 && ways.some(({ element = "" }) => !draft.goal.stop.includes(element));

  const planAt = (more: number): Plan => {
    const built = ({ damage, ease, pace }: Tuning): Trap =>
      assemble(system, draftOf(system, { ...figures, damage }, variant, ease, armour), {
        disable: ways.map((way) => paced(system, draft, way, pace, more)),
        ...(responses.length > 0 && { responses }),
      });
    return {
      first: { damage: USUAL_BLOW * frailest, ease: at(eases, 0), pace: USUAL_PACE },
      built,
      gauges: {
        eases,
        heavy,
        dealt: (damage) => (LARGE_BLOW * weight(damage)) / weight(LARGE_BLOW),
        rehearse: (tried, runs) => rehearse(stageOf(built(tried)), setting, runs),
        play: (tried, runs) => outlookOf(stageOf(built(tried)), setting, runs),
      },
      riskIfIgnored: (tried) =>
        hasChoice ? rehearse(ignoringHazards(stageOf(built(tried))), setting, IGNORING_RUNS).risk : undefined,
      isSudden: ({ damage }) => heaviestBlow(throughArmour(damage), "early") > Math.max(1, EARLY_BLOW.most * frailest),
      withMoreWork: planAt,
      withFigures(other) {
        const plan = planFor({ ...order, figures: other }, variant, random);
        return plan === "jobs" ? plan : plan.withMoreWork(more);
      },
    };
  };
  return planAt(0);
}
