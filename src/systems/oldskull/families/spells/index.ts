import type { Family } from "../../design.ts";
import { bonds } from "./bonds.ts";
import { changes } from "./changes.ts";
import { clouds } from "./clouds.ts";
import { curses } from "./curses.ts";
import { deaths } from "./deaths.ts";
import { earth } from "./earth.ts";
import { flames } from "./flames.ts";
import { lights } from "./lights.ts";
import { metals } from "./metals.ts";
import { minds } from "./minds.ts";
import { entriesOf } from "./spell.ts";
import { storms } from "./storms.ts";
import { summonings } from "./summonings.ts";
import { wounds } from "./wounds.ts";

// biome-ignore format: one line
const KINDS = [bonds, changes, clouds, curses, deaths, earth, flames, lights, metals, minds, storms, summonings, wounds];

export const spells: Family = { type: "spell", entries: () => KINDS.flatMap(entriesOf) };
