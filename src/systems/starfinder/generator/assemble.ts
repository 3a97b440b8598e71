import type { Disable, Place, Trap } from "../../../model/trap.ts";
import { keptTo, type PlacedSign, signsFor } from "../../neutral/signs.ts";
import type { StarfinderRules } from "../assumptions.ts";
import { statistics } from "../statistics.ts";
import { BYPASSES, type BypassId, type TriggerId, triggerFitting } from "./fittings.ts";
import { kitFor } from "./kit.ts";
import type { StarfinderMechanism } from "./mechanism.ts";
import { ACCIDENTS } from "./mechanisms/accidents.ts";
import { CONTRAPTIONS } from "./mechanisms/contraptions.ts";
import { POISONS } from "./mechanisms/poisons.ts";
import { ROOMS } from "./mechanisms/rooms.ts";
import { SECURITY } from "./mechanisms/security.ts";
import { SPELLS } from "./mechanisms/spells.ts";
import { WEAPONS } from "./mechanisms/weapons.ts";

export const MECHANISMS: readonly StarfinderMechanism[] = [
  ...WEAPONS,
  ...CONTRAPTIONS,
  ...ACCIDENTS,
  ...SECURITY,
  ...POISONS,
  ...SPELLS,
  ...ROOMS,
];

/** The choices that make a generated trap. Its id spells them out. */
export interface StarfinderDesign {
  readonly mechanism: StarfinderMechanism;
  readonly cr: number;
  readonly trigger: TriggerId;
  readonly bypass?: BypassId;
}

export function builtAt({ crs: [low, high] }: StarfinderMechanism, cr: number): boolean {
  return low <= cr && cr <= high;
}

export function designsOf(mechanism: StarfinderMechanism, cr: number): StarfinderDesign[] {
  if (!builtAt(mechanism, cr)) return [];
  return mechanism.triggers.flatMap((trigger) =>
    [undefined, ...mechanism.bypasses].map((bypass) => ({ mechanism, cr, trigger, bypass })),
  );
}

/** The designs whose parts agree. */
export function suitedDesigns(mechanism: StarfinderMechanism, cr: number): StarfinderDesign[] {
  return designsOf(mechanism, cr).filter(({ trigger }) => !mechanism.unsuited?.includes(trigger));
}

export function placesOf({ mechanism, trigger }: StarfinderDesign): Place[] {
  return mechanism.places.filter((place) => triggerFitting(trigger).places.includes(place));
}

export function signsOf(design: StarfinderDesign): PlacedSign[] {
  const { signs, type, unsuitedSigns = [] } = design.mechanism;
  const { kind } = triggerFitting(design.trigger);
  // The signs of every common fitting but the wire are of electronics.
  const shares = kind === "wire" || type === "technological" || type === "hybrid";
  return keptTo(signsFor(signs, placesOf(design), "science-fiction", shares ? kind : undefined), unsuitedSigns);
}

export const crId = (cr: number): string => (cr < 1 ? "cr-half" : `cr${cr}`);

/** `starfinder/flame-jets.cr5.floor-plate.keypad` */
export function idOf({ mechanism, cr, trigger, bypass }: StarfinderDesign): string {
  return [`starfinder/${mechanism.id}`, crId(cr), trigger, bypass].filter(Boolean).join(".");
}

export function assemble(design: StarfinderDesign, sign: PlacedSign, rules: StarfinderRules): Trap {
  const { mechanism, cr } = design;
  const kit = kitFor(cr, rules);
  const isOwnWard = design.trigger === "ward" && mechanism.warded;
  const fitting = triggerFitting(design.trigger);
  const { trigger } = fitting;
  const label = fitting.namesSpot ? `${trigger.label} ${mechanism.spot ?? "it"}` : trigger.label;
  const { disable: extraWays = [], assumes = [], effects, ...built } = mechanism.build(kit);
  // "If the trap requires multiple checks", each has the DC of a trap 2 CR lower.
  const eased = statistics(cr, -2).disable;
  const staged = mechanism.disable.some(({ stage = 1 }) => stage > 1);
  const ways = mechanism.disable.map((way): Disable => {
    const checks = way.successes ?? built.parts?.find(({ id }) => id === way.part)?.count ?? 1;
    return { ...way, dc: staged || checks > 1 ? eased : kit.disable };
  });
  const bypass = design.bypass && BYPASSES[design.bypass](rules["bypass-dc"] === "own" ? kit.disable : eased);
  return {
    id: sign.id ? `${idOf(design)}.${sign.id}` : idOf(design),
    name: mechanism.name,
    system: "starfinder",
    level: cr,
    type: mechanism.type,
    source: "Trapwright, from Table 11–14",
    places: sign.places,
    tags: mechanism.tags,
    purpose: mechanism.purpose,
    clue: sign.clue,
    closerLook: sign.closerLook,
    reveal: [mechanism.reveal, !isOwnWard && fitting.reveal].filter(Boolean).join(" "),
    description: mechanism.description,
    workarounds: mechanism.workarounds,
    ...(mechanism.click && { click: mechanism.click }),
    ...(mechanism.notes && { notes: mechanism.notes }),
    afterwards: mechanism.afterwards,
    assumes: [...assumes, ...(bypass ? ["bypass-dc"] : [])],
    notice: { skill: "perception", dc: kit.perception },
    trigger: { ...trigger, label: isOwnWard ? `stepping on ${mechanism.warded}` : label },
    disable: [...ways, ...extraWays],
    ...(bypass && { bypass }),
    reset: mechanism.reset,
    ...built,
    effects,
  };
}
