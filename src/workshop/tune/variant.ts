import { plainCopy, sameValue } from "../../common/values.ts";
import { slug } from "../../common/words.ts";
import { namesReadBy } from "../../engine/effect-tree.ts";
import { notedOf } from "../../model/notes.ts";
import type { Trap } from "../../model/trap.ts";
import type { TuningContext } from "./context.ts";
import { profileOf } from "./profile.ts";
import { restated } from "./restate.ts";

/** No system is called `tuned` or `converted`, so these ids can never be taken for built-in ones. */
export function idFor(kind: "tuned" | "converted", { name }: Trap): string {
  return `${kind}/${slug(name).slice(0, 60) || "trap"}`;
}

/** A rating moves only the way that the figures do, since a designer may have had reasons that they do not show. */
function ratingOf(
  { conversion: { rate }, level }: TuningContext,
  was: Trap,
  is: Trap,
  levelBefore: number,
): number | null {
  if (!rate) return was.level;
  const before = rate(profileOf(was, levelBefore));
  const after = rate(profileOf(is, level));
  if (was.level === null) return after;
  return after === before ? was.level : (after > before ? Math.max : Math.min)(was.level, after);
}

/** A built-in trap is built from some of its open numbers, which would only mislead on a copy with other figures. */
function liveParameters({ system, party, rules }: TuningContext, trap: Trap): Trap["parameters"] {
  const prepared = (parameters: Trap["parameters"]): Trap => {
    const copy = { ...trap, parameters };
    return system.prepare(copy, party.members, rules) ?? copy;
  };
  const workings = (one: Trap): Trap => ({ ...one, parameters: undefined });
  const whole = prepared(trap.parameters);
  const read = namesReadBy(whole);
  const entries = Object.entries(trap.parameters ?? {});
  const live = entries.filter(
    ([name]) =>
      read.has(name) ||
      !sameValue(workings(prepared(Object.fromEntries(entries.filter(([other]) => other !== name)))), workings(whole)),
  );
  return live.length > 0 ? Object.fromEntries(live) : undefined;
}

/** A changed trap as one of its own, rated anew. */
export function asVariant(context: TuningContext, was: Trap, changed: Trap, levelBefore = context.level): Trap {
  const is = context.conversion.inStep?.(was, changed, [levelBefore, context.level]) ?? changed;
  const from = was.source && (was.id.startsWith("tuned/") ? was.source : `Tuned from ${was.source}`.slice(0, 2_000));
  return plainCopy({
    ...restated(context.system, was, is),
    id: idFor("tuned", was),
    level: is.level !== was.level ? is.level : ratingOf(context, was, is, levelBefore),
    source: from,
    noted: from === was.source ? is.noted : notedOf({ ...is.noted, asPrinted: undefined }),
    ref: undefined,
    options: undefined,
    parameters: liveParameters(context, is),
  });
}
