import { condition, recover, ruling, say, within } from "../../../engine/blocks.ts";
import type { Effects } from "../../../model/effects.ts";
import type { Trap } from "../../../model/trap.ts";
import {
  basicSave,
  blast,
  complexStealth,
  counteract,
  damage,
  disable,
  part,
  save,
  stealth,
  valued,
} from "../blocks.ts";
import { CONFUSED_ATTACKS, DAY, hazard } from "./entry.ts";

const summoning = part("rune");

const summoningRune = hazard({
  id: "pf2e/summoning-rune",
  name: "Summoning Rune",
  level: 1,
  traits: ["complex", "magical", "trap"],
  places: ["room", "corridor"],
  tags: ["monster"],
  purpose: "A hedge wizard wanted a watchdog that would never need feeding.",
  clue: "Claw marks score the floor, but no tracks lead to them or away.",
  closerLook: "They all start from one bare spot, and the air prickles within ten feet of it.",
  reveal: "An unseen rune covers that spot, in a haze of magical feelers.",
  description: "Lines of light flare, and something alive climbs out of them.",
  workarounds: ["Keep more than 10 ft. from the spot.", "Send a rat in, shut the door, and wait two minutes."],
  afterwards: "The rune is dark until dawn.",
  notes: {
    Running:
      "Choose the creature beforehand. It rolls its own initiative, has 3 actions and a reaction, and goes if the rune does",
  },
  assumed: "The next dawn is a whole day away",
  ...complexStealth(7, "trained"),
  trigger: { kind: "proximity", range: 10, label: "coming among the feelers" },
  disable: [
    counteract(15, 1, "dispel it outright", summoning),
    disable("acrobatics", 15, "slip up to the rune"),
    disable("thievery", 17, "rub it out", { rank: "trained", stage: 2 }),
  ],
  parts: [summoning],
  reset: { kind: "timed", rounds: DAY },
  effects: [
    { kind: "encounter", count: 1, creatures: "summoned creature", level: 1 },
    { kind: "rounds", count: "2d6", after: [say("The summoned creature fades away.")] },
  ],
});

const electricLatchRune = hazard({
  id: "pf2e/electric-latch-rune",
  name: "Electric Latch Rune",
  level: 3,
  traits: ["electricity", "magical", "trap"],
  places: ["door", "chest"],
  tags: ["damage"],
  purpose: "A scholar sealed the study before a journey, and trusted none of the servants.",
  clue: "Dead moths lie in a little heap under the latch.",
  closerLook: "The hairs on your arm rise as your hand goes near, and there is a smell of storms.",
  reveal: "A rune, all but invisible, is cut into the latch.",
  description: "Lightning cracks from the latch.",
  workarounds: ["Lift the latch by magic, from across the room.", "Take out the hinge pins, and never touch it."],
  afterwards: "The rune has burnt out, and the crack was heard in the next room.",
  notice: stealth(20, "trained"),
  trigger: { kind: "touch", label: "taking hold of the latch, even with a tool" },
  disable: [disable("thievery", 20, "scrape the rune away", { rank: "expert" }), counteract(18, 2, "dispel the rune")],
  reset: { kind: "none" },
  effects: [basicSave("reflex", 22, [damage("3d12", "electricity")])],
});

const fireballRune = hazard({
  id: "pf2e/fireball-rune",
  name: "Fireball Rune",
  level: 5,
  traits: ["fire", "magical", "trap"],
  places: ["room", "corridor", "stairs"],
  tags: ["damage"],
  purpose: "A necromancer wanted a way that the dead could use and the living could not.",
  clue: "Everything that could burn has been carried out of this place.",
  closerLook: "Old soot blackens the cracks for twenty feet round one stone, which is warm.",
  reveal: "An unseen rune on that stone feels for anything alive.",
  description: "A bead of red light darts at you and bursts into roaring flame.",
  workarounds: ["Stay over 20 ft. from the warm stone.", "Drive a live animal in first, from well back."],
  afterwards: "The rune is spent. Smoke rolls along the ceiling into the rooms beyond.",
  notice: stealth(24, "expert"),
  trigger: { kind: "proximity", range: 20, label: "anything alive coming near" },
  disable: [disable("thievery", 22, "rub the rune out unsensed", { rank: "expert" }), counteract(20, 3, "dispel it")],
  reset: { kind: "none" },
  effects: [within(20, "a 20-ft. burst on whoever set it off", basicSave("reflex", 22, [blast("6d6", "fire")]))],
});

