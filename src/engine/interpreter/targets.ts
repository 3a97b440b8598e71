import { at } from "../../common/errors.ts";
import { type Dice, parseDice } from "../../dice/dice.ts";
import type { CheckSpec, DamageEffect, Effects, TargetsEffect } from "../../model/effects.ts";
import { allEffects, amountsOfCheck, limbsOf, namesOf, namesRead } from "../effect-tree.ts";
import { amountOfBlow, whether, withDice, withNumber, withThoseInside } from "./amounts.ts";
import { withHoldersAble } from "./defences.ts";
import type { Footprint } from "./driver.ts";
import { CLEAR, HELD, POSITION, SPRANG } from "./facts.ts";
import { filterEach, findFirst, fold } from "./folds.ts";
import { everyone, type Frame, nameOf, noted, rankOf, type Scene, type Stage } from "./scene.ts";
import { whetherExposed } from "./zones.ts";

export function footprintOf(stage: Stage, effects: Effects): Footprint {
  return noted(stage, effects, "footprint", () => {
    const all = allEffects(effects);
    const others = all.some((effect) => effect.kind === "targets" || namesRead(effect).includes("victims"));
    const trap = all.some(
      (effect) => effect.kind === "pause" || (effect.kind === "set" && !effect.name.startsWith("victim.")),
    );
    const moves = all.some((effect) => effect.kind === "move");
    // Being moved to a zone can set off any of its elements.
    if (others || all.some((effect) => effect.kind === "move" && effect.zone)) return { reach: "party", moves };
    return { reach: trap ? "trap" : "self", moves };
  });
}

/** The footprint of a check and what follows it. One whose numbers count the victims looks at the whole party. */
export function widenedBy(spec: CheckSpec | undefined, footprint: Footprint): Footprint {
  const counts = spec && Object.values(amountsOfCheck(spec)).some((amount) => namesOf(amount).includes("victims"));
  return counts ? { ...footprint, reach: "party" } : footprint;
}

/** The shared damage that belongs to a `targets` with these effects, and not to one further down. */
function sharedDamage(effects: Effects): DamageEffect[] {
  return effects.flatMap((effect) => [
    ...(effect.kind === "damage" && effect.shared ? [effect] : []),
    ...(effect.kind === "targets" ? [] : limbsOf(effect).flatMap((limb) => sharedDamage(limb.effects))),
  ]);
}

/** Those of them that one victim can meet more than once. */
function recurringDamage(effects: Effects): DamageEffect[] {
  return effects.flatMap((effect) => {
    if (effect.kind === "repeat" || effect.kind === "items") return sharedDamage(effect.effects);
    return effect.kind === "targets" ? [] : limbsOf(effect).flatMap((limb) => recurringDamage(limb.effects));
  });
}

/** Calls `strike` for each victim that `targets` picks, in marching order. */
export function eachTarget(scene: Scene, targets: TargetsEffect, frame: Frame, strike: (frame: Frame) => void): void {
  const { driver } = scene;
  const { who, where } = targets;
  const { zones, weakened, entering } = frame;
  const counted = namesOf(where).includes("victims");
  const footprint: Footprint = counted ? { reach: "party", moves: true } : footprintOf(scene, targets.effects);
  const visit = (victim: number, shared?: Frame["shared"], able?: Frame["able"]): void => {
    if (who !== "party" && !driver.possible(victim, POSITION)) return;
    if (who === "trigger" && !driver.possible(victim, SPRANG)) return;
    const inner: Frame = { victim, named: frame.named, shared, able, weakened, entering };
    const ifItHolds = (): void => whether(scene, where, inner, (chosen) => chosen && strike(inner));
    const ifChosen = (): void =>
      zones ? whetherExposed(scene, victim, zones, (reached) => reached && ifItHolds()) : ifItHolds();
    driver.focus(victim, footprint, () =>
      driver.read(victim, POSITION, (position) => {
        if (who === "held" ? position !== HELD : position === CLEAR && who !== "party") return;
        if (who !== "trigger" && who !== "others") ifChosen();
        else driver.read(victim, SPRANG, (sprang) => (sprang === 1) === (who === "trigger") && ifChosen());
      }),
    );
  };
  withCandidates(scene, targets, frame, (candidates) => {
    if (who === "random") withOneOf(scene, candidates, frame, (victim) => visit(victim));
    else
      withHoldersAble(scene, targets.effects, (able) =>
        sharing(scene, targets, frame, (shared) => {
          for (const victim of candidates) visit(victim, shared, able);
        }),
      );
  });
}

function sharing(scene: Scene, targets: TargetsEffect, frame: Frame, body: (shared?: Frame["shared"]) => void): void {
  const blows = noted(scene, targets, "shared", () => sharedDamage(targets.effects));
  const recurring = noted(scene, targets, "recurring", () => new Set(recurringDamage(targets.effects)));
  if (blows.length === 0 || scene.rules["area-damage"] === "each") {
    body();
    return;
  }
  fold<DamageEffect, ReadonlyMap<object, Dice>>(
    blows,
    new Map(),
    (rolls, blow, next) =>
      withDice(scene, amountOfBlow(blow, frame), frame, (dice) => next(new Map([...rolls, [blow, dice]]))),
    (rolls) => scene.driver.share(rolls, () => body(rolls), recurring),
  );
}

/** Those whose place in the marching order puts them in its way. */
function withCandidates(
  scene: Scene,
  { who, ranks, reach }: TargetsEffect,
  frame: Frame,
  then: (members: readonly number[]) => void,
): void {
  const from = frame.victim ?? 0;
  const placed = everyone(scene).filter((member) => {
    if (who === "behind") return member === from + scene.rules.abreast;
    if (who === "beside") return member !== from && rankOf(scene, member) === rankOf(scene, from);
    return ranks === undefined || ranks.includes(rankOf(scene, member));
  });
  if (reach === undefined) {
    then(who === "beside" ? placed.slice(0, 1) : placed);
    return;
  }
  const spacing = scene.rules["rank-spacing"];
  const wholeRanks = (distance: number): number =>
    Math.min(Math.floor(distance / spacing), scene.members.length) * spacing;
  withNumber(
    scene,
    reach,
    frame,
    "reach",
    (distance) =>
      withTriggerRank(scene, (origin) =>
        then(placed.filter((member) => Math.abs(rankOf(scene, member) - origin) * spacing <= distance)),
      ),
    wholeRanks,
  );
}

function withTriggerRank(scene: Scene, then: (rank: number) => void): void {
  findFirst(
    everyone(scene),
    (member, answer) => scene.driver.read(member, SPRANG, (sprang) => answer(sprang !== 0)),
    (member) => then(member === undefined ? 1 : rankOf(scene, member)),
  );
}

function withOneOf(
  scene: Scene,
  candidates: readonly number[],
  { zones }: Frame,
  then: (member: number) => void,
): void {
  (zones ? withThoseReached(zones) : withThoseInside)(scene, (inside) => {
    const pool = candidates.filter((member) => inside.includes(member));
    if (pool.length < 2) {
      pool.forEach(then);
      return;
    }
    const label = `target (${pool.map((member, index) => `${index + 1} ${nameOf(scene, member)}`).join(", ")})`;
    scene.driver.roll({ label, dice: parseDice(`1d${pool.length}`) }, (face) => then(at(pool, face - 1)));
  });
}

function withThoseReached(zones: readonly string[]): typeof withThoseInside {
  return (scene, then) =>
    filterEach(everyone(scene), (member, answer) => whetherExposed(scene, member, zones, answer), then);
}
