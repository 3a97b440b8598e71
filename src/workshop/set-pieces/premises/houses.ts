import { atRandom, shared } from "../../../engine/blocks.ts";
import type { Premise } from "../premise.ts";
import { shove } from "../room-kit.ts";

/** The pleasures of the rich and cruel. */

const glasshouse: Premise = {
  id: "glasshouse",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Poisoner's Glasshouse", "The Hydroponics Bay"),
    tags: [dress("magical", "mechanical"), "prize"],
    purpose: dress(
      "The gardener bred one priceless flower, and a whole garden to look after it.",
      "A gene lab grew one priceless flower, and engineered a whole crop to guard it.",
    ),
    clue: dress(
      "One black flower blooms in the middle bed. Nobody has tended the garden in years, yet the soil is rich and freshly turned.",
      "One black flower blooms in the middle bed. The nutrient tanks ran dry years ago, yet every tray is green and well fed.",
    ),
    closerLook: "A root has grown through the eyelets of a boot. Every leaf is turned towards you.",
    reveal: dress(
      "Every root in the house runs to the flower, and feels what it feels.",
      "Every root in the bay runs to the flower, and feels what it feels.",
    ),
    trigger: "stepping into the flower's bed",
    triggerKind: "location",
    description: dress(
      "Briars knit across the door. The whole garden takes a breath.",
      "Vines knit across the airlock. The grow lamps flare, and the whole bay takes a breath.",
    ),
    goal: {
      text: "Dig up the flower unharmed. The plants dare not stop whoever carries it.",
      stop: ["flower"],
      exit: "path",
    },
    ending: dress(
      "the flower withers, the garden falls still, and the briars drop from the door",
      "the flower withers, the crop falls still, and the vines drop from the airlock",
    ),
    workarounds: [
      dress(
        "Come by night with no light, while the garden sleeps.",
        "Set the grow lamps to night from the corridor, and go in while it sleeps.",
      ),
      "Throw in plenty of meat first, and dig while the plants feed.",
    ],
    afterwards: "The other plants wilt within the hour. The flower needs a spoonful of blood a day.",
    zones: [
      { id: "path", name: "the path", preposition: "on", next: ["bed", "shed", "trellis"] },
      { id: "bed", name: "the flower's bed", start: true, next: ["trellis"] },
      { id: "trellis", name: "the trellis", preposition: "on", about: `${kit.feet(10)} up`, next: [] },
      { id: "shed", name: dress("the potting shed", "the pump room") },
    ],
    elements: {
      plant: [
        {
          name: "Creepers",
          description: "A creeper as thick as a wrist drops from the trellis in a noose.",
          count: 20,
          ...kit.grip,
          effects: [
            atRandom(
              kit.attack("creeper", "melee", kit.damage(0.8, "bludgeoning"), ...kit.grab("is hoisted by the ankle")),
            ),
          ],
          ways: [
            stop("force", "path", "uproot their stems, one by one"),
            stop("balance", "trellis", "climb up and tie them to each other"),
          ],
        },
        {
          name: "Thorn pods",
          description: "Seed pods burst all along the trellis, and spray thorns.",
          count: 20,
          zones: ["path", "bed", "trellis"],
          effects: [kit.attack("thorn", "ranged", kit.damage(0.7, "piercing"))],
          ways: [
            stop("force", "path", "shake the trellis until they all fall"),
            stop("balance", "trellis", "pick them before they burst"),
            halve("observe", "bed", "call out which are ripe"),
          ],
        },
      ],
      air: [
        {
          name: dress("Pollen", "Burrowing spores"),
          description: dress(
            "The blooms puff out a yellow haze that burns the lungs.",
            "The blooms puff out yellow spores, which burn their way through the seals of your armour.",
          ),
          count: 10,
          zones: ["bed", "trellis"],
          spreads: [
            { round: 2, zones: ["path"] },
            { round: 3, zones: ["shed"] },
          ],
          effects: [kit.save("poison", shared(kit.growing(0.6, dress("poison", "acid"))))],
          ways: [
            halve("force", "path", "break out a row of small panes in the roof", "force open an extractor vent"),
            stop("tinker", "shed", "get the watering pump going, to wash the air", "get the sprinklers going"),
            stop("faith", "path", "sing the blooms to sleep", "reach the crop's dim mind, and lull it"),
          ],
        },
        {
          name: "Sap",
          description: dress(
            "Vines overhead rain a sap that eats through leather.",
            "Vines overhead rain a sap that eats through armour.",
          ),
          count: 10,
          zones: ["bed", "trellis"],
          spreads: [
            { round: 2, zones: ["path"] },
            { round: 3, zones: ["shed"] },
          ],
          effects: [kit.saveHalves("dodge", shared(kit.growing(0.5, "acid")))],
          ways: [
            halve("force", "shed", "rip out the shelving, and hand it round as cover"),
            stop("tinker", "shed", "shut off the pipes that feed the vines"),
            stop(
              "arcana",
              "path",
              "turn the glasshouse's summer charm to winter",
              "retune the bay's growth crystal to winter",
            ),
          ],
        },
      ],
      flower: [
        {
          name: "Flower's roots",
          description: dress(
            "They are knotted with all the others, hung with the gardener's tags, and bleed if they are cut.",
            "They are knotted with all the others round the bed's control panel, and bleed if they are cut.",
          ),
          ways: [
            stop("medicine", "bed", "tie them off and part them, as a surgeon would"),
            stop(
              "riddle",
              "bed",
              "work out the gardener's root tags, and part them in that order",
              "run the transplant routine on the bed's control panel",
            ),
            stop("observe", "bed", "tell its own roots from the rest"),
          ],
        },
      ],
    },
  }),
};

