import { counted, listed, thousands } from "../../common/words.ts";
import type { Dice } from "../../dice/dice.ts";
import { distribution, mean } from "../../dice/distribution.ts";
import { type CheckRequest, FRESH } from "../../model/check.ts";
import type { ExtraFigure } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import type { OldskullRules } from "./assumptions.ts";
import type { OldskullCharacter } from "./characters.ts";
import { check } from "./checks.ts";
import { removalTime, sweepTime, time } from "./table-rules.ts";
import { figure } from "./victim-figures.ts";

const meanOf = (dice: Dice): number => mean(distribution(dice));

/** The odds are those of one victim, who may well be proof against it. */
function castersAtRisk({ tags }: Trap, members: readonly OldskullCharacter[]): ExtraFigure[] {
  if (!tags?.includes("casters")) return [];
  const names = members.filter((one) => figure(one, "arcane") || figure(one, "divine")).map(({ name }) => name);
  const who = names.length > 0 ? `make ${listed(names, "or")} the victim for those odds` : "this party has none";
  return [{ id: "casters-at-risk", value: names.length, text: `It strikes only a spell caster: ${who}.` }];
}

/** What being careful costs: rounds, and with them wandering monster checks. */
export function extraFigures(trap: Trap, members: readonly OldskullCharacter[], rules: OldskullRules): ExtraFigure[] {
  const area = rules["room-area"];
  const onObject =
    trap.trigger.kind === "touch" || trap.places?.every((place) => place === "door" || place === "chest");
  const search = onObject
    ? Math.max(...members.map((member) => meanOf(time({ role: "notice", skill: "traps" }, member, rules))))
    : sweepTime(area, members.length, undefined, rules);
  const removing: CheckRequest = { role: "disable", skill: "traps" };
  const able = trap.disable.some(({ skill }) => skill === "traps") ? members : [];
  const [best] = able
    .filter((one) => check(removing, one, FRESH, rules))
    .sort((a, b) => b.skills.traps - a.skills.traps);
  const removal = best ? meanOf(removalTime(best)) : 0;
  const checks = (search + removal) / rules["wandering-minutes"];
  const rounds = (count: number): string => counted(Number(count.toFixed(1)), "round");
  return [
    ...castersAtRisk(trap, members),
    {
      id: "search-rounds",
      value: search,
      text: `Searching ${onObject ? "it" : `${thousands(area)} sq. ft.`} takes ${rounds(search)}.`,
    },
    ...(best
      ? [
          {
            id: "removal-rounds",
            value: removal,
            text: `${best.name}'s try at removal takes ${rounds(removal)} on average.`,
          },
        ]
      : []),
    { id: "wandering-checks", value: checks, text: `That costs ${checks.toFixed(2)} wandering monster checks.` },
  ];
}
