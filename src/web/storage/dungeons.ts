import type { DungeonEdit } from "../../api/dungeon-edits.ts";
import type { DungeonRecord } from "../../api/stored-records.ts";
import { notify } from "../components/notices.ts";
import { address, go } from "../screens/route.ts";
import { worker } from "../worker/client.ts";
import { freshId } from "./ids.ts";
import type { AppContext } from "./preferences.ts";
import { contextFor } from "./preferences.ts";
import { amend, change, one } from "./store.ts";

/** Changes to a kept dungeon. They are made one at a time, each on what the last one left. */

let queue: Promise<unknown> = Promise.resolve();

function inTurn(id: string, work: (kept: DungeonRecord) => Promise<Partial<DungeonRecord> | undefined>): Promise<void> {
  const done = queue.then(async () => {
    const kept = one("dungeon", id);
    const changes = kept && (await work(kept));
    if (!changes) return;
    const stamp = freshId();
    await amend("dungeon", id, (now) => (now.stamp === kept.stamp ? { ...changes, stamp } : {}));
    if (one("dungeon", id)?.stamp !== stamp) notify("This dungeon has changed in another tab, so that was not done.");
  });
  queue = done.catch(() => undefined);
  return done;
}

const UNDOABLE: Partial<Record<DungeonEdit["kind"], string>> = {
  reroll: "Rerolled.",
  remove: "Removed.",
  move: "Moved.",
  restock: "Stocked again.",
};

export function edit(id: string, wanted: DungeonEdit): Promise<void> {
  return inTurn(id, async (kept) => {
    const dungeon = await worker().dungeons.edited(kept.dungeon, wanted, contextFor(kept.dungeon.system));
    const done = UNDOABLE[wanted.kind];
    if (done) notify(done, { action: ["Undo", () => inTurn(id, async () => kept)] });
    // A game of a trap that is gone, or that the GM has overruled, has no more to tell.
    const ended = (number: string): boolean =>
      wanted.kind === "restock" ||
      (["reroll", "remove", "mark"].includes(wanted.kind) && "trap" in wanted && wanted.trap === Number(number));
    return {
      dungeon,
      games: Object.fromEntries(Object.entries(kept.games ?? {}).filter(([number]) => !ended(number))),
    };
  });
}

/** Takes in what has happened in the games of its traps. */
export function catchUp(id: string): Promise<void> {
  return inTurn(id, async (kept) => {
    let { dungeon, games } = kept;
    for (const [number, seen] of Object.entries(games ?? {})) {
      const { game, stamp } = one("game", seen.id) ?? {};
      if (!game || !stamp || stamp === seen.stamp) continue;
      dungeon = await worker().dungeons.edited(dungeon, {
        kind: "remember",
        trap: Number(number),
        game,
        since: seen.round,
      });
      games = { ...games, [number]: { id: seen.id, stamp, round: Math.max(seen.round, game.now.state.round) } };
    }
    return dungeon === kept.dungeon ? undefined : { dungeon, games };
  });
}

export function ownParty({ dungeon, party }: DungeonRecord): AppContext | undefined {
  const context = contextFor(dungeon.system, party ?? "");
  return context.party && context;
}

export async function runInPlace(id: string, number: number, name: string): Promise<void> {
  const game = freshId();
  await inTurn(id, async (kept) => {
    const position = await worker().dungeons.begin(kept.dungeon, ownParty(kept), number, freshId());
    await change("game", game, () => ({ ...position, name, stamp: game, party: ownParty(kept)?.partyId }));
    return { games: { ...kept.games, [number]: { id: game, stamp: game, round: 0 } } };
  });
  go(address("run", { id: game }));
}
