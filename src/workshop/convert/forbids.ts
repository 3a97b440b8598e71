import { listed } from "../../common/words.ts";
import type { RollPurpose } from "../../model/capabilities/conversion.ts";
import { NO_ROLL } from "../../model/effects.ts";
import type { ConditionRule } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import type { Losses } from "./outline.ts";

/** The rolls that a condition forbids, from one system's skills to deeds, and from deeds to another's. */

type Forbidden = ConditionRule["forbids"];

/** They stand for every check to notice or to disable, in any system. */
const ROLES = ["notice", "disable"];

const unlessEmpty = (words: readonly string[]): Forbidden => (words.length > 0 ? [...new Set(words)] : undefined);

/** Only a skill that is the system's usual roll for its deed stands for that deed. */
export function forbiddenDeeds({ conversion, level }: TuningContext, skills: Forbidden, losses: Losses): Forbidden {
  const left: string[] = [];
  const deeds = (skills ?? []).flatMap((skill) => {
    if (ROLES.includes(skill)) return skill;
    const deed = conversion.purposeOf({ skill });
    if (conversion.roll(deed, level)?.skill === skill) return deed === "disarm" ? "disable" : deed;
    left.push(`"${skill}"`);
    return [];
  });
  if (left.length > 0) losses.add(`A condition ruled out ${listed(left)}. That is now for you to rule.`);
  return unlessEmpty(deeds);
}

/** A skill that the system uses mainly for something else is not forbidden, as that would go too far. */
export function forbiddenSkills(
  { conversion, system, level }: TuningContext,
  deeds: Forbidden,
  losses: Losses,
): Forbidden {
  const skills = (deeds ?? []).flatMap((deed) => {
    if (ROLES.includes(deed)) return deed;
    const skill = conversion.roll(deed as RollPurpose, level)?.skill ?? NO_ROLL;
    if (skill !== NO_ROLL && conversion.purposeOf({ skill }) === deed) return skill;
    losses.add(`${system.name} has no roll that is only to ${deed}, so a condition no longer rules that out.`);
    return [];
  });
  return unlessEmpty(skills);
}
