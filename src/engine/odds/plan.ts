import { at } from "../../common/errors.ts";
import { cached } from "../../common/memo.ts";
import type { Character } from "../../model/characters.ts";
import type { Trap } from "../../model/trap.ts";
import type { PartyPlan } from "../interpreter/approach.ts";
import type { Threat } from "../interpreter/caution.ts";
import { guardsSomething } from "../interpreter/caution.ts";
import { everyone, noted, type SolverHints, type Stage } from "../interpreter/scene.ts";
import { encountersIn } from "../interpreter/solver-hints.ts";
import { hasZones } from "../interpreter/zones.ts";
import { ratedFor } from "./fights.ts";
import { figuresOf, type OddsFigures } from "./figures.ts";
import { deadliness } from "./severity.ts";

/** Whatever a trap does is worth avoiding, if that costs nothing. */
const LEAST_THREAT = 1e-3;

const threats = new WeakMap<Trap, WeakMap<Character, Map<string, Threat>>>();

/** Enough to tell a room that is worth turning back from, to about 4 points. */
const ROOM_RUNS = 500;

/** What the trap does to these members, with nobody else in it. */
function figuresFor(stage: Stage, members: readonly number[], hints: SolverHints = {}): OddsFigures {
  const theirs = {
    ...stage,
    members: members.map((member) => at(stage.members, member)),
    bodies: members.map((member) => at(stage.bodies, member)),
    start: undefined,
    carried: undefined,
    hints: { ...stage.hints, keepsTime: false, ...hints },
    notes: new Map(),
  };
  return figuresOf(theirs, planFor(theirs, { approach: "reacting", victim: 0 }), everyone(theirs), USUAL_ROUNDS);
}

function threatAlone(stage: Stage, member: number): Threat {
  const figures = figuresFor(stage, [member]);
  const { dead, lost, down, shareLost } = at(figures.members, 0);
  // The others are at hand, so one who only goes down is not given up for dead, and nobody fights alone.
  const party = { ...figures.party, anyDeadOrLost: dead + lost };
  const fights = figures.fights.map((fight) => ratedFor(stage, fight));
  return { down, weight: Math.max(LEAST_THREAT, deadliness({ ...figures, party, fights }), shareLost / 2) };
}

function threatTogether(stage: Stage): Threat {
  const figures = figuresFor(stage, everyone(stage), { mostRuns: ROOM_RUNS, samplesOnly: true });
  const shares = figures.members.map(({ shareLost }) => shareLost / 2);
  return { down: figures.party.anyDown, weight: Math.max(LEAST_THREAT, deadliness(figures), ...shares) };
}

/**
 * What a party that has found the trap expects, if this member sets it off. They are alone in it, unless it is a room with
 * zones, which everyone enters together.
 */
export function threatTo(stage: Stage, member: number): Threat {
  const { trap, members, bodies } = stage;
  const together = hasZones(trap);
  const byCharacter = cached(threats, trap, () => new WeakMap());
  const known: Map<string, Threat> = cached(byCharacter, at(members, together ? 0 : member), () => new Map());
  const who = together ? noted(stage, members, "text", () => JSON.stringify([members, bodies])) : at(bodies, member).hp;
  // Otherwise the rest of the party matters only to how a fight is rated.
  const levels = encountersIn(stage).length > 0 ? members.map(({ level }) => level) : [];
  const rules = noted(stage, stage.rules, "text", () => JSON.stringify(stage.rules));
  return cached(known, `${who} ${levels} ${rules}`, () =>
    together ? threatTogether(stage) : threatAlone(stage, member),
  );
}

/** How long a trap with no end runs, unless the GM says. */
export const USUAL_ROUNDS = 10;

export function planFor(
  stage: Stage,
  choices: Omit<PartyPlan, "guards" | "threatTo"> & { readonly guards?: boolean },
): PartyPlan {
  const { guards = guardsSomething(stage.trap) } = choices;
  return { ...choices, guards, threatTo: (member) => threatTo(stage, member) };
}
