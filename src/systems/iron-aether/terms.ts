import { refuse } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import type { Terms } from "../../model/terms.ts";
import { assumedFor } from "./assumptions.ts";
import { ABILITIES, SAVES, SKILLS } from "./characters.ts";
import { ALTERNATIVES, skillName } from "./checks.ts";
import { DAMAGE_TYPES } from "./damage.ts";
import { TRIGGER_IDS } from "./triggers.ts";
import { effectText } from "./wording.ts";

export const ROUND_SECONDS = 3;
const MINUTE = 60 / ROUND_SECONDS;

function check(skill: string, dr: number | string | undefined, traits: readonly string[] = []): string {
  const skills = [skill, ...traits.flatMap((trait) => own(ALTERNATIVES, trait) ?? [])].map(skillName).join(" or ");
  const edge = traits.find((trait) => trait === "advantage" || trait === "disadvantage");
  return [skills, dr !== undefined && `DR ${dr}`, edge && `with ${edge}`].filter(Boolean).join(" ");
}

export function unrated(): never {
  return refuse("other-system", "Iron & Aether does not rate its traps.", "Ask for a danger to the party instead.");
}

export const terms: Terms = {
  unfoldedNotes: ["Fitted", "Fall", "Noise", "Picture"],
  effect: effectText,
  plainDelays: true,
  damageTraits: { "armor-only": "only Armor reduces it", fluid: "" },
  skills: [...Object.keys(SAVES), ...SKILLS, ...ABILITIES],
  // Its traps make no attack rolls: their victims save.
  defences: [],
  damageTypes: DAMAGE_TYPES,
  features: {
    types: ["simple", "complex"],
    triggers: TRIGGER_IDS,
    effects: [
      "damage",
      "condition",
      "lasting",
      "alert",
      "encounter",
      "flood",
      "falling",
      "final",
      "armor-only",
      ...DAMAGE_TYPES.filter((type) => !type.includes(" ")),
      "blinded",
      "deafened",
      "grappled",
      "prone",
      "imprisoned",
      "trapped",
    ],
  },
  roundsIn: { round: 1, turn: 1, minute: MINUTE, hour: 60 * MINUTE, day: 24 * 60 * MINUTE },
  rating: (level) => `level ${level}`,
  parseRating: unrated,
  check,
  attack: (bonus, against) => `${bonus} vs. ${skillName(against)}`,
  part: ({ hp, figures }) => `Armor ${figures.armor ?? 0}, ${hp} Health`,
  distance: (amount) => `${amount} m`,
  explain: ({ parameters = {} }) =>
    Object.keys(parameters).length > 0
      ? ["The rules leave the numbers under Set to you, and the defaults are ours."]
      : [],
  assumedFor,
};
