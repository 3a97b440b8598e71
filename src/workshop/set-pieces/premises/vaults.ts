import { atRandom, shared } from "../../../engine/blocks.ts";
import type { Premise } from "../premise.ts";
import { shove } from "../room-kit.ts";

/** What guards money, arms and secrets. */

const mint: Premise = {
  id: "mint",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Royal Mint", "The Bullion Press"),
    tags: ["mechanical", "prize"],
    purpose: dress(
      "The crown wanted anyone who came for its dies to leave bearing the king's head.",
      "The bank's insurers asked for a vault that destroys the evidence, thieves included.",
    ),
    clue: dress(
      "The king's coin dies sit in a cage, beyond presses that are belted to a flywheel. Coins lie all over the floor, and nobody has ever picked one up.",
      "The bank's master dies sit in a cage, beyond presses that are belted to a flywheel. Platinum slugs lie all over the floor, and nobody has ever picked one up.",
    ),
    closerLook: "Some are flattened as wide as plates. So is a boot.",
    reveal: dress(
      "The cage with the dies stands on a spring, which starts the machines and drops a grille over the door.",
      "The cage with the master dies has a tremor sensor, which starts the machines and drops a shutter over the door.",
    ),
    trigger: "rattling the cage that holds the dies",
    description: dress(
      "A grille drops over the door. A flywheel groans, and the minting machines start up.",
      "A shutter drops over the door. A flywheel whines up, and the minting machines start.",
    ),
    goal: {
      text: dress(
        "Take the dies from their cage. The grille lifts when the cage opens.",
        "Take the master dies. The shutter lifts when their cage opens.",
      ),
      stop: ["cage"],
      exit: "counter",
    },
    ending: dress(
      "the dies drop down a shaft for safe keeping, the machines stop, and the grille lifts",
      "the dies drop down a shaft for safe keeping, the machines stop, and the shutter lifts",
    ),
    workarounds: [
      "Take the belts off the flywheel first, so that no machine can start.",
      dress(
        "Pack wedges round the spring first, and open the cage at leisure.",
        "Scan the dies without touching the bars, and print copies later.",
      ),
    ],
    afterwards: dress(
      "Every coin that they carry from here is misstruck, and easy to trace.",
      "Any platinum that they carry from here is dusted with an isotope, and easy to trace.",
    ),
    zones: [
      { id: "counter", name: "the counter", preposition: "at", next: ["presses", "wheel"] },
      { id: "presses", name: "the presses", preposition: "among", next: ["cage", "wheel"] },
      { id: "cage", name: "the cage", preposition: "at", start: true },
      { id: "wheel", name: "the flywheel", preposition: "at" },
    ],
    elements: {
      presses: [
        {
          name: "Stamping arms",
          description: dress(
            "Iron presses swing out on long arms and stamp the floor, driven by belts from the flywheel.",
            "Presses swing out on robot arms and stamp the floor, driven by belts from the flywheel.",
          ),
          count: 20,
          effects: [kit.save("dodge", shared(kit.damage(0.7, "bludgeoning")))],
          ways: [
            stop("force", "wheel", "throw off their drive belts"),
            halve("observe", "cage", "learn their beat, and call it"),
          ],
        },
        {
          name: "Rollers",
          description: "Steel drums spin on long shafts across the room, and snatch at sleeves and straps.",
          count: 20,
          zones: ["presses", "wheel", "cage"],
          ...kit.grip,
          effects: [
            atRandom(kit.save("brace", kit.damage(0.8, "bludgeoning"), ...kit.grab("is caught by the nearest roller"))),
          ],
          ways: [
            stop("force", "presses", "feed them scrap metal until they choke"),
            stop("observe", "wheel", "find the pins that couple them, and knock those out"),
          ],
        },
      ],
      coins: [
        {
          name: dress("Coin shot", "Slug shot"),
          description: dress(
            "Hoppers overhead fling coins down a chute, as hard as sling stones.",
            "A magnetic sorter overhead fires slugs down a chute, like a railgun.",
          ),
          count: 10,
          zones: ["cage", "presses"],
          spreads: [{ round: 2, zones: ["counter", "wheel"] }],
          effects: [kit.attack(dress("coin", "slug"), "ranged", kit.growing(0.6, "bludgeoning"))],
          ways: [
            stop("balance", "cage", "climb the chute, and shut its flaps"),
            stop(
              "arcana",
              "cage",
              "break the charm that refills the hoppers",
              "collapse the null-space bin that refills the sorter",
            ),
            halve("force", "counter", "heave up the counter top as a screen"),
          ],
        },
        {
          name: "Hot blanks",
          description: dress(
            "An oven behind the flywheel bursts open, and red-hot discs of unstamped metal skitter towards the cage.",
            "A furnace behind the flywheel bursts open, and red-hot discs of unstamped metal skitter towards the cage.",
          ),
          count: 10,
          zones: ["cage", "presses"],
          spreads: [{ round: 2, zones: ["counter", "wheel"] }],
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.5, "fire")))],
          ways: [
            stop(
              "balance",
              "wheel",
              "climb over the wheel to the oven, and shut its dampers",
              "climb over the wheel to the furnace, and shut its dampers",
            ),
            stop("arcana", "wheel", "put out the runes that heat the oven", "drain the furnace's magitech cell"),
            halve("observe", "counter", "read the slope of the floor, and call where they will roll"),
          ],
        },
      ],
      cage: [
        {
          name: "Cage",
          description: dress(
            "It is too stout to break. Its door has no keyhole, only a worn oath spelt out in brass studs.",
            "It is too stout to cut. A panel on its door scans auras, and asks for a code.",
          ),
          ways: [
            stop("tinker", "cage", "probe behind the studs, and trip its bolts", "rewire the panel"),
            stop("riddle", "cage", "work out which studs to press, and in what order", "crack the panel's code"),
            stop(
              "faith",
              "cage",
              "piece together the oath, and swear it, which opens the door",
              "fool the panel's aura scan",
            ),
          ],
        },
      ],
    },
  }),
};

