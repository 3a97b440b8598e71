import { at } from "../../common/errors.ts";
import { clamp, sumOf } from "../../common/numbers.ts";
import { valueKey } from "../../common/values.ts";
import { namesOf } from "../../engine/effect-tree.ts";
import type { DamageEffect, Effect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { type Adjustments, adjusted, type PartyChange, UNADJUSTED } from "../tune/candidates.ts";
import type { TuningContext } from "../tune/context.ts";
import { harder } from "../tune/difficulty.ts";
import { estimate } from "../tune/expressions.ts";
import { everyEffect, withEffects } from "../tune/trees.ts";
import { gapsOf, meanOf, mismatch, onlyHinders, type Toll, tollOf } from "./danger.ts";
import { meanHp } from "./describe.ts";
import { isFall, isTumble, withOwnFalls } from "./falls.ts";

/** Making a trap as dangerous to each member of one party as another trap is to each of another. */

interface Attempt {
  readonly adjustments: Adjustments;
  readonly trap: Trap;
  readonly toll: Toll;
  readonly miss: number;
}

/** How many traps may be solved. A set piece is sampled, and so costs far more. */
const BUDGET = { victim: 24, party: 30, room: 14 } as const;
/** A miss that is not worth bettering. */
const NEAR = 0.75;
/** The game's usual DCs and whole dice are best, so a trap with others must come this much nearer. */
const PRICES = { step: 0.04, odd: 0.2 } as const;

/** So many steps take a save to the hardest that the game's own traps have. */
const SURE = 12;

/** Against a few hit points even 1 damage can be too much, so a blow of 1 may land only so many times in 6. */
const seldom = (blow: DamageEffect, inSix: number): Effect =>
  inSix < 6 && blow.amount === 1 ? { kind: "when", is: `1d6 <= ${inSix}`, effects: [blow] } : blow;

const withoutTumbles = (context: TuningContext, trap: Trap): Trap =>
  withEffects(trap, (effect) =>
    effect.kind === "damage" && isTumble(context, effect) ? { ...effect, amount: "1d2" } : effect,
  );

/** Unless it `tumbles`, no fall is milder than the least that the game's own rule gives. */
function nearest(context: TuningContext, trap: Trap, wanted: Toll, change: PartyChange, tumbles = true): Attempt {
  const known = new Map<string, Toll>();
  const attempts: Attempt[] = [];
  const hinders = wanted.kind !== "room" && onlyHinders(wanted);
  const attempt = (adjustments: Adjustments, inSix = 6): Attempt => {
    const sized = adjusted(context, trap, hinders ? { ...adjustments, saves: 0 } : adjustments, change);
    const made = withEffects(withOwnFalls(context, tumbles ? sized : withoutTumbles(context, sized)), (effect) => {
      // No book prints a blow that deals less than 1.
      if (effect.kind === "damage") return seldom(effect.amount === "1d2-1" ? { ...effect, amount: 1 } : effect, inSix);
      return hinders && effect.kind === "test" ? harder(context.conversion, trap, effect, adjustments.saves) : effect;
    });
    const key = valueKey([made.effects, made.responses]);
    const toll = known.get(key) ?? tollOf(context, made, wanted);
    known.set(key, toll);
    attempts.push({ adjustments, trap: made, toll, miss: mismatch(wanted, toll) });
    return at(attempts, attempts.length - 1);
  };
  const price = ({ miss, adjustments: { saves, round } }: Attempt): number =>
    miss + Number(miss > 1) + PRICES.step * Math.abs(saves) + (round ? 0 : PRICES.odd);
  const best = (): Attempt => attempts.reduce((one, other) => (price(other) < price(one) - 1e-9 ? other : one));
  const done = (near: number): boolean => known.size >= BUDGET[wanted.kind] || best().miss <= near;
  const excess = ({ toll }: Attempt): number => sumOf(gapsOf(wanted, toll).party);

  /** Strides along the size of the dice until it passes the danger that is wanted, and then halves the gap. */
  const sized = (from: Adjustments): void => {
    let now = attempt(from);
    let [low, high] = [0, Number.POSITIVE_INFINITY];
    for (let lap = 0; lap < 6 && !hinders && !done(NEAR); lap++) {
      const { scale } = now.adjustments;
      const tooHard = excess(now) > 0;
      if (tooHard) high = scale;
      else low = scale;
      const short = meanOf(wanted, "share") / Math.max(1e-3, meanOf(now.toll, "share"));
      const least = 1.08 + 0.06 * lap;
      const stride = tooHard ? clamp(short, 1 / 3, 1 / least) : clamp(short, least, 3);
      const next = low > 0 && Number.isFinite(high) ? Math.sqrt(low * high) : scale * stride;
      now = attempt({ ...from, scale: clamp(next, 0.02, 20) });
    }
  };
  const stepped = (steps: number): Adjustments => ({ ...best().adjustments, saves: steps, aim: steps });

  // Bigger blows take bigger dice, which keeps both their number and their spread near what they were.
  const die = clamp(Math.round(1.7 * Math.log2(change.ratio)), 0, 3);
  sized({ ...UNADJUSTED, die, round: true });
  const kinder = -Math.sign(excess(best())) || 1;
  if (hinders || wanted.kind === "room") {
    for (const steps of [1, 2, 3, 4, 6]) if (!done(hinders ? 0.4 : NEAR)) attempt(stepped(kinder * steps));
    return best();
  }
  for (const other of [die + 1, die - 1]) if (!done(0.9)) sized({ ...best().adjustments, die: other });
  if (!done(1)) sized({ ...best().adjustments, round: false });
  // Where members differ most in their saves, a hard save that all fail, with small dice, treats them alike.
  if (!done(1) && gapsOf(wanted, best().toll).member > 1) sized({ ...stepped(SURE), die: -2, round: false });
  for (const steps of [-2, 2, -4, 4, -1, 1, 6]) if (!done(1)) sized(stepped(steps));
  if (best().miss > 1 && excess(best()) > 0) {
    const least = best().adjustments;
    for (const inSix of [5, 4, 3, 2, 1]) if (best().miss > 1 && excess(attempt(least, inSix)) < 0) break;
  }
  return best();
}

/** With no more hit points than this, even a d3 can drop someone whom the old trap would only have hurt. */
const FRAIL = 8;

/** Ways to deal a blow that treat a party more evenly: with no dice among the frail, and past armor where that differs. */
function evenerForms(context: TuningContext, trap: Trap, change: PartyChange): (readonly [Trap, PartyChange])[] {
  const { pastArmor } = context.conversion;
  const withBlows = (reform: (blow: DamageEffect) => DamageEffect): Trap =>
    withEffects(trap, (effect) => (effect.kind === "damage" ? reform(effect) : effect));
  if (pastArmor) {
    const piercing = withBlows((blow) =>
      isFall(blow) ? blow : { ...blow, traits: [...(blow.traits ?? []), pastArmor] },
    );
    const soakBefore = (blow: DamageEffect): number =>
      Math.min(change.soakBefore({ ...blow, traits: undefined }), estimate(trap, blow.amount).mean / 2);
    return [[piercing, { ...change, soakBefore }]];
  }
  const fixed = (blow: DamageEffect): DamageEffect =>
    namesOf(blow.amount).length > 0 ? blow : { ...blow, amount: Math.round(estimate(trap, blow.amount).mean) };
  return meanHp(context) <= FRAIL ? [[withBlows(fixed), change]] : [];
}

/** The trap's rolls must already be about as hard as they were. */
export function withDangerMatched(context: TuningContext, trap: Trap, wanted: Toll, change: PartyChange): Trap {
  const usual = nearest(context, trap, wanted, change);
  if (usual.miss <= 1 || wanted.kind === "room" || onlyHinders(wanted)) return usual.trap;
  // A tumble is so much milder than a fall that the search can step over what lies between them.
  const falls = everyEffect(trap).some((effect) => effect.kind === "damage" && isFall(effect));
  const fallen = falls ? nearest(context, trap, wanted, change, false) : usual;
  if (fallen.miss <= 1) return fallen.trap;
  const others = evenerForms(context, trap, change).map(([form, sizes]) => nearest(context, form, wanted, sizes));
  return (others.find(({ miss }) => miss <= 1) ?? usual).trap;
}
