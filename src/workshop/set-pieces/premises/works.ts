import { atRandom, shared } from "../../../engine/blocks.ts";
import type { Premise } from "../premise.ts";
import { shove } from "../room-kit.ts";

/** Places where things were made. */

const bellFoundry: Premise = {
  id: "bell-foundry",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Bell Foundry", "The Hull Foundry"),
    tags: ["mechanical", "prize"],
    purpose: dress(
      "The founders kept their alloy a secret by casting thieves into the next bell.",
      "The yard's owners let the line run unmanned, and it treats intruders as scrap.",
    ),
    clue: dress(
      "A great key lies on a stand. The furnace looks long dead, yet the chains overhead are bright with oil.",
      "A pattern core worth a fortune sits in a cradle. The furnace reads as cold, yet the overhead rails are bright with fresh grease.",
    ),
    closerLook: "Warmth comes up through the floor, and the walls of the mould pit bear the marks of old overflows.",
    reveal: dress(
      "A rod runs from under the key to the furnace's sluice and both doors.",
      "The cradle is wired to the furnace's sluice and both doors.",
    ),
    trigger: dress("lifting the key from its stand", "pulling the pattern core from its cradle"),
    description: "Both doors drop. Chains rattle, and something begins to glow behind the sluice.",
    goal: {
      text: dress("Get out with the key, which opens the founders' strongroom.", "Get out with the pattern core."),
      stop: ["doors"],
      exit: "floor",
    },
    ending: dress(
      "the casting is done, the works stop and the doors lift, but the heat has warped the key",
      "the casting is done, the line stops and the doors lift, but the heat has ruined the core",
    ),
    workarounds: [
      dress(
        "Prop a door open first, then snatch the key and run.",
        "Prop a door open first, then snatch the core and run.",
      ),
      dress(
        "Wedge the rod first, so that it cannot rise when the key is lifted.",
        "Bridge the cradle's wires first, so that it still reads as full.",
      ),
    ],
    afterwards: "The pit is a slab of cooling metal, and the din has carried to every room nearby.",
    zones: [
      { id: "gantry", name: "the gantry", preposition: "on", about: `${kit.feet(15)} up` },
      { id: "floor", name: "the casting floor", preposition: "on", start: true },
      { id: "pit", name: "the mould pit" },
    ],
    elements: {
      crane: [
        {
          name: "Ladles",
          description: dress(
            "Great iron ladles swing across the floor, on chains from the gantry.",
            "Robot cranes swing empty ladles across the floor, on chains from the gantry.",
          ),
          count: 20,
          zones: ["floor"],
          effects: [
            kit.attack("ladle", "melee", kit.damage(0.8, "bludgeoning"), shove("pit", "is knocked into the mould pit")),
          ],
          ways: [
            stop("tinker", "gantry", "jam the chain drive"),
            stop("balance", "floor", "ride the ladles, and unhook them in turn"),
            halve("observe", "gantry", "call out the ladles' rhythm"),
          ],
        },
        {
          name: dress("Trip hammer", "Plate press"),
          description: dress(
            "A forge hammer rumbles along a beam overhead, and drops.",
            "A plate press rumbles along a beam overhead, and drops.",
          ),
          count: 20,
          zones: ["floor", "pit"],
          effects: [atRandom(kit.save("dodge", kit.damage(0.9, "bludgeoning"), kit.condition("prone", 1)))],
          ways: [
            stop("tinker", "gantry", "take the cams off its shaft", "bleed its hydraulics"),
            stop("balance", "gantry", "walk the beam, and pull its pins"),
            halve("observe", "gantry", "watch the beam and shout a warning"),
          ],
        },
      ],
      metal: [
        {
          name: dress("Bronze", "Molten steel"),
          description: dress(
            "Molten bronze runs through the sluice into the mould, and spits burning drops ever farther.",
            "Molten steel runs through the sluice into the mould, and spits burning drops ever farther.",
          ),
          count: 10,
          zones: ["pit"],
          spreads: [{ round: 3, zones: ["floor"] }],
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.6, "fire")))],
          ways: [
            stop("force", "floor", "heave the sluice shut, a notch at a time"),
            stop(
              "faith",
              "floor",
              "chill it with the prayer that founders say over a casting",
              "wake the foundry's magitech quenching field",
            ),
          ],
        },
      ],
      furnace: [
        {
          name: dress("Fumes", "Etching mist"),
          description: dress(
            "Yellow fumes leak from a cracked flue, and fill the room from the roof down.",
            "Acid mist leaks from a split line, and fills the room from the roof down, eating at armour seals.",
          ),
          acts: "ending-turn",
          zones: ["gantry"],
          spreads: [{ round: 3, zones: ["floor"] }],
          effects: [kit.save("poison", kit.damage(0.6, dress("poison", "acid")), kit.condition("sickened", 1))],
          ways: [
            quick("force", "gantry", "force open a narrow smoke vent", "force open a narrow roof vent"),
            stop(
              "observe",
              "gantry",
              "find the cracks in the flue, and stuff them",
              "find the splits in the line, and tape them",
            ),
            halve(
              "medicine",
              "floor",
              "know the fumes, and make masks that stop them",
              "mix a neutraliser, and pass it round",
            ),
          ],
        },
        {
          name: "Sparks",
          description: dress(
            "The bellows heave, and sparks fountain up to the roof and rain back down.",
            "The arc furnace strikes, and sparks fountain up to the roof and rain back down.",
          ),
          count: 10,
          from: 2,
          zones: ["gantry", "floor"],
          effects: [kit.saveHalves("shelter", shared(kit.damage(0.7, "fire")))],
          ways: [
            stop("observe", "floor", "find the air valves by their whistle, and shut them"),
            quick("force", "floor", "tear the bellows from the furnace", "tear the blower from the furnace"),
            halve(
              "medicine",
              "floor",
              "dress each burn as it comes",
              "dress the burns from the yard's first-aid locker",
            ),
          ],
        },
      ],
      doors: [
        {
          name: "Doors",
          description: dress(
            "They are too heavy to lift. Their release, which has no keyhole, is down in the mould pit.",
            "They are too heavy to lift. Their controller is down in the mould pit.",
          ),
          ways: [
            stop(
              "arcana",
              "pit",
              "undo the founder's magic mark on the release",
              "unpick the magitech seal on the controller",
            ),
            stop(
              "riddle",
              "pit",
              "work out the word that the release's letter wheels must spell",
              "hack the controller",
            ),
          ],
        },
      ],
    },
  }),
};

