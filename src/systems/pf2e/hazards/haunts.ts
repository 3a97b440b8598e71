import { atRandom, condition, death, everyoneIn, recover, set, times, when, within } from "../../../engine/blocks.ts";
import type { Effect, Effects } from "../../../model/effects.ts";
import type { ConditionRule, Trap } from "../../../model/trap.ts";
import {
  basicSave,
  blast,
  complexStealth,
  damage,
  disable,
  part,
  persistent,
  routine,
  save,
  stealth,
  strike,
  valued,
} from "../blocks.ts";
import { TRAITS } from "../words.ts";
import { assumedNumber, CONFUSED_ATTACKS, HOUR, hazard, MINUTE, untilLeftAlone } from "./entry.ts";

const FEAR = ["emotion", "fear", "mental"];

const spectralReflection = hazard({
  id: "pf2e/spectral-reflection",
  name: "Spectral Reflection",
  level: 5,
  traits: ["haunt"],
  places: ["room", "corridor", "stairs"],
  tags: ["damage"],
  purpose: "Someone vain died badly in front of this glass, and hates every living face.",
  clue: "A dust sheet lies in a heap below a tall mirror, though everything else is still covered.",
  closerLook: "Even from here, your reflection moves a moment after you do.",
  reveal: "Something else is wearing your face in there, and it is smirking.",
  description: "In the mirror, black thorns run your reflection through, and you feel each one.",
  workarounds: ["Put out every light, and pass in the dark.", "Keep more than 15 ft. from the glass."],
  afterwards: "A minute later it can be in any large mirror of the house, except one that has been smashed.",
  notes: { Mirrors: "Where there are many, it may be worth two or three times the XP" },
  notice: stealth(26, "expert"),
  trigger: { kind: "proximity", range: 15, label: "anything alive coming near while any light falls on the mirror" },
  disable: [
    disable("religion", 23, "drive the spirit out", { rank: "trained" }),
    disable("thievery", 23, "whip a cloth over the glass", { rank: "trained" }),
  ],
  parts: [part("mirror", { ac: 19, fortitude: 15, reflex: 10, hardness: 13, hp: 50, bt: 25 })],
  reset: { kind: "timed", rounds: MINUTE },
  effects: [
    strike("shadow barbs", 19, [
      damage("4d8+9", "void"),
      save("fortitude", 22, { failure: [valued("drained", 1)], criticalFailure: [valued("drained", 2)] }),
    ]),
  ],
});

const ghostlyChoir = hazard({
  id: "pf2e/ghostly-choir",
  name: "Ghostly Choir",
  level: 6,
  traits: ["haunt"],
  places: ["room", "corridor"],
  tags: ["damage", "mental"],
  purpose: "Singers were buried under this floor with their last hymn unfinished.",
  clue: "The dust on the floor lies in fine rings, like sand on a drum.",
  closerLook: "A hand laid on the stone feels a hum, in several voices.",
  reveal: "The dead are gathered just under that patch of floor, drawing breath.",
  description: "Gray figures rise through the floor with their mouths wide, and the sound hits you like a wave.",
  workarounds: ["Keep more than 10 ft. from the rings.", "Cross inside a magical silence."],
  afterwards: "The singers sink away. Everything nearby that has ears knows that someone is here.",
  assumed: "Nobody in the party is evil. The song spares those who are",
  notice: stealth(20, "expert"),
  trigger: { kind: "proximity", range: 10, label: "coming near that patch of floor" },
  disable: [
    disable("performance", 28, "spoil the harmony", { rank: "trained" }),
    disable("religion", 28, "hush them with a rite", { rank: "trained" }),
  ],
  reset: { kind: "none" },
  effects: [
    within(
      20,
      "30 ft. of the choir",
      basicSave("will", 24, [blast("4d8+18", "mental")], {
        success: [valued("frightened", 1)],
        failure: [valued("frightened", 2)],
        criticalFailure: [valued("frightened", 3), condition("fleeing", 1)],
        traits: ["auditory", ...FEAR],
      }),
    ),
  ],
});

