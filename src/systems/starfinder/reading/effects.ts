import { LIMITS } from "../../../common/limits.ts";
import { shared, times, when, whoeverSetItOff } from "../../../engine/blocks.ts";
import type { Amount, CheckEffect, DamageEffect, Effect, Effects, RoundsEffect } from "../../../model/effects.ts";
import { isFall } from "../../d20/blocks.ts";
import { everyoneIn, held, unlessFlying, unseal, wounding } from "../blocks.ts";
import { type Clauses, clausesOf, type SavingThrow, type StrikeClause } from "./clauses.ts";
import type { Entries } from "./entries.ts";
import type { Findings } from "./findings.ts";
import { roundsOf } from "./phrases.ts";

/** Builds a trap's effects from the clauses of its Effect entries. */

const STAYS_OUT: Effects = [{ kind: "move", to: "clear", label: "stays out" }];

interface EffectEntry {
  readonly clauses: Clauses;
  readonly findings: Findings;
  /** A secondary effect follows, and only for those who fall. */
  readonly onlyFallersStay?: boolean;
}

/** One strike, with those of its blows and riders that come in one round. */
interface StrikeInRound extends EffectEntry {
  readonly strike: StrikeClause;
  readonly blows: readonly DamageEffect[];
  readonly riders: Effects;
}

const isDrop = ({ label, blows }: StrikeClause): boolean =>
  /pit|chute|shaft|trap ?door/i.test(label) && blows.some(({ damage }) => isFall(damage));

function onSuccess(
  { leaves }: SavingThrow,
  failure: Effects,
  { strike, blows, onlyFallersStay }: StrikeInRound,
): CheckEffect["success"] {
  if (typeof leaves === "object") return [{ ...blows[0], kind: "damage", amount: leaves.amount }];
  if (leaves === "half" && failure.some(({ kind }) => kind === "damage")) return "half";
  return onlyFallersStay && isDrop(strike) ? STAYS_OUT : undefined;
}

function behindSave(save: SavingThrow, failure: Effects, current: StrikeInRound): Effect {
  const { skill, dc, itemLevel } = save;
  const traits = [...current.strike.traits, ...(current.clauses.neverMiss ? ["never-miss"] : [])];
  const success = onSuccess(save, failure, current);
  const test: Effect = { kind: "test", skill, dc, failure, success, ...(traits.length > 0 && { traits }) };
  if (itemLevel === undefined) return test;
  return when(`item.level >= ${itemLevel}`, `of level ${itemLevel} or more`, [test], failure);
}

/** The blows and riders, each behind the saves that can stop it. */
function savedEffects(current: StrikeInRound): Effects {
  const { strike, blows, riders, findings } = current;
  const { attack, saves } = strike;
  const guardsRiders = (save: SavingThrow, index: number): boolean =>
    strike.riders.length > 0 &&
    save.leaves === "none" &&
    (save.namesRider || index > 0 || blows.length === 0 || (!!attack && findings.assume("save-after-hit") === "rest"));
  const through = (list: readonly SavingThrow[], effects: Effects): Effects =>
    effects.length === 0 ? [] : list.reduceRight((inner, save) => [behindSave(save, inner, current)], effects);
  const forRiders = saves.filter(guardsRiders);
  const forAll = saves.filter((save, index) => !guardsRiders(save, index));

  const guarded = through(forRiders, riders);
  const after: Effects =
    strike.onItems && riders.length > 0 ? [{ kind: "items", sort: "technological", effects: guarded }] : guarded;
  const [only] = blows;
  const carries = attack && only && blows.length === 1 && !only.bands && after.length > 0 && forAll.length === 0;
  if (carries && findings.assume("needs-wound") === "yes") return [wounding(only, ...after)];
  const core = [...(isDrop(strike) ? [held("falls in")] : []), ...blows];
  const halves = after.length > 0 && forAll.length > 0 && forAll.every(({ leaves }) => leaves === "half");
  const ridersApart = forRiders.length > 0 || (halves && only && findings.assume("half-stops-rest") === "no");
  return ridersApart ? [...through(forAll, core), ...after] : through(forAll, [...core, ...after]);
}

