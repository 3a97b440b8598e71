import { atRandom, shared } from "../../../engine/blocks.ts";
import type { Premise } from "../premise.ts";
import { shove } from "../room-kit.ts";

/** The work of wizards and of scientists. */

const orrery: Premise = {
  id: "orrery",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Orrery", "The Navigation Sphere"),
    tags: ["magical", "machine"],
    purpose: dress(
      "An astrologer built it to show the end of the world, to anyone who meddled.",
      "Its builders modelled their star's death, in more detail than is safe.",
    ),
    clue: dress(
      "A model of the heavens fills the dome, and its planets hang in your way. Its sun is warm, and has blistered their paint.",
      "A model of a star system fills the dome, and its planets hang in your way. Its sun gives off real radiation.",
    ),
    closerLook: dress(
      "The dial at the rim has been turned to a date far in the future, and is held there by a pin.",
      "The console at the rim shows a date five billion years ahead, and the word PAUSED.",
    ),
    reveal: dress(
      "Moving any planet shakes the pin out, and the model runs on to its last day.",
      "Moving any planet resumes the simulation, and the model runs on to its last day.",
    ),
    trigger: "pushing a planet aside",
    description: "The dome closes. The planets begin to move, and the sun turns red.",
    goal: { text: "Turn the model's sky back, and the dome opens.", stop: ["calendar"] },
    ending: "the model reaches its last day, its sun goes out for good, and the dome opens",
    workarounds: [
      dress(
        "Hold the pin in while someone else handles the planets.",
        "Hold down the pause key while someone else handles the planets.",
      ),
      "Crawl across under the planets while they are still, touching none.",
    ],
    afterwards: dress(
      "The model stops on a date next month, with three planets in line.",
      "The model stops on a system that is on no chart, with a course plotted to it.",
    ),
    zones: [
      { id: "rim", name: "the rim", preposition: "on" },
      { id: "outer", name: "the outer orbits", start: true, next: ["inner", "works"] },
      { id: "inner", name: "the inner orbits" },
      { id: "works", name: dress("the gear well", "the reactor well"), about: "under the sun" },
    ],
    elements: {
      planets: [
        {
          name: "Planets",
          description: dress(
            "Globes the size of barrels come round on their arms.",
            "Globes the size of fuel drums come round on tractor beams.",
          ),
          count: 20,
          zones: ["outer", "rim"],
          effects: [
            kit.attack(
              "planet",
              "melee",
              kit.damage(0.7, "bludgeoning"),
              shove("inner", "is batted into the inner orbits"),
            ),
          ],
          ways: [
            stop(
              "force",
              "outer",
              "bend their arms until they foul each other",
              "shove them off their beams, one by one",
            ),
            stop("tinker", "works", "lift their gears out of mesh", "shut down their tractor beams"),
            halve("observe", "rim", "call each planet as it comes"),
          ],
        },
        {
          name: "Comet",
          description: dress(
            "A ball of ice on a chain swings in from the dark, like a flail.",
            "A ball of ice on a tether swings in from the dark, like a flail.",
          ),
          count: 20,
          zones: ["outer", "rim", "inner"],
          effects: [atRandom(kit.save("dodge", kit.damage(0.9, "bludgeoning")))],
          ways: [
            stop("force", "outer", "haul in its chain, hand over hand", "haul in its tether, hand over hand"),
            stop("tinker", "works", "take apart the gears that swing it", "strip down its winch"),
            halve("observe", "rim", "plot where it will pass"),
          ],
        },
      ],
      sun: [
        {
          name: "Swelling sun",
          description: "The model sun swells, and throws out sheets of real flame.",
          count: 10,
          zones: ["inner", "works"],
          spreads: [
            { round: 2, zones: ["outer"] },
            { round: 3, zones: ["rim"] },
          ],
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.5, "fire")))],
          ways: [
            halve("force", "inner", "haul the largest planet in front of it"),
            stop("faith", "inner", "make it set, with the hymn for dusk", "damp the stellar energy in its core"),
            stop("balance", "inner", "climb above the flames, and close its fuel taps one by one"),
          ],
        },
        {
          name: "Black sun",
          description: "The sun goes black, and drags everything towards it with crushing force.",
          count: 10,
          from: 2,
          effects: [
            kit.save(
              "brace",
              shared(kit.growing(0.6, "bludgeoning", 2)),
              shove("inner", "is dragged into the inner orbits"),
            ),
          ],
          ways: [
            stop("faith", "inner", "rekindle it with the hymn of dawn", "turn its gravitons back into light"),
            stop(
              "balance",
              "inner",
              "climb its stand against the pull, and unscrew it",
              "climb its pylon against the pull, and unplug its leads",
            ),
          ],
        },
      ],
      calendar: [
        {
          name: dress("Date dial", "Simulation"),
          description: dress(
            "It spins on towards the last day, and cannot be held by hand.",
            "The date on the console races ahead, and the pause key is dead.",
          ),
          ways: [
            stop(
              "riddle",
              "rim",
              "reckon today's sky, and wind the dial back to match it",
              "roll it back, an age at a time",
            ),
            stop(
              "arcana",
              "works",
              "unwind the enchanted spindle that drives it",
              "unwind the time crystal that drives it",
            ),
          ],
        },
      ],
    },
  }),
};

