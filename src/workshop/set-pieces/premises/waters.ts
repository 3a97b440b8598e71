import { atRandom, shared } from "../../../engine/blocks.ts";
import type { Premise } from "../premise.ts";
import { shove } from "../room-kit.ts";

/** Water, steam and ice. */

const cistern: Premise = {
  id: "cistern",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Siege Cistern", "The Coolant Tank"),
    tags: ["mechanical", "door", "water"],
    purpose: dress(
      "The castle's builders knew that sappers would come in by the drain.",
      "The tank flushes itself whenever anything warm gets in.",
    ),
    clue: dress(
      "The drain lets you into a shaft with a stair winding up it. It is dry, but the weed on its walls is still green, right to the top.",
      "The drain lets you into a tank with a stair winding up it. It is empty, but its walls are wet and smoking with cold, right to the top.",
    ),
    closerLook: "There are scratches round the only way out, far above.",
    reveal: dress(
      "The lowest step is a lever. It shuts the drain and opens the inlet.",
      "A heat sensor under the lowest step shuts the drain and opens the inlet.",
    ),
    trigger: "treading on the lowest step",
    triggerKind: "location",
    description: "The drain slams shut behind you, and the shaft booms with the sound of what is coming.",
    goal: { text: "Climb ahead of the flood, and get out at the top.", stop: ["hatch"], exit: "top" },
    ending: "the flood and the machinery stop, and the way out at the top comes open to vent the shaft",
    workarounds: [
      "Wedge the drain open first, so that the shaft cannot fill.",
      "Climb onto the stair from the side, missing out the lowest step.",
    ],
    afterwards: "The drain stays shut for a day, so there is no going back this way.",
    zones: [
      { id: "sump", name: "the sump", start: true },
      { id: "ledge", name: "the valve ledge", preposition: "on", about: `${kit.feet(15)} up` },
      { id: "top", name: "the top landing", preposition: "on", about: `${kit.feet(30)} up` },
    ],
    elements: {
      flood: [
        {
          name: dress("Icy flood", "Coolant"),
          description: dress(
            "Spring water roars from an inlet and climbs the shaft, so cold that it burns.",
            "Coolant roars from an inlet and climbs the tank, cold enough to stop the heart.",
          ),
          count: 10,
          zones: ["sump"],
          spreads: [
            { round: 2, zones: ["ledge"] },
            { round: 3, zones: ["top"] },
          ],
          effects: [kit.saveHalves("endure", shared(kit.growing(0.5, "cold")))],
          ways: [
            stop("force", "ledge", "wind the inlet shut"),
            stop("faith", "ledge", "appease the spirit of the spring", "drain the chiller's magitech core"),
            halve("medicine", "ledge", "treat the cold shock as each one comes up gasping"),
          ],
        },
      ],
      wall: [
        {
          name: "Spouts",
          description: dress(
            "A stone spout in the wall fires a jet of water like a battering ram.",
            "A nozzle in the wall fires a jet of coolant like a battering ram.",
          ),
          count: 20,
          zones: ["ledge", "top"],
          effects: [
            atRandom(kit.save("brace", kit.damage(0.8, "bludgeoning"), shove("sump", "is blasted down into the sump"))),
          ],
          ways: [
            stop("tinker", "ledge", "close their feed valves"),
            stop("balance", "top", "lean out and plug them"),
            halve("observe", "ledge", "see which one drips first, and call it"),
          ],
        },
        {
          name: "Scrapers",
          description: "A ring of blades, made to scrape the walls clean, runs down the shaft on a cable.",
          count: 20,
          zones: ["ledge", "top"],
          effects: [kit.attack("scraper", "melee", kit.damage(0.7, "slashing"))],
          ways: [
            stop("tinker", "ledge", "derail the ring"),
            stop("balance", "top", "ride the ring, and saw through its cable"),
            halve("observe", "ledge", "find the niches that it misses"),
          ],
        },
      ],
      hatch: [
        {
          name: "Hatch",
          description: dress(
            "It closes the top of the shaft. It is iron, with no keyhole or handle.",
            "It closes the top, and clamps itself shut while the tank fills.",
          ),
          ways: [
            stop(
              "puzzle",
              "top",
              "release it by setting the dials on its rim to match the wall's depth marks",
              "convince its controller that the tank is empty",
            ),
            stop("force", "top", "batter it off its hinges"),
          ],
        },
        {
          name: "Grating",
          description: dress(
            "It closes the top, and its bars are too thick to bend.",
            "It closes the top, and its bars are too thick to cut.",
          ),
          ways: [
            stop("arcana", "top", "scratch out the runes that hold it shut", "unpick its magitech lock"),
            stop("tinker", "top", "take out its bolts"),
          ],
        },
      ],
    },
  }),
};

