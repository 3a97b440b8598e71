import { allEffects, limbsOf, mapEffects, replaced, rootsOf } from "../../engine/effect-tree.ts";
import type { CheckRequest } from "../../model/check.ts";
import type { CheckSpec, Effect, Effects } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";

/** Ways to rewrite all of a trap, and not only its main effects. */

function withLimbs<E extends Effect>(effect: E, change: (effects: Effects) => Effects): E {
  return limbsOf(effect).reduce((whole, { path, effects }) => replaced(whole, path, change(effects)), effect);
}

function withRoots(trap: Trap, change: (effects: Effects) => Effects): Trap {
  return rootsOf(trap).reduce((whole, { path, effects }) => replaced(whole, path, change(effects)), trap);
}

export function withEffects(trap: Trap, change: (effect: Effect) => Effect): Trap {
  return withRoots(trap, (effects) => mapEffects(effects, change));
}

/** Each effect, after those below it, gives way to any number of others. */
export function spliced(trap: Trap, change: (effect: Effect) => Effect | Effects): Trap {
  const splice = (effects: Effects): Effects => effects.flatMap((effect) => change(withLimbs(effect, splice)));
  return withRoots(trap, splice);
}

export function everyEffect(trap: Trap): Effect[] {
  return rootsOf(trap).flatMap(({ effects }) => allEffects(effects));
}

/** Why a roll is made, and by whom: the first member, whoever is best at it, or anyone who happens to be caught. */
export interface Occasion {
  readonly role: CheckRequest["role"];
  readonly by: "first" | "best" | "anyone";
}

const SAVING: Occasion = { role: "resist", by: "first" };

export function withChecks(trap: Trap, change: <C extends CheckSpec>(check: C, occasion: Occasion) => C): Trap {
  const { notice, disable, bypass, barrier, responses } = trap;
  const best = <C extends CheckSpec>(check: C, role: CheckRequest["role"] = "task"): C =>
    change(check, { role, by: "best" });
  return {
    ...withEffects(
      {
        ...trap,
        disable: disable.map((way) => best(way, "disable")),
        responses: responses?.map((response) => {
          const by = response.goal === "rescue" || response.goal === "cure" ? "best" : "anyone";
          return { ...response, check: response.check && change(response.check, { role: "task", by }) };
        }),
      },
      (effect) => (effect.kind === "test" ? change(effect, SAVING) : effect),
    ),
    notice: best(notice, "notice"),
    bypass: bypass && {
      ...bypass,
      find: bypass.find && best(bypass.find, "notice"),
      open: bypass.open && best(bypass.open),
    },
    barrier: barrier && { ...barrier, ways: barrier.ways.map((way) => best(way)) },
  };
}

const TEXTS = [
  "name",
  "purpose",
  "clue",
  "closerLook",
  "afterwards",
  "reveal",
  "description",
  "label",
  "untilLabel",
  "area",
  "text",
  "creatures",
  "key",
  "about",
];

/** A file holds no more than this in a label, and in any other text. */
const LONGEST = { label: 200, text: 2_000 };

export function withTexts(trap: Trap, rewrite: (text: string) => string): Trap {
  const change = (text: string, most = LONGEST.text): string => rewrite(text).slice(0, Math.max(most, text.length));
  const { notes, workarounds, ...rest } = trap;
  const copy: Trap = JSON.parse(JSON.stringify(rest), function (this: { kind?: string }, key, value) {
    // An effect's name is that of a condition or a number.
    const isText = typeof value === "string" && TEXTS.includes(key) && !(key === "name" && this.kind);
    return isText ? change(value, key === "label" ? LONGEST.label : undefined) : value;
  });
  return {
    ...copy,
    click: copy.click && {
      ...copy.click,
      helps: copy.click.helps.map((text) => change(text, LONGEST.label)),
      hurts: copy.click.hurts.map((text) => change(text, LONGEST.label)),
    },
    workarounds: workarounds?.map((text) => change(text)),
    notes: notes && Object.fromEntries(Object.entries(notes).map(([label, text]) => [label, change(text)])),
  };
}
