import type { SettledRules } from "../assumptions.ts";
import type { Danger } from "../danger.ts";
import type { CheckEffect, CheckSpec, DamageEffect, Effect, Effects } from "../effects.ts";
import type { Trap } from "../trap.ts";

/**
 * All that a system supplies so that its traps can be tuned, and converted to and from every other system. It says
 * which of its words go with the shared ones below, and which of its numbers may move. It holds no formula for how
 * hard or how deadly anything is: the workshop measures that against the default parties.
 */
export interface Conversion {
  /** What one of its rolls is for. */
  purposeOf(check: CheckSpec): RollPurpose;
  /** Its roll for a deed, at a fair difficulty for this party level. Undefined where it has none. */
  roll(deed: RollPurpose, level: number): CheckSpec | undefined;
  /** The number that makes a roll of this skill harder. Undefined where a trap has no say in that. */
  dial(skill: string): Dial | undefined;
  /** How far along that dial its own traps go, at this party level. A trap from elsewhere is kept within it. */
  span?(skill: string, level: number): readonly [easiest: number, hardest: number];
  /** Left out, its traps make no attack rolls, and their victims dodge. */
  readonly attack?: {
    readonly bonus: readonly [least: number, most: number];
    /** The bonuses that its own traps have at this party level. */
    span?(level: number): readonly [least: number, most: number];
    how(harm: Harm, melee: boolean): { readonly against: string; readonly traits?: readonly string[] };
  };
  /** A save can be a partial success, which halves damage. */
  readonly partialSaves?: boolean;
  /** @internal Its traps kill through hit points, and never by one failed save. */
  readonly noSaveOrDie?: boolean;
  /** @internal A plain save, which negates or halves, in the form that its own traps give one. */
  ownSave?(save: CheckEffect): CheckEffect;
  /** @internal An effect that only its own rules can run, as plain ones, and what that loses. Those below it are plain by now. */
  plain?(effect: Effect): { readonly effects: Effects; readonly lost?: string } | undefined;
  /** @internal One of its own traps, unedited, as another game would tell it. `plain` is that trap with no fittings. */
  retold?(trap: Trap, plain: Trap): Trap;
  /** @internal The two harms of each of its damage types that is a mixture. */
  readonly mixtures?: Readonly<Record<string, readonly [Harm, Harm]>>;
  /** @internal The trait of a blow that armor takes nothing off, in a game where it otherwise does. */
  readonly pastArmor?: string;
  /** How it writes each harm. One that is left out is untyped. Read backwards, the first that fits best is taken. */
  readonly harms: Readonly<Partial<Record<Harm, Pick<DamageEffect, "type" | "traits">>>>;
  /** The shared word for each of its damage types, conditions and trigger senses that is not spelt as the shared one. */
  readonly synonyms?: Readonly<Record<string, Harm | SharedWord>>;
  /** Feet in its unit of distance. */
  readonly feet: number;
  /** Words in its traps' texts that mean nothing elsewhere. A sentence that has any is left behind. */
  readonly jargon: RegExp;
  /** @internal Scenery from other games of its genre that has no place in its own. A trap that has any is not dealt. */
  readonly foreign?: RegExp;
  /** Phrases that are put into plain words first, and so save their sentences. */
  readonly paraphrases?: readonly (readonly [RegExp, string])[];
  /** The labels of notes that only explain its own rules. They are left behind. */
  readonly rulesNotes?: readonly string[];
  /** Its traps' conditions whose rules would mean nothing elsewhere, in plain words. */
  readonly glosses?: Readonly<Record<string, Gloss>>;
  /** What an ordinary victim has, of the figures that only its characters have and that a trap can do without. */
  readonly ordinary?: Readonly<Record<string, number>>;
  /** @internal The sides of the die that a fall deals for each 10 feet. Left out, it is a d6. */
  readonly fallDie?: number;
  /** @internal In a game that rolls no dice for a fall: the damage for each foot, and the deepest fall that counts. */
  readonly fixedFall?: { readonly perFoot: number; readonly deepest: number };
  /** Its names for the spells that traps mention. */
  readonly spells?: Readonly<Partial<Record<Spell, string>>>;
  /** Creatures that a trap might bring. Left out, it has none by name, and they are given by sort and level. */
  readonly bestiary?: readonly Creature[];
  /** Left out, the rules that we have say nothing of running out of air. */
  readonly drowning?: Drowning;
  /** The defences of something to attack, in a trap for this party level. Some go by its hit points. */
  defences(level: number, hp?: number): Readonly<Record<string, number>>;
  /** A trap's rating on its scale. Left out, it rates nothing. */
  rate?(profile: Profile): number;
  /** @internal A tuned trap, with what no dial turns kept in step. The levels are of the parties that it was and is for. */
  inStep?(was: Trap, is: Trap, levels: readonly [was: number, is: number]): Trap;
  /** The last touches to a trap from another system, which has its rating by now: its type, for one. */
  finish?(trap: Trap, profile: Profile): Trap;
}

