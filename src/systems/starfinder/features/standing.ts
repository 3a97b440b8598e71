import { slug } from "../../../common/words.ts";
import { reached } from "../../d20/characters.ts";
import { ENERGY_TYPES } from "../blocks.ts";
import { BYPASS, SAVES, SKILL_NAMES } from "../classes.ts";
import { has, type Named } from "./names.ts";

/** Features that are always on. They go into the figures that a member leaves to us, and never into one that they give. */

export interface Holder {
  readonly member: Named;
  readonly level: number;
  readonly baseAttack: number;
  readonly heavyArmor: boolean;
  levelIn(name: string): number;
}

interface StandingBonus {
  readonly name: string;
  readonly about: string;
  /** Saves, skills and other figures, by their names in a member. An energy type stands for resistance to it. */
  readonly to: readonly string[];
  readonly adds: number | ((holder: Holder, figure: string) => number);
  /** Of the bonuses of one type, only the best counts. */
  readonly type?: "racial" | "insight";
  /** It goes only to those figures that follow its name. */
  readonly chosen?: boolean;
}

const NIMBLE = ["acrobatics", "athletics"];

// biome-ignore format: one to a line
export const STANDING: readonly StandingBonus[] = [
  { name: "Armor Savant", about: "+1 to EAC and KAC.", to: ["eac", "kac"], adds: 1, type: "racial" },
  { name: "Elven Magic", about: "+2 to Mysticism.", to: ["mysticism"], adds: 2, type: "racial" },
  { name: "Halfling Luck", about: "+1 to every save.", to: SAVES, adds: 1, type: "racial" },
  { name: "Keen Senses", about: "+2 to Perception.", to: ["perception"], adds: 2, type: "racial" },
  { name: "Natural Grace", about: "+2 to Acrobatics and Athletics.", to: NIMBLE, adds: 2, type: "racial" },
  { name: "Scrounger", about: "+2 to Engineering.", to: ["engineering"], adds: 2, type: "racial" },
  { name: "Student", about: "+2 to two skills.", to: SKILL_NAMES, adds: 2, type: "racial", chosen: true },
  // An operative's exploit of the same name adds nothing.
  { name: "Sure-Footed", about: "A halfling has +2 to Acrobatics and Athletics.", to: NIMBLE, adds: ({ member }) => (has(member, "Halfling Luck") ? 2 : 0), type: "racial" },

  { name: "Great Fortitude", about: "+2 to Fortitude saves.", to: ["fort"], adds: 2 },
  { name: "Iron Will", about: "+2 to Will saves.", to: ["will"], adds: 2 },
  { name: "Lightning Reflexes", about: "+2 to Reflex saves.", to: ["reflex"], adds: 2 },
  { name: "Improved Initiative", about: "+4 to initiative.", to: ["initiative"], adds: 4 },
  { name: "Extra Resolve", about: "2 more Resolve Points.", to: ["resolve"], adds: 2 },
  { name: "Toughness", about: "1 more Stamina Point a level.", to: ["stamina"], adds: ({ level }) => level },
  { name: "Fleet", about: "10 ft. faster, out of heavy armor.", to: ["speed"], adds: ({ heavyArmor }) => (heavyArmor ? 0 : 10) },
  { name: "Skill Focus", about: "+3 insight bonus to one skill.", to: SKILL_NAMES, adds: 3, type: "insight", chosen: true },
  { name: "Enhanced Resistance", about: "DR, or resistance to one energy, equal to their base attack bonus.", to: ["kinetic", ...ENERGY_TYPES], adds: ({ baseAttack }) => baseAttack, chosen: true },

  { name: "Quick Movement", about: "10 ft. faster from operative level 3, 20 from 9 and 30 from 15.", to: ["speed"], adds: ({ heavyArmor, levelIn }) => (heavyArmor ? 0 : 10 * reached([3, 9, 15], levelIn("operative"))) },
  { name: "Visual Data Processor", about: "Their Bypass bonus goes to Perception too.", to: ["perception"], adds: ({ levelIn }) => reached(BYPASS, levelIn("mechanic")), type: "insight" },
  { name: "Overclocking", about: "+2 insight bonus to initiative, and with an exocortex to Reflex saves.", to: ["initiative", "reflex"], adds: ({ member }, figure) => (figure === "initiative" || has(member, "Exocortex") ? 2 : 0), type: "insight" },
];

/** What features add to a figure, with the class's own `insight` bonus, which does not stack with theirs. */
export function standingBonus(holder: Holder, figure: string, insight = 0): number {
  const best = { racial: 0, insight };
  let untyped = 0;
  for (const { name, to, adds, type, chosen } of STANDING) {
    if (!to.includes(figure) || !has(holder.member, name, chosen ? figure : undefined)) continue;
    const value = typeof adds === "number" ? adds : adds(holder, figure);
    if (type) best[type] = Math.max(best[type], value);
    else untyped += value;
  }
  return untyped + best.racial + best.insight;
}

export const isChosen = (id: string): boolean => STANDING.some(({ name, chosen }) => chosen && slug(name) === id);
