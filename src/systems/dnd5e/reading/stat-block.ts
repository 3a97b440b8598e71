import type { StatBlock, UnreadText } from "../../../model/capabilities/reader.ts";
import type { Trap } from "../../../model/trap.ts";

/** Adds what a stat block leaves out, and a trap must have. */
export function statBlock(
  name: string,
  fields: Partial<Trap> & Pick<Trap, "notice" | "effects">,
  unread: UnreadText[],
): StatBlock {
  const plain = { level: null, clue: "Something here is not quite as it should be.", disable: [] };
  return { trap: { name, ...plain, trigger: { kind: "location" }, reset: { kind: "none" }, ...fields }, unread };
}
