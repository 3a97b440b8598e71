import type { Effects } from "../../../../model/effects.ts";
import { click, sign } from "../../../neutral/shorthand.ts";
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
  untyped,
  wounding,
} from "../../blocks.ts";
import { lingering } from "../lingering.ts";
import type { StarfinderMechanism } from "../mechanism.ts";

const UNPIN = [{ kind: "recover", name: "pinned" }] as const;

/** A fall deals 1d6 for each 10 feet, so the shaft is as deep as its mean damage asks. */
function downShaft(mean: number): Effects {
  const dice = Math.round(mean / 3.5);
  return [held(`drops ${10 * dice} ft. down the shaft`), fall(`${dice}d6`)];
}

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
    unsuited: ["tripwire"],
    bypasses: ["hidden-switch", "lock"],
    reset: { kind: "immediate" },
    purpose: "Scavengers dug it to catch people whose gear is worth more than they are.",
    signs: [
      sign(
        "The grime is worn away along one wall, as if everyone here walks with a shoulder against it.",
        "The strip along the wall is solid. Beside it runs a crack, with a draft in it.",
      ),
      sign("A greasy steel boss sticks out of each wall, at floor level.", "They are the two ends of an axle."),
      sign(
        "Someone is tapping, faintly, under the floor.",
        "It is a dropped comm, buzzing against the side of a deep shaft.",
      ),
    ],
    reveal: "A stretch of floor is balanced on an axle over a shaft. Only a latch holds it level.",
    description: "The floor tips on end over a dark shaft, then swings level and latches again.",
    click: click("The floor sinks ahead of you, and rises behind.", "throw yourself backward", "run on"),
    workarounds: ["Keep to the narrow strip of fixed floor along the wall.", "Lay a ladder across from end to end."],
    afterwards: "The floor looks as it did. The scavengers next look in after six hours, from a hatch at the bottom.",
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
          effects: [unlessFlying(saveNegates("reflex", kit.saveDc, ...downShaft(0.7 * kit.mean)))],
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
    unsuitedSigns: ["shared-signs"],
    purpose: "Dock thieves use it to hold guards while they finish the job.",
    signs: [
      sign(
        "Packing foam litters the floor, and a full water drum hangs from a hoist nearby.",
        "The hoist's cable runs down into the foam, and splits four ways.",
      ),
      sign("Small steel hooks glint among the litter.", "Each is tied to the same black mesh."),
      sign("A torn sleeve hangs from the ceiling.", "It is snagged on a pulley, whose cable comes down to the floor."),
    ],
    reveal:
      "A net sewn with hooks lies under the litter. Its corners run up to a hoist, weighted with a drum of water.",
    description: "A drum crashes down, and a hooked net leaps from the litter toward the ceiling.",
    click: click("A ratchet lets go, and the litter twitches all round you.", "dive outward", "crouch"),
    workarounds: [
      "Drain the water drum, and nothing is left to lift the net.",
      "Sweep the litter aside, and walk round the mesh.",
    ],
    afterwards: "The drum bursts and floods the floor. The crash brings the net's owners in five minutes.",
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
    purpose: "An assassin set it for one particular person, and never came back for it.",
    signs: [
      sign(
        "A poster on the wall ends halfway down, in a perfectly straight line.",
        "The lower half lies on the floor. The cut goes on into the wall behind.",
      ),
      sign(
        "A small steel weight hangs in a groove, from nothing that you can see.",
        "A hair laid beside it falls in two.",
      ),
      sign(
        "The top of a mop stands in the corner, and its handle lies beside it.",
        "The cut is as smooth as a mirror, and level with your chest.",
      ),
    ],
    reveal:
      "A steel rod is bent back into a groove in the wall, at chest height, trailing a weighted wire almost too fine to see.",
    description: "A rod springs from the wall, and something unseen whistles past at chest height.",
    click: click("Something twangs in the wall.", "drop flat", "jump back"),
    workarounds: [
      "The wire swings at chest height: go through flat on your belly.",
      "Stand a length of hull strut in front of the groove, for the wire to wrap.",
    ],
    afterwards: "The wire hangs slack. Coiled with care, it would cut through one lock or bar.",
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
          wounding(damage(kit.dice(0.6), "slashing"), ...lingering("bleeding", 3, untyped(kit.dice(0.15), "bleed"))),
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
    unsuited: ["door"],
    purpose: "Shipbreakers built it from the one thing that they had plenty of.",
    signs: [
      sign(
        "The ceiling is lower here, and the floor tiles are crazed with cracks.",
        "The cracks fill a square, just the size of the low part.",
      ),
      sign("A ship's name is painted on the ceiling, upside down.", "That part is a loose slab. It rests on two pins."),
      sign("A toolbox lies here, as flat as a doormat.", "It has the pattern of the ceiling's rivets pressed into it."),
    ],
    reveal: "The ceiling is a loose slab of starship armor, resting on a pair of greased pins.",
    description: "Pins shoot back, and a slab of starship armor comes down flat.",
    click: click("Rust sifts down, and two pins squeal overhead.", "dive clear", "try to hold it up"),
    workarounds: [
      "Stand a girder or a stack of crates under the slab to take its weight.",
      "Keep to the very edge, where the slab does not reach.",
    ],
    afterwards: "The slab must be climbed over, and the gap above it opens on a crawlway.",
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
              label: "solid-bodied",
              effects: [held("is trapped under the slab"), condition("pinned")],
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
    purpose: "A pawnbroker likes to find the thief still there in the morning.",
    signs: [
      sign(
        "The container is bolted to the floor. A scrap of glove is caught in its seam.",
        "The scrap has been bitten off. The seam is a zigzag.",
      ),
      sign(
        "The container's rim is as thick as an arm.",
        "It is in two halves, hinged at the corners, with a huge spring behind.",
      ),
      sign(
        "A bone saw and a first aid kit hang on the wall.",
        "They are just out of reach of anyone who has a hand in the container.",
      ),
    ],
    reveal: "The thick rim is a pair of toothed jaws, folded back against a huge steel spring.",
    description: "The rim of the container springs up and slams together like a set of teeth.",
    click: click("The rim jumps under your wrist.", "snatch your hand straight up", "grab for what is inside"),
    workarounds: [
      "Feed it a length of pipe first: the jaws only bite once.",
      "Clamp the rim down with a stout strap before lifting the lid.",
    ],
    afterwards: "The jaws hold the container shut until the spring is unseated.",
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
    unsuitedSigns: ["shared-signs"],
    purpose: "It was a ramp for freight, and the tenants upstairs saw what else it could do.",
    signs: [
      sign(
        "The stairs smell of machine oil, and the wall at the bottom is badly dented.",
        "The oil comes from a hinge at the back of every tread.",
      ),
      sign("Old mattresses are piled at the foot of the stairs.", "They are burst on the side that faces the steps."),
      sign(
        "The handrail has been taken off.",
        "Its brackets were cut on purpose. A long rod runs under the treads instead.",
      ),
    ],
    reveal: "Every tread is hinged to one long rod, like the slats of a blind.",
    description: "The treads snap flat, and the whole flight becomes an oiled ramp.",
    click: click("The step tilts under your heel.", "jam yourself between the walls", "run for the top"),
    workarounds: [
      "Clip a line to the top landing and keep your weight on it.",
      "Climb the beam at the side, which does not move.",
    ],
    afterwards: "The flight is a slide for a minute, with the party at the bottom.",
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
    purpose: "It fed carcasses to a recycler, and the squatters have raised its aim.",
    signs: [
      sign(
        "Long scuffs run across the floor, all of them toward the same wide vent.",
        "They come in fours and fives, like fingernails. The vent's grille is on a hinge.",
      ),
      sign(
        "A barbed point rests just behind the slats of a vent.",
        "A chain is shackled to it, and leads back to a pair of rollers.",
      ),
      sign("Shreds of cloth and armor are packed round a vent.", "They have all been through something with teeth."),
    ],
    reveal:
      "A spring harpoon sits behind a vent's hinged grille. Its chain winds in, and drags its catch to toothed rollers in 3 rounds.",
    description: "A harpoon bangs out of a vent. The grille drops, rollers start to turn, and the chain winds in.",
    click: click("A spring groans behind the vent.", "step sideways", "back straight away"),
    workarounds: ["Push something heavy in front of the vent.", "Chain the grille shut."],
    afterwards:
      "After 3 rounds the rollers stop, and the chain goes slack. Behind them is a bin with what earlier victims carried.",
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
