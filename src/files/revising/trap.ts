import { changesBetween, withChanges } from "../../common/changes.ts";
import { unlessRefused } from "../../common/errors.ts";
import { isRecord } from "../../common/records.ts";
import { withoutNoted } from "../../model/notes.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import type { Pack } from "../pack/value.ts";
import { readPack } from "../pack.ts";
import { reopenable } from "../reading/text.ts";
import { checkedTrap } from "../trap/value.ts";
import { asTyped, readingAs } from "./as-typed.ts";
import { revisedDocument } from "./document.ts";

/** A trap, and the one that was made of it, each with its system. */
export interface TrapRevision {
  readonly from: { readonly system: System; readonly trap: Trap };
  readonly to: { readonly system: System; readonly trap: Trap };
}

/**
 * A trap's file or a pack, with one trap revised and all else kept. The trap keeps its id, by which tables lead to it.
 * One that the pack does not hold is added. `opened` is the text that the revision began from, if it has changed since.
 */
export function reviseTrap({ from, to }: TrapRevision, text: string, file: string, opened = text): string {
  const named = (pack?: Pack, id = from.trap.id): Trap | undefined => pack?.traps.find((trap) => trap.id === id);
  const packIn = (source: string): Pack | undefined => unlessRefused(() => readPack(from.system, source, file));
  const pack = packIn(text);
  const held = named(pack) ?? named(pack, to.trap.id);
  const made = withoutNoted({ ...to.trap, id: held?.id ?? to.trap.id });
  const before = held && withoutNoted(held);
  const changes = changesBetween(withoutNoted(named(packIn(opened)) ?? held ?? to.trap), made);
  const after = before ? withChanges(before, changes) : made;
  const traps = pack?.traps ?? [];
  const place = held ? traps.indexOf(held) : traps.length;

  const revisedOne = (typed: unknown): unknown => {
    const sparing = asTyped(typed, before, after);
    // A part may have been typed in a short form that the revision cannot be worked into.
    const fits = unlessRefused(() => readingAs(after, "", file, () => withoutNoted(checkedTrap(to.system, sparing))));
    return fits === undefined ? after : sparing;
  };
  const revisedAll = (typed: readonly unknown[]): unknown[] => typed.toSpliced(place, 1, revisedOne(typed[place]));
  const revise = (value: unknown): unknown => {
    if (Array.isArray(value)) return revisedAll(value);
    if (!isRecord(value) || !("traps" in value || "tables" in value)) return held ? revisedOne(value) : value;
    const system = from.system === to.system ? value.system : to.system.id;
    return { ...value, system, traps: revisedAll(Array.isArray(value.traps) ? value.traps : []) };
  };
  const revised = pack ? reopenable("pack", revisedDocument(text, revise)) : text;
  const meant = traps.map(withoutNoted).toSpliced(place, 1, after);
  return readingAs(meant, revised, file, (source) => readPack(to.system, source, file).traps.map(withoutNoted));
}
