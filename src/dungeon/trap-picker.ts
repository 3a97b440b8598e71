import { InputError } from "../common/errors.ts";
import { cached } from "../common/memo.ts";
import { slug } from "../common/words.ts";
import { parseDice } from "../dice/dice.ts";
import { type Random, seeded } from "../dice/random.ts";
import { dressedFor } from "../engine/kit.ts";
import { chanceInPassing, isSure } from "../engine/odds/noticing.ts";
import { stageFor } from "../engine/odds/odds.ts";
import { settleRules } from "../engine/rules.ts";
import type { SettledRules } from "../model/assumptions.ts";
import type { Spot, Stocking, TrapPosition } from "../model/capabilities/stocking.ts";
import type { System } from "../model/system.ts";
import { isUntrapped, type Trap } from "../model/trap.ts";
import type { DealRequest } from "../model/trap-source.ts";
import { type Dungeon, type DungeonTrap, FROM_MAP, lockAt } from "./dungeon.ts";
import {
  fillsTheRoom,
  goesDown,
  hasWord,
  isSlide,
  isUnderfoot,
  lacks,
  SPOT_WORDS,
  stemsOf,
  themeWords,
} from "./fit.ts";
import { fixtureAt, fixturesIn, isFurnished, THINGS, UNNAMED } from "./fixtures.ts";
import { type Site, shuts } from "./map.ts";
import { builtOwn, hasFigures, readOwn, sortOf, sortWords } from "./own-traps.ts";
import { dealFromStock, stockingRuleOf } from "./stocking-rule.ts";
import { remounted, setBefore, setOn, strangeTo, takenOff } from "./wiring.ts";

/** Rolls that may miss before we drop the words that a trap should have, or give up the place. */
const MOST_ROLLS = 150;
const MOST_SHOWN = 6;

/** How many traps are looked at for one that suits a room's fixture, before any will do. */
const MOST_LOOKS = 60;

const isFalseAlarm = ({ tags = [], effects, barrier }: Trap): boolean =>
  tags.includes("harmless") || (!barrier && effects.every(({ kind }) => kind === "say"));

export type PickedTrap = Pick<DungeonTrap, "trap" | "steps" | "rerolled">;

export const rollerOf =
  (random: Random): DealRequest["roll"] =>
  (dice) =>
    parseDice(dice).roll(random);

/** Finds traps for the places of one dungeon. */
export class TrapPicker {
  readonly rule: Stocking;
  readonly rules: SettledRules;
  private readonly system: System;
  private readonly dungeon: Omit<Dungeon, "traps">;
  private readonly obvious = new Map<string, boolean>();

  constructor(system: System, dungeon: Omit<Dungeon, "traps">) {
    this.system = dressedFor(system, dungeon.rules);
    this.dungeon = dungeon;
    this.rule = stockingRuleOf(system);
    this.rules = settleRules(system.assumptions, dungeon.rules);
  }

  /** Each place has dice of its own, so nothing done to one changes another. */
  dice(site: Site, purpose: string): Random {
    return seeded(this.dungeon.seed, `${site.id} ${purpose}`);
  }

  position(site: Site, spot: Spot): TrapPosition {
    return { spot, lock: lockAt(this.dungeon, site) };
  }

  /** One roll by the rule, whatever comes of it. */
  once(site: Site, spot: Spot, random: Random, fits: DealRequest["fits"] = () => true): ReturnType<Stocking["deal"]> {
    const { party, plan } = this.dungeon;
    const { traps } = this.system;
    const request = { rating: traps.ratingFor(party), pinned: false, party, options: plan.options, random, fits };
    const deal = this.rule.checks.kind === "doors" && !shuts(site) ? dealFromStock : this.rule.deal;
    try {
      return deal(traps, { ...request, roll: rollerOf(random) }, this.position(site, spot), this.rules);
    } catch (error) {
      // A place that nothing fits is no reason to give up the whole map.
      if (error instanceof InputError && error.problems[0]?.code === "no-trap-fits") return undefined;
      throw error;
    }
  }

  /** The trap as it would be there, with the trigger and the clue of whatever it is on, or why it cannot be. */
  fitted(given: Trap, site: Site, spot: Spot): Trap | string {
    const { map } = this.dungeon;
    const trap = this.rule.refit(remounted(takenOff(given), spot), this.position(site, spot), this.rules);
    if (!trap) return `it cannot be ${SPOT_WORDS[spot]}`;
    const why = lacks(map, trap, site, spot);
    if (why) return why;
    const random = (): Random => this.dice(site, `sign ${trap.name}`);
    const fixture = fixtureAt(map, site, spot) ?? UNNAMED[spot];
    if (fixture) return strangeTo(trap, fixture) ?? setOn(trap, fixture, random());
    if (spot === "feature" && trap.places?.every((place) => place === "door" || place === "chest"))
      return `it cannot be ${SPOT_WORDS[spot]}`;
    if (trap.barrier || fillsTheRoom(trap)) return trap;
    if (spot === "container" && isUnderfoot(trap)) return setBefore(trap, { name: "the chest" }, random());
    const [near] = spot === "room" || spot === "secret-room" ? fixturesIn(site) : [];
    return near && (isUnderfoot(trap) || trap.trigger.kind === "proximity") ? setBefore(trap, near, random()) : trap;
  }

