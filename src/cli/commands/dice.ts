import { distribution, parseDice, rollDice, seeded } from "../../api/index.ts";
import { mean } from "../../dice/distribution.ts";
import { histogram } from "../render/histogram.ts";
import { wrapped } from "../render/text.ts";
import { type Flags, seedOf } from "../setting.ts";
import { print, printJson, style } from "../terminal.ts";

export function diceCommand(expression = "", flags: Flags & { odds?: boolean } = {}): void {
  const dice = parseDice(expression);
  if (flags.odds) {
    const spread = distribution(dice);
    const totals = Array.from(spread.chances, (chance, index) => ({ total: spread.min + index, chance })).filter(
      ({ chance }) => chance > 0,
    );
    const figures = {
      dice: dice.text,
      min: spread.min,
      max: spread.min + spread.chances.length - 1,
      mean: mean(spread),
    };
    if (flags.json) printJson({ ...figures, distribution: totals });
    else
      print([
        `${dice.text}: ${figures.min} to ${figures.max}, mean ${Number(figures.mean.toFixed(3))}`,
        ...histogram(spread, 21),
      ]);
    return;
  }
  const seed = seedOf(flags);
  const { total, faces } = rollDice(dice, seeded(seed, "dice"));
  if (flags.json) printJson({ seed, dice: dice.text, total, faces });
  else
    print([
      style.bold(String(total)),
      ...wrapped(`${dice.text}${faces.length > 0 ? `: ${faces.join(" ")}` : ""}. Seed ${seed}.`).map((line) =>
        style.dim(line),
      ),
    ]);
}
