import { at } from "../common/errors.ts";
import { coverageText } from "../engine/card/coverage.ts";
import { CONDITION, conditionParts, counterFact, DAMAGE, FOUND, LASTING, STATUS } from "../engine/interpreter/facts.ts";
import { conditionFacts } from "../engine/interpreter/status.ts";
import type { GameEvent } from "../engine/play/game.ts";
import { answer, copyOf } from "../engine/play/live-scene.ts";
import { plightOf } from "../engine/play/wording.ts";
import type { TrapPlan } from "../model/capabilities/field.ts";
import type { Board, Hex } from "../model/hexes.ts";
import type { System } from "../model/system.ts";
import type { Gauge } from "../model/table-rules.ts";
import type { CraftingCost, Kit } from "./crafting.ts";
import { factOf, hexOf, isDown } from "./deeds.ts";
import { CLOUD, FIELD_STATUSES, FUSE, LEFT, POINTS, STRIDE } from "./facts.ts";
import type { Field } from "./field.ts";
import type { LiveGround } from "./ground.ts";
import { laidAt, type TrapSite, zoneOf } from "./ground.ts";
import { distance } from "./hexes.ts";
import { placedBy } from "./layout.ts";
import { withRange } from "./moving.ts";
import { liveGround } from "./play.ts";
import { turnOf } from "./turns.ts";

/** A creature on the field, as the GM sees it. */
export interface CreatureView {
  readonly name: string;
  readonly class: string;
  readonly ally: boolean;
  /** Missing for a trapper who is off the field. */
  readonly at?: Hex;
  /** What is left of its path. */
  readonly path: readonly Hex[];
  readonly gauges: readonly Gauge[];
  readonly damage: number;
  readonly down: boolean;
  readonly plight?: string;
  /** `rounds` is missing for one that lasts until something ends it. */
  readonly conditions: readonly { readonly name: string; readonly rounds?: number }[];
  /** Action points left in this round, and how many more hexes it can move. */
  readonly points: number;
  readonly range: number;
}

/** The hexes that a trap covers. */
export interface TrapPreview {
  /** `Blast 2` */
  readonly coverage: string;
  readonly hexes: readonly Hex[];
  /** The hexes in which movement sets it off. */
  readonly zone: readonly Hex[];
}

/** A trap on the field, as the GM sees it. */
export interface TrapView extends TrapPreview {
  /** From 1. Actions can name it by this. */
  readonly number: number;
  readonly name: string;
  readonly id: string;
  readonly at: Hex;
  readonly trigger: string;
  /** The trapper fires or throws it. */
  readonly manual: boolean;
  readonly status: (typeof FIELD_STATUSES)[number];
  /** How well it was placed. */
  readonly placement?: string;
  /** The enemy knows of it. */
  readonly found: boolean;
  readonly fuse?: number;
  /** The numbers of the traps that it pulls. */
  readonly links: readonly number[];
  /** Where its cloud lingers. */
  readonly cloud: readonly Hex[];
}

/** All that the GM sees. The trapper is the first creature, and round 0 is the time of preparing. */
export interface FieldView extends Board {
  readonly round: number;
  readonly creatures: readonly CreatureView[];
  readonly traps: readonly TrapView[];
  readonly kit: Kit;
  readonly spent: CraftingCost;
  readonly events: readonly GameEvent[];
}

function creatureView(ground: LiveGround, member: number): CreatureView {
  const { driver, system, layout } = ground;
  const { character, ally, route } = at(layout.creatures, member);
  const facts = driver.factsOf(member);
  const down = isDown(ground, member);
  const lefts = new Map<string, number>();
  for (const fact of down ? [] : conditionFacts(ground, member)) {
    const { name } = conditionParts(fact.slice(CONDITION.length));
    lefts.set(name, Math.max(lefts.get(name) ?? 0, Math.ceil(driver.get(member, fact))));
  }
  // What was left of its last move is not carried into a new one.
  driver.write(member, STRIDE, 0);
  return {
    name: character.name,
    class: character.class,
    ally,
    at: hexOf(ground, member),
    path: down ? [] : route.slice(route.length - driver.get(member, LEFT)),
    gauges: system.table.gauges(character, facts),
    damage: driver.get(member, DAMAGE),
    down,
    plight: plightOf(ground, member, facts),
    conditions: [...lefts].map(([name, rounds]) => ({ name, ...(rounds < LASTING && { rounds }) })),
    points: turnOf(ground, member).points - driver.get(member, POINTS),
    range: answer<number>((then) => withRange(ground, member, then)) ?? 0,
  };
}

function trapView(ground: LiveGround, site: TrapSite): TrapView {
  const { counter, levelName } = ground.field.placement(site.trap, ground.rules);
  const level = factOf(ground, site, counterFact(counter));
  const fuse = factOf(ground, site, FUSE);
  const centre = ground.sites[factOf(ground, site, CLOUD) - 1];
  return {
    number: site.index + 1,
    name: site.name,
    id: site.trap.id,
    at: site.at,
    trigger: site.trigger,
    manual: site.manual === true,
    coverage: coverageText(site.coverage),
    hexes: [...site.area(site)],
    zone: [...site.zone],
    status: at(FIELD_STATUSES, factOf(ground, site, STATUS)),
    ...(level > 0 && { placement: levelName(level) }),
    found: factOf(ground, site, FOUND) > 0,
    ...(fuse > 0 && { fuse }),
    links: site.links.map((index) => index + 1),
    cloud: centre ? [...site.area(centre)] : [],
  };
}

/** All that the GM sees of a field: its creatures, its traps and its log. */
export function viewField(system: System, field: Field): FieldView {
  const { plan, now } = field;
  const { layout, kit, spent, events } = now;
  const ground = liveGround(system, plan, layout, copyOf(now.state));
  return {
    columns: layout.columns,
    rows: layout.rows,
    round: now.state.round,
    creatures: layout.creatures.map((_, member) => creatureView(ground, member)),
    traps: ground.sites.map((site) => trapView(ground, site)),
    kit,
    spent,
    events,
  };
}

/** What a trap would cover, who is there now, and which traps it could pull. Nothing is placed. */
export function previewTrap(
  system: System,
  field: Field,
  plan: TrapPlan,
): TrapPreview & { readonly creatures: readonly string[]; readonly linkable: readonly number[] } {
  const { layout } = field.now;
  const placed = placedBy(system, layout, plan, field.plan.rules);
  const hexes = laidAt(layout, placed.at, placed.shape);
  const inside = viewField(system, field).creatures.filter((creature) => hexes.includes(creature.at ?? ""));
  const reach = placed.pulls?.reach ?? -1;
  return {
    coverage: coverageText(placed.coverage),
    hexes,
    zone: zoneOf(layout, placed),
    creatures: inside.map(({ name }) => name),
    linkable: layout.traps.flatMap((trap, index) =>
      !trap.pulls && trap.range === undefined && distance(trap.at, placed.at) <= reach ? index + 1 : [],
    ),
  };
}
