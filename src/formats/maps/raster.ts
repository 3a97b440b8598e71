import { MAP_LIMITS, type MapBox, type MapPoint } from "../../dungeon/map.ts";
import { refuseSize } from "./reading.ts";

/** A number for each cell of a box, with a rim of empty cells so that every cell has neighbours. */
export class Raster {
  readonly cells: Int32Array;
  readonly stride: number;
  /** From a cell to the four beside it. */
  readonly steps: readonly number[];
  private readonly box: MapBox;

  constructor(box: MapBox) {
    const [, , width, height] = box;
    if (width * height > MAP_LIMITS.cells) refuseSize();
    this.box = box;
    this.stride = width + 2;
    this.cells = new Int32Array(this.stride * (height + 2));
    this.steps = [-this.stride, -1, 1, this.stride];
  }

  /** 0, which is on the rim, for a point outside the box. */
  index(x: number, y: number): number {
    const [left, top, width, height] = this.box;
    const column = Math.floor(x - left);
    const row = Math.floor(y - top);
    return column < 0 || row < 0 || column >= width || row >= height ? 0 : (row + 1) * this.stride + column + 1;
  }

  point(index: number): MapPoint {
    return [this.box[0] + (index % this.stride) - 1, this.box[1] + Math.floor(index / this.stride) - 1];
  }

  get(index: number): number {
    return this.cells[index] ?? 0;
  }

  set(index: number, value: number): void {
    if (index > 0) this.cells[index] = value;
  }

  fill([left, top, width, height]: MapBox, value: number): void {
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++) this.set(this.index(x, y), value);
  }

  /** Gives `value` to a cell and to all that are joined to it by cells like it, and returns them. */
  flood(start: number, value: number): number[] {
    const old = this.get(start);
    const found = [start];
    this.cells[start] = value;
    for (const cell of found) {
      for (const step of this.steps) {
        if (this.cells[cell + step] !== old) continue;
        this.cells[cell + step] = value;
        found.push(cell + step);
      }
    }
    return found;
  }

  /** The cells as a few boxes: runs along rows, joined to a run of the same extent above. */
  boxesOf(cells: readonly number[]): MapBox[] {
    const sorted = Int32Array.from(cells).sort();
    const boxes: [number, number, number, number][] = [];
    const above = new Map<number, (typeof boxes)[number]>();
    for (let first = 0, last = 0; first < sorted.length; first = ++last) {
      while (sorted[last + 1] === (sorted[last] as number) + 1) last++;
      const [x, y] = this.point(sorted[first] as number);
      const width = last - first + 1;
      const box = above.get(x);
      if (box && box[2] === width && box[1] + box[3] === y) box[3]++;
      else above.set(x, boxes[boxes.push([x, y, width, 1]) - 1] as (typeof boxes)[number]);
    }
    return boxes;
  }

  /** The middle of the cell that is nearest to the middle of them all. */
  heartOf(cells: readonly number[]): MapPoint {
    let x = 0;
    let y = 0;
    for (const cell of cells) {
      x += cell % this.stride;
      y += Math.floor(cell / this.stride);
    }
    const away = (cell: number): number =>
      ((cell % this.stride) - x / cells.length) ** 2 + (Math.floor(cell / this.stride) - y / cells.length) ** 2;
    const [left, top] = this.point(cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best)));
    return [left + 0.5, top + 0.5];
  }
}
