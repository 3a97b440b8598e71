import type { Moment } from "../neutral/beats.ts";
import { type SampleChoices, type Traits, triggersOf } from "./sample.ts";

/** Our words for a rolled trap. They change none of its figures. */

export interface Telling extends Partial<Pick<Traits, "purpose" | "clue" | "part" | "description">> {
  /** Its title, where the name in the rules is a heading for several builds. */
  readonly name?: string;
  /** What a closer look at its clue shows. It may follow another sentence, so it starts with no pronoun. */
  readonly look: string;
  /** What its trigger works. It stands in other lines too, so it has no pronoun. */
  readonly works: string;
  readonly moment: Moment;
  readonly ways: readonly [string, string];
  readonly afterwards: string;
  /** What the GM needs to run it, which its effects do not say. */
  readonly running?: string;
  /** How it is stopped while it runs. */
  readonly jam?: string;
  /** Its clue says what the floor is like, so no sign of its trigger may say otherwise. */
  readonly ownFloor?: boolean;
  /** Its trigger lies under what a closer look has already shown. */
  readonly hidesTrigger?: boolean;
}

// biome-ignore format: a table
const SAMPLES: Readonly<Record<string, Telling>> = {
  alarm: {
    clue: "Something gives the faintest chime whenever you speak.", look: "The chime comes from behind a grille, high in the wall.", works: "the bell cord",
    part: "A cluster of bells hangs behind a grille.", moment: ["something jingles"],
    running: "The nearest guards come in 2 minutes. Until then the group can hide, run or make ready. (Our addition, not in the odds.)",
    ways: ["Stuff a coat in among the bells", "Ring them on purpose, and lie in wait for whoever comes"],
    afterwards: "Its owner knows which way the group came, and has time to prepare",
  },
  flash: {
    look: "The ash fans out from a niche, where something glints.", works: "the flint over the powder",
    purpose: "To blind intruders while the guards get their first blows in.", moment: ["powder fizzes", "shut your eyes", "look for the sound"],
    running: "The nearest guards see the glare and attack at once. If none are near, they arrive in 2 minutes, ready for a fight. (Our addition, not in the odds.)",
    ways: ["Wet the powder", "Turn the mirror to dazzle the guards, and set it off with your eyes shut"],
    afterwards: "White smoke hangs here for ten minutes, and hides anyone who keeps low",
  },
  "instant-camera": {
    look: "The glint is a disc of polished glass, which points at the way in.", works: "the shutter",
    moment: ["a shutter opens", "cover your face", "look for the sound"],
    running: "The picture stays in the box, which is bolted down. Unless they break it open, the guards know every uncovered face by tomorrow (our addition, not in the odds).",
    ways: ["Hang a hat over the lens", "Pose for it in a stolen uniform and a mask"],
    afterwards: "The box also holds a picture of the last person who came this way",
  },
  "insect-swarm": {
    look: "The hum is loudest at a clay plug in the wall, which is warm.", works: "the stopper", moment: ["a stopper pops"],
    name: "Hornets' Nest", part: "The wall is one great hornets' nest, shut by a clay stopper.", description: "A furious cloud of hornets boils out of the wall.",
    running: "The hornets go for whoever is nearest the nest. They will not enter smoke or water, and give up the chase after 30 m.",
    ways: ["Seal the stopper in with wax", "Blow smoke into the nest until the hum dies down"],
    afterwards: "Stragglers follow the group for an hour, and their buzzing spoils any attempt to hide",
  },
  "burning-surface": {
    look: "The grease is lamp oil, which wells up from between the stones.", works: "the flint striker", ownFloor: true,
    moment: ["a flint scrapes", "leap for the edge", "drop flat"],
    running: "The floor burns for a few rounds, and whoever walks onto it meanwhile takes the damage too. The guards beyond need just that long to bar their door (our addition, not in the odds), so the group must choose: wait and find it barred, or run across.",
    ways: ["Choke the channels with sand", "Toss a torch in from well back, and let the fuel burn off"],
    afterwards: "The floor is black and hot, and smoke rolls into the next rooms",
  },
  pit: {
    look: "Air comes up through the litter, along one straight edge.", works: "the trapdoor's bolt", ownFloor: true, hidesTrigger: true,
    part: "There is a shaft under the litter.", moment: ["a hollow opens under you", "grab for the edge", "stand still"],
    running: "The crash brings two guards in 1 minute, on the far side of the hole. The group can haul the fallen out and run, or hide and use them as bait. (Our addition, not in the odds.)",
    ways: ["Bridge it with a door or a ladder", "Sweep the litter aside, and edge round the rim on a rope"],
    afterwards: "An open hole cuts the way in two, for pursuers as well",
  },
  "hunting-trap": {
    look: "The chain runs from a stake with a bell on it to a low, round hump.", works: "the jaws' spring", ownFloor: true, hidesTrigger: true,
    part: "Toothed iron jaws lie open under the litter.", moment: ["a spring lets go", "jump straight up", "step back"],
    running: "The chain jerks a bell as the jaws close, and the trapper comes, armed, in 2 minutes. (Our addition, not in the odds.)",
    ways: ["Muffle the bell, and drag the jaws aside by their chain", "Feed it a log, and wait for the trapper"],
    afterwards: "The jaws can be carried off and set again",
  },
  "sudden-prison": {
    look: "Above each dent there is a hole in the ceiling.", works: "the bars' locking pin",
    clue: "Small, round dents mark out a square on the floor.", moment: ["iron rattles overhead"],
    running: "This cage is meant to catch: a save of 2d10+2 cannot reach its DR, so most roll only for the Partial Success. It just fits four who walk close together, as the odds suppose. Whoever hung back is free. The jailer comes with help in 5 minutes (our addition, not in the odds): force the bars, or sit meekly and jump him when he opens up.",
    ways: ["Stand a crate on the dents, so that the bars cannot reach the floor", "Squeeze along the wall, outside the square"],
    afterwards: "The cage stays down until someone winds the winch in the jailer's room",
  },
  "cave-in": {
    look: "The dust falls from the beams overhead, which are sawn through and rest on one prop.", works: "the prop", part: "One prop is all that holds the roof up.",
    moment: ["the roof cracks", "run for the way out", "drop flat"],
    running: "Whoever dodges ends up at the nearest way out, so the group may be on both sides of the rubble. Climbing over it takes 1 minute, and the guards come in 2 (our addition, not in the odds).",
    ways: ["Pick your way in, clear of the trigger, and stand a second prop under the roof", "Lasso the prop from outside, pull it away, and climb over the rubble"],
    afterwards: "Rubble covers the floor, and a gap has opened to whatever is above",
  },
  "crushing-walls": {
    look: "The scrapes run in under both walls, which are not joined to the floor. The hollow is too small to hide in.", works: "the walls' counterweight", ownFloor: true,
    clue: "Long, straight scrapes cross the floor. Halfway along, a strongbox is chained in a hollow.",
    moment: ["chains rattle behind the walls", "run for the exit", "stand and stare"], jam: "jam the counterweight's chain, where it shows at the end of the gallery",
    running: "It springs in the middle of an open-ended gallery 30 m long. Whoever saves is out at once, unless they choose to stay. The rest are beside the strongbox, a run of 3 rounds from either end (at 6 m a round): they can go now and just make it, or spend 2 rounds unchaining the box and be caught in the crush. It holds a month's wages (the box is our addition, not in the odds). By the entrance lie a timber, which will brace the trap, and an iron beam, which will jam it but needs two to carry.",
    ways: ["Drag in the iron beam from the entrance, and lay it from wall to wall first", "Hammer spikes into the rails"],
    afterwards: "Whatever was dropped is flat, and the grinding was heard all through the building",
  },
  "poison-gas": {
    look: "The flies lie thickest under a row of small holes, which are stained yellow.", works: "the gas valve",
    purpose: "To choke whoever cannot break out, and leave the room's contents whole.", moment: ["a valve squeaks"], jam: "reach into a vent and shut the valve",
    running: "The gas is too thin to harm for 3 rounds, and is spent after 10. A door that has sealed stays shut until it is forced.",
    ways: ["Stop the vents with wet rags", "Wedge a door so that it cannot shut"],
    afterwards: "The smell clings to clothes, and tells the guards where the group has been",
  },
  "rising-water": {
    look: "There is a tidemark on the ceiling, and the doors have leather seals.", works: "the sluice", jam: "trip the sluice's ratchet, high on the wall, so that it drops shut",
    moment: ["the pipes begin to knock", "run for the exit", "stand and stare"],
    ways: ["Bung the pipes with sacking", "Wedge an exit open before you go in"],
    afterwards: "Whatever was on the floor is ruined, and wet tracks show where the group went",
  },
  "emerging-spikes": {
    look: "Each dimple is a hole, stopped with a plug of wax.", works: "the spring under the floor", ownFloor: true, jam: "jam the crank under the edge of the floor",
    running: "They stay up and bar the way, until they are wound down from the far side. The clang brings a guard there in 1 minute (our addition, not in the odds): scramble over and meet him, or fall back.",
    moment: ["metal scrapes under the floor", "leap aside", "drop flat"],
    ways: ["Lay a door over the holes, and walk on that", "Take a run at it, and jump the whole patch"],
    afterwards: "Whoever was hurt leaves a trail of blood until the wound is bound",
  },
  explosion: {
    look: "The black grit is gunpowder, and has leaked from under a wall panel.", works: "the detonator",
    purpose: "To maim a whole group at once, at the cost of a wall.", moment: ["a detonator snaps", "dive for cover", "look for the sound"],
    running: "Guards come in 2 minutes, expecting corpses. The group can flee through the broken wall, or play dead. (Our addition, not in the odds.)",
    ways: ["Pour water in behind the panel", "Prise the panel off, and roll the kegs away for your own use"],
    afterwards: "The panel and the wall behind it are gone, and everyone in the building is awake",
  },
  "falling-objects": {
    look: "The creak is a rope, high up, with a great weight on it.", works: "the slipknot overhead",
    name: "Net of Rocks", part: "A net of rocks hangs in the shadows above.", description: "A load of rocks comes crashing down.",
    purpose: "To break bones cheaply, with whatever lay to hand.", moment: ["a rope runs out overhead", "dive aside", "look up"],
    running: "The crash brings two scavengers in 1 minute, to strip the bodies. The group can hurry on, or lie still and surprise them. (Our addition, not in the odds.)",
    ways: ["Climb up, and tie the load off", "Keep to the wall, where the floor is not chipped"],
    afterwards: "The load lies in the way, and gives cover to either side in a fight",
  },
  "flame-spout": {
    look: "The dark patch is soot. Straight across from it there is a small hole.", works: "the oil pump",
    clue: "One wall has a dark patch, and the air smells of lamp oil.", part: "A sooty nozzle points out of the wall.",
    moment: ["oil gurgles in the wall", "dive aside", "back straight away"],
    running: "The jet also lights the panelling, and the fire spreads to the next room in 1 minute. The group can stop to beat it out, or press on and let the smoke raise the alarm. (Our addition, not in the odds.)",
    ways: ["Cap the nozzle with clay", "Crawl under the height of the soot, and let the jet pass over you"],
    afterwards: "Anything dry is smouldering. There are three flasks of oil in the tank behind the nozzle",
  },
  projectile: {
    look: "Each pock lines up with a slit in the opposite wall.", works: "the weapons' triggers",
    name: "Wall Crossbows", clue: "One wall is pocked, at about the height of your heart.", part: "Loaded crossbows are aimed through slits in the wall.",
    description: "Strings snap, and bolts fly out of the wall.", moment: ["something is cocked behind the wall", "drop flat", "turn to look"],
    running: "A loader sits behind the wall, and needs 3 rounds to reload. The group can rush past in that time, or break in and ask him what lies ahead. (Our addition, not in the odds.)",
    ways: ["Hold a table over the slits", "Crawl beneath the line of the pocks, and let the shots pass over you"],
    afterwards: "The weapons can be pulled out of the wall, and the loader's crawlway leads to the guardroom",
  },
  "rolling-boulder": {
    look: "The wall at the foot of the slope is cracked, in a ring as tall as you are.", works: "the chock", ownFloor: true,
    part: "A boulder rests on a chock at the top of the slope.", description: "With a rumble, a boulder comes bounding down the slope.",
    moment: ["something falls over, up the slope", "press into the wall", "run downhill"],
    running: "To dodge is to get flat against the wall. The trap ends by blocking the way that the group came in: they can spend 10 noisy minutes clearing it, or go on with no retreat.",
    ways: ["Climb along the side, and drive in a second chock", "Step over its trigger, and save it for whoever follows you"],
    afterwards: "It blocks the foot of the slope, and the recess where it stood is open",
  },
  "suspended-bucket": {
    look: "The splashes have eaten into the stone.", works: "the bucket's rim",
    name: "Acid Bucket", part: "A bucket of acid is balanced overhead.", description: "A bucket tips, and hissing acid pours down.",
    purpose: "To scar whoever comes in uninvited.", moment: ["a handle squeaks overhead", "jump back", "look up"],
    running: "The bucket drenches a space of 1 × 1 m (our ruling). Its clatter brings a guard in 2 minutes, who looks for stained clothes (our addition, not in the odds).",
    ways: ["Lift the bucket down with a hook, and keep what is in it", "Go under with a shield held over your head"],
    afterwards: "The victim's clothes are full of holes, and every guard here knows what that means",
  },
  "swinging-weapon": {
    look: "The scratch starts at a slot in the ceiling, and ends at the height of your neck.", works: "the arm's catch",
    name: "Swinging Axe", part: "An axe is drawn back on a sprung arm.", description: "An axe sweeps down from above.", moment: ["a spring twangs", "duck", "jump back"],
    running: "The arm rings a bell as it swings, and a guard comes in 2 minutes to wind it back. If the group has reset it and hidden by then, he takes it for a false alarm. (Our addition, not in the odds.)",
    ways: ["Lash the arm where it hangs", "Keep below the scratch on the wall, and let the axe pass over you"],
    afterwards: "Once it is still, the axe can be unbolted and carried off",
  },
  "crushing-columns": {
    look: "Over each ring, a circle is cut in the ceiling.", works: "the columns' brake", ownFloor: true, jam: "throw the brake back on, at the edge of the floor",
    moment: ["dust jumps from the ceiling", "step between the rings", "run straight on"],
    running: "Only the first blow allows a save. After it the bucking floor throws people under the columns, so everyone must get off it, forward or back. The brake is for saving someone who has fallen and cannot.",
    ways: ["Edge along the wall, outside the rings of powder", "Set it off from outside, and cross when it has run down"],
    afterwards: "The pounding was felt on every floor, and anything dropped is dust",
  },
};

