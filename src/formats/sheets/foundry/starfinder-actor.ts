import { sumOf } from "../../../common/numbers.ts";
import { modifierOf } from "../../../model/characters.ts";
import { type ClassLevels, levelOf, type Score, scoreNamed } from "../draft.ts";
import type { Part } from "../part.ts";
import { classesById, dataOf, itemsOf } from "./actor.ts";
import { formulaValue } from "./formula.ts";

export interface Modifier {
  readonly part: Part;
  /** The name of the item that gives it, or else its own. */
  readonly source: string;
}

/** These hold what lasts only for a while. */
const PASSING = ["effect", "actorResource", "spell", "consumable"];
/** Bonuses of any other type do not add to one of the same type. */
const STACKING = ["untyped", "circumstance", ""];

/** Those that are worn, held or installed, and the features that are always on. */
export function itemsInUse(actor: Part): Part[] {
  const worn = itemsOf(actor, "equipment").filter((item) => dataOf(item).is("equipped"));
  const installed = new Set(
    worn.flatMap((item) => dataOf(item).list("container.contents")).map((one) => one.text("id")),
  );
  return actor.list("items").filter((item) => {
    const [type, data] = [item.text("type"), dataOf(item)];
    if (type === "upgrade") return installed.has(item.text("_id"));
    if (type === "feat")
      return data.text("requirements") !== "Condition" && ["", "none"].includes(data.text("activation.type"));
    const needsEquipping = ["equipment", "shield", "weapon"].includes(type) || data.is("equippable");
    return type === "augmentation" || (!PASSING.includes(type) && (data.is("equipped") || !needsEquipping));
  });
}

/** An sfrpg actor with its standing modifiers. It remembers which counted, and what it had to guess. */
export class StarfinderActor {
  readonly actor: Part;
  readonly data: Part;
  readonly level: number;
  /** Those that apply only at times too. */
  readonly modifiers: readonly Modifier[];
  readonly counted = new Set<Modifier>();
  readonly guesses = new Set<string>();
  private readonly classes: ReadonlyMap<string, Part>;
  private readonly scores = new Map<Score, number>();

  constructor(actor: Part, classes: readonly ClassLevels[]) {
    this.actor = actor;
    this.data = dataOf(actor);
    this.classes = classesById(actor);
    this.level = levelOf(classes);
    this.modifiers = [
      ...this.data.list("modifiers").map((part) => ({ part, source: part.name() || "A modifier" })),
      ...itemsInUse(actor).flatMap((item) =>
        dataOf(item)
          .list("modifiers")
          .map((part) => ({ part, source: item.name() })),
      ),
    ];
  }

  /** The standing modifiers that are aimed at any of these: `saves`, or `save fort` for an effect with a target. */
  aimedAt(...aims: string[]): Modifier[] {
    return this.modifiers.filter(({ part }) => {
      const effect = part.text("effectType");
      const isAimed = aims.includes(effect) || aims.includes(`${effect} ${part.text("valueAffected")}`);
      return isAimed && part.is("enabled") && part.text("modifierType") === "constant";
    });
  }

  worth(modifier: Modifier): number {
    const value = formulaValue(modifier.part.text("modifier"), (name) => this.named(name));
    if (value === undefined) this.guesses.add(`${modifier.source} has dice or a formula that is not in the figures.`);
    else this.counted.add(modifier);
    return Math.floor(value ?? 0);
  }

  bonus(...aims: string[]): number {
    const best = new Map<string, number>();
    let stacked = 0;
    for (const modifier of this.aimedAt(...aims)) {
      const [type, value] = [modifier.part.text("type"), this.worth(modifier)];
      if (value < 0 || STACKING.includes(type)) stacked += value;
      else best.set(type, Math.max(value, best.get(type) ?? 0));
    }
    return stacked + sumOf([...best.values()]);
  }

  score(score: Score): number {
    const known = this.scores.get(score);
    if (known !== undefined) return known;
    const parts = itemsOf(this.actor, "race").flatMap((race) => dataOf(race).list("abilityMods.parts"));
    const ofSpecies = parts
      .map((part) => part.list())
      .map(([amount, to]) => (to?.text() === score && amount?.number()) || 0);
    const themes = itemsOf(this.actor, "theme").map((theme) => dataOf(theme).at("abilityMod"));
    const ofTheme = themes.map((one) => (one.text("ability") === score && one.number("mod")) || 0);
    const first = this.data.neededNumber(`abilities.${score}.base`) + sumOf([...ofSpecies, ...ofTheme]);
    const raised = itemsOf(this.actor, "asi")
      .filter((increase) => dataOf(increase).is(`abilities.${score}`))
      .reduce((sofar) => sofar + (sofar >= 17 ? 1 : 2), first);
    // A modifier to a score may itself name that score.
    this.scores.set(score, raised);
    const total =
      raised + this.bonus(`ability-score ${score}`) - Math.abs(this.data.number(`abilities.${score}.drain`) ?? 0);
    this.scores.set(score, total);
    return total;
  }

  modifier(score: Score): number {
    return modifierOf(this.score(score));
  }

  private named(name: string): number | undefined {
    const [group = "", which = "", field = ""] = name.split(".");
    const score = group === "abilities" ? scoreNamed(which) : undefined;
    if (score) return field === "mod" ? this.modifier(score) : this.score(score);
    if (name === "details.level.value") return this.level;
    if (group === "skills" && field === "ranks") return this.data.number(name);
    if (group !== "classes" || field !== "levels") return undefined;
    const owner = this.classes.get(which);
    return owner ? dataOf(owner).number("levels") : 0;
  }
}
