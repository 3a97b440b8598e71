import { at } from "../../common/errors.ts";
import { sumOf } from "../../common/numbers.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import { elementsOf, ROLLED_ROOM } from "../../engine/interpreter/set-piece.ts";
import { zonesOf, zonesReached } from "../../engine/interpreter/zones.ts";
import { type KitSource, kitOf, withBorrowedConditions } from "../../engine/kit.ts";
import type { KitFigures } from "../../model/capabilities/kit.ts";
import type { Amount, CheckSpec, TrapElement } from "../../model/effects.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { estimate } from "../tune/expressions.ts";
import { fewDice, risingDice } from "./dice.ts";
import type { Premise, Room, RoomDeed, RoomElement } from "./premise.ts";
import { roomKit } from "./room-kit.ts";

/** Turns a premise into one game's trap. */

export type Designer = System & KitSource;

/** A premise, and the place of each element among its alternatives. */
export interface Variant {
  readonly premise: Premise;
  readonly picks: readonly number[];
}

/** A room in one game's words, with its elements picked. */
export interface Draft extends Omit<Room, "elements" | "ending"> {
  readonly id: string;
  readonly envelope: KitFigures["envelope"];
  readonly elements: readonly (RoomElement & { readonly id: string })[];
}

/** After so many rounds a room has run down, and its way out opens. */
const LONGEST = 8;
/** The round in the middle of a room's usual course. */
const USUAL_ROUND = 3;
const EARLY_ROUNDS = 2;

export const idOf = ({ id }: Premise): string => ROLLED_ROOM + id;

export function variantsOf(system: Designer, figures: KitFigures, premise: Premise): Variant[] {
  const slots = Object.values(premise.write(roomKit(kitOf(system, figures))).elements);
  return slots
    .reduce<number[][]>((all, choices) => all.flatMap((picks) => choices.map((_, pick) => [...picks, pick])), [[]])
    .map((picks) => ({ premise, picks }));
}

/** `ease` makes its saves and attacks kinder, and `armour` is added to each blow. */
export function draftOf(
  system: Designer,
  figures: KitFigures,
  { premise, picks }: Variant,
  ease = 0,
  armour = 0,
): Draft {
  const dice = (share: number): Amount => fewDice(share * figures.damage, armour);
  const growing = (share: number, from: number): Amount => risingDice(share * figures.damage, from, armour);
  const { ending, ...room } = premise.write(roomKit(kitOf(system, { ...figures, dice, growing }, ease)));
  const elements = Object.entries(room.elements).map(([id, choices], slot) => ({
    id,
    ...at(choices, at(picks, slot)),
  }));
  const text = `${room.goal.text} If they have not won by the end of round ${LONGEST}, ${ending}.`;
  return { ...room, goal: { ...room.goal, text }, id: idOf(premise), envelope: figures.envelope, elements };
}

export function taskOf({ kit }: KitSource, figures: KitFigures, deed: RoomDeed): CheckSpec {
  if (deed !== "riddle") return figures.task(deed);
  return { ...figures.task("puzzle"), ...(kit.riddle && { skill: kit.riddle }) };
}

/** `work` is what the party can do about it. */
export function assemble(system: Designer, draft: Draft, work: Pick<Trap, "disable" | "responses">): Trap {
  const { id, envelope, elements, trigger, triggerKind = "touch", tags, ...beats } = draft;
  const takesTurns = system.movement.initiativeDice !== undefined;
  const after = elements.flatMap((element) => element.after ?? []);
  const parts = elements
    .toSorted((a, b) => (b.count ?? 0) - (a.count ?? 0))
    .map(({ ways: _ways, responses: _responses, after: _after, count, ...element }) => ({
      ...element,
      ...(takesTurns && count !== undefined && { count }),
    }));
  const trap = withBorrowedConditions(system.kit, {
    id,
    system: system.id,
    ...beats,
    ...envelope,
    places: ["room"],
    tags: [...tags, "set-piece", "lasting"],
    trigger: { kind: triggerKind, label: trigger, unavoidable: true },
    ...work,
    reset: { kind: "manual" },
    effects: [
      { kind: "rounds", count: LONGEST, elements: parts, sparesFallen: true, ...(after.length > 0 && { after }) },
    ],
  });
  return system.kit.finishRoom?.(trap, mostInARound(trap)) ?? trap;
}

function damageOf(trap: Trap, { effects = [] }: TrapElement, end: "mean" | "max", round = USUAL_ROUND): number {
  const blows = allEffects(effects).filter((effect) => effect.kind === "damage");
  return sumOf(blows.map(({ amount }) => estimate(trap, amount, round)[end]));
}

function inWorstZone(trap: Trap, round: number, damage: (element: TrapElement) => number): number {
  const reaching = (zone: string): TrapElement[] =>
    elementsOf(trap).filter((element) => zonesReached(trap, element, round).includes(zone));
  return Math.max(...zonesOf(trap).map(({ id }) => sumOf(reaching(id).map(damage))));
}

/** The most that a usual round deals to one victim, in the worst zone. */
export function mostInARound(trap: Trap): number {
  return inWorstZone(trap, USUAL_ROUND, (element) => damageOf(trap, element, "max"));
}

/** The mean damage that its second round aims at one member in the worst zone. A blow at one of them is shared out. */
export function aimedInARound(trap: Trap, members: number): number {
  const isSingle = ({ effects = [] }: TrapElement): boolean =>
    effects.some((effect) => effect.kind === "targets" && effect.who === "random");
  const aimed = (one: TrapElement): number => damageOf(trap, one, "mean", EARLY_ROUNDS) / (isSingle(one) ? members : 1);
  return inWorstZone(trap, EARLY_ROUNDS, aimed);
}

/** The mean damage of the heaviest blow in its first two rounds, or once it has grown all that it will. */
export function heaviestBlow(trap: Trap, when: "early" | "late"): number {
  const round = when === "early" ? EARLY_ROUNDS : LONGEST;
  const acting = elementsOf(trap).filter(({ from = 1 }) => from <= round);
  return Math.max(...acting.map((element) => damageOf(trap, element, "mean", round)));
}

/** The mean damage of all its elements in a usual round, which rises with any of its dice. */
export function weightOf(trap: Trap): number {
  return sumOf(elementsOf(trap).map((element) => damageOf(trap, element, "mean")));
}
