import { at, oneOf, quote, refuse, suggest, wholeNumber } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { clamp } from "../../common/numbers.ts";
import { signed } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import { type CheckRequest, OUTCOMES, passes } from "../../model/check.ts";
import { POSITIONS } from "../../model/effects.ts";
import { inflict, kill, recover } from "../interpreter/afflictions.ts";
import { stopTrapClocks } from "../interpreter/clocks.ts";
import { setOff, shutDown } from "../interpreter/deeds.ts";
import {
  AREA,
  CLEAR,
  CONDITION,
  conditionLabel,
  DEAD,
  DISABLED,
  FLED,
  FOUND,
  HELD,
  LASTING,
  POSITION,
  TRAP,
} from "../interpreter/facts.ts";
import { wound } from "../interpreter/fallen.ts";
import { run } from "../interpreter/interpreter.ts";
import { everyone, nameOf } from "../interpreter/scene.ts";
import { conditionFacts } from "../interpreter/status.ts";
import { requiredCheck, tryFor } from "./effort.ts";
import { BYPASS_FOUND, DECLARED, MARKS, NEXT_MODIFIER, type Override, XP } from "./game.ts";
import { type LiveScene, named } from "./live-scene.ts";
import { fire, newDanger, rearm } from "./passage.ts";
import { standing } from "./wording.ts";

type Of<K extends Override["kind"]> = Override & { readonly kind: K };

/** The GM's word. None of it takes game time, and none of it asks whether the rules allow it. */
export function overrule(scene: LiveScene, override: Override): void {
  const { driver, system } = scene;
  const member = "member" in override ? named(scene, override.member) : TRAP;
  switch (override.kind) {
    case "spring":
      spring(scene, member, override.caught);
      break;
    case "place": {
      const position = oneOf("a place to be", override.position, POSITIONS);
      for (const one of override.members.map((name) => named(scene, name))) {
        driver.write(one, POSITION, POSITIONS.indexOf(position));
        driver.write(one, FLED, 0);
        driver.note(`${nameOf(scene, one)} is ${position === "area" ? "in the area" : position}.`, one);
      }
      break;
    }
    case "mark":
      mark(scene, oneOf("something that a trap can be marked", override.as, MARKS));
      break;
    case "check":
      callFor(scene, member, override);
      break;
    case "modifier":
      driver.write(
        member,
        NEXT_MODIFIER,
        driver.get(member, NEXT_MODIFIER) + wholeNumber("A modifier", override.value, -100, 100),
      );
      driver.note(
        `${nameOf(scene, member)} has ${signed(driver.get(member, NEXT_MODIFIER))} on their next roll, or against the next attack.`,
        member,
      );
      break;
    case "declare":
      driver.write(member, DECLARED, OUTCOMES.indexOf(oneOf("an outcome", override.outcome, OUTCOMES)) + 1);
      driver.note(`${nameOf(scene, member)}'s next roll is a ${override.outcome}.`, member);
      break;
    case "damage": {
      const type = override.type && oneOf("a damage type", override.type, system.terms.damageTypes);
      const hit = {
        dice: parseDice(override.amount),
        type,
        traits: [],
        fromAttack: false,
        critical: false,
        half: false,
      };
      newDanger(scene, member);
      wound(scene, { member, blow: system.injury.blow(hit, at(scene.members, member), scene.rules) });
      break;
    }
    case "gauge":
      setGauge(scene, member, override);
      break;
    case "condition": {
      const name = plainText("A condition", override.name, 60).toLowerCase();
      if (name === "dead") kill(scene, member);
      else inflict(scene, member, name, wholeNumber("The number of rounds", override.rounds ?? LASTING, 1, LASTING));
      break;
    }
    case "recover":
      endCondition(scene, member, override.name.toLowerCase());
      break;
    case "ruling":
      driver.state.rulings.shift();
      driver.note(`Ruling: ${plainText("A ruling", override.text, 500)}`);
      break;
    case "faces":
      driver.state.faces = checkedFaces(override.faces);
      break;
    default:
      refuse("bad-value", `${quote(override satisfies never)} is not an action.`, "Take one from the game's offers.");
  }
}

export function checkedFaces(faces: readonly unknown[]): number[] {
  if (faces.length > 10 * LIMITS.dice) refuse("limit", "That is too many faces.", `The limit is ${10 * LIMITS.dice}.`);
  return faces.map((face) => wholeNumber("A die's face", face, 1, LIMITS.sides));
}