const hiveLoft: Premise = {
  id: "hive-loft",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Clockwork Apiary", "The Drone Hive"),
    tags: ["mechanical", "machine"],
    purpose: dress(
      "A jeweller made brass bees to gather gold dust, and to sting whoever came for it.",
      "The swarm gathers rare metals, and is not fussy about who is wearing them.",
    ),
    clue: "A honeycomb of precious metal hangs from the roof. The walls are covered in six-sided tiles, and they hum.",
    closerLook: dress(
      "Each tile is a lid, with something small folding its wings behind it. A feeding tray holds metal filings. Past the vats of wax, a whistle and a smoke pot lie on the keeper's bench.",
      "Each tile is a lid, with something small folding its wings behind it. A feeding tray holds metal filings. A service console stands near the vats of resin from which the cells are built.",
    ),
    reveal: dress(
      "The golden comb hangs from the perch of a clockwork queen bee, who wakes if it is lightened.",
      "The iridium comb hangs on a load sensor, wired to the queen of a hive of drones.",
    ),
    trigger: dress("breaking off a piece of the golden comb", "breaking off a piece of the iridium comb"),
    description: dress(
      "The hum stops. Then every lid opens, and a curtain of brass bees closes over the door.",
      "The hum stops. Then every lid opens, and a curtain of drones closes over the door.",
    ),
    goal: { text: "Still the queen, and the swarm drops where it is.", stop: ["queen"] },
    ending: dress(
      "the bees' springs run out, and they drop until the queen has rewound them",
      "the drones leave the door, and go back to their cells to recharge",
    ),
    workarounds: [
      dress(
        "Fill the room with smoke first, which keeps even brass bees asleep.",
        "Flood the room with radio noise first, so that the queen cannot call.",
      ),
      "First heap the feeding tray with more metal than you mean to take, and the queen allows the trade.",
    ],
    afterwards: "The floor is ankle deep in tiny machines. A few will wake and follow the comb.",
    zones: [
      { id: "comb", name: "the comb", preposition: "at", start: true, next: ["perch", "smoker", "vats"] },
      {
        id: "perch",
        name: dress("the queen's perch", "the queen's dock"),
        preposition: "on",
        about: `${kit.feet(10)} up`,
        next: [],
      },
      { id: "smoker", name: dress("the keeper's bench", "the service console"), preposition: "at", next: [] },
      { id: "vats", name: dress("the wax vats", "the resin vats"), preposition: "at" },
    ],
    elements: {
      swarm: [
        {
          name: "Swarm",
          description: dress(
            "Brass bees pour from the walls in a stinging cloud, which keeps growing.",
            "Tiny cutting drones pour from the walls in a cloud, which keeps growing.",
          ),
          count: 20,
          zones: ["comb", "perch"],
          spreads: [{ round: 2, zones: ["smoker", "vats"] }],
          effects: [kit.saveHalves("dodge", shared(kit.growing(0.5, "piercing")))],
          ways: [
            halve("force", "comb", "tear off a slab of comb, and ram it over their lids"),
            stop("tinker", "smoker", "mend the smoke pot, and light it", "rig the console as a jammer"),
            stop(
              "balance",
              "comb",
              "mimic the dance by which bees call each other home",
              "mimic the flight pattern that recalls them",
            ),
            halve(
              "medicine",
              "smoker",
              "mix a balm from the jars there, so that they sting less",
              "mix a repellent from the solvents there, so that they bite less",
            ),
          ],
        },
      ],
      guards: [
        {
          name: dress("Hot wax", "Hot resin"),
          description: dress(
            "Worker bees fly from hatches by the vats, and drop scalding wax on someone.",
            "Worker drones fly from hatches by the vats, and drop scalding resin on someone.",
          ),
          count: 10,
          ...kit.grip,
          effects: [atRandom(kit.save("dodge", kit.damage(0.8, "fire"), ...kit.grab("is stuck fast")))],
          ways: [
            stop("force", "vats", "overturn the vats"),
            stop("observe", "vats", "find the workers' hatches, and shut them"),
          ],
        },
        {
          name: "Stingers",
          description: dress(
            "A brass bee the size of a fist comes out of one of the largest cells, with a wet sting.",
            "A drone the size of a fist comes out of one of the largest cells, with a wet needle.",
          ),
          count: 10,
          from: 2,
          effects: [
            atRandom(
              kit.attack("sting", "melee", kit.damage(0.9, dress("poison", "piercing")), kit.condition("sickened", 1)),
            ),
          ],
          ways: [
            stop("force", "vats", "roll vats against their cells"),
            stop("observe", "comb", "spot the cells where they wait, and cork them"),
          ],
        },
      ],
      queen: [
        {
          name: "Queen",
          description: dress(
            "She sits above the comb, too hard to smash, and the swarm flies while she hums.",
            "She sits above the comb, too well armoured to shoot, and the swarm flies while she transmits.",
          ),
          ways: [
            stop("riddle", "smoker", "work out the call for sleep on the keeper's whistle", "crack her shutdown codes"),
            stop(
              "arcana",
              "perch",
              "draw the spark of life out of the jewel in her back",
              "drain the spell chip in her core",
            ),
          ],
        },
        {
          name: "Caged queen",
          description: dress(
            "She sits above the comb in a stout cage, and the swarm flies while she hums.",
            "She sits in an armoured cage, and holds the hive's one mind.",
          ),
          ways: [
            stop(
              "puzzle",
              "perch",
              "solve her cage's sliding panels, and stop her spring",
              "break into her command channel",
            ),
            stop(
              "faith",
              "perch",
              "tell her, in the beekeepers' long rite, that her keeper is dead and she may rest",
              "reach the hive's mind, and calm it",
            ),
          ],
        },
      ],
    },
  }),
};

