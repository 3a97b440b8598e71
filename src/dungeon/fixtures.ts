import { cached } from "../common/memo.ts";
import type { Spot } from "../model/capabilities/stocking.ts";
import { BAIT, CORPSE, FIXTURE_KINDS, type FixtureKind, NOTED_ACTS } from "./fixture-kinds.ts";
import { type DungeonMap, isContainer, neighbours, type Site } from "./map.ts";

/** Something in a room that a trap can be set on. */
export interface Fixture extends FixtureKind {
  /** `the statue` */
  readonly name: string;
}

/** A noun is no thing if it is denied, pictured, counted as monsters are, or only describes the next word. */
const NOT_BEFORE = String.raw`(?<!\b(?:no|not|without|as|depicting|depicts|covered with|covered in|\d x) (?:an? |any |the )?)(?<!\b(?:mosaic|carving|painting|statue) of (?:an? |the )?)(?<!-)`;
const NOT_AFTER = String.raw`(?![-'’]| \((?:cr|\d|hd)| (?:trap|room|door|of water|to|from)\b)`;
/** These are as often other parts of speech, so they need an article. */
const AMBIGUOUS = /^(?:well|safe|crack|writing|relief|box|body|pool|forge|table)$|^remains$/i;
const HAS_ARTICLE =
  /(?:\b(?:an?|the|one|some|several|\d+|two|three) (?:(?!(?:is|are|was|as) )[\w,-]+ ){0,2}|^|[.:;,)] )$/i;

const PATTERNS = FIXTURE_KINDS.map((kind) => ({
  kind,
  // The whole pattern is slow to compile, and most notes have none of its nouns.
  glance: new RegExp(kind.nouns),
  pattern: new RegExp(String.raw`${NOT_BEFORE}\b(${kind.nouns})(?:e?s)?\b${NOT_AFTER}`, "i"),
}));

const read = new WeakMap<Site, readonly Fixture[]>();

/** What a room's name and note say is in it, the most inviting first. */
export function fixturesIn(site: Site): readonly Fixture[] {
  if (site.kind !== "room" || !(site.note || site.name)) return [];
  return cached(read, site, () => {
    const text = [site.note, site.name].filter(Boolean).join(". ");
    const act = NOTED_ACTS.find(([words]) => words.test(text))?.[1];
    const found = PATTERNS.flatMap(({ kind, glance, pattern }): Fixture[] => {
      if (!glance.test(text.toLowerCase())) return [];
      const { 1: noun, index = 0 } = pattern.exec(text) ?? ({} as Partial<RegExpExecArray>);
      if (!noun || (AMBIGUOUS.test(noun) && !HAS_ARTICLE.test(text.slice(Math.max(0, index - 60), index)))) return [];
      const name = kind === CORPSE && /^(?:remains|bones)$/i.test(noun) ? "body" : noun.toLowerCase();
      return [{ ...kind, name: `the ${name}` }];
    });
    return found.map((one, index) => (index === 0 && act ? { ...one, act } : one));
  });
}

const holderIn = (room: Site): Fixture | undefined =>
  fixturesIn(room).find((one) => one.holds || one.spot !== "feature");

/** A room's things, but for the one that holds its loose treasure: a trap on that one is the treasure's. */
export function ownFixtures(map: DungeonMap, room: Site): readonly Fixture[] {
  const all = fixturesIn(room);
  const hasTreasure = all.length > 0 && neighbours(map, room).some(({ kind }) => kind === "treasure");
  return hasTreasure ? all.filter((one) => one !== holderIn(room)) : all;
}

/** The thing that the map names, if a trap at this spot would be on one. */
export function fixtureAt(map: DungeonMap, site: Site, spot: Spot): Fixture | undefined {
  if (site.kind === "treasure") return neighbours(map, site).map(holderIn).find(Boolean);
  return ownFixtures(map, site).find((one) => one.spot === spot);
}

/** What a trap is on at a spot where the map names nothing. */
export const UNNAMED: Partial<Record<Spot, Fixture>> = {
  corpse: { ...CORPSE, name: "the corpse" },
  treasure: { ...BAIT, name: "the treasure" },
};

/** The spots that are things in a room, as its floor is not. */
export const THINGS: readonly Spot[] = ["feature", "container", "treasure", "corpse"];

/** The map gives the room something to trap, so nothing need be added to it. */
export function isFurnished(map: DungeonMap, room: Site): boolean {
  const hasGreatDoor = !map.sketch && /\b(?:door|gate)\b/i.test(room.note ?? "");
  return fixturesIn(room).length > 0 || hasGreatDoor || neighbours(map, room).some(isContainer);
}
