import { counted } from "../../../common/words.ts";
import type { Effect, Effects } from "../../../model/effects.ts";
import { NO_ROLL } from "../../../model/effects.ts";
import {
  condition,
  damage,
  duration,
  GRAZED,
  halved,
  halvedOnce,
  hold,
  immersion,
  lasting,
  openDice,
  RUNNING,
  reflex,
  say,
  set,
  shared,
  shutIn,
  strike,
  TRAPPED,
  thoseCaught,
  thoseLeft,
  waysOut,
  within,
} from "../blocks.ts";
import { drowning } from "../drowning.ts";
import { LOST, plateOrWire, type Sample } from "../sample.ts";

/** Traps that are a whole room. */

const ROOM = "the room";

export const caveIn: Sample = {
  id: "cave-in",
  name: "Cave-in",
  type: "simple",
  scale: "dice",
  once: true,
  triggers: { explosives: LOST, "loose-timbers": LOST, ...plateOrWire(LOST) },
  places: ["room", "corridor", "stairs"],
  purpose: "To bury intruders, at the cost of the place itself.",
  clue: "A thread of dust trickles down from above.",
  part: "Very little is holding the roof up.",
  description: "The roof groans, splits and comes down.",
  fittings: [
    {
      id: "collapsing",
      name: "Collapsing Building",
      about: "each floor that falls deals the dice again",
      description: "The roof comes down, and all that stood above it follows.",
    },
    {
      id: "seal-in",
      name: "Seal-in",
      about: "the fall blocks every exit",
      purpose: "To cut off a retreat, or to keep intruders where they are.",
      description: "With a roar, rubble fills every way out.",
    },
    { id: "stone", about: "the roof is stone, not wood" },
  ],
  build(context) {
    const [count, sides] = context.has("stone") ? [5, 10] : [2, 6];
    const harmless = context.has("seal-in") && !context.has("collapsing");
    const dice = context.number("dice", harmless ? 0 : count, [harmless ? 0 : 1, 40], "damage dice for one floor");
    const floors = context.has("collapsing") ? context.number("floors", 2, [1, 10], "floors that fall") : 1;
    const blow = damage(`${dice * floors}d${context.number("die", sides, [2, 20], "their sides")}`, "physical");
    if (!context.has("seal-in")) return { effects: [strike(context, ROOM, shared(blow))] };
    return {
      regardless: [say("Rubble blocks the way.")],
      effects:
        dice > 0
          ? [strike(context, ROOM, shared(blow)), thoseCaught(hold("trapped"))]
          : [within(ROOM, [shutIn(context, "trapped")])],
      conditions: TRAPPED,
      responses: waysOut(context, "trapped", "the rubble"),
    };
  },
};

/** Ruling: the middle of a 30 m gallery. A Medium creature that runs at once gets out with no round to spare. */
const GALLERY_EXIT = 15;

export const crushingWalls: Sample = {
  id: "crushing-walls",
  name: "Crushing Walls",
  element: "Walls",
  type: "complex",
  triggers: { "loose-timbers": LOST, ...plateOrWire(LOST) },
  spot: { "loose-timbers": 5 },
  places: ["room", "corridor"],
  purpose: "To kill whoever will not leave, or cannot.",
  clue: "Long, straight scrapes run across the floor from side to side.",
  part: "The walls stand on rails.",
  description: "The walls shudder, and begin to grind toward each other.",
  fittings: [
    { id: "spiked", name: "Spiked Walls", about: "spikes add their dice to each crush" },
    {
      id: "rising-floor",
      name: "Rising Floor/Lowering Ceiling",
      element: "Floor and ceiling",
      also: ["rising floor", "lowering ceiling"],
      about: "floor and ceiling close in place of the walls, and are harder to get out from between",
      clue: "The walls are scored from top to bottom, and nothing hangs on them.",
      part: "A crack runs all the way around the floor.",
      description: "The floor and the ceiling shudder, and begin to close.",
    },
    { id: "stop-short", of: "spiked", about: "the spikes keep the walls from meeting" },
  ],
  build(context) {
    const closing = context.number("closing", 3, [0, 20], "rounds before they press");
    const brace = context.number("brace", 3, [1, 100], "rounds that a brace holds");
    const harder = context.has("rising-floor") ? context.number("harder", 5, [0, 30], "added to the Reflex DR") : 0;
    const caught = (label: string): Effect => ({ kind: "move", to: "area", label });
    const dr = Number(context.rule("reflex-dr")) + harder;
    const between = [caught("is caught inside, and must run for it")];
    const grazed = [caught("is caught inside, with the first crush halved"), set(GRAZED, 1)];
    const save = within("the closing space", [reflex(context, between, grazed, { dr })]);
    const byHand = { skill: NO_ROLL, byChoice: true, requires: RUNNING };
    const sides = context.has("rising-floor") ? "floor and ceiling" : "the walls";
    const ways = [
      {
        ...byHand,
        label: `brace ${sides} apart with something solid, for ${counted(brace, "round")}`,
        result: "hinders",
        effects: [{ kind: "pause", rounds: brace }],
      },
      { ...byHand, label: `jam ${sides} apart with something too strong to crush` },
    ] as const;
    if (context.has("stop-short")) {
      const effects = [thoseLeft([{ kind: "ruling", text: "Is there a gap to stand in where the spikes meet?" }])];
      const meeting = lasting(closing + 1, { schedule: [{ round: closing + 1, effects }] });
      return { ways, exit: GALLERY_EXIT, effects: [save, meeting] };
    }
    const spikes = context.has("spiked") ? `+${context.number("spikes", 2, [0, 20], "d8s that the spikes add")}d8` : "";
    const crush: Effects = [
      halvedOnce(damage(`4d12${spikes}`, "physical", "armor-only")),
      condition("squeezed", 1),
      {
        kind: "when",
        is: "victim.down and not victim.dead",
        label: "at 0 Health",
        effects: [{ kind: "death", label: "crushed flat" }],
      },
    ];
    const clock = lasting(undefined, { each: [{ ...thoseLeft(crush), where: "not victim.dead" }] });
    const conditions = { squeezed: { about: "Speed is halved while they press", speed: 0.5 } };
    return { ways, exit: GALLERY_EXIT, from: closing + 1, effects: [save, clock], conditions };
  },
};

