import { atRandom, shared } from "../../../engine/blocks.ts";
import type { Premise } from "../premise.ts";
import { shove } from "../room-kit.ts";

/** Where the dead are kept. */

const requiemOrgan: Premise = {
  id: "requiem-organ",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Requiem Organ", "The Memorial Resonator"),
    tags: ["magical", "machine"],
    purpose: dress(
      "The monks built it to play one funeral for each grave robber.",
      "A dead fleet's memorial sings down anyone who comes to strip it.",
    ),
    clue: dress(
      "Every pane and lamp in the chapel is broken, and the glass has been shaken into neat rings.",
      "Every screen and lamp in the hall is broken, and the glass has been shaken into neat rings.",
    ),
    closerLook: dress(
      "The rings centre on a great organ, at the end of an aisle between pews. One of its keys is slowly sinking.",
      "The rings centre on an organ made of gun barrels, at the end of an aisle between benches. A level meter on its console is creeping up.",
    ),
    reveal: dress(
      "Each slab in the aisle is a pedal, and the third one starts the piece.",
      "Each deck plate in the aisle is a sensor, and the third one starts the piece.",
    ),
    trigger: "walking up the aisle",
    triggerKind: "location",
    description: "The doors boom shut on a chord that you feel in your teeth.",
    goal: { text: "Silence the music, and the doors open.", stop: ["requiem"] },
    ending: "the piece reaches its last chord, and the doors open for the bodies to be carried out",
    workarounds: [
      dress("Climb over the pews, keeping off the aisle.", "Climb over the benches, keeping off the aisle."),
      dress("Come as mourners, singing any funeral hymn.", "Come as mourners, broadcasting a lost ship's call sign."),
    ],
    afterwards: dress(
      "The doors drift open. Everything within a mile knows that someone is in the chapel.",
      "The doors slide open. The whole hull has rung, and every deck knows that someone is here.",
    ),
    zones: [
      { id: "aisle", name: "the aisle", start: true, next: ["keys", "bellows"] },
      { id: "keys", name: dress("the keyboard", "the console"), preposition: "at" },
      { id: "pipes", name: "the pipes", preposition: "among", about: `${kit.feet(15)} up` },
      { id: "bellows", name: dress("the bellows room", "the compressor bay") },
    ],
    elements: {
      requiem: [
        {
          name: "Requiem",
          description: dress(
            "The organ plays itself, so loudly that noses bleed.",
            "A dead crew's psychic echo plays the pipes, so loudly that noses bleed.",
          ),
          count: 10,
          zones: ["aisle", "pipes"],
          spreads: [{ round: 2, zones: ["keys", "bellows"] }],
          effects: [kit.saveHalves("endure", shared(kit.growing(0.4, "sonic")))],
          ways: [
            stop("faith", "keys", "play the long amen that closes a funeral", "quiet the psychic echo"),
            stop("puzzle", "keys", "work out which stops end the piece", "hack in, and cut the piece short"),
            halve("force", "bellows", "hold the bellows half shut", "choke the air intake"),
          ],
        },
      ],
      pipes: [
        {
          name: "Falling pipes",
          description: "The top row of pipes shakes itself loose, and one topples.",
          count: 20,
          effects: [atRandom(kit.save("dodge", kit.damage(0.9, "bludgeoning"), kit.condition("prone", 1)))],
          ways: [
            stop("balance", "pipes", "climb up and lash them together"),
            stop("tinker", "bellows", "shut off the wind to the top row", "cut the power to the top row"),
            halve("observe", "aisle", "see which one is working loose, and shout"),
          ],
        },
        {
          name: dress("Reed darts", "Rivets"),
          description: dress(
            "The small pipes tip forward, and spit darts.",
            "The small pipes shake until their rivets fly like bullets.",
          ),
          count: 20,
          effects: [kit.attack(dress("dart", "rivet"), "ranged", kit.damage(0.6, "piercing"))],
          ways: [
            stop("balance", "pipes", "swing along the row, capping them"),
            stop("tinker", "bellows", "cut off their air", "disconnect their amplifier"),
            halve("force", "aisle", "stand a pew on end as a shield", "stand a bench on end as a shield"),
          ],
        },
      ],
      choir: [
        {
          name: dress("Dead choir", "Last transmissions"),
          description: dress(
            "Corpses sit up in niches along the aisle, and shriek your names until your ears bleed.",
            "The dead crews' last calls scream from your comms, loud enough to wound, and they use your names.",
          ),
          count: 10,
          from: 2,
          effects: [kit.save("will", shared(kit.damage(0.7, "sonic")), kit.condition("frightened", 1))],
          ways: [
            stop("arcana", "aisle", "break the spell that makes them sing", "wipe the memory crystal that holds them"),
            stop(
              "observe",
              "aisle",
              "pick out those that lead the singing, and gag them",
              "pick out each ship's channel, and mute it",
            ),
          ],
        },
        {
          name: "Low note",
          description: "The largest pipe sounds a note too deep to hear, which turns your insides over.",
          count: 10,
          from: 2,
          effects: [kit.save("endure", shared(kit.damage(0.7, "sonic")), kit.condition("deafened", 2))],
          ways: [
            stop("force", "pipes", "batter the largest pipe flat"),
            stop("arcana", "aisle", "chant a note that cancels it", "hold a psychic tone that cancels it"),
            halve("observe", "aisle", "find the spots where the note cancels itself, and call them"),
          ],
        },
      ],
    },
  }),
};

