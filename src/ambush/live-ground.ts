import { at } from "../common/errors.ts";
import { plainCopy } from "../common/values.ts";
import { tableDice } from "../engine/play/dice-source.ts";
import type { GameState } from "../engine/play/game.ts";
import { LiveDriver } from "../engine/play/live-driver.ts";
import type { FieldPlan } from "../model/capabilities/field.ts";
import type { System } from "../model/system.ts";
import { standOn } from "./crowding.ts";
import { hexOf } from "./deeds.ts";
import { LEFT } from "./facts.ts";
import type { Field, FieldMoment, Layout } from "./field.ts";
import { type Ground, groundFor, type LiveGround, stagesFor } from "./ground.ts";
import { logEvent } from "./wording.ts";

/** For a plan that gives none. */
export const USUAL_SEED = "field";

/** What an action changes before any dice, and what it then does on the ground. */
export type PreparedAction = readonly [now: FieldMoment, deed: (ground: LiveGround) => void];

/** Puts a creature at the start of its route. */
export function stand(ground: Ground, member: number): void {
  const { route } = at(ground.layout.creatures, member);
  standOn(ground, member, route[0]);
  ground.driver.write(member, LEFT, Math.max(0, route.length - 1));
}

export function liveGround(system: System, plan: FieldPlan, layout: Layout, state: GameState): LiveGround {
  while (state.sheets.length < layout.creatures.length) state.sheets.push({});
  const diceSource = tableDice(plan.seed ?? USUAL_SEED, state, [], false);
  const driver = new LiveDriver(stagesFor(system, layout, plan.rules).whole, state, diceSource);
  const ground: LiveGround = { ...groundFor(system, layout, plan, driver, (event) => logEvent(ground, event)), driver };
  for (const member of layout.creatures.keys()) standOn(ground, member, hexOf(ground, member));
  return ground;
}

/** The field as it stands, to look at: what is done to it is not kept. */
export function groundNow(system: System, { plan, now }: Field): LiveGround {
  return liveGround(system, plan, now.layout, plainCopy(now.state));
}
