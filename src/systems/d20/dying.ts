import type { Character } from "../../model/characters.ts";
import type { MemberFacts } from "../../model/table-rules.ts";

/** A Medicine check makes someone who is dying stable. */
export const firstAidAt = (dc: number) => ({ id: "first-aid", label: "give first aid", skill: "medicine", dc });

export function plight(_character: Character, facts: MemberFacts): string {
  return facts.stable ? "stable" : "dying";
}
