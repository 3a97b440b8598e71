import { fieldsOf } from "../../common/records.ts";
import { capitalised, listed, signed } from "../../common/words.ts";
import { featuresHeld, isTurnedOff, switchOf } from "../../engine/features/held.ts";
import type { Character, MemberEntry } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import type { Gauge } from "../../model/table-rules.ts";
import type { Draft } from "./draft.ts";

/** Tells the GM what a sheet gave, so that they can hold it against the player's own. */

// biome-ignore format: a list
const AMOUNTS = {
  hp: "HP", stamina: "Stamina", resolve: "Resolve", ac: "AC", eac: "EAC", kac: "KAC", dr: "DR",
  passive: "passive Perception", speed: "speed",
};

const spoken = (name: string): string => capitalised(name.replaceAll("-", " "));

function line(title: string, group: unknown, figure: (value: number) => string = signed): string[] {
  const parts = Array.isArray(group)
    ? group.map(String)
    : Object.entries(fieldsOf(group)).map(([name, value]) => `${spoken(name)} ${figure(Number(value))}`);
  return parts.length > 0 ? [`${title}: ${parts.join(", ")}.`] : [];
}

const withRank = ({ ranks }: MemberEntry, rank: string): string[] =>
  Object.entries(fieldsOf(ranks)).flatMap(([name, held]) => (held === rank ? spoken(name) : []));

export function whatWasRead(system: System, { classes }: Draft, entry: MemberEntry, member: Character): string[] {
  const {
    species,
    fort,
    fortitude,
    reflex,
    will,
    saves = { ...(fort === undefined ? { fortitude } : { fort }), reflex, will },
  } = entry;
  const dispelling = fieldsOf(entry.counteract);
  const amounts = Object.entries(AMOUNTS).flatMap(([name, label]) => (name in entry ? `${label} ${entry[name]}` : []));
  const weapon = fieldsOf(entry.weapon);
  const features = featuresHeld(system, member);
  const levels = classes.map(({ name, level, subclass }) => `${name} ${level}${subclass ? ` (${subclass})` : ""}`);
  return [
    `${[species, levels.join(" / ")].filter(Boolean).join(" ")}${entry.edition ? `, by the ${entry.edition} rules` : ""}.`,
    `${amounts.join(", ")}.`,
    ...line("Saves", saves),
    ...(entry.perception === undefined ? [] : [`Perception ${signed(Number(entry.perception))}.`]),
    ...line("Skills", entry.skills),
    ...["legendary", "master", "expert"].flatMap((rank) => line(capitalised(rank), withRank(entry, rank))),
    ...line("Untrained", entry.untrained),
    ...line("Resists", entry.resist, String),
    ...line("Weak to", entry.weak, String),
    ...line("Immune", entry.immune),
    ...line("Vulnerable", entry.vulnerable),
    ...(weapon.damage
      ? [`Best weapon equipped: ${signed(Number(weapon.attack))}, ${weapon.damage} ${weapon.type}.`]
      : []),
    ...(dispelling.rank ? [`Dispels at rank ${dispelling.rank}, with ${signed(Number(dispelling.modifier))}.`] : []),
    ...(entry.tools === false || entry.tools === "none" ? ["Carries no tools for disarming."] : []),
    ...line(
      "Features counted",
      features.counted.filter((one) => switchOf(one) !== false).map(({ name }) => name),
    ),
    ...line(
      "Off until you turn it on",
      features.counted.filter(isTurnedOff).map(({ name }) => name),
    ),
    ...line("Not counted", features.notCounted),
  ];
}

export function whatWasGuessed({ guesses, flies }: Draft, entry: MemberEntry): string[] {
  const missing = ["weapon", "speed"].filter((name) => !(name in entry));
  return [
    ...guesses,
    ...(flies ? ["They can fly, and are taken to stay off the floor. Turn Flight off where they walk."] : []),
    ...(missing.length > 0
      ? [`The sheet gave no ${listed(missing, "or")} that we can use, so the usual one is assumed.`]
      : []),
  ];
}

/** A file is soon out of date, so the GM is told of whatever in it will pass. */
export function woundLines({ temporaryHp = 0 }: Draft, gauges: readonly Gauge[]): string[] {
  const shown = [
    ...gauges.filter(({ left, max }) => left < max).map(({ left, max, name }) => `${left} of ${max} ${name}`),
    ...(temporaryHp > 0 ? [`${temporaryHp} temporary HP`] : []),
  ];
  if (shown.length === 0) return [];
  return [
    `The sheet shows ${listed(shown)}. Someone new to the party starts with that. Someone already in it keeps the wounds from your table.`,
  ];
}
