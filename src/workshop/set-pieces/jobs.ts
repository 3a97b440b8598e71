import { at } from "../../common/errors.ts";
import { clamp, sumOf } from "../../common/numbers.ts";
import { type Random, shuffled } from "../../dice/random.ts";
import { chanceToPass } from "../../engine/chances.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import { checkFor } from "../../engine/interpreter/checks.ts";
import { firstJobs, possibleJobs } from "../../engine/interpreter/jobs.ts";
import { everyone, type Stage } from "../../engine/interpreter/scene.ts";
import { counters, goalElements } from "../../engine/interpreter/set-piece.ts";
import { eased, type KitSource } from "../../engine/kit.ts";
import type { KitFigures } from "../../model/capabilities/kit.ts";
import { type CheckRequest, FRESH } from "../../model/check.ts";
import type { CheckSpec } from "../../model/effects.ts";
import type { Disable, TrapResponse } from "../../model/trap.ts";
import { type Draft, taskOf } from "./assemble.ts";
import type { Way } from "./premise.ts";

/** Picks the countermeasures of a room, so that every member of this party has one that they are good at. */

const LEAST_SKILLS = 3;
/** A room has work for so many. In a larger party, some may have to stand by. */
const MOST_JOBS = 6;
/** A try should work more often than not, and still be worth rolling. */
const FAIR = { least: 0.7, most: 0.85 };
/** Less than this is no job at all, and no way out of a grip for the average member. */
const EVEN = 0.5;
/** How many steps of about 5 points a DC may stray from the game's usual one. */
const MOST_EASE = 8;

const ROUNDING = 1e-6;

interface Option {
  readonly element: string;
  readonly way: Way;
  readonly check: CheckSpec;
}

function chanceAt(stage: Stage, member: number, spec: CheckSpec, role: CheckRequest["role"] = "disable"): number {
  const request = { role, skill: spec.skill, traits: spec.traits, dc: spec.dc as number, bonus: spec.bonus as number };
  const check = checkFor(stage, member, request, FRESH);
  return check ? chanceToPass(check) : 0;
}

/** The nearest difficulty to the usual one, in this direction, that suits. */
function nearestThat(
  source: KitSource,
  usual: CheckSpec,
  direction: number,
  suits: (check: CheckSpec) => boolean,
): CheckSpec {
  const checks = Array.from({ length: MOST_EASE + 1 }, (_, steps) => eased(source, usual, direction * steps));
  return checks.find(suits) ?? at(checks, MOST_EASE);
}

function fairFor(source: KitSource, stage: Stage, member: number, usual: CheckSpec): CheckSpec {
  const chance = (check: CheckSpec): number => chanceAt(stage, member, check) + ROUNDING;
  const fitted =
    chance(usual) < FAIR.least
      ? nearestThat(source, usual, 1, (check) => chance(check) >= FAIR.least)
      : nearestThat(source, usual, -1, (check) => chance(check) < FAIR.most + 2 * ROUNDING);
  // One who cannot roll low goes from certain to unlikely in a single step. They keep what they have earned.
  const overshoots = chance(usual) >= FAIR.least && chance(fitted) < FAIR.least;
  return overshoots || chance(fitted) === chance(usual) ? usual : fitted;
}

/** How well a roll suits a member: mostly whether it can be made fair, and then how little easing that takes. */
function fitness(source: KitSource, stage: Stage, member: number, usual: CheckSpec): number {
  const atBest = chanceAt(stage, member, eased(source, usual, MOST_EASE));
  return Math.min(atBest, FAIR.least) + chanceAt(stage, member, usual);
}

/** The ways out of its elements' grip, no harder than the average member can manage. */
export function waysOutFor(source: KitSource, stage: Stage, { elements }: Draft): TrapResponse[] {
  const isEven = (check: CheckSpec): boolean =>
    sumOf(everyone(stage).map((member) => chanceAt(stage, member, check, "task"))) >= EVEN * stage.members.length;
  return elements
    .flatMap(({ responses = [] }) => responses)
    .map((way) => ({ ...way, ...(way.check && { check: nearestThat(source, way.check, 1, isEven) }) }));
}

/** The chance that the average member makes the room's average save, if that were so many steps easier. */
export function chanceToSave(source: KitSource, stage: Stage, ease: number): number {
  const saves = allEffects(stage.trap.effects).filter((effect) => effect.kind === "test");
  const chances = saves.flatMap((save) =>
    everyone(stage).map((member) => chanceAt(stage, member, eased(source, save, ease), "resist")),
  );
  return chances.length > 0 ? sumOf(chances) / chances.length : EVEN;
}

interface Pairing {
  readonly member: number;
  readonly option: Option;
  readonly chance: number;
}

/** A few shuffles are enough to find a good way to share out so few jobs. */
const SHUFFLES = 40;

