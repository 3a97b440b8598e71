import { refuse } from "../../common/errors.ts";
import { assumptionsOf, STOCKING_ASSUMPTIONS } from "../../dungeon/assumptions.ts";
import type { DungeonMap } from "../../dungeon/map.ts";
import { stockDungeon } from "../../dungeon/stock.ts";
import { stockingRuleOf } from "../../dungeon/stocking-rule.ts";
import { settleRules } from "../../engine/rules.ts";
import { exampleMap } from "../../formats/maps/example.ts";
import { type Counts, mapOfCounts } from "../../formats/maps/paper.ts";
import { readMap } from "../../formats/maps/read.ts";
import type { Rules } from "../../model/assumptions.ts";
import { ownFlags } from "../filters.ts";
import { readMapText } from "../map-file.ts";
import { checkOutputs, present, type Showing, withProgress } from "../render/dungeon.ts";
import { type Flags, flagged, itemsIn, partyOfLevel, rulesIn, SOME_LEVEL, seedOf, settingFor } from "../setting.ts";
import { warn } from "../terminal.ts";

interface StockFlags extends Flags, Showing, Counts {
  readonly example?: boolean;
  readonly density?: string;
  readonly theme?: string;
  readonly fixed?: boolean;
}

async function mapOf(file: string | undefined, flags: StockFlags): Promise<DungeonMap> {
  const counted = (flags.rooms ?? flags.doors ?? flags.chests ?? flags.stairs) !== undefined;
  if ([file !== undefined, counted, flags.example].filter(Boolean).length !== 1)
    refuse(
      "bad-flags",
      "Give one thing to stock.",
      "Name a map file, or give --rooms, --doors and --chests, or try --example.",
    );
  if (file === undefined) return counted ? mapOfCounts(flags) : exampleMap();
  return readMap(await readMapText(file), file);
}

export async function stockCommand(file: string | undefined, flags: StockFlags): Promise<void> {
  checkOutputs(flags);
  const map = await mapOf(file, flags);
  const { system, party: given } = await settingFor(undefined, { ...flags, rule: [] });
  const changes = rulesIn(flags);
  flagged("--rule", () => settleRules([...system.assumptions, ...STOCKING_ASSUMPTIONS], changes));
  const those = (ofStocking: boolean): Rules =>
    Object.fromEntries(
      Object.entries(changes).filter(([id]) => STOCKING_ASSUMPTIONS.some((one) => one.id === id) === ofStocking),
    );
  const rules = those(false);
  const assumed = those(true);
  const options = ownFlags(system, { ...flags }) ?? {};
  const party = given ?? partyOfLevel(system, system.traps.levelAt?.(options) ?? SOME_LEVEL, flags);
  const { density, fixed } = flags;
  if (fixed && stockingRuleOf(system).checks.kind !== "rates")
    warn(`${system.name} has no fixed rate, so --fixed is not used.`);
  for (const id of Object.keys(assumed))
    if (!assumptionsOf(stockingRuleOf(system)).some((one) => one.id === id))
      warn(`${system.name} checks every door alike, so ${id} is not used.`);
  const plan = { seed: seedOf(flags), party, rules, options, density, fixed, assumed, theme: itemsIn(flags.theme) };
  const dungeon = withProgress("Stocking", (progress) => stockDungeon(system, map, { ...plan, progress }));
  await present(system, dungeon, flags, { save: flags.out });
  if (dungeon.traps.length === 0) warn("No trap came up. Try another seed, or a higher --density.");
}
