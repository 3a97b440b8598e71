import { fieldsOf, isRecord, own } from "../../../common/records.ts";
import { capitalised, counted, signed } from "../../../common/words.ts";
import { escaped } from "../as-markdown.ts";
import { withoutTags } from "./five-etools-tags.ts";
import { labelled, type TrapNote, tableText } from "./note.ts";

/** The traps and hazards of 5etools, whose homebrew files have the same form as its own. */

type Fields = Readonly<Record<string, unknown>>;

const LISTS = ["trap", "hazard"];
const LEVELS = ["1–4", "5–10", "11–16", "17–20"];
/** Older files give the threat as a number from 1. */
const THREATS = ["moderate", "dangerous", "deadly"];
const COUNTS = ["10", "20", "20 and initiative count 10"];
const KINDS = { MECH: "Mechanical trap", MAG: "Magic trap", SMPL: "Simple trap", CMPX: "Complex trap" };
const SECTIONS = {
  effect: "Effect",
  eActive: "Active Elements",
  eDynamic: "Dynamic Elements",
  eConstant: "Constant Elements",
  countermeasures: "Countermeasures",
};
const READ = new Set([...Object.keys(SECTIONS), "entries", "trigger", "duration", "initiativeNote", "name", "source"]);

const listOf = (value: unknown): readonly unknown[] => (value === undefined || value === null ? [] : [value].flat());
const words = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? withoutTags(String(value)) : "";

function cellText(cell: unknown): string {
  const { roll, entry, entries, items, name } = fieldsOf(cell);
  const { exact, min, max } = fieldsOf(roll);
  if (roll) return exact === undefined ? `${words(min)}-${words(max)}` : words(exact);
  return isRecord(cell) ? [name, entry, entries, items].flatMap(listOf).map(cellText).join(" ") : words(cell);
}

function tableIn({ caption, name, colLabels, rows }: Fields, owner: string): string {
  const cells = (row: unknown): string[] => listOf(fieldsOf(row).row ?? row).map(cellText);
  return tableText(words(caption ?? name) || owner, cells(colLabels), Array.isArray(rows) ? rows.map(cells) : []);
}

/** What an entry holds where it is a figure and not a text. */
function figureIn({ type, value, toRoll, text }: Fields): string {
  if (type === "bonus") return signed(Number(value));
  const dice = listOf(toRoll)
    .map(fieldsOf)
    .map(
      ({ number, faces, modifier }) => `${words(number)}d${words(faces)}${modifier ? signed(Number(modifier)) : ""}`,
    );
  return dice.join("+") || words(text);
}

/** Turns entries into paragraphs, and sets their tables aside. */
class Entries {
  readonly tables: string[] = [];
  private readonly owner: string;

  constructor(owner: string) {
    this.owner = owner;
  }

  under(label: string, entries: unknown): string[] {
    const [opening, ...rest] = listOf(entries).flatMap((entry) => this.paragraphs(entry));
    if (opening === undefined || !label) return opening === undefined ? [] : [opening, ...rest];
    return /^(?:- |\*\*)/.test(opening) ? [labelled(label, ""), opening, ...rest] : [labelled(label, opening), ...rest];
  }

  private paragraphs(entry: unknown): string[] {
    if (Array.isArray(entry)) return this.under("", entry);
    if (!isRecord(entry)) return [escaped(words(entry))].filter(Boolean);
    const { type, name, entries, items, attackEntries, hitEntries, tables, footnotes } = entry;
    if (type === "table" || "rows" in entry) {
      this.tables.push(tableIn(entry, this.owner));
      return this.under("", footnotes);
    }
    if (type === "image" || type === "gallery") return [];
    if (type === "inline" || type === "inlineBlock") return [this.under("", entries).join(" ")];
    if (type === "attack") {
      const lead = `{@atk ${words(entry.attackType).toLowerCase()}}`;
      return [this.under("", [lead, attackEntries, "Hit:", hitEntries]).join(" ")];
    }
    const inner = [entries, entry.entry, items, tables, figureIn(entry)].flatMap(listOf);
    const found = this.under(words(name), inner);
    if (found.length === 0) return this.under("", words(name));
    return type === "list" ? found.map((text) => (/^(?:- |\*\*)/.test(text) ? text : `- ${text}`)) : found;
  }
}