const tollBridge: Premise = {
  id: "toll-bridge",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Toll Bridge", "The Customs Span"),
    tags: ["mechanical", "gauntlet"],
    purpose: dress(
      "The toll-keepers are long gone, but their bridge still deals with those who do not pay.",
      "The station's customs service is long gone, but its docking bridge still deals with smugglers.",
    ),
    clue: dress(
      "A stone hand is held out beside the bridge, its palm worn to a shine.",
      "A dead kiosk stands beside the bridge. One light on it still blinks.",
    ),
    closerLook: dress(
      "There is a slot in the palm. A net hangs under the span from end to end, with bones in it.",
      "It is a credstick reader. A cargo net hangs under the span from end to end, with bones in it.",
    ),
    reveal: "Paying locks the deck. Unlocked, it is one long pressure plate.",
    trigger: "walking onto the span without paying",
    triggerKind: "location",
    description: dress(
      "A bell clangs. Gates spring shut at both ends, across deck and net alike, and the bridge wakes.",
      "A siren whoops. Force gates snap on at both ends, across deck and net alike, and a voice reads out your fine.",
    ),
    goal: { text: "Get across the bridge.", stop: ["gate"], exit: "gate" },
    ending: dress(
      "the bridge falls still and opens the near gate only, to send them back",
      "the bridge powers down and opens the near gate only, to send them back",
    ),
    workarounds: [
      dress("Pay first: a silver piece for each pair of legs.", "Pay first: ten credits for each pair of legs."),
      "Before anyone treads on the deck, crawl across by the net. Once the gates shut, it leads only back up to the deck.",
    ],
    afterwards: dress(
      "The bell has been heard on the far side. A box under the stone hand holds years of takings.",
      "The siren has been heard on the far side. The kiosk holds years of takings.",
    ),
    zones: [
      { id: "near", name: "the near span", preposition: "on", start: true, next: ["middle", "net"] },
      {
        id: "middle",
        name: dress("the middle arch", "the scanner arch"),
        preposition: dress("on", "under"),
        next: ["far", "net"],
      },
      { id: "far", name: "the far span", preposition: "on" },
      { id: "gate", name: dress("the gatehouse", "the checkpoint"), preposition: "at", next: [] },
      { id: "net", name: "the net", about: `${kit.feet(10)} below, and shut in by the gates`, next: ["far"] },
    ],
    elements: {
      sweep: [
        {
          name: "Booms",
          description: dress(
            "Toll bars whirl round on their posts, at knee height.",
            "Barrier arms whirl round on their posts, at knee height.",
          ),
          count: 20,
          zones: ["middle", "far"],
          effects: [
            kit.save("dodge", shared(kit.damage(0.7, "bludgeoning")), shove("net", "is swept off into the net")),
          ],
          ways: [
            stop("force", "middle", "catch them and snap them, one by one"),
            stop("balance", "net", "hang underneath and unpin them"),
            halve("observe", "near", "call when to jump"),
          ],
        },
        {
          name: dress("Spikes", "Deck spikes"),
          description: dress(
            "Most of the slabs hide a spike, which jabs up when a foot comes down.",
            "Most of the deck plates hide a spike, which jabs up when a foot comes down.",
          ),
          acts: "entering",
          zones: ["middle", "far"],
          effects: [kit.attack("spike", "melee", kit.damage(0.7, "piercing"))],
          ways: [
            quick("force", "near", "tear out the rod that drives them"),
            quick(
              "balance",
              "middle",
              "rig a rope along the parapet, for all to cross by",
              "rig a rope along the railing, for all to cross by",
            ),
            halve("observe", "near", "mark the safe slabs", "mark the safe plates"),
          ],
        },
      ],
      tower: [
        {
          name: dress("Bolt throwers", "Turrets"),
          description: dress(
            "Crossbows on the gatehouse swivel on wires, and find the range.",
            "Turrets on the checkpoint swivel, and find the range.",
          ),
          count: 10,
          zones: ["near", "middle", "net"],
          spreads: [{ round: 2, zones: ["far", "gate"] }],
          effects: [kit.attack(dress("bolt", "slug"), "ranged", kit.growing(0.6, "piercing"))],
          ways: [
            stop("tinker", "middle", "cut their aiming wires", "cut their targeting cables"),
            stop(
              "faith",
              "near",
              "recite the pilgrims' claim to safe passage, which the bridge must honour",
              "mask everyone's auras from their magitech sights",
            ),
          ],
        },
        {
          name: dress("Burning pitch", "Plasma gutters"),
          description: dress(
            "Blazing pitch runs along the gutters from behind you, and spills over the deck.",
            "Plasma bursts from conduits behind you, and spreads along the deck.",
          ),
          count: 10,
          zones: ["near"],
          spreads: [
            { round: 2, zones: ["middle", "net"] },
            { round: 3, zones: ["far", "gate"] },
          ],
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.6, "fire")))],
          ways: [
            stop("tinker", "middle", "open the gutters' drains", "vent the conduits into space"),
            stop(
              "arcana",
              "far",
              "wake the runes against fire that line the parapet",
              "start the magitech fire screens that line the railing",
            ),
            halve(
              "observe",
              "middle",
              "spot the raised stones that stay clear, and call them",
              "spot the plates that stay cool, and call them",
            ),
          ],
        },
      ],
      gate: [
        {
          name: "Far gate",
          description: dress(
            "It is too late for coins, and there is no way over the gate or under it.",
            "It is too late to pay. The gate is a force field between two posts, with no way over or under it.",
          ),
          ways: [
            stop(
              "puzzle",
              "gate",
              "turn the tally wheels beside it to show a payment",
              "forge a receipt at its terminal",
            ),
            stop("force", "gate", "force its winch round by hand", "wrench its emitters off their posts"),
          ],
        },
      ],
    },
  }),
};

