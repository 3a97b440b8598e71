import type { JSX } from "preact";
import type { DungeonChart } from "../../../api/dungeon-board.ts";
import { counted } from "../../../api/wording.ts";
import { Fold } from "../controls.tsx";

/** A longer key starts folded. */
const SHORT_KEY = 12;

interface Props {
  readonly chart: DungeonChart;
  /** The most lines to show. */
  readonly most: number;
}

export function TrapKey({ chart, most, onChoose }: Props & { onChoose(trap: number): void }): JSX.Element {
  return (
    <Fold title={`The key: ${counted(chart.key.traps.length, "trap")}`} open={chart.key.traps.length <= SHORT_KEY}>
      <ol class="map-key">
        {chart.key.traps.slice(0, most).map(({ number, card, where, standing }) => (
          <li key={number}>
            <button type="button" class="plain" onClick={() => onChoose(number)}>
              {card.title}{" "}
              <span class="small">
                {where}; {standing}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Fold>
  );
}

export function Warnings({ chart, most }: Props): JSX.Element {
  return (
    <Fold title={counted(chart.key.warnings.length, "warning")} open={chart.key.warnings.length < 4}>
      <ul class="stack">
        {chart.key.warnings.slice(0, most).map(({ message }) => (
          <li key={message} class="map-warning">
            {message}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function Places({ chart, most }: Props): JSX.Element {
  return (
    <Fold title="Rooms, locks and notes">
      <ul class="map-key">
        {chart.places.slice(0, most).map(({ id: place, text }) => (
          <li key={place}>
            <span class="small">{place}</span> {text}
          </li>
        ))}
      </ul>
    </Fold>
  );
}
