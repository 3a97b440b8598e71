import type { JSX } from "preact";
import type { Assumption, Rules } from "../../api/index.ts";
import { capitalised } from "../../api/wording.ts";
import { Button, Fold, Input, Select } from "./controls.tsx";

interface Props {
  readonly title: string;
  readonly about?: string;
  readonly assumptions: readonly Assumption[];
  /** Only those that are not at their default. */
  readonly changed: Rules;
  readonly open?: boolean;
  onChange(edit: (old: Rules) => Rules): unknown;
}

/** What we assume where a text is silent, for the GM to change. */
export function Assumptions({ title, about, assumptions, changed, open, onChange }: Props): JSX.Element {
  const count = Object.keys(changed).length;
  const set = ({ id, default: usual }: Assumption, value: string): unknown =>
    onChange(({ [id]: _old, ...others }) =>
      value === "" || value === String(usual) ? others : { ...others, [id]: value },
    );
  return (
    <Fold title={`${title}${count > 0 ? ` (${count} changed)` : ""}`} open={open}>
      {about && <p class="small">{about}</p>}
      <ul class="rules">
        {assumptions.map((rule) => {
          const label = capitalised(rule.id.replaceAll("-", " "));
          const value = String(changed[rule.id] ?? rule.default);
          return (
            <li key={rule.id}>
              {rule.kind === "choice" ? (
                <Select {...{ label, value }} options={rule.choices} onPick={(picked) => set(rule, picked)} />
              ) : (
                <Input
                  {...{ label, value }}
                  type={rule.kind === "number" ? "number" : undefined}
                  onDone={(typed) => set(rule, typed)}
                />
              )}
              <p class="small">
                {rule.reason} {rule.id in changed && <b>Changed from {rule.default}.</b>}
              </p>
            </li>
          );
        })}
      </ul>
      {count > 0 && <Button onPress={() => onChange(() => ({}))}>Go back to the defaults</Button>}
    </Fold>
  );
}
