import { refuse } from "../../../../common/errors.ts";
import { counted, listed } from "../../../../common/words.ts";
import type { Amount, DamageEffect, Effect, Effects, WhenEffect } from "../../../../model/effects.ts";
import type { Parameter } from "../../../../model/trap.ts";
import { abilityCheck, condition, damage, when } from "../../blocks.ts";
import { stepAt } from "../../classes.ts";
import type { BuildRequest } from "../../design.ts";

/** Falling, by the rules for pits in general (#210). */

/** Points off each die, the fall from which it can knock someone out, and for how many rounds. */
const LANDINGS = {
  stone: { cushion: 0, knocksOut: 50, rounds: "1d10" },
  soft: { cushion: 1, knocksOut: 50, rounds: "1d6" },
  "very-soft": { cushion: 2, knocksOut: 50, rounds: "1d4" },
  water: { cushion: 0, knocksOut: 150, rounds: "1d10" },
} as const;
export type Landing = keyof typeof LANDINGS;

export const SOFT_LANDINGS = ["soft", "very-soft"] as const;

export interface Fall {
  readonly feet: number;
  readonly landing: Landing;
  /** The victim can slow it, for a point off each die. */
  readonly braced?: boolean;
  readonly stuns: boolean;
}

const MOST_DICE = 20;
// biome-ignore format: from a depth, so many rounds
const STUN = [[10, 1], [40, 2], [70, 3], [110, 4], [160, 5]] as const;

export const diceFor = (feet: number): number => Math.min(MOST_DICE, Math.floor(feet / 10));

export function impact({ feet, landing, braced }: Fall): DamageEffect {
  const dice = diceFor(feet);
  const off = dice * (LANDINGS[landing].cushion + Number(braced === true));
  const roll = off > 0 ? `${dice}d6-${off}` : `${dice}d6`;
  const halved = off > 0 ? `(${roll})/2` : `${roll}/2`;
  return damage(landing === "water" ? halved : roll, "falling");
}

export function daze({ feet, landing, stuns }: Fall): Effects {
  if (!stuns) return [];
  const { knocksOut, rounds } = LANDINGS[landing];
  const stun = landing === "water" ? undefined : [condition("stunned", stepAt(STUN, feet))];
  if (feet < knocksOut) return stun ?? [];
  return [abilityCheck("con", "average", [condition("unconscious", rounds)], { success: stun })];
}

export const fall = (drop: Fall): Effects => (drop.feet < 10 ? [] : [impact(drop), ...daze(drop)]);

export const impactText = (drop: Fall): string =>
  `${String(impact(drop).amount).replace(/^\(?(.*?)\)?\/2$/, "half of $1")} damage`;

/** A fall in a gist's words. */
export function fallText(drop: Fall): string {
  const { feet, landing, stuns } = drop;
  const { knocksOut, rounds } = LANDINGS[landing];
  const stun = stuns && landing !== "water" && counted(stepAt(STUN, feet), "round");
  const hurt = `The fall deals ${impactText(drop)}${stun ? `, and stuns for ${stun}` : ""}.`;
  return stuns && feet >= knocksOut
    ? `${hurt} If a CON check (average) fails, they are ${stun ? "instead " : ""}out cold for ${rounds} rounds.`
    : hurt;
}

/** The one of these options that was chosen, if any. */
export function oneAmong<T extends string>(options: ReadonlySet<string>, rivals: readonly T[]): T | undefined {
  const chosen = rivals.filter((rival) => options.has(rival));
  if (chosen.length > 1) refuse("unknown-option", `One trap cannot be ${listed(chosen)} at once.`, "Choose one.");
  return chosen[0];
}

/** A fall that is not into a pit, as far as its `depth` and onto the landing that was chosen. */
export function fallOf({ rules, options, value }: BuildRequest): Fall {
  const landing = oneAmong(options, [...SOFT_LANDINGS, "water"]) ?? "stone";
  return { feet: value("depth"), landing, stuns: rules["fall-stuns"] === "yes" };
}

export const depthOf = (value: number, about = "feet to fall"): Parameter => ({ value, min: 10, max: 1_000, about });

export const mark = (name: string, to: Amount): Effect => ({ kind: "set", name: `victim.${name}`, to });

/** Fliers do not fall, and nor does anyone who is at the bottom already. */
export const ifOnFoot = (...effects: Effect[]): WhenEffect =>
  when("not victim.flying and not victim.held", "on foot", effects);