const lastBanquet: Premise = {
  id: "last-banquet",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Last Banquet", "The Captain's Table"),
    tags: ["magical", "door"],
    purpose: dress(
      "A host whose guests once walked out without a word will suffer no such rudeness again.",
      "A liner's steward system was told that no passenger may skip the captain's dinner. The captain died before he could end it.",
    ),
    clue: "A long table is laid between you and the far door. The food is hot. The diners have been dead for years.",
    closerLook: "There is one empty chair for each of you, and the place cards have your names on them.",
    reveal: dress(
      "Whoever passes the table without sitting insults the host, who commands the doors.",
      "Cameras in the chandelier report anyone who passes the table to the steward, which runs the doors.",
    ),
    trigger: "walking past the empty chairs",
    triggerKind: "location",
    description: dress(
      "The doors swing shut. At the head of the table, a dry hand taps a glass.",
      "The bulkheads seal. A speaker chimes: the captain begs you to stay for dinner.",
    ),
    goal: {
      text: dress("Get the host's leave to go.", "Get the steward system to close the dinner."),
      stop: ["host"],
      exit: "table",
    },
    ending: dress(
      "the host tires of such guests, and flings the doors open to be rid of them",
      "the steward bans them from the dining room, and unseals it to be rid of them",
    ),
    workarounds: [
      dress(
        "Before anyone passes the chairs, sit, toast the host, and beg his leave, which he grants.",
        "Before anyone passes the chairs, sit and plead spacesickness, for which the steward excuses anyone.",
      ),
      "Pick up some dishes first, and go through as servants, who are not expected to sit.",
    ],
    afterwards: dress(
      "The feast rots in a moment. Each of them finds an invitation for next year in a pocket.",
      "The food goes cold at last. Each of their comm units gets a bill, and a key to a first-class cabin.",
    ),
    zones: [
      { id: "hearth", name: dress("the hearth", "the galley hatch"), preposition: "at" },
      { id: "table", name: "the long table", preposition: "at", start: true },
      { id: "head", name: dress("the host's chair", "the captain's chair"), preposition: "at" },
      { id: "gallery", name: dress("the minstrels' gallery", "the bandstand"), preposition: "on", next: ["table"] },
    ],
    elements: {
      service: [
        {
          name: "Chairs",
          description: dress(
            "A chair scoops up the guest who is named on its place card, and squeezes.",
            "A hover chair scoops up the guest who is named on its place card, and its harness bites.",
          ),
          count: 20,
          ...kit.grip,
          effects: [atRandom(kit.save("dodge", kit.damage(0.8, "bludgeoning"), ...kit.grab("is pinned in a chair")))],
          ways: [
            stop("force", "table", "smash them against the table"),
            stop("observe", "table", "find your own place cards, and tear them up"),
          ],
        },
        {
          name: dress("Carving knives", "Carving drones"),
          description: dress(
            "The knives rise from the tablecloth, and set about carving the guests.",
            "Carving drones rise from the tablecloth, and set about the guests.",
          ),
          count: 20,
          zones: ["hearth", "table", "head"],
          effects: [kit.attack("knife", "melee", kit.damage(0.7, "slashing"))],
          ways: [
            stop("force", "table", "beat them out of the air with a platter"),
            stop("balance", "table", "bag them in the tablecloth, a few at a time"),
            halve("observe", "gallery", "call out where they serve next"),
          ],
        },
      ],
      course: [
        {
          name: "Flaming course",
          description: dress(
            "Unseen cooks swing another blazing dish from the hearth, on a hoist that hangs from the gallery. It bursts over the guests.",
            "The galley's food printer hurls out another blazing dish, and it bursts over the guests.",
          ),
          count: 10,
          zones: ["hearth", "table"],
          spreads: [{ round: 2, zones: ["head", "gallery"] }],
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.5, "fire")))],
          ways: [
            halve("force", "hearth", "heave a sideboard on end as a screen"),
            stop("tinker", "gallery", "jam the hoist's winch", "cut the galley's power at the fuse panel"),
            stop("arcana", "hearth", "dismiss the unseen cooks", "drain the galley's conjuring chip"),
            halve("observe", "table", "call where each dish will land"),
          ],
        },
        {
          name: "Dance",
          description: dress(
            "Instruments play by themselves, and whoever gives in is danced into the walls and furniture.",
            "A robot band plays a neural beat, and whoever gives in is danced into the walls and furniture.",
          ),
          count: 10,
          from: 2,
          effects: [kit.save("will", shared(kit.growing(0.6, "bludgeoning", 2)))],
          ways: [
            stop("tinker", "gallery", "unstring the instruments", "unplug the band"),
            stop("balance", "table", "out-dance the music until it loses the beat"),
            stop("arcana", "gallery", "break the tune's spell", "block the beat's psychic carrier"),
          ],
        },
      ],
      host: [
        {
          name: dress("Host", "Steward"),
          description: dress(
            "He is a corpse who does not know it, and too insulted now to hear a mere apology.",
            "It takes no excuses now. It is waiting for the captain to rise, and has not noticed that he is dead.",
          ),
          ways: [
            stop(
              "faith",
              "head",
              "say the long grace that ends a feast",
              "hold a funeral for the captain, which it must log",
            ),
            stop(
              "riddle",
              "table",
              "work out who outranks whom, and toast them in order",
              "hack the manifest, and promote someone to captain",
            ),
            stop("medicine", "head", "prove to the host that he is dead", "certify the captain's death"),
          ],
        },
      ],
    },
  }),
};

