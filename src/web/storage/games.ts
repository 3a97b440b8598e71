import type { Trap } from "../../api/index.ts";
import type { GameRecord } from "../../api/stored-records.ts";
import { sameValue } from "../../api/values.ts";
import { address, go } from "../screens/route.ts";
import { worker } from "../worker/client.ts";
import { catchUp, gameOf, inTurn, ownParty, placeOf } from "./dungeons.ts";
import { freshId } from "./ids.ts";
import { keptInput } from "./inputs.ts";
import { type AppContext, preferences } from "./preferences.ts";
import { all, change, one } from "./store.ts";

/** Starting games. None starts afresh over one in progress unless the GM says so. */

/** The name under which a game's dice are kept while the table is still giving them. */
export const diceOf = (game: string): string => `dice ${game}`;

const isBegun = (id: string, { game }: GameRecord): boolean =>
  game.steps.length > 0 || keptInput(diceOf(id), undefined)[0] !== undefined;

/** Whether a new game is wanted, given the last one of the same trap. If the GM would resume that, it is opened. */
async function startsAfresh(id: string | undefined): Promise<boolean> {
  const last = one("game", id);
  if (!id || !last || !isBegun(id, last) || (await worker().games.isOver(last.game))) return true;
  const choice = await (await import("../components/run/resume-question.tsx")).askToResume(last);
  if (choice === "resume") go(address("run", { id }));
  return choice === "again";
}

/** A game in which nothing has been done gives way to the next, so that they do not pile up. */
function idAfter(last: string | undefined): string {
  const kept = one("game", last);
  return last && kept && !isBegun(last, kept) ? last : freshId();
}

/**
 * Starts a game, keeps it and goes to it. A trap that is `sprungBy` someone is played to its end, unless it is a room or
 * the table rolls the dice. Then it only goes off, and the rest is for the players.
 */
export async function beginGame(context: AppContext, trap: Trap | null, sprungBy?: string): Promise<void> {
  const { tableRolls = false } = preferences();
  const byHand = sprungBy !== undefined && (tableRolls || trap?.zones !== undefined);
  const begun = await worker().games.beginGame(context, trap, freshId(), byHand ? undefined : sprungBy);
  const action = byHand && ({ kind: "spring", member: sprungBy } as const);
  const first = action ? await worker().games.takeStep(begun.game, action, [], tableRolls) : { position: begun };
  const position = "due" in first ? begun : first.position;
  const isSame = ({ game, party }: GameRecord): boolean =>
    party === context.partyId &&
    sameValue(game.trap, position.game.trap) &&
    (party !== undefined || sameValue(game.party, position.game.party));
  const last = all("game").find(({ id, data }) => isSame(data) && !placeOf(id))?.id;
  if (!(await startsAfresh(last))) return;
  const id = idAfter(last);
  const stamp = freshId();
  await change("game", id, () => ({ ...position, name: trap?.name ?? "No trap", stamp, party: context.partyId }));
  if ("due" in first) await keptInput<object>(diceOf(id), {})[1]({ stamp, action, answers: [], due: first.due });
  go(address("run", { id }));
}

/** The same for a trap on a map, which then follows the game. */
export async function runInPlace(map: string, number: number, name: string): Promise<void> {
  await catchUp(map);
  const before = one("dungeon", map);
  const last = before && gameOf(before, number);
  if (!(await startsAfresh(last))) return;
  const id = idAfter(last);
  const begun = await inTurn(map, async (kept) => {
    const context = ownParty(kept);
    const { dungeon, isBroken, ...position } = await worker().dungeons.begin(kept.dungeon, context, number, freshId());
    const game = { ...position, name, stamp: freshId(), party: isBroken ? undefined : context?.partyId };
    return {
      changes: { dungeon, games: { ...kept.games, [number]: { id, stamp: game.stamp } } },
      also: [{ kind: "game", id, edit: () => game }],
    };
  });
  if (begun) go(address("run", { id }));
}
