import type { LocationId } from "../design.ts";

/** What a site adds to a rolled trap. */
export interface Setting {
  /** What a trigger's signs are near. */
  readonly spot: string;
  /** What sets off the site's own trigger. */
  readonly act: string;
  /** How the click starts, what a closer look shows and a way round, where the site's own trigger is in use. */
  readonly cue: string;
  readonly look: string;
  readonly way: string;
  /** What those who came before have left. Each must suit any trap there. Ids count them, so add new ones at the end. */
  readonly signs: readonly string[];
}

const UNDER_A_SLAB = {
  act: "stepping on a loose 10' square of floor",
  cue: "The floor gives a little",
  look: "One square of floor has no mortar around it.",
  way: "Lay a plank over the loose floor.",
};

export const SETTINGS: Readonly<Record<LocationId, Setting>> = {
  corridor: {
    ...UNDER_A_SLAB,
    spot: "a bend in the passage",
    signs: [
      "A chalk arrow on the wall has been rubbed out, and drawn pointing back.",
      "Bootprints come this far along the passage, and go back at a run.",
      "Half of a ten-foot pole leans against the wall.",
      "A mule's pack lies abandoned in the passage.",
      "Torch stubs are heaped here, as if a party had argued for hours.",
      "Someone began to dig a way around this stretch, and gave up.",
      "A name is scratched on the wall, with a date and a short prayer.",
      "A notice in goblin runes has one word underlined: DANGER.",
      "A skull has been hung on the wall, facing you.",
      "A mapper's slate lies here, and the map stops at this spot.",
      "A bloody bandage has been dropped in the passage.",
      "A thieves' mark for danger is cut low on the wall.",
    ],
  },
  room: {
    ...UNDER_A_SLAB,
    spot: "the far door",
    signs: [
      "Someone camped in the doorway, sooner than go in.",
      "A bag of pebbles for throwing has been left by the door.",
      "A boot print in the doorway turns sharply back.",
      "Eleven little skulls are chalked by the door, like a score.",
      "A lantern stands outside the door, burnt dry.",
      "Wilted flowers have been laid on the threshold.",
      "A safety line is tied to the door ring, with nobody on the end of it.",
      "A splint and a broken crutch lie by the door.",
      "KEEP OUT is daubed on the door, in three languages.",
      "A dropped map has this room circled twice.",
      "Someone has been buried under a cairn, just outside the door.",
      "Four packs are lined up outside the door, and nobody has come back for them.",
    ],
  },
  "secret-room": {
    ...UNDER_A_SLAB,
    spot: "an old strongbox",
    signs: [
      "An explorer's cloak hangs inside the secret door, rotten with age.",
      "A mason's tools lie inside, as if their owner never left.",
      "A candle has burnt to nothing just inside the secret door.",
      "A prayer for the builders' pardon is cut inside the door.",
      "A small offering of coins lies on the threshold, green with age.",
      "An old, bloody handprint marks the back of the secret door.",
      "GO BACK is scratched on the inside of the secret door.",
      "Someone began to brick this room up, from the outside.",
    ],
  },
  staircase: {
    spot: "the middle stair",
    act: "stepping on the middle stair",
    cue: "A tread sinks",
    look: "The middle tread is unworn, and has a gap under its lip.",
    way: "Stride over the middle tread, or wedge it.",
    signs: [
      "A cut length of rope hangs from the top of the stairs.",
      "A cross is chalked on the top step.",
      "Footprints go a few steps along the stairs, and turn back.",
      "A warning is scratched on the newel post, too worn to read.",
      "NOT THIS WAY is chalked along the handrail.",
      "Candle ends stand on the first few steps, and go no farther.",
      "A basket on a line serves to send things down the stairs.",
    ],
  },
  door: {
    spot: "the door",
    act: "opening the door",
    cue: "The latch clicks twice",
    look: "The latch is stiffer than it should be, and has a second rod.",
    way: "Take the door off its hinges.",
    signs: [
      "A cross is chalked on the doorpost.",
      "A lost glove has been nailed up beside the door.",
      "A thieves' mark on the doorpost has been scratched out.",
      "A roll of lockpicks lies abandoned at the foot of the door.",
      "Someone has started to tunnel around the door.",
      "A crowbar lies before the door, where it was dropped.",
      "Wilted flowers have been laid before the door.",
      "Someone has chalked YOU FIRST beside the door.",
      "A ten-foot pole has been left leaning by the door.",
      "A dropped map has this door circled twice.",
    ],
  },
  container: {
    spot: "a chest",
    act: "opening the chest",
    cue: "The lid catches",
    look: "A thread shows under the lid, drawn tight.",
    way: "Go in by the back of the chest.",
    signs: [
      "Everything here has been looted, but for one chest.",
      "A crowbar lies before a chest, where it was dropped.",
      "A chest has been turned to face the wall.",
      "A hooked pole hangs on a nail, across the room from a chest.",
      "Someone began to saw through the back of a chest here.",
      "A row of notches is cut in the lid of a chest, like a score.",
      "A chest has a fine lock, which nobody has fastened.",
      "A roll of lockpicks lies abandoned beside a chest.",
      "A thieves' mark for danger is chalked on a chest.",
    ],
  },
  treasure: {
    spot: "a silver idol",
    act: "lifting the idol",
    cue: "The idol comes up with a click",
    look: "The idol's weight holds down a little stud.",
    way: "Slide an equal weight into the idol's place.",
    signs: [
      "A silver idol stands in plain view, and nobody has taken it.",
      "An empty sack lies open before a silver idol.",
      "A noose on a pole has been left just short of a silver idol.",
      "A mirror has been set to throw light on a silver idol.",
      "The denizens' tracks pass a silver idol, and never pause.",
    ],
  },
  feature: {
    spot: "an altar",
    act: "touching the altar",
    cue: "The altar shifts under your hand",
    look: "The top of the altar is a separate piece, and moves.",
    way: "Tie the altar's top fast.",
    signs: [
      "Vandals have spoiled everything here but an altar.",
      "A ring of chalk has been drawn around an altar.",
      "Offerings have been thrown at an altar, and not placed.",
      "A scholar's sketch lies before an altar, half done.",
      "One gem has been half pried from an altar.",
    ],
  },
  corpse: {
    spot: "a dead traveler",
    act: "searching or moving the body",
    cue: "The body rolls too easily",
    look: "A thread is sewn to the body's belt.",
    way: "Drag the body off with a grapnel, or cut the purse free without moving it.",
    signs: [
      "A dead traveler lies here, with a fat purse in plain view.",
      "A dead traveler has been dragged here, and posed.",
      "A dead traveler still wears three rings, though the boots are gone.",
      "A dead traveler holds out a scroll case.",
    ],
  },
};
