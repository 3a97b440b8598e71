import { condition, everyoneHeld, held, recover, set, when } from "../../../engine/blocks.ts";
import type { Trap } from "../../../model/trap.ts";
import { climb, complexStealth, disable, fall, part, routine, save, stealth, suffocating } from "../blocks.ts";
import { TRAITS } from "../words.ts";
import { hazard, WALL_DC } from "./entry.ts";

const ON_THE_TRAPDOOR = { kind: "location", sense: "weight", label: "putting weight on the trapdoor" } as const;

const hiddenPit = hazard({
  id: "pf2e/hidden-pit",
  name: "Hidden Pit",
  level: 0,
  traits: ["mechanical", "trap"],
  places: ["corridor", "room"],
  tags: ["damage", "fall"],
  purpose: "Smugglers dug it, 10 ft. square and 20 ft. deep, to keep one unwelcome caller for questioning.",
  clue: "Old boot prints crowd along one wall, and leave the middle of the floor alone.",
  closerLook: "Where nobody walks, the dirt is only a skin over planks.",
  reveal: "The planks are a trapdoor, hinged on the far side.",
  description: "The planks swing away under your feet.",
  workarounds: ["Follow the prints along the wall.", "Drop a full sack on the planks, and bridge the hole."],
  afterwards: "The hole gapes for anyone to see or to fall into, until someone shuts the lid.",
  notice: stealth(18),
  trigger: ON_THE_TRAPDOOR,
  disable: [disable("thievery", 12, "take the trapdoor off")],
  parts: [part("trapdoor", { ac: 10, fortitude: 1, reflex: 1, hardness: 3, hp: 12, bt: 6 })],
  parameters: WALL_DC,
  responses: [climb("wall_dc")],
  reset: { kind: "manual" },
  effects: [fall(20, { edge: "wall_dc", into: "falls 20 ft. into the pit" })],
});

const GETS_OUT = [everyoneHeld({ kind: "move", to: "clear", label: "gets out of the pit" })];
const WITHIN_REACH = "not victim.held or water >= 25";
const spout = part("spout", {
  count: 4,
  inessential: true,
  ac: 19,
  fortitude: 8,
  reflex: 5,
  hardness: 8,
  hp: 32,
  bt: 16,
});

const drowningPit = hazard({
  id: "pf2e/drowning-pit",
  name: "Drowning Pit",
  level: 3,
  traits: ["complex", "mechanical", "trap"],
  places: ["corridor", "room"],
  tags: ["damage", "fall", "water"],
  purpose: "The keepers of a cistern wanted intruders dead and their belongings unspoilt.",
  clue: "The walls sweat here, and somewhere water drips with a long echo.",
  closerLook: "The echo comes from below. A square of the floor is outlined in green slime.",
  reveal: "The square is a heavy trapdoor, 10 ft. across, on a spring that would shut it again.",
  description: "The floor drops away and bangs shut again. Under it, water begins to roar.",
  workarounds: ["Lay a door or a ladder across the square.", "Find the tanks behind the walls, and drain them first."],
  afterwards: "The tanks are empty and the shaft is full. The owners must refill the one and latch the lid by hand.",
  notes: {
    Running:
      "The shaft is 30 ft. deep and starts with 5 ft. of water. Each of four spouts adds 5 ft. a round. " +
      "Once the pit has opened, Perception DC 22 (expert) spots them, just under the lid",
  },
  assumed:
    "Whoever is inside can reach the lid and the spouts once the water is 25 ft. deep, and gets out as the lid opens",
  ...complexStealth(10, "trained"),
  trigger: ON_THE_TRAPDOOR,
  disable: [
    disable("thievery", 22, "open the trapdoor", { rank: "trained", requires: WITHIN_REACH, effects: GETS_OUT }),
    disable("athletics", 22, "Force Open the trapdoor", { requires: WITHIN_REACH, effects: GETS_OUT }),
    disable("thievery", 18, "plug one spout", { rank: "trained", part: spout, requires: WITHIN_REACH }),
  ],
  parts: [
    part("trapdoor", { ac: 19, fortitude: 8, reflex: 5, hardness: 15, hp: 60, bt: 30, lastEffect: GETS_OUT }),
    spout,
  ],
  parameters: { wall_dc: { ...WALL_DC.wall_dc, about: "the DC to Grab an Edge (our assumption)" } },
  counters: { water: 5 },
  reset: { kind: "manual" },
  effects: [
    fall(30, { edge: "wall_dc", into: "falls 30 ft. and is shut in", cushion: 5 }),
    routine({
      steps: [
        { effects: [set("water", "min(30, water + 5)")], per: spout },
        { effects: [when("water >= 30", "the water has reached the lid", [everyoneHeld(suffocating())])], actions: 0 },
      ],
    }),
  ],
});

const bottomlessPit = hazard({
  id: "pf2e/bottomless-pit",
  name: "Bottomless Pit",
  level: 9,
  traits: ["magical", "mechanical", "trap"],
  places: ["corridor", "room"],
  tags: ["fall", "capture"],
  purpose: "A wizard who hated mess wanted somewhere to put visitors that would never need emptying.",
  clue: "A thin, steady whistle comes from an iron plate in the floor.",
  closerLook: "Air is being drawn down round its edges. A pebble pushed through the gap never lands.",
  reveal: "The plate is a trapdoor, 10 ft. square. Detect magic finds it too.",
  description: "The plate tips, and below it the walls run down for ever.",
  workarounds: ["Rope everyone together before they cross.", "Jump the plate, or fly over it."],
  afterwards: "The shaft stays open until the lid is shut by hand. Whatever was dropped is gone for good.",
  assumed:
    "Catching hold does no damage, since the book expects a climb back. By the usual rules for falling, " +
    "a catch after the first 500 ft. would deal 240",
  notice: stealth(30),
  trigger: ON_THE_TRAPDOOR,
  disable: [disable("thievery", 28, "take the trapdoor off", { rank: "trained" })],
  parts: [part("trapdoor", { ac: 28, fortitude: 12, reflex: 12, hardness: 9, hp: 36, bt: 18 })],
  conditions: {
    falling: {
      about: "drops 500 ft. in the first round and 1,500 ft. in each later one, and can even sleep on the way",
      away: true,
      grave: true,
    },
  },
  responses: [
    {
      label: "catch a handhold, once a round",
      goal: "resist",
      condition: "falling",
      check: { skill: "reflex", dc: 26, traits: [TRAITS.edge] },
      success: [recover("falling")],
    },
    { ...climb(26, "climb back from there"), requires: "not victim.falling" },
  ],
  reset: { kind: "manual" },
  effects: [
    when("not victim.flying", "not flying", [
      save("reflex", 26, { failure: [held("drops into the shaft"), condition("falling")], traits: [TRAITS.edge] }),
    ]),
  ],
});

export const PITS: readonly Trap[] = [hiddenPit, drowningPit, bottomlessPit];
