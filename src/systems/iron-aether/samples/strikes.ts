import type { Effects } from "../../../model/effects.ts";
import {
  condition,
  damage,
  duration,
  ensnare,
  lasting,
  openDice,
  patch,
  radius,
  radiusOf,
  repeating,
  shared,
  strike,
  thoseCaught,
  thoseLeft,
  together,
  within,
} from "../blocks.ts";
import { withEdge } from "../checks.ts";
import { creatures } from "../creatures.ts";
import { LOST, oneOnly, plateOrWire, type Sample } from "../sample.ts";
import { ROUND_SECONDS } from "../terms.ts";

/** Traps that hit, cut or burn. */

export const emergingSpikes: Sample = {
  id: "emerging-spikes",
  name: "Emerging Spikes",
  type: "simple",
  triggers: plateOrWire(12, 15),
  scale: "spikes",
  places: ["corridor", "room", "stairs", "door", "chest"],
  purpose: "To wound and slow whoever leads the way.",
  clue: "The floor has a neat, dimpled pattern, and rust has gathered in the dimples.",
  part: "Iron points wait in rows of holes.",
  description: "Spikes shoot up out of the floor.",
  fittings: [
    {
      id: "repeating",
      name: "Repeating Spikes",
      element: "Spikes",
      type: "complex",
      triggers: plateOrWire(15, 18),
      about: "they thrust again and again, and each thrust is a blow of its own",
      purpose: "To close a passage for a while, and punish anyone who stays in it.",
    },
    {
      id: "blades",
      name: "Surface Blades",
      element: "Blades",
      about: "blades take the place of spikes, with the same figures",
      clue: "Long, thin seams run across the floor, with no dust in them.",
      part: "Honed edges wait in slots in the floor.",
      description: "Blades spring up out of the floor.",
    },
  ],
  build(context) {
    const count = context.number(
      "spikes",
      3,
      [1, 30],
      `${context.has("blades") ? "blades" : "spikes"} in each creature's space`,
    );
    const area = patch(context, 2);
    const blow = damage(`${count}d8`, "physical");
    if (!context.has("repeating")) return { effects: [strike(context, area, blow)] };
    const interval = context.number("interval", 2, [1, 12], "seconds between thrusts");
    const before = (round: number): number => Math.ceil((round * ROUND_SECONDS) / interval);
    const thrusts = Array.from({ length: duration(context, 3) }, (_, round) => before(round + 1) - before(round));
    return { effects: repeating(context, area, blow, thrusts) };
  },
};

export const explosion: Sample = {
  id: "explosion",
  name: "Explosion",
  type: "simple",
  triggers: { timer: LOST, ...plateOrWire(LOST) },
  scale: "dice",
  once: true,
  places: ["room", "corridor", "door", "chest", "console"],
  purpose: "To kill a whole group, or to destroy what it came for.",
  clue: "There is a whiff of bad eggs, and a little black grit underfoot.",
  part: "Kegs of powder are stacked behind a thin panel.",
  description: "A white roar fills the world, and the floor jumps.",
  fittings: [
    {
      id: "shrapnel",
      name: "Shrapnel Blast",
      about: "scrap around the charge adds 2d12 physical, to objects too",
      description: "A white roar fills the world, and the air is thick with flying metal.",
    },
  ],
  build(context) {
    const blow = together([openDice(context, 4, 10), "burn"], context.has("shrapnel") && ["2d12", "physical"]);
    const reach = radiusOf(context, 3);
    const effects = [strike(context, radius(reach), shared(blow)), thoseCaught([condition("prone")])];
    if (context.trigger !== "timer") return { effects };
    const rounds = context.number("timer", 1, [1, 100], "rounds on the timer");
    return { effects: [{ kind: "delay", rounds, effects }], exit: reach };
  },
};

