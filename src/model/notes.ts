/**
 * The keys of a trap's `notes` that mean something outside the system that writes them. A trap file has no other place
 * for these facts, so the keys are part of its format, and a GM's own trap may use them.
 */

/** A sign that warns the party of a deathtrap. */
export const WARNING_NOTE = "Warning";

/** Where the trap is. A dungeon's key gives the place on the map instead. */
export const WHERE_NOTE = "Where";
