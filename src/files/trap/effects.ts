import type { Path } from "../../common/errors.ts";
import { assertNever, quote } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { thousands } from "../../common/words.ts";
import { amountsOf, limbsOf, namesOf, namesRead, needsVictim } from "../../engine/effect-tree.ts";
import type { Amount, Damage, Effect, Effects, Rounds, SetCounter } from "../../model/effects.ts";
import { ProblemList } from "../reading/plain.ts";
import { checkAmount, checkRoll, type Scope } from "./amounts.ts";
import { checkRows } from "./rows.ts";
import { ANYTHING, exactly, type Span } from "./span.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Where an effect stands in the tree. */
interface Setting extends Scope {
  readonly depth: number;
  /** How many amounts and names the effects above it work out. */
  readonly reads?: number;
  readonly setup?: boolean;
  /** It runs for each of several victims, so whatever it does to the whole party is done that many times over. */
  readonly crowded?: boolean;
  /** The named rolls that stand outside the enclosing `targets`, where its shared damage is rolled. */
  readonly outside?: Scope["named"];
  /** What, below that `targets`, would make one shared roll land several times or later. */
  readonly unshared?: string;
}

const IN_SETUP: readonly Effect["kind"][] = ["set", "roll", "when", "table"];
/** Taken as the number of items that a victim carries, in counting steps. */
const ITEMS_CARRIED = 20;
/** The interpreter keeps each on the stack until the effects below it have run. */
const MOST_READS = 200;

/** Checks a tree of effects, and returns its steps: every branch counted, and its repeats multiplied out. */
export function checkEffects(words: Vocabulary, path: Path, effects: Effects, setting: Setting): number {
  if ((setting.depth > LIMITS.nesting || (setting.reads ?? 0) > MOST_READS) && effects.length > 0) {
    const fix = `The limit is ${LIMITS.nesting} deep, with ${MOST_READS} amounts and names on the way down.`;
    words.findings.add(path, "limit", "These effects are nested too deeply.", fix);
    return 0;
  }
  return effects.reduce((steps, effect, index) => steps + checkEffect(words, [...path, index], effect, setting), 0);
}

function checkEffect(words: Vocabulary, path: Path, effect: Effect, outer: Setting): number {
  // Bad notation makes these refuse. It is reported below, at its own field.
  const unreported = new ProblemList();
  const aimed = !outer.victim && (unreported.attempt(path, () => needsVictim(effect)) ?? false);
  const names = unreported.attempt(path, () => namesRead(effect)) ?? [];
  if (outer.setup && (aimed || !IN_SETUP.includes(effect.kind))) {
    const cause = "Setup runs before there is any victim, and can only set counters.";
    words.findings.add(path, "bad-setup", cause, 'Move this to "effects".');
    return 1;
  }
  const setting = aimed ? underVictim(outer) : outer;
  const { inner = setting, times = 1 } = checkOwnFields(words, path, effect, setting);
  const amounts = Object.values(amountsOf(effect)).filter((amount) => typeof amount === "string");
  const below = { ...inner, depth: outer.depth + 1, reads: (outer.reads ?? 0) + amounts.length + names.length };
  const steps = limbsOf(effect).map((limb) => checkEffects(words, [...path, ...limb.path], limb.effects, below));
  return 1 + Math.max(1, times) * Math.max(times > 1 ? 1 : 0, sum(steps));
}

interface Below {
  readonly inner?: Setting;
  /** How often the effects below it may run. */
  readonly times?: number;
}

