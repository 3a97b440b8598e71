import { NO_ROLL } from "../../../../model/effects.ts";
import { damage, everyoneIn, say, when } from "../../blocks.ts";
import { carriesFlame } from "../burns/flames.ts";
import type { Gas } from "./gas.ts";

/** Only a flame sets it off, and any flame gives warning by flaring, so a vent's hiss need not be listened for. */
export const EXPLOSIVE: Gas = {
  name: "Explosive",
  look: "a shimmering marsh gas",
  sign: "There is a stink like a marsh, and the ceiling ahead is black.",
  trace: "The ceiling above it is black.",
  build({ area, vented }, { rules }) {
    const lit = carriesFlame(rules);
    const blast = [say("The air itself catches fire."), everyoneIn(area, damage(vented ? "2d6" : "3d6", "fire"))];
    return {
      notes: {
        Breath: "Holding it is no help. Torches and lanterns set the gas off; magical light does not.",
        Signs: `Flames flare blue before the blast${vented ? ", and Hear Noise catches the hiss. They have that round to get clear" : ""}.`,
      },
      gist: [
        `Every flame flares blue. If one is still burning after ${vented ? "1 round" : "1d4+1 rounds"}, everyone in ${area} takes ${vented ? "2d6" : "3d6"} fire damage, with no save.`,
      ],
      workarounds: ["Go by magical light, or throw a torch in from far away."],
      assumes: ["light"],
      ...(!vented && { reset: { kind: "none" } }),
      counters: { lit: Number(lit) },
      disable: [
        {
          skill: NO_ROLL,
          label: "put out every flame",
          result: "hinders",
          effects: [{ kind: "set", name: "lit", to: 0 }],
        },
      ],
      effects: [
        say(lit ? "Every flame stands up tall and burns blue." : "The stench is thick enough to taste."),
        { kind: "delay", rounds: vented ? 1 : "1d4+1", effects: [when("lit", "a flame is burning", blast)] },
      ],
    };
  },
};
