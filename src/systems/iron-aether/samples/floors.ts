import type { Effect, Effects } from "../../../model/effects.ts";
import {
  condition,
  damage,
  duration,
  ensnare,
  GRAZED,
  halved,
  hold,
  immersion,
  lasting,
  patch,
  reflex,
  set,
  shared,
  shutIn,
  strike,
  thoseCaught,
  thoseLeft,
  waysOut,
  within,
} from "../blocks.ts";
import { BY_NAME } from "../conditions.ts";
import { creatures } from "../creatures.ts";
import { LOST, oneOnly, plateOrWire, type Sample } from "../sample.ts";

/** Traps underfoot, and those that hold their victim. */

export const burningSurface: Sample = {
  id: "burning-surface",
  name: "Burning Surface",
  type: "simple",
  triggers: plateOrWire(20, 12),
  scale: "rounds",
  places: ["room", "corridor", "stairs"],
  purpose: "To deny a piece of ground, and buy its owner time.",
  clue: "The floor has a greasy sheen, and no cobweb hangs above it.",
  part: "Channels of fuel run through the floor.",
  description: "The floor goes up in a sheet of flame.",
  fittings: oneOnly("Each replaces the fire, and a surface does one thing", [
    {
      id: "electrified",
      name: "Electrified Surface",
      triggers: plateOrWire(25, 22),
      about: "current takes the place of fire, with the same dice",
      clue: "The air tastes of metal, and the hair on your arms lifts.",
      part: "Bare copper is laid between the flagstones.",
      description: "Blue sparks crawl across the floor.",
    },
    {
      id: "frictionless",
      name: "Frictionless Surface",
      triggers: { ...plateOrWire(15, 10), "no-trigger": 10 },
      about: "it is slick, and does not burn",
      purpose: "To put pursuers on their backs.",
      clue: "The floor is oddly clean, without one footprint on it.",
      part: "The floor is polished like glass.",
      description: "All at once there is no grip underfoot.",
    },
  ]),
  build(context) {
    const area = patch(context, 3);
    if (context.has("frictionless")) return { effects: [within(area, [ensnare(context, [condition("prone")])])] };
    const blow = damage("2d8", context.has("electrified") ? "electric" : "burn");
    const turns = lasting(duration(context, 3, "rounds that it lasts"), { each: [thoseLeft([blow])] });
    return {
      effects: [strike(context, area, shared(blow)), { ...turns, now: context.rule("first-turn-burns") === "yes" }],
      notes: {
        Timing:
          "Each round's damage comes at the start of the victim's turn. Anyone who walks in later takes it on entering too.",
      },
    };
  },
};

/** Ruling: the deepest pit, in metres, that is climbed in one turn. */
const SHALLOW = 6;
const LIQUIDS = ["acid", "lava", "water"];

export const pit: Sample = {
  id: "pit",
  name: "Pit",
  type: "simple",
  triggers: { "weak-floor": 5, "pressure-plate": 10 },
  scale: "depth",
  places: ["corridor", "room", "door", "chest"],
  purpose: "To split a group and cost it time, for the price of a hole.",
  clue: "Leaves and litter lie thicker here, and footsteps sound a little hollow.",
  part: "There is a drop under the floor.",
  description: "The floor gives way.",
  fittings: [
    {
      id: "dangerous",
      name: "Dangerous Pit",
      about: "something worse than the floor waits at the bottom",
      purpose: "To maim or kill whoever falls.",
    },
    ...oneOnly("One thing lies at the bottom of a pit", [
      ...LIQUIDS.map((id) => ({ id, of: "dangerous", about: `it is full of ${id}, which halves the fall` })),
      { id: "swarm", of: "dangerous", about: "a swarm lives at the bottom" },
    ]),
  ],
  build(context) {
    const depth = context.number("depth", 3, [3, 120], "depth in metres");
    const drop = damage(`${Math.floor(depth / 3)}d4`, "physical", "falling");
    const fall = LIQUIDS.some(context.has) ? halved(drop) : drop;
    const area = patch(context, 2);
    const height = `Whoever does not dodge clear falls ${depth} m.`;
    const Size = "For a Tiny creature, the fall's dice are d2s.";
    const save = (failure: Effects): Effect => reflex(context, failure, "half", { dr: 15 });
    if (context.has("acid") || context.has("lava")) {
      return {
        notes: { Fall: `${height} Climbing out is at half Speed, so the way to safety is twice the depth.`, Size },
        exit: 2 * depth,
        effects: [within(area, [set(GRAZED, 1), save([fall, set(GRAZED, 0)])]), immersion(context)],
      };
    }
    const notes = {
      Fall: `${height} Climbing out ${depth > SHALLOW ? "is at half Speed" : "takes a turn"}, with no roll unless you call for one.`,
      Size,
    };
    const spiked = context.has("dangerous") && !context.has("water") && !context.has("swarm");
    const spikes = spiked
      ? [damage(`${context.number("spikes", 3, [1, 30], "spikes that each lands on")}d8`, "physical")]
      : [];
    const swarm = context.has("swarm") ? [thoseCaught([creatures(context, 1, "swarm of insects")])] : [];
    return { notes, effects: [within(area, [save([fall, ...spikes])]), ...swarm] };
  },
};