const boneMill: Premise = {
  id: "bone-mill",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Bone Mill", "The Ore Crusher"),
    tags: ["mechanical", "machine"],
    purpose: dress(
      "The miller took in travellers, and sold the finest bone meal in the valley.",
      "The mine's owners fed claim jumpers to the crusher, and wrote them up as accidents.",
    ),
    clue: dress(
      "The sacks by the door are full, though no grain has grown here for years.",
      "The tailings bin glitters with zips, buckles and dental work.",
    ),
    closerLook:
      "The floor is one long belt, scored by fingernails from end to end. A hatch high in the outside wall opens above the machinery.",
    reveal: dress(
      "The loading bay hangs on a weighing arm, which throws the mill into gear.",
      "A load cell under the bay starts the line whenever something is put on it.",
    ),
    trigger: "stepping into the loading bay",
    triggerKind: "location",
    description:
      "Shutters slam over the door and the high hatch. The floor lurches forward, and the far wall starts to chew.",
    goal: {
      text: dress("Stop the mill, and the shutters lift.", "Shut down the line, and the shutters lift."),
      stop: ["feed", "grinder"],
    },
    ending: dress(
      "the mill finishes its batch and stops, and the shutters lift",
      "the line finishes its batch and stops, and the shutters lift",
    ),
    workarounds: [
      dress(
        "Reach in from the doorway, and chock the weighing arm.",
        "Reach in from the doorway, and unplug the load cell.",
      ),
      dress(
        "Keep out of the bay, and climb in through the high hatch, straight to the gear loft.",
        "Keep out of the bay, and climb in through the high hatch, straight to the motor deck.",
      ),
    ],
    afterwards: "What earlier visitors carried lies in a sieve under the hopper.",
    zones: [
      { id: "bay", name: "the loading bay", start: true },
      { id: "belt", name: "the belt", preposition: "on", next: ["hopper", "loft"] },
      { id: "hopper", name: "the hopper", next: [] },
      {
        id: "loft",
        name: dress("the gear loft", "the motor deck"),
        preposition: dress("in", "on"),
        about: "up a ladder",
      },
    ],
    elements: {
      feed: [
        {
          name: "Belt",
          description: "The floor jerks towards the hopper, and throws you off your feet.",
          count: 20,
          zones: ["bay", "belt"],
          effects: [
            kit.save("dodge", shared(kit.damage(0.4, "bludgeoning")), shove("hopper", "is carried into the hopper")),
          ],
          ways: [
            stop("force", "bay", "lever the belt off its roller"),
            stop("balance", "belt", "run against it, and rip out its seam"),
            halve("observe", "bay", "point out the handholds"),
          ],
        },
        {
          name: "Rake",
          description: dress(
            "An iron rake on a chain sweeps the length of the room.",
            "A hydraulic rake on a chain sweeps the length of the room.",
          ),
          count: 20,
          zones: ["bay", "belt"],
          effects: [
            atRandom(
              kit.attack("rake", "melee", kit.damage(0.8, "piercing"), shove("hopper", "is raked into the hopper")),
            ),
          ],
          ways: [
            stop("force", "belt", "bend its arm against the wall"),
            stop("balance", "belt", "ride it, and work its chain loose"),
            halve("observe", "bay", "spot its broken tine, and call the gap"),
          ],
        },
      ],
      grinder: [
        {
          name: dress("Millstones", "Crusher"),
          description: dress(
            "The stones under the hopper grind faster, and hurl out lumps of bone.",
            "The jaws under the hopper grind faster, and hurl out lumps of rock.",
          ),
          count: 10,
          zones: ["hopper"],
          spreads: [{ round: 3, zones: ["belt", "bay"] }],
          effects: [kit.saveHalves("dodge", shared(kit.growing(0.6, "bludgeoning")))],
          ways: [
            stop("tinker", "loft", "draw the pins from the main gear", "strip the drive coupling"),
            stop(
              "puzzle",
              "loft",
              "work out which levers throw them out of gear",
              "hack its controller, and force a stop",
            ),
          ],
        },
      ],
      dust: [
        {
          name: "Dust",
          description: dress(
            "Choking bone dust boils up, with the faces of the dead in it.",
            "Caustic ore dust boils up in the shapes of dead miners, and gets through the seals of your armour.",
          ),
          count: 10,
          from: 2,
          effects: [kit.save("endure", shared(kit.growing(0.6, dress("poison", "acid"), 2)))],
          ways: [
            stop("force", "loft", "kick out the narrow vents, and let it blow away"),
            stop(
              "faith",
              "bay",
              "lay the ground-up dead to rest",
              "calm the dead miners' psychic echo, which stirs it",
            ),
            halve(
              "medicine",
              "bay",
              "make masks of wet sacking that really seal",
              "mix a neutraliser, and pass it round",
            ),
          ],
        },
        {
          name: "Dust fire",
          description: "Hot bearings light the dust in the air, and fire rolls through the room.",
          count: 10,
          from: 2,
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.5, "fire", 2)))],
          ways: [
            stop("observe", "loft", "find the hot bearings, and douse them"),
            stop(
              "arcana",
              "bay",
              "renew a faded fire charm that hangs over the door",
              "recharge the magitech fire suppressor",
            ),
            quick("force", "loft", "heave a water tank over, and soak the dust"),
          ],
        },
      ],
    },
  }),
};

