import { sentence } from "../../common/words.ts";
import { namesOf } from "../../engine/effect-tree.ts";
import { diceWithMean, fallWithMean } from "../../engine/kit.ts";
import type { DamageEffect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import { estimate } from "../tune/expressions.ts";
import { everyEffect, spliced, withTexts } from "../tune/trees.ts";
import type { Losses } from "./outline.ts";
import { textsOf } from "./prose.ts";

/** A fall deals what the game's own rule says for its depth. To make one milder or worse, its depth is changed. */

export const isFall = (effect: DamageEffect): boolean =>
  (effect.type === "falling" || effect.traits?.includes("falling") === true) && namesOf(effect.amount).length === 0;

/** A fall that is too short for a die: its depth, and the most that it deals. */
const TUMBLE = { feet: 5, damage: 2 } as const;

export const isTumble = ({ conversion }: TuningContext, blow: DamageEffect): boolean =>
  isFall(blow) && !conversion.fixedFall && typeof blow.amount === "number" && blow.amount <= TUMBLE.damage;

const fallOf = (context: TuningContext, trap: Trap, blow: DamageEffect): ReturnType<typeof fallWithMean> =>
  isTumble(context, blow)
    ? { amount: blow.amount, feet: TUMBLE.feet }
    : fallWithMean(context.conversion, estimate(trap, blow.amount).mean);

/** The deepest fall may be this much milder than is wanted. */
const SLACK = 1.1;

/** What even the deepest fall cannot deal comes from spikes at the bottom. */
export function withOwnFalls(context: TuningContext, trap: Trap): Trap {
  return spliced(trap, (effect) => {
    if (effect.kind !== "damage" || !isFall(effect)) return effect;
    const { amount, feet } = fallOf(context, trap, effect);
    const [wanted, dealt] = [estimate(trap, effect.amount).mean, estimate(trap, amount).mean];
    const isDeepest = feet === fallWithMean(context.conversion, Number.POSITIVE_INFINITY).feet;
    if (!isDeepest || wanted <= SLACK * dealt) return { ...effect, amount };
    return [
      { ...effect, amount },
      { kind: "damage", amount: diceWithMean(wanted - dealt), ...context.conversion.harms.piercing },
    ];
  });
}

const blowsIn = (trap: Trap): number => everyEffect(trap).filter(({ kind }) => kind === "damage").length;

function noting(trap: Trap, text: string): Trap {
  const label = "At the table";
  return { ...trap, notes: { ...trap.notes, [label]: [trap.notes?.[label], text].filter(Boolean).join(" ") } };
}

const LENGTH = String.raw`\d+(?:'|[ -](?:ft\b\.?|m\b))`;
/** A length that is told as a depth: `20 ft. deep`, `falls 6 m`, `a 10-ft. drop`. */
const DEPTH = new RegExp(
  String.raw`(?<=\b(?:falls?|drops?|plunges?|(?:drop|fall) (?:of|is)) )${LENGTH}|\b${LENGTH}(?= (?:deep|distance|up(?! to)|down|below|drop|fall|pit|shaft)\b)`,
  "gi",
);

/** `now` is `was` with the game's own falls. Its words are made to agree with them. */
export function withFallsTold(context: TuningContext, was: Trap, now: Trap, losses: Losses): Trap {
  const deepened = withNewDepth(context, now, losses);
  if (blowsIn(now) === blowsIn(was)) return deepened;
  losses.add("No fall is deep enough to be as dangerous, so it has spikes at the bottom.");
  return noting(deepened, "The fall ends on spikes, which deal the second roll of damage.");
}

/** One that only tumbles its victim has no depth to tell. */
function withNewDepth(context: TuningContext, trap: Trap, losses: Losses): Trap {
  const { conversion, system } = context;
  const depths = new Set(
    everyEffect(trap).flatMap((effect) =>
      effect.kind === "damage" && isFall(effect) ? fallOf(context, trap, effect).feet : [],
    ),
  );
  if (depths.size === 0) return trap;
  const told = new Set(
    textsOf(trap).flatMap((text) => text.match(DEPTH)?.map((one) => Number.parseInt(one, 10)) ?? []),
  );
  const units = Math.round(Math.max(...depths) / conversion.feet);
  const said = system.terms.distance(units);
  if (told.size === 0) {
    const isLevel =
      !everyEffect(trap).some((effect) => effect.kind === "move" && effect.to === "held") &&
      !/\bpit\b/i.test(trap.name);
    return isLevel ? trap : noting(trap, sentence(`The fall is ${said}`));
  }
  if (told.size > 1) {
    losses.unfit("It has falls of several depths, so check each against its dice.");
    return trap;
  }
  if (told.has(units)) return trap;
  const why =
    Math.max(...depths) === TUMBLE.feet
      ? "with damage that is our ruling, since even one die would be too much"
      : "so that the game's own rule for falling makes it as dangerous";
  losses.add(`Its fall is now ${said.replace(/\.$/, "")}, ${why}.`);
  return withTexts(trap, (text) => text.replace(DEPTH, (length) => length.replace(/\d+/, String(units))));
}
