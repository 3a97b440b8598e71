import { at } from "../common/errors.ts";
import { listed } from "../common/words.ts";
import { mapEffects } from "../engine/effect-tree.ts";
import type { System } from "../model/system.ts";
import type { Trap } from "../model/trap.ts";
import type { Dungeon, DungeonTrap } from "./dungeon.ts";
import { extentOf, extentOfTargets, scaleOf, squaresBack, targetsIn, USUAL_RADIUS } from "./extent.ts";
import { squaresIn } from "./floor.ts";
import { isContainer, type Site, siteNamed, whereIs } from "./map.ts";
import { marchTo } from "./march.ts";
import { trailTo } from "./paths.ts";
import { lieOf } from "./squares.ts";

/** Who stands in a placed trap's area when the first rank sets it off. */

/** The trap as it is run at its place. An area that the GM has drawn stands in for its own furthest reach. */
export function trapAsPlaced(system: System, dungeon: Dungeon, { trap, squares }: DungeonTrap): Trap {
  const scale = scaleOf(system, dungeon);
  const furthest = squares?.area && extentOf(trap, scale)?.ranks;
  if (!furthest || furthest === Infinity) return trap;
  const effects = mapEffects(trap.effects, (effect) => {
    if (effect.kind !== "targets" || extentOfTargets(trap, effect, scale).ranks !== furthest) return effect;
    const { ranks: _ranks, reach: _reach, ...unlimited } = effect;
    return unlimited;
  });
  return { ...trap, effects };
}

/**
 * Those of so many marchers who are in the area, by their places in the marching order. It is all of them where the
 * squares do not decide whom the trap strikes. `trail` is the way that they came, as `trailTo` gives it.
 */
export function placesCaught(
  system: System,
  dungeon: Dungeon,
  placed: DungeonTrap,
  marchers: number,
  trail: readonly Site[] = trailTo(dungeon.map, siteNamed(dungeon.map, placed.place)),
): number[] {
  const all = Array.from({ length: marchers }, (_, place) => place);
  const scale = scaleOf(system, dungeon);
  const extent = extentOf(trapAsPlaced(system, dungeon, placed), scale);
  const takesAll = targetsIn(placed.trap).some(({ who }) => who === "party");
  if (!extent || takesAll || (placed.trap.zones && !placed.squares?.area)) return all;
  const { trigger, covered } = lieOf(system, dungeon, placed);
  const march = marchTo(dungeon.map, squaresIn(trigger), trail);
  const inside = new Set(covered.map(String));
  return all.filter((place) => {
    const rank = Math.floor(place / scale.abreast) + 1;
    const isInside =
      inside.has(String(march.behind(squaresBack(scale, rank)))) || (rank === 1 && !placed.squares?.area);
    return place === 0 || (isInside && rank <= extent.ranks);
  });
}

/** The names of the dungeon's party whom the trap can catch, if they come from the entrance. */
export function whoIsCaught(system: System, dungeon: Dungeon, placed: DungeonTrap): string[] {
  const { members } = dungeon.party;
  const isWide = lieOf(system, dungeon, placed).extent !== undefined;
  const places = isWide ? placesCaught(system, dungeon, placed, members.length) : [0];
  return places.flatMap((place) => members[place]?.name ?? []);
}

/** What the odds of a placed trap are asked about, so that they agree with its key, its games and a route's risk. */
export interface TrapMeeting {
  readonly trap: Trap;
  /** The names of those in its area. Left out, all are. */
  readonly caught?: readonly string[];
}

export function meetingWith(system: System, dungeon: Dungeon, placed: DungeonTrap): TrapMeeting {
  const { members } = dungeon.party;
  const places = placesCaught(system, dungeon, placed, members.length);
  const caught = places.length < members.length ? places.map((place) => at(members, place).name) : undefined;
  return { trap: trapAsPlaced(system, dungeon, placed), caught };
}

const sparesTrigger = ({ effects }: Trap): boolean =>
  effects.every(
    (effect) =>
      effect.kind === "say" || (effect.kind === "targets" && ["others", "behind", "beside"].includes(effect.who)),
  );

/** For the key. */
export function caughtLines(system: System, dungeon: Dungeon, placed: DungeonTrap): string[] {
  const { map, party } = dungeon;
  const { area, extent } = lieOf(system, dungeon, placed);
  if (!extent) return ["only whoever sets it off"];
  const caught = whoIsCaught(system, dungeon, placed);
  const clear = party.members.map(({ name }) => name).filter((name) => !caught.includes(name));
  const site = siteNamed(map, placed.place);
  const before = isContainer(site) ? [] : trailTo(map, site).slice(1);
  const from = before.find(({ kind }) => kind === "room" || kind === "corridor");
  const who = clear.length > 0 ? `${listed(caught)}, but not ${listed(clear, "or")}` : "the whole party";
  const { unitFeet, square } = scaleOf(system, dungeon);
  const radius = system.terms.distance(Math.round(USUAL_RADIUS / unitFeet));
  const [wide, high] = [area[2], area[3]].map((side) => system.terms.distance(Math.round(side * square * 10) / 10));
  return [
    `${who}${from && clear.length > 0 ? `, if they come from ${whereIs(map, from)}` : ""}`,
    ...(sparesTrigger(placed.trap) ? ["it spares whoever sets it off"] : []),
    ...(placed.squares?.area ? [`you have made its area ${wide} by ${high}`] : []),
    ...(extent.guessed && !placed.squares?.area ? [`it gives no size, so ${radius} around is assumed`] : []),
  ];
}

/** All that is guessed in saying who is caught. */
export function marchText(system: System, dungeon: Dungeon): string {
  const { square, spacing, abreast } = scaleOf(system, dungeon);
  const far = (distance: number): string => system.terms.distance(Math.round(distance * 10) / 10);
  const file = abreast === 1 ? "in single file" : `${abreast} abreast`;
  return (
    `Assumed, to say who is caught: a square is ${far(square)} across; the party marches ${file} in its listed order, ` +
    `with ${far(spacing)} between ranks; the first rank sets a trap off; and a rank is in the area or out of it as one.`
  );
}
