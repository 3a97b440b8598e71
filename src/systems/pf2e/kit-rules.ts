import { at } from "../../common/errors.ts";
import { mapEffects } from "../../engine/effect-tree.ts";
import type { Deed, KitRules, Resistance } from "../../model/capabilities/kit.ts";
import type { Trap } from "../../model/trap.ts";
import { stealth } from "./blocks.ts";
import { asHazard, defences, hasRoutine, mechanism, TECH, withWeakPoints } from "./building/native.ts";
import { meanOfDice, nearestLevel, ranksAt, shareOfDamage, statistics } from "./building/statistics.ts";
import type { Save, Skill } from "./words.ts";

const SAVES: Readonly<Record<Resistance, Save>> = {
  dodge: "reflex",
  shelter: "reflex",
  brace: "fortitude",
  endure: "fortitude",
  poison: "fortitude",
  will: "will",
  reason: "will",
  spirit: "will",
};

type Skills = Readonly<Record<Deed, Skill | "perception">>;

const SKILLS: Skills = {
  tinker: "thievery",
  force: "athletics",
  balance: "acrobatics",
  arcana: "arcana",
  puzzle: "crafting",
  faith: "religion",
  observe: "perception",
  medicine: "medicine",
};

/** How far above the party a room is, by its severity: a trivial, a moderate and a severe encounter. */
const ROOM_LEVELS = [0, 2, 3];

/** The figures are those of a simple hazard, and a complex one's Strikes are less sure. */
export function withComplexStrikes(trap: Trap): Trap {
  if (!hasRoutine(trap.effects)) return trap;
  const less = statistics(trap.level ?? 1).attack - statistics(trap.level ?? 1, true).attack;
  const effects = mapEffects(trap.effects, (effect) =>
    effect.kind === "attack" ? { ...effect, bonus: Number(effect.bonus) - less } : effect,
  );
  return { ...trap, effects };
}

/** The tasks' DCs are the low ones, since anyone may have to try them. To disable a hazard takes the high one. */
export function withDisableDcs(trap: Trap): Trap {
  const { high, low } = statistics(trap.level ?? 1).dc;
  return { ...trap, disable: trap.disable.map((way) => (way.dc === low ? { ...way, dc: high } : way)) };
}

function kitFor(genre: KitRules["genre"], skills: Skills, tags: readonly string[]): KitRules {
  const tagged = (trap: Trap): Trap => ({ ...trap, tags: [...new Set([...(trap.tags ?? []), ...tags])] });
  return {
    genre,
    afflictions: {
      restrained: "grabbed",
      slowed: "slowed 1",
      frightened: "frightened 1",
      sickened: "sickened 1",
      asleep: "unconscious",
    },
    uncanny: { force: "force", necrotic: "void", psychic: "mental", radiant: "spirit" },
    roomRating: (level, severity) => nearestLevel(level + at(ROOM_LEVELS, severity)),
    roomTable(level) {
      const { damage, dc } = statistics(level, true);
      return { damage: meanOfDice(damage), dcs: [dc.lowest, dc.high] };
    },
    ...(genre === "fantasy" && { riddle: "society" }),
    finishRoom: (room) =>
      tagged(asHazard(room.initiative === undefined ? withComplexStrikes(room) : room, room.level ?? 1)),
    adopt(trap) {
      const level = trap.level ?? 1;
      return tagged(asHazard(withWeakPoints(withDisableDcs(trap), level, !!trap.tags?.includes("magical")), level));
    },
    // The level alone says how hard a hazard is.
    figures(rating) {
      const { level, dc, saveDc, attack, damage, ac, hardness } = statistics(rating);
      return {
        envelope: { level, type: "trap", notice: stealth(dc.high, ranksAt(level).moderate) },
        damage: meanOfDice(damage),
        dice: (share) => shareOfDamage(level, share),
        attack,
        struggle: { skill: "escape", dc: dc.low },
        // Cord and glass are weak points, with the low AC and half of the rest.
        part() {
          const hp = Math.ceil(mechanism(level).hp / 2);
          return { hp, figures: { ...defences(level, hp), ac: ac.low, hardness: Math.floor(hardness[0] / 2) } };
        },
        save: (against) => ({
          skill: SAVES[against],
          dc: saveDc.high,
          ...(against === "poison" && { traits: ["poison"] }),
          ...((against === "will" || against === "reason") && { traits: ["mental"] }),
        }),
        task: (deed) => ({ skill: skills[deed], dc: dc.low }),
      };
    },
  };
}

/** Starfinder 2e's. */
export const techKit: KitRules = kitFor("science-fiction", { ...SKILLS, tinker: "crafting", puzzle: "computers" }, [
  TECH,
]);

export const kit: KitRules = {
  ...kitFor("fantasy", SKILLS, []),
  otherDress: { kit: techKit, rules: { setting: "science-fiction" }, tag: TECH },
};