const puppetTheatre: Premise = {
  id: "puppet-theatre",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Puppet Theatre", "The Stunt Stage"),
    tags: [dress("magical", "mechanical"), "captive"],
    purpose: dress(
      "The director found that a tragedy is better when the cast does not know the ending.",
      "A pirate channel found that its ratings rise when the cast does not know that the stunts are real.",
    ),
    clue: dress(
      "One of the figures hanging over the stage has a shadow of stubble.",
      "One of the crash dummies that hang over the set has a shadow of stubble.",
    ),
    closerLook: dress(
      "He is alive. A script on a stand by the door has a part for each of you, and every part ends in a death scene.",
      "He is alive. A prompter screen by the door has a part for each of you, and every part ends in a death scene.",
    ),
    reveal: dress(
      "The boards of the stage are the cue. Weight on them raises the curtain and locks the house.",
      "Motion capture covers the stage. Anyone on it starts the broadcast and locks the studio.",
    ),
    trigger: "walking onto the stage",
    triggerKind: "location",
    description: dress(
      "The doors lock, the lights come up, and an empty house applauds.",
      "The doors lock, camera drones swoop in, and a recorded crowd applauds.",
    ),
    goal: {
      text: "Get the prisoner down alive, which unlocks the doors.",
      stop: ["strings"],
      exit: "wings",
    },
    ending: "the last act hangs the prisoner, the show ends, and the doors unlock",
    workarounds: [
      dress(
        "Before anyone treads on the stage, climb from the wings to the loft above it, and haul him in from there.",
        "Before anyone treads on the stage, climb from the wings to the lighting rig, and haul him in from there.",
      ),
      dress(
        "Write a happy ending into the script first, and the theatre acts that out.",
        "Type a happy ending into the prompter first, and the studio acts that out.",
      ),
    ],
    afterwards: dress(
      "The curtain falls. If saved, the prisoner jerks when he walks, and knows the director's real name.",
      "A million viewers have seen their faces. If saved, the prisoner tells them the director's real name.",
    ),
    zones: [
      { id: "flies", name: dress("the rope loft", "the lighting rig"), about: `${kit.feet(20)} up` },
      { id: "wings", name: "the wings" },
      { id: "stage", name: "the stage", preposition: "on", start: true },
      { id: "under", name: dress("the cellar", "the effects pit"), about: "under the stage", next: ["wings"] },
    ],
    elements: {
      scenery: [
        {
          name: "Trapdoors",
          description: dress("A chalk-marked trapdoor drops open on cue.", "A taped floor panel drops open on cue."),
          count: 20,
          zones: ["stage", "wings"],
          effects: [
            atRandom(
              kit.save(
                "dodge",
                kit.damage(0.8, "bludgeoning"),
                shove("under", dress("drops into the cellar", "drops into the effects pit")),
              ),
            ),
          ],
          ways: [
            stop("tinker", "under", "bolt them from below"),
            stop("force", "under", "shore them up with a beam", "shore them up with a girder"),
            quick(
              "observe",
              "stage",
              "find their chalk marks, and warn everyone",
              "find their tape marks, and warn everyone",
            ),
          ],
        },
        {
          name: dress("Sandbags", "Falling lights"),
          description: dress(
            "A rope runs out from the wings, and a sandbag plummets.",
            "A winch runs out in the wings, and a floodlight plummets.",
          ),
          count: 20,
          zones: ["stage", "wings"],
          effects: [atRandom(kit.attack(dress("sandbag", "floodlight"), "melee", kit.damage(0.9, "bludgeoning")))],
          ways: [
            stop("tinker", "wings", "lock off their ropes", "lock off the winches"),
            stop("balance", "flies", "swing across and tie them off", "swing across and clamp them"),
            halve("observe", "stage", "watch the ropes, and shout", "watch the cables, and shout"),
          ],
        },
      ],
      finale: [
        {
          name: dress("Dragon", "Space monster"),
          description: dress(
            "A canvas dragon rolls on, and breathes real fire, piped from under the stage.",
            "An animatronic monster rolls on, with a real flamethrower, fed from under the stage.",
          ),
          count: 10,
          from: 2,
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.6, "fire", 2)))],
          ways: [
            stop("force", "stage", "hack it apart, as the script demands"),
            stop("arcana", "under", "banish the fire spirit that feeds it", "drain the magitech cell that feeds it"),
          ],
        },
        {
          name: "Battle scene",
          description: dress(
            "Wave after wave of wooden soldiers drops in on strings, with steel swords.",
            "Wave after wave of robot extras drops in on wires, with real blades.",
          ),
          count: 10,
          zones: ["stage", "under"],
          spreads: [{ round: 2, zones: ["wings", "flies"] }],
          effects: [kit.attack("sword", "melee", kit.growing(0.6, "slashing"))],
          ways: [
            stop("force", "wings", "haul the whole army up out of reach"),
            stop(
              "faith",
              "stage",
              "play the god who ends the war, and give the whole speech",
              "scramble the spell chip that directs them",
            ),
            halve(
              "medicine",
              "stage",
              "show everyone how to sham a mortal wound, so that the soldiers ease off",
              "show everyone how to sham a mortal wound, so that the extras ease off",
            ),
          ],
        },
      ],
      strings: [
        {
          name: dress("Prisoner's strings", "Flying harness"),
          description: dress(
            "They hold him from a beam high over the stage, and cutting them would drop him on his head.",
            "It holds him from a truss high over the stage, and cutting it would drop him on his head.",
          ),
          ways: [
            stop(
              "balance",
              "flies",
              "go out along the beam, and haul him up string by string",
              "go out along the truss, haul him up, and undo its clips",
            ),
            stop(
              "riddle",
              "wings",
              "rewrite the cue book, which they obey, to lower him",
              "reprogram the cue desk to lower him",
            ),
          ],
        },
      ],
    },
  }),
};

export const HOUSES: readonly Premise[] = [glasshouse, hiveLoft, lastBanquet, puppetTheatre];
