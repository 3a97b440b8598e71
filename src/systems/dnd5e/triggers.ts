import type { Trap } from "../../model/trap.ts";
import type { Dnd5eRules } from "./assumptions.ts";
import type { Dnd5eCharacter } from "./characters.ts";
import { isPassive, skillsOf } from "./checks.ts";

export function slipsPast({ trigger }: Trap, { flying }: Dnd5eCharacter): string | undefined {
  return flying && trigger.sense === "weight" ? "flying" : undefined;
}

export function noticesInPassing({ notice }: Trap, _hero: Dnd5eCharacter, rules: Dnd5eRules): boolean {
  return skillsOf(notice).some((skill) => isPassive(skill, rules));
}
