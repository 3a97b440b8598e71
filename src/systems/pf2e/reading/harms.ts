import { condition, death, held, say, set } from "../../../engine/blocks.ts";
import type { ConditionEffect, Duration, Effect, Effects } from "../../../model/effects.ts";
import { roundsOf } from "../../d20/reading/figures.ts";
import { is, type Token, textOf } from "../../d20/reading/tokens.ts";
import { damage } from "../blocks.ts";
import { splitValue } from "../conditions.ts";
import { ATTRIBUTES, type DamageType, SAVES, TRAITS } from "../words.ts";
import { fateOf } from "./fates.ts";
import { type Findings, isTerm } from "./findings.ts";
import { type Proviso, provided, provisoOver } from "./provisos.ts";
import { fightOf } from "./summons.ts";

/** From the tokens of a clause to what befalls a victim. */

export interface Harm {
  readonly effect: Effect;
  /** A harm of a worse degree takes the place of one with the same key. Left out, it comes as well. */
  readonly key?: string;
  readonly token?: Token;
  /** It is dealt as well as, and not in place of, damage of its type. */
  readonly adds?: boolean;
  /** It comes only where this holds. */
  readonly proviso?: Proviso;
}

export interface Setting {
  readonly findings: Findings;
  /** Those of the entry that is being read. */
  readonly traits: readonly string[];
  /** What another entry does to a victim, if it can be run. */
  cite(name: string): Effects | undefined;
  readonly isRoutine?: boolean;
  /** In a stage of an affliction, a condition ends with its stage. */
  readonly isStage?: boolean;
}

/** Set for a victim who cannot try to lift what pins them. */
export const HELPLESS = "victim.pinned_fast";
const HOLDING = /^(?:grabbed|restrained|immobilized)$/;
/** They end by rules of their own, so a duration after a list of conditions is not theirs. */
const SELF_ENDING = /^(?:frightened|sickened|prone|drained|doomed|wounded|fatigued|stunned \d)/;
/** The odds hang on how long these last. */
const DISABLING = /^(?:paralyzed|confused|stunned|unconscious|controlled|petrified)$/;
const USUAL_SPEED = 25;
const LATER = /^ (?:after|in|within) (?:\d+(?:d\d+)?|one|two|three|an?) (?:more )?(?:round|minute|hour|day)s?\b/i;

const ROLL_NAMES: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(Object.keys(ATTRIBUTES).map((name) => [name, [name]])),
  "": SAVES,
  ac: ["ac"],
  attack: ["attack"],
  skill: ["skills"],
};

/** A penalty that holds only against some things changes no later roll of a simple hazard. */
export function rollsNamed(words: string, isComplex: boolean): string[] | undefined {
  const lists = words.split(/,? and |, /).map((one) => {
    const name = one.toLowerCase().replace(/^(?:all |its |their )+| ?(?:checks?|rolls?|saves?|saving throws?)$/g, "");
    return Object.hasOwn(ROLL_NAMES, name) && (name || /sav/i.test(one)) ? ROLL_NAMES[name] : undefined;
  });
  const isPlain = !/\b(?:creatures?|exposes|within|takes?)\b/.test(words);
  return lists.every(Boolean) || (isPlain && !isComplex) ? lists.flatMap((list) => list ?? []) : undefined;
}

function conditionOf(token: Token, { findings }: Setting): string | undefined {
  if (is(token, "condition")) {
    if (token.rule) findings.conditions[`${token.name} (speed)`] = token.rule;
    return token.rule ? `${token.name} (speed)` : token.name;
  }
  if (isTerm(token, "hobbled")) {
    const name = `${token.value} feet slower`;
    findings.conditions[name] = {
      about: textOf(token),
      speed: Math.max(5, USUAL_SPEED - (token.value ?? 0)) / USUAL_SPEED,
    };
    return name;
  }
  const rolls = is(token, "penalty") ? rollsNamed(token.rolls, findings.isComplex) : undefined;
  if (!rolls || !is(token, "penalty")) return undefined;
  const name = `at -${token.size} to ${token.rolls}`.slice(0, 60);
  const modifiers = Object.fromEntries(rolls.map((roll) => [roll, -token.size]));
  const about = `-${token.size} to ${token.rolls}`;
  findings.conditions[name] =
    rolls.length > 0 ? { about, modifiers } : { about, noEffect: "This hazard asks for no such roll afterwards." };
  return name;
}

export const isCondition = (harm: Harm): harm is Harm & { effect: ConditionEffect } => harm.effect.kind === "condition";
export const isBlow = (harm: Harm): boolean => harm.effect.kind === "damage";

export function lastingFor(harm: Harm, duration: Duration | undefined): Harm {
  return isCondition(harm) ? { ...harm, effect: condition(harm.effect.name, duration?.amount, duration?.unit) } : harm;
}

