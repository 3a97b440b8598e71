import { parseDice } from "../../../dice/dice.ts";
import type { Rules } from "../../../model/assumptions.ts";
import { statistics } from "../statistics.ts";
import type { Kit } from "./mechanism.ts";

/** Dice with about this share of the mean of `whole`, of the same size where that comes close enough. */
function shareOf(whole: string, share: number): string {
  const { min, max, sides } = parseDice(whole);
  const [size = 6] = sides;
  const wanted = (share * (min + max)) / 2;
  if (share === 1) return whole;
  if (min > sides.length + 10) {
    const count = Math.max(1, Math.round(sides.length * share));
    const bonus = Math.round(wanted - (count * (size + 1)) / 2);
    return bonus > 0 ? `${count}d${size}+${bonus}` : `${count}d${size}`;
  }
  const pools = [size, 8, 6, 4].map((die) => {
    const count = Math.max(1, Math.round((2 * wanted) / (die + 1)));
    return { text: `${count}d${die}`, error: Math.abs((count * (die + 1)) / 2 - wanted) / wanted };
  });
  return (
    pools.find(({ error }) => error <= 0.08) ?? pools.reduce((best, pool) => (pool.error < best.error ? pool : best))
  ).text;
}

export function kitFor(cr: number, rules: Rules): Kit {
  const row = statistics(cr);
  const { min, max } = parseDice(row.damage);
  const [fort, reflex] =
    rules["part-good-save"] === "fort" ? [row.goodSave, row.poorSave] : [row.poorSave, row.goodSave];
  return {
    ...row,
    mean: (min + max) / 2,
    restDays: Number(rules["poison-rest-days"]),
    dice: (share) => shareOf(row.damage, share),
    part: (id, name, { count, hardness = Number(rules["part-hardness"]), lastEffect } = {}) => ({
      id,
      name,
      ...(count && { count }),
      hp: Math.ceil(row.hp / (count ?? 1)),
      figures: { eac: row.eac, kac: row.kac, fort, reflex, hardness },
      ...(lastEffect && { lastEffect }),
    }),
  };
}
