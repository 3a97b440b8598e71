import { plainLoops } from "./plain-loop.ts";
import { built, CLI, node, peakMegabytes } from "./process.ts";
import { race } from "./race.ts";
import { atMost, heading, verdict } from "./report.ts";

const LOOPS = 200;

function benchList(title: string, words: string[], loops: number): void {
  const megabytes = peakMegabytes(...words);
  const ms = race({ ours: () => node(...words), plain: plainLoops(LOOPS) }, 3, 0);
  heading(`${title}, whole process: ${ms.ours.toFixed(0)} ms (a plain loop ${(ms.plain / LOOPS).toFixed(2)} ms)`);
  atMost("time against the plain loop", (LOOPS * ms.ours) / ms.plain, loops);
  verdict("peak memory", `${megabytes.toFixed(0)} MB`, "under 150 MB", megabytes < 150);
}

export function benchCommands(): void {
  benchList("list oldskull --level 5 --json", [CLI, "list", "oldskull", "--level", "5", "--json"], 300);
  benchList("Every built-in trap", [built("every-trap.mjs")], 400);
  let seed = 0;
  const ms = race({ roll: () => node(CLI, "roll", "--seed", String(seed++)), bare: () => node("-e", "0") }, 21, 0);
  heading(`roll, whole process: ${ms.roll.toFixed(0)} ms (node -e 0 ${ms.bare.toFixed(0)} ms)`);
  atMost("time against node -e 0", ms.roll / ms.bare, 3);
}
