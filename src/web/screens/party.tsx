import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../common/limits.ts";
import type { PartyRecord } from "../../files/stored-records.ts";
import type { MemberEntry } from "../../model/characters.ts";
import { SystemSelect } from "../components/context-selects.tsx";
import { Button, Fold, Input, Problem, Select } from "../components/controls.tsx";
import { notify, useRefusal } from "../components/notices.ts";
import { HouseRules } from "../components/party/house-rules.tsx";
import { MemberRow } from "../components/party/member-row.tsx";
import { freshId } from "../storage/ids.ts";
import { chooseParty, preferences } from "../storage/preferences.ts";
import { all, amend, change, one, remove } from "../storage/store.ts";
import { useAnswer } from "../worker/answers.ts";
import { worker } from "../worker/client.ts";
import type { PartyForm } from "../worker/parties.ts";
import { address, go, type Query } from "./route.ts";

function open(system: string, id: string): void {
  chooseParty(system, id);
  go(address("party", { id }));
}

async function found(system: string, members: readonly MemberEntry[]): Promise<void> {
  const id = freshId();
  const count = all("party").length;
  await change("party", id, () => ({ name: count === 0 ? "My party" : `Party ${count + 1}`, system, members }));
  open(system, id);
}

export function PartyScreen({ query }: { query: Query }): JSX.Element {
  const system = one("party", query.id)?.system ?? preferences().system;
  const parties = all("party").filter(({ data }) => data.system === system);
  const id = [query.id, preferences().parties?.[system], parties[0]?.id].find((wanted) => one("party", wanted));
  const party = one("party", id);
  const { value, pending, error } = useAnswer(system, () => worker().parties.partyForm(system));
  const form = pending ? undefined : value;
  const { level } = preferences();
  return (
    <>
      <h1>Party</h1>
      <div class="two-panes">
        <div class="stack">
          <div class="row even">
            <SystemSelect system={system} onPick={() => go(address("party"))} />
            {parties.length > 1 && (
              <Select
                quiet
                label="Party"
                value={id}
                options={parties.map((kept) => [kept.id, kept.data.name] as const)}
                onPick={(picked) => open(system, picked)}
              />
            )}
            <Button
              kind={party ? undefined : "main"}
              disabled={!form}
              onPress={() => found(system, form?.lineUp.slice(0, 4).map((member) => ({ ...member, level })) ?? [])}
            >
              New party
            </Button>
          </div>
          <Problem text={error} />
          {!party && (
            <p class="empty">
              Until you enter a party, the odds are for a typical one. A class and a level for each member are enough.
            </p>
          )}
          {form && id && party && <Editor {...{ id, party, form }} />}
        </div>
        <div class="stack">
          <Paste system={system} />
          {form && <HouseRules system={system} assumptions={form.assumptions} open={Boolean(query.rules)} />}
        </div>
      </div>
    </>
  );
}

function Editor({ id, party, form }: { id: string; party: PartyRecord; form: PartyForm }): JSX.Element {
  const { system, name, members, wounds = {} } = party;
  const { value: checked } = useAnswer([system, members], () => worker().parties.checkParty(system, members));
  const edit = (work: (now: readonly MemberEntry[]) => readonly MemberEntry[]): Promise<void> =>
    amend("party", id, (now) => ({ members: work(now.members) }));
  const add = (now: readonly MemberEntry[]): MemberEntry[] => {
    const taken = new Set(now.map((member) => member.name));
    const number = Array.from({ length: now.length + 1 }, (_, index) => now.length + index + 1).find(
      (one) => !taken.has(`Member ${one}`),
    );
    return [...now, { name: `Member ${number}`, class: form.classes[0], level: now.at(-1)?.level ?? 1 }];
  };
  const drop = (index: number): void => {
    const gone = members[index] as MemberEntry;
    edit((now) => now.toSpliced(index, 1));
    notify(`Removed ${gone.name}.`, { action: ["Undo", () => edit((now) => now.toSpliced(index, 0, gone))] });
  };
  const shared = new Set(members.map(({ level }) => String(level))).size === 1 ? String(members[0]?.level ?? "") : "";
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
        <div class="short">
          <Input
            type="number"
            label="All levels"
            value={shared}
            onType={(level) => level && edit((now) => now.map((member) => ({ ...member, level })))}
          />
        </div>
      </div>
      <h2>Marching order</h2>
      <ol class="march">
        {members.map((entry, index) => (
          <MemberRow
            key={index}
            {...{ entry, index, form, last: index === members.length - 1 }}
            checked={checked?.[index]}
            left={Object.hasOwn(wounds, String(entry.name)) ? wounds[String(entry.name)] : undefined}
            onEdit={(work) => edit((now) => now.map((member, at) => (at === index ? work(member) : member)))}
            onMove={(to) => edit((now) => now.toSpliced(index, 1).toSpliced(to, 0, now[index] as MemberEntry))}
            onRemove={() => drop(index)}
          />
        ))}
      </ol>
      <div class="row tools">
        <Button disabled={members.length >= LIMITS.members} onPress={() => edit(add)}>
          Add a member
        </Button>
        {Object.keys(wounds).length > 0 && (
          <Button onPress={() => amend("party", id, () => ({ wounds: {} }))}>Heal everyone</Button>
        )}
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

function Paste({ system }: { system: string }): JSX.Element {
  const [text, setText] = useState("");
  const [problem, tryTo] = useRefusal();
  const read = (): Promise<void> =>
    tryTo(async () => {
      await found(system, await worker().parties.pasteParty(system, text));
      setText("");
    });
  return (
    <Fold title="Paste from a spreadsheet">
      <label class="field">
        <span>A heading row, then a row for each member. Name, class and level are needed.</span>
        <textarea
          rows={5}
          value={text}
          placeholder={"Name\tClass\tLevel\tHP"}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Problem text={problem} />
      <Button disabled={text.trim() === ""} onPress={read}>
        Make a party of it
      </Button>
    </Fold>
  );
}