const iceHouse: Premise = {
  id: "ice-house",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Ice House", "The Cryo Vault"),
    tags: [dress("magical", "mechanical"), "captive"],
    purpose: dress(
      "A duke kept his inconvenient heir here, and meant any rescuers to keep too.",
      "A syndicate keeps a witness on ice, and has spare room for rescuers.",
    ),
    clue: dress(
      "Three frosted statues face a block of ice with a sleeper in it. One is holding a crowbar.",
      "Three frosted mannequins face a cryo pod with a sleeper in it. One is holding a cutting torch.",
    ),
    closerLook: dress(
      "They are not statues. The frost on each is thickest on the side towards the roof vent.",
      "They are not mannequins. The frost on each is thickest on the side towards the roof vent.",
    ),
    reveal: dress(
      "Any warmth or blow on the block opens the vent, whose blast freezes the door shut.",
      "Any attempt on the pod's lid dumps its liquid helium through the vent, whose blast freezes the door shut.",
    ),
    trigger: dress("warming or chipping the block", "trying to open the pod"),
    description: "Ice races across the door. Your breath falls tinkling to the floor.",
    goal: {
      text: "Wake the sleeper, which shuts the vent and thaws the door.",
      stop: ["block"],
    },
    ending: "the sleeper dies of cold, the vent shuts, and the door thaws to let the party out",
    workarounds: [
      dress("Pack the roof vent with straw or cloth first.", "Seal the roof vent with hull foam first."),
      dress(
        "Before anyone warms or chips the block, rope it and slide it gently outside to melt.",
        "Before anyone tries the lid, wheel the whole pod out, and open it somewhere with no vent.",
      ),
    ],
    afterwards: "Meltwater runs under every door on this level. If woken, the sleeper asks what year it is.",
    zones: [
      { id: "steps", name: "the steps", preposition: "on" },
      { id: "floor", name: "the ice floor", preposition: "on", start: true },
      { id: "plinth", name: dress("the plinth", "the pod's cradle"), preposition: dress("on", "at") },
      { id: "rafters", name: dress("the rafters", "the ducts"), about: `${kit.feet(10)} up` },
    ],
    elements: {
      cold: [
        {
          name: "Killing cold",
          description: "White air pours from the roof vent, and freezes the skin.",
          count: 10,
          zones: ["plinth", "floor"],
          spreads: [{ round: 2, zones: ["steps", "rafters"] }],
          effects: [kit.saveHalves("endure", shared(kit.growing(0.5, "cold")))],
          ways: [
            stop("tinker", "rafters", "close the vent's louvres"),
            stop(
              "faith",
              "steps",
              "build up a flame with prayers to the hearth god, to drive it back",
              "reverse the magitech heat pump on the wall",
            ),
            halve("medicine", "floor", "treat the frostbite as fast as it comes"),
          ],
        },
      ],
      ice: [
        {
          name: "Icicles",
          description: "The roof creaks, and drops an icicle as long as a spear.",
          count: 20,
          zones: ["steps", "floor", "plinth"],
          effects: [atRandom(kit.attack("icicle", "ranged", kit.damage(0.9, "piercing")))],
          ways: [
            stop("balance", "rafters", "crawl out and knock them down safely"),
            stop("force", "steps", "hammer on the wall until they have all dropped"),
            halve("observe", "floor", "watch for the drip that comes first"),
          ],
        },
        {
          name: "Creeping frost",
          description: dress(
            "Frost spreads over the floor, and climbs every leg. A barrel of salt stands by the door.",
            "Frost spreads over the floor, and climbs every leg. A drum of de-icer stands by the door.",
          ),
          acts: "ending-turn",
          zones: ["steps", "floor"],
          ...kit.grip,
          effects: [kit.save("dodge", kit.damage(0.6, "cold"), ...kit.grab("is frozen to the spot"))],
          ways: [
            quick("force", "steps", "stave in the salt barrel", "burst the de-icer drum"),
            stop("balance", "floor", "skate about, scattering salt", "skate about, spraying de-icer"),
            halve("observe", "floor", "pick out the dry patches"),
          ],
        },
      ],
      block: [
        {
          name: dress("Block of ice", "Frozen pod"),
          description: dress(
            "It is as hard as stone. The sleeper wakes as soon as it is gone.",
            "Its lid has iced shut. The sleeper wakes once it is open.",
          ),
          ways: [
            stop(
              "arcana",
              "plinth",
              "unwind the spell that keeps it frozen",
              "drain the magitech chiller that ices the lid",
            ),
            stop("force", "plinth", "split it along its flaws, a slab at a time", "prise the lid up, latch by latch"),
          ],
        },
        {
          name: "Sleeper's chill",
          description: dress(
            "The ice falls away, but the sleeper is frozen through, and will die if warmed too fast.",
            "The lid opens, but the sleeper is frozen through, and will die if warmed too fast.",
          ),
          ways: [
            stop("medicine", "plinth", "warm the sleeper by degrees"),
            stop(
              "puzzle",
              "plinth",
              "turn the magic dial in the plinth's side from winter to spring, month by month",
              "run the pod's revival sequence",
            ),
          ],
        },
      ],
    },
  }),
};