const eternalFlame = hazard({
  id: "pf2e/eternal-flame",
  name: "Eternal Flame",
  level: 7,
  traits: ["complex", "haunt"],
  places: ["room"],
  tags: ["damage", "fire"],
  purpose: "Three people were locked in here to burn, and nobody ever answered for it.",
  clue: "Three blackened shapes huddle by the wall, in a room that is otherwise untouched.",
  closerLook: "The air over them ripples with heat, but a candle set there would not soften.",
  reveal: "Three spirits are still burning here, and they are furious.",
  description: "You remember burning to death. Then pale fire fills the room from floor to ceiling.",
  workarounds: ["Keep more than 10 ft. from the remains.", "Bring them proof that whoever lit the fire has paid."],
  afterwards: "Nothing in the room is so much as singed. The rage builds again in an hour.",
  notes: {
    Spirits: "Each success quiets one of the three, with either skill",
    Undead: "While the flames last, undead here are immune to fire and add 1d6 fire to their attacks",
  },
  ...complexStealth(18, "expert"),
  trigger: { kind: "proximity", range: 10, label: "anything alive coming near the remains" },
  disable: [
    disable("diplomacy", 27, "soothe the spirits", { rank: "expert", successes: 3 }),
    disable("religion", 30, "drive them out", { rank: "trained", successes: 3 }),
  ],
  conditions: {
    harrowed: {
      about: "off-guard while in the room",
      modifiers: { "off-guard": -2 },
      course: {
        every: { amount: 1, unit: "round" },
        each: [when("not victim.inside", "they have left", [recover("harrowed"), condition("off-guard", 3)])],
      },
    },
  },
  reset: { kind: "timed", rounds: HOUR },
  ...untilLeftAlone(
    [
      save("will", 25, {
        success: [valued("sickened", 1)],
        failure: [valued("sickened", 2)],
        criticalFailure: [valued("sickened", 3), condition("harrowed")],
        traits: ["mental"],
      }),
    ],
    routine({ steps: [{ effects: [everyoneIn("the room", basicSave("will", 23, [blast("4d6", "fire")]))] }] }),
  ),
});

const UNDECEIVED = [condition("undeceived", 1, "minute")];

const confoundingBetrayal = hazard({
  id: "pf2e/confounding-betrayal",
  name: "Confounding Betrayal",
  level: 8,
  traits: ["complex", "haunt"],
  places: ["room", "corridor"],
  tags: ["mental"],
  purpose: "A band of friends turned on each other here, each sure that the rest were impostors.",
  clue: "Four skeletons wear the same badge, and each has another's weapon in it.",
  closerLook: "At the edge of your eye, a companion's shadow seems to have too many arms.",
  reveal: "The suspicion that killed them is still here, and it needs company to work on.",
  description: "Your companions' faces slide off like masks, and what is underneath is hungry.",
  workarounds: ["Cross one at a time.", "Send the weapons over first, in a sack."],
  afterwards: "It is ready again as soon as it has gone quiet, and there are apologies to make.",
  ...complexStealth(21, "expert"),
  trigger: { kind: "location", label: "two or more creatures being in its area" },
  disable: [
    disable("deception", 28, "outdo its lies", { rank: "expert", successes: 2 }),
    disable("occultism", 28, "ward their minds", { rank: "trained", successes: 2 }),
  ],
  conditions: {
    undeceived: { about: "immune to its routine" },
    deceived: {
      about: "damage gives them no flat check to end its confusion",
      noEffect: "The GM runs the fight among the confused.",
    },
    suspicious: { about: "gains nothing from Aid", noEffect: "The odds never use Aid." },
  },
  reset: { kind: "immediate" },
  ...untilLeftAlone(
    [
      everyoneIn(
        "its area",
        save("will", 30, {
          criticalSuccess: UNDECEIVED,
          failure: [condition("deceived")],
          criticalFailure: [condition("deceived"), condition("suspicious", 24, "hour")],
          traits: ["illusion"],
        }),
      ),
    ],
    routine({
      steps: [
        {
          effects: [
            everyoneIn(
              "its area",
              when("not victim.undeceived", "not undeceived", [
                save("will", 26, {
                  criticalSuccess: UNDECEIVED,
                  failure: [condition("confused", 1), CONFUSED_ATTACKS],
                  criticalFailure: [condition("confused", 1, "minute"), CONFUSED_ATTACKS],
                  traits: ["illusion", "incapacitation"],
                }),
              ]),
            ),
          ],
        },
      ],
      after: [{ kind: "targets", who: "party", effects: [recover("deceived")] }],
    }),
  ),
});

