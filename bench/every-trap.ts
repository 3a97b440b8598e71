import { defaultParty, listTraps, loadSystem, SYSTEM_IDS } from "../src/api/index.ts";
import { briefOdds } from "../src/engine/odds/brief.ts";

/** A program of its own, so that its time and memory are measured from a cold start. It prints as `list` does. */

const rows = [];
for (const system of await Promise.all(SYSTEM_IDS.map((id) => loadSystem(id)))) {
  const party = defaultParty(system, 5);
  for (const trap of listTraps(system)) rows.push({ id: trap.id, odds: briefOdds(system, trap, { party }) });
}
console.log(JSON.stringify(rows));
