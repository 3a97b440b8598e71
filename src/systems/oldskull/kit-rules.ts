import { at } from "../../common/errors.ts";
import type { Deed, KitRules, Resistance } from "../../model/capabilities/kit.ts";
import type { CheckSpec } from "../../model/effects.ts";
import { lethalityOf, MOST_DAMAGE } from "./blocks.ts";

const ability = (skill: string): CheckSpec => ({ skill, traits: ["average"] });

const SAVES: Readonly<Record<Resistance, CheckSpec>> = {
  dodge: ability("dex"),
  shelter: { skill: "breath", traits: ["dodge"] },
  brace: ability("str"),
  endure: ability("con"),
  poison: { skill: "poison" },
  will: { skill: "spells", traits: ["magic", "mental"] },
  reason: { skill: "spells", traits: ["magic", "mental"] },
  spirit: { skill: "spells", traits: ["magic"] },
};

const TASKS: Readonly<Record<Deed, CheckSpec>> = {
  tinker: { skill: "traps" },
  force: ability("str"),
  balance: ability("dex"),
  arcana: ability("int"),
  puzzle: ability("int"),
  faith: ability("wis"),
  observe: ability("wis"),
  medicine: ability("wis"),
};

export const kit: KitRules = {
  genre: "fantasy",
  finishRoom: (trap, mostDamage) => ({ ...trap, level: lethalityOf(mostDamage) }),
  afflictions: { restrained: "entangled", frightened: "shaken", sickened: "nauseated" },
  conditions: {
    entangled: { about: "cannot move, and loses shield and DEX from AC", speed: 0, modifiers: { unguarded: 1 } },
    deafened: { about: "cannot hear, and spells fail 20% of the time", modifiers: { miscast: 20 } },
    shaken: { about: "-2 on saves and ability checks", modifiers: { saves: -2, abilities: -2 } },
    nauseated: { about: "-2 on ability checks and to hit", modifiers: { abilities: -2, hit: -2 } },
  },
  // A Lethality Level is set by the most that a trap can deal, and the mean of plain dice is a little over half of that.
  figures: (lethality) => ({
    envelope: { level: lethality, notice: { skill: "traps" } },
    damage: Math.max(1, 0.55 * (MOST_DAMAGE[lethality] ?? at(MOST_DAMAGE, MOST_DAMAGE.length - 1))),
    attack: lethality + 1,
    save: (against) => SAVES[against],
    task: (deed) => TASKS[deed],
  }),
};
