import { at } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { cached } from "../common/memo.ts";
import type { Driver } from "../engine/interpreter/driver.ts";
import { conditionFact } from "../engine/interpreter/facts.ts";
import { filterEach } from "../engine/interpreter/folds.ts";
import { glancesIfNear } from "../engine/interpreter/looking.ts";
import { type Scene, type Stage, setStage } from "../engine/interpreter/scene.ts";
import { whetherDown } from "../engine/interpreter/status.ts";
import type { LiveDriver } from "../engine/play/live-driver.ts";
import { stageOf } from "../engine/play/live-scene.ts";
import { settleRules } from "../engine/rules.ts";
import type { Rules } from "../model/assumptions.ts";
import type { FieldPace, FieldPlan, FieldRules } from "../model/capabilities/field.ts";
import type { Character } from "../model/characters.ts";
import type { Board, Hex } from "../model/hexes.ts";
import type { System } from "../model/system.ts";
import type { AmbushEvent } from "./events.ts";
import { AT } from "./facts.ts";
import type { FieldTrap, Layout } from "./field.ts";
import { fieldRules } from "./field.ts";
import { centred, type HexPoint, hexCoded, hexesOf, plus, pointOf, spread } from "./hexes.ts";
import { siteDriver } from "./site-driver.ts";
import { reached } from "./walls.ts";

/** A layout under a driver. Play and the odds of an ambush run the same code on it. */
export interface Ground extends Scene {
  readonly layout: Layout;
  readonly field: FieldRules<Character>;
  readonly sites: readonly TrapSite[];
  /** Enemies keep a lookout. */
  readonly careful: boolean;
  /** Who may ever have been on each hex. It only saves asking about the others. */
  readonly visitors: Map<Hex, Set<number>>;
  /** The ways round other creatures that have been worked out. */
  readonly ways: Map<string, readonly Hex[]>;
  /** Takes the field's own events, as the driver takes the interpreter's. */
  emit(event: AmbushEvent): void;
}

/** The ground in play. */
export interface LiveGround extends Ground {
  readonly driver: LiveDriver;
}

/** One trap on the field. */
export interface TrapSite extends FieldTrap {
  readonly index: number;
  /** `Snare Trap 2 at C4` */
  readonly label: string;
  /** For the checks against it. */
  readonly scene: Scene;
  /** For running its effects. */
  readonly acting: Scene;
  /** The hexes in which movement sets it off. */
  readonly zone: ReadonlySet<Hex>;
  /** What it covers when it goes off at this trap's hex: its own, or that of one that pulls it. */
  area(centre: Pick<TrapSite, "index" | "at">): ReadonlySet<Hex>;
}

export const TRAPPER = 0;

function laidAt(board: Board, hex: Hex, shape: readonly HexPoint[]): Hex[] {
  return hexesOf(
    board,
    shape.map((step) => plus(pointOf(hex), step)),
  );
}

/** The hexes that a trap lies on. */
export function bodyOf(board: Board, { coverage, at: hex, shape }: FieldTrap): Hex[] {
  return coverage.shape === "blast" ? [hex] : laidAt(board, hex, shape);
}

/** What a trap covers where it lies, or at the hex that it is pulled to. */
export function areaOf(layout: Layout, trap: FieldTrap, pulledTo?: Hex): Hex[] {
  if (pulledTo) return reached(layout, pulledTo, laidAt(layout, pulledTo, centred(trap.shape)), trap.spreading);
  const spreading = trap.coverage.shape === "blast" ? trap.spreading : "through";
  return reached(layout, trap.at, laidAt(layout, trap.at, trap.shape), spreading);
}

export function zoneOf(layout: Layout, trap: FieldTrap): Hex[] {
  const { senses, at: hex } = trap;
  if (senses === undefined) return [];
  if (senses === "coverage") return areaOf(layout, trap);
  const around = laidAt(layout, hex, spread({ shape: "blast", size: senses }));
  return reached(layout, hex, around, layout.terrain.needsLine.sight ? "stopped" : "through");
}

interface Stages {
  readonly whole: Stage;
  readonly traps: readonly Stage[];
}

const known = new WeakMap<Layout, Map<string, Stages>>();

export function stagesFor(system: System, layout: Layout, changes: Rules = {}): Stages {
  return cached(
    cached(known, layout, () => new Map<string, Stages>()),
    JSON.stringify(changes),
    () => {
      const party = { system: system.id, members: layout.creatures.map(({ character }) => character) };
      const rules = settleRules(system.assumptions, changes);
      return {
        whole: stageOf(system, { trap: null, party, rules: changes }),
        traps: layout.traps.map(({ trap }) => setStage(system, trap, party, rules)),
      };
    },
  );
}

export function groundFor(
  system: System,
  layout: Layout,
  plan: FieldPlan,
  driver: Driver,
  emit: Ground["emit"] = () => {},
): Ground {
  const stages = stagesFor(system, layout, plan.rules);
  const horizon = LIMITS.rounds;
  const sites = layout.traps.map((placed, index): TrapSite => {
    const twins = layout.traps.flatMap(({ design }, other) =>
      design === placed.design && other !== index ? other : [],
    );
    const sceneWith = (apart?: readonly string[]): Scene => ({
      ...at(stages.traps, index),
      horizon,
      driver: siteDriver(driver, { site: index, twins, apart }),
    });
    const areas = new Map<number, ReadonlySet<Hex>>();
    return {
      ...placed,
      index,
      label: `${placed.name} at ${placed.at}`,
      scene: sceneWith(),
      acting: sceneWith(placed.enveloping),
      zone: new Set(zoneOf(layout, placed)),
      area: (centre) =>
        cached(
          areas,
          centre.index,
          () => new Set(areaOf(layout, placed, centre.index === index ? undefined : centre.at)),
        ),
    };
  });
  const careful = plan.approach !== "unaware";
  return {
    ...stages.whole,
    driver,
    horizon,
    layout,
    field: fieldRules(system),
    sites,
    careful,
    visitors: new Map(),
    ways: new Map(),
    emit,
  };
}

/** Nothing follows for a creature that is off the field. */
export function withHex({ driver }: Ground, member: number, then: (hex: Hex) => void): void {
  driver.read(member, AT, (code) => code > 0 && then(hexCoded(code)));
}

export function isAlly({ layout }: Ground, member: number): boolean {
  return at(layout.creatures, member).ally;
}

export function isSpared(ground: Ground, member: number): boolean {
  const { field, members, rules } = ground;
  return isAlly(ground, member) && field.spares(at(members, TRAPPER), at(members, member), rules);
}

export function looksFor(ground: Ground, site: TrapSite, member: number): boolean {
  return !isAlly(ground, member) && site.range === undefined && (ground.careful || glancesIfNear(site.scene, member));
}

/** How fast a creature can go. One that is down has no pace. */
export function withPace(ground: Ground, member: number, then: (pace: FieldPace | undefined) => void): void {
  const { driver, field } = ground;
  const has = (name: string, answer: (had: boolean) => void): void =>
    driver.read(member, conditionFact(name), (left) => answer(left !== 0), Math.sign);
  whetherDown(ground, member, (down) =>
    down ? then(undefined) : filterEach(field.hindrances, has, (had) => then(field.pace(had))),
  );
}
