import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FieldAction, FieldPlan, FieldView } from "../../api/index.ts";
import { counted } from "../../common/words.ts";
import type { FieldRecord } from "../../files/stored-records.ts";
import { Button, Chips, Fold, Input, Problem, Select } from "../components/controls.tsx";
import { Events } from "../components/events.tsx";
import { Ambush } from "../components/field/ambush.tsx";
import { HexBoard } from "../components/field/hex-board.tsx";
import { CraftTool, CreatureTool, MoveTool, PlaceTool } from "../components/field/tools.tsx";
import { notify } from "../components/notices.ts";
import { RecordList } from "../components/record-list.tsx";
import { RunHead } from "../components/run-head.tsx";
import { freshId } from "../storage/ids.ts";
import { preferences } from "../storage/preferences.ts";
import { all, amend, change, one } from "../storage/store.ts";
import { useAnswer } from "../worker/answers.ts";
import { worker } from "../worker/client.ts";
import type { FieldStart } from "../worker/fields.ts";
import { address, go, type Query } from "./route.ts";
import "../styles/field.css";

const TOOLS = { Place: PlaceTool, Move: MoveTool, Creature: CreatureTool, Craft: CraftTool };

export function FieldScreen({ query: { id } }: { query: Query }): JSX.Element {
  const { value: start, error } = useAnswer(null, () => worker().fields.start());
  const kept = one("field", id);
  if (id && kept && start) return <Field key={id} {...{ id, kept, classes: start.classes }} />;
  const items = all("field").map(({ id: field, data }) => ({
    id: field,
    name: data.name,
    about: counted(data.steps.length, "step"),
    to: address("field", { id: field }),
  }));
  return (
    <>
      <h1>Field</h1>
      <Problem text={error} />
      {start && (
        <div class="columns">
          <NewField {...start} />
          <section class="panel">
            <h2>Your fields</h2>
            <RecordList kind="field" items={items} empty="None yet." />
          </section>
        </div>
      )}
    </>
  );
}

function NewField({ system, example, trapper, classes }: FieldStart): JSX.Element {
  const [form, setForm] = useState({
    class: trapper.class,
    level: String(trapper.level),
    survival: "",
    materials: "20",
  });
  const set = (field: keyof typeof form) => (value: string) => setForm({ ...form, [field]: value });
  const begin = async (plan: FieldPlan): Promise<void> => {
    const id = freshId();
    const kept = {
      name: `Ambush ${all("field").length + 1}`,
      system,
      plan: { ...plan, seed: id, rules: preferences().rules?.[system] },
      steps: [],
    };
    await worker().fields.allow(kept);
    await change("field", id, () => kept);
    go(address("field", { id }));
  };
  const own: FieldPlan = {
    trapper: {
      name: "Trapper",
      class: form.class,
      level: Number(form.level),
      at: "A1",
      ...(form.survival && { skills: { survival: Number(form.survival) } }),
    },
    materials: form.materials === "" ? undefined : Number(form.materials),
  };
  return (
    <section class="panel">
      <h2>A new ambush in {SYSTEM_NAMES[system]}</h2>
      <div class="grid">
        <Select label="Trapper's class" value={form.class} options={classes} onPick={set("class")} />
        <Input type="number" label="Level" value={form.level} onType={set("level")} />
        <Input type="number" label="Survival" placeholder="by class" value={form.survival} onType={set("survival")} />
        <Input
          type="number"
          label="Materials"
          placeholder="no limit"
          value={form.materials}
          onType={set("materials")}
        />
      </div>
      <div class="row tools">
        <Button kind="main" onPress={() => begin(own)}>
          Empty field
        </Button>
        <Button onPress={() => begin(example)}>Open the example</Button>
      </div>
    </section>
  );
}

