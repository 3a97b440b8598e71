import { at } from "../../common/errors.ts";
import type { Effect } from "../../model/effects.ts";
import type { Disable, Trap } from "../../model/trap.ts";
import type { Dnd5eRules } from "./assumptions.ts";
import {
  ALL_LOOSE,
  atRandom,
  attack,
  blast,
  condition,
  damage,
  dispel,
  everyoneIn,
  fall,
  held,
  PRONE,
  ROPE,
  saveHalves,
  saveNegates,
  simply,
  snared,
  struggles,
  times,
  wounding,
} from "./blocks.ts";

/** The sample traps of both reference documents. The figures are theirs and the words are ours. */

type Body = Omit<Trap, "id" | "name" | "system" | "level">;

const perception = (dc: number, ...traits: string[]): Trap["notice"] => ({
  skill: "perception",
  dc,
  ...(traits.length > 0 && { traits }),
});
const investigation = (dc: number): Trap["notice"] => ({ skill: "investigation", dc });
const TRIGGERS = {
  plate: {
    trigger: { kind: "location", sense: "weight", label: "stepping on a pressure plate" },
    avoid: "Step over the slab.",
  },
  wire: { trigger: { kind: "location", sense: "weight", label: "crossing a trip wire" }, avoid: "Step over the wire." },
  floor: {
    trigger: { kind: "location", sense: "weight", label: "stepping on the false floor" },
    avoid: "Jump it, or lay a plank across.",
  },
} as const;

const WIRE = { trigger: TRIGGERS.wire.trigger, places: ["corridor", "room"], reset: { kind: "none" } } as const;
const PLATE = { trigger: TRIGGERS.plate.trigger, places: ["corridor", "room"], reset: { kind: "manual" } } as const;
const WEDGE = simply("wedge the plate with a spike");
const CUT = simply("cut the wire");
const SNIP: Disable = {
  skill: "thieves-tools",
  dc: 15,
  traits: ["touchy", "improvised"],
  label: "cut the wire safely",
};

const PROPS = { Props: "Anyone can see that they are only wedged, and can knock one over to bring the roof down" };

const roof = (dc: number, dice: string) => ({
  ...WIRE,
  tags: ["mechanical", "damage", "deadfall"],
  clue: "Grit lies in little heaps on the floor, between two old timber props.",
  reveal: "A low wire joins the props, and they are all that holds the ceiling up.",
  description: "The props kick out and the ceiling comes down. The rubble is difficult terrain.",
  workarounds: [TRIGGERS.wire.avoid],
  effects: [everyoneIn("the fall of stone", saveHalves("dex", dc, blast(dice, "bludgeoning")))],
});

const NET = {
  ...WIRE,
  tags: ["mechanical", "capture", "net"],
  clue: "Cobwebs hang thick overhead, between a pair of columns.",
  reveal: "A low wire runs between the columns and up to a bundled net.",
  description: "A weighted net drops out of the dark.",
  workarounds: [TRIGGERS.wire.avoid],
};

const STATUE = {
  ...PLATE,
  tags: ["magical", "damage"],
  clue: "A stone dragon watches the way ahead. The air smells faintly of soot.",
  reveal: "A loose slab lies in line with the statue's open jaws.",
  description: "The statue's jaws glow, and flame roars out of them.",
  workarounds: [TRIGGERS.plate.avoid, "Detect magic shows evocation on the statue."],
};

const pit = (...effects: Effect[]) => ({
  ...PLATE,
  tags: ["mechanical", "damage", "pit"],
  clue: "The tracks in the dust keep close to the walls here.",
  reveal: "This stretch of floor is a hinged lid, with a hollow under it.",
  description: "The floor swings away underfoot.",
  workarounds: [TRIGGERS.floor.avoid, "Arcane lock holds the lid shut."],
  trigger: TRIGGERS.floor.trigger,
  disable: [simply("wedge the lid with a spike")],
  responses: [ROPE],
  effects,
});

const drop = (feet: number): Effect[] => [held(`drops ${feet} ft. into the pit`), fall(`${feet / 10}d6`)];

const SHEER = { Walls: "They are smooth, so getting out alone takes a Climb Speed, climbing gear or magic" };

const oldPit = (...spikes: Effect[]): Body => {
  const body = pit(held("drops into the pit"), fall("(depth/10)d6"), ...spikes);
  return {
    ...body,
    notice: perception(15),
    disable: [...body.disable, { ...investigation(15), label: "make sure that it is a pit", result: "learns" }],
    parameters: { depth: { value: 10, about: "Feet of fall", min: 10, max: 200 } },
  };
};

