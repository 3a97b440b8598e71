import { FIELD_LIMITS, fieldRules } from "../../ambush/field.ts";
import { RUNS } from "../../ambush/odds.ts";
import { USUAL_SEED } from "../../ambush/play.ts";
import { ambushOdds, type Field, makeField, SYSTEM_IDS, type System, viewField } from "../../api/index.ts";
import { oneOf, refuse, wholeNumber } from "../../common/errors.ts";
import { FIELD_APPROACHES } from "../../model/capabilities/field.ts";
import { systemThatHas } from "../field/capable.ts";
import { fieldLines } from "../field/drawing.ts";
import { ambushLines } from "../field/report.ts";
import { FieldSession } from "../field/session.ts";
import { formats, readText, writeText } from "../files.ts";
import { checkOut, checkSave } from "../out.ts";
import { type Flags, flagged, seedOf, settingFor } from "../setting.ts";
import { print, printJson, style, warn } from "../terminal.ts";

interface FieldFlags extends Flags {
  readonly example?: boolean;
  readonly play?: boolean;
  readonly auto?: boolean;
  readonly do?: readonly string[];
  readonly out?: string;
  readonly resume?: string;
  readonly approach?: string;
  readonly rounds?: string;
  readonly runs?: string;
  readonly save?: string;
  readonly force?: boolean;
}

function counting(flags: FieldFlags, flag: "rounds" | "runs", low: number, high: number): number | undefined {
  const typed = flags[flag];
  return typed === undefined
    ? undefined
    : flagged(`--${flag}`, () => wholeNumber(`The number of ${flag}`, typed, low, high));
}

async function exampleText(): Promise<string> {
  const system = await systemThatHas("field");
  return (await formats()).writeField(makeField(system, fieldRules(system).example), "");
}

/** The layout as it stands before any dice, with everyone at the start of their path. */
function planLines(system: System, field: Field): string[] {
  const { layout } = field.now;
  const view = viewField(system, {
    ...field,
    now: { ...field.now, state: { ...field.now.state, round: 0, facts: {}, sheets: [] } },
  });
  const creatures = view.creatures.map((creature, index) => {
    const [at, ...path] = layout.creatures[index]?.route ?? [];
    return { ...creature, at, path };
  });
  const traps = view.traps.map((trap, index) => ({ ...trap, fuse: layout.traps[index]?.fuse }));
  return fieldLines(system, { ...view, creatures, traps }, false);
}

async function play(system: System, field: Field, file: string, flags: FieldFlags): Promise<void> {
  const listens = (flags.play === true || (flags.resume !== undefined && !flags.do && !flags.auto)) && file !== "-";
  const interactive = listens && process.stdin.isTTY === true;
  const rounds = counting(flags, "rounds", 1, FIELD_LIMITS.rounds);
  const kept = flags.save ?? (flags.resume === "-" ? undefined : flags.resume);
  const session = new FieldSession(system, field, { file: kept, interactive, quiet: flags.json === true });
  session.open();
  await session.obeyAll(flags.do);
  if (interactive) {
    session.show();
    print([style.dim('"help" lists the commands, and "quit" ends.')]);
  }
  if (listens) await session.listen();
  if (flags.auto) await session.obeyAll([`auto ${rounds ?? ""}`], "--auto");
  await session.save();
  const { seed } = field.plan;
  if (flags.json) printJson({ seed, ...viewField(system, session.field) });
  else {
    if (!interactive) session.show();
    print([style.dim(`Seed ${seed}.`)]);
  }
}

export async function fieldCommand(named: string | undefined, flags: FieldFlags): Promise<void> {
  const { example, resume, out, save } = flags;
  if ([named, resume, example].filter(Boolean).length !== 1)
    refuse(
      "bad-flags",
      "Give one field.",
      'Name its file, or --resume one. "--example --out ambush.yaml" writes one to edit.',
    );
  const file = named ?? resume ?? "example.yaml";
  const playing = Boolean(flags.play || flags.auto || flags.do || resume);
  if (save !== undefined && !playing)
    refuse("bad-flags", "Solving a field changes nothing, so there is nothing to save.", "Add --play, --do or --auto.");
  if (out !== undefined && playing) refuse("bad-flags", "--out writes a field without playing it.", "Use --save.");
  checkOut(flags);
  checkSave(flags);
  const text = example ? await exampleText() : await readText(file);
  const { readField, systemOf, writeField } = await formats();
  const declared = systemOf(text, file);
  const { system, rules } = await settingFor(
    SYSTEM_IDS.find((id) => id === declared) ?? (await systemThatHas("field")).id,
    flags,
  );
  const { approach: typed } = flags;
  const approach =
    typed === undefined
      ? undefined
      : flagged("--approach", () => oneOf("an approach for a field", typed, FIELD_APPROACHES));
  const read = readField(system, text, file, { rules });
  if (out !== undefined) {
    const field = readField(system, text, file, { rules, approach, ...(flags.seed && { seed: seedOf(flags) }) });
    if (out === "-") return print([writeField(field, flags.json ? ".json" : "").trimEnd()]);
    await writeText(out, writeField(field, out));
    return warn(`Wrote ${out}. Edit it, then run: trapwright field ${out}`);
  }
  if (playing) {
    const settled = (["seed", "rule", "approach"] as const).find((flag) => flags[flag] !== undefined);
    if (read.steps.length > 0 && settled)
      refuse("bad-flags", `This field has been played on, so its ${settled} is settled.`, `Leave out --${settled}.`);
    const seed =
      read.steps.length > 0 ? (read.plan.seed ?? USUAL_SEED) : seedOf({ seed: flags.seed ?? read.plan.seed });
    return play(system, readField(system, text, file, { rules, seed, approach }), file, flags);
  }
  const odds = ambushOdds(system, read, {
    approach,
    seed: flags.seed === undefined ? undefined : seedOf(flags),
    rounds: counting(flags, "rounds", 1, FIELD_LIMITS.rounds),
    runs: counting(flags, "runs", RUNS.fewest, RUNS.most),
  });
  if (flags.json) printJson(odds);
  else print([...planLines(system, read), "", ...ambushLines(system, odds)]);
}
