import type { DamageEffect, Effect, Effects, SetEffect } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { damage, itemSaves, save, when } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry } from "../../design.ts";
import { mark } from "../drops/falling.ts";
import { afterburn } from "./flames.ts";
import { pool } from "./pool.ts";

function flames(
  dice: string,
  rules: OldskullRules,
  scorching: Effect = itemSaves("exposed", "item-fire"),
): DamageEffect {
  return damage(dice, "fire", { bands: [{ atLeast: rules["fire-ruins-gear"], effects: [scorching] }] });
}

const EMBERS = damage("2d4", "fire");
const SMOLDERING = afterburn(EMBERS);
const alight = (to: number): SetEffect => ({ kind: "set", name: "victim.alight", to });

const firePit = pool("Fire Pit, Shallow", 128, 1, ({ rules, options }) => {
  const magical = options.has("magical-fire");
  const items = itemSaves("exposed", magical ? "item-magical-fire" : "item-fire");
  const once = rules["pit-fire-items"] === "once";
  const burn = flames("3d4", rules, once ? mark("scorched", 1) : items);
  const anyone = rules["coals-cling"] === "anyone";
  const failure: Effects = anyone ? [burn] : [burn, alight(1)];
  return {
    clue: "The air ahead shivers, and flakes of ash drift past.",
    reveal: `A shallow trench crosses the floor, full of ${magical ? "flames that have no fuel" : "live coals under their ash"}.`,
    description: "Sparks fly up, and cloth catches.",
    workarounds: [magical ? "Leap it, or rig a chain over it." : "Leap it, or smother a path with sand or water."],
    warning: "A pair of charred boots stands at the edge.",
    gist: [
      "Whoever steps in saves vs. spells each round, or takes 3d4 fire damage. One who was burned takes 2d4 more on the way out.",
      `If any round dealt ${rules["fire-ruins-gear"]} or more, their exposed gear saves vs. ${magical ? "magical " : ""}fire.`,
    ],
    magical,
    assumes: ["fire-ruins-gear", "coals-cling", "pit-fire-items"],
    each: [save("spells", failure, { traits: magical ? ["fire", "magic"] : ["fire"] })],
    out: anyone ? [EMBERS] : [alight(0), EMBERS],
    outIf: anyone ? undefined : { is: "victim.alight", label: "they were burned before they got out" },
    last: once
      ? [when("victim.scorched", `any round dealt ${rules["fire-ruins-gear"]} or more`, [mark("scorched", 0), items])]
      : [],
  };
});

const fireVent: CompendiumEntry = {
  name: "Fire Vent",
  ref: 129,
  build: ({ rules }) => ({
    clue: "An iron dragon's head juts from the wall. It smells of lamp oil.",
    reveal: "A pipe ends behind the dragon's teeth, beside a flint and a wheel.",
    description: "A flint rasps, and an arc of fire leaps from the dragon's jaws.",
    workarounds: ["Pick the flint out, or wrap the head in a soaked cloak."],
    warning: "The shape of a person is left pale on the sooty wall.",
    gist: [
      "Whoever set it off takes 4d4 fire damage, with no save. Everyone else in the 20' arc takes 3d4 (save vs. spells for half).",
      `All of them smolder for 2d4 more in the next round. If the blast dealt ${rules["fire-ruins-gear"]} or more with no save made, exposed gear saves vs. fire.`,
    ],
    sites: ANYWHERE,
    assumes: ["fire-ruins-gear"],
    effects: [
      { kind: "targets", who: "trigger", effects: [flames("4d4", rules), SMOLDERING] },
      {
        kind: "targets",
        who: "others",
        area: "the 20' arc",
        reach: 20,
        effects: [
          save("spells", [flames("3d4", rules), SMOLDERING], {
            traits: ["dodge", "fire"],
            success: [damage("3d4/2", "fire"), SMOLDERING],
          }),
        ],
      },
    ],
  }),
};

export const FIRES: readonly CompendiumEntry[] = [{ ...firePit, options: ["magical-fire"] }, fireVent];
