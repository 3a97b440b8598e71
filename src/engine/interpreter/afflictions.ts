import { LIMITS } from "../../common/limits.ts";
import type { Condition, Position, Worsen } from "../../model/effects.ts";
import { POSITIONS } from "../../model/effects.ts";
import { allEffects, namesReadBy, rootsOf } from "../effect-tree.ts";
import { spanOf } from "../time.ts";
import { withNumber } from "./amounts.ts";
import {
  conditionFact,
  conditionKey,
  conditionLabel,
  DEAD,
  LASTING,
  LONG,
  POSITION,
  SINCE,
  sufferedFact,
} from "./facts.ts";
import { conditionRule, type Frame, nameOf, noted, type Scene } from "./scene.ts";
import { hasBearing } from "./status.ts";

/** What befalls a member other than damage: conditions, death and being moved. */

export function suffer(scene: Scene, member: number, effect: Condition, frame: Frame): void {
  const pooled = frame.item && scene.poolsItems && !hasBearing(scene, effect.name);
  const key = conditionKey(effect.name, pooled ? "gear" : frame.item?.name);
  if (!effect.duration) {
    inflict(scene, member, key, LASTING);
    return;
  }
  const perUnit = scene.system.terms.roundsIn[effect.duration.unit];
  const longest = longestThatMatters(scene, effect.name);
  const grain = (units: number): number => (units <= 0 ? 0 : units * perUnit <= longest ? units : LONG);
  withNumber(
    scene,
    effect.duration.amount,
    frame,
    `${effect.duration.unit}s ${effect.name}`,
    (units) => {
      if (units > 0) inflict(scene, member, key, units === LONG ? LONG : Math.min(LASTING, Math.ceil(units * perUnit)));
    },
    grain,
  );
}

/** The odds need a duration only if it can run out while it still matters to the trap. */
function longestThatMatters(scene: Scene, name: string): number {
  if (scene.keepsTime) return LASTING;
  const asked = hasBearing(scene, name) || namesAskedAbout(scene).has(`victim.${name}`);
  if (scene.clocks.length > 0 && asked) return LIMITS.rounds;
  return conditionRule(scene, name)?.cannotAct && mayLeaveNoHelper(scene) ? LONGEST_STUPOR : 0;
}

/** One who is out of action for longer than this many rounds is of no help to the dying. */
export const LONGEST_STUPOR = 12;

/** Whether the trap could drop one member and stun the rest, so that it matters when they come round. */
function mayLeaveNoHelper(scene: Scene): boolean {
  return noted(scene, scene.trap, "no helper", () => {
    const effects = allEffects(scene.trap.effects);
    const several = effects.some((effect) => effect.kind === "targets" && effect.who !== "trigger");
    return several && effects.some(({ kind }) => kind === "damage");
  });
}

/** Every name that the trap reads, with the steps of its tracks among them as `victim.<condition>`. */
export function namesAskedAbout(scene: Scene): ReadonlySet<string> {
  const { trap } = scene;
  return noted(scene, trap, "names", () => {
    const effects = rootsOf(trap).flatMap((root) => allEffects(root.effects));
    const steps = effects.flatMap((effect) => (effect.kind === "worsen" ? effect.track : []));
    return new Set([...namesReadBy(trap), ...steps.map((step) => `victim.${step}`)]);
  });
}

/** A condition does not stack: the longer of the two stays. */
export function inflict(scene: Scene, member: number, key: string, rounds: number): void {
  const { driver } = scene;
  const fact = conditionFact(key);
  if (rounds === LASTING) driver.write(member, fact, rounds);
  else
    driver.read(member, fact, (left) => driver.write(member, fact, left === LASTING ? left : Math.max(left, rounds)));
  driver.write(member, sufferedFact(key), 1);
  // What becomes of the dead's gear is still news, but not that they are prone.
  if (!driver.tell || (!key.includes("@") && driver.possible(member, DEAD))) return;
  driver.tell({ audience: "all", kind: "condition", member, text: `${subjectOf(scene, member, key)}.` });
  if (rounds < LASTING) {
    driver.tell({ audience: "gm", kind: "note", member, text: `It lasts ${spanOf(rounds, scene.system.terms)}.` });
  }
}

function subjectOf(scene: Scene, member: number, key: string, adverb = ""): string {
  const [name, ...item] = key.split("@");
  return `${nameOf(scene, member)}${item.length > 0 ? `'s ${item.join("@")}` : ""} is ${adverb}${name}`;
}

export function recover(scene: Scene, member: number, key: string): void {
  scene.driver.read(
    member,
    conditionFact(key),
    (left) => {
      if (left === 0) return;
      scene.driver.write(member, conditionFact(key), 0);
      if (conditionRule(scene, key)?.course) scene.driver.write(member, SINCE + key, 0);
      scene.driver.tell?.({
        audience: "all",
        kind: "condition",
        member,
        text: `${subjectOf(scene, member, key, "no longer ")}.`,
      });
    },
    Math.sign,
  );
}

export function worsen(scene: Scene, member: number, { track, fatal }: Worsen): void {
  const stepFrom = (index: number): void => {
    const present = track[index];
    const worse = track[index + 1];
    const advance = (): void => {
      if (worse !== undefined) {
        if (present !== undefined) scene.driver.write(member, conditionFact(present), 0);
        inflict(scene, member, worse, LASTING);
      } else if (fatal) kill(scene, member, `past ${conditionLabel(present ?? "help")}`);
    };
    if (present === undefined) advance();
    else
      scene.driver.read(
        member,
        conditionFact(present),
        (left) => (left > 0 ? advance() : stepFrom(index - 1)),
        Math.sign,
      );
  };
  stepFrom(track.length - 1);
}

export function kill(scene: Scene, member: number, label?: string): void {
  scene.driver.write(member, DEAD, 1);
  scene.driver.tell?.({
    audience: "all",
    kind: "death",
    member,
    text: `${nameOf(scene, member)} dies${label ? `: ${label}` : ""}.`,
  });
}

export const MOVE_WORDS: Readonly<Record<Position, string>> = {
  clear: "gets clear",
  area: "is free to leave",
  held: "is held",
};

export function move(scene: Scene, member: number, to: Position, label: string = MOVE_WORDS[to]): void {
  scene.driver.write(member, POSITION, POSITIONS.indexOf(to));
  if (scene.driver.tell && to === "area" && scene.driver.possible(member, DEAD)) return;
  scene.driver.tell?.({ audience: "all", kind: "move", member, text: `${nameOf(scene, member)} ${label}.` });
}
