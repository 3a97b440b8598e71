export const POISON_TYPES = ["A", "B", "C", "D"] as const;

export type PoisonType = (typeof POISON_TYPES)[number];
