import { makeParty } from "../engine/party.ts";
import type { Character, Party } from "../model/characters.ts";
import type { System } from "../model/system.ts";
import { partyFromSpreadsheet, partySpreadsheetText } from "./party/spreadsheet.ts";
import { checkedParty, partyDocument, storedWithWounds } from "./party/value.ts";
import { readDocument } from "./reading/document.ts";
import { editableText } from "./reading/editable-text.ts";
import { isSpreadsheet, readSpreadsheet } from "./reading/spreadsheet.ts";
import { extensionOf, refuseAt } from "./reading/text.ts";

/** The party file. Its version and its checks are in `party/value.ts`, and its columns in `party/spreadsheet.ts`. */

export { storedParty } from "./party/value.ts";

const ADVICE = [
  "A Trapwright party, in marching order. Only name, class and level are needed.",
  "Figures are used as they stand, even if you change a level. Delete one to have it worked out from the game's tables.",
  'Add "absent: true" to a member to leave them out.',
];

/** Reads YAML, JSON, CSV or TSV. `file` gives the format by its extension, and names the file in problems. */
export function readParty<C extends Character>(system: System<C>, text: string, file: string): Party<C> {
  return partyMadeFrom(system, text, file, makeParty);
}

/** In YAML, `dex: +4` would be the number 4, and so a score. */
const ABILITY = /^(str|dex|con|int|wis|cha)(ength|terity|stitution|elligence|dom|risma)?$/i;

export function partyMadeFrom<C extends Character>(
  system: System<C>,
  text: string,
  file: string,
  make: typeof makeParty,
): Party<C> {
  if (isSpreadsheet(text, file)) return partyFromSpreadsheet(system, readSpreadsheet(text, file), file, make);
  return readDocument(text, file, (value) => checkedParty(system, value, make), ABILITY);
}

export function refuseToWrite(file: string): never {
  const cause = "A party cannot be written as a workbook, or into a note or a web page.";
  return refuseAt(file, { code: "bad-format", cause, fix: "Name a .csv or a .yaml file." });
}

/** JSON, CSV or TSV if `file` has that extension, and otherwise YAML. */
export function writeParty(system: System, party: Party, file: string): string {
  const stored = storedWithWounds(system, party);
  const extension = extensionOf(file);
  if (extension === "xlsx") refuseToWrite(file);
  if (extension === "csv" || extension === "tsv") return partySpreadsheetText(system, stored, file);
  return editableText(partyDocument(system, stored), file, ADVICE);
}