const hourglassTomb: Premise = {
  id: "hourglass-tomb",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Hourglass Tomb", "The Regolith Vault"),
    tags: ["mechanical", "prize"],
    purpose: dress(
      "The queen allowed her robbers just long enough to regret it.",
      "The moon's first settlers set their founder's tomb to bury itself if robbed.",
    ),
    clue: dress(
      "Statues stand round a coffin with a golden mask on it. A single thread of sand falls beside the mask.",
      "Empty spacesuits stand round a burial capsule with the founder's helmet on it. A single thread of moon dust falls beside the helmet.",
    ),
    closerLook: dress(
      "The ceiling bulges like the top half of an hourglass. A stone slab hangs in a slot over the stair, the only way out.",
      "The ceiling is the underside of an ore hopper. A blast door hangs over the stair, the only way out.",
    ),
    reveal: dress(
      "The mask is the weight that holds up a plug in the ceiling and a slab over the stair.",
      "The helmet sits on a contact, which holds shut the hopper and holds up a blast door.",
    ),
    trigger: dress("lifting the mask from the coffin", "lifting the founder's helmet from the capsule"),
    description: dress(
      "A slab drops across the stair, and the thread of sand becomes a pillar.",
      "A blast door drops across the stair, and the thread of dust becomes a pillar.",
    ),
    goal: {
      text: dress("Get out with the mask.", "Get out with the helmet, which holds the colony's master keys."),
      stop: ["slab"],
      exit: "stair",
    },
    ending: dress(
      "the sand slows to a leak and the slab lifts, but a gong calls the tomb's keepers",
      "the dust slows to a leak and the door lifts, but the helmet's keys are wiped",
    ),
    workarounds: [
      dress(
        "As the mask comes off, slide its weight in sand into its place.",
        "Slide a strip of foil under the helmet first, to keep the contact closed.",
      ),
      dress(
        "Drag a statue under the slab first, to catch it, then snatch the mask and run.",
        "Weld the blast door open first, then snatch the helmet and run.",
      ),
    ],
    afterwards: "The ceiling goes on leaking. Within a day, whatever was left in the tomb is buried.",
    zones: [
      {
        id: "coffin",
        name: dress("the coffin", "the capsule"),
        preposition: "at",
        start: true,
        next: ["stair", "statues", "niche"],
      },
      { id: "stair", name: "the stair", preposition: "on", next: [] },
      { id: "statues", name: dress("the statues", "the empty spacesuits"), preposition: "among", next: [] },
      { id: "niche", name: dress("the offering niche", "the memorial kiosk"), preposition: "at" },
    ],
    elements: {
      sand: [
        {
          name: dress("Sand", "Regolith"),
          description: dress(
            "Sand thunders down from a hole in the ceiling, with stones in it.",
            "Grit thunders down from the hopper, with rocks in it.",
          ),
          count: 10,
          zones: ["coffin"],
          spreads: [{ round: 2, zones: ["statues", "niche", "stair"] }],
          effects: [kit.saveHalves("brace", shared(kit.growing(0.5, "bludgeoning")))],
          ways: [
            stop(
              "force",
              "statues",
              "tip the tall statues against each other, to roof over the fall",
              "hurl their air tanks into the hopper's mouth until it chokes",
            ),
            stop(
              "tinker",
              "niche",
              "rewind the chain that holds the ceiling's plug",
              "restart the motor that shuts the hopper",
            ),
            halve("observe", "coffin", "watch the ceiling crack, and call each fall"),
          ],
        },
      ],
      guard: [
        {
          name: dress("Scarabs", "Mining mites"),
          description: dress(
            "Biting beetles boil out of the statues' mouths, and swarm up every leg.",
            "Tiny rock-cutting robots boil out of the empty suits, and swarm up every leg.",
          ),
          count: 20,
          effects: [kit.save("dodge", shared(kit.damage(0.6, "piercing")))],
          ways: [
            stop("balance", "statues", "climb the statues, and gag them", "dart from suit to suit, sealing the visors"),
            stop(
              "faith",
              "niche",
              "call them off, with the prayers that are painted in the niche",
              "jam the magitech beacon that drives them",
            ),
            halve("observe", "coffin", "pick out the spots that they shun, and call them"),
          ],
        },
        {
          name: dress("Stone archers", "Honour guard"),
          description: dress(
            "The statues of the queen's archers turn their heads, and shoot.",
            "The empty suits, worn by the settlers' psychic imprints, raise their rifles.",
          ),
          count: 20,
          zones: ["coffin", "stair", "niche"],
          effects: [atRandom(kit.attack(dress("arrow", "flechette"), "ranged", kit.damage(0.9, "piercing")))],
          ways: [
            stop("balance", "statues", "climb them and blindfold each one", "climb them and cover each one's camera"),
            stop("faith", "niche", "say the prayers that dismiss a tomb's guards", "calm the imprints"),
          ],
        },
      ],
      slab: [
        {
          name: dress("Slab", "Blast door"),
          description: dress(
            "It seals the stair, and is too thick to break.",
            "It seals the stair, and is too thick to cut.",
          ),
          ways: [
            stop(
              "riddle",
              "stair",
              "release it by sliding the tiles on its face to match the wall paintings",
              "crack its keypad, digit by digit",
            ),
            stop("force", "stair", "lever it up by inches"),
            stop("observe", "niche", "find the masons' hidden catches", "find the builders' manual release"),
          ],
        },
        {
          name: dress("Cursed slab", "Warded blast door"),
          description: dress(
            "It seals the stair, and the queen's curse glows across it.",
            "It seals the stair, and the founder's stored mind holds it shut.",
          ),
          ways: [
            stop("arcana", "stair", "unwrite the curse on it", "unpick its magitech lock"),
            stop("faith", "niche", "beg the queen's pardon, in the proper form", "win over the founder's mind"),
            stop("tinker", "stair", "rig its counterweight to drag it up, curse and all", "bleed its hydraulics"),
          ],
        },
      ],
    },
  }),
};

