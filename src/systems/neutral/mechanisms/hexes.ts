import { everyoneIn, shared } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { click, sign, way } from "../shorthand.ts";

/** Mechanisms that strike at the mind or the soul. */
export const HEXES: readonly Mechanism[] = [
  {
    id: "dread-visage",
    genre: "fantasy",
    uncanny: true,
    ownSignsOnly: true,
    aim: "damage",
    tags: ["rune", "symbol"],
    places: ["door", "corridor", "room", "stairs"],
    write: (kit) => ({
      name: "Dread Visage",
      purpose: "A tyrant had her death mask built into the wall, to go on ruling.",
      signs: [
        sign(
          "The painted figures here all look away from one spot.",
          "Some cover their children's eyes. At that spot, the plaster bulges.",
        ),
        sign(
          "Packs and weapons lie dropped in a trail, leading away.",
          "None is damaged. The footprints beside them are far apart.",
        ),
        sign(
          "A black cloth lies at the foot of the wall, under two nails.",
          "It used to hang over something with a brow and a chin.",
        ),
        sign(
          "A dog's claw marks lead up to here, and then straight back.",
          "It would not pass one stretch of wall, where the plaster has two hollows like eyes.",
        ),
      ],
      reveal: "The marks outline a face in the wall that is hard to look at.",
      trigger: ["ward"],
      description: "A dead face swells out of the stone and screams.",
      click: click("At the edge of your sight, the wall opens its eyes.", "shut your eyes", "turn to face it"),
      effects: [
        everyoneIn(
          "sight of it",
          kit.saveHalves("will", shared(kit.damage(1, "psychic")), kit.condition("frightened", 1, "minute")),
        ),
      ],
      workarounds: [
        "Walk backward, and hang a cloth over the face.",
        "Hold a mirror toward it, for it cannot bear itself.",
      ],
      ways: [way("arcana", "close the face's eyes with a burial rite")],
      afterwards: "The scream carries far. Those who saw the face meet it again when they next sleep.",
    }),
  },
  {
    id: "maddening-script",
    genre: "fantasy",
    uncanny: true,
    ownSignsOnly: true,
    aim: "damage",
    tags: ["rune", "symbol"],
    places: ["door", "chest", "console"],
    write: (kit) => ({
      name: "Maddening Script",
      purpose: "A scholar feared rivals more than burglars, and set a trap for the learned.",
      signs: [
        sign(
          "There is writing here that you can almost read.",
          "Each of you takes it for a different language. It is one sentence, with no end.",
        ),
        sign(
          "Pages of notes lie about, in a hand that gets steadily worse.",
          "They are tries at translating one line. The last page is one word, over and over.",
        ),
        sign(
          "A blindfold hangs from a hook, worn soft with use.",
          "It hangs within easy reach of a band of tiny lettering.",
        ),
        sign(
          "A dead scholar sits cross-legged, with a finger still on the line.",
          "The finger has worn a groove. It never reached the end of the sentence.",
        ),
      ],
      reveal:
        "It begins a sentence in tiny letters. At a touch they grow clear, and whoever can read must follow them.",
      trigger: ["sigil"],
      description: "The writing pours in through the eyes.",
      click: click("All at once, you begin to understand the first word.", "sing something stupid, loudly", "read on"),
      effects: [kit.saveHalves("reason", kit.damage(1, "psychic"), kit.condition("stunned", 1))],
      workarounds: [
        "Leave the work to someone who cannot read.",
        "Splash ink over the letters, without touching them.",
      ],
      ways: [way("arcana", "give the sentence a full stop")],
      afterwards: "The victim mutters the sentence for days. It holds one true word: a password used nearby.",
    }),
  },
  {
    id: "grave-toll",
    genre: "fantasy",
    uncanny: true,
    aim: "damage",
    tags: ["curse"],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    unsuited: ["ward", "console", "shared-signs"],
    write: (kit) => ({
      name: "Grave Toll",
      purpose: "The dead of this house are owed a gift by every visitor, and they collect.",
      signs: [
        sign(
          "Flowers were left here. They have crumbled to ash.",
          "The ribbon round them is new. They were fresh a few days ago.",
        ),
        sign(
          "A stone hand juts from the wall, palm up.",
          "The palm is worn hollow. Under it is cut: 'From your purse or from your years.'",
        ),
        sign(
          "A dead man sits nearby, very old, in the clothes of a young dandy.",
          "His purse is full, and he is clutching it with both hands.",
        ),
        sign(
          "Small coins, crusts and buttons are heaped on a ledge, and nobody has robbed it.",
          "Each was left by a different visitor. The heap is as cold as a tomb.",
        ),
      ],
      reveal: "The marks are a curse upon any visitor who leaves no gift for the dead.",
      trigger: ["sigil", "ward"],
      description: "A grey hand reaches out and closes on the heart.",
      click: click("A cold voice at your ear asks what you have brought.", "hold out a coin", "reach for a weapon"),
      effects: [kit.saveHalves("spirit", kit.damage(1, "necrotic"))],
      workarounds: [
        "Leave a gift, such as a coin or some bread.",
        "Come as a mourner, with ash on your brow, naming one of the dead.",
      ],
      ways: [way("arcana", "strike the debt from the marks")],
      afterwards: "The victim has a lock of white hair. The toll is paid, and the rest may pass for an hour.",
    }),
  },
  {
    id: "gaolers-ward",
    genre: "fantasy",
    uncanny: true,
    ownSignsOnly: true,
    aim: "capture",
    tags: ["rune"],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    unsuited: ["sigil"],
    write: (kit) => ({
      name: "Gaoler's Ward",
      purpose: "A prison with one turnkey needed runaways to wait for him.",
      signs: [
        sign(
          "Running footprints stop dead here, and go on as two heel marks.",
          "Someone was dragged away, as stiff as a plank. One link of a chain is carved on the spot.",
        ),
        sign(
          "A bell wire runs along the wall, and ends at bare stone.",
          "The stone is carved with one link of a chain, and your fingers go stiff near it.",
        ),
        sign(
          "A stool, a mug and a set of manacles wait a few steps off.",
          "The stool faces one spot, where the floor is stained with sweat.",
        ),
        sign(
          "A huge ring of keys hangs on a peg, and none of them is cut.",
          "They open nothing. The ring is worn bright from being carried a few steps and back.",
        ),
      ],
      reveal: "The marks form a ring of linked fetters.",
      trigger: ["ward", "sigil"],
      description: "Pale bands of light snap tight.",
      click: click(
        "Something cold circles your wrists and ankles.",
        "go slack and think of nothing",
        "strain against it",
      ),
      effects: [kit.save("will", kit.damage(0.5, "force"), kit.condition("paralyzed", 1, "minute"))],
      notes: { "At the table": "Friends can carry the victim, who cannot be freed before the minute is up." },
      workarounds: [
        "Carry a ring of keys in plain sight, and it takes you for the turnkey.",
        "Go in manacles, led by a friend, for it lets an escort pass.",
      ],
      ways: [way("arcana", "open one link in the ring")],
      afterwards:
        "A bell brings the turnkey in 5 rounds, with manacles. The victim's wrists bear a prisoner's number for a day.",
    }),
  },
];
