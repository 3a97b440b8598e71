import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { defaultParty, listTraps, loadSystem, odds, SYSTEM_IDS, type System, type Trap } from "../src/api/index.ts";
import { forgetDistributions } from "../src/dice/distribution.ts";
import { allEffects } from "../src/engine/effect-tree.ts";
import { rollSetPieces } from "../src/workshop/set-pieces/roll.ts";
import { tune } from "../src/workshop/tune/tune.ts";
import type { Conversion } from "./conversions.ts";
import { plainW4 } from "./plain-loop.ts";
import { built } from "./process.ts";
import { atMost, heading, verdict } from "./report.ts";

const SOURCES = ["starfinder", "oldskull"];
const TUNED_OF_EACH = 12;
const ROOM_GAMES = ["dnd5e", "starfinder", "oldskull", "iron-aether"];
const ROOM_PARTIES = [1, 8, 18].flatMap((level) => [2, 4, 6].map((size) => ({ level, size })));

const hasDamage = ({ effects }: Trap): boolean => allEffects(effects).some(({ kind }) => kind === "damage");

/** Processor time, once warm. On a busy machine the clock would charge a long task for waits that a short one escapes. */
function cost(work: () => unknown, laps: number): number {
  const run = (times: number): void => {
    for (let lap = 0; lap < times; lap++) {
      forgetDistributions();
      work();
    }
  };
  run(Math.floor(laps / 2));
  const start = process.cpuUsage();
  run(laps);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / laps;
}

function timeTuning(system: System): void {
  const all = listTraps(system).filter(hasDamage);
  const ratios = all
    .filter((_, index) => index % Math.ceil(all.length / TUNED_OF_EACH) === 0)
    .map((trap) => {
      const ratio = cost(() => tune(system, trap, { down: 0.25 }), 2) / cost(() => odds(system, trap), 20);
      return { name: trap.name, ratio };
    })
    .sort((a, b) => a.ratio - b.ratio);
  for (const { name, ratio } of ratios.slice(-1)) atMost(`${system.name}, worst: ${name}`.slice(0, 45), ratio, 50);
}

/** Each roll is timed once, and the first pays for warming up, as a GM's does. */
function timeSetPieces(system: System): void {
  const loop = cost(plainW4, 100);
  const loops = ROOM_PARTIES.map(({ level, size }) => {
    const party = defaultParty(system, level, size);
    return cost(() => rollSetPieces(system, { seed: `${level} ${size}`, party }), 1) / loop;
  }).sort((a, b) => a - b);
  atMost(`${system.name}, slowest (median ${loops[loops.length >> 1].toFixed(0)})`, Math.max(...loops), 1_000);
}

async function benchSetPieces(): Promise<void> {
  heading("Rolling and tuning a set piece, in plain loops");
  for (const id of ROOM_GAMES) timeSetPieces(await loadSystem(id));
}

/** Nothing is timed here, so the traps are shared out among all the cores. */
async function measureConversions(from: string): Promise<void> {
  const cores = availableParallelism();
  const shares = Array.from({ length: cores }, (_, share) =>
    promisify(execFile)(process.execPath, [built("conversions.mjs"), from, String(share), String(cores)]),
  );
  const all: Conversion[] = (await Promise.all(shares)).flatMap(({ stdout }) => JSON.parse(stdout));
  for (const to of new Set(all.map((one) => one.to))) {
    const results = all.filter((one) => one.to === to);
    const count = (figure: "matched" | "native"): number => results.filter((one) => one[figure]).length;
    const what = `${from} to ${to} (${count("native")})`;
    const matched = count("matched");
    verdict(what, `${matched} of ${results.length}`, "at least 9 in 10", matched >= 0.9 * results.length);
  }
}

export async function benchTuning(): Promise<void> {
  const systems = (await Promise.all(SYSTEM_IDS.map((id) => loadSystem(id)))).filter(({ conversion }) => conversion);
  await benchSetPieces();
  heading("Tuning to a 25% chance that anyone goes down, against the cost of the trap's odds");
  for (const system of systems) timeTuning(system);
  heading("Damaging traps whose danger is matched (in brackets, those that need no editing)");
  for (const from of SOURCES) await measureConversions(from);
}
