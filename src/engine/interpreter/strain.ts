import { parseDice } from "../../dice/dice.ts";
import type { Blow } from "../../model/damage.ts";
import { conditionFact } from "./facts.ts";
import { wound } from "./fallen.ts";
import { noted, type Scene, type Stage } from "./scene.ts";

/** Conditions under which each action hurts. */

const STRAIN: Blow = { dice: parseDice("1"), steps: [], land: (rolled) => rolled };

export function straining(stage: Stage): readonly string[] {
  return noted(stage, stage.trap, "straining", () =>
    Object.entries(stage.trap.conditions ?? {}).flatMap(([name, { strains }]) => (strains ? name : [])),
  );
}

/** The member has taken an action other than a move. */
export function exert(scene: Scene, member: number): void {
  for (const name of straining(scene))
    scene.driver.read(
      member,
      conditionFact(name),
      (left) => left > 0 && wound(scene, { member, blow: STRAIN }),
      Math.sign,
    );
}
