/** From the mildest to the worst. */
export const DANGERS = ["nuisance", "hurts", "deadly"] as const;
export type Danger = (typeof DANGERS)[number];
