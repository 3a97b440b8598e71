import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { RollTable, Rules } from "../../api/index.ts";
import { counted } from "../../common/words.ts";
import { Assumptions } from "../components/assumptions.tsx";
import { CardSections } from "../components/card.tsx";
import { Button, Fold, Input, Problem, Select, Tick } from "../components/controls.tsx";
import { downloadPack, FileButton } from "../components/files.tsx";
import { attempt, notify } from "../components/notices.ts";
import { addressOf } from "../components/share-address.ts";
import { freshId } from "../storage/ids.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { all, change } from "../storage/store.ts";
import { useAnswer } from "../worker/answers.ts";
import { worker } from "../worker/client.ts";
import type { Reading } from "../worker/importing.ts";
import { address, go, type Query } from "./route.ts";
import "../styles/import.css";

interface Source {
  readonly text: string;
  readonly file: string;
}

const PASTED = "Pasted text";
const MOST_UNREAD = 200;
/** It is too long for the address, and must still be here after a look at one of its traps. */
let lastSource: Source = { text: "", file: PASTED };

export function ImportScreen({ query }: { query: Query }): JSX.Element {
  const [source, setSource] = useState(lastSource);
  const { text, file } = source;
  const system = query.system ?? preferences().system;
  const eachColumn = query.columns === "each";
  const assumed: Rules = Object.fromEntries(new URLSearchParams(query.assume));
  const options = { eachColumn, assumed };
  const { value, error, pending } = useAnswer([source, system, options], async (signal) => {
    await new Promise((typed) => setTimeout(typed, 200));
    return signal.aborted || !text.trim() ? undefined : worker().importing.read(system, text, file, options);
  });
  const use = (next: Source): void => {
    lastSource = next;
    setSource(next);
  };
  const take = async (chosen: File): Promise<void> =>
    use({ text: await worker().importing.textOf(chosen), file: chosen.name });
  const drop = (event: DragEvent): void => {
    const [dropped, another] = event.dataTransfer?.files ?? [];
    if (!dropped) return;
    event.preventDefault();
    if (another) notify(`One file is read at a time. This is ${dropped.name}.`);
    attempt(() => take(dropped));
  };
  const adjust = (more: Query): void => go(address("import", { ...query, ...more }), "replace");
  const assume = (edit: (old: Rules) => Rules): void =>
    adjust({ assume: String(new URLSearchParams(edit(assumed) as Record<string, string>)) });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: "Choose a file" does the same by keyboard
    <div class="narrow" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <h1>Import</h1>
      <div class="panel">
        <label class="field">
          <span>Paste stat blocks or roll tables, or drop a file here</span>
          <textarea
            rows={5}
            spellcheck={false}
            value={text}
            placeholder="Text from a PDF or a web page, Markdown, CSV, DokuWiki, or Foundry's JSON"
            onInput={({ currentTarget, inputType }) =>
              use({ text: currentTarget.value, file: inputType === "insertFromPaste" ? PASTED : file })
            }
          />
        </label>
        <FileButton label="Choose a file" onFile={take} />
        {(value?.pack.tables.length !== 0 || eachColumn) && (
          <div class="row even">
            <Select
              label="Tables are for"
              value={system}
              options={Object.entries(SYSTEM_NAMES)}
              onPick={(id) => adjust({ system: id })}
            />
            <Tick checked={eachColumn} onTick={(each) => adjust({ columns: each ? "each" : undefined })}>
              Roll each column apart
            </Tick>
          </div>
        )}
      </div>
      <Problem text={error} />
      <div class="stack" aria-busy={pending}>
        {value && (
          <Result key={value.pack.name} {...value}>
            {value.assumptions.length > 0 && (
              <Assumptions
                title="Where a stat block is silent"
                {...{ assumptions: value.assumptions, changed: assumed, onChange: assume }}
              />
            )}
          </Result>
        )}
      </div>
    </div>
  );
}

function Result({ pack: read, cards, unread, children }: Reading & { children: ComponentChildren }): JSX.Element {
  const [name, setName] = useState(read.name ?? "");
  const pack = { ...read, name: name.trim().slice(0, 200) || read.name };
  const { traps, tables } = pack;
  const stored = JSON.stringify(pack);
  const kept = all("pack").some(({ data }) => JSON.stringify(data.pack) === stored);
  const keep = async (): Promise<void> => {
    await change("pack", freshId(), () => ({ pack }));
    const visit = (): unknown => [prefer(() => ({ system: pack.system })), go(address("workshop"))];
    notify(`Kept ${pack.name}. It is now in the library${traps.length > 0 ? " and in your rolls" : ""}.`, {
      action: ["Workshop", visit],
    });
  };
  const found = [traps.length && counted(traps.length, "trap"), tables.length && counted(tables.length, "table")];
  return (
    <>
      <p class="result" role="status">
        Read {found.filter(Boolean).join(" and ")} for {SYSTEM_NAMES[pack.system]}, with {unread.length || "nothing"}{" "}
        unread.
      </p>
      <div class="row">
        <div class="grow">
          <Input label="Name of this pack" value={name} onType={setName} />
        </div>
        <Button kind="main" disabled={kept} onPress={keep}>
          {kept ? "Kept" : "Keep"}
        </Button>
        <Button onPress={() => downloadPack(pack)}>Download</Button>
      </div>
      {children}
      {unread.length > 0 && (
        <section class="panel unread">
          <h2>Unread</h2>
          <ul>
            {unread.slice(0, MOST_UNREAD).map(({ text, why, line, in: owner }, index) => (
              <li key={index}>
                <q>{text}</q>
                <p class="small">
                  {[traps.length + tables.length > 1 && owner, line && `line ${line}`, why].filter(Boolean).join(" · ")}
                </p>
              </li>
            ))}
          </ul>
          {unread.length > MOST_UNREAD && <p>There are {unread.length - MOST_UNREAD} more.</p>}
        </section>
      )}
      {traps.map((trap, index) => (
        <section key={trap.id} class="panel">
          <h2>{trap.name}</h2>
          <p class="small">{cards[index]?.subtitle}</p>
          {cards[index] && <CardSections card={cards[index]} />}
          <Button label={`Open ${trap.name}`} onPress={async () => go(await addressOf(trap))}>
            Open
          </Button>
        </section>
      ))}
      {tables.map((table) => (
        <Rows key={table.id} table={table} open={tables.length <= 3 && table.rows.length <= 100} />
      ))}
    </>
  );
}

function Rows({ table: { name, dice, note, rows }, open }: { table: RollTable; open: boolean }): JSX.Element {
  return (
    <Fold title={`${name} (${dice}, ${counted(rows.length, "row")})`} open={open}>
      {note && <p class="small">{note}</p>}
      <table class="rows" aria-label={name}>
        <tbody>
          {rows.map(({ low, high, text }) => (
            <tr key={low}>
              <th scope="row">{low === high ? low : `${low}–${high}`}</th>
              <td>{text}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Fold>
  );
}
