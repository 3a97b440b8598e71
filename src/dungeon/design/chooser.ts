import { cached } from "../../common/memo.ts";
import { clamp, sumOf } from "../../common/numbers.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import { isScenery } from "../../engine/play/scenery.ts";
import type { Spot } from "../../model/capabilities/stocking.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import type { TrapSource } from "../../model/trap-source.ts";
import { meetingWith } from "../caught.ts";
import type { Dungeon } from "../dungeon.ts";
import { hasWord, themeWords } from "../fit.ts";
import { fixturesIn } from "../fixtures.ts";
import type { Site } from "../map.ts";
import { type RiskSample, sampleTrap } from "../risk.ts";
import { spotOf, spotsOn } from "../spots.ts";
import { TrapPicker } from "../trap-picker.ts";
import { clueOf } from "../wiring.ts";
import { isFall, isWide, MOST_SCALE, memberHp, scalesOf } from "./dice-limits.ts";
import { placedAt } from "./placing.ts";
import type { Workshop } from "./workshop.ts";

/** A trap for a place, before its dice are settled. */
export interface Choice {
  readonly site: Site;
  readonly spot: Spot;
  readonly trap: Trap;
  /** What its damage must be multiplied by to cost what was wanted. */
  readonly scale: number;
  /** Its share of the party's hit points at that scale. It is more than was wanted if less would take silly dice. */
  readonly cost: number;
  /** For each member, the share of their own hit points that they lose, over `cost`. */
  readonly spread: readonly number[];
}

export type Candidate = Pick<Choice, "site" | "spot" | "trap">;

interface Wish {
  /** Where it may go. */
  readonly sites: readonly Site[];
  /** Its share of the party's hit points. At 0, it is a trap that does something other than wound. */
  readonly cost: number;
  /** A copy of it will cost only this much. */
  readonly mildest?: number;
  /** The most that it, or that copy, may cost at its least dice. The default is half as much again. */
  readonly most?: number;
  /** Names its dice. */
  readonly purpose: string;
  /** It matters more than the rest, so the search goes on for longer. */
  readonly isChief?: boolean;
  /** The only spot on a site that will do. */
  spot?(site: Site): Spot;
  accepts?(candidate: Candidate): boolean;
}

const ESTIMATE_RUNS = 120;
const MOST_DRAWS = 15;
/** How many traps one draw looks at before it drops the theme, the wish to spread the wounds, and all else. */
const MOST_LOOKS = { theme: 30, spread: 60, any: 90 };
const MOST_ESTIMATES = 3;
/** A candidate with no more than this against it ends the search. */
const GOOD_ENOUGH = 1.2;
/** Within this of 1, as a log, a scale needs no second estimate. */
const NEAR_SCALE = 0.6;
const OFF_THEME = 0.8;
/** A wide trap with dice that suit it seldom costs less than this. */
const LEAST_WIDE_COST = 0.04;
/** Below this, a milder trap would suit better than this one made small. */
const SMALL_SCALE = 0.3;
const FALL_LEEWAY = 0.35;
/** Members begin to go down once they have lost about this share of their hit points on average. */
const SAFE_LOAD = 0.5;

const has = ({ effects }: Trap, ...kinds: string[]): boolean =>
  allEffects(effects).some(({ kind }) => kinds.includes(kind));

export const wounds = (trap: Trap): boolean => has(trap, "damage");

const mostOf = ({ cost, mildest = cost, most = 1.5 * mildest }: Wish): number => most;

/** What a room's note names is tried first, and then its floor. */
function spotFor({ map }: Dungeon, site: Site, turn: number): Spot {
  const spots = fixturesIn(site).length > 0 ? spotsOn(map, site) : [];
  return spots[turn % spots.length] ?? spotOf(site);
}

interface Leanings {
  readonly theme: string;
  readonly loads?: readonly number[];
  readonly caution?: number;
  readonly estimates?: Map<string, RiskSample>;
}

