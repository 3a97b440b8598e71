import type { Family } from "../../design.ts";
import { CAPTIVES } from "./captives.ts";
import { CRAWLERS } from "./crawlers.ts";
import { GROWTHS } from "./growths.ts";
import { MIMICS } from "./mimics.ts";
import { UNDEAD } from "./undead.ts";
import { VENOMOUS } from "./venomous.ts";

export const creatures: Family = {
  type: "creature",
  entries: () => [...CAPTIVES, ...CRAWLERS, ...GROWTHS, ...MIMICS, ...UNDEAD, ...VENOMOUS],
};
