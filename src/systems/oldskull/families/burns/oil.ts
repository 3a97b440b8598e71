import type { Effects, RollEffect, TargetsEffect } from "../../../../model/effects.ts";
import { abilityCheck, condition, damage, everyoneIn, type SaveTrait, save, say, when } from "../../blocks.ts";
import { paceOf } from "../../checks.ts";
import { ANYWHERE, type BuildRequest, type CompendiumEntry, UNDERFOOT } from "../../design.ts";
import { afterburn } from "./flames.ts";

const burning = (part: string): Effects => [damage(`2d6${part}`, "fire"), afterburn(damage(`1d6${part}`, "fire"))];

/** One save halves both rounds of it. */
function blaze(area: string, traits: readonly SaveTrait[]): Effects {
  return [
    say("The oil goes up with a thump."),
    everyoneIn(area, save("spells", burning(""), { traits, success: burning("/2") })),
  ];
}

const BLAZE = "takes 2d6 fire damage, and 1d6 in the next round. One save vs. spells halves both.";

const CATCHING: RollEffect = {
  kind: "roll",
  name: "catchers",
  amount: "1d4",
  effects: [
    everyoneIn(
      "the 10' square",
      when("not caught and tries < catchers", "one of that many, until the cinder is caught", [
        { kind: "set", name: "tries", to: "tries + 1" },
        {
          kind: "test",
          skill: "hit",
          dc: 0,
          failure: [],
          success: [say("The cinder is caught."), damage("1d4", "fire"), { kind: "set", name: "caught", to: 1 }],
        },
      ]),
    ),
  ],
};

const oilAndCinder: CompendiumEntry = {
  name: "Oil and Magical Cinder",
  ref: 205,
  build: ({ rules }) => ({
    clue: "Bits of a clay flask crunch underfoot. High above is one red point of light.",
    reveal: "A flask hangs on a catch in the ceiling, next to an ember that never goes out.",
    description: "A flask shatters at your feet and splashes you with oil. Then a glowing cinder drifts down.",
    workarounds: ["Spread sand on the floor, or hold a pot of water under the ember."],
    warning: "Charred bones lie in a black stain.",
    gist: [
      "The nearest 1d4 people in the 10' square may snatch at the cinder, with an attack roll vs. AC 0. Catching it costs 1d4 fire damage, and ends the danger.",
      `If it lands, everyone in the square ${BLAZE}`,
    ],
    sites: ANYWHERE,
    magical: true,
    assumes: ["cinder-catch"],
    ...(rules["cinder-catch"] === "yes" && {
      notes: { Cinder: "1d4 of them may snatch at it. Catching it burns a hand, and saves everyone from the blaze." },
    }),
    ...(rules["cinder-catch"] === "yes"
      ? {
          counters: { caught: 0, tries: 0 },
          effects: [CATCHING, when("not caught", "nobody catches it", blaze("the 10' square", ["dodge", "fire"]))],
        }
      : { effects: blaze("the 10' square", ["dodge", "fire"]) }),
  }),
};

/** The percent chance that each light sets the oil off when its bearer falls. */
const SPARKS: Readonly<Record<string, number>> = { torch: 50, lantern: 30, candle: 15, "enclosed-lantern": 10 };
const OTHER_LIGHTS = ["candle", "enclosed-lantern"];

const BEARERS: Readonly<Record<string, Pick<TargetsEffect, "who" | "ranks">>> = {
  leader: { who: "trigger" },
  "front-rank": { who: "area", ranks: [1] },
  everyone: { who: "area" },
};

function ignition(light: string, { rules }: BuildRequest): Effects {
  const percent = SPARKS[light];
  if (percent === undefined) return [];
  const spark = when(`1d100 <= ${percent}`, "the flame finds the oil", [{ kind: "set", name: "alight", to: 1 }]);
  const bearers = BEARERS[rules["light-bearers"]] as Pick<TargetsEffect, "who" | "ranks">;
  return [
    { kind: "targets", ...bearers, where: "victim.sprawled", effects: [spark] },
    when(
      "alight",
      `the ${light.replace("-", " ")} of a bearer who falls lights the oil (${percent}% each)`,
      blaze("the slick", ["fire"]),
    ),
  ];
}

const spilledOil: CompendiumEntry = {
  name: "Oil, Spilled",
  ref: 206,
  options: OTHER_LIGHTS,
  build(request) {
    const { rules, options } = request;
    const light = OTHER_LIGHTS.find((one) => options.has(one)) ?? rules.light;
    const grade = light === "none" || paceOf(rules) === "running" ? "average" : "easy";
    const slip = abilityCheck("dex", grade, [condition("sprawled", 1)]);
    return {
      clue: "A cracked jar lies on its side, and the floor beyond it is dark.",
      reveal: "The floor is slick with lamp oil from wall to wall.",
      description: "The floor is suddenly as slick as ice.",
      workarounds: ["Scatter sand or flour on it, crawl across, or burn it off from a distance."],
      warning: "A burnt hand still grips the stump of a torch.",
      gist: [
        `Everyone on the oil makes a DEX check (${grade}), or lies helpless for 1 round.`,
        `If someone falls with ${light === "enclosed-lantern" ? "an" : "a"} ${light.replace("-", " ")}, the oil has a ${SPARKS[light]}% chance to catch. Everyone on it then ${BLAZE}`,
      ],
      sites: UNDERFOOT,
      tags: ["wide"],
      inert: true,
      trigger: { kind: "location", sense: "weight", label: "walking onto the oil" },
      reset: { kind: "immediate" },
      notes: { Slick: "It stays until it burns." },
      assumes: ["light", "pace", "light-bearers"],
      counters: { alight: 0 },
      conditions: { sprawled: { about: "prone and helpless", cannotAct: true, modifiers: { exposed: 4 } } },
      effects: [{ ...everyoneIn("the slick", slip), where: "not victim.flying" }, ...ignition(light, request)],
    };
  },
};

export const OILS: readonly CompendiumEntry[] = [oilAndCinder, spilledOil];
