import { type DungeonMap, type MapBox, middleOf } from "../../dungeon/map.ts";
import { sitesOf } from "./draft.ts";
import { FloorGrid, leafAt } from "./grid.ts";
import { unknowns } from "./reading.ts";

const CODE = /^(F|D[SP]?[TBLR]|SUU?|SDD?)$/;

/** A spreadsheet may have saved the grid with another separator. */
const SEPARATOR = /[\t,;]/;

const codeOf = (field: string): string => field.replaceAll('"', "").trim().toUpperCase();

/** Most of its first few fields are the codes of cells. */
export function isCellGrid(text: string): boolean {
  const start = text.search(/[^\s,;"]/);
  const fields = text
    .slice(start, start + 4_000)
    .split(/[\t,;\n]/)
    .map(codeOf)
    .filter(Boolean);
  return SEPARATOR.test(text) && 2 * fields.filter((field) => CODE.test(field)).length > fields.length;
}

export function readCellGrid(text: string, title: string): DungeonMap {
  const lines = text.split("\n");
  const widthOf = (line: string): number => line.length - line.replace(/[\t,;]/g, "").length + 1;
  const grid = new FloorGrid([0, 0, lines.reduce((most, line) => Math.max(most, widthOf(line)), 0), lines.length]);
  const rows = lines.map((line) => line.split(SEPARATOR).map(codeOf));
  const odd = new Set<string>();
  for (const [y, row] of rows.entries())
    for (const [x, code] of row.entries()) if (CODE.test(code)) grid.floor([x, y, 1, 1]);
  for (const [y, row] of rows.entries()) {
    for (const [x, code] of row.entries()) {
      if (code === "" || code === "F") continue;
      const box: MapBox = [x, y, 1, 1];
      const sideways = grid.isFloor(x - 1, y) || grid.isFloor(x + 1, y);
      if (!CODE.test(code)) odd.add(code);
      if (/^D[A-Z]{0,2}$/.test(code)) {
        const type = code[1] === "P" ? "portcullis" : "door";
        const leaf = leafAt(x, y, CODE.test(code) ? /[LR]$/.test(code) : sideways);
        grid.add({
          kind: "door",
          type,
          at: middleOf(box),
          boxes: [box],
          leaf,
          ...(code[1] === "S" && { secret: true }),
        });
      } else if (code === "SU" || code === "SD") {
        const beside: MapBox[] = [
          [x - 1, y, 1, 1],
          [x + 1, y, 1, 1],
          [x, y - 1, 1, 1],
          [x, y + 1, 1, 1],
        ];
        const far = beside.filter(([column, line]) => rows[line]?.[column] === code + code[1]);
        const way = code === "SU" ? ({ leads: "up", entrance: true } as const) : ({ leads: "down" } as const);
        grid.add({ kind: "stairs", ...way, at: middleOf(box), boxes: [box, ...far], sideways });
      }
    }
  }
  grid.findRooms();
  grid.finish();
  const warnings = unknowns("cell code", odd, "read as a door if it starts with D, and otherwise as rock");
  return { title, sites: sitesOf(grid.drafts), warnings };
}
