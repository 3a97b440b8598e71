import type { Disable, Part } from "../../../model/trap.ts";
import { pattern } from "../../d20/phrases.ts";
import { amountOf, COUNT } from "../../d20/reading/figures.ts";
import { part } from "../blocks.ts";
import { type Target, targetsOf } from "./defences.ts";
import { UNSAID, type Way, waysOf } from "./disable.ts";
import type { Findings } from "./findings.ts";
import { sidesIn } from "./tables.ts";

/** Ties the ways to disable a hazard to its parts, and those to the actions that it loses. */

/** What a routine says takes its actions away. */
export interface Loss {
  /** The words that name it: `disabled water spout`, `successful check`. */
  readonly words: string;
  /** How many of it there can be. */
  readonly most: number;
}

export interface Workings {
  readonly disable: readonly Disable[];
  readonly parts: readonly Part[];
  /** The part of which there are several, if the routine loses actions with each. */
  readonly lost?: Part;
}

const NO_NOUN =
  /^(?:each|every|one|of|the|an?|single|per|its|their|that|is|are|has|been|or|and|disabled|destroyed|broken|removed|\w+ed|two|three|four|five|six|seven|eight|nine|ten|\d.*)$/;
const singular = (word: string): string => word.replace(/(?<=ch|sh|x)es$|(?<![su])s$/, "");

