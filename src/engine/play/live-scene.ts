import { refuse } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { FRESH, type MemberStatus } from "../../model/check.ts";
import type { System } from "../../model/system.ts";
import type { MemberFacts } from "../../model/table-rules.ts";
import type { Trap } from "../../model/trap.ts";
import { withCarried } from "../carried-conditions.ts";
import { nameOf, type Scene, type Stage, setStage } from "../interpreter/scene.ts";
import { canAct, withStatus } from "../interpreter/status.ts";
import { memberNamed } from "../members.ts";
import { settleRules } from "../rules.ts";
import { type PartyWounds, woundedFacts } from "../wounds.ts";
import type { DiceSource } from "./dice-source.ts";
import type { Game, GameState } from "./game.ts";
import { LiveDriver } from "./live-driver.ts";
import { withSwitches } from "./switches.ts";

export interface LiveScene extends Scene {
  readonly driver: LiveDriver;
  /** There is no trap here. */
  readonly empty: boolean;
  /** The step is being replayed, and no lookout rolled in it. */
  readonly walkerOnly?: boolean;
}

/** Stands in where there is no trap, so that a search there runs the very same code as any other. */
function nothing(system: System): Trap {
  return {
    id: "none",
    name: "No trap",
    system: system.id,
    level: null,
    clue: "",
    notice: { skill: system.table.searchSkill, dc: 999 },
    trigger: { kind: "manual" },
    disable: [],
    reset: { kind: "none" },
    effects: [],
  };
}

export function stageOf(
  system: System,
  { trap, party, rules, wounds = [] }: Pick<Game, "trap" | "party" | "rules" | "wounds">,
): Stage & { empty: boolean } {
  const stage = setStage(system, trap ?? nothing(system), party, settleRules(system.assumptions, rules));
  return { ...withCarried(stage, wounds).stage, empty: trap === null };
}

/** The members' facts as a game begins. */
export function firstSheets(
  system: System,
  { trap, party, rules }: Pick<Game, "trap" | "party" | "rules">,
  wounds: PartyWounds | undefined,
): MemberFacts[] {
  const fitted = Array.isArray(wounds) ? withCarried(stageOf(system, { trap, party, rules }), wounds).members : wounds;
  return woundedFacts(system, party, fitted);
}

/** At the table a trap with no end runs for as long as any effect may. */
export function liveScene(given: Stage & { empty: boolean }, state: GameState, diceSource: DiceSource): LiveScene {
  const stage = withSwitches(given, state.sheets);
  return { ...stage, driver: new LiveDriver(stage, state, diceSource), horizon: LIMITS.rounds };
}

/** In play each question has one answer, which this hands back. */
export function answer<T>(ask: (then: (value: T) => void) => void): T | undefined {
  let given: T | undefined;
  ask((value) => {
    given = value;
  });
  return given;
}

export function statusOf(scene: Scene, member: number): MemberStatus {
  return answer<MemberStatus>((then) => withStatus(scene, member, then)) ?? FRESH;
}

export function named({ system, members }: Stage, name: string): number {
  return memberNamed({ system: system.id, members }, String(name));
}

/** A member who is about to do something, and is able to. */
export function actor(scene: Scene, name: string): number {
  const member = named(scene, name);
  const status = statusOf(scene, member);
  if (canAct(status)) return member;
  const why = status.down ? "down" : status.conditions.find(({ rule }) => rule.cannotAct)?.name;
  return refuse(
    "cannot-act",
    `${nameOf(scene, member)} is ${why}, and cannot act.`,
    "Choose someone else, or change their state.",
  );
}
