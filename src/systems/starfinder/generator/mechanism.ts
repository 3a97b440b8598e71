import type { Effects } from "../../../model/effects.ts";
import type { Part, Place, Trap } from "../../../model/trap.ts";
import type { Sign, TriggerKind, Unsuited } from "../../neutral/mechanism.ts";
import type { Statistics } from "../statistics.ts";
import type { BypassId, TriggerId } from "./fittings.ts";

export const TRAP_TYPES = ["analog", "technological", "magical", "hybrid"] as const;
export type TrapType = (typeof TRAP_TYPES)[number];

/** What `--effect` filters on, beside the damage types and conditions that a trap's effects name. */
export const EFFECT_TAGS = [
  "damage",
  "condition",
  "poison",
  "spell",
  "accident",
  "lasting",
  "capture",
  "death",
] as const;

/** The figures of one CR, for a mechanism to build from. */
export interface StarfinderKit extends Statistics {
  /**
   * Dice whose mean is this share of the table's damage. The table advises less for several attacks or targets:
   * we give one victim 1, an area 0.7, and spread the same over the shots or rounds of a trap that has several.
   */
  dice(share: number): string;
  /** The mean of the table's damage. */
  readonly mean: number;
  /** The days of rest in which a poison's victim recovers one step. */
  readonly restDays: number;
  /** A part with the table's defences. Several of one part share the table's Hit Points. */
  part(id: string, name: string, options?: { count?: number; hardness?: number; lastEffect?: Effects }): Part;
}

/** One way to disable a mechanism. The generator gives it its DC. */
export interface Countermeasure {
  readonly skill: "engineering" | "mysticism" | "computers";
  readonly label: string;
  readonly part?: string;
  readonly successes?: number;
  readonly stage?: number;
}

/** One idea for a trap, which becomes a trap when it is given a CR, a trigger and perhaps a bypass. */
export interface StarfinderMechanism
  extends Required<Pick<Trap, "purpose" | "reveal" | "description" | "workarounds" | "afterwards">>,
    Pick<Trap, "click" | "notes"> {
  readonly id: string;
  readonly name: string;
  readonly type: TrapType;
  readonly tags: readonly (typeof EFFECT_TAGS)[number][];
  /** The lowest and highest CR at which it makes sense. */
  readonly crs: readonly [number, number];
  readonly places: readonly Place[];
  /** Each must suit at least one of `places`, and each place at least one trigger. */
  readonly triggers: readonly TriggerId[];
  /** Those of its triggers that its clues or ways round would contradict. An id can name one, and none is dealt. */
  readonly unsuited?: readonly TriggerId[];
  /** Places, or the signs of its triggers, that its words would contradict. None of these is dealt either. */
  readonly unsuitedSigns?: readonly Exclude<Unsuited, TriggerKind>[];
  /** What a victim touches or steps on. Left out, the trigger says "it". */
  readonly spot?: string;
  /** What its ward lies on, where that is a part of the mechanism, and not a line across the way. */
  readonly warded?: string;
  /** The bypasses that its builder might fit. An accident has no builder. */
  readonly bypasses: readonly BypassId[];
  readonly reset: Trap["reset"];
  /** Like all its words, they must hold for every trigger and place above. */
  readonly signs: readonly Sign[];
  /** The ids of the stock's mechanisms that have the same idea, and so are not dealt beside it. */
  readonly twins?: readonly string[];
  readonly disable: readonly Countermeasure[];
  /** What it does. Any `disable` given here, such as forcing a sealed door, is added to the checks above. */
  build(
    kit: StarfinderKit,
  ): Pick<Trap, "effects"> &
    Partial<
      Pick<Trap, "parts" | "responses" | "conditions" | "counters" | "initiative" | "exit" | "disable" | "assumes">
    >;
}
