import { InputError, unlessRefused } from "../../common/errors.ts";
import { isRecord, listOf } from "../../common/records.ts";
import { type Pack, readPack } from "../../files/pack.ts";
import { readDocument } from "../../files/reading/document.ts";
import { jsonValue } from "../../files/reading/json.ts";
import { extensionOf, readableText, refuseAt } from "../../files/reading/text.ts";
import { systemOf } from "../../files/system-of.ts";
import type { System } from "../../model/system.ts";
import { loadSystem, SYSTEM_IDS } from "../../systems/registry.ts";
import { stemOf } from "./table-names.ts";

/** Trapwright's own files. A trap or a pack is taken as it is, and any other is sent to where it opens. */

const OPENS = {
  party: 'Give it to any command with "--party FILE". In the app, a party is made on the Party screen.',
  dungeon: 'Open it with "trapwright dungeon FILE", or in the app with "Open a map" on the Maps screen.',
  "saved game": 'Go on with it in the terminal, with "trapwright play --resume FILE".',
  field: 'Open it in the terminal, with "trapwright field FILE".',
  backup: 'Open it in the app, with "Restore a backup" on the Kept screen.',
} as const;

const OWN_FIELD = /^(?:(?:traps|tables|members|creatures|trapper)|(?:- | {2})?effects): *(?:$|[[{#])/m;
const PARTY_HEADER = [/\bname\b/i, /\bclass\b/i, /\blevel\b/i, /^(?!.*(?:\b\d*d\d|\broll\b))\W*name\W*[,;\t]/i];

/** Foundry's documents have `effects` too, but theirs have no `kind`, and their `system` is not a word. */
function isTrap(value: unknown): boolean {
  if (!isRecord(value) || isRecord(value.system)) return false;
  const hasOurEffects = listOf(value.effects).some((effect) => isRecord(effect) && "kind" in effect);
  return hasOurEffects || ("effects" in value && ("clue" in value || typeof value.system === "string"));
}

function kindOf(value: unknown): keyof typeof OPENS | "pack" | undefined {
  if (!isRecord(value)) return listOf(value).some(isTrap) ? "pack" : undefined;
  if (value.format === "trapwright-backup") return "backup";
  if (value.format === "trapwright-dungeon") return "dungeon";
  if ("start" in value && "steps" in value && "now" in value) return "saved game";
  if ("trapper" in value || ("creatures" in value && "columns" in value)) return "field";
  if (Array.isArray(value.members)) return "party";
  const hasOurTables = listOf(value.tables).some((table) => isRecord(table) && "rows" in table && "name" in table);
  const isDeclared = typeof value.system === "string" && ("traps" in value || "tables" in value);
  return isDeclared || hasOurTables || isTrap(value) || listOf(value.traps).some(isTrap) ? "pack" : undefined;
}

/** Undefined for what is neither JSON nor our YAML. YAML that is plainly ours, but broken, is refused as that. */
function valueIn(source: string, file: string): unknown {
  const json = /^\s*[{[]/.test(source) ? unlessRefused(() => jsonValue(source, "")) : undefined;
  if (json !== undefined) return json;
  const isYaml = ["yaml", "yml"].includes(extensionOf(file));
  if (!isYaml && !OWN_FIELD.test(source)) return undefined;
  const read = (): unknown => readDocument(source, file, (value) => value);
  const isOurs = OWN_FIELD.test(source) && (isYaml || (/^system: /m.test(source) && !/^---/m.test(source)));
  return isOurs ? read() : unlessRefused(read);
}

/** Whether this is a trap or a pack of ours. Our other files are refused, with word of where they open. */
export function isOwnPack(text: string, file: string): boolean {
  const source = readableText(text, file);
  const [top = ""] = source.slice(0, 2_000).split("\n", 1);
  const kind = PARTY_HEADER.every((sign) => sign.test(top)) ? "party" : kindOf(valueIn(source, file));
  if (kind === undefined || kind === "pack") return kind === "pack";
  return refuseAt(file, {
    code: "opens-elsewhere",
    cause: `This is a ${kind}, which needs no importing.`,
    fix: OPENS[kind],
  });
}

export function ownPack(system: System, text: string, file: string): Pack {
  const pack = readPack(system, text, file);
  const [first, second] = [...pack.traps, ...pack.tables];
  return { name: (!second && first?.name) || stemOf(file) || "Pack", ...pack };
}

/** For the system that it names. If it names none, it is for the first that can run it, starting with `usual`. */
export async function ownPackOfAnySystem(usual: System, text: string, file: string): Promise<Pack> {
  const declared = systemOf(text, file);
  if (declared && SYSTEM_IDS.includes(declared)) return ownPack(await loadSystem(declared), text, file);
  try {
    return ownPack(usual, text, file);
  } catch (error) {
    for (const id of error instanceof InputError ? SYSTEM_IDS : []) {
      const system = await loadSystem(id);
      const pack = unlessRefused(() => ownPack(system, text, file));
      if (pack) return pack;
    }
    throw error;
  }
}
