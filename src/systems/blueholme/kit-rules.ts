import { at } from "../../common/errors.ts";
import type { Deed, KitRules, Resistance } from "../../model/capabilities/kit.ts";

/** Its own pits and blades are dodged with the Ray/Poison save. */
const SAVES: Readonly<Record<Resistance, string>> = {
  dodge: "poison",
  shelter: "breath",
  brace: "str",
  endure: "poison",
  poison: "poison",
  will: "spell",
  reason: "spell",
  spirit: "spell",
};

const SKILLS: Readonly<Record<Deed, string>> = {
  tinker: "remove-trap",
  force: "str",
  balance: "dex",
  arcana: "int",
  puzzle: "int",
  faith: "wis",
  observe: "wis",
  medicine: "wis",
};

/** The game rates no trap. Its own deal 1d6, 2d6 or 3d6. */
const DAMAGE = [3.5, 7, 10.5];
const ATTACK = 2;

export const kit: KitRules = {
  genre: "fantasy",
  afflictions: { restrained: "held fast", sickened: "sick", asleep: "unconscious" },
  conditions: {
    prone: { about: "must spend half a move to stand", speed: 0.5 },
    "held fast": { about: "cannot move", speed: 0 },
    slowed: { about: "moves at half rate", speed: 0.5 },
    blinded: { about: "cannot search or work on a trap", forbids: ["notice", "disable"] },
    deafened: { about: "cannot hear, or listen at doors", noEffect: "No roll against a trap needs hearing." },
    frightened: { about: "will not go near it", forbids: ["disable"] },
    sick: { about: "moves at half rate", speed: 0.5 },
    stunned: { about: "cannot act", cannotAct: true },
    unconscious: { about: "helpless", cannotAct: true },
    paralyzed: { about: "helpless, but aware", cannotAct: true },
  },
  figures: (_rating, severity) => ({
    envelope: { level: null, notice: { skill: "search" } },
    damage: at(DAMAGE, severity),
    attack: ATTACK,
    save: (against) => ({ skill: SAVES[against] }),
    task: (deed) => ({ skill: SKILLS[deed] }),
  }),
};
