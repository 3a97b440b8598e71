import type { Effects } from "../../../../model/effects.ts";
import { damage, everyoneIn, poison, poisonText, when } from "../../blocks.ts";
import { type CompendiumEntry, UNDERFOOT } from "../../design.ts";
import { POISON_TYPES, type PoisonType } from "../../poison-types.ts";

const PER_CALTROP = "max(0, 4 - victim.armor - (victim.armor > 0 and victim.magicarmor) - victim.boots)";

const POISONED_REFS = { A: 55, B: 56, C: 56, D: 56 };

function caltrops(venom?: PoisonType): CompendiumEntry {
  const step: Effects = [damage("victim.exposure"), ...(venom ? [poison(venom)] : [])];
  return {
    name: venom ? `Caltrops, Poisoned (Type ${venom})` : "Caltrops",
    ref: venom ? POISONED_REFS[venom] : 54,
    // Type B is at the top of the scale already.
    level: 10,
    build: () => ({
      clue: "The lamp brackets here are empty, and something small glints on the floor.",
      reveal: `Blackened iron spikes are strewn across the way${venom ? ", their tips gummy with poison" : ""}.`,
      description: "Iron points stab up through the soles of your feet.",
      workarounds: ["Shuffle, sweep ahead with a shield, or pick them up one by one."],
      warning: "A line of bloody footprints staggers a few yards, and ends at a corpse.",
      notes: {
        Exposure:
          "4 in cloth or no armor, 3 in leather, 2 in chain, 1 in plate. Magic leather, chain or plate takes off 1. Hard boots take off 1, and magic boots 2.",
      },
      gist: [
        "Everyone who walks through treads on 1d4 of them. Each deals 4 damage to the unarmored, 3 in leather, 2 in chain or 1 in plate. Take off 1 for magic armor, and 1 for hard boots (2 if magic).",
        ...(venom ? [`For each that wounds, ${poisonText(venom)}.`] : []),
      ],
      sites: UNDERFOOT,
      tags: ["wide"],
      noticed: "in-passing",
      trigger: { kind: "location", sense: "weight", label: "walking over them" },
      removal: "clear a path",
      remote: false,
      reset: { kind: "immediate" },
      effects: [
        everyoneIn(
          "the strewn stretch",
          { kind: "set", name: "victim.exposure", to: PER_CALTROP },
          when("victim.exposure > 0 and not victim.flying", "on foot and exposed", [
            { kind: "repeat", times: "1d4", effects: step },
          ]),
        ),
      ],
    }),
  };
}

export const CALTROPS: readonly CompendiumEntry[] = [undefined, ...POISON_TYPES].map(caltrops);
