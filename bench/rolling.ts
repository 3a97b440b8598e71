import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import rollerParser from "dice-roller-parser";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { parseDice, seeded } from "../src/api/index.ts";
import { race } from "./race.ts";
import { atLeast, atMost, heading } from "./report.ts";

const ROLLS = 2_000;

const POOLS = [
  { text: "3d6", count: 3, sides: 6, bonus: 0 },
  { text: "1d20+5", count: 1, sides: 20, bonus: 5 },
  { text: "16d12+75", count: 16, sides: 12, bonus: 75 },
  { text: "4d6kh3" },
];

const many = (roll: () => number) => (): number => {
  let sum = 0;
  for (let index = 0; index < ROLLS; index++) sum += roll();
  return sum;
};

export function benchRolling(): void {
  const random = seeded("bench");
  const generator = xoroshiro128plus(1);
  const roller = new rollerParser.DiceRoller();
  for (const { text, count = 0, sides = 0, bonus = 0 } of POOLS) {
    const dice = parseDice(text);
    const rpgRoll = new DiceRoll(text);
    const parsed = roller.parse(text);
    const ms = race(
      {
        ours: many(() => dice.roll(random)),
        rpg: many(() => {
          rpgRoll.roll();
          return rpgRoll.total;
        }),
        parser: many(() => roller.rollParsed(parsed).value),
        bare: many(() => {
          let total = bonus;
          for (let die = 0; die < count; die++) total += uniformInt(generator, 1, sides);
          return total;
        }),
      },
      21,
    );
    heading(`Rolling ${text}, parsed once: ${(ROLLS / ms.ours / 1_000).toFixed(1)} million totals a second`);
    atLeast("speed against rpg-dice-roller", ms.rpg / ms.ours, 10);
    atLeast("speed against dice-roller-parser", ms.parser / ms.ours, 10);
    if (count > 0) atMost("time against a bare pure-rand loop", ms.ours / ms.bare, 2);
  }
}
