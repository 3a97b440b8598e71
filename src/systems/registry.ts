import { oneOf } from "../common/errors.ts";
import { cached } from "../common/memo.ts";
import type { Character } from "../model/characters.ts";
import type { System } from "../model/system.ts";
import type { TrapSource } from "../model/trap-source.ts";
import type { BlueholmeCharacter } from "./blueholme/characters.ts";
import type { Dnd5eCharacter } from "./dnd5e/characters.ts";
import type { EttesCharacter } from "./ettes/characters.ts";
import type { IronAetherCharacter } from "./iron-aether/characters.ts";
import type { OldskullCharacter } from "./oldskull/characters.ts";
import type { Pf2eCharacter } from "./pf2e/characters.ts";
import type { StarfinderCharacter } from "./starfinder/characters.ts";

// Only this file may name a system, so the types of their characters reach the library through it.

export type { BlueholmeCharacter } from "./blueholme/characters.ts";
export type {
  Ability as BlueholmeAbility,
  Armor as BlueholmeArmor,
  Save as BlueholmeSave,
  Skill as BlueholmeSkill,
} from "./blueholme/classes.ts";
export type { Ability as D20Ability } from "./d20/abilities.ts";
export type { Dnd5eCharacter, Dnd5eFlags } from "./dnd5e/characters.ts";
export type { Skill as Dnd5eSkill } from "./dnd5e/classes.ts";
export type { EttesCharacter, Skill as EttesSkill } from "./ettes/characters.ts";
export type {
  Ability as IronAetherAbility,
  IronAetherCharacter,
  Save as IronAetherSave,
  Skill as IronAetherSkill,
} from "./iron-aether/characters.ts";
export type { OldskullCharacter } from "./oldskull/characters.ts";
export type { Ability as OldskullAbility, Armor as OldskullArmor, Save as OldskullSave } from "./oldskull/classes.ts";
export type { Gear as OldskullGear } from "./oldskull/items.ts";
export type { Pf2eCharacter } from "./pf2e/characters.ts";
export type {
  DamageType as Pf2eDamageType,
  Rank as Pf2eRank,
  Save as Pf2eSave,
  Skill as Pf2eSkill,
} from "./pf2e/words.ts";
export type { DamageType as StarfinderDamageType } from "./starfinder/blocks.ts";
export type { Gear as StarfinderGear, StarfinderCharacter } from "./starfinder/characters.ts";
export type { Save as StarfinderSave, Size as StarfinderSize, Skill as StarfinderSkill } from "./starfinder/classes.ts";

/** Each system's type of character, by the system's id. */
export interface SystemCharacters {
  readonly starfinder: StarfinderCharacter;
  readonly oldskull: OldskullCharacter;
  readonly blueholme: BlueholmeCharacter;
  readonly "iron-aether": IronAetherCharacter;
  readonly ettes: EttesCharacter;
  readonly dnd5e: Dnd5eCharacter;
  readonly pf2e: Pf2eCharacter;
}

/** The id of a system that Trapwright knows. */
export type SystemId = keyof SystemCharacters;

/** The type of a system's characters, or the common `Character` if the id is not known until run time. */
export type CharacterOf<Id extends string> = string extends Id
  ? Character
  : Id extends SystemId
    ? SystemCharacters[Id]
    : Character;

/** What `loadSystem` takes: an id that is written out must be a `SystemId`, and any other string is checked at run time. */
export type SystemIdArgument<Id extends string> = Id extends SystemId
  ? Id
  : Record<never, never> extends Record<Id, unknown>
    ? Id
    : SystemId;

/** The command line needs a system's flags before any system is loaded. */
interface Entry<C extends Character> {
  readonly name: string;
  /** The flag that picks a trap's rating. */
  readonly ratingName?: string;
  /** Its own flags for rolling a trap, each with its help. */
  readonly rollFlags?: Readonly<Record<string, string>>;
  /** A sign of its stat blocks. Its reader has the first look at a file with this, which another's might misread. */
  readonly statBlockSign?: RegExp;
  load(): Promise<System<C>>;
  /** `stocked` gives its traps with the stock of mechanisms among them. `building` comes with it where the book needs none. */
  loadStock(): Promise<{
    stocked(system: System): TrapSource;
    building?: Pick<System, "conversion" | "kit"> & Partial<Pick<System, "terms">>;
  }>;
  /** It deals from the stock even when it is not asked to. */
  readonly dealsStock?: true;
  /** These are loaded apart from their system where they are large, so that the app's first screen can do without them. */
  loadDeferred?(): Promise<Pick<System, "reader" | "guidelines" | "actor">>;
}

