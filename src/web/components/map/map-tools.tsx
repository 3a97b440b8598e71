import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DungeonChart, KeyedTrap, MapBox, MapPoint } from "../../../api/dungeon-board.ts";
import type { DungeonEdit } from "../../../api/dungeon-edits.ts";
import type { DungeonRecord } from "../../../api/stored-records.ts";
import { capitalised } from "../../../api/wording.ts";
import { edit } from "../../storage/dungeons.ts";
import { one } from "../../storage/store.ts";
import { useAnswer } from "../../worker/answers.ts";
import { worker } from "../../worker/client.ts";
import { Button, Chips, Fold, Input, Problem, Select } from "../controls.tsx";
import { attempt } from "../notices.ts";
import { apart } from "./presses.ts";
import { SquareBox } from "./square-box.tsx";

/** What taps and drags on the map can do, beside choosing and moving traps. */

export interface MapToolsProps {
  readonly id: string;
  readonly kept: DungeonRecord;
  readonly chart: DungeonChart;
  readonly keyed?: KeyedTrap;
  readonly route?: string;
  onRoute(route: string): void;
}

interface Tools {
  /** Given while a tool takes the taps. */
  readonly onTap?: (at: MapPoint) => unknown;
  /** What is drawn over the map. `size` is that of a marker. */
  overlay(size: number): JSX.Element;
  readonly panel: JSX.Element;
}

const LOCKS = ["open", "stuck", "barred", "locked", ["magic-lock", "magic lock"] as const];

/** In squares, by which a tap may miss a door or a chest. */
const NEAR = 2.5;

export function useMapTools({ id, kept, chart, keyed, route = "", onRoute }: MapToolsProps): Tools {
  const [picked, setTool] = useState("");
  const [place, setPlace] = useState<string>();
  const part = keyed && (picked === "trigger" || picked === "area") ? picked : undefined;
  const tool = part ?? (picked === "route" || picked === "locks" ? picked : "");
  const { map } = kept.dungeon;
  const line = useAnswer([route, map.text, map.start], async () =>
    route ? worker().dungeons.drawnRoute(map, route) : undefined,
  );
  const stops = (route && line.value?.stops) || [];
  const addStop = (at: MapPoint): Promise<void> =>
    attempt(async () => onRoute(await worker().dungeons.routeOnTo(map, route, at)));
  const pickLock = (to: MapPoint): void => {
    const [nearest] = chart.locks.toSorted((a, b) => apart(a.at, to) - apart(b.at, to));
    if (nearest && apart(nearest.at, to) <= NEAR) setPlace(nearest.id);
  };
  const shut = tool === "locks" ? chart.locks.find((lock) => lock.id === place) : undefined;
  const setBox = async (to: MapBox): Promise<boolean> => {
    const stamp = one("dungeon", id)?.stamp;
    if (keyed && part) await change(id, { kind: part, trap: keyed.number, to });
    return one("dungeon", id)?.stamp !== stamp;
  };
  const overlay = (size: number): JSX.Element => (
    <>
      {/* The route's drawing is made of numbers alone. */}
      {route && !line.error && <g class="unpressed" dangerouslySetInnerHTML={{ __html: line.value?.svg ?? "" }} />}
      {shut && <circle class="picked-lock" cx={shut.at[0]} cy={shut.at[1]} r={1.5 * size} />}
      {keyed && part && (
        <SquareBox
          key={`${keyed.number} ${part}`}
          {...{ name: `T${keyed.number}'s ${part}`, box: keyed.squares[part], size, onSet: setBox }}
        />
      )}
    </>
  );
  const parts = keyed ? (["trigger", "area"] as const).map((one) => [one, `T${keyed.number} ${one}`] as const) : [];
  const panel = (
    <>
      <Chips
        label="What the map's taps and drags change"
        value={tool}
        options={[["route", "Tap a route"], ...(chart.locks.length > 0 ? [["locks", "Locks"] as const] : []), ...parts]}
        onPick={setTool}
      />
      {tool === "route" && (
        <div class="panel stack">
          <p aria-live="polite">{stops.length > 0 ? `Route: ${stops.join(" to ")}.` : "Tap each room in turn."}</p>
          <Problem text={line.error} />
          <div class="row fill">
            <Button disabled={stops.length === 0} onPress={() => onRoute(stops.slice(0, -1).join(" to "))}>
              Drop the last stop
            </Button>
            <Button disabled={!route} onPress={() => onRoute("")}>
              Clear the route
            </Button>
          </div>
        </div>
      )}
      {tool === "locks" && <LockPanel {...{ id, chart, shut }} onPick={setPlace} />}
      {keyed && part && <SquaresPanel {...{ id, keyed, part }} />}
    </>
  );
  const onTap = { route: addStop, locks: pickLock }[tool as string];
  return { onTap, overlay, panel };
}

const change = (id: string, wanted: DungeonEdit): Promise<void> => attempt(() => edit(id, wanted));

interface LockProps extends Pick<MapToolsProps, "id" | "chart"> {
  readonly shut?: DungeonChart["locks"][number];
  onPick(place: string): void;
}

function LockPanel({ id, chart, shut, onPick }: LockProps): JSX.Element {
  const places = chart.locks.map((one) => [one.id, `${one.id}: ${one.where}`] as const);
  return (
    <div class="panel stack">
      <Select
        label="Door or chest"
        value={shut?.id}
        options={[["", "Tap one, or choose"], ...places]}
        onPick={onPick}
      />
      {shut && (
        <Chips
          label="Its lock"
          value={shut.lock}
          options={LOCKS}
          onPick={(text) => text && change(id, { kind: "lock", place: shut.id, text })}
        />
      )}
    </div>
  );
}

function SquaresPanel({ id, keyed, part }: { id: string; keyed: KeyedTrap; part: "trigger" | "area" }): JSX.Element {
  const [x, y, width, height] = keyed.squares[part];
  const set = (to: string): Promise<void> => change(id, { kind: part, trap: keyed.number, to });
  return (
    <div class="panel stack">
      <p class="small">Drag the box to move it, or a handle to resize it.</p>
      <p aria-live="polite">Catches: {keyed.card.sections.find((one) => one.id === "caught")?.lines ?? "Nobody."}</p>
      <div class="row even">
        <Input label={`${capitalised(part)}: corner and size`} value={`${x},${y},${width}x${height}`} onDone={set} />
        <Button onPress={() => set("auto")}>As the trap gives</Button>
      </div>
    </div>
  );
}

export function MapDetails({ id, kept }: Pick<MapToolsProps, "id" | "kept">): JSX.Element {
  return (
    <Fold title="Name and entrance">
      <Input label="Name of the map" value={kept.name} onDone={(text) => change(id, { kind: "rename", text })} />
      <Input
        label="Where the party comes in"
        placeholder="a room's number, or door-3"
        value={kept.dungeon.map.start}
        onDone={(text) => text && change(id, { kind: "entrance", text })}
      />
    </Fold>
  );
}
