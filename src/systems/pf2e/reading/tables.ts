import { atRandom, say, when, within } from "../../../engine/blocks.ts";
import { allEffects } from "../../../engine/effect-tree.ts";
import type { Effects } from "../../../model/effects.ts";
import type { Part } from "../../../model/trap.ts";
import { tidy } from "../../d20/reading/figures.ts";
import { WAKES } from "../spells.ts";
import type { Findings } from "./findings.ts";
import { SPELLS } from "./spells.ts";

/** `Roll 1d6 to determine which…`, with a paragraph for each face. */

const DIE = /\broll (?:an? |1)d(\d{1,2})(?! to determine (?:the|which) direction)(?: to determine| and consult|\.|:)/i;
/** The figures of a list of spells: `(3rd rank, DC 24, spell attack modifier +14)`. */
const CASTING =
  /\bspell\b[^.()]*\((\d{1,2})\w\w[ -](?:rank|level)[,;] DC (\d{1,3})(?:[,;] spell attack [a-z]+ \+\d+)?\)/;
/** It only mends the hazard's own side. */
const HEALS = /^[^.]*\beach (?!creature|character|target|PC|living)[a-z]+ in the \w+, healing them\b[^.]*\.?$/;

/** The faces of the die that picks what an entry does, or 0. */
export function sidesIn(text: string): number {
  const [opening = "", ...paragraphs] = text.split("\n");
  return paragraphs.length < 2 ? 0 : Number(DIE.exec(opening)?.[1] ?? 0);
}

function spellIn(words: string, rank: number, dc: number, findings: Findings): Effects | undefined {
  const [, name = "", line] = /^([a-z ]+?)(?: \((\d+-foot line)\))?$/.exec(words.toLowerCase()) ?? [];
  const spell = Object.hasOwn(SPELLS, name) ? SPELLS[name] : undefined;
  if (!spell || rank < spell.rank || rank > (spell.most ?? 10)) return undefined;
  findings.useWords("spell", words);
  const effect = spell.cast(dc, rank, findings);
  const wakes = findings.conditions.asleep && allEffects([effect]).some(({ kind }) => kind === "damage") ? [WAKES] : [];
  if (!line && !spell.burst) return [atRandom(effect, ...wakes)];
  findings.remark(words, "With no map, its area is centred on whoever set the hazard off.");
  const reach = spell.burst && spell.burst > 5 ? spell.burst : 0;
  return [within(reach, `a ${line ?? `${spell.burst}-foot burst`}`, effect, ...wakes)];
}

/** Where the faces and the paragraphs do not tally, it is all a ruling. Each of `part` stands for one face. */
export function tableIn(
  text: string,
  read: (row: string) => Effects,
  findings: Findings,
  part?: Part,
): Effects | undefined {
  const [opening = "", ...paragraphs] = text.split("\n");
  const sides = sidesIn(text);
  if (!sides) return undefined;
  if (paragraphs.length !== sides) return [findings.ruling(tidy(text), "We could not match these results to the die.")];
  const [casting = "", rank, dc] = CASTING.exec(opening) ?? [];
  const ownEffects = (words: string): Effects => {
    if (HEALS.test(words)) {
      findings.keepEntry("Also", words);
      return [say(words)];
    }
    const effects = (casting && spellIn(words, Number(rank), Number(dc), findings)) || read(words);
    return effects.length > 0
      ? effects
      : [findings.ruling(`${words} ${casting.replace(/^[^(]*/, "")}`.trim(), "We found nothing here that we can run.")];
  };
  const rows = paragraphs.map((paragraph, at) => {
    const effects = ownEffects(tidy(paragraph.replace(/^\d{1,2}[.:)]? /, "")));
    const there = part?.count === sides && when(`${part.id} >= ${sides - at}`, `that ${part.name} is there`, effects);
    return { low: at + 1, high: at + 1, effects: there ? [there] : effects };
  });
  if (part?.count === sides)
    findings.remark(part.name, "We took it that these are disabled from the first face upward.");
  const isPlain = !/\bDC \d|[+-]\d|\dd\d.*\dd\d/.test(opening.replace(casting, ""));
  if (isPlain) findings.keepEntry("Also", tidy(opening));
  const rulings = isPlain ? [] : [findings.ruling(tidy(opening), "Only its die is run.")];
  return [...rulings, { kind: "table", dice: `1d${sides}`, rows }];
}
