import { createInterface } from "node:readline";
import { InputError, refuse } from "../api/errors.ts";
import { mustBeNew, writeText } from "./files.ts";
import { print, warn } from "./terminal.ts";

export interface LoopOptions {
  /** Where the game is kept. */
  file?: string;
  /** A person is typing. Otherwise there are no prompts, the first mistake ends the run, and nothing is saved until the end. */
  readonly interactive: boolean;
  /** Nothing is printed along the way. */
  readonly quiet: boolean;
}

/** What the loop needs of a game, whether of a trap or on a field. */
export interface Session {
  run(line: string): Promise<void>;
  /** The text of its saved file. */
  stored(file: string): Promise<string>;
  /** Called at every save, even where the game has no file. */
  saved?(): Promise<void> | undefined;
  /** The words that Tab completes. */
  vocabulary(): readonly string[];
}

type LineReader = (prompt: string) => Promise<string | undefined>;

/** Reads a game's commands from flags or from standard input, and keeps the game in its file. */
export class CommandLoop {
  /** The next line, for a command that has a question of its own. */
  read: LineReader = async () => undefined;
  private readonly session: Session;
  private readonly options: LoopOptions;
  private allowsRetry = false;

  constructor(session: Session, options: LoopOptions) {
    this.session = session;
    this.options = options;
  }

  /** Commands that came with a flag. `place` says where a mistake in one of them is. */
  async runAll(
    given: readonly string[] = [],
    place = (number: number): string => `--do, command ${number}`,
  ): Promise<void> {
    const lines = given.flatMap((text) => text.split(/[;\n]/));
    await this.runLines(async () => lines.shift(), place);
  }

  async listen(): Promise<void> {
    const { interactive } = this.options;
    const completer = (line: string): [string[], string] => {
      const start = /\S*$/.exec(line)?.[0] ?? "";
      const words = new Set(this.session.vocabulary().map((word) => `${word.toLowerCase()} `));
      return [[...words].filter((word) => word.startsWith(start)), start];
    };
    const input = createInterface({ input: process.stdin, ...(interactive && { output: process.stdout, completer }) });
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

  async save(file: string | undefined = this.options.file): Promise<void> {
    if (file !== undefined) await writeText(file, await this.session.stored(file));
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
    const file = typed || this.options.file;
    if (file === undefined) refuse("bad-command", "The game has no file yet.", 'Type "save game.json".');
    if (file !== this.options.file) mustBeNew(file, false);
    if (this.options.interactive) await this.save(file);
    this.options.file = file;
    this.say([`The game is kept in ${file}.`]);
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
        await this.reportingMistakes(() => this.session.run(command));
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.problems.map(({ code, cause, fix }) => ({ code, cause, fix, place: place(number) })));
    }
  }
}
