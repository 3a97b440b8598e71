import { toBase64 } from "@exodus/bytes/base64.js";
import { slug } from "../../common/words.ts";

/** One file of an export, which the caller saves. */
export interface ExportFile<Content = string> {
  readonly name: string;
  readonly content: Content;
}

/** The files that an export makes, and warnings about them. */
export interface Exported<Content = string> {
  readonly files: readonly ExportFile<Content>[];
  /** What the format could not hold. */
  readonly warnings: readonly string[];
}

/** How an export's files are named and divided. */
export interface FileOptions {
  /** The file's name, without its extension. */
  readonly stem: string;
  /** It may be several files, where the other tool wants that. */
  readonly apart?: boolean;
}

export function stemOf(title: string): string {
  return slug([...slug(title)].slice(0, 50).join("")) || "export";
}

/** For a name that must be Latin letters, digits and single hyphens. */
export function plainName(name: string): string {
  return slug(stemOf(name).replace(/[^a-z\d]/g, "-")) || "table";
}

/** Gives each name that it is asked for once, and then with a number. */
export function distinct(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let free = name;
    for (let copy = 2; taken.has(free); copy++) free = `${name}-${copy}`;
    taken.add(free);
    return free;
  };
}

export function base64(text: string): string {
  return toBase64(new TextEncoder().encode(text));
}

export function dataUri(svg: string): string {
  return `data:image/svg+xml;base64,${base64(svg)}`;
}
