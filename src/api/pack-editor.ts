/** What an editor of a GM's own traps and tables needs: its form, and a check of each draft. */

import { listTraps } from "../engine/catalogue/listing.ts";
import { rollThrough, type TableResult } from "../engine/catalogue/table-rolls.ts";
import { findTable } from "../engine/catalogue/tables.ts";
import { withPacks } from "../engine/catalogue/with-packs.ts";
import { inFormWords } from "../files/authoring/form-wording.ts";
import { packJsonSchema, type SchemaNode } from "../files/authoring/json-schema.ts";
import { check, type ReportedProblem } from "../files/authoring/report.ts";
import { examinedPack, type Pack, readPack, writePack } from "../files/pack.ts";
import { type DraftFields, withoutKeys } from "../files/stored-records/draft.ts";
import { systemOf } from "../files/system-of.ts";
import { asPrinted, type Spelling, skillSpellings } from "../files/trap/spellings.ts";
import { checkedTrap } from "../files/trap.ts";
import { NO_ROLL } from "../model/effects.ts";
import type { RollTable } from "../model/roll-table.ts";
import type { System } from "../model/system.ts";
import type { Trap } from "../model/trap.ts";
import { loadSystem } from "../systems/registry.ts";
import { withRemark } from "../workshop/names.ts";
import { copyOf, newTrap } from "../workshop/templates.ts";
import type { ContextRequest } from "./context.ts";
import { resolveContext } from "./context.ts";
import type { TextFile } from "./inputs.ts";

export type { ReportedProblem, SchemaNode, Spelling, TableResult };

/** What the editor's form is drawn from. */
export interface EditorForm {
  readonly schemas: Readonly<Record<string, SchemaNode>>;
  /** The words to offer for a field: by its name, or by the kind of its effect, a dot and its name. */
  readonly words: Readonly<Record<string, readonly Spelling[]>>;
  readonly ratingName?: string;
}

const skillsIn = (system: System): Spelling[] => [...skillSpellings(system), ...asPrinted([NO_ROLL])];

export async function form(systemId: string): Promise<EditorForm> {
  const system = await loadSystem(systemId);
  const { terms, conditions, guidelines } = system;
  const { traits = [], senses = [], items = [] } = guidelines?.words ?? {};
  const named = asPrinted(Object.keys(conditions));
  const words = {
    skill: skillsIn(system),
    forbids: [...skillSpellings(system), ...asPrinted(["notice", "disable"])],
    against: terms.defences.map((id): Spelling => [id, id.toUpperCase()]),
    "damage.type": asPrinted(terms.damageTypes),
    type: asPrinted(terms.features.types),
    traits: asPrinted([...traits, ...(terms.grades ?? [])]),
    sense: asPrinted(senses),
    sort: asPrinted(items),
    "condition.name": named,
    "recover.name": named,
    condition: named,
    suspends: named,
    track: named,
  };
  return { schemas: packJsonSchema().$defs ?? {}, words, ratingName: terms.ratingName };
}

export async function fromTemplate(request: ContextRequest, template: string): Promise<Trap> {
  const { system, party } = await resolveContext(request);
  return newTrap(system, party, template);
}

export function copied(trap: Trap): Trap {
  return JSON.parse(JSON.stringify(copyOf(trap)));
}

export interface DraftVerdict {
  readonly problems: readonly ReportedProblem[];
  /** Missing while it has errors. */
  readonly sound?: Trap | RollTable;
  /** `CR 5` */
  readonly suggested?: string;
}

const isSound = (problems: readonly ReportedProblem[]): boolean =>
  problems.every(({ severity }) => severity !== "error");

export async function judgeTrap(request: ContextRequest, fields: DraftFields): Promise<DraftVerdict> {
  const draft = withoutKeys(fields);
  const { system, party, rules } = await resolveContext(request);
  const { problems, traps } = check(system, { traps: [draft] }, { party, rules });
  const skills = skillsIn(system).map(([, printed]) => printed);
  const suggested = traps[0]?.suggested;
  return {
    problems: problems.map((one) => inFormWords({ ...one, path: one.path?.slice(2) }, draft, skills)),
    sound: isSound(problems) ? checkedTrap(system, draft) : undefined,
    suggested: suggested === undefined ? undefined : system.terms.rating(suggested),
  };
}

/** The table comes last, so that a loop is found from the tables that lead into it, and it is judged beside them. */
export async function judgeTable(pack: Pack, fields: DraftFields): Promise<DraftVerdict> {
  const draft = withoutKeys(fields) as DraftFields;
  const system = withPacks(await loadSystem(pack.system), [{ ...pack, tables: [] }]);
  const value = { tables: [...pack.tables.filter(({ id }) => id !== draft.id), draft] };
  const last = value.tables.length - 1;
  const problems = check(system, value).problems.flatMap((one) => {
    if (one.path?.[1] === last) return inFormWords({ ...one, path: one.path.slice(2) }, draft, []);
    return one.severity === "error" ? { ...one, path: [] } : [];
  });
  return { problems, sound: isSound(problems) ? examinedPack(system, value).tables.at(-1)?.thing : undefined };
}

/** Tries out a table of the pack that is being edited, whose tables hide any built-in ones of the same id. */
export async function tryTable(pack: Pack, id: string, seed: string): Promise<TableResult> {
  const system = await loadSystem(pack.system);
  const tables = { id: system.id, tables: [...pack.tables, ...system.tables] };
  return rollThrough(tables, findTable(tables, id), seed);
}

/** The pack, with a remark on each name that one of its system's own traps or tables has too. */
export async function apartFromBuiltIn(pack: Pack): Promise<Pack> {
  const system = await loadSystem(pack.system);
  const apart = <T extends Trap | RollTable>(things: readonly T[], builtIn: readonly { name: string }[]): T[] => {
    const taken = new Set(builtIn.map(({ name }) => name.toLowerCase()));
    return things.map((one) =>
      taken.has(one.name.toLowerCase()) ? { ...one, name: withRemark(one.name, "imported") } : one,
    );
  };
  return { ...pack, traps: apart(pack.traps, listTraps(system)), tables: apart(pack.tables, system.tables) };
}

export function packText(pack: Pack): string {
  return writePack(pack, ".yaml");
}

export async function packIn({ name, text }: TextFile, otherwise: string): Promise<Pack> {
  const pack = readPack(await loadSystem(systemOf(text, name) ?? otherwise), text, name);
  return { name: name.replace(/\.\w+$/, "").slice(0, 200) || "Pack", ...pack };
}
