import { own } from "../../../common/records.ts";
import { slug } from "../../../common/words.ts";
import { listedFeatures } from "../../../engine/features/listed.ts";
import type { Pf2eCharacter } from "../characters.ts";
import { RANKS, SKILL_NAMES } from "../words.ts";

/** Assurance gives 10 and the proficiency bonus in one skill, with no roll and no other modifier. */

export const ASSURANCE = "Assurance";

/** `thievery` for `Assurance (Thievery)`. */
const skillIn = (name: string): string | undefined => SKILL_NAMES.find((skill) => slug(name) === `assurance-${skill}`);

/** With no skill named, it means nothing that we know. */
export function assuranceMeant(name: string): string | undefined {
  if (skillIn(name)) return ASSURANCE;
  return slug(name) === slug(ASSURANCE) ? "Assurance in no skill" : undefined;
}

export function assuredResult(character: Pf2eCharacter, skill: string): number | undefined {
  if (!character.features || !listedFeatures(character).some(({ name }) => skillIn(name) === skill)) return undefined;
  const rank = RANKS.indexOf(own(character.ranks, skill) ?? "untrained");
  return rank > 0 ? 10 + character.level + 2 * rank : undefined;
}