/** Picks traps that cost about what is wanted, suit the theme and spread the wounds over the party. None comes twice. */
export class Chooser {
  /** The hit points of an average member. */
  readonly hp: number;
  private readonly estimates: Map<string, RiskSample>;
  private readonly system: System;
  private readonly dungeon: Dungeon;
  private readonly workshop: Workshop;
  /** The system's own traps come first, and then those of the stock that all games share. */
  private readonly own: TrapPicker;
  private readonly stock: TrapPicker;
  /** Both deal only what passes this, which is far quicker than turning traps down once they have been fitted. */
  private sieve: (trap: Trap) => boolean = () => true;
  private readonly words: readonly string[];
  private readonly used: Set<string>;
  /** The mean share of their hit points that each member has lost so far. */
  private readonly loads: number[];
  /** From 1 up: how hard it tries to keep the wounds off any one member. */
  private readonly caution: number;

  constructor(
    system: System,
    dungeon: Dungeon,
    workshop: Workshop,
    { theme, loads = [], caution = 1, estimates = new Map() }: Leanings,
  ) {
    this.system = system;
    this.dungeon = dungeon;
    this.workshop = workshop;
    this.caution = caution;
    this.estimates = estimates;
    this.hp = memberHp(system, dungeon.party);
    this.loads = dungeon.party.members.map((_, member) => loads[member] ?? 0);
    this.used = new Set(dungeon.traps.flatMap(({ trap }) => [trap.name, clueOf(trap)]));
    const themes = dungeon.plan.theme.length > 0 ? dungeon.plan.theme : [theme];
    this.words = themeWords(themes);
    const pickerOf = (from: System): TrapPicker => {
      const deal: TrapSource["deal"] = (request, rules) =>
        from.traps.deal({ ...request, fits: (trap) => this.sieve(trap) && request.fits(trap) }, rules);
      const plain = { ...dungeon, plan: { ...dungeon.plan, theme: [] } };
      return new TrapPicker({ ...from, traps: { ...from.traps, deal } }, plain);
    };
    this.own = pickerOf(system);
    this.stock = pickerOf({ ...system, stocking: undefined, traps: system.traps.stock ?? system.traps });
  }

  /** The trap as it would be at another site, if it can be there. */
  fitted(trap: Trap, site: Site, spot: Spot): Trap | undefined {
    const there = this.stock.fitted(trap, site, spot);
    return typeof there === "string" ? undefined : there;
  }

  /** A trap that works the same and catches the same members is walked only once, wherever it is. */
  private estimate(candidate: Candidate): RiskSample {
    const { system, dungeon } = this;
    const placed = placedAt(dungeon, candidate, 0);
    const { name, effects, notice, trigger, barrier } = candidate.trap;
    const key = JSON.stringify([
      name,
      effects,
      notice,
      trigger.kind,
      barrier,
      meetingWith(system, dungeon, placed).caught,
    ]);
    return cached(this.estimates, key, () => sampleTrap(system, dungeon, placed, ESTIMATE_RUNS));
  }

  /** Takes the trap at a cost. A large change is corrected by a second estimate, since wounds do not grow evenly with the dice. */
  settle(candidate: Candidate, wanted: number): Choice {
    const { trap } = candidate;
    this.used.add(trap.name).add(clueOf(trap));
    const first = wanted > 0 ? this.estimate(candidate) : undefined;
    if (!first?.cost) return { ...candidate, scale: 1, cost: 0, spread: [] };
    const scales = scalesOf(trap, this.hp);
    const guess = clamp(wanted / first.cost, ...scales);
    const isNear = Math.abs(Math.log(guess)) < NEAR_SCALE;
    const second = isNear ? undefined : this.estimate({ ...candidate, trap: this.workshop.resized(trap, guess) });
    const [sample, at] = second?.cost ? [second, guess] : [first, 1];
    const scale = clamp((at * wanted) / sample.cost, ...scales);
    for (const [member, share] of sample.members.entries())
      this.loads[member] = (this.loads[member] ?? 0) + (share * scale) / at;
    return {
      ...candidate,
      scale,
      cost: (sample.cost * scale) / at,
      spread: sample.members.map((share) => share / sample.cost),
    };
  }

