import { clamp } from "../../common/numbers.ts";
import { seeded } from "../../dice/random.ts";
import { dressedFor } from "../../engine/kit.ts";
import type { System } from "../../model/system.ts";
import { type Dungeon, type DungeonDesign, lastNumberIn, type Measured, type TrapRole } from "../dungeon.ts";
import { type DungeonMap, isArea } from "../map.ts";
import { judgedSince } from "../peril.ts";
import { type RiskSample, sampleRisk } from "../risk.ts";
import { type StockOptions, stockDungeon } from "../stock.ts";
import { balance, missOf, type Trial, WALKS } from "./balance.ts";
import { type Budget, budgetOn, isSafe, NEAR_ENOUGH, roomsIn } from "./budget.ts";
import { builderOf, builtBy, themeFor } from "./builders.ts";
import { Chooser, scaleFor } from "./chooser.ts";
import { tuneTraps } from "./edits.ts";
import { harmlessClues } from "./harmless-clues.ts";
import { Layout } from "./layout.ts";
import { measured } from "./measure.ts";
import { pace } from "./pacing.ts";
import { placedAt, resizedAt } from "./placing.ts";
import type { Workshop } from "./workshop.ts";

/** Stocks a map to a budget. Each trap is picked on a quick estimate, and the whole is then corrected by walking it. */

const MOST_DRAFTS = 3;
/** A careful party should lose no more than this share of what a hasty one does. */
const CARE_PAYS = 0.75;
/** With less than this left of the budget, no trap is added. */
const LEAST_LEFT = 0.02;
const MOST_CLUES = 8;

interface Job {
  readonly system: System;
  readonly workshop: Workshop;
  readonly budget: Budget;
  readonly theme: string;
  /** The map with its locks, its own traps and the pinned ones, and what those cost. */
  readonly kept: Dungeon;
  readonly keptCost: RiskSample;
  tick(): void;
}

/** What to multiply the damage by, for each trap that outdoes the guard and for a lesson that is not mild. */
function cutsFor({ dungeon, sample }: Trial): Map<number, number> {
  const costs = new Map(sample.traps.map(({ number, hpLost }) => [number, hpLost]));
  const costOf = (role: TrapRole): number =>
    costs.get(dungeon.traps.find((placed) => placed.role === role)?.number ?? 0) ?? Infinity;
  const cuts = new Map<number, number>();
  for (const { number, role } of dungeon.traps.filter((one) => one.designed && !one.pinned && one.role !== "guard")) {
    const most = role === "lesson" ? 0.75 * costOf("return") : 0.95 * costOf("guard");
    const cost = costs.get(number) ?? 0;
    if (cost > most) cuts.set(number, (0.7 * most) / cost);
  }
  return cuts;
}

/** One choice of traps, balanced. Each later draft takes more care to spread the wounds. */
function draft(
  { system, workshop, budget, theme, kept, keptCost, tick }: Job,
  caution: number,
  cost = budget.cost - keptCost.cost,
): Trial {
  const chooser = new Chooser(system, kept, workshop, { theme, loads: keptCost.members, caution });
  const layout = new Layout(kept);
  const parts = pace({ dungeon: kept, layout, chooser, workshop, theme, cost, allowsSetPiece: caution < MOST_DRAFTS });
  tick();
  const builder = builderOf(dressedFor(system, kept.rules), theme);
  const first = lastNumberIn(kept) + 1;
  const added = parts.map(({ site, spot, trap, role, scale }, index) => {
    const placed = placedAt(kept, { site, spot, trap: builtBy(builder, trap, spot, role) }, first + index);
    return { placed: { ...placed, ...(role && { role }) }, scale };
  });
  const at = (level: number): Dungeon => {
    const traps = added.map(({ placed, scale }) => resizedAt(workshop, placed, scaleFor(placed.trap, level * scale)));
    return { ...kept, traps: [...kept.traps, ...traps] };
  };
  const dial = { at, first: 1, range: [0.1, 4], fixed: keptCost.cost, mayGiveUp: caution < MOST_DRAFTS } as const;
  const trial = balance(system, budget, dial, tick);
  const cuts = cutsFor(trial);
  if (cuts.size === 0 || !isSafe(trial.sample, budget)) return trial;
  for (const one of added) one.scale *= cuts.get(one.placed.number) ?? 1;
  const again = balance(system, budget, { ...dial, first: trial.level * 1.1 }, tick);
  return missOf(again, budget) <= Math.max(NEAR_ENOUGH, missOf(trial, budget)) ? again : trial;
}

