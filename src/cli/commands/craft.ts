import { craftRules, MOST_MATERIALS } from "../../api/ambush.ts";
import { type GivenContext, memberNamed, systemThatHas } from "../../api/context.ts";
import { refuse } from "../../api/errors.ts";
import { systemInId } from "../../api/find-trap.ts";
import { craft, findTrap, type Party, type Trap, withOptions } from "../../api/index.ts";
import { labelled } from "../../api/inputs.ts";
import { counted } from "../../api/wording.ts";
import { contextFor } from "../context.ts";
import { costText, kitText } from "../field/costs.ts";
import { trapsToMake } from "../field/traps-to-make.ts";
import { formats, namesAFile, readText } from "../files.ts";
import { type Flags, itemsIn, numberIn } from "../flags.ts";
import { grid, wrapped } from "../render/text.ts";
import { print, printJson, style } from "../terminal.ts";

interface CraftFlags extends Flags {
  readonly by?: string;
  readonly materials?: string;
  readonly free?: string;
}

function crafterOf(
  { system, party }: GivenContext,
  { by, party: file }: CraftFlags,
): Party["members"][number] | undefined {
  const { usualCrafter, freeTraps } = craftRules(system);
  if (by !== undefined) {
    return labelled("--by", () =>
      party
        ? party.members[memberNamed(party, by)]
        : refuse("bad-flags", "There is no party to pick from.", "Add --party FILE."),
    );
  }
  if (party && file === undefined) return usualCrafter(party.members[0]?.level ?? 1);
  return party?.members.toSorted((a, b) => freeTraps(b) - freeTraps(a) || b.level - a.level)[0];
}

async function trapNamed({ system, rules }: GivenContext, wanted: string): Promise<Trap> {
  if (!namesAFile(wanted)) return findTrap(system, wanted, { rules });
  return (await formats()).readTrap(system, await readText(wanted), wanted);
}

export async function craftCommand(words: readonly string[], flags: CraftFlags): Promise<void> {
  const named = words.filter((word) => !namesAFile(word)).find(systemInId);
  const context = await contextFor(named ? systemInId(named) : (await systemThatHas("crafting")).id, flags);
  const { system, rules } = context;
  const crafter = crafterOf(context, flags);
  const options = itemsIn(flags.with);
  const traps: Trap[] = [];
  for (const wanted of trapsToMake(system, words)) {
    const trap = await trapNamed(context, wanted);
    traps.push(labelled("--with", () => withOptions(system, trap, options, rules)));
  }
  const daily = crafter ? craftRules(system).freeTraps(crafter) : 0;
  const kit = {
    materials: numberIn("--materials", "The number", flags.materials, 0, MOST_MATERIALS),
    free: numberIn("--free", "The number", flags.free, 0, daily),
  };
  const made = craft(system, traps, { crafter, kit, rules });
  if (flags.json) {
    printJson({ crafter: crafter?.name ?? null, ...made });
    return;
  }
  const maker = crafter ? `${crafter.name} (level ${crafter.level}) makes ` : "";
  print([
    ...wrapped(`${maker}${counted(traps.length, "trap")}: ${costText(system, made)}.`).map((line) => style.bold(line)),
    "",
    ...grid(made.traps, [
      { heading: "Trap", left: true, cell: ({ name }) => name },
      { heading: "Materials", cell: ({ free, materials }) => (free ? "free" : String(materials)) },
      { heading: "Minutes", cell: ({ minutes }) => String(minutes) },
    ]),
    "",
    ...wrapped(`Afterwards: ${kitText(system, made.kit, daily > 0)}.`),
  ]);
}
