import type { CheckEffect, Effects, TableEffect } from "../../../../model/effects.ts";
import { damage, held, saveForHalf, say, when } from "../../blocks.ts";
import type { CompendiumEntry } from "../../design.ts";
import { holeable, RUINS, release } from "./breaking.ts";

const blow = (dice: string, times: number): string => (times > 1 ? `(${dice}) × ${times}` : dice);

function slam(times: number): TableEffect {
  const hurt = (dice: string): CheckEffect =>
    saveForHalf(damage(times > 1 ? `(${dice})*${times}` : dice), { traits: ["dodge"] });
  const byALimb = (side: string): Effects => [
    {
      kind: "move",
      to: "area",
      label: `is struck on a limb, and left ${side === "inside" ? "beyond the door" : "on the near side"}`,
    },
    hurt("1d6+2"),
  ];
  return {
    kind: "table",
    dice: "1d100",
    rows: [
      { low: 1, high: 45, effects: byALimb("inside") },
      { low: 46, high: 90, effects: byALimb("outside") },
      { low: 91, high: 100, effects: [held("is wedged between door and frame"), hurt("1d8+4")] },
    ],
  };
}

/** `times` multiplies a wooden door's figures, both the damage that it deals and the damage that it takes. */
function door(material: string, ref: number, times: number, ruins?: string): CompendiumEntry {
  return {
    name: `Door, One-Way, ${material}`,
    ref,
    build: () => ({
      clue: `For all its weight, this ${material.toLowerCase()} door stirs at a touch. Its edge is badly battered.`,
      reveal:
        "Springs and weights will fling it shut, and it has no handle on the far side. Eased closed, it hurts nobody.",
      description: "The door swings shut, faster and faster.",
      workarounds: ["Spike it open, or leave a crowbar or a stout chest in the gap."],
      warning: "An arm, long dry, is still caught between door and frame.",
      gist: [
        "It cannot be opened from the far side. Unless the party spotted the springs, it also strikes whoever let go of it.",
        `Roll 1d100. On 1–90, they take ${blow("1d6+2", times)} damage, and are left beyond it (1–45) or on the near side (46–90). On 91–100, they are wedged in it, and take ${blow("1d8+4", times)}. A save vs. spells halves either.`,
      ],
      gistAfter: ["Anyone on the near side can push it open. One who is wedged and alone needs Bend Bars/Lift Gates."],
      sites: ["door"],
      tags: ["capture"],
      stone: material === "Stone",
      trigger: { kind: "touch", sense: "opening", label: "going through, and letting go of it", unavoidable: true },
      remote: false,
      effects: [
        when("not warned", "the party did not spot the springs", [slam(times)]),
        say("It does not open from the inside."),
      ],
      responses: [
        { label: "if wedged, force the door back alone", goal: "escape", check: { skill: "bars" } },
        { label: "push it open from the near side, to free them", goal: "rescue" },
      ],
      ...holeable("door", 50 * times, release(), ruins),
      reset: { kind: "immediate" },
    }),
  };
}

export const ONE_WAY_DOORS = {
  stone: door("Stone", 102, 2, RUINS.edged),
  iron: door("Iron", 103, 3, RUINS.mundane),
  wooden: door("Wooden", 104, 1),
};

export const oneWayDoors: readonly CompendiumEntry[] = Object.values(ONE_WAY_DOORS);
