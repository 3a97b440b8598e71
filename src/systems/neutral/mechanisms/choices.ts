import { condition, everyoneHeld, held, recover, released, say } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { after, byChoice, byFoot, byHand, click, cure, getOut, rescue, sign, way, wholeParty } from "../shorthand.ts";

/** Mechanisms that offer two prices, and let the party pick. */
export const CHOICES: readonly Mechanism[] = [
  {
    id: "toll-of-hands",
    aim: "choice",
    tags: ["toll", "clamp"],
    places: ["door"],
    write: ({ dress, ...kit }) => ({
      name: dress("Purse or Pulse", "Payment Plan"),
      purpose: dress(
        "The toll-keepers turned nobody away for being poor.",
        "The company accepts money or plasma, and gives no credit.",
      ),
      signs: [
        sign(
          dress(
            "Two bowls are set in the door, one bright and one stained brown.",
            "Two trays are set in the door, one bright and one stained brown.",
          ),
          dress(
            "Each has a drain. Between them is an arm-deep hole, with the handle at its end.",
            "One has a credstick slot, and the other a drain. Between them is an arm-deep hole, with the handle at its end.",
          ),
        ),
        sign(
          "A roll of bandage hangs by the door, half used.",
          "A notice above it says, 'For customers without change.'",
        ),
        sign(
          "Small dark drops lead under the door, but only behind some of the tracks.",
          "The tracks with drops are the ones in worn-out shoes.",
        ),
        sign(
          "A price list is fixed to the door, in two columns.",
          dress(
            "One is in money, and the other in cups. An arm-deep hole is beside it.",
            "One is in credits, and the other in milliliters. An arm-deep hole is beside it.",
          ),
        ),
      ],
      reveal: dress(
        "The handle is deep in a hole, where a cuff holds the arm until one of two bowls is filled: with coin, or with blood.",
        "The handle is deep in a hole, where a cuff holds the arm until it is paid in credits or in blood.",
      ),
      trigger: byHand("reaching in for the handle"),
      description: dress(
        "A cuff closes on the arm. A voice says, 'A tenth of your purse, or a cup of your blood.'",
        "A cuff closes on the arm. A voice says, 'A tenth of your credits, or a pint of your blood.'",
      ),
      effects: [
        held("is held by the arm"),
        after(
          2,
          everyoneHeld(kit.damage(0.3, "piercing"), kit.condition("sickened", 1, "hour"), released("is let go")),
        ),
      ],
      responses: [
        byChoice(getOut("pay a tenth of their money", 1)),

        byChoice(rescue("force the cuff", kit.task("force"))),
      ],
      notes: {
        Choice:
          "Either payment opens the door. Unless money is paid in 2 rounds, a needle takes the blood, which leaves the victim sick and faint. Forcing the cuff leaves the door locked.",
      },
      workarounds: [
        "Hand your money to a friend first: a tenth of nothing is accepted.",
        dress("Squeeze the blood from fresh meat into the bowl.", "Push a blood pack from a medkit into the cuff."),
      ],
      ways: [
        way("tinker", dress("trip the float under one of the bowls", "make the door think that it has been paid")),
      ],
      afterwards: "The door issues a receipt, which the guards beyond will honor.",
    }),
  },
  {
    id: "one-must-stay",
    aim: "choice",
    tags: ["gate", "sacrifice"],
    places: ["console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Doorkeeper's Vigil", "Dead Man's Switch"),
      purpose: "The builders wanted a hostage from every group that went in.",
      signs: [
        sign(
          "A bedroll and a heap of old meals lie within reach of the controls.",
          "Everything is on one side, as if the person had only one free hand.",
        ),
        sign(
          "Scratched by the controls: 'They said that they would be an hour.'",
          "Below it is a tally of days, and a ring of scrapes on the floor.",
        ),
        sign(
          "One grip on the controls is worn to the shape of a hand.",
          "It is on a strong spring. Old cords show that tying it down was not enough: a note says, 'It wants warmth.'",
        ),
        sign(
          "Short straws litter the floor by the controls.",
          "Each group drew lots here. A ring of holes in the floor surrounds the grip.",
        ),
      ],
      reveal: dress(
        "The way on stays open only while a warm hand holds the grip, inside a cage.",
        "The way on stays open only while a sensor in the grip reads a warm hand. A security cage rises round whoever holds it.",
      ),
      trigger: byHand("pulling the grip that opens the way on"),
      description: "The way on grinds open. Bars rise round the controls, and sink a little when the grip is eased.",
      click: click("A ring of holes opens in the floor round your feet.", "let go and jump back", "pull harder"),
      effects: [kit.save("dodge", held("is caged"), condition("left behind"))],
      conditions: { "left behind": { about: "must stay here for as long as the way is to be open", away: true } },
      responses: [
        getOut("let go, which shuts the way on", 1, recover("left behind")),
        byChoice(getOut("let go and dive for the closing gap", kit.task("balance"), recover("left behind"))),
      ],
      notes: {
        Choice:
          "The way on is open only while someone holds the grip, inside the cage. One who saves has let go in time, and the way shuts again. Leave someone here, or find another way.",
      },
      workarounds: [
        dress(
          "Tie the grip down under a flask of hot water: it lasts ten minutes.",
          "Tape the grip down under a heat pack: it lasts ten minutes.",
        ),
        "Prop the way open with something very solid.",
        "Persuade a prisoner to hold it.",
      ],
      ways: [way("puzzle", "make the grip believe that it is held")],
      afterwards: "There is no grip on the far side. Whoever goes on needs a friend here to get back.",
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "heirs-portion",
    aim: "choice",
    tags: ["treasure", "acid"],
    places: ["chest"],
    write: ({ dress }) => ({
      name: dress("Heir's Portion", "Severance Package"),
      purpose: dress(
        "Its owner left three gifts, and wanted to teach an heir to decide.",
        "A dismissed director was left three gifts, and one last lesson in deciding.",
      ),
      signs: [
        sign(
          dress(
            "The lid shows a hand with one fruit, under a burning tree.",
            "The lid bears a company motto: 'You cannot have it all.'",
          ),
          dress(
            "The tree bears two more. Three glass domes show through a crack in the lid.",
            "Three glass domes show through a crack beneath the words.",
          ),
        ),
        sign("The box sloshes when it is touched.", "The liquid is in the lid. A drop has eaten a pit in the floor."),
        sign(
          dress(
            "A label says, 'To my heir, who always wanted everything.'",
            "A label says, 'To our colleague, who always wanted everything.'",
          ),
          "Smaller words follow: 'Think before you open it. You will not have long after.'",
        ),
        sign(
          dress(
            "Three velvet cushions lie beside the box, and two are burnt through.",
            "Three foam inserts lie beside the box, and two are burnt through.",
          ),
          dress(
            "They are from an earlier bequest. The burns smell sour, not smoky.",
            "They are from an earlier box. The burns smell sour, not smoky.",
          ),
        ),
      ],
      reveal:
        "Three gifts stand under glass domes, below three spouts from a tank of acid in the lid. Lifting any dome floods the rest.",
      trigger: byHand("opening the box"),
      description: dress(
        "Under three domes lie a jewel, a medicine and a sealed letter. A voice says, 'Take one,' and something ticks.",
        "Under three domes lie a gem, a serum and a data chip. A voice says, 'Take one,' and something ticks.",
      ),
      effects: [
        after(
          2,
          say("Acid fills every dome that is still shut."),
          wholeParty(condition("left with only what they took")),
        ),
      ],
      conditions: {
        "left with only what they took": {
          about: "every gift still under its dome is ruined",
          noEffect: "it harms only the gifts",
        },
      },
      notes: {
        Choice: dress(
          "Lifting one dome floods the rest, and after 2 rounds all flood. The jewel is valuable, the medicine cures any poison, and the letter names a traitor.",
          "Lifting one dome floods the rest, and after 2 rounds all flood. The gem is valuable, the serum cures any poison, and the chip names a traitor.",
        ),
      },
      workarounds: ["Three people lift all three domes on one count.", "Bore into the lid, and drain it first."],
      ways: [way("tinker", "plug the three spouts")],
      afterwards: dress(
        "Of a ruined letter, just the first initial of the name can be read.",
        "From a ruined chip, just the first initial of the name can be recovered.",
      ),
      reset: { kind: "none" },
    }),
  },
  {
    id: "name-the-guilty",
    uncanny: true,
    aim: "choice",
    tags: ["judge", "statue"],
    places: ["room"],
    write: ({ dress, ...kit }) => ({
      name: dress("Stone Magistrate", "Liability Officer"),
      purpose: dress(
        "A judge held that every trespass has exactly one ringleader.",
        "The firm's lawyers need one name for the incident report.",
      ),
      signs: [
        sign(
          dress(
            "A seated figure faces the entrance, with one finger half raised.",
            "A robot in a suit sits facing the entrance, with one finger half raised.",
          ),
          "The arm is jointed. The finger's tip is blackened.",
        ),
        sign(
          "Tracks come in as a group, and then draw away from one person.",
          "That one stood on a small scorched circle, and left dragging their feet.",
        ),
        sign(
          "A list of names runs down the wall, each in a different hand.",
          dress(
            "The heading is 'At Fault'. One entry reads 'The mule'.",
            "The heading is 'At Fault'. One entry reads 'The drone'.",
          ),
        ),
        sign(
          dress(
            "A pen on a jointed arm is writing, all by itself.",
            "A wall screen is filling in a form, all by itself.",
          ),
          "It has put down the date, the number in your party, and 'Accused:'.",
        ),
      ],
      reveal: dress(
        "A seated statue shuts the room, asks who is to blame, and points a finger that turns limbs to lead.",
        "A seated robot shuts the room, asks who is to blame, and points a finger that fires a binding field.",
      ),
      trigger: byFoot("walking up to the seated figure"),
      description: "The exits shut. The figure asks, 'Who is to blame for this? Name one, or all shall answer.'",
      effects: [after(2, wholeParty(kit.condition("slowed", 10, "minute")))],
      notes: {
        Choice:
          "If they name one within 2 rounds, only that one is slowed, but for a whole day. Otherwise all are. Either way, the exits then open.",
      },
      workarounds: ["Name someone who is not here.", "Blame the figure itself, which it must consider at length."],
      ways: [
        way(dress("faith", "puzzle"), dress("plead a right of passage", "file a waiver in its records")),
        way("force", dress("bend the finger toward the wall", "disconnect the emitter in its finger")),
      ],
      afterwards: "Any name that was given goes on the wall, and to the guards.",
    }),
  },
  {
    id: "narrow-virtue",
    aim: "choice",
    tags: ["weight", "toll"],
    places: ["stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Beggar's Stair", "Mass Allowance"),
      purpose: dress(
        "The monks at the top admit only those who come with nothing.",
        "The dock company lets people carry just their baggage allowance, and set it low.",
      ),
      signs: [
        sign(
          "Good armor and full packs are piled at the foot of the stairs.",
          "They were set down neatly, heaviest first. Nobody came back.",
        ),
        sign(
          "A pointer on the wall swings as you near the first step.",
          "Its dial is green up to the weight of a person in a shirt, and red after that.",
        ),
        sign(
          "The stairs sway a little, and hang from cables.",
          "The cables run over a wheel to a weight the size of a large person.",
        ),
        sign(
          dress(
            "A picture by the stairs shows a thin figure rising, and a fat purse sinking.",
            "A picture by the stairs shows a thin figure rising, and a fat suitcase sinking.",
          ),
          "Beside it is a hatch, with a slot for receipts.",
        ),
      ],
      reveal: dress(
        "The flight hangs on cables, over a wheel, from a counterweight. With a laden climber, it sinks into a smooth shaft.",
        "The flight is a cargo lift with a weight sensor, hung on cables from a counterweight. With a laden climber, it sinks into a smooth shaft.",
      ),
      trigger: byFoot(dress("climbing with a pack or armor", "climbing with more than 2 bulk of gear")),
      description: "The whole flight sinks gently into the floor. A hatch opens beside it, just the size of a pack.",
      click: click(
        "The step sighs downward, and a pointer swings to red.",
        "fling your pack behind you",
        "climb faster",
      ),
      effects: [kit.save("dodge", held(`is lowered ${kit.feet(20)} with the stairs`), condition("stranded"))],
      conditions: { stranded: { about: "at the bottom of a smooth shaft", away: true } },
      responses: [
        byChoice(getOut("give pack and armor to the hatch, and rise", 10, recover("stranded"))),
        getOut("climb a greased cable, fully laden", kit.task("force"), recover("stranded")),
        rescue("hang enough on the counterweight", 50, recover("stranded")),
      ],
      notes: { Choice: "Give up the load and ride up, or keep it and lose time." },
      workarounds: [
        "Climb unladen, one by one, and haul the gear up on a line.",
        "Tie something heavy to the counterweight.",
      ],
      ways: [way("tinker", dress("lock the wheel", "lock the lift's brake"))],
      afterwards: dress(
        "Whatever went into the hatch is given to the poor within the week.",
        "Whatever went into the hatch is sold as lost property within the week.",
      ),
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "bell-or-burden",
    aim: "choice",
    tags: ["noise", "weight"],
    places: ["corridor"],
    write: ({ dress, ...kit }) => ({
      name: dress("Sexton's Burden", "Catch the Canister"),
      purpose: dress(
        "A lone watchman made intruders choose between being heard and being busy.",
        "A lone guard made intruders choose between being heard and being busy.",
      ),
      signs: [
        sign(
          "A big metal globe sits in a cradle overhead, at the very lip.",
          dress("It has a slit like a sleigh bell's, and handles.", "It has a speaker grille, and handles."),
        ),
        sign(
          "The floor has one round dent, and cracks all about it.",
          "A pair of ear muffs hangs on the wall. Something round gleams above.",
        ),
        sign(
          "A heap of coats lies in the passage, with a deep hollow in it.",
          "Something round and heavy was set down here, with enormous care.",
        ),
        sign(
          "A sign says, 'Fragile. Loud. Yours now.'",
          "It hangs under a sloping chute, which ends at the height of your chest.",
        ),
      ],
      reveal: dress(
        "A great round bell waits in a cradle overhead. It rolls into the arms of whoever passes, and rings at the least jolt after that.",
        "A heavy globe with a siren in it waits in a cradle overhead. It rolls into the arms of whoever passes, and howls at the least jolt after that.",
      ),
      trigger: ["wire", "plate"],
      description: "A metal globe rolls down a chute, toward someone's arms. It gives one tiny, expectant tink.",
      click: click(
        "Something heavy trundles toward you, overhead.",
        "meet it early, with both hands",
        "hug it to your chest",
      ),
      effects: [kit.save("dodge", condition("burdened"))],
      conditions: { burdened: { about: "the globe fills both arms, and speed is halved", speed: 0.5 } },
      responses: [
        byChoice(cure("burdened", "drop it, and wake the whole place", 1)),
        cure("burdened", dress("reach in and muffle the clapper", "reach in and unplug the siren"), kit.task("tinker")),
        cure("burdened", "lower it very slowly onto a heap of coats", 100),
      ],
      notes: { Choice: "Carry it in silence, or drop it and be heard. On a save, they push it back into its cradle." },
      workarounds: [
        "Tie the globe into its cradle.",
        dress("Pack the bell with rags before passing.", "Pack the globe's speaker with foam before passing."),
      ],
      ways: [way("force", dress("lift the globe down without a sound", "lock the globe's cradle"))],
      afterwards: "Rolled down another passage, the globe draws every guard that way.",
    }),
  },
];
