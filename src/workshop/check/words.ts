import type { Path } from "../../common/errors.ts";
import { nearest, quote, suggest } from "../../common/errors.ts";
import { rootsOf } from "../../engine/effect-tree.ts";
import { placedIn } from "../../engine/survey.ts";
import { type Warning, warning } from "../../model/capabilities/guidelines.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { checksOf } from "./reach.ts";

/** Words that no rule of the system reads. The trap runs, but not as its author meant. */
export function idleWords({ name: game, terms, guidelines }: System, trap: Trap): Warning[] {
  if (!guidelines) return [];
  const { senses, items, ...words } = guidelines.words;
  const traits = [...words.traits, ...(terms.grades ?? [])];
  const unread = (path: Path, what: string, typed: string, known: readonly string[]): Warning[] => {
    const cause = `No rule of ${game} reads the ${what} ${quote(typed)}, so it changes no roll.`;
    const fix = known.length > 0 ? suggest(typed, known) : "Take it out, or rule on it yourself.";
    return known.includes(typed) ? [] : [warning(path, "idle-word", cause, fix)];
  };
  const unreadTraits = (path: Path, typed: readonly string[] = [], only = (_: string) => true): Warning[] =>
    typed.flatMap((trait, index) => (only(trait) ? unread([...path, "traits", index], "trait", trait, traits) : []));
  const targets = [...words.modifiers, ...terms.skills];
  return [
    ...(trap.trigger.sense ? unread(["trigger", "sense"], "sense", trap.trigger.sense, senses) : []),
    ...checksOf(trap).flatMap(({ path, check }) => unreadTraits(path, check.traits)),
    ...Object.entries(trap.conditions ?? {}).flatMap(([name, { modifiers = {} }]) =>
      Object.keys(modifiers).flatMap((key) => unread(["conditions", name, "modifiers", key], "modifier", key, targets)),
    ),
    ...rootsOf(trap)
      .flatMap((root) => placedIn(root.effects, root.path))
      .flatMap(({ effect, path }) => {
        if (effect.kind === "items") return unread([...path, "sort"], "sort of item", effect.sort, items);
        // An attack's traits may be words for its card, so only a near miss is suspect.
        if (effect.kind === "attack")
          return unreadTraits(path, effect.traits, (one) => nearest(one, traits).length > 0);
        return effect.kind === "damage" ? unreadTraits(path, effect.traits) : [];
      }),
  ];
}
