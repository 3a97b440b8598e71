import { slug } from "../../common/words.ts";
import { type Dungeon, type DungeonTrap, FROM_MAP } from "../dungeon.ts";
import { isContainer, type Site } from "../map.ts";
import { markerIn } from "../spots.ts";
import type { Workshop } from "./workshop.ts";

function originAt(site: Site): DungeonTrap["origin"] {
  if (isContainer(site)) return "treasure";
  return site.kind === "door" || site.kind === "corridor" ? site.kind : "room";
}

export function placedAt(
  dungeon: Dungeon,
  { site, spot, trap }: Pick<DungeonTrap, "spot" | "trap"> & { readonly site: Site },
  number: number,
): DungeonTrap {
  const where = { place: site.id, spot, at: markerIn(dungeon, site, 0, spot), origin: originAt(site) };
  return { number, trap, ...where, designed: true, steps: [], rerolled: [], turn: 0, state: "armed" };
}

/** The trap with its damage multiplied. One that changes gets an id of its own, since a trap may be here at two sizes. */
export function resizedAt(workshop: Workshop, placed: DungeonTrap, scale: number): DungeonTrap {
  const trap = workshop.resized(placed.trap, scale);
  if (trap === placed.trap) return placed;
  const { id, name } = placed.trap;
  const own = id.startsWith(FROM_MAP) ? id : `tuned/${slug(name).slice(0, 60) || "trap"}-t${placed.number}`;
  return { ...placed, trap: { ...trap, id: own }, tuned: true };
}
