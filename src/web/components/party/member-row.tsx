import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberEntry } from "../../../api/index.ts";
import type { CheckedMember, PartyForm } from "../../../api/party-form.ts";
import { Button, Input, Problem, Select, Tick } from "../controls.tsx";
import { Figures, withValue } from "./figures.tsx";

const BASICS = ["name", "class", "level", "absent"];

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

  const who = String(entry.name ?? `member ${index + 1}`);

  const standing = checked?.gauges?.map(
    ({ id, name, max }) => `${left?.[id] !== undefined && left[id] < max ? `${left[id]}/` : ""}${max} ${name}`,
  );
  const problems = checked?.problems.map(({ cause, fix }) => `${cause} ${fix ?? ""}`).join(" ");
  return (
    <li class={entry.absent ? "absent" : undefined}>
      <Basics {...{ entry, index, form, who, onEdit }} />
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
      {open && <AllFigures {...{ entry, form, checked, onEdit }} />}
    </li>
  );
}

function Basics({
  entry,
  index,
  form,
  who,
  onEdit,
}: Pick<Props, "entry" | "index" | "form" | "onEdit"> & { who: string }): JSX.Element {
  const set = (name: string) => (value: unknown) => onEdit((old) => withValue(old, name, value));
  const kind = String(entry.class ?? "");
  return (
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
  );
}

function AllFigures({
  entry,
  form,
  checked,
  onEdit,
}: Pick<Props, "entry" | "form" | "checked" | "onEdit">): JSX.Element {
  const set = (name: string) => (value: unknown) => onEdit((old) => withValue(old, name, value));
  const kind = String(entry.class ?? "");
  // Only a class of the GM's own needs another to be like.
  const hidden = form.classes.includes(kind) && entry.like === undefined ? [...BASICS, "like"] : BASICS;
  const fields = Object.fromEntries(Object.entries(form.fields).filter(([name]) => !hidden.includes(name)));
  return (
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
  );
}
