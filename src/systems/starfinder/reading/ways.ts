import type { Bypass, Disable, Notice, Reset, Trigger } from "../../../model/trap.ts";
import { pattern } from "../../d20/phrases.ts";
import { checkSpec, noteOf, resultOf, stagesOf, type Workings } from "../../d20/reading/builder/checks.ts";
import { trimmed } from "../../d20/reading/figures.ts";
import { ONLY_DESCRIPTION, saysSomething } from "../../d20/reading/leftovers.ts";
import { parse } from "../../d20/reading/parser/parse.ts";
import { resetIn } from "../../d20/reading/reset.ts";
import { allOf, type Token, textOf } from "../../d20/reading/tokens.ts";
import { statistics } from "../statistics.ts";
import { splitOutside } from "./brackets.ts";
import { dialectOf } from "./dialect.ts";
import { TRIGGER } from "./entries.ts";
import type { Findings } from "./findings.ts";

/** The entries that say how a trap is found, set off, stopped and reset. */

export function noticeOf(text: string | undefined, findings: Findings): Notice {
  const entry = findings.entry(text?.replace(/^\d/, "DC $&"), "find");
  const [roll] = allOf(entry.tokens, "roll");
  if (roll?.dc === undefined) {
    const { perception } = statistics(findings.level ?? 1);
    findings.leave(entry, `No DC is given, so Table 11–14's ${perception} stands in.`, "Notice");
    return { skill: "perception", dc: perception };
  }
  const isWhole =
    roll.start === 0 &&
    roll.skills.length < 2 &&
    /^(?:\(to (?:find|spot|notice) [a-z ]+\))?$/i.test(trimmed(entry.passage.text.slice(roll.end)));
  if (!isWhole) findings.leave(entry, "Only the first DC is rolled against.", "Notice");
  findings.use("check to find it", roll);
  return { skill: roll.skills[0] ?? "perception", dc: roll.dc };
}

export function triggerOf(text: string | undefined, findings: Findings): Trigger {
  const entry = findings.entry(text, "kept");
  const [, kind, rest = ""] = pattern`^(${TRIGGER})\b ?(.*)$`.exec(text ?? "") ?? [];
  if (!kind) {
    if (text) findings.leave(entry, "This is no kind of trigger in the rules, so it is run as a location.", "Trigger");
    else findings.remark("Trigger", "None is given, so it is run as a location.");
    return { kind: "location", label: text || undefined };
  }
  findings.use("trigger", entry);
  let sense: string | undefined;
  let range: number | undefined;
  const others: string[] = [];
  for (const detail of splitOutside(rest.replace(/^\((.*)\)$/, "$1"), /[,;]/)) {
    const feet = /^(\d+)[ -](?:feet|foot|ft\.?)$/i.exec(detail)?.[1];
    if (feet && range === undefined) range = Number(feet);
    else if (!sense && /^(?:visual|auditory|thermal|weight)$/i.test(detail)) sense = detail.toLowerCase();
    else others.push(detail);
  }
  for (const detail of others.filter(saysSomething)) findings.remark(detail, ONLY_DESCRIPTION);
  return { kind: kind.toLowerCase() as Trigger["kind"], sense, range, label: others.join(", ") || undefined };
}

export function resetOf(text: string | undefined, findings: Findings): Reset {
  const entry = findings.entry(text, "kept");
  const found = resetIn(entry, findings);
  if (!text) findings.remark("Reset", "None is given, so the trap goes off once.");
  else if (!found?.isWhole)
    findings.leave(entry, found ? "Only its first part is applied." : "It is run as a manual reset.", "Reset");
  return found?.reset ?? { kind: text ? "manual" : "none" };
}

export function bypassOf(text: string, findings: Findings): Bypass {
  const entry = findings.entry(text, "kept");
  const rolls = allOf(entry.tokens, "roll");
  const checks = rolls.filter(({ skills, dc, sort }) => skills.length === 1 && dc !== undefined && sort === "check");
  const find = checks.find(({ skills }) => skills[0] === "perception");
  const open = checks.find((check) => check !== find);
  const isWhole = rolls.every((roll) => roll === find || roll === open);
  if (!isWhole) findings.leave(entry, "One check to find a bypass and one to work it can be rolled.", "Bypass");
  findings.use("bypass", entry, find, open);
  const name = /^([^()]+?) \([^()]*DC[^()]*\)$/i.exec(text)?.[1];
  const kind = /\b(hidden switch|hidden lock|lock)\b/i.exec(name ?? text)?.[1]?.toLowerCase() ?? "other";
  const spec = (roll?: Token<"roll">) => roll && { skill: roll.skills[0] ?? "", dc: roll.dc };
  return { kind: kind as Bypass["kind"], label: (isWhole && name) || text, find: spec(find), open: spec(open) };
}

/** A note serves as the label where it says what is done, and not how often. */
function labelOf(note: string, { successes }: Partial<Disable>): string {
  if (!note) return "disable it";
  return /^\d/.test(note) || successes ? `disable it: ${note}` : note;
}

/** Core Rulebook, "Disabling a Trap": Mysticism for a magical trap, and Engineering for the others. */
function deviceSkill(type: string | undefined, findings: Findings): string {
  const skill = /^magic/i.test(type ?? "") ? "Mysticism" : "Engineering";
  findings.remark("Disable Device", `Starfinder has no such skill. We took ${skill}.`);
  return skill.toLowerCase();
}

/** `Engineering DC 12 (note) or DC 18 (note) or Mysticism DC 20`. A skill carries over, and `and` adds a stage. */
export function disableOf(
  given: string | undefined,
  type: string | undefined,
  workings: Workings,
  findings: Findings,
): Disable[] {
  const text = given?.replace(/^device:? (?=\d)/i, "Device DC ");
  if (!text) findings.remark("Disable", "No way to disable it is given.");
  if (!text || /^(?:none|-+)$/i.test(text)) return [];
  const entry = findings.entry(text, "disable");
  const { checks } = parse([entry], findings.vocabulary, () => false);
  const stages = stagesOf(checks);
  let skills: readonly string[] = /^device:? DC \d/i.test(text) ? [deviceSkill(type, findings)] : [];
  let from = 0;
  const ways = checks.flatMap((check, index): Disable[] => {
    const { roll } = check;
    const before = { ...entry, start: from, end: roll.start };
    from = check.note.end;
    if (/[a-z]/i.test(text.slice(before.start, before.end).replace(/\b(?:or|and|then|disable|device)\b/gi, ""))) {
      findings.leave(
        { ...before, end: roll.skills.length > 0 ? roll.start : from },
        "This is not a skill with a DC.",
        "Disable",
      );
      skills = [];
    }
    if (roll.skills.length > 0) skills = roll.skills;
    if (roll.dc === undefined || skills.length === 0) return [];
    const more = { ...resultOf(check, workings, findings), ...(stages[index] && { stage: stages[index] }) };
    const label = labelOf(noteOf(check), more);
    // Each of its skills is a way of its own.
    const { dc } = checkSpec(check, undefined, "check to disable it", dialectOf(findings));
    // The words become a label. Any rule among them is still not run.
    findings.useWords("what it does", textOf(check.note));
    return skills.map((skill) => ({ skill, dc, label, ...more }));
  });
  if (/[a-z]/i.test(text.slice(from)))
    findings.leave({ ...entry, start: from }, "This is not a skill with a DC.", "Disable");
  return ways;
}
