import { at } from "../common/errors.ts";
import { capitalised } from "../common/words.ts";
import { pick, type Random } from "../dice/random.ts";
import { FITTINGS } from "../engine/fittings.ts";
import { isScenery } from "../engine/play/scenery.ts";
import { SPOTS, type Spot } from "../model/capabilities/stocking.ts";
import type { Trap } from "../model/trap.ts";
import { isA, isUnderfoot, stemsOf } from "./fit.ts";
import { APPROACHES, BAIT, FIXTURE_KINDS, RUNES, TIE } from "./fixture-kinds.ts";
import type { Fixture } from "./fixtures.ts";

/** Gives a trap the trigger and the clue of the thing that it is set on. Only its words change, and never its odds. */

/** The fittings that are themselves part of a door, a chest or a console. A fixture takes their place. */
const REPLACED = Object.values(FITTINGS).flatMap(({ latch, lever }) => [latch, lever]);

/** Things that a trap's words may take for granted. */
const FURNITURE = new Set(
  `latch lock keyhole key lid hinge hasp door doorway lintel threshold handle knob chest coffer casket container lever console
  screen panel terminal chair seat boiler stamp capstan dais mirror statue altar pillar column shelf curtain casing battery`.split(
    /\s+/,
  ),
);

const OF_THE_BODY = /chest[ -](?:height|high)|aimed at the chest/g;
const SIGIL = "A sigil hides in the ornament";

const naming = (text: string, { name }: Pick<Fixture, "name">): string => text.replaceAll("@", name);
const joined = (...texts: (string | undefined)[]): string | undefined => texts.filter(Boolean).join(" ") || undefined;

function withoutFitting(trap: Trap): Trap {
  const fitting = REPLACED.find(({ seen }) => trap.reveal?.startsWith(seen));
  if (!fitting) return trap;
  return {
    ...trap,
    reveal: trap.reveal?.slice(fitting.seen.length).trim(),
    disable: trap.disable.map((way) => ({
      ...way,
      label: way.label === fitting.disarm ? "unhook the linkage" : way.label.replace(/the (?:latch|lever)/, "it"),
    })),
  };
}

/** A system that fits its trap to a room's main feature calls that an altar. The map's own thing takes its place. */
function withoutAltar(trap: Trap, { name, spot }: Fixture): Trap {
  if (spot !== "feature" || !trap.noted?.placeNote) return trap;
  const { clue, closerLook, reveal, description, click, workarounds, disable, trigger, bypass, afterwards } = trap;
  const worded = { clue, closerLook, reveal, description, click, workarounds, disable, trigger, bypass, afterwards };
  const renamed = JSON.stringify(worded)
    .replace(/\b(?:an|the) altar\b/g, name)
    .replace(/\b(?:An|The) altar\b/g, capitalised(name));
  return { ...trap, ...JSON.parse(renamed) };
}

/** Why a trap cannot be set on this thing. */
export function strangeTo(given: Trap, fixture: Fixture): string | undefined {
  const trap = withoutFitting(withoutAltar(given, fixture));
  if (fixture.carries && !isA(trap, ...stemsOf(fixture.carries))) return `${fixture.name} cannot hide its works`;
  const has = stemsOf(`${fixture.name} ${fixture.has ?? ""}`);
  const { name, clue, closerLook, reveal, description, click, workarounds = [], disable, places = [] } = trap;
  const texts = [
    name,
    clue,
    closerLook,
    reveal,
    description,
    click?.text,
    ...workarounds,
    ...disable.map(({ label }) => label),
  ];
  const missing = stemsOf(texts.join(" ").replace(OF_THE_BODY, "")).find(
    (word) => FURNITURE.has(word) && !has.includes(word),
  );
  if (missing) return `${fixture.name} has no ${missing}`;
  if (trap.tags?.includes("accident") && !has.includes("console") && !has.includes("boiler"))
    return `${fixture.name} has no works to fail`;
  // One that was made for a single place is a piece of furniture itself, unless its system has fitted it there.
  const isOwnThing = places.length === 1 && !trap.noted?.placeNote;
  const isAlike =
    stemsOf(name).some((word) => has.includes(word)) || (places[0] === "console" && has.includes("console"));
  return isOwnThing && !isAlike ? `it cannot be built into ${fixture.name}` : undefined;
}

