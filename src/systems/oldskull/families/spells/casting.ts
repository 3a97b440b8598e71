import type { Amount, Branch, CheckEffect, Effect, Effects, TargetsEffect } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { attack, condition, damage, itemSaves, type SaveTrait, save, when, within } from "../../blocks.ts";
import { attackBase } from "../../classes.ts";
import type { ItemSave } from "../../items.ts";
import type { Casting } from "./spell.ts";

/** The ways in which magic reaches its victims. */

export const resist = (failure: Effects, bonus?: Amount, success?: Branch): CheckEffect =>
  save("spells", failure, { traits: ["magic"], bonus, success });

export const resistByWill = (failure: Effects, bonus?: Amount, success?: Branch): CheckEffect =>
  save("spells", failure, { traits: ["magic", "mental"], bonus, success });

export type Element = "fire" | "lightning" | "cold";

/** A save for half of the damage among `failure`, and for none of the rest. */
export function dodge(element: Element, failure: Effects): CheckEffect {
  const traits: SaveTrait[] = element === "cold" ? ["magic", "dodge"] : ["magic", "dodge", element];
  return save("spells", failure, { traits, success: "half" });
}

export const hitDice = (rules: OldskullRules): string => `(victim.level + ${rules["extra-hit-dice"]})`;

export const isSmall = (rules: OldskullRules): string => `(victim.height <= ${rules["small-height"]})`;

/** The first of these cases whose top the victim's Hit Dice do not exceed. Each is a top, its words and what follows. */
export function byHitDice(
  rules: OldskullRules,
  cases: readonly (readonly [number, string, ...Effect[]])[],
  above?: Effects,
): Effects {
  return cases.reduceRight<Effects | undefined>(
    (rest, [top, label, ...effects]) => [when(`${hitDice(rules)} <= ${top}`, label, effects, rest)],
    above,
  ) as Effects;
}

export function gearSaves(against: ItemSave, rules: OldskullRules): Effects {
  return rules["spell-item-saves"] === "yes" ? [itemSaves("exposed", against)] : [];
}

/** One roll of damage over an area, with a save for half and for the victim's gear. */
export function blast(
  [reach, area]: readonly [number, string],
  dice: string,
  element: Element,
  against: ItemSave,
  rules: OldskullRules,
): Casting {
  const harm = [damage(dice, element, { shared: true }), ...gearSaves(against, rules)];
  const gist = [
    `Everyone in ${area} takes ${dice} ${element} damage (save vs. spells for half).`,
    `If they fail, each of their exposed items saves vs. ${against.replace("item-", "").replace("-", " ")}, or is destroyed.`,
  ];
  return { gist, tags: ["wide"], assumes: ["spell-item-saves"], effects: [within(reach, area, dodge(element, harm))] };
}

export const asCleric = (label: string, caster: number, hit: Effects): Effect =>
  attack(label, 21 - attackBase("cleric", caster), hit);

export function touch(caster: number, rules: OldskullRules, ...effects: Effect[]): Casting {
  return {
    assumes: ["touch-spells"],
    effects: rules["touch-spells"] === "attack" ? [asCleric("unseen hand", caster, effects)] : effects,
  };
}

/** A wall that stands in the party's way, and what it does to anyone who chooses to go through it. */
export function wall(rounds: number, crossing: Effects, rules: OldskullRules): Casting {
  const barred: TargetsEffect = { kind: "targets", who: "area", effects: [condition("barred", rounds)] };
  const cross: TrapResponse = {
    label: "go through the wall",
    goal: "resist",
    condition: "barred",
    success: [...crossing, { kind: "recover", name: "barred" }],
  };
  return {
    tags: ["wide"],
    assumes: ["spell-placement"],
    conditions: {
      barred: {
        about: "the wall stands in their way",
        noEffect: "It only marks who may choose to go through the wall.",
      },
    },
    responses: [cross],
    effects: [...(rules["spell-placement"] === "on-victim" ? crossing : []), barred],
  };
}
