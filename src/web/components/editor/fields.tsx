import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { EditorForm, ReportedProblem, SchemaNode } from "../../../api/pack-editor.ts";
import { Button, Input, Select, Tick } from "../controls.tsx";

/** A form for any part of a trap or a table, drawn from the JSON Schema so that it has every field that a file has. */

type Fields = Readonly<Record<string, unknown>>;

interface Slot {
  readonly form: EditorForm;
  readonly problems: readonly ReportedProblem[];
  readonly node: SchemaNode;
  readonly path: readonly (string | number)[];
  readonly label: string;
  readonly words?: readonly string[];
  readonly value: unknown;
  /** A button that takes it out. */
  readonly tools?: ComponentChildren;
  onChange(value: unknown): void;
}

/** Optional fields that are shown from the start. */
const USUAL = ["dc", "type", "low", "high", "text", "sense", "label", "count", "area"];
const FIXED = ["$schema", "version", "system", "options"];

function resolved(form: EditorForm, node: SchemaNode): SchemaNode {
  return (node.$ref && form.schemas[node.$ref.replace("#/$defs/", "")]) || node;
}

const kindsOf = ({ properties }: SchemaNode): string[] => properties?.kind?.enum ?? [String(properties?.kind?.const)];

function blank(form: EditorForm, given: SchemaNode): unknown {
  const node = resolved(form, given);
  const [first] = node.oneOf ?? node.anyOf ?? [];
  if (first) return blank(form, first);
  if (node.type === "array") return node.minItems && node.items ? [blank(form, node.items)] : [];
  if (node.type !== "object") return node.const ?? node.enum?.[0] ?? (node.type === "boolean" ? true : null);
  return Object.fromEntries((node.required ?? []).map((field) => [field, blank(form, node.properties?.[field] ?? {})]));
}

export function FindingText({ severity, cause, fix }: ReportedProblem): JSX.Element {
  return (
    <span class={`said ${severity}`}>
      <b>{severity === "error" ? "Error:" : "Warning:"}</b> {cause} {fix}
    </span>
  );
}

function Typed({ node, label, value, words, onChange }: Slot): JSX.Element {
  const id = useId();
  const text = String(value ?? "");
  const numeric = [node, ...(node.anyOf ?? [])].some(({ type }) => type === "number" || type === "integer");
  const type = (typed: string): void => {
    if (typed === "") onChange(null);
    else onChange(numeric && String(Number(typed)) === typed ? Number(typed) : typed);
  };
  if (node.type === "boolean")
    return (
      <Tick checked={value === true} onTick={onChange}>
        {label}
      </Tick>
    );
  if (node.enum) return <Select label={label} value={text} options={node.enum} onPick={onChange} />;
  if ((node.maxLength ?? 0) < 1_000) return <Input label={label} value={text} suggestions={words} onType={type} />;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} rows={1} value={text} onInput={(event) => type(event.currentTarget.value)} />
    </div>
  );
}

function Entries(slot: Slot): JSX.Element {
  const { form, node, path, label, words, onChange } = slot;
  const entries = Array.isArray(slot.value) ? slot.value : [];
  const entry = resolved(form, node.items ?? {});
  const add = (from: SchemaNode): void => onChange([...entries, blank(form, from)]);
  return (
    <>
      {entries.map((value, index) => {
        const title = entry.oneOf?.find((one) => kindsOf(one).includes(value?.kind))?.title;
        const name = title ?? `${label} ${index + 1}`;
        const without = entries.toSpliced(index, 1);
        const raise = (): void => onChange(without.toSpliced(index - 1, 0, value));
        return (
          <Field
            key={index}
            {...{ ...slot, node: entry, path: [...path, index], label: name, value, words }}
            onChange={(changed) => onChange(entries.with(index, changed))}
            tools={
              <>
                {title && index > 0 && <Button kind="plain" icon="up" label={`Move ${name} up`} onPress={raise} />}
                <Button kind="plain" icon="close" label={`Remove ${name}`} onPress={() => onChange(without)} />
              </>
            }
          />
        );
      })}
      {entry.oneOf ? (
        <Adder
          label={`Add an effect: ${label}`}
          options={entry.oneOf.map(({ title = "" }, index) => [String(index), title])}
          onPick={(index) => add(entry.oneOf?.[Number(index)] ?? {})}
        />
      ) : (
        <Button kind="plain" label={`Add one: ${label}`} onPress={() => add(entry)}>
          Add one
        </Button>
      )}
    </>
  );
}

interface Adding {
  readonly label: string;
  readonly options: readonly (readonly [string, string])[];
  onPick(value: string): void;
}