const mirrorGallery: Premise = {
  id: "mirror-gallery",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Gallery of Mirrors", "The Hologram Gallery"),
    tags: ["magical", "door"],
    purpose: dress(
      "A vain recluse made sure that visitors would meet nobody here but themselves.",
      "A vain tycoon made sure that visitors would meet nobody here but their own holograms.",
    ),
    clue: dress(
      "The gallery ahead is dark, and lined with mirrors. In the nearest, your reflections are a heartbeat late.",
      "The gallery ahead is dark, and lined with mirrors. In the nearest, your reflections move a heartbeat late.",
    ),
    closerLook: dress(
      "One of them is not looking at you, but at an unlit crystal lamp in the middle of the room.",
      "They are holograms. One is not looking at you, but at an idle projector in the middle of the room.",
    ),
    reveal: dress(
      "A light within a few paces of the lamp kindles it. That wakes the mirrors, and they hide the doors.",
      "A light within a few paces of the projector's sensor starts the show, which hides the doors.",
    ),
    trigger: dress("bringing a light near the lamp", "bringing a light near the projector"),
    triggerKind: "proximity",
    description: dress(
      "The lamp blazes. There are suddenly forty doors, and four hundred of you.",
      "The projector blazes. There are suddenly forty doors, and four hundred of you.",
    ),
    goal: { text: "Find the true way out.", stop: ["doors"], exit: "north" },
    ending: dress(
      "the mirrors cloud over, and the false doors fade from them",
      "the mirrors go dark, and the false doors fade from them",
    ),
    workarounds: [
      "Bring no light in, and cross in the dark with one hand on the wall.",
      dress(
        "Grope to the lamp with no light, and tie a cloak over it.",
        "Grope to the projector with no light, and tape over its sensor.",
      ),
    ],
    afterwards: dress(
      "For a day their reflections wear the wounds that they took here.",
      "The gallery has scanned them all, and its owner can now wear their faces.",
    ),
    zones: [
      { id: "lamp", name: dress("the lamp", "the projector"), preposition: "at", start: true, next: ["west", "east"] },
      { id: "west", name: "the west arcade" },
      { id: "north", name: "the far arcade" },
      { id: "east", name: "the east arcade" },
    ],
    elements: {
      light: [
        {
          name: dress("Burning beam", "Laser"),
          description: dress(
            "A beam from the lamp leaps from mirror to mirror, hotter at each.",
            "A laser from the projector leaps from mirror to mirror, hotter at each.",
          ),
          count: 20,
          zones: ["lamp", "north"],
          spreads: [{ round: 2, zones: ["west", "east"] }],
          effects: [kit.save("dodge", shared(kit.growing(0.6, "fire")))],
          ways: [
            stop(
              "tinker",
              "lamp",
              "free the lamp's stiff shutters, and close them",
              "strip down the projector's laser",
            ),
            stop("force", "west", "wrench the mirrors on its path askew"),
            halve("balance", "lamp", "catch it on a shard of mirror, and turn it aside"),
          ],
        },
        {
          name: "Glare",
          description: "Every mirror flashes white at once, hot enough to blister.",
          count: 20,
          zones: ["lamp", "north"],
          spreads: [{ round: 2, zones: ["west", "east"] }],
          effects: [kit.save("endure", shared(kit.growing(0.5, "fire")), kit.condition("blinded", 1))],
          ways: [
            stop("tinker", "lamp", "unseat the lamp's crystal", "unseat the projector's lens"),
            stop("force", "west", "smash the brightest mirrors, one by one"),
            halve("observe", "lamp", "see the flicker before each flash, and call it"),
          ],
        },
      ],
      doubles: [
        {
          name: "Doubles",
          description: dress(
            "A reflection steps out of the tallest mirror with a blade, and uses it.",
            "A hologram steps out of the tallest mirror with a blade of hard light, and uses it.",
          ),
          count: 10,
          zones: ["west", "north", "east"],
          effects: [atRandom(kit.attack("double", "melee", kit.damage(0.9, "slashing")))],
          ways: [
            stop("faith", "east", "call each reflection home by name", "cut their psychic link to the originals"),
            stop("balance", "east", "move so fast that they fall out of step"),
            quick("force", "east", "smash the tallest mirror"),
          ],
        },
        {
          name: "False arches",
          description: dress(
            "Half of the archways are only glass, which shatters on whoever is fooled.",
            "Half of the archways are only pictures, over force fields that cut whoever is fooled.",
          ),
          acts: "entering",
          zones: ["west", "north", "east"],
          effects: [
            kit.save(
              "will",
              kit.damage(0.6, "slashing"),
              shove("lamp", dress("staggers back to the lamp", "is thrown back to the projector")),
            ),
          ],
          ways: [
            quick("faith", "lamp", "say the prayer for true sight", "share a sense of which are real"),
            stop(
              "balance",
              "lamp",
              "skim a pebble at each arch, to show which are open",
              "skim a spent battery at each arch, to show which are open",
            ),
            stop(
              "force",
              "lamp",
              "hurl benches at the arches, to smash the false ones",
              "hurl benches at the arches, to short out the false ones",
            ),
          ],
        },
      ],
      doors: [
        {
          name: "Forty doors",
          description: dress(
            "They all look alike, and all but one are reflections.",
            "They all look alike, and all but one are holograms.",
          ),
          ways: [
            stop("observe", "north", "go along them, feeling for the one that lets in a draught"),
            stop(
              "riddle",
              "east",
              "trace the reflections back to the real one",
              "make the gallery's computer drop the false ones",
            ),
            stop("arcana", "west", "peel away the glamours", "sense which one has space behind it"),
          ],
        },
      ],
    },
  }),
};

