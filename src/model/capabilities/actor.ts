import type { Card, CardSection } from "../card.ts";
import type { Trap } from "../trap.ts";

/** How a trap becomes an actor of the game's own system in Foundry VTT. */
export interface Actor {
  /** What the game calls it: `hazard`. */
  readonly type: string;
  readonly img: string;
  /** The versions whose fields it follows. */
  readonly stats: Readonly<Record<"coreVersion" | "systemId" | "systemVersion", string>>;
  /** The actor's `system` field. */
  sheet(trap: Trap, card: Card, markup: Markup): object;
}

/** All text goes through one of these, so that it stays text. */
export interface Markup {
  plain(text: string): string;
  html(sections: readonly CardSection[]): string;
}
