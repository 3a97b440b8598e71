import type { Trap } from "../../model/trap.ts";

/** The note that names a trap's spell. It is also how a GM's own trap gives a spell's level: `Spell: Sleep (mage 1)`. */

export function spellNote(name: string, list: string, caster: number): Record<string, string> {
  return { Spell: `${name} (${list}), cast at level ${caster}` };
}

export function spellLevelOf({ notes }: Trap): number | undefined {
  const digit = /\d/.exec(notes?.Spell ?? notes?.spell ?? "")?.[0];
  return digit === undefined ? undefined : Number(digit);
}
