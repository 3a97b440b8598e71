import { createReadStream, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, LIMITS } from "../api/index.ts";
import type { TextFile } from "../api/inputs.ts";

/** The readers and writers are loaded only by a command that has a file to read or write. */
export const formats = (): Promise<typeof import("../api/formats.ts")> => import("../api/formats.ts");

const CAUSES: Readonly<Record<string, readonly [cause: string, fix: string]>> = {
  ENOENT: ["There is no such file or folder.", "Check the path."],
  ENOTDIR: ["Part of this path is not a folder.", "Check the path."],
  EISDIR: ["This is a folder.", "Name a file."],
  EACCES: ["You do not have permission for this file or its folder.", "Change the permissions, or use another."],
  EPERM: ["This file is protected, or another program has it open.", "Close it there, or use another."],
  ELOCKED: ["Another command is still writing this file.", "Try again when it has finished."],
  EROFS: ["This disk is read-only.", "Save elsewhere."],
  ENOSPC: ["The disk is full.", "Make room, or save elsewhere."],
  EDQUOT: ["Your share of the disk is full.", "Make room, or save elsewhere."],
  EFBIG: ["This disk has no room for so large a file.", "Make room, or save elsewhere."],
};

export function refuseFile(place: string, code: string, cause: string, fix?: string): never {
  throw new InputError([{ code, place, cause, fix }]);
}

export async function onDisk<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (typeof code !== "string") throw error;
    const [cause, fix] = CAUSES[code] ?? [`The system refused this file (${code}).`, "Try another path."];
    return refuseFile(path, "file", cause, fix);
  }
}

/** One name for a file, by whichever path or link it is reached. */
export const trueName = (path: string): string => (isPlainFile(path) ? realpathSync(path) : resolve(path));

const inputs = new Map<string, string>();

/** What the file held when this command first read it, if it has. */
export const textAsRead = (path: string): string | undefined => inputs.get(trueName(path));

export const forgetInputs = (): void => inputs.clear();

/** `-` is standard input. */
export async function readText(path: string, most?: number): Promise<string> {
  return (await readBoth(path, most)).text;
}

/** For a file that may not be text. */
export async function readBoth(path: string, most?: number): Promise<{ bytes: Uint8Array; text: string }> {
  const bytes = await bytesNow(path, most);
  const text = await decoded(bytes);
  if (path !== "-" && isPlainFile(path) && textAsRead(path) === undefined) inputs.set(trueName(path), text);
  return { bytes, text };
}

const decoded = async (bytes: Uint8Array): Promise<string> => (await import("../api/file-text.ts")).decodeText(bytes);

/** Reads a file without making it one of the command's inputs. */
export async function textNow(path: string, most?: number): Promise<string> {
  return decoded(await bytesNow(path, most));
}

function bytesNow(path: string, most: number = LIMITS.fileBytes): Promise<Uint8Array> {
  return onDisk(path, async () => {
    const tooLarge = (): never =>
      refuseFile(path, "limit", "This file is too large.", `The limit is ${most / 1e6} MB.`);
    if (isFile(path) && statSync(path).size > most) tooLarge();
    // A stream is slow to load, and is needed only for what has no size and may never end.
    if (path !== "-" && isPlainFile(path) && statSync(path).size > 0) return readFileSync(path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > most) tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}

export async function readFile(path: string): Promise<TextFile> {
  return { name: path, text: await readText(path) };
}

/** A party's file, which may be a workbook, a note or a web page. */
export async function readPartyFile(path: string): Promise<TextFile> {
  const [{ bytes }, { partyFileOf }] = await Promise.all([readBoth(path), import("../api/party-file.ts")]);
  return partyFileOf(path, bytes);
}

/** A map or a stocked dungeon, which may be larger than other files. */
export async function readMapFile(path: string): Promise<TextFile> {
  const { MAP_LIMITS } = await import("../api/file-text.ts");
  return { name: path, text: await readText(path, MAP_LIMITS.bytes) };
}

/** Whether an argument is meant as a file, even one that does not exist, and not as a name. */
export function namesAFile(wanted: string): boolean {
  return wanted === "-" || isFile(wanted) || /\.(ya?ml|json)$/i.test(wanted);
}

export function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

/** Not a pipe or a device either. */
export function isPlainFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function mustBeNew(path: string, force: boolean | undefined): void {
  if (!force && existsSync(path))
    refuseFile(path, "file-exists", "This file exists already.", "Add --force to replace it, or choose another name.");
}
