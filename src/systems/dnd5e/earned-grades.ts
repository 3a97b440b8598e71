import type { Trap } from "../../model/trap.ts";

/** A mechanism is not dealt under a heading that its odds would contradict. An id can still name any grade. */

/** These are a nuisance to the default party whatever their figures, so they are dealt only as setbacks. */
// biome-ignore format: a table
const SETBACKS = [
  "singing-boards", "slow-gong", "tattling-hoard", "helpful-light", "open-ear", "watchful-roost", "borrowed-voice",
  "lodestone-lintel", "bolting-hoard", "cutpurse-brushes", "hungry-lock", "ink-thief", "tin-magpie", "face-taker",
  "courteous-chair", "heel-hoist", "clinging-handle", "swallowing-floor", "endless-stair", "three-legged-yoke",
  "leaden-dust", "tangled-tongue", "glass-bowl", "turned-around", "toll-of-hands", "heirs-portion", "name-the-guilty",
  "bell-or-burden", "four-measures", "backward-hall", "counting-stair", "looking-glass-door", "patient-box",
  "burning-eye",
];

/** The tiers at which others are not dealt: for being a nuisance or, as a setback, for blows of a d4 or less. */
// biome-ignore format: a table
const UNEARNED: Readonly<Record<string, Readonly<Record<string, readonly number[]>>>> = {
  setback: {
    "burning-eye": [1], "closing-walls": [1], "smouldering-pitch": [1], "stinging-spines": [1], "thrashing-line": [1],
  },
  dangerous: {
    "arrow-gallery": [1, 2, 3], "pendulum-hall": [1, 2, 3], "barbed-net": [1, 2], "closing-walls": [1, 2, 3, 4],
    "deep-coffer": [3, 4], "false-company": [3, 4], "one-honest-label": [3, 4], "hammer-and-anvil": [1],
    "returning-blade": [1, 2, 3], "second-bottom": [1, 2, 3, 4], "stay-standing": [1, 2, 3, 4], "rising-whistle": [1],
    "tossing-floor": [1, 3], "bolting-chest": [2], "thrashing-line": [1, 2], "tightening-wire": [2],
  },
  deadly: { "deep-coffer": [3, 4], "stay-standing": [3, 4] },
};

export function earnsItsGrade({ id, type = "", level }: Trap): boolean {
  const mechanism = id.slice(id.indexOf("/") + 1, id.indexOf("."));
  if (type !== "setback" && SETBACKS.includes(mechanism)) return false;
  return !UNEARNED[type]?.[mechanism]?.includes(level ?? 0);
}
