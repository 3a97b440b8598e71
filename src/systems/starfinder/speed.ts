import type { MemberStatus } from "../../model/check.ts";
import { USUAL_SPEED } from "../d20/characters.ts";
import type { StarfinderRules } from "./assumptions.ts";
import type { StarfinderCharacter } from "./characters.ts";

/** Feet in a round of flight. */
export function speed(character: StarfinderCharacter, _status: MemberStatus, rules: StarfinderRules): number {
  return (character.speed ?? USUAL_SPEED) * rules["fleeing-moves"];
}
