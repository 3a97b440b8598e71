import { useRef, useState } from "preact/hooks";
import type { Action, Answer, RollRequest } from "../../../api/index.ts";
import type { GameRecord } from "../../../api/stored-records.ts";
import { freshId } from "../../storage/ids.ts";
import { preferences } from "../../storage/preferences.ts";
import { amend, one } from "../../storage/store.ts";
import { worker } from "../../worker/client.ts";
import { notify } from "../notices.ts";

/** An action that waits for the table's dice. */
interface Asking {
  readonly action: Action;
  readonly answers: readonly Answer[];
  readonly due: RollRequest;
}

interface Steps {
  readonly asking?: Asking;
  /** With `ask`, the table is asked for the next roll that `answers` lacks. */
  step(action: Action | "undo", answers?: readonly Answer[], ask?: boolean): Promise<void>;
  stopAsking(): void;
}

/** Takes the steps of a stored game, one at a time. While `pending`, the page still shows the step before. */
export function useSteps(id: string, kept: GameRecord, pending: boolean): Steps {
  const [asking, setAsking] = useState<Asking>();
  const stepping = useRef(false);
  const { tableRolls = false } = preferences();
  const step = async (action: Action | "undo", answers: readonly Answer[] = [], ask = tableRolls): Promise<void> => {
    if (stepping.current || (pending && !asking)) return;
    stepping.current = true;
    try {
      const result = await worker().games.takeStep(kept.game, action, answers, ask);
      setAsking("due" in result ? { action: action as Action, answers, due: result.due } : undefined);
      if ("due" in result) return;
      const stamp = freshId();
      await amend("game", id, (now) => (now.stamp === kept.stamp ? { ...result, stamp } : {}));
      if (one("game", id)?.stamp !== stamp)
        notify("This game has moved on in another tab, so that step was not taken.");
    } finally {
      stepping.current = false;
    }
  };
  return { asking, step, stopAsking: () => setAsking(undefined) };
}
