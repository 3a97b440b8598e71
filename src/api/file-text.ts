/** From a file's bytes to its text, without loading any reader. */

import { locating, refuse } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { checkMapSize } from "../dungeon/map.ts";

export { MAP_LIMITS } from "../dungeon/map.ts";
export { decodeText } from "../files/reading/text.ts";

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes) refuse("limit", `${name} is too large.`, `The limit is ${LIMITS.fileBytes / 1e6} MB.`);
}

export function checkMapFileSize(name: string, bytes: number): void {
  locating(
    () => ({ place: name }),
    () => checkMapSize(bytes),
  );
}
