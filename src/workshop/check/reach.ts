import type { Path } from "../../common/errors.ts";
import { chanceToPass } from "../../engine/chances.ts";
import { rootsOf } from "../../engine/effect-tree.ts";
import { meanOf, placedIn } from "../../engine/survey.ts";
import type { SettledRules } from "../../model/assumptions.ts";
import { type Warning, warning } from "../../model/capabilities/guidelines.ts";
import type { Party } from "../../model/characters.ts";
import { type CheckRequest, FRESH } from "../../model/check.ts";
import type { CheckSpec } from "../../model/effects.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";

interface Asked {
  readonly path: Path;
  readonly check: CheckSpec & { readonly byChoice?: boolean };
  readonly role: CheckRequest["role"];
}

/** Every roll that a trap can ask of a character. */
export function checksOf(trap: Trap): Asked[] {
  const { notice, disable, bypass, barrier, responses = [] } = trap;
  const asked = (path: Path, check: CheckSpec | undefined, role: CheckRequest["role"]): Asked[] =>
    check ? [{ path, check, role }] : [];
  return [
    ...asked(["notice"], notice, "notice"),
    ...disable.flatMap((way, index) => asked(["disable", index], way, "disable")),
    ...(["find", "open"] as const).flatMap((step) => asked(["bypass", step], bypass?.[step], "task")),
    ...(barrier?.ways ?? []).flatMap((way, index) => asked(["barrier", "ways", index], way, "task")),
    ...responses.flatMap(({ check }, index) => asked(["responses", index, "check"], check, "task")),
    ...rootsOf(trap)
      .flatMap((root) => placedIn(root.effects, root.path))
      .flatMap(({ effect, path }) => (effect.kind === "test" ? asked(path, effect, "resist") : [])),
  ];
}

/** The checks that nobody passes on their best roll. One whose numbers depend on play is not judged. */
export function outOfReach(system: System, trap: Trap, party: Party, rules: SettledRules, who: string): Warning[] {
  return checksOf(trap).flatMap(({ path, check, role }) => {
    const { skill, traits, figures, byChoice } = check;
    const dc = meanOf(trap, check.dc);
    const bonus = meanOf(trap, check.bonus ?? 0);
    const judged = check.dc === undefined ? check.bonus !== undefined : dc !== undefined;
    if (!judged || bonus === undefined || figures || byChoice || !system.terms.skills.includes(skill)) return [];
    const rolls = (against: number | undefined): number[] =>
      party.members.flatMap((member) => {
        const roll = system.check({ role, skill, traits, dc: against, bonus }, member, FRESH, rules);
        return roll ? chanceToPass(roll) : [];
      });
    const passable = (against: number | undefined): boolean => rolls(against).some((chance) => chance > 0);
    if (passable(dc)) return [];
    const name = system.terms.check(skill, dc, traits);
    if (rolls(dc).length === 0) {
      const fix = "Offer a skill that they have.";
      return role === "resist"
        ? []
        : warning([...path, "skill"], "out-of-reach", `Nobody in ${who} may try ${name}.`, fix);
    }
    const top = Math.min(Math.floor(dc ?? 0), 200);
    const best = Array.from({ length: Math.max(0, top) }, (_, index) => top - index).find(passable);
    const fix =
      best === undefined ? "Make it easier." : `The most that they can reach is ${best}. Lower it, or give them help.`;
    return warning(
      [...path, dc === undefined ? "bonus" : "dc"],
      "out-of-reach",
      `Nobody in ${who} can pass ${name}.`,
      fix,
    );
  });
}
