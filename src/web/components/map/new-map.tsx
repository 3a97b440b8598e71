import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Assumption, Rules } from "../../../api/index.ts";
import type { StockRequest } from "../../../api/stocking.ts";
import { counted } from "../../../api/wording.ts";
import { address, go } from "../../screens/route.ts";
import { freshId } from "../../storage/ids.ts";
import { keptInput } from "../../storage/inputs.ts";
import type { AppContext } from "../../storage/preferences.ts";
import { contextFor, preferences } from "../../storage/preferences.ts";
import { all, change } from "../../storage/store.ts";
import { useAnswer } from "../../worker/answers.ts";
import { longWork, worker } from "../../worker/client.ts";
import { Assumptions } from "../assumptions.tsx";
import { PartySelect, SystemSelect } from "../context-selects.tsx";
import { Button, Problem } from "../controls.tsx";
import { useDroppedFiles } from "../dropped-files.ts";
import { FileButton } from "../files.tsx";
import { messageOf } from "../notices.ts";
import { RecordList } from "../record-list.tsx";
import { beginMarking, drafts, isPicture, keptDraft } from "./marking/drafts.ts";
import { MarksEditor } from "./marking/editor.tsx";
import type { PickedMap, StockForm } from "./stock-form.tsx";
import { BudgetFields, DensityAndTheme, PaperMap, requestIn } from "./stock-form.tsx";

const FRESH_FORM: StockForm = {};
const keptForm = () => keptInput("new map", FRESH_FORM);
const keptAssumptions = () => keptInput<Rules>("new map's assumptions", {});
const keptReading = () => keptInput<Rules>("new map's walls", {});

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "center" });

/** The room key stays, since it may be stocked again for another system, or may not be what was stocked. */
function forgetChoices(): Promise<unknown> {
  const [{ lines }, setForm] = keptForm();
  const forgotten = [keptAssumptions(), keptReading()].map(([, set]) => set(undefined));
  return Promise.all([setForm(lines ? { ...FRESH_FORM, lines } : undefined), ...forgotten]);
}

