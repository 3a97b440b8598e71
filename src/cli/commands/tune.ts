import { refuse, wholeNumber } from "../../api/errors.ts";
import type { TrapContext } from "../../api/find-trap.ts";
import type { Approach } from "../../api/index.ts";
import { labelled } from "../../api/inputs.ts";
import {
  type ChangedTrap,
  type ChangeReport,
  GOALS,
  rescaleReport,
  type TuneGoal,
  tuneReport,
} from "../../api/tuning.ts";
import { capitalised, percent } from "../../api/wording.ts";
import { partyName, trapContextFor, whoIsWhere } from "../context.ts";
import { type Flags, type PlanFlags, planOf, shareIn } from "../flags.ts";
import { outputNewTrap, sideBySide } from "../new-trap.ts";
import { checkOut, type OutFlags } from "../out.ts";
import { wrapped } from "../render/text.ts";
import { warn } from "../terminal.ts";

interface TuneFlags extends Flags, OutFlags, PlanFlags, Partial<Record<TuneGoal, string>> {
  readonly fromLevel?: string;
}

const AIMS: Readonly<Record<TuneGoal, string>> = {
  down: "chance that anyone goes down",
  dead: "chance that anyone dies",
  hurt: "loss of hit points for whoever sets it off",
};

/** The risk to tune to. With none, the trap is to be rescaled. */
function aimOf(flags: TuneFlags): { goal: TuneGoal; target: number } | undefined {
  const [goal, second] = GOALS.filter((one) => flags[one] !== undefined);
  if (second) refuse("bad-flags", `--${goal} and --${second} are two targets.`, "Give one of them.");
  if (goal) {
    if (flags.fromLevel !== undefined)
      refuse("bad-flags", `--from-level is for rescaling, and --${goal} tunes to a risk.`, "Give one of them.");
    return { goal, target: labelled(`--${goal}`, () => shareIn(flags[goal] ?? "")) };
  }
  if ((flags.party ?? flags.level) === undefined)
    refuse(
      "bad-flags",
      "There is nothing to tune it to.",
      "Give --down, --dead or --hurt, or a --level to rescale it to.",
    );
  if ((flags.victim ?? flags.caught ?? flags.rounds) !== undefined)
    refuse(
      "bad-flags",
      "Rescaling takes no --victim, --caught or --rounds.",
      "Leave them out, or give a risk to tune to.",
    );
  return undefined;
}

async function output(
  from: TrapContext,
  report: ChangeReport<ChangedTrap>,
  heading: string,
  approach: Approach,
  flags: TuneFlags,
): Promise<void> {
  const { changes, why } = report.result;
  const lines = [
    ...wrapped(heading),
    ...(changes.length > 0 ? sideBySide(changes, ["Changes", "Before", "After"]) : ["Nothing was changed."]),
    "",
    ...sideBySide(report.comparison, [capitalised(approach), "Before", "After"]),
  ];
  await outputNewTrap(report, { from, system: from.system }, lines, flags);
  if (why === undefined) return;
  warn(`The target was not reached. ${why}`);
  process.exitCode = 1;
}

export async function tuneCommand(wanted = "", flags: TuneFlags = {}): Promise<void> {
  const aim = aimOf(flags);
  const { rounds, approach } = planOf(flags);
  checkOut(flags);
  const context = await trapContextFor(wanted, flags);
  const { system, trap, party } = context;
  const against = partyName(party, flags);
  if (aim) {
    const report = tuneReport(context, trap, {
      ...aim,
      rounds,
      approach,
      ...whoIsWhere(party, flags, context.meeting),
    });
    const { target, was, achieved } = report.result;
    const result = `${percent(was)} before, and ${percent(achieved)} now`;
    const heading = `Aiming at a ${percent(target)} ${AIMS[aim.goal]}, against ${against}: ${result}.`;
    return output(context, report, heading, approach, flags);
  }
  const { fromLevel = system.traps.levelFor(trap) } = flags;
  const from = labelled("--from-level", () => wholeNumber("The level", fromLevel, 1, system.characters.maxLevel));
  const heading = `Rescaled from the default party of level ${from} to ${against}.`;
  return output(context, rescaleReport(context, trap, { approach, from }), heading, approach, flags);
}