const dosed = (name: string): Effects => [condition("confused", 1), condition(name, "1d4", "hour"), CONFUSED_ATTACKS];
const POWDER = [
  within(
    30,
    "a 30-ft. cone",
    save("will", 24, {
      failure: dosed("hallucinating"),
      criticalFailure: dosed("raving"),
      traits: ["mental", "poison"],
    }),
  ),
];
const visions = (by: number) => ({
  about: `-${by} status to Perception and to saves against mental effects`,
  modifiers: { perception: -by, will: -by },
});

const hallucinationPowderTrap = hazard({
  id: "pf2e/hallucination-powder-trap",
  name: "Hallucination Powder Trap",
  level: 6,
  traits: ["magical", "trap"],
  places: ["door", "chest"],
  tags: ["poison", "mental"],
  purpose: "An alchemist preferred that burglars should deal with each other.",
  clue: "Violet dust lies in the grain of the wood, and the ants there walk in circles.",
  closerLook: "The handle is stiff, as if it were drawing back a spring.",
  reveal: "The handle cocks a tiny hammer, over a charge and a tube of powder.",
  description: "There is a sharp pop and a violet cloud, and your friends' faces begin to run like wax.",
  workarounds: ["Work the handle with a cord, from round a corner.", "Shoot the tube from more than 30 ft. away."],
  afterwards: "Violet dust coats everything, and shows the tracks of whoever passes.",
  assumed: "Every Will save counts as one against a mental effect",
  notice: stealth(24, "expert"),
  trigger: { kind: "touch", label: "working the handle, or breaking the tube" },
  disable: [disable("thievery", 26, "pin the little hammer", { rank: "expert" })],
  parts: [part("tube", { ac: 24, fortitude: 0, reflex: 0, hardness: 0, hp: 1, lastEffect: POWDER })],
  conditions: { hallucinating: visions(2), raving: visions(4) },
  reset: { kind: "none" },
  effects: POWDER,
});

const pharaohsWard = hazard({
  id: "pf2e/pharaohs-ward",
  name: "Pharaoh's Ward",
  level: 7,
  traits: ["magical", "trap"],
  places: ["door"],
  tags: ["curse"],
  purpose: "A dead ruler's priests meant robbers to sicken slowly, where everyone could see it.",
  clue: "A row of painted figures crosses the lintel, each thinner than the one before.",
  closerLook: "The first of them is breaking a seal, just like the one on this door.",
  reveal: "A curse lies in the lintel, and the seal holds it in.",
  description: "The seal cracks, and a dry, cold breath passes through you all.",
  workarounds: ["Tunnel in, and open the door from inside.", "Have the seal broken while the living stand 65 ft. off."],
  afterwards: "The tomb is open. Shutting the door arms the curse again.",
  notice: stealth(25, "expert"),
  trigger: { kind: "touch", label: "breaking the seal from outside" },
  disable: [disable("thievery", 27, "ease the lintel out", { rank: "master" }), counteract(25, 4, "dispel the ward")],
  conditions: {
    cursed: {
      about: "-2 status to Fortitude, and gets half of any healing, until magic such as cleanse affliction lifts it",
      modifiers: { fortitude: -2 },
    },
  },
  reset: { kind: "manual" },
  effects: [within(60, "60 ft. of the door", save("will", 23, { failure: [condition("cursed")], traits: ["curse"] }))],
});

const SPELL_TRAITS = ["curse", "incapacitation", "rank 6"];

