import { condition, held, say } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { byChoice, byFoot, byHand, click, getOut, rescue, sign, way } from "../shorthand.ts";

/** Mechanisms that go off on a wrong answer. Each can be solved from its `Puzzle` alone, and any sign is a hint. */
export const PUZZLES: readonly Mechanism[] = [
  {
    id: "one-honest-label",
    aim: "puzzle",
    tags: ["logic"],
    places: ["console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Three Boastful Levers", "Three-Switch Interlock"),
      purpose: "The engineer wanted nobody to get past who was too drunk to think.",
      signs: [
        sign(
          "Three handles each bear a label, and the labels disagree.",
          "The floor below them is scuffed, as if by people falling over.",
        ),
        sign(
          "A pillow lies on the floor, under three labelled handles.",
          "A note on it says, 'Try each in turn, and count the true ones.'",
        ),
        sign(
          dress(
            "Someone has chalked a grid of ticks and crosses by three labelled handles.",
            "Someone has drawn a grid of ticks and crosses by three labelled handles.",
          ),
          "It has three rows. Two have two ticks each, and are struck out.",
        ),
        sign(
          "Somebody has drooled on the floor below three handles.",
          "A small nozzle points out from between the handles, at the height of your face.",
        ),
      ],
      reveal:
        "Of three labelled handles, one opens the way on. The other two open a nozzle of sleeping mist at face height.",
      notes: {
        Puzzle: "A plate says, 'Only one label is true.' Left: 'Pull me.' Middle: 'Not me.' Right: 'Not the left.'",
        Answer: "The middle. If either of the others were right, two labels would be true.",
      },
      trigger: byHand("pulling the left or the right handle"),
      description: dress(
        "A nozzle puffs sweet mist. A card pops up: 'Sleep it off.'",
        "A nozzle puffs sweet mist. A screen lights: 'Sobriety test failed. Sleep it off.'",
      ),
      click: click(
        "The handle comes too easily, and something inhales.",
        "hold your breath",
        "lean in to reread the labels",
      ),
      effects: [kit.save("poison", kit.condition("asleep", 10, "minute"))],
      workarounds: ["Pull each handle with a cord, from across the room.", "Hold a cup over the nozzle."],
      ways: [way("tinker", "feel which handle has a load on it")],
      afterwards: "The handles lock for ten minutes, and can then be tried again.",
    }),
  },
  {
    id: "four-measures",
    aim: "puzzle",
    tags: ["water", "weight"],
    places: ["door"],
    write: ({ dress, ...kit }) => ({
      name: dress("Vintner's Lock", "Calibration Lock"),
      purpose: dress(
        "The vintners kept their cellar from anyone who had not served an apprenticeship.",
        "The lab kept out anyone who could not measure.",
      ),
      signs: [
        sign(
          "Two jugs hang on chains by the door, beside a tap and a small shelf.",
          "The shelf sinks under a finger. The larger jug has a tide line below its brim.",
        ),
        sign(
          "The floor before the door is stained blue, round a clean pair of footprints.",
          "A spout points down at them. Two jugs and a tap are in reach.",
        ),
        sign(
          "Sums are scratched by the door, next to two jugs and a tap.",
          "The last reads, 'Five less three is two. Keep the two!'",
        ),
        sign(
          "A row of blue handprints leads away from the door.",
          "They begin at a small shelf, between two jugs of different sizes.",
        ),
      ],
      reveal: dress(
        "By the door are a tap, two jugs and a shelf, which is a fine balance. A wrong weight opens a tank of dye above the door.",
        "By the door are a tap, two jugs and a shelf, which is a lab scale wired to the lock. A wrong weight opens a tank of dye overhead.",
      ),
      notes: {
        Puzzle: dress(
          "The jugs are marked 3 and 5. The shelf is marked 4.",
          "The jugs are marked 3 liters and 5 liters. The shelf is marked 'Load 4 liters to open'.",
        ),
        Answer: "Fill 5, and fill 3 from it. Empty 3, and pour in the 2 left. Fill 5, and top up 3. That leaves 4.",
      },
      trigger: byHand("setting the wrong amount on the shelf"),
      description: "The shelf tips, and a tankful of cold blue dye comes down.",
      click: click(
        "The shelf wavers, and a plug pops overhead.",
        "flatten yourself against the door",
        "steady the jug",
      ),
      effects: [kit.save("dodge", kit.condition("blinded", 1, "minute"), condition("dyed blue", 3, "day"))],
      conditions: {
        "dyed blue": { about: "everyone here knows that they failed the test", noEffect: "it hurts only their pride" },
      },
      workarounds: [
        "Tilt each full jug until it is just half full, and pour the two together.",
        "Press the shelf down very slowly, and listen for the bolt.",
      ],
      ways: [way("tinker", "wedge the tank's plug")],
      afterwards: "The tank takes an hour to fill. Until then, guesses are free.",
    }),
  },
  {
    id: "backward-hall",
    uncanny: true,
    aim: "puzzle",
    tags: ["statue", "gaze"],
    places: ["corridor"],
    write: ({ dress, ...kit }) => ({
      name: dress("Courtier's Walk", "Exit-Only Lane"),
      purpose: dress(
        "A shy king would be approached only by people who seemed to be leaving.",
        "A cheap guard system stops those coming in, and tells them by their faces.",
      ),
      signs: [
        sign(
          "All the footprints in this passage point toward you.",
          "Half of them are deeper at the toe, with short, careful steps.",
        ),
        sign(
          "A small mirror on a stick lies at each end of the passage.",
          "Each is angled to show what is behind whoever holds it.",
        ),
        sign(
          "The walls are rubbed at hand height, and the far door is dented low down.",
          "The dents were made by heels.",
        ),
        sign(
          "Hats and loose papers are plastered against the wall behind you.",
          "They were blown there from the far end, where an eye is set above the door.",
        ),
      ],
      reveal: dress(
        "An eye over the far door throws back anyone whose face it can see.",
        "A camera eye over the far door turns a huge fan on anyone whose face it can see.",
      ),
      notes: {
        Puzzle: "An eye looks down the passage, over the words 'None may come. All may go.'",
        Answer: "Walk backwards, so as to seem to be going.",
      },
      trigger: byFoot("passing halfway while facing the eye"),
      description: "The eye narrows, and a gale bowls people over.",
      click: click("The eye meets yours, and the air draws back.", "turn your back", "lean into it and stare"),
      effects: [
        kit.within(
          10,
          kit.save(
            "brace",
            say("They are bowled back to the entrance."),
            kit.condition("prone"),
            kit.condition("deafened", 10, "minute"),
          ),
        ),
      ],
      workarounds: [
        "Wear a hood back to front, so that it sees no face.",
        dress("Hit the eye with a handful of mud.", "Hit the eye with a blob of paint."),
      ],
      ways: [way(dress("arcana", "puzzle"), "make the eye close")],
      afterwards: "The gale slams doors throughout the floor. A third gale brings two guards in two minutes.",
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "counting-stair",
    aim: "puzzle",
    tags: ["numbers", "floor"],
    places: ["stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Rabbit-Keeper's Stair", "Sequence Steps"),
      purpose: dress(
        "A mathematician, who bred rabbits to count them, wanted to be visited only by people worth talking to.",
        "A reclusive programmer wanted to be visited only by people worth talking to.",
      ),
      signs: [
        sign(
          "The thirteen steps are numbered, and the lowest three are the most worn.",
          "Higher up, the worn ones grow further apart. The last gap needs a real leap.",
        ),
        sign(
          "A shoe is stuck in the fourth of the numbered steps.",
          "The tread has closed on it like a lid. The third and fifth are solid.",
        ),
        sign(
          "A vaulting pole leans beside the eighth of the numbered steps.",
          "Its foot has dented the eighth step many times. It is as long as five steps.",
        ),
        sign(
          dress(
            "Pictures of rabbits climb the stairwell: one, then two, then three, then five.",
            "Clusters of lights climb the stairwell: one, then two, then three, then five.",
          ),
          "Each group is beside the step with that number. The steps between have none.",
        ),
      ],
      reveal: dress(
        "Most of the treads are flaps, which close on a leg.",
        "Most of the treads are servo-driven flaps, which close on a leg.",
      ),
      notes: {
        Puzzle:
          "The steps are numbered 1 to 13. The first says, 'Start with me and my neighbour. Each after is the last two together.'",
        Answer: "Tread on 1, 2, 3, 5, 8 and 13.",
        "At the table":
          "Each wrong step rings a bell upstairs, and so does each failed try to get free. At the third ring, the host locks the door at the top and calls two guards, who come in two minutes.",
      },
      trigger: byFoot("treading on a wrong step"),
      description: "The tread flips, swallows a leg and shuts. A small voice says, 'Show your working.'",
      click: click("The tread tips under your toes.", "fall back a step", "stamp down for balance"),
      effects: [kit.save("dodge", held("is caught by the leg"), kit.condition("restrained"))],
      responses: [
        byChoice(getOut("say which steps are right, and why", 1, kit.recover("restrained"))),
        getOut("work out the tread's catch", kit.task("tinker"), kit.recover("restrained")),
        rescue("prise up the tread", kit.task("force"), kit.recover("restrained")),
        rescue("take the hinge apart", 50, kit.recover("restrained")),
      ],
      workarounds: ["Press each tread with a pole first.", "Lay a ladder up the stairs."],
      ways: [way("tinker", "bolt the flaps from the side")],
      afterwards: "A board at the top shows the number of mistakes, and the host greets them accordingly.",
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "looking-glass-door",
    uncanny: true,
    aim: "puzzle",
    tags: ["mirror", "illusion"],
    places: ["room"],
    write: ({ dress, ...kit }) => ({
      name: dress("Honest Mirror", "Unfiltered Feed"),
      purpose: dress(
        "An illusionist hid his door, and kept one true mirror so as to find it.",
        "The designer hid the exit behind a projection, and forgot the security monitor.",
      ),
      signs: [
        sign(
          dress(
            "A tall mirror shows this room, but something is off.",
            "A monitor shows this room, but something is off.",
          ),
          "In the picture, the worn path on the floor leads to a different wall.",
        ),
        sign(
          "A draft crosses the room, from a wall with no opening.",
          "The handsome door opposite lets no air through at all.",
        ),
        sign(
          "Black footprints lead away from the far door, and none lead through it.",
          "The door casts no shadow, whichever way you move the light.",
        ),
        sign(
          "A fly hangs motionless on the far door, half sunk into it.",
          "It is stuck in something black, which the door does not show.",
        ),
      ],
      reveal: dress(
        "The far door is an illusion, over a closet of tar. The real one looks like wall.",
        "The far door is a hologram, over a closet of black sealant. The real one looks like wall.",
      ),
      notes: {
        Puzzle: `${dress("A mirror", "A monitor")} is labelled 'Trust me, not your eyes.' In it, the door is on the left wall, not the far one.`,
        Answer: "Walk through the left wall, just where the picture shows a door.",
      },
      trigger: byFoot("going through the door that they can see"),
      description: "The door is not there. A soft, black, sticky wall is.",
      click: click("Your hand passes through the handle.", "throw your weight back", "put out both hands"),
      effects: [
        kit.save(
          "dodge",
          held(dress("is stuck in a wall of tar", "is stuck in a wall of sealant")),
          kit.condition("restrained"),
        ),
      ],
      responses: [
        rescue("haul them off it", kit.task("force"), kit.recover("restrained")),
        getOut("wriggle out of the stuck clothes", 20, kit.recover("restrained")),
      ],
      workarounds: [
        "Shut your eyes, and feel along the walls.",
        dress("Throw a handful of grit at each wall.", "Throw a handful of screws at each wall."),
      ],
      ways: [way(dress("arcana", "puzzle"), "put out the false picture")],
      afterwards: dress(
        "The closet rings a bell, and two guards come in three minutes. Black footprints show them where the victim has gone.",
        "The closet pages two guards, who come in three minutes. Black footprints show them where the victim has gone.",
      ),
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "patient-box",
    aim: "puzzle",
    tags: ["riddle", "lock"],
    places: ["chest"],
    write: ({ dress, ...kit }) => ({
      name: dress("Abbot's Casket", "Cooling-Off Safe"),
      purpose: "Its owner knew that a thief will try anything, except nothing.",
      signs: [
        sign(
          "The box is covered in dials and sliders, and a cushion lies before it.",
          "The cushion is deeply dented. The dials show no wear from the owner at all.",
        ),
        sign(
          `A small ${dress("sandglass", "egg timer")} and a cold cup of tea stand on the box.`,
          "The timer runs for one minute. Many old cup rings mark the lid.",
        ),
        sign(
          "The box ticks for a while after you touch it.",
          "Each new touch sends something inside back to its start.",
        ),
        sign(
          dress(
            "A thick book lies on the box, with a marker near the end.",
            "A reading tablet lies on the box, open near the end of a long novel.",
          ),
          dress(
            "The marker is moved on by about a page a day. The dials are dusty.",
            "Its log shows one minute of reading a day. The dials are dusty.",
          ),
        ),
      ],
      reveal: dress(
        "The dials do nothing, but are smeared with a numbing venom. The button starts a timer, which any touch resets.",
        "The dials work only a numbing coil. The button starts a timer, which any touch resets.",
      ),
      notes: {
        Puzzle: "One button sits among many dials. The lid says, 'Ask once. Then do what the hasty cannot.'",
        Answer: "Press the button, and leave the box alone for a minute.",
      },
      trigger: byHand("turning any dial"),
      description: "The dial spins freely, and a cold numbness runs up both arms.",
      click: click("The dial tingles.", "let go and sit back", "try another dial"),
      effects: [kit.save("endure", condition("numb-handed", 10, "minute"))],
      conditions: { "numb-handed": { about: "cannot hold anything, or do fine work", forbids: ["disable"] } },
      workarounds: [
        dress(
          "Turn the dials with a dry stick, and learn that they do nothing.",
          "Turn the dials with a plastic rod, and learn that they do nothing.",
        ),
        "Leave the dials alone, and draw the hinge pins.",
      ],
      ways: [way("tinker", "wind the timer forward")],
      afterwards: "If they press the button and then stand about arguing, it opens by itself.",
      reset: { kind: "immediate" },
    }),
  },
];
