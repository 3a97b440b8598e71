import type { Effect, Effects } from "../../../model/effects.ts";
import { condition } from "../blocks.ts";

/**
 * A condition that does something each round. The clock reads the condition itself, so a cure, a save or the GM's
 * word stops it. An expression can only read a name of one word.
 */
export function lingering(name: string, count: number, ...each: Effect[]): Effects {
  return [
    condition(name),
    { kind: "rounds", count, until: `not victim.${name}`, each, after: [{ kind: "recover", name }] },
  ];
}
