import * as z from "zod/mini";
import { LIMITS } from "../../common/limits.ts";
import { thousands } from "../../common/words.ts";
import type * as E from "../../model/effects.ts";
import { ELEMENT_MOMENTS, POSITIONS, TARGET_KINDS, TIME_UNITS } from "../../model/effects.ts";
import type { Goal, Zone } from "../../model/set-piece.ts";
import type * as T from "../../model/trap.ts";
import {
  BARRIER_MOMENTS,
  BYPASS_KINDS,
  DISABLE_RESULTS,
  PLACES,
  RESPONSE_GOALS,
  TRIGGER_KINDS,
} from "../../model/trap.ts";
import {
  choice,
  type FieldSchemas,
  fields,
  kindOf,
  list,
  maybe,
  named,
  published,
  type Schema,
  text,
  whole,
  word,
} from "../reading/schemas.ts";

/** A skill, a defence or a damage type. Systems list theirs in lower case. */
const term = word.check(z.overwrite((typed: string) => typed.toLowerCase()));
const prose = text(2_000);
const words = maybe(list(word));
const flag = maybe(z.boolean("Give true or false."));
const integer = whole(-LIMITS.number, LIMITS.number);
const NUMBER_FIX = `Give a number, no larger than ${thousands(LIMITS.number)}.`;
const number = z.number(NUMBER_FIX).check(z.gte(-LIMITS.number, NUMBER_FIX), z.lte(LIMITS.number, NUMBER_FIX));
const amount: Schema<E.Amount> = z
  .union([integer, text(LIMITS.notation)], "Give a whole number, or dice such as 3d6+1.")
  .check(z.overwrite((typed) => (/^[+-]?\d{1,9}$/.test(String(typed)) ? Number(typed) : typed)));
const effects: Schema<E.Effects> = z.lazy(() => list(effect, LIMITS.steps));
const branch = maybe(z.union([z.literal("half"), effects], 'Give a list of effects, or "half".'));

const CHECK: FieldSchemas<E.CheckSpec> = {
  skill: term,
  dc: maybe(amount),
  bonus: maybe(amount),
  traits: words,
  figures: maybe(named(amount, 8)),
};
const check = fields<E.CheckSpec>(CHECK);

type Entry<List extends readonly unknown[] | undefined> = NonNullable<List>[number];
type OfKind<Kind> = Extract<E.Effect, { kind: Kind }>;

const round = whole(1, LIMITS.rounds);
const schedule = maybe(list(fields<Entry<E.Schedule>>({ round, effects }), LIMITS.rounds));
const zoneIds = list(word, LIMITS.zones);

const element = fields<E.TrapElement>({
  id: word,
  name: word,
  description: maybe(prose),
  acts: maybe(choice(ELEMENT_MOMENTS)),
  count: maybe(whole(-100, 100)),
  zones: maybe(zoneIds),
  from: maybe(round),
  spreads: maybe(list(fields<Entry<E.TrapElement["spreads"]>>({ round, zones: zoneIds }), LIMITS.zones)),
  effects: maybe(effects),
  schedule,
});

const duration = maybe(fields<E.Duration>({ amount, unit: choice(TIME_UNITS) }));

const affliction = fields<E.Affliction>({
  name: word,
  onset: duration,
  limit: duration,
  stages: list(fields<Entry<E.Affliction["stages"]>>({ effects, duration }), 10, 1),
});

/** The fields that no file holds. */
type Unwritten<Kind> = "kind" | (Kind extends "rounds" ? "name" : never);

