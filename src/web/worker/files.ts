/** Reading the files that a GM picks or drops. One that is too large is refused before it is read. */

import { checkFileSize, checkMapFileSize, decodeText } from "../../api/file-text.ts";
import type { TextFile } from "../../api/inputs.ts";

async function read(file: File): Promise<TextFile> {
  return { name: file.name, text: decodeText(new Uint8Array(await file.arrayBuffer())) };
}

export async function readFile(file: File): Promise<TextFile> {
  checkFileSize(file.name, file.size);
  return read(file);
}

/** A map may be larger than any other file, since it can hold a picture. */
export async function readMapFile(file: File): Promise<TextFile> {
  checkMapFileSize(file.name, file.size);
  return read(file);
}
