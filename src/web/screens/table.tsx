import type { JSX } from "preact";
import type { RollTable } from "../../api/index.ts";
import { rangeText } from "../../api/wording.ts";
import { Button, Input, Problem } from "../components/controls.tsx";
import { ExportButton } from "../components/export/button.tsx";
import { freshId } from "../storage/ids.ts";
import { contextFor } from "../storage/preferences.ts";
import { useAnswer } from "../worker/answers.ts";
import { worker } from "../worker/client.ts";
import { address, go, type Query } from "./route.ts";

function Row({ text, trap, table }: RollTable["rows"][number]): JSX.Element {
  return (trap ?? table) ? (
    <a href={address(trap ? "trap" : "table", { id: trap ?? table })}>{text}</a>
  ) : (
    <span>{text}</span>
  );
}

export function TableScreen({ query: { id = "", face, rolled } }: { query: Query }): JSX.Element {
  const context = contextFor(id.split("/")[0] ?? "");
  const { value: table, error } = useAnswer([id, context], () => worker().tables.lookUp(context, id));
  const hit = table?.rows.find(({ low, high }) => face && low <= Number(face) && Number(face) <= high);
  const look = (at: string): void => go(address("table", { id, face: at }), "replace");
  const roll = async (): Promise<void> => {
    const result = await worker().tables.rollOn(context, id, freshId());
    go(address("table", { id, face: String(result.face), rolled: result.text }), "replace");
  };
  return (
    <div class="narrow">
      <h1>{table?.name ?? "Table"}</h1>
      <Problem text={error} />
      {table && (
        <>
          <div class="row">
            <Input type="number" label={`Your own ${table.dice}`} value={face} onType={look} />
            <Button kind="main" icon="roll" onPress={roll}>
              Roll {table.dice}
            </Button>
          </div>
          <p class="result" role="status">
            {hit && (
              <>
                {face}: <Row {...hit} text={rolled ?? hit.text} />
              </>
            )}
            {!hit && (face ? `No row has ${face}.` : (table.note ?? table.id))}
          </p>
          <table class="panel rows" aria-label={table.name}>
            <tbody>
              {table.rows.map((row) => (
                <tr key={row.low} aria-current={row === hit}>
                  <th scope="row">{rangeText(row, "–")}</th>
                  <td>
                    <Row {...row} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <div class="row tools">
            <ExportButton thing={{ system: context.system, traps: [], tables: [table] }} />
          </div>
        </>
      )}
    </div>
  );
}
