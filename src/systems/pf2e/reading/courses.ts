import { set, times, when } from "../../../engine/blocks.ts";
import { allEffects } from "../../../engine/effect-tree.ts";
import type { Effect, Effects, RoundsEffect, TargetsEffect } from "../../../model/effects.ts";
import { tidy } from "../../d20/reading/figures.ts";
import { type RoutineStep, suffocating } from "../blocks.ts";
import type { Entries } from "./entries.ts";
import type { Findings } from "./findings.ts";
import type { Workings } from "./parts.ts";

/** What a routine keeps count of from round to round: water that rises, shots, and power that may run out. */

export interface Course {
  /** The sentences that it runs. */
  readonly words: readonly string[];
  readonly steps: readonly RoutineStep[];
  readonly ending?: Pick<RoundsEffect, "until" | "untilLabel">;
  /** It changes how the hazard is disabled. */
  readonly workings?: Workings;
  /** What becomes of each Strike of the routine, with its targets. */
  eachStrike?(strike: TargetsEffect): Effect;
}

const HAS_FIGURE = /\dd\d|\bDC\b|\bStrike|\bdamage\b/;
const RISES =
  /^(?:On|With) each [^.]*\bactions?, [^.]*\b(?:increas|rais)\w+ the (?:depth|level) of the water by (\d{1,2}) feet\.?$/;
const DROWNS =
  /^(?:Once|When) the \w+ is full(?: of water)?, [^.]*\bcreatures in (?:it|the \w+) (?:begin|start) (?:drowning|to drown)\.?$/;
const SHUTS = /\b(trapdoor|lid|hatch) (?:then )?(?:slams|swings|snaps) (?:shut|closed)/;
/** One who is in the water can work on what is this far above it. */
const REACH = 5;

const thoseHeld = (...effects: Effects): Effects => [{ kind: "targets", who: "held", effects }];

/** Under a lid, nobody climbs out. They get out as it is opened or broken. */
function underLid(lid: string, depth: number, { disable, parts, lost }: Workings, findings: Findings): Workings {
  const out = thoseHeld({ kind: "move", to: "clear", label: "gets out" });
  const requires = `not victim.held or water >= ${depth - REACH}`;
  findings.responses.splice(0, findings.responses.length, ...findings.responses.filter(({ condition }) => condition));
  findings.forgetGuess("climb");
  findings.remark(
    lid,
    `We took it that those inside can work on the trap once the water is ${REACH} feet from the top.`,
  );
  return {
    disable: disable.map((way) => ({ ...way, requires, ...(way.label.includes(lid) && { effects: out }) })),
    parts: parts.map((part) => (part.name === lid ? { ...part, lastEffect: out } : part)),
    lost,
  };
}

function flood(sentences: readonly string[], workings: Workings, findings: Findings): Course | undefined {
  const rises = sentences.find((text) => RISES.test(text));
  const drowns = sentences.find((text) => DROWNS.test(text));
  const about = tidy(findings.block.description ?? "");
  const depth = Number(/(\d{1,3})[ -]f(?:ee|oo)t[ -]deep/.exec(about)?.[1]);
  if (!rises || !drowns || !depth || !findings.drops || HAS_FIGURE.test(rises + drowns)) return undefined;
  const lid = SHUTS.exec(findings.block.abilities.map(({ text }) => text).join(" "))?.[1];
  if (!lid || !workings.disable.some(({ label }) => label.includes(lid))) return undefined;
  findings.counters.water = Number(/(\d{1,3}) feet of water/.exec(about)?.[1] ?? 0);
  return {
    words: [rises, drowns],
    steps: [
      { effects: [set("water", `min(${depth}, water + ${RISES.exec(rises)?.[1]})`)], repeats: true },
      { effects: [when(`water >= ${depth}`, "the water has reached the top", thoseHeld(suffocating()))], actions: 0 },
    ],
    workings: underLid(lid, depth, workings, findings),
  };
}

const FLAT =
  /^At the end of (?:its|the [\w' -]{1,30}) (?:turn|routine), (?:(?:it|the [\w' -]{1,30}) )?attempts? a DC (\d{1,2}) flat check\.?$/;
