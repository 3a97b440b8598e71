import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FieldBoard, PlacementPreview } from "../../../api/field-board.ts";
import { DIRECTIONS } from "../../../api/hexes.ts";
import type { FieldAction, TrapPlan } from "../../../api/index.ts";
import type { FieldRecord } from "../../../api/stored-records.ts";
import { listed } from "../../../api/wording.ts";
import { useAnswer } from "../../worker/answers.ts";
import { worker } from "../../worker/client.ts";
import { Button, Input, Problem, Select, Tick } from "../controls.tsx";

interface ToolProps {
  readonly kept: FieldRecord;
  readonly board: FieldBoard;
  readonly classes: readonly string[];
  /** The hex that the GM has picked. */
  readonly hex: string;
  onAct(action: FieldAction): Promise<void>;
  onCover(hexes: readonly string[]): void;
}

const hasDirection = ({ shape, size }: PlacementPreview): boolean =>
  shape === "line" || (shape === "patch" && size > 1);

/** Whether its name already says how many hexes it covers, as "3 adjacent hexes" does and "Blast 2" does not. */
const countsHexes = ({ shape, size }: PlacementPreview): boolean =>
  shape === "patch" || (shape === "blast" && size === 0);

export function PlaceTool({ kept, board: { designs, thrown, view }, hex, onAct, onCover }: ToolProps): JSX.Element {
  const [choice, setChoice] = useState<Partial<TrapPlan>>({});
  const design = designs.find(({ id }) => id === choice.trap) ?? designs[0];
  const plan: TrapPlan = { trap: design?.id ?? "", at: hex, trigger: choice.trigger, toward: choice.toward };
  const { value: shown, error } = useAnswer([kept, plan], () => worker().fields.preview(kept, plan));
  useEffect(() => {
    onCover(shown?.hexes ?? []);
    return () => onCover([]);
  }, [shown]);
  const links = (choice.links ?? []).filter((number) => shown?.linkable.includes(Number(number)));
  const link = (number: string, on: boolean): void =>
    setChoice({ ...choice, links: on ? [...links, number] : links.filter((one) => one !== number) });
  const throwing = choice.trigger === thrown;
  return (
    <>
      <div class="grid">
        <Select
          label="Trap"
          value={design?.id}
          options={designs.map(({ id, name }) => [id, name] as const)}
          onPick={(trap) => setChoice({ trap })}
        />
        <Select
          label="Trigger"
          value={choice.trigger ?? design?.triggers[0]}
          options={design?.triggers ?? []}
          onPick={(trigger) => setChoice({ ...choice, trigger })}
        />
        {shown && hasDirection(shown) && (
          <Select
            label="Toward"
            value={choice.toward ?? "e"}
            options={DIRECTIONS.map((one) => [one, one.toUpperCase()] as const)}
            onPick={(toward) => setChoice({ ...choice, toward: toward as TrapPlan["toward"] })}
          />
        )}
      </div>
      {shown?.linkable.map((number) => (
        <Tick key={number} checked={links.includes(String(number))} onTick={(on) => link(String(number), on)}>
          Link {number}, {view.traps[number - 1]?.name}
        </Tick>
      ))}
      <Problem text={error} />
      {shown && (
        <p class="small" role="status">
          {shown.coverage}
          {!countsHexes(shown) && `: ${shown.hexes.length} hexes`}
          {shown.creatures.length > 0 && `, with ${listed(shown.creatures)} inside`}.
        </p>
      )}
      <Button
        kind="main"
        onPress={() => onAct({ kind: throwing ? "throw" : "place", ...plan, ...(links.length > 0 && { links }) })}
      >
        {throwing ? "Throw" : "Place"} at {hex}
      </Button>
    </>
  );
}

export function MoveTool({ board: { view }, hex, onAct }: ToolProps): JSX.Element {
  const [picked, setPicked] = useState("");
  const [fire, setFire] = useState({ trap: "", at: "" });
  const mover =
    view.creatures.find(({ name }) => name === picked) ?? view.creatures.find(({ ally }) => !ally) ?? view.creatures[0];
  const creature = mover?.name ?? "";
  const armed = view.traps.filter(({ status }) => status === "armed");
  const manual = armed.filter((trap) => trap.manual).map(({ number, name }) => [String(number), name] as const);
  const cue = manual.some(([number]) => number === fire.trap) ? { fire: { trap: fire.trap, at: fire.at || hex } } : {};
  return (
    <>
      <div class="grid">
        <Select label="Creature" value={creature} options={view.creatures.map(({ name }) => name)} onPick={setPicked} />
        {manual.length > 0 && (
          <Select
            label="Fire on the way"
            value={fire.trap}
            options={[["", "nothing"], ...manual]}
            onPick={(trap) => setFire({ ...fire, trap })}
          />
        )}
        {cue.fire && (
          <Input label="As it reaches" placeholder={hex} value={fire.at} onType={(at) => setFire({ ...fire, at })} />
        )}
      </div>
      <p class="small">
        {creature} has {mover?.points} AP, and can move {mover?.range} more this round.
      </p>
      <Button kind="main" onPress={() => onAct({ kind: "move", creature, path: [hex], ...cue })}>
        Move to {hex}
      </Button>
      <div class="row tools">
        <Button onPress={() => onAct({ kind: "path", creature, path: [...(mover?.path ?? []), hex] })}>
          Extend its path
        </Button>
        <Button onPress={() => onAct({ kind: "put", creature, at: hex })}>Put it there</Button>
        {mover?.conditions.map(({ name }) => (
          <Button key={name} onPress={() => onAct({ kind: "free", creature, condition: name })}>
            Shake off {name}
          </Button>
        ))}
        {armed
          .filter(({ found }) => found)
          .map(({ number, name }) => (
            <Button key={number} onPress={() => onAct({ kind: "disarm", creature, trap: String(number) })}>
              Disarm {name}
            </Button>
          ))}
      </div>
    </>
  );
}

export function CreatureTool({ kept, board: { view }, classes, hex, onAct }: ToolProps): JSX.Element {
  const [entry, setEntry] = useState({
    name: "",
    class: classes.at(-1) ?? "",
    level: String(kept.plan.trapper?.level ?? 1),
  });
  const set = (field: keyof typeof entry) => (value: string) => setEntry({ ...entry, [field]: value });
  const usual = `${entry.class} ${view.creatures.length}`;
  return (
    <>
      <div class="grid">
        <Input label="Name" placeholder={usual} value={entry.name} onType={set("name")} />
        <Select label="Class" value={entry.class} options={classes} onPick={set("class")} />
        <Input type="number" label="Level" value={entry.level} onType={set("level")} />
      </div>
      <Button
        kind="main"
        onPress={() => onAct({ kind: "add", creature: { ...entry, name: entry.name || usual, at: hex } })}
      >
        Add at {hex}
      </Button>
    </>
  );
}

export function CraftTool({ board: { designs, view }, onAct }: ToolProps): JSX.Element {
  return (
    <>
      <p class="small">A trap that you place is taken from these, or else crafted on the spot.</p>
      <ul class="records">
        {designs.map(({ id, name }) => (
          <li key={id}>
            <span class="grow">
              {name}
              {view.kit.inventory[id] ? <b> × {view.kit.inventory[id]}</b> : ""}
            </span>
            <Button kind="plain" label={`Craft ${name}`} onPress={() => onAct({ kind: "craft", traps: [id] })}>
              Craft
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
