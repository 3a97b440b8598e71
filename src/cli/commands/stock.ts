import { STOCKING_ASSUMPTIONS, settleRules, stockingChoices, WALL_ASSUMPTIONS } from "../../api/assumptions.ts";
import { USUAL_LEVEL } from "../../api/context.ts";
import { refuse } from "../../api/errors.ts";
import type { Assumption, Rules, System } from "../../api/index.ts";
import { labelled } from "../../api/inputs.ts";
import { type MapCounts, type MapSource, mapFrom, stockingOf } from "../../api/stocking.ts";
import { type BudgetFlags, budgetIn } from "../budget.ts";
import { defaultPartyFor, rollingContextFor } from "../context.ts";
import { checkOutputs, type DungeonOutputFlags, outputDungeon } from "../dungeon-output.ts";
import { readMapFile } from "../files.ts";
import { ownFlags } from "../filters.ts";
import { type Flags, itemsIn, rulesIn, seedOf } from "../flags.ts";
import { withProgress } from "../progress.ts";
import { warn } from "../terminal.ts";

interface StockFlags extends Flags, BudgetFlags, DungeonOutputFlags, MapCounts {
  readonly example?: boolean;
  readonly density?: string;
  readonly theme?: string;
  readonly fixed?: boolean;
}

async function sourceOf(file: string | undefined, flags: StockFlags): Promise<MapSource> {
  const counted = (flags.rooms ?? flags.doors ?? flags.chests ?? flags.stairs) !== undefined;
  if ([file !== undefined, counted, flags.example].filter(Boolean).length !== 1)
    refuse(
      "bad-flags",
      "Give one thing to stock.",
      "Name a map file, or give --rooms, --doors and --chests, or try --example.",
    );
  if (file !== undefined) return { file: await readMapFile(file) };
  return counted ? { counts: flags } : "example";
}

/** `--rule` changes the system's assumptions (`rules`), those of stocking (`assumed`) and those of `reading` the map. */
function changesIn(system: System, flags: StockFlags): { rules: Rules; assumed: Rules; reading: Rules } {
  const changes = rulesIn(flags);
  labelled("--rule", () => settleRules([...system.assumptions, ...STOCKING_ASSUMPTIONS, ...WALL_ASSUMPTIONS], changes));
  const among = (list: readonly Assumption[]): Rules =>
    Object.fromEntries(Object.entries(changes).filter(([id]) => list.some((one) => one.id === id.toLowerCase())));
  return { rules: among(system.assumptions), assumed: among(STOCKING_ASSUMPTIONS), reading: among(WALL_ASSUMPTIONS) };
}

function warnOfUnused(system: System, fixed: boolean | undefined, assumed: Rules): void {
  const { rates, assumptions } = stockingChoices(system);
  if (fixed && !rates) warn(`${system.name} has no fixed rate, so --fixed is not used.`);
  for (const id of Object.keys(assumed))
    if (!assumptions.some((one) => one.id === id))
      warn(`${system.name} checks every door alike, so ${id} is not used.`);
}

export async function stockCommand(file: string | undefined, flags: StockFlags): Promise<void> {
  const { density, fixed, tune } = flags;
  const budget = budgetIn(flags);
  if ((flags.cost ?? flags.dead ?? tune) !== undefined && (density ?? fixed) !== undefined)
    refuse(
      "bad-flags",
      "A map is stocked either to a budget or by rates.",
      "Give --cost, --dead and --tune, or else --density and --fixed.",
    );
  checkOutputs(flags);
  const source = await sourceOf(file, flags);
  const { system, party: given } = await rollingContextFor(undefined, { ...flags, rule: [] });
  const { rules, assumed, reading } = changesIn(system, flags);
  const map = await mapFrom(source, reading);
  if (!map.walls)
    for (const id of Object.keys(reading)) warn(`This is no Universal VTT map or Foundry scene, so ${id} is not used.`);
  const options = ownFlags(system, { ...flags });
  const party = given ?? defaultPartyFor(system, system.traps.levelAt?.(options) ?? USUAL_LEVEL, flags);
  warnOfUnused(system, fixed, assumed);
  const request = {
    seed: seedOf(flags),
    options,
    ...budget,
    tune,
    density,
    fixed,
    assumed,
    theme: itemsIn(flags.theme),
  };
  const stock = await stockingOf({ system, party, rules }, map, request);
  const dungeon = withProgress((show) => stock((share) => show(share, "Stocking")));
  await outputDungeon(system, dungeon, flags, { save: flags.out, isNewKey: true });
  if (dungeon.traps.length === 0 && !dungeon.design) warn("No trap came up. Try another seed, or a higher --density.");
}
