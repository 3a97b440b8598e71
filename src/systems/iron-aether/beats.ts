import { sentence } from "../../common/words.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { Place, Trap } from "../../model/trap.ts";
import { clickOf } from "../neutral/beats.ts";
import type { Sign } from "../neutral/mechanism.ts";
import { FANTASY_SIGNS } from "../neutral/place-signs/fantasy.ts";
import { JAM_RUNNING } from "./countermeasures.ts";
import type { SampleChoices } from "./sample.ts";
import { tellingOf } from "./tellings.ts";
import type { TriggerId } from "./triggers.ts";

/** Our additions to a rolled trap. They change none of its figures. */

interface TriggerWords {
  /** What sets it off, for the card. */
  readonly label?: string;
  /** What a closer look shows of it, where no sign of its own is in the clue. */
  readonly hint?: string;
  /** How the click starts. */
  readonly cue?: string;
  /** What finding it shows, given what it works. */
  readonly found?: (works: string) => string;
  /** Its ways to be disabled, put for this trap, under their plain labels. */
  readonly ways?: (works: string) => Readonly<Record<string, string>>;
  readonly signs?: readonly Sign[];
}

// biome-ignore format: a table
const AT_TRIGGER: Readonly<Record<TriggerId, TriggerWords>> = {
  "pressure-plate": {
    label: "stepping on a pressure plate", hint: "One slab in the middle of the way stands a little proud.",
    cue: "A plate sinks underfoot", signs: FANTASY_SIGNS.plate,
    found: (works) => `A pressure plate is linked to ${works}.`,
    ways: (works) => ({ "jam its catch": `unhook it from ${works}` }),
  },
  tripwire: {
    label: "walking into a tripwire", hint: "Low down, a fine wire catches the light.",
    cue: "A line plucks at your shin", signs: FANTASY_SIGNS.wire,
    found: (works) => `A tripwire runs to ${works}.`,
    ways: (works) => ({ "cut the wire": `cut the tripwire where it meets ${works}` }),
  },
  "opening-door": {
    label: "the pull of an opening door", hint: "The marks begin at a door, which has a cord tied to its top.",
    cue: "The door drags", found: (works) => `A cord runs from the top of the door to ${works}.`,
  },
  explosives: {
    label: "treading on the loose board that fires the explosives", hint: "A length of fuse runs from the prop to a loose board in the middle of the floor.",
    cue: "A board tips, a charge thumps", found: (works) => `Charges are strapped to ${works}, and the loose board fires them.`,
  },
  "loose-timbers": {
    label: "brushing against the loose timbers", hint: "Some loose timbers jut out into the way.",
    cue: "A timber slips", found: (works) => `Loose timbers wedge ${works} in place, and a passing shoulder would dislodge them.`,
  },
  timer: {
    label: "breaking a thread across the way starts a clockwork timer", hint: "A thread comes out of the wall there, and crosses the way.",
    cue: "A thread snaps", found: (works) => `The thread holds back a clockwork timer on ${works}.`,
  },
  "weak-floor": { label: "stepping on the weak floor", cue: "Laths snap", found: () => "Its lid is only thin laths." },
  "no-trigger": {},
};

/**
 * The first sign is the trap's own clue. Each of the others adds one that its trigger leaves in some place. The trap's own
 * words speak of a floor, or of a room, so it shows a sign of another place only where that was asked for.
 */
export function signsFor(
  { places = [], effects }: Trap,
  design: SampleChoices,
  trigger: TriggerId,
  asked?: Place,
): number[] {
  const { signs = [] } = tellingOf(design).ownFloor ? {} : AT_TRIGGER[trigger];
  const fillsRoom = allEffects(effects).some((effect) => effect.kind === "targets" && effect.area === "the room");
  const open = places.filter((place) => place === asked || (fillsRoom ? place === "room" : place !== "stairs"));
  return [1, ...signs.flatMap((sign, index) => (open.some((place) => sign.places?.includes(place)) ? index + 2 : []))];
}

/** What finding its trigger shows. It follows the sentence on the trap's visible part. */
export function triggerFound(design: SampleChoices, trigger: TriggerId): string | undefined {
  return AT_TRIGGER[trigger].found?.(tellingOf(design).works);
}

/** A sign that the trap cannot show where it stands gives way to the first. */
export function withBeats(trap: Trap, design: SampleChoices, trigger: TriggerId, number: number): Trap {
  const { name = trap.name, look, works, moment, ways, afterwards, running, hidesTrigger, jam } = tellingOf(design);
  const { label = trap.trigger.label, hint, cue, signs, ways: labels } = AT_TRIGGER[trigger];
  const sign = signs?.[number - 2];
  const places = trap.places?.filter((place) => sign?.places?.includes(place));
  const placed =
    sign && places?.length
      ? { places, clue: `${trap.clue} ${sign.clue}`, closerLook: `${sign.closerLook} ${look}` }
      : undefined;
  const relabelled: Record<string, string> = { ...labels?.(works), ...(jam && { [JAM_RUNNING]: jam }) };
  // Its own words say what it is fitted with.
  const { Purpose: purpose, Fitted: _fitted, ...notes } = trap.notes ?? {};
  return {
    ...trap,
    id: `${trap.id}.sign-${placed ? number : 1}`,
    name,
    trigger: { ...trap.trigger, label },
    closerLook: hint && !hidesTrigger ? `${look} ${hint}` : look,
    ...placed,
    purpose,
    notes: {
      ...notes,
      ...(running && { "At the table": running }),
    },
    click: clickOf(sentence(cue ? `${cue}, and ${moment[0]}` : moment[0]), moment, trap.effects),
    disable: trap.disable.map((way) => ({ ...way, label: relabelled[way.label] ?? way.label })),
    workarounds: ways,
    afterwards: sentence(afterwards),
  };
}
