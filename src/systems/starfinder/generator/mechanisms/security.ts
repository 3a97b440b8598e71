import { click, sign } from "../../../neutral/shorthand.ts";
import { attack, condition, damage, everyoneIn, held, saveNegates } from "../../blocks.ts";
import type { StarfinderMechanism } from "../mechanism.ts";

/** Traps that stop, mark or catch an intruder more than they hurt. */
export const SECURITY: readonly StarfinderMechanism[] = [
  {
    id: "tracer-dye-pack",
    name: "Tracer Dye Pack",
    type: "technological",
    tags: ["condition"],
    crs: [0.5, 6],
    places: ["chest", "door"],
    triggers: ["lid", "door"],
    bypasses: ["badge", "lock", "keypad"],
    reset: { kind: "manual" },
    purpose: "The insurer would not cover the contents without it.",
    signs: [
      sign(
        "Everything has been scrubbed, but the cracks between the floor tiles are faintly orange.",
        "The orange spreads in a fan from the latch, and glitters.",
      ),
      sign(
        "A wanted notice on the wall shows someone bright orange.",
        "The picture was taken right here, from just above the latch.",
      ),
      sign(
        "Your comm finds hundreds of tiny devices nearby.",
        "They are all in one place, behind the latch, and are not yet switched on.",
      ),
    ],
    reveal: "A pressurized pouch behind the latch is full of dye, glittering with tiny transmitters.",
    description: "A pouch bursts with a bang, and the air turns a brilliant, sticky orange.",
    click: click("Something behind the latch swells with a squeak.", "duck below the latch", "peer at it"),
    workarounds: [
      "Tape a bag over the latch to catch the spray.",
      "Wear a throwaway coverall and a mask, and leave them behind.",
    ],
    afterwards: "Orange footprints lead wherever the party goes, and security follows them, ten minutes behind.",
    disable: [{ skill: "engineering", label: "let the pressure out of the pouch" }],
    build: (kit) => ({
      conditions: {
        "dyed orange": {
          about: "known on sight as a thief, and tracked by security anywhere on the premises",
          noEffect: "It changes how people treat them, and no roll against a trap.",
        },
      },
      responses: [
        { label: "rinse out the eyes", goal: "cure", condition: "blinded" },
        {
          label: "mix a solvent for the dye",
          goal: "cure",
          condition: "dyed orange",
          check: { skill: "medicine", dc: kit.disable },
          rounds: 100,
        },
      ],
      effects: [
        {
          kind: "targets",
          who: "area",
          area: "a 10-ft. cone",
          reach: 10,
          effects: [
            saveNegates(
              "reflex",
              kit.saveDc,
              condition("dyed orange", 3, "day"),
              saveNegates("fort", kit.saveDc, condition("blinded", 1, "minute")),
            ),
          ],
        },
      ],
    }),
  },
  {
    id: "riot-foam",
    name: "Riot Foam",
    type: "technological",
    tags: ["condition", "capture"],
    crs: [0.5, 20],
    places: ["corridor", "stairs", "door", "room"],
    triggers: ["light-beam", "microphone", "floor-plate"],
    unsuited: ["microphone"],
    bypasses: ["badge", "keypad"],
    reset: { kind: "manual" },
    purpose: "The station's police wanted a crowd to stay where it was until morning.",
    signs: [
      sign(
        "There are chisel marks on the floor, and pink crumbs in the corners.",
        "The chisel marks outline pairs of feet. The crumbs are as hard as brick.",
      ),
      sign(
        "A boot is stuck to the floor, in a pink lump.",
        "It was cut open to let the foot out. Above it is an oversized sprinkler.",
      ),
      sign(
        "A can of solvent and a mallet hang in a case marked 'For staff'.",
        "The case is mounted at shoulder height, above a pink tide line.",
      ),
    ],
    reveal: "Half the sprinkler heads are too wide for water. They lead to tanks of quick-setting foam.",
    description: "Pink foam gushes from the sprinklers, swells to the waist and starts to stiffen.",
    click: click("The sprinklers cough, and smell of bubble gum.", "climb onto something", "drop flat"),
    workarounds: [
      "Grease yourselves well: the foam cannot grip anything oily.",
      "Tie bags over the wide sprinkler heads.",
    ],
    afterwards:
      "The way is blocked to the waist with hard foam, which crumbles in an hour. A patrol comes to collect in ten minutes.",
    disable: [
      { skill: "engineering", label: "shut off the hardener" },
      { skill: "computers", label: "put the sprayers into cleaning mode" },
    ],
    build: (kit) => ({
      conditions: {
        "set in foam": {
          about: "cannot move or act until the foam is broken or crumbles",
          cannotAct: true,
          modifiers: { ac: -2 },
        },
      },
      responses: [
        {
          label: "wade out of the foam",
          goal: "escape",
          check: { skill: "athletics", dc: kit.disable },
          success: [{ kind: "recover", name: "entangled" }],
        },
        {
          label: "split the foam along a seam",
          goal: "rescue",
          check: { skill: "engineering", dc: kit.disable },
          success: [{ kind: "recover", name: "set in foam" }],
        },
        {
          label: "chip the foam away",
          goal: "rescue",
          rounds: 100,
          success: [{ kind: "recover", name: "set in foam" }],
        },
      ],
      effects: [
        everyoneIn(
          "a 15-ft. radius",
          saveNegates("reflex", kit.saveDc, held("is stuck in the foam"), condition("entangled", 1, "minute")),
        ),
        {
          kind: "delay",
          rounds: 2,
          effects: [{ kind: "targets", who: "held", effects: [condition("set in foam", 1, "hour")] }],
        },
      ],
    }),
  },
  {
    id: "deterrent-strobes",
    name: "Deterrent Strobes",
    type: "technological",
    tags: ["condition", "lasting"],
    crs: [0.5, 12],
    places: ["room", "corridor", "stairs", "console"],
    triggers: ["microphone", "heat-sensor", "light-beam", "console"],
    bypasses: ["badge", "hidden-switch"],
    reset: { kind: "timed", rounds: 10 },
    purpose: "The company's lawyers approved it, because it leaves no marks.",
    signs: [
      sign(
        "The company posters here have faded almost white. Dark goggles hang on a hook.",
        "The goggles are welder's grade. The posters are palest where they face the lamps.",
      ),
      sign(
        "The shadow of a chair is printed on the wall, and the chair is gone.",
        "Everything else was bleached by the emergency lamps.",
      ),
      sign("The emergency lamps have cables as thick as a thumb.", "A capacitor whines behind each."),
    ],
    reveal: "The emergency lamps hold flash tubes fit for a landing field, all aimed at eye level.",
    description: "The lamps hammer out white flashes, while a recording thanks you for your cooperation.",
    click: click("The lamps give a rising whine.", "bury your face in your arm", "look for the source"),
    workarounds: ["Bind your eyes and feel your way.", "Hang a coat over each lamp."],
    afterwards: "The flashes are seen from far down the corridor, and a guard in goggles comes to look in 5 rounds.",
    disable: [{ skill: "engineering", label: "pull the tube from a lamp", part: "lamps" }],
    build: (kit) => ({
      initiative: kit.initiative,
      exit: 30,
      parts: [kit.part("lamps", "lamp", { count: 2 })],
      effects: [
        {
          kind: "rounds",
          count: 3,
          now: true,
          each: [
            everyoneIn(
              "a 30-ft. radius",
              saveNegates("fort", kit.saveDc, condition("dazzled", 1, "hour"), {
                kind: "when",
                is: "lamps > 1",
                label: "both lamps work",
                effects: [condition("blinded", 1, "minute")],
              }),
            ),
          ],
        },
      ],
    }),
  },
  {
    id: "silent-alarm",
    name: "Silent Alarm",
    type: "technological",
    tags: ["capture"],
    crs: [3, 20],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    triggers: ["camera", "microphone", "light-beam", "console", "lid", "door"],
    bypasses: ["keypad", "badge"],
    reset: { kind: "timed", rounds: 600 },
    purpose: "The owner wants intruders to feel safe until the robots are awake.",
    signs: [
      sign(
        "Narrow tread marks cross the floor and stop at a blank wall.",
        "The wall has a hairline seam, and is warm. Chargers hum behind it.",
      ),
      sign(
        "A small light on the ceiling blinks in time with your steps.",
        "It is a transmitter, aimed at one blank wall.",
      ),
      sign(
        "The floor plan on the wall shows a closet that is not there.",
        "Where its door should be, the paneling is scratched at the height of a robot's shoulder.",
      ),
    ],
    reveal: "A transmitter is wired to a closet behind the wall, where security robots stand on their chargers.",
    description: "A wall slides open. Security robots roll out, and ask everyone to lie face down.",
    notes: { "At the table": "Nothing shows for 3 rounds, so let the party carry on. Then the robots come out." },
    workarounds: ["Barricade the robots' closet.", "Jam the transmitter's band with a comm unit."],
    afterwards: "The robots report as they go. If they fall silent, guards come five minutes later.",
    disable: [
      { skill: "computers", label: "log the alert as a drill", successes: 2 },
      { skill: "engineering", label: "loop the all-clear signal", successes: 2 },
    ],
    build: (kit) => ({
      effects: [
        {
          kind: "delay",
          rounds: 3,
          // Two creatures make an encounter two above their own CR.
          effects: [{ kind: "encounter", count: 2, creatures: "security robots", level: kit.cr - 2 }],
        },
      ],
    }),
  },
  {
    id: "lockout-stunner",
    name: "Lockout Stunner",
    type: "technological",
    tags: ["damage", "condition"],
    crs: [1, 20],
    places: ["console", "door"],
    triggers: ["console", "door"],
    bypasses: ["badge", "keypad"],
    reset: { kind: "timed", rounds: 2 },
    purpose: "The firm prosecutes everyone, and likes them to lie still for the photograph.",
    signs: [
      sign(
        "The floor here is padded, and a liability waiver is posted in very small print.",
        "The waiver is about electric shocks. The padding is just the length of a body.",
      ),
      sign("The company logo is on a hinge.", "Two small barbs show beneath its lower edge."),
      sign(
        "Curls of very fine wire have been swept into a corner.",
        "Each ends in a dart, with a thread of someone's shirt on it.",
      ),
    ],
    reveal: "Wired darts sit behind a hinged company logo, next to a scanner that files the face of whoever they hit.",
    description: "The logo flips up and spits a pair of wired darts. A scanner flashes for the record.",
    click: click("The logo flips up, and a voice says 'Smile'.", "turn sideways", "put your hands up"),
    workarounds: ["Hang a thick coat over the logo.", "Work from the side, out of the logo's line."],
    afterwards: "The victim's face is on every screen in the building.",
    disable: [
      { skill: "engineering", label: "snip the dart leads" },
      { skill: "computers", label: "enroll the party as contractors" },
    ],
    build: (kit) => ({
      conditions: {
        blacklisted: { about: "-4 to Computers while on the owner's network", modifiers: { computers: -4 } },
      },
      responses: [
        {
          label: "delete the intruder record",
          goal: "cure",
          condition: "blacklisted",
          check: { skill: "computers", dc: kit.disable },
          rounds: 10,
        },
      ],
      effects: [
        attack(
          "wired darts",
          "ranged",
          kit.attack,
          damage(kit.dice(0.5), "electricity"),
          condition("blacklisted"),
          saveNegates("fort", kit.saveDc, condition("stunned", "1d4")),
        ),
      ],
    }),
  },
  {
    id: "stasis-column",
    name: "Stasis Column",
    type: "hybrid",
    tags: ["condition", "capture"],
    crs: [8, 20],
    places: ["room", "door", "chest", "console"],
    triggers: ["ward", "lid", "console", "door"],
    bypasses: ["password", "badge"],
    reset: { kind: "manual" },
    purpose: "A collector prefers her burglars undamaged, for questioning.",
    signs: [
      sign(
        "Dust hangs in the air here, and takes far too long to settle.",
        "It hangs in a column, between a disc in the floor and another above.",
      ),
      sign("A dropped coin is still falling, very slowly.", "It is between two projectors, whose runes glow amber."),
      sign(
        "Your clocks disagree by a few seconds.",
        "The slowest is on whoever stands nearest to a pair of etched discs.",
      ),
    ],
    reveal: "Two rune-etched projectors freeze an intruder in time, then send them to a cell.",
    description: "A column of amber light snaps on. All inside it stops, and slowly starts to fade.",
    click: click(
      "The air turns amber, and your friends' voices drop to a drawl.",
      "fix your mind on counting",
      "call for help",
    ),
    workarounds: [
      "It holds only one living thing at a time: give it a houseplant.",
      "Slide a mirror over the lower projector.",
    ],
    afterwards:
      "Anyone whom it took is in the owner's cell. She is told that she has a guest, and the column is dark until she resets it.",
    disable: [
      { skill: "mysticism", label: "still the runes on a projector", part: "projectors" },
      { skill: "engineering", label: "cut the feed to a projector", part: "projectors" },
    ],
    build: (kit) => ({
      conditions: {
        "frozen in time": { about: "cannot act, and knows nothing of what passes", cannotAct: true },
        "in a cell": {
          about: "a prisoner of the trap's owner, far from the others",
          away: true,
          loss: "taken prisoner",
        },
      },
      parts: [kit.part("projectors", "projector", { count: 2 })],
      responses: [
        {
          label: "coax time back into the column",
          goal: "rescue",
          check: { skill: "mysticism", dc: kit.disable },
          success: [{ kind: "recover", name: "frozen in time" }, condition("staggered", 1, "minute")],
        },
        {
          label: "forge a release order",
          goal: "rescue",
          check: { skill: "computers", dc: kit.disable },
          success: [{ kind: "recover", name: "frozen in time" }],
        },
      ],
      effects: [
        saveNegates("will", kit.saveDc, held("hangs in the amber light"), condition("frozen in time")),
        {
          kind: "rounds",
          count: 5,
          schedule: [
            {
              round: 5,
              effects: [
                {
                  kind: "targets",
                  who: "held",
                  effects: [
                    { kind: "move", to: "clear", label: "is teleported away" },
                    { kind: "recover", name: "frozen in time" },
                    condition("in a cell"),
                  ],
                },
              ],
            },
          ],
          after: [
            {
              kind: "targets",
              who: "held",
              effects: [
                { kind: "move", to: "area" },
                { kind: "recover", name: "frozen in time" },
              ],
            },
          ],
        },
      ],
    }),
  },
];
