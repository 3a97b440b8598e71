/** The only code that writes a file. A file is replaced whole or left as it was, by one command at a time. */

import { constants, existsSync, promises } from "node:fs";
import { dirname } from "node:path";
import { isPlainFile, onDisk, refuseFile, textAsRead, textNow, trueName } from "./files.ts";

/** The lock of a command that was killed lapses after `stale` milliseconds, and the retries outlast that. */
const LOCKING = {
  realpath: false,
  stale: 4_000,
  retries: { retries: 150, minTimeout: 10, maxTimeout: 100, randomize: true },
  // It is lost only by a command that was suspended in mid-write, whose file is still replaced whole.
  onCompromised: (): void => undefined,
};

/** Writes the file if `isDue`, which is asked under the lock, and says whether it did. */
async function replace(path: string, content: string | Uint8Array, isDue = async () => true): Promise<boolean> {
  const [{ default: writeFileAtomic }, { default: lockfile }] = await Promise.all([
    import("write-file-atomic"),
    import("proper-lockfile"),
  ]);
  return onDisk(path, async () => {
    if (existsSync(path) && !isPlainFile(path))
      refuseFile(path, "file", "This is a folder, a pipe or a device.", "Name a file.");
    // The library retries after any error, so a folder that cannot be written to is found out first.
    await promises.access(`${dirname(trueName(path))}/`, constants.W_OK);
    const release = await lockfile.lock(trueName(path), LOCKING);
    try {
      if (!(await isDue())) return false;
      // The library does not notice when a filling disk takes only part of the text, so Node writes it.
      await writeFileAtomic(path, "", { tmpfileCreated: (temporary) => promises.writeFile(temporary, content) });
      return true;
    } finally {
      await release().catch(() => undefined);
    }
  });
}

export function mustNotBeInput(path: string): void {
  if (textAsRead(path) === undefined) return;
  const cause = "This command reads this file, and writing over it would lose what it holds.";
  refuseFile(path, "file-exists", cause, "Choose another name.");
}

/** For what a command has made anew. A file that it has read is changed with `changeFile`. */
export async function writeText(path: string, content: string | Uint8Array): Promise<void> {
  mustNotBeInput(path);
  await replace(path, content);
}

/** Undefined where there is no such file. */
export const latestText = async (path: string): Promise<string | undefined> =>
  isPlainFile(path) ? textNow(path, (await import("../api/file-text.ts")).MAP_LIMITS.bytes) : undefined;

/**
 * Applies a change to what the file holds now, and gives the new text. The change is worked out before the lock is
 * taken, so a slow one keeps nobody waiting. If another command writes meanwhile, it is worked out again.
 */
export async function changeFile(
  path: string,
  change: (latest: string | undefined) => string | Promise<string>,
): Promise<string> {
  for (;;) {
    const latest = await latestText(path);
    const text = await change(latest);
    if (text === latest || (await replace(path, text, async () => (await latestText(path)) === latest))) return text;
  }
}

/** The same for a file that the command has read. If it has been deleted since, what was read stands in for it. */
export function changeInput(path: string, change: (latest: string) => string | Promise<string>): Promise<string> {
  return changeFile(path, (latest) => change(latest ?? textAsRead(path) ?? ""));
}
