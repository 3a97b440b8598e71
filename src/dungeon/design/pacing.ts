import { clamp, sumOf } from "../../common/numbers.ts";
import { seeded } from "../../dice/random.ts";
import { settleStockingRules } from "../assumptions.ts";
import type { Dungeon, TrapRole } from "../dungeon.ts";
import { themeWords } from "../fit.ts";
import { isArea, isContainer, neighbours, type Site } from "../map.ts";
import { spotOf } from "../spots.ts";
import { roomsIn } from "./budget.ts";
import type { Candidate, Choice, Chooser } from "./chooser.ts";
import { isFall } from "./dice-limits.ts";
import { floorOf, type Layout } from "./layout.ts";
import type { Workshop } from "./workshop.ts";

/** Which traps a dungeon gets, where, and what share of the budget each has. */

export interface Part extends Choice {
  readonly role?: TrapRole;
}

/** Each trap's share of the budget, against a plain one's. */
const WEIGHTS = { lesson: 0.5, return: 1.4, guard: 3, "set-piece": 3.8 } as const;
const MOST_TRAPS = 24;
/** How many places are tried for a clue to return at. */
const MOST_RETURNS = 20;
/** A trap that costs less than this share of the party's hit points is not worth the dice. */
const LEAST_COST = 0.025;
/** Nor is one that costs fewer hit points than this. */
const LEAST_HP = 2.2;
/** The clue returns about this far along the way to the best room. */
const RETURN_DEPTH = 0.65;
/** The least that a set piece needs. One that is not the guard shares the budget with it, and so needs more. */
const SET_PIECE = { rooms: 20, cost: 0.2, costApart: 0.33, floor: 12 };

export interface Brief {
  readonly dungeon: Dungeon;
  readonly layout: Layout;
  readonly chooser: Chooser;
  readonly workshop: Workshop;
  readonly theme: string;
  /** What is left of the budget. At 0, no trap wounds. */
  readonly cost: number;
  readonly allowsSetPiece: boolean;
}

/** A set piece brings its own furniture, so it needs a large room of which the map says nothing, and that can be shut. */
function stageFor({ layout, cost }: Brief): Site | undefined {
  const isOpen = (way: Site): boolean =>
    !(way.kind === "door" && (way.secret || way.type === "door" || way.type === "portcullis")) && !isContainer(way);
  const shuts = (room: Site): boolean => neighbours(layout.map, room).filter(isOpen).length <= 1;
  const suits = (site: Site): boolean =>
    site.kind === "room" &&
    shuts(site) &&
    layout.isFree(site) &&
    !site.note &&
    !site.name &&
    floorOf(site) >= SET_PIECE.floor;
  const deepest = (): Site | undefined =>
    layout
      .free()
      .filter(suits)
      .sort((a, b) => layout.depth(b) - layout.depth(a))[0];
  return (
    layout.approach.slice(Math.ceil(layout.approach.length / 2)).findLast(suits) ??
    (cost < SET_PIECE.costApart ? undefined : deepest())
  );
}

function setPieceFor(brief: Brief): (Candidate & Pick<Part, "role">) | undefined {
  const { dungeon, layout, workshop, chooser, theme, cost, allowsSetPiece } = brief;
  const hasOne = dungeon.traps.some(({ trap }) => trap.zones);
  if (!allowsSetPiece || hasOne || roomsIn(dungeon.map) < SET_PIECE.rooms || cost < SET_PIECE.cost) return undefined;
  const site = stageFor(brief);
  const words = themeWords(dungeon.plan.theme.length > 0 ? dungeon.plan.theme : [theme]);
  const rolled = site && workshop.setPiece(dungeon.seed, words);
  const trap = rolled && chooser.fitted(rolled, site, "room");
  if (!trap) return undefined;
  layout.take(site);
  const isOnTheWay = layout.approach.includes(site);
  return { site, spot: "room", trap, role: isOnTheWay ? "guard" : "set-piece" };
}

