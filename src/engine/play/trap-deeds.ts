import { at, oneOf, quote, refuse, suggest, wholeNumber } from "../../common/errors.ts";
import { passes } from "../../model/check.ts";
import type { CheckSpec } from "../../model/effects.ts";
import type { Disable, Part } from "../../model/trap.ts";
import { reachOf, setOffFromAfar } from "../interpreter/afar.ts";
import { whether } from "../interpreter/amounts.ts";
import { whetherBusy } from "../interpreter/countermeasures.ts";
import {
  losePart,
  shutDown,
  tryToDisable,
  withSuccessesNeeded,
  workOn,
  worksOnlyOnceSprung,
} from "../interpreter/disable-checks.ts";
import {
  AREA,
  ARMED,
  BYPASSED,
  CLEAR,
  DISABLED,
  FOUND,
  HELD,
  lostFact,
  PASSED,
  POSITION,
  RUNNING,
  SPENT,
  SPRANG,
  STATUS,
  TRAP,
} from "../interpreter/facts.ts";
import { run } from "../interpreter/interpreter.ts";
import { everyone, nameOf } from "../interpreter/scene.ts";
import { counters } from "../interpreter/set-piece.ts";
import { setOff } from "../interpreter/springing.ts";
import { exert } from "../interpreter/strain.ts";
import { placeText } from "../interpreter/zones.ts";
import { beginClick } from "./click.ts";
import { byTheGm, checkRequestOf, requiredCheck, roundsFor, tryFor } from "./effort.ts";
import { BYPASS_FOUND, dentedFact, TRIED } from "./facts.ts";
import type { ActionOf } from "./game.ts";
import { actor, answer, type LiveScene, statusOf } from "./live-scene.ts";
import { circumstances, fire, firedThisRound, takeTurn } from "./passage.ts";
import { isInRoom, zoneOf } from "./room-deeds.ts";
import { noticedOnTheWay } from "./searching.ts";

/** What characters do to the trap itself, at the table. */

/** The member does whatever would set the trap off: steps in, comes near or touches it. */
export function enter(scene: LiveScene, { member: name, click }: ActionOf<"enter">): void {
  const { driver, trap } = scene;
  const member = actor(scene, name);
  if (trap.barrier) refuse("not-now", `The ${trap.barrier.name} is in the way.`, "Choose a way to open it.");
  const armed = !scene.empty && driver.get(TRAP, STATUS) === ARMED;
  if (armed && !driver.possible(TRAP, FOUND) && noticedOnTheWay(scene, member)) return;
  const reach = trap.trigger.kind === "touch" && driver.possible(TRAP, FOUND) && reachOf(scene, member, "open");
  if (armed && reach && !firedThisRound(scene)) {
    setOffFromAfar(scene, member, reach);
    fire(scene);
    return;
  }
  driver.announce(`${nameOf(scene, member)} goes ahead.`, member);
  if (driver.get(member, POSITION) === CLEAR) driver.write(member, POSITION, AREA);
  const spared = armed ? whySpared(scene, member) : "it is not armed";
  if (spared === undefined) setOff(scene, member);
  else if (!scene.empty) driver.emit({ kind: "slipped-past", member, reason: spared });
  if (click) beginClick(scene, member);
  else fire(scene);
}

function whySpared(scene: LiveScene, member: number): string | undefined {
  if (firedThisRound(scene)) return "it has gone off in this round already";
  return scene.system.movement.slipsPast(scene.trap, at(scene.members, member), scene.rules);
}

function mustBeFound({ driver }: LiveScene): void {
  if (!driver.possible(TRAP, FOUND))
    refuse("not-now", "Nobody has found a trap here.", "Search first, or mark it found.");
}

function isLive({ driver }: LiveScene): boolean {
  return ![DISABLED, BYPASSED].includes(driver.get(TRAP, STATUS));
}

function usesTheOneTry({ system }: LiveScene, way: Disable): boolean {
  const { repeatable, result = "disables" } = way;
  return !system.disarming.allowsRetries && !repeatable && result === "disables" && !counters(way);
}

