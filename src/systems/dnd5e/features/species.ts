import { modifierOf } from "../../d20/abilities.ts";
import { DWARVES, ELVES, GNOMES, HALFLINGS, type Holder, is2024, isOf, proficiencyOf } from "../holder.ts";
import { hasKeenSenses, hasToughness } from "../standing.ts";
import { type Known, standing } from "./known.ts";

/** The traits of the species in SRD 5.1 and 5.2, and the darkvision and wings of some common others. */

const DEEP = ["drow", "dark-elf", "duergar", "gray-dwarf", "svirfneblin", "deep-gnome", "owlin"];
// biome-ignore format: a list
const NIGHT_EYED = [
  ...ELVES, ...DWARVES, ...GNOMES, "orc", "tiefling", "aasimar", "goblin", "hobgoblin", "bugbear", "kobold", "tabaxi",
];
const WINGED = ["aarakocra", "fairy", "owlin", "winged"];

function darkvisionOf(holder: Holder): number {
  if (isOf(holder, ...DEEP) || (is2024(holder) && isOf(holder, ...DWARVES, "orc") && !isOf(holder, "half"))) return 120;
  return isOf(holder, ...NIGHT_EYED) || (is2024(holder) && isOf(holder, "dragonborn")) ? 60 : 0;
}

/** Whether we know every trait of their species that bears on traps. */
export const isKnownSpecies = (holder: Holder): boolean =>
  isOf(
    holder,
    ...ELVES,
    ...DWARVES,
    ...GNOMES,
    ...HALFLINGS,
    "human",
    "orc",
    "tiefling",
    "aasimar",
    "aarakocra",
    "fairy",
    "owlin",
  );

const ADVANTAGE_ON_SAVES = { on: ["save"], advantage: true } as const;

/** The damage that a tiefling resists. Under the 2024 rules it goes by their legacy, and a sheet gives it as a figure. */
function legacyOf(hero: Holder & { readonly resist?: object }): string | undefined {
  if (isOf(hero, "abyssal")) return "poison";
  if (isOf(hero, "chthonic")) return "necrotic";
  return is2024(hero) && hero.resist && !isOf(hero, "infernal") ? undefined : "fire";
}

export const SPECIES_TRAITS: readonly Known[] = [
  {
    name: "Darkvision",
    about: "Sees in the dark as if in dim light, and in dim light as if in bright.",
    grantedTo: (hero) => darkvisionOf(hero) > 0,
    rules: (hero) => [{ senses: { darkvision: darkvisionOf(hero) || 60 } }],
  },
  { name: "Superior Darkvision", about: "Darkvision to 120 feet.", rules: () => [{ senses: { darkvision: 120 } }] },
  {
    name: "Flight",
    aliases: ["Winged", "Wings"],
    about: "Stays off the floor, and so off its plates and out of its pits. Turn it off where they walk.",
    grantedTo: (hero) => isOf(hero, ...WINGED) && hero.flying !== false,
    rules: () => [{ flies: true }],
  },
  {
    name: "Dwarven Resilience",
    aliases: ["Stout Resilience"],
    about: "Takes half of poison damage, and has advantage on saves against poison (2024: against being poisoned).",
    grantedTo: (hero) => isOf(hero, ...DWARVES) || isOf(hero, "stout"),
    rules: (hero) => [
      { ...ADVANTAGE_ON_SAVES, against: is2024(hero) ? ["poisoned"] : ["poison", "poisoned"] },
      { against: ["poison"], damage: "resist" },
    ],
  },
  standing("Dwarven Toughness", "One more hit point for each level.", hasToughness),
  {
    name: "Fey Ancestry",
    about:
      "Has advantage on saves against being charmed, and magic cannot put an elf to sleep, as we take any magic that leaves one unconscious to do.",
    grantedTo: (hero) => isOf(hero, ...ELVES),
    rules: (hero) => [
      { ...ADVANTAGE_ON_SAVES, against: ["charmed"] },
      ...(isOf(hero, "goblin", "hobgoblin", "bugbear")
        ? []
        : [{ against: ["magic"], immune: ["unconscious", "asleep"] }]),
    ],
  },
  standing("Keen Senses", "Proficiency in Perception.", hasKeenSenses),
  {
    name: "Gnome Cunning",
    aliases: ["Gnomish Cunning", "Gnomish Magic Resistance"],
    about: "Has advantage on Intelligence, Wisdom and Charisma saves (2014: only against magic).",
    grantedTo: (hero) => isOf(hero, ...GNOMES),
    rules: (hero) => [
      { ...ADVANTAGE_ON_SAVES, skills: ["int", "wis", "cha"], ...(!is2024(hero) && { against: ["magic"] }) },
    ],
  },
  {
    name: "Halfling Luck",
    aliases: ["Halfling Lucky"],
    about: "Rolls a natural 1 again, on any save or check.",
    grantedTo: (hero) => isOf(hero, ...HALFLINGS),
    rules: () => [{ reroll: "ones" }],
  },
  {
    name: "Brave",
    about: "Has advantage on saves against being frightened.",
    grantedTo: (hero) => isOf(hero, ...HALFLINGS),
    rules: () => [{ ...ADVANTAGE_ON_SAVES, against: ["frightened"] }],
  },
  {
    name: "Relentless Endurance",
    about: "Once between long rests, a blow that would drop them, and does not kill outright, leaves them 1 hit point.",
    grantedTo: (hero) => isOf(hero, "orc"),
    rules: () => [{ staysUp: true, uses: 1 }],
  },
  {
    name: "Stone's Endurance",
    about:
      "As a reaction, takes 1d12 and their Constitution modifier off a blow, once between rests (2024: as often as the " +
      "proficiency bonus). We take the die as 6.",
    grantedTo: (hero) => isOf(hero, "goliath") && (!is2024(hero) || isOf(hero, "stone")),
    rules: (hero) => [
      { reduce: Math.max(1, 6 + modifierOf(hero.con)), reaction: true, uses: is2024(hero) ? proficiencyOf(hero) : 1 },
    ],
  },
  {
    name: "Magic Resistance",
    about: "Has advantage on saves against magic.",
    rules: () => [{ ...ADVANTAGE_ON_SAVES, against: ["magic"] }],
  },
  {
    name: "Fiendish Resistance",
    aliases: ["Hellish Resistance", "Fiendish Legacy"],
    about: "Takes half of fire damage. An abyssal tiefling resists poison instead, and a chthonic one necrotic damage.",
    grantedTo: (hero) => isOf(hero, "tiefling"),
    rules(hero) {
      const type = legacyOf(hero);
      return type ? [{ against: [type], damage: "resist" }] : [];
    },
  },
  {
    name: "Celestial Resistance",
    about: "Takes half of necrotic and radiant damage.",
    grantedTo: (hero) => isOf(hero, "aasimar"),
    rules: () => [{ against: ["necrotic", "radiant"], damage: "resist" }],
  },
];