function Roster({ view, onAct }: { view: FieldView; onAct(action: FieldAction): Promise<void> }): JSX.Element {
  return (
    <section class="panel">
      <h2>On the field</h2>
      <ul class="records roster">
        {view.creatures.map(({ name, at, gauges, plight, conditions }) => (
          <li key={name}>
            <span>
              <b>{name}</b>{" "}
              {[at ?? "off the field", ...gauges.map((gauge) => `${gauge.left}/${gauge.max} ${gauge.name}`)].join(
                " · ",
              )}{" "}
              <span class="states">
                {[plight ?? [], conditions.map((condition) => condition.name)].flat().join(", ")}
              </span>
            </span>
          </li>
        ))}
        {view.traps.map(({ number, name, at, trigger, status, placement, found, fuse, links, manual }) => (
          <li key={number}>
            <span class="grow">
              <b>
                {number}. {name}
              </b>{" "}
              {[
                at,
                trigger,
                status,
                placement,
                found && "found",
                fuse && `fuse ${fuse}`,
                links.length > 0 && `pulls ${links.join(" and ")}`,
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
            {manual && status === "armed" && (
              <Button label={`Fire ${name}`} onPress={() => onAct({ kind: "fire", trap: String(number) })}>
                Fire
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Field({ id, kept, classes }: { id: string; kept: FieldRecord; classes: readonly string[] }): JSX.Element {
  const { value: board, error, pending } = useAnswer([kept.plan, kept.steps], () => worker().fields.board(kept));
  const [tool, setTool] = useState<keyof typeof TOOLS>("Place");
  const [hex, setHex] = useState("G5");
  const [covered, setCovered] = useState<readonly string[]>([]);
  const [seen, setSeen] = useState(-4);
  const moveOn = async (steps: FieldRecord["steps"]): Promise<void> => {
    const [before, after] = [kept.steps, steps].map((some) => JSON.stringify(some));
    setSeen(steps.length > kept.steps.length ? (board?.view.events.length ?? 0) : -4);
    await amend("field", id, (now) => (JSON.stringify(now.steps) === before ? { steps } : {}));
    if (JSON.stringify(one("field", id)?.steps) !== after)
      notify("This field has moved on in another tab, so that step was not taken.");
  };
  const onAct = async (action: FieldAction): Promise<void> => {
    await worker().fields.allow(kept, action);
    await moveOn([...kept.steps, action]);
  };
  const Tool = TOOLS[tool];
  const { view, material = "" } = board ?? {};
  const standing = view && [
    view.round === 0 ? "Preparing" : `Round ${view.round}`,
    view.kit.materials !== undefined && `${counted(view.kit.materials, material)} left`,
    view.kit.free > 0 && `${view.kit.free} free`,
    `${view.spent.materials} used in ${counted(view.spent.minutes, "minute")}`,
  ];
  return (
    <div aria-busy={pending}>
      <RunHead
        name={kept.name}
        status={standing}
        canUndo={kept.steps.length > 0}
        onUndo={() => moveOn(kept.steps.slice(0, -1))}
      />
      <Problem text={error} />
      {board && view && (
        <div class="two-panes">
          <div class="stack">
            <HexBoard {...{ view, covered, chosen: hex, onPick: setHex }} />
            <section class="panel" aria-label="Tools">
              <div class="row">
                <div class="grow">
                  <Chips
                    label="Tool"
                    value={tool}
                    options={Object.keys(TOOLS)}
                    onPick={(picked) => picked && setTool(picked as typeof tool)}
                  />
                </div>
                <div class="hex-name">
                  <Input quiet label="Hex" value={hex} onType={(typed) => setHex(typed.toUpperCase())} />
                </div>
              </div>
              <Tool {...{ kept, board, classes, hex, onAct, onCover: setCovered }} />
            </section>
            <div class="row even">
              <Button onPress={() => onAct({ kind: "next" })}>Next round</Button>
              <Button onPress={() => onAct({ kind: "advance" })}>Walk the paths</Button>
            </div>
          </div>
          <div class="stack">
            <section class="panel latest" aria-label="What just happened" aria-live="polite">
              {view.events.length > 0 ? (
                <Events events={view.events.slice(seen)} />
              ) : (
                <p class="small">Tap a hex, and place a trap on it.</p>
              )}
            </section>
            <Roster {...{ view, onAct }} />
            {view.traps.length > 0 && view.creatures.some(({ ally }) => !ally) && <Ambush kept={kept} />}
            <Fold title="The whole log">
              <Events events={view.events} />
            </Fold>
            <Input
              label="Name of this field"
              value={kept.name}
              onType={(name) => amend("field", id, () => ({ name }))}
            />
          </div>
        </div>
      )}
    </div>
  );
}