const bathhouse: Premise = {
  id: "bathhouse",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Emperor's Baths", "The Decontamination Suite"),
    tags: ["mechanical", "door", "water"],
    purpose: dress(
      "The emperor invited senators to bathe when he had tired of their advice.",
      "The suite was reset in an outbreak, and now counts people as contamination.",
    ),
    clue: dress(
      "The baths are one open, tiled hall, with benches round a pool and a boiler in the corner. Six sets of rich clothes hang on pegs by the door, under years of dust, with their purses still full.",
      "The suite is one open, tiled hall, with a pool, a control desk and a steam autoclave. Six jumpsuits hang in lockers by the door, under years of dust, with their key cards still clipped on.",
    ),
    closerLook: "The only door has a seal all round, and no handle on the inside.",
    reveal: dress(
      "Each peg is a lever. Any change in its load shuts the door and opens the boiler.",
      "The suits are tagged as infected. A sensor in each locker starts the sterilising cycle if a living hand goes in.",
    ),
    trigger: dress("taking anything from the pegs", "reaching into a locker"),
    description: dress(
      "The door sucks shut. A chime sounds, and the floor grows warm underfoot.",
      "The door seals. A kind voice says that the contaminants will now be removed.",
    ),
    goal: { text: "Open the door, and get out of the steam.", stop: ["door"], exit: "lobby" },
    ending: dress(
      "the boiler runs dry, the baths fall quiet, and the door sighs open",
      "the cycle finishes, and the door opens for the cleaners",
    ),
    workarounds: [
      "Jam a bench in the door first, then snatch and run.",
      dress("Tie each peg fast before touching what hangs on it.", "Fish the key cards out with a length of wire."),
    ],
    afterwards: "Steam fills the nearby passages for an hour, and hides whoever moves in them.",
    zones: [
      { id: "pool", name: dress("the plunge pool", "the rinse pool") },
      { id: "lobby", name: dress("the pegs", "the lockers"), preposition: "at", start: true, next: ["hot", "boiler"] },
      { id: "hot", name: dress("the steam benches", "the control desk"), preposition: "at", next: [] },
      { id: "boiler", name: dress("the boiler", "the autoclave"), preposition: "at" },
    ],
    elements: {
      steam: [
        {
          name: "Steam",
          description: "Scalding steam screams from gratings in the floor.",
          count: 10,
          zones: ["hot", "boiler"],
          spreads: [
            { round: 2, zones: ["lobby"] },
            { round: 3, zones: ["pool"] },
          ],
          effects: [kit.saveHalves("endure", shared(kit.growing(0.5, "fire")))],
          ways: [
            stop("tinker", "boiler", "bleed off the pressure"),
            stop(
              "force",
              "boiler",
              "wrench the steam pipe round, so that it vents into the chimney",
              "wrench the steam pipe round, so that it vents into a duct",
            ),
            halve("observe", "lobby", "hear which grating will blow next, and call it"),
          ],
        },
      ],
      wash: [
        {
          name: dress("Lye", "Bleach"),
          description: dress(
            "Nozzles in the ceiling spray lye, drawn from a stone nymph's urn by the pool.",
            "Shower heads in the ceiling spray raw bleach, drawn from a purifier by the pool.",
          ),
          count: 20,
          zones: ["lobby", "pool"],
          effects: [kit.save("dodge", shared(kit.damage(0.7, "acid")), kit.condition("blinded", 1))],
          ways: [
            halve(
              "force",
              "lobby",
              "rip up a bench, and hold it overhead as a shield",
              "rip off a locker door, and hold it overhead as a shield",
            ),
            stop(
              "balance",
              "pool",
              "climb the pipes, and turn the nozzles aside",
              "climb the pipes, and turn the heads aside",
            ),
            stop(
              "faith",
              "pool",
              "bless the nymph's urn, so that it runs pure",
              "reverse the purifier's magitech core",
            ),
          ],
        },
        {
          name: "Drain",
          description: "The pool's drain gapes and sucks, and the wet floor tilts towards it.",
          count: 20,
          zones: ["lobby", "hot", "pool"],
          effects: [
            kit.save(
              "brace",
              shared(kit.damage(0.5, "bludgeoning")),
              shove("pool", "is dashed against the pool's drain"),
            ),
          ],
          ways: [
            halve("force", "lobby", "wedge a bench across the slope"),
            stop(
              "balance",
              "pool",
              "climb down, and work the plug back in",
              "climb down, and work the drain's cover back on",
            ),
            stop("observe", "lobby", "find the catches that level the floor"),
          ],
        },
      ],
      door: [
        {
          name: "Sealed door",
          description: dress(
            "It is too thick to break, and is worked from a mosaic by the steam benches.",
            "It opens only for a clean result from the scanner at the control desk.",
          ),
          ways: [
            stop("riddle", "hot", "work out which of the mosaic's tiles to press", "fake a clean scan"),
            stop(
              "arcana",
              "hot",
              "lift the emperor's locking spell from the mosaic",
              "clear everyone's auras with its scanner",
            ),
          ],
        },
        {
          name: "Pressure lock",
          description: dress(
            "The door is held by steam, from a valve by the steam benches.",
            "The door is held by steam, from a valve at the control desk.",
          ),
          ways: [
            stop("puzzle", "hot", "balance the valve's gauges", "override the valve's interlocks"),
            stop("observe", "hot", "listen for each pin as the valve turns"),
          ],
        },
      ],
    },
  }),
};

