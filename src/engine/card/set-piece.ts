import { at } from "../../common/errors.ts";
import { listed, percent, sentence } from "../../common/words.ts";
import type { Card, CardSection } from "../../model/card.ts";
import { type Effect, type Effects, NO_ROLL, type TrapElement } from "../../model/effects.ts";
import type { Zone } from "../../model/set-piece.ts";
import type { Disable, Trap } from "../../model/trap.ts";
import { actsOnACount, allEffects } from "../effect-tree.ts";
import { counters, elementsOf, goalElements, isIdle, isRolledRoom, sparesFallen } from "../interpreter/set-piece.ts";
import { hasZones, neighboursOf, placeText, startOf, zoneName, zonesOf } from "../interpreter/zones.ts";
import { checkText } from "./figures.ts";
import { hasOtherwise, sole } from "./outline.ts";
import { phrase, type Voice } from "./sentences.ts";

/** The parts of a card that only a set piece has. */

const FALLEN = "Count anyone who goes down as fallen into cover: the hazards pass over them";
const TRIES =
  "A try takes an action. Each way needs its own successes, and normally only one person can try it in a round. Run other good ideas like the nearest way";
const PARTY_FIRST = "Each round the party acts first, and then the hazards in this order";

export function setPieceSections(voice: Voice): CardSection[] {
  const { trap } = voice;
  const elements = elementsOf(trap);
  const acting = elements.filter((element) => !isIdle(element));
  const obstacles = elements
    .filter(isIdle)
    .flatMap(({ name, description }) => (description ? `${name}. ${description}` : []));
  const inOrder = [
    ...acting.filter(actsOnACount).sort((a, b) => (b.count ?? 0) - (a.count ?? 0)),
    ...acting.filter((element) => !actsOnACount(element)),
  ];
  return [
    {
      id: "goal",
      label: "Goal",
      lines: [...(trap.goal ? [goalText(trap, elements)] : []), ...obstacles, ...timeLimit(trap)],
    },
    {
      id: "zones",
      label: "Zones",
      lines: hasZones(trap) ? [zonesText(trap), ...(sparesFallen(trap) ? [FALLEN] : []), ...turnOrder(trap)] : [],
    },
    ...inOrder.map(
      (element): CardSection => ({ id: "element", label: labelOf(element), lines: elementLines(voice, element) }),
    ),
    {
      id: "countermeasures",
      label: "Stop it",
      lines: withTries(
        trap,
        elements.flatMap((element) => countermeasuresText(voice, element) ?? []),
      ),
    },
  ];
}

const withTries = (trap: Trap, ways: string[]): string[] =>
  isRolledRoom(trap) && ways.length > 0 ? [...ways, TRIES] : ways;

/** A room is rolled without counts for a game whose traps have no initiative. */
function turnOrder(trap: Trap): string[] {
  const hasCounts = trap.initiative !== undefined || elementsOf(trap).some(({ count }) => count !== undefined);
  return isRolledRoom(trap) && !hasCounts ? [PARTY_FIRST] : [];
}

/** What a member starts on. `way` is a place in the trap's `disable`. */
interface Job {
  readonly member: string;
  readonly way: number;
  readonly chance: number;
}

/** The card with a line for each countermeasure, and beside it who is to try it and their chance. */
export function withJobs(card: Card, voice: Voice, jobs: readonly Job[] = []): Card {
  if (jobs.length === 0) return card;
  const { trap } = voice;
  const lines = elementsOf(trap).flatMap(({ id, name }) =>
    waysToStop(trap, id).map((way, index) => {
      const job = jobs.find((one) => trap.disable[one.way] === way);
      const chance = job && way.skill !== NO_ROLL ? `, ${percent(job.chance)} a try` : "";
      const text = `${index === 0 ? `${name}:` : "or"} ${countermeasureText(voice, way)}`;
      return job ? `${text} — ${job.member}${chance}` : text;
    }),
  );
  return {
    ...card,
    sections: card.sections.map((one) =>
      one.id === "countermeasures" ? { ...one, lines: withTries(trap, lines).map(sentence) } : one,
    ),
  };
}

const zonesIn = (trap: Trap, ids: readonly string[], joiner = "and"): string =>
  listed(
    ids.map((id) => zoneName(trap, id)),
    joiner,
  );

function goalText(trap: Trap, elements: readonly TrapElement[]): string {
  const { text = "", exit } = trap.goal ?? {};
  const names = elements.flatMap(({ id, name }) => (goalElements(trap).includes(id) ? name : []));
  const steps = [
    ...(names.length > 0 ? [`To win, deal with ${listed(names.map((name) => `"${name}"`))} (see Stop it)`] : []),
    ...(exit !== undefined && hasZones(trap) ? [`The exit is reached from ${zoneName(trap, exit)}`] : []),
  ];
  return steps.length > 0 ? `${sentence(text)} ${steps.join(". ")}` : text;
}

/** What becomes of a party that has not won when a rolled room's rounds are up, unless its goal says. */
function timeLimit(trap: Trap): string[] {
  const clock = allEffects(trap.effects).find((effect) => effect.kind === "rounds" && effect.elements);
  return isRolledRoom(trap) && clock?.kind === "rounds" && clock.count && !trap.goal?.text.includes("not won")
    ? [`If they have not won by the end of round ${clock.count}, the trap lets them out`]
    : [];
}