const EFFECTS: { readonly [Kind in E.Effect["kind"]]: Omit<FieldSchemas<OfKind<Kind>>, Unwritten<Kind>> } = {
  damage: {
    amount,
    type: maybe(term),
    shared: flag,
    traits: words,
    bands: maybe(list(fields<Entry<E.DamageEffect["bands"]>>({ atLeast: whole(0, LIMITS.number), effects }))),
  },
  condition: { name: word, duration },
  recover: { name: word },
  worsen: { track: list(word, 20, 1), fatal: flag },
  death: { label: maybe(prose) },
  attack: {
    label: word,
    bonus: amount,
    against: term,
    traits: words,
    hit: effects,
    critical: maybe(effects),
    miss: maybe(effects),
  },
  test: {
    ...CHECK,
    failure: effects,
    success: branch,
    partial: branch,
    critical: maybe(effects),
    fumble: maybe(effects),
    affliction: maybe(affliction),
  },
  targets: {
    who: choice(TARGET_KINDS),
    area: maybe(prose),
    ranks: maybe(list(whole(1, LIMITS.members), LIMITS.members, 1)),
    reach: maybe(amount),
    where: maybe(amount),
    effects,
  },
  items: { sort: word, effects },
  repeat: { times: amount, label: maybe(prose), effects },
  roll: { name: word, amount, effects },
  when: { is: amount, label: maybe(prose), effects, otherwise: maybe(effects) },
  table: {
    dice: amount,
    rows: list(fields<Entry<E.TableEffect["rows"]>>({ low: integer, high: integer, effects }), 1_000, 1),
  },
  set: { name: word, to: amount },
  move: { to: choice(POSITIONS), zone: maybe(word), label: maybe(prose) },
  rounds: {
    count: maybe(amount),
    now: flag,
    until: maybe(amount),
    untilLabel: maybe(prose),
    each: maybe(effects),
    schedule,
    elements: maybe(list(element, LIMITS.elements, 1)),
    sparesFallen: flag,
    after: maybe(effects),
  },
  delay: { rounds: amount, effects },
  pause: { rounds: whole(1, LIMITS.rounds) },
  say: { text: prose },
  encounter: { count: amount, creatures: prose, level: maybe(number), table: maybe(word) },
  ruling: { text: prose },
};

const effect = z.discriminatedUnion(
  "kind",
  Object.entries(EFFECTS).map(([kind, shape]) => fields<object>({ kind: z.literal(kind), ...shape })) as never,
  kindOf(Object.keys(EFFECTS)),
) as unknown as Schema<E.Effect>;

const UNTIMED = ["none", "manual", "immediate"] as const;

const reset: Schema<T.Reset> = z.discriminatedUnion(
  "kind",
  [
    fields<Exclude<T.Reset, { kind: "timed" }>>({ kind: z.enum(UNTIMED) }),
    fields<Extract<T.Reset, { kind: "timed" }>>({ kind: z.literal("timed"), rounds: amount }),
  ],
  kindOf([...UNTIMED, "timed"]),
);

const trigger = fields<T.Trigger>({
  kind: choice(TRIGGER_KINDS),
  sense: maybe(word),
  range: maybe(whole(0, LIMITS.number)),
  label: maybe(prose),
  anySize: flag,
  unavoidable: flag,
});

const disable = fields<T.Disable>({
  ...CHECK,
  label: prose,
  result: maybe(choice(DISABLE_RESULTS)),
  byChoice: flag,
  repeatable: flag,
  beforehand: flag,
  part: maybe(word),
  element: maybe(word),
  ends: flag,
  zone: maybe(word),
  successes: maybe(whole(1, 20)),
  stage: maybe(whole(1, 20)),
  requires: maybe(amount),
  effects: maybe(effects),
});

const bypass = fields<T.Bypass>({
  kind: choice(BYPASS_KINDS),
  label: prose,
  key: maybe(prose),
  find: maybe(check),
  open: maybe(check),
});

const opening = fields<T.Opening>({
  ...CHECK,
  id: word,
  label: prose,
  successes: maybe(whole(1, 20)),
  byChoice: flag,
  distant: flag,
  unfastens: flag,
  spoils: words,
});

const barrier = fields<T.Barrier>({
  name: word,
  ways: list(opening, 20, 1),
  springs: maybe(choice(BARRIER_MOMENTS)),
  chance: maybe(amount),
});

