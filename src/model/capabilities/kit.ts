import type { Rules } from "../assumptions.ts";
import type { Amount, CheckSpec } from "../effects.ts";
import type { ConditionRule, Part, Trap } from "../trap.ts";

/** What a system supplies so that a design in neutral terms becomes one of its own traps. `engine/kit.ts` reads it. */
export interface KitRules {
  readonly genre: "fantasy" | "science-fiction";
  /** Its name for each neutral condition that it calls something else. */
  readonly afflictions: Readonly<Partial<Record<Affliction, string>>>;
  /** The rules of those among them that the game does not have. A trap that inflicts one carries it. */
  readonly conditions?: Readonly<Record<string, ConditionRule>>;
  /** Its damage type for each of these. Left out, they are untyped. */
  readonly uncanny?: Readonly<Record<UncannyHarm, string>>;
  /** What its guidelines give a trap of this rating. `severity` is 0 for a setback, 1 for the usual and 2 for a deadly one. */
  figures(rating: number, severity: number): KitFigures;
  /** The rating to build a set piece at, for a party whom a plain trap of `rating` suits. Left out, it is the same. */
  roomRating?(rating: number, severity: number): number;
  /**
   * @internal What its tables give a set piece of this rating: the mean damage of a round, and the range of DCs to stop it.
   * A game has this if a room must keep to them, so that the rating is what is fitted to the party.
   */
  roomTable?(rating: number): { readonly damage: number; readonly dcs: readonly [least: number, most: number] };
  /** @internal The skill for a riddle of words or signs, where its skill for `puzzle` is only for machines. */
  readonly riddle?: string;
  /** The last touches to a set piece. `mostDamage` is the most that it can deal to one victim in a usual round. */
  finishRoom?(trap: Trap, mostDamage: number): Trap;
  /**
   * @internal The last touches to a trap that is built from a map's words. A game has this if its DCs grow so fast that a
   * map's figures would mean nothing in it, and its own are then used.
   */
  adopt?(trap: Trap): Trap;
  /** @internal Its kit for the other genre, which these assumptions ask for. A trap in that dress has the tag. */
  readonly otherDress?: { readonly kit: KitRules; readonly rules: Rules; readonly tag: string };
}

export const AIMS = ["damage", "capture", "hinder", "split", "alarm", "theft", "choice", "puzzle"] as const;
/** What a mechanism of the stock is mainly for. It is among its trap's tags. */
export type Aim = (typeof AIMS)[number];

export const AFFLICTIONS = [
  "prone",
  "restrained",
  "slowed",
  "blinded",
  "deafened",
  "frightened",
  "sickened",
  "stunned",
  "asleep",
  "paralyzed",
] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

/** What a game calls a neutral condition. */
export const afflictionIn = ({ afflictions }: KitRules, name: Affliction): string => afflictions[name] ?? name;

export const UNCANNY_HARMS = ["force", "necrotic", "psychic", "radiant"] as const;
/** Harms that only some games tell apart. */
export type UncannyHarm = (typeof UNCANNY_HARMS)[number];

/**
 * `dodge` is from a blow or a fall, `shelter` from a blast, `brace` is against being moved, and `endure` is of the body.
 * `reason` is against what confounds the mind and `spirit` against a curse, which in most games are `will` too.
 */
export type Resistance = "dodge" | "shelter" | "brace" | "endure" | "poison" | "will" | "reason" | "spirit";

/** What a part is made of: something to cut, or something to smash. */
export type Make = "cord" | "glass";

/**
 * What a character can be asked to do: work on a mechanism, use strength, be nimble, know magic, reason something out or
 * hack it, know a faith, observe closely, or know bodies and remedies.
 */
const DEEDS = ["tinker", "force", "balance", "arcana", "puzzle", "faith", "observe", "medicine"] as const;
export type Deed = (typeof DEEDS)[number];

export interface KitFigures {
  readonly envelope: Pick<Trap, "level" | "type" | "notice">;
  /** The mean damage of one full blow. */
  readonly damage: number;
  /** Dice for a share of that blow. Left out, they are the plainest dice with that mean. */
  dice?(share: number): Amount;
  /** @internal The same for a blow that grows from round `from` on. */
  growing?(share: number, from: number): Amount;
  /** Left out, its traps make no attack rolls, and their victims dodge. */
  readonly attack?: number;
  /** Left out, its traps roll no initiative. */
  readonly initiative?: number;
  /** The roll to break out of a grip. Left out, it is the task of `force`. */
  readonly struggle?: CheckSpec;
  /** Left out, a part can take one full blow, and has the game's usual defences. */
  part?(make: Make): Pick<Part, "hp" | "figures">;
  save(against: Resistance): CheckSpec;
  task(deed: Deed): CheckSpec;
}
