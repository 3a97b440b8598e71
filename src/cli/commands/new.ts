import { existsSync } from "node:fs";
import type { Trap } from "../../api/index.ts";
import { refuse } from "../../common/errors.ts";
import { packJsonSchema } from "../../files/authoring/json-schema.ts";
import { writeNewFile } from "../../files/authoring/new-file.ts";
import { copyOf, newTrap } from "../../workshop/templates.ts";
import { writeText } from "../files.ts";
import { checkOut } from "../out.ts";
import { type Flags, flagged, partyOfLevel, SOME_LEVEL, settingFor, trapSetting } from "../setting.ts";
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
  if (from !== undefined) return copyOf((await trapSetting(from, flags, systemId)).trap);
  if (flags.set ?? flags.with ?? flags.trap)
    refuse("bad-flags", "--set, --with and --trap need a trap to start from.", "Name one with --from.");
  const { system, party = partyOfLevel(system, SOME_LEVEL, flags) } = await settingFor(systemId, flags);
  return flagged("--template", () => newTrap(system, party, template));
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
