import { slug } from "../../../common/words.ts";
import type { Draft, KeptPack, Shelf } from "../../../files/pack/pack.ts";
import { notify } from "../../notices.ts";
import { address, freshId, go } from "../../route.ts";
import { amend, change, one } from "../../storage/store.ts";

/** Changes to the packs that the app keeps. */

type Thing = { readonly id: string; readonly name: string };

export const editorAddress = (pack: string, shelf: Shelf, item: string): string =>
  address("workshop", { pack, shelf, id: item });

/** Its traps or tables as they were last typed. */
export function draftsOn({ pack, drafts }: KeptPack, shelf: Shelf): Map<string, Draft> {
  const sound = (pack[shelf] as readonly Thing[]).map((thing): [string, Draft] => [thing.id, thing]);
  return new Map([...sound, ...Object.entries(drafts?.[shelf] ?? {})]);
}

function withDraft({ drafts }: KeptPack, shelf: Shelf, id: string, draft?: Draft): KeptPack["drafts"] {
  const { [id]: _old, ...others } = drafts?.[shelf] ?? {};
  return { ...drafts, [shelf]: draft ? { ...others, [id]: draft } : others };
}

export function keepDraft(pack: string, shelf: Shelf, id: string, draft: Draft): Promise<void> {
  return amend("pack", pack, (kept) => ({ drafts: withDraft(kept, shelf, id, draft) }));
}

/** Puts what a draft came to in the pack, unless the draft has changed or gone since. */
export function settleDraft(pack: string, shelf: Shelf, draft: Draft, sound: Thing): Promise<void> {
  return amend("pack", pack, (kept) => {
    if (JSON.stringify(kept.drafts?.[shelf]?.[sound.id]) !== JSON.stringify(draft)) return {};
    const things = new Map((kept.pack[shelf] as readonly Thing[]).map((thing) => [thing.id, thing]));
    return {
      pack: { ...kept.pack, [shelf]: [...things.set(sound.id, sound).values()] },
      drafts: withDraft(kept, shelf, sound.id),
    };
  });
}

/** Opens the editor on something new. With no pack named, it goes in the GM's own for that system. */
export async function begin(
  system: string,
  shelf: Shelf,
  start: { name: string },
  pack = `own-${system}`,
): Promise<void> {
  const id = `homebrew/${slug(start.name).slice(0, 40)}-${freshId().slice(0, 4)}`;
  await change("pack", pack, (kept = { pack: { name: "My traps", system, traps: [], tables: [] } }) => ({
    ...kept,
    drafts: withDraft(kept, shelf, id, { ...start, id }),
  }));
  go(editorAddress(pack, shelf, id));
}

/** Rows that led to it keep their text. */
export function discard(pack: string, shelf: Shelf, id: string, name: string): void {
  const before = one("pack", pack);
  const lead = shelf === "traps" ? "trap" : "table";
  amend("pack", pack, (kept) => {
    const tables = kept.pack.tables.map((table) => ({
      ...table,
      rows: table.rows.map((row) => (row[lead] === id ? { low: row.low, high: row.high, text: row.text } : row)),
    }));
    const left = { ...kept.pack, tables };
    const things = (left[shelf] as readonly Thing[]).filter((thing) => thing.id !== id);
    return { pack: { ...left, [shelf]: things }, drafts: withDraft(kept, shelf, id) };
  });
  notify(`Deleted ${name}.`, { action: ["Undo", () => change("pack", pack, () => before)] });
}
