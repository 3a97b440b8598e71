import type { Spot } from "../model/capabilities/stocking.ts";

/** A sort of thing that a room's note may name, and how a trap is set on one. In its texts, `@` stands for `the statue`. */
export interface FixtureKind {
  /** The nouns that name one. */
  readonly nouns: string;
  readonly spot: Spot;
  /** What sets a trap on it off. */
  readonly act: string;
  /** Words of the traps that suit it best. */
  readonly suits: string;
  /** It can hide no works, so only a trap with one of these words in its name, type or tags can be on it. */
  readonly carries?: string;
  /** Words for its parts, and for things like it, which a trap on it may use. */
  readonly has?: string;
  /** It is a feature that treasure can lie on or in. */
  readonly holds?: true;
  /** What the players see, and what a closer look shows of a trap that is not magical. */
  readonly signs: readonly (readonly [clue: string, closerLook: string])[];
}

export const CORPSE: FixtureKind = {
  nouns: "corpse|skeleton|remains|body|carcass|mummy|bones",
  spot: "corpse",
  act: "moving or searching @",
  suits: "poison gas curse needle swarm spore grub necrotic disease",
  carries:
    "needle barb spine contact venom gas vapor smoke mist spore mold slime dust disease swarm grub nanite skeleton corpse " +
    "rune glyph symbol curse spell explosive grenade bomb mine alarm",
  signs: [
    ["Nobody has looted @, in plain sight of all who pass.", "A thread runs from under @ into the floor."],
    ["Someone has laid out @ with great care.", "One arm of @ is tied down with fine wire."],
  ],
};

export const BAIT: FixtureKind = {
  nouns: "treasure",
  spot: "treasure",
  act: "lifting @",
  suits: "",
  signs: [
    ["Whoever left @ here made no effort to guard it.", "The weight of @ holds down a small catch."],
    ["The dust around @ has been brushed smooth.", "A hair-thin wire is tied to @."],
  ],
};

