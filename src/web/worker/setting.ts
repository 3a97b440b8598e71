import { locating } from "../../common/errors.ts";
import { type PackRolling, withPacks } from "../../engine/catalogue/with-packs.ts";
import { defaultParty, makeParty } from "../../engine/party.ts";
import type { Wounds } from "../../engine/wounds.ts";
import type { Pack } from "../../files/pack.ts";
import type { PartyRecord } from "../../files/stored-records.ts";
import type { Rules } from "../../model/assumptions.ts";
import type { Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import { loadSystem } from "../../systems/registry.ts";

export interface Setting {
  readonly system: string;
  readonly rules: Rules;
  /** The level of the default party, which is used if there is no other. */
  readonly level: number;
  readonly party?: PartyRecord;
  readonly partyId?: string;
  /** The GM's own traps and tables. */
  readonly packs?: readonly Pack[];
  readonly rolling?: PackRolling;
}

export interface Seated {
  readonly system: System;
  readonly party: Party;
  readonly rules: Rules;
  readonly wounds?: Wounds;
}

export async function seat({ system: id, rules, level, party, packs = [], rolling }: Setting): Promise<Seated> {
  const system = withPacks(await loadSystem(id), packs, rolling);
  if (!party) return { system, rules, party: defaultParty(system, level) };
  const whole = locating(
    ({ path = [] }) => ({
      place: `${party.name}${typeof path[1] === "number" ? `, member ${path[1] + 1}` : ""}:`,
      path: [],
    }),
    () => makeParty(system, party.members),
  );
  return { system, rules, party: whole, wounds: party.wounds };
}
