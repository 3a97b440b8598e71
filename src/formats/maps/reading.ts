import stripAnsi from "strip-ansi";
import { quote, refuse } from "../../common/errors.ts";
import { fieldsOf, listOf } from "../../common/records.ts";
import { listed } from "../../common/words.ts";
import type { MapArea, MapPoint } from "../../dungeon/map.ts";

/** What all the readers of maps share. */

export const FORMATS =
  'Trapwright reads Watabou One Page Dungeon JSON, donjon JSON and TSV, Universal VTT (.dd2vtt, .uvtt, .df2vtt), Foundry scenes, and lines such as "12 Crypt: door, chest, stairs".';

export type JsonObject = Readonly<Record<string, unknown>>;

export function refuseMap(code: string, cause: string): never {
  return refuse(code, cause, FORMATS);
}

export const refuseFloorless = (): never => refuseMap("no-floor", "This map has no floor.");

export function refuseSize(): never {
  return refuse("limit", "This map covers too much ground.", "The limit is 4,000 cells by 4,000, or the same area.");
}

export const recordsOf = (value: unknown): JsonObject[] => listOf(value).filter(Boolean).map(fieldsOf);

/** On one line, and with nothing that could drive a terminal or break an SVG. */
export function textOf(value: unknown, most = 4_000): string {
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  return stripAnsi(text.slice(0, most))
    .replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " ")
    .trim();
}

export function numberOf(value: unknown, what: string): number {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  if (typeof number === "number" && Math.abs(number) <= 1e6) return number;
  return refuseMap("bad-map", `This map is damaged: ${what} is ${value === undefined ? "missing" : quote(value)}.`);
}

export function pointOf(value: unknown, what: string): MapPoint {
  const { x, y } = fieldsOf(value);
  return [numberOf(x, `the x of ${what}`), numberOf(y, `the y of ${what}`)];
}

/** One warning for all of a kind, however many there are. */
export function unknowns(what: string, found: Iterable<unknown>, done: string): string[] {
  const all = [...new Set(found)];
  const shown = [...all.slice(0, 5).map((one) => textOf(quote(one))), ...(all.length > 5 ? ["others"] : [])];
  return all.length > 0 ? [`Unknown ${what} ${listed(shown)}: ${done}.`] : [];
}

export function unknownFields(records: readonly JsonObject[], known: string): string[] {
  const names = new Set(known.split(" "));
  const found = records.flatMap((record) => Object.keys(record).filter((name) => !names.has(name)));
  return unknowns("field", found, "left out");
}

export const TREASURE =
  /\b(treasure|hoard|gold|gems?|coins?|keys?|potion|scroll|magic|mysterious|uncanny|crate|basket|display case|hides)\b/i;

const PURPOSE_WORDS = [
  ["tomb", /\b(tomb|crypt|sarcophag\w+|coffin|burial|mausoleum|sepulch\w+)s?\b/i],
  ["vault", /\b(vault|treasury|hoard|strongroom)s?\b/i],
  ["lair", /\b(lair|den|nest|barracks|throne|guardroom)\b/i],
] as const;

/** What a room's name or note says that it is. */
export function natureOf(text: string): Pick<MapArea, "purpose" | "span"> {
  const purpose = PURPOSE_WORDS.find(([, words]) => words.test(text))?.[0];
  const span =
    /\b(?:chasm|bridge|(?:span|stream)(?! of (?!water|lava))|ravine|river|gorge|crevasse|abyss|moat)\b(?!-)/i.test(
      text,
    );
  return { ...(purpose && { purpose }), ...(span && { span }) };
}
