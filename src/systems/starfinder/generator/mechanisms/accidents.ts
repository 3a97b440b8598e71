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
  say,
  unlessFlying,
  unseal,
} from "../../blocks.ts";
import { lingering } from "../lingering.ts";
import type { StarfinderMechanism } from "../mechanism.ts";

/** Hazards that nobody built. */
export const ACCIDENTS: readonly StarfinderMechanism[] = [
  {
    id: "bare-conduit",
    name: "Bare Power Conduit",
    type: "technological",
    tags: ["accident", "damage", "capture", "lasting"],
    crs: [0.5, 20],
    places: ["door", "console", "stairs"],
    triggers: ["contact"],
    spot: "the live rail",
    bypasses: [],
    reset: { kind: "timed", rounds: 10 },
    purpose: "Nobody built it. Vermin have stripped a cable, and the repair ticket is still open.",
    signs: [
      sign(
        "The lights dip now and then, and something has been gnawing at the wall panels.",
        "With each dip, a metal rail gives a faint buzz.",
      ),
      sign("A dead rat is stuck to a metal rail by one paw.", "Its fur is smoking slightly."),
      sign(
        "The paint on a metal rail has bubbled in the shape of a hand.",
        "It is still warm, and a cable lies against the back.",
      ),
    ],
    reveal: "A chewed power cable rests against a metal rail, just where a hand would go. All of it is live.",
    description: "The lights sink to a glow as current pours through the metal, clenching any hand that is on it.",
    click: click("A spark jumps to your fingertip.", "slap it away with the back of the hand", "take hold"),
    workarounds: [
      "Hook the cable away with something dry and plastic.",
      "Throw the breaker in the last section, and work in the dark.",
    ],
    afterwards: "The breaker trips, and the section is dark for a minute.",
    disable: [
      { skill: "engineering", label: "isolate the cable" },
      { skill: "computers", label: "route power around this section" },
    ],
    build: (kit) => ({
      initiative: kit.initiative,
      responses: [
        { label: "force the hand open", goal: "escape", check: { skill: "fort", dc: kit.saveDc } },
        { label: "knock the victim loose", goal: "rescue", check: { skill: "athletics", dc: kit.disable } },
      ],
      effects: [
        saveHalves("fort", kit.saveDc, damage(kit.dice(0.6), "electricity"), held("cannot let go")),
        {
          kind: "rounds",
          count: 2,
          each: [{ kind: "targets", who: "held", effects: [damage(kit.dice(0.25), "electricity")] }],
          after: unseal("A breaker trips, and the current dies."),
        },
      ],
    }),
  },
  {
    id: "inverted-grav-plate",
    name: "Inverted Grav Plate",
    type: "technological",
    tags: ["accident", "damage", "capture"],
    crs: [0.5, 20],
    places: ["corridor", "room", "stairs"],
    triggers: ["footfall", "passing"],
    unsuited: ["passing"],
    spot: "the gravity plate",
    bypasses: [],
    reset: { kind: "timed", rounds: 10 },
    purpose: "Nobody meant it. A tired technician crossed two leads.",
    signs: [
      sign(
        "One patch of floor is spotless. There is a coffee stain on the ceiling.",
        "The stain is a splash, and the cup is still up there.",
      ),
      sign("A few bolts lie on the ceiling.", "They roll about when you stamp, above one clean patch of floor."),
      sign(
        "A hanging cable curves upward at its end.",
        "It does so only above one plate, which has a new service tag.",
      ),
    ],
    reveal:
      "A gravity plate has its leads crossed, and holds small things to the ceiling. It throws people up there too, but in the second round it overloads and drops them.",
    description: "Down becomes up with a thump, and the plate starts a whine that cannot last.",
    click: click("Your stomach lifts, and your hair with it.", "grab the edge of the deck", "jump"),
    workarounds: [
      "Toss something heavy onto the plate, and cross once it has overloaded and cut out.",
      "Go round by the wall, holding the handrail.",
    ],
    afterwards: "The plate is dead for a minute, and all that was on the ceiling has come down.",
    disable: [{ skill: "engineering", label: "wind the plate down gently" }],
    build: (kit) => ({
      initiative: kit.initiative,
      responses: [
        {
          label: "crawl off the ceiling and down the wall",
          goal: "escape",
          check: { skill: "athletics", dc: kit.disable },
        },
        {
          label: "swing out of the field on a light fitting",
          goal: "escape",
          check: { skill: "acrobatics", dc: kit.disable },
        },
      ],
      effects: [
        {
          kind: "targets",
          who: "area",
          area: "a 10-ft. square",
          reach: 5,
          effects: [
            unlessFlying(saveNegates("reflex", kit.saveDc, held("falls onto the ceiling"), fall(kit.dice(0.4)))),
          ],
        },
        {
          kind: "rounds",
          count: 2,
          schedule: [
            {
              round: 2,
              effects: [
                say("The plate overloads, and gravity comes back all at once."),
                {
                  kind: "targets",
                  who: "held",
                  effects: [saveHalves("reflex", kit.saveDc, fall(kit.dice(0.4)))],
                },
              ],
            },
          ],
          after: [
            { kind: "targets", who: "held", effects: [{ kind: "move", to: "area", label: "is on the floor again" }] },
          ],
        },
      ],
    }),
  },
  {
    id: "brittle-coolant-line",
    name: "Brittle Coolant Line",
    type: "analog",
    tags: ["accident", "damage", "condition"],
    crs: [0.5, 20],
    places: ["corridor", "stairs", "console", "door"],
    triggers: ["contact", "warmth"],
    unsuited: ["warmth"],
    spot: "the buckled wall panel, to get past it",
    bypasses: [],
    reset: { kind: "none" },
    purpose: "Nobody built it. The pipe was due to be replaced nine years ago.",
    signs: [
      sign(
        "Something ticks softly behind the panels, and a thin mist lies along the floor.",
        "The ticking is ice, cracking. The mist spills from one white seam.",
      ),
      sign("One wall panel is furred with frost.", "It bulges, and the pipe behind it groans."),
      sign(
        "A row of drinks has been left to chill along the wall.",
        "The nearest have burst. A split pipe runs behind them.",
      ),
    ],
    reveal:
      "A buckled wall panel leans out across the way, so that anyone who passes must push it aside. Its open seam shows a split coolant pipe, plugged only by its own ice. A nudge would free it.",
    description: "A plug of ice pops loose, and white coolant roars out after it.",
    click: click("Ice squeals behind the panel.", "turn away and cover your face", "press on the panel"),
    workarounds: [
      "Spray water through the panel's seam, without touching it, until the ice is thick.",
      "Shut the coolant valve upstream, and let the pressure fall.",
    ],
    afterwards: "The floor is ice, and whatever the line was cooling begins to overheat.",
    disable: [{ skill: "engineering", label: "reach in through the seam and clamp the split" }],
    build: (kit) => ({
      conditions: {
        "numb with cold": {
          about: "-2 to attacks, Reflex, Computers and Engineering",
          modifiers: { attack: -2, reflex: -2, computers: -2, engineering: -2 },
        },
      },
      responses: [
        {
          label: "warm the frostbitten limbs",
          goal: "cure",
          condition: "numb with cold",
          check: { skill: "medicine", dc: kit.disable },
          rounds: 10,
        },
      ],
      effects: [
        everyoneIn(
          "a 15-ft. cone",
          saveHalves("fort", kit.saveDc, blast(kit.dice(0.5), "cold"), condition("numb with cold", 1, "hour")),
        ),
      ],
    }),
  },
  {
    id: "swollen-battery",
    name: "Swollen Battery",
    type: "technological",
    tags: ["accident", "damage", "condition", "lasting"],
    crs: [0.5, 10],
    places: ["chest", "console"],
    triggers: ["contact"],
    spot: "the safe's casing",
    bypasses: [],
    reset: { kind: "none" },
    purpose: "Nobody built it. The owner bought the cheapest battery that would fit.",
    signs: [
      sign(
        "There is a sweet smell, like fruit candy, and the casing of a data safe no longer quite meets at the corners.",
        "Something soft and silver is pushing out through the gap.",
      ),
      sign(
        "The air shimmers over the casing of a data safe, though it is switched off.",
        "One side is bowed like a cushion, and hisses faintly.",
      ),
      sign(
        "A recall notice lies on the floor beside a data safe.",
        "It is about the battery in this model, and says not to press on the case.",
      ),
    ],
    reveal:
      "The safe's backup battery has puffed up like a pillow. Any pressure on the casing would drive a screw into it.",
    description: "Something pops inside the casing, and a jet of pink flame flings out burning flecks.",
    click: click("The casing crunches, and starts to hiss.", "let go and turn away", "hold it shut"),
    workarounds: [
      "Smother that side of the casing in sand or fire foam before touching it.",
      "Chill the casing with an extinguisher, and keep it cold while you work.",
    ],
    afterwards:
      "Pink smoke sets off the fire alarm. What was inside is scorched, but can be saved if it is pulled out now.",
    disable: [{ skill: "engineering", label: "lift the battery out unpunctured" }],
    build: (kit) => ({
      conditions: { burning: { about: "clothes and gear are alight" } },
      responses: [
        {
          label: "smother the flames",
          goal: "cure",
          condition: "burning",
        },
      ],
      effects: [
        saveHalves(
          "reflex",
          kit.saveDc,
          damage(kit.dice(0.6), "fire"),
          ...lingering("burning", 3, {
            ...saveNegates("reflex", kit.saveDc, damage(kit.dice(0.25), "fire")),
            success: [{ kind: "recover", name: "burning" }],
          }),
        ),
      ],
    }),
  },
  {
    id: "failing-hull-patch",
    name: "Failing Hull Patch",
    type: "analog",
    tags: ["accident", "damage", "capture", "lasting"],
    crs: [3, 20],
    places: ["corridor", "room"],
    triggers: ["noise", "footfall"],
    unsuited: ["footfall"],
    spot: "the loose deck beside the patch",
    bypasses: [],
    reset: { kind: "none" },
    purpose: "Nobody meant it. The patch was to last until the next port.",
    signs: [
      sign(
        "There is a thin, steady whistle, and scraps of paper have gathered against one wall.",
        "The paper is held there by a draft, round the edge of a taped-up tray.",
      ),
      sign(
        "Your ears pop as you come in.",
        "The pressure is lower here, and lowest by a square of tape on the outer wall.",
      ),
      sign(
        "A meal tray is taped to the wall, and rimmed with frost.",
        "It is dished outward, and flexes at each footstep.",
      ),
    ],
    reveal: "A hole to vacuum was patched with a meal tray and tape. The least vibration would finish it.",
    description: "A patch vanishes through the wall, and the air goes howling after it with everything loose.",
    click: click("Tape rips, and the whistle becomes a roar.", "grab something fixed", "run"),
    workarounds: [
      "Suit up and vent this section first, so that no air is left to rush out.",
      "Clip on to the handrail, and creep past in silence.",
    ],
    afterwards:
      "After 2 rounds the gale dies, and the section is in vacuum: everyone must seal their armor. Its doors will not open until the hole is plugged.",
    disable: [{ skill: "engineering", label: "bond a proper plate over the hole", successes: 2 }],
    build: (kit) => ({
      initiative: kit.initiative,
      assumes: ["armor-seals"],
      responses: [
        { label: "push off against the gale", goal: "escape", check: { skill: "athletics", dc: kit.disable } },
        { label: "haul the victim off the hole", goal: "rescue", check: { skill: "athletics", dc: kit.disable } },
      ],
      effects: [
        everyoneIn(
          "a 30-ft. radius",
          saveNegates("reflex", kit.saveDc, damage(kit.dice(0.4), "bludgeoning"), held("is sucked against the hole")),
        ),
        {
          kind: "rounds",
          count: 2,
          each: [
            {
              kind: "targets",
              who: "held",
              effects: [saveHalves("fort", kit.saveDc, damage(kit.dice(0.2), "bludgeoning"))],
            },
          ],
          after: unseal("The gale dies away."),
        },
      ],
    }),
  },
  {
    id: "confused-autosurgeon",
    name: "Confused Autosurgeon",
    type: "technological",
    tags: ["accident", "damage", "condition", "capture", "lasting"],
    crs: [2, 20],
    places: ["room", "console"],
    triggers: ["warmth", "contact"],
    unsuited: ["contact"],
    spot: "the check-in screen",
    bypasses: [],
    reset: { kind: "timed", rounds: 10 },
    purpose: "It is a clinic's surgeon, and its last patient left without cancelling.",
    signs: [
      sign(
        "It smells of disinfectant. A screen on the wall apologizes for the long wait.",
        "The screen says 'You are next'. Folded arms show through a gap in the ceiling.",
      ),
      sign(
        "A tray of clean instruments has been laid out, in a room thick with dust.",
        "They were laid out today, by something that runs on a ceiling rail.",
      ),
      sign(
        "A dead looter lies here, with very neat stitches.",
        "There is a bill in his hand, for an operation that he did not need.",
      ),
    ],
    reveal:
      "A surgical rig folded into the ceiling still has an operation booked. It takes any warm body for the patient, unless it is dressed as staff.",
    description: "Padded arms unfold from the ceiling. A kind voice asks the patient to count backward.",
    click: click("A kind voice overhead says, 'There you are.'", "shout that you have eaten today", "lie still"),
    workarounds: [
      "Roll a warmed dummy under the rig, and let it get on with its work.",
      "Wear scrubs and a mask, and it takes you for staff.",
    ],
    afterwards: "After 3 rounds the rig lets go, and prints a bill. A patient who stayed is short of one minor organ.",
    disable: [
      { skill: "computers", label: "cancel the operation" },
      { skill: "engineering", label: "unplug one of the arms", part: "arms" },
    ],
    build: (kit) => ({
      initiative: kit.initiative,
      parts: [kit.part("arms", "surgical arm", { count: 2 })],
      responses: [
        { label: "slip the restraints", goal: "escape", check: { skill: "acrobatics", dc: kit.disable } },
        { label: "talk the rig into a discharge", goal: "rescue", check: { skill: "medicine", dc: kit.disable } },
      ],
      effects: [
        attack("padded arms", "melee", kit.attack, damage(kit.dice(0.1), "bludgeoning"), held("is strapped down")),
        {
          kind: "rounds",
          count: 3,
          schedule: [
            {
              round: 1,
              effects: [
                say("The rig offers an anesthetic, long out of date."),
                {
                  kind: "targets",
                  who: "held",
                  effects: [saveNegates("fort", kit.saveDc, condition("sickened", 10, "minute"))],
                },
              ],
            },
            {
              round: 2,
              effects: [
                {
                  kind: "targets",
                  who: "held",
                  effects: [attack("scalpel", "melee", kit.attack, damage(kit.dice(0.6), "slashing"))],
                },
              ],
            },
            {
              round: 3,
              effects: [
                {
                  kind: "targets",
                  who: "held",
                  effects: [attack("stapler", "melee", kit.attack, damage(kit.dice(0.4), "piercing"))],
                },
              ],
            },
          ],
          after: unseal("The arms go slack, and a slot prints the bill."),
        },
      ],
    }),
  },
  {
    id: "cracked-spell-capacitor",
    name: "Cracked Spell Capacitor",
    type: "hybrid",
    tags: ["accident", "damage", "condition"],
    crs: [0.5, 20],
    places: ["console", "chest", "room", "door"],
    triggers: ["contact", "noise"],
    spot: "the panel over the crystal",
    bypasses: [],
    reset: { kind: "timed", rounds: 10 },
    purpose: "Nobody built it. A crystal that soaks up stray magic has never been emptied.",
    signs: [
      sign(
        "Shadows here lag a little behind their owners, and the air tastes of tin.",
        "The lag is worst by one panel, where colored light leaks from the seam.",
      ),
      sign(
        "Small flowers of frost and flame are growing from a wall panel.",
        "They sprout along a crack, and chime when anyone speaks.",
      ),
      sign(
        "The labels here have all turned into other languages.",
        "They change again as you watch, in a ripple from one humming panel.",
      ),
    ],
    reveal: "A crystal in the wiring is cracked across, and brimming with the dregs of old spells.",
    description: "A crystal rings, and scraps of half-finished magic spill out, no two alike.",
    click: click("A crystal rings, and you can taste the note.", "empty your mind", "start a spell"),
    workarounds: [
      "Cast any minor spell at the crystal from afar, and pass while it refills.",
      "Set a spent spell gem down a hand's breadth from the panel, and let the charge drain into it.",
    ],
    afterwards: "For an hour, every spell that is cast here comes with harmless sparks and the smell of toast.",
    disable: [
      { skill: "mysticism", label: "draw off the stale magic" },
      { skill: "engineering", label: "shunt the crystal to ground" },
    ],
    build: (kit) => ({
      parts: [
        kit.part("crystal", "crystal", {
          lastEffect: [everyoneIn("a 20-ft. radius", saveHalves("fort", kit.saveDc, blast(kit.dice(0.5), "sonic")))],
        }),
      ],
      effects: [
        everyoneIn(
          "a 20-ft. radius",
          saveNegates("will", kit.saveDc, {
            kind: "table",
            dice: "1d4",
            rows: [
              { low: 1, high: 1, effects: [damage(kit.dice(0.9), "fire")] },
              { low: 2, high: 2, effects: [damage(kit.dice(0.7), "cold"), condition("staggered", 1, "minute")] },
              { low: 3, high: 3, effects: [damage(kit.dice(0.7), "sonic"), condition("deafened", 10, "minute")] },
              { low: 4, high: 4, effects: [condition("confused", "1d4")] },
            ],
          }),
        ),
      ],
    }),
  },
];
