import { quote, refuse, suggest, wholeNumber } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { slug } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Parameter } from "../../model/trap.ts";
import { MOST_SIGNS } from "../neutral/beats.ts";
import { type Listing, listingFor } from "./compendium.ts";
import type { LocationId } from "./design.ts";
import { DETAILS, type DetailId, SITES } from "./fittings.ts";

/** All that makes one trap of a listing, and how its id spells that: `oldskull/net.at-door.locked.by-fuse.timer-3`. */

export interface Choices {
  readonly listing: Listing;
  readonly options?: readonly string[];
  readonly values?: Readonly<Record<string, number>>;
  readonly site?: LocationId;
  readonly detail?: DetailId;
  /** The row's number appearing, once it is rolled. */
  readonly count?: number;
  /** The slug of a row of a monster table, and how many come. */
  readonly monsters?: { readonly count: number; readonly name: string };
  /** Which of its signs it shows. Only a rolled trap has one, and with it our beats. */
  readonly sign?: number;
}

/** The options that any trap can take, where they fit. */
const COMMON_OPTIONS = ["locked", "keyed", "warning"] as const;

const TIMER: Parameter = { value: 2, min: 1, max: 20, about: "rounds on the timer" };

export function parametersOf({ listing, detail }: Choices): Record<string, Parameter> {
  return { ...listing.entry.parameters, ...(detail && DETAILS[detail].timer && { timer: TIMER }) };
}

export function idOf(choices: Choices): string {
  const { listing, options = [], values = {}, site, detail, count, monsters, sign } = choices;
  const changed = Object.entries(parametersOf(choices)).filter(
    ([name, { value }]) => (values[name] ?? value) !== value,
  );
  const parts = [
    `oldskull/${listing.key}`,
    site && `at-${site}`,
    detail && `by-${detail}`,
    ...[...(listing.entry.options ?? []), ...COMMON_OPTIONS].filter((option) => options.includes(option)),
    ...changed.map(([name]) => `${name}-${values[name]}`),
    count !== undefined && `count-${count}`,
    monsters && `with-${monsters.count}-${monsters.name}`,
    sign && `sign-${sign}`,
  ];
  return parts.filter(Boolean).join(".");
}

/** Undefined if the id names no trap of the compendium. Of two choices of one thing, the later holds. */
export function choicesOf(id: string): Choices | undefined {
  const [key = "", ...parts] = id.replace(/^oldskull\//, "").split(/\.(?=[a-z\d])/);
  const listing = id.startsWith("oldskull/") ? listingFor(key) : undefined;
  if (!listing) return undefined;
  let choices: Choices = { listing };
  for (const part of parts) choices = { ...choices, ...chosenBy(slug(part), choices) };
  return choices;
}

function chosenBy(part: string, choices: Choices): Partial<Choices> {
  const { entry, appearing } = choices.listing;
  const options = [...(entry.options ?? []), ...COMMON_OPTIONS];
  const site = part.replace(/^at-/, "");
  const detail = part.replace(/^by-/, "");
  const [, name = "", number] = /^(.+)-(\d+)$/.exec(part) ?? [];
  const [, many, kind] = /^with-(\d+)-(.+)$/.exec(part) ?? [];
  const parameter = own(parametersOf(choices), name);
  if (options.includes(part)) return { options: [...(choices.options ?? []), part] };
  if (Object.hasOwn(SITES, site)) return { site: site as LocationId };
  if (Object.hasOwn(DETAILS, detail)) return { detail: detail as DetailId };
  if (kind) return { monsters: { count: wholeNumber("The number of monsters", many, 1, 1_000), name: kind } };
  if (name === "sign") return { sign: wholeNumber("The sign", number, 1, MOST_SIGNS) };
  if (parameter)
    return {
      values: { ...choices.values, [name]: wholeNumber(name, number, parameter.min ?? 0, parameter.max ?? 1_000) },
    };
  if (name === "count" && appearing) {
    const { min, max } = parseDice(appearing);
    return { count: wholeNumber("The number appearing", number, min, max) };
  }
  const known = [
    ...options,
    ...Object.keys(SITES).map((one) => `at-${one}`),
    ...Object.keys(DETAILS).map((one) => `by-${one}`),
  ];
  return refuse("unknown-option", `${entry.name} cannot be fitted with ${quote(part)}.`, suggest(part, known));
}
