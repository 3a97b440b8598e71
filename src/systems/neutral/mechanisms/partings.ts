import { condition, held, recover, theOneBehind, whoeverSetItOff } from "../../../engine/blocks.ts";
import type { Effects } from "../../../model/effects.ts";
import type { Trap } from "../../../model/trap.ts";
import type { Mechanism } from "../mechanism.ts";
import { byFoot, byHand, click, getOut, rescue, sign, way } from "../shorthand.ts";

const CUT_OFF = "cut off";
const REJOINS = recover(CUT_OFF);
const parted = (label: string): Effects => [held(label), condition(CUT_OFF)];
const cutOff = (about: string): NonNullable<Trap["conditions"]> => ({ [CUT_OFF]: { about, away: true } });

/** Mechanisms that split the party. */
export const PARTINGS: readonly Mechanism[] = [
  {
    id: "turning-wall",
    aim: "split",
    tags: ["wall", "pivot"],
    places: ["door"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Turning Wall", "Carousel Hatch"),
      purpose: dress(
        "A moneylender liked to meet callers one at a time.",
        "Customs officers built it to question arrivals one at a time.",
      ),
      signs: [
        sign(
          "A thin half circle is scored in the floor before the door.",
          "It is a seam, and it carries on under the wall at both ends.",
        ),
        sign(
          "Half a muddy footprint sticks out from under the wall beside the door.",
          "The heel is on this side. The wall stands on the toe.",
        ),
        sign(
          "The door and the wall around it are clean. The rest is grimy.",
          "The clean part ends at two upright cracks, each smeared with grease.",
        ),
        sign(
          "A picture hangs by the door, with a chain to stop it swinging sideways.",
          "Everything on this stretch of wall is fastened down in the same way.",
        ),
      ],
      reveal: dress(
        "The door, its wall and a half circle of floor all stand on one spindle. A curved seam shows the edge.",
        "The hatch, its bulkhead and a half circle of deck all stand on one motorized spindle. A curved seam shows the edge.",
      ),
      trigger: ["latch", "sigil"],
      description: "Wall and floor whirl round together. An identical door comes to rest, with nobody at it.",
      click: click("The floor twitches sideways under your feet.", "jump straight back", "hold on to the door"),
      effects: [kit.save("dodge", ...parted("is spun into the room behind the wall"))],
      conditions: cutOff("alone in a bare waiting room, and heard only by shouting"),
      responses: [
        rescue("shoulder the wall round", kit.task("force"), REJOINS),
        getOut(dress("trip the pawl from behind", "trip the motor from behind"), kit.task("tinker"), REJOINS),
        getOut("wait for the wall to turn back", 100, REJOINS),
      ],
      workarounds: ["Drive a wedge into the curved seam.", "Crowd onto the half circle and ride round together."],
      ways: [way("tinker", "pin the spindle at the top of the wall")],
      afterwards: dress(
        "The door that now faces the party is a dummy. The real one faces the waiting room. Two bailiffs come there in five minutes, to search whoever they find.",
        "The door that now faces the party is a dummy. The real one faces the waiting room. Two officers come there in five minutes, to search whoever they find.",
      ),
    }),
  },
  {
    id: "wandering-stair",
    aim: "split",
    tags: ["pivot", "height"],
    places: ["stairs"],
    unsuited: ["shared-signs"],
    write: ({ dress, ...kit }) => ({
      name: dress("Wandering Stair", "Slewing Gangway"),
      purpose: dress(
        "The castellan meant to deliver the boldest attacker to the archers' loft.",
        "The dock boss rigged it to land inspectors on a dead-end catwalk.",
      ),
      signs: [
        sign(
          "The handrail is cut clean through, halfway up.",
          "So are the steps. The upper flight does not touch the lower.",
        ),
        sign(
          "High on the side wall is a doorway with nothing leading to it.",
          "Its sill is scuffed, and exactly level with the top step.",
        ),
        sign(
          "A long, level scrape curves round the wall of the stairwell.",
          "It begins at the top step, whose corner is worn bright.",
        ),
        sign(
          "The top of the stairs sways when someone coughs.",
          "The upper flight rests on nothing. A greased post holds it from one side.",
        ),
      ],
      reveal: dress(
        "The upper flight and its half of the handrail hang from a post, and can swing to a second landing.",
        "The upper flight and its half of the handrail hang from a crane post, whose motor can slew them to a second landing.",
      ),
      trigger: ["plate", "wire"],
      description: "The upper flight swings out over the drop and bangs home against another landing.",
      click: click("A gap opens in the step behind you.", "leap back down", "run on up"),
      effects: [kit.save("dodge", ...parted("is carried to the far landing"))],
      conditions: cutOff(`in plain sight, across a gap of ${kit.feet(20)}`),
      responses: [
        getOut("edge back along the wall", kit.task("balance"), REJOINS),
        rescue("hook the flight and haul it back", kit.task("force"), REJOINS),
        getOut("rig a line across", 30, REJOINS),
      ],
      workarounds: ["Lash the two halves of the handrail together.", "Climb the post that the flight hangs from."],
      ways: [way("force", dress("drive a spike into the post's collar", "jam a bar into the post's collar"))],
      afterwards: dress(
        "The stairs end in midair until someone hauls the flight back. The bang brings two archers to the far landing in two minutes.",
        "The stairs end in midair until someone hauls the flight back. The bang brings two of the boss's crew to the far landing in two minutes.",
      ),
    }),
  },
  {
    id: "tally-gate",
    aim: "split",
    tags: ["gate"],
    places: ["corridor"],
    write: ({ dress, ...kit }) => ({
      name: dress("Tally Gate", "Headcount Shutter"),
      purpose: dress(
        "The mine owners let workers out singly, to be searched.",
        "It enforces one badge, one body, and nobody here has a badge.",
      ),
      signs: [
        sign(
          "Pairs of painted footprints run along one wall, a stride apart.",
          "They mark a queue. It ends at a dented strip across the floor.",
        ),
        sign(
          dress("Half a handcart lies in the passage.", "Half a cargo trolley lies in the passage."),
          "It was sheared straight across from above. The front half is well ahead.",
        ),
        sign(
          dress("A row of numbered wheels is set in the wall, showing nought.", "A small wall display shows a zero."),
          dress(
            "It can count no higher than one. A rod runs from it to the ceiling.",
            "It is labelled 'Bodies admitted', and can count no higher than one. A cable runs from it to the ceiling.",
          ),
        ),
        sign(
          "A notice says, 'One at a time. We mean it.'",
          "Above it, the lower edge of something heavy shows in a slot.",
        ),
      ],
      reveal: dress(
        "A solid shutter waits in the ceiling, tied by a rod to a counter. It falls behind the first one through.",
        "A blast shutter waits in the ceiling, wired to a body counter. It falls behind the first one through.",
      ),
      trigger: byFoot("being the first to pass under the shutter"),
      description: dress(
        "A counter clacks over to one. A shutter slams down at the leader's heels.",
        "A display ticks over to one. A shutter slams down at the leader's heels.",
      ),
      click: click("Something rattles loose above and behind you.", "dive back the way you came", "leap forward"),
      effects: [kit.save("dodge", ...parted("is shut on the far side"))],
      conditions: cutOff("alone beyond the shutter"),
      responses: [
        rescue("heave the shutter up", kit.task("force"), REJOINS),
        getOut(dress("wind the counter back", "reset the counter"), kit.task("puzzle"), REJOINS),
        getOut("wait for the next admission", 100, REJOINS),
      ],
      workarounds: ["Stand something stout under the shutter.", "Go through in one huddle, so that it counts one."],
      ways: [way("tinker", dress("unhook the counter's rod", "unplug the counter"))],
      afterwards:
        "The slam brings two guards to the far side in two minutes. The shutter admits one more every ten minutes.",
    }),
  },
  {
    id: "clerks-drop",
    aim: "split",
    tags: ["lift"],
    places: ["console"],
    write: ({ dress, ...kit }) => ({
      name: dress("Steward's Exit", "Operator Evacuation"),
      purpose: dress(
        "A nervous steward wanted to vanish at the first sign of a riot.",
        "It whisks the operator to a shelter, and takes any stranger's touch for an attack.",
      ),
      signs: [
        sign(
          "The floor at the controls booms underfoot.",
          "A square just big enough for one rings hollow. Cool air rises round it.",
        ),
        sign(
          "The corner of a coat sticks up out of the floor by the controls.",
          "It is caught in a seam. The rest of it hangs below.",
        ),
        sign(
          "Two grab handles are fixed to the floor, either side of the operator's place.",
          "A worn picture between them shows a figure crouching, elbows in.",
        ),
        sign(
          "A faint smell of stale rations rises by the controls.",
          "It comes up through a square seam, along with a glimmer of light.",
        ),
      ],
      reveal: "The square of floor at the controls is a lift, with a lid ready to slide over it.",
      trigger: byHand("standing on the square to try the controls, which open the way on"),
      description: "A square of floor drops smoothly out of sight, and a lid snaps across the hole.",
      click: click("Your stomach lifts.", "throw yourself across the controls", "crouch"),
      effects: [kit.save("dodge", ...parted("is lowered into the shelter"))],
      conditions: cutOff(`in a padded shelter, ${kit.feet(30)} below`),
      responses: [
        rescue("work out the recall on the controls", kit.task("puzzle"), REJOINS),
        getOut("climb the shaft and slide the lid", kit.task("force"), REJOINS),
        getOut("follow the escape tunnel round", 100, REJOINS),
      ],
      workarounds: [
        "Work the controls from behind, leaning over the top.",
        dress("Lay a plank across the square, and stand on that.", "Lay a shelf across the square, and stand on that."),
      ],
      ways: [way("tinker", "lock the lift's brake")],
      afterwards: dress(
        "The lid bears weight, and the controls now work. The lift rings an alarm, and in five minutes two guards come to rescue the steward from whoever is still upstairs.",
        "The lid bears weight, and the controls now work. The shelter reports an attack, and in five minutes two guards come to rescue the operator from the others.",
      ),
    }),
  },
  {
    id: "prisoners-exchange",
    uncanny: true,
    aim: "split",
    tags: ["teleport", "cell"],
    places: ["door", "corridor"],
    write: ({ dress, ...kit }) => ({
      name: dress("Prisoner's Exchange", "Transposition Ring"),
      purpose: dress(
        "A thrifty wizard had one cell, so each new trespasser frees the last.",
        "The brig has one berth, so each new arrest releases the last.",
      ),
      signs: [
        sign(
          dress(
            "A neat circle of dirty straw lies on the floor.",
            "A neat circle of ration wrappers lies on the floor.",
          ),
          dress(
            "None has been tracked in. Bare footprints start in the middle and run off.",
            "They are prison issue. Bare footprints start in the middle and run off.",
          ),
        ),
        sign(
          "A faint, tuneless humming comes from one spot in the air.",
          "It is a bored voice. It stops when you speak, then says, 'Do come closer.'",
        ),
        sign(
          "One end of a bench lies here, with no sign of the rest.",
          "The cut is curved and smooth as glass. Days are tallied on the seat.",
        ),
        sign(
          dress(
            "A ball and chain lies here, with its cuff still locked.",
            "A pair of handcuffs lies here, still locked.",
          ),
          "It lies at the edge of a thin bright ring, set in the floor.",
        ),
      ],
      reveal: dress(
        "A ring of silver in the floor is twinned with another, in a cell with a prisoner in it.",
        "A ring of teleportation runes in the deck is paired with another, in a cell with a prisoner in it.",
      ),
      trigger: byFoot("stepping into the ring"),
      description: "The ring flares. A ragged stranger flickers inside it, already starting to run.",
      click: click("You see two places at once. One has bars.", "fix your eyes on a friend", "peer at the other place"),
      effects: [kit.save("will", ...parted("changes places with the prisoner"))],
      conditions: cutOff("locked in a cell two rooms away"),
      responses: [
        getOut("open the cell's lock", kit.task("tinker"), REJOINS),
        rescue("turn the ring backwards", kit.task("arcana"), REJOINS),
        rescue("find the cell and its key", 100, REJOINS),
      ],
      workarounds: [
        dress(
          "Send a rat in first: the ring then needs an hour to recover.",
          "Send a rat or a drone in first: the ring then needs an hour to recharge.",
        ),
        "Hug the wall, outside the ring.",
      ],
      ways: [way("arcana", "break the ring's pairing")],
      afterwards: "The freed prisoner knows the way to the cell, and wants a meal for telling.",
    }),
  },
  {
    id: "deep-coffer",
    uncanny: true,
    aim: "split",
    tags: ["pocket", "container"],
    places: ["chest"],
    write: ({ dress, ...kit }) => ({
      name: dress("Deep Coffer", "Folded Locker"),
      purpose: dress(
        "A smuggler hid a warehouse in it, and let it keep thieves too.",
        "A smuggler folded a cargo bay into it, and let it store thieves too.",
      ),
      signs: [
        sign(
          "Dust lies in long streaks that all point at the lid.",
          "Air is creeping in under the rim, steadily, and none comes out.",
        ),
        sign(
          "A rope is tied to the wall, and its other end is shut under the lid.",
          "It is taut, as though a long length hung from it.",
        ),
        sign("A very long ladder lies beside a knee-high box.", "Its top rungs have notches that match the box's rim."),
        sign(
          "A knock on the box echoes for far too long.",
          "A moment later, something falls over, a long way down inside it.",
        ),
      ],
      reveal: "Space is folded inside the box. It holds a whole storeroom, whose thin air sucks hard at the lid.",
      trigger: byHand("lifting the lid"),
      description: "The lid flies up, the box takes one huge breath, and the lid claps shut.",
      click: click(
        "Your ears pop, and your sleeves tug toward the lid.",
        "brace a foot against the rim",
        "lean in to look",
      ),
      effects: [kit.save("brace", ...parted("is sucked inside"))],
      conditions: cutOff(`among soft ${dress("bales", "sacks of cargo")}, ${kit.feet(20)} below the lid`),
      responses: [
        rescue("prise up the lid and lower a line", kit.task("force"), REJOINS),
        getOut("climb the shelves to the catch", kit.task("balance"), REJOINS),
        getOut(dress("stack the bales into steps", "stack the cargo into steps"), 100, REJOINS),
      ],
      workarounds: ["Bore a hole, and wait until the whistling stops.", "Tie the opener to something solid."],
      ways: [way("arcana", "ease the fold open a little at a time")],
      afterwards:
        "The box weighs no more than before, and can be carried off with anyone inside. The smuggler's porter comes to do that in five minutes.",
    }),
  },
  {
    id: "running-floor",
    aim: "split",
    tags: ["belt", "hatch"],
    places: ["corridor"],
    write: ({ dress, ...kit }) => ({
      name: dress("Running Carpet", "Freight Diverter"),
      purpose: dress(
        "It took tribute to the storeroom, and takes uninvited guests there too.",
        "It sends anything without a shipping label to unclaimed freight.",
      ),
      signs: [
        sign(
          dress(
            "The long carpet has no ends. It dives into the floor.",
            "The floor matting has no ends. It dives into the deck.",
          ),
          "It wraps round a roller, and is tight as a drum.",
        ),
        sign("Litter is heaped against one low panel in the wall.", "The panel is a flap. It swings inward only."),
        sign(
          "The same stain appears on the floor three times, evenly spaced.",
          "One slow drip from the ceiling made all three.",
        ),
        sign(
          "The walls are streaked with long handprints, all going one way.",
          "They begin where the floor changes, and end at a low flap.",
        ),
      ],
      reveal: "The floor is a belt on rollers, which runs to a one-way flap in the wall.",
      trigger: byFoot("walking out onto the belt"),
      description: "The floor bolts forward, and a flap in the wall swings wide to meet it.",
      click: click(
        "Rollers squeal, and your feet start to leave without you.",
        "jump for the wall and cling",
        "drop flat",
      ),
      effects: [
        whoeverSetItOff(
          kit.save("dodge", ...parted("is swept through the flap")),
          theOneBehind(kit.save("dodge", ...parted("is swept through the flap"))),
        ),
      ],
      conditions: cutOff("in a storeroom on the floor below"),
      responses: [
        getOut("crawl back up the belt", kit.task("force"), REJOINS),
        rescue("throw the rollers into reverse", kit.task("tinker"), REJOINS),
        getOut("find the stairs", 100, REJOINS),
      ],
      workarounds: [
        dress("Slit the belt from side to side.", "Stick a shipping label on everyone, and it lets them by."),
        "Walk the narrow curb along the wall.",
      ],
      ways: [way("force", "jam a bar into the roller")],
      afterwards: dress(
        "The storeroom holds everything that earlier visitors dropped here. In five minutes two porters come, to lock up whatever is new.",
        "The storeroom holds everything that earlier visitors dropped here. In five minutes a loader robot comes, to crate up whatever is new.",
      ),
    }),
  },
  {
    id: "false-company",
    uncanny: true,
    aim: "split",
    tags: ["illusion"],
    places: ["corridor", "stairs"],
    write: ({ dress, ...kit }) => ({
      name: dress("False Company", "Decoy Escort"),
      purpose: dress(
        "A hermit wanted visitors led away without a quarrel.",
        "Security wanted intruders to walk themselves to the holding area.",
      ),
      signs: [
        sign(
          "Your footsteps echo here, and the echo has one walker too many.",
          "It keeps going for three steps after you all stop.",
        ),
        sign(
          "Many tracks pass this way. Now and then, one set veers off alone.",
          "The lone tracks stroll, unhurried, straight into a solid-looking wall.",
        ),
        sign(
          dress(
            "Chalked on the wall: 'That was not Father I was following.'",
            "Scrawled on the wall: 'That was not the captain I was following.'",
          ),
          "Beside the words, your hand sinks into the wall without touching anything.",
        ),
        sign(
          "One of your party has two shadows.",
          "The second is a step late, and leans toward a blank stretch of wall.",
        ),
      ],
      reveal: dress(
        "Slivers of mirror copy those who pass, beside a hidden side passage.",
        "Projectors copy those who pass, beside a masked side passage.",
      ),
      trigger: byFoot("passing the hidden turning in single file"),
      description: "The light dips. For a moment there seem to be two of the leader, going different ways.",
      click: click(
        "The back in front of you turns aside and beckons, without a word.",
        "call out and wait for an answer",
        "hurry to keep up",
      ),
      effects: [theOneBehind(kit.save("will", ...parted("follows the copy into a side passage")))],
      conditions: cutOff("lost in the side passages, behind a friend who has just faded"),
      responses: [
        rescue("track them through the false wall", kit.task("observe"), REJOINS),
        getOut(
          dress("reason out the way back", "spot their own tracks, and follow them back"),
          kit.task(dress("puzzle", "observe")),
          REJOINS,
        ),
        getOut("follow the shouting", 50, REJOINS),
      ],
      workarounds: [
        "Walk with a hand on the next shoulder.",
        "Keep talking: the copy has no voice.",
        "Pass in the dark, so that there is nothing to copy.",
      ],
      ways: [way("observe", dress("find and cover every sliver", "find and cover every lens"))],
      afterwards: "The copy walks these passages for an hour, and guards may chase it.",
    }),
  },
];
