import { oneOf, quote, refuse, wholeNumber } from "../common/errors.ts";
import { FOUND, SPENT, STATUS, TRAP } from "../engine/interpreter/facts.ts";
import { tableDice } from "../engine/play/dice-source.ts";
import type { Game } from "../engine/play/game.ts";
import { copyOf, liveScene, stageOf } from "../engine/play/live-scene.ts";
import { settle } from "../engine/play/passage.ts";
import { act, type GameOptions, startGame } from "../engine/play/play.ts";
import { roundsOf } from "../engine/play/span.ts";
import { viewGame } from "../engine/play/view.ts";
import type { System } from "../model/system.ts";
import { type Dungeon, type DungeonTrap, trapNumbered, withPlaced } from "./dungeon.ts";

/** What a dungeon remembers of play, and what time does to it. */

const TRAP_MARKS = ["found", "unfound", "armed", "sprung", "disarmed"] as const;

const LONGEST = 1_000_000_000;

/** A game of one trap, found already if the party knows of it. */
export function gameAt(system: System, dungeon: Dungeon, number: number | string, options: GameOptions): Game {
  const placed = trapNumbered(dungeon, number);
  if (placed.state !== "armed") refuse("not-now", `T${placed.number} is ${placed.state}.`, "Mark it as armed first.");
  const game = startGame(system, placed.trap, { party: dungeon.party, rules: dungeon.rules, ...options });
  return placed.found ? act(system, game, { kind: "mark", as: "found" }) : game;
}

function stateOf(status: ReturnType<typeof viewGame>["status"]): DungeonTrap["state"] {
  if (status === "armed" || status === "harmless") return "armed";
  return status === "disabled" || status === "bypassed" ? "disarmed" : "sprung";
}

function asIn(system: System, game: Game, now: number): Pick<DungeonTrap, "state" | "found" | "resetsAt"> {
  const { status, found, resetsIn } = viewGame(system, game);
  return { state: stateOf(status), found, resetsAt: resetsIn === undefined ? undefined : now + resetsIn };
}

/** Takes in how a trap's game stands. `since` is the round of that game up to which time has been counted already. */
export function rememberGame(system: System, old: Dungeon, number: number | string, game: Game, since = 0): Dungeon {
  const dungeon = passTime(old, Math.max(0, game.now.state.round - since));
  return withPlaced(dungeon, { ...trapNumbered(dungeon, number), ...asIn(system, game, dungeon.round) });
}

/** A game in which the trap has just run its course, so that play's own rule says when it resets. */
function spent(system: System, { seed, round, party, rules }: Dungeon, { number, trap }: DungeonTrap): Game {
  const game = startGame(system, trap, { party, rules, seed: `${seed} T${number} ${round}` });
  const state = copyOf(game.now.state);
  const scene = liveScene(stageOf(system, game), state, tableDice(game.seed, state, [], false));
  scene.driver.write(TRAP, STATUS, SPENT);
  scene.driver.write(TRAP, FOUND, 1);
  settle(scene);
  return { ...game, now: { state, events: [] } };
}

/** The dungeon after the GM marks what has become of a trap in play, such as `found` or `disarmed`. */
export function markTrap(system: System, dungeon: Dungeon, number: number | string, typed: string): Dungeon {
  const placed = trapNumbered(dungeon, number);
  const mark = oneOf("something that a trap can be marked", typed.replace(/^disabled$/i, "disarmed"), TRAP_MARKS);
  if (mark === "found" || mark === "unfound") return withPlaced(dungeon, { ...placed, found: mark === "found" });
  if (mark === "sprung")
    return withPlaced(dungeon, { ...placed, ...asIn(system, spent(system, dungeon, placed), dungeon.round) });
  return withPlaced(dungeon, {
    ...placed,
    state: mark,
    found: placed.found || mark === "disarmed",
    resetsAt: undefined,
  });
}

/** The dungeon so many rounds later. Traps whose time has come are armed again. */
export function passTime(dungeon: Dungeon, rounds: number): Dungeon {
  const round = dungeon.round + wholeNumber("The number of rounds", rounds, 0, LONGEST - dungeon.round);
  const traps = dungeon.traps.map(
    (placed): DungeonTrap =>
      placed.resetsAt !== undefined && placed.resetsAt <= round
        ? { ...placed, state: "armed", resetsAt: undefined }
        : placed,
  );
  return { ...dungeon, round, traps };
}

/** `3 turns`, `1 day`. A bare number is rounds. */
export function roundsIn({ terms }: System, span: string): number {
  const [, count, unit] =
    /^\s*(\d{1,6})\s*([a-z]*)\s*$/i.exec(span) ??
    refuse("bad-value", `${quote(span)} is not a length of time.`, 'Write it as "3 turns" or "1 day".');
  return roundsOf(Number(count), unit, terms);
}