  choose(wish: Wish): Choice | undefined {
    let best: { drawn: Candidate; against: number } | undefined;
    let estimates = MOST_ESTIMATES * this.caution * (wish.isChief ? 2 : 1);
    for (const drawn of this.candidates(wish)) {
      const against = this.against(drawn.trap, this.estimate(drawn), wish);
      if (against < (best?.against ?? Infinity)) best = { drawn, against };
      if (best && (--estimates <= 0 || best.against <= GOOD_ENOUGH)) break;
    }
    return best && this.settle(best.drawn, wish.cost);
  }

  /** What can be told without any odds is told first. A fight has a cost that no budget can count. */
  private *candidates(wish: Wish): Generator<Candidate> {
    const { sites, cost, purpose, spot: only, accepts } = wish;
    const isSlight = cost > 0 && mostOf(wish) < LEAST_WIDE_COST;
    const seen = new Set<string>();
    const isWanted = (trap: Trap): boolean =>
      !(seen.has(trap.name) || this.used.has(trap.name) || this.used.has(clueOf(trap))) &&
      wounds(trap) === cost > 0 &&
      !has(trap, "encounter", "death") &&
      !isScenery(trap);
    const draws = MOST_DRAWS * this.caution;
    // A trap for one victim falls on whoever is in front, who may have had enough.
    const alone = this.loads.map((load, member) => load + (member === 0 ? 0.8 * cost * this.loads.length : 0));
    for (let draw = 0; draw < draws; draw++) {
      const site = sites[draw % sites.length];
      if (!site) return;
      const spot = only?.(site) ?? spotFor(this.dungeon, site, Math.floor(draw / sites.length));
      const mustSpread = cost > 0 && !isSlight && draw < draws / 2 && this.overload(alone) > 0;
      let looks = 0;
      const isBest = (trap: Trap): boolean =>
        looks > MOST_LOOKS.spread || (mustSpread ? isWide(trap) : !(isSlight && isWide(trap)));
      this.sieve = (trap) =>
        ++looks > MOST_LOOKS.any ||
        (isWanted(trap) && isBest(trap) && (looks > MOST_LOOKS.theme || hasWord(trap, this.words)));
      const picker = draw % MOST_DRAWS < MOST_DRAWS / 3 ? this.own : this.stock;
      const { trap } = picker.find(site, spot, `${purpose} ${this.caution} ${draw}`) ?? {};
      if (!trap || !isWanted(trap)) continue;
      seen.add(trap.name);
      if (accepts?.({ site, spot, trap }) !== false) yield { site, spot, trap };
    }
  }

  /** How much there is to be said against a candidate. */
  private against(trap: Trap, sample: RiskSample, wish: Wish): number {
    const { cost, mildest = cost } = wish;
    const offTheme = hasWord(trap, this.words) ? 0 : OFF_THEME;
    if (sample.afflicted > 0.01) return Infinity;
    if (cost === 0) return sample.dead > 0 || sample.cost > 0.01 ? Infinity : offTheme;
    if (sample.cost < 0.002) return Infinity;
    if (isFall(trap) && Math.abs(Math.log(cost / sample.cost)) > FALL_LEEWAY) return Infinity;
    const [least] = scalesOf(trap, this.hp);
    if (least * sample.cost > mostOf(wish)) return Infinity;
    const scale = Math.max(least, cost / sample.cost);
    const strain = Math.abs(Math.log(scale / clamp(scale, SMALL_SCALE, MOST_SCALE / 2)));
    const after = this.loads.map((load, member) => load + scale * (sample.members[member] ?? 0));
    const lopsided = Math.max(0, this.overload(after) - this.overload(this.loads));
    const deaths = sample.dead * Math.min(1, scale) ** 2;
    const excess = Math.max(0, Math.log((least * sample.cost) / mildest));
    const misfit = 0.6 * Math.abs(Math.log(scale)) + 3 * strain + 0.5 * excess;
    return offTheme + misfit + this.caution * (20 * lopsided + 60 * deaths);
  }

  /** How far past a safe load the worst hurt member will end up, if the rest of the budget falls on everyone alike. */
  private overload(loads: readonly number[]): number {
    const rest = Math.max(0, (this.dungeon.plan.cost ?? 0) - sumOf(loads) / loads.length);
    return Math.max(0, Math.max(...loads) + rest - SAFE_LOAD + 0.07 * (this.caution - 1));
  }
}
