import type { Reset, Trap, Trigger } from "../../../model/trap.ts";
import { pattern } from "../../d20/phrases.ts";
import { durationOf, roundsOf, TIME, tidy, trimmed } from "../../d20/reading/figures.ts";
import { complexStealth, stealth } from "../blocks.ts";
import { RANKS } from "../words.ts";
import type { Findings } from "./findings.ts";

/** The entries that say how a hazard is found, set off and reset. */

/** The building tables' high DC is close to this. */
export const usualDc = (level: number): number => Math.round(15.5 + 1.63 * level);

export function stealthOf(findings: Findings): Pick<Trap, "notice" | "initiative"> {
  const { isComplex, block } = findings;
  const text = tidy(block.stealth ?? "");
  const [found, label, sign, figure, word] =
    /(DC ?)?([+-] ?)?(\d{1,3})(?:,? \(?(untrained|trained|expert|master|legendary)\)?)?/i.exec(text) ?? [];
  const rank = RANKS.find((one) => one === word?.toLowerCase());
  const isModifier = sign ? !label || isComplex : !label && isComplex;
  const value = Number(`${sign?.trim() ?? ""}${figure}`);
  const dc = found ? value + (isModifier ? 10 : 0) : usualDc(block.level ?? 1);
  if (!found) findings.remark(`Stealth ${text}`.trim(), `No figure is given, so DC ${dc} stands in.`);
  else findings.useWords("Stealth", found);
  if (found && !label && !sign)
    findings.remark(`Stealth ${found}`, `We took this for ${isModifier ? "a modifier" : "a DC"}.`);
  const rest = trimmed(text.replace(found ?? "", ""));
  if (rest) findings.note("Stealth", text);
  if (rest && found) findings.remark(rest, "Only the first figure is rolled against. This is kept as a note.");
  return isComplex ? complexStealth(dc - 10, rank) : { notice: stealth(dc, rank) };
}

/** `preface` is what a reaction says before its Effect. */
export function triggerOf(preface: string, findings: Findings): Trigger {
  const text = tidy(preface);
  const label = trimmed(/\bTrigger:? (.*?)(?:[;.] (?:Frequency|Requirements?)\b|$)/.exec(text)?.[1] ?? "");
  const rest = trimmed(text.replace(label, "").replace(/\bTrigger:?/, ""));
  if (rest) {
    findings.note("Also", `${rest}.`);
    findings.remark(rest, "This is kept only as a note.");
  }
  if (!label) return { kind: "location" };
  findings.useWords("trigger", label);
  if (/\bDC \d|\dd\d/.test(label)) findings.leave(label, "The roll in this trigger is not made.", "Trigger:");
  const range = Number(/\bwithin (\d{1,4}) feet/i.exec(label)?.[1]);
  const isTouch =
    /\b(?:open|touch|grasp|unlock|pick|read|tamper|disturb|remov|lift)\w*/i.test(label) &&
    !/\b(?:enter|step|walk|approach)/i.test(label);
  const words = {
    label: label
      .replace(/^(?:An?|The|Any\w*|Some\w*|One|Two|Three|At|More|Each|Pressure)\b/, (word) => word.toLowerCase())
      .slice(0, 1_900),
  };
  if (range) return { kind: "proximity", range, ...words };
  return { kind: isTouch ? "touch" : "location", ...words };
}

const AGAIN = /\b(?:resets?|re-?forms?|reactivat|recharg|returns?|regrow|replenish)/i;
const GOES_OFF = /^The [\w' -]{1,30} (?:goes off|explodes|detonates|collapses) after\b/;

export function resetOf(findings: Findings): Reset {
  const text = tidy(findings.block.reset ?? "");
  if (!text) return { kind: "none" };
  if (GOES_OFF.test(text)) {
    findings.leave(text, "This is no reset, and it does not say what happens then.");
    return { kind: "none" };
  }
  const sentences = text.split(/(?<=\.) /);
  const first = sentences.find((one) => AGAIN.test(one)) ?? sentences[0] ?? "";
  const again = first.search(AGAIN);
  const onlyStops = again < 0 && /\b(?:deactivates?|stops?|ceases?|runs out)\b/i.test(first);
  const after = first
    .slice(Math.max(0, again))
    .replace(/(?<=immediately) unless .*/, "")
    .replace(/\b(?:each day|daily|at (?:midnight|dawn|sundown|sunrise|sunset))\b/, "after 1 day")
    .replace(/\bif (?=\d+ \w+ pass)|\bat the start of the following(?= round)/, (words) =>
      words === "if " ? "after " : "after 1",
    );
  const timed =
    onlyStops || /^resets? (?:immediately|automatically if triggered)/.test(after)
      ? ""
      : pattern`${TIME}`.test(after)
        ? after
        : first;
  const [time, count, unit] =
    pattern`(?<=^|\b(?:after|in|over|of|for|waits?|spends|takes) )${TIME}|${TIME}(?= (?:later|after))`
      .exec(timed)
      ?.filter(Boolean) ?? [];
  const isManual = /\bmanual|\bmust be\b|\bby hand\b|\bInteract\b|\brepair/i.test(first);
  const isPlain =
    pattern`^(?:(?:The|This) [\w' -]{1,30}? (?:deactivates and )?(?:automatically )?(?:resets|re-?forms)(?: automatically)? (?:after|in) )?${TIME}\.?$`.test(
      text,
    );
  if (isPlain) findings.useWords("reset", text);
  else findings.note("Reset", text);
  const isAtOnce = /\b(?:immediately|instantly|the instant|automatic(?:ally)?(?: resets)?(?: if triggered|\.?$))/i.test(
    first,
  );
  const reset: Reset =
    time && count && unit && !isManual
      ? { kind: "timed", rounds: roundsOf(durationOf(count, unit)) }
      : { kind: isAtOnce && !isManual ? "immediate" : "manual" };
  const how = reset.kind === "timed" ? `after ${time}` : reset.kind === "immediate" ? "at once" : "by hand";
  if (!isPlain) findings.remark(text, `It is run as a reset ${how}, and kept as a note.`);
  return reset;
}