/** Why a member cannot try this way to disable the trap now, or undefined if they can. */
export function obstacleTo(scene: LiveScene, way: Disable, member: number): string | undefined {
  const { driver, trap, system, rules } = scene;
  const status = driver.get(TRAP, STATUS);
  const holdsAnyone = everyone(scene).some((one) => driver.get(one, POSITION) === HELD);
  if (way.result === "opens" && !holdsAnyone) return "it holds nobody";
  if ((way.result === "hinders" || counters(way)) && !driver.possible(TRAP, RUNNING)) return "it is not running";
  if (answer<boolean>((then) => whetherBusy(scene, way, then))) return "it has been tried in this round already";
  if (way.zone !== undefined && isInRoom(scene) && zoneOf(scene, member) !== way.zone)
    return `that must be done ${placeText(trap, way.zone)}`;
  if (usesTheOneTry(scene, way) && driver.possible(member, TRIED)) return "they have had their one try";
  if (way.beforehand && driver.possible(TRAP, RUNNING)) return "it is already going off";
  if (way.result === "spends" && status !== ARMED) return "it is not armed";
  if (!worksOnlyOnceSprung(way) && status === DISABLED) return "it is disabled already";
  if (!worksOnlyOnceSprung(way) && status === SPENT && trap.reset.kind === "none") return "it is spent for good";
  if (answer<number>((then) => withSuccessesNeeded(scene, way, then)) === 0)
    return "that step is done, or must wait for another";
  if (!answer<boolean>((then) => whether(scene, way.requires, { victim: member }, then)))
    return "they are in no position to";
  return status === ARMED ? system.disarming.outOfReach(trap, at(scene.members, member), rules) : undefined;
}

export function disable(scene: LiveScene, deed: ActionOf<"disable">): void {
  const { driver, trap } = scene;
  const member = actor(scene, deed.member);
  mustBeFound(scene);
  if (trap.disable.length === 0)
    refuse("not-now", "No check disables this trap.", "Mark it jammed if they find a way.");
  const way = at(trap.disable, wholeNumber("The way to disable it", deed.way ?? 0, 0, trap.disable.length - 1));
  const obstacle = obstacleTo(scene, way, member);
  if (obstacle)
    refuse(
      "not-now",
      `${nameOf(scene, member)} cannot ${way.label}: ${obstacle}.`,
      "Call for a check of your own to overrule that.",
    );
  const request = checkRequestOf(scene, way, "disable", member);
  requiredCheck(scene, member, request);
  const { attempt, rounds } = tryFor(scene, member, request, deed);
  const failed = (): void =>
    driver.write(member, TRIED, Number(usesTheOneTry(scene, way) || driver.possible(member, TRIED)));
  const work = (): void => tryToDisable(scene, member, way, attempt, failed);
  if (circumstances(scene).running) takeTurn(scene, member, 1, () => workOn(scene, member, work));
  else takeTurn(scene, member, rounds ?? roundsFor(scene, member, request), work);
}

/** The check that working the bypass calls for next. With none, it simply works. */
export function bypassStep({ driver, trap }: LiveScene): { finding: boolean; spec?: CheckSpec } {
  const finding = trap.bypass?.find !== undefined && !driver.possible(TRAP, BYPASS_FOUND);
  return { finding, spec: finding ? trap.bypass?.find : trap.bypass?.open };
}