export const fallingObjects: Sample = {
  id: "falling-objects",
  name: "Falling Object(s)",
  type: "simple",
  triggers: plateOrWire(LOST),
  scale: "dice",
  places: ["corridor", "room", "stairs", "door"],
  purpose: "To bruise intruders cheaply, with whatever lay to hand.",
  clue: "The floor here is chipped in several places, and something creaks overhead.",
  part: "A heavy load hangs in the shadows above.",
  description: "Rocks and logs come crashing down.",
  fittings: [
    {
      id: "swinging",
      name: "Swinging Object(s)",
      about: "it hangs on a rope, and comes back in the next round",
      description: "A great weight comes hurtling down out of the dark.",
    },
    { id: "spiked", name: "Spiked Object(s)", about: "spikes add 2d8 physical" },
    { id: "burning", name: "Burning Object(s)", about: "flames add 2d6 burn" },
  ],
  build(context) {
    const blow = together(
      // Ruling: enough to bruise through the R-DEF of 8 that light armor gives.
      [openDice(context, 4, 6), "physical"],
      context.has("spiked") && ["2d8", "physical"],
      context.has("burning") && ["2d6", "burn"],
    );
    const first = strike(context, patch(context, 2), shared(blow));
    if (!context.has("swinging")) return { effects: [first] };
    const unseen = { ...blow, amount: withEdge(String(blow.amount), 1, { advantage: context.rule("advantage") }) };
    const back: Effects = [
      thoseLeft([
        {
          kind: "when",
          is: "warned",
          label: "they had seen the rope beforehand",
          effects: [blow],
          otherwise: [unseen],
        },
      ]),
    ];
    return { effects: [first, lasting(2, { schedule: [{ round: 2, effects: back }] })] };
  },
};

export const flameSpout: Sample = {
  id: "flame-spout",
  name: "Flame Spout",
  type: "simple",
  triggers: plateOrWire(LOST),
  fittings: [],
  places: ["corridor", "door", "chest", "room", "stairs"],
  purpose: "To scorch whoever stands before something worth guarding.",
  clue: "One wall is a shade darker than the other, and the air smells of lamp oil.",
  part: "A sooty nozzle points down the way.",
  description: "A jet of fire roars out of the wall.",
  build(context) {
    const line = `a line of ${context.number("length", 4, [2, 6], "length in metres")} m`;
    return { effects: [strike(context, line, shared(damage("2d12", "burn")))] };
  },
};

export const projectile: Sample = {
  id: "projectile",
  name: "Projectile",
  also: ["projectiles"],
  type: "simple",
  triggers: plateOrWire(LOST),
  scale: "projectiles",
  places: ["corridor", "door", "chest", "room", "stairs"],
  purpose: "To pick off the first one through, and wear the group down.",
  clue: "The far wall is pocked at about the height of a chest.",
  part: "Loaded weapons are aimed through slits in the wall.",
  description: "Something snaps, and shots fly out of the wall.",
  fittings: [
    {
      id: "flaming",
      name: "Flaming Projectiles",
      about: "each adds 1d4 burn",
      clash: { with: ["bullets", "miniballs"], rule: "Bullets and miniballs cannot be set alight" },
      description: "Something snaps, and burning shafts streak out of the wall.",
    },
    ...oneOnly("It fires one kind of projectile", [
      { id: "bullets", about: "it fires bullets, not bolts" },
      { id: "miniballs", about: "it fires miniballs, not bolts" },
    ]),
    { id: "volley", about: "it fires as many at each creature in its lines" },
  ],
  build(context) {
    const count = context.number("projectiles", 3, [1, 20], "projectiles, of two dice each");
    const dice = `${2 * count}d${context.number("die", 6, [2, 20], "the weapon's die")}`;
    const blow = together([dice, "physical"], context.has("flaming") && [`${count}d4`, "burn"]);
    return { effects: [strike(context, context.has("volley") ? "its lines of fire" : undefined, blow)] };
  },
};

export const rollingBoulder: Sample = {
  id: "rolling-boulder",
  name: "Rolling Boulder",
  also: ["rolling boulder/log", "rolling log", "boulder"],
  type: "simple",
  triggers: plateOrWire(15),
  scale: "dice",
  places: ["corridor", "stairs"],
  purpose: "To flatten a whole group, or to chase it back the way it came.",
  clue: "The way slopes steadily, and its floor is worn into a shallow trough.",
  part: "A huge round mass rests on a chock at the top of the slope.",
  description: "With a rumble, something huge comes rolling down the slope.",
  fittings: [
    {
      id: "burning",
      name: "Burning Boulder/Log",
      also: ["burning boulder", "burning log"],
      about: "flames add 2d6 burn",
    },
    {
      id: "spiked",
      name: "Spiked Boulder/Log",
      also: ["spiked boulder", "spiked log"],
      about: "spikes add 2d8 physical",
    },
  ],
  build(context) {
    const blow = together(
      [openDice(context, 5, 10), "physical"],
      context.has("spiked") && ["2d8", "physical"],
      context.has("burning") && ["2d6", "burn"],
    );
    return { effects: [strike(context, patch(context, 2, 10), shared(blow))] };
  },
};

