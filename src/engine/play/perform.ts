import { quote, refuse, wholeNumber } from "../../common/errors.ts";
import { playOut, runOut } from "../interpreter/approach.ts";
import { ARMED, CLEAR, POSITION, STATUS, TRAP } from "../interpreter/facts.ts";
import { everyone } from "../interpreter/scene.ts";
import { playAftermath } from "../interpreter/tending.ts";
import { checkedPlan } from "../odds/odds.ts";
import { planFor } from "../odds/plan.ts";
import { woundedBody } from "../wounds.ts";
import { answerClick, cancelClick, isClicking } from "./click.ts";
import type { Action, CharacterAction } from "./game.ts";
import { type LiveScene, named } from "./live-scene.ts";
import { open } from "./opening.ts";
import { overrule } from "./overrides.ts";
import { care, drag, leave, respondTo } from "./party-deeds.ts";
import { newDanger, passTime, settle } from "./passage.ts";
import { dragInRoom, go, isInRoom, leaveRoom, next } from "./room-deeds.ts";
import { search, sweep } from "./searching.ts";
import { attack, bypass, disable, enter } from "./trap-deeds.ts";
import { checkForWanderers } from "./wanderers.ts";

const LONGEST_WAIT = 10_000_000;

type Handlers = {
  readonly [K in CharacterAction["kind"]]: (scene: LiveScene, deed: CharacterAction & { readonly kind: K }) => void;
};

const DEEDS: Handlers = {
  search,
  sweep,
  open,
  disable,
  bypass,
  attack,
  go,
  drag: (scene, deed) => (isInRoom(scene) ? dragInRoom : drag)(scene, deed),
  next,
  care,
  auto,
  enter,
  click: answerClick,
  leave: (scene, { member }) => (isInRoom(scene) ? leaveRoom : leave)(scene, member),
  respond: respondTo,
  wait: (scene, { rounds = 1 }) => passTime(scene, wholeNumber("The number of rounds", rounds, 1, LONGEST_WAIT)),
};

function isDeed(action: Action): action is CharacterAction {
  return Object.hasOwn(DEEDS, action.kind);
}

/** Takes one step of a game. */
export function perform(scene: LiveScene, action: Action): void {
  const { state } = scene.driver;
  const since = state.round;
  if (action.kind === "mark" || action.kind === "spring") cancelClick(scene);
  else if (isDeed(action) && action.kind !== "click" && isClicking(scene)) answerClick(scene);
  if (!isDeed(action)) overrule(scene, action);
  else if (state.rulings[0] !== undefined) {
    refuse(
      "ruling-due",
      `The game waits for your ruling on ${quote(state.rulings[0])}.`,
      "Change what you need to, and then give the ruling.",
    );
  } else (DEEDS[action.kind] as (scene: LiveScene, deed: CharacterAction) => void)(scene, action);
  settle(scene);
  checkForWanderers(scene, since);
  state.step++;
}

/** Runs the trap to its end by the same policy as the odds, or what is left of it, and then tends the dying. */
function auto(live: LiveScene, deed: CharacterAction & { readonly kind: "auto" }): void {
  const { approach, rounds } = checkedPlan(deed);
  const scene = { ...live, horizon: rounds };
  const { driver } = scene;
  if (scene.empty) refuse("not-now", "There is no trap here to run.", "Start a game with one.");
  const first = everyone(scene).find((member) => driver.get(member, POSITION) !== CLEAR) ?? 0;
  const victim = deed.member === undefined ? first : named(scene, deed.member);
  const bodies = scene.bodies.map((body, member) => woundedBody(body, driver.factsOf(member)));
  if (driver.get(TRAP, STATUS) === ARMED) {
    for (const member of everyone(scene)) newDanger(scene, member);
    playOut(scene, planFor({ ...scene, bodies }, { approach, victim }));
  } else runOut(scene, approach !== "sprung");
  playAftermath(scene);
}
