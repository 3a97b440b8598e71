/** From the mildest to the worst. */
export const DANGERS = ["nuisance", "hurts", "deadly"] as const;
/** How dangerous a trap or a fight is to a party, in one word. */
export type Danger = (typeof DANGERS)[number];
