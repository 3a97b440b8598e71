import { crc32 } from "@exodus/bytes/crc.js";
import { zlibSync } from "fflate";
import type { MapBox, MapPoint } from "../../../dungeon/map.ts";
import { beside, headingOf, type Segment } from "../../../dungeon/segments.ts";
import { joinedBytes } from "../../bytes.ts";
import { edgesOf, type Polygon } from "./round-rooms.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits to a pixel, which name a colour of the palette. */
const INDEXED = [8, 3, 0, 0, 0];

const word = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function chunk(name: string, data: ArrayLike<number>): Uint8Array {
  const body = joinedBytes([new TextEncoder().encode(name), data]);
  return joinedBytes([word(data.length), body, word(crc32(body))]);
}

/** Flat colours on a box of a map, in squares. It needs no browser, so a terminal draws the very same PNG. */
export class Canvas<Colour extends string> {
  readonly width: number;
  readonly height: number;
  /** As a PNG has them: each row starts with a byte that names its filter, and 0 is none. */
  private readonly rows: Uint8Array;
  private readonly box: MapBox;
  private readonly scale: number;
  private readonly palette: Readonly<Record<Colour, string>>;
  private readonly colours: readonly string[];

  /** It starts in the palette's first colour. `scale` is the pixels to a square. */
  constructor(box: MapBox, scale: number, palette: Readonly<Record<Colour, string>>) {
    this.box = box;
    this.scale = scale;
    this.palette = palette;
    this.colours = Object.keys(palette);
    this.width = box[2] * scale;
    this.height = box[3] * scale;
    this.rows = new Uint8Array((this.width + 1) * this.height);
  }

  /** With `over`, only what has that colour is painted. */
  fill(polygon: Polygon, colour: Colour, over?: Colour): void {
    const { rows, width, height, box, scale } = this;
    const [ink, under] = [this.colours.indexOf(colour), this.colours.indexOf(over ?? "")];
    const corners = polygon.map(([x, y]): MapPoint => [(x - box[0]) * scale, (y - box[1]) * scale]);
    const edges = edgesOf(corners);
    const depths = corners.map(([, y]) => Math.round(y));
    const bottom = Math.min(height, Math.max(...depths));
    for (let row = Math.max(0, Math.min(...depths)); row < bottom; row++) {
      let [left, right] = [width, 0];
      for (const [from, to] of edges) {
        const share = (row + 0.5 - from[1]) / (to[1] - from[1]);
        if (!(share >= 0 && share <= 1)) continue;
        const x = Math.round(from[0] + share * (to[0] - from[0]));
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
      const start = row * (width + 1) + 1;
      const [first, end] = [start + Math.max(0, left), start + Math.min(width, right)];
      if (!over) rows.fill(ink, first, end);
      else for (let pixel = first; pixel < end; pixel++) if (rows[pixel] === under) rows[pixel] = ink;
    }
  }

  rectangle([x, y, width, height]: MapBox, colour: Colour, over?: Colour): void {
    // biome-ignore format: four points
    this.fill([[x, y], [x + width, y], [x + width, y + height], [x, y + height]], colour, over);
  }

  /** It runs on by `overshoot` at each end. */
  line(segment: Segment, thickness: number, colour: Colour, overshoot = 0): void {
    const [dx, dy] = headingOf(segment);
    const corner = (side: number, end: number): MapPoint => {
      const [x, y] = beside(segment, (side * thickness) / 2, end);
      const on = end === 0 ? -overshoot : overshoot;
      return [x + dx * on, y + dy * on];
    };
    this.fill([corner(1, 0), corner(1, 1), corner(-1, 1), corner(-1, 0)], colour);
  }

  disc([x, y]: MapPoint, radius: number, colour: Colour): void {
    const angles = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12);
    const corners = angles.map((angle): MapPoint => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
    this.fill(corners, colour);
  }

  png(): Uint8Array<ArrayBuffer> {
    const channels = Object.values<string>(this.palette).flatMap((hex) =>
      word(Number.parseInt(hex.slice(1), 16)).slice(1),
    );
    return joinedBytes([
      SIGNATURE,
      chunk("IHDR", [...word(this.width), ...word(this.height), ...INDEXED]),
      chunk("PLTE", channels),
      chunk("IDAT", zlibSync(this.rows, { level: 3 })),
      chunk("IEND", []),
    ]);
  }
}
