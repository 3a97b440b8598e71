import type { Sign, TriggerKind } from "../mechanism.ts";
import { sign } from "../shorthand.ts";

/** What each fitting leaves to be seen in each place, whatever it is wired to. A sign's place in its list is part of an id, so add new ones at the end. */
export const SCIENCE_FICTION_SIGNS: Readonly<Record<TriggerKind, readonly Sign[]>> = {
  plate: [
    sign(
      "A cleaning drone's track swerves round one deck plate.",
      "That plate is filthy, and stands a little proud.",
      "corridor",
    ),
    sign(
      "The guide stripe on the floor is broken for one stride.",
      "The panel there was swapped for one that gives underfoot.",
      "corridor",
    ),
    sign("One floor panel has no screws in it.", "It floats on four small pads, each with a lead.", "corridor"),
    sign(
      "A cargo trolley has been left on its side, halfway along.",
      "Someone tried to lift it over one floor panel, rather than wheel it across.",
      "corridor",
    ),
    sign(
      "Boot marks run along the pipe at the foot of the wall.",
      "The crew walk the pipe here, to keep off a panel that clicks.",
      "corridor",
    ),
    sign(
      "The deck hums under your feet, but for one quiet patch.",
      "That patch is not touching the frame.",
      "corridor",
    ),
    sign(
      "A wet-floor sign stands in a bone-dry corridor.",
      "It is glued down, beside a panel with a gap all round.",
      "corridor",
    ),
    sign(
      "Two strips of tape cross the corridor, a long step apart.",
      "Between them, the plating dips under a finger.",
      "corridor",
    ),
    sign(
      "A new mat lies in the middle of a worn-out floor.",
      "A flat ribbon of wire runs from under one corner.",
      "room",
    ),
    sign(
      "The crates are stacked to leave a single way across.",
      "It narrows to one tile, which is thicker than the rest.",
      "room",
    ),
    sign(
      "A freight scale stands against the wall, with its platform missing.",
      "The platform has been let into the floor and painted over.",
      "room",
    ),
    sign("One floor tile has no dust in its seams.", "Air puffs from them when you press beside it.", "room"),
    sign(
      "A chair's wheel marks loop all over the room, but for one square.",
      "That square rocks by a hair's breadth.",
      "room",
    ),
    sign(
      "A small readout by the skirting says 0.0.",
      "It flickers when you stamp near the middle of the room.",
      "room",
    ),
    sign(
      "A spare floor tile leans in the corner, with glue on its back.",
      "The one that took its place is a shade too bright, and sits on springs.",
      "room",
    ),
    sign(
      "A ball bearing has rolled to rest in a square groove.",
      "The groove goes right round a panel, and is deep.",
      "room",
    ),
    sign("The grip tape is worn off every step but one.", "That one flexes, and has a switch under it.", "stairs"),
    sign("One tread is solid, in a flight of open mesh.", "It is a shallow box, with a cable at the back.", "stairs"),
    sign("A cable tie is fastened round the handrail, holding nothing.", "It marks a step that is hinged.", "stairs"),
    sign(
      "The step lights are all lit but one.",
      "Its power has been borrowed for something beneath the tread.",
      "stairs",
    ),
    sign(
      "One step is dented, as if by many heavy landings.",
      "People jump the one before it, which is loose.",
      "stairs",
    ),
    sign("The stairs ring like a scale of bells, with one dull note.", "The dull step is mounted on rubber.", "stairs"),
    sign(
      "The number 13 is written at the foot of the stairs, and underlined.",
      "The thirteenth step has bright new bolts.",
      "stairs",
    ),
    sign(
      "A spill has run down the stairs, and skipped a step.",
      "It drained through a gap behind that tread.",
      "stairs",
    ),
  ],
  wire: [
    sign("Beads of condensation hang in a row above the deck.", "They are strung on a clear filament.", "corridor"),
    sign(
      "A scrap of wrapper flutters in midair, near the floor.",
      "It is caught on a line that crosses the corridor.",
      "corridor",
    ),
    sign(
      "Two magnets are stuck to the walls, facing each other at shin height.",
      "A hair-fine strand is stretched between them.",
      "corridor",
    ),
    sign(
      "The prints in the grime all take one high, long step.",
      "There is a thread at that spot, as grey as the deck.",
      "corridor",
    ),
    sign(
      "Your lamp draws one bright scratch across the dark.",
      "It moves when you do. It is light on a wire.",
      "corridor",
    ),
    sign(
      "A floor drone waits in the corridor, nudging forward and backing off.",
      "Its bumper has found a line that you can barely see.",
      "corridor",
    ),
    sign("The air vent makes a thin, steady note here.", "It is blowing across something taut, low down.", "corridor"),
    sign("A fishing reel is taped to a table leg.", "Its line runs out across the room, and is tight.", "room"),
    sign(
      "Loose cables lie all over the floor, and one does not lie flat.",
      "It is plugged into nothing, and is tied off at both ends.",
      "room",
    ),
    sign(
      "Two lockers on opposite walls stand open by the same crack.",
      "A filament runs from one to the other.",
      "room",
    ),
    sign(
      "A pair of cutters and some snipped ends lie on a shelf.",
      "The rest of that wire is strung just above the floor.",
      "room",
    ),
    sign("A line of lint floats across the room.", "It clings to a charged thread.", "room"),
    sign(
      "A potted plant has one leaf sliced halfway through.",
      "It has grown against a strand that runs to the far wall.",
      "room",
    ),
    sign(
      "A dab of glow paint marks the foot of each side wall.",
      "With the lights off, a faint line joins the dabs.",
      "room",
    ),
    sign("A blob of sealant is stuck on each side of one step.", "A filament is anchored in them.", "stairs"),
    sign("A dropped ration tube has stopped on the very lip of a step.", "It is leaning on a line.", "stairs"),
    sign(
      "One upright of the railing has a bright ring worn round it.",
      "A wire is looped there, and crosses the tread.",
      "stairs",
    ),
    sign("Metal shavings lie on one step.", "They fell from a new hole, out of which a thread runs.", "stairs"),
    sign(
      "The handrail is polished at one spot, on both sides.",
      "People vault there, over something at ankle height.",
      "stairs",
    ),
    sign(
      "A ring pull dangles under the stairs.",
      "It is the weight that keeps a line taut across the step above.",
      "stairs",
    ),
  ],
  floor: [
    sign("For a few strides, the corridor booms underfoot.", "That stretch has no frame beneath it.", "corridor"),
    sign(
      "Cargo straps hang in a row from the ceiling.",
      "They are grimy with use. The crew swing across here.",
      "corridor",
    ),
    sign("The deck's rivets look oddly flat ahead.", "They are printed on one thin sheet.", "corridor"),
    sign("Everything in the room is bolted to the walls.", "The floor does not quite meet them.", "room"),
    sign(
      "Hazard stripes show through the paint on the floor.",
      "They outline an old cargo hatch, which is on its catch.",
      "room",
    ),
    sign(
      "A cup of water on the floor shivers at each step.",
      "The whole middle of the deck is hanging from one side.",
      "room",
    ),
  ],
  latch: [
    sign(
      "The door's manual release is polished, and its card reader is dusty.",
      "The polish is fresh, to invite a hand. The release has an extra contact.",
      "door",
    ),
    sign(
      "The door frame has one more conduit than the others that you have passed.",
      "It starts at the latch.",
      "door",
    ),
    sign(
      "A pry bar lies on the deck before the door.",
      "It made one dent beside the latch. Nobody came back for it.",
      "door",
    ),
    sign(
      "A note on the door says 'Card ONLY. We mean it.'",
      "The handle turns freely, and pulls on something besides the bolt.",
      "door",
    ),
    sign(
      "A maintenance tag on the door says 'Modified: ask first'.",
      "It is wired to the handle, which has a second contact behind it.",
      "door",
    ),
    sign(
      "The inspection seal on the lock has been slit and glued back.",
      "A second switch has been squeezed in behind the latch.",
      "door",
    ),
    sign(
      "A strip of red tape is wound round the door handle.",
      "It covers a thin lead, which runs into the frame.",
      "door",
    ),
    sign("The door's handle sits a few degrees off level.", "A spring is pulling on it from inside the frame.", "door"),
    sign(
      "One screw in the lock plate is a different kind from the rest.",
      "It anchors a wire, which runs off inside the wall.",
      "door",
    ),
    sign(
      "The container is meant to be carried, but is welded down.",
      "A lead runs through the weld, up to the catch.",
      "chest",
    ),
    sign(
      "The container has three catches, and the maker's picture shows two.",
      "The third closes nothing, and is linked to the other two.",
      "chest",
    ),
    sign("A corner of foil sticks out from under the lid.", "It is one half of a contact.", "chest"),
    sign(
      "The shipping label says to open at the other end.",
      "The other end has been cut and taped many times. The latch has never been used.",
      "chest",
    ),
    sign(
      "A set of bypass tools is laid out neatly in front of the container.",
      "One is still in the latch. Their owner left in a hurry.",
      "chest",
    ),
    sign(
      "The container is bigger outside than its stated volume allows.",
      "The extra is all in the wall behind the latch.",
      "chest",
    ),
    sign(
      "The container has been turned so that its latch faces the wall.",
      "'NO' is written on the latch in marker.",
      "chest",
    ),
    sign(
      "Everything here is dusty but the container's hasp.",
      "It has been serviced this month, and the hinges have not.",
      "chest",
    ),
    sign(
      "A strip of tape holds the container's latch down.",
      "Someone wanted it not to be knocked. It is under tension.",
      "chest",
    ),
  ],
  lever: [
    sign(
      "The console is awake, and shows just the file that you would want.",
      "It is a still picture. Any key would close a circuit behind it.",
      "console",
    ),
    sign(
      "A sticky note on the screen says 'LOG IN FIRST!!'",
      "The keys are live even while it is locked, and one lead leaves by the back.",
      "console",
    ),
    sign(
      "The operator's chair lies on its back by the console.",
      "Someone left it in a hurry, after one key. A new lead runs from under that key.",
      "console",
    ),
    sign("The console has two power cords.", "One draws no power. It carries a signal out.", "console"),
    sign(
      "A skull is drawn in the dust on the console's screen.",
      "An arrow leads from it to a lead that does not belong, at the back.",
      "console",
    ),
    sign(
      "The log-in screen counts three failed tries, and no successes.",
      "The tries are months apart, and each stops after one key.",
      "console",
    ),
    sign(
      "The console's case is held shut with tape.",
      "A relay has been added inside, and it does not quite fit.",
      "console",
    ),
    sign(
      "A mug of coffee has dried up on the console, beside a visitor's pass.",
      "The visitor got as far as one key, which is still down.",
      "console",
    ),
  ],
  ward: [
    sign(
      "A red dot slides over your sleeve, and is gone.",
      "It comes from a pinhole in the wall, and there is another opposite.",
      "corridor",
    ),
    sign(
      "Dust sparkles in one thin sheet across the corridor.",
      "The sheet is light, from a slot in the ceiling.",
      "corridor",
    ),
    sign(
      "The wall is rubbed shiny in one patch, at the height of a hand.",
      "People stop and lean there, just short of a row of lenses.",
      "corridor",
    ),
    sign(
      "Everyone's comm unit chirps at the same point in the corridor.",
      "They are picking up an emitter in the wall, which faces a lens.",
      "corridor",
    ),
    sign("A small mirror is glued in each corner of the room.", "They pass a beam from one to the next.", "room"),
    sign(
      "A faint red line sweeps to and fro across the floor.",
      "It comes from a lens by the skirting, and pauses at anything new.",
      "room",
    ),
    sign(
      "A line has faded into the carpet, straight across the room.",
      "A beam has been shining along it for years.",
      "room",
    ),
    sign(
      "An empty can of fog spray lies on the floor.",
      "Its residue shows a row of lenses along the skirting.",
      "room",
    ),
    sign("One step has a reflector at its end.", "A tiny emitter faces it from the other.", "stairs"),
    sign("A moth flashes bright each time that it crosses the stairwell.", "It is flying through a beam.", "stairs"),
    sign(
      "The knees of many trousers have polished three of the steps.",
      "People crawl there, under a pair of lenses.",
      "stairs",
    ),
    sign(
      "A turnstile has been taken off the landing, leaving its posts.",
      "The posts are still powered, and face each other.",
      "stairs",
    ),
    sign("The door frame is deeper than the wall.", "It is lined with little dark windows.", "door"),
    sign("A green line blinks across the threshold every few seconds.", "It pauses on the toe of your boot.", "door"),
    sign(
      "A small amber light is set in the door frame, at the height of your hip.",
      "It is an emitter, and shines on a lens in the other side.",
      "door",
    ),
    sign("The paint on one doorpost has a neat row of pale spots.", "Each faces a lens in the other post.", "door"),
  ],
  sigil: [
    sign("The door's push plate is glass, and spotless.", "A faint grid lights under it as a hand comes near.", "door"),
    sign("A rubber hand lies by the door.", "It has someone's prints moulded on it, and did not work.", "door"),
    sign(
      "There is one perfect handprint on the door, and no others.",
      "The same person has touched the same spot hundreds of times.",
      "door",
    ),
    sign(
      "The door's handle is as warm as skin.",
      "There are sensors in the grip, waiting for a pulse that they know.",
      "door",
    ),
    sign(
      "The container's lock is a smooth black oval.",
      "It is the size of a palm, and wakes when breathed on.",
      "chest",
    ),
    sign(
      "Strips of clear tape are stuck along the container's edge.",
      "Someone was lifting fingerprints, to try on the lid.",
      "chest",
    ),
    sign(
      "The container murmurs 'Hello' and a stranger's name.",
      "It asks again as your hand nears the lid, less warmly.",
      "chest",
    ),
    sign(
      "A packet of screen wipes is tied to the container.",
      "They are for one patch of the lid, which must be clean to read.",
      "chest",
    ),
    sign("The console's wrist rest has a seam of light in it.", "It is scanning for the veins of one hand.", "console"),
    sign("The keys are blank, and slightly sticky.", "Together they read the whole hand.", "console"),
    sign(
      "A glove has been left on the console, with its fingertips cut off.",
      "The operator needed bare skin to be recognized.",
      "console",
    ),
    sign(
      "The outline of a six-fingered hand glows beside the screen.",
      "The whole panel is a reader, and expects that hand.",
      "console",
    ),
  ],
};
