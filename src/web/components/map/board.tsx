import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Box, MapPoint } from "../../../dungeon/map.ts";
import type { Chart } from "../../worker/dungeons.ts";
import { Button } from "../controls.tsx";

interface Props {
  readonly chart: Chart;
  readonly chosen?: number;
  onChoose(trap: number): void;
  onMove(trap: number, to: MapPoint): Promise<void>;
  /** `near` is a trap within a finger's width. */
  onTap(at: MapPoint, near?: number): void;
  /** More buttons, for beside the zoom. */
  readonly children: ComponentChildren;
}

/** Pixels that a finger may wander and still have tapped. */
const SLACK = 8;
/** Pixels by which a finger may miss a marker. */
const REACH = 24;
const ARROWS: Readonly<Record<string, MapPoint>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The map, to pan, zoom and drag markers on. */
export function Board({ chart: { box, svg, key }, chosen, onChoose, onMove, onTap, children }: Props): JSX.Element {
  const [view, setView] = useState<Box>(box);
  const [dragged, setDragged] = useState<{ trap: number; at: MapPoint }>();
  const root = useRef<SVGSVGElement>(null);
  const fingers = useRef(new Map<number, MapPoint>());
  const press = useRef<{ from: MapPoint; trap?: number; drags?: boolean; moved: boolean }>({
    from: [0, 0],
    moved: false,
  });
  /** The width of a cell, in pixels. */
  const [cell, setCell] = useState(12);
  useLayoutEffect(() => setCell(root.current?.getScreenCTM()?.a || 12));
  const picture = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);

  const cellAt = ([x, y]: MapPoint): MapPoint => {
    const point = new DOMPoint(x, y).matrixTransform(root.current?.getScreenCTM()?.inverse());
    return [point.x, point.y];
  };
  const pan = (dx: number, dy: number): void => setView(([x, y, width, height]) => [x + dx, y + dy, width, height]);
  const zoom = (by: number, about?: MapPoint): void =>
    setView(([x, y, width, height]) => {
      const [atX, atY] = about ?? [x + width / 2, y + height / 2];
      const shrink = Math.min(box[2] * 2, Math.max(Math.min(5, box[2]), width / by)) / width;
      return [atX - (atX - x) * shrink, atY - (atY - y) * shrink, width * shrink, height * shrink];
    });
  const apart = (one: MapPoint, other: MapPoint): number => Math.hypot(one[0] - other[0], one[1] - other[1]);
  const nearest = (to: MapPoint): number | undefined =>
    key.traps.filter(({ at }) => apart(at, to) * cell <= REACH).sort((a, b) => apart(a.at, to) - apart(b.at, to))[0]
      ?.number;

  const down = (event: PointerEvent): void => {
    const from: MapPoint = [event.clientX, event.clientY];
    const alone = fingers.current.set(event.pointerId, from).size === 1;
    const trap = Number((event.target as Element).closest("[data-trap]")?.getAttribute("data-trap")) || undefined;
    // A thumb that means to pan often lands on a marker, so it drags only the chosen one.
    const drags = event.pointerType !== "touch" || trap === chosen;
    press.current = { from, trap: alone ? trap : undefined, drags, moved: !alone };
    setDragged(undefined);
    root.current?.setPointerCapture(event.pointerId);
  };
  const move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const before = fingers.current.get(pointerId);
    const now = [clientX, clientY] as const;
    if (!before || (!press.current.moved && apart(now, press.current.from) < SLACK)) return;
    press.current.moved = true;
    const other = [...fingers.current].find(([id]) => id !== pointerId)?.[1];
    fingers.current.set(pointerId, now);
    const from = cellAt(before);
    const to = cellAt(now);
    const { trap, drags } = press.current;
    if (other) zoom(apart(now, other) / (apart(before, other) || 1), cellAt(other));
    else if (trap && drags) setDragged({ trap, at: to });
    else pan(from[0] - to[0], from[1] - to[1]);
  };
  const up = async ({ pointerId, clientX, clientY, type }: PointerEvent): Promise<void> => {
    const { trap, drags, moved } = press.current;
    const at = cellAt([clientX, clientY]);
    if (fingers.current.delete(pointerId) && type === "pointerup") {
      if (trap && moved && drags) await onMove(trap, at);
      else if (trap && !moved) onChoose(trap);
      else if (!moved) onTap(at, nearest(at));
    }
    setDragged(undefined);
  };
  const keyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const trap = Number((event.target as Element).getAttribute("data-trap"));
    if (arrow) pan((arrow[0] * view[2]) / 8, (arrow[1] * view[3]) / 8);
    else if (trap && (event.key === "Enter" || event.key === " ")) onChoose(trap);
    else return;
    event.preventDefault();
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 500), cellAt([event.clientX, event.clientY]));
  };
  // A marker stays large enough for a finger, but on a crowded map not so large as to hide the rooms.
  const size = Math.max(0.5, Math.min(1.2, 12 / cell, view[2] / 28));
  return (
    <div class="board">
      {/* biome-ignore lint/a11y/useSemanticElements: a map is no fieldset */}
      <svg
        {...{
          ref: root,
          viewBox: view.join(" "),
          tabindex: 0,
          style: { aspectRatio: Math.min(1.5, Math.max(0.9, box[2] / box[3])) },
        }}
        {...{
          onPointerDown: down,
          onPointerMove: move,
          onPointerUp: up,
          onPointerCancel: up,
          onKeyDown: keyDown,
          onWheel: wheel,
        }}
        role="group"
        aria-label="The map. Arrow keys move it."
      >
        <image href={picture} x={box[0]} y={box[1]} width={box[2]} height={box[3]} />
        {key.traps.map(({ number, at, name, peril, state, standing, pinned }) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button
          <g
            key={number}
            role="button"
            {...{ tabindex: 0, "data-trap": number, class: `marker ${state}` }}
            aria-label={`T${number}, ${name}, ${peril ? "deadly, " : ""}${standing}`}
            aria-pressed={number === chosen}
            transform={`translate(${(dragged?.trap === number ? dragged.at : at).join(" ")}) scale(${size})`}
          >
            <circle class="reach" r="1.5" />
            <rect x="-1" y="-1" width="2" height="2" rx={peril ? 0.2 : 1} />
            <text y="0.36" font-size={number < 10 ? 1.1 : 0.85}>
              T{number}
            </text>
            {state !== "armed" && <path d="M-0.9 0.9L0.9 -0.9" />}
            {pinned && <circle class="pin" cx="0.85" cy="-0.85" r="0.35" />}
          </g>
        ))}
      </svg>
      <div class="row zoom">
        {children}
        <Button label="Zoom in" onPress={() => zoom(1.5)}>
          +
        </Button>
        <Button label="Zoom out" onPress={() => zoom(1 / 1.5)}>
          −
        </Button>
        <Button onPress={() => setView(box)}>Fit</Button>
      </div>
    </div>
  );
}
