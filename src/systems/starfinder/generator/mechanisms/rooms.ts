import type { CheckEffect, Effect, Effects, RoundsEffect } from "../../../../model/effects.ts";
import type { Disable } from "../../../../model/trap.ts";
import { click, sign } from "../../../neutral/shorthand.ts";
import {
  attack,
  condition,
  damage,
  everyoneIn,
  fall,
  held,
  saveHalves,
  saveNegates,
  say,
  unlessFlying,
  unseal,
  untyped,
} from "../../blocks.ts";
import type { StarfinderKit, StarfinderMechanism } from "../mechanism.ts";

const inside = (...effects: Effect[]): Effect => everyoneIn("the area", ...effects);

/** One round of a room: what everyone sees, and what befalls each of those inside. */
const phase = (text: string, ...effects: Effect[]): Effects => [say(text), inside(...effects)];

/** A clock of one round for each phase. It starts on the trap's next turn, which is the room's onset delay. */
function cycle(phases: readonly Effects[], after: Effects): RoundsEffect {
  const schedule = phases.map((effects, index) => ({ round: index + 1, effects }));
  return { kind: "rounds", count: phases.length, schedule, after };
}

function wayOut(kit: StarfinderKit, skill: string, label: string): Disable {
  return { skill, dc: kit.disable, label, result: "opens" };
}

/** A Fortitude save against having nothing to breathe, which sealed armor prevents as it does a gas. */
function choke(kit: StarfinderKit, share: number, ...more: Effect[]): CheckEffect {
  const traits = ["inhaled"];
  return {
    ...saveNegates("fort", kit.saveDc, { ...damage(kit.dice(share)), traits: [...traits, "suffocation"] }, ...more),
    traits,
  };
}

