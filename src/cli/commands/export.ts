import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, parse, resolve } from "node:path";
import { findTable, listTraps, SYSTEM_IDS } from "../../api/index.ts";
import { InputError, oneOf, quote, refuse } from "../../common/errors.ts";
import { isDungeon, readDungeon } from "../../files/dungeon.ts";
import { readPack } from "../../files/pack.ts";
import { systemOf } from "../../files/system-of.ts";
import type { Exportable } from "../../formats/export/booklet.ts";
import { exportText, TEXT_FORMATS } from "../../formats/export/export.ts";
import type { Exported } from "../../formats/export/files.ts";
import type { Fonts } from "../../formats/export/pdf.ts";
import { isFile, mustBeNew, writeText } from "../files.ts";
import { readMapText } from "../map-file.ts";
import { type Flags, flagged, namesAFile, type Setting, settingFor, thingsNamed, trapSetting } from "../setting.ts";
import { printJson, warn } from "../terminal.ts";

type ExportFlags = Flags &
  Readonly<Partial<Record<"to" | "out" | "paper", string>>> &
  Readonly<Partial<Record<"player" | "journal" | "cards" | "generated" | "force", boolean>>>;

type Found = Setting & { readonly thing: Exportable };

const FORMATS = [...TEXT_FORMATS, "pdf"] as const;
const ONLY_FOR = { journal: "foundry", paper: "pdf", cards: "pdf" } as const;

async function inFile(file: string, flags: ExportFlags): Promise<Found> {
  const text = await readMapText(file);
  if (isDungeon(text)) {
    const { system, dungeon } = await readDungeon(text, file);
    return { ...(await settingFor(system.id, flags)), thing: dungeon };
  }
  const setting = await settingFor(systemOf(text, file), flags);
  return { ...setting, thing: readPack(setting.system, text, file) };
}

/** A trap's name wins over a table's, but a table's id wins over both. */
async function find(wanted: string, flags: ExportFlags): Promise<Found> {
  const isFitted = (flags.set ?? flags.with ?? flags.trap) !== undefined;
  const packed = (setting: Setting, contents: object): Found => ({
    ...setting,
    thing: { system: setting.system.id, traps: [], tables: [], ...contents },
  });
  const unfitted = (found: Found): Found =>
    isFitted
      ? refuse(
          "bad-flags",
          `--set, --with and --trap are for a trap, and ${quote(wanted)} is not one.`,
          "Leave them out.",
        )
      : found;
  if (SYSTEM_IDS.includes(wanted.toLowerCase())) {
    const setting = await settingFor(wanted.toLowerCase(), flags);
    const traps = listTraps(setting.system, { ...setting, generated: flags.generated });
    return unfitted(packed(setting, { name: `${setting.system.name} traps`, traps }));
  }
  if (namesAFile(wanted) && !isFitted) return inFile(wanted, flags);
  const tables = namesAFile(wanted)
    ? undefined
    : await settingFor(
        SYSTEM_IDS.find((id) => wanted.startsWith(`${id}/`)),
        { pack: flags.pack, system: flags.system },
      );
  const table = tables?.system.tables.find(({ id }) => id === wanted.toLowerCase());
  if (tables && table) return unfitted(packed(tables, { tables: [table] }));
  try {
    const { trap, party, ...setting } = await trapSetting(wanted, flags);
    return packed(
      { ...setting, party: (flags.party ?? flags.level ?? flags.trap) ? party : undefined },
      { traps: [trap] },
    );
  } catch (error) {
    if (!tables || !(error instanceof InputError) || error.problems[0]?.code !== "unknown-trap") throw error;
    try {
      return unfitted(packed(tables, { tables: [findTable(tables.system, wanted)] }));
    } catch (second) {
      const isUnknown = second instanceof InputError && second.problems[0]?.code === "unknown-table";
      throw isUnknown && !/\/\d[\d.-]*$/.test(wanted) ? error : second;
    }
  }
}

