import type { Sign, TriggerKind } from "../mechanism.ts";
import { sign } from "../shorthand.ts";

/** What each fitting leaves to be seen in each place, whatever it is wired to. A sign's place in its list is part of an id, so add new ones at the end. */
export const FANTASY_SIGNS: Readonly<Record<TriggerKind, readonly Sign[]>> = {
  plate: [
    sign(
      "The path worn down this passage splits in two, and joins again.",
      "The slab that it goes round is unworn, and stands a little proud.",
      "corridor",
    ),
    sign(
      "Water lies in every joint of the paving but four.",
      "Those four frame one slab, and drain into a hollow under it.",
      "corridor",
    ),
    sign(
      "A wheel rut runs down the passage, and stops for one stride.",
      "The barrow was lifted over a single slab, which rocks.",
      "corridor",
    ),
    sign("Someone has chalked a small cross low on each wall.", "The slab between them rings hollow.", "corridor"),
    sign(
      "A plank lies along one side of the passage, over nothing.",
      "Its ends rest on bricks, so that it clears one flagstone.",
      "corridor",
    ),
    sign(
      "Two handprints are worn black, one on each wall.",
      "People swing themselves over the slab between them.",
      "corridor",
    ),
    sign(
      "Pale toadstools line the passage, but for one gap.",
      "There the paving is edged with grease in place of earth.",
      "corridor",
    ),
    sign(
      "A dotted line of pole marks runs ahead, and stops.",
      "The last is on a slab that sits lower than its neighbours. The pole was too light.",
      "corridor",
    ),
    sign(
      "The dust stops in a straight line, partway across the room.",
      "The bare flagstone rocks by a hair's breadth. Air moves at its edge.",
      "room",
    ),
    sign(
      "One tile of the floor's pattern has been laid the wrong way round.",
      "It has been lifted and put back, and rests on something springy.",
      "room",
    ),
    sign(
      "A small rug is nailed down in the middle of the floor.",
      "It hides the edges of a board that dips under a finger.",
      "room",
    ),
    sign(
      "The furniture is set so that there is only one easy way across.",
      "That way narrows to a single flagstone, with no mortar round it.",
      "room",
    ),
    sign(
      "Candle drips cross the room, and make a wide bend round nothing.",
      "Inside the bend is a square of floor that stands a hair higher than the rest.",
      "room",
    ),
    sign(
      "A sack of sand sits by itself, with a long cord tied to it.",
      "It was brought to test one slab, which stands a little proud. Nobody dared to throw it.",
      "room",
    ),
    sign(
      "One flagstone is a different grey from the rest.",
      "It is a thin slab on springs, with a gap all round it.",
      "room",
    ),
    sign(
      "Spilled grain lies thick on the floor, but for one square outline.",
      "The grains have trickled down a crack on all four sides.",
      "room",
    ),
    sign("Every step is worn hollow but one.", "That one has sharp edges, and a gap beneath its lip.", "stairs"),
    sign(
      "One step is cracked, as if by heavy landings.",
      "People stride over the step before it, which is loose.",
      "stairs",
    ),
    sign("A knot of red wool is tied round the handrail.", "The tread beside it is hinged at the back.", "stairs"),
    sign("One stair is a finger higher than the others.", "It sits on a pair of springs.", "stairs"),
    sign(
      "The stair carpet is cut through, above and below one tread.",
      "The cuts let that tread move by itself.",
      "stairs",
    ),
    sign(
      "A trickle runs down the stairs, and vanishes halfway.",
      "It drains behind one step, and drips on metal.",
      "stairs",
    ),
    sign(
      "The steps are numbered in chalk, and one number is left out.",
      "The step that has none is loose in its bed.",
      "stairs",
    ),
    sign("Oil has soaked out from under one tread.", "A rod goes down from that tread into the masonry.", "stairs"),
  ],
  wire: [
    sign(
      "A row of water drops hangs in the air, just above the floor.",
      "They are beaded on a thread that crosses the passage.",
      "corridor",
    ),
    sign(
      "The footprints here all take one very long stride.",
      "At that spot, a dull line runs from wall to wall.",
      "corridor",
    ),
    sign(
      "A straw is balanced on nothing, at the height of your shin.",
      "It has fallen across a black horsehair, drawn tight.",
      "corridor",
    ),
    sign(
      "A small iron eye is screwed into the foot of the wall.",
      "A wire passes through it, crosses the passage and goes up a crack.",
      "corridor",
    ),
    sign(
      "Your light throws a thin, straight shadow across the paving.",
      "It is cast by a cord, a hand above the ground.",
      "corridor",
    ),
    sign(
      "The draft in this passage sings one faint note.",
      "The note comes from low down, and stops if you shield a spot with your cloak.",
      "corridor",
    ),
    sign("A line of rust spots crosses the floor.", "They have dripped from a wire just above.", "corridor"),
    sign(
      "Two heavy chairs face each other from opposite walls.",
      "Both are bolted down, and a gut string joins their legs.",
      "room",
    ),
    sign(
      "A spider has built its web out in the open, close to the floor.",
      "The top of the web hangs from a strand far too thick to be its own.",
      "room",
    ),
    sign(
      "An empty spool and a pair of snips lie in a corner.",
      "The wire from that spool is strung across the room, blacked with soot.",
      "room",
    ),
    sign("The rushes on the floor are heaped in one long ridge.", "They have been combed up to hide a cord.", "room"),
    sign(
      "Every pillar is sound, but two have a groove round the foot.",
      "A fine wire is seated in the grooves.",
      "room",
    ),
    sign("A tuft of fur hovers near the middle of the floor.", "It is snagged on a barbed thread.", "room"),
    sign(
      "The hem of a wall hanging is pulled out into a point.",
      "A thread is sewn to it, and runs taut across the room.",
      "room",
    ),
    sign("One baluster is bent inward at its foot.", "A tight wire pulls on it, across the step.", "stairs"),
    sign("A dropped glove has stopped halfway down, on the very edge of a step.", "It leans on a thread.", "stairs"),
    sign(
      "There is a fresh drill hole beside one step, with dust beneath it.",
      "A cord comes out of it and crosses the stair.",
      "stairs",
    ),
    sign("Ivy has crept across the stairs in one dead straight line.", "It is growing along a wire.", "stairs"),
    sign(
      "The wall is scuffed by knees, all at one step.",
      "Those who use the stairs lift their legs high there, over a fine line.",
      "stairs",
    ),
    sign("A tiny pulley is tucked under the handrail.", "Its cord drops to the tread, and runs across.", "stairs"),
  ],
  floor: [
    sign(
      "For a few strides, the passage sounds like a drum.",
      "That stretch is thin stone on a wooden frame.",
      "corridor",
    ),
    sign(
      "A row of pegs runs along one wall, at the height of a hand.",
      "They are polished by use. People cross here without touching the floor.",
      "corridor",
    ),
    sign(
      "The rats' trail leaves the floor and follows a ledge.",
      "It comes down again beyond a stretch that trembles when tapped.",
      "corridor",
    ),
    sign(
      "The paving ahead has joints that are too regular.",
      "They are only scratched on. The whole stretch is one piece.",
      "corridor",
    ),
    sign(
      "The middle of the room is bare, and all its contents are round the edges.",
      "The bare part is ringed by a hairline crack.",
      "room",
    ),
    sign(
      "A puddle on the floor shivers whenever anyone moves.",
      "The floor beneath it is not fixed to the walls.",
      "room",
    ),
    sign("The floor sags very slightly toward its centre.", "It is canvas and plaster, over a catch.", "room"),
    sign(
      "A chair stands in the open, with no dust under it.",
      "It is glued down, so that it stays put when the floor moves.",
      "room",
    ),
  ],
  latch: [
    sign(
      "The door has two keyholes, and only one is scratched.",
      "The other is a peephole, for checking that a rod inside is set.",
      "door",
    ),
    sign(
      "The door's keyhole is worn bright, and its latch is hardly marked.",
      "Those who live here always use the key. The latch is tied to something inside.",
      "door",
    ),
    sign(
      "The door is thicker than its frame.",
      "A second skin has been nailed on, and something slides within when the latch stirs.",
      "door",
    ),
    sign(
      "A scrap of red rag is tied to the door.",
      "It hangs from the latch, as a warning. A wire runs from there into the frame.",
      "door",
    ),
    sign(
      "The hinges are red with rust, but the latch gleams with oil.",
      "It is stiffer than it should be, as if it lifted something else as well.",
      "door",
    ),
    sign(
      "A skeleton key has been left in the lock.",
      "It is turned halfway. Whoever turned it did not stay to take it out.",
      "door",
    ),
    sign(
      "The plaster has been patched in a strip, from the doorpost to the ceiling.",
      "The strip is hollow, and begins level with the latch.",
      "door",
    ),
    sign(
      "'Use your KEY' is scratched on the door.",
      "The latch would lift without one, but it drags a wire along.",
      "door",
    ),
    sign(
      "A beggar's mark is cut into the doorpost: a circle, struck through.",
      "It means 'do not try this one'. An arrow points at the latch.",
      "door",
    ),
    sign("The door ticks when the draft leans on it.", "A spring behind the latch is at full cock.", "door"),
    sign(
      "The chest is bolted to the floor, though it is too heavy to lift.",
      "One bolt is a tube, with a rod running down it from the hasp.",
      "chest",
    ),
    sign(
      "A good lockpick lies in the dust before the chest.",
      "Its owner got as far as the latch, which has a wire on it.",
      "chest",
    ),
    sign(
      "The chest's lid is dusty, and its hasp is clean.",
      "Someone comes to tend the hasp, and never opens the lid.",
      "chest",
    ),
    sign(
      "The chest has been turned to face the wall.",
      "Someone did not want its latch knocked by accident. A wire leaves the hasp.",
      "chest",
    ),
    sign(
      "A thread of gut shows under the rim of the lid.",
      "It is tied to the tongue of the latch, and is tight.",
      "chest",
    ),
    sign(
      "The chest has a fine lock, and has been left unlocked.",
      "Turning the key would not lock it. It would only unhook something from the latch.",
      "chest",
    ),
    sign(
      "Someone began to saw through the back of the chest.",
      "They had looked at the latch first, and scratched a skull beside it.",
      "chest",
    ),
    sign(
      "The lock plate is held by new screws in old wood.",
      "It stands out from the chest, with room behind for more than a lock.",
      "chest",
    ),
    sign(
      "A row of notches is cut in the chest's lid, like a score.",
      "The newest is still pale. Beside it is a little drawing of a hand on a latch.",
      "chest",
    ),
  ],
  lever: [
    sign(
      "Of two levers by a barred gate, only the iron one shows any wear.",
      "The brass one is furred with dust, though it is labelled most invitingly.",
      "console",
    ),
    sign(
      "The labels on a gate's two levers have been changed about.",
      "'Open' now hangs on the brass one, but its nail holes match the iron one.",
      "console",
    ),
    sign(
      "A gate has two levers, and a rag is knotted round the brass one.",
      "It is there to be felt in the dark. The iron one is worn smooth by hands.",
      "console",
    ),
    sign(
      "There are two levers, and only one gate for them to work.",
      "The iron one is as old as the gate. The brass one has a new chain, which goes into the wall.",
      "console",
    ),
    sign(
      "A long cord is tied to one of a gate's two levers, and trails away round the corner.",
      "Someone trusted the brass one too little to stand near it. The iron one has no cord.",
      "console",
    ),
    sign(
      "The gatekeeper's stool is chained well over to one side of the two levers.",
      "From there the iron one is in reach, and the brass one is not.",
      "console",
    ),
    sign(
      "A rhyme is scratched above a gate's two levers.",
      "It runs, 'Iron to pass, and a fool pulls brass.'",
      "console",
    ),
    sign(
      "One of the two levers by a barred gate quivers, all by itself.",
      "It is the brass one, and it is holding something back. The iron one is still.",
      "console",
    ),
  ],
  ward: [
    sign(
      "A column of ants crosses the passage, and will not go a step farther along it.",
      "They are following the edge of a line of tiny runes.",
      "corridor",
    ),
    sign(
      "Your flame leans backward at one point in the passage.",
      "It does so all along a band of runes, over floor, walls and roof.",
      "corridor",
    ),
    sign(
      "The walls are greasy at one spot, as if people stop and lean there.",
      "They pause to say something. A carved ear is just ahead.",
      "corridor",
    ),
    sign(
      "One course of the stonework is a ring of white marble.",
      "Every block in the ring bears the same small letter.",
      "corridor",
    ),
    sign(
      "A ring of salt has been swept into the cracks of the floor.",
      "It lies in grooves, and the grooves are writing.",
      "room",
    ),
    sign(
      "The cobwebs all stop at the same distance from the far wall.",
      "Under their edge runs a thread of silver, set in the floor.",
      "room",
    ),
    sign(
      "Four small statues stand in the corners, each with a finger to its lips.",
      "Scratched runes join their feet, and wait for a word.",
      "room",
    ),
    sign(
      "Your shadows all point to the middle of the room.",
      "They bend where they cross a faint circle of runes.",
      "room",
    ),
    sign(
      "The face of one step is carved, and all the rest are plain.",
      "The carving is a question, in an old script.",
      "stairs",
    ),
    sign(
      "Halfway up the stair, your ears pop.",
      "It happens just short of one step, which is edged with runes.",
      "stairs",
    ),
    sign(
      "Stubs of candle stand at both ends of one step.",
      "They were burnt for a rite. A line of wax letters joins them.",
      "stairs",
    ),
    sign(
      "Leaves have blown down the stairs, and heaped up against nothing.",
      "A row of runes lies under the heap.",
      "stairs",
    ),
    sign(
      "The lintel says 'Speak, and be known'.",
      "Smaller runes run down both posts, and meet across the sill.",
      "door",
    ),
    sign(
      "Iron nails are driven into the threshold, in a pattern.",
      "They spell a word, and hum when a foot comes near.",
      "door",
    ),
    sign(
      "The door's paint is fresh in a band all round its edge.",
      "Runes show through it, when the light is held low.",
      "door",
    ),
    sign(
      "A dried herb and a bird's skull hang over the door.",
      "Their cord is inked with runes, which tighten as you approach.",
      "door",
    ),
  ],
  sigil: [
    sign(
      "The door's push plate is engraved, and quite unworn.",
      "The wood above it is black with handprints. The engraving is one unbroken line.",
      "door",
    ),
    sign(
      "One knot in the door's grain seems to be looking at you.",
      "It is burnt in, with a fine point, just where you would push.",
      "door",
    ),
    sign(
      "A faint glimmer outlines a hand on the door.",
      "Inside the outline is a sign that shifts when you blink.",
      "door",
    ),
    sign(
      "A chalk ring has been drawn round the door's handle.",
      "Inside it a tiny sign is cut, just where a thumb would press.",
      "door",
    ),
    sign("The chest is sealed with wax that is still soft.", "It is years old. The stamp in it turns slowly.", "chest"),
    sign(
      "Dust will not settle on one part of the lid.",
      "The clean part is a star, drawn where a thumb would lift.",
      "chest",
    ),
    sign(
      "The chest's lock has no keyhole.",
      "It has a sign inlaid in place of one, and the sign glimmers as a hand comes near.",
      "chest",
    ),
    sign(
      "The crest on the chest has one line too many.",
      "The extra line loops down to the catch, and crawls when you look away.",
      "chest",
    ),
    sign(
      "One of the controls has a jewel in it, and the rest are plain.",
      "A tiny figure is cut in the underside of the jewel.",
      "console",
    ),
    sign(
      "The controls glow faintly when your light is turned away.",
      "The glow is a single looping mark, drawn across the grips.",
      "console",
    ),
    sign(
      "A wizard's mark is painted over the maker's name.",
      "Its tail runs on, as fine as a hair, up the handiest lever.",
      "console",
    ),
    sign("The handles are wrapped in parchment.", "It is written on the inside, and the ink is still wet.", "console"),
  ],
};