/** `like` is the neutral condition that it comes to. With `about` as well, it keeps its name and gains that one's rule. */
export interface Gloss {
  readonly like?: string;
  readonly about?: string;
  readonly name?: string;
}

/** The spells that cure what traps do, or get past them, each in the words for a game that has no name for it. */
export const SPELLS = {
  disease: "a spell that cures disease",
  poison: "a spell that ends poison",
  curse: "a spell that lifts curses",
  stone: "a spell that turns stone to flesh",
  death: "a spell that raises the dead",
  dispel: "a spell that ends magic",
  unlock: "a spell that opens locks",
} as const;
export type Spell = keyof typeof SPELLS;

/** `level` is on the system's own scale. The plural is left out where it only adds an s. */
export type Creature = readonly [name: string, level: number, plural?: string];

export interface Drowning {
  /** The rule in a sentence, for the card. */
  readonly about: string;
  /** What befalls a victim from the moment when they go under, for as long as they are in the trap. */
  effects(rules: SettledRules): Effects;
  /** Whether an effect of one of its own traps is that rule's clock. */
  isClock?(effect: Effect): boolean;
}

/** What a roll is for, in any system. */
export type RollPurpose =
  /** Saves. `shelter` is from a blast, `endure` is of the body and `will` of the mind. */
  | ("dodge" | "shelter" | "endure" | "poison" | "will")
  /** Work on a trap. `arcane-disarm` is disarming by a knowledge of magic, and `dispel` is by a spell. */
  | ("notice" | "disarm" | "arcane-disarm" | "dispel" | "unlock")
  /** Ways out. */
  | ("force" | "climb" | "wriggle" | "heal" | "strike");

export const HARMS = [
  "untyped",
  "bludgeoning",
  "piercing",
  "slashing",
  "falling",
  "fire",
  "cold",
  "electricity",
  "acid",
  "sonic",
  "poison",
  "nonlethal",
] as const;
export type Harm = (typeof HARMS)[number];

/** The conditions and senses that systems spell in several ways. Any other word matches by its spelling. */
export type SharedWord = "blinded" | "restrained" | "slowed" | "panicked" | "sight" | "sound" | "heat";

/** A roll gets harder from `easiest` to `hardest`, whichever is the larger, by `step`: about 5 points of chance. */
export interface Dial {
  readonly field: "dc" | "bonus";
  readonly easiest: number;
  readonly hardest: number;
  readonly step: number;
}

/** The figures that a trap is rated by. Damage is to one victim for whom all goes wrong, before any defence. */
export interface Profile {
  /** The level of the party that it is meant for. */
  readonly level: number;
  readonly meanDamage: number;
  readonly maxDamage: number;
  /** The highest of each, where it has any. */
  readonly saveDc?: number;
  readonly attackBonus?: number;
  /** It can kill outright. */
  readonly kills: boolean;
  /** It can inflict a condition, hold someone or bring creatures. */
  readonly hinders: boolean;
  /** The trap itself goes on acting for more than a moment. */
  readonly lasting: boolean;
  readonly magical: boolean;
  /** What it does to that party, where that has been worked out. `harmless` is less than a nuisance. */
  readonly danger?: Danger | "harmless";
  /** How its hardest fight compares with one that suits the party, which is 1. */
  readonly fight?: number;
}
