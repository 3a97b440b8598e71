import type { KitRules } from "../../model/capabilities/kit.ts";
import type { Place } from "../../model/trap.ts";
import type { Sign, TriggerKind, Unsuited } from "./mechanism.ts";
import { FANTASY_SIGNS } from "./place-signs/fantasy.ts";
import { SCIENCE_FICTION_SIGNS } from "./place-signs/science-fiction.ts";

/** A sign that one trap can show, with the places where that trap can then stand. */
export interface PlacedSign extends Required<Sign> {
  /** Its part of the trap's id: `sign-2`, or `plate-sign-7` for a fitting's. The first has none. */
  readonly id?: string;
  /** It belongs to the fitting, so many mechanisms show it. */
  readonly shared: boolean;
  /** Only an id brings it. */
  readonly unsuited?: boolean;
}

const PLACE_SIGNS = { fantasy: FANTASY_SIGNS, "science-fiction": SCIENCE_FICTION_SIGNS };

/** The mechanism's own signs and then its fitting's, so far as they suit these places. */
export function signsFor(
  own: readonly Sign[],
  places: readonly Place[],
  genre: KitRules["genre"],
  fitting?: TriggerKind,
): PlacedSign[] {
  const placed = (signs: readonly Sign[], stem: string, shared: boolean): PlacedSign[] =>
    signs
      .map((sign, index) => ({
        clue: sign.clue,
        closerLook: sign.closerLook,
        id: `${stem}-${index + 1}`,
        shared,
        places: places.filter((place) => sign.places?.includes(place) ?? true),
      }))
      .filter((sign) => sign.places.length > 0);
  // The fitting's sign tells only of the trigger, so a closer look also turns up a trace of what that sets off.
  // That is its first sign, which is written to stand beside any other.
  const trace = own.find((sign) => !sign.places)?.clue;
  const withTrace = (sign: Sign): Sign => ({
    ...sign,
    closerLook: [sign.closerLook, trace].filter(Boolean).join(" "),
  });
  const shared = fitting ? placed(PLACE_SIGNS[genre][fitting].map(withTrace), `${fitting}-sign`, true) : [];
  return [...placed(own, "sign", false), ...shared].map((sign, index) =>
    index === 0 ? { ...sign, id: undefined } : sign,
  );
}

/** The same signs, kept to the places that suit their mechanism, or else marked. */
export function keptTo(
  signs: readonly PlacedSign[],
  unsuited: readonly Unsuited[],
  fitting?: TriggerKind,
): PlacedSign[] {
  return signs.map((sign) => {
    const places = sign.places.filter((place) => !unsuited.includes(place));
    const clashes = unsuited.some((one) => one === fitting || (one === "shared-signs" && sign.shared));
    return clashes || places.length === 0 ? { ...sign, unsuited: true } : { ...sign, places };
  });
}

export const isSignId = (choice: string): boolean => /^([a-z]+-)?sign-\d+$/.test(choice);

export const suiting = (signs: readonly PlacedSign[], place?: Place): readonly PlacedSign[] =>
  signs.filter(({ places, unsuited }) => !unsuited && (!place || places.includes(place)));
