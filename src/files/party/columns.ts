import type { Path } from "../../common/errors.ts";
import { nearest, quote, refuse, suggest } from "../../common/errors.ts";
import { listed, slug } from "../../common/words.ts";
import { isChecklist } from "../../engine/party.ts";
import type { MemberField, MemberFields } from "../../model/characters.ts";

/** A member's field as a flat column: `hp`, `perception`, `resist fire`, `gear 2 name`. */
export interface PartyColumn {
  readonly path: Path;
  readonly field: MemberField;
  /** The ways to head it, in full and by the field's own name alone. */
  readonly spellings: readonly string[];
  readonly short: readonly string[];
}

export function bare(heading: string): string {
  return slug(heading.slice(0, 100)).replaceAll("-", "");
}

export function columnsOf(fields: MemberFields): PartyColumn[] {
  return Object.entries(fields).flatMap(([name, field]): PartyColumn[] => {
    const names = [name, ...(field.aliases ?? [])].map(bare);
    const own = { path: [name], field, spellings: names, short: [] };
    if (field.kind === "group") {
      const titles = names.flatMap((title) => [title, title.replace(/s$/, "")]);
      const inners = columnsOf(field.fields).map((inner) => ({
        ...inner,
        path: [name, ...inner.path],
        spellings: titles.flatMap((title) => inner.spellings.flatMap((word) => [title + word, word + title])),
        short: inner.spellings,
      }));
      return isChecklist(field.fields) ? [own, ...inners] : inners;
    }
    if (field.kind !== "list") return [own];
    const inners = columnsOf(field.fields);
    const entry = (index: number): PartyColumn[] =>
      inners.map((inner) => ({
        ...inner,
        path: [name, index, ...inner.path],
        spellings: names.flatMap((title) => inner.spellings.map((word) => `${title}${index + 1}${word}`)),
        short: [],
      }));
    return [own, ...Array.from({ length: field.most }, (_, index) => entry(index)).flat()];
  });
}

export function headingOf({ path }: PartyColumn): string {
  return path.map((step) => (typeof step === "number" ? step + 1 : step)).join(" ");
}

export function columnHeaded(columns: readonly PartyColumn[], heading: string): PartyColumn {
  const typed = bare(heading) === "charactername" ? "name" : bare(heading);
  const full = columns.find(({ spellings }) => spellings.includes(typed));
  const [only, ...others] = full ? [full] : columns.filter(({ short }) => short.includes(typed));
  if (only && others.length === 0) return only;
  if (only) {
    const choices = [only, ...others].map((column) => quote(headingOf(column)));
    refuse("ambiguous-column", `${quote(heading)} could mean several things.`, `Head it ${listed(choices, "or")}.`);
  }
  const simple = columns.filter(({ path }) => path.length < 3 || path[1] === 0);
  const spellings = new Set(simple.flatMap((column) => [...column.short.slice(0, 1), headingOf(column)]));
  const isSlip = nearest(heading, spellings).length > 0;
  const fix = suggest(heading, isSlip ? spellings : simple.map(headingOf));
  return refuse("unknown-column", `There is no column ${quote(heading)}.`, `${fix} To skip a column, head it with #.`);
}
