import { own } from "../common/records.ts";
import type { Character, Party } from "../model/characters.ts";
import type { System } from "../model/system.ts";
import { STABLE } from "./interpreter/facts.ts";
import { canHelp } from "./interpreter/status.ts";
import type { MemberWounds, WoundedMember } from "./member-wounds.ts";
import { woundedSheet } from "./wounds.ts";

/** Why a member can take no part in the next trap, if they cannot. */
export function whyOut(
  system: System,
  member: Character,
  wounds: MemberWounds = {},
): "dead" | "down" | "helpless" | undefined {
  if (wounds.dead) return "dead";
  if (woundedSheet(system, member, wounds)[STABLE]) return "down";
  const conditions = (wounds.conditions ?? []).flatMap(({ name, item, rules }) => {
    const rule = own(rules, name) ?? own(system.conditions, name);
    return rule ? { name, item, rule } : [];
  });
  return canHelp({ down: false, conditions }) ? undefined : "helpless";
}

/** The party without those whom their wounds keep out, and who those are. */
export function onTheirFeet(
  system: System,
  party: Party,
  all: readonly WoundedMember[],
): { party: Party; wounds: readonly WoundedMember[]; fallen: string[] } {
  const woundsOf = ({ name }: Character): WoundedMember | undefined => all.find((one) => one.name === name);
  const fallen = party.members.filter((member) => whyOut(system, member, woundsOf(member))).map(({ name }) => name);
  const isUp = ({ name }: { name: string }): boolean => !fallen.includes(name);
  return { party: { ...party, members: party.members.filter(isUp) }, wounds: all.filter(isUp), fallen };
}
