import type { Terms } from "../../model/terms.ts";
import type { Trap } from "../../model/trap.ts";
import { ABILITIES } from "../d20/abilities.ts";
import { D20_TERMS, withDc } from "../d20/terms.ts";
import { assumedFor } from "./assumptions.ts";
import { DAMAGE_TYPES } from "./characters.ts";
import { skillName, skillsOf } from "./checks.ts";
import { SKILLS } from "./classes.ts";
import { bandOf, describeRow, parseTier, SEVERITIES, TIERS } from "./statistics.ts";
import { effectText } from "./wording.ts";

/** The traits of a check that its card must mention. */
export const REMARKS: Readonly<Record<string, string>> = {
  advantage: "with advantage",
  disadvantage: "with disadvantage",
  improvised: "any blade will do, with disadvantage",
  touchy: "a failure sets it off",
  delicate: "failing by 5 or more sets it off",
  steep: "failing by 5 or more is a bad failure",
};

function check(skill: string, dc: number | string | undefined, traits: readonly string[] = []): string {
  const remarks = Object.entries(REMARKS).flatMap(([trait, remark]) => (traits.includes(trait) ? remark : []));
  const skills = skillsOf({ skill, traits }).map(skillName).join(" or ");
  return withDc(skills, dc) + (remarks.length > 0 ? ` (${remarks.join("; ")})` : "");
}

function explain({ level, type, source, noted }: Trap): string[] {
  const severity = SEVERITIES.find((one) => one === type);
  const tier = TIERS.find((one) => one === level);
  if (noted?.asPrinted) return [`Its figures are those of ${source}.`];
  if (!severity || !tier) return [];
  return [`SRD 5.1 gives, for ${describeRow(severity, tier)}.`, "It gives no DCs to find or disarm a trap."];
}

export const terms: Terms = {
  effect: effectText,
  plainDelays: true,
  ...D20_TERMS,
  ratingName: "tier",
  skills: [...ABILITIES, ...Object.keys(SKILLS), "spellcasting", ...ABILITIES.map((ability) => `${ability}-check`)],
  defences: ["ac"],
  damageTypes: DAMAGE_TYPES,
  features: {
    types: [...SEVERITIES, "nuisance", "mechanical", "magical"],
    triggers: ["location", "proximity", "touch", "weight"],
    effects: [
      "damage",
      "condition",
      "capture",
      "lasting",
      "attack",
      "falling",
      "gas",
      ...DAMAGE_TYPES,
      "blinded",
      "deafened",
      "frightened",
      "paralyzed",
      "poisoned",
      "prone",
      "restrained",
      "stunned",
      "unconscious",
    ],
  },
  rating: bandOf,
  parseRating: parseTier,
  attack: (bonus, _against, traits) => `${bonus} to hit${traits.length > 0 ? ` (${traits.join(", ")})` : ""}`,
  part: ({ hp, figures: { ac = 10, threshold, pliant } }) =>
    [`AC ${ac}`, `${hp} HP`, threshold && `damage threshold ${threshold}`, pliant && "immune to bludgeoning"]
      .filter(Boolean)
      .join(", "),
  check,
  explain,
  assumedFor,
};
