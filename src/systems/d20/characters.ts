import { suggest } from "../../common/errors.ts";
import { cached, TextCache } from "../../common/memo.ts";
import { classesIn, levelsOf } from "../../engine/class-text.ts";
import { refuseUnlistedClass } from "../../engine/members.ts";
import type { Character, ClassList } from "../../model/characters.ts";

/** A character whose class may be the GM's own, and is then `like` one that the system lists. */
interface Classed {
  readonly class: string;
  readonly like?: string;
  readonly level: number;
}

/** Feet in one move. */
export const USUAL_SPEED = 30;

/** A class whose tables a character uses, and their level in it. */
export interface ClassLevel {
  readonly name: string;
  readonly level: number;
}

const levelsRead = new WeakMap<ClassList, TextCache<readonly ClassLevel[]>>();

/** In the order written, so the first is the one they began in. `like` stands for any that is not listed, or else for all. */
export function classLevels(list: ClassList, { class: text, like, level }: Classed): readonly ClassLevel[] {
  if (list.names.includes(text)) return [{ name: like ?? text, level }];
  const cache = cached(levelsRead, list, () => new TextCache());
  return cached(cache, `${level} ${like} ${text}`, () => {
    const classes = classesIn(text, list);
    if (like && classes.every(({ isListed }) => isListed)) return [{ name: like, level }];
    const levels = levelsOf(classes, level);
    const byName = new Map<string, number>();
    for (const [index, one] of classes.entries()) {
      const name = one.isListed ? one.name : (like ?? one.name);
      byName.set(name, (byName.get(name) ?? 0) + (levels[index] ?? 0));
    }
    return [...byName].map(([name, reached]) => ({ name, level: reached }));
  });
}

/** A character's level in one class, or 0 if they have none in it. */
export function levelInClass(list: ClassList, character: Classed, name: string): number {
  return classLevels(list, character).find((one) => one.name === name)?.level ?? 0;
}

/** Of a character's classes, the first of those in which they have the most levels. */
export function mainClass<C extends { readonly level: number }>(classes: readonly C[]): C {
  return classes.reduce((main, one) => (one.level > main.level ? one : main));
}

/** `otherwise` says how to enter a class that is not listed. */
export function refuseClass(typed: string, { names }: ClassList, otherwise: string): never {
  return refuseUnlistedClass(typed, `${suggest(typed, names)} ${otherwise}`);
}

/** A default party, with each member named for their class. */
export function lineUpOf(...names: string[]): Pick<Character, "name" | "class">[] {
  return names.map((name) => ({ name, class: name.toLowerCase() }));
}

export function meanLevel(members: readonly Character[]): number {
  return members.reduce((sum, { level }) => sum + level, 0) / members.length;
}

/** How many of these levels a character has reached. */
export function reached(levels: readonly number[], level: number): number {
  return levels.filter((step) => step <= level).length;
}
