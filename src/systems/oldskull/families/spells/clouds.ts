import type { Effects, RoundsEffect } from "../../../../model/effects.ts";
import { condition, damage, death, everyoneIn, held, save, set, when, within } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { whileAnyoneStays, whileInside } from "../gases/lingering.ts";
import { byHitDice, hitDice } from "./casting.ts";
import { pick, thosePicked } from "./picking.ts";
import type { Casting, SpellKind } from "./spell.ts";

const CLOUD = "a cloud 40' by 20'";

function cloudkill(caster: number, { rules }: BuildRequest): Casting {
  const dies = death("poison");
  const effects = byHitDice(rules, [
    [4, "of 4 HD or less", dies],
    [5, "of 5 HD", save("poison", [dies], { bonus: -4 })],
    [6, "of 6 HD", save("poison", [dies])],
  ]);
  return {
    tags: ["wide"],
    assumes: ["extra-hit-dice"],
    gist: [
      `In ${CLOUD}, anyone of 4 HD or less dies. At 5 HD they save vs. poison at -4 or die, and at 6 HD they save with no penalty. Anyone stronger is safe.`,
      `It drifts 10' a round, for ${caster} rounds.`,
    ],
    notes: { Cloud: `It drifts 10' a round for ${caster} rounds, and spares anyone above 6 HD.` },
    effects: [everyoneIn(CLOUD, ...effects)],
  };
}

const fogCloud = (caster: number): Casting => ({
  tags: ["wide", "harmless"],
  gist: [`For ${4 + caster} rounds, nobody in ${CLOUD} can see more than 2'. It drifts 10' a round.`],
  conditions: { fogbound: { about: "sees only 2' while in the cloud, which drifts 10' a round", forbids: ["notice"] } },
  effects: [whileInside(CLOUD, "fogbound", 4 + caster)],
});

function stinkingCloud(caster: number): Casting {
  const success = [{ kind: "move", to: "clear", label: "staggers out" } as const, condition("stunned", 1)];
  const test = save("poison", [condition("retching", "1d4+1")], { success });
  return {
    tags: ["wide"],
    gist: [
      `The cloud fills a 20' radius for ${caster} rounds. Each round, everyone in it saves vs. poison, or is helpless for 1d4+1 rounds. Whoever saves staggers out, stunned for 1 round.`,
    ],
    conditions: { retching: { about: "helpless", cannotAct: true, modifiers: { exposed: 4 } } },
    effects: [
      whileAnyoneStays(
        [within(20, "a 20' radius", when("not victim.retching", "not already retching", [test]))],
        caster,
      ),
    ],
  };
}

/** The swarm is a pool of damage. It eats one victim a round, who costs it all that it takes to kill them. */
function creepingDoom(caster: number, { rules }: BuildRequest): Casting {
  const meal = when(
    "hunger >= victim.hp + 10",
    "its hunger (the tally) covers their hp and 10 more",
    [set("hunger", "hunger - victim.hp - 10"), death("devoured")],
    [damage("hunger"), set("hunger", 0)],
  );
  const each: Effects = [
    set("fed", 0),
    ...pick({ places: 1, fit: "not victim.dead" }),
    thosePicked("its path", "next in line", set("fed", 1), meal),
  ];
  const clock: RoundsEffect = {
    kind: "rounds",
    count: 4 * caster,
    now: rules["spell-placement"] === "on-victim",
    each,
    until: "hunger == 0 or not fed",
    untilLabel: "it is sated or alone",
  };
  return {
    tags: ["wide"],
    assumes: ["spell-placement"],
    gist: [
      `The swarm has (1d6+4) × 100 points of damage to spend, and lasts ${4 * caster} rounds.`,
      "Each round it devours one person who has not fled, starting with whoever set it off. There is no save. Each costs it their hp and 10 more.",
    ],
    notes: { Hunger: "(1d6+4) × 100 points of damage, which it spends on one victim at a time." },
    counters: { hunger: 0, fed: 0, places: 0 },
    effects: [set("hunger", "(1d6+4) * 100"), set("fed", 1), clock],
  };
}

/** The edge of the swarm is 180' off, which is two rounds at the usual 120'. */
function insectPlague(caster: number, { rules }: BuildRequest): Casting {
  const success: Effects = [{ kind: "recover", name: "routed" }];
  const clock: RoundsEffect = {
    kind: "rounds",
    now: true,
    until: `round > ${10 * caster}`,
    untilLabel: `${caster} turns have passed`,
    each: [{ kind: "targets", who: "held", effects: [damage(1)] }],
    after: [{ kind: "targets", who: "held", effects: [{ kind: "move", to: "area" }, ...success] }],
  };
  return {
    tags: ["wide", "noise"],
    assumes: ["extra-hit-dice"],
    gist: [
      `For ${caster} turns, everyone within 180' takes 1 damage a round, with no save. Anyone of 2 HD or less must run, and followers of 3 or 4 HD check morale.`,
    ],
    notes: { Morale: "Followers of 3 or 4 HD check morale." },
    conditions: {
      routed: {
        about: "must run from the swarm, and cannot stop to search or to work on it",
        forbids: ["notice", "disable"],
      },
    },
    responses: [
      { label: "run out of the swarm", goal: "escape", rounds: 2, success },
      { label: "carry them out", goal: "rescue", rounds: 2, requires: "victim.down", success },
    ],
    effects: [
      everyoneIn(
        "a 180' radius",
        held("is engulfed"),
        when(`${hitDice(rules)} <= 2`, "of 2 HD or less", [condition("routed")]),
      ),
      clock,
    ],
  };
}

// biome-ignore format: a few lines to a spell
export const clouds: SpellKind = {
  reveal: "A sealed gourd, painted with sigils, sits behind a grating. Something swirls inside it.",
  warning: "Skeletons lie strung out along the way back, each a little farther than the last.",
  workarounds: ["Seal the grating with wax and wet cloth, or spike open a door to run through and slam behind you."],
  spells: [
    { ref: 265, name: "Cloudkill", list: "mage", level: 5, caster: 9, cast: cloudkill,
      clue: "A yellow tidemark runs along the walls, and nothing lives below it.",
      description: "A heavy, yellow-green vapor spills across the floor and rises." },
    { ref: 271, name: "Creeping Doom", list: "druid", level: 7, caster: 12, cast: creepingDoom,
      clue: "The bones here are polished white, and the mortar is full of pinholes.",
      description: "The floor turns black and glossy, and flows toward you on a million legs." },
    { ref: 283, name: "Fog Cloud", list: "illusionist", level: 2, caster: 3, cast: fogCloud,
      clue: "The walls are damp, and the air smells like a river at dawn.",
      description: "Fog boils up until you cannot see your own hand." },
    { ref: 290, name: "Insect Plague", list: "cleric", level: 5, caster: 9, cast: insectPlague,
      clue: "Dry wings crackle underfoot, and there is a hum at the edge of hearing.",
      description: "Locusts and biting flies pour out until the air is solid with them." },
    { ref: 314, name: "Stinking Cloud", list: "mage", level: 2, caster: 3, cast: stinkingCloud,
      clue: "There is a whiff of old cabbage, and somebody has been sick in the corner.",
      description: "A brown reek billows out, thick enough to chew." },
  ],
};
