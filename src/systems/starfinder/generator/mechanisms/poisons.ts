import { click, sign } from "../../../neutral/shorthand.ts";
import { attack, damage, everyoneIn, saveNegates, wounding } from "../../blocks.ts";
import type { StarfinderMechanism } from "../mechanism.ts";
import { poison } from "../poison.ts";

/** Toxins, with their tracks. */
export const POISONS: readonly StarfinderMechanism[] = [
  {
    id: "venom-latch",
    name: "Venom Latch",
    type: "analog",
    tags: ["damage", "condition", "poison"],
    crs: [0.5, 14],
    places: ["chest", "door"],
    triggers: ["lid", "door"],
    bypasses: ["lock", "hidden-lock"],
    reset: { kind: "manual" },
    purpose: "An old family trusts nothing that needs a battery.",
    signs: [
      sign(
        "The latch is an antique, all brass and springs. Its edges are polished by use, but its middle is dull.",
        "There is a pinhole in the dull part, with a wet rim.",
      ),
      sign("A dead insect lies just below the latch.", "It is stuck in a drip, which has come from inside the brass."),
      sign(
        "An empty antitoxin injector has rolled against the wall.",
        "It was dropped by someone who knelt at the latch, and whose hand shook.",
      ),
    ],
    reveal: "A hollow needle waits on a spring inside the latch, with a bulb of nerve venom behind it.",
    description: "The latch clicks, and a wet needle stabs out at the hand that works it.",
    click: click("A tiny spring lets go under your thumb.", "snatch the hand away", "press harder"),
    workarounds: [
      "Work the latch with pliers, and keep your hand to one side.",
      "Press a ration bar over the latch, to take the needle.",
    ],
    afterwards: "The bulb has one dose left, which a steady hand can save.",
    disable: [{ skill: "engineering", label: "ease the spring off the needle" }],
    build: (kit) => {
      const venom = poison("dexterity", kit);
      const stab = wounding(damage(kit.dice(0.5), "piercing"), ...venom.effects);
      return { ...venom.rules, effects: [attack("needle", "melee", kit.attack, stab)] };
    },
  },
  {
    id: "specimen-collector",
    name: "Specimen Collector",
    type: "technological",
    tags: ["damage", "condition", "poison", "capture"],
    crs: [2, 20],
    places: ["door", "corridor", "room"],
    triggers: ["camera", "heat-sensor"],
    bypasses: ["badge", "keypad"],
    reset: { kind: "timed", rounds: 10 },
    unsuited: ["heat-sensor"],
    purpose: "A xenobiologist set it to gather wildlife, and never defined wildlife.",
    signs: [
      sign(
        "An empty gurney stands by the wall, with a roll of numbered ear tags on it.",
        "The tags are in order, and the last few are gone. A shutter faces the gurney.",
      ),
      sign("A tuft of orange fluff is stuck in the wall.", "It is the tail of a dart, as long as a hand."),
      sign(
        "A chart on the wall gives doses by body weight.",
        "The newest lines are for things with two legs and boots.",
      ),
    ],
    reveal:
      "A veterinary dart gun sits behind a shutter, loaded with sedative. Below it is a gurney, with a roll of numbered ear tags.",
    description: "A shutter snaps open, a dart hisses out, and a calm voice asks the specimen to lie down.",
    click: click("A shutter snaps, and a voice says 'Hold still, little one'.", "duck behind the gurney", "freeze"),
    workarounds: [
      "Lie on the gurney and coast past: it ignores anything that is already collected.",
      "Clip one of the numbered tags to your ear.",
    ],
    afterwards: "A handling drone comes in ten minutes, to tag and cage whatever is lying down.",
    disable: [
      { skill: "engineering", label: "vent the dart gun's gas" },
      { skill: "computers", label: "log the party as already tagged" },
    ],
    build: (kit) => {
      const sedative = poison("knockout", kit, { saves: 2 });
      const dart = wounding(damage(kit.dice(0.3), "piercing"), ...sedative.effects);
      return {
        ...sedative.rules,
        parts: [kit.part("gun", "dart gun")],
        effects: [attack("dart", "ranged", kit.attack, dart)],
      };
    },
  },
  {
    id: "delirium-mist",
    name: "Delirium Mist",
    type: "technological",
    tags: ["condition", "poison"],
    crs: [0.5, 8],
    places: ["corridor", "room", "stairs"],
    triggers: ["floor-plate", "light-beam", "microphone"],
    unsuited: ["microphone"],
    bypasses: ["hidden-switch", "badge"],
    reset: { kind: "timed", rounds: 600 },
    purpose: "A cult wants visitors to arrive in a receptive state.",
    signs: [
      sign(
        "Someone has scrawled the same word across the wall, over and over, worse each time.",
        "The word is 'vent'. The last try is just under one.",
      ),
      sign("The air freshener here smells far too good.", "Its canister is the wrong size, and has a hazard seal."),
      sign(
        "Someone's boots and clothes are folded neatly on the floor.",
        "Bare footprints go round in circles, under a vent.",
      ),
    ],
    reveal: "The air freshener in a vent has been swapped for a canister of hallucinogen.",
    description: "The air turns wonderfully sweet, and every color looks a little brighter.",
    click: click("A vent puffs, and you smell your favorite meal.", "breathe out and pinch your nose", "sniff"),
    notes: {
      "At the table":
        "The mist takes hold a round after the smell, on those who have not left or sealed their armor. It lies across the only way on.",
    },
    workarounds: [
      "Seal your armor, or tape a sheet over the vent.",
      "Burn a flare by the vent, for the mist breaks down in heat.",
    ],
    afterwards: "The mist hangs for an hour. In ten minutes someone in a mask comes to welcome those who breathed it.",
    disable: [
      { skill: "engineering", label: "cap the canister" },
      { skill: "computers", label: "reverse the ventilation" },
    ],
    build: (kit) => {
      const mist = poison("wisdom", kit, { inhaled: true });
      return {
        ...mist.rules,
        exit: 20,
        effects: [{ kind: "delay", rounds: 1, effects: [everyoneIn("a 20-ft. radius", ...mist.effects)] }],
      };
    },
  },
  {
    id: "weeping-keys",
    name: "Weeping Keys",
    type: "technological",
    tags: ["damage", "condition", "poison"],
    crs: [1, 20],
    places: ["console"],
    triggers: ["console"],
    bypasses: ["badge", "hidden-switch"],
    reset: { kind: "manual" },
    purpose: "A spy wanted anyone who read her files to forget them.",
    signs: [
      sign(
        "The lettering has worn off every key, though the console is nearly new. A chewed stylus lies beside it.",
        "The keys are not worn but dissolved, and the gaps between them are wet.",
      ),
      sign(
        "A heap of gloves lies in the bin, all without fingertips.",
        "The edges have melted. They smell like the keyboard.",
      ),
      sign(
        "A thin tube runs into the keyboard, beside its cable.",
        "It is full of something clear, and leads to a sac under the desk.",
      ),
    ],
    reveal: "Tubes under the keys lead to a sac of solvent, laced with a drug that dulls the mind.",
    description: "Clear gel wells up between the keys. It eats through gloves, and thoughts start to slide away.",
    click: click("The keys feel wet.", "fling your hands up", "finish typing"),
    workarounds: [
      "Peck at the keys with a stylus, or plug in a keyboard of your own.",
      "Lay a sheet of glass fiber cloth over the keys.",
    ],
    afterwards: "The keyboard is a ruin, but the console still works from another.",
    disable: [
      { skill: "engineering", label: "clamp the tubes under the keys" },
      { skill: "computers", label: "put the keyboard into cleaning mode" },
    ],
    build: (kit) => {
      const drug = poison("intelligence", kit);
      return {
        ...drug.rules,
        effects: [saveNegates("reflex", kit.saveDc, damage(kit.dice(0.6), "acid"), ...drug.effects)],
      };
    },
  },
  {
    id: "quillpod-planter",
    name: "Quillpod Planter",
    type: "analog",
    tags: ["damage", "condition", "poison"],
    crs: [1, 20],
    places: ["corridor", "room", "stairs"],
    triggers: ["tripwire", "floor-plate"],
    bypasses: ["hidden-switch"],
    reset: { kind: "none" },
    unsuitedSigns: ["stairs"],
    purpose: "The gardener was let go, and left something to be remembered by.",
    signs: [
      sign(
        "Swollen, handsome plants hang in baskets overhead. Not a leaf has been nibbled, or pruned.",
        "The pods are as tight as drums, and a cord links the baskets.",
      ),
      sign("Fine quills stick out of the wall, like fur.", "They all point back at the hanging baskets."),
      sign(
        "A gardener's visor and heavy apron hang on a hook.",
        "Both are stuck full of spines, on the side that would face upward.",
      ),
    ],
    reveal: "A cord is rigged to shake some hanging baskets, whose ripe pods are packed with venomous quills.",
    description: "The baskets jerk and the pods burst, filling the air with quills that turn muscle to water.",
    click: click("The baskets creak and sway.", "pull a coat over your head", "look up"),
    workarounds: [
      "Mist the pods with water: they go limp and cannot burst until they dry.",
      "Go under a tarpaulin, held well above your heads.",
    ],
    afterwards: "Seeds are everywhere, and will have sprouted in a week. One unburst pod can be thrown.",
    disable: [{ skill: "engineering", label: "unhook the cord without jolting the baskets" }],
    build: (kit) => {
      const venom = poison("strength", kit, { saves: 3 });
      const quills = wounding(damage(kit.dice(0.4), "piercing"), ...venom.effects);
      return {
        ...venom.rules,
        effects: [everyoneIn("a 15-ft. radius", attack("quills", "ranged", kit.attack, quills))],
      };
    },
  },
  {
    id: "lotus-asp",
    name: "Lotus Asp",
    type: "magical",
    tags: ["damage", "condition", "poison", "death"],
    crs: [10, 20],
    places: ["chest", "door"],
    triggers: ["lid", "door", "scrying-eye"],
    unsuited: ["scrying-eye"],
    bypasses: ["password", "hidden-lock"],
    reset: { kind: "timed", rounds: 600 },
    purpose: "A poisoner queen left her pet to guard what she could not take with her.",
    signs: [
      sign(
        "An inlay of black flowers and silver coils covers the surface. It smells, faintly, of real blossom.",
        "The scent comes from one flower, which is wet. The coil beside it has scales.",
      ),
      sign(
        "A shed snakeskin lies here, made of silver foil.",
        "It matches one coil of the inlay, which is brighter than the rest.",
      ),
      sign("The inlay is not quite as it was a moment ago.", "One coil has moved, and is now nearer to the handle."),
    ],
    reveal: "One coil of a silver inlay is a bound serpent, and its fangs rest in a well of black lotus extract.",
    description: "A silver asp peels itself out of the inlay and strikes, its fangs dripping black.",
    click: click("The silver slides under your fingers.", "hold perfectly still", "jerk away"),
    workarounds: [
      "Hold a mirror before the inlay: the asp spends its venom on its own reflection.",
      "Chill the inlay, for the asp is as sluggish in the cold as any snake.",
    ],
    afterwards: "The asp pours back into the inlay. The well beneath it holds a dose of black lotus.",
    disable: [{ skill: "mysticism", label: "charm the serpent back into metal" }],
    build: (kit) => {
      const lotus = poison("lethal", kit, { saves: 3 });
      const bite = wounding(damage(kit.dice(0.4), "piercing"), ...lotus.effects);
      return {
        ...lotus.rules,
        parts: [kit.part("asp", "silver asp")],
        effects: [attack("bite", "melee", kit.attack, bite)],
      };
    },
  },
];
