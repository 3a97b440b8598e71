import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../../../api/index.ts";
import { counted } from "../../../common/words.ts";
import { address, go } from "../../screens/route.ts";
import { freshId } from "../../storage/ids.ts";
import { contextFor, preferences } from "../../storage/preferences.ts";
import { all, change } from "../../storage/store.ts";
import { useAnswer } from "../../worker/answers.ts";
import { longWork, worker } from "../../worker/client.ts";
import type { Source } from "../../worker/dungeons.ts";
import { Assumptions } from "../assumptions.tsx";
import { PartySelect, SystemSelect } from "../context-selects.tsx";
import { Button, Fold, Input, Problem, Select, Tick } from "../controls.tsx";
import { FileButton } from "../files.tsx";
import { messageOf } from "../notices.ts";
import { RecordList } from "../record-list.tsx";

export function NewMap(): JSX.Element {
  const { system } = preferences();
  const context = contextFor(system);
  const { value: choices } = useAnswer(system, () => worker().dungeons.choicesFor(system));
  const [form, setForm] = useState<Readonly<Record<string, string>>>({ density: "normal" });
  const [changed, setChanged] = useState<Rules>({});
  const [progress, setProgress] = useState<number>();
  const [error, setError] = useState<string>();
  const working = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => working.current?.abort(), []);
  const set = (name: string) => (value: string) => setForm((old) => ({ ...old, [name]: value }));

  const stock = async (source: Source): Promise<void> => {
    working.current?.abort();
    working.current = new AbortController();
    const { signal } = working.current;
    const request = {
      seed: form.seed?.trim() || freshId(),
      // The example is small, and at the book's rate would often have no trap to show.
      density:
        source === "example" && form.density === "normal" && choices?.rates !== false ? "gauntlet" : form.density,
      theme: form.theme?.split(","),
      fixed: Boolean(form.fixed) || source === "example",
      options: choices?.depth && form.depth ? { depth: form.depth } : {},
      assumed: Object.fromEntries(choices?.assumptions.map((one) => [one.id, changed[one.id] ?? one.default]) ?? []),
    };
    setError(undefined);
    setProgress(0);
    try {
      const dungeon = await longWork(signal, (api) => api.dungeons.stock(context, source, request, proxy(setProgress)));
      const id = freshId();
      const party = dungeon.system === system ? context.partyId : undefined;
      await change("dungeon", id, () => ({ name: dungeon.map.title, dungeon, stamp: id, party }));
      go(address("maps", { id }));
    } catch (problem) {
      setError(messageOf(problem));
      setProgress(undefined);
    }
  };
  useEffect(() => {
    const take = (event: DragEvent): void => {
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer?.files[0];
      if (file) stock({ file });
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, take);
    return () => {
      for (const type of ["dragover", "drop"] as const) removeEventListener(type, take);
    };
  });
  const count = (name: string, label: string): JSX.Element => (
    <Input type="number" label={label} value={form[name]} onType={set(name)} />
  );
  const dungeons = all("dungeon").map(({ id, data: { name, dungeon } }) => ({
    id,
    name,
    to: address("maps", { id }),
    about: `${SYSTEM_NAMES[dungeon.system]}, ${counted(dungeon.traps.length, "trap")}`,
  }));
  return (
    <div class="stack maps">
      <h1>Maps</h1>
      {dungeons.length > 0 && (
        <section class="panel">
          <h2>Your dungeons</h2>
          <RecordList kind="dungeon" items={dungeons} />
        </section>
      )}
      <div class="row even">
        <SystemSelect system={system} onPick={() => setError(undefined)} />
        <PartySelect context={context} />
      </div>
      <section class="drop-zone" aria-label="A map to stock">
        <p>
          Open or drop a map file from Watabou, donjon or Dungeondraft, and get it back with locks, traps and a key.
        </p>
        <div class="row tools">
          <FileButton kind="main" label="Open a map" onFile={(file) => stock({ file })} />
          <Button onPress={() => stock("example")}>Try the example</Button>
        </div>
      </section>
      {progress !== undefined && <progress aria-label="Stocking" value={progress} />}
      <Problem text={error} />
      <Fold title="Density and theme">
        <div class="grid">
          <Select label="Density" value={form.density} options={choices?.densities ?? []} onPick={set("density")} />
          <Input
            label="Theme"
            placeholder="any"
            value={form.theme}
            suggestions={choices?.themes}
            onType={set("theme")}
          />
          {choices?.depth && count("depth", "Dungeon depth")}
          <Input label="Seed" placeholder="a fresh one" value={form.seed} onType={set("seed")} />
        </div>
        {choices?.rates && (
          <Tick checked={Boolean(form.fixed)} onTick={(fixed) => set("fixed")(fixed ? "yes" : "")}>
            Trap exactly one in N, in place of rolling for each
          </Tick>
        )}
      </Fold>
      <Assumptions
        title="What no book says"
        assumptions={choices?.assumptions ?? []}
        changed={changed}
        onChange={setChanged}
      />
      <Fold title="My map is on paper">
        <div class="stack">
          <div class="field">
            <label for="room-lines">A line for each room</label>
            <textarea
              id="room-lines"
              rows={5}
              placeholder={"11 Hall: locked door to 12\n12 Crypt: door, chest, stairs"}
              onInput={(event) => set("lines")(event.currentTarget.value)}
            />
          </div>
          <Button disabled={!form.lines?.trim()} onPress={() => stock({ lines: form.lines ?? "" })}>
            Stock these rooms
          </Button>
          <div class="row even">
            {count("rooms", "Rooms")}
            {count("doors", "Doors")}
            {count("chests", "Chests")}
          </div>
          <Button onPress={() => stock({ counts: { rooms: form.rooms, doors: form.doors, chests: form.chests } })}>
            Stock so many
          </Button>
        </div>
      </Fold>
    </div>
  );
}
