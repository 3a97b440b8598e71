import { at } from "../../common/errors.ts";
import { passes } from "../../model/check.ts";
import { isUntrapped } from "../../model/trap.ts";
import { type Attempt, plainly, withCheck, withCheckRequest } from "./checks.ts";
import { ON_TRAP } from "./driver.ts";
import { FOUND, TRAP } from "./facts.ts";
import type { Scene } from "./scene.ts";
import { widenedBy } from "./targets.ts";

/** Finding a trap: by searching, or by noticing it in passing. */

/** A search or a glance. Its public line for a failure must be the one for a place with no trap. */
export function look(
  scene: Scene,
  member: number,
  searching: boolean,
  attempt: Attempt = plainly(scene, member),
): void {
  const { driver, trap } = scene;
  const report = (found: boolean): void => {
    if (found) driver.write(TRAP, FOUND, 1);
    driver.emit({ kind: "looked", member, searching, found, reveal: trap.reveal });
  };
  driver.focus(member, widenedBy(trap.notice, ON_TRAP), () =>
    withCheckRequest(scene, trap.notice, "notice", { victim: member }, (request) =>
      withCheck(scene, member, trap.notice, { ...request, glance: !searching }, (check) =>
        check ? attempt(check, request, (outcome) => report(passes(outcome) && !isUntrapped(trap))) : report(false),
      ),
    ),
  );
}

export function glances(scene: Scene, member: number): boolean {
  return (
    scene.trap.notice.passive === true ||
    scene.system.searching.noticesInPassing(scene.trap, at(scene.members, member), scene.rules)
  );
}
