import { refuse } from "../common/errors.ts";
import { cached } from "../common/memo.ts";
import { sameValue } from "../common/values.ts";
import { listed } from "../common/words.ts";
import type { System } from "../model/system.ts";
import { type Dungeon, type DungeonDesign, type DungeonTrap, lastNumberIn } from "./dungeon.ts";
import { type DungeonMap, isArea, neighbours, type Site, siteNamed, whereIs } from "./map.ts";
import { withEditsOf } from "./map-edits.ts";
import { successorsOnPicture } from "./marks/successors.ts";
import { judgedSince } from "./peril.ts";
import { markerIn } from "./spots.ts";
import { type StockOptions, stockDungeon } from "./stock.ts";

/** Carries a dungeon over to a corrected map. Ids are no guide, since one more door renumbers all that follow it. */

type Marks = (site: Site, roomOf: (room: Site) => string, map: DungeonMap) => string[];

const roomsAt = (site: Site, roomOf: (room: Site) => string, map: DungeonMap): string[] =>
  neighbours(map, site).filter(isArea).map(roomOf).sort();
const factsOf = ({
  id: _id,
  at: _at,
  boxes: _boxes,
  joins: _joins,
  name: _name,
  number: _number,
  note: _note,
  entrance: _entrance,
  ...facts
}: Site): object => ({ ...facts, leaf: undefined, lockWas: undefined });

/** What shows two sites to be the same, the surest first. */
const ROOM_MARKS: readonly Marks[] = [
  ({ number, name }) => [`${number} ${name}`],
  ({ name }) => (name ? [name] : []),
  ({ number }) => [`${number}`],
];
const THING_MARKS: readonly Marks[] = [
  (site, ...rest) => [JSON.stringify([roomsAt(site, ...rest), Object.entries(factsOf(site)).sort()])],
  (site, ...rest) => [`${site.kind} ${roomsAt(site, ...rest)}`],
  (site, ...rest) => roomsAt(site, ...rest).map((room) => `${site.kind} ${room}`),
];

/** For each site of the old map that is still there, what it is on the new. */
function successors(old: DungeonMap, now: DungeonMap): Map<Site, Site> {
  if (old.picture && old.picture.id === now.picture?.id)
    return successorsOnPicture(old, now, old.picture.box, now.picture.box);
  const next = new Map<Site, Site>();
  const taken = new Set<Site>();
  const pair = (marks: Marks, areas: boolean): void => {
    const free = new Map<string, Site[]>();
    for (const site of now.sites.toReversed())
      if (isArea(site) === areas && !taken.has(site))
        for (const mark of marks(site, ({ id }) => id, now)) cached(free, mark, () => []).push(site);
    for (const site of old.sites.filter((one) => isArea(one) === areas && !next.has(one))) {
      for (const mark of marks(site, (room) => next.get(room)?.id ?? "", old)) {
        const some = free.get(mark) ?? [];
        while (some.length > 0 && taken.has(some.at(-1) as Site)) some.pop();
        const found = next.has(site) ? undefined : some.pop();
        if (found) next.set(site, found);
        if (found) taken.add(found);
      }
    }
  };
  for (const marks of ROOM_MARKS) pair(marks, true);
  for (const marks of THING_MARKS) pair(marks, false);
  return next;
}

/** The GM has put it there or asked to keep it, or the party has met it. */
const isHeld = ({ pinned, origin, movedFrom, sign, found, state, played, squares }: DungeonTrap): boolean =>
  Boolean(pinned || origin === "gm" || movedFrom || sign || found || state !== "armed" || played || squares);

function carriedOver(design: DungeonDesign, ids: ReadonlyMap<string, Site>): DungeonDesign {
  const now = (id = ""): string | undefined => ids.get(id)?.id;
  const clues = design.clues.flatMap((clue) => {
    const place = now(clue.place);
    return place ? { ...clue, place } : [];
  });
  return { ...design, best: now(design.best), spare: now(design.spare), clues };
}

function refuseHomeless({ map }: Dungeon, homeless: readonly DungeonTrap[]): never {
  const places = homeless
    .slice(0, 10)
    .map(({ number, place }) => `${whereIs(map, siteNamed(map, place))}, where T${number} is`);
  const source = map.marking ? "map" : "key";
  return refuse(
    "unknown-place",
    `The corrected ${source} no longer has ${listed(places)}.`,
    `Put that back in the ${source}, or first move or remove the trap. Nothing was changed.`,
  );
}

/**
 * The dungeon on a corrected map. Only the places that are new or have changed are stocked again, and even there a trap
 * stays if it is pinned, was placed by hand or has been met in play. It refuses to leave such a trap without a place.
 */
export function remapDungeon(
  system: System,
  dungeon: Dungeon,
  corrected: DungeonMap,
  progress?: StockOptions["progress"],
): Dungeon {
  const { seed, party, rules, plan } = dungeon;
  const pairs = successors(dungeon.map, corrected);
  // The marks that a GM corrects have those edits in them already.
  const map = corrected.marking ? corrected : withEditsOf(dungeon.map, corrected, pairs);
  const next = new Map([...pairs].map(([old, { id }]) => [old, siteNamed(map, id)]));
  const ids = new Map([...next].map(([old, now]) => [old.id, now]));
  const homeless = dungeon.traps.filter((placed) => isHeld(placed) && !ids.has(placed.place));
  if (homeless.length > 0) refuseHomeless(dungeon, homeless);
  const same = new Set([...next].flatMap(([old, now]) => (sameValue(factsOf(old), factsOf(now)) ? now.id : [])));
  const counts = new Map<string, number>();
  const put = (placed: DungeonTrap, site: Site): DungeonTrap => {
    const others = counts.get(site.id) ?? 0;
    counts.set(site.id, others + 1);
    return { ...placed, place: site.id, at: markerIn({ map, seed }, site, others, placed.spot), squares: undefined };
  };
  const kept = dungeon.traps.flatMap((placed) => {
    const site = ids.get(placed.place);
    if (!site || !(isHeld(placed) || same.has(site.id))) return [];
    const moved = put(
      { ...placed, ...(placed.movedFrom && { movedFrom: ids.get(placed.movedFrom)?.id ?? placed.movedFrom }) },
      site,
    );
    const old = siteNamed(dungeon.map, placed.place);
    const isUnmoved = isArea(site) ? sameValue(site.boxes, old.boxes) : sameValue(site.at, old.at);
    return isUnmoved ? { ...moved, at: placed.at, squares: placed.squares } : moved;
  });
  const fresh = stockDungeon(system, map, { ...plan, seed, party, rules, progress });
  const standing = new Set(kept.flatMap(({ own, place, movedFrom }) => (own ? `${movedFrom ?? place} ${own}` : [])));
  let lastNumber = lastNumberIn(dungeon);
  const added = fresh.traps.flatMap((placed) => {
    const site = siteNamed(map, placed.place);
    const isTaken = counts.has(site.id) && !(placed.own && isArea(site));
    return same.has(site.id) || isTaken || standing.has(`${site.id} ${placed.own}`)
      ? []
      : put({ ...placed, number: ++lastNumber }, site);
  });
  const locks = { ...fresh.locks };
  for (const [id, lock] of Object.entries(dungeon.locks)) {
    const site = ids.get(id);
    if (site && site.id in locks) locks[site.id] = lock;
  }
  const design = dungeon.design && carriedOver(dungeon.design, ids);
  const remapped = { ...dungeon, map, locks, traps: [...kept, ...added], lastNumber, ...(design && { design }) };
  return judgedSince(system, remapped, dungeon);
}
