import { slug } from "../../../common/words.ts";
import { ruling } from "../../../engine/blocks.ts";
import type { Effect } from "../../../model/effects.ts";
import type { Disable, Notice, Part, TrapResponse } from "../../../model/trap.ts";
import type { AttackRange } from "../../d20/blocks.ts";
import { ALL_LOOSE, dispel, fall, held, simply, struggles } from "../blocks.ts";
import { harmIn } from "./harm.ts";

/** What one sentence of a trap's prose can say. */

/** What the sentences have said so far. */
export interface ProseFindings {
  notice?: Notice;
  initiative?: number;
  /** The effects from index `from` on need this attack to hit. */
  attack?: { readonly range: AttackRange; readonly bonus: number; readonly random: boolean; readonly from: number };
  readonly effects: Effect[];
  readonly disable: Disable[];
  readonly responses: TrapResponse[];
  readonly parts: Part[];
}

type Groups = readonly string[];

function addNotice(findings: ProseFindings, skill: string, dc: number, sentence: string): void {
  const { notice } = findings;
  if (!notice) findings.notice = { skill, dc };
  else if (notice.dc !== dc || /confirm/.test(sentence))
    findings.disable.push({ skill, dc, label: "learn more of it", result: "learns" });
  else if (notice.skill !== skill) findings.notice = { ...notice, traits: [`or-${skill}`] };
}

function markLastCheck({ disable }: ProseFindings, trait: string): boolean {
  const last = disable.at(-1);
  if (last?.dc === undefined) return false;
  disable.splice(-1, 1, { ...last, traits: [...(last.traits ?? []), trait] });
  return true;
}

function readDexterityCheck({ disable, responses }: ProseFindings, [, dc, named]: Groups, sentence: string): boolean {
  const check = { skill: slug(named ?? "thieves tools"), dc: Number(dc) };
  if (/from the inside/.test(sentence)) responses.push({ label: "undo it from inside", goal: "escape", check });
  else if (/\bto set\b/.test(sentence)) return false;
  else disable.push({ ...check, label: "disarm it" });
  return true;
}

function readStrengthCheck({ disable, responses }: ProseFindings, [, dc, trained]: Groups, sentence: string): boolean {
  const check = { skill: trained ? "athletics" : "str-check", dc: Number(dc) };
  if (/\bfree/.test(sentence)) responses.push(...struggles(check));
  else if (/\bpry\b/.test(sentence)) responses.push({ label: "pry it open", goal: "rescue", check });
  else if (/\bslow\b/.test(sentence))
    disable.push({ ...check, label: "slow it", result: "hinders", effects: [ruling("It is slowed.")] });
  else return false;
  return true;
}

function readDispel({ disable }: ProseFindings, [, dc]: Groups, sentence: string): boolean {
  if (!/destroys|disables/.test(sentence)) return false;
  disable.push(dispel(Number(dc)));
  return true;
}

function readObject({ parts, responses }: ProseFindings, [, name = "", ac, hp, threshold]: Groups): boolean {
  if (parts.length > 0) return false;
  const figures = { ac: Number(ac), ...(threshold && { threshold: Number(threshold) }) };
  parts.push({ id: "object", name, hp: Number(hp), figures, ...(responses.length > 0 && { lastEffect: ALL_LOOSE }) });
  return true;
}

function readInitiative(findings: ProseFindings, [, after, before]: Groups): void {
  findings.initiative = Number(after ?? before);
}

function readAttack(findings: ProseFindings, [, range, bonus]: Groups, sentence: string): void {
  findings.attack = {
    range: range as AttackRange,
    bonus: Number(bonus),
    random: /random/.test(sentence),
    from: findings.effects.length,
  };
}

/** `read` returns false if the sentence turns out not to be its own. */
type Phrase = readonly [words: RegExp, read: (findings: ProseFindings, groups: Groups, sentence: string) => unknown];

// biome-ignore format: a table
const PHRASES: readonly Phrase[] = [
  [/DC to spot .{1,80} is (\d+)|DC is (\d+) to spot/, (findings, [, after, before], sentence) => addNotice(findings, "perception", Number(after ?? before), sentence)],
  [/DC (\d+) \w+ \((Perception|Investigation|Arcana)\)/, (findings, [, dc, skill = ""], sentence) => addNotice(findings, slug(skill), Number(dc), sentence)],
  [/DC (\d+) Dexterity (?:check using thieves['’] tools|\((Sleight of Hand|Thieves['’] Tools)\))/i, readDexterityCheck],
  [/without thieves['’] tools .{1,60} disadvantage/, (findings) => markLastCheck(findings, "improvised")],
  [/^On a failed check, the \w+ triggers/, (findings) => markLastCheck(findings, "touchy")],
  [/dispel magic \(DC (\d+)\)/i, readDispel],
  [/cut or avoided/, ({ disable }) => disable.push(simply("cut the wire"))],
  [/\bspike\b.{1,40} wedged|^Wedging/i, ({ disable }) => disable.push(simply("wedge it with a spike"))],
  [/^(?:Plugging|Stuffing)/, ({ disable }) => disable.push(simply("stop up the holes"))],
  [/DC (\d+) Strength (\(Athletics\) )?check/, readStrengthCheck],
  [/The (\w+) .{0,30}has AC (\d+)(?:, HP| and) (\d+)(?:.{1,20}Threshold of (\d+))?/, readObject],
  [/initiative with a ([+-]\d+)|([+-]\d+) bonus on its initiative/i, readInitiative],
  [/(melee|ranged) attack with a ([+-]\d+) bonus/, readAttack],
  [/usually (\d{1,2})0 (?:or \d+ )?feet/, ({ effects }, [, dice]) => effects.push(held("drops into the pit"), fall(`${dice}d6`))],
];

/** It tells of a version that the GM may choose. */
const OPTIONAL = /^In that case|\bversions?\b/;

/** Adds what a sentence says to `findings`. Returns the words that were not used, or undefined if none were understood. */
export function readSentence(findings: ProseFindings, sentence: string): string | undefined {
  if (OPTIONAL.test(sentence)) return undefined;
  const harm = harmIn(sentence);
  findings.effects.push(...(harm?.effects ?? []));
  let rest = harm?.rest;
  for (const [words, read] of PHRASES) {
    const groups = words.exec(rest ?? sentence);
    if (groups && read(findings, groups, sentence) !== false) rest = (rest ?? sentence).replace(words, "");
  }
  return rest;
}
