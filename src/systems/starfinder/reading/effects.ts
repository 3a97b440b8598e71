import { LIMITS } from "../../../common/limits.ts";
import type { Amount, Damage, Effect, Effects, Rounds } from "../../../model/effects.ts";
import { everyoneIn, held, unlessFlying, unseal, wounding } from "../blocks.ts";
import { type Clauses, clausesOf, type SavingThrow, type Strike } from "./clauses.ts";
import type { Entries } from "./entries.ts";
import type { Draft } from "./findings.ts";
import { roundsOf } from "./phrases.ts";

/** Builds a trap's effects from the clauses of its Effect entries. */

const STAYS_OUT: Effects = [{ kind: "move", to: "clear", label: "stays out" }];

interface Setting {
  readonly clauses: Clauses;
  readonly draft: Draft;
  /** A secondary effect follows, and only for those who fall. */
  readonly sorts?: boolean;
}

const isDrop = ({ label, blows }: Strike): boolean =>
  /pit|chute|shaft|trap ?door/i.test(label) && blows.some(({ damage }) => damage.traits?.includes("falling"));

function strikeEffects(strike: Strike, round: number | undefined, { clauses, draft, sorts }: Setting): Effects {
  const { attack, saves, label } = strike;
  const shares = clauses.area !== undefined && !attack;
  const blows = strike.blows
    .filter((blow) => blow.round === round)
    .map(
      ({ damage }): Damage => (shares && !damage.traits?.includes("falling") ? { ...damage, shared: true } : damage),
    );
  const firstRound = strike.blows.some((blow) => blow.round === undefined) ? undefined : strike.blows[0]?.round;
  const riders = round === firstRound ? strike.riders : [];
  if (blows.length + riders.length === 0) return [];
  const drop = isDrop(strike);
  const traits = [...strike.traits, ...(clauses.neverMiss ? ["never-miss"] : [])];

  const tested = ({ skill, dc, leaves, itemLevel }: SavingThrow, failure: Effects): Effect => {
    const success =
      typeof leaves === "object"
        ? [{ ...blows[0], kind: "damage", amount: leaves.amount } as const]
        : leaves === "half" && failure.some(({ kind }) => kind === "damage")
          ? leaves
          : drop && sorts
            ? STAYS_OUT
            : undefined;
    const test: Effect = { kind: "test", skill, dc, failure, success, ...(traits.length > 0 && { traits }) };
    if (itemLevel === undefined) return test;
    const is = `item.level >= ${itemLevel}`;
    return { kind: "when", is, label: `of level ${itemLevel} or more`, effects: [test], otherwise: failure };
  };
  const guardsRiders = (save: SavingThrow, index: number): boolean =>
    strike.riders.length > 0 &&
    save.leaves === "none" &&
    (save.namesRider || index > 0 || blows.length === 0 || (!!attack && draft.assume("save-after-hit") === "rest"));
  const through = (list: readonly SavingThrow[], effects: Effects): Effects =>
    effects.length === 0 ? [] : list.reduceRight((inner, save) => [tested(save, inner)], effects);
  const forRiders = saves.filter(guardsRiders);
  const forAll = saves.filter((save, index) => !guardsRiders(save, index));

  const guarded = through(forRiders, riders);
  const after: Effects =
    strike.onItems && riders.length > 0 ? [{ kind: "items", sort: "technological", effects: guarded }] : guarded;
  const core = [...(drop ? [held("falls in")] : []), ...blows];
  const [only] = blows;
  const carries = attack && only && blows.length === 1 && !only.bands && after.length > 0 && forAll.length === 0;
  const halves = after.length > 0 && forAll.length > 0 && forAll.every(({ leaves }) => leaves === "half");
  const landed =
    carries && draft.assume("needs-wound") === "yes"
      ? [wounding(only, ...after)]
      : forRiders.length > 0 || (halves && only && draft.assume("half-stops-rest") === "no")
        ? [...through(forAll, core), ...after]
        : through(forAll, [...core, ...after]);
  if (drop && !attack) return [{ ...unlessFlying(...landed), ...(sorts && { otherwise: STAYS_OUT }) }];
  if (!attack) return landed;
  const armor = attack.against ?? draft.assume("attack-against");
  const byDamage = strike.energy.length > 0 && strike.energy.every(Boolean) ? "eac" : "kac";
  const against = armor === "by-damage" ? byDamage : armor;
  const roll: Effect = { kind: "attack", label, bonus: attack.bonus, against, hit: landed };
  const ranged = attack.range ? { ...roll, traits: [attack.range] } : roll;
  return [strike.times ? { kind: "repeat", times: strike.times, effects: [ranged] } : ranged];
}

/** With no `round`, what happens each time. With one, what the text gives for that round alone. */
function effectsAt(round: number | undefined, setting: Setting): Effects {
  const { strikes, area } = setting.clauses;
  const effects = strikes.flatMap((strike) => strikeEffects(strike, round, setting));
  if (effects.length === 0) return [];
  if (area) return [{ ...everyoneIn(area.text, ...effects), where: area.where }];
  return setting.sorts ? [{ kind: "targets", who: "trigger", effects }] : effects;
}

function scheduledRounds({ strikes }: Clauses): number[] {
  return [...new Set(strikes.flatMap(({ blows }) => blows.flatMap(({ round }) => round ?? [])))].sort((a, b) => a - b);
}

function delayed(rounds: Amount | undefined, effects: Effects): Effects {
  return rounds && effects.length > 0 ? [{ kind: "delay", rounds, effects }] : effects;
}

function countOf(text: string | undefined, draft: Draft): Amount | undefined {
  if (!text || /^instant/i.test(text)) return undefined;
  const count = roundsOf(text);
  if (count === undefined) draft.leave(`Duration ${text}`, "This is not a length of time, so the effect runs once.");
  if (typeof count !== "number" || count <= LIMITS.rounds) return count;
  draft.leave(`Duration ${text}`, `Only the first ${LIMITS.rounds} rounds are run.`);
  return LIMITS.rounds;
}

/** `seals` says that the stat block gives a check to open a way out, so its victims are shut in. */
export function effectsOf(entries: Entries, seals: boolean, draft: Draft): Effects {
  const first = clausesOf(entries.effect ?? "", draft);
  const second = entries.secondary ? clausesOf(entries.secondary, draft) : undefined;
  if (first.strikes.length === 0 && !second) draft.leave("Effect", "The stat block gives no effect.");
  draft.drops = first.strikes.some(isDrop);
  const repeated = second ?? first;
  const rounds = scheduledRounds(repeated);
  const count = countOf(entries.duration, draft) ?? rounds.at(-1);
  if (second && count === undefined && !entries.duration)
    draft.leave("Duration", "None is given, so the secondary effect runs for one round.");
  const shuts = seals && !draft.drops && draft.assume("shuts-in") === "yes";
  const shutIn = shuts ? [everyoneIn(repeated.area?.text ?? "the room", held("is shut in"))] : [];
  if (!second && count === undefined)
    return [...shutIn, ...delayed(first.onset, effectsAt(undefined, { clauses: first, draft }))];

  const each = effectsAt(undefined, { clauses: repeated, draft });
  const schedule = rounds.map((round) => ({ round, effects: effectsAt(round, { clauses: repeated, draft }) }));
  const holds = shuts || (seals && draft.drops);
  if (holds) draft.remark("Duration", "The way out is taken to open when the trap has run its course.");
  const clock: Rounds = {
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
    delayed(round && round - 1, effectsAt(round, { clauses: first, draft, sorts: draft.drops })),
  );
  return [...shutIn, ...delayed(first.onset, [...opening, ...running])];
}
