import regular from "dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf?url";
import bold from "dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf?url";
import type { System } from "../../api/index.ts";
import { refuse } from "../../common/errors.ts";
import { underRules } from "../../engine/catalogue/variants.ts";
import { type Exportable, isDungeon } from "../../formats/export/booklet.ts";
import { exportText, type TextFormat } from "../../formats/export/export.ts";
import type { Exported } from "../../formats/export/files.ts";
import type { Paper } from "../../formats/export/pdf.ts";
import { type Setting, seat } from "./setting.ts";

export type { Exportable };

export interface Wish {
  readonly format: TextFormat | "pdf";
  readonly journal?: boolean;
  readonly cards?: boolean;
  readonly paper?: Paper;
  readonly player?: boolean;
  /** Cards get their odds against the setting's party. */
  readonly odds?: boolean;
}

export interface Choice extends Wish {
  readonly label: string;
  /** What to do with the file. */
  readonly how: string;
}

const IMPORT_DATA = "in Foundry, right-click it and choose Import Data.";

function choicesIn({ actor }: System, thing: Exportable): Choice[] {
  const dungeon = isDungeon(thing);
  const traps = thing.traps.length > 0;
  const when = (holds: unknown, choice: Choice): Choice[] => (holds ? [choice] : []);
  const roll20 = [
    traps && "Paste each trap's line into a macro.",
    !dungeon && thing.tables.length > 0 && "Paste a table's lines into the chat, with the TableExport script on.",
  ];
  return [
    ...when(dungeon, { format: "pdf", label: "PDF booklet", how: "The map and its key, to print." }),
    ...when(traps, { format: "pdf", cards: true, label: "PDF cards", how: "Four to a sheet, to cut out." }),
    ...when(!dungeon && !traps, { format: "pdf", label: "PDF", how: "To print." }),
    ...when(dungeon, { format: "svg", label: "SVG map", how: "A picture for any browser or drawing program." }),
    ...when(actor && traps && !dungeon, {
      format: "foundry",
      label: `Foundry ${actor?.type}`,
      how: `Make a blank ${actor?.type} ${IMPORT_DATA}`,
    }),
    ...when(traps || dungeon, {
      format: "foundry",
      journal: true,
      label: "Foundry journal",
      how: `Make a blank journal entry ${IMPORT_DATA}`,
    }),
    ...when(!dungeon && !traps, {
      format: "foundry",
      label: "Foundry roll table",
      how: `Make a blank table ${IMPORT_DATA}`,
    }),
    ...when(traps || !dungeon, { format: "roll20", label: "Roll20", how: roll20.filter(Boolean).join(" ") }),
    { format: "obsidian", label: "Obsidian", how: "Put it in your vault, under the name that it comes with." },
    { format: "markdown", label: "Markdown", how: "For any notes." },
    { format: "homebrewery", label: "Homebrewery", how: "Paste it into a new brew." },
    { format: "csv", label: "Spreadsheet (CSV)", how: "For Excel, Numbers or Sheets." },
    { format: "json", label: "Trapwright (JSON)", how: "Trapwright reads the GM's version back with nothing lost." },
  ];
}

export async function choices(setting: Setting, thing: Exportable): Promise<Choice[]> {
  return choicesIn((await seat(setting)).system, thing);
}

async function font(address: string): Promise<Uint8Array> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok)
    return refuse("no-font", "The PDF's font could not be loaded.", "Try again when you have a signal.");
  return new Uint8Array(await response.arrayBuffer());
}

export async function write(
  setting: Setting,
  given: Exportable,
  wish: Wish,
): Promise<Exported<string | Uint8Array<ArrayBuffer>>> {
  const { system, party, rules } = await seat(setting);
  const thing = isDungeon(given)
    ? given
    : { ...given, traps: given.traps.map((trap) => underRules(system, trap, rules)) };
  const options = { ...wish, party: wish.odds ? party : undefined, rules: isDungeon(thing) ? undefined : rules };
  if (wish.format !== "pdf") return exportText(system, thing, wish.format, { ...options, apart: true });
  const [{ exportPdf }, ...faces] = await Promise.all([
    import("../../formats/export/pdf.ts"),
    font(regular),
    font(bold),
  ]);
  return exportPdf(system, thing, { ...options, fonts: { regular: faces[0], bold: faces[1] } });
}
