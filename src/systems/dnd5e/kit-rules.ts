import { at } from "../../common/errors.ts";
import type { Deed, KitRules, Resistance } from "../../model/capabilities/kit.ts";
import type { Amount } from "../../model/effects.ts";
import type { Part } from "../../model/trap.ts";
import { D10, figuresFor, SEVERITIES } from "./statistics.ts";

const SAVES: Readonly<Record<Resistance, string>> = {
  dodge: "dex",
  shelter: "dex",
  brace: "str",
  endure: "con",
  poison: "con",
  will: "wis",
  reason: "int",
  spirit: "cha",
};

const SKILLS: Readonly<Record<Deed, string>> = {
  tinker: "thieves-tools",
  force: "athletics",
  balance: "acrobatics",
  arcana: "arcana",
  puzzle: "investigation",
  faith: "religion",
  observe: "perception",
  medicine: "medicine",
};

/** Dice with this mean, to the nearest die of the size that comes closest. */
function diceNear(mean: number): Amount {
  if (mean < 1.5) return 1;
  const pools = [10, 8, 6, 4].map((sides) => {
    const count = Math.max(1, Math.round(mean / ((sides + 1) / 2)));
    return { text: `${count}d${sides}`, off: Math.max(0.05 * mean, Math.abs((count * (sides + 1)) / 2 - mean)) };
  });
  return pools.reduce((best, pool) => (pool.off < best.off ? pool : best)).text;
}

export const kit: KitRules = {
  genre: "fantasy",
  afflictions: { sickened: "poisoned", asleep: "unconscious" },
  conditions: { slowed: { about: "speed is halved", speed: 0.5 } },
  uncanny: { force: "force", necrotic: "necrotic", psychic: "psychic", radiant: "radiant" },
  figures(tier, rung) {
    const severity = at(SEVERITIES, rung);
    const { dc, task, attack, dice } = figuresFor(severity, tier);
    return {
      envelope: {
        level: tier,
        type: severity,
        notice: { skill: "perception", dc: task, traits: ["or-investigation"] },
      },
      damage: dice * D10,
      dice: (share) => diceNear(share * dice * D10),
      attack,
      initiative: Math.floor(attack / 2),
      struggle: { skill: "athletics", dc },
      part: (make): Pick<Part, "hp" | "figures"> =>
        make === "cord" ? { hp: 20, figures: { ac: 10, pliant: 1 } } : { hp: 5 * dice, figures: { ac: 13 } },
      save: (against) => ({ skill: SAVES[against], dc, ...(against === "poison" && { traits: ["poison"] }) }),
      task: (deed) => ({ skill: SKILLS[deed], dc: task }),
    };
  },
};