/** By a sample's id and those of the fittings or the trigger that it must have. Of two that say the same thing, the later holds. */
// biome-ignore format: a table
const FITTED: Readonly<Record<string, Partial<Telling>>> = {
  "flash.repeating": {
    running: "One save covers the whole run of flashes. The nearest guards wear smoked goggles, and attack at once. If none are near, they arrive in 2 minutes (our addition, not in the odds).",
    ways: ["Wet the powder", "Set it off with a thrown pack, and keep your eyes shut until it is spent"],
  },
  "alarm.deafening": {
    look: "The chime comes from behind a curtain, an arm's length away.", works: "the gong's hammer", part: "A huge gong hangs behind a curtain.",
    moment: ["a hammer swings back", "cover your ears", "stop to listen"],
    running: "To dodge is to get away from the gong with ears covered. A Partial Success on the Reflex save, or knowing how it works, gives advantage on the Fortitude save. The guards come in 3 rounds, while the deafened still hear nothing (our addition, not in the odds).",
    ways: ["Wrap the hammer in a coat", "Set it off with a thrown pack, and lie in wait for whoever comes"],
  },
  "insect-swarm.animals": {
    name: "Hungry Kennel",
    look: "Something breathes behind a wide hatch, whose edges are clawed.", works: "the hatch's bolt", moment: ["claws scrabble behind the wall"],
    part: "A hatch in the wall closes off a pen of starved beasts.",
    running: "Run the beasts as wolves or war dogs. They stop to eat any meat that is thrown to them.", description: "A hatch bangs open, and something comes out snarling.",
    ways: ["Wedge the hatch shut", "Push food under the hatch until the growling stops"],
    afterwards: "The pen is open, and has a keeper's door at the back",
  },
  "burning-surface.electrified": {
    look: "Strips of copper gleam in the joints of the floor, and a dead rat lies across two of them.", works: "the dynamo's switch",
    running: "The floor is live for a few rounds, and whoever walks onto it meanwhile takes the damage too. The guards beyond need just that long to bar their door (our addition, not in the odds), so the group must choose: wait and find it barred, or run across.",
    moment: ["a dynamo whines", "leap for the edge", "drop flat"],
    ways: ["Cross on dry planks", "Drop a crowbar across the copper, to short it"],
    afterwards: "The lamps nearby have dimmed, and someone will come to see why",
  },
  "burning-surface.frictionless": {
    name: "Oiled Floor",
    look: "The floor is dry, but oily spouts line one edge. It slopes down to a rack of pans.", works: "the oil tank's tap",
    part: "The floor is polished like glass, and slopes down to a rack of pans.", description: "Oil sheets across the floor, and there is no grip underfoot.",
    purpose: "To deliver intruders to the guards, on their backs.", moment: ["your heel shoots forward", "drop to your knees", "try to run"],
    running: "Whoever falls slides to the far side and into the rack of pans, which brings the nearest guards in 3 rounds (our addition, not in the odds).",
    ways: ["Scatter grit on it", "Throw a line across, and haul yourselves over sitting down"],
    afterwards: "Whatever was dropped has slid to the far side",
  },
  "pit.dangerous": { name: "Spiked Pit", part: "There is a shaft under the litter, with spikes at the bottom.", description: "The floor gives way, over a bed of spikes.", purpose: "To lame whoever leads, and make the rest stop to pull them out." },
  "pit.acid": {
    name: "Acid Pit",
    look: "Sour fumes come up through the litter, along one straight edge.", part: "There is a shaft under the litter, with acid at the bottom.",
    description: "The floor gives way, over a pool of acid.", running: "The acid halves the fall, and burns only those who are in it.",
  },
  "pit.lava": {
    name: "Lava Pit",
    clue: "Ash lies thick on the floor here, and the air above it shimmers.", look: "Heat comes up through the ash, along one straight edge.",
    part: "There is a shaft under the ash, with lava at the bottom.", description: "The floor gives way, over a red glow.",
    running: "The lava halves the fall, and burns only those who are in it.",
    ways: ["Bridge it with something that will not burn", "Sweep the ash aside, and edge round the rim on a chain"],
  },
  "pit.water": {
    name: "Flooded Pit",
    part: "There is a shaft under the litter, with water at the bottom.", description: "The floor gives way, over black water.",
    purpose: "To take intruders alive, with their powder wet and their lights out.", running: "The water halves the fall.",
  },
  "pit.swarm": {
    name: "Beetle Pit", purpose: "To feed the beetles, which leave nothing but the valuables.",
    part: "There is a shaft under the litter, and its bottom seethes with beetles.", description: "The floor gives way, over a heaving mass of beetles.",
    running: "There is one swarm, however many fall in. It cannot climb, but it attacks whoever is at the bottom: throw a rope, or jump down and help.",
  },
  "hunting-trap.snare": {
    clue: "A long pole overhead is bent like a bow.", look: "A cord runs down from the pole's tip, and is hidden under the litter.",
    works: "the peg that holds the pole down", part: "A noose lies on the ground, tied to the bent pole.", moment: ["a cord hisses along the ground", "jump straight up", "step back"],
    running: "The victim hangs 2 m up, and their purse and pack spill into the litter. Cutting the cord takes a round, and gathering their things takes 3 more. A bell on the pole brings the trapper and two dogs in 2 rounds (our addition, not in the odds): run and lose the things, or stand and fight for them.",
    ways: ["Put a log in the noose", "Lash the pole down"], afterwards: "Whatever was left on the ground ends up in the trapper's hut",
  },
  "cave-in.stone": { look: "The mortar has been raked out from between the stones overhead, and they rest on one prop." },
  "cave-in.collapsing": { part: "One prop is all that holds up the ceiling, and the floors above it.", purpose: "To bury intruders, even at the cost of the building.", moment: ["the ceiling splits", "run for the way out", "drop flat"], description: "The ceiling comes down, and the floors above it follow.", running: "The damage is for all the floors together. Whoever dodges ends up outside, on the side that they came from. Guards come in 5 minutes to finish off the hurt (our addition, not in the odds): drag them away, or hide in the dust and wait.",
    afterwards: "This end of the building is a heap of rubble, open to the sky" },
  "cave-in.seal-in": {
    name: "Entombing Rockfall", purpose: "To keep intruders where they are, until the guards come.",
    description: "With a roar, the roof falls in over every way out.", running: "Whoever dodges ends up outside, on the side that they came from. The guards hear it, and come in 10 minutes (our addition, not in the odds).",
    ways: ["Pick your way in, clear of the trigger, and stand a second prop under the roof", "Lasso the prop from outside, pull it away, and force a gap in the rubble before the guards come"],
    afterwards: "Rubble blocks the way, and takes an hour to clear for good. A forced gap lets one through at a time",
  },
  "cave-in.collapsing.seal-in": {
    description: "The ceiling comes down with the floors above it, and rubble fills every way out.",
    name: "Entombing Building", purpose: "To bury intruders, even at the cost of the building.",
    running: "Whoever dodges ends up outside, on the side that they came from. The rest are in a pocket under the rubble. The guards come in 10 minutes (our addition, not in the odds): dig, or run.",
    ways: ["Pick your way in, clear of the trigger, and stand a second prop under the ceiling", "Climb out of a window, and pass along the outside wall"],
  },
  "crushing-walls.spiked": { description: "Spikes slide out of the walls, which begin to grind toward each other.", part: "The walls stand on rails, and are full of sheathed spikes." },
  "crushing-walls.rising-floor": {
    name: "Rising Floor",
    look: "The scores run down past the edge of the floor, which is not joined to the walls. The hollow is too small to hide in.", works: "the floor's counterweight",
    clue: "The walls are scored from top to bottom. Halfway along the floor, a strongbox is chained in a hollow.",
    part: "The floor is a platform, with a crack all round it.", description: "The floor shudders, and begins to rise toward the ceiling.",
    ways: ["Drag in the iron beam from the entrance, and stand it on end first", "Hammer spikes into the crack round the floor"],
  },
  "crushing-walls.rising-floor.spiked": { name: "Rising Floor and Spiked Ceiling", clue: "The walls are scored from top to bottom, and rust drips from points in the gloom overhead. Halfway along the floor, a strongbox is chained in a hollow.", description: "The floor shudders, and begins to rise toward a ceiling of spikes.", part: "The floor is a platform, under a ceiling that is studded with spikes." },
  "poison-gas.unsealed": { ways: ["Stop the vents with wet rags", "Set it off from outside, and wait for the air to clear"] },
  "rising-water.danger": {
    name: "Rising Acid",
    look: "The pitting stops at a level line, and the doors are sheathed in lead.", part: "Glass-lined pipes open low in the walls.",
    running: "The tide rises for 10 rounds, and then drains away. It drains at once if the sluice is shut. The doors stay shut until they are forced, so the group must choose who works on a door and who on the sluice.",
    description: "The exits slam shut, and a tide of fuming acid spreads across the floor.", ways: ["Stop the pipes with wax or clay", "Wedge an exit open before you go in"],
    afterwards: "Of whatever was left on the floor, only glass and gold remain", ownFloor: true,
  },
  "rising-water.lava": {
    name: "Rising Lava",
    clue: "The lower walls are black and glassy, and the room is as warm as an oven.", look: "The heat comes from a row of wide holes, which glow far back.",
    part: "Stone spouts open low in the walls.",
    running: "The tide rises for 10 rounds, and then drains away. It drains at once if the sluice is shut. The doors stay shut until they are forced, so the group must choose who works on a door and who on the sluice.", description: "The exits slam shut, and a tide of lava spreads across the floor.",
    moment: ["a red glow fills the spouts", "run for the exit", "stand and stare"],
    ways: ["Block the spouts with rubble", "Wedge an exit open before you go in"], afterwards: "The floor is too hot to cross for a day",
  },
  "emerging-spikes.repeating": {
    description: "Spikes shoot up out of the floor, sink, and shoot up again.",
    running: "Only the first thrust allows a save. A step takes anyone clear, forward or back, so the group may be split just as the clatter brings a guard (our addition, not in the odds). To rejoin at once, they must jam it or take another thrust.",
  },
  "emerging-spikes.blades": {
    look: "A straw pushed into a seam comes out split in two.", description: "Blades spring up out of the floor.",
    ways: ["Lay a door over the slots, and walk on that", "Hammer wedges into the slots, one row at a time"],
  },
  "emerging-spikes.repeating.blades": { name: "Threshing Floor", description: "Blades spring up out of the floor, sink, and spring up again." },
  "explosion.shrapnel": { part: "Kegs of powder and nails are stacked behind a thin panel." },
  "explosion.timer": {
    moment: ["something starts to tick, loudly, behind the wall"],
    running: "Whoever heeds the ticking has a turn before the blast: to run clear, or to tear off the panel and stop the timer. The odds are for a group that does not heed it.",
  },
  "falling-objects.spiked": { name: "Spiked Deadfall", part: "A log that bristles with spikes hangs in the shadows above.", description: "A spiked log comes crashing down." },
  "falling-objects.burning": { name: "Blazing Deadfall", part: "A log soaked in pitch hangs above, and will brush a lit lamp as it drops.", description: "A log bursts into flame, and comes crashing down." },
  "falling-objects.spiked.burning": { name: "Blazing Spiked Deadfall", part: "A spiked log, soaked in pitch, hangs above, and will brush a lit lamp as it drops.", description: "A spiked log bursts into flame, and comes crashing down." },
  "falling-objects.swinging": {
    name: "Swinging Log",
    clue: "Both walls are dented at the same height, and something creaks overhead.", part: "A log is drawn up to one side, on two ropes.",
    description: "A log swings down out of the dark.",
    running: "Everyone has a turn before the log swings back, once. Ask where they go: a step aside is enough, but someone must drag the fallen.", moment: ["a rope runs out overhead", "drop flat", "look up"],
    ways: ["Climb up, and tie the log off", "Crawl through below the dents, and let it pass over you"], afterwards: "The log hangs across the way, and would serve as a battering ram",
  },
  "falling-objects.swinging.spiked": { name: "Spiked Ram", part: "A spiked log is drawn up to one side, on two ropes.", description: "A spiked log swings down out of the dark." },
  "falling-objects.swinging.burning": { name: "Blazing Ram", part: "A log soaked in pitch is drawn up to one side, and will brush a lit lamp as it swings.", description: "A log bursts into flame, and swings down." },
  "falling-objects.swinging.spiked.burning": { name: "Blazing Spiked Ram", part: "A spiked log, soaked in pitch, is drawn up to one side, and will brush a lit lamp as it swings.", description: "A spiked log bursts into flame, and swings down." },
  "projectile.flaming": { name: "Fire Bolts", part: "Crossbows are aimed through slits in the wall, with pitch on their bolts.", description: "Strings snap, and burning bolts streak out of the wall." },
  "projectile.bullets": { name: "Pistol Battery", part: "Loaded pistols are aimed through slits in the wall.", description: "Pistols crack, and bullets fly out of the wall." },
  "projectile.miniballs": { name: "Musket Battery", part: "Loaded muskets are aimed through slits in the wall.", description: "Muskets boom, and lead shot flies out of the wall." },
  "projectile.volley": {
    purpose: "To rake a whole group as it files past.",
    running: "The lines of fire cover 4 m of the way, from wall to wall (our ruling). A loader behind the wall needs 3 rounds to reload (our addition, not in the odds): rush past in that time, or break in and ask him what lies ahead.",
  },
  "rolling-boulder.spiked": { name: "Rolling Spiked Log", part: "A spiked log rests on a chock at the top of the slope.", description: "With a rumble, a spiked log comes bounding down the slope.", look: "The wall at the foot of the slope is full of deep, square holes." },
  "rolling-boulder.burning": { name: "Blazing Boulder", part: "A boulder coated in pitch rests on a chock at the top of the slope, and will brush a lit lamp as it starts.", description: "With a roar, a blazing boulder comes bounding down the slope." },
  "rolling-boulder.burning.spiked": { name: "Blazing Spiked Rolling Log", part: "A spiked log, coated in pitch, rests on a chock at the top of the slope, and will brush a lit lamp as it starts.", description: "With a roar, a spiked and blazing log comes bounding down the slope." },
  "suspended-bucket.oil": {
    name: "Oil Bucket",
    look: "The splashes are greasy, and smell of lamps.", part: "A bucket of lamp oil is balanced overhead.", description: "A bucket tips, and reeking oil pours down.",
    purpose: "To make intruders put out their lights, and go on in the dark.", running: "The bucket drenches a space of 1 × 1 m (our ruling). Until the victim washes, any flame within 1 m sets them alight, for 2d8 burn damage a round until a turn is spent smothering it (our addition, not in the odds).",
    afterwards: "The victim drips, and is easy to track",
  },
  "suspended-bucket.spiders": {
    name: "Bucket of Spiders",
    clue: "Dry, sucked-out flies lie in a heap on the floor.", look: "Another fly drops on the heap, from something that rustles overhead.",
    part: "A bucket of spiders is balanced overhead.", description: "A bucket tips, and it rains spiders.", purpose: "To make an intruder scream, so that the guards hear.",
    running: "The bucket empties over a space of 1 × 1 m (our ruling). Any shout or shot brings the guards in 2 minutes (our addition, not in the odds), so ask how they mean to fight it quietly. The spiders flee from flame.",
    afterwards: "A few spiders stay in the victim's pack, and come out at night",
  },
  "swinging-weapon.blades": {
    name: "Swinging Blades", jam: "jam the crank that drives them, at the end of the row", moment: ["a spring twangs", "drop flat", "jump back"],
    running: "Only the first sweep allows a save. A move takes anyone clear, forward or back, so the group may be split just as the clatter brings a guard (our addition, not in the odds). To rejoin at once, they must jam it or take another sweep.",
    clue: "A row of curved scratches marks the wall, above old brown stains.", look: "Each scratch starts at a slot in the ceiling, and ends at the height of your waist.",
    works: "the blades' catch", part: "A row of blades hangs in slots in the ceiling.", description: "Blade after blade swings across the way.",
    ways: ["Thread a pole through the slots, to foul them all", "Crawl through, below the scratches"], afterwards: "Once they are still, the blades can be unbolted and carried off",
  },
};

export function tellingOf(design: SampleChoices): Telling {
  const { sample, fittings, trigger = triggersOf(design)[0] } = design;
  const plain = SAMPLES[sample.id];
  if (!plain) throw new Error(`${sample.name} has no telling`);
  const applies = ([id, ...needed]: readonly string[]): boolean =>
    id === sample.id && needed.every((wanted) => wanted === trigger || fittings.some((one) => one.id === wanted));
  return Object.assign(
    {},
    plain,
    ...Object.entries(FITTED).flatMap(([key, more]) => (applies(key.split(".")) ? more : [])),
  );
}
