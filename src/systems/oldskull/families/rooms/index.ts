import type { Effects, RoundsEffect } from "../../../../model/effects.ts";
import { everyoneIn, held, say } from "../../blocks.ts";
import type { CompendiumEntry, Family } from "../../design.ts";
import { CEILING_SPEED } from "../assumptions.ts";
import { PRESSES, type Press } from "./presses.ts";

const SHUT_IN = everyoneIn("the room", held("is shut in"));
const LET_OUT: Effects = [
  { kind: "targets", who: "held", where: "not victim.dead", effects: [{ kind: "move", to: "area" }] },
];

/** The first round goes on gearing up. */
function closing({ moving, end, coversDoors }: Press, travel: number, sealed: boolean): RoundsEffect {
  const count = 1 + travel;
  const covers = !sealed && coversDoors !== undefined && coversDoors < count;
  return {
    kind: "rounds",
    count,
    schedule: [
      { round: 1, effects: [say(moving)] },
      ...(covers ? [{ round: coversDoors, effects: [say("The doors are covered."), SHUT_IN] }] : []),
      { round: count, effects: [everyoneIn("the room", end)] },
    ],
    ...((sealed || covers) && { after: LET_OUT }),
  };
}

function closingText({ end, coversDoors }: Press, travel: number, speed: number, sealed: boolean): string[] {
  const count = 1 + travel;
  const covered =
    coversDoors !== undefined && coversDoors < count
      ? `until round ${coversDoors}, when they are covered`
      : "throughout";
  return [
    `${sealed ? "Everyone is shut in." : `The doors can be used ${covered}.`} The engine takes a round to start, and then closes the gap by ${speed}' a round.`,
    `In round ${count}, anyone still in the room ${end.kind === "damage" ? `takes ${end.amount} damage` : "is crushed to death"}, with no save.`,
  ];
}

function room(press: Press, sealed: boolean): CompendiumEntry {
  const { name, ref, gap, likeACeiling, clue, reveal, description, workarounds, warning } = press;
  return {
    name: `${name}, ${sealed ? "Unavoidable" : "Avoidable"}`,
    ref,
    parameters: { [gap]: { value: 20, min: 5, max: 90, about: `the room's ${gap} in feet (our figure)` } },
    build: ({ rules, value }) => {
      const speed = likeACeiling ? rules["closing-speed"] : CEILING_SPEED;
      return {
        clue,
        reveal,
        warning,
        description: sealed ? `Every way out slams shut. ${description}` : description,
        workarounds: sealed ? [...workarounds, "Wedge a door open before you go in."] : workarounds,
        notes: {
          Timing: `It gears up for a round, then closes ${speed}' a round.${sealed ? "" : " Anyone who leaves in time is safe."}`,
        },
        gist: closingText(press, Math.ceil(value(gap) / speed), speed, sealed),
        sites: ["room", "secret-room", "feature", "treasure", "container"],
        tags: sealed ? ["wide", "capture"] : ["wide"],
        stone: true,
        assumes: likeACeiling ? ["closing-speed"] : undefined,
        effects: [...(sealed ? [SHUT_IN] : []), closing(press, Math.ceil(value(gap) / speed), sealed)],
        reset: { kind: "timed", rounds: "1d10" },
      };
    },
  };
}

export const rooms: Family = {
  type: "room",
  entries: () => PRESSES.flatMap((press) => [room(press, false), room(press, true)]),
};