/** The dice stand in for the victim's weapon only where there is no victim to ask, as in a conversion. */
const ownBlow = (...traits: string[]): Effect => damage("2d8+6", undefined, TRAITS.ownWeapon, "death", ...traits);
const GRIEVOUS = [ownBlow("doubled"), valued("frightened", 2)];

const bloodthirstyUrge = hazard({
  id: "pf2e/bloodthirsty-urge",
  name: "Bloodthirsty Urge",
  level: 10,
  traits: ["haunt"],
  places: ["room", "chest"],
  tags: ["damage", "mental"],
  purpose: "A murderer's keepsake has soaked up its owner's appetite.",
  clue: "A razor lies open on a cushion. Two bodies lie near it, with their own blades in their hands.",
  closerLook: "The longer you look at it, the more your weapon hand itches.",
  reveal: "A cruel mind lingers in the razor, and is reaching for yours.",
  description: "Your arm is no longer yours, and it turns your weapon round.",
  workarounds: ["Keep more than 10 ft. from the razor.", "Drag it away with a hook and a long line."],
  afterwards: "The razor lies quiet, and looks freshly stropped.",
  assumed: "They Strike with the weapon in their party file. The Fortitude save has the same DC as the Will save",
  notice: stealth(31, "trained"),
  trigger: { kind: "proximity", range: 10, label: "coming near the razor" },
  disable: [
    disable("religion", 29, "drive the spirit out", { rank: "master" }),
    disable("diplomacy", 31, "reason with it", { rank: "expert" }),
  ],
  reset: { kind: "none" },
  effects: [
    save("will", 29, {
      success: [ownBlow(), valued("frightened", 1)],
      failure: GRIEVOUS,
      criticalFailure: [
        { kind: "test", skill: "fortitude", dc: 29, success: GRIEVOUS, failure: [death("by their own hand")] },
      ],
      traits: ["death", "illusion", ...FEAR],
    }),
  ],
});

const shards = (...traits: string[]): Effect => damage("2d10+10", "slashing", ...traits);
const BLEEDING = persistent("1d10", "bleed");
const flensing = save("reflex", 33, {
  success: [shards("halved")],
  failure: [shards(), BLEEDING],
  criticalFailure: [shards("doubled"), BLEEDING, { kind: "worsen", track: ["wounded 1", "wounded 2", "wounded 3"] }],
});
const SLOWING = { successes: 4, effects: [set("moves", "max(0, moves - 1)")] };

const flensingBlades = hazard({
  id: "pf2e/flensing-blades",
  name: "Flensing Blades",
  level: 12,
  traits: ["complex", "haunt"],
  places: ["room"],
  tags: ["damage"],
  purpose: "A mob tore a glassmaker apart in this workshop, and the place cannot abide a crowd.",
  clue: "Broken glass and scraps of steel lie across the floor in one neat spiral.",
  closerLook: "With each of you who comes nearer, a few more of the pieces stand on edge.",
  reveal: "Something dead is holding every shard, ready to throw.",
  description: "The shards leap up into a shrieking column, and it comes for you.",
  workarounds: ["Go through no more than two at a time.", "Have one person sweep the shards into a strongbox."],
  afterwards: "The shards lie scattered, and take an hour to creep back into their spiral.",
  notes: {
    Running:
      "It fills one square, and makes three moves of 30 ft. a turn. Each successful check against it takes one away. Successes with either skill add up",
  },
  assumed: "With no map to show its path, each move passes through characters picked at random",
  ...complexStealth(25, "expert"),
  trigger: { kind: "location", label: "three or more creatures being in its area" },
  disable: [
    disable("thievery", 35, "turn the shards against each other", { rank: "master", ...SLOWING }),
    disable("religion", 38, "sap the spirit", { rank: "expert", ...SLOWING }),
  ],
  parts: [
    part("whirlwind", {
      ac: 33,
      fortitude: 27,
      reflex: 25,
      will: 22,
      hardness: 20,
      hp: 100,
      bt: 50,
      weak: { vitality: 15 },
    }),
  ],
  parameters: { crossed: assumedNumber("the characters in the path of each move", 1, 1, 6) },
  counters: { moves: 3 },
  reset: { kind: "timed", rounds: HOUR },
  effects: [
    routine({
      steps: [
        { effects: [{ ...times("moves * crossed", atRandom(flensing)), label: "for each of its moves" }], actions: 3 },
      ],
    }),
  ],
});

