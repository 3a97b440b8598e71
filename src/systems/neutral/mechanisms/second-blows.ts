import { atRandom, everyoneHeld, held, released } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { after, byHand, click, getOut, rescue, sign, way } from "../shorthand.ts";

/** Mechanisms whose first blow sets up a second. */
export const SECOND_BLOWS: readonly Mechanism[] = [
  {
    id: "low-then-high",
    aim: "damage",
    tags: ["bar", "swing"],
    places: ["corridor", "room"],
    write: ({ dress, ...kit }) => ({
      name: dress("Drillmaster's Flails", "Sparring Arms"),
      purpose: "A drill sergeant built it to teach recruits that the first blow is never the point.",
      signs: [
        sign(
          "A pillar has two bright bands, one at the shin and one at the brow.",
          "Both are collars that turn. Each has an arm folded into it.",
        ),
        sign("The dust has been swept in a perfect circle round one pillar.", "Two teeth lie just outside it."),
        sign("'Jump, then DUCK' is chalked low on the wall.", "It was written by someone lying down, facing a pillar."),
        sign(
          dress(
            "A straw dummy lies by a pillar, broken at the shins and the neck.",
            "A training dummy lies by a pillar, broken at the shins and the neck.",
          ),
          "It has been mended many times, always in those two places.",
        ),
      ],
      reveal: dress(
        "Two sprung arms are folded into a pillar, one low and one high.",
        "A sparring robot is built into a pillar, with two folded arms: one low and one high.",
      ),
      trigger: ["plate", "wire"],
      description: "A bar sweeps out at the shins. A heavier one follows from the other side, at the head.",
      click: click(
        dress(
          "A spring lets go near the floor, and another creaks above it.",
          "A servo whines near the floor, and another above it.",
        ),
        "hop, and land in a crouch",
        "stand up straight",
      ),
      effects: [
        kit.save("dodge", kit.damage(0.3, "bludgeoning")),
        kit.attack("high bar", "melee", kit.damage(0.7, "bludgeoning"), kit.condition("prone")),
      ],
      workarounds: [
        "Tie a belt round the pillar, over the folded arms.",
        "Keep to the wall, outside the arms' circle.",
      ],
      ways: [way("tinker", dress("let down the spring in the pillar", "unplug the servos in the pillar"))],
      afterwards: "The arms wind back with a loud ratcheting, and for that minute the way is safe.",
      reset: { kind: "timed", rounds: 10 },
    }),
  },
  {
    id: "flour-and-flint",
    aim: "damage",
    tags: ["fire", "dust"],
    places: ["room", "door"],
    write: ({ dress, ...kit }) => ({
      name: dress("Miller's Welcome", "Dust and Igniter"),
      purpose: "Rebels with no explosives made do with what was in the kitchen.",
      signs: [
        sign(
          "Fine white powder lines every crack in the floor.",
          dress(
            "It tastes of flour. More sifts from a bulging cloth overhead.",
            "It tastes of protein meal. More sifts from a bulging bag overhead.",
          ),
        ),
        sign(
          "The ceiling is evenly black, and the place smells of toast.",
          "There is no seat of fire. The air itself seems to have burned.",
        ),
        sign(
          dress(
            "A rough little wheel is fixed to the wall, with a weight on a string.",
            "A stove igniter is taped to the wall, with a kitchen timer.",
          ),
          dress(
            "A flint rests on it. The string is long enough to run for some seconds.",
            "The timer is set for a few seconds, and held by a thread.",
          ),
        ),
        sign(
          dress(
            "Weevils are dropping from the ceiling, one by one.",
            "Pale dust is dropping from the ceiling, a pinch at a time.",
          ),
          dress(
            "They come from a row of bulging sacks, which hang by one cord.",
            "It comes from a row of bulging sacks, which hang by one cord.",
          ),
        ),
      ],
      reveal: dress(
        "Sacks of flour hang above. Soon after they burst, a little wheel on the wall spins against a flint.",
        "Sacks of powdered rations hang above, and an igniter on a timer sparks soon after they burst.",
      ),
      trigger: ["wire", "latch"],
      description: dress(
        "Sacks thump down and the air turns white. Somewhere in it, a little wheel starts to whir.",
        "Sacks thump down and the air turns white. Somewhere in it, a timer starts to tick.",
      ),
      click: click("Cloth rips overhead.", "shut your eyes and step aside", "look up"),
      effects: [
        kit.within(10, kit.save("dodge", kit.damage(0.3, "bludgeoning"), kit.condition("blinded", 1))),
        after(1, kit.within(15, kit.saveHalves("shelter", kit.damage(0.7, "fire")))),
      ],
      notes: {
        "At the table": "The spark comes a round after the sacks. That is the time to get clear, or to stop it.",
      },
      workarounds: [
        "Soak the hanging sacks.",
        dress(
          "Take the flint off its wheel, and put out every flame.",
          "Take the battery out of the igniter, and put out every flame.",
        ),
      ],
      ways: [way("observe", dress("find the little wheel and stop it", "find the igniter and unplug it"))],
      afterwards: "The thump lifts dust two rooms away. Anyone who was here leaves white footprints.",
      reset: { kind: "none" },
    }),
  },
  {
    id: "hammer-and-anvil",
    aim: "damage",
    tags: ["clamp", "crush"],
    places: ["console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Coiner's Stamp", "Reject Stamper"),
      purpose: dress(
        "The master of the works marked bad goods, and bad operators, with the same tool.",
        "The plant's manager marked bad goods, and bad operators, with the same tool.",
      ),
      signs: [
        sign(
          "The word REJECT is stamped deep into the ledge by the controls.",
          "It has been struck many times, just where a wrist would lie.",
        ),
        sign("A flattened ring lies among the controls.", "It is thin as a leaf, and bears half a letter."),
        sign(
          "Oil drips on the controls from a square hole above.",
          "In the hole is a metal block with backwards writing on it.",
        ),
        sign(
          "A bin by the controls is full of goods with one word stamped on them.",
          "The word is REJECT. On top lies a glove.",
        ),
      ],
      reveal: dress(
        "A clamp in the ledge by the controls holds the wrist under a drop hammer, which a winch takes a moment to raise.",
        "A clamp in the ledge by the controls holds the wrist under a hydraulic stamp, which takes a moment to build pressure.",
      ),
      trigger: byHand("reaching over the ledge for the controls, which open the way on"),
      description: dress(
        "A clamp bangs shut across the ledge. Overhead, something heavy is winched up, click by click.",
        "A clamp bangs shut across the ledge. Overhead, a pump starts to labor.",
      ),
      click: click(
        "The ledge splits open on both sides of your wrist.",
        "jerk your arm straight up",
        "pull your arm back along the ledge",
      ),
      effects: [
        kit.saveHalves("dodge", kit.damage(0.5, "bludgeoning"), held("is clamped by the wrist")),
        after(2, everyoneHeld(kit.damage(0.6, "bludgeoning"), released("is let go"))),
      ],
      responses: [getOut("twist the hand out", kit.task("balance")), rescue("lever the clamp open", kit.task("force"))],
      workarounds: [
        "Stand a helmet on the ledge, under the hammer.",
        "Reach the controls from the side, clear of the ledge.",
      ],
      ways: [way("tinker", dress("throw the winch out of gear", "bleed the stamp's hydraulics"))],
      afterwards: "A stamped hand reads REJECT for a month. The workers here treat its owner as one of them.",
    }),
  },
  {
    id: "drench-and-freeze",
    aim: "damage",
    tags: ["water", "cold"],
    places: ["corridor", "door"],
    write: ({ dress, ...kit }) => ({
      name: dress("Icehouse Greeting", "Glaze Line"),
      purpose: "It glazed meat for the cold store, until the cook turned it on pilferers.",
      signs: [
        sign(
          "Icicles grow sideways from one wall.",
          dress(
            "All point away from a louvred vent. Above them is a dripping rose, like a watering can's.",
            "All point away from a louvered vent. Above them is a dripping sprinkler.",
          ),
        ),
        sign("A coat stands upright on the floor, with nobody in it.", "It is frozen solid, and split down the back."),
        sign(
          "A rat gleams in mid-stride, under a clear glaze.",
          "The floor beneath it is wet. The air from the wall is bitterly cold.",
        ),
        sign(
          dress(
            "Oilskins and fur coats hang side by side on a row of pegs.",
            "Rain gear and thermal suits hang side by side on a row of hooks.",
          ),
          dress(
            "The oilskins are worn on top. A sprinkler drips overhead.",
            "The rain gear is worn on top. A sprinkler drips overhead.",
          ),
        ),
      ],
      reveal:
        "A sprinkler drops water so cold that it freezes as it lands. Then a vent opens from the cold store, on whoever is stuck.",
      trigger: ["latch", "plate"],
      description: "Icy water sheets down. Then a vent in the wall creaks slowly open.",
      click: click("Pipes knock overhead.", "hold something over your head", "drop flat"),
      effects: [
        kit.within(5, kit.save("shelter", kit.damage(0.4, "cold"), held("is frozen to the floor"))),
        after(1, everyoneHeld(kit.saveHalves("endure", kit.damage(0.6, "cold")))),
      ],
      responses: [
        getOut("kick free of the ice", kit.task("force")),
        rescue("chip their boots loose", kit.task("tinker")),
        getOut(
          dress(
            "once the vent has blown, unlace the boots and leave them",
            "once the vent has blown, unfasten the boots and leave them",
          ),
          5,
        ),
      ],
      workarounds: [
        dress("Pass under a spread cloak or a lid.", "Pass under a tarpaulin or a crate lid."),
        "Tie a bag over the sprinkler: the vent alone harms nobody who can walk on.",
      ],
      ways: [way("tinker", dress("shut the stopcock", "shut the sprinkler's valve"))],
      afterwards: "The floor here is sheet ice for a day, for pursuers as well.",
    }),
  },
  {
    id: "returning-blade",
    aim: "damage",
    tags: ["blade", "disc"],
    places: ["corridor", "stairs"],
    unsuited: ["stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Homing Quoit", "Rebound Disc"),
      purpose: "Its maker could afford only one blade, and meant to get it back.",
      signs: [
        sign(
          "The wall ahead has two thin slots, one above the other.",
          "The upper one is scratched outward, and the lower one inward.",
        ),
        sign("A curved metal plate is fixed to the wall behind you.", "One bright groove runs round it, like a track."),
        sign("A hat lies here in three slices.", "One cut came from the front, and one from the back."),
        sign(
          "Two nicks mark a post, one high on this side and one low on the other.",
          "The same edge made both, going opposite ways.",
        ),
      ],
      reveal: dress(
        "A bladed disc flies from an upper slot in the wall ahead, turns on a curved plate behind you, and returns to a lower one.",
        "A magnetic rail fires a bladed disc from an upper slot in the wall ahead. It turns on a curved plate behind you, and returns to a lower slot.",
      ),
      trigger: ["plate", "wire"],
      description: "A disc shrieks past at neck height, rings on something behind, and comes back at the knees.",
      click: click(
        "Something spins up to a whine, straight ahead.",
        "flatten yourself against the wall",
        "duck, and stay down",
      ),
      effects: [
        kit.attack("disc", "ranged", kit.damage(0.5, "slashing")),
        atRandom(kit.attack("returning disc", "ranged", kit.damage(0.5, "slashing"))),
      ],
      workarounds: [
        "Keep flat against the wall, for the disc flies down the middle.",
        "Hold a thick board over the upper slot.",
      ],
      ways: [way("tinker", "wedge the disc in its slot")],
      afterwards: "The disc is home and ready again in a minute. It would fetch a good price, if it can be caught.",
      reset: { kind: "timed", rounds: 10 },
    }),
  },
  {
    id: "second-bottom",
    aim: "damage",
    tags: ["decoy", "spikes"],
    places: ["chest"],
    write: ({ dress, ...kit }) => ({
      name: dress("Spent Needle", "Barbed Lockbox"),
      purpose: "A retired thief knew that people stop looking once they have found something.",
      signs: [
        sign(
          dress(
            "A bent needle sticks out of the lock, plain to see.",
            "A burnt-out shock prong sticks out of the keypad, plain to see.",
          ),
          dress(
            "It is glued there, and has never moved. The rim of the box is oddly thick.",
            "It is glued there, and was never wired up. The rim of the box is oddly thick.",
          ),
        ),
        sign(
          "The box stands ajar, with its valuables in view at the very bottom.",
          dress(
            "They are wired down. A spent needle sticks out of the lock, and the lining is slit all round, in neat rows.",
            "They are wired down. The lining is slit all round, in neat rows.",
          ),
        ),
        sign(
          "A shredded sleeve lies beside the box.",
          "It is torn from elbow to cuff, in strips. Nothing tore it on the way in.",
        ),
        sign(
          dress("A pair of very long tongs leans against the box.", "A drone's long gripper arm lies beside the box."),
          dress(
            "They are scratched all along their length, from the tips upward.",
            "It is scratched all along its length, from the claw upward.",
          ),
        ),
      ],
      reveal: dress(
        "A needle in the lock is only for show. The lining hides barbs that point downward, over the valuables at the bottom.",
        "A shock prong in the keypad is only for show. The lining hides servo-driven barbs, and a sensor beam crosses the valuables at the bottom.",
      ),
      trigger: byHand("reaching to the bottom"),
      description: "The lining springs inward, and rings of barbs close round the arm.",
      click: click("The lining brushes your arm on every side.", "hold perfectly still", "yank your arm out"),
      effects: [kit.save("dodge", kit.damage(0.6, "piercing"), held("is caught by the arm"))],
      responses: [
        getOut("tear the arm out", 1, kit.damage(0.4, "slashing")),
        rescue("ease the barbs out of the arm, one by one", kit.task("medicine")),
      ],
      workarounds: ["Reach in through a length of pipe.", "Turn the box over, and cut out its bottom."],
      ways: [way("tinker", "pin the barbs flat")],
      afterwards: dress(
        "The valuables on show are glass. The real ones are inside the lid.",
        "The credit chips on show are blanks. The real ones are inside the lid.",
      ),
    }),
  },
];
