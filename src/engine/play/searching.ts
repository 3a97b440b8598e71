import { at, refuse, wholeNumber } from "../../common/errors.ts";
import { parseDice } from "../../dice/dice.ts";
import type { CheckRequest } from "../../model/check.ts";
import type { Attempt } from "../interpreter/checks.ts";
import { FOUND, TRAP, trapFact } from "../interpreter/facts.ts";
import { look } from "../interpreter/looking.ts";
import { nameOf } from "../interpreter/scene.ts";
import { forbiddenBy } from "../interpreter/status.ts";
import { roundsFor, tryFor } from "./effort.ts";
import { SEARCHED } from "./facts.ts";
import type { CharacterAction, CheckAttempt } from "./game.ts";
import { actor, type LiveScene, statusOf } from "./live-scene.ts";
import { takeTurn } from "./passage.ts";

/** Nothing that the players can see of a search, its length included, depends on the trap unless it is found. */

const D6 = parseDice("1d6");
const DOOR_FOUND = trapFact("door-found");

export function searchRequest({ system }: LiveScene): CheckRequest {
  return { role: "notice", skill: system.table.searchSkill };
}

function lookOnce(scene: LiveScene, member: number, attempt: Attempt): void {
  const { driver } = scene;
  if (driver.possible(member, SEARCHED))
    driver.note(`${nameOf(scene, member)} has had their one search already.`, member);
  driver.write(member, SEARCHED, 1);
  // The dice are still rolled where there is no trap, or the players would learn from not being asked for them.
  const nothingToFind: Attempt = (check, asked, then) =>
    attempt({ ...check, target: "nothing to find", judge: () => "failure", degree: undefined }, asked, () =>
      then("failure"),
    );
  look(scene, member, true, scene.empty ? nothingToFind : attempt);
}

/**
 * Each searcher also has a secret roll for any hidden door. Those dice come before the search's own, so that a trap
 * cannot change them.
 */
function alsoForDoors(
  scene: LiveScene,
  searchers: readonly number[],
  manner: string | undefined,
  searchForTraps: () => void,
): void {
  const { driver, system, members, rules } = scene;
  const finds = searchers.flatMap((member) => {
    const door = system.table.hiddenDoor?.(at(members, member), manner, rules);
    if (!door || driver.possible(TRAP, DOOR_FOUND) || forbiddenBy(statusOf(scene, member), searchRequest(scene)))
      return [];
    const face = driver.duration(D6);
    driver.note(`${nameOf(scene, member)}, ${door.name} (${door.inSix} in 6): ${face}.`, member);
    if (face > door.inSix) return [];
    driver.write(TRAP, DOOR_FOUND, 1);
    return [{ member, door }];
  });
  searchForTraps();
  for (const { member, door } of finds) driver.announce(`${nameOf(scene, member)} comes upon a ${door.name}.`, member);
}

export function search(scene: LiveScene, effort: CheckAttempt): void {
  const member = actor(scene, effort.member);
  const request = searchRequest(scene);
  const { attempt, rounds = roundsFor(scene, member, request) } = tryFor(scene, member, request, effort);
  takeTurn(scene, member, rounds, () =>
    alsoForDoors(scene, [member], effort.manner, () => lookOnce(scene, member, attempt)),
  );
}

/** Several search an area together, and each has a roll until someone finds it. */
export function sweep(
  scene: LiveScene,
  { members: names, area, manner }: CharacterAction & { readonly kind: "sweep" },
): void {
  const members = [...new Set(names.map((name) => actor(scene, name)))];
  const [leader = refuse("bad-value", "Nobody is searching.", "Name the searchers.")] = members;
  const rounds =
    scene.system.table.sweepTime?.(wholeNumber("The area", area, 1, 10_000_000), members.length, manner, scene.rules) ??
    refuse("not-now", `${scene.system.name} has no rule for searching by area.`, "Have each of them search.");
  const tries = members.map((member) => ({ member, ...tryFor(scene, member, searchRequest(scene), { manner }) }));
  const lookInTurn = (): void => {
    for (const { member, attempt } of tries) {
      lookOnce(scene, member, attempt);
      if (scene.driver.possible(TRAP, FOUND)) return;
    }
  };
  takeTurn(scene, leader, rounds, () => alsoForDoors(scene, members, manner, lookInTurn));
}
