import { at } from "../../common/errors.ts";
import { counted, listed, percent } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import { outcomeChances } from "../../engine/chances.ts";
import { allEffects, namesOf } from "../../engine/effect-tree.ts";
import { FRESH, type Outcome } from "../../model/check.ts";
import type { CheckSpec } from "../../model/effects.ts";
import type { ExtraFigure } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import type { IronAetherRules } from "./assumptions.ts";
import type { IronAetherCharacter } from "./characters.ts";
import { check } from "./checks.ts";
import { blow } from "./damage.ts";
import { ROUND_SECONDS, terms } from "./terms.ts";

interface Roller {
  readonly name: string;
  chance(outcome: Outcome): number;
}

/** Each member's chances when unhurt, or nobody's where only play can tell the DR. */
function rollers(
  spec: CheckSpec | undefined,
  members: readonly IronAetherCharacter[],
  rules: IronAetherRules,
): Roller[] {
  if (!spec || typeof spec.dc !== "number" || typeof spec.bonus === "string") return [];
  const request = { role: "task", skill: spec.skill, traits: spec.traits, dc: spec.dc, bonus: spec.bonus } as const;
  return members.flatMap((member) => {
    const roll = check(request, member, FRESH, rules);
    return roll ? [{ name: member.name, chance: (outcome: Outcome) => outcomeChances(roll).get(outcome) ?? 0 }] : [];
  });
}

function firstSave(trap: Trap, members: readonly IronAetherCharacter[], rules: IronAetherRules): ExtraFigure[] {
  const save = allEffects(trap.effects).find((effect) => effect.kind === "test");
  const all = rollers(save, members, rules);
  if (!save || all.length === 0) return [];
  const split = ({ chance }: Roller): string =>
    (["success", "partial", "failure"] as const).map((outcome) => percent(chance(outcome))).join(" / ");
  const groups = [...new Set(all.map(split))].map(
    (text) => `${all.flatMap((one) => (split(one) === text ? one.name : [])).join(", ")} ${text}`,
  );
  const text = `${terms.check(save.skill, save.dc)}, full / Partial / failed: ${groups.join("; ")}.`;
  return [{ id: "partial-chance", value: at(all, 0).chance("partial"), text }];
}

function study(trap: Trap, members: readonly IronAetherCharacter[], rules: IronAetherRules): ExtraFigure[] {
  const way = trap.disable.find(({ result }) => result === "learns");
  const [best] = rollers(way, members, rules).sort((a, b) => b.chance("success") - a.chance("success"));
  if (!way || !best) return [];
  const value = best.chance("success");
  const text = `${terms.check(way.skill, way.dc)}: ${best.name} learns how it works ${percent(value)} of the time, in one try.`;
  return [{ id: "study-chance", value, text }];
}

function flood({ tags, effects }: Trap): ExtraFigure[] {
  const rounds = effects.find((effect) => effect.kind === "rounds")?.count;
  if (!tags?.includes("flood") || typeof rounds !== "number") return [];
  const text = `The room is full in ${counted(rounds, "round")} (${rounds * ROUND_SECONDS} seconds).`;
  return [{ id: "rounds-to-fill", value: rounds, text }];
}

/** Those on whom its hardest blow would leave no mark. */
function unscathed(trap: Trap, members: readonly IronAetherCharacter[], rules: IronAetherRules): ExtraFigure[] {
  const blows = allEffects(trap.effects).filter((effect) => effect.kind === "damage");
  if (blows.length === 0 || blows.some(({ amount }) => namesOf(amount).length > 0)) return [];
  const proof = members.filter((member) =>
    blows.every(({ amount, type, traits = [] }) => {
      const hit = { dice: parseDice(String(amount)), type, traits, fromAttack: false, critical: false, half: false };
      return blow(hit, member, rules).land(hit.dice.max) === 0;
    }),
  );
  const text = `Its damage is too low to get past the defences of ${listed(proof.map(({ name }) => name))}.`;
  return proof.length > 0 ? [{ id: "unscathed", value: proof.length, text }] : [];
}

export function extraFigures(
  trap: Trap,
  members: readonly IronAetherCharacter[],
  rules: IronAetherRules,
): ExtraFigure[] {
  return [
    ...unscathed(trap, members, rules),
    ...firstSave(trap, members, rules),
    ...study(trap, members, rules),
    ...flood(trap),
  ];
}
