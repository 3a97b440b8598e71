import { type Effects, NO_ROLL } from "../../../../model/effects.ts";
import { damage, saveForHalf, say, when, within } from "../../blocks.ts";
import { type BuildRequest, type Design, type Family, UNDERFOOT } from "../../design.ts";

/** Feet. To be safe from the next bubble, a runner must get out of its burst and outpace a round of its drift. */
const BURST = 10;
const DRIFT = 30;

const GEM = when("1d6 == 1", "it has a core", [say("A glowing gem drops from the shards.")]);

function bursts(count: number, together: boolean, drifting: boolean): Effects {
  // Sharing each roll of a dozen would tie the victims' odds together, at great cost and with no change to their own.
  const shards = damage("1d10", undefined, count === 1 ? { shared: true } : {});
  const burst = [within(BURST, `a ${BURST}' radius`, saveForHalf(shards, { traits: ["magic", "dodge"] })), GEM];
  if (count === 1 || !(together || drifting)) return burst;
  return [
    together ? { kind: "repeat", times: count, effects: burst } : { kind: "rounds", count, now: true, each: burst },
  ];
}

function build({ appearing, options, rules }: BuildRequest): Design {
  const count = Number(appearing);
  const windy = options.has("windy");
  const together = windy || options.has("clustered");
  const spheres = count === 1 ? "A sphere of rainbow glass floats" : "Spheres of rainbow glass float";
  return {
    clue: `${spheres} at waist height, chiming softly and drifting your way.`,
    reveal: "The glass is thinner than an eggshell, and something inside is pushing to get out.",
    description: "The glass rings once, and bursts into a blizzard of splinters.",
    workarounds: ["Fan the glass aside with a cloak, or burst it with an arrow from more than 10' away."],
    warning: "The walls are furred with splinters of glass, and so is what lies on the floor.",
    notes: {
      Bubbles: `${count === 1 ? "There is one," : `There are ${count}, ${together ? "bunched together" : "spaced 11' apart"} and`} moving ${DRIFT}' a round. One in six leaves a 100 gp gem that shines for ever.`,
    },
    gist:
      count > 1 && !together
        ? [
            `A burst deals 1d10 damage to everyone within ${BURST}' (save vs. spells for half).`,
            `There are ${count} bubbles. Once one has burst, another drifts up and bursts in each round, until none is left or the party gets away.`,
          ]
        : undefined,
    sites: UNDERFOOT,
    tags: ["wide"],
    magical: true,
    noticed: "always",
    inert: true,
    reset: { kind: "none" },
    trigger: { kind: "touch", label: "the lightest touch", unavoidable: windy },
    disable: [{ skill: NO_ROLL, label: "set it off with arrows from a distance", result: "spends" }],
    ...(count > 1 && !together && { exit: BURST + DRIFT }),
    assumes: ["trap-caster-level", ...(count > 1 && !together ? (["bubbles-drift"] as const) : [])],
    effects: bursts(count, together, rules["bubbles-drift"] === "yes"),
  };
}

export const bubbles: Family = {
  type: "bubble",
  entries: () => [
    { name: "Dweomer Bubble", ref: 106, options: ["windy"], build },
    { name: "Dweomer Bubbles", ref: 106, options: ["clustered", "windy"], build },
  ],
};
