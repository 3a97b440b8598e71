import type { JSX } from "preact";
import type { MemberEntry } from "../../../api/index.ts";
import type { MemberField, MemberFields } from "../../../api/party-form.ts";
import { capitalised } from "../../../api/wording.ts";
import { Button, Fold, Input, Select, Tick } from "../controls.tsx";

const labelOf = (name: string): string =>
  /^(hp|ac|eac|kac|dr|rdef|thac0|str|dex|con|int|wis|cha|agi)$/.test(name)
    ? name.toUpperCase()
    : capitalised(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("-", " "));

/** A blank takes the field out, so that the tables fill it in again. */
export function withValue(holder: unknown, name: string, value: unknown): MemberEntry {
  const blank =
    value === "" || value === undefined || (typeof value === "object" && Object.keys(value as object).length === 0);
  const { [name]: _old, ...rest } = (holder ?? {}) as MemberEntry;
  return blank ? rest : { ...(holder as MemberEntry), [name]: value };
}

type Edit = (work: (old: unknown) => unknown) => void;

interface FigureProps {
  readonly name: string;
  readonly field: MemberField;
  readonly given: unknown;
  /** What it is now, whether given or worked out. */
  readonly usual: unknown;
  readonly onEdit: Edit;
}

export function Figures({
  fields,
  given,
  usual,
  onEdit,
}: Omit<FigureProps, "name" | "field"> & { fields: MemberFields }): JSX.Element {
  const inner = (holder: unknown, name: string): unknown => (holder as MemberEntry | undefined)?.[name];
  // Plain figures come first, then ticks, then the groups, which are folded.
  const rank = ({ kind }: MemberField): number => (kind === "group" || kind === "list" ? 2 : Number(kind === "flag"));
  return (
    <div class="grid figures-form">
      {Object.entries(fields)
        .sort(([, a], [, b]) => rank(a) - rank(b))
        .map(([name, field]) => (
          <Figure
            key={name}
            {...{ name, field, given: inner(given, name), usual: inner(usual, name) }}
            onEdit={(work) => onEdit((old) => withValue(old, name, work(inner(old, name))))}
          />
        ))}
    </div>
  );
}

function Figure({ name, field, given, usual, onEdit }: FigureProps): JSX.Element {
  const label = labelOf(name);
  const set = (value: unknown): void => onEdit(() => value);
  if (field.kind === "group" || field.kind === "list") {
    return (
      <Fold title={label}>
        {field.kind === "group" ? (
          <Figures {...{ fields: field.fields, given, usual, onEdit }} />
        ) : (
          <Items {...{ field, onEdit }} items={(given ?? usual ?? []) as MemberEntry[]} />
        )}
      </Fold>
    );
  }
  if (field.kind === "flag")
    return (
      <Tick checked={Boolean(given ?? usual)} onTick={set}>
        {label}
      </Tick>
    );
  const value = given === undefined ? "" : String(given);
  const fallback = given === undefined && usual !== undefined ? String(usual) : "";
  if (field.kind === "choice")
    return (
      <Select
        label={label}
        value={value}
        options={[["", fallback ? `(${fallback})` : "–"], ...field.choices]}
        onPick={set}
      />
    );
  return (
    <Input
      label={label}
      type={field.kind === "number" ? "number" : undefined}
      step="any"
      value={value}
      placeholder={fallback}
      onType={set}
    />
  );
}

interface ItemsProps {
  readonly field: Extract<MemberField, { kind: "list" }>;
  readonly items: readonly MemberEntry[];
  readonly onEdit: Edit;
}

function Items({ field, items, onEdit }: ItemsProps): JSX.Element {
  const set = (value: unknown): void => onEdit(() => value);
  return (
    <>
      {items.map((item, index) => (
        <div key={index} class="item">
          <Figures
            fields={field.fields}
            given={item}
            usual={item}
            onEdit={(work) => set(items.with(index, work(item) as MemberEntry))}
          />
          <Button
            kind="plain"
            icon="close"
            label={`Remove item ${index + 1}`}
            onPress={() => set(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button
        disabled={items.length >= field.most}
        onPress={() => set([...items, { name: `item ${items.length + 1}` }])}
      >
        Add an item
      </Button>
    </>
  );
}
