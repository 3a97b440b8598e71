import { refuse } from "../common/errors.ts";
import { capitalised } from "../common/words.ts";
import type { System } from "../model/system.ts";
import type { Trap } from "../model/trap.ts";
import { type Dungeon, type DungeonTrap, lastNumberIn, trapNumbered, withPlaced } from "./dungeon.ts";
import { isArea, type MapPoint, type Site, siteAt, siteNamed, whereIs } from "./map.ts";
import { judgedSince, withJudged } from "./peril.ts";
import { markerIn, spotsOn } from "./spots.ts";
import { shifted } from "./square-edits.ts";
import { SEALED_STEP } from "./stocker.ts";
import { type PickedTrap, TrapPicker } from "./trap-picker.ts";

/** Changes to one trap. None of them touches another. */

/** A site by its id or number, or a point on the map. */
export type MapLocation = string | MapPoint;

const FRESH = {
  state: "armed",
  found: undefined,
  resetsAt: undefined,
  rearmedAt: undefined,
  played: undefined,
} as const;

function unpinned(dungeon: Dungeon, number: number | string): DungeonTrap {
  const placed = trapNumbered(dungeon, number);
  return placed.pinned ? refuse("pinned", `T${placed.number} is pinned.`, "Unpin it first.") : placed;
}

interface Destination {
  readonly site: Site;
  /** Where a trap on this spot goes. */
  pointFor(spot: DungeonTrap["spot"]): MapPoint;
}

function resolve(dungeon: Dungeon, where: MapLocation, moving?: DungeonTrap): Destination {
  const { map, traps } = dungeon;
  const site =
    typeof where === "string"
      ? siteNamed(map, where)
      : (siteAt(map, where) ?? refuse("no-floor", "There is no floor there.", "Choose a room, a corridor or a door."));
  const others = traps.filter((placed) => placed !== moving && placed.place === site.id);
  const name = capitalised(whereIs(map, site));
  if (site.kind === "door" && (site.type === "arch" || site.type === "gap"))
    refuse("misfit", `${name} has nothing to open.`, "Choose a door, or the floor beside it.");
  if (others[0] && !isArea(site))
    refuse("taken", `${name} has T${others[0].number} already.`, "Move or remove that one first.");
  const given = typeof where !== "string" && isArea(site) ? where : undefined;
  return { site, pointFor: (spot) => given ?? markerIn(dungeon, site, others.length, spot) };
}

function fit(picker: TrapPicker, dungeon: Dungeon, given: Trap, site: Site): Pick<DungeonTrap, "trap" | "spot"> {
  const tries = spotsOn(dungeon.map, site).map((spot) => ({ spot, trap: picker.fitted(given, site, spot) }));
  for (const { spot, trap } of tries) if (typeof trap !== "string") return { spot, trap };
  const cause = `${given.name} does not fit ${whereIs(dungeon.map, site)}: ${tries[0]?.trap}.`;
  return refuse("misfit", cause, "Choose another place, or add a new trap there.");
}

function firstFound(
  picker: TrapPicker,
  site: Site,
  spots: readonly DungeonTrap["spot"][],
  purpose: string,
  own?: string,
  unlike?: Trap,
): (PickedTrap & Pick<DungeonTrap, "spot">) | undefined {
  for (const spot of new Set(spots)) {
    const found = picker.find(site, spot, purpose, own, unlike);
    if (found) return { ...found, spot };
  }
  return undefined;
}

function noneFits({ map }: Dungeon, site: Site): never {
  return refuse("no-trap-fits", `No other trap fits ${whereIs(map, site)}.`, "Choose another place.");
}

