import { quote, refuse, suggest } from "../common/errors.ts";
import { cached } from "../common/memo.ts";
import { sumOf } from "../common/numbers.ts";
import { own } from "../common/records.ts";
import { slug } from "../common/words.ts";
import { listTraps } from "../engine/catalogue/listing.ts";
import { featuresOf } from "../engine/effect-tree.ts";
import { hasZones } from "../engine/interpreter/zones.ts";
import type { SettledRules } from "../model/assumptions.ts";
import type { Spot } from "../model/capabilities/stocking.ts";
import type { System } from "../model/system.ts";
import type { Trap } from "../model/trap.ts";
import { fixtureAt, isFurnished, THINGS } from "./fixtures.ts";
import { boundsOf, type DungeonMap, isArea, isSecret, neighbours, type Site, shuts } from "./map.ts";
import { roomsBehind } from "./paths.ts";

/** What a trap asks of a map, and of a theme. It is read from its name and tags, so a GM's own are held to it too. */

export function stemsOf(text: string): string[] {
  return slug(text)
    .split("-")
    .map((word) => word.replace(/(?<=\w{3})s$/, ""));
}

const sorts = new WeakMap<Trap, readonly string[]>();

export function isA(trap: Trap, ...words: string[]): boolean {
  const { name, type, tags = [] } = trap;
  return cached(sorts, trap, () => stemsOf([name, type, ...tags].join(" "))).some((word) => words.includes(word));
}

export const isSlide = (trap: Trap): boolean => isA(trap, "slide", "chute");

/** It cannot be walked around inside its room. */
export const fillsTheRoom = (trap: Trap): boolean => hasZones(trap) || isA(trap, "wide", "bridge");

export const SPOT_WORDS: Readonly<Record<Spot, string>> = {
  corpse: "on a corpse",
  corridor: "in a corridor",
  door: "on a door",
  feature: "on a room's main feature",
  container: "on a container",
  room: "in a room's floor",
  "secret-room": "in a secret room's floor",
  staircase: "on stairs",
  treasure: "on loose treasure",
};

const ROOMY: readonly Spot[] = ["room", "secret-room", "corridor"];

/** A step sets it off. */
export const isUnderfoot = ({ trigger: { kind, sense, label = "" } }: Trap): boolean =>
  sense === "weight" ||
  /\b(?:steps|stepping|walking|plate|trip ?wire|floor)\b/.test(label) ||
  (kind === "location" && !label);

const isNamed = ({ name }: Trap, words: RegExp): boolean => words.test(name);

/** The least floor, in squares, for a trap that takes a whole room, and for one that takes a great one. */
const LEAST_ROOM = 9;
const LEAST_HALL = 12;
/** The least length, in squares, of what something rolls along. */
const LEAST_RUN = 4;

function lacksSpace(map: DungeonMap, trap: Trap, site: Site): string | undefined {
  const isGrand = hasZones(trap) || isNamed(trap, /\b(?:hall|gallery|ballroom|court|building)\b/i);
  const isRoomSized =
    isGrand || fillsTheRoom(trap) || isA(trap, "room", "chamber") || isNamed(trap, /\b(?:walls|rising)\b/i);
  const rolls = isA(trap, "boulder", "rolling");
  if (!isRoomSized && !rolls) return undefined;
  const areas = isArea(site) ? [site] : neighbours(map, site).filter(isArea);
  const holds = ({ kind, name = "", boxes }: Site): boolean => {
    if (/\b(?:closet|cupboard|alcove|pantry|privy|niche)\b/i.test(name)) return false;
    if (map.sketch) return true;
    const [, , width, height] = boundsOf(boxes);
    if (rolls || kind !== "room") return Math.max(width, height) >= LEAST_RUN;
    return sumOf(boxes.map((box) => box[2] * box[3])) >= (isGrand ? LEAST_HALL : LEAST_ROOM);
  };
  return areas.length === 0 || areas.some(holds) ? undefined : "there is too little space here";
}