/** The thing that some words name: `spout` for `each disabled water spout`. */
function nounIn(words: string): string | undefined {
  const phrase =
    words
      .toLowerCase()
      .split(
        /[,;.(]| (?:that|each|from|to|in|on|with|so|before|without|by|for|and|or (?!\w+ed))\b| (?<!(?:one|each) )of /,
      )[0] ?? "";
  const noun = phrase.split(" ").findLast((word) => /^[a-z-]+$/.test(word) && !NO_NOUN.test(word));
  return noun && singular(noun);
}

function howMany(noun: string, { block }: Findings): number | undefined {
  const text = [block.disable, block.description, block.routine, block.defences, block.stealth].join(". ");
  const word = new RegExp(
    String.raw`\b(${COUNT}|both|pair of) (?!f(?:ee|oo)t|action|round|of )(?:[\w-]+,? ){0,3}?${noun}e?s\b`,
    "i",
  ).exec(text)?.[1];
  const count = pattern`both|pair`.test(word ?? "") ? 2 : amountOf(word ?? "0");
  return typeof count === "number" && count > 1 && count <= 20 ? count : undefined;
}

/** Counteracting takes this out, and so passes over the steps of the other ways. */
const MAGIC = part("magic");

function bare({ each: _each, isOutright, ...way }: Way): Disable {
  const { stage: _stage, ...alone } = way;
  return isOutright ? { ...alone, part: MAGIC.id } : way;
}

/** `Destroying any four of the six pillars also disables the trap`: its figures are those of each pillar. */
function oneOfSeveral(target: Target, { block }: Findings): Target {
  const [, count, things = ""] =
    pattern`\bDestroying (?:any|all) (${COUNT})(?: of the(?: ${COUNT})?)? ([a-z]+) (?:also )?(?:disables|deactivates)`.exec(
      block.disable ?? "",
    ) ?? [];
  const name = singular(things);
  const many = Number(amountOf(count ?? "0"));
  return many > 1 && many <= 20 && [name, ""].includes(target.name)
    ? { ...target, name, spec: { ...target.spec, count: many } }
    : target;
}

export function workingsOf(loss: Loss | undefined, findings: Findings): Workings {
  const ways = waysOf(findings);
  const targets = targetsOf(findings).map((target, _at, all) =>
    all.length === 1 ? oneOfSeveral(target, findings) : target,
  );
  const ending = ways.filter(({ result }) => !result);
  const bySuccess = loss !== undefined && /success|check/i.test(loss.words);
  const noun = bySuccess
    ? "success"
    : ((loss && nounIn(loss.words)) ?? ending.flatMap(({ each }) => (each && nounIn(each)) || [])[0]);
  const names = (text: string): boolean => noun !== undefined && text.toLowerCase().includes(noun);
  const needed = Math.max(
    0,
    ...ending
      .filter(({ label }) => bySuccess || (names(label) && !/\b(?:entire|whole)\b/.test(label)))
      .map(({ successes = 0 }) => successes),
  );
  const count =
    noun &&
    ((bySuccess ? undefined : howMany(noun, findings)) ??
      (needed || loss?.most || sidesIn(findings.block.routine ?? "")));
  const own =
    count && !bySuccess
      ? (targets.find(({ name }) => names(name)) ??
        targets.find(({ words }) => names(words)) ??
        targets.find(({ name, words }) => !name && /\b(?:each|per)\b/.test(words)) ??
        // Where only the several parts are said to be broken, the only figures are theirs.
        (/destroyed|broken/.test(loss?.words ?? "") && targets.length === 1
          ? targets.find(({ name, words }) => !name && !words)
          : undefined))
      : undefined;
  const isOfOne = (way: Way): boolean =>
    !way.result &&
    (bySuccess
      ? way.skill !== "counteract" || way.successes === count
      : names(way.each ?? "") ||
        (loss !== undefined &&
          (way.successes === count ||
            ((way.label === UNSAID || way.label === "dispel it") &&
              ending.some(({ label }) => /\b(?:entire|whole)\b/.test(label))))) ||
        (loss !== undefined &&
          (way.each !== undefined || way.successes === count) &&
          !ending.some(({ label }) => names(label))) ||
        (loss !== undefined && names(way.label) && (way.successes !== undefined || !way.label.includes(`${noun}s`))));
  const isCounted = Boolean(noun && count) && (own !== undefined || ways.some(isOfOne));
  const several =
    noun && count && isCounted ? part(bySuccess ? "safeguard" : noun, { ...own?.spec, count }) : undefined;
  for (const { each, successes } of ending)
    if (each && !successes && !(several && names(each)) && /^each/i.test(each))
      findings.remark(each, "It does not say how many there are, so one success disables the hazard.");
  // Hit Points `per junction` are those of each of the junctions that must be worked on.
  const counted = (target: Target): Target => {
    const many =
      target.name &&
      /^(?:per|each)\b/i.test(target.words) &&
      /^[a-z ]+$/.test(target.name) &&
      howMany(target.name, findings);
    return many ? { ...target, spec: { ...target.spec, count: many } } : target;
  };
  const others = targets.filter((target) => !several || target !== own).map(counted);
  const parts = others.map((target, at) => partOf(target, at === 0 && !(several && (target.name || own)), findings));
  return {
    disable: ways.map((way) => {
      if (!several || !isOfOne(way)) return bare(way);
      const { successes, ...rest } = bare(way);
      return {
        ...rest,
        label: `${rest.label} (1 of ${count})`,
        ...(successes && successes !== count && way.each && { successes }),
        part: several.id,
      };
    }),
    parts: [
      ...(several ? [several] : []),
      ...parts,
      ...(ways.some(({ isOutright }) => isOutright) ? [MAGIC] : []),
    ].filter(({ id }, at, all) => all.findIndex((one) => one.id === id) === at),
    lost: loss && several,
  };
}

function partOf({ name, spec, words }: Target, isMain: boolean, findings: Findings): Part {
  const endsIt = findings.block.abilities.some(({ text }) =>
    new RegExp(
      `${name.replace(/[^a-z ]/g, ".")} is (?:broken|destroyed)[^]*The (?:trap|hazard) is then (?:disabled|destroyed)`,
    ).test(text),
  );
  const isEssential = isMain || endsIt || /\bdisable\b/i.test(words);
  if (!isEssential) findings.remark(name || "Hit Points", "We took it that the hazard works on without this part.");
  return part(name || (findings.block.traits.includes("haunt") ? "haunt" : "hazard"), {
    ...spec,
    inessential: !isEssential,
  });
}
