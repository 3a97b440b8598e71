import { at } from "../../../common/errors.ts";
import { sentence } from "../../../common/words.ts";
import { RULING_NOTE } from "../../../model/notes.ts";
import type { Trap } from "../../../model/trap.ts";
import { clickOf } from "../../neutral/beats.ts";
import type { Design, LocationId } from "../design.ts";
import { DETAILS, type DetailId } from "../fittings.ts";
import { DECOYS } from "./decoys.ts";
import { HAZARDS } from "./hazards.ts";
import type { Kind } from "./kind.ts";
import { MACHINES } from "./machines.ts";
import { MAGIC } from "./magic.ts";
import { SETTINGS } from "./places.ts";
import { TRIGGER_BEATS } from "./triggers.ts";

/** Our additions to a rolled trap, and the rules by which its parts must agree. They change none of its figures. */

const KINDS: readonly Kind[] = [...MACHINES, ...HAZARDS, ...DECOYS, ...MAGIC];

export function kindOf(name: string): Kind {
  const kind = KINDS.find(({ names }) => names.test(name));
  if (!kind) throw new Error(`${name} has no beats`);
  return kind;
}

export function agreeingSites({ sites }: Kind, design: Design): readonly LocationId[] {
  return design.sites.filter((site) => sites?.includes(site) ?? true);
}

export const NEED_DENIZENS: readonly DetailId[] = [
  "fuse",
  "water-clock",
  "clockwork-bypass",
  "imprisoned-faerie",
  "manned-post",
  "monster-post",
  "key-bypass",
  "lever-bypass",
  "password-bypass",
];

/** Why a trigger that the book allows would read oddly with this trap here, or undefined if it would not. */
export function clash({ kind: { works }, design, site }: Placing, id: DetailId): string | undefined {
  const { trigger, timer, magical, bypass } = DETAILS[id];
  if (works === "hand") return "it is its own trigger";
  if (trigger && design.tags?.includes("covered")) return "it must be stepped in to do any harm";
  const aimed = design.effects.some((effect) => effect.kind === "targets" && effect.who === "trigger");
  if (timer && aimed) return "the victim would have moved on before it struck";
  const waits = design.effects.some(
    (effect) => effect.kind === "delay" || (effect.kind === "rounds" && effect.schedule),
  );
  if (timer && waits) return "it has a delay of its own";
  if (works === "magic" && !magical) return "it has no machinery";
  if (site === "secret-room" && NEED_DENIZENS.includes(id)) return "nobody tends a secret room";
  if (site === "corpse" && (bypass || timer)) return "a body has no room for the works";
  return undefined;
}

/** Where a rolled trap is, and what sets it off. */
export interface Placing {
  readonly kind: Kind;
  readonly design: Design;
  readonly site: LocationId;
  readonly detail?: DetailId;
}

const setsItselfOff = ({ kind, design, detail }: Placing): boolean =>
  Boolean(design.trigger || design.plain || kind.works === "hand" || (kind.trigger && !detail));

type Sign = Required<Pick<Trap, "clue" | "closerLook">>;

/** A trigger's sign may come alone, and leave the mechanism's for a closer look, so that a clue need not tell which trap it is. */
export function signsOf(placing: Placing): Sign[] {
  const { kind, design, site, detail } = placing;
  const { spot, look, signs } = SETTINGS[site];
  if (!detail) {
    const closerLook = setsItselfOff(placing) ? kind.look : `${look} ${kind.look}`;
    const clues =
      kind.traces?.map((trace) => `${design.clue} ${trace.replace("@", spot)}`) ??
      signs.map((one) => `${one} ${design.clue}`);
    return clues.map((clue) => ({ clue, closerLook }));
  }
  return TRIGGER_BEATS[detail].signs.flatMap(([text, ofTrigger]) => {
    const clue = text.replace("@", spot);
    const both = { clue: `${clue} ${design.clue}`, closerLook: `${ofTrigger} ${kind.look}` };
    return kind.inView ? both : [both, { clue, closerLook: `${ofTrigger} ${kind.spell ? kind.look : design.clue}` }];
  });
}

