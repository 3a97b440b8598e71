import type { Terms } from "../../model/terms.ts";
import { assumedFor } from "./assumptions.ts";
import { SKILLS } from "./characters.ts";
import { checkName, GRADES } from "./checks.ts";
import { CONDITIONS } from "./conditions.ts";
import { TRIGGERS } from "./designs.ts";
import { hexes } from "./notes.ts";
import { parseTier, tierName } from "./tiers.ts";

const DAMAGE_TYPES = ["bleed", "poison"];

export const terms: Terms = {
  ratingName: "tier",
  skills: SKILLS,
  grades: [...GRADES, "advantage", "disadvantage"],
  defences: [],
  damageTypes: DAMAGE_TYPES,
  features: {
    types: TRIGGERS,
    triggers: TRIGGERS,
    effects: ["damage", "condition", "persistent", ...DAMAGE_TYPES, ...Object.keys(CONDITIONS)],
  },
  roundsIn: { round: 1, turn: 1, minute: 10, hour: 600, day: 14_400 },
  rating: tierName,
  parseRating: parseTier,
  check: (skill, _dc, traits) => (traits?.includes("thrown") ? "no check, as it is thrown" : checkName(skill, traits)),
  attack: (bonus) => bonus,
  part: ({ hp }) => `${hp} HP`,
  distance: hexes,
  explain: () => [
    "A check is d100 under the skill: Normal, Hard at half, Major at a quarter, Critical at 1 to 5. In an opposed check the higher level wins, and then the higher skill.",
  ],
  assumedFor,
};
