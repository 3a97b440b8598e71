import { own } from "../../common/records.ts";
import { capitalised, signed } from "../../common/words.ts";
import { close, type Expression, hasDice, namesIn, notation } from "../../dice/expression.ts";
import { parseExpression } from "../../dice/parse.ts";
import { bonusText } from "../../engine/card/figures.ts";
import { amountsOf, limbsOf } from "../../engine/effect-tree.ts";
import { defaultParty } from "../../engine/party.ts";
import { settleRules } from "../../engine/rules.ts";
import { bonusOf, FRESH } from "../../model/check.ts";
import type { Amount, AttackEffect, Effect, Effects } from "../../model/effects.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { sharedNotation } from "./dice.ts";

/** The dice that a trap itself rolls, for Roll20. The players roll their own saves. */

interface TrapRoll {
  readonly label: string;
  readonly formula: string;
}

const grouped = (formula: string): string => (/^\w+$/.test(formula) ? formula : `(${formula})`);

/** A name whose value only play knows becomes a question to the GM. */
function formulaOf(trap: Trap, term: Expression): string | undefined {
  const named = (name: string): string => {
    const start = own(trap.counters, name) ?? trap.parts?.find(({ id }) => id === name)?.count ?? 1;
    return `(${own(trap.parameters, name)?.value ?? `?{${name.replace(/\W/g, " ")}|${start}}`})`;
  };
  const known = namesIn(term).every((name) => own(trap.parameters, name));
  const settled = known
    ? parseExpression(notation(close(term, (name) => own(trap.parameters, name)?.value ?? 0)))
    : term;
  const write = (one: Expression): string | undefined => {
    const plain = sharedNotation(one, named);
    if (plain) return plain;
    if (one.kind === "pool") {
      const count = write(one.count);
      return count && sharedNotation({ ...one, count: { kind: "name", name: "" } }, () => `[[${count}]]`);
    }
    if (one.kind !== "operation") return undefined;
    const left = write(one.left);
    const right = write(one.right);
    const { operator } = one;
    if (!left || !right) return undefined;
    if (operator === "/") return `floor(${grouped(left)}/${grouped(right)})`;
    // Roll20 will not compare a roll with a bare number, so both are given dice.
    if (operator === "min" || operator === "max")
      return `{${left}+0d0,${right}+0d0}k${operator === "min" ? "l" : "h"}1`;
    return ["+", "-", "*"].includes(operator) ? `${grouped(left)}${operator}${grouped(right)}` : undefined;
  };
  return write(settled);
}

/** Of a test such as `1d6 <= 2`, the dice alone. */
function formulasIn(trap: Trap, term: Expression): string[] {
  if (!hasDice(term)) return [];
  const isTest = term.kind === "operation" && !/^(?:[-+*/]|min|max)$/.test(term.operator);
  const whole = isTest ? undefined : formulaOf(trap, term);
  if (whole) return [whole];
  return term.kind === "operation" ? [term.left, term.right].flatMap((side) => formulasIn(trap, side)) : [];
}

function attackRoll(system: System, trap: Trap, { label, bonus, against, traits = [] }: AttackEffect): TrapRoll[] {
  const { terms } = system;
  const text = bonusText({ trap, terms }, bonus);
  const [anyone] = defaultParty(system, 1).members;
  // A system either adds the bonus to the roll or moves the number needed, and trying two bonuses shows which.
  const [bare, raised] = [0, 1].map(
    (step) =>
      anyone &&
      system.check(
        { role: "attack", skill: against, label, traits, bonus: step },
        anyone,
        FRESH,
        settleRules(system.assumptions),
      ),
  );
  if (!bare || !raised || bare.dice.sides.length === 0) return [];
  const adds = !bare.under && bonusOf(raised.modifiers) > bonusOf(bare.modifiers);
  const varying = (): string => `+(${formulaOf(trap, parseExpression(String(bonus))) ?? "?{attack bonus|0}"})`;
  const term = (): string => (/^[+-]\d+$/.test(text) ? signed(Number(text)) : varying());
  const added = adds ? term() : "";
  return [{ label: `${label} ${terms.attack(text, against, traits)}`, formula: bare.dice.text + added }];
}

function labelOf(effect: Effect, field: string): string {
  switch (effect.kind) {
    case "damage":
      return `${effect.traits?.includes("falling") ? "falling" : (effect.type ?? "")} damage`.trim();
    case "condition":
      return `${effect.name}, ${effect.duration?.unit}s`;
    case "roll":
    case "set":
      return effect.name.replace("victim.", "");
    case "when":
      return effect.label ?? "chance";
    case "encounter":
      return effect.creatures;
    case "table":
      return "result";
    case "delay":
      return "delay, rounds";
    case "rounds":
      return field === "count" ? "lasts, rounds" : (effect.untilLabel ?? "ends");
    default:
      return field === "where" ? "chance" : field;
  }
}

export function rollsOf(system: System, trap: Trap): TrapRoll[] {
  const rollsAt = (label: string, amount: Amount | undefined): TrapRoll[] =>
    typeof amount === "string" ? formulasIn(trap, parseExpression(amount)).map((formula) => ({ label, formula })) : [];
  const walk = (effects: Effects, when: string): TrapRoll[] =>
    effects.flatMap((effect) => {
      const here =
        effect.kind === "attack"
          ? attackRoll(system, trap, effect)
          : Object.entries(amountsOf(effect)).flatMap(([field, amount]) => rollsAt(labelOf(effect, field), amount));
      const below = limbsOf(effect).flatMap(({ path: [branch, index], effects: inner }) => {
        const round = effect.kind === "rounds" && branch === "schedule" && effect.schedule?.[Number(index)]?.round;
        const outcome = ["success", "partial", "critical", "fumble", "miss"].includes(String(branch));
        if (round) return walk(inner, `round ${round}`);
        return walk(inner, outcome ? `on a ${branch}` : when);
      });
      return [...here.map(({ label, formula }) => ({ label: when ? `${label}, ${when}` : label, formula })), ...below];
    });
  const { initiative } = trap;
  const first =
    initiative !== undefined && system.movement.initiativeDice
      ? [{ label: "initiative", formula: system.movement.initiativeDice + signed(initiative) }]
      : [];
  const rolls = [...first, ...walk(trap.setup ?? [], ""), ...walk(trap.effects, "")];
  const once = new Map(
    rolls.map(({ label, formula }) => [`${label} ${formula}`, { label: capitalised(label), formula }]),
  );
  const all = [...once.values()];
  return all.map(({ label, formula }) => {
    const isShared = all.filter((other) => other.label === label).length > 1;
    const told = formula.replace(/^floor\((\w+)\/2\)$/, "half of $1");
    return { label: isShared && !/[{[]/.test(told) ? `${label} (${told.replaceAll("*", "×")})` : label, formula };
  });
}
