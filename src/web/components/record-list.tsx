import type { JSX } from "preact";
import type { RecordKind } from "../../api/stored-records.ts";
import { remove } from "../storage/store.ts";
import { Button } from "./controls.tsx";

interface Item {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly to: string;
}

export function RecordList({
  kind,
  items,
  empty,
}: {
  kind: RecordKind;
  items: readonly Item[];
  empty?: string;
}): JSX.Element {
  if (items.length === 0) return <p class="small">{empty}</p>;
  return (
    <ul class="records">
      {items.map(({ id, name, about, to }) => (
        <li key={id}>
          <a href={to}>
            <b>{name}</b> <span class="small">{about}</span>
          </a>
          <Button kind="plain" icon="close" label={`Delete ${name}`} onPress={() => remove(kind, id, name)} />
        </li>
      ))}
    </ul>
  );
}
