import { NO_ROLL } from "../../../../model/effects.ts";
import type { Trigger } from "../../../../model/trap.ts";
import type { Design } from "../../design.ts";

/** A rune has no mechanism. Once it is found, getting rid of it takes no roll. */
export const STRIKABLE: Pick<Design, "inert" | "disable"> = {
  inert: true,
  disable: [
    { skill: NO_ROLL, label: "chisel it away blindfolded" },
    { skill: NO_ROLL, label: "paint it over for a few hours", byChoice: true },
  ],
};

export const READING: Trigger = { kind: "proximity", label: "reading it, or studying it closely" };