/** A duration belongs to the condition before it, and to the others of a bare list: `clumsy 1 and enfeebled 1 for 1 round`. */
function giveDuration(harms: Harm[], time: Token<"time">): boolean {
  let from: Token = time;
  for (let at = harms.length - 1; at >= 0; at--) {
    const harm = harms[at];
    if (!harm?.token || !isCondition(harm) || harm.effect.duration) break;
    const gap = time.passage.text.slice(harm.token.end, from.start);
    const isListed = /^(?:,|,? and) $/.test(gap) && !SELF_ENDING.test(harm.effect.name);
    if (from === time ? !/^(?: (?:by|from|in|with) [a-z' ]{1,30})? $/i.test(gap) : !isListed) break;
    harms[at] = lastingFor(harm, time.duration);
    from = harm.token;
  }
  return from !== time;
}

function harmOf(token: Token, setting: Setting): Harm[] {
  const { findings, traits } = setting;
  const before = token.passage.text.slice(Math.max(0, token.start - 30), token.start);
  // There is time to prevent what comes later, so it is left to the GM.
  if (is(token, "damage", "condition", "death") && LATER.test(token.passage.text.slice(token.end, token.end + 30)))
    return [];
  if (is(token, "damage")) {
    const marks = [
      ...(token.persistent ? [TRAITS.persistent] : []),
      ...(token.nonlethal || traits.includes("nonlethal") ? ["nonlethal"] : []),
      ...(traits.includes("death") && !token.persistent ? ["death"] : []),
    ];
    findings.use(token.persistent ? "persistent damage" : "damage", token);
    const effect = damage(token.amount, token.types[0] as DamageType | undefined, ...marks);
    const adds = /\b(?:also|additional(?:ly)?|extra|another|plus)\b/i.test(before + textOf(token));
    return [{ effect, key: `${token.types} ${token.persistent}`, token, adds }];
  }
  const name = conditionOf(token, setting);
  if (name) {
    findings.use("condition", token);
    const rounds = Number(/^fleeing (\d)$/i.exec(textOf(token))?.[1]) || undefined;
    return [
      { effect: condition(name, rounds), key: is(token, "penalty") ? token.rolls : splitValue(name).family, token },
    ];
  }
  if (isTerm(token, "summons")) return [{ effect: fightOf(token, findings), token }];
  if (isTerm(token, "fate")) {
    findings.use("condition", token);
    return [{ effect: fateOf(token, findings), key: token.name, token }];
  }
  if (
    is(token, "death") &&
    /, $|\b(?:creature|target|victim|it|they|or|and) (?:instantly |immediately )?$|^$/i.test(before)
  ) {
    findings.use("death", token);
    return [{ effect: death(), token }];
  }
  if (is(token, "mishap") && !/terrain/.test(token.text)) {
    findings.use("told in play", token);
    const [, verb = "", rest] =
      /^(\w+)(?: (?:it|them|(?:the|each|all) (?:triggering )?\w+))?(.*)/.exec(token.text) ?? [];
    const text = /^The /.test(token.text)
      ? token.text
      : `The victim is ${/^(?:pull|drag)/i.test(verb) ? "pulled" : "pushed"}${rest?.trimEnd()}.`;
    return [{ effect: say(text), key: "moved", token }];
  }
  const cited = isTerm(token, "cited") ? setting.cite(token.name ?? "") : undefined;
  if (cited) findings.use("another entry", token);
  return (cited ?? []).map((effect) => ({
    effect: effect.kind === "damage" ? { kind: "repeat", times: 1, effects: [effect] } : effect,
    token,
  }));
}

/** Adds what one token brings to the harms of its clause. */
export function addHarm(harms: Harm[], token: Token, setting: Setting): void {
  const { findings } = setting;
  const last = harms.at(-1);
  if (is(token, "time")) {
    if (giveDuration(harms, token)) findings.use("duration", token);
  } else if (isTerm(token, "ending") && last && isCondition(last) && !last.effect.duration) {
    const fright = /\bfrightened\b/i.test(textOf(token))
      ? /\bfrightened (\d)(?!.*\bfrightened \d)/i.exec(token.passage.text.slice(0, token.start))?.[1]
      : undefined;
    // Frightened falls by 1 in each round.
    if (fright) harms[harms.length - 1] = lastingFor(last, { amount: Number(fright), unit: "round" });
    else if (DISABLING.test(last.effect.name))
      harms.push({
        effect: findings.ruling(
          `${last.effect.name} ${textOf(token)}`,
          "We cannot tell when this ends.",
          "The victim is",
        ),
        token,
      });
  } else if (isTerm(token, "forever")) findings.use("duration", token);
  else if (isTerm(token, "escape")) {
    findings.escapeDc ??= token.value;
    const isUntil = last?.token && /^ ?until\b/.test(token.passage.text.slice(last.token.end, token.end));
    if (isUntil && isCondition(last) && !HOLDING.test(last.effect.name)) findings.escapable.add(last.effect.name);
    if (findings.escapeDc === token.value) findings.use("check to escape", token);
  } else if (isTerm(token, "pry") && last && isCondition(last) && HOLDING.test(last.effect.name)) {
    findings.use("check to free a victim", token);
    findings.rescue = { skill: "athletics", dc: token.value };
  } else if (isTerm(token, "lift") && token.value && last && isCondition(last) && HOLDING.test(last.effect.name)) {
    findings.use("check to free a victim", token);
    findings.rescue = { skill: "athletics", dc: token.value };
    findings.isUnderWeight = true;
  } else if (isTerm(token, "helpless") && findings.isUnderWeight) {
    findings.use("cannot get free alone", token);
    findings.note("Also", textOf(findings.sentences.find(({ tokens }) => tokens.includes(token)) ?? token));
    harms.push({ effect: set(HELPLESS, 1), token }, { effect: say("The victim cannot get free alone."), token });
  } else if (isTerm(token, "afterwards") && last && isCondition(last) && last.effect.duration) {
    findings.use("condition", token);
    const [name = "", unit] = token.name?.split(" ") ?? [];
    const effects = [condition(name, token.value, unit as Duration["unit"])];
    harms.push({ effect: { kind: "delay", rounds: roundsOf(last.effect.duration), effects }, token });
  } else if (isTerm(token, "immunity")) {
    if (
      findings.isComplex &&
      (setting.isRoutine || /routine/i.test(textOf(token))) &&
      !/ for \d rounds?/.test(textOf(token))
    ) {
      findings.use("immunity", token);

      harms.push(
        { effect: set("victim.spared", 1), token },
        { effect: say("The victim is immune to its routine for now."), token },
      );
    }
    // A simple hazard strikes once.
    if (!findings.isComplex) {
      findings.waive(token);
      findings.remark(token, "It strikes once, so this changes nothing that we follow.");
    }
  } else if (isTerm(token, "kills")) {
    if (setting.traits.includes("death")) findings.use("death", token);
  } else if (
    !(is(token, "condition") && last?.token && /\bthen $/.test(token.passage.text.slice(last.token.end, token.start)))
  )
    harms.push(...harmOf(token, setting).map((harm) => withProviso(harm, token, findings)));
}

function withProviso(harm: Harm, token: Token, findings: Findings): Harm {
  const proviso = provisoOver(token, findings);
  return proviso ? { ...harm, proviso, key: `${proviso.is} ${harm.key}` } : harm;
}

/** `worse` on top of `base`. With `keepsDuration`, a new value of a condition lasts as long as the old one. */
export function merged(base: readonly Harm[], worse: readonly Harm[], keepsDuration = false): Harm[] {
  const replaces = (harm: Harm, old: Harm): boolean => harm.key !== undefined && harm.key === old.key && !harm.adds;
  const timed = worse.map((harm) => {
    const old = base.find((one) => replaces(harm, one));
    return keepsDuration && old && isCondition(old) && isCondition(harm) && !harm.effect.duration
      ? lastingFor(harm, old.effect.duration)
      : harm;
  });
  return [...base.filter((old) => !worse.some((harm) => replaces(harm, old))), ...timed];
}

/** A condition that pins a victim, and has no end of its own, holds them until they Escape. */
export function effectsOf(harms: readonly Harm[], { findings, isStage }: Setting): Effect[] {
  const holding = harms
    .filter(isCondition)
    .filter(({ effect }) => HOLDING.test(effect.name) && !effect.duration && !isStage);
  for (const { effect } of holding) findings.holds.add(effect.name);
  const own = (harm: Harm): Effects =>
    harm === holding.at(-1) && !isTerm(harm.token, "cited") && !harms.some(({ effect }) => effect.kind === "move")
      ? [harm.effect, held("is held fast")]
      : [harm.effect];
  // Harms that hang on one chance share its roll.
  return harms.flatMap((harm, at) => {
    if (!harm.proviso) return own(harm);
    const isAlike = ({ proviso }: Harm): boolean => proviso?.is === harm.proviso?.is;
    return harms.findIndex(isAlike) === at ? provided(harm.proviso, harms.filter(isAlike).flatMap(own)) : [];
  });
}

/** The penalties among some harms, at the size that `the penalty is instead -4` gives. */
export function steepened(harms: readonly Harm[], words: Token<"term">, setting: Setting): Harm[] {
  return harms.filter(isCondition).flatMap((harm) => {
    const name = is(harm.token, "penalty") && conditionOf({ ...harm.token, size: words.value ?? 0 }, setting);
    if (name) setting.findings.use("condition", words);
    return name ? [{ ...harm, effect: { ...harm.effect, name } }] : [];
  });
}
