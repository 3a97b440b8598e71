import { quote } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { namesReadBy } from "../../engine/effect-tree.ts";
import { conditionRule } from "../../engine/interpreter/scene.ts";
import { withBorrowedConditions } from "../../engine/kit.ts";
import { AFFLICTIONS, type Affliction, afflictionIn } from "../../model/capabilities/kit.ts";
import type { System } from "../../model/system.ts";
import type { ConditionRule, Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import { inflictedBy, withConditionNames } from "./fold.ts";
import { forbiddenDeeds, forbiddenSkills } from "./forbids.ts";
import type { Losses, OutlinedRule } from "./outline.ts";
import { plainClauses, textsOf } from "./prose.ts";

/** A trap's conditions, from one game's to neutral ones, and from those to another game's. */

const gameRule = ({ conditions, kit }: System, name: string): ConditionRule | undefined =>
  own(conditions, name) ?? own(kit?.conditions, name);

/** The neutral condition that does most nearly what this rule does. */
function likenessOf({ cannotAct, forbids, speed, modifiers, loss, away }: ConditionRule): Affliction | undefined {
  if (loss || away) return undefined;
  if (cannotAct) return "stunned";
  if (speed === 0) return "restrained";
  if (forbids?.includes("notice")) return "blinded";
  if (speed !== undefined) return "slowed";
  return modifiers && "sickened";
}

function outlinedRule(context: TuningContext, name: string, given: ConditionRule, losses: Losses): OutlinedRule {
  const { system, conversion } = context;
  const rule = { ...given, forbids: forbiddenDeeds(context, given.forbids, losses) };
  const gloss = own(conversion.glosses, name);
  if (gloss) return { ...rule, about: gloss.about ?? "", like: gloss.like, replaceable: !gloss.about };
  const usual = gameRule(system, name);
  const isUsual = usual !== undefined && usual.cannotAct === rule.cannotAct;
  const like = AFFLICTIONS.find((one) => isUsual && (one === name || system.kit?.afflictions[one] === name));
  if (like) return { ...rule, about: "", like, replaceable: true };
  const about = plainClauses(rule.about, conversion);
  if (about === rule.about && !rule.modifiers) return rule;
  if (rule.per || rule.modifiers?.level || Object.keys(rule.modifiers ?? {}).length === 0)
    losses.unfit(`What ${quote(name)} did was in the old game's own terms: ${quote(rule.about)}.`);
  return { ...rule, about: about || rule.loss || "", like: likenessOf(rule) };
}

/** The course of one condition can bring another. */
function withEveryCondition(context: TuningContext, trap: Trap): Trap {
  const names = [...inflictedBy(trap)];
  const rules = names.map((name) => [name, conditionRule({ system: context.system, trap }, name) ?? { about: "" }]);
  const defined: Trap = { ...trap, conditions: Object.fromEntries(rules) };
  const whole = [...inflictedBy(defined)].every((name) => names.includes(name));
  return whole ? defined : withEveryCondition(context, defined);
}

/** Gives each condition the name that is wanted for it, unless that is taken, or cannot stand in an expression. */
function renamed(trap: Trap, wanted: (name: string) => string): Trap {
  const read = namesReadBy(trap);
  const taken = inflictedBy(trap);
  const names = new Map<string, string>();
  for (const name of [...taken]) {
    const word = wanted(name);
    if (taken.has(word) || (read.has(`victim.${name}`) && /\W/.test(word))) continue;
    taken.add(word);
    names.set(name, word);
  }
  return withConditionNames(trap, (name) => names.get(name) ?? name);
}

export function withOutlinedConditions(context: TuningContext, original: Trap, losses: Losses): Trap {
  const { glosses, synonyms } = context.conversion;
  const trap = withEveryCondition(context, original);
  const rules = Object.fromEntries(
    Object.entries(trap.conditions ?? {}).map(([name, rule]) => [name, outlinedRule(context, name, rule, losses)]),
  );
  const nameFor = (name: string): string => {
    const shared = own(rules, name)?.replaceable ? undefined : own(synonyms, name);
    // A name's brackets say which of the old game's scores it saps.
    return own(glosses, name)?.name ?? shared ?? name.replace(/ \(\w+\)$/, "");
  };
  return renamed({ ...trap, conditions: rules }, nameFor);
}

/** Of the words that the system knows, the one for a shared word. */
export function ownWord({ conversion }: TuningContext, shared: string, known: readonly string[]): string | undefined {
  return known.includes(shared) ? shared : known.find((word) => own(conversion.synonyms, word) === shared);
}

/** Two games may mean quite different things by one word. */
function agree(one: ConditionRule, other: ConditionRule): boolean {
  const hampers = ({ modifiers, speed, forbids, cannotAct }: ConditionRule): boolean =>
    Boolean(modifiers ?? forbids ?? cannotAct ?? speed !== undefined);
  const stops = ({ cannotAct, speed }: ConditionRule): number => (cannotAct ? 2 : Number(speed === 0));
  return stops(one) === stops(other) && hampers(one) === hampers(other);
}

/** In some games the stunned can still act, and that will not do for one who cannot. */
function wordFor(system: System, like: string, { cannotAct }: ConditionRule): string | undefined {
  const affliction = AFFLICTIONS.find((one) => one === like);
  if (!system.kit || !affliction) return undefined;
  const word = afflictionIn(system.kit, affliction);
  const tooMild = like === "stunned" && cannotAct && !gameRule(system, word)?.cannotAct;
  return tooMild ? afflictionIn(system.kit, "paralyzed") : word;
}

/** The system's own rule, where the old one adds a lasting harm to it. Undefined where it adds none. */
function withLastingHarm(native: ConditionRule, { loss, course, away }: ConditionRule): ConditionRule | undefined {
  if (!((loss && !native.loss) || (course && !native.course) || (away && !native.away))) return undefined;
  const lasting = { loss: native.loss ?? loss, course: native.course ?? course, away: native.away ?? away };
  return { ...native, ...lasting, noEffect: undefined };
}

/** A condition that keeps its name has the rule of the system's own that is most like it. */
function carried(context: TuningContext, name: string, outlined: OutlinedRule, losses: Losses): ConditionRule {
  const { like, replaceable: _replaceable, per: _per, modifiers: _modifiers, ...rule } = outlined;
  const word = like && wordFor(context.system, like, outlined);
  const native = word ? gameRule(context.system, word) : undefined;
  if (native) {
    losses.add(`${quote(name)} now works as ${quote(word)} does.`);
    const { loss, course, away, grave, suspends } = rule;
    const about = [rule.about, native.about].filter(Boolean).join("; ");
    return { ...native, about, loss, course, away, grave, suspends };
  }
  if (!rule.about) losses.unfit(`${context.system.name} has nothing like ${quote(name)}, so say what it does.`);
  const idle = outlined.modifiers && !rule.cannotAct && !rule.forbids && rule.speed === undefined && !rule.course;
  return {
    ...rule,
    about: rule.about || (rule.cannotAct ? "cannot act" : "as you rule"),
    forbids: forbiddenSkills(context, rule.forbids, losses),
    noEffect: rule.noEffect || idle ? "It changes no roll against a trap." : undefined,
    ...(rule.noEffect && !outlined.modifiers && { noEffect: rule.noEffect }),
  };
}

/** The system's own conditions take the place of the old ones. The trap goes on defining those that are its story. */
export function withOwnConditions(context: TuningContext, trap: Trap, losses: Losses): Trap {
  const { system } = context;
  const rules: Readonly<Record<string, OutlinedRule>> = trap.conditions ?? {};
  const words = textsOf({ ...trap, conditions: undefined, name: "", clue: "", reveal: "", description: "" });
  const ownName = (name: string, rule: OutlinedRule): string | undefined => {
    const same = ownWord(context, name, Object.keys(system.conditions));
    const native = same && own(system.conditions, same);
    if (native && agree(native, rule)) return same;
    return rule.replaceable && rule.like ? wordFor(system, rule.like, rule) : undefined;
  };
  const replaced = new Set<string>();
  const native = renamed(trap, (name) => {
    const rule = own(rules, name);
    const word = rule && ownName(name, rule);
    // A label that speaks of it needs its name.
    if (!word || (word !== name && words.some((text) => text.includes(name)))) return name;
    if (word === name || !own(rules, word)) replaced.add(word);
    return word;
  });
  const used = inflictedBy(native);
  const kept = Object.entries(native.conditions ?? {}).flatMap(([name, rule]) => {
    if (!used.has(name)) return [];
    const usual = replaced.has(name) ? gameRule(system, name) : undefined;
    const suspends = rule.suspends && used.has(rule.suspends) ? rule.suspends : undefined;
    const defined = usual ? withLastingHarm(usual, rule) : carried(context, name, { ...rule, suspends }, losses);
    return defined ? [[name, defined]] : [];
  });
  const whole = { ...native, conditions: kept.length > 0 ? Object.fromEntries(kept) : undefined };
  return system.kit ? withBorrowedConditions(system.kit, whole) : whole;
}
