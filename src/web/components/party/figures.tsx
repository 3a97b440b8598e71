import type { JSX } from "preact";
import type { MemberEntry } from "../../../api/index.ts";
import type { MemberField, MemberFields } from "../../../api/party-form.ts";
import { sameValue } from "../../../api/values.ts";
import { capitalised } from "../../../api/wording.ts";
import { freshId } from "../../storage/ids.ts";
import { offerUndo, type Undo } from "../../storage/store.ts";
import { Button, Fold, Input, NumberInput, Select, Tick } from "../controls.tsx";

const labelOf = (name: string): string =>
  /^(hp|ac|eac|kac|dr|rdef|thac0|str|dex|con|int|wis|cha|agi)$/.test(name)
    ? name.toUpperCase()
    : capitalised(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("-", " "));

/** A blank takes the field out, so that the tables fill it in again. */
export function withValue(holder: unknown, name: string, value: unknown): MemberEntry {
  const blank = value === "" || value === undefined || sameValue(value, {});
  const { [name]: _old, ...rest } = (holder ?? {}) as MemberEntry;
  return blank ? rest : { ...(holder as MemberEntry), [name]: value };
}

/** Version 1 stored numbers as they were typed. */
export function numberIn(value: unknown): number | undefined {
  return value === undefined || value === "" || Number.isNaN(Number(value)) ? undefined : Number(value);
}

export function limitsOf(field?: MemberField): { min?: number; max?: number; fractions?: boolean } {
  return field?.kind === "number" ? { min: field.min, max: field.max, fractions: field.step !== undefined } : {};
}

type Edit = (work: (old: unknown) => unknown) => Promise<Undo>;

interface FigureProps {
  readonly label: string;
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
  labels,
}: Omit<FigureProps, "label" | "field"> & {
  fields: MemberFields;
  labels?: Readonly<Record<string, string>>;
}): JSX.Element {
  const inner = (holder: unknown, name: string): unknown => (holder as MemberEntry | undefined)?.[name];
  // Plain figures come first, then ticks, then the groups, which are folded.
  const rank = ({ kind }: MemberField): number =>
    ["group", "list", "words"].includes(kind) ? 2 : Number(kind === "flag");
  return (
    <div class="grid figures-form">
      {Object.entries(fields)
        .sort(([, a], [, b]) => rank(a) - rank(b))
        .map(([name, field]) => (
          <Figure
            key={name}
            label={labels?.[name] ?? labelOf(name)}
            {...{ field, given: inner(given, name), usual: inner(usual, name) }}
            onEdit={(work) => onEdit((old) => withValue(old, name, work(inner(old, name))))}
          />
        ))}
    </div>
  );
}

function Figure({ label, field, given, usual, onEdit }: FigureProps): JSX.Element {
  const set = (value: unknown): void => void onEdit(() => value);
  if (field.kind === "group" || field.kind === "list") {
    return (
      <Fold title={label}>
        {field.kind === "group" ? (
          <Figures {...{ fields: field.fields, given, usual, onEdit }} />
        ) : (
          <Items {...{ field, onEdit }} items={(given ?? usual ?? []) as Item[]} />
        )}
      </Fold>
    );
  }
  if (field.kind === "words") return <Words {...{ label, given, onEdit }} choices={field.choices} />;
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
  if (field.kind === "number")
    return (
      <NumberInput
        optional
        {...{ label, ...limitsOf(field) }}
        value={numberIn(given)}
        placeholder={fallback}
        onType={set}
      />
    );
  return <Input label={label} value={value} placeholder={fallback} onType={set} />;
}

function Words({
  label,
  choices,
  given,
  onEdit,
}: Pick<FigureProps, "given" | "onEdit"> & { label: string; choices: readonly string[] }): JSX.Element {
  const wordsIn = (value: unknown): string[] => (Array.isArray(value) ? value : []);
  const picked = wordsIn(given);
  const toggle = (word: string): unknown =>
    onEdit((old) => {
      const others = wordsIn(old).filter((one) => one !== word);
      const now = picked.includes(word) ? others : [...others, word];
      return now.length > 0 ? now : undefined;
    });
  return (
    <Fold title={picked.length > 0 ? `${label}: ${picked.join(", ")}` : label}>
      <fieldset class="chips wrap">
        <legend class="unseen">{label}</legend>
        {choices.map((word) => (
          <button key={word} type="button" aria-pressed={picked.includes(word)} onClick={() => toggle(word)}>
            {word}
          </button>
        ))}
      </fieldset>
    </Fold>
  );
}

type Item = MemberEntry & { readonly id: string };

interface ItemsProps {
  readonly field: Extract<MemberField, { kind: "list" }>;
  readonly items: readonly Item[];
  readonly onEdit: Edit;
}

function Items({ field, items, onEdit }: ItemsProps): JSX.Element {
  const edit = (work: (now: readonly Item[]) => readonly unknown[]): Promise<Undo> => {
    // The usual items become the member's own in a change apart, so that Undo takes back only the edit.
    void onEdit((old) => old ?? items);
    return onEdit((old) => work((old ?? items) as Item[]));
  };
  const add = (id: string): Promise<Undo> =>
    edit((now) => (now.length < field.most ? [...now, { id, name: `item ${now.length + 1}` }] : now));
  const drop = ({ id, name }: Item): Promise<void> =>
    offerUndo(
      `Removed ${name ?? "the item"}.`,
      edit((now) => now.filter((one) => one.id !== id)),
    );
  return (
    <>
      {items.map((item, index) => (
        <div key={item.id} class="item">
          <Figures
            fields={field.fields}
            given={item}
            usual={item}
            onEdit={(work) => edit((now) => now.map((one) => (one.id === item.id ? work(one) : one)))}
          />
          <Button kind="plain" icon="close" label={`Remove item ${index + 1}`} onPress={() => drop(item)} />
        </div>
      ))}
      <Button disabled={items.length >= field.most} onPress={() => add(freshId())}>
        Add an item
      </Button>
    </>
  );
}