function checkOwnFields(words: Vocabulary, path: Path, effect: Effect, setting: Setting): Below {
  const { name: game, terms } = words.system;
  const amount = (field: string, value: Amount | undefined, scope: Scope = setting): Span | undefined =>
    checkAmount(words, [...path, field], value, scope);
  const limited = (field: string, value: Amount | undefined, limit: number): Span | undefined => {
    const span = amount(field, value);
    if (span && Number.isFinite(span.max) && span.max > limit) {
      const cause = `${quote(field)} can come to ${thousands(span.max)}.`;
      words.findings.add([...path, field], "limit", cause, `The limit is ${thousands(limit)}.`);
      return undefined;
    }
    return span;
  };
  switch (effect.kind) {
    case "damage":
      if (effect.type) words.term([...path, "type"], `a damage type in ${game}`, effect.type, terms.damageTypes);
      if (limited("amount", effect.amount, LIMITS.spread) && effect.shared) checkShared(words, path, effect, setting);
      return { inner: naming(setting, "dealt", { ...ANYTHING, min: 0 }) };
    case "condition":
      words.condition([...path, "name"], effect.name);
      checkAmount(words, [...path, "duration", "amount"], effect.duration?.amount, setting);
      return {};
    case "recover":
      words.condition([...path, "name"], effect.name);
      return {};
    case "worsen":
      for (const [index, name] of effect.track.entries()) words.condition([...path, "track", index], name);
      return {};
    case "attack":
      words.term([...path, "against"], `a defence in ${game}`, effect.against, terms.defences);
      amount("bonus", effect.bonus);
      return {};
    case "test":
      checkRoll(words, path, effect, setting);
      return {};
    case "targets": {
      const inner = underVictim(setting);
      amount("reach", effect.reach);
      amount("where", effect.where, inner);
      const several = ["area", "others", "held", "party"].includes(effect.who);
      if (!several) return { inner };
      return { inner: { ...inner, crowded: true }, times: setting.crowded ? LIMITS.members : 1 };
    }
    case "items":
      return { inner: { ...setting, item: effect.sort, unshared: '"items"' }, times: ITEMS_CARRIED };
    case "repeat": {
      const times = Math.min(LIMITS.repeats, Math.ceil(limited("times", effect.times, LIMITS.repeats)?.max ?? 1));
      return { inner: { ...setting, unshared: setting.victim ? '"repeat"' : undefined }, times };
    }
    case "roll":
      words.newName([...path, "name"], effect.name);
      return { inner: naming(setting, effect.name, amount("amount", effect.amount) ?? ANYTHING) };
    case "table":
      checkRows(words.findings, path, effect, amount("dice", effect.dice));
      return {};
    case "set":
      checkCounter(words, [...path, "name"], effect);
      amount("to", effect.to);
      return {};
    case "rounds": {
      const last = Math.min(LIMITS.rounds, limited("count", effect.count, LIMITS.rounds)?.max ?? LIMITS.rounds);
      const inner = inClock(setting, { min: 1, max: Math.max(1, last) });
      amount("until", effect.until, inner);
      checkSchedule(words, path, effect, last);
      return { inner };
    }
    case "delay":
      limited("rounds", effect.rounds, LIMITS.rounds);
      return { inner: inClock(setting, exactly(0)) };
    case "encounter": {
      const tables = words.system.tables.map(({ id }) => id);
      if (effect.table) words.term([...path, "table"], `a table in ${game}`, effect.table, tables);
      amount("count", effect.count);
      return {};
    }
    case "when":
    case "death":
    case "move":
    case "pause":
    case "say":
    case "ruling":
      for (const [field, value] of Object.entries(amountsOf(effect))) amount(field, value);
      return {};
    default:
      return assertNever(effect);
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function underVictim(setting: Setting): Setting {
  return { ...setting, victim: true, item: undefined, outside: setting.named, unshared: undefined };
}

function naming(setting: Setting, name: string, span: Span): Setting {
  return { ...setting, named: new Map(setting.named).set(name, { ...span }) };
}

function inClock(setting: Setting, round: Span): Setting {
  return {
    ...setting,
    item: undefined,
    named: new Map([["round", round]]),
    forgotten: [...(setting.forgotten ?? []), ...(setting.named?.keys() ?? [])],
    unshared: setting.victim ? "a victim's own clock" : undefined,
  };
}

function checkShared({ findings }: Vocabulary, path: Path, { amount }: Damage, setting: Setting): void {
  const personal = namesOf(amount).find(
    (name) => /^(victim|item)\./.test(name) || setting.named?.get(name) !== setting.outside?.get(name),
  );
  if (setting.unshared) {
    const cause = `Shared damage is one roll that lands once on everyone, so it cannot be under ${setting.unshared}.`;
    findings.add([...path, "shared"], "bad-shared", cause, 'Put "targets" inside that, or take "shared" out.');
  } else if (personal) {
    const cause = `Shared damage is one roll for everyone, but ${quote(personal)} differs from victim to victim.`;
    findings.add([...path, "shared"], "bad-shared", cause, 'Take "shared" out, or use a number that all share.');
  }
}

function checkCounter(words: Vocabulary, path: Path, { name }: SetCounter): void {
  const mark = name.startsWith("victim.") ? name.slice(7) : undefined;
  if (mark === undefined) {
    words.term(path, 'one of this trap\'s "counters"', name, Object.keys(words.trap.counters ?? {}));
  } else if (words.isSpellable(path, mark) && words.figure(mark)) {
    const cause = `${quote(name)} is one of the victim's figures, which a trap cannot set.`;
    words.findings.add(path, "same-name", cause, "Give the mark a name of its own.");
  }
}

function checkSchedule({ findings }: Vocabulary, path: Path, { schedule = [] }: Rounds, last: number): void {
  for (const [index, { round }] of schedule.entries()) {
    if (round <= last) continue;
    const cause = `Round ${round} never comes: this clock stops after round ${last}.`;
    findings.add([...path, "schedule", index, "round"], "bad-schedule", cause, 'Raise "count", or move this earlier.');
  }
}
