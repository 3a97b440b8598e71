import type { Blow, Body, Hit } from "../../model/damage.ts";
import type { BlueholmeRules } from "./assumptions.ts";
import type { BlueholmeCharacter } from "./characters.ts";

export function blow({ dice, type, half }: Hit, _who: BlueholmeCharacter, rules: BlueholmeRules): Blow {
  const round = rules["half-damage"] === "up" ? Math.ceil : Math.floor;
  return {
    dice,
    type,
    steps: half ? ["halved"] : [],
    nonlethal: rules["dead-at-0"] === "no",
    land: (rolled) => Math.max(0, half ? round(rolled / 2) : rolled),
  };
}

export function body({ hp }: BlueholmeCharacter): Body {
  return { hp, killingBlow: (damage) => Math.max(1, hp - damage) };
}
