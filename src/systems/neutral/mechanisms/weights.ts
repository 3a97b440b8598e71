import { everyoneHeld, everyoneIn, held, shared } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { click, frontRank, getOut, sign, snared, struggles, way } from "../shorthand.ts";

/** Mechanisms that crush, drop and grip. */
export const WEIGHTS: readonly Mechanism[] = [
  {
    id: "swinging-ram",
    aim: "damage",
    tags: ["pendulum"],
    places: ["door", "chest", "corridor", "room", "stairs"],
    analog: true,
    unsuited: ["latch", "stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Swinging Ram", "Swinging Engine Block"),
      purpose: dress(
        "Woodcutters hung it to keep an ogre out of their stores.",
        "Scrappers hung it to keep a rival crew off their claim.",
      ),
      signs: [
        sign(
          dress("Somewhere overhead, a rope creaks.", "Somewhere overhead, a chain creaks."),
          "It is drawn taut, up and away into the dark, by something very heavy.",
        ),
        sign(
          dress("Flakes of bark lie along the middle of the floor.", "Drips of old oil lie in a line along the floor."),
          "They fell from something that passed over, going fast.",
        ),
        sign(
          "A helmet lies far back the way you came, stove in from the front.",
          "A scuff on the floor shows how far it slid.",
        ),
        sign(
          dress(
            "All the cobwebs overhead are torn along one long curve.",
            "All the loose cables overhead are torn along one long curve.",
          ),
          "The curve dips to chest height, just where you would walk.",
        ),
      ],
      reveal: dress("An iron-shod log is drawn up into the roof.", "An engine block is drawn up into the roof."),
      trigger: ["wire", "latch"],
      description: dress("A log swings down out of the shadows.", "An engine block swings down out of the shadows."),
      click: click(
        "A hook slips overhead, and the air ahead starts to move.",
        "flatten against the wall",
        "run straight back",
      ),
      effects: [
        frontRank(
          "its swing",
          kit.save("dodge", shared(kit.damage(dress(1, 0.7), "bludgeoning")), kit.condition("prone")),
        ),
      ],
      workarounds: ["Hug the wall, for it swings down the middle.", "Climb up and lash it where it hangs."],
      ways: [way("tinker", "jam the hook that holds it up")],
      afterwards: "It booms against the wall, and is heard two rooms away. It then hangs in the way.",
    }),
  },
  {
    id: "dropping-slab",
    genre: "fantasy",
    aim: "damage",
    tags: ["deadfall", "block", "ceiling"],
    places: ["door", "chest", "corridor", "room", "stairs"],
    unsuited: ["latch", "stairs"],
    write: (kit) => ({
      name: "Dropping Slab",
      purpose: "The masons were never paid, and left one stone for their patron.",
      signs: [
        sign(
          "The flagstones here are crazed with old cracks.",
          "The cracks fill a neat square. The ceiling has one just like it.",
        ),
        sign(
          "A thread of grit sifts down from above.",
          "It comes from the edge of a ceiling stone that has no mortar.",
        ),
        sign(
          "A coin lies on the floor, as wide and thin as a leaf.",
          "It has been pressed flat, and bears the grain of the ceiling.",
        ),
        sign(
          "The fingers of a glove stick up from a crack, flat as paper.",
          "A winch hook hangs above, beside a stone that has been lifted many times.",
        ),
      ],
      reveal: "One great square slab of the ceiling hangs on a single pin.",
      trigger: ["plate", "wire", "latch"],
      description: "A slab of the ceiling drops.",
      click: click("Grit patters on your head, and stone scrapes above.", "leap clear", "crouch under a shield"),
      effects: [everyoneIn(kit.area(10, "square"), kit.saveHalves("dodge", shared(kit.damage(1, "bludgeoning"))))],
      workarounds: ["Stand a stout beam under the slab.", "Hug the wall, outside the square that it would cover."],
      ways: [way("tinker", "bend the pin in its socket")],
      afterwards: "The slab must be climbed over. The hole that it left leads to a crawlway above.",
    }),
  },
  {
    id: "tilting-floor",
    genre: "fantasy",
    ownSignsOnly: true,
    aim: "damage",
    tags: ["pit"],
    places: ["corridor", "room"],
    write: (kit) => ({
      name: "Tilting Floor",
      purpose: "The lord of this place liked unwelcome envoys to vanish without a mess.",
      signs: [
        sign(
          "A cool draft plays around your ankles.",
          "It rises from a crack that runs from wall to wall, and smells of wet earth.",
        ),
        sign(
          "A spilled drink has dried here, and its stain ends in a straight line.",
          "The rest ran down a crack. A pebble pushed after it drops, and lands somewhere below.",
        ),
        sign(
          "An iron boss is set in each wall, level with the floor.",
          "They face one another and are thick with grease, like the ends of an axle.",
        ),
        sign(
          "A dropped marble rolls away from you, and then rolls back.",
          "It moves whenever someone shifts their weight near the edge.",
        ),
      ],
      reveal: "It is one slab, balanced on an axle over a shaft.",
      trigger: ["floor"],
      description: "The floor tips like a see-saw.",
      click: click("The floor sinks ahead of you, and rises behind.", "throw yourself backward", "run on"),
      effects: [
        frontRank("the slab's span", kit.save("dodge", held(`drops ${kit.fall(1).depth}`), kit.fall(1).damage)),
      ],
      responses: [getOut("climb out", kit.task("force")), { label: "haul someone up on a rope", goal: "rescue" }],
      workarounds: [
        "Lay a ladder or a plank across from end to end.",
        "Wedge spikes into the crack at the near edge, so that the slab cannot tip.",
      ],
      ways: [way("tinker", "wedge the axle")],
      afterwards: "The slab stands on edge over the shaft, with a ledge a hand wide on either side.",
    }),
  },
  {
    id: "iron-jaws",
    ownSignsOnly: true,
    aim: "damage",
    tags: ["capture", "snare"],
    places: ["corridor", "room", "stairs"],
    unsuited: ["stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Iron Jaws", "Landing Clamp"),
      purpose: dress("A gamekeeper set it for poachers.", "A dock hand set it for pilferers."),
      signs: [
        sign(
          dress(
            "Old straw is strewn about, though nothing is stabled here.",
            "Packing foam is strewn about, though nothing is stored here.",
          ),
          "It lies deepest in one spot, over something round.",
        ),
        sign(
          "A chain runs from a ring in the wall, and ends under a heap of litter.",
          "It is oiled, and the wall around the ring has been clawed.",
        ),
        sign(
          "A broken crutch lies here, its foot chewed to splinters.",
          "The tooth marks are square, and evenly spaced.",
        ),
        sign(
          "A scavenger's hind paw lies here, gnawed off by its owner.",
          "The blood starts at a low hump in the litter.",
        ),
      ],
      reveal: dress(
        "It is the pan of a pair of toothed jaws, which lie open on a chain under some litter.",
        "It works a toothed clamp, which lies open on a chain under some litter.",
      ),
      trigger: ["plate"],
      description: dress("Iron jaws clash shut.", "Steel jaws clash shut."),
      click: click(
        "Something tips under your foot, with a squeak.",
        "snatch the foot straight up",
        "stamp down to push off",
      ),
      effects: [
        kit.attack("jaws", "melee", kit.damage(dress(1, 0.7), "piercing"), ...snared(kit, "is caught by the leg")),
      ],
      responses: struggles(kit),
      workarounds: [
        dress("Feed the jaws a log.", "Feed the jaws a length of pipe."),
        "Sweep the litter aside, and step round.",
      ],
      ways: [way("tinker", "slip the safety hook over the spring")],
      afterwards: dress(
        "The chain rings a bell, and the gamekeeper comes in ten minutes. Once forced open, the jaws can be carried off and set again.",
        "The clamp pages its owner, who comes in ten minutes. Once forced open, it can be carried off and set again.",
      ),
    }),
  },
  {
    id: "barbed-net",
    genre: "fantasy",
    aim: "capture",
    tags: ["damage", "net"],
    places: ["door", "chest", "corridor", "room", "stairs"],
    unsuited: ["stairs"],
    write: (kit) => ({
      name: "Barbed Net",
      purpose: "River pirates wanted captives who would think twice about struggling.",
      signs: [
        sign(
          "A few fish-hooks lie rusting on the ground.",
          "Each has a twist of tarred cord through its eye, and one has hair on it.",
        ),
        sign(
          "Small lead weights hang in a ring from the ceiling.",
          "They are tied to the edge of something that has been blacked with soot.",
        ),
        sign(
          "Shreds of many different cloaks lie about.",
          "They were not cut, but pulled to pieces, a thread at a time.",
        ),
        sign(
          "The place smells of tar and river mud.",
          "The smell comes from above, where a dark bundle sags between four pegs.",
        ),
      ],
      reveal: "A tarred net, sewn with hooks, is slung overhead.",
      trigger: ["wire", "latch"],
      description: "A glittering net falls.",
      click: click("Something jingles overhead, all round you.", "dive out to the side", "throw up your arms"),
      effects: [
        everyoneIn(
          kit.area(10, "square"),
          kit.save("dodge", shared(kit.damage(0.5, "piercing")), ...snared(kit, "is caught under the net")),
        ),
      ],
      responses: struggles(kit),
      parts: [
        {
          ...kit.part("net", "cord"),
          lastEffect: [everyoneHeld(kit.recover("restrained"), { kind: "move", to: "area" })],
        },
      ],
      workarounds: [
        "Carry a tall pole upright, to tent the net as it falls.",
        "Burn it where it hangs, for the cord is tarred.",
      ],
      ways: [way("tinker", "knot the net's drawcord")],
      afterwards: "The hooks jingle at every move, and bring the net's owners in ten minutes.",
    }),
  },
  {
    id: "closing-walls",
    genre: "fantasy",
    aim: "damage",
    tags: ["lasting", "capture", "crushing"],
    places: ["corridor", "room", "stairs", "console"],
    unsuited: ["stairs", "shared-signs"],
    write: (kit) => ({
      name: "Closing Walls",
      purpose: "It was the vineyard's great press, until the steward found another use for it.",
      signs: [
        sign(
          "Nothing in this place stands against the walls.",
          "All the litter lies in one ridge, down the very middle of the floor.",
        ),
        sign(
          "The floor is scored with straight lines, from side to side.",
          "They run on under both walls, which do not quite touch the ground.",
        ),
        sign("A shield lies here, folded in half.", "Its two rims are powdered with stone, one from each wall."),
        sign(
          "The stones reek of old wine, and are stained purple to head height.",
          "Only two facing walls are stained. A gutter runs between them.",
        ),
      ],
      reveal: "Two walls ride on rollers, and a grate hangs over the way out.",
      trigger: ["plate", "lever"],
      description: "A grate slams down, and the walls grind inward.",
      click: click(
        "A chain rattles over the way out, and both walls shudder.",
        "brace a spear between the walls",
        "push at a wall with your hands",
      ),
      effects: [
        everyoneIn("the chamber", held("is shut in")),
        {
          kind: "rounds",
          count: 3,
          each: [everyoneHeld(kit.saveHalves("brace", shared(kit.damage(1 / 3, "bludgeoning"))))],
          after: [everyoneHeld({ kind: "move", to: "area" })],
        },
      ],
      responses: [getOut("heave up the grate and roll under", kit.task("force"))],
      workarounds: [
        "Stand an anvil or a block of stone under the grate.",
        "Pack the gap beneath a wall with spikes, to stop its rollers.",
      ],
      ways: [way("tinker", "throw the rollers out of gear")],
      afterwards: "After 3 rounds the walls draw back and the grate lifts. Whatever was dropped is pressed flat.",
    }),
  },
];
