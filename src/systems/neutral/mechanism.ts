import type { TriggerKind } from "../../engine/fittings.ts";
import type { Kit } from "../../engine/kit.ts";
import type { Aim, Deed, KitRules } from "../../model/capabilities/kit.ts";
import type { Place, Trap } from "../../model/trap.ts";

/** One idea for a trap, written once for every game. The kit gives it a game's words and figures. */
export interface Mechanism {
  /** Part of each trap's id, so it must not change. */
  readonly id: string;
  /** Left out, it has a dress for both. */
  readonly genre?: KitRules["genre"];
  /** It works by magic, or by a science as strange, and so gathers its power again by itself. */
  readonly uncanny?: true;
  /** It is one piece with its fitting, so the signs that the fitting leaves elsewhere would be untrue of it. */
  readonly ownSignsOnly?: true;
  /** Its science-fiction dress has no electronics in it. */
  readonly analog?: true;
  /** What it is mainly for. */
  readonly aim: Aim;
  /** Words to filter by, which also suggest where it suits: `fire`, `pit`, `statue`. */
  readonly tags: readonly string[];
  /** Where it can stand. Every sentence of it must make sense in each of these. */
  readonly places: readonly Place[];
  readonly unsuited?: readonly Unsuited[];
  write(kit: Kit): Workings;
}

/** A fitting, a place, or the signs of any fitting, which a mechanism's words would contradict. An id can name one, and none is dealt. */
export type Unsuited = TriggerKind | Place | "shared-signs";

export type { TriggerKind };

/** Something odd that invites a question, and what asking reveals. */
export interface Sign {
  readonly clue: string;
  readonly closerLook: string;
  /** Left out, it suits every place of its mechanism. */
  readonly places?: readonly Place[];
}

type Beats = "name" | "purpose" | "reveal" | "description" | "workarounds" | "afterwards" | "effects";
type Extras = "click" | "responses" | "conditions" | "counters" | "parts" | "exit" | "notes" | "reset";

export interface Workings extends Required<Pick<Trap, Beats>>, Partial<Pick<Trap, Extras>> {
  /** Its signs differ in substance: each is another trace that the mechanism leaves. */
  readonly signs: readonly Sign[];
  /** The common fittings that can set it off, or else a trigger of its own: `lifting the idol`. */
  readonly trigger: readonly TriggerKind[] | Trap["trigger"];
  /** Ways to stop the mechanism itself. A common fitting adds one of its own. */
  readonly ways: readonly { readonly deed: Deed; readonly label: string }[];
}
