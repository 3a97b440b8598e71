import { refuse } from "../../common/errors.ts";
import { slug, thousands } from "../../common/words.ts";
import {
  checkRoomCount,
  isArea,
  MAP_LIMITS,
  type MapArea,
  type MapContainer,
  pointIn,
  type Site,
} from "../../dungeon/map.ts";
import { refuseFloorless } from "./reading.ts";

type Loose<S> = S extends Site
  ? { -readonly [Key in Exclude<keyof S, "id" | "joins">]?: S[Key] } & Pick<S, "at" | "boxes"> & { kind: S["kind"] }
  : never;

/** A site while its map is being read. It has no id yet, so it holds its neighbours themselves. */
export type SiteDraft<S extends Site = Site> = Loose<S> & { links?: Set<SiteDraft>; things?: number };

export function join(one: SiteDraft, other: SiteDraft): void {
  one.links = (one.links ?? new Set()).add(other);
}

export function addNote(draft: SiteDraft, note: string): void {
  if (note) draft.note = draft.note ? `${draft.note} ${note}`.slice(0, 20_000) : note;
}

export function containerIn(
  area: SiteDraft,
  fields: Omit<SiteDraft<MapContainer>, "at" | "boxes">,
): SiteDraft<MapContainer> {
  area.things = (area.things ?? 0) + 1;
  return { ...fields, at: pointIn(area as MapArea, area.things), boxes: [], links: new Set([area]) };
}

export function checkSiteCount(count: number): void {
  if (count > MAP_LIMITS.sites)
    refuse(
      "limit",
      "This map has too many doors, corridors and chests.",
      `The limit is ${thousands(MAP_LIMITS.sites)} in all.`,
    );
}

/** Gives every site its id. A room that the map does not number gets the lowest number that is free. */
export function sitesOf(drafts: readonly SiteDraft[]): Site[] {
  if (!drafts.some((draft) => isArea(draft as Site))) refuseFloorless();
  checkRoomCount(drafts.filter(({ kind }) => kind === "room").length);
  checkSiteCount(drafts.length);
  const printed = new Set(drafts.map(({ number }) => number));
  const counts = new Map<string, number>();
  const ids = new Map<SiteDraft, string>();
  const used = new Set<string>();
  const next = (kind: string): string => String(counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind));
  for (const draft of drafts) {
    const { kind } = draft;
    while (kind === "room" && (!draft.number || used.has(slug(draft.number)))) {
      const number = next(kind);
      if (!printed.has(number)) draft.number = number;
    }
    const name = kind === "room" ? slug(draft.number as string) : next(kind);
    if (kind === "room") used.add(name);
    ids.set(draft, `${kind}-${name}`);
  }
  const sites = drafts.map((draft) => {
    const { links = [], things: _, ...fields } = draft;
    return { id: ids.get(draft), ...fields, joins: [...links].flatMap((other) => ids.get(other) ?? []) } as Site;
  });
  const rooms = sites.filter(({ kind }) => kind === "room");
  const order = ({ number = "" }: Site): number => Number.parseInt(number.replace(/^\D+/, ""), 10) || 0;
  return [...rooms.sort((a, b) => order(a) - order(b)), ...sites.filter(({ kind }) => kind !== "room")];
}