const SAFE_ROUNDS = 3;

export const poisonGas: Sample = {
  id: "poison-gas",
  name: "Poison Gas",
  element: "Gas",
  type: "complex",
  triggers: plateOrWire(15),
  scale: "dice",
  places: ["room", "chest", "console"],
  purpose: "To kill slowly, and leave the room and its contents whole.",
  clue: "Dead flies lie along the walls, and the doors fit unusually well.",
  part: "Small vents ring the room.",
  description: "The doors slam, and a yellow haze hisses in.",
  fittings: [{ id: "unsealed", about: "the exits stay open", description: "A yellow haze hisses in." }],
  build(context) {
    const blow = damage(openDice(context, 2, 6), "poison");
    const dc = context.number("fortitude", 15, [1, 100], "the poison's DR");
    const save: Effect = { kind: "test", skill: "fortitude", dc, failure: [blow], partial: [halved(blow)] };
    const gas = lasting(duration(context, 10), { each: [within(ROOM, [save])] });
    const from = SAFE_ROUNDS + 1;
    const notes = { Timing: "There is no Reflex save. Each Fortitude save comes at the start of the victim's turn." };
    if (context.has("unsealed")) return { notes, from, exit: Number(context.rule("exit-distance")), effects: [gas] };
    return {
      notes,
      from,
      effects: [within(ROOM, hold("trapped")), gas],
      conditions: TRAPPED,
      responses: waysOut(context, "trapped", "a sealed door"),
    };
  },
};

export const risingWater: Sample = {
  id: "rising-water",
  name: "Rising Water",
  element: "Water",
  type: "complex",
  triggers: plateOrWire(25),
  scale: "rounds",
  places: ["room", "console"],
  purpose: "To set the group a problem, with a deadline.",
  clue: "The walls are streaked and clammy, right up to the ceiling.",
  part: "Wide pipes open low in the walls.",
  description: "The exits slam shut, and water gushes in.",
  fittings: [
    {
      id: "danger",
      name: "Rising Danger",
      element: "Tide",
      about: "acid, or another deadly fluid, takes the place of water",
      purpose: "To kill all who cannot find the way out in time.",
      clue: "The lower walls are pitted and bare, and nothing grows on them.",
      description: "The exits slam shut, and a fuming tide spreads across the floor.",
    },
    { id: "lava", of: "danger", about: "the fluid is lava" },
  ],
  build(context) {
    const sealed = { conditions: TRAPPED, responses: waysOut(context, "trapped", "a sealed door") };
    if (context.has("danger")) {
      const grazed = [...hold("trapped", "has the first damage halved"), set(GRAZED, 1)];
      return { ...sealed, effects: [within(ROOM, [reflex(context, hold("trapped"), grazed)]), immersion(context)] };
    }
    const rise = context.number("rise", 30, [10, 300], "centimetres that it rises in a round");
    const height = context.number("height", 3, [1, 10], "the room's height in metres");
    const full = Math.ceil((height * 100) / rise);
    const submerged: Effects = [say("The room is full."), within(ROOM, drowning(context))];
    const schedule = Array.from({ length: full }, (_, index) => ({
      round: index + 1,
      effects: index + 1 < full ? [say(`The water is ${((index + 1) * rise) / 100} m deep.`)] : submerged,
    }));
    return {
      ...sealed,
      tags: ["flood"],
      notes: {
        Water:
          "Once the room is full, it stays full even if the mechanism is stopped, and everyone starts to hold their breath.",
      },
      effects: [within(ROOM, [shutIn(context, "trapped")]), lasting(full, { schedule })],
    };
  },
};
