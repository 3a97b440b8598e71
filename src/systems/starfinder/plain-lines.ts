/**
 * Plain lines for the mechanisms whose rules read badly when they are spelt out from their effects. Each tells the whole
 * rule. `{save2}` stands for the trap's second save, and so do `{attack}`, `{damage}`, `{move}` and `{foes}` for theirs.
 * `{track}` is a poison's states.
 */

const SHUT_IN = "The doors shut in everyone who is between them.";
const FLIERS = "Fliers are safe.";
const poisoned = (damage: number, saves: number, save = 1): string =>
  `take {damage${damage}}, and make a {save${save}} save at once and each round until one succeeds (${saves} saves at most). Each failure moves them a step along this track: {track}.`;

// biome-ignore format: a table
export const PLAIN_LINES: Readonly<Record<string, readonly string[]>> = {
  // Published.
  "hackers-curse": ["Every technological item within 60 ft. is cursehacked. An item of level 8 or more resists with {save}."],

  // Weapons and contraptions.
  "arc-coil": [
    "The arc attacks whoever set it off: {attack}, {damage}.",
    "If it hits, it jumps to the one behind ({damage2}), and from there to the next ({damage3}). Each jump needs the same attack roll, and a miss ends it.",
  ],
  "ceiling-turret": ["It fires 3 bursts, each at someone chosen at random: {attack}, {damage}."],
  "acid-spitter": [
    "The gel attacks whoever set it off: {attack}, {damage}.",
    "On a hit it clings and burns on: {damage2} on each of the next 2 rounds, unless it is scraped off.",
  ],
  "piston-gauntlet": [
    "The 3 rams strike one a round, starting now. A disabled ram loses its turn.",
    "Each time, everyone in a 30-ft. stretch makes a {save} save, or takes {damage} and is knocked prone.",
  ],
  "monowire-whip": [
    "The wire attacks whoever set it off: {attack}, {damage}.",
    "On a hit the wound bleeds: {damage2} on each of the next 3 rounds, unless it is bound.",
  ],
  "strongbox-jaws": [
    "The jaws attack whoever set it off: {attack}. A hit deals {damage}, and holds them by the wrist.",
    "If that hurts them, they make a {save} save or are nursing a crushed hand for 1 day.",
  ],
  "hull-plate-deadfall": [
    "Everyone in a 10-ft. square takes {damage} ({save} half). Whoever fails is also pinned under the slab, unless they have no solid body.",
  ],
  "barbed-cargo-net": ["Everyone in a 10-ft. square makes a {save} save, or takes {damage} and is hoisted up in the net, entangled."],
  "seesaw-pit": [`Everyone in a 10-ft. square makes a {save} save, or {move}, takes {damage} and lands prone. ${FLIERS}`],
  "folding-stairs": [
    `Everyone on the stairs makes a {save} save, or slides to the bottom, takes {damage} and lands prone. ${FLIERS}`,
    "Whoever falls makes a {save2} save or is limping for 1 hour.",
  ],
  "harpoon-reel": [
    "The harpoon attacks whoever set it off: {attack}. A hit deals {damage}, and the chain starts to drag them in.",
    "If they are still hooked in round 3, they reach the rollers: {damage2} ({save} half).",
  ],
  "scuttling-charge": ["After 3 rounds the charge explodes. Everyone still in a 20-ft. radius takes {damage} ({save} half)."],
  "unmaking-lens": [
    "The ray attacks whoever set it off: {attack}, {damage}.",
    "If that leaves them at 0 Hit Points, they make a {save} save or die, and crumble to dust.",
  ],

  // Accidents and security.
  "bare-conduit": [
    "Whoever set it off takes {damage} ({save} half). On a failure their hand locks on the rail.",
    "While it is locked there, they take {damage2} on each of the next 2 rounds.",
  ],
  "swollen-battery": [
    "Whoever set it off takes {damage} ({save} half). On a failure their clothes catch fire.",
    "While they burn, they make a {save2} save on each of the next 3 rounds. A success puts the fire out, and a failure deals {damage2}.",
  ],
  "riot-foam": [
    "Everyone in a 15-ft. radius makes a {save} save, or is stuck in the foam, entangled for 1 minute.",
    "After 2 rounds it hardens. Anyone who has not waded out by then is set in foam for 1 hour.",
  ],
  "inverted-grav-plate": [
    `Everyone in a 10-ft. square makes a {save} save, or falls onto the ceiling, takes {damage} and lies prone there. ${FLIERS}`,
    "In round 2 the plate cuts out. Anyone still up there drops, for {damage2} ({save2} half), and lands prone on a failure.",
  ],
  "failing-hull-patch": [
    "Everyone in a 30-ft. radius makes a {save} save, or takes {damage} and is held against the hole by the gale.",
    "On each of the next 2 rounds, anyone still held there takes {damage2} ({save2} half).",
  ],
  "confused-autosurgeon": [
    "The padded arms attack whoever set it off: {attack}. A hit deals {damage}, and straps them down. The operation goes on until they get free.",
    "Round 1, the anesthetic: {save} or sickened for 10 minutes.",
    "Round 2, the scalpel: {attack2}, {damage2}.",
    "Round 3, the stapler: {attack3}, {damage3}.",
  ],
  "cracked-spell-capacitor": [
    "Everyone in a 20-ft. radius makes a {save} save. Roll 1d4 for each who fails.",
    "1: {damage}. 2: {damage2}, and staggered for 1 minute. 3: {damage3}, and deafened for 10 minutes. 4: confused for 1d4 rounds.",
  ],
  "silent-alarm": ["After 3 rounds the closet opens, and the party faces {foes}."],
  "lockout-stunner": [
    "The wired darts attack whoever set it off: {attack}, {damage}.",
    "Whoever is hit is blacklisted, and makes a {save} save or is stunned for 1d4 rounds.",
  ],
  "tracer-dye-pack": [
    "Everyone in a 10-ft. cone makes a {save} save, or is dyed orange for 3 days.",
    "Whoever is dyed also makes a {save2} save, or is blinded for 1 minute.",
  ],
  "deterrent-strobes": [
    "The lamps flash now and each round, for 3 rounds in all. Each time, everyone in a 30-ft. radius makes a {save} save, or is dazzled for 1 hour.",
    "While both lamps work, a failure also leaves them blinded for 1 minute.",
  ],
  "stasis-column": [
    "Whoever set it off makes a {save} save, or hangs in the light, frozen in time.",
    "Their friends have until round 5 to free them. Then they are teleported to the owner's cell, where they wake.",
  ],

  // Poisons.
  "venom-latch": ["The needle attacks whoever set it off: {attack}, {damage}.", `If it draws blood, they ${poisoned(2, 4)}`],
  "specimen-collector": [
    "The dart attacks whoever set it off: {attack}, {damage}.",
    "If it draws blood, they take {damage2}, and make a {save} save or are weakened. If they fail, a round later they take another {damage3}, and save once more or fall unconscious.",
  ],
  "delirium-mist": [`After 1 round, all who breathe it in a 20-ft. radius ${poisoned(1, 4)}`],
  "weeping-keys": [
    "Whoever set it off makes a {save} save, or takes {damage} and is drugged.",
    `If drugged, they ${poisoned(2, 4, 2)}`,
  ],
  "quillpod-planter": [
    "The quills attack everyone in a 15-ft. radius: {attack}, {damage}.",
    `Those whom they wound ${poisoned(2, 3)} Only a second dose can reach the last step.`,
  ],
  "lotus-asp": [
    "The asp bites whoever set it off: {attack}, {damage}.",
    `If it draws blood, they ${poisoned(2, 3)} Each save after the first costs another {damage3}.`,
  ],

  // Spells.
  "heat-thief": [
    "The fins chill everyone in a 60-ft. cone: {damage} ({save} half).",
    "They have 1 round to run. Then the battery flares, and everyone in a 20-ft. radius of it takes {damage2} ({save2} half).",
  ],
  "lullaby-screen": ["Everyone in a 15-ft. cone from the screen makes a {save} save, or falls {state}."],
  "misers-curse": ["Whoever set it off makes a {save} save. On a failure the brand deals {damage}, and they are cursed with debt."],
  "seeker-lamps": ["After 1 round, 3 lamps fly, each at someone in sight, chosen at random. Each deals {damage}."],
  "stair-of-dread": [
    "Everyone on the stairs makes a {save} save, or is {state}. Whoever fails also tumbles down, unless they are flying: they take {damage} and land prone.",
  ],
  "gallery-of-statues": [
    "Whoever set it off makes a {save} save, or takes {damage} and is paralyzed.",
    "While paralyzed, they save again on each of the next 3 rounds. A success frees them, and a failure deals another {damage2}.",
  ],
  "caustic-dew": [
    "Everyone in a 10-ft. radius takes {damage} ({save} half). On a failure their armor is pitted too: -2 to AC until it is patched.",
  ],
  "last-candle": [
    "Whoever set it off takes {damage} ({save} half). On a failure they start fading.",
    "The candle burns for 2 rounds. If nobody has helped them by then, they make a {save2} save: they recover on a success, and die on a failure.",
  ],

  // Rooms.
  "false-airlock": [
    SHUT_IN,
    "Round 1, the air rushes out: each takes {damage} ({save} half).",
    "Rounds 2 and 3, vacuum: anyone whose armor is not sealed makes a {save2} save each round, or takes {damage2}. Failing in round 3 also leaves them fatigued for 8 hours.",
  ],
  "drowning-cistern": [
    SHUT_IN,
    "Round 1, the sluice bursts: each takes {damage} ({save} half).",
    "Round 2, icy water is chest deep: each who is not flying takes {damage2} ({save2} half).",
    "Round 4, no air is left: anyone whose armor is not sealed makes a {save3} save, or takes {damage3}.",
  ],
  "curing-kiln": [
    SHUT_IN,
    "Each takes {damage} in round 1, {damage2} in round 2, {damage3} in round 3 and {damage4} in round 4 ({save} half, each time).",
    "Failing the last save also leaves them exhausted for 1 hour.",
  ],
  "gravity-tumbler": [
    `It fills the whole chamber, and everyone in it floats off the floor. ${FLIERS}`,
    "On each of the next 3 rounds they fall a new way: each makes a {save} save, or takes {damage} and lands prone.",
  ],
  "laser-loom": [
    "The shutters close on everyone who is between them.",
    "The net sweeps by on each of the next 3 rounds: each makes a {save} save, or takes {damage}.",
  ],
  "hall-of-whispers": [
    "Everyone in the hall is shut in, with no doorway in sight.",
    "On each of the next 3 rounds, each makes a {save} save or takes {damage}.",
    "A first failure also leaves them rattled, a second haunted, and a third entranced.",
  ],
  "deep-clean-cycle": [
    SHUT_IN,
    "Round 1, soak: each takes {damage} ({save} half), and on a failure is blinded for 2 rounds.",
    "Round 2, scrub: a brush attacks each at {attack}, for {damage2}.",
    "Round 3, dry: each takes {damage3} ({save2} half), and on a failure is knocked prone.",
  ],

  // The stock's thefts and alarms.
  "bolting-hoard": ["The tray sinks for 2 rounds. Then a plate shuts over it, and whatever is still on it is gone."],
  "heirs-portion": ["They have 2 rounds to choose. Then acid floods the domes, and ruins every gift that is still under one."],
  "cutpurse-brushes": ["Everyone within 10 ft. makes a {save} save, or the hooks whisk the smallest valuable on their belt into the wall."],
  "lodestone-lintel": ["Everyone within 10 ft. makes a {save} save, or their largest metal weapon flies up and sticks to the ceiling, 15 ft. up."],
  "hungry-lock": ["Whoever set it off makes a {save} save, or the lock pulls the probe or key card out of their hand and swallows it."],
  "ink-thief": ["Everyone within 10 ft. makes a {save} save, or the maps and notes on their devices are copied to the panel, and wiped."],
  "tin-magpie": ["The drone dives at whoever set it off: {attack}. A hit does no harm, but it carries their shiniest small thing off to its nest, 30 ft. up."],
  "face-taker": ["Whoever set it off makes a {save} save, or the pane steals their identity. For 1 day, no door, account or record knows them."],
  "open-ear": ["Whoever set it off makes a {save} save to sense the listener. On a failure, the guards hear all that is said here for 10 minutes."],
  "singing-boards": ["Whoever set it off makes a {save} save to ease off the panel. On a failure the whole floor sings, and for 10 minutes the party can surprise nobody nearby."],
  "slow-gong": ["After 2 rounds the ball reaches the switch and the siren sounds. For 10 minutes, the party can surprise nobody nearby."],
  "tattling-hoard": ["Whoever has the money makes a {save} save to muffle it. On a failure it shouts where they are for 1 hour, so they cannot hide."],
  "helpful-light": ["Whoever set it off makes a {save} save. On a failure the globe hangs over them for 1 hour, lighting them up and announcing them at every doorway."],
  "watchful-roost": [
    "The flock bursts out, and warns the lookouts that someone is coming.",
    "Everyone within 10 ft. makes a {save} save, or is blinded for 1 round by the wings.",
  ],

  // The stock's other mechanisms.
  "pendulum-hall": ["On each of the next 3 rounds, a saw attacks everyone who is still between the entrance and the far door: {attack}, {damage}."],
  "burning-eye": ["On each of the next 3 rounds, the ray attacks someone in its sight, chosen at random: {attack}, {damage}."],
  "wall-crossbow": ["The rifle fires at whoever set it off: {attack}, {damage}."],
  "floor-spears": ["The rods attack everyone in a 10-ft. square: {attack}, {damage}."],
  "second-in-line": ["The spike attacks the one behind whoever set it off: {attack}, {damage}."],
  "iron-jaws": ["The jaws attack whoever set it off: {attack}. A hit deals {damage}, and holds them by the leg, grappled."],
  "swinging-ram": ["Everyone in the party's front rank makes a {save} save, or takes {damage} and is knocked prone."],
  "safe-distance": ["Darts strike everyone in the room who is not right beside the lock: {damage} ({save} half)."],
  "tutors-dais": ["Everyone on the metal floor takes {damage} ({save} half), and on a failure falls prone. The operator's mat is safe."],
  "borrowed-wound": ["The one standing behind whoever forced the door takes {damage} ({save} half)."],
  "kicking-capstan": ["Whoever is winding takes {damage} ({save} half). On a failure they are flung 15 ft., and land prone."],
  "second-bottom": ["Whoever reached in makes a {save} save, or takes {damage} and is caught by the arm."],
  "tally-gate": ["Whoever went first makes a {save} save to dive back, or is cut off on the far side of the shutter."],
  "false-company": ["The one behind the leader makes a {save} save, or follows the copy into a side passage and is cut off."],
  "prisoners-exchange": ["Whoever set it off makes a {save} save, or changes places with the prisoner and is cut off."],
  "one-must-stay": ["Whoever pulled the grip makes a {save} save, or is caged with it, and left behind if the others go on."],
  "endless-stair": ["The climb takes twenty minutes. Everyone who climbs makes a {save} save, or is leg-weary for 1 hour."],
  "tangled-tongue": ["Whoever set it off makes a {save} save. On a failure they say and write the opposite of what they mean for 1 hour, and cannot explain."],
  "borrowed-voice": ["Whoever set it off makes a {save} save. On a failure the spray numbs their throat, and they cannot speak above a breath for 1 hour."],
  "turning-wall": ["Whoever set it off makes a {save} save, or is spun into the room behind the wall and cut off."],
  "wandering-stair": ["Whoever set it off makes a {save} save, or is carried to the far landing and cut off."],
  "clerks-drop": ["Whoever set it off makes a {save} save, or is lowered into the shelter and cut off."],
  "deep-coffer": ["Whoever lifted the lid makes a {save} save, or is sucked inside and cut off."],
  "narrow-virtue": ["Whoever set it off makes a {save} save, or sinks 20 ft. with the stairs and is stranded."],
  "gaol-bubble": ["Whoever set it off makes a {save} save, or is sealed in the bubble and floats out of reach."],
  "glass-bowl": ["Whoever set it off makes a {save} save, or slides prone to the middle of the floor, and cannot walk or crawl out."],
  "heel-hoist": ["Whoever set it off makes a {save} save, or hangs by one heel 15 ft. up, grappled."],
  "four-measures": ["Whoever set it off makes a {save} save, or is blinded for 1 minute and dyed blue for 3 days."],
  "bouncers-door": [
    "Whoever set it off makes a {save} save, or the ram hits them for {damage}.",
    "Whoever is hit lands on the hooks opposite, takes {damage2}, and hangs there until freed.",
  ],
  "gardeners-rake": [
    "The beam hits the one behind for {damage} ({save} half). On a failure they are stunned for 1 round.",
    "Whoever trod on it makes a {save2} save, or jams a leg in the slot for {damage2}.",
  ],
  "answering-note": [
    "Everyone within 15 ft. takes {damage} ({save} half). On a failure they are deafened for 1 minute.",
    "The din goes on for 2 rounds more. In each, anyone still that close takes {damage2} ({save2} half).",
  ],
  "thrashing-line": [
    "The nozzle attacks whoever set it off: {attack}. A hit deals {damage}, and knocks them prone.",
    "On each of the next 2 rounds it attacks someone nearby, chosen at random: {attack2}, {damage2}.",
  ],
  "drench-and-freeze": [
    "Everyone within 5 ft. makes a {save} save, or takes {damage} and is frozen to the floor by the boots.",
    "They have 1 round to get free. Then the vent blasts anyone who is still stuck: {damage2} ({save2} half).",
  ],
  "peeling-stair": [
    "Whoever set it off takes {damage} ({save} half). On a failure they are wedged to the hip in the gap.",
    "If they are still wedged after 2 rounds, they fall with the stairs and take {damage2}.",
  ],
  "flour-and-flint": [
    "The sacks fall on everyone within 10 ft.: each makes a {save} save, or takes {damage} and is blinded for 1 round.",
    "After 1 round the dust explodes, and everyone within 15 ft. takes {damage2} ({save2} half).",
  ],
  "name-the-guilty": ["After 2 rounds with no name given, its binding field slows the whole party: each is entangled for 10 minutes, with no save."],
  "turned-around": ["Whoever leads makes a {save} save. On a failure they do not feel the turn: tell them that the way back is the way on."],
  "bell-or-burden": ["Whoever set it off makes a {save} save, or is left holding the globe. It fills both arms and halves their speed, and it howls if it is dropped."],
  "three-legged-yoke": ["Whoever set it off makes a {save} save, or is cuffed by the ankle to the nearest friend. On 3 ft. of line, the two must move together, at half speed."],
  "bailiffs-banister": ["The cuff attacks whoever set it off: {attack}. On a hit they are towed downstairs at a brisk walk, and reach a cell in 3 rounds."],
  "backward-hall": ["Everyone within 10 ft. makes a {save} save, or is bowled back to the start of the passage, prone and deafened for 10 minutes."],
  "running-floor": ["Whoever set it off and the one behind each make a {save} save. Whoever fails is swept through the flap, to a storeroom on the floor below."],
  "skittle-stair": [
    "Whoever set it off makes a {save} save, or is thrown down the stairs, takes {damage} and lands prone.",
    "If they fall, they hit the one behind, who makes a {save2} save or takes {damage2} and is knocked prone too.",
  ],
  "tossing-floor": [
    "Whoever set it off makes a {save} save, or is thrown against the hatch for {damage}.",
    "If thrown, they make a {save2} save to land well, or take {damage2} and fall prone.",
  ],
  "bolting-chest": [
    "The box rams whoever set it off: {attack}, {damage}.",
    "If it hits, they make a {save} save, or are carried to the far wall and held against it, for another {damage2}.",
  ],
  "indrawn-breath": [
    "Everyone within 10 ft. makes a {save} save to keep their feet.",
    "Whoever fails is dragged prone into the blades, and takes {damage} ({save2} half).",
  ],
  "shattered-chandelier": [
    "The glass falls on everyone within 10 ft.: {damage} ({save} half).",
    "Each then makes a {save2} save to miss the shards, or takes {damage2} and is footsore for 1 hour.",
  ],
  "low-then-high": [
    "Whoever set it off makes a {save} save to clear the low bar, or takes {damage}.",
    "The high bar then attacks them: {attack}. A hit deals {damage2}, and knocks them prone.",
  ],
  "returning-blade": [
    "The disc attacks whoever set it off: {attack}, {damage}.",
    "On its way back it attacks someone chosen at random: {attack2}, {damage2}.",
  ],
  "lookouts-reward": ["Whoever waits in the entrance makes a {save} save, or takes {damage} and is caught between the doorposts."],
  "hammer-and-anvil": [
    "The clamp deals {damage} to whoever set it off ({save} half). On a failure it holds them by the wrist.",
    "After 2 rounds the stamp falls. If they are still held, they take {damage2}. The clamp then opens.",
  ],
  "rising-whistle": [
    "A jet of steam hits whoever set it off: {damage} ({save} half).",
    "After 2 rounds the line bursts, and everyone within 20 ft. takes {damage2} ({save2} half).",
  ],
  "stay-standing": [
    "Whoever set it off is standing on an armed charge.",
    "If they are still on it after 2 rounds, their leg gives, and it explodes: {damage} ({save} half).",
  ],
  "toll-of-hands": [
    "The cuff holds whoever set it off, with no save.",
    "If they are still held after 2 rounds, it takes its pint: {damage}, and they are sickened for 1 hour. Then it lets go.",
  ],
  "clinging-burr": [
    "The ball attacks whoever set it off: {attack}. A hit deals {damage}, and it hooks into a strap or a sleeve.",
    "If it still clings after 1 round, it bursts for {damage2}.",
  ],
  "cure-for-a-price": [
    "The needle attacks whoever set it off: {attack}. A hit deals {damage}, and a green line starts to creep up the arm.",
    "Unless they are cured within 3 rounds, they take another {damage2} ({save} half).",
  ],
  "creeping-focus": [
    "Whoever set it off takes {damage} ({save} half). On a failure the mirrors stay on them.",
    "Unless they kneel or reach cover within 1 round, they take another {damage2}.",
  ],
  "rivet-ants": [
    "Whoever set it off takes {damage} ({save} half). On a failure the mites get inside their suit.",
    "They bite for {damage2} on each of the next 3 rounds, unless they are beaten out or soaked.",
  ],
  "smouldering-pitch": [
    "Whoever set it off takes {damage} ({save} half). On a failure the jelly sticks.",
    "It burns for {damage2} on each of the next 3 rounds, unless it is scraped off or smothered. Water only makes it spit.",
  ],
  "tightening-wire": [
    "The coil attacks whoever set it off: {attack}. A hit deals {damage}, and it wraps their ribs, which halves their speed.",
    "It tightens for {damage2} on each of the next 3 rounds, unless it is snapped or chilled.",
  ],
};

/** What destroying a mechanism's part does. Its figures are counted after those of the effect. */
export const BREAKING: Readonly<Record<string, string>> = {
  "barbed-cargo-net": "the net drops and frees everyone in it, but each who cannot fly takes {damage2} and lands prone",
};
