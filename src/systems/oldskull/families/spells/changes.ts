import type { Effect, Effects, TimeUnit } from "../../../../model/effects.ts";
import { condition, death, ruling, save, when } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { touch } from "./casting.ts";
import type { Casting, SpellKind } from "./spell.ts";

const shock = (success?: Effects): Effect => ({
  kind: "test",
  skill: "shock",
  failure: [death()],
  ...(success && { success }),
});

const fleshToStone = (): Casting => ({
  tags: ["lasting"],
  responses: [{ label: "cast Stone to Flesh", goal: "cure", condition: "petrified", success: [shock()] }],
  effects: [save("petrify", [condition("petrified")])],
});

const polymorph = (): Casting => ({
  tags: ["lasting"],
  gist: [
    "Whoever set it off saves vs. petrification, or becomes a worm or a beetle with the same hit points. The change kills them unless they make a System Shock roll.",
  ],
  conditions: {
    polymorphed: { about: "a worm or a beetle, with the same hit points", cannotAct: true, loss: "turned into vermin" },
  },
  effects: [save("petrify", [shock([condition("polymorphed")])])],
});

/** A span of INT, and how long it takes to find the way out. */
const WANDERING: readonly (readonly [number, number, string, TimeUnit?])[] = [
  [1, 2, "2d4", "turn"],
  [3, 5, "1d4", "turn"],
  [6, 8, "5d4"],
  [9, 11, "4d4"],
  [12, 14, "3d4"],
  [15, 17, "2d4"],
  [18, 25, "1d4"],
];

const maze = (): Casting => ({
  gist: [
    "Whoever set it off vanishes, with no save, and comes back to the same spot once they have solved the maze.",
    `The time goes by their INT. ${WANDERING.map(([low, high, dice, unit = "round"]) => `${low}–${high}: ${dice} ${unit}s.`).join(" ")}`,
  ],
  conditions: { lost: { about: "gone from the world, and then back on the same spot", cannotAct: true, away: true } },
  effects: WANDERING.map(([low, high, dice, unit]) =>
    when(`victim.int >= ${low} and victim.int <= ${high}`, `INT is ${low}-${high}`, [condition("lost", dice, unit)]),
  ),
});

const teleport = (caster: number, { rules }: BuildRequest): Casting => ({
  ...touch(
    caster,
    rules,
    condition("teleported"),
    ruling("Choose where they arrive, unharmed: deeper in the dungeon, or outside it."),
  ),
  gist: [
    "Whoever set it off is sent away alone and unharmed, with no save. Choose where: deeper in the dungeon, or outside it.",
  ],
  gistAfter: [],
  conditions: {
    teleported: { about: "somewhere else, and alone", cannotAct: true, away: true, loss: "teleported away" },
  },
  responses: [{ label: "find them again", goal: "cure", condition: "teleported" }],
});

// biome-ignore format: a few lines to a spell
export const changes: SpellKind = {
  reveal: "A drop of quicksilver trembles behind a lens, and shows your reflection wrongly.",
  warning: "A note is spiked to the wall: FIVE OF US CAME THIS FAR. DO NOT STAND WHERE ALDO STOOD.",
  workarounds: ["Cap the lens with mud from the side, or push a caged rat in front of it."],
  spells: [
    { ref: 282, name: "Flesh to Stone", list: "mage", level: 6, caster: 12, cast: fleshToStone,
      clue: "A very lifelike stone mouse sits in the middle of the floor.",
      description: "A gray stiffness climbs from your feet." },
    { ref: 293, name: "Maze", list: "mage", level: 8, caster: 16, cast: maze,
      clue: "A pattern of tiny square turnings covers the floor. It tires the eye to follow it.",
      description: "The walls unfold into more walls, and close around one of you." },
    { ref: 303, name: "Polymorph Other", list: "mage", level: 4, caster: 7, cast: polymorph,
      clue: "A beetle runs to meet you, and waves its forelegs urgently.",
      description: "Your skin ripples, and the ceiling starts to rush away." },
    { ref: 315, name: "Teleport", list: "mage", level: 5, caster: 9, cast: teleport,
      clue: "A line of footprints stops here, in the middle of a step.",
      description: "There is a pop, as air fills the place where someone was." },
  ],
};
