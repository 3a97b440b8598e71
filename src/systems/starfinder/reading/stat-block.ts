import { capitalised } from "../../../common/words.ts";
import { settleRules } from "../../../engine/rules.ts";
import type { Rules } from "../../../model/assumptions.ts";
import type { StatBlock } from "../../../model/capabilities/reader.ts";
import type { Response } from "../../../model/trap.ts";
import { ASSUMPTIONS } from "../assumptions.ts";
import { crText, STATISTICS } from "../statistics.ts";
import { effectsOf } from "./effects.ts";
import type { Entries } from "./entries.ts";
import { Draft } from "./findings.ts";
import { partIn, responsesIn, sentencesOf } from "./prose.ts";
import { bypassOf, disableOf, noticeOf, resetIn, resetOf, triggerOf } from "./ways.ts";

/** A stat block has no words for the players, and its description would give the trap away. */
const NO_CLUE = "Nothing here looks out of place.";
const TYPES = { anal: "analog", magi: "magical", tech: "technological", hybr: "hybrid" };

function levelOf({ cr, xp }: Entries, draft: Draft): number | null {
  const typed = cr?.replace(/[\s()"']/g, "").replace(/^(?:½|0?\.5)$/, "1/2");
  const byCr = STATISTICS.find((row) => crText(row.cr) === typed);
  const byXp = STATISTICS.find((row) => row.xp === Number(xp?.replace(/\D/g, "")));
  if (byCr && xp && byXp !== byCr)
    draft.remark(`XP ${xp}`, `CR ${typed} is worth ${byCr.xp} XP, which is used instead.`);
  if (!byCr) {
    const instead = byXp ? `The XP are those of CR ${crText(byXp.cr)}, which is used.` : "The trap has no rating.";
    draft.remark(`CR ${cr ?? ""}`.trim(), `${cr ? "Table 11–14 has no such CR." : "None is given."} ${instead}`);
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

function waysOutOfPit(given: readonly Response[], draft: Draft): Response[] {
  if (!draft.drops || given.some(({ goal }) => goal === "escape")) return [];
  const value = Number((settleRules(ASSUMPTIONS) as Rules)["pit-climb-dc"]);
  draft.parameters.climb = { value, about: "The DC to climb out, which the stat block does not give", min: 0 };
  return [
    { label: "climb out", goal: "escape", check: { skill: "athletics", dc: "climb" } },
    { label: "lower a rope", goal: "rescue" },
  ];
}

export function statBlock(given: Entries, readings: Rules): StatBlock {
  const draft = new Draft(readings);
  const misplaced = !given.reset && /^[a-z]/i.test(given.init ?? "") && resetIn(given.init ?? "");
  if (misplaced) draft.remark(`Init ${given.init}`, "This is read as the Reset, which was blank.");
  const entries = misplaced ? { ...given, reset: given.init, init: undefined } : given;
  const { name, prose = "", init, defences } = entries;
  if (!name) draft.remark("Name", "None is given.");
  draft.level = levelOf(entries, draft);

  const sentences = sentencesOf(prose);
  const ofPart = sentences.find((sentence) => partIn(sentence, prose));
  const told = partIn(ofPart ?? "", prose);
  const boxed = partIn(defences ?? "", prose);
  const part = boxed ? { ...told, ...boxed, name: told?.name ?? boxed.name } : told;
  if (defences && !boxed) draft.leave(defences, "A part to attack needs EAC, KAC and Hit Points.");
  const initiative = /^[+-]? ?\d+$/.test(init ?? "") ? Number(init?.replace(" ", "")) : undefined;
  if (init && initiative === undefined) draft.leave(`Init ${init}`, "This is not a bonus.");

  const notice = noticeOf(entries.notice, draft);
  const disable = disableOf(entries.disable, Boolean(entries.duration || entries.secondary), part, draft);
  const trigger = triggerOf(entries.trigger, draft);
  const reset = resetOf(entries.reset, draft);
  const bypass = entries.bypass && !/^(?:none|-+)$/i.test(entries.bypass) ? bypassOf(entries.bypass, draft) : undefined;
  const seals = disable.some(({ result }) => result === "opens");
  const effects = effectsOf(entries, seals, draft);
  const described = responsesIn(
    sentences.filter((sentence) => sentence !== ofPart),
    effects,
    draft,
  );
  const responses = [...described, ...waysOutOfPit(described, draft)];
  for (const stray of entries.strays ?? []) draft.leave(stray, "This has no place in the stat block's entries.");

  const assumed = draft.assumed.size > 0 && { "Read as": `${capitalised([...draft.assumed].join("; "))}.` };
  const some = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined);
  return {
    unread: draft.unread,
    trap: {
      name: name || "Unnamed trap",
      level: draft.level,
      type: typeOf(entries.type),
      clue: NO_CLUE,
      source: entries.source || undefined,
      notes: some({ ...notesOf(prose), ...assumed }),
      notice,
      bypass,
      reset,
      initiative,
      trigger: draft.drops && trigger.kind === "location" ? { ...trigger, sense: trigger.sense ?? "weight" } : trigger,
      // The way out of a pit is at the bottom of it.
      disable: disable.map((way) =>
        draft.drops && way.result === "opens" ? { ...way, requires: "victim.held" } : way,
      ),
      parts: part && [part],
      responses: some(responses),
      parameters: some(draft.parameters),
      conditions: some(draft.conditions),
      effects: [...effects, ...draft.rulings],
    },
  };
}
