import {
  act,
  type Game,
  loadSystem,
  playerLog,
  resumeGame,
  SYSTEM_IDS,
  type System,
  startGame,
  viewGame,
} from "../../api/index.ts";
import { locating, refuse } from "../../common/errors.ts";
import { formats, readText, writeText } from "../files.ts";
import { checkSave } from "../out.ts";
import { eventLines, memberRows, playerLines } from "../play/screen.ts";
import { TrapSession } from "../play/session.ts";
import { facesIn } from "../play/words.ts";
import {
  type Flags,
  flagged,
  partyOfLevel,
  seedOf,
  settingFor,
  systemInId,
  systemNamed,
  trapSetting,
  whoIsWhere,
} from "../setting.ts";
import { print, printJson, style, warn } from "../terminal.ts";
import { type PlanFlags, planOf } from "./odds.ts";

interface PlayFlags extends Flags, PlanFlags {
  readonly dice?: string;
  readonly do?: readonly string[];
  readonly ask?: boolean;
  readonly auto?: boolean;
  readonly player?: boolean;
  readonly save?: string;
  readonly resume?: string;
  readonly force?: boolean;
}

/** A game, and for a trap in a stocked dungeon, how to record there what became of it. */
type Begun = [System, Game, ((game: Game) => Promise<void>)?];

const SETTLED_BY_A_SAVE = ["party", "after", "trap", "level", "size", "seed", "rule", "set", "with", "caught"] as const;

async function resumed(file: string, trap: string | undefined, flags: PlayFlags): Promise<Begun> {
  const extra = trap === undefined ? SETTLED_BY_A_SAVE.find((flag) => flags[flag] !== undefined) : "trap";
  if (extra) refuse("bad-flags", `A saved game has its own ${extra}.`, `Leave out ${trap ?? `--${extra}`}.`);
  const text = await readText(file);
  const { systemOf, readGame } = await formats();
  const declared = systemNamed(systemOf(text, file), flags);
  const system = await loadSystem(SYSTEM_IDS.find((id) => id === declared) ?? (SYSTEM_IDS[0] as string));
  const { game, diverged } = resumeGame(system, readGame(system, text, file));
  if (diverged)
    warn(
      `${file}: its steps no longer lead to its saved state, perhaps because a rule was corrected. The game goes on from that state, and undo stops there.`,
    );
  const { dice } = flags;
  return [
    system,
    dice === undefined ? game : flagged("--dice", () => act(system, game, { kind: "faces", faces: facesIn(dice) })),
  ];
}

async function started(wanted: string | undefined, flags: PlayFlags): Promise<Begun> {
  if (wanted === undefined) refuse("missing-trap", "No trap is named.", "Give a trap, or --resume FILE.");
  const setting = /^([\w-]+\/)?none$/i.test(wanted)
    ? { ...(await settingFor(systemInId(wanted), flags)), trap: null, dungeon: undefined }
    : await trapSetting(wanted, flags);
  const { system, trap, rules, wounds, dungeon, party = partyOfLevel(system, 1, flags) } = setting;
  const faces = flagged("--dice", () => facesIn(flags.dice ?? ""));
  const options = { party, rules, wounds, faces, seed: seedOf(flags), caught: whoIsWhere(party, flags).caught };
  const { trap: number } = flags;
  if (!dungeon || number === undefined) return [system, startGame(system, trap, options)];
  if (flags.set ?? flags.with)
    refuse("bad-flags", "A dungeon's trap is played as it was placed.", "Leave out --set and --with.");
  const [{ gameAt, rememberGame }, { writeDungeon }] = await Promise.all([
    import("../../dungeon/play-state.ts"),
    import("../../files/dungeon.ts"),
  ]);
  const record = (game: Game): Promise<void> =>
    writeText(wanted, writeDungeon(system, rememberGame(system, dungeon, number, game)));
  return [system, gameAt(system, dungeon, number, options), wanted === "-" ? undefined : record];
}

export async function playCommand(wanted: string | undefined, flags: PlayFlags): Promise<void> {
  const plan = planOf(flags);
  checkSave(flags);
  const [system, game, record] =
    flags.resume === undefined ? await started(wanted, flags) : await resumed(flags.resume, wanted, flags);
  const { victim } = whoIsWhere(game.party, flags);
  const interactive = process.stdin.isTTY === true && !flags.auto && !flags.do;
  const file = flags.save ?? (flags.resume === "-" ? undefined : flags.resume);
  const session = new TrapSession(system, game, {
    file,
    interactive,
    victim,
    record,
    ask: flags.ask === true,
    quiet: Boolean(flags.json || flags.player || flags.auto),
  });
  const runToTheEnd = (): void => {
    session.game = locating(
      ({ code }) => (code === "bad-face" ? { place: "--dice" } : {}),
      () => act(system, session.game, { kind: "auto", ...plan, member: victim }),
    );
  };
  const stdinTaken = [wanted, flags.party, flags.after, flags.resume].includes("-");
  if (interactive) await session.save();
  if (flags.do || !stdinTaken) session.open();
  if (flags.do) await session.obeyAll(flags.do);
  else if (!flags.auto && !stdinTaken) await session.listen();
  // With faces but no commands and nobody to ask for any, the faces can only be for the trap going off.
  const springs = flags.auto || (!interactive && session.commands === 0 && flags.dice !== undefined);
  if (springs) runToTheEnd();
  await session.save();
  report(system, session.game, flags, springs);
  if (record) warn(`The trap's state is recorded in ${wanted}.`);
}

function report(system: System, game: Game, { json, player }: PlayFlags, whole: boolean): void {
  const view = viewGame(system, game);
  if (json) printJson(player ? { events: playerLog(game) } : { seed: game.seed, trap: game.trap?.id ?? null, ...view });
  else if (player) print(playerLines(game));
  else if (whole)
    print([
      ...eventLines(view.events, "Round 0"),
      "",
      ...memberRows(system, view).flat(),
      style.dim(`Seed ${game.seed}.`),
    ]);
  const unused = game.now.state.faces;
  if (unused.length > 0 && whole) warn(`These faces were not needed: ${unused.slice(0, 20).join(", ")}.`);
}
