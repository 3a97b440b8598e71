import { type Drawn, drawTraps, GENERATOR_VERSION, LIMITS, loadSystem, odds, type Trap } from "../../api/index.ts";
import { refuse, wholeNumber } from "../../common/errors.ts";
import { abridged } from "../../engine/odds/brief.ts";
import type { Borrowed } from "../../workshop/borrow.ts";
import { type FilterFlags, filtersOf, ownFlags } from "../filters.ts";
import { facesIn } from "../play/words.ts";
import { MARGIN, trapLines } from "../render/card.ts";
import { hanging, wrapped } from "../render/text.ts";
import { type Flags, flagged, partyName, partyOfLevel, SOME_LEVEL, seedOf, settingFor } from "../setting.ts";
import { print, printJson, style } from "../terminal.ts";

function stepText({ table, name, dice, face, text, note }: Drawn["steps"][number]): string {
  return `${table?.replace(/^.*\//, "") ?? name}, ${face} on ${dice}: ${text}${note ? ` (${note})` : ""}`;
}

/** A converted trap's id does not rebuild it, so we give the command that does. */
function originLines(borrowed: Borrowed | undefined, { party, rule = [] }: Flags): string[] {
  if (!borrowed) return [];
  const { original, trap, level, lost } = borrowed;
  const setting = [`--level ${level}`, ...(party ? [`--party ${party}`] : []), ...rule.map((one) => `--rule ${one}`)];
  const command = `trapwright convert ${original.id} --to ${trap.system} ${setting.join(" ")} --out trap.yaml`;
  return [...hanging("Lost", MARGIN, lost, style.dim), ...hanging("Keep", MARGIN, [command], style.dim)];
}

export async function rollCommand(
  systemId: string | undefined,
  flags: Flags & FilterFlags & { count?: string; difficulty?: string; dice?: string; from?: string },
): Promise<void> {
  const { system, rules, party: given } = await settingFor(systemId, flags);
  const filters = filtersOf(system, flags);
  const source = flags.from === undefined ? system : await loadSystem(flags.from);
  if (flags.from !== undefined && (filters.rating !== undefined || flags.pack))
    refuse(
      "bad-flags",
      "With --from, traps are rolled for the party's level, from that system's own.",
      "Leave out the rating and --pack.",
    );
  const options = ownFlags(source, { ...flags });
  const level =
    source.traps.levelAt?.(options ?? {}) ??
    (filters.rating === undefined ? SOME_LEVEL : system.traps.levelFor({ level: filters.rating }));
  const party = given ?? partyOfLevel(system, level, flags);
  const count = flagged("--count", () => wholeNumber("The count", flags.count ?? 1, 1, LIMITS.count));
  const { difficulty } = flags;
  flagged("--difficulty", () => source.traps.ratingFor(party, difficulty));
  const seed = seedOf(flags);
  const faces = flagged("--dice", () => facesIn(flags.dice ?? ""));
  const wanted = { ...filters, seed, party, rules, count, difficulty, options, faces };
  const borrowed =
    flags.from === undefined
      ? undefined
      : (await import("../../workshop/borrow.ts")).borrowTraps(source, system, wanted);
  const drawn = borrowed ?? drawTraps(system, wanted);
  const traps = drawn.map(({ trap }) => trap);
  const oddsOf = (trap: Trap): ReturnType<typeof odds> => odds(system, trap, { party, rules });
  if (flags.json) {
    printJson({
      seed,
      generator: GENERATOR_VERSION,
      traps,
      odds: traps.map((trap) => abridged(oddsOf(trap))),
      steps: drawn.map(({ steps }) => steps),
      from: borrowed?.map(({ original, level, matched, lost }) => ({ id: original.id, level, matched, lost })),
    });
    return;
  }
  for (const [index, { trap, steps }] of drawn.entries()) {
    const rolls = hanging("Rolled", MARGIN, steps.map(stepText), style.dim);
    print([
      ...trapLines(system, trap, oddsOf(trap), partyName(party, flags)),
      ...rolls,
      ...originLines(borrowed?.[index], flags),
      "",
    ]);
  }
  const hint = given ? "" : " Add --level N or --party FILE for your own table.";
  print(wrapped(`Seed ${seed}.${hint}`).map((line) => style.dim(line)));
}