const DARTS = {
  ...PLATE,
  tags: ["mechanical", "damage", "dart"],
  clue: "Carved hunters line both walls, their lips pursed as if to whistle.",
  reveal: "Each carved mouth is a small tube, and a slab between them is loose.",
  description: "Darts hiss out of the walls.",
  workarounds: [TRIGGERS.plate.avoid],
  disable: [WEDGE, simply("stop up the holes")],
};

const NEEDLE = {
  places: ["chest", "door"],
  tags: ["mechanical", "damage", "needle"],
  clue: "The lock is far finer work than anything around it.",
  reveal: "A sprung needle waits beside the keyhole, its tip stained.",
  description: "A needle flicks out of the lock.",
  trigger: { kind: "touch", label: "picking at the lock, or opening it without its key" },
  reset: { kind: "manual" },
} as const;

const POISONED = condition("poisoned", 1, "hour");

const stone = (skill: string, rules: Dnd5eRules) => ({
  ...PLATE,
  places: ["corridor", "stairs"] as const,
  tags: ["mechanical", "damage", "boulder"],
  clue: "The passage runs downhill, and a shallow groove is worn along its middle.",
  reveal: "A loose slab is linked to a great hatch at the top of the slope.",
  description: "A hatch bangs open, and a ball of stone as wide as the passage starts to roll.",
  workarounds: [TRIGGERS.plate.avoid, "The stone cannot turn a sharp corner."],
  notes: {
    Rolling:
      "It goes 60 ft. on each of its turns until it hits a wall, and whoever it meets on the way saves. Anyone who first runs 60 ft. keeps ahead of it",
  },
  assumes: ["stone-passes"],
  initiative: 8,
  // Ruling: whoever covers as much ground as the stone does, before its turn, keeps ahead of it.
  exit: 60,
  counters: { speed: 60 },
  disable: [
    WEDGE,
    {
      skill,
      dc: 20,
      label: "take 15 ft. off its speed of 60 ft.",
      result: "hinders",
      effects: [{ kind: "set", name: "speed", to: "speed - 15" }],
    },
  ] satisfies Disable[],
  effects: [
    {
      kind: "rounds",
      count: rules["stone-passes"],
      until: "speed <= 0",
      untilLabel: "it has no speed left",
      each: [everyoneIn("its path", saveNegates("dex", 15, damage("10d10", "bludgeoning"), PRONE))],
    },
  ] satisfies Effect[],
});

/** SRD 5.1 gives these no severity and no levels. */
// biome-ignore format: a table
export const SRD_51: Readonly<Record<string, (rules: Dnd5eRules) => Body>> = {
  "Collapsing Roof": () => ({ ...roof(15, "4d10"), notice: perception(10), disable: [SNIP], notes: PROPS }),
  "Falling Net": () => ({
    ...NET, notice: perception(10), disable: [SNIP], responses: struggles({ skill: "str-check", dc: 10 }),
    notes: { Cutting: "Each 5 slashing damage to the net frees whoever is in one 5-ft. square" },
    parts: [{ id: "net", name: "net", hp: 20, figures: { ac: 10 }, lastEffect: ALL_LOOSE }],
    effects: [everyoneIn("a 10-ft. square", saveNegates("str", 10, PRONE), ...snared("is caught under the net"))],
  }),
  "Fire-Breathing Statue": () => ({
    ...STATUE, notice: perception(15, "or-arcana"), disable: [WEDGE, dispel(13)],
    effects: [everyoneIn("a 30-ft. cone", saveHalves("dex", 13, blast("4d10", "fire")))],
  }),
  "Simple Pit": () => ({
    ...oldPit(), notice: perception(10), disable: [simply("pull the cloth away")], workarounds: [TRIGGERS.floor.avoid],
    clue: "Dirt and leaves lie evenly over the way ahead.", reveal: "The litter is spread on a cloth, which sags over a hole.",
    description: "The ground folds up and vanishes.",
  }),
  "Hidden Pit": () => oldPit(),
  "Locking Pit": () => ({
    ...oldPit(), description: "The floor swings away underfoot, and snaps shut again.", reset: { kind: "immediate" },
    notes: { Lid: "It can also be smashed open" },
    responses: [
      { label: "pry the lid open", goal: "rescue", check: { skill: "str-check", dc: 20 } },
      { label: "undo the spring from inside, given light and reach", goal: "escape", check: { skill: "thieves-tools", dc: 15 } },
    ],
  }),
  "Spiked Pit": () => oldPit(damage("2d10", "piercing")),
  "Poisoned Spiked Pit": () => oldPit(wounding(damage("2d10", "piercing"), saveHalves("con", 13, damage("4d10", "poison")))),
  "Poison Darts": () => ({
    ...DARTS, notice: perception(15, "or-investigation"),
    effects: [times(4, { ...atRandom(attack("dart", "ranged", 8, damage("1d4", "piercing"), saveHalves("con", 15, damage("2d10", "poison")))), reach: 10 })],
  }),
  "Poison Needle": () => ({
    ...NEEDLE, notice: investigation(20), workarounds: ["Use the key."],
    disable: [{ skill: "thieves-tools", dc: 15, label: "draw the needle" }],
    effects: [{ kind: "targets", who: "trigger", effects: [damage(1, "piercing"), damage("2d10", "poison"), saveNegates("con", 15, POISONED)] }],
  }),
  "Rolling Sphere": (rules) => ({ ...stone("str-check", rules), notice: perception(15, "or-investigation") }),
  "Sphere of Annihilation": (rules) => ({
    places: ["room", "console"], tags: ["magical", "damage"], assumes: ["annihilation"],
    clue: "A carved face gapes from the wall. Your light shows nothing of the inside of its mouth.",
    reveal: "The blackness is a sphere of annihilation, fixed in place.",
    description: "Whatever went into the mouth is simply gone.",
    workarounds: ["Try it with a stick first."],
    notes: { Lure: "Some faces draw victims in, as the sympathy spell does. Dispel magic (DC 18) ends only that" },
    notice: { skill: "arcana", dc: 20 }, disable: [], trigger: { kind: "touch", label: "reaching into the mouth", unavoidable: false }, reset: { kind: "immediate" },
    effects: [rules.annihilation === "touch" ? damage("4d10", "force") : { kind: "death", label: "annihilated" }],
  }),
};

