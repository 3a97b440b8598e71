import { oneOf, refuse, wholeNumber } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Check, MemberStatus, Outcome } from "../../model/check.ts";
import type { Blow } from "../../model/damage.ts";
import type { PartAttack, Strike, TableRules } from "../../model/table-rules.ts";
import type { Part } from "../../model/trap.ts";
import { againstDc } from "../d20/checks.ts";
import { type DamageStep, doubled, inSteps, less, stopped } from "../d20/damage.ts";
import type { Pf2eRules } from "./assumptions.ts";
import { type Pf2eCharacter, rankFor } from "./characters.ts";
import { attackModifiers, attackRoll, graded, skillName } from "./checks.ts";
import { HALVED, resistance, weakness } from "./damage.ts";
import { care, gauges, plight, setGauge } from "./health.ts";
import { isSave, RANKS, type Rank, SAVES } from "./words.ts";
import { award, xp, xpText } from "./xp.ts";

const OBJECT_IMMUNITIES: readonly string[] = ["bleed", "poison", "spirit", "vitality", "void", "mental"];

const lacking = (name: string, figure: string): never =>
  refuse(
    "not-now",
    `The ${name} has no ${figure}, so it cannot be attacked that way.`,
    "Attack a defence that its card lists.",
  );

function partSave({ name, figures }: Part, given: Strike): Check {
  if (given.save === undefined || given.dc === undefined)
    refuse("bad-value", "An attack that allows a save needs both the save and its DC.", "Give both, or neither.");
  const target = againstDc(wholeNumber("A DC", given.dc, -100, 200));
  const save = oneOf("a saving throw", given.save, SAVES);
  const modifiers = [{ label: skillName(save), value: figures[save] ?? lacking(name, `${skillName(save)} save`) }];
  return graded({ label: `${skillName(save)} save for the ${name}`, modifiers, target });
}

/** Hardness comes off every blow. An object takes no more from a critical hit, but its saves are basic ones. */
function strike(
  part: Part,
  given: Strike,
  character: Pf2eCharacter,
  status: MemberStatus,
  rules: Pf2eRules,
): PartAttack {
  const { name, figures } = part;
  const { damage = character.weapon.damage, type = character.weapon.type } = given;
  const dice = parseDice(damage);
  const immune = own(figures, `immune-${type}`) || (!figures.living && OBJECT_IMMUNITIES.includes(type));
  const defences = [
    ...weakness(type, (one) => own(figures, `weak-${one}`)),
    ...resistance(type, (one) => own(figures, `resist-${one}`)),
    ...less(figures.hardness, "Hardness"),
  ];
  const landing = (...first: DamageStep[]): Blow => ({
    dice,
    type,
    ...inSteps(immune ? [stopped("immune")] : [...first, ...defences]),
  });
  const common = { brokenAt: figures.bt, setsOff: rules["hit-sets-off"] === "yes" };
  if (given.save !== undefined || given.dc !== undefined) {
    const blow: PartAttack["blow"] = (passed, outcome) => {
      if (outcome === "critical") return undefined;
      return passed ? landing(HALVED) : outcome === "fumble" ? landing(doubled("doubled")) : landing();
    };
    return { ...common, check: partSave(part, given), blow };
  }
  const ac = figures.ac ?? lacking(name, "AC");
  const roll = {
    label: `Strike on the ${name}`,
    modifiers: attackModifiers(character, status),
    target: { total: ac, text: `AC ${ac}` },
  };
  return {
    ...common,
    check: attackRoll(roll, (outcome) => (outcome === "critical" && !figures.living ? "success" : outcome)),
    blow: (hit, outcome) => (outcome === "critical" ? landing(doubled("doubled")) : hit ? landing() : undefined),
  };
}

const canStrike = ({ figures }: Part): boolean => Object.keys(figures).length > 0;

/** A critical success gives more the better trained the helper is, and a critical failure hinders. */
function aidBonus(outcome: Outcome, rank: Rank): number {
  if (outcome === "critical") return Math.max(2, RANKS.indexOf(rank));
  return outcome === "success" ? 1 : outcome === "fumble" ? -1 : 0;
}

const ONE_ROUND = parseDice("1");

export const tableRules: TableRules<Pf2eCharacter> = {
  searchSkill: "perception",
  aid: (_rules, request) => ({
    dc: 15,
    bonus: 1,
    bonusFor: (outcome, helper) => aidBonus(outcome, request ? rankFor(helper as Pf2eCharacter, request) : "trained"),
    limit: request && (isSave(request.skill) || request.skill === "flat") ? 0 : 1,
  }),
  time: () => ONE_ROUND,
  manners: () => [],
  strike,
  canStrike,
  xp,
  xpText,
  award,
  gauges,
  setGauge,
  plight,
  care,
};