/** One, two and three actions a turn. Each of them can still be a Stride at half Speed. */
const DANCES = ["swaying", "dancing", "whirling"];
const dance = (actions: number): ConditionRule => ({
  about: `dances for ${actions} of their 3 actions, at half Speed; off-guard, and has no reactions`,
  speed: 1 - actions / 6,
  modifiers: { "off-guard": -2 },
  ...(actions > 1 && { forbids: ["disable", "medicine"] }),
});
const FASTER: Effect = { kind: "worsen", track: DANCES };
const easing = (from: string, to: string, otherwise: Effects): Effects => [
  when(`victim.${from}`, from, [condition(to), recover(from)], otherwise),
];
const SLOWER = easing("whirling", "dancing", easing("dancing", "swaying", [recover("swaying")]));
const MUSIC = ["auditory", "incapacitation", "mental"];
const tune = save("will", 37, {
  criticalSuccess: SLOWER,
  failure: [when("victim.whirling", "whirling", [damage("10d6")], [FASTER])],
  criticalFailure: [
    when("victim.dancing or victim.whirling", "dancing or whirling", [damage("10d6", undefined, "doubled")]),
    times(2, FASTER),
  ],
  traits: MUSIC,
});

const danceOfDeath = hazard({
  id: "pf2e/dance-of-death",
  name: "Dance of Death",
  level: 16,
  traits: ["complex", "haunt"],
  places: ["room"],
  tags: ["damage", "mental"],
  purpose: "The musicians were ordered to play on while plague took the ball, and nobody has told them to stop.",
  clue: "Shoes litter the ballroom floor, every one worn through at the sole.",
  closerLook: "On the empty bandstand, a page of music turns itself.",
  reveal: "A dead orchestra sits there, with its bows raised.",
  description: "A waltz strikes up, sweet and much too fast, and your feet have already joined in.",
  workarounds: ["Cross deafened, or inside a magical silence.", "Stay more than 30 ft. from the bandstand."],
  afterwards: "For an hour there is only the sound of tuning.",
  notes: {
    Running: "Swaying, dancing and whirling take 1, 2 and 3 actions a turn. A step past that does the damage",
  },
  assumed: "Nobody owes more than 3 actions, every dancer is off-guard, and the unconscious do not dance",
  ...complexStealth(32, "master"),
  trigger: { kind: "proximity", range: 30, label: "coming near the bandstand" },
  disable: [
    disable("intimidation", 42, "scare the players off", { rank: "expert", successes: 3 }),
    disable("performance", 40, "drown them in discord", { rank: "master", successes: 2 }),
    disable("religion", 42, "pray them away", { rank: "master", successes: 3 }),
  ],
  conditions: Object.fromEntries(DANCES.map((name, less) => [name, dance(less + 1)])),
  reset: { kind: "timed", rounds: HOUR },
  effects: [
    everyoneIn(
      "earshot",
      save("will", 41, {
        success: [condition("swaying")],
        failure: [condition("dancing")],
        criticalFailure: [condition("whirling")],
        traits: MUSIC,
      }),
    ),
    routine({
      steps: [{ effects: [everyoneIn("earshot", when("not victim.down", "conscious", [tune]))] }],
      after: [{ kind: "targets", who: "party", effects: DANCES.map(recover) }],
    }),
  ],
});

export const HAUNTS: readonly Trap[] = [
  spectralReflection,
  ghostlyChoir,
  eternalFlame,
  confoundingBetrayal,
  bloodthirstyUrge,
  flensingBlades,
  danceOfDeath,
];
