import type { Place, Trigger } from "../../../model/trap.ts";

export interface TriggerFitting {
  readonly trigger: Trigger;
  readonly places: readonly Place[];
  /** What a search shows of it. */
  readonly seen: string;
  readonly disarm: string;
  readonly avoid: string;
  /** How it is set off from a safe distance, where it stands in the way and can be. */
  readonly afar?: string;
}

// biome-ignore format: a table
export const TRIGGERS = {
  plate: {
    trigger: { kind: "location", sense: "weight", label: "stepping on a pressure plate" }, places: ["corridor", "room", "stairs"],
    seen: "One slab has no mortar around it, and gives a little.", disarm: "jam the plate's linkage", avoid: "Step over the slab.",
  },
  wire: {
    trigger: { kind: "location", sense: "weight", label: "crossing a trip wire" }, places: ["corridor", "room", "stairs"],
    seen: "A dull wire runs across at ankle height.", disarm: "slacken the wire", avoid: "Step over the wire.",
  },
  floor: {
    trigger: { kind: "location", sense: "weight", label: "stepping on the false floor" }, places: ["corridor", "room"],
    seen: "A hairline gap outlines one stretch of floor.", disarm: "pin the floor's catch", avoid: "Jump it, or lay a plank across.",
  },
  latch: {
    trigger: { kind: "touch", label: "working the latch without the key" }, places: ["door", "chest"],
    seen: "The latch has a second rod that fastens nothing.", disarm: "unhook the second rod", avoid: "Use the key, or open it from well back.",
    afar: "work the latch with a pole, from well back",
  },
  lever: {
    trigger: { kind: "touch", label: "pulling the wrong lever" }, places: ["console"],
    seen: "One lever's chain runs off the wrong way.", disarm: "slip the lever's chain", avoid: "Pull the levers with a long rope.",
    afar: "pull the lever with a long rope",
  },
  ward: {
    trigger: { kind: "proximity", range: 5, label: "passing a ward without its password" }, places: ["corridor", "room", "stairs", "door"],
    seen: "A line of tiny runes is cut into the stone.", disarm: "unpick the runes", avoid: "Say the password.",
  },
  sigil: {
    trigger: { kind: "touch", label: "touching a sigil" }, places: ["door", "chest", "console"],
    seen: "A sigil hides in the ornament, just where a hand would go.", disarm: "break the sigil's line", avoid: "Handle it with a tool or a mage hand.",
    afar: "touch the sigil with a pole, from well back",
  },
} as const satisfies Readonly<Record<string, TriggerFitting>>;
export type TriggerId = keyof typeof TRIGGERS;
