import type { MemberStatus } from "../../model/check.ts";
import type { IronAetherCharacter } from "./characters.ts";
import { WOUNDS } from "./damage.ts";
import { ROUND_SECONDS } from "./terms.ts";

/** Metres a second. Ruling: we have no figure for a Tiny creature, so it continues the series. */
const BASE_SPEED: Readonly<Record<IronAetherCharacter["size"], number>> = { tiny: 1, small: 1.5, medium: 2, big: 2.5 };

/** Metres in a round. Speed is halved below 20% Health. */
export function speed(character: IronAetherCharacter, { wounds = 0 }: MemberStatus): number {
  const full = (character.speed ?? BASE_SPEED[character.size]) * ROUND_SECONDS;
  return wounds >= WOUNDS.speed ? full / 2 : full;
}
