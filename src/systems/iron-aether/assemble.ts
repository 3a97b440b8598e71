import { at, quote, refuse, suggest, wholeNumber } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { sentence } from "../../common/words.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { DamageEffect, Effects } from "../../model/effects.ts";
import type { Disable, Parameter, Reset, Trap } from "../../model/trap.ts";
import type { IronAetherRules } from "./assumptions.ts";
import { triggerFound, withBeats } from "./beats.ts";
import { RUNNING, SOURCE, set } from "./blocks.ts";
import { BY_NAME, labelsFor } from "./conditions.ts";
import { noticeOf, partsOf, waysOf } from "./countermeasures.ts";
import { DROWNING } from "./damage.ts";
import { clashIn, fittingsOf, nameOf } from "./design.ts";
import { type SampleChoices, type SampleContext, type Traits, traitsOf, triggersOf, type Workings } from "./sample.ts";
import { asSetPiece } from "./set-piece.ts";
import { tellingOf } from "./tellings.ts";
import { TRIGGERS } from "./triggers.ts";

export const SYSTEM_ID = "iron-aether";

/** A context, with a record of what has been asked of it. */
interface RecordingContext extends SampleContext {
  readonly parameters: Record<string, Parameter>;
  /** The numbers that are not at their defaults, as an id spells them. */
  readonly changed: string[];
  readonly assumes: Set<keyof IronAetherRules>;
}

function recordingFor(design: SampleChoices, rules: IronAetherRules): RecordingContext {
  const recording: RecordingContext = {
    parameters: {},
    changed: [],
    assumes: new Set([rules.partial === "half-dr" ? "partial" : "partial-width"]),
    trigger: design.trigger ?? at(triggersOf(design), 0),
    has: (wanted) => design.fittings.some(({ id }) => id === wanted),
    number(name, usual, [min, max], about) {
      const value = wholeNumber(name, own(design.numbers, name) ?? usual, min, max);
      recording.parameters[name] = { value, about, min, max };
      if (value !== usual) recording.changed.push(`${name}-${value}`);
      return value;
    },
    rule(id) {
      recording.assumes.add(id);
      return rules[id];
    },
  };
  return recording;
}

function resetOf(context: SampleContext, { sample }: SampleChoices): Reset {
  if (context.trigger === "no-trigger") return { kind: "immediate" };
  if (sample.once) return { kind: "none" };
  const rounds = context.number("reset", 0, [0, 1_200], "rounds to reset itself, or 0 for by hand");
  return rounds > 0 ? { kind: "timed", rounds } : { kind: "manual" };
}

function defenceText({ type, traits = [] }: DamageEffect, rules: IronAetherRules): string {
  if (traits.includes(DROWNING)) return "nothing reduces what drowning takes";
  if (traits.includes("falling"))
    return `R-DEF ${rules["fall-r-def"] === "yes" ? "comes off" : "does not come off"} a fall`;
  if (type === "poison" && rules["poison-defence"] === "fortitude") return "the Fortitude score comes off each dose";
  if (rules["r-def-always"] === "no") {
    if (traits.includes("fluid")) return "only Armor that is enchanted against the fluid reduces its damage";
    if (traits.includes("armor-only")) return "only the Armor score comes off each blow";
    if (traits.includes("final")) return "nothing reduces final damage";
  }
  return "R-DEF comes off each blow of the trap";
}

/** A rolled trap has words of ours for the very build that it is. */
function toldTraits(design: SampleChoices): Traits {
  return { ...traitsOf(design), ...(design.sign && tellingOf(design)) };
}

function revealOf(context: SampleContext, design: SampleChoices, { part }: Traits): string {
  const { reveal } = TRIGGERS[context.trigger];
  if (context.has("obvious")) return reveal;
  return design.sign ? `${part} ${triggerFound(design, context.trigger) ?? reveal}` : `${reveal} ${part}`;
}

function notesOf(
  design: SampleChoices,
  blows: readonly DamageEffect[],
  ways: readonly Disable[],
  rules: IronAetherRules,
): Record<string, string> {
  const fitted = design.fittings.map(({ name, about }) =>
    sentence(name ? `${name}, on ${design.sample.name}: ${about}` : about),
  );
  const notes = {
    Purpose: toldTraits(design).purpose,
    Fitted: fitted.join(" "),
    Defence: [...new Set(blows.map((blow) => sentence(defenceText(blow, rules))))].join(" "),
    Disarm: ways.some(({ dc, result }) => dc !== undefined && !result)
      ? "A try to disable it that falls short of a Partial Success sets it off. A jammed trap can be repaired, but not a broken one."
      : "",
  };
  return Object.fromEntries(Object.entries(notes).filter(([, text]) => text));
}

