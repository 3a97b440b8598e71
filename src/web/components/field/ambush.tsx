import type { JSX } from "preact";
import type { AmbushOdds } from "../../../api/index.ts";
import type { FieldRecord } from "../../../api/stored-records.ts";
import { capitalised, percent, thousands } from "../../../api/wording.ts";
import { useAnswer } from "../../worker/answers.ts";
import { longWork } from "../../worker/client.ts";
import { Problem } from "../controls.tsx";
import { Meter } from "../plots.tsx";

const OUTCOMES = ["caught", "held", "down"] as const;

export function Ambush({ kept }: { kept: FieldRecord }): JSX.Element {
  const { value, error, pending } = useAnswer([kept.plan, kept.steps], (signal) =>
    longWork(signal, (api) => api.fields.ambush(kept)),
  );
  const odds = pending ? undefined : value;
  const sampled = odds?.exact === false;
  const means = OUTCOMES.map((outcome) => ({ outcome, ...odds?.enemies[outcome].mean }));
  const intervals = means.map(
    ({ outcome, interval = [] }) => `${interval.map((end) => end.toFixed(2)).join(" to ")} ${outcome}`,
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
            {means
              .map(({ outcome, value: count }) => `${sampled ? "~" : ""}${count?.toFixed(1)} ${outcome}`)
              .join(", ")}
            .
          </p>
          <CreatureOdds odds={odds} />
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

function CreatureOdds({ odds }: { odds: AmbushOdds }): JSX.Element {
  return (
    <table class="meters" aria-label="What befalls each creature">
      <thead>
        <tr>
          <td />
          {OUTCOMES.map((outcome) => (
            <th key={outcome} scope="col">
              {capitalised(outcome)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {odds.creatures.map((creature) => (
          <tr key={creature.name}>
            <th scope="row">{creature.name}</th>
            {OUTCOMES.map((outcome) => (
              <td key={outcome}>
                <Meter chance={creature[outcome].value} sampled={odds.exact === false} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