/** The dungeon with a newly rolled trap, or one that is `picked` already, in place of the one of this number. */
export function rerollTrap(system: System, dungeon: Dungeon, number: number | string, picked?: PickedTrap): Dungeon {
  const old = unpinned(dungeon, number);
  const picker = new TrapPicker(system, dungeon);
  const site = siteNamed(dungeon.map, old.place);
  const turn = old.turn + 1;
  const own = old.movedFrom ? undefined : old.own;
  const found =
    (picked && { ...picked, spot: old.spot }) ??
    firstFound(
      picker,
      site,
      [old.spot, ...spotsOn(dungeon.map, site)],
      `reroll ${old.number} ${turn}`,
      own,
      old.trap,
    ) ??
    noneFits(dungeon, site);
  // The new trap has a reach of its own, but is set off where the GM said.
  const squares = old.squares?.trigger && { trigger: old.squares.trigger };
  const past = { squares, sign: undefined, movedFrom: undefined, named: undefined, own };
  const at = found.spot === old.spot ? old.at : resolve(dungeon, site.id, old).pointFor(found.spot);
  return withJudged(system, dungeon, { ...old, ...found, at, ...FRESH, ...past, turn });
}

/** The dungeon with the trap of this number at another place. */
export function moveTrap(system: System, dungeon: Dungeon, number: number | string, to: MapLocation): Dungeon {
  const old = unpinned(dungeon, number);
  const { site, pointFor } = resolve(dungeon, to, old);
  if (site.id === old.place) return withJudged(system, dungeon, shifted(dungeon.map, old, pointFor(old.spot)));
  const picker = new TrapPicker(system, dungeon);
  const { checks } = picker.rule;
  // The rolls that chose its old place, and what would not fit there, say nothing of the new one.
  const placing = [SEALED_STEP, checks.kind === "rates" && checks.locations.name];
  const steps = old.steps.filter(({ name }) => !placing.includes(name));
  const first = old.movedFrom ?? old.place;
  const fitted = fit(picker, dungeon, old.trap, site);
  const moved = {
    place: site.id,
    at: pointFor(fitted.spot),
    squares: undefined,
    steps,
    rerolled: [],
    movedFrom: first === site.id ? undefined : first,
  };
  return withJudged(system, dungeon, { ...old, ...fitted, ...moved });
}

/** Adds this trap, or else one that is rolled for the place. It comes last in `traps`. */
export function addTrap(system: System, dungeon: Dungeon, where: MapLocation, trap?: Trap): Dungeon {
  const { site, pointFor } = resolve(dungeon, where);
  const picker = new TrapPicker(system, dungeon);
  const number = lastNumberIn(dungeon) + 1;
  const chosen = trap
    ? { ...fit(picker, dungeon, trap, site), named: true }
    : (firstFound(picker, site, spotsOn(dungeon.map, site), `added ${number}`) ?? noneFits(dungeon, site));
  const placed = { number, place: site.id, at: pointFor(chosen.spot), steps: [], rerolled: [], turn: 0, ...chosen };
  return judgedSince(
    system,
    { ...dungeon, traps: [...dungeon.traps, { ...placed, origin: "gm", state: "armed" }] },
    dungeon,
  );
}

/** The dungeon without the trap of this number. */
export function removeTrap(dungeon: Dungeon, number: number | string): Dungeon {
  const gone = unpinned(dungeon, number);
  return { ...dungeon, traps: dungeon.traps.filter((placed) => placed !== gone), lastNumber: lastNumberIn(dungeon) };
}

/** The dungeon with the trap of this number pinned, so that stocking it again keeps it, or unpinned. */
export function pinTrap(dungeon: Dungeon, number: number | string, pinned = true): Dungeon {
  return withPlaced(dungeon, { ...trapNumbered(dungeon, number), pinned });
}

/** Gives it a warning sign, or with no words takes that away. */
export function signTrap(dungeon: Dungeon, number: number | string, words: string): Dungeon {
  const sign = words.replace(/[\s\p{Cc}]+/gu, " ").trim() || undefined;
  return withPlaced(dungeon, { ...trapNumbered(dungeon, number), sign });
}
