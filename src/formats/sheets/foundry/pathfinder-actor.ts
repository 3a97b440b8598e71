import { cached } from "../../../common/memo.ts";
import { sumOf } from "../../../common/numbers.ts";
import { own } from "../../../common/records.ts";
import { levelNumber, type Score, scoreNamed } from "../draft.ts";
import { Part } from "../part.ts";
import { isRank } from "../pathfinder.ts";
import { dataOf, identifierOf, itemsOf } from "./actor.ts";
import { formulaValue } from "./formula.ts";
import { attributesOf } from "./pathfinder-attributes.ts";

/** A Pathfinder 2e actor: its items in use, their rule elements, and the ranks and bonuses that those give. */

/** One of an item's rule elements. */
export interface Rule {
  readonly item: Part;
  readonly rule: Part;
}

interface Bonus {
  readonly type: string;
  readonly value: number;
}

const PASSING = ["effect", "condition", "affliction"];

export const wordsAt = (part: Part, path: string): string[] =>
  typeof part.at(path).value === "string" ? [part.text(path)] : part.list(path).map((one) => one.text());

/** Gear must be worn or held as it is meant to be, and invested if it can be. */
function isInUse(item: Part): boolean {
  const data = dataOf(item);
  if (PASSING.includes(item.text("type"))) return false;
  if (!data.has("equipped")) return true;
  const carried = data.text("equipped.carryType") || (data.is("equipped.value") ? "worn" : "");
  const isHeld = data.text("usage.value").startsWith("held") || item.text("type") === "weapon";
  if (isHeld ? carried !== "held" : carried !== "worn" || data.at("equipped.inSlot").value === false) return false;
  return item.text("type") === "armor" || isInvested(item);
}

export const isInvested = (item: Part): boolean => dataOf(item).at("equipped.invested").value !== false;

// biome-ignore format: a list
const OLD_SKILLS: Readonly<Record<string, string>> = {
  acr: "acrobatics", arc: "arcana", ath: "athletics", cra: "crafting", dec: "deception", dip: "diplomacy",
  itm: "intimidation", med: "medicine", nat: "nature", occ: "occultism", prf: "performance", rel: "religion",
  soc: "society", ste: "stealth", sur: "survival", thi: "thievery",
};
const inFull = (name: string): string => own(OLD_SKILLS, name) ?? name;

/** `thievery` for `data.skills.thi.rank`. */
function rankNamed(path: string): string | undefined {
  const [, name] = /(?:^|\.)([\w-]+)\.rank$/.exec(path) ?? [];
  return name && inFull(name);
}

/** Where an actor or its class keeps ranks, in one version or another. */
const ACTORS_RANKS = ["skills", "saves", "martial", "proficiencies.defenses", "proficiencies.attacks"];
const CLASS_RANKS = ["savingThrows", "defenses", "attacks"];
const DEEPEST_TEST = 8;

export class PathfinderActor {
  readonly actor: Part;
  readonly data: Part;
  readonly level: number;
  readonly inUse: readonly Part[];
  readonly modifiers: Readonly<Record<Score, number>>;
  /** The names of the items that have a rule that we could not work out. */
  readonly unread = new Set<string>();
  private readonly rulesByKey = new Map<string, Rule[]>();
  private readonly facts: ReadonlySet<string>;
  private readonly ranks = new Map<string, number>();
  private readonly bonuses = new Map<string, Rule[]>();

  constructor(actor: Part) {
    this.actor = actor;
    this.data = dataOf(actor);
    this.level = levelNumber(this.data, "details.level.value");
    this.inUse = actor.neededList("items").filter(isInUse);
    this.modifiers = attributesOf(actor, this.level, this.inUse);
    this.facts = new Set([
      ...this.inUse.flatMap((item) => {
        const type = item.text("type");
        return (type === "feat" ? [type, "feature"] : [type]).map((kind) => `${kind}:${identifierOf(item)}`);
      }),
      ...(this.armor ? ["armor:equipped", `armor:category:${this.armorWeight}`] : ["armor:category:unarmored"]),
    ]);
    for (const item of this.inUse.filter(isInvested))
      for (const rule of dataOf(item)
        .list("rules")
        .filter((one) => !one.is("ignored")))
        cached(this.rulesByKey, rule.text("key"), () => []).push({ item, rule });
    this.gatherRanks();
    this.gatherBonuses();
  }

  get armor(): Part | undefined {
    return this.inUse.find((item) => item.text("type") === "armor" && dataOf(item).text("category") !== "shield");
  }

  get armorWeight(): string {
    return (this.armor && dataOf(this.armor).text("category")) || "unarmored";
  }

  /** The data of their class, their ancestry or their background. */
  dataOfOne(type: string): Part {
    const [item] = itemsOf(this.actor, type);
    return item ? dataOf(item) : new Part(undefined, ["items", type]);
  }

  rules(key: string): readonly Rule[] {
    return this.rulesByKey.get(key) ?? [];
  }

  /** Those that always hold for this character. */
  standing(key: string): Rule[] {
    return this.rules(key).filter(({ rule }) => this.holds(rule.at("predicate").value));
  }

