/**
 * What a trap's notes and source say that code acts on. Whatever builds a trap sets it beside the words. A file holds
 * only the words, which are what a GM edits, and `files/trap/noted.ts` reads it from them.
 */
export interface Noted {
  /** The label of the note that says where the trap is. A dungeon's key gives the place on the map instead. */
  readonly placeNote?: string;
  /** The label of the note that gives a sign to warn the party of a deathtrap. */
  readonly warningNote?: string;
  /** Ettes: its cost in Trap Materials. */
  readonly materials?: number;
  /** Ettes: how many hexes it covers. */
  readonly hexes?: number;
  /** Oldskull: the level of the spell that it casts. */
  readonly spellLevel?: number;
  /** Fifth edition: it is in the form of SRD 5.2, whose severities are not those of 5.1. */
  readonly srd52?: true;
  /** Fifth edition: its figures are those that its source prints. */
  readonly asPrinted?: true;
}

/** The labels under which a file gives these notes. They are part of its format, and a GM's own trap may use them. */
export const NOTE_LABELS = {
  place: "Where",
  warning: "Warning",
  materials: "Craft",
  hexes: "Covers",
  spellLevel: "Spell",
  scaling: "Scaling",
} as const;

/** The label of a note that adds to the effect. A card gives it after the effect, and never folds it. */
export const RULING_NOTE = "Ruling";

/** Without what is left out, and undefined if that is all of it. */
export function notedOf(noted: Noted): Noted | undefined {
  const given = Object.entries(noted).filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** A trap as a file holds it. */
export function withoutNoted<T extends { readonly noted?: unknown }>({ noted: _noted, ...rest }: T): Omit<T, "noted"> {
  return rest;
}

/** A replacer for `JSON.stringify`, which shows each trap in a value as a file holds it. */
export function leavingOutNoted(this: object, key: string, value: unknown): unknown {
  return key === "noted" && typeof value === "object" && "notice" in this && "effects" in this ? undefined : value;
}
