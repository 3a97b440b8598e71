import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Whole processes, from start to exit, in an empty environment. */

export const built = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
export const CLI = built("../../dist/cli.cjs");

export function node(...words: string[]): string {
  return execFileSync(process.execPath, words, { env: {}, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
/** A child's peak starts from the size of its parent, so a small process stands between them. */
const RELAY = `require("child_process").spawnSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })`;

export function peakMegabytes(...words: string[]): number {
  const printed = node("-e", RELAY, "--", "--import", PRINT_PEAK, ...words);
  return Number(printed.trimEnd().split("\n").at(-1)) / 1_024;
}
