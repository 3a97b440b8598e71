import type { JSX } from "preact";
import { capitalised, percent, thousands } from "../../../common/words.ts";
import type { FieldRecord } from "../../../files/stored-records.ts";
import { useAnswer } from "../../worker/answers.ts";
import { longWork } from "../../worker/client.ts";
import { Problem } from "../controls.tsx";
import { Meter } from "../plots.tsx";

const FATES = ["caught", "held", "down"] as const;

export function Ambush({ kept }: { kept: FieldRecord }): JSX.Element {
  const { value, error, pending } = useAnswer([kept.plan, kept.steps], (signal) =>
    longWork(signal, (api) => api.fields.ambush(kept)),
  );
  const odds = pending ? undefined : value;
  const sampled = odds?.exact === false;
  const means = FATES.map((fate) => ({ fate, ...odds?.enemies[fate].mean }));
  const intervals = means.map(
    ({ fate, interval = [] }) => `${interval.map((end) => end.toFixed(2)).join(" to ")} ${fate}`,
  );
  return (
    <section class="panel">
      <h2>The ambush, from the start</h2>
      {pending && <progress aria-label="Working out the ambush" />}
      <Problem text={error} />
      {odds && (
        <>
          <p class="result">
            Of {odds.enemies.count}, on average:{" "}
            {means.map(({ fate, value: count }) => `${sampled ? "~" : ""}${count?.toFixed(1)} ${fate}`).join(", ")}.
          </p>
          <table class="meters" aria-label="What befalls each creature">
            <thead>
              <tr>
                <td />
                {FATES.map((fate) => (
                  <th key={fate} scope="col">
                    {capitalised(fate)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {odds.creatures.map((creature) => (
                <tr key={creature.name}>
                  <th scope="row">{creature.name}</th>
                  {FATES.map((fate) => (
                    <td key={fate}>
                      <Meter chance={creature[fate].value} sampled={sampled} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <p class="small">
            {odds.traps.map(
              ({ name, wasted, goesOff }) =>
                `${name} is wasted ${percent(wasted.value)} of the time, and goes off ${percent(goesOff.value)}. `,
            )}
          </p>
          <p class="small">
            {odds.policy}{" "}
            {sampled
              ? `Sampled from ${thousands(odds.runs ?? 0)} runs. With 95% confidence: ${intervals.join(", ")}.`
              : "The figures are exact."}
          </p>
        </>
      )}
    </section>
  );
}
