import { D10, figuresFor, type Severity, type SeverityFigures } from "../statistics.ts";

/** The figures of one severity and tier, for a mechanism to build from. */
export interface Dnd5eKit extends SeverityFigures {
  /** The row's damage. */
  readonly all: string;
  /** One of so many equal shares of it. */
  share(count: number): string;
}

/** Dice with the mean of a share of so many d10s, to the nearest die of the size that comes closest. */
function shareOf(d10s: number, shares: number): string {
  const mean = (D10 * d10s) / shares;
  const pools = [10, 8, 6, 4].map((sides) => {
    const count = Math.max(1, Math.round(mean / ((sides + 1) / 2)));
    return { text: `${count}d${sides}`, off: Math.max(0.05 * mean, Math.abs((count * (sides + 1)) / 2 - mean)) };
  });
  return pools.reduce((best, pool) => (pool.off < best.off ? pool : best)).text;
}

export function kitFor(severity: Severity, tier: number): Dnd5eKit {
  const figures = figuresFor(severity, tier);
  return { ...figures, all: `${figures.dice}d10`, share: (count) => shareOf(figures.dice, count) };
}
