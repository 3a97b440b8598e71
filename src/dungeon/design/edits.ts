import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { dressedFor } from "../../engine/kit.ts";
import type { System } from "../../model/system.ts";
import { type Dungeon, type DungeonTrap, trapNumbered } from "../dungeon.ts";
import { addTrap, type MapLocation, rerollTrap } from "../edit.ts";
import { themeWords } from "../fit.ts";
import { siteNamed } from "../map.ts";
import { judgedSince, withJudged } from "../peril.ts";
import { sampleRisk, sampleTrap } from "../risk.ts";
import { balance, WALKS } from "./balance.ts";
import { type Budget, budgetOn } from "./budget.ts";
import { builderOf, builtBy, themeFor } from "./builders.ts";
import { type Choice, Chooser, wounds } from "./chooser.ts";
import { MOST_SCALE } from "./dice-limits.ts";
import { measured } from "./measure.ts";
import { resizedAt } from "./placing.ts";
import type { Workshop } from "./workshop.ts";

/** Changes to a dungeon that has a budget. */

/** An added trap costs what is left of the budget, within these shares of the party's hit points. */
const ADDED = [0.02, 0.08] as const;
const LEAST_SCALE = 0.01;

const chooserFor = (system: System, dungeon: Dungeon, workshop: Workshop): Chooser =>
  new Chooser(system, dungeon, workshop, { theme: dungeon.design?.theme ?? themeFor(dungeon) });

function withChoice(system: System, dungeon: Dungeon, old: DungeonTrap, choice: Choice, workshop: Workshop): Dungeon {
  // A clue that is no longer shared teaches nothing.
  const role = old.role === "lesson" || old.role === "return" ? undefined : old.role;
  const builder = builderOf(dressedFor(system, dungeon.rules), dungeon.design?.theme ?? "");
  const trap = old.own ? choice.trap : builtBy(builder, choice.trap, choice.spot, role);
  const placed = { ...old, trap, role, designed: !old.own, tuned: undefined, steps: [], rerolled: [] };
  return withJudged(system, dungeon, resizedAt(workshop, placed, choice.scale));
}

/** The new trap costs what the old one did, is of the same builder, and is not in the dungeon already. */
export function rerollInBudget(system: System, dungeon: Dungeon, number: number | string, workshop: Workshop): Dungeon {
  const old = trapNumbered(dungeon, number);
  const cost = wounds(old.trap) ? Math.max(0.005, sampleTrap(system, dungeon, old, WALKS).cost) : 0;
  const site = siteNamed(dungeon.map, old.place);
  const purpose = `reroll ${old.number} ${old.turn}`;
  const chooser = chooserFor(system, dungeon, workshop);
  const words = themeWords([dungeon.design?.theme ?? ""]);
  const room = old.trap.zones && workshop.setPiece(`${dungeon.seed} ${purpose}`, words, old.trap);
  const sized = (trap: DungeonTrap["trap"]): Choice => chooser.settle({ site, spot: old.spot, trap }, cost);
  const wish = { sites: [site], spot: () => old.spot, cost, purpose, isChief: true };
  // A map's own trap keeps its sort, which the chooser knows nothing of.
  const choice = room ? sized(room) : old.own ? undefined : chooser.choose(wish);
  const rerolled = rerollTrap(system, dungeon, number, choice && { trap: choice.trap, steps: [], rerolled: [] });
  const placed = trapNumbered(rerolled, number);
  return withChoice(system, rerolled, placed, choice ?? sized(placed.trap), workshop);
}

/** The new trap takes up what is left of the budget, and is mild if nothing is. */
export function addInBudget(system: System, dungeon: Dungeon, where: MapLocation, workshop: Workshop): Dungeon {
  const added = addTrap(system, dungeon, where);
  const placed = at(added.traps, added.traps.length - 1);
  const left = budgetOn(dungeon.map, dungeon.plan).cost - sampleRisk(system, dungeon, "hasty", WALKS).cost;
  const wish = {
    spot: () => placed.spot,
    cost: clamp(left, ...ADDED),
    most: ADDED[1],
    purpose: `added ${placed.number}`,
  };
  const choice = chooserFor(system, dungeon, workshop).choose({
    ...wish,
    sites: [siteNamed(dungeon.map, placed.place)],
  });
  return choice ? withChoice(system, added, placed, choice, workshop) : added;
}

/** Multiplies the damage of all the armed traps alike, to meet a budget. Nothing else about them changes. */
export function tuneTraps(
  system: System,
  dungeon: Dungeon,
  budget: Budget,
  workshop: Workshop,
  tick: () => void = () => {},
): Dungeon {
  const sized = (level: number): Dungeon => ({
    ...dungeon,
    traps: dungeon.traps.map((placed) => (placed.state === "armed" ? resizedAt(workshop, placed, level) : placed)),
  });
  const trial = balance(system, budget, { at: sized, first: 1, range: [LEAST_SCALE, MOST_SCALE], fixed: 0 }, tick);
  const limit =
    trial.heldBack && trial.sample.cost < budget.cost && trial.sample.dead <= budget.dead ? "deaths" : "dice";
  const design = { theme: themeFor(dungeon), clues: [], ...dungeon.design };
  return {
    ...judgedSince(system, trial.dungeon, dungeon),
    plan: { ...dungeon.plan, ...budget, density: 0, tune: true },
    design: { ...design, measured: measured(system, trial.dungeon, limit, trial.sample) },
  };
}
