import { attack, blast, damage, everyoneIn, fall, held, saveHalves, saveNegates, unlessFlying } from "../blocks.ts";
import { kitFor } from "../generator/kit.ts";
import { MINUTE, published, type StarfinderSample } from "./sample.ts";

/** The sample traps that strike once and are done. */

export const pit: StarfinderSample = (rules) =>
  published("Pit Trap", 0.5, {
    type: "analog",
    places: ["corridor", "room"],
    tags: ["damage", "capture"],
    clue: "Your steps ring differently up ahead, and the dust there lies in a neat square.",
    reveal: "A ten-foot square of the floor is hinged, with a long drop under it.",
    description: "The floor swings away over a deep shaft.",
    workarounds: ["Edge along the wall, or lay something long across it."],
    assumes: ["pit-climb-dc"],
    notice: { skill: "perception", dc: 17 },
    trigger: { kind: "location", sense: "weight", label: "stepping on the trapdoor" },
    disable: [
      { skill: "engineering", dc: 12, label: "open the trapdoor", result: "spends" },
      { skill: "engineering", dc: 18, label: "jam the trapdoor shut" },
    ],
    responses: [
      { label: "climb out", goal: "escape", check: { skill: "athletics", dc: rules["pit-climb-dc"] } },
      { label: "lower a rope", goal: "rescue" },
    ],
    reset: { kind: "manual" },
    effects: [
      everyoneIn(
        "a 10-ft. square",
        unlessFlying(saveNegates("reflex", 11, held("falls 20 ft. into the pit"), fall("2d6"))),
      ),
    ],
  });

export const laserBlast: StarfinderSample = (rules) =>
  published("Laser Blast Trap", 1, {
    type: "technological",
    places: ["room", "corridor"],
    tags: ["damage"],
    clue: "Small scorch marks dot one wall. The wall across from it is spotless.",
    reveal: "Motion sensors cover the floor, and one panel hides a rifle on a swivel.",
    description: "A panel snaps aside, and the rifle behind it fires.",
    workarounds: ["Roll something in to draw the shot, then cross while it recharges."],
    notice: { skill: "perception", dc: 21 },
    trigger: { kind: "location", label: "moving in the room" },
    disable: [{ skill: "engineering", dc: 15, label: "disable the motion sensors" }],
    parts: [kitFor(1, rules).part("rifle", "rifle")],
    reset: MINUTE,
    effects: [attack("laser", "ranged", 11, damage("3d6+1", "fire"))],
  });

export const joltingConsole: StarfinderSample = () =>
  published("Jolting Console Trap", 3, {
    type: "technological",
    places: ["console"],
    tags: ["damage"],
    clue: "The console hums a little louder than it should, and the air near it smells of ozone.",
    reveal: "Thin metal plates are let into the keys, wired to a heavy capacitor.",
    description: "A blue arc leaps from the controls.",
    workarounds: ["Work the keys with a dry plastic rod, or find a staff key card."],
    notice: { skill: "perception", dc: 24 },
    trigger: { kind: "touch", label: "touching the console" },
    disable: [{ skill: "engineering", dc: 19, label: "disable the shock plates" }],
    bypass: {
      kind: "other",
      label: "wireless key card reader",
      key: "the key card",
      open: { skill: "computers", dc: 19 },
    },
    reset: { kind: "immediate" },
    effects: [saveHalves("reflex", 14, damage("6d6", "electricity"))],
  });

export const explosiveDetonation: StarfinderSample = () =>
  published("Explosive Detonation Trap", 9, {
    type: "technological",
    places: ["door", "chest", "corridor", "room", "stairs"],
    tags: ["damage"],
    clue: "Everything of value has been moved well away from this spot, and the vermin keep clear of it.",
    reveal: "A block of explosive is tucked out of sight, with a heat sensor for a fuse.",
    description: "There is a click, and then a ball of fire.",
    workarounds: ["Keep your distance, or toss something warm at it from behind cover."],
    notice: { skill: "perception", dc: 33 },
    trigger: { kind: "proximity", sense: "thermal", range: 5 },
    disable: [{ skill: "engineering", dc: 28, label: "defuse the explosive" }],
    reset: { kind: "none" },
    effects: [everyoneIn("a 20-ft. radius", saveHalves("reflex", 18, blast("8d12", "fire")))],
  });
