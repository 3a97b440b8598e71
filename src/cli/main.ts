import { runCommand } from "./run.ts";
import { ownProcess } from "./streams.ts";

ownProcess();
runCommand(process.argv.slice(2));
