import { at } from "../common/errors.ts";
import { ON_TRAP, OWN_MOVE } from "../engine/interpreter/driver.ts";
import type { MemberFact } from "../engine/interpreter/facts.ts";
import { ARMED, FOUND, RUNNING, TRAP } from "../engine/interpreter/facts.ts";
import { everyone } from "../engine/interpreter/scene.ts";
import { whetherDown } from "../engine/interpreter/status.ts";
import type { Hex } from "../model/hexes.ts";
import { CLOUD, CUES, FUSE, IN_HAND, LEFT, POINTS, STEPPED, TO_GO } from "./facts.ts";
import { letFly, whileIn } from "./firing.ts";
import { type Ground, isAlly, TRAPPER, type TrapSite, withHex } from "./ground.ts";
import { distance } from "./hexes.ts";
import { arrive, beginMove, lookAhead, stepTo, withRange } from "./moving.ts";
import { nextRound, spend, struggle, turnOf } from "./turns.ts";

/** What everyone does when nobody is choosing for them. The odds of an ambush and `advance` in play are both this. */

export function marchPolicy(careful: boolean): string {
  return [
    "Everyone follows their path, and the held try to escape. Nobody fights, disarms or spends AP on a cure.",
    careful && "Each enemy has one roll to notice each trap, and one that is found is stepped around and not fired.",
    "The trapper fires on cue: unless it is given, as the first enemy is about to leave the area.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The hex of a creature's route that has so many left after it. */
function hexWith({ layout }: Ground, member: number, left: number): Hex {
  const { route } = at(layout.creatures, member);
  return at(route, route.length - 1 - left);
}

function setOut(ground: Ground, member: number): void {
  const { driver } = ground;
  const { stride, marching } = turnOf(ground, member);
  whetherDown(ground, member, (down) => {
    if (down) return;
    beginMove(ground, member);
    struggle(ground, member);
    withRange(ground, member, (range) =>
      driver.read(member, LEFT, (left) => driver.write(member, TO_GO, Math.min(left, range, stride * marching.moves))),
    );
  });
}

/** For a creature that is on its way: the hexes left of its route, and of this turn's move. */
function whileGoing({ driver }: Ground, member: number, then: (left: number, toGo: number) => void): void {
  driver.read(member, TO_GO, (toGo) => toGo > 0 && driver.read(member, LEFT, (left) => then(left, toGo)));
}

function stride(ground: Ground, group: readonly number[]): void {
  const { driver } = ground;
  for (const member of group) {
    const ahead = (left: number): void =>
      withRange(ground, member, (range) => {
        const step = { from: hexWith(ground, member, left), to: hexWith(ground, member, left - 1) };
        if (range > 0) lookAhead(ground, member, step);
      });
    driver.focus(member, ON_TRAP, () => whileGoing(ground, member, ahead));
  }
  for (const member of group) {
    const take = (left: number, toGo: number): void =>
      stepTo(ground, member, hexWith(ground, member, left - 1), (moved) => {
        driver.write(member, TO_GO, moved ? toGo - 1 : 0);
        driver.write(member, LEFT, left - Number(moved));
        driver.write(member, STEPPED, Number(moved));
      });
    driver.focus(member, OWN_MOVE, () => whileGoing(ground, member, take));
  }
  for (const member of group) {
    const land = (left: number, toGo: number): void => {
      const from = hexWith(ground, member, left + 1);
      const to = hexWith(ground, member, left);
      const ending = hexWith(ground, member, left - toGo);
      driver.write(member, STEPPED, 0);
      arrive(ground, member, { from, to, ending }, true);
    };
    const read = (fact: MemberFact, then: (value: number) => void): void => driver.read(member, fact, then);
    read(STEPPED, (stepped) => stepped && read(LEFT, (left) => read(TO_GO, (toGo) => land(left, toGo))));
  }
}

export type Hindrance =
  | { readonly kind: "down" }
  | { readonly kind: "points"; readonly cost: number; readonly left: number }
  | { readonly kind: "range"; readonly distance: number };

/** Why the trapper cannot fire or throw the trap now, or undefined if they can. */
export function withHindrance(
  ground: Ground,
  site: TrapSite,
  then: (why: Hindrance | undefined, cost: number) => void,
): void {
  const { range } = site;
  const cost = ground.field.cost(range === undefined ? "fire" : "throw", ground.rules);
  const { points } = turnOf(ground, TRAPPER);
  const throwFrom = (hex: Hex, reach: number): void => {
    const away = distance(hex, site.at);
    then(away > reach ? { kind: "range", distance: away } : undefined, cost);
  };
  whetherDown(ground, TRAPPER, (down) =>
    ground.driver.read(TRAPPER, POINTS, (spent) => {
      if (down) then({ kind: "down" }, cost);
      else if (spent + cost > points) then({ kind: "points", cost, left: points - spent }, cost);
      else if (range === undefined) then(undefined, cost);
      else withHex(ground, TRAPPER, (hex) => throwFrom(hex, range));
    }),
  );
}

function givesCue(ground: Ground, site: TrapSite, member: number, then: () => void): void {
  const area = site.area(site);
  const { fire } = site;
  const leaving = (left: number): boolean => left === 0 || !area.has(hexWith(ground, member, left - 1));
  withHex(ground, member, (hex) => {
    if (typeof fire === "string" ? hex !== fire : !area.has(hex)) return;
    const standing = (): void => whetherDown(ground, member, (down) => !down && then());
    if (fire !== undefined) standing();
    else ground.driver.read(member, LEFT, (left) => leaving(left) && standing());
  });
}

function fireOnCue(ground: Ground): void {
  const enemies = everyone(ground).filter((member) => !isAlly(ground, member));
  for (const site of ground.sites) {
    // One that is linked is being kept for the trap that pulls it.
    const kept = site.fire === undefined && ground.sites.some(({ links }) => links.includes(site.index));
    if (!site.manual || kept) continue;
    const { driver } = site.scene;
    const fire = (why: Hindrance | undefined, cost: number): void => {
      if (why) return;
      spend(ground, TRAPPER, cost);
      ground.emit({ kind: "fired", site: site.index });
      letFly(ground, site);
    };
    const watch = (): void => {
      const count = (): void => driver.read(TRAP, CUES, (cues) => driver.write(TRAP, CUES, cues + 1));
      for (const member of enemies) driver.focus(member, ON_TRAP, () => givesCue(ground, site, member, count));
      driver.read(TRAP, CUES, (cues) => {
        driver.write(TRAP, CUES, 0);
        if (cues >= (typeof site.fire === "number" ? site.fire : 1)) withHindrance(ground, site, fire);
      });
    };
    whileIn(site, site.range === undefined ? ARMED : IN_HAND, () =>
      driver.read(TRAP, FOUND, (found) => !found && watch()),
    );
  }
}

function marchRound(ground: Ground): void {
  const { driver } = ground;
  const all = everyone(ground);
  for (const group of turnOf(ground, TRAPPER).marching.together ? [all] : all.map((member) => [member])) {
    for (const member of group) driver.focus(member, OWN_MOVE, () => setOut(ground, member));
    const going = (): number[] => group.filter((member) => driver.possible(member, TO_GO));
    const movers = going();
    fireOnCue(ground);
    for (let walkers = movers; walkers.length > 0; walkers = going()) {
      stride(ground, walkers);
      fireOnCue(ground);
    }
    for (const member of movers) ground.emit({ kind: "marched", member });
  }
}

/** Whether another round could change anything. */
function isAstir(ground: Ground): boolean {
  const members = everyone(ground);
  const active = ({ scene: { driver } }: TrapSite): boolean =>
    driver.possible(TRAP, FUSE) || driver.possible(TRAP, CLOUD) || members.some((one) => driver.possible(one, RUNNING));
  return members.some((member) => ground.driver.possible(member, LEFT)) || ground.sites.some(active);
}

/** Up to so many rounds, stopping when all is still. */
export function march(ground: Ground, rounds: number): void {
  for (let round = 0; round < rounds && (round === 0 || isAstir(ground)); round++) {
    marchRound(ground);
    nextRound(ground);
  }
}
