import type { Moment } from "../../neutral/beats.ts";
import type { LocationId } from "../design.ts";

/** What we add to the traps of one kind when they are rolled. None of it is the book's. */
export interface Kind {
  /** The names of its traps, as the tables print them. */
  readonly names: RegExp;
  /** Where it is rolled, of the sites that it can take. Left out, that is all of them. */
  readonly sites?: readonly LocationId[];
  /** `hand`: it takes no trigger but the hand or foot that it strikes. `magic`: it has no machinery for a timer, a catch or a plate to work. */
  readonly works?: "hand" | "magic";
  /** Someone comes by to feed it or to collect its catch, so it is not rolled in a secret room. */
  readonly tended?: true;
  /** Anyone can walk away from it, so it is rolled only on something worth the risk. */
  readonly baited?: true;
  /** Nobody is near, so it is not rolled with a trigger that needs a keeper. */
  readonly deserted?: true;
  /** Left out, it is rolled with a timer only on something that people stop to handle. */
  readonly timer?: "anywhere" | "never";
  readonly spell?: true;
  /** What sets it off, where that is part of its own story. Of table 2-5, it is then rolled only with a bypass. */
  readonly trigger?: string;
  /** It must hold whoever keeps the trap now, and whatever sets it off. */
  readonly purpose: string;
  /** What a closer look shows of the trap itself. It follows other sentences, so it names what it speaks of. */
  readonly look: string;
  /** Nobody could miss what its clue tells of, so that is never left for a closer look. */
  readonly inView?: true;
  /** Signs of its own, for a trap that brings its own scene. They follow its clue, and take the place of the site's. `@` is the site's spot. */
  readonly traces?: readonly string[];
  readonly moment: Moment;
  /** A way round it that holds whatever sets it off. One that is its own trigger needs it only if its traps give just one. */
  readonly way?: string;
  /** Its way needs nobody to go up to the trap, so it holds against a sigil or a watcher too. */
  readonly fromAfar?: true;
  /** A ruling of ours that puts something at stake, or fills a gap that the book leaves. The card labels it, and the odds leave it out. */
  readonly ruling?: string;
  /** The rows of the monster tables that it could not hold, which are rolled again. */
  readonly cannotHold?: RegExp;
  readonly afterwards: string;
}

/** Rulings on those who hear an alarm. */
export const LIE_IN_WAIT = "The nearest lair is behind the next door. Those in it lie in wait there for an hour.";
export const ON_THEIR_WAY = "The party has 1d4 rounds before anything arrives: time to run, or to choose the ground.";

export const ROOMS: readonly LocationId[] = ["room", "secret-room"];
/** Under a level ceiling, or over bait that is. */
export const LEVEL_GROUND: readonly LocationId[] = ["corridor", ...ROOMS, "door", "container", "treasure", "feature"];
/** Anywhere but on a body, which cannot be built into a wall. */
export const BUILT_IN: readonly LocationId[] = [...LEVEL_GROUND, "staircase"];
/** Where somebody would hear it, or come by to tend it. */
export const LIVED_IN: readonly LocationId[] = BUILT_IN.filter((site) => site !== "secret-room");
