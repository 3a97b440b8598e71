import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberEntry } from "../../../api/index.ts";
import type { CheckedMember, MemberFields, PartyForm } from "../../../api/party-form.ts";
import { freshId } from "../../storage/ids.ts";
import { offerUndo, type Undo } from "../../storage/store.ts";
import { Button, Fold, Input, Tick } from "../controls.tsx";
import { Figures } from "./figures.tsx";

/** A member's features: those that they are granted, those that are listed for them, and the GM's own. */

type Listed = MemberEntry & { readonly id: string; readonly name: string };
type Counted = NonNullable<CheckedMember["features"]>["counted"][number];

/** The fields of a feature, each with its label. */
const GROUPS = {
  "To a roll": {
    bonus: "Bonus, as 2 or 1d4",
    bonusType: "Type of bonus",
    advantage: "Advantage",
    disadvantage: "Disadvantage",
    reroll: "Rerolls",
    onFailure: "Bonus only after a failure",
    floor: "Least that a die counts as",
    evasion: "Evasion",
    outcomes: "Turns one outcome into another",
    passes: "Passes with no roll",
    inSix: "Succeeds so often in 6",
    ignores: "Conditions that do not hinder it",
  },
  "To harm": {
    damage: "Damage",
    reduce: "Takes off each blow",
    immune: "Immune to",
    ignoreChance: "% chance to ignore it",
    deflect: "A save that deflects a hit",
    staysUp: "Stays up on 1 hit point",
  },
  "All the time": {
    temporaryHp: "Temporary hit points",
    senses: "Senses, in feet",
    flies: "Flies",
    spots: "Notices without searching",
    reach: "Works from feet away",
  },
  When: {
    on: "On these rolls",
    skills: "Only these saves and skills",
    against: "Against",
    except: "Not against",
    unless: "Not while they are",
    unhurried: "Only with time to spare",
  },
  "For whom, and how often": {
    for: "Whom it helps",
    to: "Only these, by name",
    targets: "Most that it helps",
    range: "Range in feet",
    uses: "Uses",
    cost: "Points for each use",
    reaction: "Takes a reaction",
    allAtOnce: "One use covers a round",
    concentration: "Needs concentration",
  },
};

/** Names that came from a file are known by their places, so that two tabs give them the same ids. */
function listedIn({ features }: MemberEntry): Listed[] {
  return (Array.isArray(features) ? features : []).map((one, index) =>
    typeof one === "string" ? { id: `name-${index + 1}`, name: one } : one,
  );
}

/** Turning an item on turns off its rivals for the member's concentration. */
function switched(one: Listed, item: Listed, active: boolean, rivals: readonly string[]): Listed {
  if (one.id === item.id) return { ...one, active };
  return active && rivals.includes(one.name) ? { ...one, active: false } : one;
}

interface Props {
  readonly who: string;
  readonly entry: MemberEntry;
  readonly form: PartyForm;
  readonly checked?: CheckedMember;
  onEdit(work: (old: MemberEntry) => MemberEntry): Promise<Undo>;
}

export function Features({ who, entry, form, checked, onEdit }: Props): JSX.Element {
  const listed = listedIn(entry);
  const { counted = [], notCounted = [] } = checked?.features ?? {};
  const edit = (work: (now: readonly Listed[]) => readonly MemberEntry[]): Promise<Undo> => {
    // The names get their ids in a change apart, so that Undo takes back only the edit.
    void onEdit((old) => ({ ...old, features: listedIn(old) }));
    return onEdit((old) => ({ ...old, features: work(listedIn(old)) }));
  };
  const add = (...added: MemberEntry[]): Promise<Undo> => {
    const items = added.map((one) => ({ id: freshId(), ...one }));
    return edit((now) => [...now, ...items]);
  };
  const field = form.fields.features;
  return (
    <div class="features">
      <h3>Features</h3>
      {counted
        .filter(({ listedAs }) => listedAs.length === 0)
        .map((feature) => (
          <div key={feature.name} class="row">
            <About name={feature.name} {...{ feature }} />
            <Switch {...{ feature }} onTick={(active) => add({ name: feature.name, active })} />
          </div>
        ))}
      {listed.map((item) => (
        <ListedFeature
          key={item.id}
          {...{ item, fields: field?.kind === "features" ? field.fields : {} }}
          feature={counted.find(({ listedAs }) => listedAs.includes(item.name))}
          passedOver={checked?.features !== undefined && !notCounted.includes(item.name)}
          onEdit={(work) => edit((now) => now.map((one) => (one.id === item.id ? (work(one) as Listed) : one)))}
          onSwitch={(active, rivals) => edit((now) => now.map((one) => switched(one, item, active, rivals)))}
          onRemove={() =>
            offerUndo(
              `Removed ${item.name} from ${who}.`,
              edit((now) => now.filter(({ id }) => id !== item.id)),
            )
          }
        />
      ))}
      <NewFeature known={form.features} onAdd={(names) => add(...names.map((name) => ({ name })))} />
    </div>
  );
}

