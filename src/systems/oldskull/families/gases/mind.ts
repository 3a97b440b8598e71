import { counted } from "../../../../common/words.ts";
import { condition } from "../../blocks.ts";
import { inhaled } from "./breath.ts";
import type { Gas } from "./gas.ts";

/** Gases that work on the mind. They are not spells, so neither WIS nor elven blood helps the save. */

const amnesia: Gas = {
  name: "Amnesia Inducing",
  look: "a pearly mist",
  sign: "The air smells of poppies. Someone has chalked the same arrow on the wall five times.",
  trace: "Someone has chalked the same arrow above it five times.",
  build: inhaled([condition("amnesiac", "10d6")], {
    workarounds: ["Write down what matters before you go on."],
    conditions: {
      amnesiac: {
        about: "cannot use anything learned in the last 24 hours, or cast spells above 1st level; no spell is lost",
        forbids: ["dispel"],
      },
    },
  }),
};

const confusing: Gas = {
  name: "Confusing",
  look: "a haze of shifting colors",
  sign: "The air tastes of cloves, and the footprints ahead wander in circles.",
  trace: "The footprints beside it wander in circles.",
  build: inhaled([condition("confused", "max(3, 4d6 - victim.wis)")], {
    workarounds: ["Tie your weapons into their sheaths first."],
    notes: {
      Confusion:
        "d100 each round: 01-10 attacks the trap's makers, 11-20 acts normally, 21-50 babbles, 51-70 wanders off for a turn, 71-00 attacks whoever is nearest.",
    },
  }),
};

const fear: Gas = {
  name: "Fear",
  look: "a cold, ash-gray vapor",
  sign: "The air smells of old sweat. A good sword lies where someone let it fall.",
  trace: "A good sword lies where someone let it fall.",
  build: (form, request) =>
    inhaled([{ kind: "move", to: "clear", label: "drops all that they hold" }, condition("fleeing", "1d6")], {
      gist: [
        `Everyone who breathes it in ${form.area} saves vs. poison, or drops all that they hold and flees for 1d6 rounds.`,
      ],
      workarounds: ["Tie what you hold to your wrist, and rope the party together."],
    })(form, request),
};

const laughing: Gas = {
  name: "Laughing",
  look: "a sparkling pink mist",
  sign: "Something sweet is in the air, and your lips tingle.",
  trace: "The stone around it is sticky, and smells of sugar.",
  build(form, request) {
    const rounds = request.rules["laughing-rounds"];
    return inhaled([condition("laughing", rounds), condition("winded", rounds + 2)], {
      gist: [
        `Everyone who breathes it in ${form.area} saves vs. poison, or is helpless with laughter for ${counted(rounds, "round")}. They are winded for ${rounds + 2} rounds, counting those.`,
      ],
      assumes: ["laughing-rounds"],
      conditions: {
        laughing: { about: "falls about, and cannot act", cannotAct: true },
        winded: { about: "-2 to hit and damage", modifiers: { hit: -2 } },
      },
    })(form, request);
  },
};

const sleep: Gas = {
  name: "Sleep",
  look: "a soft lavender fog",
  sign: "The air is warm and smells of flowers. Somewhere ahead a small thing snores.",
  trace: "A mouse lies curled beside it, breathing slowly.",
  build: inhaled([condition("asleep", "2d6")], {
    responses: [{ label: "shake a sleeper awake", goal: "cure", condition: "asleep" }],
  }),
};

export const MIND_GASES: readonly Gas[] = [amnesia, confusing, fear, laughing, sleep];