/** Play goes round by round while someone is caught, so that their tries to get free take their time. */
const STRUGGLE: Effect = { kind: "rounds", until: "not victim.grappled" };
const RELEASE: Effect = { kind: "recover", name: "grappled" };
const PRYING = "victim.prying";

export const huntingTrap: Sample = {
  id: "hunting-trap",
  name: "Hunting Trap",
  type: "simple",
  triggers: { "pressure-plate": 5 },
  places: ["corridor", "room", "stairs", "chest"],
  purpose: "To hold one victim in place until its owner comes by.",
  clue: "A few links of rusty chain show through the litter.",
  part: "Toothed iron jaws lie open around it.",
  description: "Iron jaws snap shut.",
  fittings: [
    {
      id: "snare",
      name: "Suspension Snare",
      triggers: { tripwire: 5 },
      spot: { tripwire: 12 },
      about: "a noose takes the place of the jaws",
      clue: "Something overhead is bent further than it would like to be.",
      part: "A loop of cord lies on the ground.",
      description: "A cord whips tight and flies upward.",
    },
  ],
  build(context) {
    if (context.has("snare")) {
      const cut = {
        rounds: context.number("cutting", 1, [1, 20], "rounds to cut the cord"),
        success: [RELEASE, condition("prone")],
      };
      return {
        effects: [within(undefined, [ensnare(context, [...hold("grappled", "hangs by the ankles"), STRUGGLE])])],
        conditions: {
          grappled: { ...BY_NAME.grappled, about: "until the cord is cut, or the trap is reset or destroyed" },
        },
        release: cut.success,
        responses: [
          { label: "reach up and cut the cord", goal: "escape", ...cut },
          { label: "cut someone down", goal: "rescue", ...cut },
        ],
      };
    }
    const chain = context.number("chain", 1, [1, 20], "metres of chain");
    const bite = damage("1d6", "physical", "armor-only");
    const caught = [...hold("grappled"), STRUGGLE];
    const slowly: Effects = [RELEASE, { kind: "move", to: "clear" }, set(PRYING, 0)];
    return {
      effects: [within(undefined, [reflex(context, [bite, ...caught], [halved(bite), ...caught])])],
      conditions: {
        grappled: {
          ...BY_NAME.grappled,
          about: `held by the leg, on ${chain} m of chain. Each try to pry the jaws open takes a round`,
        },
      },
      release: [RELEASE],
      responses: [
        {
          label: "pry the jaws open",
          goal: "escape",
          check: { skill: "str", dc: 20 },
          requires: `not ${PRYING}`,
          success: [RELEASE],
          partial: [set(PRYING, 1), { kind: "delay", rounds: 2, effects: slowly }],
          failure: [damage(1, "physical", "final")],
        },
      ],
    };
  },
};

export const suddenPrison: Sample = {
  id: "sudden-prison",
  name: "Sudden Prison",
  type: "simple",
  triggers: plateOrWire(LOST),
  fittings: [],
  places: ["room", "corridor", "chest", "door"],
  purpose: "To take intruders alive.",
  clue: "A row of small, round dents crosses the floor.",
  part: "Iron bars are drawn up into the ceiling.",
  description: "Bars crash down on every side.",
  build: (context) => ({
    effects: [within(patch(context, 2), [shutIn(context, "imprisoned", 24)])],
    conditions: { imprisoned: { about: "caged until freed", speed: 0 } },
    responses: waysOut(context, "imprisoned", "the bars"),
  }),
};