/** With the id of a `picture` that is being marked, it shows that in place of the other ways to give a map. */
export function NewMap({ picture = "" }: { picture?: string }): JSX.Element {
  const { system } = preferences();
  const context = contextFor(system);
  const { value: choices } = useAnswer(system, () => worker().dungeons.choicesFor(system));
  const [form, setForm] = keptForm();
  const [changed, setChanged] = keptAssumptions();

  const stocking = useStocking(context);
  const set = (name: string) => (value: string) => setForm({ ...keptForm()[0], [name]: value });

  const page = useRef<HTMLDivElement>(null);
  const stock = async (source: PickedMap): Promise<void> => {
    const refused = page.current?.querySelector<HTMLInputElement>("input:invalid");
    refused?.closest("details")?.setAttribute("open", "");
    if (refused) refused.reportValidity();
    else
      await stocking.start(source, {
        ...requestIn(form, choices, changed, source === "example"),
        reading: keptReading()[0],
      });
  };
  useDroppedFiles((file) => stock(file));

  const choosing = (
    <div class="row even">
      <SystemSelect system={system} onPick={stocking.clearError} />
      <PartySelect context={context} />
    </div>
  );
  const settings = (
    <>
      {stocking.progress !== undefined && (
        <div ref={bringIntoView}>
          <p class="small">Stocking the map…</p>
          <progress aria-label="Stocking" value={stocking.progress} />
        </div>
      )}
      <Problem text={stocking.error} />
      <BudgetFields {...{ form, set, choices }} />
      <DensityAndTheme {...{ form, set, choices }} />
      <Assumptions
        title="What no book says"
        assumptions={choices?.assumptions ?? []}
        changed={changed}
        onChange={(edit) => setChanged(edit(keptAssumptions()[0]))}
      />
    </>
  );
  const [marked, keepMarked] = keptDraft(picture);
  if (marked)
    return (
      <div ref={page} class="stack maps">
        <h1>{marked.title}</h1>
        <MarksEditor key={picture} marked={marked} onChange={(marking) => keepMarked({ ...marked, marking })}>
          {choosing}
          <Button kind="main" onPress={() => stock({ marked })}>
            Stock it
          </Button>
          {settings}
        </MarksEditor>
      </div>
    );

  const begun = drafts().map(({ id, draft }) => ({
    id,
    name: draft.title,
    to: address("maps", { picture: draft.picture.id }),
    about: counted(draft.marking.marks.length, "mark"),
  }));
  const dungeons = all("dungeon").map(({ id, data: { name, dungeon } }) => ({
    id,
    name,
    to: address("maps", { id }),
    about: `${SYSTEM_NAMES[dungeon.system]}, ${counted(dungeon.traps.length, "trap")}`,
  }));
  return (
    <div ref={page} class="stack maps">
      <h1>Maps</h1>
      {dungeons.length > 0 && (
        <section class="panel">
          <h2>Your dungeons</h2>
          <RecordList kind="dungeon" items={dungeons} />
        </section>
      )}
      {begun.length > 0 && (
        <section class="panel">
          <h2>Pictures that you are marking</h2>
          <RecordList kind="input" items={begun} />
        </section>
      )}
      {choosing}
      <section class="drop-zone" aria-label="A map to stock">
        <p>
          Open or drop a map file from Watabou, donjon, Dungeondraft or Foundry, and get it back with locks, traps and a
          key. A plain picture will do too: you tap its rooms and doors.
        </p>
        <div class="row tools">
          <FileButton kind="main" label="Open a map" onFile={stock} />
          <Button onPress={() => stock("example")}>Try the example</Button>
        </div>
      </section>
      {settings}
      <WallAssumptions assumptions={choices?.reading ?? []} />
      <PaperMap {...{ form, set }} onStock={stock} />
    </div>
  );
}

function WallAssumptions({ assumptions }: { assumptions: readonly Assumption[] }): JSX.Element {
  const [changed, setChanged] = keptReading();
  return (
    <Assumptions
      title="Windows, gaps and walls"
      about="How a Universal VTT map or a Foundry scene is read. Change these first, and then open the file."
      {...{ assumptions, changed }}
      onChange={(edit) => setChanged(edit(keptReading()[0]))}
    />
  );
}

interface Stocking {
  readonly progress?: number;
  readonly error?: string;
  /** Stocks a map, keeps it and goes to it. */
  start(source: PickedMap, request: StockRequest): Promise<void>;
  clearError(): void;
}

function useStocking(context: AppContext): Stocking {
  const [progress, setProgress] = useState<number>();
  const [error, setError] = useState<string>();
  const working = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => working.current?.abort(), []);
  const start = async (source: PickedMap, request: StockRequest): Promise<void> => {
    working.current?.abort();
    working.current = new AbortController();
    const { signal } = working.current;

    setError(undefined);
    setProgress(0);
    try {
      if (source instanceof File && (await isPicture(source))) {
        await beginMarking(source, signal);
        return setProgress(undefined);
      }
      const dungeon = await longWork(signal, (api) => api.stocking.stock(context, source, request, proxy(setProgress)));
      const id = freshId();
      // A file that was stocked already has its own seed, and its own party.
      const party = dungeon.seed === request.seed && dungeon.system === context.system ? context.partyId : undefined;
      await change("dungeon", id, () => ({ name: dungeon.map.title, dungeon, stamp: id, party }));
      go(address("maps", { id }));
      if (typeof source === "object" && "marked" in source) await keptDraft(source.marked.picture.id)[1](undefined);
      await forgetChoices();
    } catch (problem) {
      setError(messageOf(problem));
      setProgress(undefined);
    }
  };
  return { progress, error, start, clearError: () => setError(undefined) };
}
