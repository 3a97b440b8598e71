import type { Coverage } from "../../model/hexes.ts";

export function coverageText({ shape, size }: Coverage): string {
  if (shape === "patch") return `${size} adjacent hexes`;
  return shape === "line" ? `Line ${size}` : size === 0 ? "1 hex" : `Blast ${size}`;
}
