import { at } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { CacheTree, cached, TextCache } from "../../common/memo.ts";
import type { SettledRules } from "../../model/assumptions.ts";
import type { Check } from "../../model/check.ts";
import { lend } from "../features/given.ts";
import { DAMAGE, DEAD, memberFact } from "../interpreter/facts.ts";
import { applyChange, endRoundFor, fendForThemselves, whetherDying, withDying } from "../interpreter/fallen.ts";
import { aidKey, giveAid } from "../interpreter/first-aid.ts";
import { type Dying, withDepth } from "../interpreter/plight.ts";
import { noted, type Stage, sceneOn } from "../interpreter/scene.ts";
import { ExactDriver } from "./exact.ts";

/** The fate of one patient. Each round is solved once, by the rules that play uses, and a chain is made of those rounds. */

/** One way for a patient's chain to end, after so many rounds. */
export interface Ending {
  readonly rounds: number;
  readonly dead: boolean;
  readonly chance: number;
}

/** How a patient can stand, with all that has been solved from there. */
interface State {
  readonly patient: Pick<Dying, "counters" | "depth" | "loans">;
  /** By the first aid that is given. */
  readonly rounds: CacheTree<readonly Step[]>;
  /** By the round in which first aid starts, and then by what it is. */
  readonly chains: CacheTree<readonly Ending[]>;
}

interface Step {
  readonly to: State | "dead" | "safe";
  readonly chance: number;
}

/** Characters are known by their figures, since a default party is built afresh for each question. */
const states = new WeakMap<SettledRules, TextCache<Map<string, State>>>();

function stateOf(stage: Stage, member: number, patient: State["patient"]): State {
  return noted(stage, patient, member, () => {
    const character = at(stage.members, member);
    const byCharacter = cached(states, stage.rules, () => new TextCache<Map<string, State>>());
    const known = noted(stage, character, "chains", () =>
      cached(byCharacter, JSON.stringify(character), () => new Map<string, State>()),
    );
    const key = `${Object.values(patient.counters)} ${patient.depth} ${JSON.stringify(patient.loans)}`;
    return cached(known, key, () => ({ patient, rounds: new CacheTree(), chains: new CacheTree() }));
  });
}

const ENDING = memberFact("ending");

function stageOfOne(stage: Stage, member: number, loans: Dying["loans"] = []): Stage {
  const character = at(stage.members, member);
  return noted(stage, character, `alone ${JSON.stringify(loans)}`, () => {
    const alone = { ...stage, members: [character], bodies: [stage.system.injury.body(character)], notes: new Map() };
    lend(alone, loans);
    return alone;
  });
}

function solveRound(stage: Stage, member: number, { patient }: State, aids: readonly Check[]): Step[] {
  const { loans } = patient;
  const alone = stageOfOne(stage, member, loans);
  const body = at(alone.bodies, 0);
  const driver = new ExactDriver([body], [0], { left: Number.POSITIVE_INFINITY });
  const scene = sceneOn(alone, driver, 0);
  driver.write(0, DAMAGE, Math.ceil(body.hp) + patient.depth);
  applyChange(scene, 0, { counters: patient.counters });
  for (const aid of aids) whetherDying(scene, 0, (dying) => dying && giveAid(scene, 0, 0, aid));
  whetherDying(scene, 0, (dying) => {
    if (!dying) return;
    fendForThemselves(scene, 0);
    endRoundFor(scene, 0);
  });
  const ends: Step["to"][] = [];
  const note = (end: Step["to"]): void =>
    driver.write(0, ENDING, ends.includes(end) ? ends.indexOf(end) : ends.push(end) - 1);
  withDying(scene, 0, (dying) => {
    if (dying) withDepth(scene, 0, (depth) => note(stateOf(stage, member, { counters: dying.counters, depth, loans })));
    else driver.read(0, DEAD, (dead) => note(dead ? "dead" : "safe"));
  });
  return (driver.tally().joint([0], ENDING) ?? []).map(({ values: [end = 0], chance }) => ({
    to: at(ends, end),
    chance,
  }));
}

/** Where the dying can get better and then worse again, a chain has no last round. It is followed until so little is left. */
const NEGLIGIBLE = 1e-13;

function solveChain(stage: Stage, member: number, first: State, aids: readonly Check[], start: number): Ending[] {
  const keys = aids.map((aid) => aidKey(stage, aid));
  const endings: Ending[] = [];
  let open = new Map([[first, 1]]);
  for (let round = 0; round < LIMITS.rounds && open.size > 0; round++) {
    const aided = round >= start;
    const next = new Map<State, number>();
    const ended = { dead: 0, safe: 0 };
    for (const [state, mass] of open) {
      const known = aided ? keys.reduce((tree, key) => tree.at(key), state.rounds) : state.rounds;
      known.value ??= solveRound(stage, member, state, aided ? aids : []);
      for (const { to, chance } of known.value) {
        if (typeof to === "string") ended[to] += mass * chance;
        else if (mass * chance < NEGLIGIBLE) ended.safe += mass * chance;
        else next.set(to, (next.get(to) ?? 0) + mass * chance);
      }
    }
    if (round === LIMITS.rounds - 1) for (const mass of next.values()) ended.safe += mass;
    if (ended.safe > 0) endings.push({ rounds: round + 1, dead: false, chance: ended.safe });
    if (ended.dead > 0) endings.push({ rounds: round + 1, dead: true, chance: ended.dead });
    open = next;
  }
  return endings;
}

/** `aids` are tried in each round from round `start` on, counting from 0. */
export function chainOf(
  stage: Stage,
  member: number,
  patient: Dying,
  aids: readonly Check[],
  start: number,
): readonly Ending[] {
  const state = stateOf(stage, member, patient);
  const chain = aids.reduce((tree, aid) => tree.at(aidKey(stage, aid)), state.chains.at(aids.length > 0 ? start : 0));
  chain.value ??= solveChain(stage, member, state, aids, start);
  return chain.value;
}
