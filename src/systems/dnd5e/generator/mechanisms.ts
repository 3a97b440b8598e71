import type { Effect } from "../../../model/effects.ts";
import type { Trap } from "../../../model/trap.ts";
import { releaseAll } from "../../d20/blocks.ts";
import {
  ALL_LOOSE,
  atRandom,
  attack,
  blast,
  condition,
  damage,
  everyoneIn,
  fall,
  held,
  PRONE,
  ROPE,
  saveHalves,
  saveNegates,
  snared,
  struggles,
  times,
  wounding,
} from "../blocks.ts";
import { D10 } from "../statistics.ts";
import type { TriggerId } from "./fittings.ts";
import type { Dnd5eKit } from "./kit.ts";

/** The generator's own traps. Each spends the dice of its row of the severity table, whole or in shares. */

export interface Dnd5eMechanism {
  readonly name: string;
  readonly triggers: readonly TriggerId[];
  readonly tags: readonly string[];
  readonly clue: string;
  /** What a search shows of it. */
  readonly reveal: string;
  /** What everyone sees when it goes off. */
  readonly description: string;
  build(kit: Dnd5eKit): Effect | (Pick<Trap, "effects"> & Partial<Trap>);
}

/** A complex trap: it rolls initiative, and acts on each of three turns. */
const complex = ({ attack: bonus }: Dnd5eKit, ...each: Effect[]): Pick<Trap, "effects" | "initiative"> => ({
  initiative: Math.floor(bonus / 2),
  effects: [{ kind: "rounds", count: 3, each }],
});

const front = (area: string, ...effects: Effect[]): Effect => ({ ...everyoneIn(area, ...effects), ranks: [1] });

/** d6s of a fall with about the mean of so many d10s. A fall stops at 20d6. */
const fallDice = (d10s: number): number => Math.min(20, Math.round((d10s * D10) / 3.5));

