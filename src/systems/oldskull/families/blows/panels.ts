import type { CheckEffect, DamageEffect } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { abilityCheck, damage, everyoneIn, poison, poisonText, save } from "../../blocks.ts";
import type { Grade } from "../../checks.ts";
import { ANYWHERE, type CompendiumEntry } from "../../design.ts";
import { dodge, dodgeText } from "./dodge.ts";

/** One dose for each full 10 points that land, so a halved blow still carries some. */
function envenomed(grade: Grade, rules: OldskullRules): CheckEffect {
  const dose = poison("A", rules["panel-poison-bonus"] === "yes" ? 0 : -4);
  const spikes = (dice: string): DamageEffect =>
    damage(dice, undefined, {
      bands: [{ atLeast: 10, effects: [{ kind: "repeat", times: "dealt/10", effects: [dose] }] }],
    });
  return abilityCheck("dex", grade, [save("spells", [spikes("4d10")], { success: [spikes("4d10/2")] })]);
}

function panel(surface: string, ref: number, grade: Grade, poisoned = false): CompendiumEntry {
  const where = surface.toLowerCase();
  return {
    name: `Spiked Panel in ${surface}${poisoned ? ", Poisoned (Type A)" : ""}`,
    ref,
    build: ({ rules }) => ({
      clue: `Part of the ${where} is newer plaster than the rest, and is freckled with rows of rust spots.`,
      reveal: `The plaster is a skin over a sprung grid of spikes${poisoned ? ", each with a gummy tip" : ""}.`,
      description: `The ${where} bursts open, and a grid of spikes slams out of it.`,
      workarounds: ["Brace the panel with a beam, or trip it with a barrel and climb past."],
      warning: "A suit of mail lies here, punched through in neat rows.",
      notes: poisoned ? { Poison: "One save for each full 10 points that the spikes deal." } : undefined,
      gist: [
        dodgeText("Everyone in the 10' square", grade, "4d10"),
        ...(poisoned ? [`For each full 10 points taken, ${poisonText("A")}.`] : []),
      ],
      sites: ANYWHERE,
      assumes: poisoned ? ["panel-poison-bonus"] : undefined,
      effects: [everyoneIn("the 10' square", poisoned ? envenomed(grade, rules) : dodge(grade, "4d10"))],
    }),
  };
}

export const panels: readonly CompendiumEntry[] = [
  panel("Ceiling", 324, "hard"),
  panel("Ceiling", 325, "hard", true),
  panel("Wall", 326, "average"),
  panel("Wall", 327, "average", true),
];
