/** How a face hands over what the user gave it. */

import { locating } from "../common/errors.ts";

/** A file that has been read. Its name says its format, and is the place of any problem in it. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** The names are those of the fields of a request. */
type Input = "system" | "rules" | "level" | "size" | "gameFile" | "packFiles" | "number" | "options" | "values";

/** What a face calls each input, such as `--level`, so that a problem can say where to look. */
export type Labels = Readonly<Partial<Record<Input, string>>>;

/** Gives `label` as the place of any problem that has none yet. */
export function labelled<T>(label: string | undefined, work: () => T): T {
  return label === undefined ? work() : locating(({ place }) => ({ place: place ?? label }), work);
}