const smugglersDrain: Premise = {
  id: "smugglers-drain",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Smugglers' Drain", "The Reclamation Main"),
    tags: ["mechanical", "gauntlet", "water"],
    purpose: "Smugglers rigged their back door to flush away anyone who followed them.",
    clue: dress(
      "The tunnel is scoured clean, and there is not one rat.",
      "The station's waste main is scoured to bare metal, and there is not one roach.",
    ),
    closerLook:
      "A line of handholds is worn bright along one wall, clear of the ankle-deep water, which drains away through a grating.",
    reveal: dress(
      "A cord under the water tips a tank upstream, and drops a gate at each end.",
      "A laser under the water tips a tank upstream, and shuts a bulkhead at each end.",
    ),
    trigger: dress("wading through the cord", "wading through the beam"),
    triggerKind: "location",
    description: dress(
      "A gate crashes down at each end. Far ahead, something very large begins to pour.",
      "A bulkhead slams at each end. Far ahead, the station's main pumps spin up.",
    ),
    goal: { text: "Fight upstream, and get out.", stop: ["gate"], exit: "head" },
    ending: dress(
      "the flush is over and the tunnel falls quiet, but only the gate behind them lifts",
      "the flush is over and the main falls quiet, but only the bulkhead behind them opens",
    ),
    workarounds: [
      "Keep out of the water from the start: go hand over hand along the wall, as the smugglers do.",
      dress(
        "Find the cord by its ripple, and step over it.",
        "Look for the beam's glint in the silt, and step over it.",
      ),
    ],
    afterwards: "The smugglers have heard the flush, and will come to pick over the grating.",
    zones: [
      { id: "grating", name: "the grating", preposition: "at" },
      { id: "channel", name: "the channel", start: true, next: ["weir", "head"] },
      { id: "weir", name: dress("the weir", "the baffles"), preposition: "on" },
      { id: "head", name: dress("the far landing", "the pump landing"), preposition: "on" },
    ],
    elements: {
      surge: [
        {
          name: "Surge",
          description: "A tank upstream tips, and a wall of water comes down the tunnel.",
          count: 20,
          zones: ["channel", "weir"],
          spreads: [{ round: 3, zones: ["head"] }],
          effects: [
            kit.save(
              "brace",
              shared(kit.damage(0.6, "bludgeoning")),
              shove("grating", "is washed down to the grating"),
            ),
          ],
          ways: [
            stop("force", "weir", "heave planks into the weir's slots, to dam it", "heave a baffle across, to dam it"),
            stop("tinker", "weir", "jam the float that tips the tank"),
            halve("observe", "channel", "count the beats between surges"),
          ],
        },
      ],
      barbs: [
        {
          name: "Barbs",
          description: "The grating bristles with barbs, to catch whatever is washed onto it.",
          acts: "entering",
          zones: ["grating"],
          effects: [kit.attack("barb", "melee", kit.damage(0.6, "piercing"))],
          ways: [
            quick(
              "force",
              "channel",
              "rip planks from the wall, and let them wash down over the barbs",
              "rip panels from the wall, and let them wash down over the barbs",
            ),
            quick("balance", "channel", "string a lifeline across the tunnel"),
          ],
        },
        {
          name: "Shredder",
          description: "A bladed wheel spins up, and reaches through the grating.",
          count: 10,
          zones: ["grating"],
          effects: [kit.save("dodge", shared(kit.damage(0.8, "slashing")))],
          ways: [
            quick("force", "grating", "ram a beam through its spokes"),
            quick("balance", "grating", "reach between the blades, and throw its brake"),
          ],
        },
      ],
      filth: [
        {
          name: dress("Foul air", "Digester nanites"),
          description: dress(
            "The flood stirs up a sewer gas that burns the lungs.",
            "The flood wakes the nanites that break down waste. Armour seals count as waste.",
          ),
          count: 10,
          from: 2,
          effects: [kit.save("poison", shared(kit.growing(0.6, dress("poison", "acid"), 2)))],
          ways: [
            stop(
              "observe",
              "weir",
              "find the air shafts by their draught, and unstop them",
              "find the purge vents by their draught, and open them",
            ),
            stop("faith", "channel", "say the rite of clean air", "disrupt the magitech field that steers them"),
            halve(
              "medicine",
              "channel",
              "know the gas, and make masks that stop it",
              "mix a nanite blocker, and pass it round",
            ),
          ],
        },
        {
          name: dress("Eels", "Live cable"),
          description: dress(
            "Electric eels pour from holes in the weir, and the water flickers blue.",
            "A power cable tears loose from the wall, and the water flickers blue.",
          ),
          count: 10,
          from: 2,
          effects: [kit.saveHalves("endure", shared(kit.growing(0.5, "electricity", 2)))],
          ways: [
            stop("observe", "weir", "spot their holes, and plug them", "trace it to its breakers, and throw them"),
            stop("arcana", "channel", "chalk runes that draw off the charge", "draw the charge off into a spell gem"),
            halve("observe", "channel", "pick out the dry ledges, and call them"),
          ],
        },
      ],
      gate: [
        {
          name: dress("Far gate", "Far bulkhead"),
          description: dress(
            "It is too heavy to lift. Its lock has no keyhole, only dials with chalk marks beside them.",
            "It is too thick to cut. A keypad works its motor.",
          ),
          ways: [
            stop(
              "riddle",
              "head",
              "work out its lock's dials from the smugglers' chalk marks",
              "crack its keypad, digit by digit",
            ),
            stop("tinker", "head", "take its lock apart", "rewire its motor"),
          ],
        },
      ],
    },
  }),
};

export const WATERS: readonly Premise[] = [cistern, iceHouse, bathhouse, smugglersDrain];
