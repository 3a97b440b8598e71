import { at, oneOf, refuse } from "../../common/errors.ts";
import { listed } from "../../common/words.ts";
import type { Character } from "../../model/characters.ts";
import type { FeatureRule } from "../../model/features.ts";
import type { MemberFacts } from "../../model/table-rules.ts";
import { isBestowed, reachedBy } from "../features/given.ts";
import {
  featureId,
  featuresHeld,
  type HeldFeature,
  isKeptUp,
  isTurnedOff,
  rivalsOf,
  switchOf,
} from "../features/held.ts";
import { DISTRACTED, memberFact } from "../interpreter/facts.ts";
import { everyone, nameOf, type Stage } from "../interpreter/scene.ts";
import type { LiveDriver } from "./live-driver.ts";

/** The GM turns a member's features on and off in the middle of a game. */

const switchFact = (feature: string) => memberFact(`switch:${feature}`);
const chosenFact = (feature: string, member: number) => memberFact(`chosen:${feature}:${member}`);
const ON = 1;
const OFF = -1;

export function switchable({ system }: Stage, character: Character): HeldFeature[] {
  return featuresHeld(system, character).counted.filter((feature) => switchOf(feature) !== undefined);
}

/** Those whom the GM names are in range by that word, and there may be more of them than usual, as for a higher slot. */
function onlyOn(chosen: readonly Character[]): FeatureRule {
  return { to: chosen.map(({ name }) => name).join(", "), targets: chosen.length, range: undefined };
}

/** The stage, with each member's features as the GM has set them. */
export function withSwitches<S extends Stage>(stage: S, sheets: readonly MemberFacts[]): S {
  const members = stage.members.map((character, member) => {
    const switched = switchable(stage, character).flatMap(({ id, name, rules }) => {
      const state = sheets[member]?.[DISTRACTED] && rules.some(isKeptUp) ? OFF : sheets[member]?.[switchFact(id)];
      const chosen = stage.members.filter((_, other) => sheets[member]?.[chosenFact(id, other)]);
      return state ? { name, active: state === ON, ...(chosen.length > 0 && onlyOn(chosen)) } : [];
    });
    return switched.length > 0 ? { ...character, features: [...(character.features ?? []), ...switched] } : character;
  });
  return members.every((one, member) => one === stage.members[member])
    ? stage
    : { ...stage, members, featureless: false, notes: new Map() };
}

export function switchFeature(
  scene: Stage & { readonly driver: LiveDriver },
  member: number,
  typed: string,
  on: boolean,
  chosen?: readonly number[],
): void {
  const who = nameOf(scene, member);
  const features = switchable(scene, at(scene.members, member));
  if (features.length === 0) refuse("not-now", `${who} has no features to turn on or off.`, "List them in the party.");
  const starting = features.filter(({ id }) => id.startsWith(featureId(typed)));
  const names = features.map(({ name }) => name);
  const name = starting.length === 1 ? at(starting, 0).name : oneOf(`a feature of ${who}`, typed, names);
  const feature = at(features, names.indexOf(name));
  scene.driver.write(member, switchFact(feature.id), on ? ON : OFF);
  const usual = targetsOf(scene, member, feature);
  if (chosen) {
    if (!usual || !on || chosen.length === 0)
      refuse("bad-value", `${name} cannot be put on them.`, "Name members only to turn on a feature that has targets.");
    for (const other of everyone(scene))
      scene.driver.write(member, chosenFact(feature.id, other), Number(chosen.includes(other)));
  }
  const targets = chosen ? [...new Set(chosen)].map((other) => nameOf(scene, other)) : usual;
  const forWhom = targets ? `, for ${listed(targets) || "nobody"}` : "";
  scene.driver.note(`${who}'s ${name} is ${on ? `on${forWhom}` : "off"}.`, member);
  if (!on) return;
  if (feature.rules.some(isKeptUp)) scene.driver.write(member, DISTRACTED, 0);
  for (const rival of rivalsOf(features, feature)) {
    scene.driver.write(member, switchFact(rival.id), OFF);
    if (!isTurnedOff(rival)) scene.driver.emit({ kind: "concentration-lost", member, feature: rival.name });
  }
}

/** The names of those whom it is on, if the feature has only so many targets. */
export function targetsOf(stage: Stage, holder: number, { id, name, rules }: HeldFeature): string[] | undefined {
  const given = rules.map((rule) => ({ key: 0, holder, id, name, rule })).find(isBestowed);
  return given && reachedBy(stage, given).map((member) => nameOf(stage, member));
}
