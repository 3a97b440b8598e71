import { plainCopy } from "../../common/values.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { Odds } from "../../engine/odds/odds.ts";
import type { Profile } from "../../model/capabilities/conversion.ts";
import type { CheckSpec } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { mostInARound } from "../set-pieces/assemble.ts";
import { harmOn, oddsOn, type TuningContext } from "../tune/context.ts";
import { profileOf } from "../tune/profile.ts";

/** A converted trap is rated by what it does to the party, and not by what it was. */

function profileFrom(trap: Trap, level: number, { members, fights, ruling, danger }: Odds): Profile {
  const harmless = members.every(({ harmed }) => harmed === 0) && fights.length === 0 && ruling === 0;
  return {
    ...profileOf(trap, level),
    ...(members.every(({ meanDamage }) => meanDamage === 0) && { meanDamage: 0, maxDamage: 0 }),
    danger: harmless ? "harmless" : danger,
    fight: fights.length > 0 ? Math.max(...fights.map(({ strength }) => strength)) : undefined,
  };
}

/** The risks from which a room counts as of the usual severity, and as deadly. */
const SEVERE_FROM = [0.1, 0.5];

/** A set piece is rated as one that was rolled for this party at the same risk would be. */
function ratedRoom({ system, party }: TuningContext, trap: Trap, risk: number): Trap {
  const { kit } = system;
  if (!kit) return trap;
  const severity = SEVERE_FROM.filter((least) => risk >= least).length;
  const usual = system.traps.ratingFor(party);
  const { level, type } = kit.figures(kit.roomRating?.(usual, severity) ?? usual, severity).envelope;
  const rated = { ...trap, level, type };
  return kit.finishRoom?.(rated, mostInARound(trap)) ?? rated;
}

export function ratedBy({ conversion }: TuningContext, trap: Trap, profile: Profile): Trap {
  const ranked = { ...trap, level: conversion.rate?.(profile) ?? null };
  return plainCopy(conversion.finish?.(ranked, profile) ?? ranked);
}

/** How far a DC may be from that of its rating. Where there is no damage, a save is all that the rating can go by. */
const LEEWAY = { save: 2, onlySave: 1, task: 3 } as const;

/** Its DCs are those of another rating than the one in its heading. */
export function beliesItsRating({ system: { kit } }: TuningContext, trap: Trap): boolean {
  const { level, type, disable, responses = [] } = trap;
  if (!kit || level === null || trap.zones) return false;
  const usual = kit.figures(level, 1);
  const row =
    [usual, kit.figures(level, 0), kit.figures(level, 2)].find(({ envelope }) => envelope.type === type) ?? usual;
  const excess = (check: CheckSpec | undefined, { dc }: CheckSpec): number =>
    typeof check?.dc === "number" && typeof dc === "number" ? check.dc - dc : 0;
  const effects = allEffects(trap.effects);
  const most = effects.some(({ kind }) => kind === "damage") ? LEEWAY.save : LEEWAY.onlySave;
  const saves = effects.flatMap((effect) => (effect.kind === "test" ? excess(effect, row.save("dodge")) : []));
  const tasks = [...disable, ...responses.map(({ check }) => check)].map((check) => excess(check, row.task("tinker")));
  return saves.some((over) => over > most || over < -LEEWAY.save) || tasks.some((over) => over > LEEWAY.task);
}

export function rated(context: TuningContext, trap: Trap): Trap {
  if (trap.zones) return plainCopy(ratedRoom(context, trap, harmOn(context, trap).party.anyDown));
  return ratedBy(context, trap, profileFrom(trap, context.level, oddsOn(context, trap)));
}
