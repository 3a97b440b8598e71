import { squaresIn } from "../../../dungeon/floor.ts";
import type { MapBox, MapPoint } from "../../../dungeon/map.ts";
import { leafOf, snappedBox } from "../../../dungeon/marks/grid.ts";
import { type DoorMark, type FloorMark, isFloor, type Marking } from "../../../dungeon/marks/marks.ts";
import { across, along, keyOf, type Side, sidesOf, squaresBeside } from "./sides.ts";

/**
 * The squares that marks cover, and what divides them. A room is walled all round. A corridor is walled along its length,
 * and its ends open onto whatever floor they touch.
 */

export interface Floor {
  /** A hollow in a thick wall has none. */
  readonly mark?: FloorMark;
  readonly squares: MapPoint[];
}

interface Door {
  readonly mark: DoorMark;
  readonly side: Side;
}

/** All the sides within a stretch of corridor, and those at its ends. Every side of a square stretch is an end. */
function waysOf(box: MapBox): Side[] {
  const [left, top, width, height] = box;
  const isWall = ([x, y, upright]: Side): boolean =>
    upright
      ? height > width && (x === left || x === left + width)
      : width > height && (y === top || y === top + height);
  return squaresIn(box)
    .flatMap(sidesOf)
    .filter((side) => !isWall(side));
}

export class FloorPlan {
  readonly floors: Floor[] = [];
  readonly doors: Door[];
  /** Where the GM says that the party comes in, or else the first floor. */
  readonly entrances: readonly Floor[];
  private readonly placed = new Map<string, Floor>();
  /** The sides that can be walked across, of which one or both squares are a corridor's. */
  private readonly open = new Map<string, Side>();

  constructor({ grid, marks }: Marking) {
    const boxesOf = ({ boxes }: FloorMark): MapBox[] => boxes.map((box) => snappedBox(grid, box));
    const floors = marks.filter(isFloor);
    const corridors = floors.filter(({ kind }) => kind === "corridor");
    this.doors = marks.flatMap((mark): Door[] =>
      mark.kind === "door" ? [{ mark, side: [...leafOf(grid, mark)[0], mark.upright] }] : [],
    );
    for (const mark of floors.filter(({ kind }) => kind === "room")) {
      const room: Floor = { mark, squares: [] };
      for (const square of boxesOf(mark).flatMap(squaresIn)) if (!this.floorAt(square)) this.lay(room, square);
    }
    this.openWays(corridors.flatMap(boxesOf));
    for (const mark of corridors) for (const start of boxesOf(mark).flatMap(squaresIn)) this.layCorridor(mark, start);
    const named = floors.flatMap((mark) => {
      const [x, y] = boxesOf(mark)[0] as MapBox;
      return (mark.entrance && (this.floors.find((floor) => floor.mark === mark) ?? this.floorAt([x, y]))) || [];
    });
    this.entrances = named.length > 0 ? named : this.floors.slice(0, 1);
    for (const door of this.doors.filter(({ mark }) => !mark.secret)) this.pierce(door);
    const reached = this.reached();
    for (const door of this.doors.filter(({ mark }) => mark.secret)) this.pierce(door, reached);
  }

  floorAt(square: MapPoint): Floor | undefined {
    return this.placed.get(keyOf(square));
  }

  floorsBeside(side: Side): (Floor | undefined)[] {
    return squaresBeside(side).map((square) => this.floorAt(square));
  }

  /** The sides between two floors that have neither wall nor door. */
  get openings(): Side[] {
    return [...this.open.values()].filter((side) => new Set(this.floorsBeside(side)).size > 1);
  }

  get walls(): Side[] {
    const ways = new Set([...this.open.keys(), ...this.doors.map(({ side }) => keyOf(side))]);
    const walls = new Map<string, Side>();
    for (const side of this.floors.flatMap(({ squares }) => squares.flatMap(sidesOf))) {
      const [one, other] = this.floorsBeside(side);
      if (!ways.has(keyOf(side)) && (one !== other || one?.mark?.kind !== "room")) walls.set(keyOf(side), side);
    }
    return [...walls.values()];
  }

  private lay(floor: Floor, square: MapPoint): void {
    if (floor.squares.push(square) === 1) this.floors.push(floor);
    this.placed.set(keyOf(square), floor);
  }

  /** Only the rooms have been laid so far. */
  private openWays(corridors: readonly MapBox[]): void {
    const { open } = this;
    const covered = new Set(corridors.flatMap(squaresIn).map(keyOf));
    for (const side of corridors.flatMap(waysOf)) {
      const roomless = squaresBeside(side).filter((square) => !this.floorAt(square));
      if (roomless.length > 0 && roomless.every((square) => covered.has(keyOf(square)))) open.set(keyOf(side), side);
    }
    // A door in a wide corridor has wall to each side of it.
    for (const { side } of this.doors) {
      if (!open.delete(keyOf(side))) continue;
      for (const step of [-1, 1]) for (let by = step; open.delete(keyOf(along(side, by))); ) by += step;
    }
  }

  private layCorridor(mark: FloorMark, start: MapPoint): void {
    if (this.floorAt(start)) return;
    const corridor: Floor = { mark, squares: [] };
    this.lay(corridor, start);
    for (const square of corridor.squares)
      for (const side of sidesOf(square).filter((one) => this.open.has(keyOf(one))))
        for (const next of squaresBeside(side)) if (!this.floorAt(next)) this.lay(corridor, next);
  }

  /** The floors that the party can reach with no secret door. */
  private reached(): Set<Floor | undefined> {
    const ways = [...this.openings, ...this.doors.flatMap(({ mark, side }) => (mark.secret ? [] : [side]))];
    const pairs = ways.map((side) => this.floorsBeside(side)).filter((pair) => pair.every(Boolean));
    const reached = new Set<Floor | undefined>(this.entrances);
    for (const floor of reached)
      for (const pair of pairs) if (pair.includes(floor)) for (const one of pair) reached.add(one);
    return reached;
  }

  /**
   * Leads a door through a wall that is a square thick. The hollow must not show where a secret door is, so that goes on
   * the face that the party will see, or on both.
   */
  private pierce(door: Door, reached?: ReadonlySet<Floor | undefined>): void {
    const { mark, side } = door;
    const beside = this.floorsBeside(side);
    const empty = beside.indexOf(undefined);
    const farSide = across(side, empty === 0 ? -1 : 1);
    const [near, beyond] = [beside[1 - empty], this.floorsBeside(farSide)[empty]];
    if (!near || !beyond || near === beyond) return;
    const hollow = squaresBeside(side)[empty] as MapPoint;
    const join = (floor: Floor, through: Side): void => {
      this.lay(floor, hollow);
      this.open.set(keyOf(through), through);
    };
    if (this.doors.some((other) => keyOf(other.side) === keyOf(farSide))) this.lay({ squares: [] }, hollow);
    else if (!reached || (reached.has(near) && !reached.has(beyond))) join(beyond, farSide);
    else if (reached.has(beyond) && !reached.has(near)) {
      join(near, side);
      this.doors[this.doors.indexOf(door)] = { mark, side: farSide };
    } else {
      this.lay({ squares: [] }, hollow);
      this.doors.push({ mark, side: farSide });
    }
  }
}
