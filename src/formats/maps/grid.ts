import { boundsOf, type MapArea, type MapBox, type MapPoint, middleOf } from "../../dungeon/map.ts";
import { checkSiteCount, join, type SiteDraft } from "./draft.ts";
import { Raster } from "./raster.ts";

const FLOOR = -1;
const FORK = -2;

/** The leaf of a door that fills a cell, across the way through it. */
export function leafAt(x: number, y: number, sideways: boolean): [MapPoint, MapPoint] {
  // biome-ignore format: two points
  return sideways ? [[x + 0.5, y], [x + 0.5, y + 1]] : [[x, y + 0.5], [x + 1, y + 0.5]];
}

/** A map of square cells, in which a door or a stair has a cell to itself. A cell holds one more than its draft's index. */
export class FloorGrid {
  readonly drafts: SiteDraft[] = [];
  readonly raster: Raster;

  constructor(box: MapBox) {
    this.raster = new Raster(box);
  }

  floor(box: MapBox): void {
    this.raster.fill(box, FLOOR);
  }

  isFloor(x: number, y: number): boolean {
    return this.raster.get(this.raster.index(x, y)) !== 0;
  }

  at(x: number, y: number): SiteDraft | undefined {
    return this.drafts[this.raster.get(this.raster.index(x, y)) - 1];
  }

  add<D extends SiteDraft>(draft: D): D {
    const value = this.drafts.push(draft);
    checkSiteCount(value);
    for (const box of draft.boxes) this.raster.fill(box, value);
    return draft;
  }

  /** For a map that does not say where its rooms are: they are the floor that lies in some full block of 3 by 3. */
  findRooms(): void {
    const { raster } = this;
    const { cells, stride } = raster;
    const block = [-stride, 0, stride].flatMap((row) => [row - 1, row, row + 1]);
    for (let cell = 0; cell < cells.length; cell++)
      if (raster.get(cell) < 0 && block.every((step) => raster.get(cell + step) < 0))
        for (const step of block) cells[cell + step] = FORK;
    this.gather(FORK, () => "room");
  }

  /** The floor that is left becomes corridors, which end where they fork. Then all that touches is joined. */
  finish(): void {
    const { raster, drafts } = this;
    const { cells, steps, stride } = raster;
    for (let cell = 0; cell < cells.length; cell++)
      if (cells[cell] === FLOOR && steps.filter((step) => raster.get(cell + step) !== 0).length > 2) cells[cell] = FORK;
    this.gather(FLOOR, (size) => (size > 1 ? "corridor" : "junction"));
    this.gather(FORK, (size) => (size > 3 ? "corridor" : "junction"));
    for (let cell = 0; cell < cells.length; cell++) {
      const here = drafts[raster.get(cell) - 1];
      if (!here) continue;
      for (const step of [1, stride]) {
        const other = drafts[raster.get(cell + step) - 1];
        if (other && other !== here) join(other, here);
      }
    }
  }

  private gather(value: number, kindOf: (size: number) => MapArea["kind"]): void {
    const { raster, drafts } = this;
    for (let start = raster.cells.indexOf(value); start >= 0; start = raster.cells.indexOf(value, start)) {
      const cells = raster.flood(start, drafts.length + 1);
      const boxes = raster.boxesOf(cells);
      const at = boxes.length === 1 ? middleOf(boundsOf(boxes)) : raster.heartOf(cells);
      checkSiteCount(drafts.push({ kind: kindOf(cells.length), at, boxes }));
    }
  }
}
