import { at, quote, refuse, wholeNumber, within } from "../common/errors.ts";
import { plainCopy } from "../common/values.ts";
import { counted, listed } from "../common/words.ts";
import { findTrap } from "../engine/catalogue/listing.ts";
import { DISABLED, STATUS, TRAP } from "../engine/interpreter/facts.ts";
import { checkedFaces } from "../engine/play/dice-source.ts";
import type { GameState } from "../engine/play/game.ts";
import type { FieldPlan } from "../model/capabilities/field.ts";
import type { System } from "../model/system.ts";
import { adding, directing, linking, removing, walling } from "./arranging.ts";
import { craftRules } from "./crafting.ts";
import { disarm, fire, free, move, pay, siteNamed } from "./deeds.ts";
import { FIELD_LIMITS, type Field, type FieldAction, fieldRules } from "./field.ts";
import { place } from "./firing.ts";
import type { LiveGround } from "./ground.ts";
import { type Ground, TRAPPER } from "./ground.ts";
import { trapperOf, withLink, withTrap } from "./layout.ts";
import { liveGround, type PreparedAction, stand } from "./live-ground.ts";
import { march } from "./march.ts";
import { laidOut } from "./planning.ts";
import { crafted, lacking, recipeFor, takenOut } from "./supplies.ts";
import { nextRound } from "./turns.ts";
import { tell } from "./wording.ts";

/** Everyone at the start of their route, and every trap placed or wasted. */
export function setUp(ground: Ground): void {
  for (const member of ground.members.keys()) stand(ground, member);
  for (const site of ground.sites)
    if (site.removed) site.scene.driver.write(TRAP, STATUS, DISABLED);
    else place(ground, site);
}

/** The field of a plan, with its traps crafted and placed, after any steps that have been taken on it. */
export function makeField(system: System, given: FieldPlan = {}, steps: readonly FieldAction[] = []): Field {
  const plan = plainCopy(given);
  if (/\p{Cc}/u.test(plan.seed ?? ""))
    refuse("bad-value", "The seed has a control character in it.", "Give plain text.");
  const supplies = laidOut(system, plan);
  const state: GameState = { round: 0, step: 0, facts: {}, sheets: [], faces: [], rulings: [] };
  const ground = liveGround(system, plan, supplies.layout, state);
  setUp(ground);
  const now = { ...supplies, fresh: [...supplies.layout.traps.keys()], state, events: ground.driver.events };
  return steps.reduce<Field>((field, step, index) => within(["steps", index], () => actOnField(system, field, step)), {
    system: system.id,
    plan,
    steps: [],
    now,
  });
}

/** The field without its last step. The same step taken again rolls the same dice. */
export function undoOnField(system: System, { plan, steps }: Field): Field {
  return steps.length > 0
    ? makeField(system, plan, steps.slice(0, -1))
    : refuse("not-now", "There is nothing to undo.");
}

function crafting(system: System, { plan, now }: Field, names: readonly string[]): PreparedAction {
  if (now.state.round > 0)
    refuse("not-now", "Crafting takes minutes, and the fight has begun.", "Undo to before the first move.");
  if (names.length === 0) refuse("missing-trap", "No trap is named.", "Name the traps to craft.");
  const traps = names.map((name) => findTrap(system, name, { rules: plan.rules }));
  const [after, { minutes, traps: made }] = crafted(system, now, traps, plan.rules);
  const materials = after.spent.materials - now.spent.materials;
  const cost = `${counted(materials, craftRules(system).material)} and ${counted(minutes, "minute")}`;
  const what = listed(made.map(({ name, free: gift }) => (gift ? `${name} (free)` : name)));
  return [after, (ground) => tell(ground, `${trapperOf(now.layout).name} crafts ${what}, for ${cost}.`)];
}

function placing(
  system: System,
  { plan, now }: Field,
  action: FieldAction & { kind: "place" | "throw" },
): PreparedAction {
  const index = now.layout.traps.length;
  const thrown = action.kind === "throw";
  const bare = withTrap(
    system,
    now.layout,
    thrown ? { ...action, trigger: fieldRules(system).thrown } : action,
    plan.rules,
  );
  const layout = (action.links ?? []).reduce((linked, to) => withLink(linked, index, to), bare);
  const { trap, range } = at(layout.traps, index);
  const fighting = now.state.round > 0;
  if (fighting && lacking(system, now, [trap]).length > 0)
    refuse(
      "not-crafted",
      `There is no ${recipeFor(system, trap).name} in the inventory.`,
      "Crafting takes minutes, so do it before the fight.",
    );
  const after = takenOut(system, { ...now, layout, fresh: [...now.fresh, index] }, [trap], plan.rules);
  const deed = (ground: LiveGround): void => {
    const site = at(ground.sites, index);
    if (fighting && range === undefined) pay(ground, TRAPPER, ground.field.cost("place", ground.rules));
    place(ground, site);
    if (thrown) fire(ground, site);
  };
  return [after, deed];
}

function changeFor(system: System, field: Field, action: FieldAction): PreparedAction {
  const now = field.now;
  const inFight = (deed: PreparedAction[1]): PreparedAction => [{ ...now, fresh: [] }, deed];
  switch (action.kind) {
    case "craft":
      return crafting(system, field, action.traps);
    case "place":
    case "throw":
      return placing(system, field, action);
    case "link":
    case "unlink":
      return linking(field, action);
    case "add":
      return adding(system, field, action);
    case "put":
    case "path":
      return directing(system, field, action);
    case "wall":
    case "clear":
      return walling(system, field, action);
    case "remove":
      return removing(system, field, action);
    case "move":
      return inFight((ground) => move(ground, action));
    case "fire":
      return inFight((ground) => fire(ground, siteNamed(ground, action.trap)));
    case "disarm":
      return inFight((ground) => disarm(ground, action));
    case "free":
      return inFight((ground) => free(ground, action));
    case "next":
      return inFight((ground) => nextRound(ground));
    case "advance": {
      const rounds = wholeNumber("The number of rounds", action.rounds ?? 1, 1, FIELD_LIMITS.rounds);
      return inFight((ground) => march(ground, rounds));
    }
    default:
      return refuse("bad-value", `${quote(action satisfies never)} is not an action.`, "Give it a kind, such as move.");
  }
}

const PREPARING: readonly FieldAction["kind"][] = [
  "craft",
  "place",
  "link",
  "unlink",
  "add",
  "put",
  "path",
  "wall",
  "clear",
  "remove",
];

/** The field after an action. One that is refused changes nothing, and so spends nothing. */
export function actOnField(system: System, field: Field, action: FieldAction): Field {
  if (field.steps.length === FIELD_LIMITS.steps)
    refuse("limit", "This field has had too many steps.", `The limit is ${FIELD_LIMITS.steps}.`);
  const [now, deed] = changeFor(system, field, action);
  const state = { ...plainCopy(now.state), step: field.steps.length + 1, faces: checkedFaces(action.dice ?? []) };
  if (!PREPARING.includes(action.kind)) state.round ||= 1;
  const ground = liveGround(system, field.plan, now.layout, state);
  deed(ground);
  if (state.faces.length > 0)
    tell(ground, `These faces were not needed: ${state.faces.slice(0, 20).join(", ")}.`, "note", "gm");
  const events = [...now.events, ...ground.driver.events];
  return {
    ...field,
    steps: [...field.steps, plainCopy(action)],
    now: { ...now, state: { ...state, faces: [] }, events },
  };
}
