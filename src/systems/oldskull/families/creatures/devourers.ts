import { type Assumption, type Rules, yes } from "../../../../model/assumptions.ts";
import type { Amount, Effects } from "../../../../model/effects.ts";
import { condition, damage, death, when } from "../../blocks.ts";
import type { Design } from "../../design.ts";

/** Grubs and green slime, which get onto a victim before any fight. The book leaves their figures to a bestiary. */

// biome-ignore format: one to a line
export const DEVOURER_ASSUMPTIONS: readonly Assumption[] = [
  yes("devouring", "Flesh grubs and green slime get onto whoever sets them off, and kill unless they are burnt away. With no, that is left to the fight."),
  { id: "grub-turns", kind: "dice", default: "1d3", reason: "The turns that flesh grubs take to reach the heart, which the book does not give." },
  { id: "slime-rounds", kind: "dice", default: "1d4", reason: "The rounds that green slime takes to consume a victim, which the book does not give." },
  { id: "searing", kind: "dice", default: "1d6", reason: "The damage of the flame that rids a victim of flesh grubs or green slime." },
];

export type Devouring = Pick<Design, "effects" | "conditions" | "responses" | "assumes">;

interface Devourer {
  /** Its condition. */
  readonly name: string;
  readonly about: string;
  readonly rounds: Amount;
  /** The assumption that gives its time. */
  readonly timing: string;
  readonly end: string;
  readonly cure: string;
}

function devouring({ name, about, rounds, timing, end, cure }: Devourer, rules: Rules): Devouring {
  if (rules.devouring === "no") return { effects: [], assumes: ["devouring"] };
  const after: Effects = [when(`victim.${name}`, `still ${name}`, [death(end)])];
  return {
    assumes: ["devouring", timing, "searing"],
    conditions: { [name]: { about } },
    responses: [{ label: cure, goal: "cure", condition: name, success: [damage(String(rules.searing), "fire")] }],
    effects: [
      condition(name),
      { kind: "rounds", count: rounds, until: `not victim.${name}`, untilLabel: "a flame is put to them", after },
    ],
  };
}

export function burrowing(rules: Rules): Devouring {
  const grubs: Devourer = {
    name: "infested",
    about: "grubs are burrowing toward the heart",
    rounds: `(${rules["grub-turns"]}) * 10`,
    timing: "grub-turns",
    end: "grubs in the heart",
    cure: "burn the grubs out",
  };
  return devouring(grubs, rules);
}

export function dissolving(rules: Rules): Devouring {
  const slime: Devourer = {
    name: "slimed",
    about: "their flesh is turning to green slime",
    rounds: String(rules["slime-rounds"]),
    timing: "slime-rounds",
    end: "turned to slime",
    cure: "burn the slime off",
  };
  return devouring(slime, rules);
}
