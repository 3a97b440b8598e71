import { condition } from "../../engine/blocks.ts";
import { allEffects, mapEffects } from "../../engine/effect-tree.ts";
import type { Effect } from "../../model/effects.ts";
import { RULING_NOTE } from "../../model/notes.ts";
import type { Trap } from "../../model/trap.ts";

/** The compendium's traps, without the habits that would mark them as its own in another game. */

const isMagical = ({ tags = [] }: Trap): boolean => tags.includes("magical");

/** Only here does a fall stun. Elsewhere it leaves its victim prone. */
function withPlainFalls(trap: Trap): Trap {
  if (!allEffects(trap.effects).some((one) => one.kind === "damage" && one.type === "falling")) return trap;
  const landed = (one: Effect): Effect =>
    one.kind === "condition" && one.name === "stunned" ? condition("prone") : one;
  return {
    ...trap,
    effects: mapEffects(trap.effects, landed),
    responses: trap.responses?.map((way) => ({ ...way, failure: way.failure && mapEffects(way.failure, landed) })),
  };
}

/** `plain` is the same design with no fittings. */
export function retold(trap: Trap, plain: Trap): Trap {
  // Setting it off from afar is a choice only where it takes a trick, which the card does not give.
  const ways = trap.disable.filter(({ result, byChoice }) => !(result === "spends" && byChoice));
  // Magic that only sets a mechanism off does not make its blow magical.
  const tags = isMagical(trap) && !isMagical(plain) ? [...(trap.tags ?? []), "mechanical"] : trap.tags;
  // Our rulings are in this game's turns, checks and coin.
  const { [RULING_NOTE]: _rulings, ...notes } = trap.notes ?? {};
  return withPlainFalls({ ...trap, notes, tags, disable: ways });
}
