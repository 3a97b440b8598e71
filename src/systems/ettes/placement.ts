import { refuse } from "../../common/errors.ts";
import { capitalised, percent } from "../../common/words.ts";
import { set } from "../../engine/blocks.ts";
import { allEffects, namesRead, namesReadBy } from "../../engine/effect-tree.ts";
import { type Effect, type Effects, NO_ROLL } from "../../model/effects.ts";
import type { ExtraFigure } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import type { EttesRules } from "./assumptions.ts";
import { heldInRange, levelName, levelNeeded, NORMAL, successLevel } from "./checks.ts";

/** The counter that holds the success level of a trap's placement roll. A pulled trap's has a number after it. */
export const PLACED = "placed";
export const USUAL_SKILL = 60;

interface Placement {
  /** The parameter that holds the setter's skill. */
  readonly skill: "survival" | "ranged";
  readonly tn: number;
  /** The highest roll that does not waste the trap. */
  readonly highest: number;
  /** 0 when the trap is wasted. */
  level(rolled: number): number;
}

const FACES = Array.from({ length: 100 }, (_, index) => index + 1);

export function placementOf({ parameters = {} }: Pick<Trap, "parameters">, rules: EttesRules): Placement {
  const skill = parameters.ranged ? "ranged" : "survival";
  const bare = parameters[skill]?.value ?? USUAL_SKILL;
  const tn = heldInRange(bare + (parameters.bonus?.value ?? 0));
  const needed = levelNeeded([rules["placement-needs"]]);
  const toPlace = rules["hunter-bonus"] === "level-only" ? Math.min(bare, tn) : tn;
  const missed = skill === "ranged" && rules["missed-throw"] === "lands" ? NORMAL : 0;
  const level = (rolled: number): number =>
    successLevel(rolled, toPlace) >= needed ? successLevel(rolled, tn) : missed;
  return { skill, tn, level, highest: FACES.findLast(level) as number };
}

/** The level of a roll that the GM has given, if they have. */
export function givenLevel(trap: Pick<Trap, "parameters">, rules: EttesRules): number | undefined {
  const rolled = trap.parameters?.rolled?.value;
  if (!rolled) return undefined;
  const { level, tn, highest } = placementOf(trap, rules);
  const cause = `A roll of ${rolled} against TN ${tn} wastes the trap, so there is nothing to run.`;
  return level(rolled) || refuse("wasted", cause, `Give 1 to ${highest}, or 0 to have it rolled.`);
}

function countersOf({ counters = {} }: Trap): string[] {
  return Object.keys({ [PLACED]: 0, ...counters }).filter((name) => /^placed(_\d+)?$/.test(name));
}

/** The roll that all later checks oppose. A trap that is in place has not been wasted, so the die has only the faces that succeed. */
function placing(trap: Trap, rules: EttesRules, name: string): Effect {
  const given = name === PLACED && givenLevel(trap, rules);
  if (given) return set(name, given);
  const { level, highest } = placementOf(trap, rules);
  const faces = FACES.slice(0, highest);
  const rows = [...new Set(faces.map(level))].map((reached) => {
    const range = faces.filter((face) => level(face) === reached);
    return { low: Math.min(...range), high: Math.max(...range), effects: [set(name, reached)] };
  });
  const effects: Effects = [{ kind: "table", dice: "placement", rows }];
  return { kind: "roll", name: "placement", amount: `1d${highest}`, effects };
}

/** A trap's setup and effects, with its placement rolls among them. */
export function withPlacement(trap: Trap, rules: EttesRules): Pick<Trap, "setup" | "effects"> {
  const names = countersOf(trap);
  const roll = (name: string): Effect => placing(trap, rules, name);
  if (names.length > 1 && trap.reset.kind === "none") return rolledWhenNeeded(trap, names, roll);
  // A reset clears a trap's counters and runs the setup again, so the party's marks keep the level.
  const keep: Effect = { kind: "targets", who: "party", effects: names.map((name) => set(`victim.${name}`, name)) };
  const setup: Effects = [
    { kind: "targets", who: "party", effects: names.map((name) => set(name, `victim.${name}`)) },
    { kind: "when", is: `not ${PLACED}`, effects: [...names.map(roll), keep] },
    ...(trap.setup ?? []),
  ];
  return { setup, effects: trap.effects };
}

/**
 * Each level that is held multiplies the solver's cases by three. So a pulled trap's is rolled just before it is first
 * read, and each is dropped after it is last read.
 */
function rolledWhenNeeded(
  trap: Trap,
  names: readonly string[],
  roll: (name: string) => Effect,
): Pick<Trap, "setup" | "effects"> {
  const beforehand = namesReadBy({ ...trap, responses: [], effects: [] }).add(PLACED);
  const clocks = allEffects(trap.effects).filter(({ kind }) => kind === "rounds" || kind === "delay");
  const afterwards = namesReadBy({ ...trap, notice: { skill: NO_ROLL }, disable: [], setup: [], effects: clocks });
  const reads = trap.effects.map((effect) => new Set(allEffects([effect]).flatMap(namesRead)));
  const first = (name: string): number =>
    Math.max(
      0,
      reads.findIndex((read) => read.has(name)),
    );
  const last = (name: string): number => reads.findLastIndex((read) => read.has(name));
  const droppedAfter = (index: number): Effects =>
    names.filter((name) => !afterwards.has(name) && last(name) === index).map((name) => set(name, 0));
  const effects = trap.effects.flatMap((effect, index) => [
    ...names.filter((name) => !beforehand.has(name) && first(name) === index).map(roll),
    effect,
    ...droppedAfter(index),
  ]);
  return {
    setup: [...names.filter((name) => beforehand.has(name)).map(roll), ...(trap.setup ?? [])],
    effects: [...droppedAfter(-1), ...effects],
  };
}

export function placementFigures(trap: Trap, rules: EttesRules): ExtraFigure[] {
  const { skill, tn, highest } = placementOf(trap, rules);
  const given = givenLevel(trap, rules);
  const wasted = (100 - highest) / 100;
  const rolls = countersOf(trap).length;
  const some = 1 - (1 - wasted) ** rolls;
  const basis = given ? `a ${levelName(given)}` : "that it did not";
  const text = `The ${capitalised(skill)} roll (TN ${tn}) wastes it ${percent(wasted)} of the time. These odds assume ${basis}.`;
  const linked = `With its links that is ${rolls} rolls, and ${percent(some)} of the time at least one fails.`;
  return [
    { id: "wasted", value: wasted, text },
    ...(rolls > 1 ? [{ id: "any-wasted", value: some, text: linked }] : []),
  ];
}