/** `Gantry (15 ft. up) – casting floor (start) – mould pit, a move apart.` Zones that branch off that row follow it. */
function zonesText(trap: Trap): string {
  const told = ({ id, name, about }: Zone): string => {
    const notes = [id === startOf(trap).id && "start", about].filter(Boolean);
    return `${name}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
  };
  const among = ({ id }: Zone, some: readonly Zone[]): string[] =>
    some.flatMap((other) => (neighboursOf(trap, id).includes(other.id) ? other.id : []));
  const zones = zonesOf(trap);
  const row = zones.slice(0, 1);
  for (const zone of zones.slice(1)) if (among(zone, row).join() === row.at(-1)?.id) row.push(zone);
  const placed = [...row];
  const branches = new Map<string, string[]>();
  while (placed.length < zones.length) {
    const left = zones.filter((zone) => !placed.includes(zone));
    const zone = left.find((one) => among(one, placed).length > 0) ?? at(left, 0);
    const beside = zonesIn(trap, among(zone, placed), "or");
    branches.set(beside, [...(branches.get(beside) ?? []), told(zone)]);
    placed.push(zone);
  }
  return [
    row.map((zone) => told(zone).replace(/^the /, "")).join(" – ") + (row.length > 1 ? ", a move apart" : ""),
    ...[...branches].map(([beside, names]) =>
      beside ? `One move from ${beside} leads to ${listed(names, "or")}` : `No move leads to ${listed(names, "or")}`,
    ),
  ].join(". ");
}

function labelOf(element: TrapElement): string {
  if (!actsOnACount(element)) return "Always";
  return element.count === undefined ? "Its turn" : `On ${element.count}`;
}

/** Whom it falls on, and what does, where one heading can say that for all of its effects. */
function aimOf({ trap }: Voice, element: TrapElement, given: Effects): { who: string; effects: Effects } {
  const zones = (hasZones(trap) && element.zones) || [];
  const where =
    zones.length > 0
      ? ` ${listed(
          zones.map((id) => placeText(trap, id)),
          "or",
        )}`
      : hasZones(trap)
        ? " in any zone"
        : "";
  if (element.acts === "entering")
    return { who: `whoever enters ${zonesIn(trap, zones, "or") || "a zone"}`, effects: given };
  if (element.acts === "ending-turn") return { who: `whoever ends a turn${where || " here"}`, effects: given };
  const only = sole(given);
  const plain =
    only?.kind === "targets" && !only.area && !only.ranks && only.reach === undefined && only.where === undefined;
  if (plain && only.who === "random") return { who: `one at random${where}`, effects: only.effects };
  if (plain && only.who === "area") return { who: `everyone${where}`, effects: only.effects };
  const aims = (effect?: Effect): boolean =>
    effect?.kind === "targets" || (effect?.kind === "when" && aims(sole(effect.effects)) && !hasOtherwise(effect));
  return { who: aims(only) ? where.trim() : `everyone${where}`, effects: given };
}

/** Rounds in a row that are told alike share a line. */
function runsOf(rounds: readonly { round: number; text: string }[]): string[] {
  const isLike = (index: number, step: number): boolean =>
    rounds[index + step]?.text === rounds[index]?.text &&
    rounds[index + step]?.round === (rounds[index]?.round ?? 0) + step;
  return rounds.flatMap(({ round, text }, index) => {
    if (!text || isLike(index, -1)) return [];
    let more = 0;
    while (isLike(index + more, 1)) more++;
    return `${more > 0 ? `each of rounds ${round}–${round + more}` : `round ${round}`}, ${text}`;
  });
}

function elementLines(context: Voice, element: TrapElement): string[] {
  const { trap } = context;
  const { name, description, from = 1, effects = [], schedule = [], spreads = [] } = element;
  const told = (round: number, given: Effects): string => {
    const aim = aimOf(context, element, given);
    const text = phrase({ ...context, alone: true, firstRound: round }, aim.effects);
    return text && (aim.who ? `${aim.who}: ${text}` : text);
  };
  const each = told(from, effects);
  const lines = [
    ...(each ? [from > 1 ? `from round ${from}, ${each}` : each] : []),
    ...runsOf(schedule.map(({ round, effects }) => ({ round, text: told(round, effects) }))),
  ];
  const spreading = spreads.map(({ round, zones }) => `From round ${round} it reaches ${zonesIn(trap, zones)} too.`);
  const [first = "", ...rest] = lines;
  return [[`${name}.`, ...(description ? [`"${description}"`] : []), sentence(first), ...spreading].join(" "), ...rest];
}

function countermeasureText(voice: Voice, way: Disable): string {
  const { label, zone, skill, successes = 1, result } = way;
  const notes = [
    skill === NO_ROLL ? "no roll" : checkText(voice, way),
    successes > 1 && `${successes} successes`,
    way.requires === "victim.held" && "from inside",
  ];
  const where = zone !== undefined && hasZones(voice.trap) ? `, ${placeText(voice.trap, zone)}` : "";
  return `${label}${where} (${notes.filter(Boolean).join(", ")})${counters(way) && result === "weakens" ? ", which only halves the damage" : ""}`;
}

export function waysToStop({ disable }: Trap, id: string): Disable[] {
  return disable.filter(({ element, result }) => element === id && result !== "learns" && result !== "spends");
}

function countermeasuresText(voice: Voice, { id, name }: TrapElement): string | undefined {
  const ways = waysToStop(voice.trap, id);
  return ways.length > 0 ? `${name}: ${ways.map((way) => countermeasureText(voice, way)).join("; or ")}` : undefined;
}