export const suspendedBucket: Sample = {
  id: "suspended-bucket",
  name: "Suspended Bucket",
  type: "simple",
  scale: "dice",
  triggers: { "opening-door": 10, tripwire: 5 },
  places: ["door", "corridor", "room"],
  purpose: "To sting, mark or shame whoever comes in uninvited.",
  clue: "There are old splash marks on the floor.",
  part: "A full bucket is balanced overhead.",
  description: "A bucket tips, and hissing liquid pours down.",
  fittings: oneOnly("The bucket has one filling", [
    { id: "oil", about: "it holds flammable oil, not acid", description: "A bucket tips, and reeking oil pours down." },
    { id: "spiders", about: "it holds spiders, not acid", description: "A bucket tips, and it rains spiders." },
  ]),
  build(context) {
    const area = "the space under the bucket";
    if (context.has("oil")) {
      const conditions = {
        oiled: {
          about: "soaked in oil, which any flame will light",
          noEffect: "Oil does nothing until it is lit, and this trap has no flame.",
        },
      };
      return { effects: [within(area, [ensnare(context, [condition("oiled")])])], conditions };
    }
    // Ruling: a vial of acid is a d4, and a bucket holds five vials.
    if (!context.has("spiders"))
      return { effects: [strike(context, area, shared(damage(openDice(context, 5, 4), "caustic")))] };
    const swarm: Effects = [creatures(context, 1, "swarm of spiders")];
    return {
      effects: [within(area, [ensnare(context, [condition("infested")])]), ...swarm],
      conditions: {
        infested: {
          about: "spiders are all over them, so the swarm begins the fight in their space",
          noEffect: "It only says where the fight with the swarm begins.",
        },
      },
      regardless: swarm,
    };
  },
};

export const swingingWeapon: Sample = {
  id: "swinging-weapon",
  name: "Swinging Weapon",
  type: "simple",
  triggers: plateOrWire(LOST),
  places: ["corridor", "door", "chest", "room", "stairs"],
  purpose: "To cut down the first one through.",
  clue: "A curved scratch marks the wall, above an old brown stain.",
  part: "A weapon is drawn back on a sprung arm.",
  description: "A blade sweeps down from above.",
  fittings: [
    {
      id: "blades",
      name: "Swinging Blades",
      element: "Blades",
      type: "complex",
      about: "many blades sweep an area, round after round",
      purpose: "To bar a passage for as long as the blades swing.",
      part: "A row of blades hangs in slots in the ceiling.",
      description: "Blade after blade swings across the way.",
    },
  ],
  build(context) {
    const blow = damage(`3d${context.number("die", 8, [2, 20], "the weapon's die")}`, "physical");
    if (!context.has("blades")) return { effects: [strike(context, undefined, blow)] };
    return { effects: repeating(context, patch(context, 1, 3), blow, new Array(duration(context, 3)).fill(1)) };
  },
};

export const crushingColumns: Sample = {
  id: "crushing-columns",
  name: "Crushing Columns",
  element: "Columns",
  type: "complex",
  triggers: plateOrWire(25),
  scale: "dice",
  fittings: [],
  places: ["corridor", "room"],
  purpose: "To make a stretch of floor deadly to cross or to linger on.",
  clue: "Rings of fine powder lie on the floor, ground as smooth as flour.",
  part: "The butts of great columns hang flush with the ceiling.",
  description: "Stone columns slam down, rise, and slam down again.",
  build(context) {
    const blow = damage(openDice(context, 4, 12), "physical");
    return { effects: repeating(context, patch(context, 2), blow, new Array(duration(context, 3)).fill(1)) };
  },
};
