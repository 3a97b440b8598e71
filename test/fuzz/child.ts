import { InputError } from "../../src/api/index.ts";
import { READERS, systemOf } from "./readers.ts";

/** The process that reads, so that a hang or a flood of memory ends only it. It answers each input with an outcome. */

async function outcomeOf({ reader, system, text, file }) {
  const { read, use } = READERS[reader];
  let value: unknown;
  try {
    value = await read(systemOf(system), text, file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.length < 200_000 ? "refused" : "The refusal floods the screen";
  }
  await use(systemOf(system), value);
  return "used";
}

process.on("message", async (input) => process.send(await outcomeOf(input).catch((error) => String(error.stack))));
