import { condition, everyoneHeld, held, recover, set, when, within } from "../../../engine/blocks.ts";
import { type Effects, NO_ROLL } from "../../../model/effects.ts";
import type { Trap } from "../../../model/trap.ts";
import {
  affliction,
  basicSave,
  blast,
  breakFree,
  complexStealth,
  damage,
  disable,
  lasting,
  part,
  routine,
  save,
  stage,
  stealth,
  strike,
  suffocating,
  valued,
} from "../blocks.ts";
import { DAY, HOUR, hazard } from "./entry.ts";

const snowfall = hazard({
  id: "pf2e/snowfall",
  name: "Snowfall",
  level: 0,
  traits: ["environmental"],
  places: ["door", "stairs", "corridor"],
  tags: ["damage", "accident"],
  purpose: "Nobody set it. A week of snow and a morning's thaw have loaded the roof over the way.",
  clue: "Drips have bored a row of holes in the snow across your path.",
  closerLook: "Overhead, something creaks, and a little powder sifts down.",
  reveal: "A shelf of snow and ice is barely clinging on up there.",
  description: "With a hiss and a thump, the whole load comes down on you.",
  workarounds: ["Walk wide of the drips.", "Bring it down with a thrown stone first."],
  afterwards: "A heap of snow half blocks the way, and someone needs a fire and dry clothes.",
  notice: stealth(16, "trained"),
  trigger: { kind: "location", label: "passing underneath" },
  disable: [
    disable("survival", 19, "bring it down safely", { rank: "trained" }),
    { skill: NO_ROLL, label: "melt it with any fire damage", byChoice: true },
  ],
  parts: [part("snow", { ac: 18, fortitude: 11, reflex: 3, hp: 8 })],
  conditions: {
    soaked: {
      about: "cold weather counts as a step worse, until they change clothes or have an hour out of the cold",
      noEffect: "Trapwright does not follow the weather.",
    },
  },
  reset: { kind: "none" },
  effects: [basicSave("reflex", 18, [damage("2d6+3", "bludgeoning")]), condition("soaked")],
});

const hamperingWeb = hazard({
  id: "pf2e/hampering-web",
  name: "Hampering Web",
  level: 1,
  traits: ["environmental"],
  places: ["door", "corridor", "stairs"],
  tags: ["condition"],
  purpose: "A spider spun it for flies, and to slow down anything big enough to be a threat.",
  clue: "A dead leaf hangs in the opening, in mid-air.",
  closerLook: "So do a few dry flies, and they all tremble together when you breathe.",
  reveal: "Sheets of web, almost clear, fill the opening.",
  description: "Something soft and sticky folds round you.",
  workarounds: ["Wind it up on a long stick.", "Push a cloak through ahead of you, and leave the cloak."],
  afterwards: "The web hangs in rags, and its maker has felt the tug.",
  notice: stealth(18, "expert"),
  trigger: { kind: "location", label: "walking into it, for anything but a spider" },
  disable: [disable("survival", 17, "pull it down", { rank: "trained" })],
  parts: [part("web", { ac: 19, fortitude: 10, reflex: 11, hp: 26, bt: 13 })],
  conditions: {
    webbed: { about: "-10 ft. circumstance to Speeds, and cannot retch to lower sickened", speed: 0.6 },
  },
  responses: [{ label: "tear free", goal: "cure", condition: "webbed", check: { skill: "escape", dc: 20 } }],
  reset: { kind: "none" },
  effects: [
    save("reflex", 20, {
      failure: [condition("webbed")],
      criticalFailure: [condition("webbed"), valued("sickened", 1)],
    }),
  ],
});

const poisonousMold = hazard({
  id: "pf2e/poisonous-mold",
  name: "Poisonous Mold",
  level: 2,
  traits: ["environmental", "fungus"],
  places: ["room", "chest", "corridor"],
  tags: ["damage", "poison"],
  purpose: "Nobody planted it. It feeds on what it kills.",
  clue: "A gray fur covers everything here, with small humps in it the size of rats.",
  closerLook: "The humps are rats. The fur round them is swollen into tight blisters.",
  reveal: "The blisters are full of poisonous spores, and a touch would burst them.",
  description: "The blisters burst, and the air turns gray and bitter.",
  workarounds: ["Burn it from more than 10 ft. away.", "Burst it with a stone: it has only one cloud a day."],
  afterwards: "Unless fire or acid gets every scrap, it grows back in two weeks.",
  notes: { Grows: "Once a day, it spreads 5 ft. all round if someone beside it bleeds, is dying or is dead" },
  notice: stealth(21, "trained"),
  trigger: { kind: "touch", label: "touching or harming it" },
  disable: [disable("survival", 18, "lift it away unburst", { rank: "trained" })],
  parts: [part("mold", { ac: 18, fortitude: 11, reflex: 5, hp: 30, bt: 15, weak: { fire: 10 } })],
  reset: { kind: "timed", rounds: DAY },
  effects: [within(10, "10 ft. of it", basicSave("fortitude", 18, [blast("2d6+6", "poison")], { traits: ["poison"] }))],
});

