import { createInterface } from "node:readline";
import { InputError, quote, refuse } from "../api/errors.ts";
import { mustBeNew } from "./files.ts";
import { GameFile, type Keeping, type Stepped } from "./game-file.ts";
import { stream } from "./streams.ts";
import { print, warn } from "./terminal.ts";

export interface LoopOptions {
  /** Where the game is kept. */
  readonly file?: string;
  /** The file that the game was read from. */
  readonly from?: string;
  /** `file` may be replaced though it holds something else. */
  readonly force?: boolean;
  /** A person is typing. Otherwise there are no prompts, the first mistake ends the run, and nothing is saved until the end. */
  readonly interactive: boolean;
  /** Nothing is printed along the way. */
  readonly quiet: boolean;
}

/** What the loop needs of a game, whether of a trap or on a field. */
export interface Session<G extends Stepped> extends Keeping<G> {
  run(line: string): Promise<void>;
  /** Called at every save, even where the game has no file. */
  saved?(): Promise<void> | undefined;
  /** The words that Tab completes. */
  vocabulary(): readonly string[];
}

type LineReader = (prompt: string) => Promise<string | undefined>;

/** Reads a game's commands from flags or from standard input, and keeps the game in its file. */
export class CommandLoop<G extends Stepped> {
  /** The next line, for a command that has a question of its own. */
  read: LineReader = async () => undefined;
  private readonly session: Session<G>;
  private file?: GameFile<G>;
  private readonly options: LoopOptions;
  private allowsRetry = false;

  constructor(session: Session<G>, options: LoopOptions) {
    this.session = session;
    this.options = options;
    if (options.file !== undefined) this.file = new GameFile(session, options.file, options);
  }

  /** Commands that came with a flag. `place` says where a mistake in one of them is. */
  async runAll(
    given: readonly string[] = [],
    place = (number: number): string => `--do, command ${number}`,
  ): Promise<void> {
    const lines = given.flatMap((text) => text.split(/[;\n]/)).values();
    await this.runLines(async () => lines.next().value, place);
  }

  async listen(): Promise<void> {
    const { interactive } = this.options;
    const completer = (line: string): [string[], string] => {
      const start = /\S*$/.exec(line)?.[0] ?? "";
      const words = new Set(this.session.vocabulary().map((word) => `${word.toLowerCase()} `));
      return [[...words].filter((word) => word.startsWith(start)), start];
    };
    const input = createInterface({
      input: process.stdin,
      ...(interactive && { output: stream("stdout"), completer }),
    });
    const lines = input[Symbol.asyncIterator]();
    let closed = false;
    input.once("close", () => {
      closed = true;
    });
    this.allowsRetry = interactive;
    try {
      await this.runLines(
        async (prompt) => {
          input.setPrompt(prompt);
          if (interactive && !closed) input.prompt();
          const { value, done } = await lines.next();
          if (done && interactive) print([""]);
          return value;
        },
        (number) => `standard input:${number}`,
      );
    } finally {
      this.allowsRetry = false;
      input.close();
    }
  }

  async save(file: GameFile<G> | undefined = this.file): Promise<void> {
    await file?.save();
    await this.session.saved?.();
  }

  say(lines: readonly string[]): void {
    if (!this.options.quiet) print(lines);
  }

  /** A person who slips is told so, and may try again. */
  async reportingMistakes(work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!this.allowsRetry || !(error instanceof InputError)) throw error;
      for (const { cause, fix } of error.problems) warn([cause, fix].filter(Boolean).join(" "));
    }
  }

  async saveAs(typed: string): Promise<void> {
    const path = typed || this.file?.path;
    if (path === undefined) refuse("bad-command", "The game has no file yet.", 'Type "save game.json".');
    if (path !== this.file?.path) mustBeNew(path, false);
    const file = path === this.file?.path ? this.file : new GameFile(this.session, path);
    if (this.options.interactive) await this.save(file);
    this.file = file;
    this.say([`The game is kept in ${path}.`]);
  }

  /** A person goes on from what another command has saved. By then a number, or "undo", may mean something else. */
  private async runLine(line: string): Promise<void> {
    const hasMoved = this.options.interactive && (await this.file?.catchUp());
    if (hasMoved && /^\s*(\d|undo\b|back\b)/i.test(line))
      refuse(
        "file-changed",
        `The game has moved on, so ${quote(line)} was not done.`,
        "Type it again if you still mean it.",
      );
    await this.session.run(line);
  }

  private async runLines(next: LineReader, place: (number: number) => string): Promise<void> {
    let number = 0;
    this.read = (prompt) => {
      number++;
      return next(prompt);
    };
    try {
      for (let line = await this.read("> "); line !== undefined; line = await this.read("> ")) {
        if (/^\s*(q|quit|exit)\s*$/i.test(line)) return;
        const command = line;
        await this.reportingMistakes(() => this.runLine(command));
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.problems.map(({ code, cause, fix }) => ({ code, cause, fix, place: place(number) })));
    }
  }
}
