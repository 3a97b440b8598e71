import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DungeonChart } from "../../../api/dungeon-board.ts";
import type { MapLocation } from "../../../api/dungeon-edits.ts";
import type { DungeonRecord } from "../../../api/stored-records.ts";
import { address, go, type Query } from "../../screens/route.ts";
import { catchUp, edit, followParty, ownParty } from "../../storage/dungeons.ts";
import { freshId } from "../../storage/ids.ts";
import { one, revisionOf } from "../../storage/store.ts";
import { useAnswer } from "../../worker/answers.ts";
import { worker } from "../../worker/client.ts";
import { Button, Input, Problem, Select } from "../controls.tsx";
import { ExportButton } from "../export/button.tsx";
import { attempt } from "../notices.ts";
import { Board } from "./board.tsx";
import { BudgetPanel } from "./budget.tsx";
import { CostPanel } from "./cost-panel.tsx";
import { Places, TrapKey, Warnings } from "./map-key.tsx";
import { contextOf, MapParty } from "./map-party.tsx";
import { MapDetails, type MapToolsProps, useMapTools } from "./map-tools.tsx";
import { CorrectKey } from "./room-key.tsx";
import { TrapPanel } from "./trap-panel.tsx";

/** A long key is shown so many lines at a time. */
const PAGE = 200;

const MOST_DENSE = 16;

export function OpenMap({ id, kept, query }: { id: string; kept: DungeonRecord; query: Query }): JSX.Element {
  const context = ownParty(kept);
  const {
    value: chart,
    error,
    pending,
  } = useAnswer([revisionOf(id), context?.party], () => worker().dungeons.chartOf(kept.dungeon, context));

  useEffect(() => void attempt(() => followParty(id)), [context?.partyId, revisionOf(kept.party ?? "")]);
  const played = Object.values(kept.games ?? {}).map((seen) => one("game", seen.id)?.stamp);
  useEffect(() => void attempt(() => catchUp(id)), [played.join()]);
  const show = (more: Query): void => go(address("maps", { ...query, ...more }), "replace");
  const choose = (trap: number | undefined): void => show({ trap: trap?.toString() });

  const keyed = chart?.key.traps.find(({ number }) => String(number) === query.trap);
  return (
    <div class="stack maps" aria-busy={pending}>
      <header>
        <h1>{kept.name}</h1>
        <p class="subtitle">
          <a href={address("maps")}>All maps</a> · {SYSTEM_NAMES[kept.dungeon.system]} · {chart?.key.about[0]}
        </p>
      </header>
      <Problem text={error} />
      {chart && <MapParty {...{ id, kept, chart }} />}
      {chart && (
        <div class="two-panes">
          <MapSide
            {...{ id, kept, chart, keyed }}
            route={query.route}
            onRoute={(route) => show({ route })}
            onChoose={choose}
          />
          <KeySide
            {...{ id, kept, chart, keyed }}
            route={query.route}
            onRoute={(route) => show({ route })}
            onChoose={choose}
          />
        </div>
      )}
      {kept.dungeon.map.marking && (
        <Button onPress={() => go(address("maps", { id, marks: "correct" }))}>Correct the marks</Button>
      )}
      {kept.dungeon.map.text !== undefined && <CorrectKey id={id} text={kept.dungeon.map.text} />}
    </div>
  );
}

interface SideProps extends MapToolsProps {
  onChoose(trap: number | undefined): void;
}

