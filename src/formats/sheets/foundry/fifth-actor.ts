import { cached } from "../../../common/memo.ts";
import { slug } from "../../../common/words.ts";
import { modifierOf } from "../../../model/characters.ts";
import { type ClassLevels, levelOf, type Score, scoreNamed } from "../draft.ts";
import { AURA_LEFT_OUT, hasAura, isAura, proficiencyAt } from "../fifth.ts";
import type { Part } from "../part.ts";
import { classesById, dataOf, identifierOf } from "./actor.ts";
import { actorChanges, type Change, changed } from "./effects.ts";
import { formulaValue } from "./formula.ts";

export const SAVE_BONUS = "bonuses.abilities.save";
const CHARISMA = /@abilities\.cha\.mod/;

/** A dnd5e actor's fields, with its lasting effects applied. It remembers which changes counted, and what it had to guess. */
export class FifthActor {
  readonly actor: Part;
  readonly level: number;
  readonly changes: readonly Change[];
  readonly counted = new Set<Change>();
  readonly guesses = new Set<string>();
  private readonly classes: ReadonlyMap<string, Part>;
  private readonly scales = new Map<string, number>();
  private readonly hasAura: boolean;
  private readonly numbers = new Map<string, number | undefined>();
  private readonly byKey = new Map<string, Change[]>();

  constructor(actor: Part, classes: readonly ClassLevels[]) {
    this.actor = actor;
    this.level = levelOf(classes);
    this.classes = classesById(actor);
    this.hasAura = hasAura(classes);
    this.changes = actorChanges(actor);
    for (const change of this.changes) {
      if (!this.byKey.get(change.key)?.push(change)) this.byKey.set(change.key, [change]);
    }
  }

  stored(key: string): Part {
    return key.startsWith("flags.") ? this.actor.at(key) : dataOf(this.actor).at(key);
  }

  /** Theirs or an ally's. */
  private isFromAura({ key, value, source, item }: Change): boolean {
    if (key !== SAVE_BONUS) return false;
    const isNamed = isAura(source) || source === "Protected" || (item !== undefined && isAura(identifierOf(item)));
    return isNamed || (this.hasAura && CHARISMA.test(value));
  }

  changesTo(key: string): Change[] {
    return (this.byKey.get(key) ?? []).filter((change) => {
      if (this.isFromAura(change)) this.guesses.add(AURA_LEFT_OUT);
      else if (change.isPassing)
        this.guesses.add(`${change.source} lasts only for a while, and is not in the figures.`);
      else return this.counted.add(change);
      return false;
    });
  }

  /** `base` stands in for what is stored. */
  number(key: string, base?: number): number {
    if (base === undefined && this.numbers.has(key)) return this.numbers.get(key) ?? Number.NaN;
    // A formula that leads back to its own field finds no value.
    this.numbers.set(key, undefined);
    let total = base ?? this.value(this.stored(key).text(), `The sheet's ${key}`) ?? 0;
    for (const change of this.changesTo(key)) {
      const value = this.value(change.value, change.source);
      if (value === undefined) this.counted.delete(change);
      else total = changed(total, change, value);
    }
    this.numbers.set(key, total);
    return total;
  }

  text(key: string): string {
    return this.changesTo(key).at(-1)?.value ?? this.stored(key).text();
  }

  flag(name: string): boolean {
    const key = `flags.dnd5e.${name}`;
    return this.stored(key).value === true || ["true", "1"].includes(this.text(key));
  }

  words(key: string): string[] {
    const changes = this.changesTo(key).map(({ value }) => value.toLowerCase());
    const stored = this.stored(key).list();
    return [...stored.map((word) => word.text()), ...changes].filter((word) => !changes.includes(`-${word}`));
  }

  score(score: Score): number {
    const key = `abilities.${score}.value`;
    dataOf(this.actor).neededNumber(key);
    return this.number(key);
  }

  modifier(score: Score): number {
    return modifierOf(this.score(score));
  }

  get proficiency(): number {
    const key = "attributes.prof";
    return this.numbers.has(key) ? this.number(key) : this.number(key, proficiencyAt(this.level));
  }

  /** `source` names the formula, should it be one that cannot be worked out. */
  value(formula: string, source: string, more?: ReadonlyMap<string, number>): number | undefined {
    const value = formulaValue(formula, (name) => more?.get(name) ?? this.named(name));
    if (value === undefined) this.guesses.add(`${source} has dice or a formula that is not in the figures.`);
    return value;
  }

  private named(name: string): number | undefined {
    const [group = "", which = "", field = ""] = name.split(".");
    const score = group === "abilities" ? scoreNamed(which) : undefined;
    if (score && field === "mod") return this.modifier(score);
    if (score && field === "value") return this.score(score);
    if (name === "prof" || name === "attributes.prof") return this.proficiency;
    if (name === "details.level") return this.level;
    const owner = this.classes.get(which);
    const levels = owner && dataOf(owner).number("levels");
    if (group === "classes" && field === "levels") return levels;
    return group === "scale" && owner && levels
      ? cached(this.scales, name, () => scaleValue(owner, field, levels))
      : undefined;
  }
}

/** A figure from a class's table, at this level. */
function scaleValue(owner: Part, id: string, level: number): number {
  const scale = dataOf(owner)
    .list("advancement")
    .find((one) => (one.text("configuration.identifier") || slug(one.text("title"))) === id);
  if (!scale) return Number.NaN;
  const reached = scale.entries("configuration.scale").findLast(([from]) => Number(from) <= level);
  return reached ? Number(reached[1].text("value") || Number.NaN) : 0;
}
