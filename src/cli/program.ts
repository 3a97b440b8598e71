import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { Spec } from "./spec.ts";
import { ambushes } from "./specs/ambushes.ts";
import { dungeons } from "./specs/dungeons.ts";
import { exporting } from "./specs/exporting.ts";
import { finding } from "./specs/finding.ts";
import { importing } from "./specs/importing.ts";
import { packs } from "./specs/packs.ts";
import { running } from "./specs/running.ts";
import { table } from "./specs/table.ts";
import { tuning } from "./specs/tuning.ts";
import { write } from "./streams.ts";

const COMMANDS: readonly Spec[] = [
  finding,
  running,
  table,
  dungeons,
  ambushes,
  packs,
  tuning,
  importing,
  exporting,
].flat();

/** The headings of the help, with the commands under each. */
const HEADINGS: Readonly<Record<string, readonly string[]>> = {
  "Find a trap:": ["roll", "list", "show", "odds"],
  "Run it:": ["play", "table", "dice", "app"],
  "Your table:": ["party", "rules"],
  "Maps and ambushes:": ["stock", "dungeon", "craft", "field"],
  "Make your own:": ["new", "check", "tune", "convert", "schema"],
  "Other tools:": ["import", "export"],
};

function addCommand(
  root: Command,
  heading: string,
  { usage, about, flags, examples, signed = false, run }: Spec,
): void {
  const command = root.command(usage).description(about).helpGroup(heading).allowUnknownOption(signed);
  for (const [flag, help, repeats] of flags) {
    if (repeats === "each") command.option(flag, help, (one, all: string[] = []) => [...all, one]);
    else if (repeats) command.option(flag, help, (one, all?: string) => (all ? `${all},${one}` : one));
    else command.option(flag, help);
  }
  command.option("--json", "print JSON");
  const shown = examples.map((example) => `  trapwright ${command.name()} ${example}`);
  command.addHelpText("after", ["", "Examples:", ...shown].join("\n"));
  command.action(() => {
    const stray = signed && command.args.find((word) => /^--[a-z]/.test(word));
    if (stray) command.error(`error: unknown option '${stray}'`);
    return run(command.args.join(" ") || undefined, command.opts(), command.args);
  });
}

/** Given the name of a command, it leaves the others out. */
export function program(only = ""): Command {
  const root = new Command("trapwright")
    .description("Roll a trap, see what it will do to your party, and run it. With no command, it rolls one.")
    .version(manifest.version)
    .configureOutput({ writeOut: (text) => write("stdout", text), writeErr: (text) => write("stderr", text) })
    .configureHelp({
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/^\[options\] ?/, "")}`,
    })
    .addHelpText("after", '\n"trapwright COMMAND --help" lists its flags, with examples.')
    .showHelpAfterError("Add --help to see what is allowed.")
    .exitOverride();
  const isKnown = Object.values(HEADINGS).flat().includes(only);
  for (const [heading, names] of Object.entries(HEADINGS)) {
    const specs = names
      .filter((name) => !isKnown || name === only)
      .flatMap((name) => COMMANDS.filter(({ usage }) => usage.split(" ")[0] === name));
    for (const spec of specs) addCommand(root, heading, spec);
  }
  return root.commandsGroup("Other tools:").helpCommand(true);
}
