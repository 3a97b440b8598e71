import { slug } from "../../common/words.ts";
import { MONSTER_LEVELS } from "./blocks.ts";
import type { CompendiumEntry, Family } from "./design.ts";
import { FAMILIES } from "./families/index.ts";
import { DETERMINATION, type DeterminationRow } from "./tables/determination.ts";

/** Joins the rows of the determination tables to the families' entries, by name. */

export interface Listing {
  /** The id, after `oldskull/`. */
  readonly key: string;
  readonly entry: CompendiumEntry;
  readonly family: Family;
  readonly level: number;
  readonly appearing?: string;
  /** It is in a table or in the compendium, and not only a legal combination. */
  readonly listed: boolean;
}

const ROWS = DETERMINATION.flatMap(({ rows }, level) =>
  rows.map(([, name, appearing]) => ({ name, appearing, level })),
);
const ROWS_NAMED = new Map<string, typeof ROWS>();
for (const row of ROWS) ROWS_NAMED.set(row.name, [...(ROWS_NAMED.get(row.name) ?? []), row]);

const MONSTER_LEVEL = /(?:Monster\(s\) of )?(?:Monster )?Level ([IVX]+)\b(?: Monster)?/;
const NEEDLESS = /\(\d+%\)|, Acid Stain, etc\.|(?:Collapse )?Distance|Monster (?=Lair)/gi;

/** A name as its id has it: `Net, Beckons Monster(s) of Monster Level IV` gives `net-beckons-ml4`. */
function keyOf(name: string): string {
  return slug(
    name
      .replace(MONSTER_LEVEL, (_, numeral) => `ml${MONSTER_LEVELS.indexOf(numeral) + 1}`)
      .replace(NEEDLESS, "")
      .replace("(s)", "s"),
  );
}

/** Rows of one name are told apart by Lethality Level, or by number appearing if some table has two of them. */
export function keyOfRow([, name, appearing]: DeterminationRow, level: number): string {
  const namesakes = ROWS_NAMED.get(name) ?? [];
  const levels = new Set(namesakes.map((row) => row.level)).size;
  if (new Set(namesakes.map((row) => row.appearing)).size > levels) return `${keyOf(name)}-${appearing}`;
  return levels > 1 ? `${keyOf(name)}-l${level}` : keyOf(name);
}

let listings: ReadonlyMap<string, Listing> | undefined;

export function compendium(): ReadonlyMap<string, Listing> {
  listings ??= new Map(
    FAMILIES.flatMap((family) =>
      family.entries().flatMap((entry): Listing[] => {
        const rows = ROWS_NAMED.get(entry.name)?.map(({ name, appearing, level }) => ({
          key: keyOfRow([0, name, appearing], level),
          entry,
          family,
          level,
          appearing,
          listed: true,
        }));
        return (
          rows ?? [{ key: keyOf(entry.name), entry, family, level: entry.level ?? 0, listed: entry.listed === true }]
        );
      }),
    ).map((listing) => [listing.key, listing]),
  );
  return listings;
}

const FILLER = new Set(["deep", "ft", "foot", "feet", "fall", "trap", "with", "open", "type", "of", "the"]);

function wordsOf(name: string): string {
  const words = slug(name.replace(/(\d)([a-z]{2})/g, "$1 $2")).split("-");
  return [...new Set(words.filter((word) => !FILLER.has(word)))].sort().join(" ");
}

/** By its key, or by the words of its name in any order: `70' lidded pit`. */
export function listingFor(typed: string): Listing | undefined {
  const byKey = compendium().get(slug(typed));
  if (byKey) return byKey;
  const words = wordsOf(typed);
  const [only, other] = [...compendium().values()].filter(({ entry }) => wordsOf(entry.name) === words);
  return other ? undefined : only;
}
