import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { MapBox } from "../../../api/dungeon-board.ts";

export interface Zoom {
  readonly transform: ZoomTransform;
  scaleBy(times: number): void;
  /** Moves the view by so many of its own widths and heights. */
  panBy(across: number, down: number): void;
  fit(): void;
}

const LEAST_SCALE = 0.5;
/** The view is never narrower than so many cells. */
const FEWEST_CELLS = 5;
/** Turning the wheel by so many pixels doubles the scale. */
const WHEEL_TO_DOUBLE = 500 * Math.LN2;

/** Lets the mouse, the wheel and fingers pan and zoom an SVG whose view box is `box`. A press pans only if `mayPan`. */
export function useZoom(svg: RefObject<SVGSVGElement | null>, box: MapBox, mayPan: () => boolean): Zoom {
  const [, , width, height] = box;
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([LEAST_SCALE, Math.max(1, width / FEWEST_CELLS)])
        .wheelDelta(({ deltaY }: WheelEvent) => -deltaY / WHEEL_TO_DOUBLE)
        .filter((event: MouseEvent) => event.type === "wheel" || (!event.button && mayPan()))
        .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform)),
    [width],
  );
  const target = () => select(svg.current as SVGSVGElement);
  useLayoutEffect(() => {
    // Two taps are two taps, and do not zoom.
    const listening = target().call(behaviour).on("dblclick.zoom", null);
    return () => void listening.on(".zoom", null);
  }, [behaviour]);
  return {
    transform,
    scaleBy: (times) => behaviour.scaleBy(target(), times),
    panBy: (across, down) =>
      behaviour.translateBy(target(), (-across * width) / transform.k, (-down * height) / transform.k),
    fit: () => behaviour.transform(target(), zoomIdentity),
  };
}
