#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError } from "../api/index.ts";
import { program } from "./program.ts";
import { warn } from "./terminal.ts";

// A reader that has seen enough, such as `head`, closes the pipe. That is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
}

// Not awaited: the commands that load later import this file once it is bundled, and would wait for it for ever.
program()
  .parseAsync(process.argv.length > 2 ? process.argv.slice(2) : ["roll"], { from: "user" })
  .catch((error: unknown) => {
    if (error instanceof InputError) warn(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  });
