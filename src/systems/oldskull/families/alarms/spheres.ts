import type { TargetsEffect } from "../../../../model/effects.ts";
import { abilityCheck, condition, everyoneIn } from "../../blocks.ts";
import { type CompendiumEntry, THE_MONSTERS, UNDERFOOT } from "../../design.ts";
import type { Summons } from "./summons.ts";

const SLIPPING: TargetsEffect = {
  ...everyoneIn("the 10' by 20' patch", abilityCheck("dex", "hard", [condition("sprawled", 1)])),
  reach: 15,
};

export function cascade({ name, level, effects, note }: Summons): CompendiumEntry {
  return {
    name: `Cascade of Metal Spheres, ${name}`,
    ref: 57,
    build: () => ({
      clue: "A single iron marble rests in a crack in the stone.",
      reveal: "A tripwire leads up to the shutter of a hopper that sags with iron balls.",
      description: "Iron balls pour down by the thousand, ringing and bouncing underfoot.",
      workarounds: ["Step over the wire, or hang a sack under the hopper and keep the balls for later."],
      warning: "Long skid marks end in a stain. Something was dragged off from there.",
      notes: { Monsters: note },
      gist: [
        "For 6 rounds, everyone in the 10' by 20' patch makes a DEX check (hard) each round, or is sprawled for that round.",
        ...(level > 0 ? [`The noise brings ${THE_MONSTERS}.`] : []),
      ],
      sites: UNDERFOOT,
      tags: level > 0 ? ["noise", "wide", "monster"] : ["noise", "wide"],
      trigger: { kind: "location", sense: "weight", label: "a tripwire" },
      conditions: {
        sprawled: {
          about: "cannot attack, cast or use magic items; no shield or DEX to AC",
          cannotAct: true,
          modifiers: { unguarded: 1 },
        },
      },
      effects: [{ kind: "rounds", count: 6, now: true, each: [SLIPPING] }, ...effects],
    }),
  };
}
