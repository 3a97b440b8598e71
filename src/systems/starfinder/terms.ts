import { signed } from "../../common/words.ts";
import type { Terms } from "../../model/terms.ts";
import type { Part } from "../../model/trap.ts";
import { ABILITIES } from "../d20/abilities.ts";
import { D20_TERMS, withDc } from "../d20/terms.ts";
import { assumedFor } from "./assumptions.ts";
import { ENERGY_TYPES, KINETIC_TYPES } from "./blocks.ts";
import { skillName } from "./checks.ts";
import { OTHER_SKILLS, SAVES, SKILL_NAMES } from "./classes.ts";
import { CONDITIONS } from "./conditions.ts";
import { EFFECT_TAGS, TRAP_TYPES } from "./generator/mechanism.ts";
import { crText, describeRow, parseCr, statistics } from "./statistics.ts";

function part({ figures, hp }: Part): string {
  const shown = Object.entries(figures).map(([name, value]) => {
    if (name === "fort" || name === "reflex") return `${name === "fort" ? "Fort" : "Ref"} ${signed(value)}`;
    return `${name === "hardness" ? name : skillName(name)} ${value}`;
  });
  return [...shown, `${hp} HP`].join(", ");
}

export const terms: Terms = {
  ...D20_TERMS,
  ratingName: "cr",
  skills: [...SAVES, ...SKILL_NAMES, "caster-level", ...Object.keys(OTHER_SKILLS), ...ABILITIES],
  defences: ["eac", "kac"],
  damageTypes: [...ENERGY_TYPES, ...KINETIC_TYPES],
  damageTraits: { mental: "untyped, to the mind" },
  features: {
    types: TRAP_TYPES,
    triggers: ["location", "proximity", "touch", "weight", "visual", "auditory", "thermal"],
    effects: [...EFFECT_TAGS, "attack", "falling", ...ENERGY_TYPES, ...KINETIC_TYPES, ...Object.keys(CONDITIONS)],
  },
  rating: (level) => `CR ${crText(level)}`,
  parseRating: parseCr,
  check: (skill, dc) => withDc(skillName(skill), dc),
  attack: (bonus, against, traits) => [bonus, ...traits, "vs.", skillName(against)].join(" "),
  part,
  explain: ({ level }) => (level === null ? [] : [`Table 11–14 gives, at ${describeRow(statistics(level))}.`]),
  assumedFor,
};