/** Whoever has the key knows where to use it. Anyone else must first find a hidden bypass, and then open it. */
export function bypass(scene: LiveScene, deed: ActionOf<"bypass">): void {
  const { driver, trap } = scene;
  const member = actor(scene, deed.member);
  const name = nameOf(scene, member);
  const { label, key } =
    trap.bypass ?? refuse("not-now", "There is no bypass here.", "Mark the trap jammed if they find a way.");
  if (!isLive(scene)) refuse("not-now", "The trap is off already.", "Reset it to turn it on again.");
  const turnOff = (how: string): void => {
    driver.announce(`${name} ${how}.`, member);
    driver.emit({ kind: "credited", member });
    if (trap.bypass?.kind === "lock") driver.write(TRAP, PASSED, 1);
    shutDown(scene, BYPASSED);
  };
  const { finding, spec } = bypassStep(scene);
  if (deed.withKey || !spec) {
    takeTurn(scene, member, 1, () => turnOff(key ? `uses ${key}` : `works the ${label}`));
    return;
  }
  if (!finding && !trap.bypass?.find) mustBeFound(scene);
  const request = checkRequestOf(scene, spec, finding ? "notice" : "disable", member);
  const check = requiredCheck(scene, member, request);
  const { attempt, rounds } = tryFor(scene, member, request, deed);
  const time = circumstances(scene).running ? 1 : (rounds ?? roundsFor(scene, member, request));
  takeTurn(scene, member, time, () =>
    attempt(check, request, (outcome) => {
      if (finding) {
        driver.write(TRAP, BYPASS_FOUND, Number(passes(outcome)));
        driver.announce(`${name} searches and finds ${passes(outcome) ? `a ${label}` : "nothing"}.`, member);
      } else if (passes(outcome)) turnOff(`gets past the ${label}`);
      else driver.announce(`${name} does not get past the ${label}.`, member);
      if (!finding) exert(scene, member);
      if (outcome === "fumble" && driver.get(TRAP, STATUS) === ARMED) setOff(scene, member);
    }),
  );
}

/** Those that can still be attacked. */
export function partsLeft({ driver, trap, system }: LiveScene): Part[] {
  return (trap.parts ?? [])
    .filter(({ id, count = 1 }) => driver.get(TRAP, lostFact(id)) < count)
    .filter((part) => system.table.canStrike?.(part) ?? true);
}

export function attack(scene: LiveScene, deed: ActionOf<"attack">): void {
  const { driver, system, rules } = scene;
  const member = actor(scene, deed.member);
  mustBeFound(scene);
  const parts = partsLeft(scene);
  const part =
    parts.find(({ id }) => id === (deed.part ?? id)) ??
    refuse(
      "not-now",
      `There is no ${deed.part ? quote(deed.part) : "part"} left to attack.`,
      suggest(
        deed.part ?? "",
        parts.map(({ id }) => id),
      ),
    );
  const type = deed.type && oneOf("a damage type", deed.type, system.terms.damageTypes);
  const {
    check,
    blow,
    brokenAt = 0,
    setsOff,
  } = system.table.strike(part, { ...deed, type }, at(scene.members, member), statusOf(scene, member), rules);
  takeTurn(scene, member, 1, () =>
    driver.check({ check: byTheGm(check, deed.modifier), member }, (outcome) => {
      const landing = blow(passes(outcome), outcome);
      const dealt = landing ? driver.land(landing) : 0;
      const dented = driver.get(TRAP, dentedFact(part.id)) + dealt;
      const isOut = dealt > 0 && dented >= part.hp - brokenAt;
      const verb = landing ? hitVerb(dealt, dented >= part.hp, isOut) : "misses";
      driver.announce(`${nameOf(scene, member)} ${verb} ${part.count ? "one" : "the"} ${part.name}.`, member);
      driver.write(TRAP, dentedFact(part.id), isOut ? 0 : dented);
      if (isOut) destroy(scene, part, member);
      else if (dealt > 0) driver.note(`${part.hp - dented} of its ${part.hp} hit points are left.`);
      if (landing && setsOff && driver.get(TRAP, STATUS) === ARMED && !firedThisRound(scene)) setOff(scene, member);
      exert(scene, member);
    }),
  );
}

function hitVerb(dealt: number, destroyed: boolean, broken: boolean): string {
  if (destroyed) return "destroys";
  if (broken) return "breaks";
  return dealt > 0 ? "damages" : "fails to scratch";
}

function destroy(scene: LiveScene, part: Part, attacker: number): void {
  const { driver } = scene;
  const before = everyone(scene).map((member) => driver.get(member, SPRANG));
  if (part.lastEffect) {
    for (const member of everyone(scene)) driver.write(member, SPRANG, Number(member === attacker));
    run(scene, part.lastEffect, {});
    for (const member of everyone(scene)) driver.write(member, SPRANG, at(before, member));
  }
  driver.emit({ kind: "credited", member: attacker });
  losePart(scene, part);
}
