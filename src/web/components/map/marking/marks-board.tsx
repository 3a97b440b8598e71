import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MapBox, MapPoint, MarkedPicture } from "../../../../api/marking.ts";
import { clamp } from "../../../../api/values.ts";
import { Button } from "../../controls.tsx";
import { MissingPicture, PictureLayer } from "../picture-layer.tsx";
import { ARROWS } from "../presses.ts";
import { useZoom } from "../zoom.ts";

interface Props {
  readonly picture: MarkedPicture["picture"];
  /** Both are in the picture's pixels. `reach` is how far a finger may miss. */
  onTap(at: MapPoint, reach: number): void;
  /** More buttons, for beside the zoom. */
  readonly buttons: ComponentChildren;
  /** What is drawn over the picture, in its pixels. */
  readonly children: ComponentChildren;
}

/** The width of the view, in units that do not change with the grid. */
const WIDTH = 200;
/** Pixels of the screen that a finger may wander and still have tapped, and that it may miss by. */
const SLACK = 8;
const REACH = 16;
/** The share of the view that an arrow key moves it by. */
const STEP = 1 / 40;

/** A picture to pan, zoom and tap. The Enter key taps its middle. */
export function MarksBoard({ picture, onTap, buttons, children }: Props): JSX.Element {
  const { width, height } = picture;
  const box: MapBox = [0, 0, WIDTH, (WIDTH * height) / width];
  const root = useRef<SVGSVGElement>(null);
  const pixels = useRef<SVGGElement>(null);
  const press = useRef<MapPoint | undefined>(undefined);
  const zoom = useZoom(root, box, () => true);
  const tap = (clientX: number, clientY: number): void => {
    const toPicture = pixels.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    onTap([clamp(x, 0, width - 1), clamp(y, 0, height - 1)], REACH * (toPicture?.a ?? 1));
  };
  const listeners = {
    onPointerDown({ isPrimary, button, clientX, clientY }: PointerEvent): void {
      // A second finger makes it a pinch.
      press.current = isPrimary && button === 0 ? [clientX, clientY] : undefined;
    },
    onPointerMove({ clientX, clientY }: PointerEvent): void {
      const [x, y] = press.current ?? [clientX, clientY];
      if (Math.hypot(clientX - x, clientY - y) >= SLACK) press.current = undefined;
    },
    onPointerUp(): void {
      if (press.current) tap(...press.current);
      press.current = undefined;
    },
    onKeyDown(event: KeyboardEvent): void {
      const arrow = ARROWS[event.key];
      const view = (event.currentTarget as Element).getBoundingClientRect();
      if (arrow) zoom.panBy(arrow[0] * STEP, arrow[1] * STEP);
      else if (event.key === "Enter") tap(view.x + view.width / 2, view.y + view.height / 2);
      else return;
      event.preventDefault();
    },
    onWheel: (event: WheelEvent): void => event.preventDefault(),
  };
  const painted = { ...picture, box: [0, 0, width, height] as const };
  return (
    <div class="board marking">
      {/* biome-ignore lint/a11y/useSemanticElements: a map is no fieldset */}
      <svg
        {...{ ref: root, tabindex: 0, "data-repeats": true, ...listeners }}
        viewBox={box.join(" ")}
        style={{ aspectRatio: clamp(width / height, 1, 1.3) }}
        role="group"
        aria-label="The picture. Arrow keys move it, and Enter taps its middle."
      >
        <g ref={pixels} transform={`${zoom.transform} scale(${WIDTH / width})`}>
          <PictureLayer picture={painted} view={zoom.transform} />
          {children}
        </g>
        <circle class="sight" cx={box[2] / 2} cy={box[3] / 2} r="1.5" />
      </svg>
      <MissingPicture picture={painted} />
      <div class="row zoom">
        {buttons}
        <Button repeats label="Zoom in" onPress={() => zoom.scaleBy(1.5)}>
          +
        </Button>
        <Button repeats label="Zoom out" onPress={() => zoom.scaleBy(1 / 1.5)}>
          −
        </Button>
        <Button onPress={zoom.fit}>Fit</Button>
      </div>
    </div>
  );
}
