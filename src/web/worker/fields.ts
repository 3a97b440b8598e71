import { craftRules } from "../../ambush/crafting.ts";
import { fieldRules } from "../../ambush/field.ts";
import { placedBy } from "../../ambush/layout.ts";
import {
  type AmbushOdds,
  actOnField,
  ambushOdds,
  type Field,
  type FieldAction,
  type FieldPlan,
  type FieldView,
  InputError,
  listTraps,
  loadSystem,
  makeField,
  previewTrap,
  SYSTEM_IDS,
  type System,
  viewField,
} from "../../api/index.ts";
import { refuse } from "../../common/errors.ts";
import type { FieldRecord } from "../../files/stored-records.ts";
import type { TrapPlan } from "../../model/capabilities/field.ts";

async function opened({ system: id, plan, steps }: FieldRecord): Promise<[System, Field]> {
  const system = await loadSystem(id);
  return [system, makeField(system, plan, steps)];
}

export interface FieldStart {
  readonly system: string;
  readonly example: FieldPlan;
  readonly trapper: { readonly class: string; readonly level: number };
  readonly classes: readonly string[];
}

/** What a new field can start from, in the system that has fields. */
export async function start(): Promise<FieldStart> {
  for (const id of SYSTEM_IDS.toReversed()) {
    const { field, characters } = await loadSystem(id);
    const { like } = characters.fields;
    if (field)
      return {
        system: id,
        example: field.example,
        trapper: field.usualTrapper(),
        classes: like?.kind === "choice" ? like.choices : [],
      };
  }
  return refuse("other-system", "No system has rules for a hex field.");
}

export interface Design {
  readonly id: string;
  readonly name: string;
  /** Those that this trapper can give it. The first is its usual one. */
  readonly triggers: readonly string[];
}

export interface FieldBoard {
  readonly view: FieldView;
  readonly designs: readonly Design[];
  /** The trigger of a trap that is thrown and not placed. */
  readonly thrown: string;
  readonly material: string;
}

export async function board(kept: FieldRecord): Promise<FieldBoard> {
  const [system, field] = await opened(kept);
  const { thrown } = fieldRules(system);
  const fitted = (trap: string, trigger?: string): string[] => {
    try {
      return [placedBy(system, field.now.layout, { trap, trigger, at: "B2" }, kept.plan.rules).trigger];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  };
  const designs = listTraps(system).map(({ id, name }) => ({
    id,
    name,
    triggers: [
      ...new Set([undefined, ...system.terms.features.triggers, thrown].flatMap((trigger) => fitted(id, trigger))),
    ],
  }));
  return { view: viewField(system, field), designs, thrown, material: craftRules(system).material };
}

/** Refuses a step that the rules do not allow. */
export async function allow(kept: FieldRecord, action?: FieldAction): Promise<void> {
  const [system, field] = await opened(kept);
  if (action) actOnField(system, field, action);
}

export async function preview(kept: FieldRecord, plan: TrapPlan): Promise<ReturnType<typeof previewTrap>> {
  return previewTrap(...(await opened(kept)), plan);
}

export async function ambush(kept: FieldRecord): Promise<AmbushOdds> {
  return ambushOdds(...(await opened(kept)));
}
