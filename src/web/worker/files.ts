import { refuse } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { decodeText } from "../../files/reading/text.ts";

export async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.fileBytes)
    refuse("limit", `${file.name} is too large.`, `The limit is ${LIMITS.fileBytes / 1e6} MB.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
