import type { Bypass, Place, Trigger } from "../../../model/trap.ts";
import { PLACES } from "../../../model/trap.ts";
import type { TriggerKind } from "../../neutral/mechanism.ts";

interface TriggerFitting {
  readonly trigger: Trigger;
  /** The trigger's label is completed by the mechanism's `spot`. */
  readonly namesSpot?: boolean;
  readonly places: readonly Place[];
  /** Added to what a search reveals. */
  readonly reveal?: string;
  /** The common fitting whose signs it shares. */
  readonly kind?: TriggerKind;
}

const FLOORS: readonly Place[] = ["corridor", "room", "stairs"];

const TRIGGERS = {
  // For any type of trap.
  "floor-plate": {
    kind: "plate",
    trigger: { kind: "location", sense: "weight", label: "stepping on a floor plate" },
    places: FLOORS,
    reveal: "A slightly raised floor plate sets the trap off.",
  },
  tripwire: {
    kind: "wire",
    trigger: { kind: "location", sense: "weight", label: "crossing an ankle-high wire" },
    places: FLOORS,
    reveal: "A hair-thin wire crosses the way at ankle height.",
  },
  door: {
    kind: "latch",
    trigger: { kind: "touch", label: "opening the door" },
    places: ["door"],
    reveal: "The door is rigged to spring the trap.",
  },
  lid: {
    kind: "latch",
    trigger: { kind: "touch", label: "opening the container" },
    places: ["chest"],
    reveal: "A container's lid is rigged to spring the trap.",
  },
  // For technological and hybrid traps.
  console: {
    kind: "lever",
    trigger: { kind: "touch", label: "using the console" },
    places: ["console"],
    reveal: "The only console here is wired to the trap.",
  },
  "light-beam": {
    kind: "ward",
    trigger: { kind: "location", label: "breaking a light beam" },
    places: ["door", ...FLOORS],
    reveal: "Dust glints in a thin beam of light, which crosses the way.",
  },
  camera: {
    trigger: { kind: "proximity", sense: "visual", range: 20, label: "a camera" },
    places: PLACES,
    reveal: "A pinhole lens watches the approach. Smoke or darkness would blind it.",
  },
  microphone: {
    trigger: { kind: "proximity", sense: "auditory", range: 15, label: "a microphone" },
    places: PLACES,
    reveal: "A tiny microphone listens for anything above a whisper.",
  },
  "heat-sensor": {
    trigger: { kind: "proximity", sense: "thermal", range: 10, label: "a heat sensor" },
    places: PLACES,
    reveal: "A dark bead on the wall is a heat sensor, which a foil blanket would fool.",
  },
  // For magical and hybrid traps.
  ward: {
    trigger: { kind: "location", label: "crossing a ward line" },
    places: ["door", ...FLOORS],
    reveal: "A ward line glows faintly across the way.",
  },
  "scrying-eye": {
    trigger: { kind: "proximity", sense: "visual", range: 15, label: "a scrying eye" },
    places: PLACES,
    reveal: "An engraved eye watches the approach. Smoke would blind it.",
  },
  "listening-rune": {
    trigger: { kind: "proximity", sense: "auditory", range: 15, label: "a listening rune" },
    places: PLACES,
    reveal: "A spiral rune brightens at any sound above a whisper.",
  },
  // For accidents, and anything else that was not wired up by a builder.
  footfall: { trigger: { kind: "location", sense: "weight", label: "stepping on" }, namesSpot: true, places: FLOORS },
  passing: { trigger: { kind: "location", label: "passing through" }, places: ["door", ...FLOORS] },
  contact: { trigger: { kind: "touch", label: "touching" }, namesSpot: true, places: PLACES },
  noise: { trigger: { kind: "proximity", sense: "auditory", range: 20, label: "any loud noise" }, places: PLACES },
  warmth: { trigger: { kind: "proximity", sense: "thermal", range: 10, label: "body heat" }, places: PLACES },
} as const satisfies Record<string, TriggerFitting>;

export type TriggerId = keyof typeof TRIGGERS;

export function triggerFitting(id: TriggerId): TriggerFitting {
  return TRIGGERS[id];
}

export const BYPASSES = {
  // For any type of trap.
  lock: (dc: number): Bypass => ({
    kind: "lock",
    label: "key lock on a nearby wall",
    key: "its key",
    open: { skill: "engineering", dc },
  }),
  "hidden-switch": (dc: number): Bypass => ({
    kind: "hidden switch",
    label: "hidden switch behind a wall panel",
    find: { skill: "perception", dc },
  }),
  "hidden-lock": (dc: number): Bypass => ({
    kind: "hidden lock",
    label: "hidden lock behind a wall panel",
    key: "its key",
    find: { skill: "perception", dc },
    open: { skill: "engineering", dc },
  }),
  // For technological and hybrid traps.
  keypad: (dc: number): Bypass => ({
    kind: "other",
    label: "keypad",
    key: "the passcode",
    open: { skill: "computers", dc },
  }),
  badge: (dc: number): Bypass => ({
    kind: "other",
    label: "badge reader",
    key: "a staff badge",
    open: { skill: "computers", dc },
  }),
  // For magical and hybrid traps.
  password: (dc: number): Bypass => ({
    kind: "other",
    label: "spoken override",
    key: 'the phrase "I am expected"',
    open: { skill: "mysticism", dc },
  }),
} as const;

export type BypassId = keyof typeof BYPASSES;
