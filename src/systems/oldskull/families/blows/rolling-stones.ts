import { counted } from "../../../../common/words.ts";
import type { Effect } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { abilityCheck, damage, everyoneIn, when } from "../../blocks.ts";
import type { CompendiumEntry } from "../../design.ts";

interface Stone {
  readonly name: string;
  readonly ref: number;
  readonly dice: number;
  readonly speed: number;
  /** The assumption that says how many dice each victim takes off it. Without one, it is one. */
  readonly slowing?: "millstone-loss";
}

const lossOf = ({ slowing }: Stone, rules: OldskullRules): number => (slowing ? rules[slowing] : 1);

function crush(loss: number): Effect {
  return everyoneIn(
    "its path, in marching order",
    when("momentum > 0", "it is still rolling", [
      { ...abilityCheck("dex", "hard", [damage("(momentum)d10")]), success: "half" },
      { kind: "set", name: "momentum", to: `momentum - ${loss}` },
    ]),
  );
}

function rollingStone(stone: Stone): CompendiumEntry {
  const { name, ref, dice, speed, slowing } = stone;
  const thing = name.toLowerCase();
  return {
    name: `Rolling ${name}`,
    ref,
    parameters: { lead: { value: 1, min: 0, max: 10, about: "rounds of head start (our figure)" } },
    build: ({ rules, value }) => {
      const lead = value("lead");
      const loss = lossOf(stone, rules);
      const impact = crush(loss);
      return {
        clue: "The way climbs steeply, and a smooth trough is worn down the middle of the floor.",
        reveal: `At the top of the slope, a ${thing} leans on a single chock.`,
        description: `A thud, then a rumble that grows and grows. A ${thing} is coming down the slope.`,
        workarounds: [
          "Find a door or a niche to duck into, spike the chock in place, or let it roll by before you climb.",
        ],
        warning: "The wall at the foot of the slope is cratered, with scraps of mail pressed into it.",
        notes: {
          Momentum: `It starts at ${dice}d10 and ${speed}' a round, and loses ${loss}d10 and ${(speed / dice) * loss}' with each one that it hits.`,
        },
        gist: [
          `${lead > 0 ? `The party has ${counted(lead, "round")} to get out of its path. Then it` : "It"} strikes everyone in its way, in marching order.`,
          `The first takes ${dice}d10 damage, and each one after takes ${loss}d10 less. A DEX check (hard) halves it.`,
        ],
        sites: ["corridor", "staircase"],
        tags: ["wide"],
        stone: true,
        assumes: slowing ? [slowing] : undefined,
        counters: { momentum: dice },
        effects: [lead > 0 ? { kind: "rounds", count: lead, schedule: [{ round: lead, effects: [impact] }] } : impact],
      };
    },
  };
}

export const rollingStones: readonly CompendiumEntry[] = [
  rollingStone({ name: "Boulder", ref: 234, dice: 6, speed: 60 }),
  rollingStone({ name: "Millstone", ref: 235, dice: 3, speed: 90, slowing: "millstone-loss" }),
];
