import { at } from "../../common/errors.ts";
import { parseDice } from "../../dice/dice.ts";
import { diceWithMean } from "../../engine/kit.ts";
import type { Deed, KitRules, Resistance } from "../../model/capabilities/kit.ts";
import { PUBLISHED } from "./guidelines.ts";

const DODGED: readonly Resistance[] = ["dodge", "shelter"];

/** Armor is taken off each blow, so a share of one is never less than a d8, or than the whole. */
const LEAST_BLOW = 4.5;

const SKILLS: Readonly<Record<Deed, string>> = {
  tinker: "survival",
  force: "endurance",
  balance: "agility",
  arcana: "crafting",
  puzzle: "crafting",
  faith: "crafting",
  observe: "perception",
  medicine: "survival",
};

/** A trap that is part of the building has no setter to oppose, so its checks are plain ones. */
export const kit: KitRules = {
  genre: "fantasy",
  afflictions: { blinded: "blind" },
  conditions: {
    prone: { about: "must spend a Move to stand", speed: 0.5 },
    deafened: { about: "cannot hear", noEffect: "No check against a trap needs hearing." },
    frightened: { about: "-10 on Perception and Survival", modifiers: { perception: -10, survival: -10 } },
    sickened: { about: "-10 on Agility and Endurance", modifiers: { agility: -10, endurance: -10 } },
    asleep: { about: "takes no actions", cannotAct: true },
    paralyzed: { about: "takes no actions, but is aware", cannotAct: true },
  },
  figures(tier) {
    const { min, max } = parseDice(at(PUBLISHED, Math.min(tier, PUBLISHED.length) - 1).dice);
    const damage = (min + max) / 2;
    return {
      envelope: { level: tier, notice: { skill: "perception" } },
      damage,
      dice: (share) => diceWithMean(Math.max(share * damage, Math.min(damage, LEAST_BLOW))),
      save: (against) => ({ skill: DODGED.includes(against) ? "agility" : "endurance" }),
      task: (deed) => ({ skill: SKILLS[deed] }),
    };
  },
};
