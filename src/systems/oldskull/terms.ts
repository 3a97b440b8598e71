import { wholeNumber } from "../../common/errors.ts";
import { NOTE_LABELS } from "../../model/notes.ts";
import type { Terms } from "../../model/terms.ts";
import { assumedFor } from "./assumptions.ts";
import { DAMAGE_TYPES } from "./blocks.ts";
import { attackName, checkName, GRADES, SKILLS } from "./checks.ts";
import { CONDITIONS } from "./conditions.ts";
import { TAGS } from "./design.ts";
import { sinkingText } from "./families/drops/shedding.ts";
import { chokingText } from "./families/drops/water.ts";
import { FAMILIES } from "./families/index.ts";
import { creatureLevel } from "./fights.ts";
import { TABLES } from "./tables/index.ts";

/** The notes that give a figure or a fact without which the effect cannot be run. */
// biome-ignore format: a list
const NEEDED_NOTES = [
  "Against", "Armor", "Breath", "Bubbles", "Cinder", "Confusion", "Creature", "Dark", "Debris", "Exposure", "Flood", "Hunger", "Illness",
  "Limb", "Maker", "Monsters", "Result", "Rising", "Summoned", "Timer", "Timing", "Toll", "Truth", "Victim", "Wariness", "Water",
];

export const terms: Terms = {
  ratingName: "lethality",
  unfoldedNotes: [NOTE_LABELS.place, NOTE_LABELS.warning, ...NEEDED_NOTES],
  skills: SKILLS,
  grades: GRADES,
  defences: ["ac"],
  damageTypes: DAMAGE_TYPES,
  features: {
    types: [...new Set(FAMILIES.map(({ type }) => type)), "magical", "stone"],
    triggers: [
      "location",
      "proximity",
      "touch",
      "manual",
      "opening",
      "weight",
      "heat",
      "life",
      "light",
      "motion",
      "sound",
    ],
    effects: [
      ...TAGS,
      "damage",
      "condition",
      "attack",
      "death",
      "encounter",
      "ruling",
      ...DAMAGE_TYPES,
      ...Object.keys(CONDITIONS),
    ],
  },
  roundsIn: { round: 1, turn: 10, minute: 1, hour: 60, day: 1_440 },
  rating: (level) => `Lethality ${level}`,
  parseRating: (typed) => wholeNumber("A Lethality Level", typed, 0, 10),
  creatureLevel,
  plainDelays: true,
  effect: (effect) => chokingText(effect) ?? sinkingText(effect),
  check: checkName,
  inPercent: ["traps", "locks", "climb"],
  attack: attackName,
  part: ({ hp, figures: { ac } }) => `${ac === undefined ? "" : `AC ${ac}, `}${hp} hp`,
  distance: (amount) => `${amount}'`,
  explain: ({ id }) =>
    TABLES.flatMap((table) =>
      table.rows
        .filter(({ trap }) => trap === id.split(".")[0])
        .map(({ low, high }) => `Table ${table.id}, ${low === high ? low : `${low}-${high}`}.`),
    ),
  assumedFor,
};
