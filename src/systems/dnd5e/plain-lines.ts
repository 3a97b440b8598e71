/** What the stock's knottier mechanisms do, in plain words. Each leaves no rule out, and a test holds its figures. */

const SAVES = "Whoever set it off makes a {save}.";
const HALF = "On a success they take half the damage, and nothing more.";

// biome-ignore format: a table
export const PLAIN_LINES: Readonly<Record<string, readonly string[]>> = {
  // One blow, and then another.
  "acid-nozzle": [`${SAVES} On a failure they take {damage} now, and {damage2} 1 round later.`, "On a success they take half of the first, and none of the second."],
  "bolting-chest": ["The box attacks whoever set it off: {attack}, {damage}.", "One who is hit also makes a {save}, or takes {damage2} and is pinned to the far wall."],
  "bouncers-door": ["Whoever set it off makes a {save}, or takes {damage} from the door and {damage2} from the hooks opposite, and hangs there."],
  "drench-and-freeze": [
    "Everyone within 5 ft. makes a {save}, or takes {damage} and is frozen to the floor.",
    "After 1 round the vent blows. Anyone still stuck makes a {save2}, and takes {damage2}, or half on a success.",
  ],
  "flour-and-flint": [
    "Everyone within 10 ft. makes a {save}, or takes {damage} from the sacks and is {state}.",
    "After 1 round the dust explodes. Everyone within 15 ft. makes a {save2}, and takes {damage2}, or half on a success.",
  ],
  "hammer-and-anvil": [
    `${SAVES} On a failure they take {damage}, and are clamped by the wrist. ${HALF}`,
    "After 2 rounds the hammer falls. If they are still clamped they take {damage2}, and the clamp opens.",
  ],
  "indrawn-breath": ["Everyone within 10 ft. makes a {save}, or is dragged prone into the fan.", "Those who are dragged in make a {save2}, and take {damage}, or half on a success."],
  "low-then-high": ["Whoever set it off makes a {save}, or takes {damage} from the low bar.", "Either way, the high bar then attacks them: {attack}. A hit deals {damage2}, and knocks them prone."],
  "returning-blade": ["The disc attacks whoever set it off: {attack}, {damage}.", "On its way back it attacks one of the party, chosen at random: {attack2}, {damage2}."],
  "shattered-chandelier": [
    "Everyone within 10 ft. makes a {save}, and takes {damage}, or half on a success.",
    "Each then makes a second {save2}, or treads on the shards, takes {damage2} and is {state}.",
  ],
  "skittle-stair": [
    "Whoever set it off makes a {save}, or is thrown down the stairs, takes {damage} and lands prone.",
    "If they fall, the next one below makes a {save2}, or takes {damage2} and is knocked prone too.",
  ],
  "stinging-spines": ["The spines attack whoever set it off: {attack}, {damage}.", "One whom they wound makes a {save}, and takes {damage2}, or half on a success."],
  "tossing-floor": ["Whoever set it off makes a {save}, or is thrown against the hatch for {damage}.", "One who is thrown makes a second {save2} to land well, or takes {damage2} and lands prone."],

  // Fuses and countdowns.
  "bolting-hoard": ["The party has 2 rounds. Then, unless it is stopped, the tray drops out of reach and a plate shuts over it. They keep only what they have snatched."],
  "clinging-burr": ["The ball attacks whoever set it off: {attack}. A hit deals {damage}, and the ball hooks into their clothes.", "It bursts after 1 round. If it still clings to them, they take {damage2}."],
  "creeping-focus": [
    `${SAVES} On a failure they take {damage}, and more spots of light close in on them. ${HALF}`,
    "One who failed has 1 round to get out of the light, or takes another {damage2}.",
  ],
  "cure-for-a-price": [
    "The thorn attacks whoever set it off: {attack}. A hit deals {damage}, and a green line starts to creep up their arm.",
    "Unless they are cured within 3 rounds, they then make a {save}, and take {damage2}, or half on a success.",
  ],
  "heirs-portion": ["The party has 2 rounds to choose. Then, unless it is stopped, acid fills every dome that is still shut, and ruins the gift inside."],
  "name-the-guilty": ["The party has 2 rounds to answer. If they have not, everyone is {state}, with no save."],
  "peeling-stair": [
    `${SAVES} On a failure they take {damage}, and are wedged to the hip in the gap. ${HALF}`,
    "After 2 rounds the stairs fall. Anyone still wedged falls with them, for {damage2}.",
  ],
  "rising-whistle": [
    "Whoever set it off makes a {save}, and takes {damage} from the steam, or half on a success.",
    "After 2 rounds, unless the red wheel is turned, the boiler bursts. Everyone within 20 ft. makes a {save2}, and takes {damage2}, or half on a success.",
  ],
  "slow-gong": ["After 2 rounds, unless it is stopped, the ball leaves the room and a gong booms far away. For 10 minutes the party can surprise nobody nearby."],
  "stay-standing": [
    "Whoever set it off is standing on an armed charge, and the party has 2 rounds to get them off it.",
    "If they are still there, it explodes and throws them clear. They make a {save}, and take {damage}, or half on a success.",
  ],
  "toll-of-hands": ["Whoever set it off is held by the arm, with no save.", "If they are still held after 2 rounds, the needle deals {damage}, they are {state} from loss of blood, and the cuff opens."],

  // Harm that goes on.
  "answering-note": [
    `Everyone within 15 ft. makes a {save}. On a failure they take {damage}, and are {state}. ${HALF}`,
    "In each of the next 2 rounds, everyone still within 15 ft. makes a {save2}, and takes {damage2}, or half on a success.",
  ],
  "burning-eye": ["In each of the next 3 rounds, the ray attacks one person in its sight, chosen at random: {attack}, {damage}."],
  "closing-walls": ["Everyone in the chamber is shut in.", "In each of the next 3 rounds, anyone still inside makes a {save}, and takes {damage}, or half on a success."],
  "pendulum-hall": ["In each of the next 3 rounds, a blade attacks each person who is still in the hall: {attack}, {damage}."],
  "rivet-ants": [
    `${SAVES} On a failure they take {damage}, and the ants get inside their clothes. ${HALF}`,
    "Until the ants are got out, they deal {damage2} in each of the next 3 rounds.",
  ],
  "smouldering-pitch": [
    `${SAVES} On a failure they take {damage}, and the jelly sticks to them. ${HALF}`,
    "Until it is scraped off or smothered, it deals {damage2} in each of the next 3 rounds. Water does not put it out.",
  ],
  "thrashing-line": [
    "The nozzle attacks whoever set it off: {attack}. A hit deals {damage}, and knocks them prone.",
    "In each of the next 2 rounds it attacks someone nearby, chosen at random: {attack2}, {damage2}.",
  ],
  "tightening-wire": [
    "The coil attacks whoever set it off: {attack}. A hit deals {damage}, and they are constricted.",
    "Until they are free of it, it deals {damage2} in each of the next 3 rounds.",
  ],

  // Others.
  "bailiffs-banister": ["The cuff attacks whoever set it off: {attack}. On a hit it locks on their wrist, and they are marched off."],
  "running-floor": ["Whoever set it off and the next in line each make a {save}. Those who fail are swept through the flap, and cut off."],
  "tangled-tongue": ["Whoever set it off makes a {save}, or is left {state}."],
  "singing-boards": ["Whoever set it off makes a {save}. On a failure the floor sings, and for 10 minutes the party can surprise nobody nearby."],
  "open-ear": ["Whoever set it off makes a {save}. On a failure nobody notices the open tube, and for 10 minutes the guards hear all that is said at the controls."],
  "turned-around": ["Whoever leads makes a {save}. On a failure nobody feels the turn, so tell them that the way back is the way on."],
};
