import type { EncounterEffect } from "../../../../model/effects.ts";
import { creatures } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";

/** The row's number appearing, or one where it gives none. */
export function throng({ appearing = "1" }: BuildRequest, one: string, many = `${one}s`): EncounterEffect {
  return creatures(appearing, appearing === "1" ? one : many);
}
