import type { Amount, Effects, RoundsEffect, TargetsEffect } from "../../../../model/effects.ts";
import { condition, when } from "../../blocks.ts";

/** Clouds that go on working on whoever stays in them. */

/** The trap's clock, which stops when the cloud is empty. Without a count of rounds, the cloud never clears. */
export function whileAnyoneStays(each: Effects, count?: Amount): RoundsEffect {
  return {
    kind: "rounds",
    ...(count !== undefined && { count }),
    now: true,
    until: "victims == 0",
    untilLabel: "all are out of the cloud",
    each,
  };
}

/** A condition that everyone in a cloud has until they leave it, or it clears. */
export function whileInside(area: string, name: string, count?: Amount): RoundsEffect {
  const ends: Effects = [{ kind: "recover", name }];
  const inside: TargetsEffect = {
    kind: "targets",
    who: "area",
    area,
    effects: [when(`not victim.${name}`, `not yet ${name}`, [condition(name)])],
  };
  const outside: TargetsEffect = {
    kind: "targets",
    who: "party",
    effects: [when("not victim.inside", "out of it", ends)],
  };
  return { ...whileAnyoneStays([inside, outside], count), after: [{ kind: "targets", who: "party", effects: ends }] };
}
