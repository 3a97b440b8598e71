import type { Part } from "../part.ts";
import { dataOf } from "./actor.ts";

/** The active effects of a dnd5e actor, as changes to its fields. */

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface Change {
  /** A field of the actor's data, or one that starts with `flags.` */
  readonly key: string;
  readonly mode: string;
  readonly value: string;
  readonly priority: number;
  /** The name of the item that gives it, or else of the effect. */
  readonly source: string;
  readonly item?: Part;
  /** It lasts only for a while, as a spell or a rage does. */
  readonly isPassing: boolean;
}

function isAttunedIfNeeded(item: Part): boolean {
  const data = dataOf(item);
  return data.is("attuned") || !["required", "1"].includes(data.text("attunement"));
}

export function isInUse(item: Part): boolean {
  return dataOf(item).at("equipped").value !== false && isAttunedIfNeeded(item);
}

const nameOf = (effect: Part): string => effect.name() || effect.name("label");
const isEnchantment = (effect: Part): boolean =>
  [effect.text("type"), effect.text("flags.dnd5e.type")].includes("enchantment");

function changesOf(effect: Part, item?: Part): Change[] {
  if (effect.is("disabled")) return [];
  const isTimed = ["seconds", "rounds", "turns", "value"].some((unit) => Number(effect.text(`duration.${unit}`)) > 0);
  const isPassing = isTimed || effect.list("statuses").length > 0 || item?.text("type") === "spell";
  return [...effect.list("changes"), ...effect.list("system.changes")].map((change) => {
    const mode = MODES[change.number("mode") ?? -1] ?? change.text("type");
    return {
      key: change.text("key").replace(/^(system|data)\./, ""),
      mode,
      value: change.is("value") ? "true" : change.text("value"),
      priority: change.number("priority") ?? 10 * MODES.indexOf(mode),
      source: item?.name() || nameOf(effect) || "An effect",
      item,
      isPassing,
    };
  });
}

/** In the order in which Foundry applies them. */
export function actorChanges(actor: Part): Change[] {
  const items = new Map(actor.list("items").map((item) => [item.text("_id"), item]));
  const own = actor.list("effects").map((effect) => {
    const id = /Item\.(\w+)/.exec(effect.text("origin"))?.[1];
    return { effect, item: id === undefined ? undefined : items.get(id) };
  });
  // Older versions copy an item's effect to the actor, and only the copy counts.
  const copied = new Set(own.map(({ effect, item }) => item && `${item.text("_id")} ${nameOf(effect)}`));
  const transferred = actor.list("items").flatMap((item) =>
    item
      .list("effects")
      .filter((effect) => effect.is("transfer") && !copied.has(`${item.text("_id")} ${nameOf(effect)}`))
      .map((effect) => ({ effect, item })),
  );
  return [...own, ...transferred]
    .filter(({ effect, item }) => !isEnchantment(effect) && (!item || isInUse(item)))
    .flatMap(({ effect, item }) => changesOf(effect, item))
    .sort((one, other) => one.priority - other.priority);
}

export function changed(before: number, { mode }: Change, value: number): number {
  if (mode === "multiply") return before * value;
  if (mode === "downgrade") return Math.min(before, value);
  if (mode === "upgrade") return Math.max(before, value);
  if (mode === "subtract") return before - value;
  return mode === "override" ? value : before + value;
}

/** An item's magical bonus, which an enchantment may give. One that it only holds, to put on others, has no origin elsewhere. */
export function magicOf(item: Part, key: string): number {
  if (!isAttunedIfNeeded(item)) return 0;
  const isApplied = (effect: Part): boolean =>
    isEnchantment(effect) && effect.text("origin") !== "" && !effect.text("origin").endsWith(item.text("_id") || " ");
  return item
    .list("effects")
    .filter(isApplied)
    .flatMap((effect) => changesOf(effect))
    .filter((change) => change.key === key && !change.isPassing)
    .reduce((bonus, change) => changed(bonus, change, Number(change.value) || 0), Number(dataOf(item).text(key)) || 0);
}
