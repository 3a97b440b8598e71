import { condition, recover, set, when } from "../../../engine/blocks.ts";
import { allEffects } from "../../../engine/effect-tree.ts";
import type { Affliction, Amount, CheckEffect, Duration, Effect, Effects, TimeUnit } from "../../../model/effects.ts";
import type { ConditionRule } from "../../../model/trap.ts";
import { D20_TERMS } from "../../d20/terms.ts";
import { splitValue } from "../conditions.ts";

/**
 * An affliction as marks on its victim: their stage, and the time that is left of it. One that goes by rounds has a
 * clock, so that the odds follow it to its end. A slower one runs its course as time passes in play.
 */

const ROUND: Duration = { amount: 1, unit: "round" };
/** The longest stage that the odds wait for, in rounds. */
const SHORT = 10;
const LONGEST_CLOCK = 100;
/** These end by rules of their own, and so outlast the stage that brings them. */
const OUTLASTING = ["drained", "doomed", "wounded", "prone", "stunned", "frightened"];

const roundsIn = (unit: TimeUnit): number => D20_TERMS.roundsIn[unit];

function inPeriods({ amount, unit }: Duration, period = 1): Amount {
  const each = roundsIn(unit) / period;
  return typeof amount === "number" ? amount * each : `(${amount}) * ${each}`;
}

const isShort = (span: Duration): boolean => span.unit === "round" || Number(inPeriods(span)) <= SHORT;

const spansOf = ({ onset, stages }: Affliction): Duration[] => [
  ...(onset ? [onset] : []),
  ...stages.map(({ duration = ROUND }) => duration),
];

export const goesByRounds = (affliction: Affliction): boolean => spansOf(affliction).every(isShort);

/** The conditions that last for as long as these effects' stage does. */
function keptUpBy(effects: Effects): string[] {
  return effects.flatMap((effect) =>
    effect.kind === "condition" && !effect.duration && !OUTLASTING.includes(splitValue(effect.name).family)
      ? effect.name
      : [],
  );
}

class Stages {
  private readonly save: CheckEffect;
  private readonly affliction: Affliction;
  private readonly unit: TimeUnit;
  private readonly stage: string;
  /** The periods that are left of the stage. It is not kept where every stage takes one. */
  private readonly wait: string | undefined;
  private readonly inOnset: string;
  private readonly streak: string;

  constructor(save: CheckEffect, affliction: Affliction) {
    const { name, onset } = affliction;
    const spans = spansOf(affliction);
    const mark = `victim.${name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "_")
      .replace(/^(?![a-z])/, "x")}`;
    this.save = { kind: "test", skill: save.skill, dc: save.dc, traits: save.traits, failure: [] };
    this.affliction = affliction;
    const units = spans.map(({ unit }) => unit).sort((a, b) => roundsIn(a) - roundsIn(b));
    this.unit = goesByRounds(affliction) ? "round" : (units[0] ?? "round");
    this.stage = `${mark}_stage`;
    this.wait = onset || spans.some((span) => this.periods(span) !== 1) ? `${mark}_wait` : undefined;
    this.inOnset = `${mark}_onset`;
    this.streak = `${mark}_streak`;
  }

  private has(trait: string): boolean {
    return this.save.traits?.includes(trait) === true;
  }

  private periods(span: Duration): Amount {
    return inPeriods(span, roundsIn(this.unit));
  }

  private conditionsAt(index: number): string[] {
    const { name, stages } = this.affliction;
    return [`${name} stage ${index + 1}`, ...keptUpBy(stages[index]?.effects ?? [])];
  }

  /** Ends what any stage keeps up, but for what this one does. */
  private leaveFor(index: number): Effects {
    const all = new Set(this.affliction.stages.flatMap((_, other) => this.conditionsAt(other)));
    const kept = index < 0 ? [] : this.conditionsAt(index);
    return [...all].filter((name) => !kept.includes(name)).map(recover);
  }

  private clear(): Effects {
    const marks = [this.stage, this.wait, this.affliction.onset && this.inOnset, this.has("virulent") && this.streak];
    return [
      ...this.leaveFor(-1),
      recover(this.affliction.name),
      ...marks.flatMap((mark) => (mark ? set(mark, 0) : [])),
    ];
  }

  /** A stage's effects come on each arrival, even from above. */
  private arrive(): Effects {
    const { name, stages } = this.affliction;
    return stages.reduce<Effects>(
      (lower, { effects, duration = ROUND }, index) => [
        when(
          `${this.stage} > ${index}`,
          `at stage ${index + 1}`,
          [
            ...this.leaveFor(index),
            condition(`${name} stage ${index + 1}`),
            ...(this.wait ? [set(this.wait, this.periods(duration))] : []),
            ...effects,
          ],
          lower,
        ),
      ],
      this.clear(),
    );
  }

