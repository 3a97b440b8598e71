import { counted } from "../../../../common/words.ts";
import type { Effects, TargetsEffect } from "../../../../model/effects.ts";
import { damage, everyoneIn, itemSaves, set, when } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { MATERIALS } from "../../items.ts";
import { blast, dodge, gearSaves, wall } from "./casting.ts";
import type { Casting, SpellKind } from "./spell.ts";

function burningHands(caster: number, { rules }: BuildRequest): Casting {
  const saves = itemSaves("exposed", "item-magical-fire");
  const kindling = (["cloth", "paper"] as const).map((one) => `item.material == ${MATERIALS.indexOf(one)}`);
  const singed = { ...saves, effects: [when(kindling.join(" or "), "of cloth or paper", saves.effects)] };
  return {
    assumes: ["spell-item-saves"],
    gist: [
      `Whoever set it off takes ${caster} fire damage, with no save. Each exposed thing of cloth or paper, such as a map or a scroll, saves vs. magical fire or is destroyed.`,
    ],
    effects: [damage(caster, "fire"), ...(rules["spell-item-saves"] === "yes" ? [singed] : [])],
  };
}

function fireball(caster: number, { rules }: BuildRequest): Casting {
  const area: [number, string] =
    rules["fireball-spreads"] === "yes"
      ? [165, "a 20' radius (or the 33,500 cubic feet that it spreads to fill)"]
      : [20, "a 20' radius"];
  return {
    ...blast(area, `${caster}d6`, "fire", "item-fireball", rules),
    assumes: ["spell-item-saves", "fireball-spreads"],
  };
}

/** Its damage is not shared: four shared rolls would cost the solver dearly, and change nobody's own odds. */
function meteorSwarm(_caster: number, { rules, options, value }: BuildRequest): Casting {
  const harm = [damage(options.has("small") ? "5d4" : "10d4", "fire"), ...gearSaves("item-fireball", rules)];
  const bursts = (times: number): Effects => {
    if (times > 1) return [{ kind: "repeat", times, effects: [dodge("fire", harm)] }];
    return times ? [dodge("fire", harm)] : [];
  };
  const struck: Effects = [
    { kind: "targets", who: "trigger", effects: [...harm, ...bursts(value("bursts") - 1)] },
    { kind: "targets", who: "others", effects: bursts(value("bursts")) },
  ];
  return {
    tags: ["wide"],
    assumes: ["spell-item-saves"],
    gist:
      options.size > 0
        ? undefined
        : [
            `Everyone there is caught in ${counted(value("bursts"), "burst")}. Each deals 10d4 fire damage (save vs. spells for half).`,
            "After each failed save, their exposed items save vs. fireball, or are destroyed.",
          ],
    notes: { Options: `With "direct", one meteor strikes whoever set it off. With "small", each has half the dice.` },
    effects: options.has("direct") ? struck : [everyoneIn("the overlapping bursts", ...bursts(value("bursts")))],
  };
}

function wallOfFire(caster: number, { rules }: BuildRequest): Casting {
  const flames = wall(caster, [damage(`4d4+${caster}`, "fire"), ...gearSaves("item-magical-fire", rules)], rules);
  const who = rules["spell-placement"] === "on-victim" ? "others" : "area";
  const heat: TargetsEffect[] = [
    { kind: "targets", who, reach: 10, effects: [damage("2d4", "fire"), set("victim.closer", 1)] },
    { kind: "targets", who, reach: 20, where: "not victim.closer", effects: [damage("1d4", "fire")] },
    { kind: "targets", who, effects: [set("victim.closer", 0)] },
  ];
  return {
    ...flames,
    gist: [
      `Whoever set it off takes 4d4+${caster} fire damage, with no save, and their exposed gear saves vs. magical fire.`,
      `Others take 2d4 within 10', or 1d4 within 20'. The wall then bars the way for ${caster} rounds.`,
    ],
    assumes: ["spell-placement", "spell-item-saves"],
    effects: [...flames.effects, ...heat],
  };
}

// biome-ignore format: a few lines to a spell
export const flames: SpellKind = {
  reveal: "A bead of sulfur sits in a ring of red sigils, and is hot to the touch.",
  warning: "Three human shadows are burnt into the wall, with nobody left to cast them.",
  workarounds: ["Send a goat or a rolling barrel ahead, and wait around a corner with your books and oil."],
  spells: [
    { ref: 257, name: "Burning Hands", list: "mage", level: 1, caster: 1, cast: burningHands,
      clue: "Two stone hands are carved here, thumb to thumb. Their fingertips are black.",
      description: "A fan of flame leaps out at arm's length." },
    { ref: 279, name: "Fire Storm", list: "druid", level: 7, caster: 12,
      clue: "No moss or cobweb grows here, and fine white ash has drifted into the corners.",
      description: "The air itself catches light, from floor to roof.",
      cast: (caster, { rules }) => blast([20 * caster, `a blaze that fills ${caster} cubes of 20'`], `2d8+${caster}`, "fire", "item-magical-fire", rules) },
    { ref: 280, name: "Fireball", list: "mage", level: 3, caster: 5,
      clue: "The place smells of bats and bad eggs, and the stone has a glassy sheen.",
      description: "A spark the size of a pea drifts out, and blooms with a low roar.",
      cast: fireball },
    { ref: 281, name: "Flame Strike", list: "cleric", level: 5, caster: 9,
      clue: "A painted god frowns down from the ceiling. One round patch of floor is very clean.",
      description: "A pillar of fire slams down from above.",
      cast: (_, { rules }) => blast([5, "a column 10' across"], "6d8", "fire", "item-magical-fire", rules) },
    { ref: 294, name: "Meteor Swarm", list: "mage", level: 9, caster: 18, cast: meteorSwarm,
      options: ["direct", "small"],
      parameters: { bursts: { value: 4, min: 1, max: 4, about: "bursts that overlap on the party" } },
      clue: "Comets are painted overhead. The floor dips in shallow bowls, as smooth as pottery.",
      description: "Blazing stones shriek out of the dark, trailing sparks, and burst together." },
    { ref: 319, name: "Wall of Fire", list: "druid", level: 5, caster: 9, cast: wallOfFire,
      clue: "A straight line of cracked, reddened stone runs from one wall to the other.",
      description: "A curtain of amber flame roars up, and its heat rolls toward you." },
  ],
};
