import type { OldskullRules } from "../../assumptions.ts";
import { chance, everyoneIn } from "../../blocks.ts";
import { type Steps, stepAt } from "../../classes.ts";
import type { CompendiumEntry, Design } from "../../design.ts";
import { AFFLICTIONS, type Affliction, courseNote, courseText, illness } from "./afflictions.ts";

/** The percent chance of catching a disease, from so many feet on. Each printed figure holds up to its distance. */
// biome-ignore format: one row
const CONTAGION: Steps<number> = [[0, 50], [1, 30], [6, 25], [21, 20], [31, 15], [41, 10], [51, 5], [61, 0]];

function corpses(
  name: string,
  affliction: Affliction,
  rules: OldskullRules,
): Omit<Design, "clue" | "reveal" | "description" | "effects"> {
  const { conditions } = illness(name, affliction, rules);
  const stages = Object.keys(conditions).filter((stage) => stage !== name);
  const success = stages.map((stage) => ({ kind: "recover", name: stage }) as const);
  const inBouts = stages.length > 0;
  return {
    workarounds: ["Burn the bodies from afar, or bury them in quicklime."],
    warning: "A plague cross is daubed on the wall.",
    sites: ["room", "corridor", "secret-room", "corpse"],
    noticed: "always",
    inert: true,
    reset: { kind: "immediate" },
    conditions,
    assumes: [
      ...(name === "infested" ? (["infested-chance"] as const) : []),
      "affliction-course",
      ...(inBouts ? (["affliction-onset"] as const) : []),
      ...(inBouts && affliction.chronic ? (["affliction-relapse"] as const) : []),
    ],
    responses: [{ label: "cast Cure Disease", goal: "cure", condition: name, ...(inBouts && { success }) }],
  };
}

function diseased(affliction: Affliction, index: number): CompendiumEntry {
  return {
    name: `Corpses, Diseased, ${affliction.name} Affliction`,
    ref: 68 + index,
    parameters: { distance: { value: 5, min: 0, max: 100, about: "how near they come, in feet; 0 is touching" } },
    build({ rules, value }) {
      const feet = value("distance");
      const caught = chance(stepAt(CONTAGION, feet), illness("diseased", affliction, rules).caught);
      return {
        ...corpses("diseased", affliction, rules),
        clue: "Swollen bodies lie heaped across the way, under a drone of flies.",
        reveal: "The blotches on their skin are the marks of a plague.",
        description: "The reek gets into your hair, your clothes and your mouth.",
        notes: { ...courseNote(affliction, rules), Breath: "Holding it is no help. Paladins are immune." },
        gist: [
          `Everyone who ${feet === 0 ? "touches them" : `comes within ${feet}'`} has a ${stepAt(CONTAGION, feet)}% chance to catch the plague, with no save. Paladins are immune.`,
          courseText(affliction, rules),
        ],
        tags: ["wide", "lasting", "disease"],
        trigger: { kind: "proximity", label: "coming near the bodies" },
        effects: [everyoneIn(feet === 0 ? "contact with them" : `the reek, within ${feet}'`, caught)],
      };
    },
  };
}

function infested(affliction: Affliction, index: number): CompendiumEntry {
  return {
    name: `Corpses, Parasitically Infested, ${affliction.name} Affliction`,
    ref: 73 + index,
    build: ({ rules }) => ({
      ...corpses("infested", affliction, rules),
      clue: "Bodies lie heaped across the way, and give off a faint, wet rustling.",
      reveal: "Parasites are moving under their skin.",
      description: "The flesh gives way, and pale threads spill out of it.",
      notes: courseNote(affliction, rules),
      gist: [
        `Whoever handles them has a ${rules["infested-chance"]}% chance to catch the parasites, with no save.`,
        courseText(affliction, rules),
      ],
      tags: ["contact", "lasting"],
      trigger: { kind: "touch", label: "handling the bodies, or falling among them", unavoidable: false },
      effects: [
        {
          kind: "targets",
          who: "trigger",
          effects: [chance(rules["infested-chance"], illness("infested", affliction, rules).caught)],
        },
      ],
    }),
  };
}

export const CORPSES: readonly CompendiumEntry[] = [...AFFLICTIONS.map(diseased), ...AFFLICTIONS.map(infested)];
