import { LIMITS } from "../../common/limits.ts";
import { endRoundUnasked } from "./approach.ts";
import { whetherDying, withDying } from "./fallen.ts";
import { APPROACHED, giveAid, onceReached, type Queue, shareOut } from "./first-aid.ts";
import { findFirst, mapEach } from "./folds.ts";
import { type Plight, withPlight } from "./plight.ts";
import { everyone, type Scene } from "./scene.ts";

/** What follows once a trap has run its course, round by round. The odds work the same out for each patient alone. */

/** One round of a queue's work, which goes to the first of its patients who is still dying. */
function tendQueue(scene: Scene, { helpers, patients }: Queue): void {
  if (helpers.length === 0) return;
  const tend = (patient: number): void => {
    for (const { member, aid } of helpers)
      whetherDying(scene, patient, (dying) => dying && giveAid(scene, member, patient, aid));
  };
  findFirst(
    patients,
    ({ member }, then) => whetherDying(scene, member, then),
    (first) => first && onceReached(scene, first.member, first.delay, () => tend(first.member)),
  );
}

export function anyoneDying(scene: Scene, members: readonly number[] = everyone(scene)): boolean {
  let found = false;
  for (const member of members) {
    withDying(scene, member, (patient) => {
      found ||= patient !== undefined;
    });
  }
  return found;
}

/** The dying are tended until each is stable or dead. */
export function playAftermath(scene: Scene): void {
  const work = (queues: readonly Queue[]): void => {
    const patients = queues.flatMap((queue) => queue.patients.map(({ member }) => member));
    for (let round = 0; round < LIMITS.rounds && anyoneDying(scene, patients); round++) {
      for (const queue of queues) if (round >= queue.wait) tendQueue(scene, queue);
      endRoundUnasked(scene);
    }
    for (const patient of patients) scene.driver.write(patient, APPROACHED, 0);
  };

  for (const member of everyone(scene)) scene.driver.write(member, APPROACHED, 0);
  if (!anyoneDying(scene)) return;
  mapEach<number, Plight>(
    everyone(scene),
    (member, then) => withPlight(scene, member, then),
    (plights) => work(shareOut(scene, plights)),
  );
}
