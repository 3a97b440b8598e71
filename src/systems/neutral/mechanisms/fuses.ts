import { condition, everyoneHeld, held, released, when } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { after, byChoice, byFoot, byHand, click, cure, getOut, rescue, sign, way } from "../shorthand.ts";

/** Mechanisms that leave a moment to decide in, before the worst. */
export const FUSES: readonly Mechanism[] = [
  {
    id: "clinging-burr",
    aim: "damage",
    tags: ["fire", "countdown"],
    places: ["chest", "door"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Ember Burr", "Limpet Charge"),
      purpose: "The owner wanted the thief to carry the blast away from the goods.",
      signs: [
        sign(
          "There is a scorch on the floor, well away from the lock.",
          "Running footprints lead from the lock to the scorch, and no further.",
        ),
        sign(
          "A spiky ball sits in a socket above the lock.",
          "Its spines are hooked, and hold threads of several colors. It is warm.",
        ),
        sign(
          "A coat lies here, inside out, with a hole burned through it.",
          "It was torn off in a hurry. Little hooks ring the hole.",
        ),
        sign(
          "A bucket of water stands five running steps from the lock.",
          "At the bottom lie several spiky balls, gone cold.",
        ),
      ],
      reveal: dress(
        "A spring above the lock throws a hooked ball, which clings to whatever it hits and bursts a round later.",
        "A launcher above the lock fires a hooked grenade, a spiky ball that clings to whatever it hits and bursts a round later.",
      ),
      trigger: ["latch"],
      description: "A spiky ball pops out at chest height, glowing a little brighter with each heartbeat.",
      click: click(
        dress("A spring twangs, just above the lock.", "Something arms with a beep, just above the lock."),
        "turn sideways",
        "try to catch it",
      ),
      effects: [
        kit.attack(
          "ball",
          "ranged",
          kit.damage(0.3, "piercing"),
          condition("burred", 2),
          after(1, when("victim.burred", "it still clings", [kit.damage(0.7, "fire")])),
        ),
      ],
      conditions: {
        burred: { about: "a glowing ball is hooked into a strap or a sleeve" },
      },
      responses: [
        cure(
          "burred",
          dress("pick it off, and throw it or douse it", "unhook it, and throw it clear"),
          kit.task("tinker"),
        ),
        byChoice(cure("burred", "tear off whatever it clings to, and lose that", 1)),
      ],
      workarounds: [
        "Hold a rag in front of the ball, and then throw the rag.",
        "Work the lock from below, lying down.",
      ],
      ways: [way("tinker", "cap the ball in its socket")],
      afterwards: "The bang is heard next door. A ball taken out unfired can be thrown.",
    }),
  },
  {
    id: "stay-standing",
    aim: "choice",
    tags: ["blast", "floor"],
    places: ["corridor", "room"],
    write: ({ dress, ...kit }) => ({
      name: dress("Sentry's Stone", "Release Mine"),
      purpose: "Sappers knew that one soldier who dare not move halts a whole column.",
      signs: [
        sign(
          dress(
            "A pile of rubble stands on one square of the floor.",
            "A pile of scrap stands on one square of the floor.",
          ),
          "It weighs about as much as a person. Under it is a pair of empty boots.",
        ),
        sign(
          "One square of the floor is missing, and the ceiling above is pitted.",
          "Several other squares stand a little proud of the rest.",
        ),
        sign(
          "A ring of old footprints surrounds one spot, all facing in.",
          "They shuffled a little. Then all but one pair ran.",
        ),
        sign(
          "A stool, a pot and some playing cards lie scattered round one square of floor.",
          "The cards are scorched. Somebody stepped back from the game, and the others ran.",
        ),
      ],
      reveal:
        "Some squares of the floor are slightly raised. Each arms a charge when pressed, and fires it when the weight shifts. Nobody can keep still enough for more than 2 rounds.",
      trigger: byFoot("stepping on a raised square"),
      description: "The square sinks with a loud click. Nothing else happens, but the leg on it is starting to shake.",
      effects: [
        held("is standing on an armed charge"),
        after(
          2,
          everyoneHeld(kit.saveHalves("shelter", kit.damage(dress(1, 0.8), "fire")), released("is blown clear")),
        ),
      ],
      responses: [
        { ...rescue("slide an equal weight on", kit.task("tinker")), successes: 2 },
        byChoice(getOut("dive for it", 1, kit.saveHalves("shelter", kit.damage(0.6, "fire")))),
      ],
      notes: {
        Choice: dress(
          "Stand still and trust a friend's hands, or dive and settle for a smaller blast.",
          "A friend has just time to slide a weight on, which spares them all harm. Or they can dive, and settle for a slightly smaller blast.",
        ),
      },
      workarounds: ["Tread only on the squares that lie flush.", "Roll something heavy across, from behind a corner."],
      ways: [way("tinker", "pin the square down through its edge")],
      afterwards:
        "A square under a dead weight stays armed. A cord tied to the weight makes it the party's own weapon.",
      reset: { kind: "none" },
    }),
  },
  {
    id: "rising-whistle",
    aim: "damage",
    tags: ["steam", "countdown"],
    places: ["console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Sulking Boiler", "Overpressure Lockout"),
      purpose: "The engineer would sooner burst the works than see a stranger run them.",
      signs: [
        sign(
          "The paint has peeled from everything in front of the controls.",
          "A person-shaped patch on the far wall has kept its colour.",
        ),
        sign(
          "A red wheel by the controls is wrapped in scorched rags.",
          "It is a relief valve, and has been turned in haste many times.",
        ),
        sign(
          "A gauge's needle trembles just below a painted skull.",
          "It jumps whenever the controls are so much as brushed.",
        ),
        sign(
          "Rivets are embedded in the wall opposite the controls.",
          "They came from the panel, which has been patched with new ones.",
        ),
      ],
      reveal: dress(
        "A boiler stands behind the panel, rigged to shut its own safety valve. A red wheel beside the controls reopens it.",
        "A steam line runs behind the panel, rigged to shut its own safety valve. A red wheel beside the controls reopens it.",
      ),
      trigger: byHand("trying the controls, which open the way on"),
      description: "Steam spits from the panel. A whistle starts low and climbs, and the rivets begin to weep.",
      click: click("Something gurgles up behind the panel.", "step to one side", "bend to read the gauge"),
      effects: [
        kit.saveHalves("dodge", kit.damage(0.5, "fire")),
        after(2, kit.within(20, kit.saveHalves("shelter", kit.damage(0.5, "fire")))),
      ],
      notes: {
        Choice:
          "The first blow is a jet of steam, and the second is the burst. Run and lose the controls, or stay and turn the wheel.",
      },
      workarounds: [
        "Open the red wheel first, while it still turns easily.",
        dress(
          "Shut off the heat, and wait half an hour.",
          "Trace the line back to its heater, switch that off, and wait half an hour.",
        ),
      ],
      ways: [
        way("force", dress("turn the red wheel against the rising pressure", "free the red wheel, and vent the line")),
      ],
      afterwards: "If it bursts, whatever these controls worked is stuck as it is.",
    }),
  },
  {
    id: "peeling-stair",
    aim: "damage",
    tags: ["fall", "countdown"],
    places: ["stairs"],
    analog: true,
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Last Defender's Stair", "Jettison Stairs"),
      purpose: "The defenders meant to retreat upward, and leave no stairs behind them.",
      signs: [
        sign(
          "One cable threads through the end of every step.",
          "It is all that holds their pins. It ends at a weight, on a catch.",
        ),
        sign(
          "Every step is numbered, in fresh paint.",
          "So are the sockets in the wall. They have been put back more than once.",
        ),
        sign("The floor far below the stairs is gouged, in a neat row.", "Each gouge is as wide as one step."),
        sign(
          dress(
            "A rope ladder lies coiled at the top of a perfectly good staircase.",
            "An escape ladder lies coiled at the top of a perfectly good staircase.",
          ),
          "It is well used. Each step is held by one loose pin.",
        ),
      ],
      reveal:
        "A weight on a cable draws the pins from the steps, one after another, and leaves only their sockets in the wall.",
      trigger: ["plate", "wire"],
      description: "One step drops away underfoot. Then the rest begin to follow, from the bottom up.",
      click: click("A pin pings out of the wall beside your foot.", "leap up a step", "plant your feet"),
      effects: [
        kit.saveHalves("dodge", kit.damage(0.5, "bludgeoning"), held("is wedged to the hip in the gap")),
        after(2, everyoneHeld(kit.damage(0.6, "falling"), released("is dropped with the stairs"))),
      ],
      responses: [
        getOut("haul themselves out", kit.task("force")),
        rescue("go back and drag them up", kit.task("force")),
      ],
      notes: {
        "At the table":
          "Whoever is free can get off at either end in time. Whoever is wedged has 2 rounds, and then falls with the stairs.",
      },
      workarounds: ["Tie the cable's weight to the handrail.", "Climb along the wall sockets, roped together."],
      ways: [way("force", dress("seize the cable and make it fast", "clamp the cable"))],
      afterwards: "The stairs lie in a heap below. Going back takes a rope.",
    }),
  },
  {
    id: "cure-for-a-price",
    aim: "damage",
    tags: ["poison", "bargain"],
    places: ["chest", "console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Apothecary's Bargain", "Antidote on Confession"),
      purpose: "A poisoner preferred a signed confession to a corpse.",
      signs: [
        sign(
          dress(
            "A small vial sits close by behind thick glass, beside a bell pull.",
            "A small vial sits close by behind thick glass, beside a call button.",
          ),
          dress(
            "The glass opens only when the bell is rung. The label says, 'You will want this.'",
            "The glass opens only when the button is pressed. The label says, 'You will want this.'",
          ),
        ),
        sign(
          "Empty vials litter the floor, with their stoppers bitten off.",
          dress(
            "All came from one small hatch, which is wired to a bell.",
            "All came from one small hatch, which is wired to an alarm.",
          ),
        ),
        sign(
          "A bead of green hangs just where a thumb would go.",
          "It swells slowly from a pinhole. A dead fly lies below it.",
        ),
        sign(
          "A stack of printed confessions lies close by, with a pen.",
          "The signatures are very shaky. Each has a green thumbprint.",
        ),
      ],
      reveal: dress(
        "A thorn gives a slow poison. The antidote is behind a hatch, whose bell rings in the guardroom.",
        "A needle gives a slow poison. The antidote is behind a hatch, whose buzzer rings in the security office.",
      ),
      trigger: ["latch", "lever"],
      description: dress(
        "A thorn stabs out. A card drops: 'Ring for the antidote. Do not dawdle.'",
        "A needle stabs out. A screen lights: 'Ring for the antidote. Do not dawdle.'",
      ),
      click: click("A tiny hole opens under your thumb.", "flick your hand away", "press harder"),
      effects: [
        kit.attack(
          dress("thorn", "needle"),
          "melee",
          kit.damage(0.5, "poison"),
          condition("envenomed", 4),
          after(3, when("victim.envenomed", "still envenomed", [kit.saveHalves("poison", kit.damage(0.6, "poison"))])),
        ),
      ],
      conditions: {
        envenomed: {
          about: "a green line is creeping up the arm",
        },
      },
      responses: [
        byChoice(cure("envenomed", "ring for the antidote, and alert the guards", 1)),
        { ...cure("envenomed", "draw the poison", kit.task("medicine")), rounds: 2 },
      ],
      workarounds: [
        dress("Wear a thimble, or a thick gauntlet.", "Press with a tool, and keep your thumb clear."),
        dress(
          "Cut the bell's wire, and take the antidote first.",
          "Cut the buzzer's wire, and take the antidote first.",
        ),
      ],
      ways: [way("tinker", dress("snap off the thorn", "snap off the needle"))],
      afterwards: "If anyone rang, two guards stroll up in two minutes, with a confession ready to sign.",
    }),
  },
  {
    id: "creeping-focus",
    aim: "damage",
    tags: ["light", "fire", "countdown"],
    places: ["room"],
    write: ({ dress, ...kit }) => ({
      name: dress("Court of Mirrors", "Converging Array"),
      purpose: dress(
        "Sun priests gave the unworthy time to kneel.",
        "A solar furnace was told to treat visitors as ore.",
      ),
      signs: [
        sign(
          "Dozens of small mirrors stud the walls, each on a stalk.",
          "The stalks are jointed. None can tilt lower than a kneeling person's head.",
        ),
        sign("A tall stand in the room has melted, from the top down.", "Below waist height, even its paint is sound."),
        sign(
          "Spots of light lie about the room, and drift when you move.",
          "Each is as warm as a hand. Where two cross, it stings.",
        ),
        sign(
          "Knee pads hang in a row by the entrance.",
          "Two worn grooves cross the floor from here, a hip's width apart.",
        ),
      ],
      reveal:
        "Dozens of small mirrors catch the light from an opening overhead, and turn it onto the tallest thing that moves. They cannot aim at one who kneels.",
      trigger: byFoot("walking upright into the light"),
      description: "Spots of light slide across the walls, and begin to gather on one chest.",
      click: click("All round the room, small things swivel.", "drop to your knees", "run"),
      effects: [
        kit.saveHalves(
          "dodge",
          kit.damage(0.4, "fire"),
          condition("targeted", 2),
          after(1, when("victim.targeted", "still targeted", [kit.damage(0.6, "fire")])),
        ),
      ],
      conditions: {
        targeted: {
          about: "more spots of light are closing on them",
        },
      },
      responses: [
        byChoice(cure("targeted", "kneel, if the player thinks of it", 1)),
        cure("targeted", "dodge behind cover", kit.task("balance")),
      ],
      workarounds: [
        "Cross on your knees.",
        "Fill the room with smoke.",
        "Carry a hat on a pole, higher than any head.",
      ],
      ways: [way("balance", dress("climb up and cover the hole where the light comes in", "lock the mirrors' motors"))],
      afterwards: "The mirrors hold their last aim for a minute, hot enough to cut a chain.",
      reset: { kind: "timed", rounds: 10 },
    }),
  },
];