function together(all: readonly Found[]): Found {
  const [first, second] = all as [Found, Found?];
  if (!second) return first;
  const packs = all.map(({ thing }) =>
    "map" in thing
      ? refuse("bad-flags", "A dungeon cannot be exported with anything else.", "Export it alone.")
      : thing,
  );
  const other = packs.find(({ system }) => system !== first.system.id);
  if (other)
    refuse(
      "mixed-systems",
      `These are for both ${first.system.id} and ${other.system}.`,
      "Export each system's apart.",
    );
  const once = <T>(things: T[]): T[] => [...new Map(things.map((one) => [JSON.stringify(one), one])).values()];
  const traps = once(packs.flatMap((pack) => pack.traps));
  const tables = once(packs.flatMap((pack) => pack.tables));
  return { ...first, thing: { system: first.system.id, traps, tables } };
}

async function fonts(): Promise<Fonts> {
  const face = (style: string): Promise<Buffer> =>
    readFile(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/DejaVuSansCondensed${style}.ttf`));
  return { regular: await face(""), bold: await face("-Bold") };
}

/** Node's own recursive mkdir never ends on some file systems. If a folder cannot be made, writing into it says why. */
async function makeFolder(path: string): Promise<void> {
  if (existsSync(path) || path === dirname(path)) return;
  await makeFolder(dirname(path));
  await mkdir(path).catch(() => undefined);
}

async function save(
  { files }: Exported<string | Uint8Array>,
  out: string,
  apart: boolean,
  force?: boolean,
): Promise<string[]> {
  const paths = files.map(({ name }) => (apart ? join(out, name) : out));
  for (const path of paths) mustBeNew(path, force);
  if (apart) await makeFolder(resolve(out));
  for (const [index, { content }] of files.entries()) await writeText(paths[index] as string, content);
  return paths;
}

export async function exportCommand(wanted: readonly string[], flags: ExportFlags): Promise<void> {
  const { player, journal, cards, json } = flags;
  const out = flags.out === "-" ? undefined : flags.out;
  const to = flagged("--to", () =>
    flags.to === undefined
      ? refuse("missing-format", "No format is named.", `Add --to and one of: ${FORMATS.join(", ")}.`)
      : oneOf("a format", flags.to.replace(/^md$/i, "markdown"), FORMATS),
  );
  for (const [flag, format] of Object.entries(ONLY_FOR))
    if (flags[flag as keyof typeof ONLY_FOR] !== undefined && to !== format)
      refuse("bad-flags", `--${flag} is only for --to ${format}.`, "Leave it out.");
  const paper = flagged("--paper", () => oneOf("a paper size", flags.paper ?? "a4", ["a4", "letter"] as const));
  if (to === "pdf" && out === undefined && (json || process.stdout.isTTY))
    refuse("bad-flags", "A PDF cannot be shown here.", "Name a file with --out.");

  const found: Found[] = [];
  for (const one of await thingsNamed(wanted, flags)) found.push(await find(one, flags));
  const { system, thing, party, rules } = together(found);
  const apart = out !== undefined && (/[/\\]$/.test(out) || (existsSync(out) && !isFile(out)));
  const stem = out === undefined || apart ? undefined : parse(out).name;
  const options = { player, party, rules };
  const exported =
    to === "pdf"
      ? await (await import("../../formats/export/pdf.ts")).exportPdf(system, thing, {
          ...options,
          paper,
          cards,
          fonts: await fonts(),
        })
      : exportText(system, thing, to, { ...options, journal, apart, stem });

  const { files, warnings } = exported;
  const paths = out === undefined ? undefined : await save(exported, out, apart, flags.force);
  // What is JSON already is printed as it is.
  if (json && (paths || (to !== "json" && to !== "foundry")))
    printJson({ files: paths?.map((name) => ({ name })) ?? files, warnings: warnings.map((message) => ({ message })) });
  else if (paths) warn(paths.length > 3 ? `Wrote ${paths.length} files to ${out}.` : `Wrote ${paths.join(", ")}.`);
  else for (const { content } of files) process.stdout.write(content);
  for (const warning of warnings) warn(`Warning: ${warning}`);
}