  private shift(by: number): Effect {
    return set(
      this.stage,
      `min(${this.affliction.stages.length}, ${this.stage} ${by < 0 ? "-" : "+"} ${Math.abs(by)})`,
    );
  }

  /** Against a virulent one it takes two successes in a row, or a critical one, to go down a stage. */
  private saveAgain(): Effect {
    const arrive = this.arrive();
    const virulent = this.has("virulent");
    const move = (by: number): Effects => [...(virulent ? [set(this.streak, 0)] : []), this.shift(by), ...arrive];
    const success = virulent
      ? [when(this.streak, "a second success", move(-1), [set(this.streak, 1), ...arrive])]
      : move(-1);
    return { ...this.save, critical: move(virulent ? -1 : -2), success, failure: move(1), fumble: move(2) };
  }

  /** One period passes. */
  private step(): Effects {
    const { wait, inOnset } = this;
    const again = [this.saveAgain()];
    const due = this.affliction.onset
      ? [when(inOnset, "the onset ends", [set(inOnset, 0), ...this.arrive()], again)]
      : again;
    return wait ? [when(`${wait} > 1`, "the stage goes on", [set(wait, `${wait} - 1`)], due)] : due;
  }

  /** Its longest course in rounds, counted from the exposure. */
  private length(): Amount | undefined {
    const { limit, onset = { amount: 0, unit: "round" } } = this.affliction;
    if (!limit) return undefined;
    const [most, first] = [inPeriods(limit), inPeriods(onset)];
    return typeof most === "number" && typeof first === "number" ? most + first : `${most} + ${first}`;
  }

  private begin(): Effects {
    const { name, onset } = this.affliction;
    const length = this.length();
    const waiting = onset && this.wait ? [set(this.inOnset, 1), set(this.wait, this.periods(onset))] : [];
    if (goesByRounds(this.affliction)) {
      const count = typeof length === "number" && length > LONGEST_CLOCK ? undefined : length;
      // No save is made as the last round ends.
      const each =
        typeof count === "number" ? [when(`round < ${count}`, "it has time left", this.step())] : this.step();
      return [
        condition(name),
        ...waiting,
        { kind: "rounds", name, count, until: "victim.dead", each, after: this.clear() },
      ];
    }
    const period = roundsIn(this.unit);
    // This clock does nothing but keep the rounds passing while a stage is short.
    const until = `victim.dead or ${this.wait ?? 1} * ${period} > ${SHORT}`;
    const passing: Effects = period <= SHORT ? [{ kind: "rounds", name, count: LONGEST_CLOCK, until }] : [];
    return [condition(name, typeof length === "number" ? length - 1 : length), ...waiting, ...passing];
  }

  /** A further dose of a poison makes it worse and no longer. A disease or a curse is caught only once. */
  exposure(given: CheckEffect): Effect {
    const arrive = this.affliction.onset
      ? [when(`not ${this.inOnset}`, "its onset is over", this.arrive())]
      : this.arrive();
    const begin = this.begin();
    const dose = (by: number): Effects => [when(`not ${this.stage}`, "it is new", begin), this.shift(by), ...arrive];
    const { failure, fumble = failure } = given;
    const save = { ...given, failure: [...failure, ...dose(1)], fumble: [...fumble, ...dose(2)] };
    return this.has("poison") ? save : when(`not ${this.stage}`, "they do not have it", [save]);
  }

  conditions(): Record<string, ConditionRule> {
    const { name, stages } = this.affliction;
    const grave = stages.some(({ effects }) => allEffects(effects).some(({ kind }) => kind === "death"));
    const slow = {
      course: { every: { amount: 1, unit: this.unit }, each: this.step(), end: this.clear() },
      ...(grave && { grave }),
    };
    return {
      [name]: {
        noun: true,
        about: "an affliction, with a new save as each stage ends",
        ...(!goesByRounds(this.affliction) && slow),
      },
      ...Object.fromEntries(
        stages.map((_, index) => [`${name} stage ${index + 1}`, { noun: true, about: `how far the ${name} has gone` }]),
      ),
    };
  }
}

/** The effect of a save against an affliction, and the conditions that it uses. */
export function exposureTo(
  save: CheckEffect,
  affliction: Affliction,
): { effect: Effect; conditions: Record<string, ConditionRule> } {
  const stages = new Stages(save, affliction);
  return { effect: stages.exposure(save), conditions: stages.conditions() };
}
