import { condition, say } from "../../../engine/blocks.ts";
import type { Trap } from "../../../model/trap.ts";
import type { Mechanism } from "../mechanism.ts";
import { after, byChoice, byFoot, byHand, click, cure, sign, way, wholeParty } from "../shorthand.ts";

const lacking = (name: string, about: string): NonNullable<Trap["conditions"]> => ({
  [name]: { about, noEffect: "what the loss costs comes after the trap" },
});

/** Mechanisms that take something. */
export const THEFTS: readonly Mechanism[] = [
  {
    id: "lodestone-lintel",
    aim: "theft",
    tags: ["magnet", "weapon"],
    places: ["door", "corridor"],
    write: ({ dress, ...kit }) => ({
      name: dress("Lodestone Lintel", "Weapons Check"),
      purpose: dress(
        "A queen tired of asking her guests to leave their swords outside.",
        "A club owner tired of asking patrons to check their guns.",
      ),
      signs: [
        sign(
          dress("A few nails lie on the ceiling.", "A few screws lie on the ceiling."),
          "They are not driven in. They cluster at the edge of a sliding panel.",
        ),
        sign(
          "Every buckle and chain on you leans a little forward.",
          "The pull is upward too, toward one dark panel overhead.",
        ),
        sign(
          "A ladder stands here, beside a box of numbered tags.",
          dress(
            "It is pegged together with no metal at all, and just reaches the ceiling.",
            "It is all plastic, and just reaches the ceiling.",
          ),
        ),
        sign(
          dress(
            "A rack by the way holds wooden clubs and bone knives, to borrow.",
            "A rack by the way holds plastic trays, under the words 'No metal past this point'.",
          ),
          dress(
            "A notice offers to keep your own safe. The nails that hold it all lean toward a panel overhead.",
            "A second notice offers to keep your gun safe. Something overhead is humming.",
          ),
        ),
      ],
      reveal: dress(
        "A huge lodestone hangs overhead, behind a sliding iron shield.",
        "A cargo magnet hangs overhead, behind a sliding shield.",
      ),
      trigger: byFoot("carrying metal under the sliding panel"),
      description: "A panel slides back overhead, and loose metal leaps for the ceiling.",
      click: click("Your weapon stirs by itself.", "fall on top of it", "draw it"),
      effects: [kit.within(10, kit.save("brace", condition("robbed of a weapon")))],
      conditions: lacking(
        "robbed of a weapon",
        `their largest metal weapon is stuck to the ceiling, ${kit.feet(15)} up`,
      ),
      responses: [
        cure("robbed of a weapon", "climb up and slide it off the edge", kit.task("force")),
        cure("robbed of a weapon", "crank the shield shut", 50),
      ],
      workarounds: [
        "Push the metal through in a crate, with its lid tied down and a heavy load on top.",
        "Wedge the sliding panel with something that is not metal.",
      ],
      ways: [way("tinker", "unhook the shield's counterweight")],
      afterwards: dress(
        "The clang brings a doorkeeper in two minutes. Someone else's fine blade is up there too.",
        "The clang brings a bouncer in two minutes. Someone else's fine pistol is up there too.",
      ),
    }),
  },
  {
    id: "bolting-hoard",
    aim: "theft",
    tags: ["treasure", "countdown"],
    places: ["chest"],
    unsuited: ["shared-signs"],
    write: ({ dress }) => ({
      name: dress("Sinking Hoard", "Asset Recall"),
      purpose: dress(
        "A banker would rather walk downstairs for his gold than lose it.",
        "The insurers required that the contents leave before a thief does.",
      ),
      signs: [
        sign(
          "The box does not shift at all when it is nudged.",
          "It is built into the floor, and sounds hollow a long way down.",
        ),
        sign("A draft from the lock stirs the dust.", "It smells of somewhere deeper, and carries a far-off echo."),
        sign(
          "A small gem is wedged in the seam where the box meets the floor.",
          "It was pinched there from the inside, on its way down.",
        ),
        sign(
          dress(
            "A crank handle hangs on the wall, marked 'To bring it back'.",
            "A button on the wall is marked 'Recall contents'.",
          ),
          dress(
            "It fits a socket at the foot of the box, and takes two hundred turns.",
            "It needs a manager's key. Its lead runs into the floor beside the box.",
          ),
        ),
      ],
      reveal: "The contents sit on a tray, over a shaft no wider than the box.",
      trigger: ["latch"],
      description: "The lid opens on a fine haul, which is sinking steadily into the floor.",
      effects: [
        after(
          2,
          say("The tray drops out of reach, and a plate shuts over it."),
          wholeParty(condition("left with only what they snatched")),
        ),
      ],
      conditions: lacking("left with only what they snatched", "the rest has sunk out of reach"),
      notes: {
        Choice:
          "The tray holds six valuables. Two people can reach in, and in each round each can snatch one, or try to stop the tray.",
      },
      workarounds: [
        dress(
          "Cut through the side, and slide a blade under the tray.",
          "Cut through the side, and slide a bar under the tray.",
        ),
        "Have a hook and line ready as the lid lifts.",
      ],
      ways: [
        way("force", dress("grab the tray and haul it up", "reverse the tray's motor")),
        way("tinker", "jam the tray's ratchet"),
      ],
      afterwards: "Whatever sank is in the strongroom below, on its owner's desk.",
    }),
  },
  {
    id: "cutpurse-brushes",
    aim: "theft",
    tags: ["hooks", "purse"],
    places: ["corridor", "stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Cutpurse Curtain", "Sticky-Fingered Scrubber"),
      purpose: dress(
        "A thieves' guild takes its dues from those who come uninvited.",
        "A janitor taught the dust brushes to clean out pockets.",
      ),
      signs: [
        sign(
          "Thick fringes hang from both walls, so that you must brush between them.",
          "Among the soft strands are stiff ones, each with a tiny hook.",
        ),
        sign(
          "Snipped ends of straps and strings litter the way ahead.",
          "All lie just past some hanging fringes. None lies on this side.",
        ),
        sign(
          "Something jingles inside the wall when you tread heavily.",
          "A slot runs along at hip height, behind a hanging fringe.",
        ),
        sign(
          dress(
            "A row of empty purses is pinned up, under the word 'Found'.",
            "A row of empty belt pouches is pinned up, under the word 'Found'.",
          ),
          dress(
            "Every one has had its strings snipped, at the same height as the fringes ahead.",
            "Every one has had its strap snipped, at the same height as the fringes ahead.",
          ),
        ),
      ],
      reveal:
        "Thick fringes hang from both walls, on spindles. Hooks and small blades among them feed a slot in the wall.",
      trigger: byFoot("pushing through the fringes"),
      description: "The fringes whirl, dust everyone down briskly and fall still.",
      click: click("Something pats you softly on the hip.", "clutch your belt", "raise your arms and push through"),
      effects: [kit.within(10, kit.save("dodge", condition("robbed of a valuable")))],
      conditions: lacking("robbed of a valuable", "the smallest valuable on their belt is inside the wall"),
      responses: [
        cure("robbed of a valuable", "fish it out of the slot", kit.task("tinker")),
        cure("robbed of a valuable", "break into the wall, noisily", 100),
      ],
      workarounds: ["Carry belts and bags overhead.", "Tie the fringes back against the walls."],
      ways: [way("tinker", "slip the drive belt off the fringes")],
      afterwards: "Tell the victims only when they check their belts. The owner empties the slot each evening.",
    }),
  },
  {
    id: "hungry-lock",
    aim: "theft",
    tags: ["lock", "tools"],
    places: ["door", "chest"],
    write: ({ dress, ...kit }) => ({
      name: dress("Hungry Lock", "Confiscating Port"),
      purpose: dress(
        "A locksmith liked to study the tools of the people who tested her work.",
        "A security engineer liked to study the gear of the people who tested her work.",
      ),
      signs: [
        sign(
          dress(
            "There are two keyholes, one large and inviting.",
            "There are two access ports, one large and inviting.",
          ),
          "The large one has scratches going in, and none coming out. The small one is worn smooth.",
        ),
        sign(
          dress("A snapped wrist cord dangles from the lock.", "A snapped data cable dangles from the lock."),
          "Its other end is deep inside, and held fast.",
        ),
        sign(
          dress(
            "The lock's casing is as big as a loaf, and rattles.",
            "The lock's casing is twice the usual size, and rattles.",
          ),
          dress(
            "It is full of thin pieces of metal. A small hatch is on the inner side.",
            "It is full of probes and key cards. A small hatch is on the inner side.",
          ),
        ),
        sign(
          "A notice by the lock says, 'Tools may be reclaimed at the month's end.'",
          dress(
            "Metal filings trickle from the larger of its two keyholes.",
            "Shreds of cable trickle from the larger of its two ports.",
          ),
        ),
      ],
      reveal: dress(
        "There are two keyholes. The larger hides a pair of rollers, and the smaller is the true one.",
        "There are two access ports. The larger hides a pair of feed rollers, and the smaller is the true one.",
      ),
      trigger: byHand(
        dress("putting a tool or key into the larger lock", "putting a probe or key card into the larger port"),
      ),
      description: "The lock whirs, and starts to swallow whatever is in it.",
      click: click("The tool turns by itself, and draws inward.", "twist it crosswise", "push it deeper"),
      effects: [kit.save("brace", condition("robbed of a tool"))],
      conditions: lacking(
        "robbed of a tool",
        dress(
          "the tool or key that they used is inside the lock",
          "the probe or key card that they used is inside the lock",
        ),
      ),
      responses: [
        cure(
          "robbed of a tool",
          dress("coax the rollers backwards with a bent pin", "run the rollers' motor backwards"),
          kit.task("tinker"),
        ),
        cure("robbed of a tool", "smash the casing, noisily", 20),
      ],
      workarounds: [
        dress("Feed it a long, thick nail until it chokes.", "Feed it a length of dead cable until it jams."),
        dress("Work on the smaller lock only.", "Work on the smaller port only."),
      ],
      ways: [way("tinker", "spring the rollers apart")],
      afterwards: dress(
        "The casing also holds three other people's tools, and a key to somewhere else.",
        "The casing also holds three other people's hacking tools, and a key card for somewhere else.",
      ),
    }),
  },
  {
    id: "ink-thief",
    aim: "theft",
    tags: ["map", "writing"],
    places: ["room", "door"],
    write: ({ dress, ...kit }) => ({
      name: dress("Ink Moths", "Archive Leech"),
      purpose: "The archivists let anyone in, and let nobody leave with a map.",
      signs: [
        sign(
          "Every sign and label here is blank.",
          dress(
            "The pen's dents remain. Only the ink has gone.",
            "They are all screens, lit and working, with nothing left to show.",
          ),
        ),
        sign(
          "Directions have been scratched into the wall with a knife.",
          dress(
            "A full pen lies below them, its nib licked clean.",
            "A working notepad lies below them, wiped to its factory settings.",
          ),
        ),
        sign(
          "One panel on the wall is crowded with scraps of other people's maps.",
          dress(
            "They are in many hands, and crawl slowly over each other.",
            "It is a screen. Each map is tagged with the name of the comm unit that it came from.",
          ),
        ),
        sign(
          dress("A pale moth has settled on the corner of your map.", "Your comm unit says that it is sending a file."),
          dress(
            "It flies off, black, to a crack in a wall panel. The corner is blank.",
            "It stops when you step back from one panel in the wall. That file is gone.",
          ),
        ),
      ],
      reveal: dress(
        "Pale moths wait behind a panel. They drink ink, and fly home to copy the writing onto the panel.",
        "A coil behind a panel copies stored notes, and wipes the originals.",
      ),
      trigger: byFoot(dress("carrying anything written past the panel", "carrying stored notes past the panel")),
      description: dress(
        "A pale cloud flutters into every bag, and flies home black.",
        "A band of light sweeps over every bag, and each device chirps in turn.",
      ),
      click: click(
        dress("Tiny wings rustle, making for your papers.", "Your devices wake, and begin to send."),
        dress("hug your bag shut", "cut the power"),
        dress("pull out the map to check it", "unlock them to see why"),
      ),
      effects: [kit.within(10, kit.save("shelter", condition("robbed of their maps")))],
      conditions: lacking("robbed of their maps", "their maps and ordinary notes are blank"),
      responses: [
        cure("robbed of their maps", "copy their notes back from the panel", kit.task("puzzle")),
        cure("robbed of their maps", dress("redraw it all from memory", "rebuild it all from memory"), 300),
      ],
      workarounds: [
        dress("Seal papers in a waxed case.", "Shut devices in a metal box."),
        dress(
          "Put out a saucer of ink, and pass while they feed.",
          "Offer it a huge, dull file, and pass while it copies.",
        ),
      ],
      ways: [way(dress("arcana", "tinker"), dress("charm the moths to sleep", "detune the coil"))],
      afterwards: "The panel now shows the party's route. It also shows part of a floor that they have not seen.",
    }),
  },
  {
    id: "tin-magpie",
    aim: "theft",
    tags: ["automaton", "chase"],
    places: ["room", "stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Tin Magpie", "Salvage Drone"),
      purpose: dress(
        "A toymaker too old for burglary built an apprentice.",
        "A scrapper set it to collect anything shiny, owned or not.",
      ),
      signs: [
        sign(
          "Something glitters on a ledge, far overhead.",
          dress("It is a nest of spoons, chains and spectacles.", "It is a heap of spoons, lenses and key cards."),
        ),
        sign(
          "Every bright fitting here has been pulled off. The dull ones remain.",
          "Each stump bears the same pair of small pinch marks.",
        ),
        sign(
          dress(
            "A metal bird perches on the wall, the only thing without dust on it.",
            "A small winged drone perches on the wall, the only thing without dust on it.",
          ),
          "Its joints are oiled, and its claws are padded.",
        ),
        sign(
          dress("A single metal feather lies on the floor.", "A single tiny rotor blade lies on the floor."),
          dress(
            "It is hinged, and freshly oiled. A thread of gold chain is caught in it.",
            "It is freshly oiled. A thread of gold chain is wound round it.",
          ),
        ),
      ],
      reveal: dress(
        "A clockwork bird perches below its nest, and its eye follows whatever shines.",
        "A small drone with claws perches below its nest of scrap, and its camera follows whatever shines.",
      ),
      trigger: byFoot("passing under its perch with anything shiny in view"),
      description: dress(
        "The metal bird drops from its perch and dives, claws out.",
        "A small drone drops from its perch and dives, claws out.",
      ),
      click: click(
        dress(
          "Wings whir, and a glass eye fixes on something that you wear.",
          "Rotors whir, and a lens fixes on something that you wear.",
        ),
        "cover it with your hand",
        dress("swat at the bird", "swat at the drone"),
      ),
      effects: [kit.attack("claws", "melee", condition("robbed of a trinket"))],
      conditions: lacking("robbed of a trinket", `their shiniest small thing is in a nest, ${kit.feet(30)} up`),
      responses: [
        cure("robbed of a trinket", "climb to the nest", kit.task("force")),
        byChoice(cure("robbed of a trinket", "hold up something shinier, and it swaps", 1)),
      ],
      workarounds: [
        dress("Dull everything bright with soot.", "Cover everything bright with tape."),
        "Toss a polished trinket ahead, and pass while it is busy.",
      ],
      ways: [
        way(
          "balance",
          dress("creep up and hood the bird", dress("creep up and switch the drone off", "ground the drone's rotors")),
        ),
      ],
      afterwards: "The nest holds years of pickings, among them a guard's badge.",
    }),
  },
  {
    id: "face-taker",
    uncanny: true,
    aim: "theft",
    tags: ["mirror", "identity"],
    places: ["console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Face-Taker's Glass", "Identity Skimmer"),
      purpose: "A spymaster needed a steady supply of honest faces.",
      signs: [
        sign(
          dress(
            "A dark mirror above the controls shows a stranger, asleep.",
            "A screen above the controls shows a stranger, asleep.",
          ),
          "The face is the same from any angle. A label gives a name, and a price.",
        ),
        sign(
          "A hood with two eyeholes hangs beside the controls.",
          "It is worn thin. Whoever works here never does so barefaced.",
        ),
        sign(
          "The controls are set low, so that you must stoop toward a dark pane.",
          "There is a chin rest. Nothing in the pane needs looking at.",
        ),
        sign(
          dress(
            "Portraits of a dozen different people hang by the controls, all in the same pose.",
            "Photographs of a dozen different people hang by the controls, all in the same pose.",
          ),
          "Each is stooping, and looks startled. The last frame is empty.",
        ),
      ],
      reveal: dress(
        "A dark pane of glass above the controls lifts the likeness from whoever works them.",
        "A dark pane above the controls holds the operator's gaze with a hypnotic flicker, scans their face, and signs their records over to a buyer.",
      ),
      trigger: byHand("working the controls, which open the way on, with a bare face"),
      description: "The pane flashes. Your face looks out of it, and smiles when you do not.",
      click: click("Your reflection leans closer. You have not moved.", "turn your face away", "meet its eyes"),
      effects: [kit.save("will", condition("robbed of their face", 1, "day"))],
      conditions: lacking(
        "robbed of their face",
        dress("even friends do not know them by sight", "no door, account or record knows them"),
      ),
      responses: [
        cure("robbed of their face", "make the pane give the face back", kit.task(dress("arcana", "puzzle"))),
      ],
      workarounds: [
        "Wear a mask at the controls.",
        "Hang a cloth over the pane.",
        dress("Show it an enemy's portrait.", "Show it an enemy's photograph."),
      ],
      ways: [way(dress("arcana", "puzzle"), dress("cloud the pane", "wipe the pane's program"))],
      afterwards: "Unless the face is won back, someone commits a crime in it tonight.",
    }),
  },
];
