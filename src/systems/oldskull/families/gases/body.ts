import type { Effects } from "../../../../model/effects.ts";
import { condition, damage, everyoneIn, ruling, save, set, when } from "../../blocks.ts";
import { lostHpMark, SIGHTLESS } from "../../conditions.ts";
import { inhaled, whenBreathed } from "./breath.ts";
import type { Gas } from "./gas.ts";
import { whileInside } from "./lingering.ts";
import { POISONOUS } from "./poisonous.ts";

/** Gases that work on the body. */

const blinding: Gas = {
  name: "Blinding",
  look: "a stinging white smoke",
  sign: "The air smells of pepper, and your eyes begin to water.",
  trace: "Smeared handprints grope along the wall above it.",
  options: ["eyes-shut"],
  build(form, { rules, options }) {
    const test = save("poison", [condition("blinded", "6d10")]);
    const unguarded = {
      effects: [everyoneIn(form.area, test)],
      notes: { Breath: "Holding it is no help unless the players say that they shut their eyes too (eyes-shut)." },
      assumes: ["gas-rounds"] as const,
    };
    const { effects, notes, assumes } = options.has("eyes-shut") ? whenBreathed(form, rules, test) : unguarded;
    return {
      notes,
      assumes: [...assumes, "blind-handiwork"],
      effects: [...effects, whileInside("it", "tearblind")],
      gist: options.has("eyes-shut")
        ? undefined
        : [
            `Everyone in ${form.area} saves vs. poison, or is blind for 6d10 rounds. Holding their breath is no help, unless they shut their eyes too.`,
            "Even with a save, nobody can see until they are out of the gas.",
          ],
      workarounds: ["Bind your eyes, hold your breath and follow the wall."],
      conditions: { tearblind: { about: "blind with tears until out of the gas", ...SIGHTLESS } },
    };
  },
};

const DECAYED = `victim.${lostHpMark("decaying")}`;

const decaying: Gas = {
  name: "Decaying",
  look: "a brown, greasy miasma",
  sign: "The air smells of spoiled meat, and the timbers ahead have gone soft.",
  trace: "A scrap of leather beside it has rotted to slime.",
  build: inhaled([set(DECAYED, `${DECAYED} * victim.decaying`), condition("decaying")], {
    tags: ["lasting", "disease"],
    conditions: {
      decaying: {
        about: "a disease whose damage no healing restores until it is cured",
        grave: true,
        loss: "rotting to death",
        course: { every: { amount: 1, unit: "hour" }, each: [set(DECAYED, `${DECAYED} + 1`), damage(1)] },
      },
    },
    responses: [{ label: "use holy water or Cure Disease", goal: "cure", condition: "decaying" }],
  }),
};

const nauseating: Gas = {
  name: "Nauseating",
  look: "a curdled yellow fog",
  sign: "A whiff of bad eggs reaches you. Somebody has been sick here.",
  trace: "Somebody has been sick here.",
  build: inhaled([condition("nauseated", "1d8+1")], {
    conditions: {
      nauseated: {
        about: "cannot move, attack or cast; no shield or DEX to AC",
        cannotAct: true,
        modifiers: { unguarded: 1 },
      },
    },
  }),
};

const paralyzing: Gas = {
  name: "Paralyzing",
  look: "a still, pale blue mist",
  sign: "Your tongue feels numb. Ahead lie gnawed bones, with no sign of a struggle.",
  trace: "Gnawed bones lie beside it, with no sign of a struggle.",
  build(form, request) {
    const usual = inhaled([condition("paralyzed", "1d4", "hour")])(form, request);
    const ifNobodyIsLeft: Effects = [
      {
        kind: "targets",
        who: "party",
        where: "not victim.paralyzed and not victim.down",
        effects: [{ kind: "set", name: "spared", to: 1 }],
      },
      when("not spared", "nobody is left standing", [
        {
          kind: "targets",
          who: "area",
          where: "victim.paralyzed",
          effects: [condition("paralyzed", "20+1d4", "hour")],
        },
        ruling("The whole party lies helpless for a day. What finds them there will probably kill them."),
      ]),
    ];
    return {
      ...usual,
      effects: [...usual.effects, ...ifNobodyIsLeft],
      gist: [
        `Everyone in ${form.area} who is not holding their breath saves vs. poison, or is paralyzed for 1d4 hours.`,
        "If it takes them all, they lie there for 20+1d4 hours, and you decide what finds them.",
      ],
      counters: { spared: 0 },
      workarounds: ["Send one ahead on a rope."],
    };
  },
};

const slowing: Gas = {
  name: "Slowing",
  look: "a thick amber haze",
  sign: "The air smells of resin. A moth goes by, and you can count its wingbeats.",
  trace: "A spider crosses it, one leg at a time.",
  build: inhaled([condition("slowed", "2d10")]),
};

const WEAKEN = [set("victim.sapped", "points"), condition("weakened", "6d10")];

const weakness: Gas = {
  name: "Weakness",
  look: "a thin, rust-red mist",
  sign: "The air tastes of copper. Someone has left a full pack on the floor.",
  trace: "Someone has left a full pack here, and crawled away.",
  build: (form, request) =>
    inhaled([{ kind: "roll", name: "points", amount: "2d4", effects: WEAKEN }], {
      gist: [
        `Everyone in ${form.area} who is not holding their breath saves vs. poison, or loses 2d4 points of both STR and DEX for 6d10 rounds.`,
      ],
      conditions: {
        weakened: {
          about: "STR and DEX are lower by the points rolled",
          modifiers: { str: -1, dex: -1 },
          per: "sapped",
        },
      },
    })(form, request),
};

export const BODY_GASES: readonly Gas[] = [blinding, decaying, nauseating, paralyzing, POISONOUS, slowing, weakness];
