import { click, sign } from "../../../neutral/shorthand.ts";
import {
  attack,
  blast,
  condition,
  damage,
  everyoneIn,
  saveHalves,
  saveNegates,
  say,
  untyped,
  wounding,
} from "../../blocks.ts";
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
    purpose: "A shipping line found it cheaper than a night watch.",
    signs: [
      sign(
        "The walls here have been patched and repainted, all of it at chest height.",
        "The patches cover bullet holes, and all slant up toward one ceiling tile.",
      ),
      sign(
        "A spent casing has rolled into a crack in the floor.",
        "There are dozens more down there. They fell from straight above.",
      ),
      sign("One ceiling tile has no water stain, and the rest do.", "It is steel, painted to match, and has a hinge."),
    ],
    reveal: "A ceiling tile hides a gun mount, belt-fed from a drum.",
    description: "A gun drops from the ceiling and sprays the place with three bursts.",
    click: click("A tile slides aside overhead, and a motor spins up.", "run in underneath it", "back away"),
    workarounds: [
      "It cannot aim straight down: the floor right under it is safe.",
      "Hoist a crate lid against the tile, so that the gun cannot drop.",
    ],
    afterwards: "The gunfire is heard across the deck. The drum holds enough for a few more visitors.",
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
    purpose: "It was a quarantine measure, to burn whatever crawled out of the lab.",
    signs: [
      sign(
        "The air smells faintly of fuel, and the ceiling is darker here than elsewhere.",
        "The dark is soot, in stripes. Each stripe stands over a hole at the foot of the wall.",
      ),
      sign(
        "The safety notices here have curled and run like wax.",
        "Those nearest the floor are worst. The heat came from below.",
      ),
      sign(
        "Three empty extinguishers stand in a row.",
        "All were used from this spot, on something about the size of a person.",
      ),
    ],
    reveal:
      "Sooty nozzles line the foot of the walls. Their fuel tank and its valve are behind a service hatch, a few steps back.",
    description: "Nozzles cough, then fill the way with burning fuel.",
    click: click("Igniters tick along the floor.", "jump for a handhold overhead", "drop flat"),
    workarounds: ["Close the fuel valve, and let the line empty.", "Pack the nozzles with fire foam."],
    afterwards: "The sprinklers come on, and a fire alarm tells the whole deck where.",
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
    purpose: "An engineer was sick of people borrowing her things.",
    signs: [
      sign(
        "Lint clings to every surface, and a worn rubber mat stands rolled up in a corner.",
        "The lint stands on end, and the mat has two footprints worn into it.",
      ),
      sign(
        "A branching scorch runs across the deck.",
        "It forks at three pairs of melted boot prints, one behind another.",
      ),
      sign("Your comm crackles, louder with each step.", "It is loudest at the faceplate, which smells of ozone."),
    ],
    reveal: "A copper coil behind a faceplate is wound to throw a spark from one body to the next.",
    description: "A violet arc cracks out, hunting down the line for one body after another.",
    click: click("A whine climbs out of hearing, and your teeth buzz.", "jump clear of the others", "grab a friend"),
    workarounds: [
      "Lean a metal bar from the faceplate to the deck, and the charge drains away.",
      "Stand on something rubber, with everyone else well back.",
    ],
    afterwards: "The lights in this section are out until someone finds the breaker.",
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
    unsuited: ["heat-sensor"],
    bypasses: ["lock", "keypad"],
    reset: { kind: "manual" },
    purpose: "A fence wanted burglars to be easy to recognize afterward.",
    signs: [
      sign(
        "The floor just ahead is freckled with small, smooth dimples.",
        "The dimples fan out from a spot beside the latch, and fizz when wetted.",
      ),
      sign("There are two key ports, and one is made of glass.", "A green bead is swelling at its lip."),
      sign(
        "Half a visor lies on the deck, with edges like melted sugar.",
        "It was eaten from the front, by something that came at eye level.",
      ),
    ],
    reveal: "What looks like a second key port is a glass nozzle, with a bladder of green gel behind it.",
    description: "A gob of green gel shoots from beside the latch, smoking wherever it sticks.",
    click: click("Something squelches beside the latch.", "twist aside", "put up a hand"),
    workarounds: [
      "Hold a sheet of glass or ceramic between you and the nozzle.",
      "Plug the nozzle with sealant or chewing gum.",
    ],
    afterwards: "The gel eats on into the deck. Enough is left in the bladder to ruin one lock.",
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
    purpose: "A courier service promises that no client's secret is ever captured.",
    signs: [
      sign(
        "A courier's seal is fixed to a casing that is deeper than it needs to be.",
        "The screws are a tamper-proof kind, and the casing smells of almonds.",
      ),
      sign(
        "A wide circle is painted on the deck, round one sealed casing.",
        "Small stencilled letters say 'Stand outside during service'.",
      ),
      sign(
        "Something ticks once a minute, inside a sealed casing.",
        "It is a timer testing itself. A sticker gives the date by which to replace the charge.",
      ),
    ],
    reveal:
      "A sealed casing holds a data core, a slab of explosive and a timer. The owner would sooner lose the data than share it.",
    description:
      "A red display lights up inside the casing and starts counting down. There is time to run, or to work.",
    notes: {
      Choice: "The casing holds data that the party wants. Run and lose it, or spend the 3 rounds on the charge.",
    },
    workarounds: [
      "Freeze the casing with an extinguisher: the timer's battery dies until it thaws.",
      "Copy or cut out what you need through the back, where there is no tamper loop.",
    ],
    afterwards: "Whatever it held is slag, and the blast brings a damage control team in five minutes.",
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
    purpose: "Striking miners built it to keep the company's guards out.",
    signs: [
      sign(
        "One wall has three round panels. The wall across from it has three round dents.",
        "Each panel is ringed with grease, and each dent is just its size.",
      ),
      sign(
        "A compressor thuds behind the wall, runs a moment, and stops.",
        "It is topping up three tanks. Their gauges are all in the red.",
      ),
      sign("A hard hat is stuck to the wall, as flat as a plate.", "Straight across from it is a round steel face."),
    ],
    reveal:
      "Three round panels in the wall are the faces of mining rams, each with a tank of compressed air behind it.",
    description: "A steel ram punches across the way, and the next one hisses as it fills.",
    click: click("A valve spits beside your shoulder.", "drop flat", "brace against the far wall"),
    workarounds: [
      "The rams strike between knee and shoulder: climb along the wall, above them.",
      "Set the rams off with a crate, and run through while they refill.",
    ],
    afterwards: "The pounding carries through the frame of the whole place. The tanks refill in a minute.",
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
    purpose: "A crime lord wanted no bodies to explain.",
    signs: [
      sign(
        "Fine gray dust has drifted into the corners. A belt buckle lies on top of one drift.",
        "The dust has fillings in it, and a zip. Each drift would about fill a suit.",
      ),
      sign(
        "A hole as thin as a pencil goes through the floor.",
        "It goes through every deck below, too. It points back to a black disc overhead.",
      ),
      sign(
        "Light bends a little around one spot on the ceiling.",
        "A lens hangs there, and the runes on its rim are turning.",
      ),
    ],
    reveal: "A black disc overhead is a rune-cut lens on a gimbal, made to loosen whatever holds matter together.",
    description: "A black lens swivels, and a thread of colorless light turns the dust in its path to nothing.",
    click: click("All color drains from a spot on your chest.", "throw something into the beam", "raise an arm"),
    workarounds: [
      "The ray spends itself on the first thing it meets: carry a crate or a door panel overhead.",
      "Fill the air with smoke or flour, which the ray must unmake first.",
    ],
    afterwards: "Whatever the ray touched is gone for good, and a neat hole shows the deck below.",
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
            wounding(untyped(kit.dice(1), "disintegration"), {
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
