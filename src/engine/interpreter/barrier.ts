import { at } from "../../common/errors.ts";
import { passes } from "../../model/check.ts";
import { NO_ROLL } from "../../model/effects.ts";
import { type Barrier, isUntrapped, type Opening } from "../../model/trap.ts";
import { withCheck, withCheckRequest } from "./checks.ts";
import { type Attempt, atWork, plainly, setOff } from "./deeds.ts";
import { ARMED, DUE, FORCED, FOUND, HELD, PASSED, POSITION, SPOILT, STATUS, TRAP } from "./facts.ts";
import { everyone, nameOf, type Scene } from "./scene.ts";
import { canAct, withStatus } from "./status.ts";
import { freshChance, HOPELESS } from "./volunteers.ts";

/** Getting through a door or a lid, one spell of work at a time, and what that does to its trap. */

/** The trap's fact that a way which only unfastens has worked. */
export const UNFASTENED = "unfastened";
export const PLAIN_OPENING: Opening = { id: "open", label: "open it", skill: NO_ROLL };

export function tryToOpen(scene: Scene, member: number, way: Opening, attempt: Attempt = plainly(scene, member)): void {
  const { driver, trap } = scene;
  const { name, springs = "opening" } = trap.barrier as Barrier;
  const { successes = 1, distant } = way;
  const opens = !way.unfastens;
  const tell = (text: string): void => driver.tell?.({ audience: "all", kind: "note", member, text });
  // From afar nobody is the one who set it off, so what strikes only the opener finds no victim.
  const spring = (): void =>
    driver.read(TRAP, STATUS, (status) => {
      if (status !== ARMED || isUntrapped(trap)) return;
      if (distant) driver.write(TRAP, DUE, 1);
      else setOff(scene, member);
    });
  const succeed = (before: number): void => {
    const done = before + 1 >= successes;
    driver.write(TRAP, FORCED + way.id, done ? 0 : before + 1);
    if (!done) tell(`The ${name} gives a little: ${before + 1} of ${successes} successes.`);
    else {
      driver.write(TRAP, opens ? PASSED : UNFASTENED, 1);
      tell(opens ? `The ${name} opens.` : `That frees the ${name}, which is still shut.`);
      if (opens && springs === "opening") spring();
    }
  };
  const fail = (): void => {
    for (const id of way.spoils ?? []) driver.write(TRAP, SPOILT + id, 1);
    tell(`The ${name} holds${way.spoils?.length ? ", and is jammed for good" : ""}.`);
  };
  const work = (): void =>
    withCheckRequest(scene, way, "task", { victim: member }, (request) =>
      withCheck(scene, member, way, request, (check) => {
        if (!check) return;
        if (springs === "disturbing" && (opens || !distant)) spring();
        attempt(check, request, (outcome) => (passes(outcome) ? driver.read(TRAP, FORCED + way.id, succeed) : fail()));
      }),
    );
  tell(`${nameOf(scene, member)} sets out to ${way.label}${distant ? ", from a distance" : ""}.`);
  if (distant || springs !== "working") work();
  // Those who know of a trap underfoot keep off it.
  else driver.read(TRAP, FOUND, (found) => (found && !trap.trigger.unavoidable ? work() : atWork(scene, member, work)));
}

export interface Opener {
  readonly member: number;
  readonly way: Opening;
  /** Of one try. */
  readonly chance: number;
}

/** Who could get through by the ways that the odds may try, from the quickest down. Ties keep the members' order. */
export function openers(
  ways: readonly Opening[],
  members: readonly number[],
  chanceOf: (member: number, way: Opening) => number,
): Opener[] {
  const pace = ({ way, chance }: Opener): number => Math.round(chance / (way.successes ?? 1) / HOPELESS);
  return members
    .flatMap((member) => ways.flatMap((way) => (way.byChoice ? [] : { member, way, chance: chanceOf(member, way) })))
    .filter((opener) => pace(opener) > 0)
    .sort((a, b) => pace(b) - pace(a));
}

function chanceOfOpening(scene: Scene, member: number, way: Opening): number {
  let chance = 0;
  withCheckRequest(scene, way, "task", {}, (request) => {
    chance = Math.max(chance, freshChance(scene, member, way, request) ?? 0);
  });
  return chance;
}

function openersBy(scene: Scene, ways: readonly Opening[], order: readonly number[]): Opener[] {
  return openers(ways, order, (member, way) => chanceOfOpening(scene, member, way));
}

/** Those who know of the trap open it from afar if they can, however slow that is. */
export function knowingOpeners(scene: Scene, order: readonly number[]): Opener[] {
  const all = openersBy(scene, scene.trap.barrier?.ways ?? [], order);
  const afar = all.filter(({ way }) => way.distant && !way.unfastens);
  return afar.length > 0 ? afar : all;
}

/** The quickest who is able works at it until it opens or its trap is set off, for at most so many tries. */
export function getThrough(scene: Scene, first: number, tries: number, wary = false): void {
  const { driver, trap } = scene;
  const order = [...new Set([first, ...everyone(scene)])];
  const ways = trap.barrier?.ways ?? [];
  // Nobody stands off from a door that they take to be harmless, unless nothing else opens it.
  const near = openersBy(scene, ways, order).sort((a, b) => Number(a.way.distant ?? 0) - Number(b.way.distant ?? 0));
  const whileFast = wary ? knowingOpeners(scene, order) : near;
  const onceFree = openersBy(scene, [PLAIN_OPENING], order);
  const unless = (fact: string, then: () => void): void => driver.read(TRAP, fact, (is) => !is && then());
  const spell = (): void => driver.read(TRAP, UNFASTENED, (free) => firstAble(scene, free ? onceFree : whileFast));
  for (let done = 0; done < tries; done++) unless(PASSED, () => unless(DUE, spell));
}

function firstAble(scene: Scene, [opener, ...rest]: readonly Opener[]): void {
  if (!opener) return;
  const { driver, system, members, rules } = scene;
  const { member, way } = opener;
  const timed: Attempt = (check, request, then) =>
    driver.check({ check, member, time: system.table.time(request, at(members, member), rules) }, then);
  driver.read(TRAP, SPOILT + way.id, (spoilt) =>
    driver.read(member, POSITION, (position) =>
      withStatus(scene, member, (memberStatus) =>
        spoilt || position === HELD || !canAct(memberStatus)
          ? firstAble(scene, rest)
          : tryToOpen(scene, member, way, timed),
      ),
    ),
  );
}
