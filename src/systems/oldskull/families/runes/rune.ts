import { NO_ROLL } from "../../../../model/effects.ts";
import type { Trigger } from "../../../../model/trap.ts";
import type { Design } from "../../design.ts";

/** A rune has no mechanism. Once it is found, getting rid of it takes no roll. */
const removedBy = (label: string): Pick<Design, "inert" | "disable"> => ({
  inert: true,
  disable: [
    { skill: NO_ROLL, label },
    { skill: NO_ROLL, label: "paint it over for a few hours", byChoice: true },
  ],
});

/** For a rune that must not be read. */
export const STRIKABLE: Pick<Design, "inert" | "disable"> = removedBy("chisel it away blindfolded");

/** For a rune that must not be approached. */
export const SCRAPABLE: Pick<Design, "inert" | "disable"> = removedBy("scrape it away with a long pole");

/** For a rune that must not be opened. */
export const ERASABLE: Pick<Design, "inert" | "disable"> = removedBy("chisel the rune away");

export const READING: Trigger = { kind: "proximity", label: "reading it, or studying it closely" };