const STOPS = /^On a (failure|success), [^.]*\b(?:it|the trap|the hazard) (?:deactivates|stops|ends)\b/;

function runningDown(sentences: readonly string[], findings: Findings): Course | undefined {
  const at = sentences.findIndex((text) => FLAT.test(text));
  const [check = "", result = ""] = at < 0 ? [] : sentences.slice(at);
  const dc = Number(FLAT.exec(check)?.[1]);
  const degree = STOPS.exec(result)?.[1];
  if (!degree || dc < 2 || dc > 20 || HAS_FIGURE.test(result)) return undefined;
  findings.counters.spent = 0;
  const stops = when(`1d20 ${degree === "failure" ? "<" : ">="} ${dc}`, `its flat check is a ${degree}`, [
    set("spent", 1),
  ]);
  return {
    words: [check, result],
    steps: [{ effects: [stops], actions: 0 }],
    ending: { until: "spent", untilLabel: "it is spent" },
  };
}

const RELOADS = /^(?:It|The [\w' -]{1,30}) alternates? between (?:making Strikes|Striking) and Reloading\.?$/;

function reloading(sentences: readonly string[], { counters }: Findings): Course | undefined {
  const words = sentences.filter((text) => RELOADS.test(text));
  if (words.length === 0) return undefined;
  counters.loaded = 1;
  const eachStrike = (strike: Effect): Effect =>
    when("loaded", "it is loaded", [strike, set("loaded", 0)], [set("loaded", 1)]);
  return { words, steps: [], eachStrike };
}

const RUNS_OUT =
  /^After (?:making |firing )?(\d{1,3}) (?:Strikes|attacks|shots), (?:it|the [\w' -]{1,30}?) (?:[a-z ]{1,40} and )?(?:automatically )?(?:deactivates|stops|runs out of \w+)\.?$/;

function ammunition(sentences: readonly string[], { findings, done }: Entries): Course | undefined {
  const words = sentences.find((text) => RUNS_OUT.test(text));
  if (!words) return undefined;
  const fired = allEffects([...done.values()].flatMap((effects) => effects ?? [])).filter(
    ({ kind }) => kind === "attack",
  );
  findings.counters.shots = Number(RUNS_OUT.exec(words)?.[1]) - fired.length;
  return {
    words: [words],
    steps: [],
    ending: { until: "shots <= 0", untilLabel: "its shots are spent" },
    eachStrike: (strike) =>
      when("shots > 0", "it has shots left", [{ ...strike, effects: [...strike.effects, set("shots", "shots - 1")] }]),
  };
}

const FALLS_BACK =
  /^If there (?:are|is) no (?:creatures?|targets?) (?:for it )?to (?:attack|Strike)(?: and it has [a-z ]{1,30} grabbed)?, it instead (?:uses )?([A-Z][\w ]{1,40}?)s?\.?$/;

/** An action that takes the place of a Strike which finds no target. */
function fallingBack(sentences: readonly string[], entries: Entries): Course | undefined {
  const words = sentences.find((text) => FALLS_BACK.test(text));
  const { effects } = entries.actionNamed(FALLS_BACK.exec(words ?? "")?.[1] ?? "");
  if (!words || effects.length === 0) return undefined;
  entries.findings.counters.struck = 0;
  const eachStrike = (strike: TargetsEffect): Effect =>
    times(
      1,
      set("struck", 0),
      { ...strike, effects: [...strike.effects, set("struck", 1)] },
      when("not struck", "it had no target", effects),
    );
  return { words: [words], steps: [], eachStrike };
}

export function courseOf(routine: string, workings: Workings, entries: Entries): Course | undefined {
  const { findings } = entries;
  const sentences = tidy(routine).split(/(?<=\.) /);
  return (
    flood(sentences, workings, findings) ??
    runningDown(sentences, findings) ??
    reloading(sentences, findings) ??
    ammunition(sentences, entries) ??
    fallingBack(sentences, entries)
  );
}
