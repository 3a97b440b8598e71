import type { Amount, Effects } from "../../../../model/effects.ts";
import type { AssumptionId, OldskullRules } from "../../assumptions.ts";
import { condition, damage, death, when } from "../../blocks.ts";
import { type Design, THE_MONSTERS } from "../../design.ts";

/** Grubs and green slime, which get onto a victim before any fight. The book leaves their figures to a bestiary. */

export type Devouring = Pick<Design, "effects" | "conditions" | "responses" | "assumes" | "gist">;

interface Devourer {
  /** Its condition. */
  readonly name: string;
  readonly about: string;
  readonly rounds: Amount;
  /** The assumption that gives its time. */
  readonly timing: AssumptionId;
  readonly end: string;
  readonly cure: string;
  readonly gist: readonly string[];
}

function devouring({ name, about, rounds, timing, end, cure, gist }: Devourer, rules: OldskullRules): Devouring {
  if (rules.devouring === "no") return { effects: [], assumes: ["devouring"] };
  const after: Effects = [when(`victim.${name}`, `still ${name}`, [death(end)])];
  return {
    assumes: ["devouring", timing, "searing"],
    gist,
    conditions: { [name]: { about } },
    responses: [{ label: cure, goal: "cure", condition: name, success: [damage(rules.searing, "fire")] }],
    effects: [
      { kind: "targets", who: "trigger", effects: [condition(name)] },
      { kind: "rounds", count: rounds, until: `not victim.${name}`, untilLabel: "a flame is put to them", after },
    ],
  };
}

export function burrowing(rules: OldskullRules, alone: boolean): Devouring {
  const grubs: Devourer = {
    name: "infested",
    about: "grubs are burrowing toward the heart",
    rounds: `(${rules["grub-turns"]}) * 10`,
    timing: "grub-turns",
    end: "grubs in the heart",
    cure: alone ? "burn the grub out" : "burn the grubs out",
    gist: [
      `A grub burrows into whoever handles the meat, with no roll. It shows plainly, as a lump that crawls up the arm. A flame put to it kills it, and deals ${rules.searing} fire damage. Left alone, it reaches the heart and kills in ${rules["grub-turns"]} turns.`,
      alone ? "There is only the one grub." : `More drop out and crawl at the party, making ${THE_MONSTERS}.`,
    ],
  };
  return devouring(grubs, rules);
}

export function dissolving(rules: OldskullRules): Devouring {
  const slime: Devourer = {
    name: "slimed",
    about: "their flesh is turning to green slime",
    rounds: rules["slime-rounds"],
    timing: "slime-rounds",
    end: "turned to slime",
    cure: "burn the slime off",
    gist: [
      `It pours onto whoever set it off, with no roll. Unless it is burned off, they turn to slime in ${rules["slime-rounds"]} rounds.`,
      `The party then faces ${THE_MONSTERS}.`,
    ],
  };
  return devouring(slime, rules);
}
