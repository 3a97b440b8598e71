import type { Effect } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { condition, damage } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, type Design } from "../../design.ts";
import { dodge, type Element, resist } from "../spells/casting.ts";
import { DRAINING, drain, LOSES_A_LEVEL } from "../spells/drain.ts";
import { casterParameter } from "../spells/spell.ts";
import { SCRAPABLE } from "./rune.ts";

interface Glyph extends Pick<Design, "clue" | "description" | "conditions" | "tags" | "notes" | "assumes" | "gist"> {
  readonly name: string;
  readonly caster: number;
  effect(caster: number, rules: OldskullRules): Effect;
}

/** Each of the book's three deals 2 points for each of its caster's levels. */
const burst =
  (element: Element): Glyph["effect"] =>
  (caster) =>
    dodge(element, [damage(2 * caster, element)]);

// biome-ignore format: a few lines to a glyph
const GLYPHS: readonly Glyph[] = [
  { name: "Blinding", caster: 5, effect: () => resist([condition("blinded", "1d4", "hour")]), assumes: ["blind-handiwork"],
    clue: "There is a trace of incense, and a speck swims at the edge of your sight.",
    description: "A glyph blazes out like the sun on snow." },
  { name: "Energy Drain", caster: 16, effect: (_, rules) => resist([drain(rules)]),
    ...DRAINING, assumes: ["drained-hp"],
    gist: [`Whoever set it off saves vs. spells, or ${LOSES_A_LEVEL}`],
    clue: "There is a trace of funeral incense, and you feel suddenly old.",
    description: "A black glyph opens like a mouth, and breathes in." },
  { name: "Fire", caster: 9, effect: burst("fire"),
    clue: "There is a trace of incense, and the air wavers over one spot.",
    description: "A red glyph writes itself in the air, and bursts into flame." },
  { name: "Frost", caster: 5, effect: burst("cold"),
    clue: "There is a trace of incense, on a thin, cold draft from nowhere.",
    description: "A white glyph crackles into sight, and the cold bites to the bone." },
  { name: "Lightning", caster: 13, effect: burst("lightning"),
    clue: "There is a trace of incense, and the dust stands up in tiny ridges.",
    description: "A blue glyph snaps into sight, and earths itself through you." },
  { name: "Paralysis", caster: 7, effect: () => resist([condition("paralyzed", "1d6+1", "hour")]),
    clue: "There is a trace of incense. A spider hangs here, alive and perfectly still.",
    description: "A gray glyph glimmers, and numbness runs through your limbs." },
];

export const glyphs: readonly CompendiumEntry[] = GLYPHS.map(({ name, caster, effect, ...glyph }, index) => ({
  name: `Enchanted Rune, Glyph of Warding, ${name}`,
  ref: 112 + index,
  parameters: casterParameter(caster, 5),
  build({ rules, value }) {
    const traced = rules["glyph-traced"] === "yes";
    return {
      ...glyph,
      ...SCRAPABLE,
      ...(!traced && { disable: [] }),
      reveal: "Blown dust will not settle on the strokes of an invisible glyph.",
      workarounds: ["Leap or bridge its square."],
      notes: {
        ...glyph.notes,
        Container: "If you put it on a closed container, nobody can open that without setting it off.",
      },
      warning: "Acolytes have chalked a line across the floor, and left a dead man lying just beyond it.",
      sites: ANYWHERE,
      trigger: { kind: "proximity", label: "entering its 5' square", ...(!traced && { unavoidable: true }) },
      magical: value("caster"),
      assumes: ["glyph-traced", ...(glyph.assumes ?? [])],
      effects: [effect(value("caster"), rules)],
    };
  },
}));