const greatLoom: Premise = {
  id: "great-loom",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Great Loom", "The Cable Works"),
    tags: [dress("magical", "mechanical"), "captive"],
    purpose: dress(
      "The weaver worked her rivals into tapestries, alive.",
      "The plant winds armoured cable, and its foreman wound a union organiser into the last drum.",
    ),
    clue: dress(
      "A loom fills the room. The eyes of the figure in its unfinished tapestry are wet.",
      "The machines stand idle, though the main breaker by the door is on. One half-wound drum of cable is breathing.",
    ),
    closerLook: "Someone is in there, alive. Every strand that holds them runs on, taut, to some part of the machine.",
    reveal: dress(
      "Pull one strand and a counterweight falls, which starts the whole machine.",
      "Each strand runs over a tension sensor. Tug one, and the line restarts.",
    ),
    trigger: "tugging at the strands that hold the captive",
    description: "Strands whip across the doorway, and the machine sets about finishing its work.",
    goal: {
      text: dress(
        "Get the captive out of the weave alive, which stops the loom and clears the doorway.",
        "Get the captive off the drum alive, which stops the machine and clears the doorway.",
      ),
      stop: ["weave"],
    },
    ending: dress(
      "the last stitch kills the captive, the loom stops, and the doorway clears",
      "the last turn of cable kills the captive, the machine stops, and the doorway clears",
    ),
    workarounds: [
      dress(
        "Tie off the counterweight before touching anything.",
        "Lock out the main breaker before touching anything.",
      ),
      dress(
        "While the loom is still, clamp each strand so that it stays taut, and snip it on the captive's side.",
        "Tape down each tension sensor first, and unwind the drum by hand.",
      ),
    ],
    afterwards: "The machine sags in a tangle. If saved, the captive can repeat all that was said in here.",
    zones: [
      {
        id: "warp",
        name: dress("the loom bed", "the winding bed"),
        preposition: "on",
        start: true,
        next: ["frame", "treadles", "racks"],
      },
      { id: "frame", name: dress("the tapestry frame", "the drum"), preposition: "at", next: [] },
      { id: "treadles", name: dress("the treadles", "the drive pit"), preposition: dress("at", "in"), next: [] },
      { id: "racks", name: "the spool racks", preposition: "at" },
    ],
    elements: {
      strands: [
        {
          name: "Loose strands",
          description: dress(
            "A loop of wire-hard thread snakes from the spools, and draws tight.",
            "A loop of wire snakes from the spools, and draws tight.",
          ),
          count: 20,
          ...kit.grip,
          effects: [atRandom(kit.save("dodge", kit.damage(0.7, "slashing"), ...kit.grab("is wound in")))],
          ways: [
            stop("force", "racks", "topple the spools"),
            stop("observe", "racks", "trace the strands that guide the loops, and cut them"),
          ],
        },
      ],
      shuttle: [
        {
          name: "Shuttle",
          description: "A spring hurls the steel-tipped shuttle across the room, faster each time.",
          count: 10,
          zones: ["warp", "frame"],
          spreads: [{ round: 3, zones: ["treadles", "racks"] }],
          effects: [kit.attack("shuttle", "ranged", kit.growing(0.6, "piercing"))],
          ways: [
            stop("tinker", "treadles", "wind down the throwing spring"),
            stop("balance", "warp", "dance between the strands and foul its track"),
            halve("force", "warp", "drag a full spool into its path"),
          ],
        },
        {
          name: dress("Beater", "Tension bar"),
          description: "A crank slams a bar as long as the room across the strands, harder each time.",
          count: 10,
          zones: ["warp", "frame"],
          spreads: [{ round: 3, zones: ["treadles", "racks"] }],
          effects: [kit.saveHalves("dodge", shared(kit.growing(0.5, "bludgeoning")))],
          ways: [
            stop("tinker", "treadles", "unbolt its crank"),
            stop("force", "treadles", "bend its crank out of true"),
            halve("balance", "warp", "ride the bar and lash padding to it"),
          ],
        },
      ],
      weave: [
        {
          name: dress("Living picture", "Live windings"),
          description: dress(
            "The captive is stitched into it, through clothes and skin alike.",
            "The strands run through the captive's flesh, and are drawing tighter.",
          ),
          ways: [
            stop(
              "arcana",
              "frame",
              "unpick the spell that binds the stitches",
              "drain the magitech charge that keeps them taut",
            ),
            stop("puzzle", "racks", "run the loom's pattern cards backwards", "run the winding program backwards"),
            stop("medicine", "frame", "ease the strands out of the flesh"),
          ],
        },
        {
          name: "Master knot",
          description:
            "All the strands meet in one knot, which no blade will cut. It tightens as the captive struggles.",
          ways: [
            stop("riddle", "frame", "work out the knot", "program the machine to slacken it"),
            stop(
              "faith",
              "frame",
              "calm the captive with a prayer, until it slackens",
              "calm the captive mind to mind, until it slackens",
            ),
            stop("medicine", "frame", "ease each limb out through its loops"),
          ],
        },
      ],
    },
  }),
};

