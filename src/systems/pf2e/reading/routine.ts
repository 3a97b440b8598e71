import { set } from "../../../engine/blocks.ts";
import { allEffects, mapEffects } from "../../../engine/effect-tree.ts";
import type { Effect, Effects, TargetsEffect } from "../../../model/effects.ts";
import { pattern } from "../../d20/phrases.ts";
import { amountOf, COUNT, tidy } from "../../d20/reading/figures.ts";
import { is, type Sentence, textOf } from "../../d20/reading/tokens.ts";
import { type RoutineStep, routine } from "../blocks.ts";
import { aimed } from "./aim.ts";
import { aurasEachRound, followsEachAction } from "./auras.ts";
import { courseOf } from "./courses.ts";
import type { Deed } from "./deeds.ts";
import type { Entries } from "./entries.ts";
import { isTerm } from "./findings.ts";
import { type Loss, type Workings, workingsOf } from "./parts.ts";
import type { Story } from "./story.ts";
import { tableIn } from "./tables.ts";

/** A complex hazard's turn: what it does with each action, and what takes actions away. */

const OPENING = pattern`^\s*(?:Routine\s*)?\((${COUNT}) actions?(?: (?:per|for each) ([a-z -]{1,40}))?(?:[;,] ([^()]*))?\)[;:]?\s*(?:\(([a-z, ]*)\) )?`;
const SHARES = pattern`^Each [a-z -]{1,40} uses (${COUNT}) of the [\w'’]+ actions`;
const EACH_TURN = "(?: (?:each|per|every) (?:turn|round)| from its routine| on its turn)?";
const ACTIONS = "(?:(?:the )?(?:total )?number of )?(?:[\\w'’]+ ){0,4}?actions(?: [\\w'’ ]{1,30}?)?";
/** Each has the groups `by` and `what`. */
const LOSSES = [
  pattern`loses? (?<by>${COUNT}|an) (?:of its )?actions?${EACH_TURN},? (?:for (?:each|every)|per|each time|whenever) (?<what>[^.;]+)`,
  pattern`^For (?:each|every) (?<what>[^,]+), [^,]*?(?:loses?|has(?= \w+ fewer action)|reduces? ${ACTIONS} by|actions[^,]* reduced by) (?<by>${COUNT}|an)\b`,
  pattern`(?:^|; )(?:Each|Every) (?<what>[^,;]+?) (?:reduces ${ACTIONS} by|removes) (?<by>${COUNT})\b`,
  pattern`(?:reduces? ${ACTIONS}|actions[^,.]* (?:reduced|decreases?)) by (?<by>${COUNT}) (?:for (?:each|every)|per) (?<what>[^.;]+)`,
];

function lossIn(text: string): { readonly what: string; readonly by: number } | undefined {
  const { what, by } = LOSSES.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  const count = by && amountOf(by);
  return what && typeof count === "number" && count > 0 ? { what, by: count } : undefined;
}

/** `The trap runs for 4 rounds`, in the routine or its Reset. */
function roundsIn(text: string): number | undefined {
  const [, count, unit] =
    pattern`^(?:The|This) [\w' -]{1,30}? (?:deactivates?(?: and resets?)?|stops?|ends?|disperses?|dissipates?|runs out of \w+|shuts down) after (\d{1,3}|one) (round|minute)s?\b(?! (?:after|without|of no|with no|if|once|passes))`.exec(
      text,
    ) ?? [];
  const rounds = Number(amountOf(count ?? "0")) * (unit === "minute" ? 10 : 1);
  return rounds > 0 && rounds <= 100 ? rounds : undefined;
}