function optionsOf(design: SampleChoices, context: SampleContext): string[] {
  const fittings = fittingsOf(design.sample).filter(
    (one) => !context.has(one.id) && !clashIn([...design.fittings, one]),
  );
  return [...fittings.map(({ id }) => id), ...triggersOf(design).filter((id) => id !== context.trigger)];
}

function whileRunning(effects: Effects): Effects {
  return [
    set(RUNNING, 1),
    ...effects.map((effect) => (effect.kind === "rounds" ? { ...effect, after: [set(RUNNING, 0)] } : effect)),
  ];
}

/** The way out of a patch of floor is from its middle to its farther edge. A trap that shuts its victims in has none. */
function exitOf(context: RecordingContext, { effects, exit }: Workings): number | undefined {
  if (!effects.some(({ kind }) => kind === "rounds" || kind === "delay")) return undefined;
  const { width, length } = context.parameters;
  const usual = exit ?? (width && length && Math.ceil(Math.max(width.value, length.value) / 2));
  return usual === undefined ? undefined : context.number("exit", usual, [0, 1_000], "metres to safety");
}

/** Its own conditions, and those of the game's that it inflicts where the GM has made them labels. */
function conditionsOf(
  context: SampleContext,
  { effects, release = [], conditions }: Workings,
  rules: IronAetherRules,
): Trap["conditions"] {
  const ruled = allEffects([...effects, ...release]).flatMap((effect) =>
    effect.kind === "condition" && Object.hasOwn(BY_NAME, effect.name) ? effect.name : [],
  );
  if (ruled.length > 0) context.rule("conditions");
  const all = { ...labelsFor(ruled, rules), ...conditions };
  return Object.keys(all).length > 0 ? all : undefined;
}

export function assemble(design: SampleChoices, rules: IronAetherRules): Trap {
  const { sample, fittings, numbers = {} } = design;
  const context = recordingFor(design, rules);
  const traits = toldTraits(design);
  const trigger = TRIGGERS[context.trigger];
  const workings = sample.build(context);
  const { effects, responses, tags = [] } = workings;
  const conditions = conditionsOf(context, workings, rules);
  const exit = exitOf(context, workings);
  const lasts = effects.some(({ kind }) => kind === "rounds");
  const blows = allEffects(effects).filter((effect) => effect.kind === "damage");
  const machine = {
    effects: lasts ? whileRunning(effects) : effects,
    disable: waysOf(context, traits, workings, lasts, rules["thieving-tools"] === "always"),
  };
  const { disable, effects: laidOut } =
    lasts && traits.element ? asSetPiece(machine, traits.element, workings.from) : machine;
  const notice = noticeOf(context, traits);
  const parts = partsOf(context, traits, workings);
  const reset = resetOf(context, design);
  const stray = Object.keys(numbers).find((name) => !Object.hasOwn(context.parameters, name));
  if (stray) {
    const cause = `${nameOf(design)} has no open number called ${quote(stray)}.`;
    refuse("unknown-parameter", cause, suggest(stray, Object.keys(context.parameters)));
  }
  const choices = [
    ...fittings.map(({ id }) => id),
    ...(context.trigger === triggersOf(design)[0] ? [] : [context.trigger]),
  ];
  const trap: Trap = {
    id: [`${SYSTEM_ID}/${sample.id}`, ...choices, ...context.changed].join("."),
    name: nameOf(design),
    system: SYSTEM_ID,
    level: null,
    type: traits.type,
    source: SOURCE,
    places: context.trigger === "opening-door" ? ["door"] : sample.places,
    tags: [
      ...new Set([context.trigger, ...tags, ...blows.flatMap(({ type }) => type?.split(" and ") ?? [])]),
      ...(lasts ? ["lasting"] : []),
      ...(context.has("arcane") ? ["arcane"] : []),
    ],
    clue: context.has("obvious") ? `${traits.clue} ${traits.part}` : traits.clue,
    reveal: revealOf(context, design, traits),
    description: traits.description,
    workarounds: [trigger.avoid],
    notes: { ...notesOf(design, blows, disable, rules), ...workings.notes },
    assumes: [...context.assumes],
    notice,
    trigger: { kind: trigger.kind, label: trigger.name },
    disable,
    ...(parts.length > 0 && { parts }),
    ...(responses && { responses }),
    reset,
    ...(exit !== undefined && { exit }),
    parameters: context.parameters,
    options: optionsOf(design, context),
    ...(lasts && { counters: { [RUNNING]: 0 } }),
    ...(conditions && { conditions }),
    effects: laidOut,
  };
  return design.sign ? withBeats(trap, design, context.trigger, design.sign) : trap;
}
