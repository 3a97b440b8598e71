import { slug } from "../../../common/words.ts";
import type { StatBlock, Unread } from "../../../model/capabilities/reader.ts";
import type { Effect } from "../../../model/effects.ts";
import type { Disable, Notice, Part, Response, Trap } from "../../../model/trap.ts";
import { ALL_LOOSE, atRandom, attack, dispel, fall, held, simply, struggles, times } from "../blocks.ts";
import { tierAt } from "../statistics.ts";
import { harmIn } from "./harm.ts";
import { blockOf, cut, NUMBERS } from "./phrases.ts";

/** The blocks of SRD 5.2 and the running prose of SRD 5.1, a sentence at a time. */

export const SUBTITLE = /^(?:(mechanical|magic(?:al)?) trap$|(deadly|nuisance) trap \(levels (\d+))/i;

interface Draft {
  notice?: Notice;
  initiative?: number;
  strike?: {
    readonly range: "melee" | "ranged";
    readonly bonus: number;
    readonly random: boolean;
    readonly from: number;
  };
  readonly effects: Effect[];
  readonly disable: Disable[];
  readonly responses: Response[];
  readonly parts: Part[];
}

function spotted(draft: Draft, skill: string, dc: number, sentence: string): void {
  const { notice } = draft;
  if (!notice) draft.notice = { skill, dc };
  else if (notice.dc !== dc || /confirm/.test(sentence))
    draft.disable.push({ skill, dc, label: "learn more of it", result: "learns" });
  else if (notice.skill !== skill) draft.notice = { ...notice, traits: [`or-${skill}`] };
}

function marked({ disable }: Draft, trait: string): boolean {
  const last = disable.at(-1);
  if (last?.dc !== undefined) disable.splice(-1, 1, { ...last, traits: [...(last.traits ?? []), trait] });
  return last?.dc !== undefined;
}

/** Each returns false if the sentence turns out not to be its own. */
type Rule = readonly [RegExp, (draft: Draft, found: readonly string[], sentence: string) => unknown];

// biome-ignore format: a table
const RULES: readonly Rule[] = [
  [/DC to spot .{1,80} is (\d+)|DC is (\d+) to spot/, (draft, [, a, b], all) => spotted(draft, "perception", Number(a ?? b), all)],
  [/DC (\d+) \w+ \((Perception|Investigation|Arcana)\)/, (draft, [, dc, skill = ""], all) => spotted(draft, slug(skill), Number(dc), all)],
  [/DC (\d+) Dexterity (?:check using thieves['’] tools|\((Sleight of Hand|Thieves['’] Tools)\))/i, ({ disable, responses }, [, dc, named], all) => {
    const check = { skill: slug(named ?? "thieves tools"), dc: Number(dc) };
    if (/from the inside/.test(all)) return responses.push({ label: "undo it from inside", goal: "escape", check });
    return !/\bto set\b/.test(all) && disable.push({ ...check, label: "disarm it" });
  }],
  [/without thieves['’] tools .{1,60} disadvantage/, (draft) => marked(draft, "improvised")],
  [/^On a failed check, the \w+ triggers/, (draft) => marked(draft, "touchy")],
  [/dispel magic \(DC (\d+)\)/i, ({ disable }, [, dc], all) => /destroys|disables/.test(all) && disable.push(dispel(Number(dc)))],
  [/cut or avoided/, ({ disable }) => disable.push(simply("cut the wire"))],
  [/\bspike\b.{1,40} wedged|^Wedging/i, ({ disable }) => disable.push(simply("wedge it with a spike"))],
  [/^(?:Plugging|Stuffing)/, ({ disable }) => disable.push(simply("stop up the holes"))],
  [/DC (\d+) Strength (\(Athletics\) )?check/, ({ responses, disable }, [, dc, trained], all) => {
    const check = { skill: trained ? "athletics" : "str-check", dc: Number(dc) };
    if (/\bfree/.test(all)) return responses.push(...struggles(check));
    if (/\bpry\b/.test(all)) return responses.push({ label: "pry it open", goal: "rescue", check });
    return /\bslow\b/.test(all) && disable.push({ ...check, label: "slow it", result: "hinders", effects: [{ kind: "ruling", text: "It is slowed." }] });
  }],
  [/The (\w+) .{0,30}has AC (\d+)(?:, HP| and) (\d+)(?:.{1,20}Threshold of (\d+))?/, ({ parts, responses }, [, name = "", ac, hp, threshold]) =>
    parts.length === 0 && parts.push({ id: "object", name, hp: Number(hp), figures: { ac: Number(ac), ...(threshold && { threshold: Number(threshold) }) }, ...(responses.length > 0 && { lastEffect: ALL_LOOSE }) })],
  [/initiative with a ([+-]\d+)|([+-]\d+) bonus on its initiative/i, (draft, [, a, b]) => Object.assign(draft, { initiative: Number(a ?? b) })],
  [/(melee|ranged) attack with a ([+-]\d+) bonus/, (draft, [, range, bonus], all) =>
    Object.assign(draft, { strike: { range, bonus: Number(bonus), random: /random/.test(all), from: draft.effects.length } })],
  [/usually (\d{1,2})0 (?:or \d+ )?feet/, ({ effects }, [, dice]) => effects.push(held("drops into the pit"), fall(`${dice}d6`))],
];

const FIGURE = /\bDC\b|\dd\d/;
/** It tells of a version that the GM may choose. */
const OPTIONAL = /^In that case|\bversions?\b/;
const LABEL = /^(?:[A-Z]\w+)(?: (?:and|the|[A-Z]\w+)){0,2}\.$/;

/** The words of the sentence that no rule used, or undefined if none knew it. */
function read(draft: Draft, sentence: string): string | undefined {
  if (OPTIONAL.test(sentence)) return undefined;
  const harm = harmIn(sentence);
  draft.effects.push(...(harm?.effects ?? []));
  let rest = harm?.rest;
  for (const [pattern, apply] of RULES) {
    const found = pattern.exec(rest ?? sentence);
    if (found && apply(draft, found, sentence) !== false) rest = (rest ?? sentence).replace(pattern, "");
  }
  return rest;
}

/** `like` is a trap told of earlier, of which this one is a variant. */
export function prose(name: string, subtitle: string, lines: readonly string[], like?: StatBlock["trap"]): StatBlock {
  const field = (label: string): string | undefined =>
    lines
      .find((line) => line.startsWith(label))
      ?.slice(label.length)
      .trim();
  const trigger = field("Trigger:");
  const duration = field("Duration:") ?? "";
  const whole = lines
    .filter((line) => !/^(Trigger|Duration):/.test(line))
    .join(" ")
    .replace(/\s+/g, " ");
  const [text = "", scaling] = whole.split(/At Higher Levels\.?/).map((part) => part.trim());
  const draft: Draft = {
    notice: undefined,
    effects: [...(like?.effects ?? [])],
    disable: [...(like?.disable ?? [])],
    responses: [],
    parts: [],
  };
  const unread: Unread[] = [];
  const plain: string[] = [];
  for (const sentence of text.split(/(?<=\.\)?) (?!On a (?:failed|successful) save)(?=[A-Z(])/)) {
    const rest = read(draft, sentence);
    if (rest === undefined && !LABEL.test(sentence)) plain.push(sentence);
    if (FIGURE.test(rest ?? sentence))
      unread.push({
        text: sentence,
        why: `${rest === undefined ? "Its figures are" : "Some of its figures are"} not in the trap's effects.`,
      });
  }
  const words = plain.filter((sentence) => !FIGURE.test(sentence));
  if (words.length > 0) unread.push({ text: words.join(" "), why: "These sentences are kept only as a note." });
  if (scaling)
    unread.push({ text: scaling, why: "The trap is read at its first levels. Its scaling is kept as a note." });
  if (like) unread.push({ text: name, why: `It is told as a variant, so it starts from the ${like.name}.` });

  let { effects } = draft;
  const { strike, initiative, disable, responses, parts } = draft;
  if (effects.length === 0) {
    effects = [{ kind: "ruling", text: cut(plain.join(" ") || name) }];
    unread.push({ text: name, why: "No damage or condition was clear, so its effect is a ruling." });
  }
  if (strike && effects.length > strike.from) {
    const shot = attack("shot", strike.range, strike.bonus, ...effects.slice(strike.from));
    const count = NUMBERS.indexOf(/releasing (\w+)/.exec(text)?.[1] ?? "") + 1;
    const aimed = strike.random ? atRandom(shot) : shot;
    effects = [...effects.slice(0, strike.from), count > 1 ? times(count, aimed) : aimed];
  }
  if (initiative !== undefined) {
    effects = [{ kind: "rounds", count: 1, each: effects }];
    unread.push({ text: duration || name, why: "It does not say how many rounds it strikes for. We took one." });
  }
  const notice = draft.notice ?? like?.notice;
  if (!notice) unread.push({ text: name, why: "No DC to find it was clear. We took Perception DC 15." });
  const [, sort, severity, level] = SUBTITLE.exec(subtitle) ?? [];
  const notes = { ...(plain.length > 0 && { Text: cut(plain.join(" ")) }), ...(scaling && { Scaling: cut(scaling) }) };
  const fields: Partial<Trap> = {
    level: level ? tierAt(Number(level)) : null,
    type: (sort ?? severity)?.toLowerCase().replace(/magic$/, "magical"),
    disable,
    notes,
    ...(severity && { source: "A stat block in the form of SRD 5.2" }),
    ...(trigger && {
      trigger: { kind: /opens|touch/.test(trigger) ? "touch" : "location", label: trigger.slice(0, 190) },
    }),
    ...(/resets/.test(duration) && { reset: { kind: "immediate" } }),
    ...(initiative !== undefined && { initiative }),
    ...(responses.length > 0 && { responses }),
    ...(parts.length > 0 && { parts }),
  };
  return blockOf(name, { ...fields, notice: notice ?? { skill: "perception", dc: 15 }, effects }, unread);
}
