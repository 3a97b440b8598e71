import { refuse } from "../../common/errors.ts";
import type { Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import type { Wounds } from "../wounds.ts";
import type { Game } from "./game.ts";
import { viewGame } from "./view.ts";

/** The party that goes on to the next trap: those still standing, with what they have left. Conditions stay behind. */
export function survivorsOf(system: System, game: Game): { party: Party; wounds: Wounds } {
  const standing = viewGame(system, game).members.filter(({ down }) => !down);
  if (standing.length === 0)
    refuse("not-now", "Nobody is left standing in that game.", "Resume it, and give someone hit points.");
  const wounds = Object.fromEntries(
    standing.map(({ name, gauges }) => [
      name,
      Object.fromEntries(gauges.map(({ id, left }) => [id, Math.max(0, left)])),
    ]),
  );
  const members = game.party.members.filter(({ name }) => Object.hasOwn(wounds, name));
  return { party: { ...game.party, members }, wounds };
}