function plainText(what: string, text: string, most: number): string {
  if (text.trim() !== "" && text.length <= most && !/\p{Cc}/u.test(text)) return text.trim();
  return refuse("bad-value", `${what} cannot be ${quote(text)}.`, `Give plain text of up to ${most} characters.`);
}

function mustBeATrap({ empty }: LiveScene): void {
  if (empty) refuse("not-now", "There is no trap here.", "Start a game with one.");
}

function spring(scene: LiveScene, victim: number, caught: readonly string[] | undefined): void {
  const { driver } = scene;
  mustBeATrap(scene);
  const inside = caught?.map((name) => named(scene, name));
  stopTrapClocks(scene, run);
  rearm(scene);
  for (const member of inside ? everyone(scene) : []) {
    if (driver.get(member, POSITION) !== HELD) driver.write(member, POSITION, inside?.includes(member) ? AREA : CLEAR);
  }
  setOff(scene, victim);
  fire(scene);
}

/** What the party has earned or learnt outlasts a repair. */
const REMEMBERED: readonly string[] = [XP, FOUND, BYPASS_FOUND];

function mark(scene: LiveScene, as: (typeof MARKS)[number]): void {
  const { driver, trap } = scene;
  mustBeATrap(scene);
  if (as === "found") {
    driver.write(TRAP, FOUND, 1);
    driver.tell({ audience: "all", kind: "search", text: `The party finds a trap. ${trap.reveal ?? ""}`.trim() });
  } else if (as === "jammed") shutDown(scene, DISABLED);
  else if (as === "avoided") driver.avoided();
  else {
    stopTrapClocks(scene, run);
    for (const fact of driver.facts(TRAP)) if (!REMEMBERED.includes(fact)) driver.write(TRAP, fact, 0);
    rearm(scene);
    driver.note("The trap is repaired and armed.");
  }
}

/** The players are not told how it went, since the GM may be rolling for something that they must not know of. */
function callFor(scene: LiveScene, member: number, call: Of<"check">): void {
  const skill = oneOf("a skill or a save", call.skill, scene.system.terms.skills);
  const dc = call.dc === undefined ? undefined : wholeNumber("A DC", call.dc, -100, 200);
  const { grades } = scene.system.terms;
  if (dc === undefined && !grades) refuse("missing-field", "This check has no DC.", "Give one.");
  const traits = call.traits?.map((grade) => oneOf("a difficulty", grade, grades ?? []));
  const request: CheckRequest = { role: "task", skill, dc, traits };
  tryFor(scene, member, request, call).attempt(requiredCheck(scene, member, request), request, passes);
}

function setGauge(scene: LiveScene, member: number, { gauge, value, relative }: Of<"gauge">): void {
  const { driver, system } = scene;
  const character = at(scene.members, member);
  const facts = driver.factsOf(member);
  const gauges = system.table.gauges(character, facts);
  const wanted = oneOf(
    "something that a character has",
    gauge,
    gauges.map(({ id }) => id),
  );
  const { left, max, name, reserve } = gauges.find(({ id }) => id === wanted) as (typeof gauges)[number];
  const amount = wholeNumber(`${character.name}'s ${name}`, value, relative ? -100_000 : 0, relative ? 100_000 : max);
  const now = relative ? clamp(left + amount, 0, max) : amount;
  system.table.setGauge(character, facts, wanted, now);
  driver.announce(
    `${character.name} is at ${reserve ? `${now}/${max} ${name}` : standing(scene, member, facts)}.`,
    member,
  );
}

function endCondition(scene: LiveScene, member: number, name: string): void {
  const { driver } = scene;
  if (name === "dead" && driver.possible(member, DEAD)) {
    driver.write(member, DEAD, 0);
    driver.announce(`${nameOf(scene, member)} lives after all.`, member);
    return;
  }
  const keys = conditionFacts(scene, member).map((fact) => fact.slice(CONDITION.length));
  const ending = keys.filter((key) => key.split("@")[0] === name || conditionLabel(key).toLowerCase() === name);
  if (ending.length === 0)
    refuse("not-now", `${nameOf(scene, member)} is not ${quote(name)}.`, suggest(name, keys.map(conditionLabel)));
  for (const key of ending) recover(scene, member, key);
}
