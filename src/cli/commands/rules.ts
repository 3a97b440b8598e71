import { settleRules, stockingChoices } from "../../api/assumptions.ts";
import type { Assumption, Rules } from "../../api/index.ts";
import { labelled } from "../../api/inputs.ts";
import { contextFor } from "../context.ts";
import { type Flags, rulesIn } from "../flags.ts";
import { hanging, wrapped } from "../render/text.ts";
import { print, printJson, style } from "../terminal.ts";

function range(assumption: Assumption, value: unknown): string {
  if (assumption.kind === "choice") return `or ${assumption.choices.filter((choice) => choice !== value).join(", ")}`;
  return assumption.kind === "number" ? `${assumption.min} to ${assumption.max}` : "any dice";
}

export async function rulesCommand(systemId: string | undefined, flags: Flags): Promise<void> {
  const { system } = await contextFor(systemId, { ...flags, rule: [] });
  const ofStocking = stockingChoices(system).assumptions;
  const values: Rules = labelled("--rule", () => settleRules([...system.assumptions, ...ofStocking], rulesIn(flags)));
  const valued = (assumption: Assumption): object => ({ ...assumption, value: values[assumption.id] });
  const lines = (assumption: Assumption): string[] => [
    `${style.bold(`${assumption.id}=${values[assumption.id]}`)} ${style.dim(`(${range(assumption, values[assumption.id])})`)}`,
    ...hanging("", 2, [assumption.reason]),
  ];
  if (flags.json)
    printJson([...system.assumptions.map(valued), ...ofStocking.map((one) => ({ ...valued(one), only: "stock" }))]);
  else
    print([
      ...wrapped(`What we assume where the ${system.name} rules are silent. Change any with --rule name=value.`),
      "",
      ...system.assumptions.flatMap(lines),
      "",
      'For "stock" only:',
      ...ofStocking.flatMap(lines),
    ]);
}