/** Where a note names two things, the one that is higher here comes first. */
// biome-ignore format: a table
export const FIXTURE_KINDS: readonly FixtureKind[] = [
  { nouns: "lever|winch|crank|capstan", spot: "feature", act: "working @", has: "lever handle chain wheel capstan", suits: "lightning electricity steam crush crushing blade clamp lift", signs: [
    ["The grip of @ is thick with dust, though its pivot is freshly oiled.", "A second chain leaves the foot of @, and goes the wrong way."],
    ["Someone once tied @ in place, and the cord has rotted through.", "There are two notches for @, and only the nearer one is worn."]] },
  { nouns: "console|terminal|computer|control panel|keypad", spot: "feature", act: "using @", has: "console key screen panel terminal", suits: "electricity lightning alarm", signs: [
    ["One light on @ blinks out of step with the rest.", "An extra lead has been spliced into the back of @."],
    ["The chair has been pushed a long way back from @.", "The screws of @ are scratched, and one is new."]] },
  { nouns: "machine|mechanism|engine|clock|orrery|furnace|boiler|forge|anvil|generator|reactor", spot: "feature", act: "meddling with @", has: "lever handle wheel boiler stamp", suits: "lightning electricity steam crush crushing blade clamp fire", signs: [
    ["One part of @ is far newer than the rest.", "The new part of @ drives a shaft that goes into the wall."],
    ["A long pole with a charred end leans beside @.", "The scratches on @ show that it was worked from a distance."]] },
  { nouns: "statue|idol|effigy|bust|stuffed \\w+", spot: "feature", act: "touching @", has: "statue", suits: "fire flame gas dart arrow curse blade gaze fear frightened", signs: [
    ["The eyes of @ are fixed on the spot where a visitor would stand.", "There are holes behind the eyes of @, and a seam runs round its neck."],
    ["Dust lies all over @, but for one polished patch.", "The polished part of @ moves a little, on a pin."]] },
  { nouns: "fountain|pool|well|basin|cistern|font", spot: "feature", holds: true, act: "reaching into @", has: "water", suits: "water acid poison cold lightning electricity gas", signs: [
    ["Coins glint at the bottom of @, and nobody has fished them out.", "A wire is stretched just inside the rim of @."],
    ["Nothing grows or crawls within a pace of @.", "One stone in the rim of @ rocks under a hand."]] },
  { nouns: "altar|shrine|reliquary", spot: "feature", holds: true, act: "touching @, or what lies on it", has: "altar", suits: "curse rune symbol fire flame necrotic radiant frightened", signs: [
    ["The offerings lie well short of @, as if they were thrown.", "The top of @ is a separate slab, and rests on springs."],
    ["The hollows worn by kneeling stop two paces from @.", "A fine gap runs all round the top of @."]] },
  { nouns: "throne|chair|bench", spot: "feature", act: "sitting on @, or searching it", has: "chair seat throne", suits: "chair clamp needle spike lightning curse", signs: [
    ["The seat of @ is hardly worn, and a stool beside it is worn smooth.", "The seat of @ stands a finger above its frame."]] },
  { nouns: "mirror", spot: "feature", act: "wiping or moving @", has: "mirror glass", suits: "mirror illusion curse light psychic blinded", signs: [
    ["A cloth that once covered @ lies on the floor.", "The frame of @ is hinged along one side."]] },
  { nouns: "brazier|fireplace|hearth|cauldron|candelabra|firepit|fire pit", spot: "feature", act: "stirring or moving @", suits: "fire flame gas smoke", signs: [
    ["The soot around @ reaches much farther than it should.", "A narrow pipe comes up through the floor under @."]] },
  { nouns: "sarcophagus|coffin|casket", spot: "container", act: "opening @", has: "lid coffin", suits: "curse gas poison necrotic blade dart", signs: [
    ["Pry marks on @ stop after the first inch.", "A wire is hooked under the lid of @."],
    ["The seal of @ has been renewed more than once.", "The lid of @ presses down on a spring."]] },
  { nouns: "crate|barrel|box|basket|urn|cabinet|wardrobe|cupboard|locker|trunk|safe|(?:display|trophy) case", spot: "container", act: "opening @", has: "lid container", suits: "", signs: [
    ["Everything near @ has been ransacked, but not that.", "A thread is drawn tight inside @, just where it opens."],
    ["Someone has fastened @ to the floor.", "A wire leaves the back of @."]] },
  CORPSE,
  { nouns: "pedestal|plinth|lectern|pentagram|circle of runes", spot: "feature", holds: true, act: "taking anything from @", suits: "rune symbol dart deadfall block boulder", signs: [
    ["The dust stops in a neat ring, a stride short of @.", "The middle of @ would rise if the weight came off it."]] },
  { nouns: "bookcase|bookshelf|bookshelves|shelf|shelves|desk|table|workbench|weapon rack", spot: "feature", holds: true, act: "searching @", has: "shelf", suits: "rune symbol writing needle fire acid", signs: [
    ["One thing on @ is free of dust, and stands a little forward.", "A thread runs from that thing down the back of @."]] },
  { nouns: "tapestry|curtain|painting|portrait|banner", spot: "feature", act: "looking behind @", has: "curtain", suits: "dart arrow spear blade gas", signs: [
    ["One edge of @ stirs, though the air is still.", "A cord is fixed to the back of @."]] },
  { nouns: "mural|fresco|carving|mosaic|relief|inscription|writing|obelisk|pillar|column", spot: "feature", act: "running a hand over @", has: "pillar column", suits: "rune symbol glyph dart curse", signs: [
    ["One small part of @ stands out more sharply than the rest.", "That part of @ is a separate piece, and can be pushed in."]] },
  { nouns: "rubble|debris|broken furniture", spot: "treasure", act: "digging in @", suits: "deadfall block snare spike swarm", signs: [
    ["For something that fell, @ is very neatly stacked.", "One piece of @ holds down a taut cord."]] },
  { nouns: "crack|crevice|niche|wall panel", spot: "treasure", act: "reaching into @", suits: "needle blade clamp poison acid", signs: [
    ["A dark stain runs down from @.", "A wire crosses @, a wrist's depth inside."]] },
  { nouns: "pit|shaft", spot: "feature", act: "leaning on the edge of @", has: "pit", suits: "gas alarm wind", signs: [
    ["One stone at the edge of @ is cleaner than the others.", "That stone overhangs @, and rocks."]] },
];

/** What a note may say is done to its thing, as a trigger. */
export const NOTED_ACTS: readonly (readonly [RegExp, string])[] = [
  [/\bcandles\b[^.]*\blit\b/i, "lighting the candles on @"],
  [/\bsacrifice is made\b/i, "laying an offering on @"],
  [/\bcoin is dropped\b/i, "dropping anything into @"],
  [/\blever is pulled\b/i, "pulling @"],
];

/** What a closer look shows of a magical trap on any of them. */
export const RUNES = "Tiny runes are traced on @, where a hand would go.";
/** What a search shows of the tie between a thing and its trap. */
export const TIE = "A hidden linkage runs from @.";

/** The signs of a trap in the floor before a thing. */
export const APPROACHES: readonly string[] = [
  "Old footprints make for @, and swerve before they reach it.",
  "The floor is worn everywhere but in front of @.",
  "The tracks in the dust come at @ only from the side.",
];
