import type { JSX } from "preact";
import { Button } from "./controls.tsx";

interface Props {
  readonly name: string;
  /** How things stand. What is not text is left out. */
  readonly status?: readonly unknown[];
  readonly canUndo: boolean;
  onUndo(): unknown;
}

export function RunHead({ name, status, canUndo, onUndo }: Props): JSX.Element {
  return (
    <header class="run-head">
      <div>
        <h1>{name}</h1>
        <p class="subtitle clock">{status?.filter(Boolean).join(" · ")}</p>
      </div>
      <Button icon="undo" disabled={!canUndo} onPress={onUndo}>
        Undo
      </Button>
    </header>
  );
}
