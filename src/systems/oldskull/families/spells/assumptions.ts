import { type Assumption, choice, number, yes } from "../../../../model/assumptions.ts";

// biome-ignore format: one to a line
export const ASSUMPTIONS: readonly Assumption[] = [
  choice("touch-spells", ["sure", "attack"], "A spell trigger delivers a touch spell with no roll. Or it must hit, as a cleric of its caster's level."),
  yes("spell-item-saves", "Against a spell's fire, lightning or cold, the exposed gear of whoever fails a save, or has none, must save too."),
  choice("spell-placement", ["on-victim", "ahead"], "A wall of fire, a blade barrier or a creeping doom appears on whoever set it off. Or it appears just ahead of them."),
  choice("hot-helms", ["worn", "shed"], "Metal armor is taken to include a helm, so Heat Metal knocks its wearer out unless they shed it in time."),
  choice("mud-depth", ["waist", "overhead"], "Rock to Mud gives no figures. A STR check or a rope gets a victim out, and mud that closes overhead kills when their breath runs out."),
  number("blind-handiwork", 20, [0, 100], "Percentage points that one who cannot see loses on removing traps and picking locks, and a fifth as many on DEX checks of the hands. The book is silent, so we match the -4 to hit."),
  choice("caused-disease", ["fatal", "passes"], "The disease of Cause Disease and Harm lasts 1d6 days. It then kills, unless it has been cured. Or it passes."),
  number("drained-hp", 0, [0, 20], "Hit points that go with a drained level. At 0 it is the share of their hit points that such a level usually gives."),
  number("metal-injury", 2, [0, 10], "DEX for handiwork that is lost to the frostbite of Chill Metal or the blisters of Heat Metal. Our source gives no figure, so we use the book's for lost fingers."),
  { id: "metal-injury-days", kind: "dice", default: "2d4", reason: "Days for which that frostbite or those blisters last, which our source does not give." },
  number("wooden-gear", 3, [0, 10], "What armor that is turned to wood loses in AC, and a weapon to hit. The book gives no figure."),
  number("one-leg-speed", 50, [0, 100], "The percentage of their speed that is left to one whose leg is withered. They cannot climb, and a withered arm counts as a lost hand."),
  number("extra-hit-dice", 0, [0, 5], "A spell that goes by Hit Dice counts a character's level, and this many more. A ranger or a monk really has one more."),
  number("small-height", 4, [0, 7], "The greatest height, in feet, at which a spell counts someone as small. From 8' they are large."),
  choice("sleep-levels", ["each", "lowest"], "Sleep rolls its number of victims for each level that is present. Or it takes only those of the lowest."),
  yes("fireball-spreads", "A fireball is taken to go off in a passage 10' square, and so to run 165' each way. Or it keeps to its 20' radius."),
  { id: "hot-helm-turns", kind: "dice", default: "1d4", reason: "Turns for which a red-hot helm leaves its wearer unconscious, which our source does not give." },
  { id: "color-spray-rounds", kind: "dice", default: "2d4", reason: "Rounds for which Color Spray leaves a victim unconscious, which our source does not give." },
];
