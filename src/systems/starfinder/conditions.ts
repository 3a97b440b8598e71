import type { MemberStatus } from "../../model/check.ts";
import type { ConditionRule } from "../../model/trap.ts";

/**
 * What a condition's `modifiers` may name, beside a single save or skill. `physical` is the skills based on
 * Strength or Dexterity, and `mental` is Will and the skills based on Intelligence, Wisdom or Charisma.
 * `dex-cap` is not added: it is the most that Dexterity can give to AC. `sightless` marks one who cannot see.
 */
export const MODIFIER_TARGETS = [
  "ac",
  "ac-ranged",
  "ac-melee",
  "attack",
  "initiative",
  "saves",
  "skills",
  "physical",
  "mental",
  "dex-cap",
  "sightless",
] as const;

const FRIGHT = { attack: -2, saves: -2, skills: -2 };
const hampered = (by: number): Record<string, number> => ({ ac: by, attack: by, reflex: by, initiative: by });
const tired = (by: number): Record<string, number> => ({ ...hampered(by), physical: by });

/** The rules replace the Dexterity modifier with -5. A modifier can only add, so this is exact at Dexterity 10. */
const MOTIONLESS = { ac: -5, reflex: -5 };
export const HELPLESS = { ...MOTIONLESS, "ac-melee": -4 };

/** Shares of the usual speed of 30 ft. One move in a turn, in place of two, is a half as well. */
export const PACE = { half: 1 / 2, encumbered: 20 / 30, overburdened: 5 / 30 } as const;

/** The Core Rulebook's conditions (pages 273–277), with as much of each as can bear on a trap. */
export const CONDITIONS: Readonly<Record<string, ConditionRule>> = {
  asleep: {
    about: "helpless until hurt or woken, -10 to Perception",
    cannotAct: true,
    modifiers: { ...HELPLESS, perception: -10 },
  },
  blinded: {
    about: "flat-footed, half speed, -4 to physical skills, and fails checks that need sight",
    forbids: ["notice"],
    speed: PACE.half,
    modifiers: { ac: -2, physical: -4, sightless: 1 },
  },
  confused: { about: "acts at random each round", cannotAct: true },
  cowering: { about: "flat-footed and takes no actions", cannotAct: true, modifiers: { ac: -2 } },
  dazed: { about: "takes no actions", cannotAct: true },
  dazzled: { about: "-1 to attacks and Perception by sight", modifiers: { attack: -1, perception: -1 } },
  deafened: { about: "-4 to initiative, cannot hear", modifiers: { initiative: -4 } },
  encumbered: {
    about: "10 ft. slower, -5 to physical skills, at most +2 AC from Dex",
    speed: PACE.encumbered,
    modifiers: { physical: -5, "dex-cap": 2 },
  },
  entangled: {
    about: "half speed, -2 to AC, attacks, Reflex, initiative and Dex skills",
    speed: PACE.half,
    modifiers: { ...hampered(-2), acrobatics: -2 },
  },
  exhausted: {
    about: "half speed, -3 to AC, attacks, Reflex, initiative and physical skills",
    speed: PACE.half,
    modifiers: tired(-3),
  },
  fascinated: { about: "only watches, until threatened or shaken", cannotAct: true, modifiers: { perception: -4 } },
  fatigued: { about: "cannot run, -1 to AC, attacks, Reflex, initiative and physical skills", modifiers: tired(-1) },
  "flat-footed": { about: "-2 to AC, no reactions", modifiers: { ac: -2 } },
  frightened: { about: "flees if it can, -2 to attacks, saves and checks", modifiers: FRIGHT },
  // Its penalty to Dex skills spares attempts to escape, which are all that a trap asks of Acrobatics here.
  grappled: {
    about: "cannot move or use both hands, -2 to AC, attacks, Reflex and initiative",
    speed: 0,
    modifiers: hampered(-2),
  },
  helpless: { about: "Dex modifier of -5, and -4 AC against melee", cannotAct: true, modifiers: HELPLESS },
  nauseated: { about: "only one move action a turn", cannotAct: true },
  "off-kilter": {
    about: "adrift, flat-footed, -2 to attacks until it rights itself",
    speed: PACE.half,
    modifiers: { ac: -2, attack: -2 },
  },
  "off-target": { about: "-2 to attacks", modifiers: { attack: -2 } },
  overburdened: {
    about: "speed 5 ft., -5 to physical skills, no AC from Dex",
    speed: PACE.overburdened,
    modifiers: { physical: -5, "dex-cap": 0 },
  },
  panicked: {
    about: "drops everything and flees, -2 to saves and checks",
    cannotAct: true,
    modifiers: { saves: -2, skills: -2 },
  },
  paralyzed: { about: "mental actions only, Dex modifier of -5", cannotAct: true, modifiers: MOTIONLESS },
  pinned: {
    about: "cannot move or use limbs, flat-footed, -4 to AC, attacks, Reflex, initiative and Dex skills",
    speed: 0,
    forbids: ["disable"],
    modifiers: { ...hampered(-4), ac: -6, acrobatics: -4 },
  },
  prone: {
    about: "+4 AC against ranged attacks, -4 against melee, -4 to its own melee attacks; standing takes a move",
    speed: PACE.half,
    modifiers: { "ac-ranged": 4, "ac-melee": -4 },
  },
  shaken: { about: "-2 to attacks, saves and checks", modifiers: FRIGHT },
  sickened: { about: "-2 to attacks, weapon damage, saves and checks", modifiers: FRIGHT },
  staggered: { about: "one move or standard action a turn, no reactions", speed: PACE.half },
  stunned: { about: "drops everything, flat-footed, takes no actions", cannotAct: true, modifiers: { ac: -2 } },
  unconscious: { about: "helpless and unaware", cannotAct: true, modifiers: HELPLESS },
};

const WEIGHED_OR_HELD = ["encumbered", "overburdened", "grappled", "pinned"];
/** These take away the choice of what to do, and leave the body free. */
const STILL_MOBILE = ["confused", "dazed", "dominated", "fascinated", "nauseated", "panicked"];

/** Evasion needs a character who is unencumbered and able to move. */
export function canEvade({ down, conditions }: MemberStatus): boolean {
  const hampers = ({ name, item, rule }: MemberStatus["conditions"][number]): boolean =>
    item === undefined && (WEIGHED_OR_HELD.includes(name) || (rule.cannotAct === true && !STILL_MOBILE.includes(name)));
  return !down && !conditions.some(hampers);
}
