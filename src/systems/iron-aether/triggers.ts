import type { Trigger } from "../../model/trap.ts";

export const TRIGGER_IDS = [
  "pressure-plate",
  "tripwire",
  "opening-door",
  "explosives",
  "loose-timbers",
  "timer",
  "weak-floor",
  "no-trigger",
] as const;
export type TriggerId = (typeof TRIGGER_IDS)[number];

export interface TriggerRules {
  readonly name: string;
  /** A shorter word for `--with`. */
  readonly also?: string;
  readonly kind: Trigger["kind"];
  readonly reveal: string;
  readonly avoid: string;
  /** Left out, anyone who looks sees what there is to see. */
  readonly spot?: number;
  /** Left out, its ways need no roll. */
  readonly disable?: number;
  /** What each skill does to it. */
  readonly ways: Readonly<Record<string, string>>;
  /** There is no linkage to smash. */
  readonly unbreakable?: boolean;
}

export const TRIGGERS: Readonly<Record<TriggerId, TriggerRules>> = {
  "pressure-plate": {
    name: "pressure plate",
    also: "plate",
    kind: "location",
    spot: 12,
    disable: 10,
    reveal: "A plate stands slightly proud of the floor.",
    avoid: "Step around the plate",
    ways: { str: "wedge the plate", dex: "jam its catch" },
  },
  tripwire: {
    name: "tripwire",
    also: "wire",
    kind: "location",
    spot: 16,
    reveal: "A fine wire crosses the way at ankle height.",
    avoid: "Step over the wire",
    ways: { none: "cut the wire" },
  },
  "opening-door": {
    name: "opening door",
    also: "door",
    kind: "touch",
    spot: 16,
    disable: 18,
    reveal: "A cord runs from the top of the door.",
    avoid: "Leave the door alone",
    ways: { dex: "slip the cord", "thieving-tools": "pin the linkage" },
  },
  explosives: {
    name: "explosives",
    kind: "location",
    spot: 10,
    disable: 15,
    unbreakable: true,
    reveal: "Charges are packed against the supports.",
    avoid: "Find another way through",
    ways: { "explosives-kit": "defuse the charges" },
  },
  "loose-timbers": {
    name: "loose timbers",
    also: "timbers",
    kind: "location",
    spot: 6,
    disable: 20,
    unbreakable: true,
    reveal: "The timbers would shift at a touch.",
    avoid: "Keep clear of the timbers",
    ways: { "carpentry-tools": "make the timbers fast" },
  },
  timer: {
    name: "timer",
    kind: "timed",
    spot: 10,
    disable: 20,
    reveal: "A clockwork timer is wound and waiting.",
    avoid: "Be elsewhere when it runs out",
    ways: { "explosives-kit": "pull the detonator", "thieving-tools": "jam the timer", "tinkering-tools": "unwind it" },
  },
  "weak-floor": {
    name: "weak floor",
    also: "floor",
    kind: "location",
    spot: 16,
    unbreakable: true,
    reveal: "This stretch of floor would not bear a child.",
    avoid: "Walk around it: there is nothing to disable, and no roll",
    ways: {},
  },
  "no-trigger": {
    name: "none, for the surface is always so",
    kind: "location",
    unbreakable: true,
    reveal: "There is no trigger to spot.",
    avoid: "Walk around it",
    ways: {},
  },
};
