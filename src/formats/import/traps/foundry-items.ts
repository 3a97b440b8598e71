import { fieldsOf, isRecord, valueAt } from "../../../common/records.ts";
import { listed } from "../../../common/words.ts";
import type { StatBlock } from "../../../model/capabilities/reader.ts";
import { escaped } from "../as-markdown.ts";
import { withoutLinks } from "../links.ts";
import { copiedAsMarkdown } from "../web-page.ts";
import { type Activity, activitiesOf, MOST_ACTIVITIES, ownerOf, sheetOf, textAt } from "./activities.ts";
import { checkSentence, figuresLacking, harmSentence, harms, hasCheck, hasHarm, itemWords } from "./activity-words.ts";
import { rollText, withoutEnrichers } from "./enrichers.ts";
import { labelled, type TrapNote } from "./note.ts";

/** A trap in Foundry's dnd5e system, which has no type for one: GMs use an item, or an actor that holds items. */

type Fields = Readonly<Record<string, unknown>>;
type Read = (note: TrapNote) => StatBlock["trap"] | undefined;

const ITEMS = /^(?:feat|weapon|consumable|equipment|spell|tool|loot)$/;
/** An actor's items may be the parts of its stat block. */
const SECTIONS = /^(?:trigger|effects?|countermeasures|initiative|\w+ elements|detect\w*|disarm|disable)$/i;
const TRAP_WORDS = /\b(?:traps?|trapped|trapdoor|hazard|pressure plate|trip ?wire|snare|glyph|pit)\b/i;

function isFifthEdition(document: Fields): boolean {
  const id = textAt(document, "_stats.systemId") || textAt(document, "flags.exportSource.system");
  const sheet = sheetOf(document);
  // The items of Pathfinder and Starfinder have much the same shape, with these fields besides.
  return id
    ? id === "dnd5e"
    : !("rules" in sheet || "descriptors" in sheet || "traits" in sheet !== "abilities" in sheet);
}

