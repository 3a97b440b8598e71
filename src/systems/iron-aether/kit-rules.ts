import { at } from "../../common/errors.ts";
import type { Deed, KitRules, Resistance } from "../../model/capabilities/kit.ts";
import { studied } from "./conversion.ts";

const SAVES: Readonly<Record<Resistance, string>> = {
  dodge: "reflex",
  shelter: "reflex",
  brace: "fortitude",
  endure: "fortitude",
  poison: "fortitude",
  will: "willpower",
  reason: "willpower",
  spirit: "willpower",
};

const SKILLS: Readonly<Record<Deed, string>> = {
  tinker: "thieving-tools",
  force: "str",
  balance: "agi",
  arcana: "arcana",
  puzzle: "mechanics",
  faith: "wis",
  observe: "perception",
  medicine: "wis",
};

/** The game rates no trap. Its samples have a DR of about 15, and deal from 2d6 to 5d10. */
const USUAL_DR = 15;
const DAMAGE = [7, 16.5, 27.5];

export const kit: KitRules = {
  genre: "fantasy",
  riddle: "int",
  finishRoom: (trap) => ({ ...trap, type: "complex", disable: studied(trap, trap.tags?.includes("magical") === true) }),
  afflictions: { asleep: "unconscious" },
  figures: (_rating, severity) => ({
    envelope: { level: null, type: "simple", notice: { skill: "perception", dc: USUAL_DR } },
    damage: at(DAMAGE, severity),
    save: (against) => ({ skill: SAVES[against], dc: USUAL_DR }),
    task: (deed) => ({ skill: SKILLS[deed], dc: USUAL_DR }),
  }),
};