const stormSpire: Premise = {
  id: "storm-spire",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Storm Spire", "The Capacitor Tower"),
    tags: ["magical", "machine"],
    purpose: dress(
      "A wizard kept a thunderstorm in a jar, as other people keep a dog.",
      "The tower stores a gas giant's lightning, and dumps it on trespassers.",
    ),
    clue: "A steep stair with a metal handrail winds up the tower. Everyone's hair is slowly standing on end.",
    closerLook: dress(
      "Fern-shaped scorches cover the stair. A heavy earthing chain trails from the handrail, unhooked from its ring across the floor.",
      "Fern-shaped scorches cover the stair. A heavy grounding cable trails from the handrail, unplugged from its socket across the floor.",
    ),
    reveal: dress(
      "The handrail runs up to a great jar with a storm in it. A bare hand on it lets the storm out.",
      "The handrail is wired to the capacitor at the top. A bare hand on it lets out the storm that is stored there.",
    ),
    trigger: "taking hold of the handrail",
    description:
      "The metal door slams, and clings to its frame like a magnet. Overhead, indoors, it begins to thunder.",
    goal: {
      text: dress(
        "Climb the tower, and bottle the storm again, which frees the door.",
        "Climb the tower, and get the storm back into containment, which frees the door.",
      ),
      stop: ["storm"],
    },
    ending: "the storm bursts out through the roof and is gone, and the door comes free",
    workarounds: [
      dress(
        "Hook the chain to its ring first, which makes the handrail safe.",
        "Plug in the grounding cable first, which makes the handrail safe.",
      ),
      dress("Go up in dry gloves, touching no metal.", "Go up in insulated gloves, touching no metal."),
    ],
    afterwards: "All their steel clings together for a week, and no compass points true near them.",
    zones: [
      { id: "foot", name: "the tower's foot", preposition: "at" },
      { id: "stair", name: "the open stair", preposition: "on", start: true },
      { id: "gallery", name: "the coil gallery", preposition: "on", about: `${kit.feet(20)} up` },
      { id: "crown", name: "the crown", about: `${kit.feet(40)} up` },
    ],
    elements: {
      storm: [
        {
          name: "Storm",
          description: dress(
            "Lightning leaps from a great jar at the top, down past copper coils, and picks someone out.",
            "Lightning leaps from the capacitor at the top, down past the coils, and picks someone out.",
          ),
          count: 10,
          effects: [atRandom(kit.saveHalves("shelter", kit.growing(0.6, "electricity")))],
          ways: [
            stop("arcana", "crown", "draw it back into the jar", "draw it back into the capacitor"),
            stop("puzzle", "gallery", "set the coils to starve it", "program the coils to drain it"),
            halve("force", "foot", "drag the earthing chain to its ring", "drag the grounding cable to its socket"),
          ],
        },
      ],
      weather: [
        {
          name: "Gale",
          description: dress(
            "Shutters bang open round the gallery, and the wind comes through like a fist.",
            "Vent shutters bang open round the gallery, and the wind comes through like a fist.",
          ),
          count: 20,
          zones: ["gallery", "crown", "stair"],
          effects: [
            kit.save(
              "brace",
              shared(kit.damage(0.6, "bludgeoning")),
              shove("stair", "is sent tumbling on the open stair"),
            ),
          ],
          ways: [
            stop("force", "gallery", "bar the shutters"),
            stop(
              "faith",
              "stair",
              "chant the sailors' litany that stills a wind",
              "recharge the tower's magitech weather shield",
            ),
            stop("balance", "gallery", "climb outside, and latch the shutters from there"),
          ],
        },
        {
          name: "Hail",
          description: dress(
            "A cloud forms under the roof, and hail the size of eggs hammers down.",
            "A cloud forms under the roof, and lumps of ammonia ice hammer down.",
          ),
          count: 20,
          effects: [kit.save("dodge", shared(kit.damage(0.6, "bludgeoning")))],
          ways: [
            stop(
              "force",
              "gallery",
              "winch the roof open, and let the cloud out",
              "crank the roof open, and let the cloud out",
            ),
            stop(
              "faith",
              "stair",
              "chant the farmers' prayer against hail",
              "recharge the tower's magitech weather shield",
            ),
            halve(
              "balance",
              "stair",
              "swing across the stairwell, and stretch cloaks over it",
              "swing across the stairwell, and stretch a tarp over it",
            ),
          ],
        },
      ],
      arcs: [
        {
          name: "Arcs",
          description: "Sparks as long as an arm jump from the handrail, all the way down the tower.",
          acts: "ending-turn",
          from: 2,
          zones: ["foot", "stair", "gallery"],
          effects: [kit.save("endure", kit.damage(0.6, "electricity"))],
          ways: [
            stop("tinker", "stair", "unbolt the handrail, a length at a time"),
            stop("observe", "gallery", "find each place where a coil touches the rail, and part them"),
          ],
        },
        {
          name: "Thunder",
          description: dress(
            "Thunder bursts inside the tower, whose iron frame rings like a bell.",
            "Thunder bursts inside the tower, whose steel frame rings like a bell.",
          ),
          count: 10,
          from: 3,
          effects: [kit.saveHalves("endure", shared(kit.damage(0.8, "sonic")), kit.condition("deafened", 2))],
          ways: [
            stop("tinker", "stair", "slacken the frame's bolts, so that it cannot ring"),
            halve("observe", "stair", "count from each flash, and call when to cover ears"),
          ],
        },
      ],
    },
  }),
};

