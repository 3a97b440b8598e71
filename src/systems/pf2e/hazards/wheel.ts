import { atRandom, when, within } from "../../../engine/blocks.ts";
import type { Effects } from "../../../model/effects.ts";
import { basicSave, blast, complexStealth, counteract, disable, part, routine } from "../blocks.ts";
import {
  BLINDNESS_CONDITIONS,
  blindness,
  causticBlast,
  enfeeble,
  paralyze,
  SLEEP_CONDITIONS,
  sleep,
  WAKES,
  WAKING,
} from "../spells.ts";
import { hazard, untilLeftAlone } from "./entry.ts";

/** The Wheel of Misery, and its six spells at rank 3. */

const DC = 24;
const RANK = 3;

const asleep = within(0, "a 5-ft. burst", sleep(DC, RANK));
const lightningBolt = within(0, "a 100-ft. line", basicSave("reflex", DC, [blast("4d12", "electricity")]), WAKES);

const rune = part("rune", { count: 6 });
const SPELLS = {
  sleep: asleep,
  paralyze: atRandom(paralyze(DC, RANK)),
  "lightning bolt": lightningBolt,
  blindness: atRandom(blindness(DC, RANK)),
  "caustic blast": within(0, "a 5-ft. burst", causticBlast(DC, RANK), WAKES),
  enfeeble: atRandom(enfeeble(DC)),
};

const spin: Effects = [
  {
    kind: "table",
    dice: "1d6",
    rows: Object.entries(SPELLS).map(([name, spell], index) => ({
      low: index + 1,
      high: index + 1,
      effects: [when(`${rune.id} >= ${6 - index}`, `the ${name} rune is there`, [spell])],
    })),
  },
];

export const wheelOfMisery = hazard({
  id: "pf2e/wheel-of-misery",
  name: "Wheel of Misery",
  level: 6,
  traits: ["complex", "magical", "mechanical", "trap"],
  places: ["room", "corridor"],
  tags: ["damage", "mental"],
  purpose: "A gambler turned mage thought that every intruder deserved a sporting chance.",
  clue: "A gaudy wheel hangs on the far wall, like one at a fair, with a rune on each of its six slices.",
  closerLook: "Its axle is bright with use. The floor before it is scorched here, and eaten away there.",
  reveal: "A magical eye in the hub watches the 100 ft. in front of it.",
  description: "The wheel starts to turn by itself, clicking faster and faster.",
  workarounds: ["Come at it from behind its wall.", "Stop its axle with a bolt shot from beyond 100 ft."],
  afterwards: "Left alone for a minute, it clicks to a stop and waits for the next player.",
  assumed:
    "It aims at the nearest creature. With no map, a spell for one picks at random, and a burst or a line catches " +
    "the rank that set it off. Runes are erased from 1 upward",
  ...complexStealth(16, "expert"),
  trigger: { kind: "proximity", range: 100, label: "coming in front of it" },
  disable: [
    disable("thievery", 26, "stop the wheel", { rank: "expert" }),
    disable("thievery", 22, "erase one rune", { rank: "master", part: rune }),
    counteract(22, 4, "dispel one rune", rune),
  ],
  parts: [part("wheel", { ac: 24, fortitude: 15, reflex: 13, hardness: 14, hp: 56, bt: 28 }), rune],
  conditions: { ...SLEEP_CONDITIONS, ...BLINDNESS_CONDITIONS },
  responses: [WAKING],
  reset: { kind: "immediate" },
  ...untilLeftAlone([], routine({ steps: [{ effects: spin, actions: 2 }] })),
});
