import type { Parameter } from "../../../../model/trap.ts";
import { ANYWHERE, type Design, type Entry, type Order } from "../../design.ts";
import { spellNote } from "../../notes.ts";

/** A spell as a spell trigger holds it, and how that becomes an entry of the compendium. */

export type Casting = Pick<Design, "effects"> & Partial<Design>;

export interface Spell extends Pick<Design, "clue" | "description">, Pick<Entry, "options" | "parameters"> {
  readonly ref: number;
  readonly name: string;
  /** Its class and spell level: `mage 3`. */
  readonly list: string;
  /** The book's caster level, which is the lowest that can cast it. */
  readonly caster: number;
  cast(caster: number, order: Order): Casting;
}

/** Spells of one kind look alike to a searcher, and are foiled in the same ways. */
export interface Kind extends Pick<Design, "reveal" | "warning" | "workarounds"> {
  readonly spells: readonly Spell[];
}

/** Past level 25, a spell that lasts four rounds a level would outrun the longest clock. */
export function casterParameter(value: number, min = value): Record<string, Parameter> {
  return { caster: { value, min, max: 25, about: "the caster's level" } };
}

export function entriesOf({ spells, ...kind }: Kind): Entry[] {
  return spells.map(({ ref, name, list, caster: usual, clue, description, options, parameters, cast }) => ({
    name: `Spell Trigger, ${name}`,
    ref,
    options,
    parameters: { ...casterParameter(usual), ...parameters },
    build(order) {
      const caster = order.value("caster");
      const { notes, ...casting } = cast(caster, order);
      return {
        ...kind,
        clue,
        description,
        sites: ANYWHERE,
        magical: caster,
        ...casting,
        notes: { ...spellNote(name, list, caster), ...notes },
      };
    },
  }));
}
