import type { JSX } from "preact";
import type { PartyForm } from "../../../api/party-form.ts";
import { healed, type PartyRecord, type StoredMember, withWounds } from "../../../api/stored-records.ts";
import { address, go } from "../../screens/route.ts";
import { freshId } from "../../storage/ids.ts";
import { chooseParty, preferences } from "../../storage/preferences.ts";
import { amend, offerUndo, remove, type Undo } from "../../storage/store.ts";
import { useAnswer } from "../../worker/answers.ts";
import { worker } from "../../worker/client.ts";
import { Button, Input, NumberInput, Select } from "../controls.tsx";
import { limitsOf, numberIn } from "./figures.tsx";
import { MemberRow } from "./member-row.tsx";
import { healingText, isHurt } from "./wounds.tsx";

type Members = readonly StoredMember[];
type EditMembers = (work: (now: Members) => Members) => Promise<Undo>;

export function PartyEditor({ id, party, form }: { id: string; party: PartyRecord; form: PartyForm }): JSX.Element {
  const { system, name, members } = party;
  const edit: EditMembers = (work) => amend("party", id, (now) => ({ members: work(now.members) }));
  const add = (added: string): Promise<unknown> => edit((now) => withNewMember(now, form, added));
  const wounds = members.map((member) => member.wounds);
  const healAll = (): Promise<void> =>
    offerUndo(
      healingText("everyone", wounds),
      edit((now) => now.map((member) => withWounds(member, healed(member.wounds)))),
    );
  return (
    <section class="panel" aria-label="Members">
      <div class="row">
        <div class="grow">
          <Input
            overtype
            label="Party name"
            value={name}
            onType={(typed) => amend("party", id, () => ({ name: typed }))}
          />
        </div>
        <AllLevels {...{ members, form, edit }} />
      </div>
      <div class="row tools even party-wide">
        {form.shared.map((name) => (
          <SharedChoice key={name} {...{ system, name, members, form, edit }} />
        ))}
      </div>
      <h2>Marching order</h2>
      <March {...{ system, members, form, edit }} />
      <div class="row tools">
        <Button disabled={members.length >= form.mostMembers} onPress={() => add(freshId())}>
          Add a member
        </Button>
        {wounds.some(isHurt) && <Button onPress={healAll}>Heal everyone</Button>}
        <Button kind="main" onPress={() => [chooseParty(system, id), go(address("roll"))]}>
          Roll for them
        </Button>
        <Button kind="plain" onPress={() => remove("party", id, name)}>
          Delete party
        </Button>
      </div>
    </section>
  );
}

interface PartProps {
  readonly members: Members;
  readonly form: PartyForm;
  readonly edit: EditMembers;
}

function AllLevels({ members, form, edit }: PartProps): JSX.Element {
  const [level, ...others] = new Set(members.map(({ entry }) => numberIn(entry.level)));
  const set = (typed: number): Promise<Undo> =>
    edit((now) => now.map((member) => ({ ...member, entry: { ...member.entry, level: typed } })));
  // Levels that differ are replaced only by a finished number, since a refused one could not bring them back.
  const typing =
    others.length === 0
      ? { value: level, onType: set }
      : { onDone: (typed: number) => offerUndo(`Everyone is level ${typed}.`, set(typed)) };
  return (
    <div class="short">
      <NumberInput label="All levels" {...limitsOf(form.fields.level)} {...typing} />
    </div>
  );
}

/** Each member holds a copy of the choice, so that it goes wherever they do. */
function SharedChoice({
  system,
  name,
  members,
  form,
  edit,
}: PartProps & { system: string; name: string }): JSX.Element | null {
  const field = form.fields[name];
  if (field?.kind !== "choice") return null;
  const houseRule = preferences().rules?.[system]?.[name];
  const [chosen = String(houseRule ?? field.choices[0]), ...others] = new Set(
    members.flatMap(({ entry }) => (entry[name] ? String(entry[name]) : [])),
  );
  const mixed = others.length > 0;
  const set = (value: string): Promise<Undo> =>
    edit((now) => now.map((member) => ({ ...member, entry: { ...member.entry, [name]: value } })));
  return (
    <Select
      label={`Party's ${name}`}
      value={mixed ? "" : chosen}
      options={mixed ? [["", "Their own"], ...field.choices] : field.choices}
      onPick={set}
    />
  );
}

function March({ system, members, form, edit }: PartProps & { system: string }): JSX.Element {
  const { value: checked } = useAnswer([system, members], () => worker().parties.checkParty(system, members));
  const drop = (id: string, who: string): Promise<void> =>
    offerUndo(
      `Removed ${who}.`,
      edit((now) => now.filter((member) => member.id !== id)),
    );
  return (
    <ol class="march">
      {members.map((member, index) => (
        <MemberRow
          key={member.id}
          {...{ member, index, form, last: index === members.length - 1 }}
          checked={checked?.find(({ id }) => id === member.id)}
          onChange={(work) => edit((now) => now.map((one) => (one.id === member.id ? work(one) : one)))}
          onMove={(by) => edit((now) => moved(now, member.id, by))}
          onRemove={(who) => drop(member.id, who)}
        />
      ))}
    </ol>
  );
}

function moved(members: Members, id: string, by: number): Members {
  const from = members.findIndex((member) => member.id === id);
  const [member, other] = [members[from], members[from + by]];
  return member && other ? members.with(from, other).with(from + by, member) : members;
}

function withNewMember(members: Members, { classes, mostMembers }: PartyForm, id: string): Members {
  if (members.length >= mostMembers) return members;
  const taken = new Set(members.map(({ entry }) => entry.name));
  let number = members.length + 1;
  while (taken.has(`Member ${number}`)) number++;
  const entry = { name: `Member ${number}`, class: classes[0], level: members.at(-1)?.entry.level ?? 1 };
  return [...members, { id, entry }];
}
