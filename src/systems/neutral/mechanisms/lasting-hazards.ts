import { atRandom, condition, recover } from "../../../engine/blocks.ts";
import type { Effect, Effects } from "../../../model/effects.ts";
import type { Mechanism } from "../mechanism.ts";
import { byChoice, click, cure, eachRound, sign, way } from "../shorthand.ts";

/** A condition, and what it does each round until it is cured or has run its course. */
function festering(name: string, count: number, ...each: Effects): readonly Effect[] {
  return [condition(name), { kind: "rounds", count, until: `not victim.${name}`, each, after: [recover(name)] }];
}

/** Mechanisms whose harm stays, on the victim or in the place. */
export const LASTING_HAZARDS: readonly Mechanism[] = [
  {
    id: "shattered-chandelier",
    aim: "damage",
    tags: ["glass", "falling"],
    places: ["room", "stairs"],
    analog: true,
    unsuited: ["stairs", "shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Widow's Chandelier", "Shatter Canopy"),
      purpose: "The owner meant to leave in a hurry one day, and not be followed.",
      signs: [
        sign(
          "A huge glass ornament hangs overhead, and gives no light.",
          "It is made of broken bottles, and hangs from one thin cord.",
        ),
        sign(
          "The cracks in the floor glitter.",
          "They are packed with splinters of glass. A worn broom stands nearby.",
        ),
        sign(
          "Brown footprints lead away from here, with a limp.",
          "They start in the middle of the floor, under something that tinkles.",
        ),
        sign(
          "Specks of coloured light tremble over the walls whenever you move.",
          "They come from a mass of loose shards overhead, which sways on one cord.",
        ),
      ],
      reveal:
        "One cord holds up a great mass of loose, sharp glass. Whoever is under it must dodge the fall, and then the shards underfoot.",
      trigger: ["wire", "plate"],
      description: "The glass comes down all at once, and spreads to every wall.",
      click: click("A thousand small things tinkle overhead.", "crouch under your pack", "dive along the floor"),
      effects: [
        kit.within(
          10,
          kit.saveHalves("shelter", kit.damage(0.7, "slashing")),
          kit.save("dodge", kit.damage(0.3, "piercing"), condition("footsore", 1, "hour")),
        ),
      ],
      conditions: { footsore: { about: "speed is halved", speed: 0.5 } },
      responses: [{ ...cure("footsore", "pick out the glass", kit.task("medicine")), rounds: 10 }],
      workarounds: ["Lower the glass gently by its cord.", "Bring it down from afar, and sweep a path."],
      ways: [way("balance", dress("climb up and tie a second line to it", "rig a second line to the glass"))],
      afterwards: "Until it is swept, nobody crosses here quickly or quietly.",
      reset: { kind: "none" },
    }),
  },
  {
    id: "rivet-ants",
    aim: "damage",
    tags: ["swarm"],
    places: ["chest", "console"],
    unsuited: ["lever"],
    write: ({ dress, ...kit }) => ({
      name: dress("Honeypot Guard", "Stripper Mites"),
      purpose: dress(
        "A spice merchant kept guards that breed themselves and work for sugar.",
        "They strip old insulation, and were left hungry on purpose.",
      ),
      signs: [
        sign(
          "A thin, moving line runs from the floor into a seam beside a handle.",
          dress(
            "It is made of tiny red bodies. Those going in carry scraps of glove.",
            "It is made of tiny red machines. Those going in carry scraps of glove.",
          ),
        ),
        sign(
          dress(
            "A mouse's skeleton lies on the floor, very clean.",
            "A cleaning drone lies on the floor, stripped to its bare frame.",
          ),
          dress(
            "Not a bone is out of place. Something rustles behind the handle above it.",
            "Not a screw is out of place. Something rustles behind the handle above it.",
          ),
        ),
        sign(
          dress(
            "A ring of bitter powder lies on the floor under a handle, with a jar of more nearby.",
            "A spray can stands under a handle, labelled 'Mite repellent'.",
          ),
          dress(
            "The jar has finger marks in it. The owner dusts both arms first.",
            "It is empty. A note on it says, 'Both arms, up to the elbow.'",
          ),
        ),
        sign(
          dress(
            "One handle is sticky, and smells sharply of vinegar.",
            "The metal round the grips is warm, and smells sharply of chewed plastic.",
          ),
          "Put an ear to it, and it seethes.",
        ),
      ],
      reveal: dress(
        "A hollow behind the handle is a nest of biting red ants, with a flap that empties it over the hands.",
        "A hollow behind the grips is a nest of tiny red scrap-eating robots, with a flap that empties it over the hands.",
      ),
      trigger: ["latch", "lever"],
      description: "A flap drops, and something like red sand pours out and runs uphill.",
      click: click("Something tickles your knuckles.", "shake your hands hard", "lift your hands to look"),
      effects: [
        kit.saveHalves("dodge", kit.damage(0.6, "piercing"), ...festering("infested", 3, kit.damage(0.15, "piercing"))),
      ],
      conditions: {
        infested: {
          about: dress("the ants are inside their clothes, biting", "the mites are inside their suit, biting"),
        },
      },
      responses: [
        cure("infested", "shake and beat them out", kit.task("balance")),
        byChoice(cure("infested", dress("douse the victim with water", "short them out with water"), 1)),
      ],
      workarounds: [
        dress("Lure them off with something sweet.", "Lure them off with a coil of old cable."),
        dress("Tie your cuffs, and grease your wrists.", "Tape your cuffs shut, and grease your gloves."),
      ],
      ways: [way("tinker", "seal the flap")],
      afterwards: dress(
        "The swarm spreads over the room, and will find any food left here.",
        "The swarm spreads over the room, and will strip any gear left here.",
      ),
    }),
  },
  {
    id: "thrashing-line",
    aim: "damage",
    tags: ["whip", "water"],
    places: ["corridor", "room"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Cistern Serpent", "Loose Pressure Hose"),
      purpose: "The fire crew, unpaid for a year, left their hose as a parting gift.",
      signs: [
        sign(
          "Walls, floor and ceiling are all dented, every which way.",
          "Each dent matches the heavy nozzle of a hose that lies coiled here.",
        ),
        sign(
          "A coiled hose lies on the floor, and is as hard as a log.",
          "It is full, and straining. Its wall bracket has been sawn through.",
        ),
        sign(
          "The ceiling drips, though no pipe runs above.",
          "It was sprayed from below. A wheel on the wall has a cord round it.",
        ),
        sign(
          dress(
            "Something on the floor creaks, and sweats at every stitch.",
            "A gauge on the wall has its needle bent against the stop.",
          ),
          dress(
            "It is a leather hose, fed from a cistern high above. Its brass nozzle lies loose.",
            "It feeds a hose that lies loose on the floor.",
          ),
        ),
      ],
      reveal: "A valve is rigged to open fully, into a fire hose with a heavy nozzle that nothing holds down.",
      trigger: ["wire", "plate"],
      description: "The hose rears up, roaring, and lays about it with its nozzle.",
      click: click("The coil on the floor twitches.", "stamp on the nozzle", "back against the wall"),
      effects: [
        kit.attack("nozzle", "melee", kit.damage(0.6, "bludgeoning"), kit.condition("prone")),
        eachRound(2, atRandom(kit.attack("nozzle", "melee", kit.damage(0.25, "bludgeoning")))),
      ],
      workarounds: ["Tie the nozzle to something solid.", "Slit the hose, and let it empty."],
      ways: [way("force", dress("wrestle the valve shut", "lock the valve shut"))],
      afterwards: dress(
        "Water runs out ankle deep, and shows where a hidden door drinks it.",
        "Water runs out ankle deep, and drains through the seam of a hidden hatch.",
      ),
    }),
  },
  {
    id: "smouldering-pitch",
    aim: "damage",
    tags: ["fire", "sticky"],
    places: ["door"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Quenchless Salve", "Flare Gel"),
      purpose: dress(
        "An alchemist knew just what a burning burglar would do next, and put out a bucket.",
        "A chemist knew just what a burning burglar would do next, and put out a bucket.",
      ),
      signs: [
        sign(
          "A bucket of water and a bucket of sand stand by the door.",
          "The water bucket is full, and charred. The sand is half gone.",
        ),
        sign(
          dress(
            "Small pits are burned deep into the doorstep.",
            "Small pits are burned deep into the deck before the door.",
          ),
          dress(
            "They lie under a slit in the lintel. A drop of spit makes one fizz.",
            "They lie under a slit in the top of the frame. A drop of spit makes one fizz.",
          ),
        ),
        sign(
          dress(
            "A bead of grey jelly hangs from the lintel, smoking faintly.",
            "A bead of grey jelly hangs from the door frame, smoking faintly.",
          ),
          "It smokes harder when you breathe on it.",
        ),
        sign(
          dress(
            "A parasol stands by the door, burnt down to its ribs.",
            "An umbrella stands by the door, burnt down to its ribs.",
          ),
          "It was wet when it burned. Grey jelly clings to the tip.",
        ),
      ],
      reveal:
        "A slit above the door drops a jelly that burns on skin. Water is no use against it, but sand smothers it. A bucket of each stands near.",
      trigger: ["latch"],
      description: "Grey jelly slaps down from above the door, and breaks into white flame.",
      click: click("Something squelches above the door.", "step back", "push on through"),
      effects: [
        kit.saveHalves("dodge", kit.damage(0.6, "fire"), ...festering("smouldering", 3, kit.damage(0.15, "fire"))),
      ],
      conditions: { smouldering: { about: "the jelly burns on, and water does not put it out" } },
      responses: [
        cure("smouldering", "scrape it off", kit.task("medicine")),
        byChoice(cure("smouldering", "smother it with sand, if a player thinks of it", 1)),
      ],
      workarounds: ["Pack the slit with sand.", "Hold a tray overhead, and throw the tray away."],
      ways: [way("tinker", "close the slide over the slit")],
      afterwards: "The threshold burns for ten minutes, and the smoke creeps under the door.",
    }),
  },
  {
    id: "answering-note",
    aim: "damage",
    tags: ["sound"],
    places: ["corridor", "stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Hall of Forks", "Feedback Gallery"),
      purpose: dress(
        "A librarian wanted silence, and built a place that repays noise with interest.",
        "An archivist wanted silence, and built a place that repays noise with interest.",
      ),
      signs: [
        sign(
          "Your whisper comes back a little louder than it left.",
          dress(
            "Rows of metal tines along the wall are still quivering with it.",
            "Rows of small speakers along the wall are still buzzing with it.",
          ),
        ),
        sign(
          "Every piece of glass here has crumbled to sugar.",
          dress(
            "None was struck. Each lies in a neat heap, below a row of metal tines.",
            "None was struck. Each lies in a neat heap, below a row of small speakers.",
          ),
        ),
        sign(
          dress("A box of felt overshoes stands at the entrance.", "A box of foam overshoes stands at the entrance."),
          "A picture above it shows a finger on lips, and a bleeding ear.",
        ),
        sign(
          "A dropped pin rings here like a dropped pan.",
          dress(
            "The sound runs away along rows of tines, and comes back doubled.",
            "The sound runs away along rows of small speakers, and comes back doubled.",
          ),
        ),
      ],
      reveal: dress(
        "Hundreds of tuned metal tines line the walls. A hammer strikes one, and the rest take up the note.",
        "Hundreds of microphones and speakers line the walls, wired to feed one another through an amplifier. One buzzer starts them off.",
      ),
      trigger: ["plate", "wire"],
      description: "One pure note sounds. The walls answer it, and then answer the answer.",
      click: click(
        dress("A small hammer draws back.", "Every speaker gives a small pop."),
        "cover your ears",
        "shout a warning",
      ),
      effects: [
        kit.within(15, kit.saveHalves("endure", kit.damage(0.5, "sonic"), kit.condition("deafened", 1, "minute"))),
        eachRound(2, kit.within(15, kit.saveHalves("endure", kit.damage(0.25, "sonic")))),
      ],
      workarounds: [
        dress("Weave a long cloth through the tines.", "Follow the leads to the amplifier, and turn it right down."),
        dress("Put a glove over the hammer.", "Tape a glove over the buzzer."),
      ],
      ways: [way("tinker", dress("clamp the tine under the hammer", "pull the amplifier's fuse"))],
      afterwards: "The din dies away after 2 rounds, but for an hour any word spoken here comes back as a shout.",
    }),
  },
  {
    id: "tightening-wire",
    aim: "damage",
    tags: ["vine", "crush"],
    places: ["door", "chest"],
    write: ({ dress, ...kit }) => ({
      name: dress("Strangler Wreath", "Shrink Strap"),
      purpose: dress(
        "A hedge witch trained a vine to hug callers who did not wipe their feet.",
        "It binds freight, and has been told that thieves are freight.",
      ),
      signs: [
        sign(
          dress(
            "A fresh green wreath hangs over the lock, far from any daylight.",
            "A loop of packing strap hangs over the lock, binding nothing.",
          ),
          "It leans toward the warmth of your hand.",
        ),
        sign(
          dress(
            "A breastplate lies here, squeezed in at the middle like an hourglass.",
            "An armor vest lies here, squeezed in at the middle like an hourglass.",
          ),
          dress("A thin, dead band is still sunk in the crease.", "A thin plastic band is still sunk in the crease."),
        ),
        sign(
          dress("A pail of ice water stands by the lock, with a ladle.", "A can of freezing spray stands by the lock."),
          dress(
            "A coil above the lock is wet. Where it is wettest, it hangs slack.",
            "A coil above the lock is frosted. Where it is coldest, it hangs slack.",
          ),
        ),
        sign(
          dress(
            "A row of wooden posts stands by the lock, each pinched thin at the waist.",
            "A row of steel drums stands by the lock, each pinched thin at the waist.",
          ),
          "They were used for training. A loose coil above the lock stirs as you near it.",
        ),
      ],
      reveal: dress(
        "A coil of living vine hangs on a hook above the lock. It is let loose to leap at warmth and shrink round it. Cold makes it let go.",
        "A coil of smart packing strap hangs on a hook above the lock. It is let loose to leap at warmth and shrink round it. Cold makes it let go.",
      ),
      trigger: ["latch"],
      description: "The coil flicks out, whips twice round someone's ribs and starts to shorten.",
      click: click(
        "Something drops loosely over your shoulders.",
        "thrust both arms up through it",
        "breathe out and shrink away",
      ),
      effects: [
        kit.attack(
          "coil",
          "melee",
          kit.damage(0.6, "bludgeoning"),
          ...festering("constricted", 3, kit.damage(0.15, "bludgeoning")),
        ),
      ],
      conditions: { constricted: { about: "the coil tightens with each breath, and speed is halved", speed: 0.5 } },
      responses: [
        cure("constricted", "snap it", kit.task("force")),
        byChoice(cure("constricted", "chill it, if a player thinks of it", 1)),
      ],
      workarounds: ["Chill the coil first.", "Offer it a flask of something hot."],
      ways: [way("tinker", "knot the coil to its own hook")],
      afterwards: "Taken off whole and kept cold, the coil will bind a prisoner.",
    }),
  },
];
