import { held, theOneBehind, whoeverSetItOff } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { byFoot, byHand, click, getOut, rescue, sign, way } from "../shorthand.ts";

/** Mechanisms that hurt by where they put their victim. */
export const SHOVES: readonly Mechanism[] = [
  {
    id: "bouncers-door",
    aim: "damage",
    tags: ["spring", "spikes"],
    places: ["door"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Bouncer's Door", "Ejector Hatch"),
      purpose: dress(
        "The gambling house wanted unwelcome callers seen off without opening up.",
        "A casino wanted unwelcome callers seen off without opening up.",
      ),
      signs: [
        sign(
          "The wall facing the door is hung with a great many coat hooks.",
          "They are sharpened. No coat has ever hung there.",
        ),
        sign(
          "Two heel marks run straight back from the door, and stop.",
          "They stop because the heels left the floor.",
        ),
        sign(
          "The door has no hinges, and stands a finger's breadth proud of its frame.",
          dress(
            "It is a false front. Big coiled springs show in the gap.",
            "It is a false front. Pneumatic pistons show in the gap.",
          ),
        ),
        sign(
          "A doormat lies ten paces from the door, against the opposite wall.",
          "It says 'Goodbye'. There are hooks in the wall above it.",
        ),
      ],
      reveal: dress(
        "The door's face is a sprung ram, aimed at a wall of hooks.",
        "The hatch's face is a pneumatic ram, aimed at a row of what pass for coat hooks.",
      ),
      trigger: ["latch"],
      description: dress(
        "The whole face of the door leaps out on a spring.",
        "The whole face of the hatch punches outward, with a bang of air.",
      ),
      click: click("The door draws back a little, like a fist.", "step to one side", "brace against it"),
      effects: [
        kit.save(
          "dodge",
          kit.damage(0.5, "bludgeoning"),
          kit.damage(0.5, "piercing"),
          held("is hung on the hooks opposite"),
        ),
      ],
      responses: [rescue("lift them down", 1), getOut("wriggle off", kit.task("balance"))],
      workarounds: ["Open it from beside the frame.", "Wedge a beam between the door and the wall opposite."],
      ways: [way("tinker", dress("wire the springs together", "bleed the pistons"))],
      afterwards: dress(
        "The false front sags on its springs. The real door behind it is unlocked.",
        "The false front sags on its pistons. The real hatch behind it is unlocked.",
      ),
    }),
  },
  {
    id: "skittle-stair",
    aim: "damage",
    tags: ["roller", "fall"],
    places: ["stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Skittle Stair", "Roller Tread"),
      purpose: dress(
        "The defenders noticed that attackers climb in a row, like skittles.",
        "The defenders noticed that boarders climb in a row, like bowling pins.",
      ),
      signs: [
        sign(
          "One step near the top is rounded, and has no dust on it.",
          "It is a roller, painted to match. It spins at a touch.",
        ),
        sign(
          "The wall at the foot of the stairs is cracked in three places.",
          "The cracks are one above the other, each the size of a helmet.",
        ),
        sign(
          "The handrail is wrenched loose, just below the top.",
          "Many hands have grabbed it there, all pulling downhill.",
        ),
        sign(
          "A score is chalked at the head of the stairs: 3, 1, 4, 'all five!'",
          "Just below it, one tread has an axle at each end.",
        ),
      ],
      reveal: dress(
        "One rounded tread near the top is a driven roller, which throws a climber back down the stairs.",
        "One rounded tread near the top is a powered conveyor roller, which throws a climber back down the stairs.",
      ),
      trigger: byFoot("treading on the rounded step"),
      description: "A tread spins backwards, toward everyone on the steps below.",
      click: click("The step begins to turn under your foot.", "fall forward onto your hands", "step back"),
      effects: [
        whoeverSetItOff(
          kit.save(
            "dodge",
            kit.damage(dress(1, 0.8), "falling"),
            kit.condition("prone"),
            theOneBehind(kit.save("brace", kit.damage(0.5, "bludgeoning"), kit.condition("prone"))),
          ),
        ),
      ],
      workarounds: ["Stride over the rounded tread.", "Climb one at a time, on a rope from above."],
      ways: [way("force", "hammer a wedge under the roller")],
      afterwards: "Everything that was in anyone's hands is now at the bottom, and the clatter was heard at the top.",
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "tossing-floor",
    aim: "damage",
    tags: ["spring", "fall"],
    places: ["room", "corridor"],
    write: ({ dress, ...kit }) => ({
      name: dress("Tumbler's Flagstone", "Pallet Launcher"),
      purpose: dress(
        "A jester built it for an entrance, and his master had the hatch above bricked up.",
        "It tossed freight to the deck above, until that hatch was welded shut.",
      ),
      signs: [
        sign(
          "A hat is stuck to the ceiling, quite flat.",
          "It is in the middle of a sealed hatch, above a square of newer floor.",
        ),
        sign(
          "One square of floor has a hinge along its far edge.",
          dress("It hums with strain, like a drawn bow.", "A pressure gauge beside it stands in the red."),
        ),
        sign(
          "Flakes of ceiling lie in a ring on the floor.",
          "The square inside the ring is clean, as if it had been shaken.",
        ),
        sign(
          "Small change lies scattered in a wide ring.",
          "It came down from above, all round one square of floor that creaks.",
        ),
      ],
      reveal: dress(
        "A square of floor is a catapult, aimed at a sealed hatch overhead. Its victim hits the hatch, and then the floor.",
        "A square of deck is a pneumatic freight launcher, aimed at a sealed hatch overhead. Its victim hits the hatch, and then the deck.",
      ),
      trigger: byFoot("stepping on the sprung square"),
      description: "The floor bucks. There is a thud from above, a pause, and a thud from below.",
      click: click("The floor sinks a hand's breadth, and creaks.", "roll off sideways", "jump"),
      effects: [
        kit.save(
          "dodge",
          kit.damage(0.6, "bludgeoning"),
          kit.save("dodge", kit.damage(0.4, "falling"), kit.condition("prone")),
        ),
      ],
      workarounds: [
        "Throw something heavy onto the square, and cross once it is spent.",
        "Edge round the square, along the wall.",
      ],
      ways: [way("tinker", "bolt the square to its frame")],
      afterwards: "The blow has cracked the sealed hatch. Another would open a way to the floor above.",
    }),
  },
  {
    id: "indrawn-breath",
    aim: "damage",
    tags: ["wind", "blade"],
    places: ["corridor"],
    write: ({ dress, ...kit }) => ({
      name: dress("Winnowing Passage", "Intake Surge"),
      purpose: "It airs the lower levels. The guards took off its grating.",
      signs: [
        sign(
          dress(
            "Cobwebs and rags have all been combed toward one round opening in the wall.",
            "Strings of lint have all been combed toward one round opening in the wall.",
          ),
          "A fan stands still inside it. Four empty bolt holes ring the opening.",
        ),
        sign(
          "A big round grating leans against the wall.",
          "Its bolts are in a neat pile. It would just fit the dark opening beside it.",
        ),
        sign(
          "The floor is spotless, apart from some long scratches.",
          "They were made by fingernails, and lead to a round opening.",
        ),
        sign(
          "A safety line is strung along one wall, with clips.",
          "It is stretched out of true toward a round opening, in which a fan stands still.",
        ),
      ],
      reveal:
        "A great fan sits in a round opening in the wall, with its grating off. It drags people off their feet, and then into its blades.",
      trigger: ["wire", "plate"],
      description: "Blades roar in the dark, and all the air in the passage leaves by one hole.",
      click: click("Your hair lifts toward the wall.", "grab hold of something", "run past"),
      effects: [
        kit.within(
          10,
          kit.save("brace", kit.condition("prone"), kit.saveHalves("dodge", kit.damage(dress(1, 0.7), "slashing"))),
        ),
      ],
      workarounds: [
        "Wedge a door or a table across the opening.",
        "Feed a stout pole into the blades while they are still.",
      ],
      ways: [way("tinker", "slip the fan's drive")],
      afterwards: "Open flames are out and loose papers are shredded. Behind the stopped fan, a duct leads down.",
    }),
  },
  {
    id: "kicking-capstan",
    aim: "damage",
    tags: ["wheel", "swing"],
    places: ["console"],
    analog: true,
    write: ({ dress, ...kit }) => ({
      name: dress("Kicking Capstan", "Backlash Crank"),
      purpose: dress(
        "The gatekeeper took the safety catch home with him each night.",
        "The dock chief takes the safety catch off the blast door's hand crank each night.",
      ),
      signs: [
        sign(
          dress(
            "A big spoked wheel stands among the controls, by an empty peg.",
            "A big hand wheel stands among the controls, by an empty bracket.",
          ),
          "The wheel has a toothed rim, and nothing to catch the teeth.",
        ),
        sign(
          dress(
            "A mattress is tied to the wall, across from the big wheel.",
            "A crash mat is taped to the wall, across from the big wheel.",
          ),
          "It has burst in the middle.",
        ),
        sign("An arm sling and a splint hang by the big wheel.", "They have been used by people of several sizes."),
        sign(
          "The floor is scuffed in a circle round a big wheel, and the scuffs run backwards.",
          "They get further apart, and then stop altogether.",
        ),
      ],
      reveal: dress(
        "A big toothed wheel lifts the gate ahead, and its safety catch is missing. Halfway up, it runs back.",
        "A big geared wheel lifts the blast door ahead, and its safety catch is missing. Halfway up, it runs back.",
      ),
      trigger: byHand("winding the wheel without its catch"),
      description: "The wheel stops, shudders and spins backwards, taking its winder along.",
      click: click("The wheel grows heavy, and starts to push back.", "let go", "hold on tighter"),
      effects: [
        kit.saveHalves(
          "brace",
          kit.damage(1, "bludgeoning"),
          { kind: "move", to: "area", label: `is flung ${kit.feet(15)}` },
          kit.condition("prone"),
        ),
      ],
      workarounds: [
        dress(
          "Have a friend hold a blade in the teeth, as a catch.",
          "Have a friend hold a wrench in the gears, as a catch.",
        ),
        dress("Take a turn of rope round the axle, and belay it.", "Slide a jack under the blast door as it rises."),
      ],
      ways: [way("tinker", dress("fit a makeshift pawl", "rig a new safety catch"))],
      afterwards: dress(
        "The gate has crashed shut, and the gatekeeper knows that sound.",
        "The blast door has crashed shut, and the dock chief knows that sound.",
      ),
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "bolting-chest",
    aim: "damage",
    tags: ["wheels", "crush"],
    places: ["chest"],
    write: ({ dress, ...kit }) => ({
      name: dress("Charging Coffer", "Ramming Crate"),
      purpose: dress(
        "A carter thought that a strongbox should be able to stand up for itself.",
        "A freight hauler thought that a crate should be able to stand up for itself.",
      ),
      signs: [
        sign(
          "Two ruts run from under the box to the opposite wall.",
          "The wall there is crushed, in the shape of the box.",
        ),
        sign(
          "The front of the box is battered, and the rest is like new.",
          "It is faced with thick plate. Small wheels hide behind its skirt.",
        ),
        sign(
          "The box stands tight against the wall, and creaks.",
          dress(
            "Behind it is a spring as thick as a leg, squeezed flat.",
            "Behind it is a piston as thick as a leg, with its gauge in the red.",
          ),
        ),
        sign(
          "The box has a name painted on it, and a row of little stick figures.",
          "Each figure is lying flat. The paint on the front is chipped.",
        ),
      ],
      reveal: dress(
        "The box is on wheels, with a great spring behind it.",
        "The box rides on casters, with a charged cargo ram behind it.",
      ),
      trigger: byHand("lifting the lid"),
      description: "The box charges across the floor, and does not stop until the wall.",
      click: click("The box rolls forward a finger's breadth.", "jump on top of it", "back away"),
      effects: [
        kit.attack(
          "box",
          "melee",
          kit.damage(0.7, "bludgeoning"),
          kit.save("brace", kit.damage(0.35, "bludgeoning"), held("is pinned to the far wall")),
        ),
      ],
      responses: [
        rescue("drag the box back", kit.task("force")),
        getOut("squeeze out", kit.task("balance")),
        rescue("empty the box, and then shift it", 10),
      ],
      workarounds: ["Open it from the side, out of its path.", "Chock its wheels."],
      ways: [way("tinker", "chain the box to the wall")],
      afterwards: "Where the box stood there is a hole in the wall, and the best things are in that.",
    }),
  },
];
