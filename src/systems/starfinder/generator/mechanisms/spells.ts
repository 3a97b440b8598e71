import {
  blast,
  condition,
  damage,
  everyoneIn,
  fall,
  saveHalves,
  saveNegates,
  say,
  unlessFlying,
} from "../../blocks.ts";
import { lingering } from "../lingering.ts";
import type { StarfinderMechanism } from "../mechanism.ts";

/** Magical and hybrid wards. */
export const SPELLS: readonly StarfinderMechanism[] = [
  // After mind thrust.
  {
    id: "unreadable-word",
    name: "Unreadable Word",
    type: "magical",
    tags: ["damage", "condition", "spell"],
    crs: [0.5, 20],
    places: ["door", "chest", "console"],
    triggers: ["door", "lid", "scrying-eye"],
    bypasses: ["password"],
    reset: { kind: "timed", rounds: 10 },
    clue: "A small label is written in a script that you feel you could almost read. Brown specks dot the floor below.",
    reveal: "The label is a glyph that forces a lifetime of thought into whoever makes sense of it.",
    description: "The letters swim into focus, and their meaning drives into the mind like a spike.",
    workaround: "Keep your eyes shut and work by touch.",
    disable: [{ skill: "mysticism", label: "add the stroke that makes the glyph nonsense" }],
    build: (kit) => ({
      effects: [saveHalves("will", kit.saveDc, damage(kit.dice(0.9)), condition("shaken", 10, "minute"))],
    }),
  },
  // After magic missile, which cannot miss and so has an onset delay.
  {
    id: "seeker-lamps",
    name: "Seeker Lamps",
    type: "hybrid",
    tags: ["damage", "spell"],
    crs: [0.5, 20],
    places: ["corridor", "room", "stairs"],
    triggers: ["camera", "light-beam", "ward"],
    bypasses: ["badge", "password"],
    reset: { kind: "timed", rounds: 10 },
    clue: "The lamps here hang from nothing, and bob a little toward you as you move.",
    reveal: "Each lamp is a dart of pure force, held on a leash by a spell chip in the ceiling.",
    description: "The lamps narrow to points and begin to whine, swinging round to aim.",
    workaround: "Turn the lights off at the switch and cross in the dark.",
    disable: [
      { skill: "engineering", label: "pull the spell chip" },
      { skill: "mysticism", label: "let the lamps burn out harmlessly" },
    ],
    build: (kit) => ({
      initiative: kit.initiative,
      effects: [
        say("Anyone still in sight of the lamps when they fly will be hit."),
        {
          kind: "delay",
          rounds: 1,
          effects: [
            {
              kind: "repeat",
              times: 3,
              effects: [
                { kind: "targets", who: "random", effects: [{ ...damage(kit.dice(0.4)), traits: ["never-miss"] }] },
              ],
            },
          ],
        },
      ],
    }),
  },
  // After deep slumber.
  {
    id: "lullaby-screen",
    name: "Lullaby Screen",
    type: "hybrid",
    tags: ["condition", "spell", "capture"],
    crs: [0.5, 14],
    places: ["console", "room"],
    triggers: ["console", "camera"],
    bypasses: ["keypad", "password"],
    reset: { kind: "timed", rounds: 100 },
    clue: "Slow stars drift across an idle screen. A full mug has gone cold in front of it.",
    reveal: "The drifting stars trace a sleep spell, one stroke short of complete.",
    description: "The stars on the screen wheel into a spiral, and eyelids turn to lead. Somewhere, a guard is paged.",
    workaround: "Throw a coat over the screen; its voice controls still work.",
    disable: [
      { skill: "computers", label: "change the screen saver" },
      { skill: "mysticism", label: "break the pattern of the stars" },
    ],
    build: (kit) => ({
      parts: [kit.part("screen", "screen", { hardness: 5 })],
      responses: [{ label: "shake the sleeper awake", goal: "cure", condition: "asleep" }],
      effects: [
        everyoneIn(
          "a 15-ft. cone",
          saveNegates("will", kit.saveDc, condition("asleep", Math.ceil(kit.cr) * 10, "minute")),
        ),
      ],
    }),
  },
  // After fear.
  {
    id: "stair-of-dread",
    name: "Stair of Dread",
    type: "magical",
    tags: ["damage", "condition", "spell"],
    crs: [0.5, 20],
    places: ["stairs"],
    triggers: ["ward", "listening-rune", "scrying-eye"],
    bypasses: ["password"],
    reset: { kind: "timed", rounds: 100 },
    clue: "Dropped things litter the foot of the stairs: a glove, a flashlight, a shoe. Nobody came back for them.",
    reveal: "A snarling mask on the top landing holds a spell of terror, aimed down the steps.",
    description: "The worst thing you can imagine comes down the stairs, and your legs turn to run before you do.",
    workaround: "Keep your back to the top landing: the mask has no hold on those who never face it.",
    disable: [{ skill: "mysticism", label: "soothe the spirit in the mask" }],
    build: (kit) => ({
      parts: [kit.part("mask", "mask")],
      effects: [
        everyoneIn(
          "the flight of stairs",
          saveNegates(
            "will",
            kit.saveDc,
            condition(kit.cr < 7 ? "frightened" : "panicked", 1, "minute"),
            unlessFlying(fall(kit.dice(0.6))),
          ),
        ),
      ],
    }),
  },
  // After hold person, with its fresh save each round.
  {
    id: "gallery-of-statues",
    name: "Gallery of Statues",
    type: "magical",
    tags: ["damage", "condition", "spell", "lasting"],
    crs: [2, 20],
    places: ["door", "corridor", "room"],
    triggers: ["ward", "scrying-eye"],
    bypasses: ["password", "hidden-switch"],
    reset: { kind: "timed", rounds: 10 },
    clue: "Lifelike figures of frosted glass stand about, in poses that no sculptor would choose.",
    reveal: "A ring of runes in the floor locks a body still, then draws the warmth out of it.",
    description: "A ring of pale light closes. Limbs lock in mid-stride, and frost starts to climb them.",
    workaround: "Slide one of the figures into the ring first: it holds only one guest at a time.",
    disable: [{ skill: "mysticism", label: "open a gap in the ring of runes" }],
    build: (kit) => ({
      responses: [
        {
          label: "unpick the binding",
          goal: "cure",
          condition: "paralyzed",
          check: { skill: "mysticism", dc: kit.disable },
        },
      ],
      effects: [
        saveNegates(
          "will",
          kit.saveDc,
          damage(kit.dice(0.4), "cold"),
          ...lingering("paralyzed", 3, {
            ...saveNegates("will", kit.saveDc, damage(kit.dice(0.4), "cold")),
            success: [{ kind: "recover", name: "paralyzed" }],
          }),
        ),
      ],
    }),
  },
  // After bestow curse. The rite is this curse's own way out.
  {
    id: "misers-curse",
    name: "Miser's Curse",
    type: "magical",
    tags: ["damage", "condition", "spell"],
    crs: [4, 20],
    places: ["chest"],
    triggers: ["lid"],
    bypasses: ["password", "lock"],
    reset: { kind: "immediate" },
    clue: "Old coins and credsticks are heaped on the lid, thick with dust. Nobody has pocketed them.",
    reveal: "A contract is etched around the rim: whoever opens this without paying forfeits their luck.",
    description: "A dry voice says that the debt is noted, and a receipt brands itself into the opener's palm.",
    workaround: "Add some money to the heap before opening it, and leave it there.",
    disable: [{ skill: "mysticism", label: "find the loophole in the contract" }],
    build: (kit) => ({
      conditions: {
        "cursed with debt": {
          about: "-4 to attacks, saves and checks, until the rite or remove affliction lifts it",
          modifiers: { attack: -4, saves: -4, skills: -4 },
        },
      },
      responses: [
        {
          label: "settle the debt with a rite of repayment",
          goal: "cure",
          condition: "cursed with debt",
          check: { skill: "mysticism", dc: kit.disable },
          rounds: 600,
        },
      ],
      effects: [saveNegates("will", kit.saveDc, damage(kit.dice(0.7), "fire"), condition("cursed with debt"))],
    }),
  },
  // After caustic conversion.
  {
    id: "caustic-dew",
    name: "Caustic Dew",
    type: "hybrid",
    tags: ["damage", "condition", "spell"],
    crs: [0.5, 20],
    places: ["door", "chest", "console"],
    triggers: ["door", "lid", "console", "heat-sensor"],
    bypasses: ["badge", "password"],
    reset: { kind: "timed", rounds: 100 },
    clue: "A humidifier purrs nearby. Every screw and hinge in sight has rusted to lace.",
    reveal: "A hive of enchanted nanites is set to turn the damp air around an intruder to acid.",
    description: "A puff of glitter leaps out. Where it settles, the moisture in the air starts to smoke and bite.",
    workaround: "Unplug the humidifier and wait: in dry air the nanites have nothing to work with.",
    disable: [
      { skill: "engineering", label: "seal the nanite hive" },
      { skill: "mysticism", label: "draw the spell out of the nanites" },
    ],
    build: (kit) => ({
      conditions: { "in pitted armor": { about: "-2 to AC until the armor is patched", modifiers: { ac: -2 } } },
      responses: [
        {
          label: "patch the armor",
          goal: "cure",
          condition: "in pitted armor",
          check: { skill: "engineering", dc: kit.disable },
          rounds: 100,
        },
      ],
      effects: [
        everyoneIn(
          "a 10-ft. radius",
          saveHalves("reflex", kit.saveDc, blast(kit.dice(0.6), "acid"), condition("in pitted armor")),
        ),
      ],
    }),
  },
  // After cosmic eddy.
  {
    id: "captive-galaxy",
    name: "Captive Galaxy",
    type: "magical",
    tags: ["damage", "condition", "spell"],
    crs: [0.5, 20],
    places: ["room", "corridor"],
    triggers: ["ward", "listening-rune", "scrying-eye"],
    bypasses: ["password", "hidden-switch"],
    reset: { kind: "timed", rounds: 100 },
    clue: "A mosaic of a galaxy covers the floor. The dust on it lies in long curves that follow the arms.",
    reveal: "The galaxy is turning, very slowly, wound as tight as a spring.",
    description: "The mosaic spins up into a whirl of stars and tiles that sweeps everyone off their feet.",
    workaround: "Follow one arm of the spiral in and another out, never stepping on the dark between.",
    disable: [{ skill: "mysticism", label: "unwind the spiral" }],
    build: (kit) => ({
      effects: [
        everyoneIn(
          "a 20-ft. radius",
          saveHalves("reflex", kit.saveDc, blast(kit.dice(0.6), "bludgeoning"), condition("prone")),
        ),
      ],
    }),
  },
  // After heat leech, whose stolen heat can feed an explosive blast.
  {
    id: "heat-thief",
    name: "Heat Thief",
    type: "hybrid",
    tags: ["damage", "spell"],
    crs: [5, 20],
    places: ["door", "corridor", "room", "console"],
    triggers: ["heat-sensor", "ward", "console"],
    bypasses: ["keypad", "password"],
    reset: { kind: "timed", rounds: 100 },
    clue: "Your breath fogs here, yet the paint on the walls is blistered.",
    reveal: "Rune-cut cooling fins are wired to an empty battery: what they take, it gives back all at once.",
    description: "All warmth rushes out of the air and into a battery on the wall, which swells and starts to glow.",
    workaround: "Toss a lit flare ahead: the fins gorge on it and ignore anything cooler.",
    disable: [
      { skill: "engineering", label: "disconnect the battery" },
      { skill: "mysticism", label: "blunt the runes on the fins" },
    ],
    build: (kit) => ({
      initiative: kit.initiative,
      exit: 20,
      effects: [
        everyoneIn("a 60-ft. cone", saveHalves("reflex", kit.saveDc, blast(kit.dice(0.5), "cold"))),
        {
          kind: "delay",
          rounds: 1,
          effects: [
            say("The battery gives back the stolen heat as a ball of fire."),
            everyoneIn("a 20-ft. radius", saveHalves("reflex", kit.saveDc, damage(kit.dice(0.3), "fire"))),
          ],
        },
      ],
    }),
  },
  // After snuff life. Death waits two rounds, so that friends have a chance to prevent it.
  {
    id: "last-candle",
    name: "Last Candle",
    type: "magical",
    tags: ["damage", "condition", "spell", "lasting", "death"],
    crs: [10, 20],
    places: ["door", "chest", "room"],
    triggers: ["ward", "lid", "scrying-eye"],
    bypasses: ["password"],
    reset: { kind: "manual" },
    clue: "A tall white candle stands unlit among many burnt-out stubs. Each stub has a different name on it.",
    reveal: "The candle's wick is ready to take a living soul as its flame.",
    description: "The candle lights itself, a name appears on the wax, and its owner goes gray as it burns down.",
    workaround: "Scratch the name of someone long dead into the wax first.",
    disable: [{ skill: "mysticism", label: "draw the wick out of the candle" }],
    build: (kit) => ({
      conditions: {
        fading: { about: "stunned while the candle burns", cannotAct: true, modifiers: { ac: -2 } },
      },
      responses: (
        [
          ["mysticism", "coax the flame back into its owner"],
          ["medicine", "keep the heart beating"],
        ] as const
      ).map(([skill, label]) => ({
        label,
        goal: "cure",
        condition: "fading",
        check: { skill, dc: kit.disable },
      })),
      effects: [
        saveHalves("fort", kit.saveDc, damage(kit.dice(0.6)), condition("fading"), {
          kind: "rounds",
          count: 2,
          until: "not victim.fading",
          schedule: [
            { round: 2, effects: [saveNegates("fort", kit.saveDc, { kind: "death", label: "the candle goes out" })] },
          ],
          after: [{ kind: "recover", name: "fading" }],
        }),
      ],
    }),
  },
];