const gameBoard: Premise = {
  id: "game-board",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Tyrant's Board", "The Tactics Floor"),
    tags: ["magical", "gauntlet"],
    purpose: dress(
      "A tyrant made petitioners play their way to the throne, as pawns.",
      "A war computer was promised an opponent, and has been waiting a long time.",
    ),
    clue: dress(
      "The floor is chequered, but for a narrow border. Tall stone figures stand on the side by the far door, and none on this one.",
      "The floor is a lit grid, but for a narrow border. War robots stand in two ranks on the side by the far door, and none on this one.",
    ),
    closerLook: dress(
      "Players' names are scratched on the near squares. All are marked as lost, but for one draw.",
      "A scoreboard lists past games: all lost, but for one draw. One square is lit for each of you.",
    ),
    reveal: "A foot on the second row counts as a first move.",
    trigger: "stepping onto the second row",
    triggerKind: "location",
    description: dress(
      "The doors close. A great clock starts to tick, and the other side makes its move.",
      "The doors seal. A game clock starts to count down, and the other side makes its move.",
    ),
    goal: {
      text: dress(
        "Beat the enemy king, and the game stops and the doors open.",
        "Beat the enemy command unit, and the game stops and the doors open.",
      ),
      stop: ["king"],
    },
    ending: "the game is lost on time: all play stops, and only the door behind them opens",
    workarounds: [
      "Before anyone steps on the board, edge round to the far door by the border.",
      "Offer a draw aloud before anyone moves. It is always accepted.",
    ],
    afterwards: dress(
      "If beaten, the pieces bow and go back to their places. The king's crown comes off, and is real.",
      "If beaten, the robots salute and power down. The computer offers its archive, for a rematch.",
    ),
    zones: [
      { id: "home", name: "the home rows", preposition: "on", start: true },
      { id: "centre", name: "the centre", next: ["back", "clock"] },
      { id: "back", name: "the enemy's back row", preposition: "on", next: [] },
      { id: "clock", name: "the clock", preposition: "at", about: "beside the board" },
    ],
    elements: {
      piece: [
        {
          name: dress("Knight", "Jump mech"),
          description: dress(
            "A stone horse leaps, and comes down on someone.",
            "A mech fires its jets, and comes down on someone.",
          ),
          count: 20,
          effects: [atRandom(kit.save("dodge", kit.damage(0.9, "bludgeoning"), kit.condition("prone", 1)))],
          ways: [
            stop("balance", "centre", "mount it and ride it off the board"),
            stop("force", "centre", "wrestle it off the board"),
            halve("observe", "home", "call the squares that it can reach"),
          ],
        },
        {
          name: dress("Rook", "Tank"),
          description: dress(
            "A stone tower grinds down the length of the board.",
            "A robot tank grinds down the length of the grid.",
          ),
          count: 20,
          zones: ["centre", "back"],
          effects: [
            kit.save(
              "dodge",
              shared(kit.damage(0.7, "bludgeoning")),
              shove("centre", "is bowled over, and lands in the centre"),
            ),
          ],
          ways: [
            stop("balance", "centre", "lure it into a corner"),
            stop("force", "centre", "pen it in with its own pawns", "shove the smaller robots under its tracks"),
            halve("observe", "home", "call which line it will take"),
          ],
        },
      ],
      clock: [
        {
          name: "Clock",
          description: dress(
            "The clock strikes, and its curse sets more of the floor on fire.",
            "The clock sounds, and more of the floor vents plasma.",
          ),
          count: 10,
          zones: ["home"],
          spreads: [
            { round: 2, zones: ["centre", "clock"] },
            { round: 3, zones: ["back"] },
          ],
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.5, "fire")))],
          ways: [
            halve("force", "clock", "hold its hands back", "crimp its plasma feed"),
            stop("tinker", "clock", "jam its gears", "cut its timing circuit"),
            stop("arcana", "clock", "turn its curse on the other side", "slow its time crystal"),
          ],
        },
        {
          name: "Live floor",
          description: dress(
            "Lightning pours down a wire from the clock, and crawls over the squares and all around them.",
            "Current pours down a cable from the clock, and crawls over the squares and all around them.",
          ),
          acts: "ending-turn",
          from: 2,
          effects: [kit.save("endure", kit.growing(0.6, "electricity", 2))],
          ways: [
            halve("force", "centre", "prise up a row of squares, to break the circuit"),
            stop("tinker", "clock", "unfasten the wire, strand by strand", "isolate the cable, core by core"),
            stop(
              "arcana",
              "centre",
              "draw the lightning off into the enemy's pieces",
              "drain the grid's magitech cell",
            ),
          ],
        },
      ],
      king: [
        {
          name: dress("King", "Command unit"),
          description: dress(
            "It stands on the back row with the tyrant's soul in it. It shrugs off blows, and yields only when it knows that it has lost.",
            "It stands on the back row with the computer's mind in it. It shrugs off blows, and yields only when it knows that it has lost.",
          ),
          ways: [
            stop(
              "riddle",
              "centre",
              "play the moves that force a checkmate, one by one",
              "feed it moves that it cannot answer",
            ),
            stop("faith", "back", "preach to the soul in it until it resigns", "persuade the mind in it to resign"),
          ],
        },
      ],
    },
  }),
};

export const WONDERS: readonly Premise[] = [orrery, mirrorGallery, stormSpire, gameBoard];
