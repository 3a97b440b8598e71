import { suggest } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { listed } from "../../common/words.ts";
import { counters, elementsOf, isIdle } from "../../engine/interpreter/set-piece.ts";
import { harms, isRolledFor, meanOf, type PlacedEffect, placedIn } from "../../engine/survey.ts";
import { worstFor } from "../../engine/worst-damage.ts";
import { type Guidelines, type Warning, warning } from "../../model/capabilities/guidelines.ts";
import type { Trap } from "../../model/trap.ts";
import { DESCRIPTORS } from "./blocks.ts";
import { skillName } from "./checks.ts";
import { MODIFIER_TARGETS } from "./conditions.ts";
import { valueAt } from "./guidelines/figures.ts";
import { LEEWAY, rating } from "./guidelines/rating.ts";
import { statistics } from "./statistics.ts";
import { traps } from "./traps.ts";

const SKILLS_FOR: Readonly<Record<string, readonly string[]>> = {
  analog: ["engineering"],
  technological: ["engineering", "computers"],
  magical: ["mysticism"],
  hybrid: ["engineering", "computers", "mysticism"],
};

function skills({ type, notice, disable }: Trap): Warning[] {
  const warnings: Warning[] = [];
  if (notice.skill !== "perception") {
    const fix = "Use perception, with the DC of its CR.";
    warnings.push(warning(["notice", "skill"], "required-dc", "Every trap needs a Perception DC.", fix));
  }
  if (!disable.some(({ dc }) => dc !== undefined)) {
    const fix = 'Add a check under "disable", with the DC of its CR.';
    warnings.push(warning(["disable"], "required-dc", "Every trap needs a disable DC.", fix));
  }
  if (type === undefined) return warnings;
  const fitting = own(SKILLS_FOR, type.toLowerCase());
  if (!fitting) {
    const fix = suggest(type, Object.keys(SKILLS_FOR));
    return [...warnings, warning(["type"], "skill-for-type", "This is not one of the four types of trap.", fix)];
  }
  for (const [index, way] of disable.entries()) {
    const { skill, dc, result = "disables", byChoice } = way;
    // A set piece should have work for every skill.
    if (counters(way)) continue;
    if (fitting.includes(skill) || dc === undefined || byChoice || !["disables", "spends"].includes(result)) continue;
    const cause = `This trap is ${type}, and such traps are not disabled with ${skillName(skill)}.`;
    const fix = `Use ${listed(fitting, "or")}, or change the type.`;
    warnings.push(warning(["disable", index, "skill"], "skill-for-type", cause, fix));
  }
  return warnings;
}

/** Exposure to poison always hurts, and an item of a low level has no save: neither makes a trap one that never misses. */
function neverMisses(placed: PlacedEffect): boolean {
  const { effect, above } = placed;
  const traits = ("traits" in effect && effect.traits) || [];
  if (traits.includes("never-miss")) return true;
  return (
    harms(effect) && !isRolledFor(placed) && !traits.includes("poison") && !above.some(({ kind }) => kind === "items")
  );
}

function onset({ effects }: Trap): Warning[] {
  const waits = ({ above }: PlacedEffect): boolean =>
    above.some((one) => one.kind === "delay" || (one.kind === "rounds" && !one.now));
  const cause = "This never misses, and such a trap always has an onset delay.";
  const fix = 'Put it inside a "delay", or behind an attack or a saving throw.';
  return placedIn(effects)
    .filter((placed) => neverMisses(placed) && !waits(placed))
    .map(({ path }) => warning(path, "never-miss", cause, fix));
}

function volleys(trap: Trap): Warning[] {
  if (trap.level === null) return [];
  const whole = valueAt("damage", Math.floor(trap.level));
  return placedIn(trap.effects).flatMap(({ effect, path, above }) => {
    const repeated = above.some((one) => one.kind === "repeat" && (meanOf(trap, one.times) ?? 1) >= 2);
    if (effect.kind !== "damage" || !repeated || (meanOf(trap, effect.amount) ?? 0) < whole) return [];
    const cause = `Each of several strikes deals ${effect.amount}, and Table 11–14 gives a mean of ${whole} for the whole trap.`;
    return warning([...path, "amount"], "several-attacks", cause, "Share the damage out among the strikes.");
  });
}

/** Each element's blow is held to the table by itself, so only the sum of several is left to judge. */
function byTheRound(trap: Trap): Warning[] {
  const { worst, when } = worstFor(trap);
  if (!when || trap.level === null || elementsOf(trap).filter((one) => !isIdle(one)).length < 2) return [];
  const row = Math.floor(trap.level);
  if (worst <= valueAt("damage", row + LEEWAY)) return [];
  const cause = `One victim can take ${Math.round(worst)} damage on average ${when}, and Table 11–14 gives a mean of ${valueAt("damage", row)}.`;
  return [warning(["effects"], "damage-by-round", cause, "Use fewer dice, or let fewer elements reach one zone.")];
}

export const guidelines: Guidelines = {
  review(trap) {
    const { warnings, suggested } = rating(trap);
    return {
      warnings: [...warnings, ...skills(trap), ...onset(trap), ...volleys(trap), ...byTheRound(trap)],
      suggested,
    };
  },
  starter(party) {
    const row = statistics(traps.ratingFor(party));
    return {
      envelope: {
        level: row.cr,
        type: "technological",
        notice: { skill: "perception", dc: row.perception },
        disable: [{ skill: "engineering", dc: row.disable, label: "jam the mechanism" }],
      },
      save: { skill: "reflex", dc: row.saveDc },
      attack: { bonus: row.attack, against: "kac", traits: ["ranged"] },
      damage: { amount: row.damage, type: "piercing" },
    };
  },
  words: {
    traits: [
      "falling",
      "poison",
      "inhaled",
      "never-miss",
      "nonlethal",
      "mind-affecting",
      "fear",
      "sleep",
      "disease",
      "enchantment",
      "illusion",
      "vacuum",
      ...DESCRIPTORS,
      "ranged",
      "melee",
    ],
    senses: ["weight", "visual", "auditory", "thermal"],
    modifiers: MODIFIER_TARGETS,
    items: ["technological"],
  },
};
