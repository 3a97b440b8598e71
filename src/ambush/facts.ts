import { MARK, STATUSES } from "../engine/interpreter/facts.ts";

/** The facts that a field adds to the interpreter's. */

/** A trap's statuses, past the usual ones. */
export const FIELD_STATUSES = [...STATUSES, "wasted", "in hand"] as const;
export const WASTED: number = FIELD_STATUSES.indexOf("wasted");
export const IN_HAND: number = FIELD_STATUSES.indexOf("in hand");

/** Of a trap: the rounds of fuse that are left. */
export const FUSE = "fuse";
/** While its cloud lingers, one more than the index of the trap at whose hex it went off. */
export const CLOUD = "cloud";
/** How many enemies are giving the trapper the cue to fire it. */
export const CUES = "cues";

/** Of a creature: the code of its hex, and the hexes of its route that are left. */
export const AT = "at";
export const LEFT = "left";
/** It has been pinned in place while still standing. */
export const PINNED = "pinned";
/** Its move ends inside the trap that is going off. Trap data reads it as `victim.stopping`. */
export const STOPPING = `${MARK}stopping`;

/** Of a creature, for one turn. `STRIDE` is the hexes left in the move that it has paid for. */
export const BEGUN = "begun";
export const POINTS = "points";
export const MOVES = "moves";
export const STRIDE = "stride";
export const WALKED = "walked";
export const STRUGGLED = "struggled";
/** Of a creature that follows its route: the hexes that it still means to go, and that it has just taken one. */
export const TO_GO = "to-go";
export const STEPPED = "stepped";

/** Of a creature and one trap: it has looked for it, has been struck in this move, has met its cloud in this round. */
export const LOOKED = "looked";
export const CROSSED = "crossed";
export const BREATHED = "breathed";
/** The trap has gone off with the creature in it. */
export const STRUCK = "struck";
