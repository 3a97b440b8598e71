import { type Design, type LocationId, ON_A_THING } from "../design.ts";
import { DETAILS, type DetailId, misfit } from "../fittings.ts";
import { agreeingSites, clash, NEED_DENIZENS, type Placing } from "./index.ts";
import type { Kind } from "./kind.ts";

/** Which rows of tables 2-4 and 2-5 a roll keeps. An id may name more than these, and still brings back its trap. */

const PULL_A_CATCH: readonly DetailId[] = ["imprisoned-faerie", "unseen-servant", "clockwork-bypass"];

export function sitesToDeal(kind: Kind, design: Design): readonly LocationId[] {
  return agreeingSites(kind, design).filter((site) =>
    kind.baited ? ON_A_THING.includes(site) : !(kind.tended && site === "secret-room"),
  );
}

export function dealsWith(placing: Placing, id: DetailId): boolean {
  const { kind, design, site } = placing;
  const { timer, bypass } = DETAILS[id];
  if (misfit(id, design, site) || clash(placing, id)) return false;
  if (kind.trigger) return bypass !== undefined;
  if (kind.deserted && NEED_DENIZENS.includes(id)) return false;
  // Walkers are far away by the time that a timer runs out, but whoever opens or lifts something stays.
  if (timer) return kind.timer === "anywhere" || (kind.timer !== "never" && ON_A_THING.includes(site));
  // A spell has no cord or catch for anyone to pull.
  return !(kind.spell && PULL_A_CATCH.includes(id));
}