/** `victim.depth` is 1 at the waist, 2 at the neck and 3 under the surface. */
const sinks: Effects = [
  when(
    "victim.depth < 2",
    "in to the waist",
    [set("victim.depth", 2), held("sinks to the neck")],
    [set("victim.depth", 3), held("goes under"), suffocating()],
  ),
];
const rises: Effects = [
  set("victim.depth", "victim.depth - 1"),
  when(
    "victim.depth < 1",
    "in to the waist",
    [{ kind: "move", to: "clear", label: "crawls out" }, condition("prone")],
    [held("rises a step"), recover("suffocating")],
  ),
];
const struggle = { check: { skill: "athletics", dc: 20 }, success: rises, fumble: sinks };

const quicksand = hazard({
  id: "pf2e/quicksand",
  name: "Quicksand",
  level: 3,
  traits: ["complex", "environmental"],
  places: ["corridor", "room"],
  tags: ["water", "accident"],
  purpose: "Nobody made it. A spring wells up under a bed of sand 15 ft. across.",
  clue: "Deer tracks lead onto a smooth stretch of sand, and none lead off it.",
  closerLook: "The sand shines with wet, and quivers when you stamp.",
  reveal: "It is more water than sand, and nothing could stand on it.",
  description: "The ground turns to porridge, and you are in it to the waist.",
  workarounds: ["Probe ahead with a pole, and go round.", "Lay branches across it, and crawl."],
  afterwards: "The churned surface is plain to see for a day, though it swallows people just the same.",
  notes: { Running: "The steps are waist, neck and under. Stirring the surface only shows it up (Stealth -10)" },
  assumed: "The victim is 5 ft. from firm ground. A helper spends one action a turn on getting a grip",
  ...complexStealth(12, "trained"),
  trigger: { kind: "location", sense: "weight", label: "putting weight on it, for a Huge or smaller creature" },
  disable: [disable("survival", 18, "stir the surface", { rank: "trained", beforehand: true })],
  responses: [
    { label: "Swim", goal: "escape", tries: 3, ...struggle },
    { label: "pull them up", goal: "rescue", tries: 2, ...struggle },
  ],
  reset: { kind: "immediate" },
  effects: [
    when("not victim.flying", "not flying", [held("sinks to the waist"), set("victim.depth", 1)]),
    routine({ steps: [{ effects: [everyoneHeld(...sinks)] }] }),
  ],
});

const titanicFlytrap = hazard({
  id: "pf2e/titanic-flytrap",
  name: "Titanic Flytrap",
  level: 4,
  traits: ["environmental"],
  places: ["corridor", "room"],
  tags: ["damage", "poison"],
  purpose: "It grew where animals come down to drink, and has done very well there.",
  clue: "Little flytraps ring a murky pool, with a clean white antler among them.",
  closerLook: "They all spring from one stem, as thick as a thigh, that runs under the water.",
  reveal: "The pool hides a pair of jaws 10 ft. wide.",
  description: "The pool heaves, and two green walls clap together.",
  workarounds: ["Throw it a carcass, and pass while it feeds.", "Keep to the high bank, out of its reach."],
  afterwards: "It opens again in an hour, or much later if it has fed well.",
  notice: stealth(25, "trained"),
  trigger: { kind: "location", label: "coming within its reach, for a Small or Medium creature" },
  disable: [disable("survival", 22, "fool its sense of touch", { rank: "trained", beforehand: true })],
  parts: [
    part("flytrap", {
      object: false,
      ac: 21,
      fortitude: 15,
      reflex: 8,
      hp: 56,
      bt: 28,
      immune: ["mental"],
      resist: { acid: 20, fire: 10 },
      lastEffect: [everyoneHeld({ kind: "move", to: "clear", label: "is let go" }, recover("grabbed"))],
    }),
  ],
  conditions: {
    "deeply pricked": { about: "-2 circumstance to saves against the toxin", modifiers: { fortitude: -2 } },
  },
  responses: [{ ...breakFree(21, "grabbed"), label: "get out of the jaws" }],
  reset: { kind: "timed", rounds: HOUR },
  effects: [
    strike("jaws", 17, [held("is caught in the jaws"), condition("grabbed")], {
      critical: [condition("deeply pricked", 4)],
    }),
    when("victim.grabbed", "grabbed", [
      affliction({
        name: "flytrap toxin",
        dc: 21,
        traits: ["poison", "contact"],
        limit: lasting(4),
        stages: [
          stage([damage("2d6", "poison"), valued("stunned", 1)]),
          stage([damage("3d6", "poison"), valued("stunned", 2)]),
          stage([damage("4d6", "poison"), condition("paralyzed")]),
        ],
      }),
      {
        kind: "rounds",
        until: "victim.dead or not victim.grabbed",
        untilLabel: "they Escape",
        each: [damage("3d6", "acid")],
      },
    ]),
  ],
});

export const ENVIRONMENTAL: readonly Trap[] = [snowfall, hamperingWeb, poisonousMold, quicksand, titanicFlytrap];
