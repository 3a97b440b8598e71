import type { TrapResponse } from "../../../../model/trap.ts";
import { abilityCheck, condition, damage, everyoneIn, held, save } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry } from "../../design.ts";

function digging(state: string, requires: string, hours: number, diggers: number): TrapResponse[] {
  const freed = { requires, success: [{ kind: "recover", name: state }] } as const;
  return [
    { label: `dig out alone, if ${state}`, goal: "escape", rounds: hours * 60, ...freed },
    {
      label: `dig one ${state} victim out together`,
      goal: "rescue",
      rounds: Math.ceil((hours * 60) / diggers),
      ...freed,
    },
  ];
}

const RUBBLE = [
  held("is caught in the rubble"),
  save("spells", [damage("10d6"), condition("buried")], { success: [damage("5d6"), condition("half-buried")] }),
];

export const caveIn: CompendiumEntry = {
  name: "Ceiling, Collapsing",
  ref: 58,
  options: ["backward"],
  parameters: { diggers: { value: 4, min: 2, max: 20, about: "how many dig together, the victim included" } },
  build: ({ options, value }) => ({
    clue: "Dust sifts through the torchlight, and the old timbers tick and groan.",
    reveal: "The props are sawn nearly through. One wedge holds up the whole roof.",
    description: "A prop snaps, and the roof comes down in a roar of earth and stone.",
    workarounds: ["Shore the roof with sound timber, or pull the wedge with a long rope and dig through afterwards."],
    warning: "A side passage is choked with rubble, and a dry hand reaches out of it.",
    notes: {
      Rubble:
        "Leaping forward is an average check, and running backward a hard one. An empty fall takes 30 hours' work to clear.",
    },
    gist: [
      `Everyone in a 30' square makes a DEX check (${options.has("backward") ? "hard" : "average"}) to get clear.`,
      "Whoever fails takes 10d6 damage, and is buried. With a save vs. spells they take 5d6, and are half-buried.",
    ],
    gistAfter: ["Digging someone out takes 30 hours' work, or 15 if they are half-buried, shared among all who dig."],
    sites: ANYWHERE,
    tags: ["wide", "capture"],
    stone: true,
    conditions: {
      buried: {
        about: "wholly under the rubble, where they can only dig and no aid can reach them",
        speed: 0,
        away: true,
        grave: true,
        forbids: ["notice", "disable", "dispel", "hit"],
      },
      "half-buried": { about: "partly under it, and cannot move", speed: 0 },
    },
    effects: [
      everyoneIn(
        "a 30' square, or 30' of passage",
        abilityCheck("dex", options.has("backward") ? "hard" : "average", RUBBLE),
      ),
    ],
    responses: [
      ...digging("buried", "victim.buried", 30, value("diggers")),
      ...digging("half-buried", "not victim.buried", 15, value("diggers")),
    ],
    reset: { kind: "none" },
  }),
};
