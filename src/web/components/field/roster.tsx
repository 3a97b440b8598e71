import type { JSX } from "preact";
import type { FieldAction, FieldView } from "../../../api/index.ts";
import { Button } from "../controls.tsx";

export function Roster({ view, onAct }: { view: FieldView; onAct(action: FieldAction): Promise<void> }): JSX.Element {
  return (
    <section class="panel">
      <h2>On the field</h2>
      <ul class="records roster">
        {view.creatures.map(({ name, at, gauges, plight, conditions }) => (
          <li key={name}>
            <span>
              <b>{name}</b>{" "}
              {[at ?? "off the field", ...gauges.map((gauge) => `${gauge.left}/${gauge.max} ${gauge.name}`)].join(
                " · ",
              )}{" "}
              <span class="states">
                {[plight ?? [], conditions.map((condition) => condition.name)].flat().join(", ")}
              </span>
            </span>
          </li>
        ))}
        {view.traps.map(({ number, name, at, trigger, status, placement, found, fuse, links, manual }) => (
          <li key={number}>
            <span class="grow">
              <b>
                {number}. {name}
              </b>{" "}
              {[
                at,
                trigger,
                status,
                placement,
                found && "found",
                fuse && `fuse ${fuse}`,
                links.length > 0 && `pulls ${links.join(" and ")}`,
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
            {manual && status === "armed" && (
              <Button label={`Fire ${name}`} onPress={() => onAct({ kind: "fire", trap: String(number) })}>
                Fire
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
