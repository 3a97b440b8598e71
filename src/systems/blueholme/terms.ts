import { refuse } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import type { Terms } from "../../model/terms.ts";
import { assumedFor } from "./assumptions.ts";
import { SAVE_NAMES } from "./checks.ts";
import { ABILITIES, FIRST_LEVEL_ATTACK, SAVES } from "./classes.ts";
import { TASKS } from "./tasks.ts";

/** Rounds of ten seconds in a turn of ten minutes. */
export const TURN = 60;

const DAMAGE_TYPES = ["falling", "acid", "fire", "cold", "lightning"];

export function unrated(): never {
  return refuse(
    "no-rating",
    "Blueholme's traps have no rating or difficulty: its tables serve every level.",
    "Leave it out.",
  );
}

/** A task is given with its dice only where its traits say which skills are in use. */
function check(skill: string, dc: number | string | undefined, traits: readonly string[] = []): string {
  const save = own(SAVE_NAMES, skill);
  const task = own(TASKS, skill);
  if (save) return dc === undefined ? save : `${save} (${dc}+)`;
  if (!task) return `d20 vs. ${skill.toUpperCase()}`;
  const [house, rulebook = house] = task.texts;
  if (traits.includes("rulebook")) return rulebook;
  return traits.includes("house") ? house : task.name;
}

function attack(bonus: string, _against: string, traits: readonly string[]): string {
  const fixed = /^[+-]\d+$/.test(bonus);
  const roll = fixed ? `${FIRST_LEVEL_ATTACK - Number(bonus)} - AC` : `${FIRST_LEVEL_ATTACK} - AC, at ${bonus}`;
  return [...traits, `(hits on ${roll})`].join(" ");
}

export const terms: Terms = {
  skills: [...SAVES, ...Object.keys(TASKS), ...ABILITIES],
  grades: [],
  defences: ["ac"],
  damageTypes: DAMAGE_TYPES,
  features: {
    types: ["open", "stuck", "barred", "locked", "magic-lock"],
    triggers: ["location", "touch"],
    effects: [
      "damage",
      "condition",
      "death",
      "attack",
      "poison",
      "gas",
      "pit",
      "acid",
      "falling",
      "asleep",
      "destroyed",
    ],
  },
  countsTurns: true,
  roundsIn: { round: 1, turn: TURN, minute: 6, hour: 360, day: 8_640 },
  rating: unrated,
  parseRating: unrated,
  check,
  attack,
  assumedFor,
  part: ({ figures, hp }) => `AC ${figures.ac ?? 9}, ${hp} hp`,
  distance: (amount) => `${amount} ft.`,
  explain: () => [
    "Saves and attacks are those of the Journeymanne Rules. Each search, and each try at a trap or a lock, takes a turn.",
    "The skill die is a d6 at levels 1 to 4, and then a d8, d10, d12 and d20, for four levels each.",
  ],
};
