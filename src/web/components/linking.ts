import type { Trap } from "../../api/index.ts";
import { address } from "../route.ts";
import { desk } from "../worker/client.ts";

/** An address that carries the trap itself or, for players, its clue. */
export async function addressOf(trap: Trap, audience: "gm" | "players" = "gm"): Promise<string> {
  return address(audience === "gm" ? "trap" : "clue", { link: await desk().links.linkTo(trap, audience) });
}
