import { everyoneIn, held } from "../../engine/blocks.ts";
import type { Kit } from "../../engine/kit.ts";
import type { Deed } from "../../model/capabilities/kit.ts";
import type { CheckSpec, Effect, Effects } from "../../model/effects.ts";
import type { Click, Place, TrapResponse, Trigger } from "../../model/trap.ts";
import type { Sign, Workings } from "./mechanism.ts";

/** Short ways to write the parts of a mechanism. */

export function sign(clue: string, closerLook: string, ...places: readonly Place[]): Sign {
  return { clue, closerLook, ...(places.length > 0 && { places }) };
}

export const click = (text: string, helps: string, hurts: string): Click => ({ text, helps: [helps], hurts: [hurts] });
export const way = (deed: Deed, label: string): Workings["ways"][number] => ({ deed, label });

/** A trigger on something that the party handles. */
export const byHand = (label: string): Trigger => ({ kind: "touch", label });
/** A trigger on somewhere that the party goes. */
export const byFoot = (label: string): Trigger => ({ kind: "location", label });

export const after = (rounds: number, ...effects: Effects): Effect => ({ kind: "delay", rounds, effects });
export const eachRound = (count: number, ...each: Effects): Effect => ({ kind: "rounds", count, each });
export const everyoneElse = (...effects: Effects): Effect => ({ kind: "targets", who: "others", effects });
export const wholeParty = (...effects: Effects): Effect => ({ kind: "targets", who: "party", effects });

/** What a response asks for: a roll, or so many rounds of sure work. */
type Effort = CheckSpec | number;

const asking = (effort: Effort): Pick<TrapResponse, "check" | "rounds"> =>
  typeof effort === "number" ? { rounds: effort } : { check: effort };

/** One who is held gets clear. */
export function getOut(label: string, effort: Effort, ...success: Effects): TrapResponse {
  return { label, goal: "escape", ...asking(effort), ...(success.length > 0 && { success }) };
}

/** One who is free gets a held one clear. */
export function rescue(label: string, effort: Effort, ...success: Effects): TrapResponse {
  return { ...getOut(label, effort, ...success), goal: "rescue" };
}

export function cure(condition: string, label: string, effort: Effort): TrapResponse {
  return { label, goal: "cure", condition, ...asking(effort) };
}

/** A response with a price, which only a player would decide to pay. */
export const byChoice = (response: TrapResponse): TrapResponse => ({ ...response, byChoice: true });

/** Those of the first rank who are in the area. */
export const frontRank = (area: string, ...effects: Effects): Effect => ({
  ...everyoneIn(area, ...effects),
  ranks: [1],
});

/** Held and restrained, until one of the `struggles` succeeds. */
export const snared = (kit: Pick<Kit, "condition">, label: string): Effects => [
  held(label),
  kit.condition("restrained"),
];

export function struggles({ struggle, recover }: Pick<Kit, "struggle" | "recover">): TrapResponse[] {
  const loose = recover("restrained");
  return [getOut("break free", struggle, loose), rescue("pull someone free", struggle, loose)];
}
