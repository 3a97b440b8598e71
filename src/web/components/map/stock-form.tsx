import type { JSX } from "preact";
import type { StockChoices } from "../../../api/dungeon-board.ts";
import type { Rules } from "../../../api/index.ts";
import type { MapSource, StockRequest } from "../../../api/stocking.ts";
import { freshId } from "../../storage/ids.ts";
import { Button, Fold, Input, NumberInput, Select, Tick } from "../controls.tsx";
import { type BudgetChoice, BudgetSlider, sharesOf, USUAL } from "./budget.tsx";
import { RoomKey } from "./room-key.tsx";

/** What the GM has typed, by the name of each field. */
export type StockForm = Readonly<Record<string, string>>;

/** A file that is still to be read, or a map that is ready to stock. */
export type PickedMap = File | MapSource;

interface Props {
  readonly form: StockForm;
  set(name: string): (value: string) => void;
}

function Count({ form, set, name, ...rest }: Props & { name: string; label: string; min: number }): JSX.Element {
  const value = form[name] ? Number(form[name]) : undefined;
  return <NumberInput optional {...rest} value={value} onType={(count) => set(name)(String(count ?? ""))} />;
}

const BY_BUDGET = "budget";

/** One in N is a rate, so it puts an end to a budget. */
function densityIn({ density, fixed }: StockForm, choices?: StockChoices): string {
  const chosen = density || (choices?.hasRule ? "normal" : BY_BUDGET);
  return fixed && choices?.rates !== false && chosen === BY_BUDGET ? "normal" : chosen;
}

const budgetIn = ({ cost, dead }: StockForm): BudgetChoice => ({
  cost: cost ? Number(cost) : undefined,
  dead: dead ? Number(dead) : undefined,
});

export function BudgetFields({ form, set, choices }: Props & { choices?: StockChoices }): JSX.Element | null {
  if (!choices) return null;
  if (densityIn(form, choices) !== BY_BUDGET)
    return (
      <section class="panel stack" aria-label="Budget">
        <p class="small">The dice say how many traps there will be, whatever they may cost the party.</p>
        <Button
          onPress={() => {
            set("fixed")("");
            set("density")(BY_BUDGET);
          }}
        >
          Set a budget instead
        </Button>
      </section>
    );
  const change = (changes: BudgetChoice): void => {
    for (const [name, value] of Object.entries(changes)) set(name)(String(value));
  };
  return (
    <section class="panel stack" aria-label="Budget">
      <BudgetSlider {...budgetIn(form)} onChange={change} />
    </section>
  );
}

export function DensityAndTheme({ form, set, choices }: Props & { choices?: StockChoices }): JSX.Element {
  return (
    <Fold title="Density and theme">
      <div class="grid">
        <Select
          label="Density"
          value={densityIn(form, choices)}
          options={[[BY_BUDGET, "set by a budget"], ...(choices?.densities ?? [])]}
          onPick={set("density")}
        />
        <Input label="Theme" placeholder="any" value={form.theme} suggestions={choices?.themes} onType={set("theme")} />
        {choices?.depth && <Count {...{ form, set }} label="Dungeon depth" name="depth" min={1} />}
        <Input label="Seed" placeholder="a fresh one" value={form.seed} onType={set("seed")} />
      </div>
      {choices?.rates && (
        <Tick checked={Boolean(form.fixed)} onTick={(fixed) => set("fixed")(fixed ? "yes" : "")}>
          Trap exactly one in N, in place of rolling for each
        </Tick>
      )}
    </Fold>
  );
}

export function PaperMap({ form, set, onStock }: Props & { onStock(source: PickedMap): unknown }): JSX.Element {
  return (
    <Fold title="My map is on paper">
      <div class="stack">
        <RoomKey text={form.lines} onType={set("lines")} />
        <Button
          disabled={!form.lines?.trim()}
          onPress={() => onStock({ file: { name: "My map", text: form.lines ?? "" } })}
        >
          Stock these rooms
        </Button>
        <div class="row even">
          <Count {...{ form, set }} label="Rooms" name="rooms" min={0} />
          <Count {...{ form, set }} label="Doors" name="doors" min={0} />
          <Count {...{ form, set }} label="Chests" name="chests" min={0} />
        </div>
        <Button onPress={() => onStock({ counts: { rooms: form.rooms, doors: form.doors, chests: form.chests } })}>
          Stock so many
        </Button>
      </div>
    </Fold>
  );
}

export function requestIn(
  form: StockForm,
  choices: StockChoices | undefined,
  changed: Rules,
  isExample: boolean,
): StockRequest {
  const density = densityIn(form, choices);
  const { cost, dead } = budgetIn(form);
  // The example is small, and at the book's rate would often have no trap to show.
  const rates = {
    density: isExample && density === "normal" && choices?.rates !== false ? "gauntlet" : density,
    fixed: Boolean(form.fixed) || isExample,
  };
  // A system with a rule of its own uses a budget only if it is given some part of one.
  const budget = sharesOf({ cost, dead: dead ?? (form.density ? USUAL.dead : undefined) });
  return {
    seed: form.seed?.trim() || freshId(),
    ...(density === BY_BUDGET ? budget : rates),
    theme: form.theme?.split(","),
    options: choices?.depth && form.depth ? { depth: form.depth } : {},
    assumed: Object.fromEntries(choices?.assumptions.map((one) => [one.id, changed[one.id] ?? one.default]) ?? []),
  };
}
