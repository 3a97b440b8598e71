import { type Assumption, type Card, cardFor, loadSystem } from "../../api/index.ts";
import { type Imported, type ImportOptions, importForAnySystem } from "../../formats/import/import.ts";

export { textOf } from "./files.ts";

export interface Reading extends Imported {
  /** One for each of the pack's traps. */
  readonly cards: readonly Card[];
  /** What the reader guesses where a stat block is silent. */
  readonly assumptions: readonly Assumption[];
}

export async function read(usual: string, text: string, file: string, options: ImportOptions): Promise<Reading> {
  const imported = await importForAnySystem(await loadSystem(usual), text, file, options);
  const system = await loadSystem(imported.pack.system);
  const cards = imported.pack.traps.map((trap) => cardFor(system, trap));
  return { ...imported, cards, assumptions: (cards.length > 0 && system.reader?.assumptions) || [] };
}
