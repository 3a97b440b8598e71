import { LIMITS } from "../../../../common/limits.ts";
import { condition, death, say, shared, times } from "../../../../engine/blocks.ts";
import type { CheckSpec, DamageEffect, Effect, Effects } from "../../../../model/effects.ts";
import { fall } from "../../blocks.ts";
import type { Setting } from "../dialect.ts";
import { mostOf, roundsOf } from "../figures.ts";
import type { Ledger } from "../ledger.ts";
import { attached, keyOf, type Step } from "../statements.ts";
import { is, type Token, textOf } from "../tokens.ts";
import { idOf } from "../vocabulary.ts";

/** The effects of one harm. */

/** A fall hurts no more after 200 feet. */
const MOST_LENGTHS = 20;
const ONGOING_ENDS = "it ends";

/** Enters a step's own token, those that tell it again, and what was guessed about it. */
export function enter({ token, with: others, doubt }: Step, as: string, ledger: Ledger): void {
  ledger.use(
    as,
    token,
    ...others.filter((other) => other.kind === token.kind || (keyOf(other) ?? "") === keyOf(token)),
  );
  if (doubt) ledger.remark(doubt.span, doubt.why);
}

function blowOf(token: Token<"damage">, falls: boolean, setting: Setting): DamageEffect {
  const { amount, types, nonlethal } = token;
  const plain: DamageEffect = { kind: "damage", amount, ...(types.length === 1 && { type: types[0] }) };
  const blow = falls ? fall(amount) : plain;
  const marked = nonlethal ? { ...blow, traits: [...(blow.traits ?? []), "nonlethal"] } : blow;
  return setting.shared && !falls ? shared(marked) : marked;
}

/** `falls` says that it is the damage of a fall. */
export function damageEffects(step: Step, token: Token<"damage">, falls: boolean, setting: Setting): Effects {
  const onset = attached(step, "onset");
  if (!onset) return blowsOf(step, token, falls, setting);
  setting.dialect.ledger.use("delay", onset);
  const effects = blowsOf(step, token, falls, { ...setting, shared: false });
  return [{ kind: "delay", rounds: roundsOf(onset.duration), effects }];
}

/** `1d6 for every 10 feet fallen`, where the depth is told. */
function byDistance(step: Step, token: Token<"damage">, { fall, dialect }: Setting): Token<"damage"> {
  const per = attached(step, "perFeet");
  const [, count, sides] = /^(\d{1,2})d(\d{1,3})$/.exec(String(token.amount)) ?? [];
  const lengths = per && fall ? Math.floor(fall.depth.feet / per.feet) : 0;
  if (!count || lengths < 1 || lengths > MOST_LENGTHS) return token;
  dialect.ledger.use("depth", per, fall?.depth);
  return { ...token, amount: `${Number(count) * lengths}d${sides}` };
}

/** Damage in each round, for as long as the victim has a condition that the save can end. */
function ongoing(blow: DamageEffect, time: Token<"time"> | undefined, ledger: Ledger): Effects {
  const name = blow.type === "fire" ? "burning" : "suffering";
  ledger.conditions[name] = { about: "takes damage each round" };
  return [
    condition(name, time?.duration.amount, time?.duration.unit),
    { kind: "rounds", until: `not victim.${name}`, untilLabel: ONGOING_ENDS, each: [blow] },
  ];
}

function blowsOf(step: Step, given: Token<"damage">, falls: boolean, setting: Setting): Effects {
  const { ledger } = setting.dialect;
  const token = byDistance(step, given, setting);
  const [time, each, shots, per] = [
    attached(step, "time"),
    attached(step, "each"),
    attached(step, "shots"),
    attached(step, "per"),
  ];
  enter(step, "damage", ledger);
  ledger.use("its round", attached(step, "round"));
  if (token.types.length > 1) ledger.leave(token, "Damage of two types is counted as untyped.");
  const own = blowOf(token, falls, { ...setting, shared: false });
  if (shots && per) {
    ledger.use("hits", shots, per);
    return [times(shots.count, own)];
  }
  if (each && setting.isRetried) {
    ledger.use("duration", time, each);
    return ongoing(own, time, ledger);
  }
  const blow = blowOf(token, falls, setting);
  const count = time && roundsOf(time.duration);
  if (!time?.lead || count === undefined || mostOf(count) > LIMITS.rounds || count === 0) return [blow];
  ledger.use("duration", time, each);
  if (each && /^at the/i.test(textOf(each))) return [{ kind: "rounds", count, each: [own] }];
  if (!each) ledger.remark(time, "We take it that the damage comes in each round, after one save.");
  if (count === 1) return [blow];
  return [blow, { kind: "rounds", count: typeof count === "number" ? count - 1 : `${count} - 1`, each: [own] }];
}

