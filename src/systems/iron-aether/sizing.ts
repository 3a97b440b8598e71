import { sumOf } from "../../common/numbers.ts";
import { own } from "../../common/records.ts";
import { parseDice } from "../../dice/dice.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { Party } from "../../model/characters.ts";
import type { DamageEffect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { assemble } from "./assemble.ts";
import type { IronAetherRules } from "./assumptions.ts";
import type { IronAetherCharacter } from "./characters.ts";
import { blow, DROWNING } from "./damage.ts";
import type { SampleChoices } from "./sample.ts";
import { ROUND_SECONDS } from "./terms.ts";

/** Which builds are worth a party's time. Only numbers that the rules leave to the GM are changed. */

/** The shares of a member's Health that a failed save should cost: at best, where the blow is repeated, at least, and under a building. */
const SHARES = { telling: 0.35, repeated: 0.25, least: 0.15, building: 0.7 };
/** A fight should be with about so many creatures, each of the party's level less this. */
const PACK = { animals: 3, below: 1 };

/** In metres each way. */
const COLUMN_FLOOR = 6;

const upTo = (most: number, step = 1): number[] =>
  Array.from({ length: most / step }, (_, index) => (index + 1) * step);
/** The open numbers that make a blow heavier, in the order of trying, each with the values that a GM would pick. */
const HEAVIER = [
  ["dice", upTo(20)],
  ["spikes", upTo(12)],
  ["projectiles", upTo(10)],
  ["depth", upTo(21, 3)],
  ["die", [8, 10, 12]],
] as const;

/** Fittings that take away what there is to decide or to fear. */
const THIN = ["unsealed", "stop-short", "water"];
/** In a pit, these stack two halvings on a growing dose, which is too much to take in at the table. */
const KNOTTY = ["acid", "lava"];

export function isThin({ sample, fittings, trigger }: SampleChoices): boolean {
  const isOneFlash = sample.id === "flash" && fittings.length === 0;
  // Plain water fills for ten rounds and breath lasts ten more, so nothing is at stake for a long time.
  const isSlow = sample.id === "rising-water" && fittings.length === 0;
  const isKnotty = sample.id === "pit" && fittings.some(({ id }) => KNOTTY.includes(id));
  // Making the timbers fast is then the way to stop the walls, which makes no sense once they are moving.
  const isOdd = sample.id === "crushing-walls" && trigger === "loose-timbers";
  // Three sorts of dice, rolled twice on the way back, are too much to take in.
  const isHeaped = sample.id === "falling-objects" && fittings.length === 3;
  return (
    isOneFlash ||
    isHeaped ||
    isOdd ||
    isSlow ||
    isKnotty ||
    trigger === "no-trigger" ||
    fittings.some(({ id }) => THIN.includes(id))
  );
}

const membersOf = (party: Party): readonly IronAetherCharacter[] => party.members as readonly IronAetherCharacter[];

/** The mean share of their Health that its heaviest roll takes. Undefined if it has no blow, or one that keeps growing. */
function shareTaken(party: Party, { effects }: Trap, rules: IronAetherRules): number | undefined {
  const blows = allEffects(effects).filter((effect) => effect.kind === "damage");
  if (blows.length === 0 || blows.some(({ traits }) => traits?.includes("fluid") || traits?.includes(DROWNING)))
    return undefined;
  const share = ({ amount, type, traits = [] }: DamageEffect): number => {
    const dice = parseDice(String(amount));
    const hit = { dice, type, traits, fromAttack: false, critical: false, half: false };
    const shares = membersOf(party).map((one) => blow(hit, one, rules).land((dice.min + dice.max) / 2) / one.hp);
    return sumOf(shares) / shares.length;
  };
  return Math.max(...blows.map(share));
}

/** It does nothing but damage, and little of that. */
export function isFeeble(party: Party, trap: Trap, rules: IronAetherRules): boolean {
  const doesMore = allEffects(trap.effects).some(({ kind }) => ["condition", "encounter", "say"].includes(kind));
  return !doesMore && (shareTaken(party, trap, rules) ?? 1) < SHARES.least;
}

/** The design with its open numbers raised, if need be, until it matters to this party. None is lowered. */
export function sizedFor(party: Party, given: SampleChoices, rules: IronAetherRules): SampleChoices {
  let design = given;
  let trap = assemble(design, rules);
  const raise = (name: string, value: number): void => {
    const now = own(trap.parameters, name);
    if (!now?.value || value <= now.value || value > (now.max ?? value)) return;
    design = { ...design, numbers: { ...design.numbers, [name]: value } };
    trap = assemble(design, rules);
  };
  const level = Math.round(sumOf(party.members.map((one) => one.level)) / party.members.length);
  // One thrust to a round is the easiest to run.
  raise("interval", ROUND_SECONDS);
  raise("animals", Math.min(PACK.animals, party.members.length - 1));
  raise("strength", own(trap.parameters, "animals") ? level - PACK.below : level);
  // Several columns need room, with floor between them.
  if (design.sample.id === "crushing-columns") for (const side of ["width", "length"]) raise(side, COLUMN_FLOOR);
  const usual = trap.tags?.includes("lasting") ? SHARES.repeated : SHARES.telling;
  const wanted = own(trap.parameters, "floors") ? SHARES.building : usual;
  for (const [name, values] of HEAVIER)
    for (const value of own(trap.parameters, name) ? values : []) {
      if ((shareTaken(party, trap, rules) ?? 1) >= wanted) return design;
      raise(name, value);
    }
  return design;
}
