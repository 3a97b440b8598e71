import { craftRules, MOST_MATERIALS } from "../../ambush/crafting.ts";
import { craft, findTrap, listTraps, type System, type Trap, withOptions } from "../../api/index.ts";
import { refuse, wholeNumber } from "../../common/errors.ts";
import { counted } from "../../common/words.ts";
import { bareName } from "../../engine/catalogue/listing.ts";
import { memberNamed } from "../../engine/party.ts";
import type { Character } from "../../model/characters.ts";
import { systemThatHas } from "../field/capable.ts";
import { costText, kitText, trapOrders } from "../field/costs.ts";
import { formats, readText } from "../files.ts";
import { grid, wrapped } from "../render/text.ts";
import { type Flags, flagged, itemsIn, namesAFile, type Setting, settingFor, systemInId } from "../setting.ts";
import { print, printJson, style } from "../terminal.ts";

interface CraftFlags extends Flags {
  readonly by?: string;
  readonly materials?: string;
  readonly free?: string;
}

function crafterOf({ system, party }: Setting, { by, party: file }: CraftFlags): Character | undefined {
  const { usualCrafter, freeTraps } = craftRules(system);
  if (by !== undefined) {
    return flagged("--by", () =>
      party
        ? party.members[memberNamed(party, by)]
        : refuse("bad-flags", "There is no party to pick from.", "Add --party FILE."),
    );
  }
  if (party && file === undefined) return usualCrafter(party.members[0]?.level ?? 1);
  return party?.members.toSorted((a, b) => freeTraps(b) - freeTraps(a) || b.level - a.level)[0];
}

async function trapIn(system: System, wanted: string, { rules }: Setting): Promise<Trap> {
  if (!namesAFile(wanted)) return findTrap(system, wanted, { rules });
  return (await formats()).readTrap(system, await readText(wanted), wanted);
}

export async function craftCommand(words: readonly string[], flags: CraftFlags): Promise<void> {
  const named = words.filter((word) => !namesAFile(word)).find(systemInId);
  const setting = await settingFor(named ? systemInId(named) : (await systemThatHas("crafting")).id, flags);
  const { system, rules } = setting;
  const crafter = crafterOf(setting, flags);
  const options = itemsIn(flags.with);
  const traps: Trap[] = [];
  const names = listTraps(system).map(({ name }) => bareName(name));
  for (const wanted of trapOrders(words, names)) {
    const trap = await trapIn(system, wanted, setting);
    traps.push(flagged("--with", () => withOptions(system, trap, options, rules)));
  }
  const count = (flag: "materials" | "free", most: number): number | undefined =>
    flags[flag] === undefined ? undefined : flagged(`--${flag}`, () => wholeNumber("The number", flags[flag], 0, most));
  const daily = crafter ? craftRules(system).freeTraps(crafter) : 0;
  const kit = { materials: count("materials", MOST_MATERIALS), free: count("free", daily) };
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
