import type { Effects } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { attack, damage, poison, poisonText, save } from "../../blocks.ts";
import { type CompendiumEntry, type Design, THE_MONSTERS } from "../../design.ts";
import { throng } from "./throng.ts";

/** Small guardians that are kept in a box. */

const ONE_HIT_DIE = 2;

function firstBite(fatal: boolean, rules: OldskullRules): Effects {
  const venom = fatal
    ? poison(rules["fatal-venom"])
    : save("poison", [damage("2d6", "poison", { traits: ["subdual"] })]);
  if (rules["first-bite"] === "none") return [];
  return [rules["first-bite"] === "hits" ? venom : attack("bite", ONE_HIT_DIE, [venom])];
}

type Signs = Pick<Design, "clue" | "reveal" | "description">;

const SCORPION: Signs = {
  clue: "Sand has leaked from one corner of the chest, among husks of crickets.",
  reveal: "Through an air hole you glimpse pincers, and a curled tail.",
  description: "A jointed tail flicks out at the nearest hand.",
};
const SNAKE: Signs = {
  clue: "A papery strip is caught under the chest's lid. Nearby stands a cage of mice.",
  reveal: "There are air holes in the back, and a tap brings a hiss.",
  description: "A coil unwinds in the dark inside, and strikes.",
};
const SPIDER: Signs = {
  clue: "Dead flies are heaped beside the chest, as if someone had brought them.",
  reveal: "The keyhole is lined with silk, and a hairy leg draws back from it.",
  description: "Something with too many legs runs out and up your sleeve.",
};

function guardian(name: string, ref: number, creature: string, signs: Signs, fatal = false): CompendiumEntry {
  return {
    name,
    ref,
    build: (request) => ({
      ...signs,
      workarounds: ["Smoke it out, drown it, or tip the chest out into a sack."],
      warning: "A thief lies beside it, with one hand swollen black.",
      gist: [
        `Whoever opens it is struck at once, and must ${fatal ? poisonText(request.rules["fatal-venom"]) : "save vs. poison or take 2d6 subdual damage"}.`,
        `The party then faces ${THE_MONSTERS}.`,
      ],
      removal: "catch it in its den",
      sites: ["container"],
      tags: ["monster", "ambush"],
      assumes: fatal ? ["first-bite", "fatal-venom"] : ["first-bite"],
      effects: [...firstBite(fatal, request.rules), throng(request, creature)],
    }),
  };
}

export const VENOMOUS: readonly CompendiumEntry[] = [
  guardian("Scorpion, Poisonous", 239, "poisonous scorpion", SCORPION),
  guardian("Scorpion, Large", 240, "large scorpion", SCORPION, true),
  guardian("Snake, Asp", 249, "asp", SNAKE),
  guardian("Snake, Viper", 250, "viper", SNAKE, true),
  guardian("Spider, Poisonous", 322, "poisonous spider", SPIDER),
  guardian("Spider, Large", 323, "large spider", SPIDER, true),
];
