import { existsSync } from "node:fs";
import { USUAL_LEVEL } from "../../api/context.ts";
import { refuse } from "../../api/errors.ts";
import { copyOf, newTrap, packJsonSchema, writeNewFile } from "../../api/homebrew.ts";
import type { Trap } from "../../api/index.ts";
import { labelled } from "../../api/inputs.ts";
import { contextFor, defaultPartyFor, trapContextFor } from "../context.ts";
import { writeText } from "../files.ts";
import type { Flags } from "../flags.ts";
import { checkOut } from "../out.ts";
import { print, printJson, warn } from "../terminal.ts";

interface NewFlags extends Flags {
  readonly template?: string;
  readonly from?: string;
  readonly asPack?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

/** From the built command line, in dist/. */
const SCHEMA = new URL("../schema/pack.schema.json", import.meta.url);

async function startingTrap(systemId: string | undefined, flags: NewFlags): Promise<Trap> {
  const { from, template } = flags;
  if (from !== undefined && template !== undefined)
    refuse("bad-flags", "--from and --template both say what to start from.", "Give one of them.");
  if (from !== undefined) return copyOf((await trapContextFor(from, flags, systemId)).trap);
  if (flags.set ?? flags.with ?? flags.trap)
    refuse("bad-flags", "--set, --with and --trap need a trap to start from.", "Name one with --from.");
  const { system, party = defaultPartyFor(system, USUAL_LEVEL, flags) } = await contextFor(systemId, flags);
  return labelled("--template", () => newTrap(system, party, template));
}

export async function newCommand(systemId: string | undefined, flags: NewFlags): Promise<void> {
  const { out, json, asPack } = flags;
  checkOut(flags);
  const trap = await startingTrap(systemId, flags);
  const textFor = (file: string, schema?: string): string => writeNewFile(trap, file, { pack: asPack, schema });
  if (out === undefined || out === "-" || json) print([textFor(json ? ".json" : ".yaml").trimEnd()]);
  if (out === undefined || out === "-") return;
  await writeText(out, textFor(out, existsSync(SCHEMA) ? SCHEMA.href : undefined));
  warn(`Wrote ${out}. Edit it, then run: trapwright check ${out}`);
}

export function schemaCommand(): void {
  printJson(packJsonSchema());
}