export const MECHANISMS: readonly Dnd5eMechanism[] = [
  {
    name: "Wall Crossbow",
    triggers: ["plate", "wire", "latch"],
    tags: ["damage", "arrow"],
    clue: "The wall opposite is chipped in one spot, at chest height.",
    reveal: "A loaded crossbow sits behind a slit.",
    description: "A string cracks, and a bolt leaps from the wall.",
    build: (kit) => attack("bolt", "ranged", kit.attack, damage(kit.all, "piercing")),
  },
  {
    name: "Arrow Gallery",
    triggers: ["plate", "wire", "lever"],
    tags: ["damage", "arrow"],
    clue: "Scraps of grey feather have drifted into the corners.",
    reveal: "A row of bows is racked behind the frieze.",
    description: "Arrows rattle out from both sides.",
    build: (kit) => times(3, atRandom(attack("arrow", "ranged", kit.attack, damage(kit.share(3), "piercing")))),
  },
  {
    name: "Scything Blade",
    triggers: ["plate", "wire", "latch"],
    tags: ["damage", "blade", "scythe"],
    clue: "One joint in the stonework is cleaner than the rest.",
    reveal: "A long blade is folded into the joint.",
    description: "Steel sweeps across at waist height.",
    build: (kit) => front("its sweep", attack("blade", "melee", kit.attack, damage(kit.all, "slashing"))),
  },
  {
    name: "Floor Spears",
    triggers: ["plate", "lever"],
    tags: ["damage", "spear", "spike"],
    clue: "The floor has a great many drains for so dry a place.",
    reveal: "There is a spearhead in every hole.",
    description: "Spears punch up through the floor.",
    build: (kit) => everyoneIn("a 10-ft. square", attack("spear", "melee", kit.attack, damage(kit.all, "piercing"))),
  },
  {
    name: "Swinging Ram",
    triggers: ["wire", "latch"],
    tags: ["damage", "pendulum"],
    clue: "Somewhere overhead, a rope creaks.",
    reveal: "An iron-shod log is drawn up into the roof.",
    description: "A log swings down out of the shadows.",
    build: (kit) => front("its swing", saveNegates("dex", kit.dc, blast(kit.all, "bludgeoning"), PRONE)),
  },
  {
    name: "Dropping Slab",
    triggers: ["plate", "wire", "latch"],
    tags: ["damage", "deadfall", "block", "ceiling"],
    clue: "The flagstones here are crazed with old cracks.",
    reveal: "One ceiling stone hangs on a single pin.",
    description: "A slab of the ceiling drops.",
    build: (kit) => everyoneIn("a 10-ft. square", saveHalves("dex", kit.dc, blast(kit.all, "bludgeoning"))),
  },
  {
    name: "Tilting Floor",
    triggers: ["floor"],
    tags: ["damage", "pit"],
    clue: "A cool draught plays around your ankles.",
    reveal: "The slab is balanced on an axle, over a shaft.",
    description: "The floor tips like a see-saw.",
    build: (kit) => ({
      responses: [{ label: "climb out", goal: "escape", check: { skill: "athletics", dc: kit.task } }, ROPE],
      effects: [
        front(
          "the slab's span",
          saveNegates("dex", kit.dc, held(`drops ${10 * fallDice(kit.dice)} ft.`), fall(`${fallDice(kit.dice)}d6`)),
        ),
      ],
    }),
  },
  {
    name: "Iron Jaws",
    triggers: ["plate"],
    tags: ["damage", "capture", "snare"],
    clue: "Old straw is strewn about, though nothing is stabled here.",
    reveal: "Toothed jaws lie open under the straw.",
    description: "Iron jaws clash shut.",
    build: (kit) => ({
      responses: struggles({ skill: "athletics", dc: kit.dc }),
      effects: [attack("jaws", "melee", kit.attack, damage(kit.all, "piercing"), ...snared("is caught by the leg"))],
    }),
  },
  {
    name: "Barbed Net",
    triggers: ["wire", "latch"],
    tags: ["damage", "capture", "net"],
    clue: "A few fish-hooks lie rusting on the ground.",
    reveal: "A net sewn with hooks is slung overhead.",
    description: "A glittering net falls.",
    build: (kit) => ({
      responses: struggles({ skill: "athletics", dc: kit.dc }),
      parts: [{ id: "net", name: "net", hp: 20, figures: { ac: 10, pliant: 1 }, lastEffect: ALL_LOOSE }],
      effects: [
        everyoneIn(
          "a 10-ft. square",
          saveNegates("dex", kit.dc, blast(kit.share(2), "piercing"), ...snared("is caught under the net")),
        ),
      ],
    }),
  },
  {
    name: "Venomed Barb",
    triggers: ["latch", "lever"],
    tags: ["damage", "needle"],
    clue: "A dead beetle lies on its back just below the handle.",
    reveal: "A wet barb is set behind the grip.",
    description: "Something pricks the hand.",
    build: (kit) => saveHalves("con", kit.dc, damage(kit.all, "poison"), condition("poisoned", 1, "hour")),
  },
  {
    name: "Choking Vapor",
    triggers: ["plate", "latch", "lever"],
    tags: ["damage", "gas"],
    clue: "Every bit of brass here has turned green.",
    reveal: "Thin pipes lead back to a sealed jar.",
    description: "Yellow vapor boils out.",
    build: (kit) =>
      everyoneIn(
        "a 10-ft. radius",
        saveHalves("con", kit.dc, blast(kit.all, "poison"), condition("poisoned", 1, "minute")),
      ),
  },
  {
    name: "Poppy Smoke",
    triggers: ["plate", "latch"],
    tags: ["gas"],
    clue: "There is a sweet, stale smell, like a sickroom.",
    reveal: "A striker rests against a cake of resin.",
    description: "Heavy white smoke rolls out.",
    build: (kit) =>
      everyoneIn("a 10-ft. radius", saveNegates("con", kit.dc, condition("unconscious", kit.dice, "minute"))),
  },
  {
    name: "Acid Nozzle",
    triggers: ["latch", "lever", "plate"],
    tags: ["damage"],
    clue: "The floor is pitted, as if by long years of dripping.",
    reveal: "A glass nozzle points at whoever stands here.",
    description: "A stinging jet sprays out.",
    build: (kit) =>
      saveHalves("dex", kit.dc, damage(kit.share(2), "acid"), {
        kind: "delay",
        rounds: 1,
        effects: [damage(kit.share(2), "acid")],
      }),
  },
  {
    name: "Quicklime Bellows",
    triggers: ["latch", "wire"],
    tags: ["damage"],
    clue: "White dust has settled in every crevice.",
    reveal: "A bellows full of powder is held open by a catch.",
    description: "A burning white cloud bursts out.",
    build: (kit) => saveHalves("con", kit.dc, damage(kit.all, "acid"), condition("blinded", 1, "minute")),
  },
  {
    name: "Burning Oil",
    triggers: ["wire", "latch", "lever"],
    tags: ["damage", "flame"],
    clue: "The stones are slick, and smell of lamps.",
    reveal: "A tipping pot and a flint are hung above.",
    description: "Oil splashes down and catches light.",
    build: (kit) => everyoneIn("a 10-ft. square", saveHalves("dex", kit.dc, blast(kit.all, "fire"))),
  },
  {
    name: "Pendulum Hall",
    triggers: ["plate", "lever"],
    tags: ["damage", "lasting", "blade", "pendulum"],
    clue: "Long curved scratches cross the floor.",
    reveal: "Crescent blades are latched up in slots in the vault.",
    description: "Blades swing down, and keep swinging.",
    build: (kit) =>
      complex(kit, everyoneIn("the hall", attack("pendulum", "melee", kit.attack, damage(kit.share(3), "slashing")))),
  },
  {
    name: "Closing Walls",
    triggers: ["plate", "lever"],
    tags: ["damage", "lasting", "capture", "crushing"],
    clue: "Nothing in this place stands against the walls.",
    reveal: "Two walls ride on rollers, and a grate hangs over the way out.",
    description: "A grate slams down, and the walls grind inward.",
    build: (kit) => {
      const { initiative, effects } = complex(kit, {
        kind: "targets",
        who: "held",
        effects: [saveHalves("str", kit.dc, blast(kit.share(3), "bludgeoning"))],
      });
      return {
        initiative,
        responses: [
          { label: "heave up the grate and roll under", goal: "escape", check: { skill: "athletics", dc: kit.task } },
        ],
        effects: [
          everyoneIn("the chamber", held("is shut in")),
          ...effects.map((clock) => ({ ...clock, after: [releaseAll()] }) as Effect),
        ],
      };
    },
  },
  {
    name: "Flame Glyph",
    triggers: ["ward", "sigil"],
    tags: ["damage", "rune", "glyph", "flame"],
    clue: "The stone is warm, and no moss grows on it.",
    reveal: "The marks spell out a word for fire.",
    description: "A ball of flame blooms.",
    build: (kit) => everyoneIn("a 20-ft. radius", saveHalves("dex", kit.dc, blast(kit.all, "fire"))),
  },
  {
    name: "Leaping Spark",
    triggers: ["sigil", "ward"],
    tags: ["damage", "rune"],
    clue: "The hair lifts on your arms.",
    reveal: "Copper threads run from the marks into the floor.",
    description: "Lightning jumps from one body to the next.",
    build: (kit) => ({
      effects: [
        saveHalves("dex", kit.dc, damage(kit.all, "lightning")),
        { kind: "targets", who: "behind", effects: [saveHalves("dex", kit.dc, damage(kit.share(2), "lightning"))] },
      ],
    }),
  },
  {
    name: "Winter's Breath",
    triggers: ["ward", "sigil"],
    tags: ["damage", "capture", "rune"],
    clue: "Your breath shows in the air.",
    reveal: "Frost is spreading from the marks.",
    description: "A white gale howls out, and ice closes over everything.",
    build: (kit) => ({
      responses: struggles({ skill: "athletics", dc: kit.dc }),
      effects: [
        front("a 15-ft. cone", saveHalves("con", kit.dc, blast(kit.all, "cold"), ...snared("is frozen to the floor"))),
      ],
    }),
  },
  {
    name: "Thunder Seal",
    triggers: ["sigil", "ward"],
    tags: ["damage", "rune", "symbol"],
    clue: "Your footsteps make no echo here.",
    reveal: "The marks hum when you lean close.",
    description: "A thunderclap shakes the walls, and is heard far off.",
    build: (kit) =>
      everyoneIn(
        "a 15-ft. radius",
        saveHalves("con", kit.dc, blast(kit.all, "thunder"), condition("deafened", 1, "minute")),
      ),
  },
  {
    name: "Dread Visage",
    triggers: ["ward"],
    tags: ["damage", "rune", "symbol"],
    clue: "The painted figures here all look away from one spot.",
    reveal: "The marks outline a face that is hard to look at.",
    description: "A dead face swells out of the stone and screams.",
    build: (kit) =>
      everyoneIn(
        "sight of it",
        saveHalves("wis", kit.dc, blast(kit.all, "psychic"), condition("frightened", 1, "minute")),
      ),
  },
  {
    name: "Maddening Script",
    triggers: ["sigil"],
    tags: ["damage", "rune", "symbol"],
    clue: "There is writing here that you can almost read.",
    reveal: "The letters crawl when you look aside.",
    description: "The writing pours in through the eyes.",
    build: (kit) => saveHalves("int", kit.dc, damage(kit.all, "psychic"), condition("stunned", 1)),
  },
  {
    name: "Grave Toll",
    triggers: ["sigil", "ward"],
    tags: ["damage", "curse"],
    clue: "Flowers were left here. They have crumbled to ash.",
    reveal: "The marks are a curse upon thieves.",
    description: "A grey hand reaches out and closes on the heart.",
    build: (kit) => saveHalves("cha", kit.dc, damage(kit.all, "necrotic")),
  },
  {
    name: "Gaoler's Ward",
    triggers: ["ward", "sigil"],
    tags: ["capture", "rune"],
    clue: "A rat's skeleton stands in mid-stride.",
    reveal: "The marks form a ring of linked fetters.",
    description: "Pale bands of light snap tight.",
    build: (kit) => saveNegates("wis", kit.dc, damage(kit.share(2), "force"), condition("paralyzed", 1, "minute")),
  },
  {
    name: "Repelling Ward",
    triggers: ["ward", "sigil"],
    tags: ["damage", "rune"],
    clue: "The dust has been swept back in a neat half circle.",
    reveal: "The air over the marks pushes back at your hand.",
    description: "An unseen wall hurls everyone backward.",
    build: (kit) => everyoneIn("a 10-ft. radius", saveHalves("str", kit.dc, blast(kit.all, "force"), PRONE)),
  },
  {
    name: "Burning Eye",
    triggers: ["ward"],
    tags: ["damage", "lasting"],
    clue: "A glass bead is set high in the wall, and it is quite free of dust.",
    reveal: "The marks lead up to a crystal lens that turns to follow you.",
    description: "The bead opens like an eye, and a white ray hunts across the floor.",
    build: (kit) => ({
      ...complex(kit, atRandom(attack("ray", "ranged", kit.attack, damage(kit.share(3), "radiant")))),
      parts: [{ id: "lens", name: "lens", hp: 5 * kit.dice, figures: { ac: 13 } }],
    }),
  },
  {
    name: "Stinging Spines",
    triggers: ["plate", "latch"],
    tags: ["damage", "dart", "spike"],
    clue: "Thin quills, like a hedgehog's, crunch underfoot.",
    reveal: "A bundle of oiled spines is packed over a spring.",
    description: "Spines burst out in a fan.",
    build: (kit) =>
      attack(
        "spines",
        "ranged",
        kit.attack,
        wounding(damage(kit.share(2), "piercing"), saveHalves("con", kit.dc, damage(kit.share(2), "poison"))),
      ),
  },
];
