import { condition, held, recover, say } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { byChoice, byFoot, byHand, click, getOut, rescue, sign, way } from "../shorthand.ts";

/** Mechanisms that take someone alive. */
export const SNARES: readonly Mechanism[] = [
  {
    id: "courteous-chair",
    aim: "capture",
    tags: ["chair", "clamp"],
    places: ["console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Courteous Chair", "Crash Couch"),
      purpose: "The chief engineer wanted meddlers kept comfortable until she could shout at them.",
      signs: [
        sign(
          "A deep, soft chair stands back from the controls, beside a hard stool.",
          "The stool is worn smooth. The chair's cushion is like new.",
        ),
        sign(
          "Two grooves run across the floor, from a chair to the controls.",
          "They are greased, and end just behind where your knees would be.",
        ),
        sign(
          "The chair by the controls has scratches under both arms.",
          "They were made by fingernails. The arms are hinged in three places.",
        ),
        sign(
          "A tray stands ready by a soft chair, with a drink and a long straw.",
          "The straw would reach the mouth of someone who could not use their arms.",
        ),
      ],
      reveal: dress(
        "A soft chair behind the operator's stool runs on rails, driven by a spring, and its arms fold shut.",
        "An acceleration couch behind the operator's stool runs on powered rails, and its restraint arms fold shut.",
      ),
      trigger: byHand("trying the controls, which open the way on"),
      description: "The chair shoots forward, folds its arms and reclines.",
      click: click("Small wheels rush up behind you.", "vault onto the controls", "step back"),
      effects: [kit.save("dodge", held("is scooped into the chair"), kit.condition("restrained"))],
      responses: [
        getOut("go limp and slide out underneath", kit.task("balance"), kit.recover("restrained")),
        rescue("find the release behind the headrest", kit.task("observe"), kit.recover("restrained")),
        rescue("unbolt the arms", 50, kit.recover("restrained")),
      ],
      workarounds: ["Seat a heavy pack in the chair, so that it closes on that.", "Lay the stool across the rails."],
      ways: [way("tinker", dress("let down the spring behind the chair", "cut the power to the rails"))],
      afterwards: dress(
        "The controls now work, but a small flag has risen in the engineer's quarters. She finishes her meal, and comes in ten minutes.",
        "The controls now work, but the engineer has been paged. She finishes her meal, and comes in ten minutes.",
      ),
    }),
  },
  {
    id: "heel-hoist",
    aim: "capture",
    tags: ["rope", "height"],
    places: ["corridor", "room"],
    analog: true,
    write: ({ dress, ...kit }) => ({
      name: dress("Poacher's Hoist", "Cargo Snatch Line"),
      purpose: "Scavengers hang their catch out of the vermin's reach, and collect what falls from it.",
      signs: [
        sign(
          dress(
            "Buttons, crumbs and a comb lie in one small heap.",
            "Screws, crumbs and a key card lie in one small heap.",
          ),
          "They fell from a height. Straight above is a pulley.",
        ),
        sign(
          "A bulging sack hangs high in a corner.",
          "It is full of scrap, and weighs more than a person. Its line is taut.",
        ),
        sign("There are boot marks on the ceiling.", "They circle a pulley, and were all made by one free foot."),
        sign(
          "One boot dangles from a line, high overhead.",
          "The line runs over a pulley. A second comes down and vanishes under the litter.",
        ),
      ],
      reveal: "A noose lies under the litter, and runs over a pulley to a heavy sack.",
      trigger: byFoot("stepping in the noose"),
      description: "A sack plunges in the corner, and a noose whips up from the floor.",
      click: click("Line hisses through the litter round your feet.", "jump with both feet", "stand still"),
      effects: [
        kit.save(
          "dodge",
          held(`is hung by one heel, ${kit.feet(15)} up`),
          kit.condition("restrained"),
          say("Their pockets empty onto the floor."),
        ),
      ],
      responses: [
        getOut("curl up and climb the line", kit.task("force"), kit.recover("restrained")),
        rescue("lighten the sack a little at a time", 10, kit.recover("restrained")),
        byChoice(getOut("cut the line, and land head first", 1, kit.damage(0.4, "falling"), kit.recover("restrained"))),
      ],
      workarounds: [
        "Slit the sack first, and let it spill.",
        "Rake the litter aside, and pull the noose shut on nothing.",
      ],
      ways: [way("force", dress("lift the sack off its line", "lock the pulley"))],
      afterwards:
        "The scavengers heard the sack land. They come in five minutes with a ladder, and would rather trade than fight.",
    }),
  },
  {
    id: "clinging-handle",
    uncanny: true,
    aim: "capture",
    tags: ["glue", "chain"],
    places: ["door", "chest"],
    write: ({ dress, ...kit }) => ({
      name: dress("Goose-Girl's Handle", "Cling Field"),
      purpose: "Its owner noticed that thieves have friends, and wanted the whole set.",
      signs: [
        sign(
          "An empty glove grips the handle.",
          "A cut-off sleeve is stuck to the glove, and another sleeve to that. Nothing sticky can be seen.",
        ),
        sign(
          "Flies stand on the handle, and more flies stand on those.",
          "They are alive and buzzing. Nothing sticky can be seen.",
        ),
        sign("A pair of long glass tongs hangs close by.", "Their jaws are shaped to fit the handle."),
        sign(
          "Four pairs of footprints stand in a chain before the handle, and are worn deep.",
          "Each person stood close behind the last, and shuffled there for hours.",
        ),
      ],
      reveal: dress(
        "The only handle holds fast whatever touches it, and whatever touches that. Only glass slides off.",
        "A field in the only handle holds fast whatever touches it, and whatever touches that. Only glass slides off.",
      ),
      trigger: byHand("grasping the handle"),
      description: "The handle hums, and a prickle runs from hand to shoulder.",
      click: click(
        "Your fingers begin to tighten by themselves.",
        "snatch your hand straight back",
        "push off with the other hand",
      ),
      effects: [kit.save("dodge", held("is stuck fast to the handle"), kit.condition("restrained"))],
      responses: [
        getOut("peel free, a finger at a time", kit.task("force"), kit.recover("restrained")),
        rescue("work a piece of glass under the palm", 10, kit.recover("restrained")),
      ],
      notes: { Catch: "Anyone who touches the victim sticks too, and gets free in the same ways." },
      workarounds: [
        dress("Work the handle with a bottle's neck.", "Work the handle with a glass jar."),
        "Pry at the edge with a crowbar, well clear of the handle.",
      ],
      ways: [
        way(dress("arcana", "puzzle"), "drain the charge from the handle"),
        way("tinker", "undo the handle's mounting from the side"),
      ],
      afterwards: dress(
        "It lets go at dawn, when the owner comes to count the catch.",
        "It lets go at the change of shift, when the owner comes to count the catch.",
      ),
    }),
  },
  {
    id: "swallowing-floor",
    aim: "capture",
    tags: ["sand", "floor"],
    places: ["room", "corridor"],
    write: ({ dress, ...kit }) => ({
      name: dress("Breathing Sand", "Fluid Bed"),
      purpose: dress(
        "Tomb guards wanted robbers planted to the chest, ready for questioning.",
        "It was built to bed fragile cargo, and now beds trespassers.",
      ),
      signs: [
        sign(
          "A stretch of sand lies perfectly level, with no tracks at all.",
          "It is as flat as water. Tiny craters dot it, in rows.",
        ),
        sign(
          "The top of a tall lamp sticks out of a sandy floor.",
          "It stands upright, and goes a long way down. Nobody dug it in.",
        ),
        sign(
          dress(
            "Bellows wheeze somewhere under the sandy floor.",
            "A compressor idles somewhere under the sandy floor.",
          ),
          "With each wheeze, a pebble on the sand settles a little deeper.",
        ),
        sign(
          "A hat sits on a stretch of sand, with nobody near.",
          "Beside it is a chest-deep pit, where someone was dug out. The spade is still there.",
        ),
      ],
      reveal: "The floor is a deep bed of sand, with air pipes under it. While they blow, it is as thin as water.",
      trigger: byFoot("walking out onto the sand"),
      description: "The sand boils for one breath, then sets as hard as a road.",
      click: click("Air hisses up round your ankles, and the ground turns soft.", "throw yourself flat", "try to run"),
      effects: [kit.within(5, kit.save("dodge", held("is buried to the chest"), kit.condition("restrained")))],
      responses: [
        rescue("give the pipes one puff, and pull", kit.task("tinker"), kit.recover("restrained")),
        getOut("heave out by main strength", kit.task("force"), kit.recover("restrained")),
        getOut("dig", 100, kit.recover("restrained")),
      ],
      workarounds: ["Cross on something broad, like a raft.", "Soak the sand, so that it cannot flow."],
      ways: [way("observe", "find the air intake and block it")],
      afterwards: dress(
        "The boiling has floated up everything light, including a sealed letter case. The hiss brings two tomb guards with spades in five minutes.",
        "The boiling has floated up everything light, including a sealed data case. The pumps are heard in the cargo office, and two guards come in five minutes.",
      ),
    }),
  },
  {
    id: "gaol-bubble",
    aim: "capture",
    tags: ["bubble", "height"],
    places: ["chest", "room"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Glassblower's Bubble", "Rescue Ball"),
      purpose: dress(
        "A gentle alchemist stored burglars on the ceiling.",
        "It is a lifesaving device, reset to save people who are in no danger.",
      ),
      signs: [
        sign(
          "Shreds of tough, clear film hang from the ceiling.",
          "They are curved. Whole, each would hold a person. A wet metal hoop stands below them.",
        ),
        sign(
          dress(
            "A mouse drifts past overhead, in a clear ball.",
            "A cleaning drone drifts past overhead, in a clear ball.",
          ),
          dress(
            "It is cross, but well. The ball rose from a wet hoop near the floor.",
            "Its wheels are still turning. The ball rose from a wet hoop near the floor.",
          ),
        ),
        sign(
          "A rainbow sheen trembles across a wide metal hoop.",
          "It is a film, and stretches without breaking. A nozzle points through it.",
        ),
        sign(
          "A long pole with a padded hook leans in the corner.",
          "It just reaches the ceiling, which is smudged with round, soapy marks.",
        ),
      ],
      reveal: dress(
        "A nozzle points through a wide hoop, ready to blow a tough, buoyant bubble round whoever is before it.",
        "An emergency dispenser blows polymer film through a wide hoop, to seal whoever is before it in a ball of lifting gas.",
      ),
      trigger: ["latch", "plate"],
      description: "With a long, wet sigh, a shining bubble swells out and closes.",
      click: click("A wall of rainbow bulges toward you.", "hold out something sharp", "push it away with your hands"),
      effects: [kit.save("dodge", held("is lifted in the bubble"), condition("out of reach"))],
      conditions: { "out of reach": { about: `bobbing ${kit.feet(20)} up, against the ceiling`, away: true } },
      responses: [
        getOut("tear the skin and slither down it", kit.task("force"), recover("out of reach")),
        rescue("lasso it, and peel it open", kit.task("balance"), recover("out of reach")),
        getOut("wait for it to sink", 100, recover("out of reach")),
      ],
      workarounds: ["Throw dust on the hoop, so that the film breaks.", "Turn the hoop to face the wall."],
      ways: [way("tinker", "pinch off the nozzle")],
      afterwards: dress(
        "The alchemist comes in five minutes, with a crossbow and questions. There is film left for one more bubble, which could lift someone on purpose.",
        "Its beacon brings two guards in five minutes. There is film left for one more bubble, which could lift someone on purpose.",
      ),
    }),
  },
  {
    id: "bailiffs-banister",
    aim: "capture",
    tags: ["cuff", "rail"],
    places: ["stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Bailiff's Banister", "Escort Rail"),
      purpose: "The guards saw no reason to climb the stairs when prisoners could be sent down.",
      signs: [
        sign(
          "The steps are worn on the side away from the handrail.",
          "The rail is dusty, though the stairs are steep. A slot runs along its underside.",
        ),
        sign(
          "The handrail does not end at the bottom. It goes on round the corner.",
          "A chain runs inside it. Heel marks follow it along the floor.",
        ),
        sign(
          dress(
            "A torn sleeve hangs from an ornamental ring on the handrail.",
            "A torn sleeve hangs from a steel ring on the handrail.",
          ),
          "The ring is hinged, and slides. There is one every few steps.",
        ),
        sign(
          "A list of fines is posted at the head of the stairs.",
          "It ends, 'Please hold the rail. You will be seen shortly.'",
        ),
      ],
      reveal: dress(
        "The rings on the handrail are cuffs, on a chain that runs to a cell.",
        "The rings on the handrail are smart cuffs, on a motor-driven chain that runs to the brig.",
      ),
      trigger: byHand("leaning on the handrail"),
      description: "A ring flips open and snaps at the nearest wrist. The rail begins to clank.",
      click: click("Something slides down the rail toward your hand.", "throw up your hands", "grip the rail"),
      effects: [kit.attack("cuff", "melee", held("is cuffed"), condition("marched off"))],
      conditions: {
        "marched off": { about: "towed downstairs at a brisk walk, to reach a cell in 3 rounds", away: true },
      },
      responses: [
        getOut("slip the cuff", kit.task("balance"), recover("marched off")),
        rescue("run alongside and open the cuff", kit.task("tinker"), recover("marched off")),
        rescue(
          dress("follow the rail and unbar the cell", "follow the rail and open the cell"),
          50,
          recover("marched off"),
        ),
      ],
      workarounds: [
        "Keep to the wall, hands in pockets.",
        dress("Give each ring a stick to close on.", "Give each ring a length of pipe to close on."),
      ],
      ways: [way("force", dress("spike the chain through its slot", "jam the chain with a bar"))],
      afterwards: "The rail leads straight to the cells, past two locked gates that open for it.",
    }),
  },
];