function conditionEffects(step: Step, token: Token<"condition">, { dialect, isStaged }: Setting): Effects {
  const { ledger } = dialect;
  const { name } = token;
  const time = attached(step, "time");
  enter(step, "condition", ledger);
  ledger.use("duration", time, attached(step, "during"));
  if (token.rule) {
    ledger.conditions[name] ??= token.rule;
    if (ledger.conditions[name].about !== token.rule.about)
      return [ledger.ruling(token, "The trap has another effect of this kind.")];
  } else if (!ledger.vocabulary.conditions.includes(name)) {
    ledger.conditions[name] = { about: "as the trap's text says" };
    ledger.leave(token, `What "${name}" does is not in the rules.`);
  }
  const own = isStaged ? undefined : dialect.afflicts?.(name, time?.duration);
  return own ?? [condition(name, time?.duration.amount, time?.duration.unit)];
}

function penaltyEffects(step: Step, token: Token<"penalty">, { dialect: { ledger } }: Setting): Effects {
  const { modifiers } = ledger.vocabulary;
  const whole = idOf(modifiers, token.rolls);
  const targets = whole ? [whole] : token.rolls.split(/,? and |, /).map((roll) => idOf(modifiers, roll));
  const count = Object.keys(ledger.conditions).length;
  const name = count > 0 ? `penalized (${count + 1})` : "penalized";
  const time = attached(step, "time");
  enter(step, "penalty", ledger);
  ledger.use("duration", time);
  ledger.conditions[name] = {
    about: `-${token.size} to ${token.rolls}`,
    modifiers: Object.fromEntries(targets.flatMap((target) => (target ? [[target, -token.size]] : []))),
  };
  const doubt = targets.includes(undefined) ? [ledger.ruling(token, "Not all of these rolls take the penalty.")] : [];
  return [condition(name, time?.duration.amount, time?.duration.unit), ...doubt];
}

export function plainEffects(step: Step, setting: Setting): Effects {
  const { token } = step;
  const { ledger } = setting.dialect;
  if (is(token, "condition")) return conditionEffects(step, token, setting);
  if (is(token, "penalty")) return penaltyEffects(step, token, setting);
  if (is(token, "words")) return [ledger.ruling(token, "This is not damage or a condition that can be worked out.")];
  if (is(token, "mishap")) {
    enter(step, "told in play", ledger);
    ledger.noteMishap(token);
    return [say(token.text)];
  }
  if (!is(token, "death")) return [];
  enter(step, "death", ledger);
  return [death()];
}

/**
 * The same effects, with a save each round that ends their conditions. It is undefined if they have none to end, or
 * have several that last for different times.
 */
export function untilSaved(effects: Effects, save: CheckSpec): Effects | undefined {
  const ended = effects.filter((effect) => effect.kind === "condition").filter(({ name }) => name !== "prone");
  const [first] = ended;
  // An expression can only read a name of one word.
  if (!first || !/^[a-z]+$/.test(first.name) || effects.some(({ kind }) => kind === "move")) return undefined;
  if (ended.some(({ duration }) => JSON.stringify(duration) !== JSON.stringify(first.duration))) return undefined;
  const rounds = first.duration && roundsOf(first.duration);
  const isRolled = typeof rounds === "string" && mostOf(rounds) <= LIMITS.rounds;
  const count = isRolled || (typeof rounds === "number" && rounds <= LIMITS.rounds) ? rounds : undefined;
  const recover = ended.map(({ name }): Effect => ({ kind: "recover", name }));
  // Ongoing damage joins this clock, so that it comes before each save.
  const ticking = effects
    .filter((effect) => effect.kind === "rounds")
    .filter(({ untilLabel }) => untilLabel === ONGOING_ENDS);
  const clock: Effect = {
    kind: "rounds",
    ...(count !== undefined && { count }),
    until: `not victim.${first.name}`,
    untilLabel: "one save succeeds",
    each: [...ticking.flatMap(({ each = [] }) => each), { kind: "test", ...save, failure: [], success: recover }],
    ...(isRolled && { after: recover }),
  };
  // Dice for its length are rolled once, by the clock.
  const lasting = effects
    .filter((effect) => !ticking.some((one) => one === effect))
    .map((effect) =>
      isRolled && effect.kind === "condition" && ended.includes(effect) ? condition(effect.name) : effect,
    );
  return [...lasting, clock];
}
