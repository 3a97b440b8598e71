import { clamp, sumOf } from "../../common/numbers.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import { isScenery } from "../../engine/play/scenery.ts";
import type { Spot } from "../../model/capabilities/stocking.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import type { TrapSource } from "../../model/trap-source.ts";
import type { Dungeon } from "../dungeon.ts";
import { hasWord, themeWords } from "../fit.ts";
import { fixturesIn } from "../fixtures.ts";
import type { Site } from "../map.ts";
import { type RiskSample, sampleTrap } from "../risk.ts";
import { spotOf, spotsOn } from "../spots.ts";
import { TrapPicker } from "../trap-picker.ts";
import { takenOff } from "../wiring.ts";
import { placedAt } from "./placing.ts";
import type { Workshop } from "./workshop.ts";

/** A trap for a place, before its dice are settled. */
export interface Choice {
  readonly site: Site;
  readonly spot: Spot;
  readonly trap: Trap;
  /** What its damage must be multiplied by to cost what was wanted. */
  readonly scale: number;
}

export interface Wish {
  /** Where it may go. */
  readonly sites: readonly Site[];
  /** Its share of the party's hit points. At 0, it is a trap that does something other than wound. */
  readonly cost: number;
  /** A copy of it will cost only this much. */
  readonly mildest?: number;
  /** Names its dice. */
  readonly purpose: string;
  /** It matters more than the rest, so the search goes on for longer. */
  readonly isChief?: boolean;
  /** The only spot on a site that will do. */
  spot?(site: Site): Spot;
  accepts?(choice: Choice): boolean;
}

/** Beyond these, a trap's dice no longer suit its description. */
export const SCALES = [0.15, 3] as const;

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
/** A trap that takes less than this share from its worst-hit victim has dice too small to believe, such as 1d2 for a slab. */
const FEEBLE = 0.09;
const FALL_LEEWAY = 0.35;
/** Members begin to go down once they have lost about this share of their hit points on average. */
const SAFE_LOAD = 0.5;

const has = ({ effects }: Trap, ...kinds: string[]): boolean =>
  allEffects(effects).some(({ kind }) => kinds.includes(kind));

/** Its own clue, without the words that tie it to a thing in its room. */
export const clueOf = (trap: Trap): string => takenOff(trap).clue;

export const wounds = (trap: Trap): boolean => has(trap, "damage");

/** A fall's dice follow from its depth, so a designer leaves them as they are. */
export const isFall = ({ effects }: Trap): boolean =>
  allEffects(effects).some((one) => one.kind === "damage" && [one.type, ...(one.traits ?? [])].includes("falling"));

export const scaleFor = (trap: Trap, wanted: number): number =>
  isFall(trap) && !trap.zones ? 1 : Math.min(SCALES[1], wanted);

/** What a room's note names is tried first, and then its floor. */
function spotFor({ map }: Dungeon, site: Site, turn: number): Spot {
  const spots = fixturesIn(site).length > 0 ? spotsOn(map, site) : [];
  return spots[turn % spots.length] ?? spotOf(site);
}

