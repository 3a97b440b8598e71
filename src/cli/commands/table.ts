import { findTable, LIMITS, loadSystem, type RollTable, rollTable, rowAt, SYSTEM_IDS } from "../../api/index.ts";
import { refuse, wholeNumber } from "../../common/errors.ts";
import { rollThrough, type TableResult } from "../../engine/catalogue/tables.ts";
import { grid, hanging, wrapped } from "../render/text.ts";
import { type Flags, flagged, seedOf, settingFor, systemForId, systemNamed } from "../setting.ts";
import { print, printJson, style } from "../terminal.ts";

function rowLines(rows: RollTable["rows"]): string[] {
  const faces = rows.map(({ low, high }) => (low === high ? `${low}` : `${low}-${high}`));
  const margin = Math.max(...faces.map((face) => face.length)) + 2;
  return rows.flatMap(({ text, trap, table }, index) =>
    hanging(faces[index] as string, margin, [(trap ?? table) ? `${text}: ${trap ?? table}` : text]),
  );
}

function resultLines({ steps, trap }: TableResult): string[] {
  return steps.flatMap(({ name, dice, face, text }, index) => [
    style.bold(`${name} (${dice})`),
    ...rowLines([{ low: face, high: face, text, trap: index === steps.length - 1 ? trap : undefined }]),
  ]);
}

async function listTables(only: string | undefined, flags: Flags): Promise<void> {
  const systems = flags.pack
    ? [(await settingFor(only, flags)).system]
    : await Promise.all((only === undefined ? SYSTEM_IDS : [only]).map(loadSystem));
  const tables = systems.flatMap((system) =>
    system.tables.map(({ id, name, dice }) => ({ id, name, dice, system: system.id })),
  );
  const columns = (["Id", "Dice", "Name"] as const).map((heading) => ({
    heading,
    left: true,
    cell: (table: (typeof tables)[number]): string => table[heading.toLowerCase() as Lowercase<typeof heading>],
  }));
  if (flags.json) printJson(tables);
  else print(grid(tables, columns));
}

export async function tableCommand(
  id: string | undefined,
  flags: Flags & { face?: string; roll?: boolean },
): Promise<void> {
  const { face: typed, roll, json } = flags;
  if (typed !== undefined && roll) refuse("bad-flags", "--face and --roll both pick the row.", "Give one of them.");
  if (id === undefined || SYSTEM_IDS.includes(id)) {
    if (typed !== undefined || roll)
      refuse("missing-table", "No table is named.", 'Run "trapwright table" for their ids.');
    await listTables(systemNamed(id, flags), flags);
    return;
  }
  const { system } = await settingFor(systemForId(id, flags), flags);
  const table = findTable(system, id);
  const heading = style.bold(`${table.name} (${table.dice})`);
  if (typed === undefined && !roll) {
    if (json) printJson({ ...table, system: system.id });
    else print([heading, ...rowLines(table.rows), ...(table.note ? wrapped(table.note) : [])]);
    return;
  }
  const seed = roll ? seedOf(flags) : undefined;
  // Percentile dice show 100 as 00, and 1,000 as 000.
  const face =
    seed === undefined
      ? flagged("--face", () =>
          wholeNumber(
            "The face",
            /^00+$/.test(typed ?? "") ? 10 ** String(typed).length : typed,
            -LIMITS.sides,
            LIMITS.sides,
          ),
        )
      : rollTable(table, seed).face;
  const row = flagged("--face", () => rowAt(table, face));
  // A face alone is a look-up. With a seed as well, what its row leads to is rolled.
  const onward = seed ?? (flags.seed === undefined ? undefined : seedOf(flags));
  const result = onward === undefined ? undefined : rollThrough(system, table, onward, face);
  if (json)
    printJson({
      id: table.id,
      name: table.name,
      system: system.id,
      dice: table.dice,
      seed: onward,
      face,
      ...row,
      result,
    });
  else if (result) print([...resultLines(result), style.dim(`Rolled ${face}. Seed ${onward}.`)]);
  else print([heading, ...rowLines([row])]);
}
