import { attack, blast, condition, damage, everyoneIn, saveHalves, saveNegates, say, wounding } from "../../blocks.ts";
import { lingering } from "../lingering.ts";
import type { StarfinderMechanism } from "../mechanism.ts";

/** Things built to hurt. */
export const WEAPONS: readonly StarfinderMechanism[] = [
  {
    id: "ceiling-turret",
    name: "Ceiling Turret",
    type: "technological",
    tags: ["damage"],
    crs: [0.5, 20],
    places: ["door", "corridor", "room"],
    triggers: ["camera", "heat-sensor", "light-beam"],
    bypasses: ["badge", "keypad"],
    reset: { kind: "timed", rounds: 10 },
    clue: "The walls here have been patched and repainted, all of it at chest height.",
    reveal: "A ceiling tile hides a gun mount, belt-fed from a drum.",
    description: "A gun drops from the ceiling and sprays the place with three bursts.",
    workaround: "It cannot aim straight down: the floor right under it is safe.",
    disable: [
      { skill: "engineering", label: "unhook the ammunition belt" },
      { skill: "computers", label: "mark the party as friendly" },
    ],
    build: (kit) => ({
      parts: [kit.part("turret", "turret")],
      effects: [
        {
          kind: "repeat",
          times: 3,
          effects: [
            {
              kind: "targets",
              who: "random",
              effects: [attack("burst", "ranged", kit.attack, damage(kit.dice(0.5), "piercing"))],
            },
          ],
        },
      ],
    }),
  },
  {
    id: "flame-jets",
    name: "Flame Jets",
    type: "technological",
    tags: ["damage"],
    crs: [0.5, 20],
    places: ["corridor", "stairs", "door"],
    triggers: ["floor-plate", "light-beam", "door"],
    bypasses: ["hidden-switch", "keypad"],
    reset: { kind: "timed", rounds: 10 },
    clue: "The air smells faintly of fuel, and the ceiling is darker here than elsewhere.",
    reveal: "Sooty nozzles line the skirting, fed by a tank behind a wall panel.",
    description: "Nozzles cough, then fill the way with burning fuel.",
    workaround: "Close the fuel valve in the service hatch a few steps back.",
    disable: [{ skill: "engineering", label: "bleed the fuel line" }],
    build: (kit) => ({
      parts: [
        kit.part("tank", "fuel tank", {
          lastEffect: [everyoneIn("a 10-ft. radius", saveHalves("reflex", kit.saveDc, blast(kit.dice(0.5), "fire")))],
        }),
      ],
      effects: [everyoneIn("a 20-ft. line", saveHalves("reflex", kit.saveDc, blast(kit.dice(0.7), "fire")))],
    }),
  },
  {
    id: "arc-coil",
    name: "Arc Coil",
    type: "technological",
    tags: ["damage"],
    crs: [0.5, 20],
    places: ["console", "door", "chest"],
    triggers: ["console", "door", "lid"],
    bypasses: ["badge", "hidden-switch"],
    reset: { kind: "timed", rounds: 3 },
    clue: "Lint clings to every surface, and a worn rubber mat stands rolled up in a corner.",
    reveal: "A copper coil behind the faceplate is wound to throw a spark from one body to the next.",
    description: "A violet arc cracks out, hunting down the line for one body after another.",
    workaround: "Lean a metal bar from the faceplate to the deck, and the charge drains away.",
    disable: [{ skill: "engineering", label: "discharge the coil" }],
    build: (kit) => ({
      parts: [kit.part("coil", "coil")],
      effects: [
        attack("arc", "ranged", kit.attack, damage(kit.dice(0.7), "electricity"), {
          kind: "targets",
          who: "behind",
          effects: [
            attack("second arc", "ranged", kit.attack, damage(kit.dice(0.3), "electricity"), {
              kind: "targets",
              who: "behind",
              effects: [attack("third arc", "ranged", kit.attack, damage(kit.dice(0.2), "electricity"))],
            }),
          ],
        }),
      ],
    }),
  },
  {
    id: "acid-spitter",
    name: "Acid Spitter",
    type: "technological",
    tags: ["damage", "condition", "lasting"],
    crs: [0.5, 20],
    places: ["chest", "door"],
    triggers: ["lid", "door", "heat-sensor"],
    bypasses: ["lock", "keypad"],
    reset: { kind: "manual" },
    clue: "The floor just ahead is freckled with small, smooth dimples.",
    reveal: "What looks like a second keyhole is a glass nozzle, with a bladder of green gel behind it.",
    description: "A gob of green gel shoots from beside the latch, smoking wherever it sticks.",
    workaround: "Hold a sheet of glass or ceramic between you and the nozzle.",
    disable: [{ skill: "engineering", label: "clamp the feed tube" }],
    build: (kit) => ({
      conditions: { corroding: { about: "coated in acid gel" } },
      parts: [
        kit.part("bladder", "acid bladder", {
          lastEffect: [saveNegates("reflex", kit.saveDc, damage(kit.dice(0.4), "acid"))],
        }),
      ],
      responses: [
        {
          label: "scrape off the gel",
          goal: "cure",
          condition: "corroding",
        },
      ],
      effects: [
        attack(
          "acid gel",
          "ranged",
          kit.attack,
          damage(kit.dice(0.6), "acid"),
          ...lingering("corroding", 2, damage(kit.dice(0.2), "acid")),
        ),
      ],
    }),
  },
  {
    id: "scuttling-charge",
    name: "Scuttling Charge",
    type: "technological",
    tags: ["damage"],
    crs: [1, 20],
    places: ["console", "chest"],
    triggers: ["console", "lid"],
    bypasses: ["keypad", "hidden-lock"],
    reset: { kind: "none" },
    clue: "The casing is deeper than it needs to be, and its screws are newer than the rest.",
    reveal:
      "A slab of explosive and a timer are packed inside. The owner would sooner lose the contents than share them.",
    description:
      "A red display lights up inside the casing and starts counting down. There is time to run, or to work.",
    workaround: "Freeze the casing with an extinguisher: the timer's battery dies until it thaws.",
    disable: [
      { skill: "computers", label: "suspend the tamper monitor", stage: 1 },
      { skill: "engineering", label: "bridge the tamper loop", stage: 1 },
      { skill: "engineering", label: "draw out the detonator", stage: 2 },
    ],
    build: (kit) => ({
      initiative: kit.initiative,
      exit: 20,
      effects: [
        say("The beeps come closer and closer together."),
        {
          kind: "delay",
          rounds: 3,
          effects: [
            say("The charge explodes, and takes what it guarded with it."),
            everyoneIn("a 20-ft. radius", saveHalves("reflex", kit.saveDc, blast(kit.dice(0.7), "fire"))),
          ],
        },
      ],
    }),
  },
  {
    id: "piston-gauntlet",
    name: "Piston Gauntlet",
    type: "analog",
    tags: ["damage", "condition", "lasting"],
    crs: [1, 20],
    places: ["corridor", "stairs"],
    triggers: ["floor-plate", "tripwire"],
    bypasses: ["lock", "hidden-switch"],
    reset: { kind: "timed", rounds: 10 },
    clue: "One wall has three round panels. The wall across from it has three round dents.",
    reveal: "Each panel is the face of a mining ram, with a tank of compressed air behind it.",
    description: "A steel ram punches across the way, and the next one hisses as it fills.",
    workaround: "The rams stop short of the ceiling: climb along the cable tray.",
    disable: [{ skill: "engineering", label: "bleed the air from one ram", part: "rams" }],
    build: (kit) => ({
      initiative: kit.initiative,
      exit: 15,
      parts: [kit.part("rams", "ram", { count: 3 })],
      effects: [
        {
          kind: "rounds",
          count: 3,
          now: true,
          until: "round > rams",
          untilLabel: "each working ram has struck",
          each: [
            everyoneIn(
              "a 30-ft. stretch",
              saveNegates("reflex", kit.saveDc, damage(kit.dice(0.35), "bludgeoning"), condition("prone")),
            ),
          ],
        },
      ],
    }),
  },
  {
    id: "unmaking-lens",
    name: "Unmaking Lens",
    type: "hybrid",
    tags: ["damage", "death"],
    crs: [10, 20],
    places: ["door", "room", "stairs"],
    triggers: ["scrying-eye", "ward", "camera"],
    bypasses: ["password", "badge"],
    reset: { kind: "timed", rounds: 10 },
    clue: "Fine gray dust has drifted into the corners. A belt buckle lies on top of one drift.",
    reveal: "A black disc overhead is a rune-cut lens on a gimbal, made to loosen whatever holds matter together.",
    description: "A black lens swivels, and a thread of colorless light turns the dust in its path to nothing.",
    workaround: "The ray spends itself on the first thing it meets: carry a crate or a door panel overhead.",
    disable: [
      { skill: "mysticism", label: "unbind the runes on the rim", successes: 2 },
      { skill: "engineering", label: "work the lens out of focus", successes: 2 },
    ],
    build: (kit) => ({
      parts: [
        kit.part("lens", "lens", {
          lastEffect: [
            everyoneIn("a 15-ft. radius", saveHalves("reflex", kit.saveDc, blast(kit.dice(0.4), "slashing"))),
          ],
        }),
      ],
      effects: [
        {
          ...attack(
            "ray",
            "ranged",
            kit.attack,
            wounding(damage(kit.dice(1)), {
              kind: "when",
              is: "victim.down",
              label: "left at 0 HP",
              effects: [saveNegates("fort", kit.saveDc, { kind: "death", label: "crumbled to dust" })],
            }),
          ),
          // The ray's damage has no type, but it is energy all the same.
          against: "eac",
        },
      ],
    }),
  },
];