const IGNORES =
  /^(?:It|The [\w' -]{1,30}) (?:ignores|(?:doesn't|does not|can't|cannot) (?:target|attack)) (prone|unconscious) creatures(?: (?:as|since|because) [a-z ]+)?\.?$/;
const MOVES = /\b(?:mov\w+|strides?|steps?|fl(?:y|ies)|swims?|spins?|rotates?|difficult terrain)\b/i;

/** The words from `its second action` to the next action or the end of the sentence. */
function wordsOf({ action }: Deed): string {
  if (action?.term !== "action") return "";
  const rest = action.passage.text.slice(action.end).split(/\.(?: |$)|,? (?:and |then )?(?:its|their) \w+ action/)[0];
  return `${textOf(action)}${rest}`;
}

/** An action that is told for all whom the hazard holds may be used on one of them. */
const onOneHeld = (effect: Effect, who: string | undefined): Effect =>
  effect.kind === "targets" && effect.who === "held" && who === "random"
    ? { ...effect, who, where: "victim.held" }
    : effect;

function stepOf(deed: Deed, story: Story, entries: Entries): RoutineStep {
  const { findings } = entries;
  findings.use("actions", deed.action);
  const repeats = deed.action?.term === "each-action";
  const count = deed.action?.value ?? 1;
  if (deed.choices) {
    const rows = deed.choices.map(({ name = "" }, at) => ({
      low: at + 1,
      high: at + 1,
      effects: entries.actionNamed(name).effects,
    }));
    findings.remark(deed.choices.map(textOf).join(", "), "Where the GM does not choose, a die picks one of these.");
    return { effects: [...story.effectsOf(deed), { kind: "table", dice: `1d${rows.length}`, rows }] };
  }
  if (deed.cited) {
    const { effects, cost } = entries.actionNamed(deed.cited.name ?? "");
    const [held] = deed.aim?.who === "random" && deed.aim.where ? deed.aim.tokens : [];
    if (held) findings.remark(held, "Anyone who is held may be picked, whichever part holds them.");
    return {
      effects: [
        ...(deed.aim?.where ? effects.map((one) => onOneHeld(one, deed.aim?.who)) : effects),
        ...aimed(deed.aim, story.effectsOf(deed), true, findings),
      ],
      repeats,
      actions: cost === "free" ? 0 : typeof cost === "number" ? cost : 1,
    };
  }
  const words = wordsOf(deed);
  const before = story.deeds.slice(0, story.deeds.indexOf(deed)).findLast(({ steps }) => steps.length > 0);
  const like = deed.steps.length === 0 && /\b(?:another|again|the same)\b/i.test(words) ? before : undefined;
  if (like) findings.remark(words, "We took this to be the same as what it did before.");
  const own = story.effectsOf(like ?? deed);
  if (own.length === 0 && words && !MOVES.test(words))
    return { effects: [findings.ruling(words, "We could not tell what this action does.")], actions: count };
  if (own.length > 0 && own.every(({ kind }) => kind === "ruling")) return { effects: own, actions: 0 };
  const effects = aimed((like ?? deed).aim, own, true, findings);
  // What meets a creature on its own turn costs the hazard nothing.
  if (!deed.action && deed.aim?.tokens.some((token) => /\b(?:its|their) turn/.test(textOf(token))))
    return { effects, actions: 0 };
  const isEach = count > 1 && deed.steps.some(({ kind }) => kind === "strike") && (deed.aim?.count ?? 1) === 1;
  return { effects, repeats: repeats || isEach, actions: isEach ? 1 : count };
}

export function routineOf(entries: Entries): Workings & { readonly effects: Effects } {
  const { findings } = entries;
  const { routine: whole = "", disable = "", reset = "" } = findings.block;
  const [opening = "", count, owner, inner, traits = inner ?? ""] = OPENING.exec(whole) ?? [];
  const text = whole.slice(opening.length).trim();
  const actions = typeof amountOf(count ?? "1") === "number" ? Math.min(20, Number(amountOf(count ?? "1"))) : 1;
  const told = owner
    ? { what: owner, by: actions }
    : tidy(`${text} ${disable}`)
        .split(/(?<=\.) /)
        .map(lossIn)
        .find(Boolean);
  const loss: Loss | undefined = told && { words: told.what, most: owner ? 0 : Math.ceil(actions / told.by) };
  const workings = workingsOf(text ? loss : undefined, findings);
  if (!text) return { ...workings, effects: [] };
  findings.useWords("actions", opening);
  if (owner && !workings.lost) findings.leave(opening.trim(), "It does not say how many there are.", "Routine");
  const share = owner ? actions : Number(amountOf(SHARES.exec(text)?.[1] ?? "0"));
  // Each of this part has a turn of its own.
  const actor = share === told?.by ? workings.lost : undefined;
  const loses = workings.lost && told && !actor ? [{ part: workings.lost, actions: told.by }] : [];
  const rounds = roundsIn(tidy(reset));
  const reading = { isRoutine: true, traits: traits.toLowerCase().split(/, ?/) };
  const table = tableIn(
    text,
    (row) => entries.deedsOf(entries.story(row, reading), true),
    findings,
    workings.lost ? undefined : workings.parts[0],
  );
  if (table) {
    const repeats = /\beach (?:of its )?action/i.test(text.split("\n")[0] ?? "");
    return { ...workings, effects: [routine({ actions, loses, steps: [{ effects: table, repeats }], rounds })] };
  }
  let isOnceEach = /\bdifferent (?:\w+ )?(?:creature|target|character|PC)s?\b(?!,? if)/.test(text);
  const barrage = findings.block.abilities.find(followsEachAction);
  const course = courseOf(text, workings, entries);
  let ignored: string | undefined;
  const claims = (sentence: Sentence): boolean => {
    const [, state] = IGNORES.exec(textOf(sentence)) ?? [];
    ignored ??= state;
    if (state || course?.words.some((words) => words.replace(/\.$/, "") === textOf(sentence).replace(/\.$/, ""))) {
      // The card does not spell out what is only counted.
      findings.note("Routine", `${textOf(sentence).replace(/\.$/, "")}.`);
      findings.use(state ? "targets" : "actions", sentence, ...sentence.tokens);
      return true;
    }
    if (barrage && textOf(sentence).includes(barrage.name) && !/\dd\d|DC/.test(textOf(sentence))) {
      findings.waive(...sentence.tokens);
      return true;
    }
    const once = sentence.tokens.find((token) => isTerm(token, "once-each"));
    isOnceEach ||= once !== undefined;
    findings.use("targets", once);
    if (once && !sentence.tokens.some((token) => isTerm(token, "strike", "cited") || is(token, "damage", "roll"))) {
      findings.waive(...sentence.tokens);
      return true;
    }
    const isLoss = workings.lost && lossIn(textOf(sentence)) && !/\dd\d|DC|Strike/.test(textOf(sentence));
    if (isLoss) findings.use("actions that it loses", sentence, ...sentence.tokens);
    return Boolean(isLoss);
  };
  const story = entries.story(text, { ...reading, claims });
  const steps = story.deeds
    .map((deed) => stepOf(deed, story, entries))
    .filter(({ effects }, at) => effects.length > 0 || story.deeds[at]?.action);
  if (steps.every(({ effects }) => effects.every(isOnlyRuling))) {
    const effects = entries.spare(story.deeds.find(({ aim }) => aim)?.aim, true);
    if (effects.length > 0)
      steps.splice(0, steps.length, ...steps.map((step) => ({ ...step, actions: 0, repeats: false })), { effects });
  }
  steps.push(...(course?.steps.filter(({ actions: cost }) => cost !== 0) ?? []));
  const deeds = steps.filter(({ effects }) => effects.some((effect) => !isOnlyRuling(effect)));
  const [only] = deeds;
  const spent = steps.reduce((sum, step) => sum + (step.actions ?? 1), 0);
  const isOpen = (actor ? share : actions) > spent && !steps.some(({ repeats }) => repeats);
  // With actions to spare, a lone deed against one target is done with each, and so is one that each part does.
  const isRepeated =
    isOpen &&
    deeds.length === 1 &&
    (only?.effects.every((effect) => effect.kind === "targets" && effect.who === "random") ||
      workings.lost !== undefined) &&
    !/\b(?:Strides?|moves?|Fl(?:y|ies))\b/.test(text);
  const covered = deeds.length === 1 && only?.effects[0]?.kind === "repeat" && only.effects[0].times === actions;
  if (isRepeated && !covered) findings.remark(opening.trim(), "We took it that each of these actions does the same.");
  const isOnce =
    isOpen &&
    !isRepeated &&
    !covered &&
    !told &&
    (!/\bactions?\b/i.test(text) || (actions - spent === 1 && /\bIt then\b/.test(text)));
  if (isOnce) findings.remark(opening.trim(), "We took it that all these actions go to doing this once.");
  const isShort = /\bremaining actions\b/i.test(text) && steps[0]?.repeats === true;
  const isUnclear = isShort || (isOpen && !isRepeated && !covered && !isOnce) || deeds.length === 0;
  const all = steps.map((step) => (step === only && isRepeated && !covered ? { ...step, repeats: true } : step));
  if (isUnclear && !JSON.stringify(steps).includes('"ruling"'))
    all.unshift({
      actions: 0,
      effects: [findings.ruling(`${opening}${text}`, "We could not tell how it spends all its actions.", "Routine")],
    });
  const clock = routine({
    actions: Math.max(actions, spent),
    loses,
    steps: [
      ...(actor ? [{ effects: all.flatMap(({ effects }) => effects), per: actor }] : all),
      ...aurasEachRound(entries),
      ...(course?.steps.filter(({ actions: cost }) => cost === 0) ?? []),
    ],
    rounds,
  });
  const each = (clock.each ?? []).filter((effect) => effect.kind !== "repeat" || effect.effects.length > 0);
  const read = [...each, ...[...entries.done.values()].flatMap((effects) => effects ?? [])];
  const spares = allEffects(read).some((effect) => effect.kind === "set" && effect.name === "victim.spared");
  const passedOver = [...(spares ? ["spared"] : []), ...(ignored ? [ignored] : [])];
  const picked = mapEffects(each, (effect) => {
    const own = sparing(isOnceEach ? onceEach(effect) : effect, passedOver);
    return isStrike(own) && course?.eachStrike ? course.eachStrike(own) : own;
  });
  const isMarked = allEffects(picked).some((effect) => effect.kind === "set" && effect.name === TARGETED);
  const afresh: Effects = isMarked ? [{ kind: "targets", who: "party", effects: [set(TARGETED, 0)] }] : [];
  return {
    ...(course?.workings ?? workings),
    effects: [{ ...clock, ...course?.ending, each: [...picked, ...afresh] }],
  };
}

const isStrike = (effect: Effect): effect is TargetsEffect =>
  effect.kind === "targets" && effect.effects.some(({ kind }) => kind === "attack");

function isOnlyRuling(effect: Effect): boolean {
  return effect.kind === "ruling" || (effect.kind === "targets" && effect.effects.every(isOnlyRuling));
}

const TARGETED = "victim.already_targeted";

/** Nobody is picked twice in a round. */
function onceEach(effect: Effect): Effect {
  if (effect.kind !== "targets" || effect.who !== "random") return effect;
  return {
    ...effect,
    where: [effect.where, `not ${TARGETED}`].filter(Boolean).join(" and "),
    effects: [set(TARGETED, 1), ...effect.effects],
  };
}

function sparing(effect: Effect, states: readonly string[]): Effect {
  if (states.length === 0 || effect.kind !== "targets") return effect;
  return {
    ...effect,
    where: [effect.where, ...states.map((state) => `not victim.${state}`)].filter(Boolean).join(" and "),
  };
}
