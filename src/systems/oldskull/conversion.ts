import { own } from "../../common/records.ts";
import { namesOf } from "../../engine/effect-tree.ts";
import type { Conversion, Dial, Profile, RollPurpose } from "../../model/capabilities/conversion.ts";
import { type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import { lethalityOf } from "./blocks.ts";
import { isSave } from "./checks.ts";
import { ABILITIES } from "./classes.ts";
import { DROWNING } from "./families/drops/water.ts";
import { GLOSSES } from "./glosses.ts";
import { retold } from "./retelling.ts";
import { MONSTERS, monsterName } from "./tables/monsters.ts";
import { TITLES } from "./titles.ts";
import { traps } from "./traps.ts";

const ability = (skill: string): CheckSpec => ({ skill, traits: ["average"] });

const ROLLS: Readonly<Record<Exclude<RollPurpose, "dispel">, CheckSpec>> = {
  dodge: ability("dex"),
  shelter: { skill: "breath", traits: ["dodge"] },
  endure: ability("con"),
  poison: { skill: "poison" },
  will: { skill: "spells", traits: ["magic", "mental"] },
  notice: { skill: "traps" },
  disarm: { skill: "traps" },
  "arcane-disarm": { skill: "traps" },
  unlock: { skill: "locks" },
  force: ability("str"),
  climb: { skill: "climb" },
  wriggle: ability("dex"),
  heal: { skill: NO_ROLL },
  strike: { skill: "hit" },
};

const PURPOSES: Readonly<Record<string, RollPurpose>> = {
  con: "endure",
  shock: "endure",
  petrify: "endure",
  poison: "poison",
  int: "will",
  wis: "will",
  cha: "will",
  traps: "disarm",
  locks: "unlock",
  dispel: "dispel",
  climb: "climb",
  hit: "strike",
  str: "force",
  bars: "force",
  doors: "force",
};

/** The book saves against spells for most mishaps, so only the traits tell a spell from a falling stone. */
function purposeOf({ skill, traits = [] }: CheckSpec): RollPurpose {
  if (traits.includes("dodge")) return "dodge";
  return own(PURPOSES, skill) ?? (traits.includes("mental") || traits.includes("magic") ? "will" : "dodge");
}

function dial(skill: string): Dial | undefined {
  if (skill === "traps") return { field: "bonus", easiest: 80, hardest: -80, step: 5 };
  const onD20 = isSave(skill) || ABILITIES.some((one) => one === skill);
  return onD20 ? { field: "bonus", easiest: 12, hardest: -12, step: 1 } : undefined;
}

/** By maximum damage. What harms in another way is at least of the level that the book recommends for the party. */
function rate({ level, maxDamage, kills, hinders, danger }: Profile): number {
  if (danger === "harmless") return 0;
  let suited = 10;
  while (traps.levelFor({ level: suited }) > level) suited--;
  const hindrance = danger === "nuisance" ? Math.min(1, suited) : suited;
  return Math.max(lethalityOf(maxDamage), kills ? suited : hinders && maxDamage === 0 ? hindrance : 0);
}

export const conversion: Conversion = {
  purposeOf,
  dial,
  rate,
  retold,
  // Only here does one held breath carry those who knew of a gas through it.
  plain: (effect) =>
    effect.kind === "when" && ["warned", "victim.breath"].every((name) => namesOf(effect.is).includes(name))
      ? { effects: effect.effects, lost: "A held breath no longer spares those who knew of it." }
      : undefined,
  roll: (deed, level) => (deed === "dispel" ? { skill: "dispel", dc: level } : ROLLS[deed]),
  span: (skill) => (skill === "traps" ? [20, -20] : [4, -4]),
  attack: {
    bonus: [0, 30],
    span: (level) => [1, level + 6],
    how: (_harm, melee) => ({ against: "ac", ...(!melee && { traits: ["missile"] }) }),
  },
  harms: {
    ...Object.fromEntries(["falling", "fire", "cold", "acid", "poison"].map((type) => [type, { type }])),
    electricity: { type: "lightning" },
    nonlethal: { traits: ["subdual"] },
  },
  synonyms: { heat: "fire", fleeing: "panicked", light: "sight" },
  feet: 1,
  jargon:
    /\b(AC|HD|Hear Noise|Phase Door|Transmute|Knock(?! on)|Silence spell|Paladins|Challenge Level|Limited Wish|Cause (Light|Serious|Critical) Wounds|Regeneration|STR|INT|WIS|DEX|CON|CHA|hp|Hit Di(c)?e|Lethality|Monster Level|saves?|to hit|cast at level|option|in 6|[Mm]orale|System Shock|Bend Bars|Open Doors)\b/,
  paraphrases: [
    [/ \(Type [A-D]\)/, ""],
    [/Monster\(s\)( of Monster Level [IVX]+)?/, "Monsters"],
    [/(?<=Monsters) of Level [IVX]+/, ""],
    [/\bfailed that save\b/, "failed that roll"],
    [/\bsenseless or too heavy\b/, "unconscious"],
    [/\bsenseless\b/g, "unconscious"],
    [/\bDemi-humans and monsters\b/, "Those who see in the dark"],
    [/\bon foot and exposed\b/, "on foot"],
    [/a round for each foot of their height/, "6 rounds"],
    [/ of \d+ HD\b/g, ""],
    [/ of Monster Level [IVX]+/g, " that suit the party"],
    [/,? \(?Monster Level [IVX]+\)?/g, ""],
    [/\bwith a Gust of Wind\b/, "with a strong wind"],
    [/\bcast Silence on\b/, "work a silencing magic on"],
    [/\bcast Silence\b/, "silence them by magic"],
    [/ \(eyes-shut\)/, ""],
    [/ \(two small folk count as one\)/, ""],
    [/^the first$/, "nearest to it"],
    [/\bTurn the spirit in the urn\b/, "Quiet the spirit in the urn with a prayer"],
    [/, and is turned as a ghoul\b/, ", and a prayer quiets it for a minute"],
    [/\bOdo, a level 1 fighter, who\b/, "Odo, who will not fight, and"],
    [/ gp for each dungeon level\b/g, " gp times the party's level"],
    [/\bA deathtrap, so give this sign\./, "It can kill, so show them this first."],
    [/, real or bait\b/, ""],
    // Another game calls up its own creatures, which need not be hairy, clawed or scaled.
    [
      /(A stub of candle stands in a little bag|It smells like a kennel here,|Claw marks spread outward from one|A scale as broad as your palm|The flagstones are crushed by something too)[^.]*\./,
      "Dirty tracks lead away from one bare spot, and none lead to it.",
    ],
    ...TITLES,
  ],
  // biome-ignore format: a list
  rulesNotes: [
    "Armor", "Edge", "Exposure", "Light", "Mending", "Momentum", "Morale", "Options", "Poison", "Rays", "Rubble", "Shape", "Spell",
    "Toll", "Victim", "Wariness", "Water", "Hole", "Hunger", "Magic", "Noose", "Tunnels", "Prying", "Rising", "Maker",
    "Container", "Illness", "Breath",
  ],
  glosses: GLOSSES,
  // biome-ignore format: a list
  ordinary: {
    ac: 6, armor: 1, magicarmor: 0, boots: 1, gloves: 0, height: 6, breath: 5, tread: 10, hands: 0, load: 0, infravision: 0,
    charmproof: 0, monk: 0, str: 12, int: 12, wis: 12, dex: 12, con: 12, cha: 12,
  },
  spells: {
    disease: "Cure Disease",
    poison: "Neutralize Poison",
    curse: "Remove Curse",
    stone: "Stone to Flesh",
    death: "Raise Dead",
    dispel: "Dispel Magic",
    unlock: "Knock",
  },
  bestiary: MONSTERS.flatMap((rows, index) =>
    rows.map(([, name]) => [monsterName(name, 1), index + 1, monsterName(name, 2)] as const),
  ),
  drowning: DROWNING,
  defences: () => ({ ac: 5 }),
};
