import { counted } from "../../../common/words.ts";
import type { Effect, Effects } from "../../../model/effects.ts";
import {
  condition,
  damage,
  duration,
  EDGE,
  ensnare,
  radius,
  radiusOf,
  reflex,
  say,
  set,
  shared,
  thoseCaught,
  within,
} from "../blocks.ts";
import { creatures } from "../creatures.ts";
import { LOST, plateOrWire, type Sample, type SampleContext } from "../sample.ts";

/** Traps of noise, light and live things. */

/** The mark of one who has learnt how the trap works. */
export const UNDERSTANDS = "victim.understands";

export const alarm: Sample = {
  id: "alarm",
  name: "Alarm",
  type: "simple",
  triggers: plateOrWire(15, 6),
  places: ["door", "chest", "corridor", "room", "stairs", "console"],
  purpose: "To tell its owner that someone has come.",
  clue: "When the draught blows, something gives the faintest chime.",
  part: "A cord leads to a cluster of bells.",
  description: "Bells break into a wild clamour.",
  fittings: [
    {
      id: "deafening",
      name: "Deafening Alarm",
      triggers: plateOrWire(20, 10),
      about:
        "the noise is right beside the trigger. A Partial Success, or knowing how it works, gives advantage on the Fortitude save",
      purpose: "To rouse the guards, and leave the intruders unable to hear them come.",
      part: "A huge gong hangs close by.",
      description: "A crash of sound hits like a hammer.",
    },
  ],
  build(context) {
    const earshot = context.number("earshot", 30, [1, 1_000], "metres that it carries");
    const noise = [say(`The noise carries ${earshot} m.`)];
    const common = { regardless: noise, tags: ["alert"] };
    const heard = `It is heard ${earshot} m away.`;
    if (!context.has("deafening"))
      return { ...common, effects: noise, notes: { Noise: `${heard} No save, and no harm.` } };
    context.rule("advantage");
    const deafened: Effect = {
      kind: "test",
      skill: "fortitude",
      dc: 15,
      figures: { advantage: `${EDGE} or ${UNDERSTANDS}` },
      failure: [{ kind: "condition", name: "deafened", duration: { amount: 1, unit: "minute" } }],
    };
    // "half" can set no mark, so everyone starts with it and a failure takes it away.
    const save = reflex(context, [shared(damage("1d6", "sonic", "final")), set(EDGE, 0)], "half");
    const effects = [...noise, within("a radius of 2 m", [set(EDGE, 1), save]), thoseCaught([deafened])];
    return { ...common, effects, notes: { Noise: heard } };
  },
};

function dazzle(context: SampleContext, area: string, rounds: number): Effect {
  return within(area, [ensnare(context, [condition("blinded", rounds)], { dodge: "shields their eyes" })]);
}

const TO_NEXT_TURN = "The blindness ends with the victim's next turn.";

export const flash: Sample = {
  id: "flash",
  name: "Flash",
  type: "simple",
  triggers: plateOrWire(LOST),
  places: ["door", "chest", "corridor", "room", "stairs", "console"],
  purpose: "To blind intruders for the moment that an ambush or an escape needs.",
  clue: "A fine white ash lies along the foot of the wall.",
  part: "A tray of silvery powder sits before a mirror.",
  description: "Everything turns a searing white.",
  fittings: [
    {
      id: "repeating",
      name: "Repeating Flashes",
      about: "one flash follows another",
      description: "Burst after burst of white light sears the dark.",
    },
  ],
  build(context) {
    const area = radius(radiusOf(context, 3));
    if (!context.has("repeating")) return { effects: [dazzle(context, area, 1)], notes: { Timing: TO_NEXT_TURN } };
    const rounds = duration(context, 3, "rounds of flashes");
    const Timing = `It flashes for ${counted(rounds, "round")}, and the blindness ends with the victim's turn after that.`;
    return { effects: [dazzle(context, area, rounds + 1)], notes: { Timing } };
  },
};

export const instantCamera: Sample = {
  id: "instant-camera",
  name: "Instant Camera",
  type: "simple",
  triggers: { tripwire: 5 },
  places: ["door", "chest", "corridor", "room", "console"],
  purpose: "To show its owner who has been here.",
  clue: "There is a tang of chemicals, and a glint high in one corner.",
  part: "A box with a lens is trained on this spot.",
  description: "Something clicks and whirs.",
  fittings: [
    {
      id: "flash",
      name: "Picture Flash",
      about: "a flash lights the picture, and spares only shielded eyes",
      description: "Something clicks, and everything turns white.",
    },
  ],
  build(context) {
    const picture = say("A picture is taken.");
    const notes = { Picture: "It pictures everyone in its view, with no save." };
    if (!context.has("flash")) return { effects: [picture], notes, tags: ["alert"] };
    return {
      effects: [picture, dazzle(context, "its view", 1)],
      notes: { ...notes, Timing: TO_NEXT_TURN },
      tags: ["alert"],
    };
  },
};

export const insectSwarm: Sample = {
  id: "insect-swarm",
  name: "Insect Swarm",
  type: "simple",
  triggers: plateOrWire(15, 10),
  places: ["room", "corridor", "chest", "door"],
  purpose: "To scatter a group and make it spend its strength on vermin.",
  clue: "A few dry husks lie about, and there is a hum at the edge of hearing.",
  part: "A stopper plugs a nest in the wall.",
  description: "A furious cloud of insects boils out.",
  fittings: [
    {
      id: "animals",
      name: "Animal Release",
      about: "hostile animals take the place of insects",
      purpose: "To set a guard on the place that needs no wages.",
      clue: "There is a rank, musky smell, and a gnawed bone in the corner.",
      part: "A hatch in the wall closes off a pen.",
      description: "A hatch bangs open, and something comes out snarling.",
    },
  ],
  build(context) {
    const count = context.has("animals") ? context.number("animals", 1, [1, 50], "animals") : 1;
    const name = context.has("animals") ? `hostile animal${count > 1 ? "s" : ""}` : "swarm of insects";
    const effects: Effects = [creatures(context, count, name)];
    return { effects, regardless: effects };
  },
};