  /** Only what is true of the character all the time is known. */
  private holds(test: unknown, depth = DEEPEST_TEST): boolean {
    if (test === undefined) return true;
    if (typeof test === "string") return this.facts.has(test.replace(/^self:/, ""));
    if (depth === 0 || typeof test !== "object" || test === null) return false;
    const inner = (one: unknown): boolean => this.holds(one, depth - 1);
    if (Array.isArray(test)) return test.every(inner);
    return Object.entries(test).every(([operator, operand]) => {
      const all: unknown[] = [operand].flat();
      if (operator === "all" || operator === "and") return all.every(inner);
      if (operator === "any" || operator === "or") return all.length === 0 || all.some(inner);
      if (operator === "not" || operator === "nor") return !all.some(inner);
      const above = all[0] === "self:level" ? this.level - Number(all[1]) : Number.NaN;
      return (
        own({ gte: above >= 0, gt: above > 0, lte: above <= 0, lt: above < 0, eq: above === 0 }, operator) === true
      );
    });
  }

  /** With what the player chose for the item put in. */
  filledIn({ item }: Rule, text: string): string {
    return text.replace(/\{item\|flags\.\w+\.rulesSelections\.(\w+)\}/g, (_whole, flag: string) => {
      const choice = dataOf(item)
        .list("rules")
        .find((one) => one.text("flag") === flag);
      return item.text(`flags.pf2e.rulesSelections.${flag}`) || (choice?.text("selection") ?? "");
    });
  }

  selectors(one: Rule): string[] {
    return wordsAt(one.rule, "selector").map((selector) => this.filledIn(one, selector));
  }

  private lookUp(path: string): number | undefined {
    if (/^actor[.|](?:.*details\.)?level(?:\.value)?$/.test(path)) return this.level;
    const score = scoreNamed(/abilities\.(\w+)\.mod$/.exec(path)?.[1] ?? "");
    const rank = rankNamed(path);
    return score ? this.modifiers[score] : rank === undefined ? undefined : this.rank(rank);
  }

  /** A number, a formula, or brackets of either. */
  amount({ item, rule }: Rule): number {
    let value = rule.at("value");
    if (value.has("brackets")) {
      const reached = this.lookUp(value.text("field") || "actor|level") ?? Number.NaN;
      const bracket = value
        .list("brackets")
        .find((one) => reached >= (one.number("start") ?? 0) && reached <= (one.number("end") ?? reached));
      value = bracket?.at("value") ?? new Part(Number.isNaN(reached) ? "?" : 0);
    }
    const amount = formulaValue(value.text(), (path) => this.lookUp(path));
    if (amount === undefined) this.unread.add(item.name());
    return Math.floor(amount ?? 0);
  }

  rank(name: string): number {
    return this.ranks.get(name) ?? 0;
  }

  private raise(name: string, rank: number): void {
    this.ranks.set(inFull(name), Math.max(this.rank(inFull(name)), Math.min(4, rank)));
  }

  private raiseTo(name: string, part: Part): void {
    const rank = (typeof part.value === "object" ? part.number("rank") : part.number()) ?? 0;
    this.raise(name, isRank(rank) ? rank : part.damaged(`A proficiency rank cannot be ${rank}.`));
  }

  private gatherRanks(): void {
    const ownClass = this.dataOfOne("class");
    const lists = [
      ...ACTORS_RANKS.map((path) => this.data.at(path)),
      ...CLASS_RANKS.map((path) => ownClass.at(path)),
      ...this.inUse.map((item) => dataOf(item).at("subfeatures.proficiencies")),
    ];
    for (const list of lists) for (const [name, part] of list.entries()) this.raiseTo(name, part);
    for (const path of ["perception", "attributes.perception"]) this.raiseTo("perception", this.data.at(path));
    for (const name of ["perception", "spellcasting"]) this.raiseTo(name, ownClass.at(name));
    for (const holder of [ownClass, this.dataOfOne("background")])
      for (const skill of wordsAt(holder, "trainedSkills.value")) this.raise(skill, 1);
    for (const one of this.standing("ActiveEffectLike")) {
      const name = rankNamed(this.filledIn(one, one.rule.text("path")));
      if (name && /^(upgrade|override)$/.test(one.rule.text("mode"))) this.raise(name, this.amount(one));
    }
  }

  /** A bonus to proficiency, as from Untrained Improvisation, is left to the system. */
  private gatherBonuses(): void {
    const add = (selector: string, one: Rule): unknown => cached(this.bonuses, selector, () => []).push(one);
    for (const one of this.standing("FlatModifier"))
      if (!/^(ability|proficiency)$/.test(one.rule.text("type")))
        for (const selector of this.selectors(one)) add(selector, one);
    for (const [selector, typed] of this.data.entries("customModifiers"))
      for (const one of typed.list())
        if (one.at("enabled").value !== false && !one.is("ignored") && this.holds(one.at("predicate").value))
          add(selector, { item: one, rule: new Part({ type: one.text("type"), value: one.number("modifier") }) });
  }

  /** Of each type only the best bonus and the worst penalty count. `others` are those of their armor or weapon. */
  bonus(selectors: readonly string[], ...others: Bonus[]): number {
    const rules = new Set(selectors.flatMap((selector) => this.bonuses.get(selector) ?? []));
    const all = [
      ...others,
      ...[...rules].map((one) => ({ type: one.rule.text("type") || "untyped", value: this.amount(one) })),
    ];
    const kept = new Map<string, number>();
    for (const [index, { type, value }] of all.entries()) {
      const key = type === "untyped" ? String(index) : `${type} ${Math.sign(value)}`;
      if (Math.abs(value) > Math.abs(kept.get(key) ?? 0)) kept.set(key, value);
    }
    return sumOf([...kept.values()]);
  }
}
