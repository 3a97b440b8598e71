import type { KitRules } from "../model/capabilities/kit.ts";
import type { Place, Trigger } from "../model/trap.ts";

/** What sets a mechanism off. Each game has its own fittings of each kind: a pressure plate, or a weight sensor. */
export type TriggerKind = "plate" | "wire" | "floor" | "latch" | "lever" | "ward" | "sigil";

/** A common trigger, which many mechanisms can be wired to. */
export interface TriggerFitting {
  /** What ids and options call it. Left out, they use its kind. */
  readonly id?: string;
  readonly trigger: Trigger;
  /** What a search shows of it. */
  readonly seen: string;
  /** What anyone sees of it, which gives them a reason to handle it. It comes before a clue that tells of something else. */
  readonly scene?: string;
  readonly disarm: string;
  readonly magical?: boolean;
}

const FLOORS: readonly Place[] = ["corridor", "room", "stairs"];

export const FITTING_PLACES: Readonly<Record<TriggerKind, readonly Place[]>> = {
  plate: FLOORS,
  wire: FLOORS,
  floor: ["corridor", "room"],
  latch: ["door", "chest"],
  lever: ["console"],
  ward: [...FLOORS, "door"],
  sigil: ["door", "chest", "console"],
};

const underfoot = (label: string): Trigger => ({ kind: "location", sense: "weight", label });

export const FITTINGS: Readonly<Record<KitRules["genre"], Readonly<Record<TriggerKind, TriggerFitting>>>> = {
  fantasy: {
    plate: {
      trigger: underfoot("stepping on a pressure plate"),
      seen: "A pressure plate is set underfoot, with a thin gap all round it.",
      disarm: "jam the plate's linkage",
    },
    wire: {
      trigger: underfoot("crossing a trip line"),
      seen: "A trip line runs across at ankle height.",
      disarm: "slacken the line",
    },
    floor: {
      trigger: underfoot("stepping on the false floor"),
      seen: "A hairline gap outlines one stretch of floor.",
      disarm: "pin the floor's catch",
    },
    latch: {
      trigger: { kind: "touch", label: "working the latch without the key" },
      seen: "The latch is linked to a hidden catch, which holds the trap.",
      disarm: "unhook the latch from the catch",
    },
    lever: {
      trigger: { kind: "touch", label: "pulling the brass lever" },
      scene: "An iron lever and a brass one stand by a barred gate.",
      seen: "The iron lever raises the gate. The brass one's chain runs off to the trap.",
      disarm: "slip the brass lever's chain",
    },
    ward: {
      trigger: {
        kind: "proximity",
        range: 5,
        label: "crossing a line of runes without the password, which the locals know",
      },
      seen: "A line of tiny runes runs across the way.",
      disarm: "unpick the runes",
      magical: true,
    },
    sigil: {
      trigger: { kind: "touch", label: "touching a sigil" },
      seen: "A small sigil lies among other faint marks, just where a hand would go.",
      disarm: "break the sigil's line",
      magical: true,
    },
  },
  "science-fiction": {
    plate: {
      trigger: underfoot("stepping on a pressure panel"),
      seen: "One panel underfoot gives a little, and is linked to the trap.",
      disarm: "shim the pressure panel",
    },
    wire: {
      trigger: underfoot("crossing an ankle-high trip line"),
      seen: "A fine trip line runs across at ankle height.",
      disarm: "clamp and cut the line",
    },
    floor: {
      trigger: underfoot("stepping on the false deck"),
      seen: "One stretch of deck is held up only by a catch.",
      disarm: "lock the deck's catch",
    },
    latch: {
      trigger: { kind: "touch", label: "working the latch without the key card" },
      seen: "The latch has a tamper switch, wired to the trap.",
      disarm: "bridge the tamper switch",
    },
    lever: {
      id: "console",
      trigger: { kind: "touch", label: "using the console without logging in" },
      scene: "A console stands beside a locked door.",
      seen: "The console opens the door, but one of its leads runs off to the trap.",
      disarm: "pull the console's extra lead",
    },
    ward: {
      id: "scanner",
      trigger: { kind: "location", label: "crossing a scanner beam without a badge" },
      seen: "A scanner beam crosses the way.",
      disarm: "loop the scanner's signal",
    },
    sigil: {
      id: "palm-reader",
      trigger: { kind: "touch", label: "laying a stranger's hand on a palm reader" },
      seen: "A palm reader sits just where a hand would go.",
      disarm: "blind the palm reader",
    },
  },
};
