import type { Trap } from "../../model/trap.ts";

type Beats = Required<Pick<Trap, "purpose" | "closerLook" | "workarounds" | "afterwards">>;

const PIT_CLOSER = "The middle of the floor sounds hollow, and a hairline seam runs round it.";

/** Our words for SRD 5.2's samples, which are rolled among the stock. They add no rule, and so no click. */
const SAMPLE_BEATS: Readonly<Record<string, Beats>> = {
  "Collapsing Roof": {
    purpose: "Retreating miners meant to shut the way on whoever followed.",
    closerLook: "The props are only wedged. The stones above them shift when either is touched.",
    workarounds: ["Stand a third prop under the loose stones.", "Pull a prop away with a rope, and climb the heap."],
    afterwards: "Rubble fills the way to waist height, and the crash is heard all over this level.",
  },
  "Falling Net": {
    purpose: "Slavers wanted their catch unmarked.",
    closerLook: "Some of the strands are far too thick for a spider's, and are knotted.",
    workarounds: ["Go round the outside of the columns."],
    afterwards:
      "The net's weights clatter on the floor, and its owners come in two minutes to see what they have caught.",
  },
  "Fire-Casting Statue": {
    purpose: "A dragon cult wanted the unfaithful tried by fire.",
    closerLook: "The floor before it is scorched in a wedge. The jaws are black inside.",
    workarounds: ["Keep outside the scorched wedge."],
    afterwards: "Cloth and paper in the wedge are alight, and the statue is ready again at once.",
  },
  "Hidden Pit": {
    purpose: "The gatekeepers liked to question visitors from above.",
    closerLook: PIT_CLOSER,
    workarounds: ["Follow the tracks, along the wall."],
    afterwards: "The lid hangs open. A name and a warning are scratched on the pit's wall.",
  },
  "Poisoned Darts": {
    purpose: "A hunters' lodge guarded its trophies with the weapon that won them.",
    closerLook: "Each mouth is bored through, and the wall opposite is pricked with tiny holes.",
    workarounds: ["Send something heavy ahead until the tubes are empty."],
    afterwards: "Spent darts litter the floor, and show which stretch the tubes cover.",
  },
  "Poisoned Needle": {
    purpose: "The owner trusted nobody who had no key.",
    closerLook: "There is a second, tiny hole beside the keyhole, with a stain below it.",
    workarounds: ["Leave the lock alone, and draw the hinge pins."],
    afterwards: "The needle stands out of the lock, and shows the owner that someone has tried it.",
  },
  "Rolling Stone": {
    purpose: "The tomb's builders meant the last robber to seal it for them.",
    closerLook: "One broad track is worn down the middle of the way, and all the grit in it is crushed to powder.",
    workarounds: ["Find a niche to stand in before anyone goes on."],
    afterwards: "The stone blocks the way where it stops, and the hollow that it came from is open.",
  },
  "Spiked Pit": {
    purpose: "The garrison had too few guards to take prisoners.",
    closerLook: `${PIT_CLOSER} A bad smell rises from it.`,
    workarounds: ["Follow the tracks, along the wall."],
    afterwards: "The lid hangs open. An earlier victim lies among the spikes, with a full purse.",
  },
};

/** The sample with its beats. Its own ways round come first. */
export function withBeats(trap: Trap): Trap {
  const beats = SAMPLE_BEATS[trap.name];
  return beats ? { ...trap, ...beats, workarounds: [...(trap.workarounds ?? []), ...beats.workarounds] } : trap;
}
