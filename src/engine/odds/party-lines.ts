import { listed, percent } from "../../common/words.ts";
import type { Rules } from "../../model/assumptions.ts";
import { bonusOf } from "../../model/check.ts";
import { NO_ROLL } from "../../model/effects.ts";
import { isUntrapped } from "../../model/trap.ts";
import { chanceToPass } from "../chances.ts";
import { allEffects } from "../effect-tree.ts";
import { meetsRoll } from "../features/boosted.ts";
import { appliedBySystem } from "../features/report.ts";
import { threatIn } from "../features/threats.ts";
import { arm } from "../interpreter/approach.ts";
import { withCheck } from "../interpreter/checks.ts";
import { firstJobs } from "../interpreter/jobs.ts";
import { isPassiveScore } from "../interpreter/looking.ts";
import { type Fixer, withFixers } from "../interpreter/policy.ts";
import { type Given, nameOf, type Stage } from "../interpreter/scene.ts";
import { hasZones } from "../interpreter/zones.ts";
import { partyAssumptions } from "../party-rules.ts";
import type { Detection } from "./detection.ts";
import { chanceInPassing, isSure, type Noticer, noticers } from "./noticing.ts";
import { solve } from "./solve.ts";

/** A card's lines about the party: who notices the trap, who can stop it, and whose features blunt it. */

const MOST_NAMED = 3;

function names(stage: Stage, some: readonly Noticer[]): string {
  const all = some.map(({ member }) => nameOf(stage, member));
  return listed(
    all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} more`] : all,
  );
}

/** ` (light: dim, pace: fast)`, where any is not the usual. */
function marchText({ system, rules }: Stage): string {
  const settled: Rules = rules;
  const changed = partyAssumptions(system).filter((one) => settled[one.id] !== one.default);
  return changed.length > 0 ? ` (${changed.map(({ id }) => `${id}: ${settled[id]}`).join(", ")})` : "";
}

function sureText(stage: Stage, sure: readonly Noticer[]): string {
  const scoreOf = ({ check }: Noticer): number => check.dice.max + bonusOf(check.modifiers);
  const best = sure.reduce((one, other) => (scoreOf(other) > scoreOf(one) ? other : one));
  const { member, check } = best;
  if (stage.trap.notice.skill === NO_ROLL) return `They notice it with no roll${marchText(stage)}.`;
  const who = `${names(stage, sure)} ${sure.length > 1 ? "notice" : "notices"}`;
  if (!isPassiveScore(stage, check)) return `${who} it in passing, on any roll${marchText(stage)}.`;
  const score = `${sure.length > 1 ? `${nameOf(stage, member)}'s ` : ""}${check.label}`;
  return `${who} the clue with no roll (${score}: ${scoreOf(best)}). Let the players work out the rest.`;
}

function bestText(stage: Stage, [best, second]: readonly Noticer[]): string {
  if (!best) return "";
  if (!second) return ` (only ${nameOf(stage, best.member)} can)`;
  const who = second.chance < best.chance - 1e-9 ? "" : " and others";
  return ` (best: ${nameOf(stage, best.member)}${who}, ${percent(best.chance)})`;
}

function noticeLine(stage: Stage, { notice }: Detection): string {
  const passing = noticers(stage, false);
  const sure = passing.filter(({ chance }) => isSure(chance));
  if (sure.length > 0) return sureText(stage, sure);
  if (notice === 0) return `Nobody can find it, even by searching${marchText(stage)}.`;
  const unsought =
    passing.length > 0
      ? `They notice it in passing ${percent(chanceInPassing(stage))} of the time${bestText(stage, passing)}`
      : "Nobody notices it in passing";
  const sought = `If all search, they find it ${percent(notice)} of the time${bestText(stage, noticers(stage, true))}`;
  return `${unsought}${marchText(stage)}. ${sought}.`;
}

interface Try extends Fixer {
  readonly label: string;
  readonly chance: number;
}

/** Each first try that has any hope, in the order that the party would choose. A DC that is rolled gives several. */
function triesAt(stage: Stage, running: boolean): Try[] {
  const tries: Try[] = [];
  solve(stage, 1, (scene) => {
    arm(scene, []);
    withFixers(scene, running, (fixers) => {
      for (const fixer of fixers.filter(({ way }) => way.result !== "spends"))
        withCheck(scene, fixer.member, fixer.way, fixer.request, (check) => {
          if (check && chanceToPass(check) > 0)
            tries.push({ ...fixer, label: check.label, chance: chanceToPass(check) });
        });
    });
  });
  return tries;
}

function stopLine(stage: Stage): string {
  const beforehand = triesAt(stage, false);
  const tries = beforehand.length > 0 ? beforehand : triesAt(stage, true);
  const [best] = tries;
  if (!best) {
    const otherwise = stage.trap.disable.some(({ byChoice, result }) => byChoice || result === "spends");
    return `Nobody here can ${otherwise ? "simply " : ""}disarm it.`;
  }
  const { member, way, label, needed } = best;
  const when = beforehand.length > 0 ? "" : " once it has gone off";
  if (way.skill === NO_ROLL) return `Stopping it${when} takes no roll${way.label ? `: ${way.label}` : ""}.`;
  const chances = tries.flatMap((one) => (one.member === member && one.way === way ? one.chance : []));
  const chance = [...new Set([Math.min(...chances), Math.max(...chances)].map((one) => percent(one)))].join(" to ");
  const times = needed > 1 ? `, ${needed} successes needed` : "";
  return `${nameOf(stage, member)} is best placed to stop it${when} (${label}, ${chance} a try${times}).`;
}

/** Whether it lessens harm, or helps with one of the trap's own rolls. Help with a death save comes too late. */
function blunts(stage: Stage, { rule }: Given): boolean {
  if (rule.damage || rule.reduce || rule.immune || rule.staysUp || rule.temporaryHp || rule.flies || rule.deflect)
    return true;
  if (rule.eases) return true;
  return allEffects(stage.trap.effects).some((effect) => {
    if (effect.kind !== "test" && effect.kind !== "attack") return false;
    const roll =
      effect.kind === "test"
        ? ({ role: "resist", skill: effect.skill } as const)
        : ({ role: "attack", skill: effect.against } as const);
    return !rule.spots && meetsRoll(stage, rule, { ...roll, traits: effect.traits, threat: threatIn(stage, effect) });
  });
}

function bluntLine(stage: Stage, counted: readonly Given[]): string[] {
  const parts = stage.members.flatMap((character, member) => {
    const own = [
      ...appliedBySystem(stage, character),
      ...counted.filter((given) => given.holder === member && blunts(stage, given)),
    ];
    return own.length > 0 ? `${character.name}'s ${listed([...new Set(own.map((given) => given.name))])}` : [];
  });
  return parts.length > 0 ? [`Blunted by ${parts.join("; ")}.`] : [];
}

export function partyLines(stage: Stage, found: Detection, counted: readonly Given[]): string[] {
  if (isUntrapped(stage.trap)) return [];
  if (stage.trap.tags?.includes("harmless") && found.notice === 0) return ["There is no trap to find or disarm."];
  // No one member stops a room, and its card gives each their job.
  const isRoom = hasZones(stage.trap) && firstJobs(stage).length > 0 && triesAt(stage, false).length === 0;
  return [noticeLine(stage, found), ...(isRoom ? [] : [stopLine(stage)]), ...bluntLine(stage, counted)];
}
