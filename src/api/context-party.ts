/** The party of a context, where the GM typed one. */

import { locating, refuse } from "../common/errors.ts";
import { onTheirFeet } from "../engine/out-of-action.ts";
import { makeParty } from "../engine/party.ts";
import type { PartyWounds } from "../engine/wounds.ts";
import { type StoredMember, withoutItemIds } from "../files/stored-records/members.ts";
import type { Party } from "../model/characters.ts";
import type { System } from "../model/system.ts";

/** A party as the GM typed it, with any figure left out that its system can work out. */
export interface TypedParty {
  readonly name: string;
  readonly members: readonly StoredMember[];
}

function wholeParty(system: System, { name, members }: TypedParty): Party {
  return locating(
    ({ path: [, index] = [] }) => ({
      place: typeof index === "number" ? `${name}, member ${index + 1}:` : `${name}:`,
      path: [],
    }),
    () =>
      makeParty(
        system,
        members.map(({ entry }) => withoutItemIds(entry)),
      ),
  );
}

export function woundedParty(
  system: System,
  typed: TypedParty,
): { party: Party; wounds: PartyWounds; fallen: string[] } {
  const { notes: _notes, ...whole } = wholeParty(system, typed);
  const present = typed.members.filter(({ entry }) => !entry.absent);
  const wounds = whole.members.map(({ name }, index) => ({ name, id: present[index]?.id, ...present[index]?.wounds }));
  const standing = onTheirFeet(system, whole, wounds);
  if (standing.party.members.length === 0)
    refuse("empty-party", `Nobody in ${typed.name} is on their feet.`, "Heal someone, or remove what keeps them out.");
  return standing;
}
