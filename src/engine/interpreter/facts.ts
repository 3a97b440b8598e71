import { cached, TextCache } from "../../common/memo.ts";
import { POSITIONS } from "../../model/effects.ts";

/**
 * The whole state of a trap and its victims is named numbers, called facts. Each belongs to the trap or to one
 * member, and is 0 until it is written. That is what lets a game be saved as it is, and the solver compare states.
 */

/** The owner of the trap's facts. A member's facts are owned by their index in the party. */
export const TRAP = -1;

/** Facts of the trap. */
export const STATUS = "status";
export const FOUND = "found";
/** It has been set off, and is about to act. */
export const DUE = "due";
/** It has gone off at some time, whatever its status is now. */
export const FIRED = "fired";
/** It was found before it went off. */
export const WARNED = "warned";
/** Its barrier is open. */
export const PASSED = "passed";
/** The party found it, and left the chest shut or turned back. */
export const ABANDONED = "abandoned";
export const PAUSED = "paused";
export const OPENED = "opened";
/** Disable stages beaten, and successes so far in the present one. */
export const STAGE = "stage";
export const PROGRESS = "progress";

export const STATUSES = ["armed", "sprung", "spent", "disabled", "bypassed"] as const;
export const ARMED = 0;
export const SPRUNG = 1;
export const SPENT = 2;
export const DISABLED = 3;
export const BYPASSED = 4;

/** Facts of a member. */
export const DAMAGE = "damage";
export const DEAD = "dead";
/** They are down, and getting no worse. */
export const STABLE = "stable";
/** They went down, and came round again. */
export const REVIVED = "revived";
/** How far they have come on the way out of the trap, in tenths of the system's unit of distance. */
export const FLED = "fled";
export const POSITION = "position";
export const SPRANG = "sprang";
export const ACTED = "acted";
export const WORKED = "worked";

export const CLEAR: number = POSITIONS.indexOf("clear");
export const AREA: number = POSITIONS.indexOf("area");
export const HELD: number = POSITIONS.indexOf("held");

/** Facts of either. `RUNNING` counts the owner's clocks, and `GOING` marks one that was cut short for having no end. */
export const RUNNING = "running";
export const GOING = "going";
export const RULING = "ruling";
/** Only the odds keep these: a ruling that is no fight, and a prefix for each fight. */
export const OPEN_QUESTION = "open-question";
export const FIGHT = "fight:";

/** Prefixes. A condition's fact holds the rounds that are left of it, and `SUFFERED` remembers that it was had. */
export const CONDITION = "condition:";
export const SUFFERED = "suffered:";
export const MARK = "mark:";
/** Holds the rounds since a condition's course last struck. */
export const SINCE = "since:";
/** Holds how far a counter is from its starting value. */
export const COUNTER = "counter:";
/** Holds how many of a part are gone. */
export const LOST = "lost:";

/** A string that has just been joined must be hashed afresh at each lookup, so the busiest names are joined once. */
function prefixed(prefix: string): (name: string) => string {
  const known = new TextCache<string>();
  return (name) => known.get(name) ?? cached(known, name, () => prefix + name);
}
export const conditionFact = prefixed(CONDITION);
export const sufferedFact = prefixed(SUFFERED);
export const markFact = prefixed(MARK);
export const counterFact = prefixed(COUNTER);

/** For each way through a barrier: the successes so far, and whether it is useless. */
export const FORCED = "forced:";
export const SPOILT = "spoilt:";

/** The rounds left of a condition that does not count down. */
export const LASTING = 1_000_000_000;
/** What the odds count any duration as that outlasts the trap. It does not count down either, but it has an end. */
export const LONG: number = LASTING + 1;

/** `cursehacked@rifle` is a condition on an item. */
export function conditionKey(name: string, item?: string): string {
  return item === undefined ? name : `${name}@${item}`;
}

export function conditionParts(key: string): { name: string; item?: string } {
  const split = key.indexOf("@");
  return split < 0 ? { name: key } : { name: key.slice(0, split), item: key.slice(split + 1) };
}

export function conditionLabel(key: string): string {
  const { name, item } = conditionParts(key);
  return item === undefined ? name : `${name} ${item}`;
}