function strikeEffects(strike: StrikeClause, round: number | undefined, entry: EffectEntry): Effects {
  const { attack, label } = strike;
  const shares = entry.clauses.area !== undefined && !attack;
  const blows = strike.blows
    .filter((blow) => blow.round === round)
    .map(({ damage }) => (shares && !isFall(damage) ? shared(damage) : damage));
  const firstRound = strike.blows.some((blow) => blow.round === undefined) ? undefined : strike.blows[0]?.round;
  const riders = round === firstRound ? strike.riders : [];
  if (blows.length + riders.length === 0) return [];

  const landed = savedEffects({ ...entry, strike, blows, riders });
  if (!attack && !isDrop(strike)) return landed;
  if (!attack) return [{ ...unlessFlying(...landed), ...(entry.onlyFallersStay && { otherwise: STAYS_OUT }) }];
  const armor = attack.against ?? entry.findings.assume("attack-against");
  const byDamage = strike.energy.length > 0 && strike.energy.every(Boolean) ? "eac" : "kac";
  const against = armor === "by-damage" ? byDamage : armor;
  const roll: Effect = { kind: "attack", label, bonus: attack.bonus, against, hit: landed };
  const ranged = attack.range ? { ...roll, traits: [attack.range] } : roll;
  return [strike.times ? times(strike.times, ranged) : ranged];
}

/** With no `round`, what happens each time. With one, what the text gives for that round alone. */
function effectsAt(round: number | undefined, entry: EffectEntry): Effects {
  const { strikes, area } = entry.clauses;
  const effects = strikes.flatMap((strike) => strikeEffects(strike, round, entry));
  if (effects.length === 0) return [];
  if (area) return [{ ...everyoneIn(area.text, ...effects), where: area.where }];
  return entry.onlyFallersStay ? [whoeverSetItOff(...effects)] : effects;
}

function scheduledRounds({ strikes }: Clauses): number[] {
  return [...new Set(strikes.flatMap(({ blows }) => blows.flatMap(({ round }) => round ?? [])))].sort((a, b) => a - b);
}

function delayed(rounds: Amount | undefined, effects: Effects): Effects {
  return rounds && effects.length > 0 ? [{ kind: "delay", rounds, effects }] : effects;
}

function countOf(text: string | undefined, findings: Findings): Amount | undefined {
  if (!text || /^instant/i.test(text)) return undefined;
  const count = roundsOf(text);
  if (count === undefined) findings.leave(`Duration ${text}`, "This is not a length of time, so the effect runs once.");
  if (typeof count !== "number" || count <= LIMITS.rounds) return count;
  findings.leave(`Duration ${text}`, `Only the first ${LIMITS.rounds} rounds are run.`);
  return LIMITS.rounds;
}

/** `seals` says that the stat block gives a check to open a way out, so its victims are shut in. */
export function effectsOf(entries: Entries, seals: boolean, findings: Findings): Effects {
  const first = clausesOf(entries.effect ?? "", findings);
  const second = entries.secondary ? clausesOf(entries.secondary, findings) : undefined;
  if (first.strikes.length === 0 && !second) findings.leave("Effect", "The stat block gives no effect.");
  findings.drops = first.strikes.some(isDrop);
  const repeated = second ?? first;
  const rounds = scheduledRounds(repeated);
  const count = countOf(entries.duration, findings) ?? rounds.at(-1);
  if (second && count === undefined && !entries.duration)
    findings.leave("Duration", "None is given, so the secondary effect runs for one round.");
  const shuts = seals && !findings.drops && findings.assume("shuts-in") === "yes";
  const shutIn = shuts ? [everyoneIn(repeated.area?.text ?? "the room", held("is shut in"))] : [];
  if (!second && count === undefined)
    return [...shutIn, ...delayed(first.onset, effectsAt(undefined, { clauses: first, findings }))];

  const each = effectsAt(undefined, { clauses: repeated, findings });
  const schedule = rounds.map((round) => ({ round, effects: effectsAt(round, { clauses: repeated, findings }) }));
  const holds = shuts || (seals && findings.drops);
  if (holds) findings.remark("Duration", "The way out is taken to open when the trap has run its course.");
  const clock: RoundsEffect = {
    kind: "rounds",
    count: count ?? 1,
    // A secondary effect, or a trap that rolls initiative, waits for its turn unless a delay has already passed.
    ...((repeated.onset ? repeated.onset !== 1 : !second && !entries.init) && { now: true }),
    ...(each.length > 0 && { each }),
    ...(schedule.length > 0 && { schedule }),
    ...(holds && { after: unseal("The way out opens.") }),
  };
  const running = repeated.onset === 1 ? [clock] : delayed(repeated.onset, [clock]);
  if (!second) return [...shutIn, ...running];
  const opening = [undefined, ...scheduledRounds(first)].flatMap((round) =>
    delayed(round && round - 1, effectsAt(round, { clauses: first, findings, onlyFallersStay: findings.drops })),
  );
  return [...shutIn, ...delayed(first.onset, [...opening, ...running])];
}
