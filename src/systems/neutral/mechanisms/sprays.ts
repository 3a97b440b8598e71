import { everyoneIn, shared } from "../../../engine/blocks.ts";
import type { Mechanism } from "../mechanism.ts";
import { after, click, sign, way } from "../shorthand.ts";

/** Mechanisms that let out a gas, a powder or a liquid. */
export const SPRAYS: readonly Mechanism[] = [
  {
    id: "choking-vapor",
    aim: "damage",
    tags: ["gas"],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    unsuited: ["stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Choking Vapor", "Fumigator"),
      purpose: dress(
        "An alchemist wanted thieves dead and the glassware unbroken.",
        "It was fitted to kill stowaway vermin, and nobody set an upper limit on size.",
      ),
      signs: [
        sign(
          dress("Every bit of brass here has turned green.", "Every bit of copper here has turned green."),
          "The green is thickest round a row of pinholes near the floor.",
        ),
        sign(
          dress(
            "A small cage hangs by the wall, with a dead finch in it.",
            "A badge on the wall has turned from white to black.",
          ),
          "It was put there as a warning, low down, where heavy air would gather.",
        ),
        sign(
          "The foot of every wall is bleached, up to a level line.",
          "The line is just above your head. Over it, the colors are bright.",
        ),
        sign(
          "Dead insects lie in drifts, but the spiders up high are thriving.",
          "Nothing lives below a line just above your head.",
        ),
      ],
      reveal: dress(
        "Pinholes near the floor are fed by thin pipes, from a sealed jar of poison.",
        "Pinholes near the floor are fed by thin pipes, from a tank of pesticide.",
      ),
      trigger: ["plate", "latch", "lever"],
      description: "Yellow vapor boils out.",
      click: click("There is a hiss, down by your feet.", "hold your breath", "drop flat"),
      effects: [
        everyoneIn(
          kit.area(10, "radius"),
          kit.saveHalves("poison", shared(kit.damage(dress(1, 0.7), "poison")), kit.condition("sickened", 1, "minute")),
        ),
      ],
      workarounds: [
        dress("Stop the pinholes with wax.", "Tape over the pinholes."),
        dress(
          "Keep high up, on a friend's shoulders or a stack of boxes, for the vapor is heavy.",
          "Seal your armor first, and breathe its own air.",
        ),
      ],
      ways: [way("tinker", "crimp the pipes")],
      afterwards: "The vapor sinks at once to the ankle, where it lies for an hour. Everyone who was in it reeks.",
    }),
  },
  {
    id: "poppy-smoke",
    genre: "fantasy",
    aim: "capture",
    tags: ["gas"],
    places: ["door", "chest", "corridor", "room", "stairs"],
    unsuited: ["stairs"],
    write: (kit) => ({
      name: "Poppy Smoke",
      purpose: "The monks may shed no blood, so they carry sleepers out to the road.",
      signs: [
        sign(
          "There is a sweet, stale smell, like a sickroom.",
          "It comes from a pierced brass ball, and one sniff makes you yawn.",
        ),
        sign(
          "Thick rugs are piled on the floor, just here and nowhere else.",
          "They are dented as if by bodies, and a pair of spectacles lies in a fold.",
        ),
        sign(
          "A mouse lies in plain sight, and does not run.",
          "It is breathing. Its whiskers are sticky with brown resin.",
        ),
        sign(
          "A pillow and a folded blanket have been left out, with a note: 'No hard feelings.'",
          "Both smell of sweet smoke. A pierced brass ball hangs above them.",
        ),
      ],
      reveal: "A flint striker rests against a cake of poppy resin, in a brass burner overhead.",
      trigger: ["plate", "latch"],
      description: "Heavy white smoke rolls out.",
      click: click("A flint scrapes, and something begins to sizzle.", "breathe out and back away", "shout a warning"),
      effects: [everyoneIn(kit.area(10, "radius"), kit.save("endure", kit.condition("asleep", kit.potency, "minute")))],
      notes: { "At the table": "Shaking does not wake a sleeper, but friends can carry one." },
      workarounds: [
        "Pour water into the burner, since wet resin will not light.",
        "Breathe through a cloth soaked in vinegar.",
      ],
      ways: [way("tinker", "take the flint from the striker")],
      afterwards:
        "The smell brings two monks with a handcart in 5 rounds. They wheel any sleeper out to the road, and keep the weapons.",
    }),
  },
  {
    id: "acid-nozzle",
    genre: "fantasy",
    aim: "damage",
    tags: [],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    unsuited: ["plate"],
    write: (kit) => ({
      name: "Acid Nozzle",
      purpose: "An engraver guarded his plates with what he had most of.",
      signs: [
        sign(
          "The floor is pitted, as if by long years of dripping.",
          "The pits are smooth, and fizz when spat on. They lie below a small hole.",
        ),
        sign(
          "A leather apron hangs on a peg, eaten into lace.",
          "The holes are all at chest height. A crock of chalk stands under it.",
        ),
        sign(
          "One stud in the ironwork is made of glass.",
          "It is hollow, and the bead of wet at its tip makes your eyes smart.",
        ),
        sign(
          "Half a key lies on the floor, ending in a smooth stump.",
          "It was not cut but dissolved, and still fizzes faintly.",
        ),
      ],
      reveal: "A glass nozzle points at whoever stands here. Its acid burns at once, and again a round later.",
      trigger: ["latch", "lever", "plate"],
      description: "A stinging jet sprays out.",
      click: click("Something gurgles, straight in front of you.", "twist aside", "shield yourself with your arms"),
      effects: [kit.saveHalves("dodge", kit.damage(0.5, "acid"), after(1, kit.damage(0.5, "acid")))],
      workarounds: [
        "Cap the nozzle with wax, which the acid cannot eat.",
        "Hold a glazed dish in front of the nozzle.",
      ],
      ways: [way("tinker", "drain the flask behind the nozzle")],
      afterwards: "Straps and buckles smoke. Enough is left in the flask to eat through one lock.",
    }),
  },
  {
    id: "quicklime-bellows",
    aim: "damage",
    tags: [],
    places: ["door", "chest", "corridor", "room", "stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Quicklime Bellows", "Scrubber Blowback"),
      purpose: dress(
        "The gravediggers wanted robbers unable to find the way out.",
        "A life-support tech reversed an air scrubber, to mark whoever came snooping.",
      ),
      signs: [
        sign("White dust has settled in every crevice.", "It grows hot on a wet fingertip."),
        sign(
          "White handprints wander along the wall, away from here.",
          "Whoever left them was feeling the way, and walked into the corner.",
        ),
        sign(
          "Something behind the wall sighs whenever the air stirs.",
          "A pale wisp comes with each sigh, from a slot at the height of your face.",
        ),
        sign(
          dress(
            "A pair of goggles hangs on a hook, with a flask of oil.",
            "A pair of goggles hangs on a hook, with a tub of barrier cream.",
          ),
          "The lenses are frosted by something caustic, on the side that faced the wall.",
        ),
      ],
      reveal: dress(
        "A bellows full of quicklime is held open by a peg, behind a slot at face height.",
        "A blower full of caustic powder sits behind a slot at face height.",
      ),
      trigger: ["latch", "wire"],
      description: "A burning white cloud bursts out.",
      click: click("There is a great wheeze, just by your head.", "shut your eyes", "splash water on your face"),
      effects: [kit.saveHalves("endure", kit.damage(dress(1, 0.8), "acid"), kit.condition("blinded", 1, "minute"))],
      workarounds: [
        dress("Hang a sack over the slot.", "Tape a bag over the slot."),
        dress(
          "Oil your skin and bind your eyes, for the powder burns only what is wet.",
          "Seal your helmet and cover your skin, for the powder burns only what is wet.",
        ),
      ],
      ways: [way("tinker", dress("tie the bellows open", "unplug the blower"))],
      afterwards: "Everyone near is white from head to foot, and leaves tracks for an hour.",
    }),
  },
  {
    id: "burning-oil",
    genre: "fantasy",
    aim: "damage",
    tags: ["flame"],
    places: ["door", "chest", "corridor", "room", "stairs", "console"],
    unsuited: ["stairs"],
    write: (kit) => ({
      name: "Burning Oil",
      purpose: "The defenders meant to burn this place sooner than give it up.",
      signs: [
        sign(
          "The stones are slick, and smell of lamps.",
          "A drop falls as you watch, from the lip of something overhead.",
        ),
        sign(
          "The ceiling is black with soot, though there is no hearth or bracket.",
          "In the middle of the black hangs a pot, on a pivot.",
        ),
        sign(
          "Three buckets of sand stand in a row, a little way back.",
          "One is half empty. The rest of its sand lies on a scorched patch ahead, under a hanging pot.",
        ),
        sign(
          "A painted sign shows a candle, struck through.",
          "It is greasy to the touch. So is the chain that hangs beside it.",
        ),
      ],
      reveal: "A tipping pot of lamp oil and a flint are hung above.",
      trigger: ["wire", "latch", "lever"],
      description: "Oil splashes down and catches light.",
      click: click("Something cold and greasy splashes on your neck.", "roll away", "raise your torch to see"),
      effects: [everyoneIn(kit.area(10, "square"), kit.saveHalves("shelter", shared(kit.damage(1, "fire"))))],
      workarounds: [
        "Wrap the flint in a wet rag, so that the oil falls unlit and does no harm.",
        "Climb up and ladle the oil into your own flasks.",
      ],
      ways: [way("tinker", "wire the pot upright")],
      afterwards: "The oil burns out in moments, but the smoke is smelt all over this level.",
    }),
  },
];
