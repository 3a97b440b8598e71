import { type Assumption, choice, no, number, yes } from "../../../../model/assumptions.ts";

/** Where the book is silent on falls, water and getting out. Pits, bridges and slides share them. */
// biome-ignore format: one to a line
export const ASSUMPTIONS: readonly Assumption[] = [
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
];
