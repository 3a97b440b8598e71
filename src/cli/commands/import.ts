import { cardFor, loadSystem, type RollTable, SYSTEM_IDS } from "../../api/index.ts";
import { counted } from "../../common/words.ts";
import { writePack } from "../../files/pack.ts";
import { importForAnySystem, importText, readerAssumes } from "../../formats/import/import.ts";
import { rangeText } from "../../formats/import/ranges.ts";
import type { Unread } from "../../model/capabilities/reader.ts";
import { readText, writeText } from "../files.ts";
import { checkOut } from "../out.ts";
import { cardLines, MARGIN } from "../render/card.ts";
import { hanging, wrapped } from "../render/text.ts";
import { rulesIn } from "../setting.ts";
import { print, printJson, style, warn } from "../terminal.ts";

interface ImportFlags {
  readonly system?: string;
  readonly eachColumn?: boolean;
  readonly rule?: readonly string[];
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

function tableLines({ id, name, dice, note, rows }: RollTable): string[] {
  const margin = rows.reduce((most, row) => Math.max(most, rangeText(row).length + 2), MARGIN);
  return [
    style.bold(`${name} (${dice})`),
    ...rows.flatMap((row) => hanging(rangeText(row), margin, [row.text])),
    ...(note ? wrapped(note) : []),
    ...hanging("Id", margin, [id], style.dim),
  ];
}

function unreadText({ text, why, line, in: owner }: Unread): string {
  const place = [line && `line ${line}`, owner].filter(Boolean).join(", ");
  return `Unread${place && ` (${place})`}: "${text}"\n  ${why}`;
}

export async function importCommand(file: string, flags: ImportFlags): Promise<void> {
  const { out, json } = flags;
  checkOut(flags);
  const usual = await loadSystem(flags.system ?? (SYSTEM_IDS[0] as string));
  const read = flags.system === undefined ? importForAnySystem : importText;
  const { pack, unread } = await read(usual, await readText(file), file, {
    ...flags,
    assumed: rulesIn(flags),
  });
  const { traps, tables } = pack;
  const system = await loadSystem(pack.system);
  if (flags.rule && !readerAssumes(system)) warn(`--rule is not used for ${system.name}.`);
  if (out !== undefined && out !== "-") await writeText(out, writePack(pack, out));
  if (json) {
    printJson({ system: pack.system, traps, tables, unread });
    return;
  }
  if (out === "-") print([writePack(pack, "pack.yaml").trimEnd()]);
  else if (out === undefined) {
    for (const trap of traps)
      print([...cardLines(cardFor(system, trap)), ...hanging("Id", MARGIN, [trap.id], style.dim), ""]);
    for (const table of tables) print([...tableLines(table), ""]);
  } else print([...traps, ...tables].map(({ id }) => id));
  for (const one of unread) warn(unreadText(one));
  const next =
    out === undefined ? " Add --out FILE to keep the pack." : out === "-" ? "" : ` Wrote ${out}: pass it with --pack.`;
  warn(
    `Read ${counted(traps.length, "trap")} and ${counted(tables.length, "table")}, with ${unread.length} unread.${next}`,
  );
}
