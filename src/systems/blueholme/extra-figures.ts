import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { percent } from "../../common/words.ts";
import { chanceToPass } from "../../engine/chances.ts";
import { type Opener, openers } from "../../engine/interpreter/barrier.ts";
import { WANDERERS } from "../../engine/play/opening.ts";
import { FRESH } from "../../model/check.ts";
import { type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import type { ExtraFigure } from "../../model/system.ts";
import type { Barrier, Trap } from "../../model/trap.ts";
import type { BlueholmeRules } from "./assumptions.ts";
import type { BlueholmeCharacter } from "./characters.ts";
import { check } from "./checks.ts";
import { QUICK, wandering } from "./table-rules.ts";
import { TURN } from "./terms.ts";

/** What the door itself costs, if its trap does not stop the work. */

const NEGLIGIBLE = 1e-15;

/** One way for the work to end. `quiet` is the chance that its noise has brought nothing. */
interface Ending {
  readonly chance: number;
  readonly turns: number;
  readonly noisyTurns: number;
  readonly quiet: number;
  readonly through: boolean;
}

const noneComes = (from: number): number => clamp((from - 1) / 6, 0, 1);

function chanceOf({ skill, traits, bonus }: CheckSpec, who: BlueholmeCharacter, rules: BlueholmeRules): number {
  if (skill === NO_ROLL) return 1;
  const roll = check({ role: "task", skill, traits, bonus: Number(bonus) || 0 }, who, FRESH, rules);
  return roll ? chanceToPass(roll) : 0;
}

const unspoilt = (ranked: readonly Opener[], { way }: Opener): Opener[] =>
  ranked.filter((other) => !way.spoils?.includes(other.way.id));

/** The quickest keeps at it, and hands over only if a failure spoils their way. */
function endings(ranked: readonly Opener[], start: Ending): Ending[] {
  const [best] = ranked;
  if (!best) return [start];
  const { id, skill, successes = 1, figures, spoils } = best.way;
  const from = figures?.[WANDERERS];
  const found: Ending[] = [];
  // By how many successes they have so far, the chance that they are still at it.
  let working = Array.from({ length: successes }, (_, had): number => (had === 0 ? start.chance : 0));
  for (let tries = 1; working.some((chance) => chance > NEGLIGIBLE); tries++) {
    const after = (chance: number, through: boolean): Ending => ({
      chance,
      through,
      turns: start.turns + (QUICK.includes(skill) ? 0 : tries),
      noisyTurns: start.noisyTurns + (from === undefined ? 0 : tries),
      quiet: start.quiet * (typeof from === "number" ? noneComes(from) ** tries : 1),
    });
    const failing = working.map((chance) => chance * (1 - best.chance));
    const jams = spoils?.includes(id);
    found.push(after(at(working, successes - 1) * best.chance, true));
    if (jams)
      found.push(
        ...endings(
          unspoilt(ranked, best),
          after(
            failing.reduce((a, b) => a + b),
            false,
          ),
        ),
      );
    working = failing.map((chance, had) => (jams ? 0 : chance) + (working[had - 1] ?? 0) * best.chance);
  }
  return found;
}

function gettingThrough(
  { name, ways }: Barrier,
  members: readonly BlueholmeCharacter[],
  rules: BlueholmeRules,
): ExtraFigure[] {
  const able = openers(ways, [...members.keys()], (member, way) => chanceOf(way, at(members, member), rules));
  const byHand = able.filter(({ way }) => !way.distant);
  const ranked = byHand.length > 0 ? byHand : able;
  const [best] = ranked;
  if (!best) return [{ id: "gets-through", value: 0, text: `Nobody can work the ${name} open.` }];
  if (QUICK.includes(best.way.skill)) return [{ id: "turns", value: 0, text: `The ${name} opens at once.` }];
  const all = endings(ranked, { chance: 1, turns: 0, noisyTurns: 0, quiet: 1, through: false });
  const mean = (of: (ending: Ending) => number): number => all.reduce((sum, one) => sum + one.chance * of(one), 0);
  const turns = mean((one) => one.turns);
  const stopped = mean((one) => Number(!one.through));
  const who = at(members, best.member).name;
  const work = `${who} is the quickest to ${best.way.label} (${percent(best.chance)} a try)`;
  const figures: ExtraFigure[] = [
    {
      id: "turns",
      value: turns,
      text: `The ${name} takes ${turns.toFixed(1)} turns on average, traps aside: ${work}.`,
    },
  ];
  if (stopped > 0)
    figures.push({ id: "gets-through", value: 1 - stopped, text: `It stays shut ${percent(stopped)} of the time.` });
  const wanderers = wandering(rules);
  if (!wanderers) return figures;
  const due = (one: Ending): number => Math.floor((one.turns * TURN) / wanderers.every);
  const checks = mean((one) => due(one) + one.noisyTurns);
  const comes = mean((one) => 1 - one.quiet * noneComes(wanderers.from) ** due(one));
  return [
    ...figures,
    { id: "wandering-checks", value: checks, text: `That is ${checks.toFixed(1)} wandering monster checks.` },
    { id: "wandering", value: comes, text: `A monster comes ${percent(comes)} of the time.` },
  ];
}

/** Said because the odds then show no chance to disarm it. */
function keepingOff(
  { barrier, disable: [removal] }: Trap,
  members: readonly BlueholmeCharacter[],
  rules: BlueholmeRules,
): ExtraFigure[] {
  if (barrier?.springs !== "working" || !removal?.byChoice) return [];
  const value = Math.max(...members.map((who) => chanceOf(removal, who, rules)));
  if (value === 0) return [];
  const text = `The odds try no removal, since a found pit can be avoided. A try works ${percent(value)} of the time, if the pit does not open first.`;
  return [{ id: "removal", value, text }];
}

export function extraFigures(trap: Trap, members: readonly BlueholmeCharacter[], rules: BlueholmeRules): ExtraFigure[] {
  return [...keepingOff(trap, members, rules), ...(trap.barrier ? gettingThrough(trap.barrier, members, rules) : [])];
}