const drillHall: Premise = {
  id: "drill-hall",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Drill Hall", "The Live-Fire Range"),
    tags: ["mechanical", "machine"],
    purpose: dress(
      "A mercenary company tested its recruits here, and left the room on its hardest setting.",
      "A mercenary company tested its recruits here, and left the program on its hardest setting.",
    ),
    clue: dress(
      "Fine weapons stand in a rack. The practice dummies have not a scratch on them. The walls are hacked to pieces.",
      "Fine weapons stand in a rack. The target robots have not a scratch on them. The walls are shot to pieces.",
    ),
    closerLook: dress(
      "The dummies are solid iron, too hard to cut down. They stand on rails, and their weapons have been sharpened.",
      "The robots are too well armoured to shoot down. They stand on rails, and the safety tags have been cut off their weapons.",
    ),
    reveal: dress(
      "The weapon rack is a balance. Lightening it starts a bout, and bars the door until that is over.",
      "The weapon rack weighs its load. Lightening it starts an exercise, and seals the door until that is over.",
    ),
    trigger: "taking a weapon from the rack",
    description: dress(
      "A drum rolls. The door is barred, and every dummy turns its head.",
      "A klaxon sounds. The door seals, and every robot turns its head.",
    ),
    goal: {
      text: dress("End the bout, and the door opens.", "End the exercise, and the door opens."),
      stop: ["drill"],
    },
    ending: dress(
      "the drum beats a halt, and the door opens on recruits who have failed",
      "the klaxon sounds a halt, and the door opens on recruits who have failed",
    ),
    workarounds: [
      dress(
        "Wedge the door open first, then snatch a weapon and run.",
        "Jam the door open first, then snatch a weapon and run.",
      ),
      "Hang a weapon of your own on the rack as you take one.",
    ],
    afterwards: "A slot by the door pays out one company badge for each who is still standing.",
    zones: [
      { id: "rack", name: "the weapon rack", preposition: "at", start: true },
      { id: "ring", name: "the sparring ring", next: ["butts", "box"] },
      { id: "butts", name: dress("the archery butts", "the firing lane"), preposition: dress("at", "in") },
      { id: "box", name: "the instructor's box", about: `${kit.feet(10)} up` },
    ],
    elements: {
      dummies: [
        {
          name: dress("Swordsmen", "Assault robots"),
          description: dress(
            "Dummies with swords slide in on their rails, quicker at each pass.",
            "Robots with blades slide in on their rails, quicker at each pass.",
          ),
          count: 20,
          zones: ["rack", "ring"],
          spreads: [{ round: 3, zones: ["butts", "box"] }],
          effects: [kit.attack("blade", "melee", kit.growing(0.6, "slashing"))],
          ways: [
            stop("force", "ring", "throw them off their rails"),
            stop("balance", "ring", "bait them into hitting each other"),
            halve("observe", "rack", "read their drill, and call the parries"),
          ],
        },
        {
          name: "Shield wall",
          description: dress(
            "A chained line of dummies locks shields and charges, faster each time.",
            "A chained line of robots locks riot shields and charges, faster each time.",
          ),
          count: 20,
          zones: ["rack", "butts"],
          spreads: [{ round: 3, zones: ["ring", "box"] }],
          effects: [
            kit.save("brace", shared(kit.growing(0.6, "bludgeoning")), shove("ring", "is driven into the ring")),
          ],
          ways: [
            stop("force", "ring", "meet the charge and break the line"),
            stop("balance", "ring", "vault the line, and unhook them one by one"),
            halve("observe", "rack", "spot the gap in the line"),
          ],
        },
      ],
      volley: [
        {
          name: "Marksman",
          description: dress(
            "A dummy with a bow, and a seeing-stone for an eye, takes aim from the wall.",
            "A robot sniper on the wall settles a red dot on someone.",
          ),
          count: 10,
          effects: [atRandom(kit.attack(dress("arrow", "rifle"), "ranged", kit.damage(0.9, "piercing")))],
          ways: [
            halve("force", "butts", "drag the targets into its line of fire"),
            stop("tinker", "butts", "bend its sights", "misalign its targeting laser"),
            stop("arcana", "rack", "blind its seeing-stone", "cloud its magitech gunsight"),
          ],
        },
        {
          name: dress("Fire pots", "Grenades"),
          description: dress(
            "A catapult behind the butts lobs pots of burning oil.",
            "A launcher at the end of the lane lobs incendiary grenades.",
          ),
          count: 10,
          from: 2,
          effects: [kit.saveHalves("shelter", shared(kit.damage(0.6, "fire")))],
          ways: [
            halve("force", "rack", "overturn the rack as cover"),
            stop("tinker", "butts", "jam the catapult", "jam the launcher"),
            halve("medicine", "rack", "smother the flames on each victim, and dress the burns"),
          ],
        },
      ],
      drill: [
        {
          name: dress("Drillmaster", "Range computer"),
          description: dress(
            "It is a brass figure of the war god, which directs the bout from the instructor's box.",
            "It directs the exercise from the instructor's box, in a dead sergeant's voice.",
          ),
          ways: [
            stop(
              "puzzle",
              "box",
              "reset the pegs of the clockwork in its back",
              "hack in, and mark each test as passed",
            ),
            stop("faith", "box", "go through the war god's rite of surrender", "talk down the sergeant's stored mind"),
          ],
        },
      ],
    },
  }),
};

