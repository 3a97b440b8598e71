import { oneOf } from "../common/errors.ts";
import type { System } from "../model/system.ts";

/** The command line needs a system's flags before any system is loaded. */
interface Entry {
  readonly name: string;
  /** The flag that picks a trap's rating. */
  readonly ratingName?: string;
  /** Its own flags for rolling a trap, each with its help. */
  readonly rollFlags?: Readonly<Record<string, string>>;
  load(): Promise<System>;
}

const REGISTRY: Readonly<Record<string, Entry>> = {
  starfinder: {
    name: "Starfinder 1e",
    ratingName: "cr",
    load: async () => (await import("./starfinder/index.ts")).starfinder,
  },
  oldskull: {
    name: "Castle Oldskull",
    ratingName: "lethality",
    rollFlags: {
      "--depth <n>": "roll by mega-dungeon level, where 0 is the upper ruins",
      "--inner": "the deadlier inner rooms of levels 5 to 9",
    },
    load: async () => (await import("./oldskull/index.ts")).oldskull,
  },
  blueholme: { name: "Blueholme", load: async () => (await import("./blueholme/index.ts")).blueholme },
  "iron-aether": { name: "Iron & Aether", load: async () => (await import("./iron-aether/index.ts")).ironAether },
  ettes: { name: "Ettes Eternal", ratingName: "tier", load: async () => (await import("./ettes/index.ts")).ettes },
  dnd5e: {
    name: "Fifth edition",
    ratingName: "tier",
    rollFlags: { "--severity <s>": "setback, dangerous or deadly" },
    load: async () => (await import("./dnd5e/index.ts")).dnd5e,
  },
};

/** The first is the default. */
export const SYSTEM_IDS: readonly string[] = Object.keys(REGISTRY);

export const SYSTEM_NAMES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(REGISTRY).map(([id, { name }]) => [id, name]),
);

export const RATING_NAMES: readonly string[] = [
  ...new Set(Object.values(REGISTRY).flatMap(({ ratingName }) => ratingName ?? [])),
];

export const ROLL_FLAGS: readonly { readonly system: string; readonly flag: string; readonly help: string }[] =
  Object.entries(REGISTRY).flatMap(([system, { rollFlags = {} }]) =>
    Object.entries(rollFlags).map(([flag, help]) => ({ system, flag, help })),
  );

/** The library's one asynchronous step. Every other function takes the system that this gives. */
export async function loadSystem(id: string): Promise<System> {
  return (REGISTRY[oneOf("a system that Trapwright knows", id, SYSTEM_IDS)] as Entry).load();
}
