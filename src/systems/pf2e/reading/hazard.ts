import { everyoneIn, held } from "../../../engine/blocks.ts";
import { type Line, type StatBlock, UNNAMED } from "../../../model/capabilities/reader.ts";
import type { Disable, Part, TrapResponse } from "../../../model/trap.ts";
import { listDescription, pagedNotes } from "../../d20/reading/description.ts";
import { tidy } from "../../d20/reading/figures.ts";
import { is, textOf } from "../../d20/reading/tokens.ts";
import { breakFree } from "../blocks.ts";
import { isAffliction } from "./afflictions.ts";
import { withEntriesApart } from "./apart.ts";
import { aurasOnce } from "./auras.ts";
import type { HazardAbility, HazardBlock } from "./block.ts";
import { Entries, prefaceOf } from "./entries.ts";
import { Findings } from "./findings.ts";
import { HELPLESS } from "./harms.ts";
import { routineOf } from "./routine.ts";
import { withRulingsJoined } from "./tidying.ts";
import { resetOf, stealthOf, triggerOf } from "./ways.ts";

/** A stat block has no words for the players, and its description would give the hazard away. */
const NO_CLUE = "Nothing here looks out of place.";
const TYPES = ["haunt", "environmental", "magical", "mechanical", "tech"];

/** The ability that sets it going. One that the routine names may still be that, but not one that answers a Strike. */
function openingOf({ abilities }: HazardBlock, isComplex: boolean): HazardAbility | undefined {
  const triggered = abilities.filter((one) => one.cost === "reaction" || prefaceOf(one).includes("Trigger"));
  const starts = triggered.find(({ text }) => /\binitiative\b/i.test(text));
  if (isComplex) return starts ?? triggered.find((one) => prefaceOf(one));
  return triggered[0] ?? abilities.find((one) => one.cost !== undefined && !isAffliction(one));
}

function waysOut(findings: Findings): TrapResponse[] {
  const { holds, escapeDc, rescue } = findings;
  const success = [...holds].map((name) => ({ kind: "recover", name }) as const);
  if (rescue && holds.size > 0)
    findings.responses.push({ label: "pull them free", goal: "rescue", check: rescue, success });
  if (rescue && findings.isUnderWeight && escapeDc === undefined)
    return [{ label: "heave it off", goal: "escape", check: rescue, requires: `not ${HELPLESS}`, success }];
  if (rescue && escapeDc === undefined) return [];
  if (holds.size > 0 && escapeDc === undefined) {
    findings.leave(`A victim who is ${[...holds].join(" or ")} needs a way to get free`, "No DC to Escape is given.");
    return [{ label: "get free, as the GM rules", goal: "escape", byChoice: true }];
  }
  if (escapeDc === undefined) return [];
  const lesser = [...findings.escapable];
  if (holds.size + lesser.length === 0) lesser.push(...Object.keys(findings.conditions).slice(0, 1));
  const shaking = (condition: string): TrapResponse => ({
    label: "Escape",
    goal: "resist",
    condition,
    check: { skill: "escape", dc: escapeDc },
    success: [{ kind: "recover", name: condition }],
  });
  if (holds.size + lesser.length > 0)
    return [...(holds.size > 0 ? [breakFree(escapeDc, ...holds, ...lesser)] : []), ...lesser.map(shaking)];
  findings.leave(`Escape DC ${escapeDc}`, "We could not tell what this is an escape from.");
  return [];
}

function exitsOf(ways: readonly Disable[], findings: Findings): Disable[] {
  if (!findings.seals) return [];
  if (findings.exits.length === 0 && !ways.some(({ result }) => result === "opens"))
    findings.remark(
      "The way out is shut",
      "No check to open it is given, so only disabling the hazard saves those inside.",
    );
  return findings.exits.map((check) => ({
    ...check,
    label: check.skill === "thievery" ? "pick the lock" : "force the way out",
    result: "opens",
  }));
}

/** A reaction to the breaking of a part. What no part is named for is the body of the hazard. */
function withLastEffect(part: Part, parts: readonly Part[], entries: Entries): Part {
  const ability = entries.findings.block.abilities.find((one) => {
    const [, what = ""] =
      /^Trigger:? The (.{1,40}) is (?:broken|destroyed)(?: or (?:broken|destroyed))?$/.exec(prefaceOf(one)) ?? [];
    const owner = parts.find(({ name }) => what.toLowerCase().endsWith(name))?.name ?? "hazard";
    return !entries.done.has(one) && what !== "" && owner === part.name;
  });
  return ability ? { ...part, lastEffect: entries.action(ability) } : part;
}

