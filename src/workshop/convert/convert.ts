import { quote, refuse, wholeNumber } from "../../common/errors.ts";
import { percent } from "../../common/words.ts";
import { defaultParty } from "../../engine/members.ts";
import type { Odds } from "../../engine/odds/odds.ts";
import type { Rules } from "../../model/assumptions.ts";
import type { Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { soakOf } from "../tune/candidates.ts";
import { levelOf, oddsOn, type TuningContext, tuningContextFor } from "../tune/context.ts";
import { estimate } from "../tune/expressions.ts";
import { everyEffect } from "../tune/trees.ts";
import { idFor } from "../tune/variant.ts";
import { mismatch, shortfalls, type Toll, tollOf } from "./danger.ts";
import { describe, meanHp } from "./describe.ts";
import { withoutDrowning } from "./drowning.ts";
import { withFallsTold, withOwnFalls } from "./falls.ts";
import { withDangerMatched } from "./matching.ts";
import { Losses } from "./outline.ts";
import { textsOf } from "./prose.ts";
import { rated } from "./rating.ts";
import { realise } from "./realise.ts";
import { withinRange, withoutRefusals } from "./rolls.ts";
import { genreOf, inOtherDress, outOfPlace, withProps } from "./setting.ts";
import { retold, twinsOf } from "./twin.ts";

/** Whom a converted trap is for. */
export interface ConvertOptions {
  /** The level of the two default parties. The default is that of `party`, or else the one that suits the trap. */
  readonly level?: number;
  /** A party of the new system, in place of its default one. */
  readonly party?: Party;
  /** The new system's assumptions to change. */
  readonly rules?: Rules;
}

/** A trap in its new system, with its odds before and after. */
export interface Converted {
  readonly trap: Trap;
  readonly level: number;
  /** Under `reacting`: the old trap against its system's default party, and the new one against its own. */
  readonly before: Odds;
  readonly after: Odds;
  /** It costs the party as much as it did, on average and member by member. A set piece has the same risk. */
  readonly matched: boolean;
  /** It is wholly in the new game's terms, and needs no editing. If not, `lost` starts with what does. */
  readonly native: boolean;
  /** All that was lost or approximated, in sentences. */
  readonly lost: readonly string[];
}

/** A blow that the new party mostly escapes matches only when it is absurd, so it may grow only this much past the game's own, or past a member's hit points. */
const MOST_GROWTH = 2;

const heaviestBlow = (trap: Trap): number =>
  Math.max(
    0,
    ...everyEffect(trap).map((effect) => (effect.kind === "damage" ? estimate(trap, effect.amount).mean : 0)),
  );

/** Of the new game's own builds of a mechanism, the one that is nearest in danger, and then brought nearer. */
function nearestTwin(context: TuningContext, twins: readonly Trap[], wanted: Toll, losses: Losses): Trap {
  const tried = twins.map((trap) => ({
    trap,
    miss: mismatch(wanted, tollOf(context, withOwnFalls(context, trap), wanted)),
  }));
  const { trap, miss } = tried.reduce((best, one) => (one.miss < best.miss - 0.1 ? one : best));
  const change = { ratio: 1, soakBefore: soakOf.bind(undefined, context) };
  const resized = miss <= 1 ? undefined : withDangerMatched(context, trap, wanted, change);
  const isSane =
    resized && heaviestBlow(resized) <= MOST_GROWTH * Math.max(meanHp(context), ...twins.map(heaviestBlow));
  const matched = isSane ? resized : withOwnFalls(context, trap);
  return { ...withFallsTold(context, trap, matched, losses), options: undefined };
}

function translated(source: TuningContext, original: Trap, context: TuningContext, toll: Toll, losses: Losses): Trap {
  const [from, to] = [genreOf(source), genreOf(context)];
  const dressed = inOtherDress(source, original, to);
  const dry = withoutDrowning(source, dressed ?? original);
  const wanted = dry === (dressed ?? original) ? toll : tollOf(source, dry, toll);
  const outline = describe(source, dry, losses);
  const trap = dressed ? outline.trap : withProps(outline.trap, from, to);
  for (const text of textsOf(trap)) {
    const word =
      source.conversion.jargon.exec(text)?.[0] ?? (from === to || dressed ? undefined : outOfPlace(text, to));
    if (word) losses.unfit(`It speaks of ${quote(word)}, which does not belong in ${context.system.name}.`);
  }
  return realise(context, { ...outline, trap }, wanted, losses);
}

/** A change in the chance to notice or to disarm a trap that is worth telling. */
const SHIFT = 0.1;
const ALL_BUT_SURE = 0.99;

function shiftsOf(before: Odds, after: Odds): string[] {
  return (["notice", "disarm"] as const)
    .filter((deed) => Math.abs(after[deed] - before[deed]) > SHIFT)
    .map((deed) =>
      after[deed] > ALL_BUT_SURE
        ? `The party is all but sure to ${deed} it in the end, where the chance was ${percent(before[deed])}.`
        : `The chance to ${deed} it is ${percent(after[deed])}, and was ${percent(before[deed])}.`,
    );
}

/** The same trap in another system, and as dangerous there. */
export function convert(from: System, original: Trap, to: System, options: ConvertOptions = {}): Converted {
  if (from.id === to.id) {
    refuse("same-system", `${original.name} is a trap for ${to.name} already.`, "Name another system, or tune it.");
  }
  const { party, rules } = options;
  const highest = Math.min(from.characters.maxLevel, to.characters.maxLevel);
  const suited = Math.min(highest, party ? levelOf(party) : from.traps.levelFor(original));
  const level = wholeNumber("The party's level", options.level ?? suited, 1, highest);
  const dress = from.kit?.otherDress;
  const setting = dress && original.tags?.includes(dress.tag) ? dress.rules : undefined;
  const source = tuningContextFor(from, defaultParty(from, level), { rules: setting });
  const context = withinRange(tuningContextFor(to, party ?? defaultParty(to, level), { rules }));
  const losses = new Losses();
  const before = oddsOn(source, original);
  const wanted = tollOf(source, original, undefined, before);
  const twins = twinsOf(source, original, context);
  if (twins.length > 0)
    losses.add(`It is from the stock of mechanisms, so it has the words and rolls of ${to.name}'s own.`);
  const made =
    twins.length > 0
      ? withoutRefusals(context, nearestTwin(context, twins, wanted, losses), losses)
      : translated(source, retold(source, original), context, wanted, losses);
  const origin = `Converted from ${original.source ?? from.name}`.slice(0, 1_900);
  const other = to.kit?.otherDress;
  const isDressed = other && context.system.kit === other.kit && !made.tags?.includes(other.tag);
  const tags = isDressed ? [other.tag, ...(made.tags ?? [])] : made.tags;
  const unrated = { ...made, tags, id: idFor("converted", made), source: `${origin}, for a party of level ${level}` };
  const trap = rated(context, unrated);
  const after = oddsOn(context, trap);
  const found = tollOf(context, trap, wanted, after);
  const lost = [...losses.unfitting, ...shortfalls(wanted, found), ...shiftsOf(before, after), ...losses];
  return {
    trap,
    level,
    matched: mismatch(wanted, found) <= 1,
    native: losses.unfitting.size === 0,
    lost,
    before,
    after,
  };
}
