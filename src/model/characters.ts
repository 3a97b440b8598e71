/** Characters, parties, and the fields that a system gives its characters. */

/** What a character has in every system. Each system's own type adds its saves, skills and gear. */
export interface Character {
  readonly name: string;
  readonly class: string;
  readonly level: number;
  /** Hit points when unhurt. */
  readonly hp: number;
}

/** The members who are present, in marching order, with every figure worked out. */
export interface Party<C extends Character = Character> {
  readonly system: string;
  readonly members: readonly C[];
}

/** A member as a GM writes one: a name, a class, a level and whatever figures they care to give. */
export type MemberEntry = Readonly<Record<string, unknown>>;

/** An entry whose fields have been checked. It has at least what no table can fill in. */
export type CheckedEntry = Pick<Character, "name" | "class" | "level"> & MemberEntry;

/** One field of a member. Party files, spreadsheets and forms all read these. A number is whole unless it has a `step`. */
export type MemberField = { readonly aliases?: readonly string[] } & (
  | { readonly kind: "text" | "flag" }
  | { readonly kind: "number"; readonly min: number; readonly max: number; readonly step?: number }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
  | { readonly kind: "group"; readonly fields: MemberFields }
  | { readonly kind: "list"; readonly fields: MemberFields; readonly most: number }
);

export type MemberFields = Readonly<Record<string, MemberField>>;

export const whole = (min: number, max: number, ...aliases: string[]): MemberField => ({
  kind: "number",
  min,
  max,
  aliases,
});

/** The same field under each of these names. */
export function each(names: readonly string[], field: MemberField): MemberFields {
  return Object.fromEntries(names.map((name) => [name, field]));
}

export interface CharacterRules<C extends Character> {
  /** The default is 1. */
  readonly minLevel?: number;
  readonly maxLevel: number;
  /** Beside `name`, `class`, `level` and `absent`. */
  readonly fields: MemberFields;
  /** Fills in an entry, whose fields have been checked, from the game's tables. Building it again changes nothing. */
  build(entry: CheckedEntry): C;
  /** The names and classes of the default party, in marching order. A larger party goes round again. */
  readonly lineUp: readonly { readonly name: string; readonly class: string }[];
}
