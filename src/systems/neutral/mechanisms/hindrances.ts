import { condition, held } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { byChoice, byFoot, byHand, click, cure, getOut, rescue, sign, way, wholeParty } from "../shorthand.ts";

/** Mechanisms that cost time, or make the way ahead harder. */
export const HINDRANCES: readonly Mechanism[] = [
  {
    id: "endless-stair",
    aim: "hinder",
    tags: ["illusion", "treadmill"],
    places: ["stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Pilgrim's Treadmill", "Endless Stairwell"),
      purpose: dress(
        "The monks let unwelcome callers pump the well.",
        "The crew let unwelcome callers charge the batteries.",
      ),
      signs: [
        sign(
          "Every twelfth step has the same chipped corner.",
          "It is the same step. A finger's gap runs between the steps and the wall.",
        ),
        sign(
          "A tally on the wall of this short staircase counts a thousand steps.",
          "It was all scratched in one place, by someone who was climbing the whole time.",
        ),
        sign(
          dress("Water gurgles in the wall whenever you climb.", "A dynamo whines in the wall whenever you climb."),
          "It keeps pace with you exactly. The steps sink a little under each foot.",
        ),
        sign(
          "Someone has left a flask and a sweat-soaked scarf halfway up a short staircase.",
          "They are on a ledge. The steps beside it do not touch the wall, and sink a little underfoot.",
        ),
      ],
      reveal: dress(
        "The middle of the stair is a wheel, which sinks as fast as anyone climbs. It takes twenty minutes of climbing to beat it.",
        "The middle of the stair is an escalator, which runs down as fast as anyone climbs. It takes twenty minutes of climbing to beat it.",
      ),
      trigger: byFoot("climbing past the first landing"),
      description: "The top of the stairs is just round the bend. It stays there.",
      click: click(
        "You have a feeling that you have trodden on that step before.",
        "stop and mark the wall",
        "climb faster",
      ),
      effects: [wholeParty(kit.save("endure", condition("leg-weary", 1, "hour")))],
      conditions: { "leg-weary": { about: "speed is halved", speed: 0.5 } },
      responses: [
        cure("leg-weary", "rub out the cramp", kit.task("medicine")),
        cure("leg-weary", "sit down and rest", 100),
      ],
      workarounds: ["Jam a wedge between a step and the wall.", "Climb the fixed handrail, feet off the steps."],
      ways: [way("tinker", dress("set the wheel's brake", "set the escalator's brake"))],
      afterwards: "It locks after twenty minutes, its work done. Those above have had that long to prepare.",
    }),
  },
  {
    id: "three-legged-yoke",
    aim: "hinder",
    tags: ["chain", "pair"],
    places: ["corridor", "room"],
    write: ({ dress, ...kit }) => ({
      name: dress("Galley Irons", "Buddy Tether"),
      purpose: dress(
        "A press gang found that two people tied together never run the same way.",
        "Prison guards found that two people tied together never run the same way.",
      ),
      signs: [
        sign(
          "Two sets of tracks go on from here, very close together.",
          "They stagger, and fall over twice. Before this spot they were well apart.",
        ),
        sign(
          "A worn-out file lies beside a pair of open ankle rings.",
          "One short line joins the rings. It has been sawn halfway through.",
        ),
        sign(
          "Two round holes face each other at ankle height.",
          "In each, a metal ring sits open, like a crab's claw.",
        ),
        sign(
          "Two skeletons lie here, each with its hands round the other's throat.",
          "Their ankles are joined by a short line.",
        ),
      ],
      reveal: dress(
        "Two ankle rings on one line wait in holes at the foot of the walls, set to skim along the floor.",
        "Two self-propelled ankle cuffs on one steel line wait in holes at the foot of the walls, set to home on the nearest legs.",
      ),
      trigger: ["plate", "wire"],
      description: "Two rings skitter across the floor, whirling a line between them.",
      click: click("Metal rattles toward your ankles.", "jump", "back into your friends"),
      effects: [kit.save("dodge", condition("yoked"))],
      conditions: {
        yoked: {
          about: `tied to the nearest friend by ${kit.feet(3)} of line: speed is halved, and they move together`,
          speed: 0.5,
        },
      },
      responses: [cure("yoked", "open a ring", kit.task("tinker")), cure("yoked", "file through the line", 200)],
      workarounds: ["Stand a pack against each hole.", "Send two stout poles ahead, upright, like legs."],
      ways: [way("tinker", "snap the rings shut in their holes")],
      afterwards: dress(
        "The rings bear the gang's mark. Anyone seen in them is taken for a runaway.",
        "The rings bear a prison's code. Anyone seen in them is taken for a runaway.",
      ),
    }),
  },
  {
    id: "leaden-dust",
    aim: "hinder",
    tags: ["dust", "weight"],
    places: ["chest"],
    write: ({ dress, ...kit }) => ({
      name: dress("Leaden Pollen", "Ballast Dust"),
      purpose: "The owner was slow on his feet, and wanted thieves to be slower.",
      signs: [
        sign(
          dress(
            "A grey feather lies by the box, and no draft stirs it.",
            "A grey candy wrapper lies by the box, and no draft stirs it.",
          ),
          "It is filmed with dust from under the lid, and is as heavy as a coin.",
        ),
        sign(
          "A trail of dropped gear leads away from the box.",
          "First a pack, then a coat, then boots. All are grey, and oddly heavy.",
        ),
        sign(
          dress(
            "A cobweb on the box hangs straight down, taut as wire.",
            "A paper label on the box hangs straight down, taut as wire.",
          ),
          "Grey powder from under the lid has settled on it.",
        ),
        sign(
          "A moth walks round the box, dragging its wings.",
          "They are dusted with grey, and scratch the floor as it goes.",
        ),
      ],
      reveal: dress(
        "A bladder under the lid holds a dust that makes whatever it settles on far heavier.",
        "A pouch under the lid holds gravitic dust, which makes whatever it settles on far heavier.",
      ),
      trigger: byHand("lifting the lid"),
      description: "A grey puff rises from the lid, and comes down like hail.",
      click: click("The lid wheezes.", "blow or fan hard", "shield yourself with your coat"),
      effects: [kit.within(5, kit.save("shelter", condition("weighed down", 1, "hour")))],
      conditions: { "weighed down": { about: "speed is halved, and they cannot swim", speed: 0.5 } },
      responses: [
        cure("weighed down", "wash everything that they wear", 100),
        byChoice(cure("weighed down", "leave pack and outer clothes behind", 5)),
      ],
      workarounds: ["Open it under a wet blanket.", "Turn the box on its face, and go in through the back."],
      ways: [way("tinker", dress("tie off the bladder's neck", "clamp the pouch's neck"))],
      afterwards: "A pinch of the dust is left, and would slow a pursuer just as well.",
    }),
  },
  {
    id: "tangled-tongue",
    uncanny: true,
    aim: "hinder",
    tags: ["speech", "mind"],
    places: ["console", "door"],
    write: ({ dress, ...kit }) => ({
      name: dress("Contrary Bell", "Speech Inverter"),
      purpose: "Its maker reckoned that a gang who cannot agree will soon go home.",
      signs: [
        sign(
          "Someone has written on the wall: 'This is perfectly safe. Do touch.'",
          "The writing is furious, and has been crossed out and begun again four times.",
        ),
        sign(
          "Your words echo back from here, and 'yes' comes back as 'no'.",
          dress(
            "The echo comes from a small bell, mounted upside down.",
            "The echo comes from a small speaker, mounted upside down.",
          ),
        ),
        sign(
          dress(
            "Two balls of wax sit on a ledge, beside a small bell.",
            "Two foam pellets sit on a ledge, beside a small speaker.",
          ),
          "They are earplugs, and have been used often.",
        ),
        sign(
          "Two sets of tracks stop here, face each other, and storm off different ways.",
          dress(
            "There was a scuffle, just under a small bell that hangs upside down.",
            "There was a scuffle, just under a small speaker that hangs upside down.",
          ),
        ),
      ],
      reveal: dress(
        "A small bell hangs upside down close by. Its note turns round the meaning of whatever its hearer says.",
        "A small speaker hangs close by. Its tone scrambles the brain's speech center, so that its hearer says the opposite of what they mean.",
      ),
      trigger: ["latch", "lever"],
      description: dress(
        "A bell rings backwards, swelling from silence to a clank.",
        "A chime plays backwards, swelling from silence to a click.",
      ),
      click: click(
        "A note begins, and it seems to be the end of one.",
        "stop your ears",
        "listen for where it comes from",
      ),
      effects: [kit.save("will", condition("speaking in opposites", 1, "hour"))],
      conditions: {
        "speaking in opposites": {
          about: "says and writes the opposite of what they mean, and cannot explain",
          noEffect: "Trapwright does not follow speech",
        },
      },
      responses: [
        cure(
          "speaking in opposites",
          dress("ring the bell the right way up", "make the speaker play its tone forwards"),
          kit.task(dress("arcana", "puzzle")),
        ),
      ],
      notes: { "At the table": "Tell the victim's player in secret. The others must work it out." },
      workarounds: ["Plug your ears first.", dress("Pack the bell with cloth.", "Tape a pad over the speaker.")],
      ways: [way("tinker", dress("take out the clapper", "cut the speaker's lead"))],
      afterwards: dress(
        "The guards ahead ask every stranger, 'Do you come in peace?'",
        "The guards ahead ask every stranger, 'Are you authorized to be here?'",
      ),
    }),
  },
  {
    id: "glass-bowl",
    aim: "hinder",
    tags: ["slippery", "floor"],
    places: ["room"],
    write: ({ dress, ...kit }) => ({
      name: dress("Ant Lion's Ballroom", "Frictionless Dish"),
      purpose: dress(
        "The household liked to find its burglars in one place, in the middle of the floor.",
        "The lab liked to find its burglars in one place, in the middle of the floor.",
      ),
      signs: [
        sign(
          "All the furniture stands in a huddle in the middle of the room.",
          "So does all the dust. The floor dips toward it, very gently.",
        ),
        sign(
          "The floor shines like still water, and your reflection looks stretched.",
          "It is curved. A fingertip slides over it and feels nothing at all.",
        ),
        sign("A row of handholds runs round the walls.", "They are well used. A coil of rope hangs by the entrance."),
        sign(
          dress(
            "A mouse pedals on the spot, in the middle of the room.",
            "A cleaning drone spins its wheels in the middle of the room.",
          ),
          "It gets a little way up the floor, and slides gently back.",
        ),
      ],
      reveal: dress(
        "The floor is a shallow, polished bowl, and only its rim gives any grip. The furniture has all slid to the middle.",
        "The floor is a shallow bowl with a frictionless coating, and only its rim gives any grip. The furniture has all slid to the middle.",
      ),
      trigger: byFoot("stepping off the rim of the floor"),
      description: "Feet shoot out, and there is a long, stately glide to the middle.",
      click: click("Your front foot keeps going.", "sit down backwards at once", "take another step"),
      effects: [kit.save("dodge", held("is stranded in the middle of the floor"), kit.condition("prone"))],
      responses: [
        rescue("throw a line and haul", kit.task("force")),
        getOut("rock to and fro, higher each time", kit.task("balance")),
        getOut("push off from the furniture, piece by piece", 30),
      ],
      workarounds: [
        "Go round by the rim, along the walls.",
        "Take a run, and slide past the furniture to the far rim.",
      ],
      ways: [way("tinker", "score a rough path across the polish")],
      afterwards:
        "The furniture goes over with a crash, and someone comes to look in two minutes. Pursuers end up in the middle too.",
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "turned-around",
    aim: "hinder",
    tags: ["pivot", "maze"],
    places: ["room"],
    write: ({ dress, ...kit }) => ({
      name: dress("Compass Rose", "Indexing Hub"),
      purpose: "The architect meant strangers to walk out the way that they came, and think it progress.",
      signs: [
        sign(
          "The room is round, and its four exits are exactly alike.",
          "Even a stain has been copied four times, with a brush.",
        ),
        sign(
          dress(
            "A chalk arrow on the floor points at a blank piece of wall.",
            "A painted arrow on the floor points at a blank piece of wall.",
          ),
          "Its tail is outside the room, and does not line up with its head.",
        ),
        sign(
          "A guide string comes in by one exit, and ends in a frayed stub.",
          "It was ground through at the threshold. The rest lies at another exit.",
        ),
        sign(
          "The water in a dish on the floor has left a slanting ring.",
          "It has been swirled, often. The whole floor is ringed by one greasy seam.",
        ),
      ],
      reveal: dress(
        "The room is round, with four exits that are exactly alike, and it stands on a turntable.",
        "The room is round, with four exits that are exactly alike. It stands on a turntable, and jams compasses and mapping gear.",
      ),
      trigger: byFoot("reaching the middle of the room"),
      description: "The exits shut and the light fails. There is a long rumble, and then all four open.",
      click: click("The floor hums, and you feel a slight lean.", "stand still and count", "spin round to look"),
      effects: [kit.save("will", condition("turned around"))],
      conditions: {
        "turned around": {
          about: "they did not feel the turn, so tell them that the way back is the way on",
          noEffect: "Trapwright does not follow the party's route",
        },
      },
      responses: [
        cure("turned around", "spot their own tracks in the passage", kit.task("observe")),
        cure("turned around", "walk until the rooms look familiar", 100),
      ],
      notes: {
        "At the table":
          "Only whoever leads rolls, for the whole party. On a save, they feel the half turn, and know which exit is which.",
      },
      workarounds: ["Leave a light in the passage behind.", "Leave someone outside to call out."],
      ways: [way("force", "drive a wedge in at the threshold")],
      afterwards: "The room has made a half turn. It makes another whenever it is crossed.",
      reset: { kind: "immediate" },
    }),
  },
];
