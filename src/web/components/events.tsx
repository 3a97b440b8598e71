import type { JSX } from "preact";
import type { GameEvent } from "../../api/index.ts";

export function Events({ events }: { events: readonly GameEvent[] }): JSX.Element {
  return (
    <ol class="events">
      {events.map(({ moment, audience, kind, text }, index) => (
        <li key={index} class={`${audience} is-${kind}`}>
          {index > 0 && moment !== events[index - 1]?.moment && <span class="eyebrow">{moment}</span>}
          {audience === "gm" && <span class="secret">GM</span>}
          {text}
        </li>
      ))}
    </ol>
  );
}
