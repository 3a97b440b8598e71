import { type BlueholmeCharacter, raceOf } from "./characters.ts";

const USUAL_MOVE = 30;
const ARMORED_SHARE = 0.75;

/** Feet in a combat round (Journeymanne Rules, page 46). Metal armor or a shield slows its bearer by a quarter. */
export function speed(who: BlueholmeCharacter): number {
  const armored = who.shield || who.armor === "mail" || who.armor === "plate";
  return Math.round((raceOf(who).move ?? USUAL_MOVE) * (armored ? ARMORED_SHARE : 1));
}
