import { atRandom, everyoneIn, times, wounding } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { click, eachRound, frontRank, sign, way } from "../shorthand.ts";

/** Mechanisms that shoot, stab and cut. */
export const ARMAMENTS: readonly Mechanism[] = [
  {
    id: "wall-crossbow",
    aim: "damage",
    tags: ["arrow"],
    places: ["door", "chest", "corridor", "room", "stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Wall Crossbow", "Wall Gun"),
      purpose: dress(
        "A quartermaster had more crossbows than sentries.",
        "A smuggler with no crew to spare left a rifle to stand watch.",
      ),
      signs: [
        sign(
          "The wall opposite is chipped in one spot, at chest height.",
          "The chips overlap, and all were struck from the same direction.",
        ),
        sign(
          dress(
            "A breastplate lies here, with one neat hole in it.",
            "An armor vest lies here, with one neat hole in it.",
          ),
          "The hole is in the side. Its wearer was looking straight ahead.",
        ),
        sign(
          dress(
            "One narrow slit in the wall has no cobweb across it.",
            "One slot of a wall vent has been filed wider than the rest.",
          ),
          "It smells of oil, and something deep inside catches the light.",
        ),
        sign(
          "A dry spatter marks one wall, and there is a small hole in the other.",
          "They face each other exactly. The hole is just level with a heart.",
        ),
      ],
      reveal: dress(
        "A loaded crossbow sits behind a slit.",
        "A rifle is clamped behind a hole in the wall, with a solenoid on its trigger.",
      ),
      trigger: ["plate", "wire", "latch"],
      description: dress("A string cracks, and a bolt leaps from the wall.", "A shot cracks out of the wall."),
      click: click("Something snaps in the wall, level with your ribs.", "drop flat", "turn to look"),
      effects: [kit.attack(dress("bolt", "bullet"), "ranged", kit.damage(1, "piercing"))],
      workarounds: [
        "Keep low, for it is aimed at the height of the ribs.",
        dress("Prop a shield over the slit.", "Prop a deck plate over the hole in the wall."),
      ],
      ways: [way("tinker", dress("reach in and cut the bowstring", "reach in and drop the magazine"))],
      afterwards: dress(
        "The bow is spent, and whoever digs it out has a good crossbow.",
        "The shot is heard in the next section. The rifle can be cut from its clamp.",
      ),
    }),
  },
  {
    id: "arrow-gallery",
    genre: "fantasy",
    aim: "damage",
    tags: ["arrow"],
    places: ["corridor", "room", "stairs", "console"],
    unsuited: ["stairs"],
    write: (kit) => ({
      name: "Arrow Gallery",
      purpose: "The last of the garrison racked up their dead comrades' bows, to seem a full company.",
      signs: [
        sign(
          "Scraps of grey feather have drifted into the corners.",
          "Each is trimmed straight, and has glue along its spine.",
        ),
        sign(
          "A frieze of hunters runs along both walls, and every mouth is open.",
          "The mouths are bored right through, and all point at the middle of the floor.",
        ),
        sign(
          "Someone has left a barrel lid here, with a rope handle nailed to it.",
          "Its other face bristles with broken shafts.",
        ),
        sign(
          "A low thrum runs along both walls when you stamp.",
          "It is the sound of many bowstrings, each a little out of tune.",
        ),
      ],
      reveal: "Rows of bows are racked behind holes in a frieze, on both walls.",
      trigger: ["plate", "wire", "lever"],
      description: "Arrows rattle out from both sides.",
      click: click("Wood creaks behind both walls at once.", "drop flat", "back against a wall"),
      effects: [times(3, atRandom(kit.attack("arrow", "ranged", kit.damage(1 / 3, "piercing"))))],
      workarounds: [
        "Plug the holes in the frieze with candle ends.",
        "Go between two doors or tabletops, carried on edge.",
      ],
      ways: [way("tinker", "lift the bar that looses the strings")],
      afterwards: "The racks are empty. A dozen sound arrows can be gleaned from the floor.",
    }),
  },
  {
    id: "scything-blade",
    genre: "fantasy",
    aim: "damage",
    tags: ["blade", "scythe"],
    places: ["door", "chest", "corridor", "room", "stairs"],
    write: (kit) => ({
      name: "Scything Blade",
      purpose: "The harvest priests meant trespassers to be reaped.",
      signs: [
        sign(
          "One joint in the stonework is cleaner than the rest.",
          "It runs level, at waist height, and a knife goes into it to the hilt.",
        ),
        sign(
          "A tall candlestick lies here in two pieces.",
          "The cut is slanted and bright. The lower piece would reach your belt.",
        ),
        sign(
          "A thin brown line of spatter runs along the wall.",
          "It starts at a level crack, and thins away in a long curve.",
        ),
        sign(
          "Tall toadstools grow here, and all are topped at one height.",
          "The cuts are fresh and level. Their caps lie some way off.",
        ),
      ],
      reveal: "A long blade is folded into a level joint in the wall, at waist height.",
      trigger: ["plate", "wire", "latch"],
      description: "Steel sweeps across at waist height.",
      click: click("A spring uncoils in the wall beside your hip.", "drop flat", "jump"),
      effects: [frontRank("its sweep", kit.attack("blade", "melee", kit.damage(1, "slashing")))],
      workarounds: [
        "Go on hands and knees, and let the blade pass over you.",
        "Hammer a spike into the joint, across the blade's path.",
      ],
      ways: [way("tinker", "let down the blade's spring")],
      afterwards: "The blade stands out across the way, at waist height, until it is wound back.",
    }),
  },
  {
    id: "floor-spears",
    aim: "damage",
    tags: ["spear", "spike"],
    places: ["corridor", "room", "stairs", "console"],
    unsuited: ["stairs", "shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Floor Spears", "Anchor Bolts"),
      purpose: dress(
        "The builders expected raiders to come with their shields held high.",
        "Mutineers turned the cargo anchors into a welcome for boarders.",
      ),
      signs: [
        sign(
          "The floor has a great many drains for so dry a place.",
          "They are set in even rows, and none has a water stain.",
        ),
        sign(
          "A boot lies here with a round hole through its sole.",
          "The hole was punched from below, and goes out through the top.",
        ),
        sign(
          "Small rings of grease dot the floor.",
          dress(
            "In the middle of each is a plug of wax, coloured to match.",
            "In the middle of each is a plastic cap, colored to match.",
          ),
        ),
        sign("The ceiling is dotted with small dents, in a grid.", "Each is straight above a round plug in the floor."),
      ],
      reveal: dress(
        "The floor here has rows of plugged holes, with a spear in each.",
        "The deck here has rows of capped holes, with a sharpened steel rod in each.",
      ),
      trigger: ["plate", "lever"],
      description: dress("Spears punch up through the floor.", "Steel rods punch up through the deck."),
      click: click("A rattle runs under the floor, like a drawer of knives.", "leap aside", "drop flat"),
      effects: [
        everyoneIn(
          kit.area(10, "square"),
          kit.attack(dress("spear", "rod"), "melee", kit.damage(dress(1, 0.7), "piercing")),
        ),
      ],
      workarounds: [
        dress("Lay a heavy door over the holes, and stand on it.", "Lay a hull plate over the holes, and stand on it."),
        "Keep to the edge, where there are no holes.",
      ],
      ways: [way("tinker", "wedge the rack that drives the points")],
      afterwards: "The points stay up, like a fence. Squeezing between them is slow but safe.",
    }),
  },
  {
    id: "stinging-spines",
    genre: "fantasy",
    aim: "damage",
    tags: ["dart", "spike"],
    places: ["door", "chest", "corridor", "room", "stairs"],
    write: (kit) => ({
      name: "Stinging Spines",
      purpose: "A hermit with no iron to spare made do with what the marsh gave her.",
      signs: [
        sign(
          "Thin quills, like a hedgehog's, crunch underfoot.",
          "Their tips are gummy, and numb the finger that touches them.",
        ),
        sign(
          "A wicker basket is fixed to the wall, with its mouth facing outward.",
          "It has a paper lid, and a bent sapling is lashed behind it.",
        ),
        sign(
          "A patch of the wall is pricked all over with tiny holes.",
          "They spread in a fan. In the middle is a clear space, shaped like a person.",
        ),
        sign(
          "A dead bat hangs on the wall, pinned by something thin.",
          "It is a quill, one of a dozen, and all came from one low corner.",
        ),
      ],
      reveal: "A bundle of venomed spines is packed over a spring, behind a paper lid in the wall.",
      trigger: ["plate", "latch"],
      description: "Spines burst out in a fan.",
      click: click("Paper tears, close by.", "throw a cloak over your face", "look for the sound"),
      effects: [
        kit.attack(
          "spines",
          "ranged",
          wounding(kit.damage(0.5, "piercing"), kit.saveHalves("poison", kit.damage(0.5, "poison"))),
        ),
      ],
      workarounds: [
        "Hang a wet blanket over the bundle, for the spines are too light to pierce it.",
        "Rinse the bundle with spirits, which lift the venom.",
      ],
      ways: [way("tinker", "tie down the spring")],
      afterwards: "Spines litter the floor. A handful still have venom enough for one dart.",
    }),
  },
  {
    id: "venomed-barb",
    genre: "fantasy",
    ownSignsOnly: true,
    aim: "damage",
    tags: ["needle"],
    places: ["door", "chest", "console"],
    unsuited: ["lever"],
    write: (kit) => ({
      name: "Venomed Barb",
      purpose: "The owner suspected the servants, and wanted to see which one fell ill.",
      signs: [
        sign(
          "A dead beetle lies on its back just below the handle.",
          "It lies in a dried drip, which fell from behind the grip.",
        ),
        sign(
          "A single mailed glove hangs on a nail nearby.",
          "Its fingertips are scratched bright, and stained green.",
        ),
        sign(
          "The handle is polished at its two ends, and dull in the middle.",
          "Whoever uses it pinches it from the sides, and never curls a finger behind.",
        ),
        sign(
          "An empty bottle marked 'For the master only' stands within reach.",
          "It held an antidote. A dry, bitter smear runs down from behind the handle.",
        ),
      ],
      reveal: "A wet barb waits on a spring, behind the handle's grip.",
      trigger: ["latch", "lever"],
      description: "Something pricks the hand.",
      click: click("Your fingertip meets something wet.", "let go at once", "grip harder and pull"),
      effects: [kit.saveHalves("poison", kit.damage(1, "poison"), kit.condition("sickened", 1, "hour"))],
      workarounds: ["Loop a strap round the handle, and pull on that.", "Press a cork onto the back of the grip."],
      ways: [way("tinker", "snap off the barb")],
      afterwards: "The hand swells and turns green for a week, and anyone who lives here knows why.",
    }),
  },
  {
    id: "pendulum-hall",
    aim: "damage",
    tags: ["lasting", "blade", "pendulum"],
    places: ["corridor", "room", "stairs", "console"],
    unsuited: ["stairs", "shared-signs", "lever"],
    write: ({ dress, ...kit }) => ({
      name: dress("Pendulum Hall", "Carcass Line"),
      purpose: dress(
        "A fencing school made its pupils pass through here to graduate.",
        "It was a meat plant's cutting line, and squatters have taken off the guards.",
      ),
      signs: [
        sign(
          "Long curved scratches cross the floor.",
          "They lie side by side, with a stride of unmarked floor between each pair.",
        ),
        sign("A row of black slots crosses the ceiling.", "In each, a curved edge is drawn up to one side."),
        sign(
          dress(
            "Numbers are chalked on the floor, like the steps of a dance.",
            "Numbers are painted on the floor, like the steps of a dance.",
          ),
          "They go forward, wait, and forward again. The last few are smeared brown.",
        ),
        sign(
          "A slow ticking comes from overhead, one beat to a breath.",
          "It comes from a long shaft, from which several heavy things hang.",
        ),
      ],
      reveal: dress(
        "Crescent blades are latched up in slots in the ceiling.",
        "Saws on long arms are latched up in slots in the ceiling.",
      ),
      trigger: ["plate", "lever"],
      description: "Blades swing down, and keep swinging. Beyond them, a door starts slowly to close.",
      click: click("Latches let go overhead, one after another.", "stand still and watch the swing", "run blindly"),
      effects: [
        eachRound(
          3,
          everyoneIn("the hall", kit.attack(dress("pendulum", "saw"), "melee", kit.damage(1 / 3, "slashing"))),
        ),
      ],
      notes: {
        Choice:
          "As the blades start, the far door begins to close, and it locks when they stop. Run back to safety, or press on through them.",
      },
      workarounds: [
        "Lie flat along the foot of the wall, where the arcs do not reach, and wriggle.",
        "Stand a beam in the first blade's path, so that it fouls the rest.",
      ],
      ways: [way("tinker", "lock the shaft that the blades hang from")],
      afterwards: "The blades hang still, and the far door stays locked until someone winds them up again.",
    }),
  },
];
