import {
  attack,
  blast,
  condition,
  damage,
  everyoneIn,
  fall,
  held,
  saveHalves,
  saveNegates,
  unlessFlying,
  wounding,
} from "../../blocks.ts";
import { lingering } from "../lingering.ts";
import type { StarfinderMechanism } from "../mechanism.ts";

const UNPIN = [{ kind: "recover", name: "pinned" }] as const;

/** Analog traps: springs, weights and blades. */
export const CONTRAPTIONS: readonly StarfinderMechanism[] = [
  {
    id: "seesaw-pit",
    name: "Seesaw Pit",
    type: "analog",
    tags: ["damage", "capture"],
    crs: [0.5, 8],
    places: ["corridor", "room"],
    triggers: ["floor-plate", "tripwire"],
    bypasses: ["hidden-switch", "lock"],
    reset: { kind: "immediate" },
    clue: "The grime is worn away along one wall, as if everyone here walks with a shoulder against it.",
    reveal: "A stretch of floor is balanced on an axle over a shaft. Only a latch holds it level.",
    description: "The floor tips on end over a dark shaft, then swings level and latches again.",
    workaround: "Keep to the narrow strip of fixed floor along the wall.",
    disable: [{ skill: "engineering", label: "wedge the axle" }],
    build: (kit) => ({
      responses: [
        {
          label: "climb up and shoulder the floor open",
          goal: "escape",
          check: { skill: "athletics", dc: kit.disable },
        },
        {
          label: "prop the floor open and lower a line",
          goal: "rescue",
          check: { skill: "engineering", dc: kit.disable },
        },
        { label: "stack the junk in the shaft into a ladder", goal: "escape", rounds: 100 },
      ],
      effects: [
        {
          kind: "targets",
          who: "area",
          area: "a 10-ft. square",
          reach: 5,
          effects: [unlessFlying(saveNegates("reflex", kit.saveDc, held("drops into the shaft"), fall(kit.dice(0.7))))],
        },
      ],
    }),
  },
  {
    id: "barbed-cargo-net",
    name: "Barbed Cargo Net",
    type: "analog",
    tags: ["damage", "condition", "capture"],
    crs: [0.5, 10],
    places: ["room", "corridor", "door"],
    triggers: ["tripwire", "floor-plate", "door"],
    bypasses: ["hidden-switch"],
    reset: { kind: "manual" },
    clue: "Packing foam litters the floor, and a full water drum hangs from a hoist nearby.",
    reveal: "A net sewn with hooks lies under the litter. Its corners run up to the hoist.",
    description: "A drum crashes down, and a hooked net leaps from the litter toward the ceiling.",
    workaround: "Drain the water drum, and nothing is left to lift the net.",
    disable: [{ skill: "engineering", label: "lock the hoist's pulley" }],
    build: (kit) => ({
      parts: [
        kit.part("cable", "hoist cable", {
          lastEffect: [
            {
              kind: "targets",
              who: "held",
              effects: [
                { kind: "move", to: "area", label: "comes down with the net" },
                { kind: "recover", name: "entangled" },
                unlessFlying(fall(kit.dice(0.3))),
              ],
            },
          ],
        }),
      ],
      responses: [
        {
          label: "wriggle out between the hooks",
          goal: "escape",
          check: { skill: "acrobatics", dc: kit.disable },
          success: [{ kind: "recover", name: "entangled" }],
          failure: [damage(kit.dice(0.2), "piercing")],
        },
        {
          label: "let the net down gently",
          goal: "rescue",
          check: { skill: "athletics", dc: kit.disable },
          success: [{ kind: "recover", name: "entangled" }],
        },
      ],
      effects: [
        {
          kind: "targets",
          who: "area",
          area: "a 10-ft. square",
          reach: 5,
          effects: [
            saveNegates(
              "reflex",
              kit.saveDc,
              damage(kit.dice(0.4), "piercing"),
              held("is hoisted up in the net"),
              condition("entangled"),
            ),
          ],
        },
      ],
    }),
  },
  {
    id: "monowire-whip",
    name: "Monowire Whip",
    type: "analog",
    tags: ["damage", "condition", "lasting"],
    crs: [2, 20],
    places: ["door", "corridor", "stairs"],
    triggers: ["door", "tripwire", "floor-plate"],
    bypasses: ["hidden-switch", "hidden-lock"],
    reset: { kind: "manual" },
    clue: "A poster on the wall ends halfway down, in a perfectly straight line.",
    reveal: "A steel rod is bent back into a groove in the wall, trailing a weighted wire almost too fine to see.",
    description: "A rod springs from the wall, and something unseen whistles past at chest height.",
    workaround: "The wire swings at chest height: go through flat on your belly.",
    disable: [{ skill: "engineering", label: "ease the tension off the rod" }],
    build: (kit) => ({
      conditions: { bleeding: { about: "losing blood from a deep cut" } },
      responses: [
        {
          label: "bind the cut",
          goal: "cure",
          condition: "bleeding",
          check: { skill: "medicine", dc: kit.disable },
        },
      ],
      effects: [
        attack(
          "wire",
          "melee",
          kit.attack,
          wounding(damage(kit.dice(0.6), "slashing"), ...lingering("bleeding", 3, damage(kit.dice(0.15)))),
        ),
      ],
    }),
  },
  {
    id: "hull-plate-deadfall",
    name: "Hull Plate Deadfall",
    type: "analog",
    tags: ["damage", "condition", "capture"],
    crs: [2, 20],
    places: ["door", "corridor", "room"],
    triggers: ["tripwire", "floor-plate", "door"],
    bypasses: ["hidden-lock", "hidden-switch"],
    reset: { kind: "manual" },
    clue: "The ceiling is lower here, and the floor tiles are crazed with cracks.",
    reveal: "The ceiling is a loose slab of starship armor, resting on a pair of greased pins.",
    description: "Pins shoot back, and a slab of starship armor comes down flat.",
    workaround: "Stand a girder or a stack of crates under the slab to take its weight.",
    disable: [{ skill: "engineering", label: "bend both pins in their sockets", successes: 2 }],
    build: (kit) => ({
      responses: [
        { label: "squirm out", goal: "escape", check: { skill: "acrobatics", dc: kit.disable }, success: UNPIN },
        { label: "heave up the slab", goal: "rescue", check: { skill: "athletics", dc: kit.disable }, success: UNPIN },
        { label: "rig a jack under the slab", goal: "rescue", rounds: 10, success: UNPIN },
      ],
      effects: [
        {
          kind: "targets",
          who: "area",
          area: "a 10-ft. square",
          reach: 5,
          effects: [
            saveHalves("reflex", kit.saveDc, blast(kit.dice(0.6), "bludgeoning"), {
              kind: "when",
              is: "not victim.amorphous",
              label: "not amorphous",
              effects: [held("lies under the slab"), condition("pinned")],
            }),
          ],
        },
      ],
    }),
  },
  {
    id: "strongbox-jaws",
    name: "Strongbox Jaws",
    type: "analog",
    tags: ["damage", "condition", "capture"],
    crs: [0.5, 20],
    places: ["chest"],
    triggers: ["lid"],
    bypasses: ["lock", "hidden-lock", "hidden-switch"],
    reset: { kind: "manual" },
    clue: "The container is bolted to the floor. A scrap of glove is caught in its seam.",
    reveal: "The thick rim is a pair of toothed jaws, folded back against a vehicle's leaf spring.",
    description: "The rim of the container springs up and slams together like a set of teeth.",
    workaround: "Feed it a length of pipe first: the jaws only bite once.",
    disable: [{ skill: "engineering", label: "slip a shim behind the spring" }],
    build: (kit) => ({
      conditions: {
        "nursing a crushed hand": {
          about: "-2 to attacks, Athletics, Computers and Engineering",
          modifiers: { attack: -2, athletics: -2, computers: -2, engineering: -2 },
        },
      },
      responses: [
        {
          label: "wrench the hand free",
          goal: "escape",
          check: { skill: "athletics", dc: kit.disable },
          failure: [damage(kit.dice(0.2), "slashing")],
        },
        { label: "unseat the spring", goal: "rescue", check: { skill: "engineering", dc: kit.disable } },
        {
          label: "splint the fingers",
          goal: "cure",
          condition: "nursing a crushed hand",
          check: { skill: "medicine", dc: kit.disable },
          rounds: 10,
        },
      ],
      effects: [
        attack(
          "jaws",
          "melee",
          kit.attack,
          wounding(
            damage(kit.dice(0.6), "piercing"),
            saveNegates("fort", kit.saveDc, condition("nursing a crushed hand", 1, "day")),
          ),
          held("is caught by the wrist"),
        ),
      ],
    }),
  },
  {
    id: "folding-stairs",
    name: "Folding Stairs",
    type: "analog",
    tags: ["damage", "condition"],
    crs: [0.5, 8],
    places: ["stairs"],
    triggers: ["floor-plate", "tripwire"],
    bypasses: ["hidden-switch", "lock"],
    reset: { kind: "timed", rounds: 10 },
    clue: "The stairs smell of machine oil, and the wall at the bottom is badly dented.",
    reveal: "Every tread is hinged to one long rod, like the slats of a blind.",
    description: "The treads snap flat, and the whole flight becomes an oiled ramp.",
    workaround: "Clip a line to the top landing and keep your weight on it.",
    disable: [{ skill: "engineering", label: "pin the rod under the treads" }],
    build: (kit) => ({
      conditions: {
        limping: {
          about: "half speed, -2 to Acrobatics and Athletics",
          speed: 0.5,
          modifiers: { acrobatics: -2, athletics: -2 },
        },
      },
      responses: [
        {
          label: "strap up the ankle",
          goal: "cure",
          condition: "limping",
          check: { skill: "medicine", dc: kit.disable },
          rounds: 10,
        },
      ],
      effects: [
        everyoneIn(
          "the flight of stairs",
          unlessFlying(
            saveNegates(
              "reflex",
              kit.saveDc,
              fall(kit.dice(0.6)),
              saveNegates("fort", kit.saveDc, condition("limping", 1, "hour")),
            ),
          ),
        ),
      ],
    }),
  },
  {
    id: "harpoon-reel",
    name: "Harpoon Reel",
    type: "analog",
    tags: ["damage", "capture", "lasting"],
    crs: [2, 20],
    places: ["corridor", "room", "door"],
    triggers: ["floor-plate", "tripwire", "door"],
    bypasses: ["hidden-lock", "hidden-switch"],
    reset: { kind: "manual" },
    clue: "Long scuffs run across the floor, all of them toward the same wide vent.",
    reveal: "A spring harpoon sits in the vent. Its chain winds onto a weighted reel behind toothed rollers.",
    description: "A harpoon bangs out of a vent. The grille drops, rollers start to turn, and the chain winds in.",
    workaround: "Push something heavy in front of the vent.",
    disable: [{ skill: "engineering", label: "throw the reel out of gear" }],
    build: (kit) => ({
      initiative: kit.initiative,
      parts: [kit.part("chain", "chain")],
      responses: [
        {
          label: "tear the barb out",
          goal: "escape",
          check: { skill: "athletics", dc: kit.disable },
          success: [damage(kit.dice(0.1), "slashing")],
        },
        { label: "ease the barb out", goal: "rescue", check: { skill: "medicine", dc: kit.disable } },
      ],
      effects: [
        attack("harpoon", "ranged", kit.attack, damage(kit.dice(0.4), "piercing"), held("is hooked on the chain")),
        {
          kind: "rounds",
          count: 3,
          schedule: [
            {
              round: 3,
              effects: [
                {
                  kind: "targets",
                  who: "held",
                  effects: [
                    { kind: "say", text: "The chain runs out at the rollers." },
                    saveHalves("fort", kit.saveDc, damage(kit.dice(0.8), "bludgeoning")),
                  ],
                },
              ],
            },
          ],
          after: [
            {
              kind: "targets",
              who: "held",
              effects: [{ kind: "move", to: "area", label: "slips off the slack chain" }],
            },
          ],
        },
      ],
    }),
  },
];