function bestDraft(job: Job): { dungeon: Dungeon; figures: Measured } {
  const { system, budget, kept, keptCost } = job;
  let best: Trial = { dungeon: kept, sample: keptCost, level: 0 };
  let heldBack = false;
  let figures: Measured | undefined;
  let least = missOf(best, budget);
  for (let caution = 1; caution <= MOST_DRAFTS; caution++) {
    const trial = draft(job, caution);
    heldBack ||= trial.heldBack === true;
    const miss = missOf(trial, budget);
    const its = miss <= NEAR_ENOUGH ? measured(system, trial.dungeon, undefined, trial.sample) : undefined;
    // Only the traps that were added are the designer's to answer for.
    const pays = !its || its.careful <= keptCost.cost + CARE_PAYS * (its.cost - keptCost.cost);
    const against = its && pays ? 0 : Math.max(miss, (NEAR_ENOUGH * (its?.careful ?? 0)) / (its?.cost || 1));
    if (against < least) [best, figures, least] = [trial, its, against];
    if (against === 0) break;
  }
  // A party too frail for any wound can still meet alarms, snares and thieves.
  const bloodless = best.dungeon === kept && draft(job, 1, 0);
  if (bloodless && missOf(bloodless, budget) < 1) best = bloodless;
  const limit = heldBack ? "deaths" : "places";
  return { dungeon: best.dungeon, figures: figures ?? measured(system, best.dungeon, limit, best.sample) };
}

/** What ties the added traps together, with harmless clues among them. */
function trimmings({ system, theme }: Job, dungeon: Dungeon): Omit<DungeonDesign, "measured"> {
  if (!dungeon.traps.some(({ designed }) => designed)) return { theme, clues: [] };
  const layout = new Layout(dungeon);
  const rooms = layout.free().filter((site) => site.kind === "room" && site !== layout.best);
  const aside = rooms.filter((site) => !layout.approach.includes(site));
  const middling = (aside.length > 0 ? aside : rooms).sort(
    (a, b) => Math.abs(layout.depth(a) - 0.4) - Math.abs(layout.depth(b) - 0.4),
  );
  const spare = middling.find((site) => isArea(site) && site.purpose === "lair") ?? middling[0];
  const count = clamp(Math.round(0.65 * Math.sqrt(roomsIn(dungeon.map))), 1, MOST_CLUES);
  const echo = dungeon.traps.find(({ role }) => role === "return");
  const clues = harmlessClues(
    dressedFor(system, dungeon.rules),
    layout,
    count,
    seeded(dungeon.seed, "harmless clues"),
    echo,
  );
  return { theme, ...(layout.best && { best: layout.best.id }), ...(spare && { spare: spare.id }), clues };
}

export function designDungeon(system: System, map: DungeonMap, options: StockOptions, workshop: Workshop): Dungeon {
  const budget = budgetOn(map, options);
  const { progress } = options;
  const early = (share: number): void => progress?.(share / 5);
  const bare = stockDungeon(system, map, { ...options, density: 0, fixed: false, progress: early });
  const kept = { ...bare, plan: { ...bare.plan, ...budget, ...(options.tune && { tune: true }) } };
  // How many steps it will take is not known, so each covers a part of what is left.
  let left = 0.8;
  const tick = (): void => {
    left *= 0.75;
    progress?.(1 - left);
  };
  tick();
  const keptCost = sampleRisk(system, kept, "hasty", WALKS);
  const job = { system, workshop, budget, theme: themeFor(kept), kept, keptCost, tick };
  const isSpent = budget.cost - keptCost.cost < LEAST_LEFT || keptCost.dead > budget.dead;
  const { dungeon, figures } = isSpent
    ? { dungeon: kept, figures: measured(system, kept, "kept", keptCost) }
    : bestDraft(job);
  tick();
  const designed = {
    ...judgedSince(system, dungeon, kept),
    ...(options.keeping && { lastNumber: lastNumberIn(dungeon) }),
    design: { ...trimmings(job, dungeon), measured: figures },
  };
  const isOver = keptCost.cost > budget.cost + NEAR_ENOUGH || keptCost.dead > budget.dead;
  return options.tune && isOver ? tuneTraps(system, designed, budget, workshop, tick) : designed;
}
