import { held, theOneBehind } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { byFoot, byHand, click, everyoneElse, getOut, rescue, sign, way } from "../shorthand.ts";

/** Mechanisms aimed at someone other than whoever set them off. The click is for the one in danger. */
export const BYSTANDERS: readonly Mechanism[] = [
  {
    id: "safe-distance",
    aim: "damage",
    tags: ["darts"],
    places: ["chest", "door"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Coward's Portion", "Standoff Ring"),
      purpose: "Its maker had watched thieves work, and knew where the leader stands.",
      signs: [
        sign(
          "The floor at the lock is spotless. The stains are all well back.",
          "They lie in an arc, just where careful people would wait.",
        ),
        sign(
          "Small holes pock the ceiling everywhere, except above the lock.",
          "A point gleams in each. The clear patch would shelter a tight huddle.",
        ),
        sign(
          "A very long pole lies on the floor, pointing at the lock.",
          "Its far end is chewed by small punctures, and so is the floor there.",
        ),
        sign(
          dress(
            "A small round rug lies tight against the lock, worn by many feet at once.",
            "A small round mat lies tight against the lock, worn by many feet at once.",
          ),
          "Whole groups have stood on it. Beyond its edge, the floor is pricked all over.",
        ),
      ],
      reveal: dress(
        "Darts in the ceiling cover everywhere but the spot in front of the lock.",
        "Dart launchers in the ceiling track everyone but those right in front of the lock.",
      ),
      trigger: ["latch"],
      description: "Nothing happens at the lock. Everywhere else, it rains darts.",
      click: click(
        "A ripple of clicks spreads outward across the ceiling.",
        "rush toward the lock",
        "back further off",
      ),
      // Starfinder asks for less damage from a trap that strikes several. Fifth edition does not.
      effects: [everyoneElse(kit.saveHalves("shelter", kit.damage(dress(0.9, 0.8), "piercing")))],
      workarounds: [
        "Crowd round the lock together.",
        dress("Wait under a table or a raised shield.", "Wait under a table or a crate lid."),
      ],
      ways: [way("tinker", "cut the link from the lock to the ceiling")],
      afterwards: "The floor bristles with darts, and the opener has some explaining to do.",
    }),
  },
  {
    id: "second-in-line",
    aim: "damage",
    tags: ["spear"],
    places: ["corridor", "stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Captain's Due", "Officer Picker"),
      purpose: "Its builder knew that the one in front is only the scout.",
      signs: [
        sign(
          "An old bloodstain is splashed on one wall, at waist height.",
          "A plugged hole faces the stain. The floor two strides on is slightly worn.",
        ),
        sign(
          dress(
            "A plumed helmet lies here, holed from side to side.",
            "An officer's helmet lies here, holed from side to side.",
          ),
          "Its wearer was second in line. The leader's tracks go on, running.",
        ),
        sign(
          dress(
            "A long, shallow ridge runs along the wall, ending at a round boss.",
            "A long, shallow ridge runs along the wall, ending at a round cap.",
          ),
          dress(
            "It covers a rod. The boss is a cap of painted paper.",
            "It covers a rod. The cap is only painted foil.",
          ),
        ),
        sign(
          "'After you' is scratched on the wall, and under it, 'No, I insist.'",
          "A patched hole is beside the words, two strides short of a worn spot.",
        ),
      ],
      reveal: dress(
        "A spike waits in a hole in the wall, to strike two strides behind whoever sets it off.",
        "A pneumatic spike waits in a hole in the wall, to strike two strides behind whoever sets it off.",
      ),
      trigger: ["plate", "wire"],
      description: "The leader hears a click. The wall answers it, just behind.",
      click: click("The one ahead of you stumbles, and the wall at your elbow ticks.", "crowd forward", "stop dead"),
      effects: [theOneBehind(kit.attack("spike", "melee", kit.damage(1, "piercing")))],
      workarounds: ["Pass one at a time, well apart.", "Drag a stuffed coat two strides behind the leader."],
      ways: [way("force", "hammer a plug into the spike's hole")],
      afterwards: "The spike stays out, barring the way at waist height, with the leader beyond it.",
    }),
  },
  {
    id: "tutors-dais",
    aim: "damage",
    tags: ["lightning", "floor"],
    places: ["console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Tutor's Dais", "Live Deck"),
      purpose: dress(
        "The master taught by punishing the class for one pupil's mistakes.",
        "An academy taught by punishing the squad for one cadet's mistakes.",
      ),
      signs: [
        sign(
          "The operator's place is a thick mat. The rest of the floor, with its rows of benches, is bare metal.",
          "The mat stands on glass feet. There is room on it for two.",
        ),
        sign(
          "Every seat in the room has footprints on it.",
          "They face the controls. People climb up whenever those are used.",
        ),
        sign(
          "Pairs of small scorch marks dot the floor, all facing the controls.",
          dress(
            "They are the nails of boots. There are none where the operator stands.",
            "They are the prints of boots. There are none where the operator stands.",
          ),
        ),
        sign(
          dress(
            "Thick-soled clogs are racked at the back, a pair for everyone but the operator.",
            "Rubber overshoes are racked at the back, a pair for everyone but the operator.",
          ),
          "Their soles are scorched. The floor is one sheet of metal.",
        ),
      ],
      reveal: dress(
        "The controls are three levers. Two of them loose a jar of lightning into the whole floor, apart from the operator's mat.",
        "The controls are three switches. Two of them charge the whole deck, apart from the operator's mat and the plastic benches.",
      ),
      trigger: byHand(dress("pulling either of the two bright levers", "throwing either of the two bright switches")),
      description: "The operator feels nothing. Behind them, the floor turns blue and everyone dances.",
      click: click("The floor hums, and the hair stands up on your legs.", "jump onto a bench", "drop flat"),
      effects: [everyoneElse(kit.saveHalves("dodge", kit.damage(0.8, "electricity"), kit.condition("prone")))],
      notes: {
        Puzzle: `Of three ${dress("levers", "switches")}, one is worn and two are bright. A plate says, 'Do as the best pupils have done.'`,
        Answer: "The worn one opens the way on.",
      },
      workarounds: [
        "Climb on a bench, or crowd onto the operator's mat.",
        dress(
          "Run a chain from the metal floor to damp earth or water, to drain the charge.",
          "Run a cable from the deck to a water pipe, to drain the charge.",
        ),
      ],
      ways: [way("tinker", "unhook the lead that runs to the floor")],
      afterwards: "It is ready again at once, and works as well on anyone who comes to interrupt.",
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "lookouts-reward",
    aim: "damage",
    tags: ["gate", "crush"],
    places: ["room", "chest"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Lookout's Reward", "Doorway Denial"),
      purpose: "Every gang leaves someone in the doorway, so the owner began there.",
      signs: [
        sign(
          "The sides of the entrance are scraped, and its threshold is not.",
          "Both doorposts sit in grooves, and can slide toward each other.",
        ),
        sign("A flattened lamp lies in the entrance.", "It was crushed from both sides, at the height of a hand."),
        sign(
          "A taut wire runs along the foot of the wall, back the way you came.",
          "It goes into the doorpost, which is far thicker than it needs to be.",
        ),
        sign(
          "The doorposts behind you are stained, on their inner faces.",
          "The stains match, like a blot on folded paper.",
        ),
      ],
      reveal: dress(
        "A wire runs back to the entrance, whose doorposts are a pair of rams.",
        "A signal wire runs back to the entrance, whose doorposts are a pair of hydraulic rams.",
      ),
      trigger: ["latch", "plate"],
      notes: {
        "At the table": "It strikes whoever waits in the entrance. If nobody does, it only narrows the way out.",
      },
      description: "Back at the entrance, the doorposts clap together on whoever stands there.",
      click: click("The doorpost beside you shivers.", "step into the room", "press against the doorpost"),
      effects: [theOneBehind(kit.save("dodge", kit.damage(1, "bludgeoning"), held("is caught between the doorposts")))],
      responses: [
        rescue("lever the posts apart", kit.task("force")),
        getOut("breathe out and slide free", kit.task("balance")),
        rescue("wind the rams back", 30),
      ],
      workarounds: ["Keep the doorway empty.", "Jam a beam across the entrance."],
      ways: [way("tinker", "clamp the wire to the rams, and cut it")],
      afterwards: "The way out is now a slot. Bulky armor and large loot will not go through.",
    }),
  },
  {
    id: "borrowed-wound",
    uncanny: true,
    aim: "damage",
    tags: ["curse", "effigy"],
    places: ["door"],
    write: ({ dress, ...kit }) => ({
      name: dress("Poppet Door", "Kinetic Relay"),
      purpose: "Its maker thought that people who break doors should learn how it feels.",
      signs: [
        sign(
          "The door is flimsy, yet it has not one scratch.",
          dress(
            "A broken axe and a good deal of old blood lie well back from it. A little doll is set in the wood.",
            "A bent pry bar and a good deal of old blood lie well back from it. A little hologram of a figure glows in its panel.",
          ),
        ),
        sign(
          "When you knock, one of your friends flinches.",
          "They felt three taps between the shoulders. A little figure on the door flinched too.",
        ),
        sign(
          dress(
            "A blank little figure is set in the door. It looks familiar.",
            "A little hologram of a figure stands in the door's panel. It looks familiar.",
          ),
          "It is slowly taking on the clothes of someone behind you.",
        ),
        sign(
          "A box of bandages hangs well back from the door, and not beside it.",
          "A note says, 'For whoever was only watching.' It has an arrow, pointing to a little figure on the door.",
        ),
      ],
      reveal: dress(
        "A little doll in the door passes every blow on to someone standing behind.",
        "An enchanted force relay in the door passes every blow on to someone standing behind, whom it shows as a little hologram.",
      ),
      trigger: byHand("forcing the door or its lock"),
      description: "The door takes the strain without a sound. Somebody else cries out.",
      click: click(
        dress(
          "A little doll in the door turns its head, and has your face.",
          "A little hologram on the door turns its head, and has your face.",
        ),
        "cover your face",
        "stare back",
      ),
      effects: [theOneBehind(kit.saveHalves("will", kit.damage(1, "bludgeoning")))],
      workarounds: [
        dress("Blindfold the little figure.", "Tape over the little hologram, so that it can copy nobody."),
        "Lift the door gently off its hinges.",
      ],
      ways: [way("arcana", "cut the figure's link")],
      afterwards: dress(
        "The figure keeps that likeness for a day. Salve put on the door soothes the victim.",
        "The relay keeps that target for a day, so every slam of the door is felt.",
      ),
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "gardeners-rake",
    aim: "damage",
    tags: ["pivot", "crush"],
    places: ["corridor"],
    analog: true,
    write: ({ dress, ...kit }) => ({
      name: dress("Gardener's Rake", "Lever Grating"),
      purpose: dress(
        "A gardener built it large, after stepping on the small kind.",
        "Scrappers built it from a deck grating, after one of them stepped on a loose one.",
      ),
      signs: [
        sign(
          "A long metal strip lies along the middle of the floor, pointing at you.",
          "It is hinged near its far end. The near end is weighted, and studded.",
        ),
        sign("The ceiling has one deep gouge, running lengthwise.", "Below it, a long strip of floor has clean edges."),
        sign(
          "The floor under your heels lifts slightly when a friend walks ahead.",
          "You are both on one long beam, with the pivot between you.",
        ),
        sign(
          "A row of teeth lies in the passage, well short of anything to bite on.",
          "They are beside the studded end of a long strip in the floor.",
        ),
      ],
      reveal:
        "A long, narrow beam is sunk in the floor, on a pivot. Its far end drops the leader into a slot, and its near end whips up at whoever follows.",
      trigger: byFoot("treading on the far end of the beam"),
      description: "The leader sinks to the knee. Behind, a length of floor swings up like a rake's handle.",
      click: click(
        "The one ahead of you drops, and the floor stirs between your feet.",
        "hop to one side",
        "lean forward to help",
      ),
      effects: [
        theOneBehind(kit.saveHalves("dodge", kit.damage(0.8, "bludgeoning"), kit.condition("stunned", 1))),
        kit.save("dodge", kit.damage(0.3, "bludgeoning")),
      ],
      workarounds: [
        "Walk with one foot on each side of the beam.",
        "Pile packs on the near end until everyone is over.",
      ],
      ways: [way("tinker", "pin the beam at its pivot")],
      afterwards: "The beam stands upright, and shows a crawlway underneath.",
    }),
  },
];
