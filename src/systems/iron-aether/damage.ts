import { own } from "../../common/records.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Blow, Body, Hit } from "../../model/damage.ts";
import type { IronAetherRules } from "./assumptions.ts";
import { type IronAetherCharacter, saveScore } from "./characters.ts";

/** The dice of one activation are one blow, so a blow can have two types. */
export const DAMAGE_TYPES = [
  "physical",
  "burn",
  "caustic",
  "electric",
  "sonic",
  "poison",
  "physical and burn",
  "burn and physical",
];

/** How many of the body's marks must be reached for each cost: below 30% Health, below 20% and below 10%. */
export const WOUNDS = { checks: 1, speed: 2, saves: 3 } as const;

/** The trait of the Health that is lost for want of air, which no defence reduces. */
export const DROWNING = "drowning";

type Defence = readonly [name: string, score: number];

function defenceAgainst(
  { type = "", traits }: Hit,
  victim: IronAetherCharacter,
  rules: IronAetherRules,
): Defence | undefined {
  const rDef: Defence = ["R-DEF", victim.rdef];
  if (traits.includes(DROWNING)) return undefined;
  if (traits.includes("falling")) return rules["fall-r-def"] === "yes" ? rDef : undefined;
  if (type === "poison" && rules["poison-defence"] === "fortitude")
    return ["Fortitude", saveScore(victim, "fortitude")];
  if (rules["r-def-always"] === "yes") return rDef;
  if (traits.includes("armor-only") || (traits.includes("fluid") && own(victim.enchanted, type)))
    return ["Armor", victim.armor];
  return traits.includes("final") ? undefined : rDef;
}

/** Scores come in halves, so nothing is rounded until the end. */
export function blow(hit: Hit, victim: IronAetherCharacter, rules: IronAetherRules): Blow {
  const { dice, type, traits } = hit;
  const halvings = Number(hit.half) + traits.filter((trait) => trait === "halved").length;
  const [name, score = 0] = defenceAgainst(hit, victim, rules) ?? [];
  const halveFirst = rules["damage-order"] === "halve-first";
  const steps = [...new Array<string>(halvings).fill("halved"), ...(score > 0 ? [`less ${score} ${name}`] : [])];
  const round = rules.rounding === "up" ? Math.ceil : Math.floor;
  // An amount is a whole number, and drowning takes the odd half point of Health too.
  const oddHalf = Number(traits.includes(DROWNING) && !Number.isInteger(victim.hp));
  const lightFall = traits.includes("falling") && victim.size === "tiny";
  return {
    dice: lightFall ? parseDice(dice.text.replace(/d4\b/g, "d2")) : dice,
    type,
    steps: halveFirst ? steps : steps.reverse(),
    land: (rolled) =>
      Math.max(0, oddHalf + round(halveFirst ? rolled / 2 ** halvings - score : (rolled - score) / 2 ** halvings)),
  };
}

/** The least damage that leaves someone below this percentage of their Health. */
export function damageToFallBelow({ hp }: IronAetherCharacter, percent: number): number {
  return Math.floor((hp * (100 - percent)) / 100) + 1;
}

/** Health stops at 0, and a single blow that would take it to minus half its maximum kills. */
export function body(character: IronAetherCharacter): Body {
  const { hp } = character;
  return {
    hp,
    killingBlow: (damage) => Math.max(0, hp - damage) + hp / 2,
    woundedAt: [30, 20, 10].map((percent) => damageToFallBelow(character, percent)),
  };
}
