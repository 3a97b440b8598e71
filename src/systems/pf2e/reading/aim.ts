import { atRandom, everyoneIn, times, whoeverSetItOff, within } from "../../../engine/blocks.ts";
import type { Effect, Effects } from "../../../model/effects.ts";
import { allOf, type Token, textOf } from "../../d20/reading/tokens.ts";
import { type Findings, isTerm } from "./findings.ts";
import { provided, provisoOf } from "./provisos.ts";
import { SPELLS } from "./spells.ts";

/** Whom a clause is about. */

export interface Aim {
  readonly who: "trigger" | "area" | "others" | "random";
  readonly area?: string;
  readonly reach?: number;
  readonly count?: number;
  readonly where?: string;
  /** It means only those who stand in a certain place. */
  readonly placed?: Token<"term">;
  readonly tokens: readonly Token[];
}

/** `Creatures in the area` are those who were last spoken of. */
export const isVague = ({ who, area }: Aim): boolean =>
  who === "area" &&
  (!area ||
    /^(?:the|that|this|its) (?:\w+'s |affected )?(?:area|cone|line|cloud|blast|radius|burst|emanation)$/i.test(area));

export function aimIn(tokens: readonly Token[]): Aim | undefined {
  const people = allOf(tokens, "who").filter(({ who }) => who !== "same");
  const [zone] = allOf(tokens, "zone").filter((token) => !/square$/.test(token.area) || /^\d\d/.test(textOf(token)));
  const crowd = people.find(({ who }) => who === "area") ?? people.find(({ who }) => who === "others");
  const one = people.find(({ who }) => who === "random") ?? people[0];
  if (crowd && one?.who !== "random") {
    const who = crowd.who === "others" && one?.who !== "trigger" ? "others" : "area";
    // Several places together have no one name.
    const isMixed = one?.who === "trigger" && new Set(people.flatMap(({ area }) => area ?? [])).size > 1;
    const aim = {
      who,
      area: isMixed ? undefined : crowd.area,
      reach: crowd.reach,
      where: crowd.where,
      placed: tokens.find((token) => isTerm(token, "placed")),
      tokens: people,
    } as const;
    return zone && isVague(aim) ? { ...aim, ...zoneOf(zone), tokens: [...people, zone] } : aim;
  }
  const spell = tokens.find((token) => isTerm(token, "spell"));
  const burst = SPELLS[spell?.name ?? ""]?.burst;
  if (burst && !zone) return { who: "area", area: `a ${burst}-foot burst`, reach: burst, tokens: [] };
  if (zone && one?.who !== "random" && (!one || /radius|burst|emanation|cone|line/.test(zone.area)))
    return { who: "area", ...zoneOf(zone), tokens: [zone] };
  return one && { who: one.who === "random" ? "random" : "trigger", count: one.count, where: one.where, tokens: [one] };
}

function zoneOf({ area }: Token<"zone">): Pick<Aim, "area" | "reach"> {
  return { area, reach: /radius|burst|emanation/.test(area) ? Number(/\d+/.exec(area)?.[0]) : undefined };
}

/** The damage of an area is rolled once for all, but not that of a Strike, a poison or a wound that goes on. */
function sharing(effect: Effect): Effect {
  if (effect.kind === "damage") return effect.traits?.includes("persistent") ? effect : { ...effect, shared: true };
  if (effect.kind !== "test" || !effect.traits?.includes("basic")) return effect;
  return { ...effect, failure: effect.failure.map((inner) => (inner.kind === "damage" ? sharing(inner) : inner)) };
}

/** What reaches no further than this is taken to be beside whoever set the hazard off. */
const CLOSE = 10;

/** In a routine, a longer distance is from the hazard, and takes in everyone who has not got away. */
function onTargets(aim: Aim | undefined, effects: Effects, isRoutine: boolean, findings: Findings): Effects {
  if (effects.length === 0) return effects;
  findings.use("targets", ...(aim?.tokens ?? []));
  if (!aim) return isRoutine ? [atRandom(...effects)] : effects;
  const { who, area = "its area", reach, count = 1 } = aim;
  // A reaction that strikes one creature strikes whoever set it off.
  if (who === "random" && count === 1 && !isRoutine && !aim.tokens.some((token) => /random/i.test(textOf(token))))
    return effects;
  if (who === "trigger") return isRoutine ? [whoeverSetItOff(...effects)] : effects;
  if (who === "random") {
    if (count > 1 && aim.tokens[0])
      findings.remark(aim.tokens[0], "Each target is picked at random, and may be picked twice.");
    const one = { ...atRandom(...effects), ...(aim.where && { where: aim.where }) };
    return count > 1 ? [times(count, one)] : [one];
  }
  const all = provided(aim.placed && provisoOf(aim.placed, findings), effects.map(sharing));
  if (aim.where) return [{ kind: "targets", who: "held", effects: all }];
  if (who === "others") return [{ kind: "targets", who, area, effects: all }];
  return [reach && (!isRoutine || reach <= CLOSE) ? within(reach, area, ...all) : everyoneIn(area, ...all)];
}

/** Puts some effects on their targets. The GM is asked for each ruling and fight once, and not for each target. */
export function aimed(aim: Aim | undefined, effects: Effects, isRoutine: boolean, findings: Findings): Effects {
  const isForGm = ({ kind }: Effect): boolean => kind === "ruling" || kind === "encounter";
  const harms = effects.filter((effect) => !isForGm(effect));
  return [...onTargets(aim, harms, isRoutine, findings), ...effects.filter(isForGm)];
}
