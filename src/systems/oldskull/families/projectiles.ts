import { capitalised } from "../../../common/words.ts";
import type { Effects } from "../../../model/effects.ts";
import type { OldskullRules } from "../assumptions.ts";
import { attack, damage, lethalityOf, poison, poisonText } from "../blocks.ts";
import { FIGHTER_BASE } from "../checks.ts";
import { ANYWHERE, type CompendiumEntry, type Design, type Family } from "../design.ts";
import { POISON_TYPES, type PoisonType } from "../poison-types.ts";

/** How many are shot, the level of the fighter whom they attack as, and their word in the name. */
const SALVOS = [
  [1, 3, ""],
  [2, 4, "Double"],
  [3, 5, "Triple"],
  [5, 6, "Volley"],
] as const;

const COUNT_WORDS = { 2: "two", 3: "three", 5: "five" };

interface Missile extends Pick<Design, "clue" | "reveal"> {
  readonly name: string;
  readonly article?: "an";
  /** The printed Lethality Level of one shot with a poison that kills. The default is 8. */
  readonly deadlyLevel?: number;
  readonly dice: string;
  readonly most: number;
  /** The compendium numbers its variants from here, in this order. A word is a salvo's initial and a poison's type. */
  readonly first: number;
  readonly numbered?: string;
}

// biome-ignore format: one to a few lines
const MISSILES: readonly Missile[] = [
  { name: "Arrow", article: "an", dice: "1d6", most: 6, first: 11, numbered: "1 2 2A 2B 2C 1A 1B 1C 1D 3 3A 3B 3C 5 5A",
    clue: "A splinter of feathered wood lies in the dust, and the far wall is pocked at chest height.",
    reveal: "Behind finger-wide holes in the mortar, arrows lie nocked on drawn springs." },
  { name: "Bolt", dice: "2d4", most: 8, first: 33, numbered: "1 2 2A 2B 2C 1A 1B 1C 1D 3 3A 3B 5 5A",
    clue: "A carved face grins from the wall with its mouth a little open. It smells of oiled steel.",
    reveal: "A spanned steel crossbow is bedded behind the carving, aimed through the mouth." },
  { name: "Dart", dice: "1d3", most: 3, first: 81, numbered: "1 2 2A 2B 2C 1A 1B 1C 1D 3 3A 3B 5 5A",
    clue: "A band of pierced ornament runs along the wall. No cobweb crosses it.",
    reveal: "Some of the holes are the mouths of tubes, each with a dart and a coiled spring." },
  { name: "Javelin", dice: "1d6+2", most: 8, first: 168, numbered: "1 2 2A 2B 2C 1A 1B 1C 1D 3 3A 3B 5 5A",
    clue: "A shield lies here with one neat hole through it. The plaster ahead has been patched.",
    reveal: "The patches are painted paper, over long channels with javelins in them." },
  { name: "Spear", dice: "2d8", most: 16, first: 252, deadlyLevel: 9,
    clue: "A dark stain spreads from the foot of a mural of huntsmen.",
    reveal: "The painted spearheads hide real ones, with bent beams of yew behind them." },
];

const MOST_POISON = { A: 15, B: 25, C: 35, D: 0 } as const;

function shots(
  { name, dice }: Missile,
  count: number,
  level: number,
  venom: PoisonType | undefined,
  rules: OldskullRules,
): Effects {
  const hit = [damage(dice), ...(venom ? [poison(venom)] : [])];
  const shot = attack(name.toLowerCase(), level, hit, { traits: ["missile"] });
  const onward = { ...shot, miss: [{ kind: "targets", who: "beside", effects: [shot] } as const] };
  const one = rules["stray-shots"] === "yes" ? onward : shot;
  return [
    {
      kind: "targets",
      who: "trigger",
      effects: [count === 1 ? one : { kind: "repeat", times: count, effects: [one] }],
    },
  ];
}

function entry(missile: Missile, [count, level, word]: (typeof SALVOS)[number], venom?: PoisonType): CompendiumEntry {
  const { name, most, first, numbered, clue, reveal, article = "a", deadlyLevel = 8 } = missile;
  const place = numbered ? numbered.split(" ").indexOf(`${count}${venom ?? ""}`) : 0;
  const flying = `${count === 1 ? article : COUNT_WORDS[count]} ${name.toLowerCase()}`;
  return {
    name: [`${name} Trap`, word, venom && `Poisoned (Type ${venom})`].filter(Boolean).join(", "),
    ref: first + Math.max(0, place),
    // The book rates only one dose of a poison that kills. We add a level for each further shot.
    level:
      venom === "D"
        ? Math.min(10, deadlyLevel + count - 1)
        : lethalityOf(count * (most + (venom ? MOST_POISON[venom] : 0))),
    build: ({ rules }) => ({
      clue,
      reveal: venom ? `${reveal} The points are smeared with something dark.` : reveal,
      description: `Something twangs, and ${flying}${count === 1 ? " flies" : "s fly"} out of the wall.`,
      workarounds: ["Hold a door or a table over the holes, plug them with spikes, or crawl beneath the line of fire."],
      warning: "A skeleton leans on the wall, held upright by the shafts through its ribs.",
      gist: [
        `${capitalised(flying)}${count === 1 ? " attacks" : "s attack"} whoever set it off, with THAC0 ${FIGHTER_BASE - level}, for ${missile.dice} damage${count === 1 ? "" : " each"}. A miss tries the one alongside.`,
        ...(venom ? [`For each hit, ${poisonText(venom)}.`] : []),
      ],
      sites: ANYWHERE,
      assumes: ["stray-shots"],
      effects: shots(missile, count, level, venom, rules),
    }),
  };
}

export const projectiles: Family = {
  type: "projectile",
  entries: () =>
    MISSILES.flatMap((missile) =>
      SALVOS.flatMap((salvo) => [undefined, ...POISON_TYPES].map((venom) => entry(missile, salvo, venom))),
    ),
};
