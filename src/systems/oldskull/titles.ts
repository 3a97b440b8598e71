const NOUN = "([A-Z][a-z]+(?: [A-Z][a-z]+){0,2})";
const WORD = String.raw`([A-Z][\w-]+)`;
const SIZE = "(Small|Large|Huge|Enormous|Rusted|Lesser|Greater|Eldritch|Crawling|Flying|Spiked|Deep|Shallow)";

/** Spells that other games lack, or that do something else there, by what they do. */
// biome-ignore format: a table
const WARDS: readonly (readonly [spell: string, name: string])[] = [
  ["Cause (Light|Serious|Critical) Wounds", "Wounding"], ["Cause Blindness", "Blinding"], ["Cause Disease", "Plague"],
  ["Cause Fear|Scare", "Terror"], ["Light", "Dazzling"], ["Blight|Bestow Curse", "Cursing"], ["Wither", "Withering"],
  ["Energy Drain", "Draining"], ["Slay Living", "Slaying"], ["Unholy Word", "Blasphemous"], ["Polymorph Other", "Changeling"],
  ["Creeping Doom", "Vermin"], ["Transmute Rock to Mud", "Mire"], ["Transmute Metal to Wood", "Woodcarver's"],
  ["Chill Metal", "Cold Iron"], ["Quest|Geas", "Compelling"], ["Power Word, Stun", "Stunning"], ["Spiritual Hammer", "Ghost Hammer"],
  ["Monster Summoning [IV]+", "Summoning"], ["Conjure (Earth|Fire) Elemental", "Elemental"],
];

/** The compendium names its traps as an index does. In another game, "Cage, Falling, Iron" is a Falling Iron Cage. */
export const TITLES: readonly (readonly [RegExp, string])[] = [
  ...WARDS.map(([spell, name]) => [new RegExp(`^Spell Trigger, (${spell})$`), `${name} Ward`] as const),
  [/^Spell Trigger, (.*)/, "$1 Ward"],
  [/^Dweomer Bubble/, "Drifting Glass Bubble"],
  [/^Cage, Falling, (.*)/, "Falling $1 Cage"],
  [/^Log Trap, Battering Ram, (\w+)$/, "$1 Battering Ram"],
  [/^(Spiked Panel in \w+), Poisoned$/, "Poisoned $1"],
  [/^Acid Jet, Volatile, /, "Volatile Acid Jet "],
  [/^(Floor|Bridge), Collapsing, (Wood|Stone)(?:en)?, (\S+) (?:Fall|Distance)$/, "Collapsing $2 $1, $3 Fall"],
  [/^Wall, Collapsing, .*/, "Collapsing Wall"],
  [/^Gas (Cloud|Vent), Amnesia Inducing$/, "Amnesia Gas $1"],
  [/^Ceiling, Lowering, with Spikes$/, "Spiked Ceiling"],
  [/^Lodestone, Magical, .*/, "Lodestone"],
  [/^Mimic, (\w+ \w+)$/, "$1"],
  [/^Pit, (\S+ Deep), Lidded, Locking$/, "Locking Pit, $1"],
  [/^Pit, (\S+ Deep), Illusionary Lid$/, "Illusory Floor over a Pit, $1"],
  [/^Pit, (Fire|Flooded|Flooding), (\S+ Deep), Open$/, "$1 Pit, $2"],
  [/^((?:Stair-)?Slide to [\w ]+), Descending .*/, "$1"],
  [/^(Double|Triple|Volley) Poisoned/, "Poisoned $1"],
  [/, (Beckons|Alerts) (Nothing|Monsters)$/, ""],
  [/, (Avoidable|Unavoidable|[\w-]+ Reset|(Low|Mid-Height|High|Very High) Ceiling|[\w ]+ Affliction)$/, ""],
  [/^(Stairs, Collapsing), .*/, "$1"],
  [/, Level [IVX]+ Monster$/, ""],
  [/^(Pit[^,]*), (\d+'\+? Deep), (Open|Hidden|Lidded)$/, "$3 $1, $2"],
  [/^Column or Pillar,/, "Pillar,"],
  [/^(Enchanted Rune|Entangling Vines|Snake), (?=[A-Z])/, ""],
  [/^Gust of Wind( \(Mundane\)|, from).*/, "Sudden Draft"],
  [/^Scything Blade in Aperture, Emerges from/, "Scything Blade in"],
  [new RegExp(`^${NOUN}, ${WORD}, ${SIZE}$`), "$3 $2 $1"],
  [new RegExp(`^${NOUN}, ${WORD}, ${WORD}$`), "$2 $3 $1"],
  [new RegExp(`^${NOUN}, ${WORD}(, [1-9][^,]* Fall)$`), "$2 $1$3"],
  [/^(Glyph of Warding), (.*)/, "$2 $1"],
  [/^Corpses, (Parasitically Infested)$/, "$1 Corpses"],
  [new RegExp(`^${NOUN}, ${WORD}$`), "$2 $1"],
];
