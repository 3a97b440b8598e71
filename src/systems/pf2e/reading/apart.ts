import type { HazardAbility, HazardBlock } from "./block.ts";
import { diseasesOf } from "./diseases.ts";
import { sidesIn } from "./tables.ts";

/** Parts the entries that a source has run together, as when a Strike follows an Effect on its line. */

const STRIKE =
  /(?<=^|[.\n] ?)(?:Melee|Ranged) (?:\[[\w-]+\] ?)?[^.\n+]{1,60} \+\d{1,3}\b[^.\n]{0,120}?(?:Damage|Effect) [^\n]*/g;
const ABILITY =
  /(?<=[.\n] ?)([A-Z][\w'’!-]*(?: [\w'’!-]+){0,4}) \[(reaction|free-action|one-action|two-actions|three-actions)\];? ?(?:\(([a-z, -]*)\))?/;
/** A Strike that stands under a name of its own. */
const BARE_STRIKE = /^[a-z][^.+]{0,40} \+\d{1,3}[^.]{0,80}, Damage /;
const COSTS: Readonly<Record<string, HazardAbility["cost"]>> = {
  reaction: "reaction",
  "free-action": "free",
  "one-action": 1,
  "two-actions": 2,
  "three-actions": 3,
};
/** An ability that is only the figures of a part. */
const DEFENCES = /^(?:[A-Z][\w'’-]* ){0,3}(?:AC|Hardness|HP) \d[^.]*\.?$/;

/** Figures under a heading such as `Control Panel Stats` are those of that part. */
function figuresOf({ name, text }: HazardAbility): string {
  const owner = /^(.+) (?:Stats|Statistics)\b/.exec(name)?.[1];
  return owner && /^(?:AC|Hardness|HP) /.test(text) ? `${owner} ${text}` : text;
}

/** Constrict gives only its damage and its DC, since the rules say the rest. */
function spelledOut(ability: HazardAbility): HazardAbility {
  const [, blow, dc] =
    /^[;\s]*(\d[^,;]{1,40}?)(?: damage)?[,.]\sDC (\d{1,3})(?: basic Fortitude(?: save)?)?\.?(?:\s+Constrict)?$/.exec(
      ability.text,
    ) ?? [];
  if (!blow || !/^constrict$/i.test(ability.name)) return ability;
  return { ...ability, text: `Each creature it has grabbed takes ${blow} damage (DC ${dc} basic Fortitude save).` };
}

const ROWS = /\n(?:Critical )?Success [\s\S]*$/;

/** A source may print a routine's four degrees under the reaction before it, whose own save has its results already. */
function withRowsInPlace(block: HazardBlock): HazardBlock {
  const { routine = "", abilities } = block;
  const holder = abilities.findLast(({ text }) => ROWS.test(text));
  const rows = ROWS.exec(holder?.text ?? "")?.[0] ?? "";
  const text = holder?.text.replace(ROWS, "") ?? "";
  if (
    !/\bmust attempt an? DC \d+ \w+ sav[a-z ]+\.$/.test(routine) ||
    !/\bsave or \w+ .*critical failure\)\.$/.test(text)
  )
    return block;
  return {
    ...block,
    routine: routine + rows,
    abilities: abilities.map((one) => (one === holder ? { ...one, text } : one)),
  };
}

/** The words of a routine that goes on to list alternatives. */
const PICKS = /\b(?:(?:based|depend(?:s|ing)?) on the (?:nature|type|kind) of|determined by rolling)\b/;
const DEGREE = /^(?:Critical )?(?:Success|Failure)\b/;

/** A routine does not do all of its alternatives. Where no table of ours picks one, each is left to the GM. */
function withAlternativesApart(block: HazardBlock): HazardBlock {
  const { routine: whole = "", strays = [] } = block;
  const [opening = "", ...rest] = whole.split("\n");
  if (!PICKS.test(opening) || sidesIn(whole) > 0) return block;
  const rows = /\bsav(?:e|ing throw)\b/.test(opening) ? rest.filter((one) => DEGREE.test(one)) : [];
  const others = rest.filter((one) => one.trim() && !rows.includes(one));
  return { ...block, routine: [opening, ...rows].join("\n"), strays: [...strays, ...others] };
}

/** Any more are left to the GM. */
const MOST_ENTRIES = 30;

export function withEntriesApart(given: HazardBlock): HazardBlock {
  const block = withAlternativesApart(withRowsInPlace(given));
  const strikes = [...block.strikes];
  const abilities: HazardAbility[] = [];
  const defences = [block.defences];
  const own = (text: string): string => {
    const rest = text.replace(STRIKE, (line) => {
      strikes.push(line);
      return "";
    });
    const [first = "", ...more] = rest.split(ABILITY);
    for (let at = 0; at < more.length; at += 4) {
      const [name = "", cost = "", traits = "", words = ""] = more.slice(at, at + 4);
      if (BARE_STRIKE.test(words.trim())) strikes.push(`Melee ${words.trim()}`);
      else abilities.push({ name, cost: COSTS[cost], traits: traits.split(/, ?/).filter(Boolean), text: words.trim() });
    }
    return first.trim();
  };
  for (const ability of block.abilities.map(spelledOut)) {
    if (/^(?:improved )?grab$/i.test(ability.name) && !/\d/.test(ability.text)) continue;
    const at = abilities.length;
    if (ability.cost === undefined && DEFENCES.test(ability.text)) defences.push(figuresOf(ability));
    else if (BARE_STRIKE.test(ability.text)) strikes.push(`Melee ${ability.text}`);
    else abilities.splice(at, 0, { ...ability, text: own(ability.text) });
  }
  const routine = block.routine && own(block.routine);
  abilities.push(...diseasesOf({ ...block, strikes, abilities, routine }));
  const more = [
    ...strikes.splice(MOST_ENTRIES),
    ...abilities.splice(MOST_ENTRIES).map(({ name, text }) => `${name} ${text}`),
  ];
  const strays = [...(block.strays ?? []), ...(more.length > 0 ? [more.join(" ")] : [])];
  return { ...block, strikes, abilities, strays, routine, defences: defences.filter(Boolean).join("\n") };
}
