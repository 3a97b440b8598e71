/** Standard output and standard error. Node's streams are slow to load, so a pipe or a file is written without them. */

import { fstatSync, writeSync } from "node:fs";
import { cached } from "../api/values.ts";

const DESCRIPTORS = { stdout: 1, stderr: 2 } as const;

type Name = keyof typeof DESCRIPTORS;

let ownsProcess = false;
const opened = new Set<Name>();
const devices = new Map<Name, boolean>();

/** Until this is called, commands are taken to run inside another program, and keep to its streams. */
export function ownProcess(): void {
  ownsProcess = true;
}

/** A reader that has seen enough, such as `head`, closes the pipe. That is no error. */
function endIfClosed(error: NodeJS.ErrnoException): never {
  if (error.code !== "EPIPE") throw error;
  process.exit();
}

/** Once the stream is in use, all that follows goes through it, and so stays in order. */
export function stream(name: Name): NodeJS.WriteStream {
  if (!opened.has(name)) process[name].on("error", endIfClosed);
  opened.add(name);
  return process[name];
}

/** Whether it may be a terminal. On Windows, only the stream knows. */
const isDevice = (name: Name): boolean =>
  cached(devices, name, () => process.platform === "win32" || fstatSync(DESCRIPTORS[name]).isCharacterDevice());

/** The stream, if it is a terminal. */
export function terminalAt(name: Name): NodeJS.WriteStream | undefined {
  return isDevice(name) && stream(name).isTTY ? stream(name) : undefined;
}

export function write(name: Name, content: string | Uint8Array): void {
  if (!ownsProcess || opened.has(name) || isDevice(name)) return void stream(name).write(content);
  let rest = typeof content === "string" ? Buffer.from(content) : content;
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(DESCRIPTORS[name], rest));
  } catch (error) {
    // The stream can wait for a full pipe to empty.
    if ((error as NodeJS.ErrnoException).code === "EAGAIN") stream(name).write(rest);
    else endIfClosed(error as NodeJS.ErrnoException);
  }
}
