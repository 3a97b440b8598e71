import type { Effect } from "../../../model/effects.ts";
import type { Trap } from "../../../model/trap.ts";
import {
  ALL_LOOSE,
  atRandom,
  attack,
  blast,
  condition,
  damage,
  everyoneIn,
  fall,
  halves,
  held,
  negates,
  PRONE,
  ROPE,
  snared,
  struggles,
  times,
  wounding,
} from "../blocks.ts";
import type { Figures } from "../statistics.ts";
import type { TriggerId } from "./fittings.ts";

/** The generator's own traps. Each spends the dice of its row of the severity table, whole or in shares. */

export interface Kit extends Figures {
  /** The row's damage. */
  readonly all: string;
  /** One of so many equal shares of it. */
  share(count: number): string;
}

export interface Mechanism {
  readonly name: string;
  readonly triggers: readonly TriggerId[];
  readonly tags: readonly string[];
  /** Its clue, what a search shows of it, and what everyone sees when it goes off. */
  readonly words: readonly [clue: string, reveal: string, description: string];
  build(kit: Kit): Effect | (Pick<Trap, "effects"> & Partial<Trap>);
}

const mechanism = (
  name: string,
  triggers: string,
  tags: string,
  words: Mechanism["words"],
  build: Mechanism["build"],
): Mechanism => ({ name, triggers: triggers.split(" ") as TriggerId[], tags: tags.split(" "), words, build });

/** A complex trap: it rolls initiative, and acts on each of three turns. */
const complex = ({ attack: bonus }: Kit, ...each: Effect[]): Pick<Trap, "effects" | "initiative"> => ({
  initiative: Math.floor(bonus / 2),
  effects: [{ kind: "rounds", count: 3, each }],
});

const front = (area: string, ...effects: Effect[]): Effect => ({ ...everyoneIn(area, ...effects), ranks: [1] });

/** d6s of a fall with about the mean of so many d10s. A fall stops at 20d6. */
const fallDice = (d10s: number): number => Math.min(20, Math.round((d10s * 5.5) / 3.5));

