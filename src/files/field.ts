import * as z from "zod/mini";
import { FIELD_LIMITS, type Field, type FieldAction } from "../ambush/field.ts";
import { makeField } from "../ambush/play.ts";
import { refuse } from "../common/errors.ts";
import { isRecord } from "../common/records.ts";
import { type CreaturePlan, FIELD_APPROACHES, type FieldPlan, type TrapPlan } from "../model/capabilities/field.ts";
import { DIRECTIONS } from "../model/hexes.ts";
import type { System } from "../model/system.ts";
import { upgradedPlan } from "./field-upgrade.ts";
import { checkSystem } from "./reading/declared-system.ts";
import { readDocument } from "./reading/document.ts";
import { editableText } from "./reading/editable-text.ts";
import { checkBulk, withoutBlanks } from "./reading/plain.ts";
import { conforming } from "./reading/schema-problems.ts";
import {
  choice,
  type FieldSchemas,
  fields,
  kindOf,
  list,
  maybe,
  named,
  type Schema,
  text,
  whole,
  word,
} from "./reading/schemas.ts";
import { checkedVersion } from "./reading/version.ts";

/** The field file: the plan of an ambush on a hex field, and the steps that have been played on it. */

export const FIELD_VERSION = 2;

const MOST_VALUES = 50_000;

/** What is typed as one thing, but means what `schema` reads. */
function lenient<Value>(tidy: (typed: unknown) => unknown, schema: Schema<Value>): Schema<Value> {
  return z.pipe(z.transform(tidy), schema) as Schema<Value>;
}

const name = lenient((typed) => (typeof typed === "number" ? String(typed) : typed), word);
const number = (low: number, high: number): Schema<number> =>
  lenient(
    (typed) => (typeof typed === "string" && /^\s*\d+\s*$/.test(typed) ? Number(typed) : typed),
    whole(low, high),
  );
const pick = <const Word extends string>(words: readonly Word[]): Schema<Word> =>
  lenient((typed) => (typeof typed === "string" ? typed.trim().toLowerCase() : typed), choice(words));
const count = number(0, 1_000_000);
const hex = name;
const spaced = (most: number): Schema<readonly string[]> =>
  lenient((typed) => (typeof typed === "string" ? typed.split(/[\s,]+/).filter(Boolean) : typed), list(hex, most));
const hexes = spaced(FIELD_LIMITS.path);
const walls = spaced(FIELD_LIMITS.columns * FIELD_LIMITS.rows);
const either = z.union([z.number(), word], "Give a number or a word.");
const FLAGS: Readonly<Record<string, boolean>> = { yes: true, true: true, no: false, false: false };
const flag = lenient((typed) => FLAGS[String(typed).toLowerCase()] ?? typed, z.boolean("Give true or false."));

/** The system checks the rest of a creature, as it does a party's member. */
const creature = z.looseObject(
  { at: maybe(hex), path: maybe(hexes), ally: maybe(flag) },
  "Give fields such as name, class, level and at.",
) as Schema<CreaturePlan>;

const TRAP: FieldSchemas<TrapPlan> = {
  trap: word,
  at: hex,
  name: maybe(word),
  trigger: maybe(word),
  toward: maybe(pick(DIRECTIONS)),
  hexes: maybe(hexes),
  fuse: maybe(count),
  roll: maybe(count),
  links: maybe(list(name)),
  fire: maybe(either),
};

type Action<Kind> = Omit<Extract<FieldAction, { kind: Kind }>, "kind" | "dice">;

const ACTIONS: { readonly [Kind in FieldAction["kind"]]: FieldSchemas<Action<Kind>> } = {
  craft: { traps: list(word, 100, 1) },
  place: TRAP,
  throw: TRAP,
  link: { trap: name, to: name },
  unlink: { trap: name, to: name },
  wall: { hexes: walls },
  clear: { hexes: walls },
  remove: { creature: maybe(name), trap: maybe(name) },
  add: { creature },
  put: { creature: name, at: hex },
  path: { creature: name, path: hexes },
  move: { creature: name, path: hexes, fire: maybe(fields<{ trap: string; at: string }>({ trap: name, at: hex })) },
  fire: { trap: name },
  disarm: { creature: name, trap: name },
  free: { creature: name, condition: maybe(word) },
  next: {},
  advance: { rounds: maybe(count) },
};