function subtitleOf(trap: Fields, list: string): string {
  const type = words(trap.trapHazType);
  const kind = own<string>(KINDS, type) ?? `Generic ${list}`;
  const ratings = listOf(trap.rating ?? (trap.tier || trap.threat ? trap : undefined)).map((rating) => {
    const { tier, level, threat } = fieldsOf(rating);
    const { min, max } = fieldsOf(level);
    const levels = LEVELS[Number(tier) - 1] ?? [min, max].map(words).filter(Boolean).join("–");
    const severity = THREATS[Number(threat) - 1] ?? words(threat).toLowerCase();
    // The rules of 2024 name a trap by its severity.
    if (!own(KINDS, type) && levels && /^(?:nuisance|deadly)$/.test(severity))
      return `${capitalised(severity)} trap (levels ${levels})`;
    return `${kind} (${[levels && `level ${levels}`, severity && `${severity} threat`].filter(Boolean).join(", ")})`;
  });
  return ratings.join(" or ") || kind;
}

function durationOf(duration: unknown): unknown {
  if (!isRecord(duration)) return duration;
  const { type, amount } = fieldsOf(duration.duration);
  const time = type ? counted(Number(amount ?? 1), words(type)) : words(duration.type);
  return [time.replace(/^instant$/, "Instantaneous"), words(duration.condition)].filter(Boolean).join(", ");
}

/** A field that we do not know may still hold a figure. */
function commentsOn(trap: Fields): string[] {
  const others = Object.entries(trap).flatMap(([key, value]) => {
    if (READ.has(key) || /^(?:fluff|_copy)$/.test(key)) return [];
    const text = withoutTags(JSON.stringify(value))
      .replace(/["[\]{}]/g, "")
      .slice(0, 300);
    return /\dd\d|\bDC\b/.test(text) || (/dc$|bonus$/i.test(key) && /\d/.test(text))
      ? `The field ${key} gives ${text}`
      : [];
  });
  const original = words(fieldsOf(trap._copy).name);
  return original ? [...others, `It is a copy of ${original}, whose own dice and DCs are not in this entry`] : others;
}

function noteOf(trap: Fields, list: string, sources: ReadonlyMap<unknown, string>): TrapNote {
  const name = words(trap.name);
  const entries = new Entries(name);
  const count = COUNTS[Number(trap.initiative) - 1] ?? words(trap.initiative);
  const acts =
    count &&
    `The trap acts on initiative count ${count}${trap.initiativeNote ? ` (${words(trap.initiativeNote)})` : ""}.`;
  const duration = listOf(trap.duration).map(durationOf);
  const lead =
    duration.length > 0 ? [...entries.under("Trigger:", trap.trigger), ...entries.under("Duration:", duration)] : [];
  const paragraphs = [
    ...lead,
    ...entries.under("", trap.entries),
    ...(lead.length > 0 ? [] : entries.under("Trigger", trap.trigger)),
    ...entries.under("Initiative", acts || trap.initiativeNote),
    ...Object.entries(SECTIONS).flatMap(([key, label]) => entries.under(label, trap[key])),
  ];
  const book = sources.get(trap.source) || words(trap.source);
  const source = book && trap.page ? `${book}, page ${words(trap.page)}` : book;
  return {
    name,
    subtitle: subtitleOf(trap, list),
    source,
    paragraphs,
    comments: commentsOn(trap),
    tables: entries.tables,
  };
}

export interface Homebrew {
  readonly notes: readonly TrapNote[];
  /** In Markdown. */
  readonly tables: readonly string[];
  /** The other lists in the file, such as `monster (3)`. */
  readonly others: readonly string[];
}

/** A whole file, or one trap that was copied out of it. Undefined if it is neither. */
export function fiveEtools(document: Fields): Homebrew | undefined {
  // Spells, items and creatures have entries too.
  const mayBeOne = Array.isArray(document.entries) && !["school", "rarity", "size"].some((key) => key in document);
  const isOne = typeof document.name === "string" && ("trapHazType" in document || mayBeOne);
  const file: Fields = isOne ? { trap: [document] } : document;
  const recordsIn = (key: string): Fields[] => listOf(file[key]).filter(isRecord);
  if (!LISTS.some((key) => Array.isArray(file[key])) && !Array.isArray(fieldsOf(file._meta).sources)) return undefined;
  const books = listOf(fieldsOf(file._meta).sources).map(fieldsOf);
  const sources = new Map(books.map(({ json, full }) => [json, words(full)]));
  const others = Object.keys(file).filter((key) => Array.isArray(file[key]) && ![...LISTS, "table"].includes(key));
  return {
    notes: LISTS.flatMap((list) => recordsIn(list).map((trap) => noteOf(trap, list, sources))),
    tables: recordsIn("table").map((table) => tableIn(table, "Table")),
    others: others.map((key) => `${key} (${listOf(file[key]).length})`),
  };
}