const part = fields<T.Part>({
  id: word,
  name: word,
  count: maybe(whole(1, LIMITS.repeats)),
  hp: whole(1, LIMITS.number),
  figures: named(number),
  inessential: flag,
  jointly: flag,
  lastEffect: maybe(effects),
});

const response = fields<T.TrapResponse>({
  label: prose,
  goal: choice(RESPONSE_GOALS),
  condition: maybe(word),
  byChoice: flag,
  check: maybe(check),
  rounds: maybe(whole(0, LIMITS.number)),
  successes: maybe(whole(1, 20)),
  tries: maybe(whole(1, 5)),
  requires: maybe(amount),
  success: maybe(effects),
  partial: maybe(effects),
  failure: maybe(effects),
  fumble: maybe(effects),
});

const SHARE_FIX = "Give a number from 0 to 1, such as 0.5 for half.";

const course = fields<T.Course>({
  every: maybe(fields<NonNullable<T.Course["every"]>>({ amount: whole(1, LIMITS.number), unit: choice(TIME_UNITS) })),
  each: maybe(effects),
  end: maybe(effects),
});

published.add(amount, { id: "amount" }).add(effects, { id: "effects" }).add(effect, { id: "effect" });

type TrapInFile = Omit<T.Trap, "noted">;

export const conditionRuleSchema: Schema<T.ConditionRule> = fields<T.ConditionRule>({
  about: prose,
  noun: flag,
  cannotAct: flag,
  grave: flag,
  suspends: maybe(word),
  rounds: maybe(round),
  eases: maybe(word),
  voluntary: flag,
  strains: flag,
  modifiers: maybe(named(whole(-1_000, 1_000))),
  per: maybe(word),
  forbids: words,
  speed: maybe(z.number(SHARE_FIX).check(z.gte(0, SHARE_FIX), z.lte(1, SHARE_FIX))),
  away: flag,
  loss: maybe(prose),
  course: maybe(course),
  noEffect: maybe(prose),
});

export const TRAP_FIELDS: FieldSchemas<TrapInFile> = {
  id: text(LIMITS.notation),
  name: text(200),
  system: word,
  level: z.nullable(number),
  type: maybe(word),
  source: maybe(prose),
  ref: maybe(word),
  places: maybe(list(choice(PLACES))),
  tags: words,
  purpose: maybe(prose),
  clue: text(2_000, 0),
  closerLook: maybe(prose),
  reveal: maybe(prose),
  description: maybe(prose),
  workarounds: maybe(list(prose)),
  click: maybe(fields<T.Click>({ text: prose, helps: list(prose, 5), hurts: list(prose, 5) })),
  afterwards: maybe(prose),
  notes: maybe(named(prose)),
  assumes: words,
  notice: fields<T.Notice>({ ...CHECK, passive: flag }),
  trigger,
  disable: list(disable, 20),
  bypass: maybe(bypass),
  barrier: maybe(barrier),
  parts: maybe(list(part, 20)),
  responses: maybe(list(response, 20)),
  reset,
  exit: maybe(whole(0, LIMITS.number)),
  breakInRounds: maybe(whole(0, LIMITS.rounds)),
  initiative: maybe(whole(-1_000, 1_000)),
  zones: maybe(
    list(
      fields<Zone>({
        id: word,
        name: word,
        preposition: maybe(word),
        about: maybe(prose),
        start: flag,
        next: maybe(zoneIds),
      }),
      LIMITS.zones,
    ),
  ),
  goal: maybe(fields<Goal>({ text: prose, stop: maybe(list(word, LIMITS.elements)), exit: maybe(word) })),
  parameters: maybe(
    named(fields<T.Parameter>({ value: number, about: prose, min: maybe(number), max: maybe(number) })),
  ),
  options: words,
  counters: maybe(named(number)),
  conditions: maybe(named(conditionRuleSchema)),
  setup: maybe(effects),
  effects,
};

export const trapSchema: Schema<T.Trap> = fields<TrapInFile>(TRAP_FIELDS);
