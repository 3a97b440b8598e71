import type { Effect, TableEffect } from "../../../../model/effects.ts";
import { condition, damage, death, save, set, when, within } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { byHitDice, hitDice, isSmall, resist, resistByWill } from "./casting.ts";
import { first, limited } from "./picking.ts";
import type { Casting, SpellKind } from "./spell.ts";

/** Its Hit Dice are spent as it goes, so the last one whom it takes may have more than were left. */
function colorSpray(caster: number, { rules }: BuildRequest): Casting {
  const out = [condition("unconscious", rules["color-spray-rounds"])];
  const sure = Math.min(caster, 5);
  const dazzled = byHitDice(
    rules,
    [
      ...(caster > sure ? [[caster, `of up to ${caster} HD`, ...out] as const] : []),
      [caster + 2, `of ${caster + 1}-${caster + 2} HD`, condition("blinded", "1d4")],
    ],
    [condition("stunned", 1)],
  );
  const spends = [set("levels", `levels - max(1, ${hitDice(rules)})`)];
  const { effects } = limited(
    { places: "1d6", reach: 10 * caster, fit: "levels > 0", spends },
    `a ${10 * caster}' cone`,
    `${first("1d6")} (it stops once it has struck ${caster} HD)`,
    ...byHitDice(rules, [[sure, `of ${sure} HD or less`, ...out]], [resist(dazzled)]),
  );
  return {
    tags: ["wide"],
    assumes: ["color-spray-rounds", "extra-hit-dice"],
    gist: [
      `It strikes up to 1d6 people in a ${10 * caster}' cone, nearest first, and stops once their levels add up to ${caster} or more.`,
      `Anyone of level ${sure} or less falls unconscious for ${rules["color-spray-rounds"]} rounds. The rest save vs. spells. A failure ${caster > sure ? `knocks out those up to level ${caster} too, ` : ""}blinds those up to level ${caster + 2} for 1d4 rounds, and stuns anyone higher for 1 round.`,
    ],
    counters: { places: 0, levels: 0 },
    effects: [set("levels", caster), ...effects],
  };
}

const faerieFire = (caster: number, { rules }: BuildRequest): Casting => ({
  ...limited(
    { places: 2 * caster, size: `2 - ${isSmall(rules)}` },
    "reach",
    `${first(caster)} (two small folk count as one)`,
    condition("outlined", 4 * caster),
  ),
  gist: [
    `${caster === 1 ? "Whoever set it off is" : `The nearest ${caster} people are`} outlined for ${4 * caster} rounds, with no save.`,
  ],
  assumes: ["small-height"],
  conditions: { outlined: { about: "glows in the dark, and is attacked at +2", modifiers: { ac: -2 } } },
});

function prismaticSpray(): Casting {
  const burn = (amount: number): Effect =>
    save("spells", [damage(amount)], { traits: ["magic", "dodge"], success: "half" });
  const rays = [
    ...[20, 40, 80].map(burn),
    save("poison", [death()]),
    save("petrify", [condition("petrified")]),
    resistByWill([condition("insane")]),
    resist([condition("banished")]),
  ];
  const ray: TableEffect = {
    kind: "table",
    dice: "1d7",
    rows: rays.map((effect, index) => ({ low: index + 1, high: index + 1, effects: [effect] })),
  };
  return {
    tags: ["wide", "lasting"],
    gist: [
      "Roll 1d7 (a d8, rerolling 8s) for everyone in a fan 70' long. Each has a 1 in 8 chance of a second ray.",
      "1, 2 or 3: 20, 40 or 80 damage (save vs. spells for half). 4: save vs. poison or die. 5: save vs. petrification or turn to stone. 6: save vs. spells or go mad. 7: save vs. spells or be sent to another plane.",
    ],
    notes: { Rays: "For a d7, roll a d8 and reroll 8s." },
    conditions: {
      insane: { about: "mad until cured", cannotAct: true, loss: "driven mad" },
      banished: { about: "on another plane", cannotAct: true, away: true, loss: "sent to another plane" },
    },
    effects: [within(70, "a fan 70' long", ray, when("1d8 == 8", "a 1 in 8 chance comes up", [ray]))],
  };
}

// biome-ignore format: a few lines to a spell
export const lights: SpellKind = {
  reveal: "A prism is set in a pinhole, with a mote of light caught in it like a fly in amber.",
  warning: "The bones here are stained in bands of color, and every skull has a hand over its eyes.",
  workarounds: ["Soot the prism over with a candle on a pole, or hang a thick cloak in front of it."],
  spells: [
    { ref: 266, name: "Color Spray", list: "illusionist", level: 1, caster: 1, cast: colorSpray,
      clue: "Red, yellow and blue sand has gathered in the cracks of the floor.",
      description: "A fan of clashing colors bursts in your face." },
    { ref: 276, name: "Faerie Fire", list: "druid", level: 1, caster: 1, cast: faerieFire,
      clue: "A faint violet shine lingers in some old footprints.",
      description: "Cold violet flames run over you, and do not burn." },
    { ref: 291, name: "Light", list: "cleric", level: 1, caster: 1,
      clue: "Moths have settled thickly on one patch of wall, as if waiting.",
      description: "A small sun darts straight at your eyes.",
      cast: (caster) => ({ assumes: ["blind-handiwork"], effects: [resist([condition("blinded", 6 + caster, "turn")])] }) },
    { ref: 305, name: "Prismatic Spray", list: "illusionist", level: 7, caster: 14, cast: prismaticSpray,
      clue: "Your light throws a small rainbow on the floor, though there is no glass to be seen.",
      description: "A rainbow splits into blades, and they sweep across you." },
  ],
};