const runawayStill: Premise = {
  id: "runaway-still",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Alchemist's Still", "The Synthesis Lab"),
    tags: ["mechanical", "machine"],
    purpose: dress(
      "The alchemist would sooner lose the laboratory than the recipe.",
      "The company would sooner lose the lab than the formula.",
    ),
    clue: dress(
      "Everything in the room is bolted down, except for one notebook.",
      "Everything in the lab is bolted down, except for one datapad.",
    ),
    closerLook: dress(
      "The notebook lies on a valve, and holds it shut. The pipes on either side are ticking.",
      "The datapad sits in a dock, and is sending a steady signal. The pipes on either side are ticking.",
    ),
    reveal: dress(
      "The valve feeds both a burner and a vat, and the door bolts as the pressure rises.",
      "The signal holds back a self-destruct, which overloads both a burner and a vat.",
    ),
    trigger: dress("picking up the notebook", "undocking the datapad"),
    description: dress(
      "The door bolts itself. The burner roars, and every pipe in the room begins to knock.",
      "The lab goes into lockdown. The plasma burner roars, and every pipe begins to knock.",
    ),
    goal: { text: "Bring the pressure down, and the door opens.", stop: ["burner", "vat"] },
    ending: dress(
      "the still boils dry, the notebook falls to ash, and the door unbolts",
      "the batch boils dry, the datapad erases itself, and the lockdown ends",
    ),
    workarounds: [
      dress(
        "Slide something as heavy onto the valve as the notebook comes off.",
        "Record the signal, and play it into the dock from a comm unit.",
      ),
      dress(
        "Keep its back cover pressed down, and read the notebook where it lies.",
        "Copy the datapad where it sits.",
      ),
    ],
    afterwards: dress(
      "The notebook's last pages have been scorched away, and everyone reeks for a day.",
      "The datapad's last file has been wiped, and for a day their clothes set off every chemical alarm.",
    ),
    zones: [
      { id: "desk", name: "the desk", preposition: "at", start: true, next: ["burner", "vat"] },
      { id: "burner", name: "the burner", preposition: "at" },
      { id: "shelves", name: "the reagent shelves", preposition: "at" },
      { id: "vat", name: "the vat", preposition: "at" },
    ],
    elements: {
      burner: [
        {
          name: "Burner",
          description: dress(
            "The burner flares white, and flame rolls out across the floor.",
            "The burner's magitech core runs wild, and flame rolls out across the floor.",
          ),
          count: 20,
          zones: ["burner"],
          spreads: [{ round: 3, zones: ["desk", "shelves"] }],
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.5, "fire")))],
          ways: [
            stop("tinker", "burner", "close the fuel taps in turn"),
            stop("arcana", "burner", "dismiss the fire spirit that lives in it", "drain its magitech core"),
            stop("force", "burner", "crimp the fuel pipe"),
          ],
        },
      ],
      vat: [
        {
          name: "Acid vat",
          description: "The vat boils over, and spits gobs of acid.",
          count: 10,
          zones: ["vat"],
          spreads: [{ round: 3, zones: ["desk", "shelves"] }],
          effects: [kit.attack("splash", "ranged", kit.damage(0.8, "acid"))],
          ways: [
            stop("medicine", "shelves", "mix something to neutralise it"),
            stop("riddle", "desk", "follow the notebook's steps backwards", "hack the dock, and abort the batch"),
          ],
        },
        {
          name: "Fuming vat",
          description: dress(
            "Poisonous green vapour slides over the vat's rim.",
            "Corrosive green vapour slides over the vat's rim, and softens the seals of your armour.",
          ),
          count: 10,
          zones: ["vat"],
          spreads: [{ round: 3, zones: ["desk", "shelves"] }],
          effects: [kit.save("poison", shared(kit.damage(0.8, dress("poison", "acid"))))],
          ways: [
            stop("medicine", "vat", "know it by its smell, and add the antidote", "identify it, and add a neutraliser"),
            stop("riddle", "desk", "follow the notebook's steps for quenching it", "hack the dock, and run a purge"),
          ],
        },
      ],
      glass: [
        {
          name: "Bursting flasks",
          description: "Flasks burst all along the pipework, and fill the air with glass.",
          count: 10,
          effects: [kit.save("dodge", shared(kit.damage(0.6, "slashing")))],
          ways: [
            stop("observe", "desk", "find the relief valves by their whistle, and open them"),
            stop("balance", "shelves", "climb up and uncork the top flasks"),
            halve("force", "desk", "tear off the desktop as a screen"),
          ],
        },
        {
          name: "Whipping hose",
          description: "A loose hose lashes about, scalding hot.",
          count: 10,
          effects: [atRandom(kit.attack("hose", "melee", kit.damage(0.9, "fire")))],
          ways: [
            stop("force", "vat", "wrestle it down and knot it"),
            stop("balance", "desk", "duck in, and tie it down a length at a time"),
            stop("observe", "shelves", "trace it back to its tap, and turn that off"),
          ],
        },
      ],
    },
  }),
};

export const WORKS: readonly Premise[] = [bellFoundry, boneMill, greatLoom, runawayStill];
