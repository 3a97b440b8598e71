import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, Answer, GameView, RollRequest } from "../../api/index.ts";
import { listed, thousands } from "../../common/words.ts";
import type { GameRecord } from "../../files/stored-records.ts";
import { CardSections } from "../components/card.tsx";
import { Button, Chips, Fold, Missing, Problem } from "../components/controls.tsx";
import { Events } from "../components/events.tsx";
import { notify } from "../components/notices.ts";
import { Offers } from "../components/run/offers.tsx";
import { Overrides } from "../components/run/overrides.tsx";
import { RollDialog } from "../components/run/roll-dialog.tsx";
import { RunHead } from "../components/run-head.tsx";
import { freshId } from "../storage/ids.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { all, amend, one } from "../storage/store.ts";
import { useAnswer } from "../worker/answers.ts";
import { worker } from "../worker/client.ts";
import type { Board } from "../worker/games.ts";
import { address, type Query } from "./route.ts";

export function RunScreen({ query: { id = "" } }: { query: Query }): JSX.Element {
  const kept = one("game", id);
  return kept ? <Run key={id} id={id} kept={kept} /> : <Missing what="game" />;
}

function Members({ view, lasts }: Pick<Board, "view" | "lasts">): JSX.Element {
  return (
    <ul class="vitals" aria-label="Hit points">
      {view.members.map(({ name, gauges, plight, conditions, position, acted }) => {
        const main = gauges.filter(({ reserve }) => !reserve);
        const shown = gauges.filter(({ reserve, left, max }) => !reserve || left < max);
        const share =
          main.reduce((sum, { left }) => sum + Math.max(0, left), 0) / main.reduce((sum, { max }) => sum + max, 0);
        const states = [
          plight,
          position === "held" && position,
          acted && "no turn left",
          ...conditions.map(({ name: state, item, rounds }) =>
            [state, item, rounds && `(${lasts[rounds]})`].filter(Boolean).join(" "),
          ),
        ];
        return (
          <li key={name} class={plight ? "fallen" : undefined} style={{ "--share": share }}>
            <b>{name}</b>
            <span class="small">
              {shown.map((gauge, index) => (
                <span key={gauge.id} class="gauge">
                  {gauge.left}/{gauge.max} {gauge.name}
                  {index < shown.length - 1 && ", "}
                </span>
              ))}
            </span>
            {position === "clear" && <span class="small">clear of it</span>}
            {states.some(Boolean) && <span class="states">{states.filter(Boolean).join(" · ")}</span>}
          </li>
        );
      })}
    </ul>
  );
}

/** Those who are down are marked absent, since the odds are for a party that is on its feet. */
async function carryBack(partyId: string, { members }: GameView): Promise<void> {
  const fallen = members.filter(({ down }) => down).map(({ name }) => name);
  const before = one("party", partyId);
  const left = members.map(({ name, gauges }) => [
    name,
    Object.fromEntries(gauges.map(({ id, left }) => [id, Math.max(0, left)])),
  ]);
  await amend("party", partyId, (party) => ({
    wounds: { ...party.wounds, ...Object.fromEntries(left) },
    members: party.members.map((member) =>
      fallen.includes(String(member.name).trim()) ? { ...member, absent: true } : member,
    ),
  }));
  const absent = fallen.length > 0 ? ` Marked absent until you bring them back: ${listed(fallen)}.` : "";
  notify(`${one("party", partyId)?.name} now carries these wounds.${absent}`, {
    action: ["Undo", () => amend("party", partyId, () => ({ members: before?.members, wounds: before?.wounds }))],
  });
}

interface Asking {
  readonly action: Action;
  readonly answers: readonly Answer[];
  readonly due: RollRequest;
}

function Run({ id, kept }: { id: string; kept: GameRecord }): JSX.Element {
  const { value: board, error, pending } = useAnswer(kept.stamp, () => worker().games.boardOf(kept.game));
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
  const { view, card, seen = 0 } = board ?? {};
  const status = view && [
    `${view.moment}${view.round > 0 && /^Round \d+$/.test(view.moment) && !/^\d+ rounds?$/.test(view.clock) ? ` (${view.clock})` : ""}`,
    view.status === "none" ? "no trap" : `${view.status}, ${view.found ? "found" : "not found"}`,
    view.resetsIn && `resets in ${board?.lasts[view.resetsIn]}`,
    view.xp > 0 && `${thousands(view.xp)} XP`,
  ];
  const { party } = kept;
  const map = all("dungeon").find(({ data }) => Object.values(data.games ?? {}).some((game) => game.id === id));
  // A button may be a screen below what it has just done.
  const latest = useRef<HTMLElement>(null);
  useEffect(() => {
    if ((latest.current?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
  }, [board]);
  return (
    <div aria-busy={pending}>
      <RunHead
        name={kept.name}
        status={status}
        canUndo={kept.game.steps.length > 0 && !board?.diverged}
        onUndo={() => step("undo")}
      />
      <Problem text={error} />
      {board?.diverged && (
        <p class="small">
          A rule has been corrected since this game was saved. It goes on from where it was, and undo stops here.
        </p>
      )}
      {board && view && (
        <div class="two-panes">
          <div class="stack">
            <Members {...board} />
            <section ref={latest} class="panel latest" aria-label="What just happened" aria-live="polite">
              {view.events.length > seen ? (
                <Events events={view.events.slice(seen)} />
              ) : (
                <p class="aloud">{kept.game.trap ? `“${kept.game.trap.clue}”` : "There is nothing here to find."}</p>
              )}
            </section>
            <Offers key={kept.stamp} board={board} onAct={step} />
          </div>
          <div class="stack">
            <div class="row tools fill">
              <Chips
                label="Who rolls"
                value={tableRolls ? "table" : "app"}
                options={[
                  ["app", "App's dice"],
                  ["table", "Table's dice"],
                ]}
                onPick={(who) => who && prefer(() => ({ tableRolls: who === "table" }))}
              />
              <a class="button" href={address("players", { id })} target="trapwright-players">
                Players' window
              </a>
              {party && one("party", party) && (
                <Button onPress={() => carryBack(party, view)}>Carry wounds back</Button>
              )}
              {map && (
                <a class="button" href={address("maps", { id: map.id })}>
                  Back to the map
                </a>
              )}
            </div>
            <Overrides board={board} onAct={step} />
            {card && (
              <Fold title="The card" open={matchMedia("(width >= 70rem)").matches || undefined}>
                <CardSections card={card} />
              </Fold>
            )}
            <Fold title="The whole log">
              <Events events={view.events} />
            </Fold>
          </div>
        </div>
      )}
      {asking && (
        <RollDialog
          due={asking.due}
          count={asking.answers.length}
          onAnswer={(answer) => step(asking.action, [...asking.answers, answer], true)}
          onRollRest={() => step(asking.action, asking.answers, false)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}
