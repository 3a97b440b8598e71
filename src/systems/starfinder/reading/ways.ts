import type { Bypass, Disable, Notice, Part, Reset, Trigger } from "../../../model/trap.ts";
import { pattern } from "../../d20/phrases.ts";
import { statistics } from "../statistics.ts";
import { TRIGGER } from "./entries.ts";
import type { Findings } from "./findings.ts";
import { amountOf, COUNT, checksIn, roundsOf, SKILL, skillId, splitOutside, TIME, trimmed } from "./phrases.ts";

/** The entries that say how a trap is found, set off, stopped and reset. */

export function noticeOf(text: string | undefined, findings: Findings): Notice {
  const [, skill = "perception", dc, rest] =
    pattern`^(?:(${SKILL}):* )?(?:DC )?(\d+)(?: perception)?(.*)$`.exec(text ?? "") ?? [];
  if (dc === undefined) {
    const { perception } = statistics(findings.level ?? 1);
    findings.leave(`Notice ${text ?? ""}`.trim(), `No DC is given, so Table 11–14's ${perception} stands in.`);
    return { skill: "perception", dc: perception };
  }
  if (trimmed(rest ?? "")) findings.leave(`Notice ${text}`, "Only the first DC is rolled against.");
  return { skill: skillId(skill), dc: Number(dc) };
}

export function triggerOf(text: string | undefined, findings: Findings): Trigger {
  const [, kind, rest = ""] = pattern`^(${TRIGGER})\b ?(.*)$`.exec(text ?? "") ?? [];
  if (!kind) {
    if (text) findings.leave(`Trigger ${text}`, "This is no kind of trigger in the rules, so it is run as a location.");
    else findings.remark("Trigger", "None is given, so it is run as a location.");
    return { kind: "location", label: text || undefined };
  }
  let sense: string | undefined;
  let range: number | undefined;
  const others: string[] = [];
  for (const detail of splitOutside(rest.replace(/^\((.*)\)$/, "$1"), /[,;]/)) {
    const feet = /^(\d+)[ -](?:feet|foot|ft\.?)$/i.exec(detail)?.[1];
    if (feet && range === undefined) range = Number(feet);
    else if (!sense && /^(?:visual|auditory|thermal|weight)$/i.test(detail)) sense = detail.toLowerCase();
    else others.push(detail);
  }
  return { kind: kind.toLowerCase() as Trigger["kind"], sense, range, label: others.join(", ") || undefined };
}

export function resetIn(text: string): Reset | undefined {
  const kind = /^(none|manual|immediate)(?:ly)?$/i.exec(text)?.[1]?.toLowerCase();
  const rounds = roundsOf(text.replace(/^automatic,? \(?(?:after )?([^)]*)\)?$/i, "$1"));
  if (kind) return { kind: kind as "none" | "manual" | "immediate" };
  if (rounds === 0) return { kind: "immediate" };
  return rounds ? { kind: "timed", rounds } : undefined;
}

export function resetOf(text: string | undefined, findings: Findings): Reset {
  const reset = resetIn(text ?? "");
  const start = reset ?? resetIn(splitOutside(text ?? "", /[;,]| (?=\()/)[0] ?? "");
  if (!text) findings.remark("Reset", "None is given, so the trap goes off once.");
  else if (!reset)
    findings.leave(`Reset ${text}`, start ? "Only its first part is applied." : "It is run as a manual reset.");
  return start ?? { kind: text ? "manual" : "none" };
}

export function bypassOf(text: string, findings: Findings): Bypass {
  const checks = checksIn(text);
  const find = checks.find(({ skill }) => skill === "perception");
  const open = checks.find((check) => check !== find);
  const isWhole = (text.match(/\bDC\b/gi)?.length ?? 0) === [find, open].filter(Boolean).length;
  if (!isWhole) findings.leave(`Bypass ${text}`, "One check to find a bypass and one to work it can be rolled.");
  const name = /^([^()]+?) \([^()]*DC[^()]*\)$/i.exec(text)?.[1];
  const kind = /\b(hidden switch|hidden lock|lock)\b/i.exec(name ?? text)?.[1]?.toLowerCase() ?? "other";
  return { kind: kind as Bypass["kind"], label: (isWhole && name) || text, find, open };
}

/** What a success does, by its note. */
function resultOf(note: string, lasts: boolean, part: Part | undefined, findings: Findings): Partial<Disable> {
  const pause = roundsOf(pattern`\bfor (${TIME})$`.exec(note)?.[1] ?? "");
  const successes = amountOf(pattern`\b(${COUNT}) (?:successful )?(?:checks|successes)`.exec(note)?.[1] ?? "");
  if (typeof successes === "number") return { successes };
  if (/^open\b.*\b(?:trap ?door|pit|lid)|^(?:trigger|spring|set off)\b/i.test(note)) return { result: "spends" };
  if (lasts && /^(?:open|unlock|unseal)\b.*\b(?:doors?|exit|hatch)\b/i.test(note)) return { result: "opens" };
  if (lasts && typeof pause === "number") return { result: "hinders", effects: [{ kind: "pause", rounds: pause }] };
  if (pause === undefined && !/\b(?:one|each|a single)\b/i.test(note)) return {};
  if (part?.count && note.toLowerCase().includes(part.name)) return { part: part.id };
  findings.leave(note, "This success may not end the whole trap, but is counted as if it did.");
  return {};
}

/** A note serves as the label where it says what is done, and not how often. */
function labelOf(note: string, { successes }: Partial<Disable>): string {
  if (!note) return "disable it";
  return /^\d/.test(note) || successes ? `disable it: ${note}` : note;
}

/** `Engineering DC 12 (note) or DC 18 (note) or Mysticism DC 20`. A skill carries over, and `and` adds a stage. */
export function disableOf(
  text: string | undefined,
  lasts: boolean,
  part: Part | undefined,
  findings: Findings,
): Disable[] {
  if (!text) findings.remark("Disable", "No way to disable it is given.");
  if (!text || /^(?:none|-+)$/i.test(text)) return [];
  const ways: Disable[] = [];
  const stages = splitOutside(text, pattern`,? (?:and|then|and then) (?=${SKILL}|DC )`);
  let skills: string[] = [];
  for (const [index, stage] of stages.entries()) {
    let waiting: string[] = [];
    for (const way of splitOutside(stage, pattern`;|(?:,? or|,) (?=${SKILL}|DC )`)) {
      const [, before, dc, after, rest = ""] =
        pattern`^(?:(${SKILL}):* ?)?(?:(?:DC )?(\d+)(?: (${SKILL}))?(?: check)? ?(.*))?$`.exec(way) ?? [];
      const named = before ?? after;
      if (named) skills = waiting = [...waiting, skillId(named)];
      if (named && !dc) continue;
      waiting = [];
      if (!dc || skills.length === 0 || /\bDC\b/i.test(rest)) {
        findings.leave(`Disable ${way}`, "This is not a skill with a DC.");
        continue;
      }
      const note = trimmed(rest.replace(/^\(([^()]*)\)$/, "$1").replace(/^to /i, ""));
      const more = { ...resultOf(note, lasts, part, findings), ...(stages.length > 1 && { stage: index + 1 }) };
      const label = labelOf(note, more);
      ways.push(...skills.map((skill) => ({ skill, dc: Number(dc), label, ...more })));
    }
    if (waiting.length > 0) findings.leave(`Disable ${waiting.join(" or ")}`, "This skill has no DC.");
  }
  return ways;
}
