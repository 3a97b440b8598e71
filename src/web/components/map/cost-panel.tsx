import { proxy } from "comlink";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RiskReport } from "../../../api/dungeon-risk.ts";
import type { DungeonRecord } from "../../../api/stored-records.ts";
import { capitalised, counted, thousands } from "../../../api/wording.ts";
import { ownParty } from "../../storage/dungeons.ts";
import { revisionOf } from "../../storage/store.ts";
import { useAnswer } from "../../worker/answers.ts";
import { longWork } from "../../worker/client.ts";
import { Input, Problem } from "../controls.tsx";

interface Props {
  readonly id: string;
  readonly kept: DungeonRecord;
  readonly route?: string;
  onRoute(route: string): void;
}

export function CostPanel({ id, kept, route = "", onRoute }: Props): JSX.Element {
  const [progress, setProgress] = useState(0);
  const context = ownParty(kept);
  const isHurt = context?.party?.members.some(({ wounds }) => wounds?.lost);
  const stops = route.trim() ? [route] : [];
  const {
    value: cost,
    error,
    pending,
  } = useAnswer([revisionOf(id), context?.party, stops], (signal) =>
    longWork(signal, (api) => api.dungeons.costOf(kept.dungeon, context, stops, proxy(setProgress))),
  );
  return (
    <section class="panel stack cost" aria-busy={pending}>
      <h2>What it will cost</h2>
      <Input label="Route" placeholder="every room, or room 7 to 13" value={route} onDone={onRoute} />
      {pending && <progress aria-label="Walking the dungeon" value={progress} />}
      <Problem text={error} />
      {cost && !error && (
        <>
          <p class="small">
            For {cost.partyName}.
            {isHurt && " They start with the wounds that they carry, but a budget is for a fresh party."}
          </p>
          <CostTable cost={cost} />
          {cost.paces
            .filter(({ worst }) => worst.length > 0)
            .map(({ pace, worst }) => (
              <div key={pace}>
                <h3>Worst for a {pace} party</h3>
                <ol>
                  {worst.slice(0, 3).map((line) => (
                    <li key={line}>{line}</li>
                  ))}
                </ol>
              </div>
            ))}
          <p class="small">
            Sampled from {thousands(cost.runs)} walks each, with 95% intervals. {cost.policy}
          </p>
        </>
      )}
    </section>
  );
}

function CostTable({ cost }: { cost: RiskReport }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{counted(cost.traps, "armed trap")}</th>
          {cost.paces.map(({ pace }) => (
            <th key={pace} scope="col">
              {capitalised(pace)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cost.rows.map(({ label, cells }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {cells.map(({ value, interval }, index) => (
              <td key={index}>
                <b>{value}</b> {interval !== value && <span class="small">{interval}</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