/** Picks a figure from those of the four tiers. */
type Scale = <T>(...byTier: T[]) => T;

export const scaleAt =
  (tier: number): Scale =>
  (...byTier) =>
    at(byTier, tier - 1);

// biome-ignore format: a table
export const SRD_52: Readonly<Record<string, { readonly from?: number; body(by: Scale, rules: Dnd5eRules): Body }>> = {
  "Collapsing Roof": { body: (by) => ({
    ...roof(by(13, 15, 17, 19), `${by(2, 4, 10, 18)}d10`), type: "deadly", notice: perception(11), disable: [CUT],
  }) },
  "Falling Net": { body: (by) => ({
    ...NET, type: "nuisance", notice: perception(11), disable: [CUT], responses: struggles({ skill: "athletics", dc: by(10, 12, 14, 16) }),
    parts: [{ id: "net", name: "net", hp: 5, figures: { ac: 10, pliant: 1 }, lastEffect: ALL_LOOSE }],
    workarounds: [...NET.workarounds, "It cannot hold anything Huge or larger."],
    effects: [saveNegates("dex", by(10, 12, 14, 16), ...snared("is caught under the net"))],
  }) },
  "Fire-Casting Statue": { body: (by) => ({
    ...STATUE, type: "deadly", notice: perception(15), reset: { kind: "immediate" },
    notes: { Glyph: "Whoever searches the statue itself, from 5 ft., finds a glyph with Perception DC 10" },
    disable: [WEDGE, simply("scratch out the glyph, once it is found"), { skill: "arcana", dc: 15, label: 'read the glyph as "fire"', result: "learns" }],
    effects: [everyoneIn(`a ${by(15, 30, 60, 120)}-ft. cone`, saveHalves("dex", 15, blast(`${by(2, 4, 10, 18)}d10`, "fire")))],
  }) },
  "Hidden Pit": { body: (by) => ({ ...pit(...drop(by(10, 30, 60, 120))), type: "nuisance", notice: investigation(15), notes: SHEER }) },
  "Poisoned Darts": { body: (by) => ({
    ...DARTS, type: "deadly", notice: perception(15), reset: { kind: "immediate" }, notes: { Volleys: "It holds three" },
    effects: [everyoneIn("the darts' path", saveNegates("dex", 13, times("1d3", damage(`${by(1, 2, 4, 7)}d6`, "poison"))))],
  }) },
  "Poisoned Needle": { body: (by) => ({
    ...NEEDLE, type: "nuisance", notice: perception(15), workarounds: ["Use the key, or a knock spell."],
    disable: [{ skill: "sleight-of-hand", dc: 15, traits: ["touchy"], label: "draw the needle" }],
    effects: [saveHalves("con", by(11, 13, 15, 17), damage(`${by(1, 2, 4, 10)}d10`, "poison"), POISONED)],
  }) },
  "Rolling Stone": { from: 3, body: (by, rules) => ({
    ...stone("athletics", rules), type: by("", "", "deadly", "nuisance"), notice: investigation(15),
    parts: [{ id: "stone", name: "stone", hp: 100, figures: { ac: 17, threshold: 10 } }],
  }) },
  "Spiked Pit": { body: (by) => ({
    ...pit(...drop(by(10, 30, 60, 120)), damage(`${by(2, 3, 8, 13)}d8`, "piercing")), type: "deadly", notice: investigation(15), notes: SHEER,
  }) },
};