/** Two are enough, and one sentence may hold both. */
function twoOf([first = "", ...rest]: readonly string[]): string[] {
  return [first, ...rest.slice(0, first.includes(", or ") ? 0 : 1)];
}

/** A design's own ways take its usual trigger for granted, so with any other it has its kind's. */
function waysRound(placing: Placing): string[] {
  const { kind, design, site, detail } = placing;
  const ways = kind.way ? [kind.way] : [];
  if (setsItselfOff(placing)) return twoOf([...design.workarounds, ...ways]);
  if (!detail) return [...ways, SETTINGS[site].way];
  const { trigger } = DETAILS[detail];
  // Whoever went up to work on the trap would set off a trigger that watches.
  const watches = trigger && trigger.kind !== "location" && detail !== "spoken-command";
  return [...(watches && !kind.fromAfar ? [] : ways), TRIGGER_BEATS[detail].way];
}

/** The trigger in the words of the scene. */
function triggerText({ kind, site, detail }: Placing): string {
  const { spot } = SETTINGS[site];
  const act = kind.trigger ?? SETTINGS[site].act;
  if (!detail) return act;
  const { label = "#" } = TRIGGER_BEATS[detail];
  return label.replace("#", act).replace("@", spot.replace(/^an? /, "the "));
}

function clickText(placing: Placing): string {
  const { kind, site, detail } = placing;
  const { moment } = kind;
  if (setsItselfOff(placing)) return sentence(moment[0]);
  const cue = (detail && TRIGGER_BEATS[detail].cue) ?? SETTINGS[site].cue;
  return sentence(detail && DETAILS[detail].timer ? cue : `${cue}, and ${moment[0]}`);
}

/** What a table's row says that the dice have since settled. */
const ROW_WORDS: readonly (readonly [RegExp, string])[] = [
  [/(?<=Monster Lair)(, Monster\(s\) of Monster Level [IVX]+| \(Monster Level [IVX]+\))/, ""],
  [/Monster\(s\)( of (Monster )?Level [IVX]+)?/, "Monsters"],
  [/ (Collapse )?Distance$/, " Fall"],
  [/ in Aperture, Emerges from /, " in "],
  [/, Acid Stain, etc\.$/, ""],
  [/ \(Mundane\), Entrance to Room without Monsters/, ", from an Empty Room"],
  [/ \(Mundane\), Entrance to Monster Lair/, ", from a Monster Lair"],
];

function withRulings({ notes }: Trap, { kind, detail }: Placing): Trap["notes"] {
  const rulings = [kind.ruling, detail && TRIGGER_BEATS[detail].ruling].filter(Boolean);
  if (rulings.length === 0) return notes;
  return { ...notes, [RULING_NOTE]: `${rulings.join(" ")} (Our addition, not in the odds.)` };
}

/** Signs count from 1 and come round again, so that a trap keeps one when it is moved. */
export function withBeats(trap: Trap, placing: Placing, sign: number): Trap {
  const { purpose, moment, afterwards } = placing.kind;
  const signs = signsOf(placing);
  return {
    ...trap,
    ...at(signs, (sign - 1) % signs.length),
    name: ROW_WORDS.reduce((name, [row, plain]) => name.replace(row, plain), trap.name),
    purpose,
    notes: withRulings(trap, placing),
    trigger: placing.design.trigger || trap.barrier ? trap.trigger : { ...trap.trigger, label: triggerText(placing) },
    // The closer look and the trigger's line already tell how it is set off.
    reveal: placing.design.reveal,
    // What cannot go off has no moment to act in.
    click:
      trap.reset.kind === "none" && trap.tags?.includes("harmless")
        ? undefined
        : clickOf(clickText(placing), moment, trap.effects),
    workarounds: waysRound(placing),
    afterwards,
  };
}
