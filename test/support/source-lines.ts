import { findSourceMap } from "node:module";
import { fileURLToPath } from "node:url";

/** Vitest corrects the line numbers in a stack only for files that it loaded. This corrects those that Node loaded. */

function placeInSource(place: string, url: string, line: string, column: string): string {
  const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
  return origin && "lineNumber" in origin ? `${fileURLToPath(url)}:${origin.lineNumber}:${origin.columnNumber}` : place;
}

const vitestStack = Error.prepareStackTrace;
Error.prepareStackTrace = (error, frames) =>
  vitestStack(error, frames).replace(/(file:\S+\.ts):(\d+):(\d+)/g, placeInSource);
