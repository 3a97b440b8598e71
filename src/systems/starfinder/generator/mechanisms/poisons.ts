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
    clue: "The latch is an antique, all brass and springs. Its edges are polished by use, but its middle is dull.",
    reveal: "A hollow needle waits inside the latch, with a bulb of nerve venom behind it.",
    description: "The latch clicks, and a wet needle stabs out at the hand that works it.",
    workaround: "Work the latch with pliers, and keep your hand to one side.",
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
    clue: "An empty gurney stands by the wall, with a roll of numbered ear tags on it.",
    reveal: "A veterinary dart gun sits behind a shutter, loaded with a sedative meant for something much larger.",
    description: "A shutter snaps open, a dart hisses out, and a calm voice asks the specimen to lie down.",
    workaround: "Lie on the gurney and coast past: it ignores anything that is already collected.",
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
    bypasses: ["hidden-switch", "badge"],
    reset: { kind: "timed", rounds: 600 },
    clue: "Someone has scrawled the same word across the wall, over and over, worse each time.",
    reveal: "The air freshener in the vent has been swapped for a canister with a hazard seal.",
    description: "The air turns sweet. Colors begin to hum, and the walls lean in to listen.",
    workaround: "Seal your armor, or tape a sheet over the vent.",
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
    clue: "The lettering has worn off every key, though the console is nearly new. A chewed stylus lies beside it.",
    reveal: "Tubes under the keys lead to a sac of solvent, laced with a drug that dulls the mind.",
    description: "Clear gel wells up between the keys. It eats through gloves, and thoughts start to slide away.",
    workaround: "Peck at the keys with a stylus, or plug in a keyboard of your own.",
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
    clue: "Swollen, handsome plants hang in baskets overhead. Not a leaf has been nibbled, or pruned.",
    reveal: "A cord is rigged to shake the baskets, whose ripe pods are packed with venomous quills.",
    description: "The baskets jerk and the pods burst, filling the air with quills that turn muscle to water.",
    workaround: "Mist the pods with water: they go limp and cannot burst until they dry.",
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
    bypasses: ["password", "hidden-lock"],
    reset: { kind: "timed", rounds: 600 },
    clue: "An inlay of black flowers and silver coils covers the surface. It smells, faintly, of real blossom.",
    reveal: "One silver coil is a bound serpent, and its fangs rest in a well of black lotus extract.",
    description: "A silver asp peels itself out of the inlay and strikes, its fangs dripping black.",
    workaround: "Hold a mirror before the inlay: the asp spends its venom on its own reflection.",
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
