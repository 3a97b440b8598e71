import { atRandom, everyoneIn, shared, theOneBehind } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { click, eachRound, frontRank, sign, snared, struggles, way } from "../shorthand.ts";

/** Mechanisms that strike with the elements or with sheer force. */
export const GLYPHS: readonly Mechanism[] = [
  {
    id: "flame-glyph",
    genre: "fantasy",
    uncanny: true,
    aim: "damage",
    tags: ["rune", "glyph", "flame"],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    write: (kit) => ({
      name: "Flame Glyph",
      purpose: "A court wizard was paid by the ward, and gave every client the same one.",
      signs: [
        sign("The stonework here is warm, and no moss grows on it.", "The warmth is greatest at one small red mark."),
        sign(
          "Every candle here has slumped into a puddle.",
          "None was ever lit. They all lean away from the same spot.",
        ),
        sign(
          "The shape of a person stands pale on a blackened wall.",
          "It has one arm stretched out. The soot fans from where it was reaching.",
        ),
        sign(
          "A cat lies asleep here, on bare stone.",
          "It has picked the one warm spot, a hand's breadth from a red mark.",
        ),
      ],
      reveal: "One mark is red, and is a word for fire.",
      trigger: ["ward", "sigil"],
      description: "A ball of flame blooms.",
      click: click("The air rushes inward, and one mark glows red.", "dive behind something", "back away on your feet"),
      effects: [everyoneIn(kit.area(20, "radius"), kit.saveHalves("shelter", shared(kit.damage(1, "fire"))))],
      workarounds: [
        "Throw wet clay at the red mark until it is covered.",
        "Feed the red mark a lit torch: it swallows the flame, and sleeps for a minute.",
      ],
      ways: [way("arcana", "change the word for fire into the word for ash")],
      afterwards: "Cloth and paper nearby are alight, and the mark is dull for an hour.",
    }),
  },
  {
    id: "leaping-spark",
    genre: "fantasy",
    uncanny: true,
    aim: "damage",
    tags: ["rune"],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    write: (kit) => ({
      name: "Leaping Spark",
      purpose: "A storm priest bottled one bolt, for thieves who bring a friend.",
      signs: [
        sign("The hair lifts on your arms.", "It lifts more for whoever wears the most metal, and points at one spot."),
        sign(
          "A pattern like a fern is burnt into the floor.",
          "It forks at a pair of boot prints, and runs on to a second pair.",
        ),
        sign(
          "Pins and nails cling to the wall in a bristling patch.",
          "Copper threads lie under them, and a blue spark meets your finger.",
        ),
        sign(
          "The air smells as it does after a thunderstorm.",
          "Your teeth ache near one spot, where the stone has been fused to glass.",
        ),
      ],
      reveal: "Copper threads run from the marks into the floor, and hold a bolt of lightning.",
      trigger: ["sigil", "ward"],
      description: "Lightning jumps from one body to the next.",
      click: click("Your buckles begin to buzz.", "fling away whatever metal you hold", "grab a companion"),
      effects: [
        kit.saveHalves("dodge", kit.damage(1, "electricity")),
        theOneBehind(kit.saveHalves("dodge", kit.damage(0.5, "electricity"))),
      ],
      workarounds: [
        "Trail a chain from the copper threads to a puddle.",
        "Wrap up in dry wool, and leave all metal behind.",
      ],
      ways: [way("arcana", "draw the charge off along the threads")],
      afterwards: "The crack is heard in the next room. The victims' blades pick up pins for a day.",
    }),
  },
  {
    id: "winters-breath",
    genre: "fantasy",
    uncanny: true,
    aim: "damage",
    tags: ["capture", "rune"],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    write: (kit) => ({
      name: "Winter's Breath",
      purpose: "It once kept a larder cold, and the cook taught it to keep pilferers too.",
      signs: [
        sign("Your breath shows in the air.", "It drifts toward one carved face, whose lips are furred with frost."),
        sign(
          "A pair of boots stands upright, with nobody in them.",
          "They are frozen to the floor. The laces were cut in a hurry.",
        ),
        sign(
          "Icicles grow sideways from the wall.",
          "They all point away from one spot, and spread from it in a wedge.",
        ),
        sign(
          "A ham hangs from a hook, as hard as wood and years old.",
          "It is furred with rime on one side only, the side that faces a carving.",
        ),
      ],
      reveal: "The marks end at a carved face, and frost spreads from its lips in a wedge.",
      trigger: ["ward", "sigil"],
      description: "A white gale howls out, and ice closes over everything.",
      click: click(
        "Something draws a long breath, and your lashes freeze.",
        "turn your back and keep your feet moving",
        "plant your feet",
      ),
      effects: [
        frontRank(
          kit.area(15, "cone"),
          kit.saveHalves("endure", shared(kit.damage(1, "cold")), ...snared(kit, "is frozen to the floor")),
        ),
      ],
      responses: struggles(kit),
      workarounds: [
        "Stand a lit brazier under the marks, until they run with water.",
        "Come at it along the wall, outside the wedge of frost.",
      ],
      ways: [way("arcana", "melt the first of the marks")],
      afterwards: "The floor is sheet ice for an hour, and every waterskin is frozen solid.",
    }),
  },
  {
    id: "thunder-seal",
    uncanny: true,
    aim: "damage",
    tags: ["rune", "symbol"],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Thunder Seal", "Concussion Horn"),
      purpose: dress(
        "The captain of the guard was a heavy sleeper.",
        "It was built to clear a launch bay, and now clears out trespassers.",
      ),
      signs: [
        sign(
          "Your footsteps make no echo here.",
          dress(
            "Every sound is being drawn into one round boss, which trembles.",
            "The walls are lined with foam, all but one round grille, which trembles.",
          ),
        ),
        sign("All the glass here lies in powder.", "Nothing struck it. Each heap lies just below where it stood."),
        sign(
          dress("Little plugs of wax litter the floor.", "Little plugs of orange foam litter the floor."),
          "They come in pairs, and each has the shape of an ear.",
        ),
        sign(
          "A puddle on the floor shivers in perfect rings.",
          dress(
            "They spread from the side nearest one round boss in the wall.",
            "They spread from the side nearest one round grille in the wall.",
          ),
        ),
      ],
      reveal: dress(
        "The marks hold a thunderclap, shut in a round boss that hums.",
        "A horn as wide as a barrel hums behind a grille.",
      ),
      trigger: ["sigil", "ward"],
      description: "A thunderclap shakes the walls, and is heard far off.",
      click: click("Your ears pop, and all goes quiet.", "cover your ears and open your mouth", "listen hard"),
      effects: [
        everyoneIn(
          kit.area(15, "radius"),
          kit.saveHalves("endure", shared(kit.damage(dress(1, 0.6), "sonic")), kit.condition("deafened", 1, "minute")),
        ),
      ],
      workarounds: [
        dress("Tie a bedroll over the boss.", "Tape a mattress over the grille."),
        dress(
          "Hum its own note back at it, and it cannot gather itself.",
          "Play its own hum back at it, and it cuts out to stop the feedback.",
        ),
      ],
      ways: [way(dress("arcana", "tinker"), dress("let the stored sound out in a whisper", "cut the horn's driver"))],
      afterwards: "Everything on this level knows that someone is here, and roughly where.",
    }),
  },
  {
    id: "repelling-ward",
    uncanny: true,
    ownSignsOnly: true,
    aim: "damage",
    tags: ["rune"],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    unsuited: ["sigil", "stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Repelling Ward", "Repulsor Plate"),
      purpose: dress(
        "An abbess grew tired of telling pilgrims to stand back.",
        "It was sold for crowd control, and someone has removed the limiter.",
      ),
      signs: [
        sign(
          "The dust has been swept back in a neat half circle.",
          "A pinch of it, tossed in, slides out again by itself.",
        ),
        sign(
          "The wall behind you is dented, at the height of your shoulders.",
          "There are several dents, of several sizes. One has a buckle stuck in it.",
        ),
        sign(
          "A hanging chain leans a little, though there is no draft.",
          "Wherever it is held, it leans away from the same spot.",
        ),
        sign(
          dress(
            "A ring of pebbles and crumbs lies round one spot, as if thrown back from it.",
            "A ring of screws and crumbs lies round one spot, as if thrown back from it.",
          ),
          "A crumb that is flicked in shoots back past your ear.",
        ),
      ],
      reveal: dress(
        "The air near the marks pushes gently at your hand, and holds a far harder shove in store.",
        "A field emitter pushes gently at your hand, and holds a far harder shove in store.",
      ),
      trigger: ["ward", "sigil"],
      description: "An unseen wall slams outward, and knocks people off their feet.",
      click: click(
        "The air goes as firm as a mattress against your chest.",
        "go limp and roll with it",
        "lean into it",
      ),
      effects: [
        everyoneIn(
          kit.area(10, "radius"),
          kit.saveHalves("brace", shared(kit.damage(dress(1, 0.6), "force")), kit.condition("prone")),
        ),
      ],
      workarounds: [
        "Throw a full sack ahead, for it shoves anything that crosses, and pass while it is spent.",
        dress("Hide, and listen for the password as a local goes through.", "Borrow a badge from one of the staff."),
      ],
      ways: [
        way(
          dress("arcana", "tinker"),
          dress("turn the marks to push against each other", "set the emitter to push against its own mount"),
        ),
      ],
      afterwards: "Whatever was held in a hand, lights included, is scattered far behind.",
    }),
  },
  {
    id: "burning-eye",
    uncanny: true,
    ownSignsOnly: true,
    aim: "damage",
    tags: ["lasting"],
    places: ["door", "corridor", "room", "stairs"],
    unsuited: ["stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Burning Eye", "Tracking Laser"),
      purpose: dress(
        "A sun cult left their god one eye to watch with.",
        "It burnt micrometeors off the hull, until it was remounted indoors.",
      ),
      signs: [
        sign(
          "A glass bead is set high in the wall, and it is quite free of dust.",
          "Move a light, and something inside it moves too.",
        ),
        sign(
          "Thin scorched lines wander over the floor, like a child's scribble.",
          "Each follows a trail of footprints, and ends where they do.",
        ),
        sign(
          dress(
            "Dead moths lie in a ring, each with a hole through it.",
            "Dead flies lie in a ring, each with a hole through it.",
          ),
          "The holes all slant the same way, up toward a glint in the wall.",
        ),
        sign(
          "A smoked visor lies on the floor, cut neatly in two.",
          "The edges have melted. The cut slants down from high on the wall.",
        ),
      ],
      reveal: dress(
        "The marks lead up to a crystal lens that turns to follow you.",
        "A lens on a gimbal turns to follow you.",
      ),
      trigger: ["ward"],
      description:
        "A lens opens like an eye, high on the wall, and a white ray hunts across the floor. Beyond it, a door starts slowly to close.",
      click: click("A spot of white light slides up your leg.", "hold up something polished", "freeze"),
      effects: [eachRound(3, atRandom(kit.attack("ray", "ranged", kit.damage(1 / 3, dress("radiant", "fire")))))],
      parts: [kit.part("lens", "glass")],
      notes: {
        Choice:
          "While the ray hunts, the door beyond it is closing, and it locks after 3 rounds. Run back out of sight, or press on under fire.",
      },
      workarounds: [
        "Fill the place with smoke.",
        dress("Throw mud or paint over the lens.", "Throw paint or sealant over the lens."),
      ],
      ways: [way(dress("arcana", "tinker"), dress("close the eye with its own sign for night", "lock the gimbal"))],
      afterwards: "Whatever the ray crossed is smouldering. The lens, if it is whole, would fetch a good price.",
    }),
  },
];
