import { MONSTER_LEVELS } from "../../blocks.ts";
import type { Family } from "../../design.ts";
import { slideEntry } from "./slide.ts";

const ENDS = [
  { pool: false, lair: 0 },
  { pool: true, lair: 0 },
  ...MONSTER_LEVELS.map((_, index) => ({ pool: false, lair: index + 1 })),
];

export const slides: Family = {
  type: "slide",
  entries: () =>
    (["floor", "stairs"] as const).flatMap((mouth) =>
      [1, 2, 3].flatMap((levels) => ENDS.map((end) => slideEntry({ mouth, levels, ...end }))),
    ),
};
