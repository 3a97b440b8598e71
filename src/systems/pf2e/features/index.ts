import { unknownSpecies } from "../../../engine/features/listed.ts";
import type { SystemFeatures } from "../../../model/capabilities/features.ts";
import { ANCESTRIES, ancestryOf } from "../ancestries.ts";
import type { Pf2eCharacter } from "../characters.ts";
import { heroPointsOf } from "../dying.ts";
import { isSave } from "../words.ts";
import { assuranceMeant } from "./assurance.ts";
import { CAUSE_WORDS, causes, kindsOf } from "./causes.ts";
import { isHeritage } from "./has.ts";
import { OTHER_FEATURES } from "./known.ts";
import { neverBears } from "./passed-over.ts";
import { ownNameFor, SAVE_FEATURES } from "./saves.ts";

const comesWithAncestry = (hero: Pf2eCharacter, name: string): boolean =>
  hero.species !== undefined && (ancestryOf(hero)?.grants?.includes(name) === true || isHeritage(hero, name));

export const features: SystemFeatures<Pf2eCharacter> = {
  known: [
    ...SAVE_FEATURES,
    ...OTHER_FEATURES.map((one) => ({
      ...one,
      grantedTo: (hero: Pf2eCharacter) => one.grantedTo?.(hero) === true || comesWithAncestry(hero, one.name),
    })),
  ],
  meaning: (name, hero) => assuranceMeant(name) ?? ownNameFor(name, hero),
  passesOver: neverBears,
  leavesOut: ({ species }) => unknownSpecies(species, ANCESTRIES),
  isSave,
  pool: { name: "Hero Point", counter: "spent", size: heroPointsOf, keptBack: () => 0 },
  causes,
  kindsOf,
  causeWords: CAUSE_WORDS,
};