const action = z.discriminatedUnion(
  "kind",
  Object.entries(ACTIONS).map(([kind, shape]) =>
    fields<object>({ kind: z.literal(kind), ...shape, dice: maybe(list(count, 1_000)) }),
  ) as never,
  kindOf(Object.keys(ACTIONS)),
) as unknown as Schema<FieldAction>;

type StoredField = FieldPlan & { readonly steps?: readonly FieldAction[] };

const fieldSchema = fields<StoredField>({
  columns: maybe(count),
  rows: maybe(count),
  seed: maybe(lenient(String, text(200))),
  rules: maybe(named(lenient((typed) => (typeof typed === "boolean" ? String(typed) : typed), either))),
  approach: maybe(pick(FIELD_APPROACHES)),
  walls: maybe(walls),
  trapper: maybe(creature),
  materials: maybe(count),
  free: maybe(count),
  inventory: maybe(named(count)),
  creatures: maybe(list(creature, FIELD_LIMITS.creatures)),
  traps: maybe(list(fields<TrapPlan>(TRAP), FIELD_LIMITS.traps)),
  steps: maybe(list(action, FIELD_LIMITS.steps)),
});

/** What can be changed as a field is read. */
export type FieldChanges = Pick<FieldPlan, "seed" | "rules" | "approach">;

/** A field from a plain value: a plan's fields, and optionally `version`, `system` and `steps`. */
export function checkedField(system: System, value: unknown, changes: FieldChanges = {}): Field {
  checkBulk(value, MOST_VALUES);
  if (!isRecord(value) || "members" in value || "effects" in value)
    return refuse("not-a-field", "This is not a field.", "A field file has creatures and traps at the top.");
  const { version, system: declared, ...rest } = value;
  const isOld = checkedVersion("field", version, FIELD_VERSION) < FIELD_VERSION;
  checkSystem(system, "field", declared);
  const { steps = [], ...plan } = conforming(fieldSchema, withoutBlanks(isOld ? upgradedPlan(rest) : rest));
  const rules = { ...plan.rules, ...changes.rules };
  const { seed = plan.seed, approach = plan.approach } = changes;
  return makeField(
    system,
    { ...plan, seed, approach, rules: Object.keys(rules).length > 0 ? rules : undefined },
    steps,
  );
}

/** A field's plain value, as it was typed but for what today's version of the format needs. */
export function inLatestVersion(value: Readonly<Record<string, unknown>>): object {
  const isOld = checkedVersion("field", value.version, FIELD_VERSION) < FIELD_VERSION;
  return isOld ? { ...upgradedPlan(value), version: FIELD_VERSION } : value;
}

/** The plain value that `checkedField` reads back. */
export function storedField({ system, plan, steps }: Field): object {
  return { version: FIELD_VERSION, system, ...plan, ...(steps.length > 0 && { steps }) };
}

const ADVICE = [
  "A Trapwright field. A hex is a column's letter and a row's number, and a path takes the shortest way.",
  "For walls, add a line such as: walls: [G1-G4, G6-G9]",
  "Creatures take the fields of a party's members. Steps, if there are any, are played again from the seed.",
];

/** Reads YAML or JSON. `file` names the file in problems. */
export function readField(system: System, text: string, file: string, changes?: FieldChanges): Field {
  return readDocument(text, file, (value) => checkedField(system, value, changes));
}

/** JSON if `file` has that extension, and otherwise YAML. */
export function writeField(field: Field, file: string): string {
  return editableText(storedField(field), file, ADVICE);
}
