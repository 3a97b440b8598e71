import { quote, refuse, wholeNumber } from "../../common/errors.ts";
import { capitalised, percent } from "../../common/words.ts";
import { memberNamed } from "../../engine/party.ts";
import { comparison } from "../../workshop/tune/comparison.ts";
import { rescale } from "../../workshop/tune/rescale.ts";
import { GOALS, type Goal, type Reworked, tune } from "../../workshop/tune/tune.ts";
import { checkOut, type OutFlags } from "../out.ts";
import { wrapped } from "../render/text.ts";
import { deliver, sideBySide } from "../reworked.ts";
import { type Flags, flagged, partyName, trapSetting, whoIsWhere } from "../setting.ts";
import { warn } from "../terminal.ts";
import { planOf } from "./odds.ts";

interface TuneFlags extends Flags, OutFlags, Partial<Record<Goal, string>> {
  readonly fromLevel?: string;
  readonly rounds?: string;
  readonly approach?: string;
}

const AIMS: Readonly<Record<Goal, string>> = {
  down: "chance that anyone goes down",
  dead: "chance that anyone dies",
  hurt: "loss of hit points for whoever sets it off",
};

/** `25%`, `25`, `0.25` and `1/4` are all one in four. A bare 1 could be meant either way. */
function shareIn(typed: string): number {
  const [, digits, sign, under] = /^\s*(\d*\.?\d+)\s*(%|\/\s*([1-9]\d*))?\s*$/.exec(typed) ?? [];
  const number = Number(digits);
  const share = under ? number / Number(under) : sign || number > 1 ? number / 100 : number;
  if (share <= 1 && (sign || number !== 1)) return share;
  return refuse("bad-number", `${quote(typed)} is not a clear chance.`, "Give 0% to 100%, with the sign, as in 25%.");
}

export async function tuneCommand(wanted = "", flags: TuneFlags = {}): Promise<void> {
  const [goal, second] = GOALS.filter((one) => flags[one] !== undefined);
  if (second) refuse("bad-flags", `--${goal} and --${second} are two targets.`, "Give one of them.");
  if (!goal && (flags.party ?? flags.level) === undefined) {
    refuse(
      "bad-flags",
      "There is nothing to tune it to.",
      "Give --down, --dead or --hurt, or a --level to rescale it to.",
    );
  }
  if (goal && flags.fromLevel !== undefined) {
    refuse("bad-flags", `--from-level is for rescaling, and --${goal} tunes to a risk.`, "Give one of them.");
  }
  if (!goal && (flags.victim ?? flags.caught ?? flags.rounds) !== undefined) {
    refuse(
      "bad-flags",
      "Rescaling takes no --victim, --caught or --rounds.",
      "Leave them out, or give a risk to tune to.",
    );
  }
  const target = goal && flagged(`--${goal}`, () => shareIn(flags[goal] ?? ""));
  const { rounds, approach } = planOf(flags);
  checkOut(flags);
  const { system, trap, party, rules } = await trapSetting(wanted, flags);
  const where = whoIsWhere(party, flags);
  const against = partyName(party, flags);

  const finish = async (result: Reworked, heading: string): Promise<void> => {
    const { before, after, changes, why } = result;
    const victim = where.victim === undefined ? 0 : memberNamed(party, where.victim);
    const report = [
      ...wrapped(heading),
      ...(changes.length > 0 ? sideBySide(changes, ["Changes", "Before", "After"]) : ["Nothing was changed."]),
      "",
      ...sideBySide(comparison(before, after, victim), [capitalised(approach), "Before", "After"]),
    ];
    await deliver(system, result, report, flags);
    if (why === undefined) return;
    warn(`The target was not reached. ${why}`);
    process.exitCode = 1;
  };

  if (goal) {
    const tuned = tune(system, trap, { party, rules, rounds, approach, ...where, [goal]: target });
    const result = `${percent(tuned.was)} before, and ${percent(tuned.achieved)} now`;
    return finish(tuned, `Aiming at a ${percent(tuned.target)} ${AIMS[goal]}, against ${against}: ${result}.`);
  }
  const { fromLevel = system.traps.levelFor(trap) } = flags;
  const from = flagged("--from-level", () => wholeNumber("The level", fromLevel, 1, system.characters.maxLevel));
  return finish(
    rescale(system, trap, { party, rules, approach, from }),
    `Rescaled from the default party of level ${from} to ${against}.`,
  );
}