/** A mild trap near the way in, and the same one further on with more behind it. */
function lessonAndReturn({ layout, chooser }: Brief, unit: number): Part[] {
  const leadsNowhere = (site: Site): boolean => site.kind === "corridor" && neighbours(layout.map, site).length < 2;
  const lateness = (site: Site): number =>
    2 * Number(leadsNowhere(site)) +
    Math.abs(layout.depth(site) - RETURN_DEPTH * (layout.best ? layout.depth(layout.best) : 1)) -
    0.15 * Number(layout.approach.includes(site)) -
    Number(layout.isClear(site));
  const later = layout
    .free()
    .map((site) => ({ site, rank: lateness(site) }))
    .sort((a, b) => a.rank - b.rank);
  const returnOf = (first: Candidate): Candidate | undefined => {
    const isAlike = (site: Site): boolean => site.kind === first.site.kind || (isArea(site) && isArea(first.site));
    const sites = later.filter(({ site }) => isAlike(site) && layout.follows(site, first.site));
    for (const { site } of sites.slice(0, MOST_RETURNS)) {
      const trap = chooser.fitted(first.trap, site, spotOf(site));
      if (trap) return { site, spot: spotOf(site), trap };
    }
    return undefined;
  };
  const accepts = (choice: Candidate): boolean => !isFall(choice.trap) && returnOf(choice) !== undefined;
  const cost = unit * WEIGHTS.return;
  const mildest = unit * WEIGHTS.lesson;
  const chosen = chooser.choose({
    sites: layout.early(),
    spot: spotOf,
    cost,
    mildest,
    most: 0.6 * cost,
    purpose: "lesson",
    accepts,
  });
  const again = chosen && returnOf(chosen);
  if (!again) return [];
  layout.take(chosen.site);
  layout.take(again.site);
  return [
    { ...chooser.settle(chosen, mildest), role: "lesson" },
    { ...chosen, ...again, role: "return" },
  ];
}

/** The traps that a map needs, from the way in to the far end. */
export function pace(brief: Brief): Part[] {
  const { dungeon, layout, chooser, cost } = brief;
  const size = roomsIn(dungeon.map) || layout.free().length / 3;
  const usual = clamp(Math.round(1.3 * Math.sqrt(size) * Math.max(1, cost / 0.4)), 3, MOST_TRAPS);
  const count = Math.max(1, usual - dungeon.traps.length, Math.ceil(cost / 0.08));
  const least = Math.max(LEAST_COST, LEAST_HP / (chooser.hp * dungeon.party.members.length));
  const wounding = cost === 0 ? 0 : clamp(Math.floor(cost / least), 1, count - Math.floor((count - 1) / 4));
  const room = setPieceFor(brief);
  const kept = (role: TrapRole): boolean => dungeon.traps.some((placed) => placed.role === role);
  const guards = wounding > 0 && room?.role !== "guard" && !kept("guard") && layout.guardPosts().length > 0;
  const teaches = wounding >= 3 && !(kept("lesson") && kept("return"));
  // A set piece that stands apart must leave the guard the worst.
  const roomWeight = room ? (guards ? 0.85 : 1.1) * WEIGHTS["set-piece"] : 0;
  const guardWeight = guards ? (room ? 1.15 * WEIGHTS["set-piece"] : WEIGHTS.guard) : 0;
  const plain = Math.max(0, wounding - Number(guards) - Number(Boolean(room)) - 2 * Number(teaches));
  const unit = cost / (sumOf([roomWeight, guardWeight, teaches ? WEIGHTS.lesson + WEIGHTS.return : 0, plain]) || 1);

  const parts: Part[] = [];
  const add = (choice: Choice | undefined, role?: TrapRole): void => {
    if (choice) parts.push({ ...choice, role });
    if (choice) layout.take(choice.site);
  };
  if (room) add(chooser.settle(room, unit * roomWeight), room.role);
  if (guards)
    add(
      chooser.choose({ sites: layout.guardPosts(), cost: unit * guardWeight, purpose: "guard", isChief: true }),
      "guard",
    );
  const pair = teaches ? lessonAndReturn(brief, unit) : [];
  parts.push(...pair);

  const random = seeded(dungeon.seed, "pacing");
  const { favour } = settleStockingRules(dungeon.plan.assumed);
  const more = plain + (teaches && pair.length === 0 ? 2 : 0);
  const quiet = Math.min(count - wounding, wounding || count);
  const [lesson] = pair;
  const underGuard = 0.75 * (parts.find(({ role }) => role === "guard")?.cost ?? Infinity);
  let left = more * unit;
  for (let index = 0, all = more + quiet; index < all; index++) {
    const isQuiet = Math.floor(((index + 1) * quiet) / all + 0.5) > Math.floor((index * quiet) / all + 0.5);
    // Nothing worse may come before the lesson.
    const isLater = (site: Site): boolean => !lesson || isQuiet || layout.depth(site) > layout.depth(lesson.site);
    const sites = layout.stretch(index, all, favour, random).filter(isLater);
    const roomy = sites.slice(0, 3).some(isArea) ? [] : sites.filter(isArea).slice(0, 1);
    // A wide trap may take the share of two, and then there is one trap fewer.
    if (!isQuiet && left < unit / 2) continue;
    const wish = { sites: [...sites.slice(0, 3), ...roomy], cost: isQuiet ? 0 : unit, purpose: `trap ${index}` };
    const choice = chooser.choose({ ...wish, most: Math.min(left + unit, underGuard) });
    left -= choice?.cost ?? 0;
    add(choice);
  }
  return parts.sort((a, b) => layout.depth(a.site) - layout.depth(b.site));
}
