import { systemThatHas } from "./context.ts";
/** A hex field that is kept as a plan and its steps: showing it, and trying a step on it. */

import { craftRules } from "../ambush/crafting.ts";
import type { Field, FieldAction } from "../ambush/field.ts";
import { fieldRules } from "../ambush/field.ts";
import { placedBy } from "../ambush/layout.ts";
import type { AmbushOdds } from "../ambush/odds.ts";
import { ambushOdds } from "../ambush/odds.ts";
import { actOnField, makeField } from "../ambush/play.ts";
import type { FieldView } from "../ambush/view.ts";
import { previewTrap, viewField } from "../ambush/view.ts";
import { unlessRefused } from "../common/errors.ts";
import { listTraps } from "../engine/catalogue/listing.ts";
import type { FieldRecord } from "../files/stored-records.ts";
import type { FieldPlan, TrapPlan } from "../model/capabilities/field.ts";
import type { Coverage } from "../model/hexes.ts";
import type { System } from "../model/system.ts";
import { loadSystem } from "../systems/registry.ts";

async function replayed({ system: id, plan, steps }: FieldRecord): Promise<[System, Field]> {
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
  const system = await systemThatHas("field");
  const field = fieldRules(system);
  const { like } = system.characters.fields;
  const classes = like?.kind === "choice" ? like.choices : [];
  return { system: system.id, example: field.example, trapper: field.usualTrapper(), classes };
}

export interface TrapDesign {
  readonly id: string;
  readonly name: string;
  /** Those that this trapper can give it. The first is its usual one. */
  readonly triggers: readonly string[];
}

export interface FieldBoard {
  readonly view: FieldView;
  readonly designs: readonly TrapDesign[];
  /** The trigger of a trap that is thrown and not placed. */
  readonly thrown: string;
  readonly material: string;
}

export async function board(record: FieldRecord): Promise<FieldBoard> {
  const [system, field] = await replayed(record);
  const { thrown } = fieldRules(system);
  const fitted = (trap: string, trigger?: string): string | [] =>
    unlessRefused(() => placedBy(system, field.now.layout, { trap, trigger, at: "B2" }, record.plan.rules).trigger) ??
    [];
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
export async function allow(record: FieldRecord, action?: FieldAction): Promise<void> {
  const [system, field] = await replayed(record);
  if (action) actOnField(system, field, action);
}

export type PlacementPreview = ReturnType<typeof previewTrap> & Coverage;

/** What a trap would cover, if it were placed so. */
export async function preview(record: FieldRecord, plan: TrapPlan): Promise<PlacementPreview> {
  const [system, field] = await replayed(record);
  const { coverage } = placedBy(system, field.now.layout, plan, field.plan.rules);
  return { ...previewTrap(system, field, plan), ...coverage };
}

export async function ambush(record: FieldRecord): Promise<AmbushOdds> {
  return ambushOdds(...(await replayed(record)));
}
