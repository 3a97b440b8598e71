import type { Deed, KitRules, Resistance } from "../../model/capabilities/kit.ts";
import { shareOf } from "./generator/kit.ts";
import { meanDamage, statistics } from "./statistics.ts";

const SAVES: Readonly<Record<Resistance, string>> = {
  dodge: "reflex",
  shelter: "reflex",
  brace: "fort",
  endure: "fort",
  poison: "fort",
  will: "will",
  reason: "will",
  spirit: "will",
};

const SKILLS: Readonly<Record<Deed, string>> = {
  tinker: "engineering",
  force: "athletics",
  balance: "acrobatics",
  arcana: "mysticism",
  puzzle: "computers",
  faith: "mysticism",
  observe: "perception",
  medicine: "medicine",
};

export const kit: KitRules = {
  genre: "science-fiction",
  // A room strikes everyone for several rounds, so one of the usual risk is a challenging encounter and earns its XP.
  roomRating: (cr, severity) => statistics(cr, severity).cr,
  finishRoom: (trap) => ({
    ...trap,
    type:
      trap.tags?.includes("magical") || trap.disable.some(({ skill }) => skill === "mysticism")
        ? "hybrid"
        : "technological",
  }),
  afflictions: { restrained: "grappled", slowed: "entangled", frightened: "shaken" },
  // The CR alone says how hard a trap is.
  figures(cr) {
    const row = statistics(cr);
    return {
      envelope: { level: row.cr, type: "technological", notice: { skill: "perception", dc: row.perception } },
      damage: meanDamage(row),
      dice: (share) => shareOf(row.damage, share),
      attack: row.attack,
      initiative: row.initiative,
      part: () => ({ hp: row.hp, figures: { eac: row.eac, kac: row.kac, fort: row.goodSave, reflex: row.poorSave } }),
      save: (against) => ({
        skill: SAVES[against],
        dc: row.saveDc,
        ...(against === "poison" && { traits: ["poison"] }),
      }),
      task: (deed) => ({ skill: SKILLS[deed], dc: row.disable }),
    };
  },
};
