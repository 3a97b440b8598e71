import picocolors from "picocolors";
import { clamp, leavingOutNoted } from "../api/values.ts";
import { terminalAt, write } from "./streams.ts";

const { env } = process;

export const style: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  !env.NO_COLOR && (Number(env.FORCE_COLOR) > 0 || (terminalAt("stdout") !== undefined && env.TERM !== "dumb")),
);

/** Undefined for a pipe or a file, unless COLUMNS says otherwise. */
export function screenWidth(): number | undefined {
  return terminalAt("stdout")?.columns || Number(env.COLUMNS) || undefined;
}

/** For prose, which is hard to read in lines longer than 110, however wide the window is. */
export function width(): number {
  return clamp(screenWidth() ?? 100, 30, 110);
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) write("stdout", `${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print([JSON.stringify(value, leavingOutNoted, 2)]);
}

/** A message may quote a user's text, which must not be able to drive the terminal. */
export function warn(message: string): void {
  write("stderr", `${message.replace(/[^\n\P{Cc}]/gu, "?")}\n`);
}
