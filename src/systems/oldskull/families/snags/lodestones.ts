import type { CheckEffect, Effects, ItemsEffect, TableEffect } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { condition, damage, everyoneIn, held, monsters, when } from "../../blocks.ts";
import { type CompendiumEntry, THE_MONSTERS } from "../../design.ts";
import { WEAPON_UNTRACKED } from "../drops/dropping.ts";

const PULL = 40;
/** Feet from the stone to which a victim must run. */
const SAFE = 50;
const AREA = `its ${PULL}' pull`;

const LAIR: TableEffect = {
  kind: "table",
  dice: "1d3",
  rows: [7, 8, 9].map((level, index) => ({ low: index + 1, high: index + 1, effects: [monsters(level)] })),
};

const iron = (...effects: Effects): ItemsEffect => ({ kind: "items", sort: "iron", effects });
const holdOn = (...failure: Effects): CheckEffect => ({ kind: "test", skill: "bars", failure });

/** `stripped` marks those who have no loose iron to lose, so that nobody rolls for nothing. */
function attraction(distance: number, rules: OldskullRules): Effects {
  const impact = damage(`${Math.floor(distance / 10)}d4`);
  const dragged = [held("is dragged to the stone"), condition("pinned")];
  const loose = when("not (item.armor or item.shield or item.packed)", "in hand or on a belt", [condition("stuck")]);
  const grip = when("not victim.stripped", "carrying loose iron", [
    holdOn({ kind: "set", name: "victim.stripped", to: 1 }, iron(loose)),
  ]);
  const footing = when("victim.ironshield and not victim.held", "holding a metal shield", [
    holdOn(...(rules["lodestone-shield"] === "hurts" ? [impact] : []), ...dragged),
  ]);
  return [
    everyoneIn(
      AREA,
      { kind: "set", name: "victim.stripped", to: 1 },
      iron(when("item.shield", "a shield", [{ kind: "set", name: "victim.ironshield", to: 1 }]), {
        ...loose,
        effects: [{ kind: "set", name: "victim.stripped", to: 0 }],
      }),
      when("victim.metal", "in metal armor", [impact, ...dragged]),
    ),
    {
      kind: "rounds",
      now: true,
      each: [everyoneIn(AREA, footing, grip)],
      after: [
        {
          kind: "targets",
          who: "held",
          effects: [
            { kind: "recover", name: "pinned" },
            { kind: "move", to: "area", label: "drops off the stone" },
          ],
        },
      ],
    },
  ];
}

/** `distance` is how near the party is when the pull takes hold. Only from beyond its reach is it felt in time. */
function lodestone(setting: string, distance: number, lair?: string): CompendiumEntry {
  return {
    name: `Lodestone, Magical, ${setting}`,
    ref: 185,
    parameters: { distance: { value: distance, min: 10, max: PULL, about: "feet from the party to the stone" } },
    build: ({ rules, value }) => ({
      clue: "Flakes of rust lie on the floor in long lines, all pointing the same way.",
      reveal: "Every buckle tugs toward a black boulder that bristles with old blades.",
      description: "All the iron that you carry leaps toward a black boulder.",
      workarounds: ["Leave your iron behind, or send it past in a chest on a taut rope."],
      warning: "Suits of armor hang in a clump, off the floor, with the bones still inside.",
      notes: {
        ...(lair && { Monsters: lair }),
        Magic: "Dispel Magic stops it for only 1d6 turns, and Limited Wish for a month. Wish destroys it.",
      },
      gist: [
        `Anyone in metal armor within ${PULL}' is dragged to the stone with no roll, takes ${Math.floor(value("distance") / 10)}d4 damage, and is pinned.`,
        "Each round, the others roll Bend Bars/Lift Gates to keep their loose iron. Whoever holds a metal shield rolls too, or is dragged in the same way.",
        ...(lair ? [`Monsters join in: ${THE_MONSTERS}.`] : []),
      ],
      sites: ["room", "secret-room", "feature"],
      tags: lair ? ["wide", "capture", "monster"] : ["wide", "capture"],
      magical: true,
      inert: true,
      reset: { kind: "immediate" },
      exit: SAFE - value("distance"),
      assumes: ["lodestone-shield"],
      ...(value("distance") === PULL && { noticed: "always" }),
      trigger: { kind: "proximity", range: PULL, label: "bringing iron or steel near" },
      conditions: {
        pinned: {
          about: "-6 to hit; no shield or DEX to AC; spells and items only as you allow",
          modifiers: { hit: -6, unguarded: 1 },
          speed: 0,
        },
        stuck: { about: "the item is on the stone, and cannot be used", noEffect: WEAPON_UNTRACKED },
      },
      effects: [...attraction(value("distance"), rules), ...(lair ? [LAIR] : [])],
      responses: [
        {
          label: `tear loose and run ${SAFE}', or behind a door`,
          goal: "escape",
          check: { skill: "bars" },
          successes: 2,
          success: [{ kind: "recover", name: "pinned" }],
        },
        { label: "pry an item off, if not in metal armor", goal: "cure", condition: "stuck", check: { skill: "bars" } },
      ],
    }),
  };
}

export const LODESTONES: readonly CompendiumEntry[] = [
  lodestone("Large Room", PULL),
  lodestone("Small Room", 20),
  lodestone("Adjacent to Monster Lair", PULL, "They live next door, and come at the clang."),
  lodestone("Inside Monster Lair", PULL, "They live around the stone, and are there at once."),
];