/** The trap, set off by coming to a thing. */
export function setBefore(trap: Trap, thing: Pick<Fixture, "name">, random: Random): Trap {
  const { label: act = "stepping on it" } = trap.trigger;
  const label = act.includes(thing.name) ? act : `${act}, ${isUnderfoot(trap) ? "in front of" : "at"} ${thing.name}`;
  return {
    ...trap,
    clue: `${naming(pick(random, APPROACHES), thing)} ${trap.clue}`,
    trigger: { ...trap.trigger, label },
  };
}

/** The trap, on a thing. */
export function setOn(dealt: Trap, fixture: Fixture, random: Random): Trap {
  const given = withoutAltar(dealt, fixture);
  const named = (text: string): string => text.replace(SIGIL, `A sigil hides on ${fixture.name}`);
  const bare = withoutFitting(given);
  const trap = {
    ...bare,
    clue: named(bare.clue),
    closerLook: bare.closerLook && named(bare.closerLook),
    reveal: joined(bare === given ? undefined : naming(TIE, fixture), bare.reveal && named(bare.reveal)),
    workarounds: bare.workarounds?.map(named),
  };
  if (isUnderfoot(trap) || trap.trigger.kind !== "touch") return setBefore(trap, fixture, random);
  const [clue, look] = pick(random, fixture.signs);
  const hasWorks = trap.type !== "creature" && !isScenery(trap);
  const magical = trap.tags?.includes("magical") || trap.type === "magical";
  return {
    ...trap,
    clue: `${naming(clue, fixture)} ${trap.clue}`,
    closerLook: hasWorks ? joined(trap.closerLook, naming(magical ? RUNES : look, fixture)) : trap.closerLook,
    trigger: { ...trap.trigger, label: naming(fixture.act, fixture) },
  };
}

const NAME = "the [\\w ]+?";
const anyOf = (texts: readonly string[]): string =>
  `(?:${texts.map((text) => text.replaceAll(".", "\\.").replaceAll("@", NAME)).join("|")})`;
const signs = [...FIXTURE_KINDS, BAIT].flatMap((kind) => kind.signs);
const ADDED = {
  clue: new RegExp(`^${anyOf([...signs.map(([clue]) => clue), ...APPROACHES])} `),
  closerLook: new RegExp(` ?${anyOf([...signs.map(([, look]) => look), RUNES])}$`),
  reveal: new RegExp(`^${anyOf([TIE])}`),
  sigil: new RegExp(`^A sigil hides on ${NAME}(?=,)`),
  label: new RegExp(`, (?:in front of|at) ${NAME}$`),
};

/** The trap with no word of the thing that it was on, so that it can go elsewhere. */
export function takenOff(trap: Trap): Trap {
  if (!ADDED.clue.test(trap.clue)) return trap;
  const { label = "" } = trap.trigger;
  const [latch] = REPLACED;
  return {
    ...trap,
    clue: trap.clue.replace(ADDED.clue, ""),
    closerLook: trap.closerLook?.replace(ADDED.closerLook, "") || undefined,
    reveal: trap.reveal?.replace(ADDED.reveal, latch?.seen ?? "").replace(ADDED.sigil, SIGIL),
    trigger: {
      ...trap.trigger,
      label: ADDED.label.test(label) ? label.replace(ADDED.label, "") : "touching or opening it",
    },
  };
}

/** Its own clue, without the words that tie it to a thing in its room. */
export const clueOf = (trap: Trap): string => takenOff(trap).clue;

const MOUNT = /(?<=(?:the latch|a sigil|a palm reader) on the )(?:door|chest|container|controls)/;

/** A latch or a sigil that has been moved between a door and a chest says where it now is. */
export function remounted(trap: Trap, spot: Spot): Trap {
  const { label = "" } = trap.trigger;
  const nouns = { door: ["door"], chest: ["chest", "container"] }[SPOTS[spot] as string];
  const [was] = MOUNT.exec(label) ?? [];
  if (!was || !nouns || nouns.includes(was)) return trap;
  return { ...trap, trigger: { ...trap.trigger, label: label.replace(MOUNT, at(nouns, 0)) } };
}
