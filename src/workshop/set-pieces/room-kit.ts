import { held } from "../../engine/blocks.ts";
import type { Kit } from "../../engine/kit.ts";
import type { Effect, MoveEffect } from "../../model/effects.ts";
import type { RoomKit, Way, WayOf } from "./premise.ts";

/** The victim ends up in another zone. `label` follows their name, and says where. */
export function shove(zone: string, label?: string): MoveEffect {
  return { kind: "move", to: "area", zone, ...(label && { label }) };
}

/** The smallest blows have no dice. */
const startsAtOne = (effect: Effect): boolean => effect.kind === "damage" && !/d\d/.test(String(effect.amount));

export function roomKit(kit: Kit): RoomKit {
  const wayOf =
    (effort: Pick<Way, "successes" | "weakens">): WayOf =>
    (deed, zone, label, scienceFiction = label) => ({ deed, zone, label: kit.dress(label, scienceFiction), ...effort });
  const success = [kit.recover("restrained")];
  return {
    ...kit,
    // Nobody can take half of one point.
    saveHalves: (against, ...failure) => (failure.some(startsAtOne) ? kit.save : kit.saveHalves)(against, ...failure),
    stop: wayOf({ successes: 2 }),
    quick: wayOf({ successes: 1 }),
    halve: wayOf({ successes: 1, weakens: true }),
    grab: (label) => [held(label), kit.condition("restrained")],
    grip: {
      responses: [
        { label: "wriggle free", goal: "escape", check: kit.task("balance"), success },
        { label: "tear free", goal: "escape", check: kit.task("force"), success },
        { label: "pull them free", goal: "rescue", check: kit.task("force"), success },
      ],
      after: [
        { kind: "targets", who: "held", effects: [...success, { kind: "move", to: "area", label: "is let go" }] },
      ],
    },
  };
}
