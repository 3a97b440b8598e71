import { type AmbushEstimate, FATES } from "../../ambush/odds.ts";
import type { AmbushOdds, System } from "../../api/index.ts";
import { capitalised, counted, percent, thousands } from "../../common/words.ts";
import { ruleList } from "../render/card.ts";
import { type Column, grid, hanging, wrapped } from "../render/text.ts";
import { style } from "../terminal.ts";
import { costText } from "./costs.ts";

const MARGIN = 10;

const tenths = (value: number): string => value.toFixed(1);

function brief({ value, interval }: AmbushEstimate, shown: (value: number) => string = percent): string {
  return (interval ? "~" : "") + shown(value);
}

function inFull(estimate: AmbushEstimate, shown: (value: number) => string = percent): string {
  return brief(estimate, shown) + (estimate.interval ? ` (${estimate.interval.map(shown).join(" to ")})` : "");
}

export function ambushLines(system: System, odds: AmbushOdds): string[] {
  const { enemies, creatures, traps, cost, fullCost, unfinished } = odds;
  const [caught, held, down] = FATES.map((fate) => brief(enemies[fate].mean, tenths));
  const summary =
    enemies.count === 0
      ? "There are no enemies on the field."
      : `Of ${enemies.count} ${enemies.count === 1 ? "enemy" : "enemies"}, on average ${caught} caught, ${held} held and ${down} down.`;
  const fates = FATES.map(
    (fate): Column<(typeof creatures)[number]> => ({ heading: capitalised(fate), cell: (one) => brief(one[fate]) }),
  );
  const conditions = [...new Set(creatures.flatMap((one) => Object.keys(one.conditions)))].flatMap((condition) => {
    const sufferers = creatures.flatMap(({ name, conditions: { [condition]: chance } }) =>
      chance?.value ? `${name} ${brief(chance)}` : [],
    );
    return sufferers.length > 0 ? `${capitalised(condition)}: ${sufferers.join(", ")}.` : [];
  });
  const method = odds.exact
    ? "Exact."
    : `Figures marked ~ are sampled from ${thousands(odds.runs ?? 0)} runs with the seed "${odds.seed}". Brackets are 95% intervals, and --json has one for every figure.`;
  const late =
    unfinished.value > 0
      ? ` After ${counted(odds.rounds, "round")} someone is still on the way ${brief(unfinished)} of the time.`
      : "";
  const same = fullCost.materials === cost.materials && fullCost.minutes === cost.minutes;
  const table = <Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] =>
    rows.length > 0 ? ["", ...grid(rows, columns)] : [];
  return [
    ...wrapped(`${summary} It costs ${costText(system, cost)}.`).map((line) => style.bold(line)),
    ...table<(typeof FATES)[number]>(enemies.count > 0 ? FATES : [], [
      { heading: "Enemies", left: true, cell: capitalised },
      { heading: "How many", cell: (fate) => inFull(enemies[fate].mean, (value) => value.toFixed(2)) },
      { heading: "At least one", spare: true, cell: (fate) => inFull(enemies[fate].any) },
      { heading: "All", spare: true, cell: (fate) => inFull(enemies[fate].all) },
    ]),
    ...table(creatures, [
      { heading: "", left: true, cell: ({ name, ally }) => (ally ? `${name} (ally)` : name) },
      { heading: "HP", spare: true, cell: ({ hp }) => String(hp) },
      ...fates,
      { heading: "Damage", spare: true, cell: ({ meanDamage }) => brief(meanDamage, tenths) },
    ]),
    ...table(traps, [
      { heading: "", left: true, cell: ({ name }) => name },
      { heading: "Wasted", cell: ({ wasted }) => brief(wasted) },
      { heading: "Found", spare: true, cell: ({ found }) => brief(found) },
      { heading: "Goes off", cell: ({ goesOff }) => brief(goesOff) },
    ]),
    "",
    ...hanging("Suffered", MARGIN, conditions),
    ...hanging(
      "Cost",
      MARGIN,
      same ? [] : [`Made from bought materials alone, these traps take ${costText(system, fullCost)}.`],
    ),
    ...hanging("Approach", MARGIN, [`${capitalised(odds.approach)}. ${odds.policy}`]),
    ...hanging("Method", MARGIN, [
      `${method} Failed placements are included. Caught is any damage or condition, and held is pinned while still standing.${late}`,
    ]),
    ...hanging(
      "Assumes",
      MARGIN,
      traps.length > 0 ? [`${ruleList(odds.assumptions)} (change with --rule).`] : [],
      style.dim,
    ),
  ];
}
