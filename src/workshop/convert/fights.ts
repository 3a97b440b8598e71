import { quote } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import type { Creature } from "../../model/capabilities/conversion.ts";
import type { EncounterEffect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import { estimate } from "../tune/expressions.ts";
import type { Losses } from "./outline.ts";

/** Each system has its own creatures and its own scale for them, so a fight crosses over as a sort and a strength. */

/** The sorts of creature, each with the words that tell it and its name in a game with no bestiary. The first that fits is taken. */
// biome-ignore format: a table
const SORTS: readonly (readonly [RegExp, string, string?])[] = [
  [/skelet/i, "skeleton"],
  [/zombie|ghoul|wight|mumm/i, "zombie"],
  [/shadow|wraith|spect[er]{2}|banshee|ghost/i, "ghost"],
  [/slime|ooze|jell|pudding|gelatin/i, "ooze"],
  [/fung|mou?ld|creeper|shambling|ksarik/i, "killer plant"],
  [/mimic/i, "mimic"],
  [/\brust/i, "metal-eating beast"],
  [/swarm|grub|insect/i, "swarm of vermin", "swarms of vermin"],
  [/spider/i, "giant spider"],
  [/scorpion/i, "giant scorpion"],
  [/snake|\basps?\b|viper|cobra/i, "venomous snake"],
  [/fire elemental|efreet|magma/i, "fire elemental"],
  [/earth elemental|gargoyle/i, "earth elemental"],
  [/robot|drone|golem|animated|flying sword|automat/i, "mechanical guardian"],
  [/animal|beast(?!m[ae]n)|\brats?\b|wol[fv]|bear|hound|dog|\beels?\b|crest-eater|sharpwing|giant \w+s$/i, "guard dog"],
];
const GUARDS = [/$^/, "guard"] as const;

const sortOf = (name: string): (typeof SORTS)[number] => SORTS.find(([words]) => words.test(name)) ?? GUARDS;

/** Creatures that live in a keyhole or a jar, unless they are called giant, with what a great many of them are called. */
const VERMIN: readonly (readonly [RegExp, string])[] = [
  [/spider/i, "spiders"],
  [/scorpion/i, "scorpions"],
  [/snake|\basps?\b|viper|cobra/i, "poisonous snakes"],
  [/grub/i, "grubs"],
];
const OVERGROWN = /giant|huge|phase|monstrous|constrictor/i;
/** No more swarms than this fit where a few small creatures were. */
const MOST_SWARMS = 2;

/** What may take the place of small creatures: a swarm of them, or several that are as small. */
function smallKinds(bestiary: readonly Creature[] | undefined, vermin: string): Creature[] {
  const [one, many] = [`swarm of ${vermin}`, `swarms of ${vermin}`];
  if (!bestiary) return LEVELS.map((level) => [one, level, many]);
  const own = bestiary.filter(([name]) => name === one || `${name}s` === vermin);
  const insects = bestiary.filter(([name]) => name === "swarm of insects");
  return own.length > 0
    ? own
    : insects.map(([, level]) => [`${one}, run as insects`, level, `${many}, run as insects`]);
}

/** A fight is kept between these shares of one that suits the party. */
const STRENGTHS = [0.3, 1] as const;
/** How many times stronger or weaker than that a fight with its own creatures may be. */
const WIDEST_GAP = 1.5;
/** How many times weaker it may be, if that keeps the very same creatures. */
const LIGHTEST_GAP = 5;
const MOST_CREATURES = 8;
const LEVELS = Array.from({ length: 30 }, (_, index) => index + 1);
/** All that any system's scale has. A system does not rate those that are not on its own. */
const FINE_LEVELS = [1 / 4, 1 / 2, ...LEVELS];

function strengthOf(
  { system, party, rules }: TuningContext,
  trap: Trap,
  encounter: EncounterEffect,
): number | undefined {
  const fight = { ...encounter, count: estimate(trap, encounter.count).mean };
  return system.rateFight(fight, party.members, rules)?.strength;
}

export function outlinedFight(context: TuningContext, trap: Trap, encounter: EncounterEffect): EncounterEffect {
  const level = strengthOf(context, trap, encounter);
  return encounter.table ? { kind: "encounter", count: 3, creatures: "guards", level } : { ...encounter, level };
}

/** The system's own creatures of the same sort, in the number that brings the fight nearest to its old strength. */
export function realisedFight(
  context: TuningContext,
  trap: Trap,
  encounter: EncounterEffect,
  losses: Losses,
): EncounterEffect {
  const { system, conversion, party, rules } = context;
  const { creatures: old, level: strength = 1 } = encounter;
  const wanted = clamp(strength, ...STRENGTHS);
  const before = Math.max(1, estimate(trap, encounter.count).mean);
  const sort = sortOf(old);
  const vermin = OVERGROWN.test(old) ? undefined : VERMIN.find(([words]) => words.test(old))?.[1];
  const most = (name: string): number => (vermin && name.startsWith("swarm") ? MOST_SWARMS : MOST_CREATURES);
  const nearest = (kinds: readonly Creature[], widest: number, lightest = widest): EncounterEffect | undefined => {
    const tries = kinds.flatMap(([one, level, many = `${one}s`]) =>
      LEVELS.slice(0, most(one)).flatMap((count) => {
        const fight = { kind: "encounter", count, creatures: count === 1 ? one : many, level } as const;
        const rating = system.rateFight(fight, party.members, rules);
        const ratio = (rating?.strength ?? 0) / wanted;
        const gap = Math.abs(Math.log(ratio));
        const isSame = old.toLowerCase().startsWith(one.toLowerCase());
        // The trap's words may speak of one creature, or of several.
        const unlike = 0.1 * Math.abs(Math.log(count / before)) + 0.3 * Number(count > 1 !== before > 1);
        return ratio < widest && ratio > 1 / lightest
          ? { fight, cost: gap + unlike + Number(rating?.danger === "deadly") + (isSame ? 0 : 0.4) }
          : [];
      }),
    );
    return tries.sort((one, other) => one.cost - other.cost)[0]?.fight;
  };
  const kin = conversion.bestiary?.filter(([name]) => sortOf(name) === sort) ?? [];
  // The bones that the trap tells of stay those of people, so long as they make a fight at all.
  const same =
    sort === GUARDS ? [] : kin.filter(([one, , many = `${one}s`]) => [one, many].includes(old.toLowerCase()));
  // What must fit a small place may make a lighter fight.
  const named = vermin
    ? nearest(smallKinds(conversion.bestiary, vermin), Number.POSITIVE_INFINITY)
    : (nearest(same, WIDEST_GAP, LIGHTEST_GAP) ?? nearest(kin, WIDEST_GAP));
  const levels = conversion.bestiary ? FINE_LEVELS : LEVELS;
  const found =
    named ??
    nearest(
      levels.map((level) => [sort[1], level, sort[2]]),
      Number.POSITIVE_INFINITY,
    );
  if (!found) return { ...encounter, level: undefined };
  if (conversion.bestiary && !named)
    losses.unfit(`We know of no creature in ${system.name} like ${quote(old)} that suits the party, so pick one.`);
  losses.add(`A fight that is sized for the party takes the place of ${quote(old)}.`);
  return found;
}
