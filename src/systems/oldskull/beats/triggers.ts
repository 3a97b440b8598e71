import type { DetailId } from "../fittings.ts";

/** What a trigger of table 2-5 adds to a rolled trap. */
export interface TriggerBeats {
  /** How the click starts. Left out, the site's own trigger starts it. */
  readonly cue?: string;
  /** The trigger's line, where it is not just the site's. `#` is what sets off the site's own, and `@` is its spot. */
  readonly label?: string;
  /** It names whoever or whatever it fools. One that watches gives two ways, since it may stand alone. */
  readonly way: string;
  /** Our ruling on whoever works the trap. */
  readonly ruling?: string;
  /**
   * A clue and its closer look. `@` is the site's spot. Each stands beside other sentences, so it names what it speaks
   * of, and the look shows whatever `way` acts on. Ids count them, so add new ones at the end.
   */
  readonly signs: readonly (readonly [clue: string, closerLook: string])[];
}

// biome-ignore format: a table
export const TRIGGER_BEATS: Readonly<Record<DetailId, TriggerBeats>> = {
  fuse: { cue: "A fuse begins to spit", label: "#, which lights the fuse",
    way: "Pinch the fuse out, or run before it burns down.", signs: [
    ["A thin scorch runs along the floor from @.", "A new fuse has been laid in the old burn."],
    ["There is a whiff of saltpeter near @.", "The saltpeter is in a fuse, under a cocked flint."],
    ["Burnt ends of gray twine lie by @.", "The twine is fuse, and more leads into the wall."],
    ["Chips of flint are scattered near @.", "The chips fell from a striker, set over a fuse."]] },
  "water-clock": { cue: "Water begins to drip, steadily", label: "#, which starts the water clock",
    way: "Plug the water clock's spout.", signs: [
    ["One streak of moss grows near @.", "The moss leads up to the spout of a water clock."],
    ["A full pitcher stands near @, with no cup.", "The pitcher serves a water clock in the wall."],
    ["A copper bowl hangs near @, ringed with lime.", "The bowl hangs from a lever, under a spout."],
    ["A wet ladle hangs by @.", "The ladle fills a water clock, with a stoppered spout."]] },
  "clockwork-timer": { cue: "Something begins to tick", label: "#, which starts the gears",
    way: "Put a spike through the timer's gears.", signs: [
    ["Brass filings glitter near @.", "The filings fell from a slot full of gears."],
    ["Something near @ ticks once at each heavy tread.", "The tick is a pawl, barely holding wound gears."],
    ["An oil can has been left by @.", "Drips from the can lead to a panel full of gears."],
    ["A snapped coil spring lies near @.", "The spring came from a niche full of gears."]] },
  "delayed-mechanism": { cue: "A long screw begins to squeal", label: "#, which starts the weight down its screw",
    way: "Prop up the weight on the screw.", signs: [
    ["A lead weight hangs near @, holding nothing shut.", "The lead weight is threaded on a long screw."],
    ["A greasy stripe runs down the wall by @.", "Above the stripe, a weight waits on a long screw."],
    ["A dented sack of straw sits near @.", "Over the sack, a weight waits on a long screw."],
    ["A plumb line hangs near @, quite still.", "The plumb bob is a weight, poised on a long screw."]] },
  "flood-timer": { cue: "Water rushes into a tank", label: "#, which opens the sluice and lifts the float",
    way: "Hole the float, so that it cannot rise.", signs: [
    ["A dry basin near @ has a tide mark.", "In the basin lies a float, tied to a rod."],
    ["A stream murmurs in the wall near @.", "A sluice holds the stream back from a tank with a float."],
    ["Dead minnows lie in a trough by @.", "The trough has a sluice, and a float on a rod."],
    ["Crumbs of cork lie near @.", "The cork came off a float, in a tank under a sluice."]] },
  hourglass: { cue: "Sand begins to whisper", label: "#, which tips the sandglass",
    way: "Lay the sandglass on its side.", signs: [
    ["A pinch of white sand lies near @.", "The white sand leaked from a sandglass on a pivot."],
    ["A carving of Father Time overlooks @.", "Father Time's sandglass is real, and hinged."],
    ["Something winks from a niche near @.", "The niche holds a sandglass, balanced to tip."],
    ["A little funnel has been dropped near @.", "The funnel fits a sandglass, on a pivot in the wall."]] },
  "clockwork-bypass": { way: "Get a denizen's crank, and turn it in the winding hole to switch the trap off.", signs: [
    ["A square socket is let into the wall near @.", "The socket is a winding hole, bright with use."],
    ["A circle is scraped on the wall near @.", "At the circle's center is a winding hole."],
    ["A hook near @ has the outline of a crank behind it.", "Below the hook is a winding hole."],
    ["The stub of a broken crank lies near @.", "The stub fits a winding hole in the wall."]] },
  "key-bypass": { way: "Get a denizen's key to the lock in the wall, which switches the trap off.", signs: [
    ["There is a keyhole in the bare wall near @.", "The keyhole is oiled, and much used."],
    ["Candle drips have built up at one spot near @.", "Above the wax is a small keyhole."],
    ["Half of a broken key lies near @.", "The other half was dug out of a small lock in the wall."],
    ["A key is drawn in charcoal on the wall near @.", "The drawing points to a small lock in the wall."]] },
  "lever-bypass": { way: "Pull the hidden lever, which switches the trap off.", signs: [
    ["One sconce near @ has never held a torch.", "The sconce is polished by many hands, and tilts like a lever."],
    ["One corner near @ is black with thumbprints.", "The thumbprints are thickest on a stone lever, flush with the wall."],
    ["A stool stands near @, with footprints on the seat.", "From the stool, one could reach a lever, made to look like a peg."],
    ["A gargoyle near @ has one shiny horn.", "The shiny horn is hinged at its base, like a lever."]] },
  "password-bypass": { way: 'Say the password, "ashes", which any denizen knows.', signs: [
    ["A stone ear is carved near @.", "The ear is stained by the breath of many whispers."],
    ["A row of words is chalked near @, all crossed out.", "The chalked words are guesses, under a carved ear."],
    ["A stone sentry near @ has a hand cupped to one ear.", "The sentry's ear glows when you speak, and seems to wait."],
    ["WHO GOES THERE? is cut in the stone near @.", "Under the question, a carved ear waits for an answer."]] },
  rune: { cue: "A rune flares", label: "#, which wakes the rune",
    way: "Scrape the trigger rune away with a long blade.", signs: [
    ["One spot near @ glows when your light is turned away.", "The glow is a small rune."],
    ["Drops of silver ink have dried near @.", "Above the ink, a small rune is painted."],
    ["A firefly keeps returning to one stone near @.", "The firefly's stone has a glowing rune on its edge."],
    ["A fine paintbrush has been dropped near @.", "The brush was used on a rune, which still glows."]] },
  "monster-post": { cue: "Something hidden hoots", label: "a trained ape behind the wall springs it on whoever reaches @",
    ruling: "The ape never leaves its cell. Once it has sprung the trap, it screeches for its reward: check for wandering monsters.",
    way: "Keep the ape busy with food, or blind its spy hole with smoke.", signs: [
    ["Chicken bones lie under a chink near @.", "The chink is a spy hole, and an ape breathes behind it."],
    ["There is a reek of wet fur near @.", "The reek comes from a spy hole, where an ape blinks."],
    ["A snore near @ stops as you arrive.", "The snore came from an ape, behind a spy hole."],
    ["A thread of drool runs down the wall near @.", "The drool comes from an ape, at a spy hole."],
    ["A slop bucket stands by the wall near @.", "Over the bucket is a spy hole, with an ape's eye at it."]] },
  "manned-post": { cue: "Someone hidden grunts", label: "a hidden guard springs it on whoever reaches @",
    ruling: "The guard is Odo, a level 1 fighter, who looks away for 20 gp. Once he has sprung the trap, he shuts his slit and runs to warn the nearest lair.",
    way: "Bribe the hidden guard, or blind the slit with smoke.", signs: [
    ["Pipe smoke hangs near @.", "The pipe smoke curls from a slit in the wall."],
    ["Dice rattle somewhere near @, and stop.", "The rattle came from a slit, where a lamp is hastily covered."],
    ["A freshly filled lamp lights @.", "The lamp is placed to suit a slit in the far wall."],
    ["Someone stifles a cough near @.", "The cough came from a slit in the wall."],
    ["Fresh apple cores lie near @.", "The cores were pushed out through a slit in the wall."]] },
  "imprisoned-faerie": { cue: "A tiny voice giggles", label: "a spellbound imp springs it on whoever reaches @",
    ruling: "The imp cannot fight. Any blade will pry its grille off, and for that it tells of one trap ahead.",
    way: "Offer the imp its freedom, or keep it laughing while a friend slips by.", signs: [
    ["Someone very small is humming near @.", "The humming comes from a grille, where an imp holds a cord."],
    ["A thimble of milk stands near @.", "The milk is for an imp, who holds a cord behind a grille."],
    ["Tiny rude drawings cover a patch of wall near @.", "The artist is an imp, who holds a cord behind a grille."],
    ["A pebble hits you on the ear as you near @.", "An imp threw the pebble, and holds a cord behind a grille."]] },
  "imprisoned-spirit": { cue: "A cold sigh passes you", label: "the spirit in the urn springs it on whoever reaches @",
    ruling: "The spirit cannot fight, and is turned as a ghoul. Whoever promises it burial gets no sleep until its urn is in the ground.",
    way: "Turn the spirit in the urn, or promise it burial.", signs: [
    ["Frost furs one brick near @.", "Behind the frosted brick is a funeral urn."],
    ["Someone is weeping near @, very faintly.", "The weeping comes from an urn, walled up in a niche."],
    ["A grave candle burns blue near @.", "The blue flame leans toward a walled-up urn."],
    ["A name writes itself in the dust near @.", "The same name is on an urn, walled up in a niche."]] },
  "unseen-servant": { cue: "A catch lifts by itself", label: "an unseen servant springs it on whoever reaches @",
    way: "Throw a sack over the unseen servant, or spill something for it to clean up.", signs: [
    ["A broom stands upright near @, leaning on nothing.", "Something unseen holds the broom, beside a small catch."],
    ["A rag is polishing the wall near @, by itself.", "Something unseen works the rag, beside a small catch."],
    ["A cushion near @ is dented, as if sat on.", "Something unseen sits there, beside a small catch."],
    ["A tray floats in the air near @.", "Something unseen holds the tray, beside a small catch."]] },
  "spoken-command": { cue: "The word echoes too long", label: "saying the written word aloud near @",
    way: "Stop the carved ear with clay, before anyone reads the word out.", signs: [
    ["A plaque by @ reads: Friends, say ENTER.", "Under the plaque, a carved ear waits for that word."],
    ["The word AZRAKEL is painted by @, with its stresses marked.", "Beside the painted word, a carved ear hums at its first syllable."],
    ["Someone has scratched NEVER SAY GOLD near @.", "Above the scratched warning is a carved ear."],
    ["A sign by @ reads: For help, call KEEPER.", "Under the sign, a carved ear waits for that word."]] },
  "heat-detection": { cue: "A sigil blushes red", label: "the sigil senses a warm body at @",
    way: "Hide your warmth in soaked blankets, or cover the sigil with thrown mud.", signs: [
    ["A carved viper faces @.", "A sigil on the viper's snout reddens at any warmth."],
    ["A red spot near @ brightens as a torch goes by.", "The red spot is a sigil, which reddens as a warm hand draws near."],
    ["Mildewed blankets are piled near @.", "Beyond the blankets, a sigil glows faintly at the warmth of your breath."],
    ["A carved salamander clings to the wall near @.", "A sigil on the salamander reddens as a warm hand draws near."]] },
  "life-detection": { cue: "A sigil throbs like a heart", label: "the sigil senses a living thing at @",
    way: "Chip the sigil away with sling stones, or push a live rat up to it on a pole.", signs: [
    ["The only footprints near @ are a skeleton's.", "Over the bony prints, a sigil beats in time with your pulse."],
    ["An empty birdcage on a pole lies near @.", "Someone held the cage up to a sigil, which quickens as you lean in."],
    ["A garnet near @ flickers in a steady rhythm.", "A sigil in the garnet is keeping time with your heart."],
    ["A carved vulture watches @.", "A sigil on the vulture's breast beats in time with your pulse."]] },
  "light-detection": { cue: "A sigil drinks your light", label: "the sigil senses a light carried up to @",
    way: "Hood your lights and go by touch, or soot the sigil over from afar.", signs: [
    ["Snuffed torches are stacked near @.", "Past the torches is a sigil, which stirs at every gleam."],
    ["A crystal eye overlooks @.", "The eye's pupil is a sigil, which narrows in your light."],
    ["The glowing lichen has been scraped away around @.", "Where the lichen was, a sigil stirs at every gleam."],
    ["A carved sunflower near @ turns toward your light.", "The flower's heart is a sigil, which stirs at every gleam."]] },
  "motion-detection": { cue: "A sigil flashes", label: "the sigil senses quick movement at @",
    way: "Move an inch at a time, or blind the sigil with thrown mud.", signs: [
    ["A banner near @ is nailed flat on every side.", "Opposite the banner, a sigil twitches whenever anything stirs."],
    ["A carved cat stares at @.", "Sigils in the cat's eyes follow a waved hand, and lose a still one."],
    ["Snail trails cross the floor near @, but no footprints.", "Above the trails, a sigil flickers at each quick gesture."],
    ["A crystal pendant near @ swings when you do.", "A sigil in the pendant copies every quick movement."]] },
  "proximity-detection": { cue: "A hum rises to a shriek", label: "the sigil senses anyone who reaches @",
    way: "Spoil the sigil with thrown mud, or chip it away with sling stones.", signs: [
    ["A curve of soot is drawn on the floor near @.", "Beyond the curve is a sigil, which brightens as you approach."],
    ["Your teeth begin to ache near @.", "The ache comes from a sigil, and eases with each step back."],
    ["An arc of pebbles has been laid out near @.", "The pebbles mark how near one may go before a sigil wakes."],
    ["A stone hound near @ begins to growl.", "A sigil on the hound's collar dims with each step back."]] },
  "sound-detection": { cue: "Your own noise comes back louder", label: "the sigil hears a noise at @",
    way: "Go unarmored on muffled feet, or cast Silence on the sigil.", signs: [
    ["Felt slippers stand in a row near @.", "Beyond the slippers, a sigil ripples at every word."],
    ["There is no echo near @.", "The echoes are drawn into a sigil shaped like a shell."],
    ["A carved bat hangs near @.", "Sigils in the bat's ears flicker at every sound."],
    ["A statue near @ holds a finger to its lips.", "A sigil on the statue's brow ripples at every word."]] },
  "pressure-plate": { cue: "A flagstone sinks", label: "a pressure plate near @",
    way: "Step over the plate, or wedge it.", signs: [
    ["One flagstone near @ is quite unworn.", "The unworn flagstone rocks a little."],
    ["The floor near @ is wet, but for four dry joints.", "The four dry joints frame a loose slab."],
    ["Oil has seeped up around a flagstone near @.", "The oily flagstone sits on a rod."],
    ["A sack of stones on a rope lies near @.", "The sack was dragged up to one loose flagstone, and left."]] },
  tripwire: { cue: "A wire plucks at your shin", label: "a tripwire near @",
    way: "Step over the wire, or tie it off and cut it.", signs: [
    ["A row of droplets hangs in the air near @.", "The droplets are beaded on a wire."],
    ["A feather hangs in midair near @, at shin height.", "The feather is caught on a blackened wire."],
    ["An iron ring is screwed into the wall, low down by @.", "A taut wire runs from the ring."],
    ["A moth rests on empty air near @.", "The moth is sitting on a wire."]] },
};
