import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../common/words.ts";
import type { MemberEntry, MemberField, MemberFields } from "../../../model/characters.ts";
import type { CheckedMember, PartyForm } from "../../worker/parties.ts";
import { Button, Fold, Input, Problem, Select, Tick } from "../controls.tsx";

const BASICS = ["name", "class", "level", "absent"];

const labelOf = (name: string): string =>
  /^(hp|ac|eac|kac|dr|rdef|thac0|str|dex|con|int|wis|cha|agi)$/.test(name)
    ? name.toUpperCase()
    : capitalised(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("-", " "));

/** A blank takes the field out, so that the tables fill it in again. */
function withValue(holder: unknown, name: string, value: unknown): MemberEntry {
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

function Figures({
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
    const items = (given ?? usual ?? []) as MemberEntry[];
    return (
      <Fold title={label}>
        {field.kind === "group" ? (
          <Figures {...{ fields: field.fields, given, usual, onEdit }} />
        ) : (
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

interface Props {
  readonly entry: MemberEntry;
  readonly index: number;
  readonly last: boolean;
  readonly form: PartyForm;
  readonly checked?: CheckedMember;
  /** What wounds have left them. */
  readonly left?: Readonly<Record<string, number>>;
  onEdit(work: (old: MemberEntry) => MemberEntry): void;
  onMove(to: number): void;
  onRemove(): void;
}

export function MemberRow({ entry, index, last, form, checked, left, onEdit, onMove, onRemove }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const set = (name: string) => (value: unknown) => onEdit((old) => withValue(old, name, value));
  const who = String(entry.name ?? `member ${index + 1}`);
  const kind = String(entry.class ?? "");
  // Only a class of the GM's own needs another to be like.
  const hidden = form.classes.includes(kind) && entry.like === undefined ? [...BASICS, "like"] : BASICS;
  const fields = Object.fromEntries(Object.entries(form.fields).filter(([name]) => !hidden.includes(name)));
  const standing = checked?.gauges?.map(
    ({ id, name, max }) => `${left?.[id] !== undefined && left[id] < max ? `${left[id]}/` : ""}${max} ${name}`,
  );
  const problems = checked?.problems.map(({ cause, fix }) => `${cause} ${fix ?? ""}`).join(" ");
  return (
    <li class={entry.absent ? "absent" : undefined}>
      <div class="basics">
        <Input
          quiet
          overtype
          label={`Name of member ${index + 1}`}
          placeholder="Name"
          value={String(entry.name ?? "")}
          onType={set("name")}
        />
        <Select
          quiet
          label={`Class of ${who}`}
          value={kind}
          options={[...new Set([...form.classes, kind])]}
          onPick={set("class")}
        />
        <Input
          quiet
          type="number"
          label={`Level of ${who}`}
          placeholder="Level"
          value={String(entry.level ?? "")}
          onType={set("level")}
        />
      </div>
      <div class="row">
        <span class="small grow">{entry.absent ? "Absent" : standing?.join(", ")}</span>
        <button
          type="button"
          class="plain"
          aria-expanded={open}
          aria-label={`Figures of ${who}`}
          onClick={() => setOpen(!open)}
        >
          Figures
        </button>
        <Button
          kind="plain"
          icon="up"
          label={`Move ${who} forward`}
          disabled={index === 0}
          onPress={() => onMove(index - 1)}
        />
        <Button kind="plain" icon="down" label={`Move ${who} back`} disabled={last} onPress={() => onMove(index + 1)} />
        <Button kind="plain" icon="close" label={`Remove ${who}`} onPress={onRemove} />
      </div>
      <Problem text={problems} />
      {open && (
        <>
          <p class="small">Leave a figure blank to have it follow the game's tables.</p>
          <div class="grid">
            <Input
              label="A class of your own"
              value={form.classes.includes(kind) ? "" : kind}
              onType={(typed) => set("class")(typed || form.classes[0])}
            />
            <Tick checked={Boolean(entry.absent)} onTick={set("absent")}>
              Absent tonight
            </Tick>
          </div>
          <Figures
            fields={fields}
            given={entry}
            usual={checked?.figures}
            onEdit={(work) => onEdit((old) => work(old) as MemberEntry)}
          />
        </>
      )}
    </li>
  );
}