function lacksWay(map: DungeonMap, trap: Trap, site: Site): string | undefined {
  const isOnlyWay = (): boolean => (roomsBehind(map).get(site) ?? 0) > 0 || site.entrance === true;
  if (isNamed(trap, /\b(?:one-way|corridor block|seal-in|entombing)\b/i) && !isA(trap, "trapdoor") && isOnlyWay())
    return "it would shut the only way to part of the map";
  if (site.kind !== "door") return undefined;
  const leadsOn = !map.sketch || site.entrance || neighbours(map, site).length > 1;
  if (isA(trap, "false") && isA(trap, "door") && leadsOn) return "this door is a real one";
  const words = `${trap.name} ${trap.trigger.label}`;
  if (site.type !== "door" && /\b(?:door|latch|handle|knocker|lock)\b/i.test(words)) return "there is no door leaf";
  return isSecret(site) && /\b(?:knocker|handle|shelf|bell|poppet)\b/i.test(words)
    ? "it would give the secret door away"
    : undefined;
}

function lacksThing(map: DungeonMap, trap: Trap, site: Site, spot: Spot): string | undefined {
  if (!THINGS.includes(spot)) return undefined;
  if (site.kind === "room" && !fixtureAt(map, site, spot) && isFurnished(map, site)) return "this room has none";
  const isOfFloor = isUnderfoot(trap) && !trap.barrier && trap.places?.includes("chest") === false;
  const isOfWay = isA(trap, "boulder") || isNamed(trap, /\b(?:corridor|passage|hall|gallery|stairs?|rolling)\b/i);
  return isOfFloor || isOfWay ? `it cannot be ${SPOT_WORDS[spot]}` : undefined;
}

/** Why the site will not do for a trap that could be on such a spot. */
export function lacks(map: DungeonMap, trap: Trap, site: Site, spot: Spot): string | undefined {
  if (isA(trap, "bridge") && !(isArea(site) && site.span)) return "there is no span here";
  if (hasZones(trap) && !trap.places && !ROOMY.includes(spot)) return "its zones need a room or a corridor";
  const lock = shuts(site) || spot === "container";
  if (isA(trap, "needle") && trap.places?.includes("chest") && !lock && !THINGS.includes(spot))
    return "there is no lock here";
  if (site.kind === "room" && spot !== "corridor" && isNamed(trap, /\b(?:corridor|passage)\b/i))
    return "it needs a corridor";
  return lacksWay(map, trap, site) ?? lacksThing(map, trap, site, spot) ?? lacksSpace(map, trap, site);
}

const descents = new WeakMap<DungeonMap, boolean>();

/** There is a level below, for a slide to lead to. */
export const goesDown = (map: DungeonMap): boolean =>
  cached(descents, map, () => map.sites.some((site) => site.kind === "stairs" && site.leads === "down"));

export const THEMES: Readonly<Record<string, readonly string[]>> = {
  tomb: ["poison", "pit", "curse", "gas", "skeleton", "corpse", "deadfall", "needle", "dart"],
  arcane: ["magical", "hybrid", "spell", "rune"],
  mechanical: ["analog", "blade", "projectile", "dart", "spike", "pit", "deadfall", "blow", "crushing"],
  elemental: ["fire", "cold", "electricity", "lightning", "acid", "water"],
  wild: ["creature", "swarm", "snare", "net", "pit", "vine", "spore", "animal"],
};

const traits = new WeakMap<Trap, readonly string[]>();

export function hasWord(trap: Trap, words: readonly string[]): boolean {
  return cached(traits, trap, () => stemsOf([trap.name, ...featuresOf(trap)].join(" "))).some((word) =>
    words.includes(word),
  );
}

export const themeWords = (theme: readonly string[]): string[] =>
  theme.flatMap((word) => own(THEMES, word) ?? stemsOf(word));

export function checkTheme(system: System, theme: readonly string[], rules: SettledRules): void {
  const traps = theme.length > 0 ? listTraps(system, { generated: true, rules }) : [];
  for (const word of theme) {
    if (traps.some((trap) => hasWord(trap, themeWords([word])))) continue;
    const known = [...Object.keys(THEMES), ...system.terms.features.types, ...system.terms.features.effects];
    const usable = known.filter((one) => traps.some((trap) => hasWord(trap, themeWords([one]))));
    refuse("unknown-theme", `No ${system.name} trap suits the theme ${quote(word)}.`, suggest(word, new Set(usable)));
  }
}