const closedStacks: Premise = {
  id: "closed-stacks",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Closed Stacks", "The Cold Archive"),
    tags: ["mechanical", "prize"],
    purpose: "The archivists held that a secret is better destroyed than borrowed.",
    clue: dress(
      "A catalogue lies open on a desk. The shelves stand in grooves, and the aisles are not all the same width.",
      "An index terminal glows by the door. The data racks stand on tracks, and the aisles are not all the same width.",
    ),
    closerLook: dress(
      "A pair of spectacles lies in one groove, pressed as flat as a flower.",
      "A datapad lies in one track, pressed as thin as foil.",
    ),
    reveal: dress(
      "The catalogue knows what is looked up in it, and a forbidden title starts a purge.",
      "The terminal logs each search, and a classified file starts a purge.",
    ),
    trigger: dress("looking up a forbidden title", "searching for a classified file"),
    description: dress(
      "A small sign drops down, reading SILENCE. The doors lock, and the shelves lurch in their grooves.",
      "Every screen reads PURGING. The doors seal, and the racks lurch on their tracks.",
    ),
    goal: {
      text: dress(
        "Find the forbidden book. Pulling it from its shelf ends the purge and unlocks the doors.",
        "Find the file's drive. Pulling it from its rack ends the purge and unseals the doors.",
      ),
      stop: ["record"],
    },
    ending: dress(
      "the book crumbles to dust, the purge ends, and the doors unlock",
      "the drive wipes itself, the purge ends, and the doors unseal",
    ),
    workarounds: [
      dress(
        "Leave the catalogue alone, and search the shelves by hand, which takes a day.",
        "Leave the terminal alone, and try the drives one by one, which takes a day.",
      ),
      dress(
        "Look up only harmless titles, and note which shelf mark the catalogue skips.",
        "Search only for harmless files, and note which slot the index skips.",
      ),
    ],
    afterwards: "The entry has been struck out. Whatever they saved is the only proof that it ever existed.",
    zones: [
      {
        id: "desk",
        name: dress("the catalogue desk", "the index terminal"),
        preposition: "at",
        start: true,
        next: ["aisles", "tops"],
      },
      { id: "aisles", name: "the aisles" },
      { id: "back", name: dress("the back shelves", "the classified racks"), preposition: "at" },
      { id: "tops", name: dress("the shelf tops", "the rack tops"), preposition: "on", about: `${kit.feet(10)} up` },
    ],
    elements: {
      shelves: [
        {
          name: dress("Rolling shelves", "Rolling racks"),
          description: dress(
            "The shelves roll together, and the aisles clap shut.",
            "The racks roll together, and the aisles clap shut.",
          ),
          count: 20,
          zones: ["aisles", "back"],
          ...kit.grip,
          effects: [
            atRandom(
              kit.save(
                "dodge",
                kit.damage(0.8, "bludgeoning"),
                ...kit.grab(dress("is pinned between the shelves", "is pinned between the racks")),
              ),
            ),
          ],
          ways: [
            stop("force", "aisles", "wedge them apart with furniture"),
            stop("tinker", "desk", "disengage their drive"),
          ],
        },
        {
          name: dress("Toppling shelves", "Toppling racks"),
          description: dress(
            "Another row jumps its groove, and falls on the next like a domino.",
            "Another row jumps its track, and falls on the next like a domino.",
          ),
          count: 20,
          zones: ["aisles", "back", "tops"],
          effects: [kit.save("dodge", shared(kit.damage(0.7, "bludgeoning")), kit.condition("prone", 1))],
          ways: [
            stop("force", "aisles", "haul a row out of line, to break the fall of the rest"),
            stop("tinker", "desk", "work the crank that clamps them to the floor"),
            halve("balance", "tops", "run along the tops, steadying them"),
          ],
        },
      ],
      purge: [
        {
          name: dress("Purging fire", "Thermite"),
          description: dress(
            "A rune flares on the desk, and another case of books bursts into flame.",
            "A spell chip flashes in the terminal, and another rack burns white.",
          ),
          count: 10,
          zones: ["aisles", "back"],
          spreads: [{ round: 2, zones: ["desk", "tops"] }],
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.5, "fire")))],
          ways: [
            halve(
              "force",
              "aisles",
              "drag the next case clear of the flames",
              "drag the next rack clear of the flames",
            ),
            stop("arcana", "desk", "unwrite the rune, stroke by stroke", "drain the spell chip that lights it"),
            stop(
              "balance",
              "tops",
              "leap from row to row, tipping out the fire buckets that hang there",
              "leap from row to row, opening the foam nozzles overhead",
            ),
            stop(
              "faith",
              "aisles",
              "call on the patron of scribes to spare the books",
              "persuade the archivist's stored mind to halt the burning",
            ),
          ],
        },
        {
          name: dress("Bookworm poison", "Scrubber nanites"),
          description: dress(
            "A spell meant for vermin pours green vapour from pipes in the ceiling. It sinks, and deepens.",
            "Grey nanites pour from ducts in the ceiling, heap up, and eat through the seals of your armour.",
          ),
          count: 10,
          zones: ["desk", "aisles", "back"],
          spreads: [{ round: 2, zones: ["tops"] }],
          effects: [kit.save("endure", shared(kit.growing(0.6, dress("poison", "acid"))))],
          ways: [
            stop(
              "balance",
              "tops",
              "leap from row to row, capping the pipes",
              "leap from row to row, shutting the ducts",
            ),
            stop("arcana", "desk", "reverse the spell", "disrupt the magitech field that steers them"),
            halve(
              "medicine",
              "desk",
              "know the poison, and make masks that stop it",
              "mix a nanite blocker, and pass it round",
            ),
          ],
        },
      ],
      record: [
        {
          name: dress("Misfiled book", "Misfiled drive"),
          description: dress(
            "It is somewhere on the back shelves, in the wrong place on purpose.",
            "It is among the classified racks, in the wrong slot on purpose.",
          ),
          ways: [
            stop("riddle", "back", "narrow it down by the code of the shelf marks", "ping each rack until it answers"),
            stop(
              "observe",
              "back",
              "search row by row for a spine with no dust on it",
              "search row by row for a case with no dust on it",
            ),
          ],
        },
      ],
    },
  }),
};

export const VAULTS: readonly Premise[] = [mint, tollBridge, drillHall, closedStacks];
