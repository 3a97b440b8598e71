import { CommanderError } from "commander";
import { InputError } from "../api/index.ts";
import { forgetInputs } from "./files.ts";
import { program } from "./program.ts";
import { warn } from "./terminal.ts";

export { SYSTEM_IDS } from "../api/index.ts";

/** Runs one command, and leaves its status in `process.exitCode`. Another may follow it in the same process. */
export async function runCommand(words: readonly string[]): Promise<void> {
  try {
    await program(words[0] ?? "roll").parseAsync(words.length > 0 ? words : ["roll"], { from: "user" });
  } catch (error) {
    if (error instanceof InputError) warn(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  } finally {
    forgetInputs();
  }
}