function MapSide(props: SideProps): JSX.Element {
  const { id, kept, chart, keyed, onChoose } = props;
  const tools = useMapTools(props);
  const onMarker = (trap: number): unknown => {
    const at = chart.key.traps.find(({ number }) => number === trap)?.at;
    return tools.onTap && at ? tools.onTap(at) : onChoose(trap);
  };
  const [adding, setAdding] = useState<{ name?: string; to?: string }>();
  const isBusy = useRef(false);
  const add = async (to: MapLocation): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    await attempt(async () => {
      await edit(id, { kind: "add", to, wanted: adding?.name?.trim() });
      setAdding(undefined);
      onChoose(one("dungeon", id)?.dungeon.traps.at(-1)?.number);
    });
    isBusy.current = false;
  };
  return (
    <div class="stack map-side">
      <Board
        {...{ chart, chosen: keyed?.number, onChoose: onMarker, overlay: tools.overlay }}
        onMove={(trap, to) => attempt(() => edit(id, { kind: "move", trap, to }))}
        onTap={(at, near) => (adding ? add(at) : tools.onTap ? tools.onTap(at) : onChoose(near))}
      >
        <Button onPress={() => setAdding(adding ? undefined : {})}>{adding ? "Stop adding" : "Add a trap"}</Button>
        <ExportButton thing={{ ...kept.dungeon, ...chart.seen }} context={contextOf(kept, chart)} />
      </Board>
      {!adding && tools.panel}
      {adding && (
        <div class="panel stack">
          <p>Tap the map where it goes, or name the place.</p>
          <div class="row even">
            <Input label="Trap" placeholder="a random one" onType={(name) => setAdding({ ...adding, name })} />
            <Input label="Place" placeholder="12, or door-3" onType={(to) => setAdding({ ...adding, to })} />
          </div>
          <Button disabled={!adding.to} onPress={() => add(adding.to ?? "")}>
            Add it there
          </Button>
        </div>
      )}
    </div>
  );
}

function KeySide({ id, kept, chart, keyed, route, onRoute, onChoose }: SideProps): JSX.Element {
  const [most, setMost] = useState(PAGE);
  const { density } = kept.dungeon.plan;
  const { design } = chart.key;
  const restock = (times?: number): Promise<void> =>
    attempt(() => edit(id, { kind: "restock", seed: freshId(), density: times }));
  return (
    <div class="stack">
      {keyed && <TrapPanel key={keyed.number} {...{ id, kept, chart, keyed }} />}
      {chart.key.traps.length === 0 && !design ? (
        <section class="panel">
          <p>The dice gave no traps, as they often do on a small map.</p>
          <Button kind="main" onPress={() => restock(Math.min(density * 2, MOST_DENSE) || 1)}>
            Roll again, twice as dense
          </Button>
        </section>
      ) : (
        <TrapKey chart={chart} most={most} onChoose={onChoose} />
      )}
      <BudgetPanel id={id} chart={chart} />
      <Density {...{ chart, density }} onRestock={restock} />
      <Clock id={id} chart={chart} />
      {chart.key.warnings.length > 0 && <Warnings chart={chart} most={most} />}
      {chart.key.traps.length > 0 && <CostPanel id={id} kept={kept} route={route} onRoute={onRoute} />}
      <MapDetails id={id} kept={kept} />
      <Places chart={chart} most={most} />
      {Math.max(chart.places.length, chart.key.traps.length) > most && (
        <Button onPress={() => setMost(most * 4)}>Show more of the key</Button>
      )}
      <p class="small">
        {[
          chart.key.story,
          ...chart.key.about.slice(1 + (design?.lines.length ?? 0)),
          `Seed ${chart.key.seed}.`,
          chart.legend,
        ].join(" ")}
      </p>
    </div>
  );
}

interface DensityProps {
  readonly chart: DungeonChart;
  readonly density: number;
  onRestock(density?: number): Promise<void>;
}

function Density({ chart, density, onRestock }: DensityProps): JSX.Element {
  const densities = new Map([
    [String(density), chart.key.design ? "set by the budget" : `${density} times the rate`],
    ...Object.entries(chart.densities).map(([name, times]) => [String(times), name] as const),
  ]);
  return (
    <div class="row">
      <div class="grow">
        <Select
          label="Density"
          value={String(density)}
          options={[...densities]}
          onPick={(times) => onRestock(Number(times))}
        />
      </div>
      <Button onPress={() => onRestock()}>Reroll all unpinned</Button>
    </div>
  );
}

function Clock({ id, chart }: { id: string; chart: DungeonChart }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>Time passed: {chart.key.clock}</h2>
      <div class="row fill">
        {chart.spans.map((text) => (
          <Button key={text} repeats onPress={() => edit(id, { kind: "wait", text })}>
            +{text}
          </Button>
        ))}
      </div>
    </section>
  );
}
