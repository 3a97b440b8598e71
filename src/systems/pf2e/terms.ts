import { wholeNumber } from "../../common/errors.ts";
import { signed } from "../../common/words.ts";
import { BASIC } from "../../model/effects.ts";
import type { Terms } from "../../model/terms.ts";
import type { Part } from "../../model/trap.ts";
import { D20_TERMS, withDc } from "../d20/terms.ts";
import { assumedFor } from "./assumptions.ts";
import { skillName } from "./checks.ts";
import { CONDITIONS } from "./conditions.ts";
import { effectText, stealthText } from "./wording.ts";
import { DAMAGE_TYPES, numberIn, OTHER_ROLLS, rankIn, SAVES, SKILL_NAMES, TRAITS } from "./words.ts";

export const HAZARD_TYPES = ["trap", "environmental", "haunt"] as const;

/** `basic Reflex DC 22`, `Thievery DC 18 (trained)` */
function check(skill: string, dc: number | string | undefined, traits: readonly string[] = []): string {
  if (skill === "flat") return `DC ${dc} flat check`;
  if (traits.includes(TRAITS.edge)) return `${withDc("Reflex or Acrobatics", dc)} to Grab an Edge`;
  const rank = numberIn(traits, "rank");
  const notes = [
    rankIn(traits),
    traits.includes("incapacitation") && "incapacitation",
    rank !== undefined && `rank ${rank}`,
  ].filter(Boolean);
  return `${traits.includes(BASIC) ? "basic " : ""}${withDc(skillName(skill), dc)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

/** `+14 ranged (agile, deadly d10)` */
function attack(bonus: string, _against: string, traits: readonly string[]): string {
  const isRange = (trait: string): boolean => trait === "melee" || trait === "ranged";
  const others = traits
    .filter((trait) => !isRange(trait))
    .map((trait) => (trait === TRAITS.noPenalty ? "no multiple attack penalty" : trait));
  return [bonus, ...traits.filter(isRange), ...(others.length > 0 ? [`(${others.join(", ")})`] : [])].join(" ");
}

const DEFENCE_WORDS: Readonly<Record<string, string>> = { immune: "immune to", weak: "weakness", resist: "resistance" };

/** `AC 18, Fort +11, Ref +3, Hardness 8, HP 32 (BT 16)` */
function part({ figures, hp }: Part): string {
  const { ac, fortitude, reflex, will, hardness, bt } = figures;
  const saves = Object.entries({ Fort: fortitude, Ref: reflex, Will: will }).map(
    ([name, bonus]) => bonus !== undefined && `${name} ${signed(bonus)}`,
  );
  const defences = Object.entries(figures).map(([name, by]) => {
    const [, kind, type] = /^(immune|weak|resist)-(.+)/.exec(name) ?? [];
    return kind && `${DEFENCE_WORDS[kind]} ${type}${kind === "immune" ? "" : ` ${by}`}`;
  });
  return [
    ac !== undefined && `AC ${ac}`,
    ...saves,
    hardness && `Hardness ${hardness}`,
    `HP ${hp}${bt ? ` (BT ${bt})` : ""}`,
    ...defences,
  ]
    .filter(Boolean)
    .join(", ");
}

export const terms: Terms = {
  ...D20_TERMS,
  unfoldedNotes: "all",
  ratingName: "hazard-level",
  skills: [...SAVES, "perception", ...SKILL_NAMES, ...OTHER_ROLLS],
  defences: ["ac"],
  damageTypes: DAMAGE_TYPES,
  hasStages: true,
  features: {
    types: [...HAZARD_TYPES, "mechanical", "magical", "tech"],
    triggers: ["location", "proximity", "touch"],
    effects: ["damage", "attack", "falling", TRAITS.persistent, ...DAMAGE_TYPES, ...Object.keys(CONDITIONS)],
  },
  rating: (level) => `Hazard ${level}`,
  parseRating: (typed) => wholeNumber("A hazard's level", Number(typed), -1, 25),
  creatureLevel: (level) => `level ${level}`,
  check,
  attack,
  effect: (effect, card) => effectText(effect, card, check),
  notice: stealthText,
  part,
  explain: () => [],
  assumedFor,
};
