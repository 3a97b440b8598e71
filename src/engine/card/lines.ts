import { capitalised, sentence } from "../../common/words.ts";
import type { Effect, Effects } from "../../model/effects.ts";
import { allEffects, limbsOf, rootsOf } from "../effect-tree.ts";
import { harms, placedIn } from "../survey.ts";
import { deedOf, sustainedBy, WHO } from "./clauses.ts";
import { type CardContext, roundsText } from "./figures.ts";
import { shown, sole } from "./outline.ts";
import { headingOf, phrase, phraseOf, roundLines, told, type Voice, wordsOf } from "./sentences.ts";

/** How a trap's effects are shared out among the lines of its card. */

/** Whether some roll or harm in it has no targets of its own, and so falls on whoever set the trap off. */
function fallsOnTrigger(effect?: Effect): boolean {
  return placedIn(effect ? [effect] : []).some(
    ({ effect: one, above }) =>
      (harms(one) || one.kind === "attack" || one.kind === "test" || one.kind === "move") &&
      !above.some(({ kind }) => kind === "targets"),
  );
}

/** A countdown that only leaves the party worse placed is told by what is seen when it ends. */
function deadlineText(voice: Voice, { rounds, effects }: DelayEffect): string | undefined {
  const [seen] = effects;
  const only = sole(effects);
  if (seen?.kind !== "say" || only?.kind !== "targets" || only.who !== "party") return undefined;
  if (only.where !== undefined || sole(only.effects)?.kind !== "condition") return undefined;
  const event = sentence(seen.text).replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
  return `after ${roundsText(voice, rounds)}, unless it is stopped, ${event} The party is then ${phrase(voice, only.effects)}`;
}

type DelayEffect = Extract<Effect, { kind: "delay" }>;

/** One line for each thing that happens in turn. Each says whom it falls on. */
export function effectLines(context: Voice, effects: Effects): string[] {
  const voice = { ...context, alone: true };
  const all = told(voice, effects);
  return all.flatMap((effect, index) => {
    if (effect.kind === "move") return [`${WHO.trigger} ${deedOf(voice, effect)}`];
    if (effect.kind === "encounter") return [`the party faces ${phraseOf(voice, effect)}`];
    if (effect.kind === "delay" && index === 0) {
      const deadline = deadlineText(voice, effect);
      if (deadline) return [deadline];
      const [first = "", ...rest] = effectLines(context, effect.effects);
      if (context.terms.plainDelays) return [`after ${roundsText(context, effect.rounds)}, ${first}`, ...rest];
      return [`onset delay ${roundsText(context, effect.rounds)}. ${capitalised(first)}`, ...rest];
    }
    const before = all[index - 1];
    const isClock = effect.kind === "rounds" && voice.terms.effect?.(effect, wordsOf(voice)) === undefined;
    const lines = isClock ? roundLines(voice, effect) : [phraseOf(voice, effect)];
    if (fallsOnTrigger(effect) && effect.kind === "items" && fallsOnTrigger(before))
      return lines.map((line) => `on the same target, ${line}`);
    if (effect.kind === "damage" && before?.kind === "damage") return lines.map((line) => `they also take ${line}`);
    if (fallsOnTrigger(effect))
      return lines.map(
        (line, place) => `${place > 0 || fallsOnTrigger(before) ? "same target" : WHO.trigger}: ${line}`,
      );
    const who = headingOf(voice, effect);
    return who && who === headingOf(voice, before)
      ? lines.map((line) => `same targets: ${line.slice(who.length)}`)
      : lines;
  });
}

/** The longest course that is told in the sentence that starts it. */
const SHORT = 70;

/** The long clocks that run for as long as a condition lasts, such as drowning, and the afflictions. Each is told once. */
export function coursesOf(context: CardContext): { lines: string[]; apart: Set<Effect> } {
  const lists = rootsOf(context.trap).flatMap(({ effects }) => [
    effects,
    ...allEffects(effects).flatMap((effect) => limbsOf(effect).map((limb) => limb.effects)),
  ]);
  const courses = lists.flatMap((list) =>
    shown(list).flatMap((clock, index, all) => {
      const start = all[index - 1];
      if (clock.kind !== "rounds" || start?.kind !== "condition") return [];
      const ending = allEffects((clock.after ?? []).filter(({ kind }) => kind !== "targets"));
      if (!ending.some((effect) => effect.kind === "recover" && effect.name === start.name)) return [];
      const text = roundLines(context, sustainedBy(clock) ? { ...clock, until: undefined } : clock).join("; ");
      return [{ name: start.name, clock, text }];
    }),
  );
  const long = courses.filter(
    ({ name, text }) => text.length > SHORT && courses.every((other) => other.name !== name || other.text === text),
  );
  const afflictions = lists
    .flat()
    .flatMap((effect) =>
      effect.kind === "test" && effect.affliction ? phraseOf({ ...context, alone: true }, effect) : [],
    );
  return {
    lines: [...new Set([...long.map(({ name, text }) => `while ${name}: ${text}`), ...afflictions])],
    apart: new Set(long.map(({ clock }) => clock)),
  };
}
