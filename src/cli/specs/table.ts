import { partyCommand } from "../commands/party.ts";
import { rulesCommand } from "../commands/rules.ts";
import { FORCE, RULE, type Spec, SYSTEM, WHO } from "../spec.ts";

export const table: readonly Spec[] = [
  {
    usage: "party [system]",
    about: "the default party, as a file to edit",
    flags: [SYSTEM, ...WHO, ["--out <file>", "write it here, as .yaml, .json or .csv"], FORCE],
    examples: ["starfinder --level 5 --out crew.yaml", "--party crew.csv"],
    run: partyCommand,
  },
  {
    usage: "rules [system]",
    about: "the assumptions that you can change, with their defaults and reasons",
    flags: [SYSTEM, RULE],
    examples: ["starfinder"],
    run: rulesCommand,
  },
];