/** One line, for a member whose figures are folded away. */
export function FeatureSummary({ features }: Pick<CheckedMember, "features">): JSX.Element | null {
  const { counted = [], notCounted = [] } = features ?? {};
  const names = counted.map(({ name, active }) => (active === false ? `${name} (off)` : name));
  if (names.length + notCounted.length === 0) return null;
  return (
    <p class="small feature-names">
      {names.length > 0 && `${names.join(", ")}. `}
      {notCounted.length > 0 && `Not counted: ${notCounted.join(", ")}.`}
    </p>
  );
}

function About({ name, feature, passedOver }: { name: string; feature?: Counted; passedOver?: boolean }): JSX.Element {
  const uncounted = passedOver ? "It has no bearing on traps." : "Not counted, until you say what it does.";
  return (
    <span class="small grow">
      <strong>{name}</strong>: {feature ? (feature.about ?? "One of your own.") : uncounted}
    </span>
  );
}

function Switch({ feature, onTick }: { feature?: Counted; onTick(active: boolean): void }): JSX.Element | null {
  if (feature?.active === undefined) return null;
  return (
    <Tick checked={feature.active} onTick={onTick}>
      <span class="unseen">{feature.name} is </span>on
    </Tick>
  );
}

interface ListedProps {
  readonly item: Listed;
  readonly fields: MemberFields;
  readonly feature?: Counted;
  readonly passedOver: boolean;
  onEdit(work: (old: unknown) => unknown): Promise<Undo>;
  onSwitch(active: boolean, rivals: readonly string[]): unknown;
  onRemove(): unknown;
}

function ListedFeature({ item, fields, feature, passedOver, onEdit, onSwitch, onRemove }: ListedProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const { name } = item;
  const only = (names: readonly string[]): MemberFields =>
    Object.fromEntries(Object.entries(fields).filter(([one]) => names.includes(one)));
  return (
    <>
      <div class="row">
        <About {...{ name, feature, passedOver }} />
        <Switch {...{ feature }} onTick={(active) => onSwitch(active, feature?.rivals ?? [])} />
        <button
          type="button"
          class="plain"
          aria-expanded={open}
          aria-label={`Edit ${name}`}
          onClick={() => setOpen(!open)}
        >
          Edit
        </button>
        <Button kind="plain" icon="close" label={`Remove ${name}`} onPress={onRemove} />
      </div>
      {open &&
        Object.entries(GROUPS).map(([title, labels]) => (
          <Fold key={title} title={title}>
            <Figures
              fields={only(Object.keys(labels))}
              labels={labels}
              given={item}
              usual={undefined}
              onEdit={onEdit}
            />
          </Fold>
        ))}
    </>
  );
}

function NewFeature({ known, onAdd }: { known: readonly string[]; onAdd(names: string[]): unknown }): JSX.Element {
  const [typed, setTyped] = useState("");
  // A new key gives an empty box.
  const [added, setAdded] = useState(0);
  const submit = (event: Event): void => {
    event.preventDefault();
    const names = (typed.match(/(?:\([^()]*\)|[^,;])+/g) ?? []).map((name) => name.replace(/\s+/g, " ").trim());
    if (names.some(Boolean)) onAdd(names.filter(Boolean));
    setTyped("");
    setAdded(added + 1);
  };
  return (
    <form class="row" onSubmit={submit}>
      <div class="grow">
        <Input
          key={added}
          quiet
          label="A feature to add"
          placeholder="A feat, a spell or your own"
          suggestions={known}
          value={typed}
          onType={setTyped}
        />
      </div>
      <button type="submit">Add feature</button>
    </form>
  );
}
