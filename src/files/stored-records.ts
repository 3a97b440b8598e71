import type { Game } from "../engine/play/game.ts";
import type { Wounds } from "../engine/wounds.ts";
import type { Rules } from "../model/assumptions.ts";
import type { MemberEntry } from "../model/characters.ts";
import type { Trap } from "../model/trap.ts";
import type { KeptDungeon } from "./dungeon.ts";
import type { KeptField } from "./field.ts";
import type { KeptPack } from "./pack/pack.ts";

/** What the web app keeps for a GM, in the browser's storage and in a backup. */

export const RECORD_VERSION = 1;

export interface KeptParty {
  readonly name: string;
  readonly system: string;
  /** As the GM typed them, so that a figure which they left out follows a change of level. */
  readonly members: readonly MemberEntry[];
  readonly wounds?: Wounds;
}

export interface KeptGame {
  readonly name: string;
  readonly game: Game;
  /** Changes with every step, so that a step taken on an older state can be told. */
  readonly stamp: string;
  /** The players' log. */
  readonly told: readonly { readonly moment: string; readonly text: string }[];
  /** The id of the kept party that it began with. */
  readonly party?: string;
}

export interface ListItem {
  readonly key: string;
  readonly trap: Trap;
  readonly note: string;
  readonly done: boolean;
}

export interface Preferences {
  readonly system?: string;
  readonly level?: number;
  /** The id of the chosen party, by system. Empty for the default one. */
  readonly parties?: Readonly<Record<string, string>>;
  /** House rules, by system. */
  readonly rules?: Readonly<Record<string, Rules>>;
  readonly tableRolls?: boolean;
  readonly theme?: string;
  readonly list?: string;
}

export interface Contents {
  readonly party: KeptParty;
  readonly trap: { readonly trap: Trap };
  readonly game: KeptGame;
  readonly list: { readonly name: string; readonly items: readonly ListItem[] };
  readonly dungeon: KeptDungeon;
  readonly pack: KeptPack;
  readonly field: KeptField;
  readonly preferences: Preferences;
  /** Each is the address of a roll. */
  readonly recent: { readonly rolls: readonly { readonly name: string; readonly address: string }[] };
}

export type Kind = keyof Contents;

export type StoredRecord<K extends Kind = Kind> = K extends Kind
  ? {
      readonly id: string;
      readonly kind: K;
      readonly version: number;
      readonly updated: number;
      readonly data: Contents[K];
    }
  : never;
