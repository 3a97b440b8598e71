import type { DamageEffect, Effect } from "../../../model/effects.ts";
import { numberOfWord, pattern } from "../../d20/phrases.ts";
import { condition, type DamageType, damage, ENERGY_TYPES, fall, isEnergy, KINETIC_TYPES } from "../blocks.ts";
import { CONDITIONS } from "../conditions.ts";
import type { Findings } from "./findings.ts";
import { amountOf, DICE, durationOf, ORDINALS, SKILL, skillId, splitOutside, TIME } from "./phrases.ts";

/** What an effect does to one victim, before any attack roll or save. */
export interface StatedHarm {
  readonly blows: { readonly damage: DamageEffect; readonly round?: number }[];
  readonly riders: Effect[];
  readonly traits: string[];
  /** The riders fall on each technological item that the victim carries. */
  onItems?: boolean;
  /** Whether each damage type named was one of energy. */
  readonly energy: boolean[];
}

const TYPES = [...ENERGY_TYPES, ...KINETIC_TYPES];
const TYPE = String.raw`(?:${TYPES.join("|")}|electric(?:al)?|so|[abcefps])\b`;

const MODIFIERS: readonly (readonly [RegExp, string])[] = [
  [/^(?:ac|armor class)$/, "ac"],
  [/^attacks?(?: rolls)?$/, "attack"],
  [/^initiative(?: checks)?$/, "initiative"],
  [/^(?:saves|saving throws)$/, "saves"],
  [/^skill checks$/, "skills"],
  [/^fort(?:itude)? sav/, "fort"],
  [/^reflex sav/, "reflex"],
  [/^will sav/, "will"],
];

function typeOf(word: string): DamageType | undefined {
  const typed = word.toLowerCase().replace(/^electric.*/, "e");
  return typed === "s" ? "slashing" : TYPES.find((type) => type.startsWith(typed));
}

/** `on the second round`, `in round 2` */
function roundIn(text: string): number | undefined {
  const [, ordinal, number] =
    pattern`^(?:on|in) (?:the )?(?:(${ORDINALS.join("|")})|(?:round )?(\d+)(?:st|nd|rd|th)?)(?: round)?$`.exec(text) ??
    [];
  if (ordinal) return numberOfWord(ordinal, ORDINALS);
  return number ? Number(number) : undefined;
}

function readDamage(text: string, harm: StatedHarm, findings: Findings): boolean {
  const [, dice, nonlethal, falling, types, named, rest = ""] =
    pattern`^(?:takes? |deals? )?(${DICE}|\d+)( nonlethal)?(?: (falling)| (${TYPE}(?: ?& ?${TYPE})*))?( damage)?(?: (.+))?$`.exec(
      text,
    ) ?? [];
  const round = roundIn(rest);
  const labelled = Boolean(falling ?? types ?? named);
  if (!dice || (!labelled && (!/d/i.test(dice) || (rest && !round)))) return false;
  const kinds = types?.split("&").map((word) => typeOf(word.trim())) ?? [];
  const blow = falling ? fall(amountOf(dice)) : damage(amountOf(dice), kinds.length === 1 ? kinds[0] : undefined);
  harm.blows.push({ damage: nonlethal ? { ...blow, traits: [...(blow.traits ?? []), "nonlethal"] } : blow, round });
  harm.energy.push(kinds.length > 0 && kinds.every(isEnergy));
  if (kinds.length > 1) harm.riders.push(findings.ruling(text, "Damage of two types is counted as untyped."));
  else if (rest && !round) harm.riders.push(findings.ruling(text, `The damage is counted, but not "${rest}".`));
  return true;
}

function lasting(name: string, time: string | undefined): Effect {
  const duration = durationOf(time ?? "");
  return duration ? condition(name, duration.amount, duration.unit) : condition(name);
}

function readPenalty(text: string, harm: StatedHarm, findings: Findings): boolean {
  const [, size, what = "", time] =
    pattern`^(?:takes? )?(?:an? )?-(\d+) penalty (?:to|on) (.+?)(?: for (${TIME}))?$`.exec(text) ?? [];
  if (!size) return false;
  const rolls = what.toLowerCase();
  const isMental = /^intelligence-, wisdom-,? and charisma-based .*skill checks,? and saving throws$/.test(rolls);
  const targets = isMental
    ? ["mental"]
    : rolls
        .split(/,? and |, /)
        .map(
          (roll) =>
            MODIFIERS.find(([words]) => words.test(roll))?.[1] ?? pattern`^(${SKILL})(?: checks)?$`.exec(roll)?.[1],
        );
  const name = `penalized${Object.keys(findings.conditions).length > 0 ? ` (${Object.keys(findings.conditions).length + 1})` : ""}`;
  const modifiers = Object.fromEntries(targets.flatMap((target) => (target ? [[skillId(target), -Number(size)]] : [])));
  findings.conditions[name] = { about: `-${size} to ${what}`, modifiers };
  harm.riders.push(lasting(name, time));
  if (targets.includes(undefined)) harm.riders.push(findings.ruling(text, "Not all of these rolls take the penalty."));
  return true;
}

function readCondition(text: string, harm: StatedHarm, findings: Findings): boolean {
  const [, items, word = "", time] =
    pattern`^(?:(tech(?:nological)? items) become |(?:(?:the )?targets? )?(?:is |are |becomes? |knocked |falls? ))?([a-z-]+)(?: condition)?(?: (?:for )?\(?(${TIME})\)?)?$`.exec(
      text,
    ) ?? [];
  const name = word.toLowerCase();
  const known = Object.hasOwn(CONDITIONS, name);
  if (!known && !items) return false;
  harm.riders.push(lasting(name, time));
  if (items) harm.onItems = true;
  if (!known) {
    findings.conditions[name] = { about: "as the trap's text says" };
    findings.leave(text, `What "${name}" does is not in the rules.`);
  }
  return true;
}

function readDeathOrDomination(text: string, harm: StatedHarm, findings: Findings): boolean {
  if (/^(?:instant )?death$|^(?:target )?dies$/i.test(text)) harm.riders.push({ kind: "death" });
  else if (/^dominate person$/i.test(text)) {
    findings.conditions.dominated = { about: "obeys the trap's maker", cannotAct: true };
    findings.parameters.days = {
      value: Math.ceil(findings.level ?? 1),
      about: "Days of domination, taken from the CR",
      min: 1,
    };
    harm.riders.push(condition("dominated", "days", "day"));
  } else return false;
  return true;
}

/** Adds a list such as `3d6+10 P plus staggered for 1 round` to `harm`. */
export function readHarm(text: string, harm: StatedHarm, findings: Findings): void {
  const bare = text
    .replace(/\bthis is an? ([a-z, -]{1,60}?) effect\b/gi, (_all, words: string) => {
      harm.traits.push(...words.toLowerCase().split(/,? and |,? /));
      return ";";
    })
    .replace(new RegExp(pattern`(\d ${TYPE}) and (?=${TYPE})`, "gi"), "$1 & ");
  for (const piece of splitOutside(bare, /;|\bplus\b/)) {
    if (readPenalty(piece, harm, findings)) continue;
    const atoms = splitOutside(piece, /,? and\b|,(?!\d)/);
    const left = atoms.filter(
      (atom) =>
        ![readDamage, readCondition, readDeathOrDomination, readPenalty].some((read) => read(atom, harm, findings)),
    );
    const unknown = left.length === atoms.length ? piece : left.join(", ");
    if (unknown)
      harm.riders.push(findings.ruling(unknown, "This is not damage or a condition that can be worked out."));
  }
}