const polymorphTrap = hazard({
  id: "pf2e/polymorph-trap",
  name: "Polymorph Trap",
  level: 12,
  traits: ["magical", "trap"],
  places: ["room", "corridor", "stairs"],
  tags: ["curse"],
  purpose: "Druids who would not kill found another use for trespassers.",
  clue: "A goat stands by a heap of rusty armor, and watches you sadly.",
  closerLook: "It will not go within thirty feet of a mossy stone, and butts anyone who tries.",
  reveal: "Under the moss is a druid's glyph, listening for a password.",
  description: "The glyph glows green, and your bones begin to shift.",
  workarounds: [
    "Give the stone a berth of over 30 ft.",
    "Get the password from a druid, or from a beast that heard it.",
  ],
  afterwards: "The glyph is dull, and its makers may come to see what they have caught.",
  notes: { Spell: "It casts cursed metamorphosis, but the save is Will" },
  assumed: "The spell is of rank 6, like the glyph",
  notice: stealth(34, "trained"),
  trigger: { kind: "proximity", range: 30, label: "coming near without the druids' password" },
  disable: [disable("thievery", 32, "bleed off its power", { rank: "master" }), counteract(30, 6, "dispel the glyph")],
  conditions: {
    transformed: { about: "a harmless animal with their own mind", forbids: ["disable", "medicine"] },
    "a beast": { about: "a harmless animal in mind too, for good", cannotAct: true, loss: "turned into an animal" },
  },
  responses: [
    {
      label: "spend a whole turn recalling their shape",
      goal: "resist",
      condition: "transformed",
      check: { skill: "will", dc: 32, traits: SPELL_TRAITS },
      success: [recover("transformed")],
    },
  ],
  reset: { kind: "none" },
  effects: [
    save("will", 32, {
      success: [valued("sickened", 1)],
      failure: [condition("transformed", 1, "minute")],
      criticalFailure: [condition("a beast")],
      traits: SPELL_TRAITS,
    }),
  ],
});

const planarRift = hazard({
  id: "pf2e/planar-rift",
  name: "Planar Rift",
  level: 13,
  traits: ["magical", "trap"],
  places: ["room", "corridor"],
  tags: ["split"],
  purpose: "A conjurer tore it open by mistake, and found it too useful a guard to mend.",
  clue: "The floor is swept bare in a wide ring, and the flames of your lights lean towards its middle.",
  closerLook: "In the middle, the far wall looks as if it had been cut and badly joined.",
  reveal: "The join is a tear in the world, and it pulls.",
  description: "The air splits open on a strange sky, and everything slides towards it.",
  workarounds: ["Edge round, never within 10 ft. of the join.", "Go through on purpose, together, with a way home."],
  afterwards: "Those who were taken are on a plane of your choosing, and must find their own way back.",
  notice: stealth(35, "trained"),
  trigger: { kind: "proximity", range: 10, label: "coming near the rift" },
  disable: [
    disable("thievery", 33, "stop it up with things that belong firmly to this world", { rank: "master" }),
    counteract(31, 7, "dispel the rift"),
  ],
  conditions: { stranded: { about: "on another plane, which you choose", away: true, grave: true } },
  reset: { kind: "none" },
  effects: [
    within(
      20,
      "30 ft. of the rift",
      save("reflex", 33, { failure: [condition("stranded")], traits: ["teleportation"] }),
    ),
  ],
});

const armageddonOrb = hazard({
  id: "pf2e/armageddon-orb",
  name: "Armageddon Orb",
  level: 23,
  traits: ["rare", "magical", "trap"],
  places: ["room"],
  tags: ["damage", "fire"],
  purpose: "Its maker shaped it from a destroying god's blood, so that no enemy would outlive them by long.",
  clue: "A red globe churns on its stand, and the room is as hot as a forge.",
  closerLook: "It throbs like a heart. The map beneath it has a ring drawn a hundred miles out.",
  reveal: "It holds fire enough for a whole country, and waits for one event. Detect magic shows it too.",
  description: "The globe goes dark. From one horizon to the other, the sky begins to fall in flames.",
  workarounds: ["Take its maker alive.", "Carry it to an empty plane before its moment comes."],
  afterwards: "Forests, hills and city walls still stand, scorched. Little is left alive among them.",
  notes: {
    Draining:
      "The tools must first be blessed by two opposed gods. The work takes 10 minutes, and burns the worker for 5 fire a round",
  },
  notice: stealth(10),
  trigger: { kind: "manual", label: "the event that its maker chose, most often their own death", unavoidable: true },
  disable: [
    disable("thievery", 48, "drain it", {
      rank: "legendary",
      effects: [ruling("Draining it dealt 5 fire in each of 100 rounds. Say how the worker bore that.")],
    }),
  ],
  reset: { kind: "none" },
  effects: [
    {
      kind: "targets",
      who: "party",
      area: "a radius of 100 miles",
      effects: [basicSave("reflex", 46, [blast("10d6", "fire", "death")])],
    },
  ],
});

export const MAGICAL: readonly Trap[] = [
  summoningRune,
  electricLatchRune,
  fireballRune,
  hallucinationPowderTrap,
  pharaohsWard,
  polymorphTrap,
  planarRift,
  armageddonOrb,
];