function shareOut(pairings: readonly Pairing[], members: readonly number[], needed: readonly string[]): Pairing[] {
  const given: Pairing[] = [];
  for (const member of members) {
    const forVariety = skillsOf(given.map(({ option }) => option)) < LEAST_SKILLS ? 0.7 : 0.1;
    const worth = ({ option, chance }: Pairing): number => {
      const isNew = given.every((other) => other.option.element !== option.element);
      const newSkill = given.every((other) => other.option.check.skill !== option.check.skill);
      return chance + (isNew ? (needed.includes(option.element) ? 0.3 : 0.2) : 0) + (newSkill ? forVariety : 0);
    };
    const open = pairings.filter((one) => one.member === member && given.every(({ option }) => option !== one.option));
    given.push(...open.sort((a, b) => worth(b) - worth(a)).slice(0, 1));
  }
  return given;
}

const skillsOf = (options: readonly Option[]): number => new Set(options.map(({ check }) => check.skill)).size;

function worthOf(given: readonly Pairing[], needed: readonly string[]): number {
  const stopped = new Set(given.flatMap(({ option }) => (option.way.weakens ? [] : option.element)));
  const skills = Math.min(LEAST_SKILLS, skillsOf(given.map(({ option }) => option)));
  return (
    sumOf(given.map(({ chance }) => chance)) +
    skills +
    0.2 * stopped.size +
    needed.filter((id) => stopped.has(id)).length
  );
}

/** The ways to stop these elements, in their order. */
export function countermeasuresFor(
  source: KitSource,
  staged: (disable: readonly Disable[]) => Stage,
  figures: KitFigures,
  { elements, goal: { stop: needed } }: Draft,
  random: Random,
  mayEase = false,
): Disable[] {
  const stage = staged([]);
  const options = elements.flatMap(({ id, ways }) =>
    ways.map((way) => ({ element: id, way, check: taskOf(source, figures, way.deed) })),
  );
  const all = everyone(stage).flatMap((member) =>
    options.map((option) => ({ member, option, chance: fitness(source, stage, member, option.check) })),
  );
  const pairings = all.filter(({ chance }) => chance > 0);
  const given = Array.from({ length: SHUFFLES }, () =>
    shareOut(pairings, shuffled(random, everyone(stage)), needed),
  ).reduce((best, one) => (worthOf(one, needed) > worthOf(best, needed) ? one : best));

  // Every element can be stopped, and a small party still has a choice of skills.
  const keep = (suits: (option: Option) => boolean, among: readonly Pairing[]): void => {
    const spare = among.filter(({ option }) => suits(option)).sort((a, b) => b.chance - a.chance);
    given.push(...spare.slice(0, 1));
  };
  const isNewSkill = ({ check }: Option): boolean => given.every(({ option }) => option.check.skill !== check.skill);
  for (const { id } of elements) {
    const stops = (option: Option): boolean => option.element === id && !option.way.weakens;
    const isOpen = (): boolean => !given.some(({ option }) => stops(option));
    // A skill that is in use already would tempt a second member to it, and leave the party's work all of one kind.
    if (isOpen()) keep((option) => stops(option) && isNewSkill(option), pairings);
    if (isOpen()) keep(stops, all);
  }
  for (let skills = skillsOf(given.map(({ option }) => option)); skills < LEAST_SKILLS; skills++) keep(isNewSkill, all);

  const planned = given.sort((a, b) => options.indexOf(a.option) - options.indexOf(b.option));
  const dcs = source.kit.roomTable?.(figures.envelope.level ?? 1).dcs;
  const onTheTable = (check: CheckSpec): CheckSpec =>
    dcs ? { ...check, dc: clamp(Number(check.dc), mayEase ? 0 : dcs[0], dcs[1]) } : check;
  const fitted = ({ member, option: { element, way, check } }: Pairing): Disable => ({
    ...onTheTable(fairFor(source, stage, member, check)),
    label: way.label,
    element,
    zone: way.zone,
    successes: way.successes,
    ...(way.weakens && { result: "weakens" }),
  });
  // The party may share the work out in another way, so each roll is fitted again to whoever takes it.
  const disable = planned.map(fitted);
  const taken = firstJobs(staged(disable));
  return planned.map((pairing, place) => {
    const { member } = taken.find(({ way }) => way.label === at(disable, place).label) ?? pairing;
    return fitted({ ...pairing, member });
  });
}

/** Whether the party, left to share out the work, finds a fair job each and enough skills among them. */
export function employsEveryone(stage: Stage): boolean {
  const { members, trap } = stage;
  const ways = trap.disable.filter(counters);
  const isFair = (chance: number): boolean => chance + ROUNDING >= EVEN;
  const jobs = firstJobs(stage).filter(({ chance }) => isFair(chance));
  const skills = (some: readonly Disable[]): number => new Set(some.map(({ skill }) => skill)).size;
  const canStop = (id: string): boolean =>
    possibleJobs(stage).some(({ way, chance }) => way.element === id && way.result !== "weakens" && isFair(chance));
  return (
    goalElements(trap).every(canStop) &&
    jobs.length >= Math.min(members.length, MOST_JOBS) &&
    skills(ways) >= LEAST_SKILLS &&
    skills(jobs.map(({ way }) => way)) >= Math.min(members.length, LEAST_SKILLS)
  );
}