/** The paragraphs and the tables of a description. A heading becomes a label, so that it does not start another trap. */
function described(
  html: unknown,
  name: string,
  activities: readonly Activity[],
): Pick<TrapNote, "paragraphs"> & { tables: string[] } {
  const plain = withoutLinks(withoutEnrichers(typeof html === "string" ? html : "", itemWords(name, activities)));
  const paragraphs: string[] = [];
  const tables: string[] = [];
  let wasRow = false;
  for (const { text } of copiedAsMarkdown(plain, name)) {
    const isRow = text.startsWith("|");
    const [, heading] = /^#+ (.*)/.exec(text) ?? [];
    if (isRow) tables.push(`${wasRow ? tables.pop() : `## ${escaped(name)}`}\n${text}`);
    else if (text && (heading ?? text) !== escaped(name)) paragraphs.push(heading ? `**${heading}**` : text);
    wasRow = isRow;
  }
  return { paragraphs, tables };
}

function assumptionsIn(activities: readonly Activity[]): string[] {
  const isSilent = ({ save, damage, attack }: Activity): boolean =>
    Boolean(save && !save.onSave && damage.length > 0 && !attack);
  return [
    ...(activities.some(isSilent)
      ? ["Foundry does not say what the save does, so we took it to stop all the damage"]
      : []),
    ...(activities.length > 1
      ? [`Foundry has ${activities.length} separate rolls for it, and we took them all to happen`]
      : []),
  ];
}

/** The description prevails. The fields are used where it gives no harm or no such check, and otherwise only compared. */
function withFields(note: TrapNote, activities: readonly Activity[], read: Read): TrapNote {
  const told = read(note);
  const prose = note.paragraphs.join(" ").toLowerCase();
  const used = hasHarm(told) ? [] : activities.filter(harms);
  const checks = activities.filter(
    (one) => one.check?.dc && !(hasCheck(one, told) && prose.includes(`${one.check.dc}`)),
  );
  const skillOf = ({ check }: Activity): string =>
    rollText(check?.keys ?? [])
      .replace(/.*\(|\W.*/g, "")
      .toLowerCase();
  const added = checks.filter((one) => checkSentence(one) && !prose.includes(skillOf(one)));
  const trigger = prose.includes("trigger") ? undefined : activities.find((one) => one.trigger)?.trigger;
  const section = (label: string, sentences: readonly (string | undefined)[]): string[] =>
    sentences.some(Boolean) ? [labelled(label, escaped(sentences.join(" ")))] : [];
  const lacking = [
    ...activities.flatMap((one) => (used.includes(one) ? [] : figuresLacking(one, told))),
    ...checks.flatMap((one) =>
      added.includes(one) ? [] : `a ${rollText(one.check?.keys ?? [], one.check?.dc)} check`,
    ),
    ...activities.flatMap(({ others }) => others.filter((other) => !prose.includes(other.replace(/.* of /, "")))),
  ];
  return {
    ...note,
    paragraphs: [
      ...note.paragraphs,
      ...section("Trigger", [trigger]),
      ...section("Effect", used.map(harmSentence)),
      ...section("Countermeasures", added.map(checkSentence)),
    ],
    comments: [
      ...(note.comments ?? []),
      ...(lacking.length > 0 ? [`Foundry's own fields give ${listed([...new Set(lacking)])}`] : []),
      ...assumptionsIn(used),
    ],
  };
}

/** A new actor has hit points, which alone do not make it something to attack. */
function defencesOf(sheet: Fields): string[] {
  const ac = textAt(sheet, "attributes.ac.flat") || textAt(sheet, "attributes.ac.value");
  const [hp, threshold] = ["max", "dt"].map((key) => Number(valueAt(sheet, `attributes.hp.${key}`)));
  if (!ac || !hp || (ac === "10" && hp === 10)) return [];
  return [`The trap has AC ${ac} and ${hp} hit points${threshold ? `, and a Damage Threshold of ${threshold}` : ""}.`];
}

/** An actor's type and alignment are where its sheet shows a subtitle. The description may open with its own. */
function subtitleOf(sheet: Fields, opening = ""): string | undefined {
  if (/^.{0,20}\b(?:trap|hazard)(?: \([^.]{0,60}\))?$/i.test(opening)) return undefined;
  const [kind = "", levels = ""] = ["type.custom", "alignment"].map((key) => textAt(sheet, `details.${key}`));
  return `${/ (?:trap|hazard)$/i.test(kind) ? kind : "Generic trap"}${/level|tier/i.test(levels) ? ` (${levels})` : ""}`;
}

/** Fifth-edition traps have no challenge rating, so one that was set is kept beside the book's name. */
function sourceOf(sheet: Fields): string {
  const book = ["source.book", "source.custom", "source", "details.source"]
    .map((path) => textAt(sheet, path))
    .find(Boolean);
  const cr = Number(valueAt(sheet, "details.cr"));
  return [book, cr > 1 && `an actor of CR ${cr}`].filter(Boolean).join(", ");
}

/** Undefined if the document is not of this system, or nothing in it suggests a trap. `read` reads a note as the system would. */
export function foundryTrap(document: Fields, read: Read): TrapNote | undefined {
  const sheet = sheetOf(document);
  const type = textAt(document, "type").toLowerCase();
  const isActor = /^(?:npc|vehicle)$/.test(type) && Array.isArray(document.items);
  if (!(isActor || ITEMS.test(type)) || !isFifthEdition(document)) return undefined;
  const name = textAt(document, "name");
  const owner = isActor ? ownerOf(sheet) : undefined;
  const held = isActor ? (document.items as unknown[]).filter(isRecord) : [document];
  const items = held.slice(0, MOST_ACTIVITIES + 1).map((item) => ({ item, activities: activitiesOf(item, owner) }));
  const all = items.flatMap(({ activities }) => activities);
  const activities = all.slice(0, MOST_ACTIVITIES);
  const texts = [
    described(valueAt(sheet, "details.biography.value"), name, activities),
    ...items.map(({ item, activities: own }) => {
      const { paragraphs, tables } = described(valueAt(sheetOf(item), "description.value"), name, own);
      const label = textAt(item, "name");
      const isSection = isActor && SECTIONS.test(label) && paragraphs.length > 0;
      return { tables, paragraphs: isSection ? paragraphs.with(0, labelled(label, paragraphs[0] ?? "")) : paragraphs };
    }),
  ];
  const paragraphs = [...new Set(texts.flatMap((text) => text.paragraphs))];
  const kind = `${name} ${textAt(sheet, "details.type.custom")} ${textAt(sheet, "details.type")}`;
  const moves = Object.values(fieldsOf(valueAt(sheet, "attributes.movement"))).some((speed) => Number(speed) > 0);
  const hasOwnFigures = activities.some(({ save, attack }) => (save?.dc ?? attack?.bonus) !== undefined);
  const seemsOne = isActor ? !moves && activities.some(harms) : hasOwnFigures || TRAP_WORDS.test(paragraphs.join(" "));
  if (!TRAP_WORDS.test(kind) && !seemsOne && !/\btrap\b/i.test(paragraphs[0] ?? "")) return undefined;

  const defences = defencesOf(sheet);
  const isTold = paragraphs.some((text) => /\bAC\b|armor class/i.test(text));
  const differ = isTold
    ? defences.filter((text) => text.match(/\d+/g)?.some((figure) => !paragraphs.join().includes(figure)))
    : [];
  const note: TrapNote = {
    name,
    subtitle: subtitleOf(sheet, paragraphs[0]),
    source: sourceOf(sheet),
    paragraphs: isTold ? paragraphs : [...paragraphs, ...defences],
    tables: texts.flatMap((text) => text.tables),
    comments: [
      ...differ.map((text) => `Foundry's fields differ from the text: ${text}`),
      ...(all.length > activities.length ? [`Only its first ${MOST_ACTIVITIES} items and activities are read`] : []),
    ],
  };
  return withFields(note, activities, read);
}