const hallOfScales: Premise = {
  id: "hall-of-scales",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Hall of Scales", "The Gravity Court"),
    tags: ["magical", "door"],
    purpose: dress(
      "The priests weighed the dead here, and the living always come out too heavy.",
      "A vanished people tried the accused by weight, and their court is still in session.",
    ),
    clue: dress(
      "A feather lies on the left half of the floor. It does not stir in the draught.",
      "A bead of mercury hangs in the air over the left half of the floor.",
    ),
    closerLook: dress(
      "Each half of the floor is a great pan on chains, with a gap all round it. Your door opens onto the right one. On the far side is a judge's bench.",
      "Each half of the floor is a great pan that floats on a gravity field, with a gap all round it. Your door opens onto the right one. On the far side is a judge's bench.",
    ),
    reveal: dress(
      "Any weight makes the right pan sink, which starts the trial and bars the doors.",
      "Any mass makes the right pan sink, which starts the trial and seals the doors.",
    ),
    trigger: "stepping onto the right pan",
    triggerKind: "location",
    description: dress(
      "The floor drops and swings. A huge carved judge opens its eyes.",
      "The floor drops and swings. A towering alien hologram opens all its eyes.",
    ),
    goal: { text: "Win an acquittal, which settles the scales and opens the doors.", stop: ["verdict"] },
    ending: "the judge rules their sentence served, and opens the doors with no acquittal",
    workarounds: [
      "Before anyone steps in, hook a rope to the judge's bench, and climb along it to the door behind, touching neither pan.",
      "Drive wedges into the gap round the right pan first, so that it cannot sink.",
    ],
    afterwards: dress(
      "If acquitted, each of them bears a small feather-shaped mark, and any guardian deeper in will let them pass.",
      "If acquitted, each of them carries a tag under the skin, and any robot deeper in will let them pass.",
    ),
    zones: [
      { id: "right", name: "the right pan", preposition: "on", start: true },
      { id: "pivot", name: "the pivot", preposition: "on", next: ["left", "bench"] },
      { id: "left", name: "the left pan", preposition: "on", next: [] },
      { id: "bench", name: "the judge's bench", preposition: "at" },
    ],
    elements: {
      beam: [
        {
          name: "Tilt",
          description: "The scales heel over, and the right pan slams into the bottom of its pit.",
          count: 20,
          zones: ["pivot", "left", "right"],
          effects: [
            kit.save(
              "dodge",
              shared(kit.damage(0.6, "bludgeoning")),
              shove("right", "lands in a heap on the right pan"),
            ),
          ],
          ways: [
            stop("tinker", "pivot", "lock the pivot"),
            stop("balance", "left", "run from edge to edge, to level the scales"),
            halve("force", "right", "haul on the chains to slow it", "brace against the pit's wall to slow it"),
          ],
        },
        {
          name: "Counterweight",
          description: dress(
            "A hoist drops a weight the size of an ox, and hauls it up again on its chain.",
            "A hoist drops a slug of collapsed matter, and hauls it up again on its tether.",
          ),
          count: 20,
          zones: ["pivot", "left", "right"],
          effects: [atRandom(kit.save("dodge", kit.damage(0.9, "bludgeoning")))],
          ways: [
            stop("tinker", "pivot", "jam its hoist"),
            stop("force", "right", "drag its chain off the pulleys", "drag its tether off the pulleys"),
            halve("balance", "left", "keep the pans swaying, to spoil its aim"),
          ],
        },
      ],
      sentence: [
        {
          name: "Judge's gaze",
          description: dress(
            "The judge's stone blindfold lifts, and rays of fire sweep from its eyes.",
            "Rays of heat sweep from an emitter behind the judge's eyes.",
          ),
          count: 10,
          zones: ["bench", "right"],
          spreads: [{ round: 3, zones: ["pivot", "left"] }],
          effects: [kit.saveHalves("shelter", shared(kit.growing(0.5, "fire")))],
          ways: [
            stop("arcana", "pivot", "trace runes of warding, to turn the rays back", "bend the rays back with a ward"),
            stop("force", "bench", "drag its stone blindfold down", "wrench its emitter round"),
          ],
        },
        {
          name: dress("Weight of guilt", "Rising gravity"),
          description: dress(
            "Each wrong that you ever did settles on your shoulders, as real and crushing weight.",
            "The court reads your memories, and adds crushing gravity for each offence.",
          ),
          count: 10,
          from: 2,
          effects: [kit.saveHalves("brace", shared(kit.growing(0.6, "bludgeoning", 2)))],
          ways: [
            stop("arcana", "left", "draw on the feather's magic, to make everyone light", "shield everyone's memories"),
            stop(
              "observe",
              "right",
              "find where the pan is engraving your wrongs, and scratch them out",
              "find the gravity nodes under the pan, and pull them off",
            ),
            halve(
              "faith",
              "pivot",
              "lead everyone in a confession, which lightens the load",
              "help everyone to blank their worst memories",
            ),
          ],
        },
      ],
      verdict: [
        {
          name: "Verdict",
          description: dress(
            "The judge charges them with being alive, and punishes them during the trial. Ordinary excuses do not move it.",
            "The judge charges them with trespass, and punishes them during the trial. Ordinary excuses do not move it.",
          ),
          ways: [
            stop("faith", "bench", "plead the case in the old forms", "plead the case mind to mind"),
            stop("riddle", "bench", "find loopholes in the law that is carved on the bench", "edit the court's record"),
            stop("observe", "left", "gather proof that the scales are rigged"),
          ],
        },
      ],
    },
  }),
};

