import type { Trap } from "../../model/trap.ts";

/**
 * The highest CR at which a mechanism is dealt, where there is one. A trap takes its CR's damage and XP whatever it is,
 * which a needle or a tank of dye could not account for. An id can still name any CR at which it is built.
 */
// biome-ignore format: a table
const TOP_CRS: Readonly<Record<number, readonly string[]>> = {
  3: ["venom-latch"],
  5: ["thrashing-line", "quicklime-bellows", "gardeners-rake", "kicking-capstan", "skittle-stair", "folding-stairs", "watchful-roost"],
  6: [
    "specimen-collector", "quillpod-planter", "rivet-ants", "shattered-chandelier", "second-bottom", "toll-of-hands",
    "heel-hoist", "strongbox-jaws", "barbed-cargo-net", "iron-jaws", "misers-curse", "stair-of-dread", "weeping-keys",
  ],
  7: [
    "tossing-floor", "low-then-high", "tightening-wire", "flour-and-flint", "bolting-chest", "peeling-stair",
    "safe-distance", "swollen-battery", "cure-for-a-price", "leaden-dust", "endless-stair", "four-measures", "slow-gong",
    "glass-bowl", "backward-hall",
  ],
  8: [
    "second-in-line", "smouldering-pitch", "swinging-ram", "hammer-and-anvil", "drench-and-freeze", "bouncers-door",
    "inverted-grav-plate", "borrowed-wound", "clinging-burr", "singing-boards", "tin-magpie", "cutpurse-brushes",
    "counting-stair", "courteous-chair", "bell-or-burden", "patient-box", "helpful-light", "three-legged-yoke",
    "borrowed-voice",
  ],
  10: [
    "lookouts-reward", "floor-spears", "wall-crossbow", "returning-blade", "acid-spitter", "confused-autosurgeon",
    "choking-vapor", "lockout-stunner", "deep-clean-cycle", "looking-glass-door", "gaol-bubble",
    "narrow-virtue", "swallowing-floor", "open-ear", "hungry-lock", "clinging-handle", "one-honest-label",
    "tattling-hoard",
  ],
};

const TOPS = new Map<string, number>(
  Object.entries(TOP_CRS).flatMap(([cr, ids]) => ids.map((id) => [`starfinder/${id}`, Number(cr)] as const)),
);

export const suitsItsCr = ({ id, level }: Trap): boolean =>
  (level ?? 0) <= (TOPS.get(id.split(".")[0] ?? "") ?? Number.POSITIVE_INFINITY);
