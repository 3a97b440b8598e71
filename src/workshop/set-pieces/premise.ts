import type { Kit } from "../../engine/kit.ts";
import type { Deed } from "../../model/capabilities/kit.ts";
import type { Effects, TrapElement } from "../../model/effects.ts";
import type { Goal, Zone } from "../../model/set-piece.ts";
import type { Trap, Trigger } from "../../model/trap.ts";

/** The idea of a trap room, written as a whole in neutral terms. The kit gives it a game's words and figures. */
export interface Premise {
  /** Part of each trap's id, so it must not change. */
  readonly id: string;
  write(kit: RoomKit): Room;
}

type Beats = "purpose" | "clue" | "closerLook" | "reveal" | "description" | "afterwards" | "workarounds" | "tags";

export interface Room extends Required<Pick<Trap, "name" | Beats>> {
  /** What starts it: `lifting the key`. */
  readonly trigger: string;
  /** Left out, it is a touch. */
  readonly triggerKind?: Trigger["kind"];
  readonly goal: Goal & Required<Pick<Goal, "stop">>;
  /** How it stops and frees the party when its rounds are up. It follows "If they have not won by the end of round 8,". */
  readonly ending: string;
  readonly zones: readonly Zone[];
  /**
   * The alternatives for each element, under its id. A roll takes one of each, so any of them must suit the room's text
   * and the other elements. Leave no zone safe for long, or hiding there would beat working on the room. Any one of an
   * element's ways may be the only one dealt, so its description must not invite another.
   */
  readonly elements: Readonly<Record<string, readonly RoomElement[]>>;
}

export interface RoomElement extends Omit<TrapElement, "id">, Pick<Trap, "responses"> {
  /** A roll keeps those that give this party's members a job each. */
  readonly ways: readonly Way[];
  /** What happens when the room stops. */
  readonly after?: Effects;
}

/** A `puzzle` is in a machine, and a `riddle` in words or signs. In science fiction both are in a computer. */
export type RoomDeed = Deed | "riddle";

/** A countermeasure. */
export interface Way {
  readonly deed: RoomDeed;
  /** `jam the chain drive`. Unless it takes one success, it must be work that can go on for several rounds. */
  readonly label: string;
  readonly zone: string;
  /** What it usually takes. Work on the goal takes as many as make the room last long enough. */
  readonly successes: number;
  /** It only halves the element's damage. */
  readonly weakens?: boolean;
}

/** The second label is for science fiction, where the first would not do. */
export type WayOf = (deed: RoomDeed, zone: string, label: string, scienceFiction?: string) => Way;

/** What a premise is written with. */
export interface RoomKit extends Kit {
  /** A way to stop an element. */
  readonly stop: WayOf;
  /** The same, with one success. */
  readonly quick: WayOf;
  /** A way to halve its damage. */
  readonly halve: WayOf;
  /** The victim is held. `label` follows their name. A room that grabs must not shove, which would tear them loose. */
  grab(label: string): Effects;
  /** What an element that grabs needs: the ways to get free of it. */
  readonly grip: Pick<RoomElement, "responses" | "after">;
}