/** Picks traps that cost about what is wanted, suit the theme and spread the wounds over the party. None comes twice. */
export class Chooser {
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
    { theme, loads = [], caution = 1 }: { theme: string; loads?: readonly number[]; caution?: number },
  ) {
    this.system = system;
    this.dungeon = dungeon;
    this.workshop = workshop;
    this.caution = caution;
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

  estimate({ site, spot, trap }: Omit<Choice, "scale">, runs = ESTIMATE_RUNS): RiskSample {
    return sampleTrap(this.system, this.dungeon, placedAt(this.dungeon, { site, spot, trap }, 0), runs);
  }

  /** Takes the trap, with a large change corrected by a second estimate, since wounds do not grow evenly with the dice. */
  settle(choice: Choice, cost: number, first?: RiskSample): Choice {
    this.used.add(choice.trap.name).add(clueOf(choice.trap));
    if (cost === 0) return choice;
    const isNear = first && Math.abs(Math.log(choice.scale)) < NEAR_SCALE;
    const sample = isNear
      ? { cost: first.cost * choice.scale, members: first.members.map((share) => share * choice.scale) }
      : this.estimate({ ...choice, trap: this.workshop.resized(choice.trap, choice.scale) });
    const error = clamp(cost / (sample.cost || cost), 0.5, 2);
    for (const [member, share] of sample.members.entries())
      this.loads[member] = (this.loads[member] ?? 0) + share * error;
    return { ...choice, scale: choice.scale * error };
  }

  choose(wish: Wish): Choice | undefined {
    let best: { choice: Choice; against: number; sample: RiskSample } | undefined;
    let estimates = MOST_ESTIMATES * this.caution * (wish.isChief ? 2 : 1);
    for (const drawn of this.candidates(wish)) {
      const sample = this.estimate(drawn);
      const against = this.against(drawn.trap, sample, wish);
      const scale = wish.cost === 0 ? 1 : clamp(wish.cost / sample.cost, ...SCALES);
      if (against < (best?.against ?? Infinity)) best = { choice: { ...drawn, scale }, against, sample };
      if (best && (--estimates <= 0 || best.against <= GOOD_ENOUGH)) break;
    }
    return best && this.settle(best.choice, wish.cost, best.sample);
  }

  /** What can be told without any odds is told first. A fight has a cost that no budget can count. */
  private *candidates({ sites, cost, mildest = cost, purpose, spot: only, accepts }: Wish): Generator<Choice> {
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
      const mustSpread = cost > 0 && draw < draws / 2 && this.overload(alone) > 0;
      let looks = 0;
      const isSlight = cost > 0 && mildest < FEEBLE / 3;
      const isBest = (trap: Trap): boolean =>
        looks > MOST_LOOKS.spread || (mustSpread ? has(trap, "targets") : !(isSlight && has(trap, "targets")));
      this.sieve = (trap) =>
        ++looks > MOST_LOOKS.any ||
        (isWanted(trap) && isBest(trap) && (looks > MOST_LOOKS.theme || hasWord(trap, this.words)));
      const picker = draw % MOST_DRAWS < MOST_DRAWS / 3 ? this.own : this.stock;
      const { trap } = picker.find(site, spot, `${purpose} ${this.caution} ${draw}`) ?? {};
      if (!trap || !isWanted(trap)) continue;
      seen.add(trap.name);
      const choice = { site, spot, trap, scale: 1 };
      if (accepts?.(choice) !== false) yield choice;
    }
  }

  /** How much there is to be said against a candidate. */
  private against(trap: Trap, sample: RiskSample, { cost, mildest = cost }: Wish): number {
    const offTheme = hasWord(trap, this.words) ? 0 : OFF_THEME;
    if (sample.afflicted > 0.01) return Infinity;
    if (cost === 0) return sample.dead > 0 || sample.cost > 0.01 ? Infinity : offTheme;
    if (sample.cost < 0.002) return Infinity;
    const scale = cost / sample.cost;
    if (isFall(trap) && Math.abs(Math.log(scale)) > FALL_LEEWAY) return Infinity;
    const strain = Math.abs(Math.log(scale / clamp(scale, 2 * SCALES[0], SCALES[1] / 2)));
    const after = this.loads.map((load, member) => load + scale * (sample.members[member] ?? 0));
    const lopsided = Math.max(0, this.overload(after) - this.overload(this.loads));
    const deaths = sample.dead * Math.min(1, scale) ** 2;
    const feeble = Math.max(0, Math.log(FEEBLE / ((mildest / sample.cost) * Math.max(...sample.members))));
    const misfit = 0.6 * Math.abs(Math.log(scale)) + 3 * strain + 1.5 * feeble;
    return offTheme + misfit + this.caution * (20 * lopsided + 60 * deaths);
  }

  /** How far past a safe load the worst hurt member will end up, if the rest of the budget falls on everyone alike. */
  private overload(loads: readonly number[]): number {
    const rest = Math.max(0, (this.dungeon.plan.cost ?? 0) - sumOf(loads) / loads.length);
    return Math.max(0, Math.max(...loads) + rest - SAFE_LOAD + 0.07 * (this.caution - 1));
  }
}
