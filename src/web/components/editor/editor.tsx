import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Trap } from "../../../api/index.ts";
import { counted } from "../../../common/words.ts";
import type { TableResult } from "../../../engine/catalogue/tables.ts";
import type { Pack } from "../../../files/pack.ts";
import type { PackDraft, PackRecord, PackSection } from "../../../files/stored-records.ts";
import { address } from "../../screens/route.ts";
import { freshId } from "../../storage/ids.ts";
import { keepDraft, settleDraft } from "../../storage/packs.ts";
import { contextFor } from "../../storage/preferences.ts";
import { useAnswer } from "../../worker/answers.ts";
import { worker } from "../../worker/client.ts";
import type { Setting } from "../../worker/setting.ts";
import { PartySelect } from "../context-selects.tsx";
import { Button, Problem } from "../controls.tsx";
import { TrapReportView } from "../trap-report.tsx";
import { Members, Said } from "./fields.tsx";

const ALWAYS = {
  traps: ["name", "level", "type", "clue", "notice", "trigger", "effects", "disable", "reset"],
  tables: ["name", "dice", "rows"],
} as const;
/** Milliseconds after the last key before the odds are worked out. */
const PAUSE = 200;

interface Props {
  readonly packId: string;
  readonly kept: PackRecord;
  readonly shelf: PackSection;
  readonly id: string;
  readonly start: PackDraft;
}

export function Editor({ packId, kept: { pack }, shelf, id, start }: Props): JSX.Element {
  const [draft, setDraft] = useState(start);
  // Without the packs, saving this trap is no reason to work its odds out again.
  const context: Setting = { ...contextFor(pack.system), packs: undefined, rolling: undefined };
  const { value: form, error: formError } = useAnswer(pack.system, () => worker().packs.form(pack.system));
  const {
    value: verdict,
    error,
    pending,
  } = useAnswer([context, draft], async () => {
    const judged = await (shelf === "traps"
      ? worker().packs.judgeTrap(context, draft)
      : worker().packs.judgeTable(pack, draft));
    if (judged.sound) await settleDraft(packId, shelf, draft, judged.sound);
    return judged;
  });
  const [shown, setShown] = useState<Trap>();
  useEffect(() => {
    if (shelf !== "traps" || !verdict?.sound) return;
    const timer = setTimeout(() => setShown(verdict.sound as Trap), shown ? PAUSE : 0);
    return () => clearTimeout(timer);
  }, [verdict]);
  const preview = useAnswer(
    [context, shown],
    async () => shown && worker().show(context, shown, { options: [], values: {} }),
  );
  const { problems = [], suggested } = verdict ?? {};
  const count = (severity: string): string =>
    counted(problems.filter((one) => one.severity === severity).length || "no", severity);
  const edit = (changed: unknown): void => {
    setDraft(changed as PackDraft);
    keepDraft(packId, shelf, id, changed as PackDraft);
  };
  // On a phone the result is screens below the form, so one button goes there, and back to the same place.
  const result = useRef<HTMLDivElement>(null);
  const place = useRef(0);
  const jump = (): void => {
    const isThere = (result.current?.getBoundingClientRect().top ?? 0) < innerHeight * 0.75;
    if (isThere) scrollTo(0, place.current);
    else {
      place.current = scrollY;
      result.current?.scrollIntoView();
    }
  };
  const leads = { trap: pack.traps.map(({ name }) => name), table: pack.tables.map(({ name }) => name) };
  return (
    <>
      <div class="choices">
        <div class="row even">
          <a href={address("workshop")}>All your packs</a>
          {shelf === "traps" && <PartySelect context={context} />}
        </div>
      </div>
      <h1>Edit a {shelf === "traps" ? "trap" : "table"}</h1>
      <div class="editor-status">
        <p class="grow" role="status" aria-busy={pending || preview.pending}>
          <b>
            {verdict
              ? `${verdict.sound ? "Saved" : "Kept as a draft"}: ${count("error")}, ${count("warning")}.`
              : "Checking…"}
          </b>{" "}
          {verdict?.sound && preview.value && `${preview.value.odds.summary} For ${preview.value.odds.partyName}.`}
        </p>
        <Button onPress={jump}>{shelf === "traps" ? "Form / card" : "Form / roll"}</Button>
      </div>
      <div class="editor">
        <div class="panel form">
          {form && (
            <Members
              form={{ ...form, words: { ...form.words, ...leads } }}
              node={form.schemas[shelf.slice(0, -1)] ?? {}}
              {...{
                problems,
                path: [],
                label: `The ${shelf.slice(0, -1)}`,
                value: draft,
                always: ALWAYS[shelf],
                onChange: edit,
              }}
            />
          )}
        </div>
        <div class="stack" ref={result}>
          <Problem text={formError ?? error ?? preview.error} />
          {(problems.length > 0 || suggested) && (
            <section class="panel">
              <h2>The check</h2>
              {suggested && <p>Its figures suggest {suggested}.</p>}
              {problems.map((one, index) => (
                <Said key={index} {...one} />
              ))}
            </section>
          )}
          {preview.value && (
            <TrapReportView report={preview.value} context={context} pending={preview.pending || !verdict?.sound} />
          )}
          {shelf === "tables" && verdict?.sound && !pending && <Rolling pack={pack} id={id} />}
        </div>
      </div>
    </>
  );
}

function Rolling({ pack, id }: { pack: Pack; id: string }): JSX.Element {
  const [result, setResult] = useState<TableResult>();
  const lead = result?.trap?.replace(`${pack.system}/`, "");
  return (
    <section class="panel">
      <Button kind="main" icon="roll" onPress={async () => setResult(await worker().packs.rollOn(pack, id, freshId()))}>
        Roll on it
      </Button>
      <div role="status">
        {result?.steps.map(({ table, name, face, text }) => (
          <p key={table}>
            {name}, {face}: <b>{text}</b>
          </p>
        ))}
        {lead && <a href={address("trap", { id: `${pack.system}/${lead}` })}>Open the trap</a>}
      </div>
    </section>
  );
}
