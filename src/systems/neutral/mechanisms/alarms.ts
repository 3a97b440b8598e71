import { condition, say } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { after, byChoice, byFoot, byHand, click, cure, sign, way, wholeParty } from "../shorthand.ts";

const UNSEEN_COST = "who notices the party is for the GM to decide";

/** Mechanisms that give the party away. */
export const ALARMS: readonly Mechanism[] = [
  {
    id: "singing-boards",
    aim: "alarm",
    tags: ["noise", "floor"],
    places: ["corridor", "room"],
    analog: true,
    write: ({ dress, ...kit }) => ({
      name: dress("Singing Boards", "Tuned Decking"),
      purpose: dress(
        "A lord who had poisoned his brother wanted to hear every visitor coming.",
        "A captain who trusted no sensor wanted an alarm that nobody could hack.",
      ),
      signs: [
        sign(
          "The floor is worn along one narrow zigzag, and like new elsewhere.",
          "The worn track follows the rows of fastenings, over the beams.",
        ),
        sign(
          dress(
            "A felt slipper lies by the wall, and a rope is strung at head height.",
            "A foam overshoe lies by the wall, and a cable is strung at head height.",
          ),
          dress(
            "The rope is greasy from hands. Someone crosses without putting weight down.",
            "The cable is greasy from hands. Someone crosses without putting weight down.",
          ),
        ),
        sign(
          "The floor gives a tiny chirp as the air cools.",
          "Each panel sits a hair above its beam, on a thin metal tongue.",
        ),
        sign(
          dress(
            "Chalk crosses dot the floor, a long stride apart.",
            "Crosses of tape dot the floor, a long stride apart.",
          ),
          "Each marks a place that does not bend. Everywhere else squeaks under a fingertip.",
        ),
      ],
      reveal:
        "Every floor panel rubs a tuned reed when it bends. Only the rows of fastenings, over the beams, are silent.",
      trigger: byFoot("treading between the beams"),
      description: "The floor chirps, and the panels on either side begin to tremble.",
      click: click(
        "The panel dips, with the very start of a note.",
        "freeze, then ease your weight off",
        "spring away",
      ),
      effects: [
        kit.save(
          "dodge",
          say(dress("The whole floor trills like a cage of finches.", "The whole deck shrills like a kettle.")),
          condition("given away", 10, "minute"),
        ),
      ],
      conditions: {
        "given away": { about: "the floor has sung, and the party can surprise nobody nearby", noEffect: UNSEEN_COST },
      },
      workarounds: ["Step only on the rows of fastenings.", "Pour oil down the cracks to quiet the reeds."],
      ways: [way("tinker", "wedge the panels along one path")],
      afterwards: "If it sang, the nearest guards know how many are coming, and wait in the dark.",
      reset: { kind: "immediate" },
    }),
  },
  {
    id: "slow-gong",
    aim: "alarm",
    tags: ["noise", "countdown"],
    places: ["door", "chest"],
    unsuited: ["shared-signs"],
    write: ({ dress }) => ({
      name: dress("Slow Gong", "Runner Capsule"),
      purpose: dress(
        "A forgetful treasurer gave himself time to stop his own alarm.",
        "The quartermaster wanted an alarm that no jammer could stop.",
      ),
      signs: [
        sign(
          dress(
            "A narrow gutter slopes round the walls, indoors.",
            "An open cable tray slopes round the walls and out of the room.",
          ),
          "It starts just above the lock, and is polished inside by something round.",
        ),
        sign(
          "A stool stands in the far corner, under a cluster of handprints.",
          "They are just below the end of a sloping track. Someone often reaches it in a hurry.",
        ),
        sign(
          dress(
            "A padded glove hangs on a nail, with a round dent in its palm.",
            "A padded glove hangs on a hook, with a round dent in its palm.",
          ),
          "The dent fits a metal ball that you can just see, lodged above the lock.",
        ),
        sign(
          "Far away through the wall, something large and metal hums as you talk.",
          "The sound comes along a sloping track, which begins above the lock.",
        ),
      ],
      reveal: dress(
        "A metal ball waits above the lock. Its track runs round the walls, out at the far corner and on to a gong in the guardroom.",
        "A metal ball waits above the lock. Its track runs round the walls, out at the far corner and on to a siren's switch.",
      ),
      trigger: ["latch"],
      description: "A metal ball drops into a track on the wall, and sets off round the room at a trot.",
      effects: [
        after(
          2,
          say(
            dress(
              "The ball leaves the room, and a gong booms far away.",
              "The ball leaves the room, and a siren whoops far away.",
            ),
          ),
          wholeParty(condition("given away", 10, "minute")),
        ),
      ],
      conditions: {
        "given away": { about: "the alarm has sounded, and they can surprise nobody nearby", noEffect: UNSEEN_COST },
      },
      notes: { "At the table": "They have 2 rounds to stop the ball, in plain sight, before it leaves the room." },
      workarounds: ["Stuff a sock into the track first.", "Post someone at the far corner to catch the ball."],
      ways: [
        way("balance", dress("climb up and snatch the ball", "trip the track's service gate, ahead of the ball")),
        way("force", dress("wrench the track off the wall", "unbolt a length of the track")),
      ],
      afterwards:
        "If the ball gets through, one bored guard comes to look in two minutes. It is usually a false alarm.",
    }),
  },
  {
    id: "tattling-hoard",
    uncanny: true,
    aim: "alarm",
    tags: ["noise", "treasure"],
    places: ["chest"],
    write: ({ dress, ...kit }) => ({
      name: dress("Tattling Coins", "Homesick Credit Chips"),
      purpose: dress(
        "A tax collector had every tenth coin taught to cry for home.",
        "The paymaster salted the payroll with chips that call for help.",
      ),
      signs: [
        sign(
          dress("A faint snoring comes from under the lid.", "A faint chirping comes from under the lid."),
          dress(
            "It is many tiny snores. They falter when the box is nudged.",
            "It is many tiny devices, checking in. They quicken when the box is nudged.",
          ),
        ),
        sign(
          "Money is scattered just outside the room, and nobody has picked it up.",
          dress(
            "Each piece has been stamped on, hard. They all bear the same open-mouthed face.",
            "Each chip has been stamped on, hard. They all have the same tiny speaker.",
          ),
        ),
        sign(
          dress(
            "A sieve and a bowl sit beside the box.",
            "A hand scanner lies beside the box, by two trays marked 'Live' and 'Clean'.",
          ),
          dress(
            "The holes pass ordinary money. A piece a shade thicker would stay behind.",
            "The live tray holds one credit chip, a shade thicker than usual, with a tiny speaker.",
          ),
        ),
        sign(
          dress("The box is lined with quilting, a hand thick.", "The box is lined with acoustic foam, a hand thick."),
          "It is there to keep sound in. Someone has written 'Hush' on the lid.",
        ),
      ],
      reveal: dress(
        "One coin in ten is thicker than the rest, and wakes and shouts when it leaves the room.",
        "One credit chip in ten is thicker than the rest, and has a speaker that wakes when it leaves the room.",
      ),
      trigger: byHand("pocketing the money unsorted"),
      description: dress(
        "At the threshold, a pocket clears its throat and begins, 'Thief! I am in...'",
        "At the threshold, a tinny voice in someone's pocket begins, 'Stolen property! My location is...'",
      ),
      click: click(
        dress("Something in your pocket draws a deep breath.", "Something in your pocket boots up, with a chirp."),
        "clap a hand over the pocket",
        "run for it",
      ),
      effects: [kit.save("dodge", condition("denounced", 1, "hour"))],
      conditions: {
        denounced: { about: "the money shouts where its bearer is, so there is no hiding", noEffect: UNSEEN_COST },
      },
      responses: [
        cure("denounced", "pick out every thick piece", 50),
        byChoice(cure("denounced", "fling all of the money away", 1)),
      ],
      notes: { "At the table": "On a save, they muffle it in time, and can sort the money in peace." },
      workarounds: [
        "Sort the money before leaving the room.",
        dress(
          "Carry it in a full water flask, where it can only gurgle.",
          "Carry it in a sealed helmet, where nobody can hear it.",
        ),
      ],
      ways: [
        way(
          dress("arcana", "puzzle"),
          dress("lull the thick pieces back to sleep", "put the thick chips into sleep mode"),
        ),
      ],
      afterwards: "The shouting pieces make fine decoys, if thrown.",
    }),
  },
  {
    id: "helpful-light",
    uncanny: true,
    aim: "alarm",
    tags: ["light", "follower"],
    places: ["corridor", "stairs", "door"],
    write: ({ dress, ...kit }) => ({
      name: dress("Faithful Lantern", "Courtesy Drone"),
      purpose: dress(
        "It was made to light guests to bed. The guards found a better use.",
        "It was bought to greet visitors. Security never switched it off.",
      ),
      signs: [
        sign(
          dress(
            "Moths cluster round one dark niche, high on the wall.",
            "A standby light winks in one dark niche, high on the wall.",
          ),
          "Something round sits in it, warm, and turns slightly as you move.",
        ),
        sign(
          "The ceiling bears a wandering trail of small scuffs.",
          "All start from one niche. They follow the routes that a person would walk.",
        ),
        sign(
          dress(
            "A sack lies here with a round hole scorched through its bottom.",
            "A duffel bag lies here with a round hole scorched through its bottom.",
          ),
          "The scorching is on the inside. Whatever was bagged now glows in a niche in the wall.",
        ),
        sign(
          dress("A plaque says, 'Guests need not bring a lamp.'", "A notice says, 'Visitors need not bring a light.'"),
          "There is no other fitting for a light, only a round niche with a glow at the back.",
        ),
      ],
      reveal: dress(
        "A floating lamp waits in a niche, to attend the first face that it sees.",
        "A globe-shaped lamp drone waits in a niche, to attend the first face that it sees.",
      ),
      trigger: byFoot("passing the niche with a bare face"),
      description: "A brilliant globe bobs out of the wall, chimes, and looks for someone to serve.",
      click: click("A glow swells overhead, with a polite little chime.", "hide your face", "look up"),
      effects: [kit.save("dodge", condition("spotlit", 1, "hour"))],
      conditions: {
        spotlit: {
          about: "a bright globe hangs overhead, and announces them at every doorway",
          noEffect: UNSEEN_COST,
        },
      },
      responses: [
        cure("spotlit", "jump up and bag it", kit.task("balance")),
        cure(
          "spotlit",
          dress("dismiss it in the proper form", "find the command that dismisses it"),
          kit.task("puzzle"),
        ),
      ],
      notes: { "At the table": "On a save, it sees no face, and goes back to its niche." },
      workarounds: [
        "Pass with faces covered.",
        dress(
          "Show it a portrait, which it will attend instead.",
          "Show it a face on a poster, which it will attend instead.",
        ),
      ],
      ways: [way("tinker", "fasten the lamp into its niche")],
      afterwards:
        "Anyone who sees the light knows that a stranger is under it. A bagged globe burns through the bag in ten minutes.",
    }),
  },
  {
    id: "open-ear",
    aim: "alarm",
    tags: ["listening"],
    places: ["console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Warden's Ear", "Open Channel"),
      purpose: dress(
        "The warden preferred hearing a plan to interrupting it.",
        "The security chief preferred hearing a plan to interrupting it.",
      ),
      signs: [
        sign(
          dress(
            "A smell of frying onions hangs about the controls.",
            "Something is sizzling, very faintly, among the controls.",
          ),
          dress(
            "It comes from a small grille, with a faint clatter of plates.",
            "The sound comes from a small grille, with a clatter of plates.",
          ),
        ),
        sign(
          dress(
            "A slate hangs by the controls, covered in half-erased gossip.",
            "A whiteboard hangs by the controls, covered in half-erased gossip.",
          ),
          "The operators wrote to each other, though they sat side by side.",
        ),
        sign(
          "A wad of rag lies under a small grille.",
          "It is moulded to fit. Someone plugs the grille every day, and someone unplugs it.",
        ),
        sign(
          "Somebody sneezes, and it is none of you.",
          "It came from a grille among the controls, with a murmur of other voices.",
        ),
      ],
      reveal: dress(
        "A grille among the controls hides a speaking tube from the guards' mess. Trying the controls opens its shutter wide, and then the guards can hear.",
        "A grille among the controls is an intercom from the guards' mess. Trying the controls switches on its microphone, and then the guards can hear.",
      ),
      trigger: byHand("trying the controls, which open the way on"),
      description: "There is a soft pop. Somewhere, a distant murmur of talk stops short.",
      click: click(
        "You are about to speak, and the air by your lips feels hollow.",
        "hold your tongue",
        "ask who is there",
      ),
      effects: [kit.save("will", condition("overheard", 10, "minute"))],
      conditions: { overheard: { about: "the guards hear all that is said at the controls", noEffect: UNSEEN_COST } },
      responses: [cure("overheard", "find the open grille, and plug it", kit.task("observe"))],
      notes: {
        "At the table":
          "On a save, they sense the listener before anyone speaks. Otherwise, let the players talk on, and note what they plan.",
      },
      workarounds: ["Plug the grille before touching anything.", "Discuss a false plan, loudly."],
      ways: [way("tinker", dress("fix the grille's shutter closed", "cut the microphone's lead"))],
      afterwards: "The guards lay an ambush to suit whatever they heard, true or not.",
    }),
  },
  {
    id: "watchful-roost",
    aim: "alarm",
    tags: ["animals", "noise"],
    places: ["stairs", "room"],
    analog: true,
    write: ({ dress, ...kit }) => ({
      name: dress("Jackdaw Loft", "Shrieker Roost"),
      purpose: dress(
        "Bandits keep birds, which work for crumbs and never drink on watch.",
        "Squatters keep vent shriekers, which work for scraps and need no power.",
      ),
      signs: [
        sign(
          "White droppings lie in one straight line underfoot.",
          "Above it runs a shuttered ledge, full of sleepy shuffling.",
        ),
        sign(
          dress(
            "A tub of seed stands by the entrance, with a scoop.",
            "A tub of ration crumbs stands by the entrance, with a scoop.",
          ),
          dress(
            "Those who live here throw a scoopful up before they pass. Husks lie everywhere.",
            "Those who live here throw a scoopful up before they pass.",
          ),
        ),
        sign(
          dress(
            "Soft down drifts from above, though the air is still.",
            "Tufts of fur drift from above, though the air is still.",
          ),
          dress(
            "It sifts through slats. A cord runs from them down the wall.",
            "They sift through slats, from which a cord runs down the wall.",
          ),
        ),
        sign(
          "Broken eggshells lie about underfoot.",
          "They fell from a row of slats, behind which many small eyes shine.",
        ),
      ],
      reveal: dress(
        "A flock of jackdaws roosts behind slats overhead. A cord tips them all out at once.",
        "A flock of shriekers, the bat-like vermin of the ducts, roosts behind slats overhead. A cord tips them all out at once.",
      ),
      notes: {
        "At the table":
          "The flock is the alarm. Unless it is kept in, the lookouts see it, whatever anyone rolls, and take 3 rounds to lock the next door: run for it, or find another way.",
      },
      trigger: ["wire"],
      description: "Slats bang open. A screaming cloud of wings pours down, round and out through a vent.",
      click: click("A hundred small claws scrabble overhead.", "pull something over your head", "raise a light to see"),
      effects: [
        say("The flock wheels over the place, in sight of every lookout."),
        kit.within(10, kit.save("shelter", kit.condition("blinded", 1))),
      ],
      workarounds: ["Toss food onto the roost first: the flock will not leave it.", "Tie the slats shut."],
      ways: [
        way("balance", dress("climb up quietly and unhook the cord", "unhook the cord without rattling the slats")),
      ],
      afterwards: "The flock settles in an hour, and until then gives no warning.",
    }),
  },
  {
    id: "borrowed-voice",
    uncanny: true,
    aim: "alarm",
    tags: ["voice", "noise"],
    places: ["door"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Mocking Knocker", "Voiceprint Crier"),
      purpose: dress(
        "An abbess sworn to silence made intruders announce themselves.",
        "It samples an intruder's voice, numbs the throat and posts the sample everywhere.",
      ),
      signs: [
        sign(
          "The door mutters, 'I think it's safe,' in a stranger's voice.",
          "It comes from a small metal mouth, which has nothing else to say.",
        ),
        sign(
          "'Can't speak. Gone back,' is scratched beside the door.",
          "An arrow points to a small metal mouth, level with your own.",
        ),
        sign(
          dress("Your breath is drawn toward the door as you talk.", "A level meter on the door jumps as you talk."),
          dress(
            "A small metal mouth inhales at each word, and stops when you do.",
            "It belongs to an intercom shaped like a mouth, which has a tiny nozzle between its lips.",
          ),
        ),
        sign(
          "A gag hangs on a hook by the door, labelled 'Visitors'.",
          "It is far too small for a person. It would fit the metal mouth on the door.",
        ),
      ],
      reveal: dress(
        "A small metal mouth on the door takes the voice of whoever meddles, and cries it through the halls.",
        "An intercom shaped like a mouth records whoever meddles, puffs a numbing spray, and plays the voice on every deck.",
      ),
      trigger: ["latch"],
      description: dress(
        "The metal mouth gasps. Then it bellows the last thing that anyone said, over and over.",
        "The metal mouth puffs a cold spray. Then every speaker on the deck bellows the last thing that anyone said.",
      ),
      click: click(
        dress(
          "Something cold tugs at the back of your throat.",
          "A recording light comes on, and something hisses at your face.",
        ),
        "clamp your mouth shut",
        "shout a warning",
      ),
      effects: [
        say("The words ring through every nearby room."),
        kit.save("endure", condition("voiceless", 1, "hour")),
      ],
      conditions: {
        voiceless: {
          about: "cannot speak above a breath, even to cast a spell",
          noEffect: "Trapwright does not follow speech",
        },
      },
      responses: [cure("voiceless", "ease the throat", kit.task("medicine"))],
      workarounds: [
        dress("Gag the mouth with wax.", "Tape over the metal mouth."),
        "Say 'All is well, go back to bed' just before opening it.",
      ],
      ways: [way("tinker", dress("wire the little jaw shut", "cut the intercom's lead"))],
      afterwards: "Everyone nearby has heard those words, and will know that voice again.",
    }),
  },
];
