import { capitalised } from "../../../common/words.ts";
import { settleRules } from "../../../engine/rules.ts";
import type { Rules } from "../../../model/assumptions.ts";
import type { StatBlock } from "../../../model/capabilities/reader.ts";
import type { Part, TrapResponse } from "../../../model/trap.ts";
import { ASSUMPTIONS } from "../assumptions.ts";
import { crText, STATISTICS } from "../statistics.ts";
import { effectsOf } from "./effects.ts";
import type { Entries } from "./entries.ts";
import { Findings } from "./findings.ts";
import { partIn, responsesIn, sentencesOf } from "./prose.ts";
import { bypassOf, disableOf, noticeOf, resetIn, resetOf, triggerOf } from "./ways.ts";

/** A stat block has no words for the players, and its description would give the trap away. */
const NO_CLUE = "Nothing here looks out of place.";
const TYPES = { anal: "analog", magi: "magical", tech: "technological", hybr: "hybrid" };

function levelOf({ cr, xp }: Entries, findings: Findings): number | null {
  const typed = cr?.replace(/[\s()"']/g, "").replace(/^(?:½|0?\.5)$/, "1/2");
  const byCr = STATISTICS.find((row) => crText(row.cr) === typed);
  const byXp = STATISTICS.find((row) => row.xp === Number(xp?.replace(/\D/g, "")));
  if (byCr && xp && byXp !== byCr)
    findings.remark(`XP ${xp}`, `CR ${typed} is worth ${byCr.xp} XP, which is used instead.`);
  if (!byCr) {
    const instead = byXp ? `The XP are those of CR ${crText(byXp.cr)}, which is used.` : "The trap has no rating.";
    findings.remark(`CR ${cr ?? ""}`.trim(), `${cr ? "Table 11–14 has no such CR." : "None is given."} ${instead}`);
  }
  return (byCr ?? byXp)?.cr ?? null;
}

function typeOf(text: string | undefined): string | undefined {
  const start = /^(anal|magi|tech|hybr)[a-z]*$/i.exec(text ?? "")?.[1]?.toLowerCase();
  return start ? TYPES[start as "anal"] : text?.toLowerCase().slice(0, 200) || undefined;
}

/** A note holds 2,000 characters. */
function notesOf(prose: string): Record<string, string> | undefined {
  const pages = prose.match(/\S.{0,1900}(?=\s|$)|\S{1,1900}/g) ?? [];
  const notes = pages.map((page, index) => [index === 0 ? "About" : `About ${index + 1}`, page]);
  return notes.length > 0 ? Object.fromEntries(notes) : undefined;
}

function waysOutOfPit(given: readonly TrapResponse[], findings: Findings): TrapResponse[] {
  if (!findings.drops || given.some(({ goal }) => goal === "escape")) return [];
  const value = settleRules(ASSUMPTIONS)["pit-climb-dc"];
  findings.parameters.climb = { value, about: "The DC to climb out, which the stat block does not give", min: 0 };
  return [
    { label: "climb out", goal: "escape", check: { skill: "athletics", dc: "climb" } },
    { label: "lower a rope", goal: "rescue" },
  ];
}

/** Some stat blocks have their Reset in the place of their Init. */
function withResetInPlace(entries: Entries, findings: Findings): Entries {
  const { init = "", reset } = entries;
  if (reset || !/^[a-z]/i.test(init) || !resetIn(init)) return entries;
  findings.remark(`Init ${init}`, "This is read as the Reset, which was blank.");
  return { ...entries, reset: init, init: undefined };
}

/** A part's figures may stand in a sentence of the description, or in entries of their own, which then prevail. */
function partOf(sentence: string | undefined, { prose = "", defences }: Entries, findings: Findings): Part | undefined {
  const told = partIn(sentence ?? "", prose);
  const boxed = partIn(defences ?? "", prose);
  if (defences && !boxed) findings.leave(defences, "A part to attack needs EAC, KAC and Hit Points.");
  return boxed ? { ...told, ...boxed, name: told?.name ?? boxed.name } : told;
}

function initiativeOf(text: string | undefined, findings: Findings): number | undefined {
  if (!text) return undefined;
  if (/^[+-]? ?\d+$/.test(text)) return Number(text.replace(" ", ""));
  findings.leave(`Init ${text}`, "This is not a bonus.");
  return undefined;
}

export function statBlock(given: Entries, readings: Rules): StatBlock {
  const findings = new Findings(readings);
  const entries = withResetInPlace(given, findings);
  const { name, prose = "", init } = entries;
  if (!name) findings.remark("Name", "None is given.");
  findings.level = levelOf(entries, findings);

  const sentences = sentencesOf(prose);
  const ofPart = sentences.find((sentence) => partIn(sentence, prose));
  const part = partOf(ofPart, entries, findings);
  const initiative = initiativeOf(init, findings);

  const notice = noticeOf(entries.notice, findings);
  const disable = disableOf(entries.disable, Boolean(entries.duration || entries.secondary), part, findings);
  const trigger = triggerOf(entries.trigger, findings);
  const reset = resetOf(entries.reset, findings);
  const bypass =
    entries.bypass && !/^(?:none|-+)$/i.test(entries.bypass) ? bypassOf(entries.bypass, findings) : undefined;
  const seals = disable.some(({ result }) => result === "opens");
  const effects = effectsOf(entries, seals, findings);
  const described = responsesIn(
    sentences.filter((sentence) => sentence !== ofPart),
    effects,
    findings,
  );
  const responses = [...described, ...waysOutOfPit(described, findings)];
  for (const stray of entries.strays ?? []) findings.leave(stray, "This has no place in the stat block's entries.");

  const assumed = findings.assumed.size > 0 && { "Read as": `${capitalised([...findings.assumed].join("; "))}.` };
  const some = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined);
  return {
    unread: findings.unread,
    trap: {
      name: name || "Unnamed trap",
      level: findings.level,
      type: typeOf(entries.type),
      clue: NO_CLUE,
      source: entries.source || undefined,
      notes: some({ ...notesOf(prose), ...assumed }),
      notice,
      bypass,
      reset,
      initiative,
      trigger:
        findings.drops && trigger.kind === "location" ? { ...trigger, sense: trigger.sense ?? "weight" } : trigger,
      // The way out of a pit is at the bottom of it.
      disable: disable.map((way) =>
        findings.drops && way.result === "opens" ? { ...way, requires: "victim.held" } : way,
      ),
      parts: part && [part],
      responses: some(responses),
      parameters: some(findings.parameters),
      conditions: some(findings.conditions),
      effects: [...effects, ...findings.rulings],
    },
  };
}
