import { choice, dice, no, number, yes } from "../../../model/assumptions.ts";
import { POISON_TYPES } from "../poison-types.ts";

/** Feet a round by which a crushing ceiling descends. */
export const CEILING_SPEED = 10;

/** The book's three examples of what a false door does. */
export const FALSE_DOOR_RESULTS = ["portcullis", "bell", "summons"] as const;

/** What the book leaves open about each family of traps. */
// biome-ignore format: one to a line
export const FAMILY_ASSUMPTIONS = [
  // Barriers
  number("wooden-cage-bonus", 20, [-100, 100], "Added to the chance of lifting a wooden cage. The book prints 20% with no sign, and this is its lightest cage."),

  // Blows
  choice("pendulum-onward", ["behind", "beside", "nobody"], "Who is next in a pendulum's path when its first target dodges. The book's sentence is garbled. It stops after the second."),
  number("millstone-loss", 1, [0, 3], "The dice that a millstone loses with each victim, and with each die 30' of its speed. The book gives a rate only for the boulder."),
  yes("panel-poison-bonus", "Saves against a spiked panel's poison get Type A's usual +4, which its entry does not mention."),
  no("spiked-ram-stuns", "Whether an impaling ram stuns as a crushing one does. Its entry gives only the damage."),

  // Bubbles
  yes("bubbles-drift", "Dweomer bubbles seek the party out. After the first bursts, one more is taken to reach those who stay each round."),

  // Burns
  choice("acid-stream", ["rank", "one"], "Acid from a wall crosses the whole rank of whoever set it off. From the floor it always finds only the one."),
  choice("shallow-acid", ["all-gear", "armor"], "What a shallow acid pool soaks. In any pool each item saves once, and packed items save if any container is lost."),
  number("fire-ruins-gear", 8, [1, 100], "The damage at which a fire pit or vent makes gear save. We count one blast or one round in the coals, and not the burning afterwards."),
  choice("coals-cling", ["burned", "anyone"], "Who is still alight after leaving a shallow fire pit: those who failed a save in it, or anyone."),
  yes("cinder-catch", "Those who can try to catch the cinder do, in marching order, until one has it."),
  choice("light-bearers", ["leader", "front-rank", "everyone"], "Who carries a flame across spilled oil. A lantern is taken to be an open one."),

  // Creatures
  choice("first-bite", ["hits", "rolled", "none"], "A boxed scorpion, snake or spider gets in one bite before the fight, as the book gives no attack roll. If rolled, it attacks as a monster of 1 Hit Die. An asp's poison is taken to be a small spider's."),
  choice("fatal-venom", POISON_TYPES, "The poison type of a viper, a large scorpion or a large spider, which the book leaves open. Type A fits their Lethality of 3; type D kills outright."),
  yes("devouring", "Flesh grubs and green slime get onto whoever sets them off, and kill unless they are burnt away. With no, that is left to the fight."),
  dice("grub-turns", "1d3", "The turns that flesh grubs take to reach the heart, which the book does not give."),
  dice("slime-rounds", "1d4", "The rounds that green slime takes to consume a victim, which the book does not give."),
  dice("searing", "1d6", "The damage of the flame that rids a victim of flesh grubs or green slime."),

  // Drops
  yes("fall-stuns", "The stun and knock-out that the book gives for pits also follow a fall from a bridge, a floor, a ledge or a snare."),
  number("climb-rounds", 1, [1, 20], "Rounds of climbing for each Climb Walls check. A failure is a fall from the height of that check."),
  number("rope-rounds", 2, [1, 20], "Rounds to haul someone up by rope, senseless or not, for each full 50' or each dungeon level."),
  choice("shed-weight", ["armor", "gear", "nothing"], "The most that someone too heavy to tread water will part with. They empty their hands in a round, then shed their load, and then their armor."),
  number("shed-load-rounds", 2, [1, 20], "Rounds to get out of a pack and belts under water. The book gives no time."),
  number("shed-armor-rounds", 5, [1, 20], "Rounds to get out of armor under water. The book gives no time."),
  no("senseless-breath", "Whether someone who goes under while unconscious holds their breath. Drowning takes its share of full hit points, rounded down."),
  no("flood-swim", "A rising flood buries whoever is still on the floor, as mud or sand would. With yes, those who can tread water rise with it."),
  choice("flood-doors", ["stuck", "sealed"], "A flooding room shuts its doors. If they are only stuck, an Open Doors roll frees everyone."),
  choice("snare-cut", ["at-once", "by-choice"], "A snare's victim is cut down at once, so that the odds count the fall. Otherwise they hang until someone cuts the rope."),

  // Gases
  number("gas-rounds", 1, [1, 20], "Rounds that it takes to get through a gas; one covers 120' at a walk. Those who know of it hold their breath, which stops any gas unless its entry says otherwise. Whoever runs out saves once, however long they stay."),
  no("gas-detour", "A gas cloud fills the way, so a party that sees it goes through and not around."),
  number("laughing-rounds", 2, [1, 20], "Rounds lost to laughing gas, whose spell the book does not give: one to laugh and one to get up. Two rounds of weakness follow."),

  // Nets
  choice("entrapment-net", ["holds", "wears-off"], "The book leaves the Net of Entrapment to the host game. It is dodged like any net, but holds until STR 20 tears it or a hit on AC -10 cuts someone out."),

  // Pits
  choice("pit-fire-items", ["once", "each-round"], "If any round in a fire pit deals 8 or more, exposed items save once, when it is over. They could save in each such round."),
  number("very-fast-walls", 3, [1, 10], "Rounds for very fast crushing walls to meet. The book prints 4, the same as for fast walls."),
  number("lid-rounds", 3, [0, 100], "Rounds that friends take to hack through a locking lid's 30 hp, before they can give aid."),
  yes("spike-poison-bonus", "Saves against a pit's poisoned spikes get their type's usual bonus, which their entries do not mention."),

  // Poisons
  number("infested-chance", 50, [0, 100], "The percent chance of catching parasites from a corpse. They spread only by touch, so we use the figure for touching a diseased one."),
  choice("affliction-course", ["slow", "fatal", "ruling"], "The book leaves diseases and parasites to another guide. We give them the usual course of days or weeks, and a terminal case kills in 1d12 days unless it is cured. With fatal it kills at once, and ruling leaves every case to you."),
  number("affliction-onset", 1, [1, 365], "Days from catching a disease or parasites to falling ill, which the book does not give."),
  number("affliction-relapse", 28, [1, 365], "Days of health between the bouts of a chronic affliction, which the book does not give."),

  // Projectiles
  yes("stray-shots", "Every missile is aimed at whoever set the trap off, and each miss tries the one alongside."),

  // Rooms
  number("closing-speed", CEILING_SPEED, [1, 100], "Feet a round by which a rising floor or crushing walls close the gap. The book only likens them to the ceiling."),

  // Runes
  yes("glyph-traced", "A glyph is invisible. A search that finds one is taken to show where it lies, so that it can be avoided or struck away."),
  number("symbol-fear-rounds", 1, [1, 10], "Rounds of flight from a Symbol of Fear for each level of its caster. The book points to the Fear spell, and gives no figure."),

  // Scenery
  choice("false-door", ["by-lethality", ...FALSE_DOOR_RESULTS], "The book leaves a false door's work to you. We take its three examples in order for Lethality 1 to 3, and summon from the Monster Level of that number."),
  choice("gust-heard", ["find-traps", "always", "never"], "The book gives no figures for Hear Noise, so Find Traps stands in for the free roll to hear a wind behind a door."),

  // Slides
  choice("slide-pools", ["deep", "shallow"], "The pool at the end of a slide can drown someone, as a flooded pit can."),

  // Snags
  choice("lodestone-shield", ["hurts", "harmless"], "Someone whom a lodestone drags by their shield hits it as hard as someone in metal armor. The book gives damage only for armor."),
  choice("rope-saves", ["constriction", "both", "neither"], "Which magic ropes allow a save vs. spells. The book leaves both to the host game, so their figures are those of the AD&D items."),

  // Spells
  choice("touch-spells", ["sure", "attack"], "A spell trigger delivers a touch spell with no roll. Or it must hit, as a cleric of its caster's level."),
  yes("spell-item-saves", "Against a spell's fire, lightning or cold, the exposed gear of whoever fails a save, or has none, must save too."),
  choice("spell-placement", ["on-victim", "ahead"], "A wall of fire, a blade barrier or a creeping doom appears on whoever set it off. Or it appears just ahead of them."),
  choice("hot-helms", ["worn", "shed"], "Metal armor is taken to include a helm, so Heat Metal knocks its wearer out unless they shed it in time."),
  choice("mud-depth", ["waist", "overhead"], "Rock to Mud gives no figures. A STR check or a rope gets a victim out, and mud that closes overhead kills when their breath runs out."),
  number("blind-handiwork", 20, [0, 100], "Percentage points that one who cannot see loses on removing traps and picking locks, and a fifth as many on DEX checks of the hands. The book is silent, so we match the -4 to hit."),
  choice("caused-disease", ["fatal", "passes"], "The disease of Cause Disease and Harm lasts 1d6 days. It then kills, unless it has been cured. Or it passes."),
  number("drained-hp", 0, [0, 20], "Hit points that go with a drained level. At 0 it is the share of their hit points that such a level usually gives."),
  number("metal-injury", 2, [0, 10], "DEX for handiwork that is lost to the frostbite of Chill Metal or the blisters of Heat Metal. Our source gives no figure, so we use the book's for lost fingers."),
  dice("metal-injury-days", "2d4", "Days for which that frostbite or those blisters last, which our source does not give."),
  number("wooden-gear", 3, [0, 10], "What armor that is turned to wood loses in AC, and a weapon to hit. The book gives no figure."),
  number("one-leg-speed", 50, [0, 100], "The percentage of their speed that is left to one whose leg is withered. They cannot climb, and a withered arm counts as a lost hand."),
  number("extra-hit-dice", 0, [0, 5], "A spell that goes by Hit Dice counts a character's level, and this many more. A ranger or a monk really has one more."),
  number("small-height", 4, [0, 7], "The greatest height, in feet, at which a spell counts someone as small. From 8' they are large."),
  choice("sleep-levels", ["each", "lowest"], "Sleep rolls its number of victims for each level that is present. Or it takes only those of the lowest."),
  yes("fireball-spreads", "A fireball is taken to go off in a passage 10' square, and so to run 165' each way. Or it keeps to its 20' radius."),
  dice("hot-helm-turns", "1d4", "Turns for which a red-hot helm leaves its wearer unconscious, which our source does not give."),
  dice("color-spray-rounds", "2d4", "Rounds for which Color Spray leaves a victim unconscious, which our source does not give."),
];
