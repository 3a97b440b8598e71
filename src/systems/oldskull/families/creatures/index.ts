import type { Family } from "../../design.ts";
import { CAPTIVES } from "./captives.ts";
import { CRAWLERS } from "./crawlers.ts";
import { DEVOURER_ASSUMPTIONS } from "./devourers.ts";
import { GROWTHS } from "./growths.ts";
import { MIMICS } from "./mimics.ts";
import { UNDEAD } from "./undead.ts";
import { VENOM_ASSUMPTIONS, VENOMOUS } from "./venomous.ts";

export const creatures: Family = {
  type: "creature",
  assumptions: [...VENOM_ASSUMPTIONS, ...DEVOURER_ASSUMPTIONS],
  entries: () => [...CAPTIVES, ...CRAWLERS, ...GROWTHS, ...MIMICS, ...UNDEAD, ...VENOMOUS],
};