// biome-ignore format: a table
export const MECHANISMS: readonly Mechanism[] = [
  mechanism("Wall Crossbow", "plate wire latch", "damage arrow",
    ["The wall opposite is chipped in one spot, at chest height.", "A loaded crossbow sits behind a slit.", "A string cracks, and a bolt leaps from the wall."],
    (k) => attack("bolt", "ranged", k.attack, damage(k.all, "piercing"))),
  mechanism("Arrow Gallery", "plate wire lever", "damage arrow",
    ["Scraps of grey feather have drifted into the corners.", "A row of bows is racked behind the frieze.", "Arrows rattle out from both sides."],
    (k) => times(3, atRandom(attack("arrow", "ranged", k.attack, damage(k.share(3), "piercing"))))),
  mechanism("Scything Blade", "plate wire latch", "damage blade scythe",
    ["One joint in the stonework is cleaner than the rest.", "A long blade is folded into the joint.", "Steel sweeps across at waist height."],
    (k) => front("its sweep", attack("blade", "melee", k.attack, damage(k.all, "slashing")))),
  mechanism("Floor Spears", "plate lever", "damage spear spike",
    ["The floor has a great many drains for so dry a place.", "There is a spearhead in every hole.", "Spears punch up through the floor."],
    (k) => everyoneIn("a 10-ft. square", attack("spear", "melee", k.attack, damage(k.all, "piercing")))),
  mechanism("Swinging Ram", "wire latch", "damage pendulum",
    ["Somewhere overhead, a rope creaks.", "An iron-shod log is drawn up into the roof.", "A log swings down out of the shadows."],
    (k) => front("its swing", negates("dex", k.dc, blast(k.all, "bludgeoning"), PRONE))),
  mechanism("Dropping Slab", "plate wire latch", "damage deadfall block ceiling",
    ["The flagstones here are crazed with old cracks.", "One ceiling stone hangs on a single pin.", "A slab of the ceiling drops."],
    (k) => everyoneIn("a 10-ft. square", halves("dex", k.dc, blast(k.all, "bludgeoning")))),
  mechanism("Tilting Floor", "floor", "damage pit",
    ["A cool draught plays around your ankles.", "The slab is balanced on an axle, over a shaft.", "The floor tips like a see-saw."],
    (k) => ({ responses: [{ label: "climb out", goal: "escape", check: { skill: "athletics", dc: k.task } }, ROPE],
      effects: [front("the slab's span", negates("dex", k.dc, held(`drops ${10 * fallDice(k.dice)} ft.`), fall(`${fallDice(k.dice)}d6`)))] })),
  mechanism("Iron Jaws", "plate", "damage capture snare",
    ["Old straw is strewn about, though nothing is stabled here.", "Toothed jaws lie open under the straw.", "Iron jaws clash shut."],
    (k) => ({ responses: struggles({ skill: "athletics", dc: k.dc }),
      effects: [attack("jaws", "melee", k.attack, damage(k.all, "piercing"), ...snared("is caught by the leg"))] })),
  mechanism("Barbed Net", "wire latch", "damage capture net",
    ["A few fish-hooks lie rusting on the ground.", "A net sewn with hooks is slung overhead.", "A glittering net falls."],
    (k) => ({ responses: struggles({ skill: "athletics", dc: k.dc }),
      parts: [{ id: "net", name: "net", hp: 20, figures: { ac: 10, pliant: 1 }, lastEffect: ALL_LOOSE }],
      effects: [everyoneIn("a 10-ft. square", negates("dex", k.dc, blast(k.share(2), "piercing"), ...snared("is caught under the net")))] })),
  mechanism("Venomed Barb", "latch lever", "damage needle",
    ["A dead beetle lies on its back just below the handle.", "A wet barb is set behind the grip.", "Something pricks the hand."],
    (k) => halves("con", k.dc, damage(k.all, "poison"), condition("poisoned", 1, "hour"))),
  mechanism("Choking Vapor", "plate latch lever", "damage gas",
    ["Every bit of brass here has turned green.", "Thin pipes lead back to a sealed jar.", "Yellow vapor boils out."],
    (k) => everyoneIn("a 10-ft. radius", halves("con", k.dc, blast(k.all, "poison"), condition("poisoned", 1, "minute")))),
  mechanism("Poppy Smoke", "plate latch", "gas",
    ["There is a sweet, stale smell, like a sickroom.", "A striker rests against a cake of resin.", "Heavy white smoke rolls out."],
    (k) => everyoneIn("a 10-ft. radius", negates("con", k.dc, condition("unconscious", k.dice, "minute")))),
  mechanism("Acid Nozzle", "latch lever plate", "damage",
    ["The floor is pitted, as if by long years of dripping.", "A glass nozzle points at whoever stands here.", "A stinging jet sprays out."],
    (k) => halves("dex", k.dc, damage(k.share(2), "acid"), { kind: "delay", rounds: 1, effects: [damage(k.share(2), "acid")] })),
  mechanism("Quicklime Bellows", "latch wire", "damage",
    ["White dust has settled in every crevice.", "A bellows full of powder is held open by a catch.", "A burning white cloud bursts out."],
    (k) => halves("con", k.dc, damage(k.all, "acid"), condition("blinded", 1, "minute"))),
  mechanism("Burning Oil", "wire latch lever", "damage flame",
    ["The stones are slick, and smell of lamps.", "A tipping pot and a flint are hung above.", "Oil splashes down and catches light."],
    (k) => everyoneIn("a 10-ft. square", halves("dex", k.dc, blast(k.all, "fire")))),
  mechanism("Pendulum Hall", "plate lever", "damage lasting blade pendulum",
    ["Long curved scratches cross the floor.", "Crescent blades are latched up in slots in the vault.", "Blades swing down, and keep swinging."],
    (k) => complex(k, everyoneIn("the hall", attack("pendulum", "melee", k.attack, damage(k.share(3), "slashing"))))),
  mechanism("Closing Walls", "plate lever", "damage lasting capture crushing",
    ["Nothing in this place stands against the walls.", "Two walls ride on rollers, and a grate hangs over the way out.", "A grate slams down, and the walls grind inward."],
    (k) => {
      const { initiative, effects } = complex(k, { kind: "targets", who: "held", effects: [halves("str", k.dc, blast(k.share(3), "bludgeoning"))] });
      return { initiative, responses: [{ label: "heave up the grate and roll under", goal: "escape", check: { skill: "athletics", dc: k.task } }],
        effects: [everyoneIn("the chamber", held("is shut in")), ...effects.map((clock) => ({ ...clock, after: [{ kind: "targets", who: "held", effects: [{ kind: "move", to: "area" }] }] }) as Effect)] };
    }),
  mechanism("Flame Glyph", "ward sigil", "damage rune glyph flame",
    ["The stone is warm, and no moss grows on it.", "The marks spell out a word for fire.", "A ball of flame blooms."],
    (k) => everyoneIn("a 20-ft. radius", halves("dex", k.dc, blast(k.all, "fire")))),
  mechanism("Leaping Spark", "sigil ward", "damage rune",
    ["The hair lifts on your arms.", "Copper threads run from the marks into the floor.", "Lightning jumps from one body to the next."],
    (k) => ({ effects: [halves("dex", k.dc, damage(k.all, "lightning")), { kind: "targets", who: "behind", effects: [halves("dex", k.dc, damage(k.share(2), "lightning"))] }] })),
  mechanism("Winter's Breath", "ward sigil", "damage capture rune",
    ["Your breath shows in the air.", "Frost is spreading from the marks.", "A white gale howls out, and ice closes over everything."],
    (k) => ({ responses: struggles({ skill: "athletics", dc: k.dc }),
      effects: [front("a 15-ft. cone", halves("con", k.dc, blast(k.all, "cold"), ...snared("is frozen to the floor")))] })),
  mechanism("Thunder Seal", "sigil ward", "damage rune symbol",
    ["Your footsteps make no echo here.", "The marks hum when you lean close.", "A thunderclap shakes the walls, and is heard far off."],
    (k) => everyoneIn("a 15-ft. radius", halves("con", k.dc, blast(k.all, "thunder"), condition("deafened", 1, "minute")))),
  mechanism("Dread Visage", "ward", "damage rune symbol",
    ["The painted figures here all look away from one spot.", "The marks outline a face that is hard to look at.", "A dead face swells out of the stone and screams."],
    (k) => everyoneIn("sight of it", halves("wis", k.dc, blast(k.all, "psychic"), condition("frightened", 1, "minute")))),
  mechanism("Maddening Script", "sigil", "damage rune symbol",
    ["There is writing here that you can almost read.", "The letters crawl when you look aside.", "The writing pours in through the eyes."],
    (k) => halves("int", k.dc, damage(k.all, "psychic"), condition("stunned", 1))),
  mechanism("Grave Toll", "sigil ward", "damage curse",
    ["Flowers were left here. They have crumbled to ash.", "The marks are a curse upon thieves.", "A grey hand reaches out and closes on the heart."],
    (k) => halves("cha", k.dc, damage(k.all, "necrotic"))),
  mechanism("Gaoler's Ward", "ward sigil", "capture rune",
    ["A rat's skeleton stands in mid-stride.", "The marks form a ring of linked fetters.", "Pale bands of light snap tight."],
    (k) => negates("wis", k.dc, damage(k.share(2), "force"), condition("paralyzed", 1, "minute"))),
  mechanism("Repelling Ward", "ward sigil", "damage rune",
    ["The dust has been swept back in a neat half circle.", "The air over the marks pushes back at your hand.", "An unseen wall hurls everyone backward."],
    (k) => everyoneIn("a 10-ft. radius", halves("str", k.dc, blast(k.all, "force"), PRONE))),
  mechanism("Burning Eye", "ward", "damage lasting",
    ["A glass bead is set high in the wall, and it is quite free of dust.", "The marks lead up to a crystal lens that turns to follow you.", "The bead opens like an eye, and a white ray hunts across the floor."],
    (k) => ({ ...complex(k, atRandom(attack("ray", "ranged", k.attack, damage(k.share(3), "radiant")))),
      parts: [{ id: "lens", name: "lens", hp: 5 * k.dice, figures: { ac: 13 } }] })),
  mechanism("Stinging Spines", "plate latch", "damage dart spike",
    ["Thin quills, like a hedgehog's, crunch underfoot.", "A bundle of oiled spines is packed over a spring.", "Spines burst out in a fan."],
    (k) => attack("spines", "ranged", k.attack, wounding(damage(k.share(2), "piercing"), halves("con", k.dc, damage(k.share(2), "poison"))))),
];