const embalmersTable: Premise = {
  id: "embalmers-table",
  write: ({ dress, stop, quick, halve, ...kit }) => ({
    name: dress("The Embalmer's Table", "The Autosurgeon"),
    tags: ["mechanical", "captive"],
    purpose: dress(
      "The embalmers built a machine to do their work, and never taught it to check for a pulse.",
      "The clinic harvests organs, and its surgeon is paid by the piece.",
    ),
    clue: "The body on the table has goose pimples.",
    closerLook: dress(
      "It is alive, drugged and strapped down. Jointed arms are folded above it, and a row of empty jars is labelled and waiting. The embalmers' aprons hang by the door.",
      "It is alive, sedated and strapped down. Robot arms are folded above it, and a row of organ coolers is labelled and waiting. The staff's scrubs hang by the door.",
    ),
    reveal: dress(
      "The straps that hold the body are tied to jointed arms, folded in the ceiling. Loosen one, and they come down.",
      "The straps that hold the body are wired to robot arms, folded in the ceiling. Loosen one, and they come down.",
    ),
    trigger: "loosening the straps",
    description: "The door locks. Jointed arms unfold from the ceiling, and count the new arrivals.",
    goal: {
      text: "Get the patient off the table alive, which unlocks the door.",
      stop: ["table"],
      exit: "wash",
    },
    ending: "the machine kills the patient, folds its arms away, and unlocks the door",
    workarounds: [
      "Tie the folded arms together first.",
      dress(
        "Put on the aprons first, and the arms will only assist.",
        "Put on the scrubs first, and the arms will only assist.",
      ),
    ],
    afterwards: "If saved, the patient can walk in an hour, and knows who else was brought here.",
    zones: [
      { id: "wash", name: dress("the washing bay", "the scrub room") },
      { id: "table", name: "the table", preposition: "at", start: true },
      { id: "jars", name: dress("the jar store", "the cold store") },
    ],
    elements: {
      arms: [
        {
          name: dress("Knives", "Scalpels"),
          description: dress(
            "Belt-driven arms dart in with knives, following a chart on the wall.",
            "The arms dart in with scalpels, following a chart on the wall.",
          ),
          count: 20,
          zones: ["table"],
          spreads: [{ round: 2, zones: ["wash", "jars"] }],
          effects: [kit.attack(dress("knife", "scalpel"), "melee", kit.growing(0.5, "slashing"))],
          ways: [
            stop("tinker", "jars", "slip the arms' drive belts", "pull the arms' servo fuses"),
            stop("force", "table", "bend the arms back on themselves"),
            halve("observe", "wash", "read the chart, and call each cut"),
          ],
        },
      ],
      care: [
        {
          name: dress("Bandages", "Restraints"),
          description: dress(
            "A linen strip shoots from a reel by the basins, wraps someone, and squeezes.",
            "A strap shoots from a reel by the basins, wraps someone, and squeezes.",
          ),
          count: 10,
          ...kit.grip,
          effects: [atRandom(kit.save("dodge", kit.damage(0.7, "bludgeoning"), ...kit.grab("is wrapped tight")))],
          ways: [
            stop("balance", "table", "lead them in circles until they knot"),
            stop("force", "wash", "work the reel loose from the wall"),
          ],
        },
        {
          name: dress("Poppy smoke", "Anaesthetic"),
          description: dress(
            "Sweet, numbing smoke rolls down from a censer high over the washing bay.",
            "Needle drones drift from a dispenser high in the scrub room, and feel for the joints in your armour.",
          ),
          count: 10,
          from: 2,
          effects: [
            kit.save("poison", shared(kit.damage(0.6, dress("poison", "piercing"))), kit.condition("slowed", 1)),
          ],
          ways: [
            stop(
              "medicine",
              "jars",
              "mix an antidote from the jars, and pass it round",
              "mix a counter-agent, and pass it round",
            ),
            stop(
              "balance",
              "wash",
              "climb up, and stop the censer's holes",
              "climb up, and tape over their dispenser's slots",
            ),
          ],
        },
      ],
      table: [
        {
          name: dress("Needles", "Probes"),
          description: dress(
            "The straps fall away, but a dozen needles pin the patient. Tearing them out would kill.",
            "The straps fall away, but a dozen probes pin the patient. Tearing them out would kill.",
          ),
          ways: [
            stop("medicine", "table", "draw them out in a safe order"),
            stop(
              "puzzle",
              "jars",
              "reset the clockwork that drives them, to run backwards",
              "hack the terminal that runs them, and cancel the operation",
            ),
            stop(
              "faith",
              "table",
              "unsay the rite for the dead, which holds them in",
              "wake the patient's mind, which makes the probes withdraw",
            ),
          ],
        },
        {
          name: "Straps",
          description: dress(
            "They snap tight again, and no blade will cut them.",
            "They snap tight again, and no cutter will bite on them.",
          ),
          ways: [
            stop("tinker", "table", "take their tightening ratchets apart"),
            stop("arcana", "table", "erase the sigils that tighten them", "drain the spell chips that tighten them"),
            stop(
              "faith",
              "wash",
              "go through the rite that declares the patient living",
              "make the clinic's aura scanner see that the patient lives",
            ),
          ],
        },
      ],
    },
  }),
};

export const TOMBS: readonly Premise[] = [requiemOrgan, hourglassTomb, hallOfScales, embalmersTable];