const REGISTRY: { readonly [Id in SystemId]: Entry<SystemCharacters[Id]> } = {
  starfinder: {
    name: "Starfinder 1e",
    ratingName: "cr",
    load: async () => (await import("./starfinder/index.ts")).starfinder,
    loadStock: () => import("./starfinder/stock.ts"),
    dealsStock: true,
    loadDeferred: () => import("./starfinder/deferred.ts"),
  },
  oldskull: {
    name: "Castle Oldskull",
    ratingName: "lethality",
    rollFlags: {
      "--depth <n>": "roll by mega-dungeon level, where 0 is the upper ruins",
      "--inner": "the deadlier inner rooms of levels 5 to 9",
    },
    load: async () => (await import("./oldskull/index.ts")).oldskull,
    loadStock: () => import("./oldskull/stock.ts"),
  },
  blueholme: {
    name: "Blueholme",
    load: async () => (await import("./blueholme/index.ts")).blueholme,
    loadStock: () => import("./blueholme/stock.ts"),
  },
  "iron-aether": {
    name: "Iron & Aether",
    load: async () => (await import("./iron-aether/index.ts")).ironAether,
    loadStock: () => import("./iron-aether/stock.ts"),
  },
  ettes: {
    name: "Ettes Eternal",
    ratingName: "tier",
    load: async () => (await import("./ettes/index.ts")).ettes,
    loadStock: () => import("./ettes/stock.ts"),
  },
  dnd5e: {
    name: "Fifth edition",
    ratingName: "tier",
    rollFlags: { "--severity <s>": "setback, dangerous or deadly" },
    load: async () => (await import("./dnd5e/index.ts")).dnd5e,
    loadStock: () => import("./dnd5e/stock.ts"),
    dealsStock: true,
    loadDeferred: async () => ({ reader: (await import("./dnd5e/reader.ts")).reader }),
  },
  pf2e: {
    name: "Pathfinder 2e",
    ratingName: "hazard-level",
    statBlockSign: /"isComplex"|^\W{0,6}stealth\W{1,6}(?:DC|\d)|hazard:? ?[–−-]?\d\d?\W{0,4}$/im,
    load: async () => (await import("./pf2e/index.ts")).pf2e,
    loadStock: () => import("./pf2e/stock.ts"),
    dealsStock: true,
    loadDeferred: () => import("./pf2e/deferred.ts"),
  },
};

/** The id of every system. The first is the default. */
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

/** The systems whose stat blocks a text seems to hold. */
export const systemsSignedIn = (text: string): string[] =>
  Object.entries(REGISTRY).flatMap(([id, { statBlockSign }]) => (statBlockSign?.test(text) ? id : []));

const entryFor = (id: string): (typeof REGISTRY)[SystemId] =>
  REGISTRY[oneOf("a system that Trapwright knows", id, SYSTEM_IDS) as SystemId];

/** As `loadRules`, but with only the traps of its own book. The stock is large, so the app's first card does without it. */
export async function loadBook(id: string): Promise<System> {
  return (await entryFor(id).load()) as System;
}

const stockedSystems = new WeakMap<System, System>();

/** As `loadSystem`, but its `reader`, `guidelines` and `actor` may be missing. */
export async function loadRules(id: string): Promise<System> {
  const entry = entryFor(id);
  const [book, { stocked, building }] = await Promise.all([loadBook(id), entry.loadStock()]);
  return cached(stockedSystems, book, () => {
    const system = { ...book, ...building };
    return { ...system, traps: stocked(system) };
  });
}

/** As `loadRules`, but with no more traps than a plain roll can give. */
export function loadForRolling(id: string): Promise<System> {
  return entryFor(id).dealsStock ? loadRules(id) : loadBook(id);
}

/** Loads a rule system, which most other functions take first. An unknown id is an `InputError`. */
export async function loadSystem<Id extends string>(id: SystemIdArgument<Id>): Promise<System<CharacterOf<Id>>> {
  const entry = entryFor(id);
  const [system, deferred] = await Promise.all([loadRules(id), entry.loadDeferred?.()]);
  // It stays the one object, whichever way it was loaded.
  return Object.assign(system, deferred) as System<CharacterOf<Id>>;
}
