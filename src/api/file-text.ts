/** From a file's bytes to its text, without loading any reader. */

export { MAP_LIMITS } from "../dungeon/map.ts";
export { decodeText } from "../files/reading/text.ts";
