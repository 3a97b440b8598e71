import type { Effects, SetEffect } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import { damage, held } from "../../blocks.ts";
import { type CompendiumEntry, UNDERFOOT } from "../../design.ts";

const tried = (to: number): SetEffect => ({ kind: "set", name: "victim.tried", to });

/** There is room for only one try in a round, whoever makes it. */
function prying(goal: TrapResponse["goal"], label: string): TrapResponse {
  return { label, goal, check: { skill: "bars" }, requires: "victim.dead or not victim.tried", failure: [tried(1)] };
}

function jaws(name: string, ref: number, rims: string, dice: string, least: number, bleeding: string): CompendiumEntry {
  const bite: Effects = [
    { kind: "set", name: "victim.protection", to: "max(0, 10 - victim.ac)" },
    damage(`max(${least}, ${dice} - victim.protection)`),
    held("is caught by the leg"),
    {
      kind: "rounds",
      until: "victim.dead or not victim.held",
      untilLabel: "freed",
      each: [damage(bleeding), tried(0)],
    },
  ];
  return {
    name,
    ref,
    build: () => ({
      clue: "Rotten straw lies ankle deep. A few links of chain run into it from a ring in the wall.",
      reveal: `Under the straw gapes a bear trap with ${rims}.`,
      description: "Iron jaws jump out of the straw and clash shut on a leg.",
      workarounds: ["Haul it aside by its chain, or feed it a log."],
      warning: "A boot stands here, with a shin bone still in it.",
      notes: { Armor: "A victim's protection is 10 less their AC.", Prying: "Only one person can try in each round." },
      gist: [
        `Whoever steps on it takes ${dice} damage, with no roll. Take off 1 for each point that their AC is better than 10, down to ${least}.`,
        `They are held by the leg, and take ${bleeding} more each round.`,
      ],
      gistAfter: ["Prying it open takes Bend Bars/Lift Gates. One person can try in each round."],
      sites: UNDERFOOT,
      tags: ["capture", "covered"],
      trigger: { kind: "location", sense: "weight", label: "stepping on its pan" },
      effects: [{ kind: "targets", who: "trigger", effects: bite }],
      responses: [prying("escape", "pry yourself out"), prying("rescue", "pry someone out")],
    }),
  };
}

export const JAWS: readonly CompendiumEntry[] = [
  jaws("Jaw Trap, Crushing", 182, "rims as thick as a wagon tire", "3d10", 3, "1d4"),
  jaws("Jaw Trap, Fanged", 183, "teeth as long as fingers", "4d10", 6, "1d6"),
];