  /** The map's own trap with its own figures, if its words give any. */
  read(site: Site, own: string, index: number): PickedTrap | undefined {
    const random = this.dice(site, `own ${index} sign`);
    const { system, dungeon } = this;
    const trap =
      readOwn(system, site, own, random) ??
      (hasFigures(own) ? builtOwn(system, dungeon.party, site, own, random) : undefined);
    return trap && this.ofMap(trap, `${site.id} ${index + 1}`);
  }

  private ofMap(trap: Omit<Trap, "id" | "system">, name: string): PickedTrap {
    return { trap: { ...trap, id: `${FROM_MAP}${slug(name)}`, system: this.system.id }, steps: [], rerolled: [] };
  }

  /**
   * A trap that fits. One for the map's own is of its sort, and no false alarm. Any other is of the theme, and suits
   * what it is on, where any such fits.
   */
  find(site: Site, spot: Spot, purpose: string, own = "", unlike?: Trap): PickedTrap | undefined {
    const { map, plan, party } = this.dungeon;
    const fixture = fixtureAt(map, site, spot);
    if (site.kind === "room" && THINGS.includes(spot) && !fixture && isFurnished(map, site)) return undefined;
    const random = this.dice(site, purpose);
    const allowed = (trap: Trap): boolean =>
      !isUntrapped(trap) &&
      !(site.traps?.length && isFalseAlarm(trap)) &&
      trap.name !== unlike?.name &&
      (own !== "" || goesDown(map) || !isSlide(trap));
    const rolled = (wanted: (trap: Trap) => boolean, looks?: number): PickedTrap | undefined =>
      this.rolled(site, spot, purpose, random, (trap) => allowed(trap) && wanted(trap), looks);
    if (sortOf(own)) {
      const words = sortWords(own);
      const alike = rolled((trap) => stemsOf(trap.name).some((word) => words.includes(word)));
      const built = alike || unlike ? undefined : builtOwn(this.system, party, site, own, random);
      if (alike || built) return alike ?? (built && this.ofMap(built, `${site.id} ${purpose}`));
    }
    const [theme, suits] = [themeWords(plan.theme), fixture?.suits ? stemsOf(fixture.suits) : []];
    const isThemed = (trap: Trap): boolean => theme.length === 0 || hasWord(trap, theme);
    const suited = suits.length > 0 ? rolled((trap) => hasWord(trap, suits) && isThemed(trap), MOST_LOOKS) : undefined;
    return suited ?? rolled(isThemed) ?? (theme.length > 0 ? rolled(() => true) : undefined);
  }

  /** Rolls until a trap is wanted and fits, or until so many have been looked at. */
  private rolled(
    site: Site,
    spot: Spot,
    purpose: string,
    random: Random,
    wanted: DealRequest["fits"],
    looks = Infinity,
  ): PickedTrap | undefined {
    const rerolled: string[] = [];
    let left = looks;
    // A dealer that is told of every misfit goes through its traps once, and not once for each try.
    const fits = (trap: Trap): boolean =>
      --left <= 0 || (wanted(trap) && typeof this.fitted(trap, site, spot) !== "string");
    for (let tries = 0; tries < Math.min(looks, MOST_ROLLS) && left > 0; tries++) {
      const drawn = this.once(site, spot, random, fits);
      if (!drawn) break;
      if (!wanted(drawn.trap)) continue;
      const trap = this.fitted(drawn.trap, site, spot);
      if (typeof trap === "string") {
        if (rerolled.length < MOST_SHOWN) rerolled.push(`${drawn.trap.name}: ${trap}`);
        continue;
      }
      // Only a trap as it was dealt can be built anew, better hidden.
      const hidden = this.hidden(drawn.trap, site, purpose);
      const refitted = hidden === drawn.trap ? trap : this.fitted(hidden, site, spot);
      return { trap: typeof refitted === "string" ? trap : refitted, steps: drawn.steps, rerolled };
    }
    return undefined;
  }

  /** The trap, hidden better if the party could not miss it, as often as `roll` would hide it. */
  private hidden(trap: Trap, site: Site, purpose: string): Trap {
    const { system, rules, dungeon } = this;
    const cannotMiss = (one: Trap): boolean =>
      cached(this.obvious, one.id, () =>
        isSure(chanceInPassing(stageFor(system, one, { party: dungeon.party, rules: dungeon.rules }))),
      );
    const random = this.dice(site, `${purpose} hiding`);
    return system.traps.hide?.([{ trap, steps: [] }], { rules, cannotMiss }, random)[0]?.trap ?? trap;
  }
}
