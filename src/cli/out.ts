import { refuse } from "../api/errors.ts";
import { mustBeNew } from "./files.ts";

export interface OutFlags {
  readonly out?: string;
  readonly force?: boolean;
}

/** Refuses before any work is done. A dash is standard output. */
export function checkOut({ out, force }: OutFlags): void {
  if (out !== undefined && out !== "-") mustBeNew(out, force);
}

/** A game may be saved over the file that it was resumed from. */
export function checkSave({ save, resume, force }: { save?: string; resume?: string; force?: boolean }): void {
  if (save === "-") refuse("bad-flags", "A game is saved again and again, so --save needs a file.", "Name one.");
  if (save !== undefined && save !== resume) mustBeNew(save, force);
}
