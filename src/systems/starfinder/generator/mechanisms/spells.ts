import { click, sign } from "../../../neutral/shorthand.ts";
import {
  blast,
  condition,
  damage,
  everyoneIn,
  fall,
  saveHalves,
  saveNegates,
  say,
  unlessFlying,
  untyped,
} from "../../blocks.ts";
import { lingering } from "../lingering.ts";
import type { StarfinderMechanism } from "../mechanism.ts";

/** Magical and hybrid wards. */
export const SPELLS: readonly StarfinderMechanism[] = [
  // After mind thrust.
  {
    id: "unreadable-word",
    name: "Unreadable Word",
    type: "magical",
    tags: ["damage", "condition", "spell"],
    crs: [0.5, 20],
    places: ["door", "chest", "console"],
    triggers: ["door", "lid", "scrying-eye"],
    unsuited: ["scrying-eye"],
    bypasses: ["password"],
    reset: { kind: "timed", rounds: 10 },
    purpose: "A mystic thought that anyone who pries should learn more than they wished.",
    signs: [
      sign(
        "A small label is written in a script that you feel you could almost read. Brown specks dot the floor below.",
        "The specks are from nosebleeds. The label seems longer each time that you glance at it.",
      ),
      sign(
        "A camera has burnt out. It is aimed at a small label, just where you would look.",
        "Its last picture is of one word, and is hard to look away from.",
      ),
      sign(
        "A strip of tape hangs by one end, beside a small label.",
        "It used to cover the label. On it is written 'DON'T'.",
      ),
    ],
    reveal:
      "A small label is a glyph, which lights up beside the latch and forces a lifetime of thought into whoever looks.",
    description: "The letters swim into focus, and their meaning drives into the mind like a spike.",
    click: click("You begin to understand the first syllable.", "sing a jingle, loudly", "read on"),
    workarounds: ["Keep your eyes shut and work by touch.", "Spray paint over the label, with your head turned away."],
    afterwards: "The victim knows one true and useless thing about the end of the universe.",
    disable: [{ skill: "mysticism", label: "add the stroke that makes the glyph nonsense" }],
    build: (kit) => ({
      effects: [saveHalves("will", kit.saveDc, untyped(kit.dice(0.9), "mental"), condition("shaken", 10, "minute"))],
    }),
  },
  // After magic missile, which cannot miss and so has an onset delay.
  {
    id: "seeker-lamps",
    name: "Seeker Lamps",
    type: "hybrid",
    tags: ["damage", "spell"],
    crs: [0.5, 20],
    places: ["corridor", "room", "stairs"],
    triggers: ["camera", "light-beam", "ward"],
    bypasses: ["badge", "password"],
    reset: { kind: "timed", rounds: 10 },
    purpose: "An architect would not spoil the ceiling with guns.",
    signs: [
      sign(
        "The lamps here hang from nothing, and bob a little toward you as you move.",
        "They have no bulbs or wires. Each is pointed at one end, and that end follows you.",
      ),
      sign(
        "There are fewer lamps at this end, and small holes in the floor.",
        "There is one hole for each lamp that is missing.",
      ),
      sign(
        "The lamps here float in the air, and give off no heat at all.",
        "They are made of force, and strain toward you like dogs on a leash.",
      ),
    ],
    reveal:
      "Each of the floating lamps is a dart of pure force, held by a spell chip in the ceiling. They hit only those still in sight when they fly.",
    description: "The lamps narrow to points and begin to whine, swinging round to aim.",
    notes: {
      Choice:
        "They have a round to get out of sight. The lamps guard the only way on, and fly only at a target, so someone must draw their fire or disable them.",
    },
    workarounds: [
      "Trace the ceiling's power to its switch, turn that off, and cross in the dark.",
      "Stay out of their sight, under a tarpaulin or a crate.",
    ],
    afterwards: "The place is dark for a minute, while new lamps bud from the ceiling.",
    disable: [
      { skill: "engineering", label: "pull the spell chip" },
      { skill: "mysticism", label: "let the lamps burn out harmlessly" },
    ],
    build: (kit) => ({
      initiative: kit.initiative,
      effects: [
        say("Anyone still in sight of the lamps when they fly will be hit."),
        {
          kind: "delay",
          rounds: 1,
          effects: [
            {
              kind: "repeat",
              times: 3,
              effects: [
                {
                  kind: "targets",
                  who: "random",
                  effects: [{ ...damage(kit.dice(0.4)), traits: ["force", "never-miss"] }],
                },
              ],
            },
          ],
        },
      ],
    }),
  },
  // After deep slumber.
  {
    id: "lullaby-screen",
    name: "Lullaby Screen",
    type: "hybrid",
    tags: ["condition", "spell", "capture"],
    crs: [0.5, 14],
    places: ["console", "room"],
    triggers: ["console", "camera"],
    bypasses: ["keypad", "password"],
    reset: { kind: "timed", rounds: 100 },
    purpose: "The night supervisor wanted snoopers to be there still in the morning.",
    signs: [
      sign(
        "Slow stars drift across an idle screen. A full mug has gone cold in front of it.",
        "The stars keep almost making a shape. Watching them makes you yawn.",
      ),
      sign(
        "A pillow and a pair of handcuffs lie beside the screen.",
        "The pillow is placed just where a head would land.",
      ),
      sign(
        "The station's cat is asleep in front of the screen, and will not be roused.",
        "It wakes as soon as your shadow covers the stars.",
      ),
    ],
    reveal: "Stars drift across an idle screen, and trace a sleep spell that is one stroke short of complete.",
    description: "The stars on the screen wheel into a spiral, and eyelids turn to lead. Somewhere, a guard is paged.",
    click: click("The stars begin to wheel, and your eyelids droop.", "bite your tongue", "follow the pattern"),
    workarounds: [
      "Throw a coat over the screen from the side, since the spell must be seen.",
      "Look at the screen only in a mirror, which draws the spell backward.",
    ],
    afterwards: "A guard arrives in ten minutes, with restraints and no sense of urgency.",
    disable: [
      { skill: "computers", label: "change the screen saver" },
      { skill: "mysticism", label: "break the pattern of the stars" },
    ],
    build: (kit) => ({
      parts: [kit.part("screen", "screen", { hardness: 5 })],
      responses: [{ label: "shake the sleeper awake", goal: "cure", condition: "asleep" }],
      effects: [
        everyoneIn(
          "a 15-ft. cone",
          saveNegates("will", kit.saveDc, condition("asleep", Math.ceil(kit.cr) * 10, "minute")),
        ),
      ],
    }),
  },
  // After fear.
  {
    id: "stair-of-dread",
    name: "Stair of Dread",
    type: "magical",
    tags: ["damage", "condition", "spell"],
    crs: [0.5, 20],
    places: ["stairs"],
    triggers: ["ward", "listening-rune", "scrying-eye"],
    unsuited: ["listening-rune"],
    bypasses: ["password"],
    reset: { kind: "timed", rounds: 100 },
    purpose: "A hermit on the top floor wants no callers.",
    signs: [
      sign(
        "Dropped things litter the foot of the stairs: a glove, a flashlight, a shoe. Nobody came back for them.",
        "All were dropped by people coming down, very fast. A mask looks on from the top.",
      ),
      sign("The handrail is bent outward, near the top.", "Someone went over it sooner than pass a mask on the wall."),
      sign(
        "Your heart beats faster with each step that you look up.",
        "It calms when a hand hides the snarling mask on the landing.",
      ),
    ],
    reveal: "A snarling mask on the top landing holds a spell of terror, aimed down the steps.",
    description: "The worst thing you can imagine comes down the stairs, and your legs turn to run before you do.",
    click: click("Something at the top of the stairs says your name.", "sit down and shut your eyes", "look up"),
    workarounds: [
      "Keep your back to the top landing: the mask has no hold on those who never face it.",
      "Throw a coat over the mask from below.",
    ],
    afterwards: "The screams tell whoever lives above that there are callers, and how many.",
    disable: [{ skill: "mysticism", label: "soothe the spirit in the mask" }],
    build: (kit) => ({
      parts: [kit.part("mask", "mask")],
      effects: [
        everyoneIn(
          "the flight of stairs",
          saveNegates(
            "will",
            kit.saveDc,
            condition(kit.cr < 7 ? "frightened" : "panicked", 1, "minute"),
            unlessFlying(fall(kit.dice(0.6))),
          ),
        ),
      ],
    }),
  },
  // After hold person, with its fresh save each round.
  {
    id: "gallery-of-statues",
    name: "Gallery of Statues",
    type: "magical",
    tags: ["damage", "condition", "spell", "lasting"],
    crs: [2, 20],
    places: ["door", "corridor", "room"],
    triggers: ["ward", "scrying-eye"],
    unsuited: ["scrying-eye"],
    bypasses: ["password", "hidden-switch"],
    reset: { kind: "timed", rounds: 10 },
    warded: "the floor inside the ring",
    purpose: "An artist found a way to get models who keep still.",
    signs: [
      sign(
        "Lifelike figures of frosted glass stand about, in poses that no sculptor would choose.",
        "The glass is ice, and there are people in it, who froze to death. Each has been dragged from a ring of runes.",
      ),
      sign(
        "A rat stands on one foot, white with frost.",
        "It has been lifted out of a faint ring on the floor, and given a tiny plinth.",
      ),
      sign(
        "Drag marks lead from one spot to a row of plinths.",
        "The spot is ringed with runes, and one plinth is empty.",
      ),
    ],
    reveal:
      "Figures of ice stand round a warded ring, which spans the way. It locks still whoever steps into it, and draws out their warmth for 3 rounds before it lets go.",
    description: "A ring of pale light closes. Limbs lock in mid-stride, and frost starts to climb them.",
    click: click("Cold closes round your ankles.", "think of running, hard", "look down"),
    workarounds: [
      "Slide one of the figures into the ring first: it holds only one guest at a time.",
      "Bridge the ring with a plank, for it holds only what touches the floor.",
    ],
    afterwards: "The artist is told that a new piece is ready, and comes with a trolley in ten minutes.",
    disable: [{ skill: "mysticism", label: "open a gap in the ring of runes" }],
    build: (kit) => ({
      responses: [
        {
          label: "unpick the binding",
          goal: "cure",
          condition: "paralyzed",
          check: { skill: "mysticism", dc: kit.disable },
        },
      ],
      effects: [
        saveNegates(
          "will",
          kit.saveDc,
          damage(kit.dice(0.4), "cold"),
          ...lingering("paralyzed", 3, {
            ...saveNegates("will", kit.saveDc, damage(kit.dice(0.4), "cold")),
            success: [{ kind: "recover", name: "paralyzed" }],
          }),
        ),
      ],
    }),
  },
  // After bestow curse. The rite is this curse's own way out.
  {
    id: "misers-curse",
    name: "Miser's Curse",
    type: "magical",
    tags: ["damage", "condition", "spell"],
    crs: [4, 20],
    places: ["chest"],
    triggers: ["lid"],
    bypasses: ["password", "lock"],
    reset: { kind: "immediate" },
    purpose: "A banker meant to go on collecting fees after her death.",
    signs: [
      sign(
        "Old coins and credsticks are heaped on the lid, thick with dust. Nobody has pocketed them.",
        "Each was laid there by someone who then opened it. Tiny writing runs round the rim.",
      ),
      sign(
        "A price list is engraved on the lid.",
        "It has one item, 'Opening', and the price is 'What you can spare'.",
      ),
      sign(
        "A losing lottery ticket lies here, and another, and dozens more.",
        "All are in one name. The last has 'should have paid' on the back.",
      ),
    ],
    reveal: "A contract is etched around the rim: whoever opens this without paying forfeits their luck.",
    description: "A dry voice says that the debt is noted, and a receipt brands itself into the opener's palm.",
    click: click("A dry voice asks, 'Cash or credit?'", "throw down some money", "say that you will pay later"),
    workarounds: [
      "Lay some money on the lid before opening it, and leave it there.",
      "Have it opened by someone who owns nothing at all.",
    ],
    afterwards: "The container is open. The debtor gets a statement every morning, with interest.",
    disable: [{ skill: "mysticism", label: "find the loophole in the contract" }],
    build: (kit) => ({
      conditions: {
        "cursed with debt": {
          about: "-4 to attacks, saves and checks, until the rite or remove affliction lifts it",
          modifiers: { attack: -4, saves: -4, skills: -4 },
        },
      },
      responses: [
        {
          label: "settle the debt with a rite of repayment",
          goal: "cure",
          condition: "cursed with debt",
          check: { skill: "mysticism", dc: kit.disable },
          rounds: 600,
        },
      ],
      effects: [saveNegates("will", kit.saveDc, damage(kit.dice(0.7), "fire"), condition("cursed with debt"))],
    }),
  },
  // After caustic conversion.
  {
    id: "caustic-dew",
    name: "Caustic Dew",
    type: "hybrid",
    tags: ["damage", "condition", "spell"],
    crs: [0.5, 20],
    places: ["door", "chest", "console"],
    triggers: ["door", "lid", "console", "heat-sensor"],
    bypasses: ["badge", "password"],
    reset: { kind: "timed", rounds: 100 },
    purpose: "An armorer across the way is doing very well out of it.",
    signs: [
      sign(
        "A humidifier purrs nearby. Every screw and hinge in sight has rusted to lace.",
        "The rust glitters, and crawls a little against the draft.",
      ),
      sign("The dew on the wall has eaten tracks in the paint.", "The tracks all start at a small hive of gray metal."),
      sign(
        "A heap of armor plates lies here, as thin as leaves.",
        "They are wet, and the wet is full of moving specks.",
      ),
    ],
    reveal: "A humidifier keeps the air damp, and a hive of enchanted nanites is set to turn that damp to acid.",
    description: "A puff of glitter leaps out. Where it settles, the moisture in the air starts to smoke and bite.",
    click: click("Glitter puffs out, and your skin feels damp.", "back into dry air", "wipe it off"),
    workarounds: [
      "Unplug the humidifier and wait: in dry air the nanites have nothing to work with.",
      "Dust yourselves with baking soda or powdered chalk.",
    ],
    afterwards: "Everything metal nearby is pitted, and hinges and catches stick.",
    disable: [
      { skill: "engineering", label: "seal the nanite hive" },
      { skill: "mysticism", label: "draw the spell out of the nanites" },
    ],
    build: (kit) => ({
      conditions: { "in pitted armor": { about: "-2 to AC until the armor is patched", modifiers: { ac: -2 } } },
      responses: [
        {
          label: "patch the armor",
          goal: "cure",
          condition: "in pitted armor",
          check: { skill: "engineering", dc: kit.disable },
          rounds: 100,
        },
      ],
      effects: [
        everyoneIn(
          "a 10-ft. radius",
          saveHalves("reflex", kit.saveDc, blast(kit.dice(0.6), "acid"), condition("in pitted armor")),
        ),
      ],
    }),
  },
  // After cosmic eddy.
  {
    id: "captive-galaxy",
    name: "Captive Galaxy",
    type: "magical",
    tags: ["damage", "condition", "spell"],
    crs: [0.5, 20],
    places: ["room", "corridor"],
    triggers: ["ward", "listening-rune", "scrying-eye"],
    unsuited: ["listening-rune", "scrying-eye"],
    bypasses: ["password", "hidden-switch"],
    reset: { kind: "timed", rounds: 100 },
    warded: "the dark between the spiral's arms",
    purpose: "A star cult built it so that only those who knew the way could reach the shrine.",
    signs: [
      sign(
        "A mosaic of a galaxy covers the floor. The dust on it lies in long curves that follow the arms.",
        "The dust is still moving, about as fast as a minute hand.",
      ),
      sign(
        "Everything loose has gathered at the very center of the floor.",
        "It is stacked in a tight spiral, on a mosaic of a black sun.",
      ),
      sign(
        "The walls are scuffed all the way round, at hip height.",
        "The scuffs all run one way, as the mosaic's arms do.",
      ),
    ],
    reveal:
      "The floor is a mosaic of a spiral galaxy round a black sun, and is turning very slowly. Only the dark between its arms is warded.",
    description: "The mosaic spins up into a whirl of stars and tiles that sweeps everyone off their feet.",
    click: click("The stars underfoot begin to slide.", "run with the spin", "stand firm"),
    workarounds: [
      "Follow one arm of the spiral in and another out, never stepping on the dark between.",
      "Set something heavy on the black sun at the center, to pin it.",
    ],
    afterwards: "Everyone is against a different wall, and the mosaic shows another galaxy.",
    disable: [{ skill: "mysticism", label: "unwind the spiral" }],
    build: (kit) => ({
      effects: [
        everyoneIn(
          "a 20-ft. radius",
          saveHalves("reflex", kit.saveDc, blast(kit.dice(0.6), "bludgeoning"), condition("prone")),
        ),
      ],
    }),
  },
  // After heat leech, whose stolen heat can feed an explosive blast.
  {
    id: "heat-thief",
    name: "Heat Thief",
    type: "hybrid",
    tags: ["damage", "spell"],
    crs: [5, 20],
    places: ["door", "corridor", "room", "console"],
    triggers: ["heat-sensor", "ward", "console"],
    unsuited: ["ward", "console"],
    bypasses: ["keypad", "password"],
    reset: { kind: "timed", rounds: 100 },
    purpose: "It cooled a server vault, and the owner saw no reason to waste the heat.",
    signs: [
      sign(
        "Your breath fogs here, yet the paint on the walls is blistered.",
        "The cold comes from a rack of fins, and the blisters center on a battery.",
      ),
      sign("Icicles hang over a scorched floor.", "They grow on fins that are cut with runes, and wired to a battery."),
      sign(
        "A body lies here, frostbitten in front and burnt behind.",
        "It fell while running from a battery on the wall.",
      ),
    ],
    reveal: "Rune-cut cooling fins are wired to an empty battery: what they take, it gives back all at once.",
    description: "All warmth rushes out of the air and into a battery on the wall, which swells and starts to glow.",
    click: click("Your breath turns to snow.", "curl up behind cover", "stand and stare"),
    workarounds: [
      "Toss a lit flare ahead: the fins gorge on it and ignore anything cooler.",
      "Wrap up in foil blankets, so that the fins find no warmth to take.",
    ],
    afterwards: "The place is full of fog for ten minutes, and the battery is flat.",
    disable: [
      { skill: "engineering", label: "disconnect the battery" },
      { skill: "mysticism", label: "blunt the runes on the fins" },
    ],
    build: (kit) => ({
      initiative: kit.initiative,
      exit: 20,
      effects: [
        everyoneIn("a 60-ft. cone", saveHalves("reflex", kit.saveDc, blast(kit.dice(0.5), "cold"))),
        {
          kind: "delay",
          rounds: 1,
          effects: [
            say("The battery gives back the stolen heat as a ball of fire."),
            everyoneIn("a 20-ft. radius", saveHalves("reflex", kit.saveDc, damage(kit.dice(0.3), "fire"))),
          ],
        },
      ],
    }),
  },
  // After snuff life. Death waits two rounds, so that friends have a chance to prevent it.
  {
    id: "last-candle",
    name: "Last Candle",
    type: "magical",
    tags: ["damage", "condition", "spell", "lasting", "death"],
    crs: [10, 20],
    places: ["door", "chest", "room"],
    triggers: ["ward", "lid", "scrying-eye"],
    bypasses: ["password"],
    reset: { kind: "manual" },
    unsuited: ["scrying-eye"],
    purpose: "A death cult keeps its shrine lit with those who come uninvited.",
    signs: [
      sign(
        "A tall white candle stands unlit among many burnt-out stubs. Each stub has a different name on it.",
        "The tall one has a blank space, smoothed ready for a name.",
      ),
      sign(
        "Several bodies lie here, unmarked, each with a dab of wax on its brow.",
        "They all face one tall, unlit candle.",
      ),
      sign(
        "Your lights shrink as you come near a white candle.",
        "Its wick leans toward whoever is closest, and follows their breath.",
      ),
    ],
    reveal: "A tall white candle stands ready to take a living soul as its flame.",
    description: "The candle lights itself, a name appears on the wax, and its owner goes gray as it burns down.",
    click: click(
      "A wick sputters, and the first letter of your name appears.",
      "shout a false name",
      "blow at the flame",
    ),
    workarounds: [
      "Scratch the name of someone long dead into the wax first.",
      "Light the candle yourself, with an ordinary flame.",
    ],
    afterwards: "There is one more stub, or else a candle with half a name, which the cult will want back.",
    disable: [{ skill: "mysticism", label: "draw the wick out of the candle" }],
    build: (kit) => ({
      conditions: {
        fading: { about: "stunned while the candle burns", cannotAct: true, modifiers: { ac: -2 } },
      },
      responses: (
        [
          ["mysticism", "coax the flame back into its owner"],
          ["medicine", "keep the heart beating"],
        ] as const
      ).map(([skill, label]) => ({
        label,
        goal: "cure",
        condition: "fading",
        check: { skill, dc: kit.disable },
      })),
      effects: [
        saveHalves("fort", kit.saveDc, untyped(kit.dice(0.6), "life-draining"), condition("fading"), {
          kind: "rounds",
          count: 2,
          until: "not victim.fading",
          schedule: [
            { round: 2, effects: [saveNegates("fort", kit.saveDc, { kind: "death", label: "the candle goes out" })] },
          ],
          after: [{ kind: "recover", name: "fading" }],
        }),
      ],
    }),
  },
];