/** The abilities and Strikes that nothing has set going. */
function leaveTheRest(entries: Entries): void {
  const { findings } = entries;
  const { abilities, strikes, others = {}, strays = [] } = findings.block;
  for (const { name, text } of abilities.filter((one) => !entries.done.has(one))) {
    if (/^no multiple attack penalty[^.]*\.?$/i.test(text || name))
      findings.useWords("no multiple attack penalty", text || name);
    else if (/^Speed\b/.test(name)) findings.keepEntry(name, tidy(text) || name);
    else findings.leave(tidy(text), "We could not tell when this happens.", `${name}:`);
  }
  for (const { label } of entries.unusedStrikes())
    findings.leave(
      tidy(strikes.find((text) => tidy(text).includes(label)) ?? label),
      "Nothing says when this Strike is made.",
    );
  for (const [label, text] of Object.entries(others)) {
    if (/\bDC \d|\dd\d/.test(text) && !/^bypass$/i.test(label))
      findings.leave(tidy(text), "This entry is not run.", `${label}:`);
    else findings.keepEntry(label, tidy(text));
  }
  for (const stray of strays) findings.leave(stray, "This has no place in the stat block's entries.");
}

/** Dice and DCs that are in the lines, and in none of the entries that were cut from them. */
function leaveStrayFigures(lines: readonly Line[], findings: Findings): void {
  const known = JSON.stringify(findings.block).replace(/\s/g, "");
  for (const { text, kind } of lines) {
    const figures = kind === "property" ? [] : (text.match(/\b\d{1,3}d\d{1,3}\b|\bDC \d{1,3}/g) ?? []);
    if (figures.some((figure) => !known.includes(figure.replace(" ", ""))))
      findings.leave(text, "This has no place in the stat block's entries.");
  }
}

function describe(findings: Findings): void {
  const description = findings.sentencesIn(findings.block.description, "kept");
  for (const sentence of description) {
    if (sentence.tokens.some((token) => is(token, "damage") || (is(token, "roll") && token.sort === "save")))
      findings.leave(sentence, "The description has a rule, which is not run.");
    else if (/\bDC \d|\dd\d/.test(textOf(sentence))) findings.remark(sentence, "This is kept only as a note.");
    else findings.use("description", sentence);
    findings.waive(...sentence.tokens);
  }
}

/** The trap that a stat block tells of. `lines` are those that it was cut from, if it came from a text. */
export function readHazard(given: HazardBlock, lines: readonly Line[] = []): StatBlock {
  const block = withEntriesApart(given);
  const findings = new Findings(block, lines);
  const entries = new Entries(findings);
  const { name, level, traits } = block;
  if (!name) findings.remark("Name", "None is given.");
  if (level === undefined) findings.remark("Level", "None is given, so the hazard has no rating.");
  findings.useWords("name", name);
  findings.useWords("level", level === undefined ? undefined : `Hazard ${level}`);

  const noticing = stealthOf(findings);
  const opening = openingOf(block, findings.isComplex);
  const trigger = triggerOf(opening ? prefaceOf(opening) : "", findings);
  const reaction = opening ? entries.action(opening) : [];
  const auras = findings.isComplex ? [] : aurasOnce(entries);
  const { effects: turns, disable: ways, parts: plainParts } = routineOf(entries);
  const parts = plainParts.map((part) => withLastEffect(part, plainParts, entries));
  const disable = [...ways, ...exitsOf(ways, findings)];
  const reset = resetOf(findings);
  leaveTheRest(entries);
  leaveStrayFigures(lines, findings);
  describe(findings);
  const responses = [...waysOut(findings), ...findings.responses];
  listDescription(
    findings.close(() => false),
    () => false,
    findings,
  );
  if (reaction.length + turns.length + findings.rulings.length === 0)
    findings.leave("The stat block does not say what the hazard does", "It has no reaction and no routine.");

  const shutIn = findings.seals ? [everyoneIn("the room", held("is shut in"))] : [];
  const rulings = findings.rulingsOutside([
    ...reaction,
    ...auras,
    ...turns,
    ...parts.flatMap(({ lastEffect = [] }) => lastEffect),
  ]);
  const effects = withRulingsJoined([
    ...shutIn,
    ...findings.setting,
    ...reaction,
    ...auras,
    ...new Set([...findings.rulings, ...rulings]),
    ...turns,
  ]);
  const notes = [
    ["About", tidy(block.description ?? "")],
    ...Array.from(findings.notes, ([label, all]) => [label, [...all].join(" ")]),
  ];
  const some = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined);
  return {
    unread: findings.unread,
    read: findings.read(),
    trap: {
      name: name || UNNAMED,
      level: level ?? null,
      type: TYPES.find((type) => traits.includes(type)),
      source: block.source || undefined,
      tags: some([...new Set([...traits, ...(findings.isComplex ? ["complex"] : [])])]),
      clue: NO_CLUE,
      notes: some(Object.assign({}, ...notes.map(([label = "", text = ""]) => pagedNotes(label, text)))),
      ...noticing,
      trigger,
      disable,
      parts: some(parts),
      responses: some(responses),
      reset,
      parameters: some(findings.parameters),
      counters: some(findings.counters),
      conditions: some(findings.conditions),
      effects,
    },
  };
}
