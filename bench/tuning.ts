import { listTraps, loadSystem, type Odds, odds, SYSTEM_IDS, type System, type Trap } from "../src/api/index.ts";
import { forgetDistributions } from "../src/dice/distribution.ts";
import { allEffects } from "../src/engine/effect-tree.ts";
import { convert } from "../src/workshop/convert/convert.ts";
import { tune } from "../src/workshop/tune/tune.ts";
import { atMost, heading, verdict } from "./report.ts";

const SOURCES = ["oldskull", "starfinder"];
const TUNED_OF_EACH = 12;

const hasDamage = ({ effects }: Trap): boolean => allEffects(effects).some(({ kind }) => kind === "damage");

/** Processor time, once warm. On a busy machine the clock would charge a long task for waits that a short one escapes. */
function cost(work: () => unknown, laps: number): number {
  const run = (times: number): void => {
    for (let lap = 0; lap < times; lap++) {
      forgetDistributions();
      work();
    }
  };
  run(laps / 2);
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

/** Worked out here from the odds, and not taken from the conversion's own verdict. */
function isMatch({ members: [was] }: Odds, { members: [is] }: Odds): boolean {
  if (!was || !is) return false;
  const share = was.meanDamage / was.hp;
  return Math.abs(is.meanDamage / is.hp - share) <= share / 5 && Math.abs(is.down - was.down) <= 0.05;
}

function measureConversions(from: System, systems: readonly System[]): void {
  const traps = listTraps(from, { generated: true }).filter((trap) => odds(from, trap).members[0]?.meanDamage);
  for (const to of systems.filter((system) => system !== from)) {
    const results = traps.map((trap) => convert(from, trap, to));
    const matched = results.filter(({ before, after }) => isMatch(before, after)).length;
    const within = (figure: "notice" | "disarm"): number =>
      results.filter(({ before, after }) => Math.abs(before[figure] - after[figure]) <= 0.05).length;
    const what = `${from.id} to ${to.id} (${within("notice")}, ${within("disarm")})`;
    verdict(what, `${matched} of ${traps.length}`, "at least 9 in 10", matched >= 0.9 * traps.length);
  }
}

export async function benchTuning(): Promise<void> {
  const systems = (await Promise.all(SYSTEM_IDS.map((id) => loadSystem(id)))).filter(({ conversion }) => conversion);
  heading("Tuning to a 25% chance that anyone goes down, against the cost of the trap's odds");
  for (const system of systems) timeTuning(system);
  heading("Damaging traps whose danger is matched (in brackets, those noticed and disarmed within 5 points)");
  for (const from of systems.filter(({ id }) => SOURCES.includes(id))) measureConversions(from, systems);
}