function Adder({ label, options, onPick }: Adding): JSX.Element {
  const pick = (select: HTMLSelectElement): void => {
    const { value } = select;
    select.value = "";
    if (value) onPick(value);
  };
  return (
    <select class="adder" aria-label={label} onChange={(event) => pick(event.currentTarget)}>
      <option value="">{label}</option>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Values under names of the GM's choosing. */
function Named(slot: Slot): JSX.Element {
  const { form, path, label, onChange } = slot;
  const node = slot.node.additionalProperties as SchemaNode;
  const entries = Object.entries((slot.value ?? {}) as Fields);
  const put = (changed: readonly (readonly [string, unknown])[]): void => onChange(Object.fromEntries(changed));
  const unused = (name: string): string => (entries.some(([taken]) => taken === name) ? unused(`${name}2`) : name);
  return (
    <>
      {entries.map(([name, value], index) => (
        <div key={index} class="named">
          <Input label="Name" value={name} onDone={(typed) => put(entries.with(index, [unused(typed), value]))} />
          <Field
            {...{ ...slot, node, path: [...path, name], label: name, value }}
            onChange={(changed) => put(entries.with(index, [name, changed]))}
            tools={
              <Button
                kind="plain"
                icon="close"
                label={`Remove ${name}`}
                onPress={() => put(entries.toSpliced(index, 1))}
              />
            }
          />
        </div>
      ))}
      <Button
        kind="plain"
        label={`Add one: ${label}`}
        onPress={() => put([...entries, [unused("new"), blank(form, node)]])}
      >
        Add one
      </Button>
    </>
  );
}

/** `always` are the optional fields to show even when they are empty, in the order to show them. */
export function Members(slot: Slot & { always?: readonly string[] }): JSX.Element {
  const { form, node, path, label, onChange, always, ...rest } = slot;
  const fields = (slot.value ?? {}) as Fields;
  const { properties = {}, required = [] } = node;
  const hidden = (name: string): boolean =>
    FIXED.includes(name) ||
    (name === "kind" && !properties.kind?.enum) ||
    (path.length === 0 && (name === "id" || (name === "level" && !form.ratingName)));
  const names = [...new Set([...(always ?? []), ...Object.keys(properties)])].filter((name) => !hidden(name));
  const fixed = (name: string): boolean => required.includes(name) || (always ?? USUAL).includes(name);
  const put = (name: string, value: unknown): void => onChange({ ...fields, [name]: value });
  const drop = (name: string): void =>
    onChange(Object.fromEntries(Object.entries(fields).filter(([key]) => key !== name)));
  const titleOf = (name: string): string => properties[name]?.title ?? name;
  const absent = names.filter((name) => !fixed(name) && fields[name] === undefined);
  return (
    <>
      {names
        .filter((name) => !absent.includes(name))
        .map((name) => (
          <Field
            key={name}
            {...{ ...rest, form, node: properties[name] ?? {}, path: [...path, name], value: fields[name] }}
            label={titleOf(name)}
            words={form.words[`${fields.kind}.${name}`] ?? form.words[name]}
            onChange={(value) => put(name, value)}
            tools={
              !fixed(name) && (
                <Button kind="plain" icon="close" label={`Remove ${titleOf(name)}`} onPress={() => drop(name)} />
              )
            }
          />
        ))}
      {absent.length > 0 && (
        <Adder
          label={`Add a detail: ${label}`}
          options={absent.map((name) => [name, titleOf(name)])}
          onPick={(name) => put(name, blank(form, properties[name] ?? {}))}
        />
      )}
    </>
  );
}

function Contents(slot: Slot): JSX.Element {
  const { form, node, value, onChange } = slot;
  if (node.type === "array") return <Entries {...slot} />;
  if (node.type === "object") return node.properties ? <Members {...slot} /> : <Named {...slot} />;
  const [first = {}, second = {}] = node.anyOf ?? [];
  if (first.const === "half")
    return (
      <>
        <Tick checked={value === "half"} onTick={(half) => onChange(half ? "half" : [])}>
          Half the damage of a failure
        </Tick>
        {value !== "half" && <Entries {...slot} node={resolved(form, second)} />}
      </>
    );
  if (!node.oneOf) return <Members {...slot} node={first} />;
  const { oneOf } = node;
  const withKind = (kind: unknown): SchemaNode =>
    oneOf.find((one) => kindsOf(one).includes(String(kind))) ?? oneOf[0] ?? {};
  const kind = (value as Fields | undefined)?.kind;
  const { kind: _chosenAbove, ...properties } = withKind(kind).properties ?? {};
  const become = (picked: string): void => onChange({ ...(blank(form, withKind(picked)) as Fields), kind: picked });
  return (
    <>
      {!withKind(kind).title && (
        <Select label="Kind" value={String(kind)} options={oneOf.flatMap(kindsOf)} onPick={become} />
      )}
      <Members {...slot} node={{ ...withKind(kind), properties }} />
    </>
  );
}

function Field(given: Slot): JSX.Element {
  const slot = { ...given, node: resolved(given.form, given.node) };
  const { node, path, label, tools, problems } = slot;
  const said = problems
    .filter((one) => one.path?.join() === path.join())
    .map((one) => <FindingText key={one.cause} {...one} />);
  const [first = node] = node.anyOf ?? [];
  if (node.oneOf || first.const === "half" || first.type === "object" || first.type === "array")
    return (
      <fieldset class="group">
        <legend>{label}</legend>
        <div class="corner">{tools}</div>
        {said}
        <Contents {...slot} />
      </fieldset>
    );
  return (
    <div
      class={(node.maxLength ?? 0) >= 1_000 || said.length > 0 ? "slot wide" : "slot"}
      title={given.node.description}
    >
      <div class="row">
        <Typed {...slot} />
        {tools}
      </div>
      {said}
    </div>
  );
}