/** Rooms that run for several rounds. */
export const ROOMS: readonly StarfinderMechanism[] = [
  {
    id: "false-airlock",
    name: "False Airlock",
    type: "technological",
    tags: ["damage", "condition", "capture", "lasting"],
    crs: [3, 20],
    places: ["room", "corridor"],
    triggers: ["camera", "light-beam", "heat-sensor"],
    bypasses: ["badge", "keypad"],
    reset: { kind: "timed", rounds: 100 },
    unsuitedSigns: ["shared-signs"],
    purpose: "Pirates built it so that boarders would let themselves out.",
    signs: [
      sign(
        "There is no dust here and nothing loose. Even the waste bin is bolted down.",
        "Scratches on the floor all run toward the louvers in one wall.",
      ),
      sign("Stars show between the slats of a wall vent.", "The slats have pressure seals, and a motor."),
      sign(
        "The doors are much too heavy for an inside room.",
        "They are airlock hatches, with the warnings painted out.",
      ),
    ],
    reveal: "The doors are pressure hatches, and the louvers along one wall open on empty space.",
    description: "The hatches slam, an amber light spins, and the louvers in the wall begin to part.",
    click: click(
      "The hatches thump, and an amber light starts to spin.",
      "grab something bolted down",
      "run for the hatch",
    ),
    workarounds: [
      "Prop a hatch open: it will not vent past an open door.",
      "Suit up, and clip on to something bolted down.",
    ],
    afterwards: "After 3 rounds the air returns and the hatches unlock. Whatever was loose is outside, drifting away.",
    disable: [
      { skill: "engineering", label: "lock the louvers shut" },
      { skill: "computers", label: "abort the purge" },
    ],
    build: (kit) => ({
      initiative: kit.initiative,
      disable: [wayOut(kit, "engineering", "crank a hatch open by hand")],
      effects: [
        inside(held("is sealed in")),
        cycle(
          [
            phase(
              "The air leaves in one howl, hurling everyone at the louvers.",
              saveHalves("reflex", kit.saveDc, damage(kit.dice(0.6), "bludgeoning")),
            ),
            phase("The howl thins to silence. There is nothing left to breathe.", choke(kit, 0.3)),
            phase(
              "Frost forms on lips, and sight darkens at the edges.",
              choke(kit, 0.3, condition("fatigued", 8, "hour")),
            ),
          ],
          unseal("The louvers close, air roars back in, and the hatches unlock."),
        ),
      ],
    }),
  },
  {
    id: "drowning-cistern",
    name: "Drowning Cistern",
    type: "analog",
    tags: ["damage", "capture", "lasting"],
    crs: [0.5, 10],
    places: ["room", "stairs"],
    triggers: ["floor-plate", "tripwire"],
    bypasses: ["hidden-switch", "lock"],
    reset: { kind: "manual" },
    unsuitedSigns: ["stairs", "shared-signs"],
    purpose: "The colony's first settlers guarded their water with their water.",
    signs: [
      sign(
        "The walls are streaked with green, and a scrap of dry weed hangs from the ceiling.",
        "The weed is hooked on the highest point. The room has been full to the top.",
      ),
      sign(
        "A small fish lies dried on a light fitting.",
        "There is a tide line above it, and a sweating gate in the wall.",
      ),
      sign("There are scratches on the ceiling, in one corner.", "They are where the last air would be."),
    ],
    reveal:
      "Flood doors hang over the exits, a reservoir's sluice sweats high in the wall, and the floor drain has a cover on it.",
    description: "Flood doors drop over the exits, and something heavy gurgles behind the wall.",
    click: click(
      "Steel rumbles over the exits, and the wall gurgles.",
      "get to the side of the sluice",
      "face the noise",
    ),
    workarounds: [
      "Lift the cover off the floor drain first, and the water runs out as fast as it comes.",
      "Stand a girder under one of the flood doors.",
    ],
    afterwards:
      "After round 4 the room drains and the doors lift. Everything is soaked, and the level below has no water for a day.",
    disable: [{ skill: "engineering", label: "jam the sluice gate" }],
    build: (kit) => ({
      initiative: kit.initiative,
      disable: [wayOut(kit, "athletics", "heave a flood door up")],
      responses: [
        {
          label: "wriggle out through the overflow pipe",
          goal: "escape",
          check: { skill: "acrobatics", dc: kit.disable },
        },
      ],
      effects: [
        inside(held("is shut in")),
        cycle(
          [
            phase(
              "A wall of black water bursts from the sluice.",
              saveHalves("reflex", kit.saveDc, damage(kit.dice(0.4), "bludgeoning")),
            ),
            phase(
              "The water is chest deep and cold enough to burn.",
              unlessFlying(saveHalves("fort", kit.saveDc, damage(kit.dice(0.3), "cold"))),
            ),
            [say("The water lifts everyone toward the ceiling. There is air for one more breath.")],
            phase("The last of the air is gone.", choke(kit, 0.5)),
          ],
          unseal("The water drains away, and the flood doors grind upward."),
        ),
      ],
    }),
  },
  {
    id: "curing-kiln",
    name: "Curing Kiln",
    type: "technological",
    tags: ["damage", "condition", "capture", "lasting"],
    crs: [4, 20],
    places: ["room", "console"],
    triggers: ["floor-plate", "microphone", "console"],
    unsuited: ["microphone"],
    bypasses: ["keypad", "hidden-switch"],
    reset: { kind: "timed", rounds: 600 },
    unsuitedSigns: ["shared-signs"],
    purpose: "It fired hull tiles, and the foreman found that it also settled disputes.",
    signs: [
      sign(
        "Every surface is glazed like pottery. Nothing here is plastic or cloth.",
        "The glaze has run in drips. A zip and some buckles are set in the floor.",
      ),
      sign(
        "Three little cones stand on a shelf, and two have slumped.",
        "They are a potter's gauges. The second slumps at the heat that melts copper.",
      ),
      sign("The doors are as thick as mattresses, and have no handles inside.", "They are packed with firebrick."),
    ],
    reveal:
      "Coils behind the tiles make the room an oven, which grows hotter for 4 rounds. Its thermostat is outside the doors.",
    description: "Insulated doors roll shut, and the walls start to tick as they warm.",
    click: click("The doors start to roll, and the walls tick.", "get low, in the middle", "lean on a wall"),
    workarounds: [
      "Hold a flame to the thermostat outside, and it stays off.",
      "Wedge something solid across the doorway.",
    ],
    afterwards: "After 4 rounds a bell dings and the doors open. The room is too hot to enter again for an hour.",
    disable: [
      { skill: "engineering", label: "unplug the coils" },
      { skill: "computers", label: "cancel the firing" },
    ],
    build: (kit) => {
      const bake = (share: number, ...more: Effect[]): CheckEffect =>
        saveHalves("fort", kit.saveDc, damage(kit.dice(share), "fire"), ...more);
      return {
        initiative: kit.initiative,
        parts: [kit.part("transformer", "transformer")],
        disable: [
          wayOut(kit, "engineering", "force the door"),
          {
            skill: "athletics",
            dc: kit.disable,
            label: "wrench open a roof vent, which stalls it for a round",
            result: "hinders",
            effects: [{ kind: "pause", rounds: 1 }],
          },
        ],
        effects: [
          inside(held("is sealed in")),
          cycle(
            [
              phase("The air is as hot as a desert noon.", bake(0.1)),
              phase("The walls glow a dull red.", bake(0.2)),
              phase("The walls are orange, and boot soles start to smoke.", bake(0.35)),
              phase("Everything is white.", bake(0.55, condition("exhausted", 1, "hour"))),
            ],
            unseal("A bell dings, fans spin up, and the doors roll open."),
          ),
        ],
      };
    },
  },
  {
    id: "gravity-tumbler",
    name: "Gravity Tumbler",
    type: "hybrid",
    tags: ["damage", "condition", "capture", "lasting"],
    crs: [5, 20],
    places: ["room", "corridor", "stairs"],
    triggers: ["ward", "light-beam", "scrying-eye"],
    bypasses: ["badge", "password"],
    reset: { kind: "timed", rounds: 10 },
    unsuitedSigns: ["stairs", "shared-signs"],
    purpose: "A technomancer built it to train marines for boarding, and left it on its hardest setting.",
    signs: [
      sign(
        "A trail of boot prints crosses the floor, climbs one wall and carries on across the ceiling.",
        "Whoever left them was walking upright all the way. Every surface has been a floor.",
      ),
      sign("There are handrails on the ceiling.", "They are as worn as the ones beside you."),
      sign(
        "A loose bolt rolls across the floor and a little way up the wall.",
        "It is following a dark crystal, which turns in a cage.",
      ),
    ],
    reveal:
      "Every wall has its own gravity plate and handrail, and a graviton crystal picks a new one to be down each round.",
    description: "Everyone drifts off the floor, as down goes looking for somewhere else to be.",
    click: click("Your feet leave the floor.", "grab a handrail", "flail for the exit"),
    workarounds: [
      "Clip a line to the handrail and stay on a short tether all the way across.",
      "Cross in magnetic boots, one foot at a time.",
    ],
    afterwards:
      "After 3 rounds gravity settles. Everything from everyone's pockets is in one heap, and a board shows the party's score.",
    disable: [
      { skill: "engineering", label: "lock the floor plate on" },
      { skill: "mysticism", label: "still the graviton crystal" },
    ],
    build: (kit) => {
      const drop = unlessFlying(saveNegates("reflex", kit.saveDc, fall(kit.dice(0.4))));
      return {
        initiative: kit.initiative,
        parts: [kit.part("crystal", "graviton crystal")],
        responses: [
          { label: "kick off toward the exit", goal: "escape", check: { skill: "acrobatics", dc: kit.disable } },
          { label: "reel a friend out on a line", goal: "rescue", check: { skill: "athletics", dc: kit.disable } },
        ],
        effects: [
          inside(unlessFlying(held("floats off the floor"))),
          cycle(
            [
              phase("The ceiling is down.", drop),
              phase("The far wall is down.", drop),
              phase("The floor is down again, and a long way off.", drop),
            ],
            unseal("Gravity settles where it belongs."),
          ),
        ],
      };
    },
  },
  {
    id: "laser-loom",
    name: "Laser Loom",
    type: "technological",
    tags: ["damage", "capture", "lasting"],
    crs: [4, 20],
    places: ["corridor", "room"],
    triggers: ["floor-plate", "camera", "heat-sensor"],
    bypasses: ["badge", "hidden-lock"],
    reset: { kind: "timed", rounds: 10 },
    unsuitedSigns: ["shared-signs"],
    purpose: "A jeweller wanted a vault guard that could not be bribed.",
    signs: [
      sign(
        "The walls are spotless mirrors. In a corner lies half of a cleaning drone.",
        "The drone was cut in a neat grid. Rails run along the top of the mirrors.",
      ),
      sign(
        "The floor is ruled with fine scorched lines, like graph paper.",
        "They meet the mirrored walls, and go on in the reflection.",
      ),
      sign("A few small cubes of armor lie in a corner.", "They fit together."),
    ],
    reveal:
      "The walls are mirrors. Three laser emitters ride on rails above them, and they multiply each beam into a net.",
    description: "Shutters drop at both ends, and threads of light weave themselves into a moving net.",
    click: click("Red threads spring up at the far end.", "watch for the widest gap", "back against the mirrors"),
    workarounds: [
      "Spray the mirrors from outside: the loom cannot align.",
      "Carry a mirror on each side of you, to turn the beams back.",
    ],
    afterwards: "After 3 rounds the beams wink out and the shutters lift. Whatever was dropped is diced.",
    disable: [{ skill: "engineering", label: "knock an emitter off its rail", part: "emitters" }],
    build: (kit) => ({
      initiative: kit.initiative,
      parts: [kit.part("emitters", "emitter", { count: 3 })],
      disable: [wayOut(kit, "computers", "override the shutters")],
      effects: [
        inside(held("is shut in")),
        {
          kind: "rounds",
          count: 3,
          each: phase(
            "The net sweeps from one end to the other.",
            saveNegates(
              "reflex",
              kit.saveDc,
              damage(`(emitters * ${Math.max(1, Math.round(kit.mean * 0.04))})d6`, "fire"),
            ),
          ),
          after: unseal("The beams wink out, and the shutters lift."),
        },
      ],
    }),
  },
  {
    id: "hall-of-whispers",
    name: "Hall of Whispers",
    type: "magical",
    tags: ["damage", "condition", "spell", "capture", "lasting"],
    crs: [1, 20],
    places: ["room", "corridor"],
    triggers: ["listening-rune", "ward"],
    bypasses: ["password"],
    reset: { kind: "timed", rounds: 600 },
    purpose: "A confessor built it, so that nobody would reach her with a secret left.",
    signs: [
      sign(
        "Calm stone faces line the walls. Your steps echo a little late, and a little changed.",
        "The echo is in words. The faces' ears are carved far more finely than their eyes.",
      ),
      sign(
        "Someone has written 'I'm sorry' along the foot of the wall.",
        "It is in many hands, each beneath a different stone face.",
      ),
      sign("One of the stone faces looks a little like you.", "It did not when you came in. Its lips are parting."),
    ],
    reveal:
      "Stone faces on the walls wait to whisper each visitor's secrets, which wounds the mind. A spell will disguise the doorways as wall.",
    description: "The doorways fade into blank wall. The stone faces open their eyes and draw breath.",
    click: click("The faces draw breath.", "hum, and hold a friend's hand", "listen"),
    workarounds: [
      "Stop your ears, and walk through with a hand on a rope tied outside.",
      "Carry your worst secret written on a placard, and the faces have nothing to tell.",
    ],
    afterwards:
      "In round 4 the faces fall silent, the doorways return and all minds clear. Everyone has heard one thing about each of the others: ask the players what.",
    disable: [{ skill: "mysticism", label: "hush the stone faces", successes: 2 }],
    build: (kit) => {
      const track = ["rattled", "haunted", "entranced"] as const;
      const whisper = saveNegates("will", kit.saveDc, untyped(kit.dice(0.35), "mental"), { kind: "worsen", track });
      return {
        initiative: kit.initiative,
        conditions: {
          [track[0]]: { about: "-2 to checks", modifiers: { skills: -2 } },
          [track[1]]: { about: "-2 to checks and Will", modifiers: { skills: -2, will: -2 } },
          [track[2]]: { about: "can only listen", cannotAct: true, modifiers: { will: -2 } },
        },
        disable: [wayOut(kit, "perception", "find the doorway by its draft")],
        effects: [
          inside(held("is walled in by the illusion")),
          cycle(
            [
              phase("The faces whisper your name.", whisper),
              phase("They whisper what you are most ashamed of.", whisper),
              phase("They whisper it in the voices of your friends.", whisper),
              [say("They fall silent, and watch what you do about it.")],
            ],
            [
              ...unseal("The faces close their eyes, and the doorways are where they always were."),
              { kind: "targets", who: "party", effects: track.map((name) => ({ kind: "recover", name })) },
            ],
          ),
        ],
      };
    },
  },
  {
    id: "deep-clean-cycle",
    name: "Deep Clean Cycle",
    type: "technological",
    tags: ["damage", "condition", "capture", "lasting"],
    crs: [0.5, 12],
    places: ["corridor", "room"],
    triggers: ["light-beam", "camera", "floor-plate"],
    bypasses: ["badge", "keypad"],
    reset: { kind: "timed", rounds: 100 },
    unsuitedSigns: ["shared-signs"],
    purpose: "It is a cargo wash, and its idea of dirt has widened with age.",
    signs: [
      sign(
        "The place gleams and smells of lemon. A sign asks you to leave all dirt outside.",
        "Small print on the sign defines dirt as anything organic.",
      ),
      sign(
        "A skeleton sits in the corner, wonderfully clean.",
        "It has been waxed. Brush marks cover the walls above it.",
      ),
      sign(
        "Wire bristles are stuck in the floor drain.",
        "They come from rollers as big as barrels, folded into the walls.",
      ),
    ],
    reveal:
      "This cargo wash classes visitors as stubborn stains. It soaks them in acid foam, scrubs them with wire and dries them with a scorching gale.",
    description: "The doors seal, a jingle plays, and a bright voice reports heavy soiling.",
    click: click("A jingle starts, and nozzles swivel.", "shut your eyes and mouth", "shout at it to stop"),
    workarounds: ["Wear a fragile-goods label, and it only dusts you.", "Ride through inside a sealed crate."],
    afterwards: "After 3 rounds the doors open. All paint, dye, scent and insignia are gone from everyone.",
    disable: [
      { skill: "computers", label: "skip the wash program" },
      { skill: "engineering", label: "trip the main pump" },
    ],
    build: (kit) => ({
      initiative: kit.initiative,
      parts: [kit.part("pump", "main pump")],
      disable: [wayOut(kit, "engineering", "pop the door seal")],
      effects: [
        inside(held("is sealed in")),
        cycle(
          [
            phase(
              "Soak: stinging foam sprays from every side.",
              saveHalves("fort", kit.saveDc, damage(kit.dice(0.3), "acid"), condition("blinded", 2)),
            ),
            phase(
              "Scrub: wire brushes the size of barrels close in.",
              attack("brush", "melee", kit.attack, damage(kit.dice(0.5), "slashing")),
            ),
            phase(
              "Dry: a scorching gale blasts down from the ceiling.",
              saveHalves("reflex", kit.saveDc, damage(kit.dice(0.4), "fire"), condition("prone")),
            ),
          ],
          unseal("The jingle plays again, the doors open, and the voice asks you to rate your wash."),
        ),
      ],
    }),
  },
];
