import { at } from "../common/errors.ts";
import { sumOf } from "../common/numbers.ts";
import { fraction, pick, type Random, rollDie } from "../dice/random.ts";
import { stepOn } from "../engine/catalogue/tables.ts";
import type { ByDoors, ByRates, Lock, Spot } from "../model/capabilities/stocking.ts";
import type { TableStep } from "../model/roll-table.ts";
import type { System } from "../model/system.ts";
import { isUntrapped } from "../model/trap.ts";
import { type StockingRules, settleStockingRules } from "./assumptions.ts";
import type { Dungeon, DungeonTrap } from "./dungeon.ts";
import { hasWord, themeWords } from "./fit.ts";
import { ownFixtures, THINGS } from "./fixtures.ts";
import { type DungeonMap, isArea, isContainer, neighbours, type Site, shuts } from "./map.ts";
import { hiddenSites } from "./paths.ts";
import { spotOf } from "./spots.ts";
import { type PickedTrap, rollerOf, TrapPicker } from "./trap-picker.ts";

/** The roll that may send a tomb's or a vault's trap to its door. */
export const SEALED_STEP = "Tomb or vault";

type Placing = Pick<DungeonTrap, "spot" | "origin" | "own"> & PickedTrap;

/** Makes the checks of a system's stocking rule over one map, and collects the locks and traps that they give. */
export class Stocker {
  readonly locks: Record<string, Lock> = {};
  readonly placed = new Map<string, Placing[]>();
  private readonly map: DungeonMap;
  private readonly picker: TrapPicker;
  private readonly dungeon: Omit<Dungeon, "traps">;
  private readonly assumed: StockingRules;
  private readonly tick: () => void;

  constructor(system: System, dungeon: Omit<Dungeon, "traps">, pinned: readonly DungeonTrap[], tick: () => void) {
    Object.assign(this.locks, dungeon.locks);
    this.map = dungeon.map;
    this.dungeon = dungeon;
    this.picker = new TrapPicker(system, { ...dungeon, locks: this.locks });
    this.assumed = settleStockingRules(dungeon.plan.assumed);
    this.tick = tick;
    for (const { place } of pinned) this.placed.set(place, []);
    for (const { id, untrapped } of this.map.sites) if (untrapped) this.placed.set(id, []);
  }

  stock(level: number): void {
    const { checks } = this.picker.rule;
    if (checks.kind === "doors") this.checkDoors(checks);
    else this.checkRates(checks, level);
  }

  private put(site: Site, placing: Placing): void {
    this.placed.set(site.id, [...(this.placed.get(site.id) ?? []), placing]);
  }

  private trap(site: Site, origin: DungeonTrap["origin"]): void {
    const found = this.picker.find(site, spotOf(site), origin);
    if (found) this.put(site, { ...found, spot: spotOf(site), origin });
  }

  /** A map's trap that is in another game's terms gets one of this system's to stand in for it. */
  private keepOwn(site: Site): void {
    if (this.placed.has(site.id)) return;
    for (const [index, own] of (site.traps ?? []).entries()) {
      const found = this.picker.read(site, own, index) ?? this.picker.find(site, spotOf(site), `own ${index}`, own);
      if (found) this.put(site, { ...found, spot: spotOf(site), origin: "map", own });
    }
  }

  private checkDoors(checks: ByDoors): void {
    for (const site of this.map.sites) {
      this.tick();
      if (shuts(site)) this.checkDoor(site, checks);
      else this.keepOwn(site);
    }
  }

  private checkDoor(site: Site, { trapped }: ByDoors): void {
    const { density, theme } = this.dungeon.plan;
    const spot = spotOf(site);
    const random = this.picker.dice(site, "check");
    const drawn = this.picker.once(site, spot, random);
    if (!drawn) return;
    if (!this.picker.position(site, spot).lock) this.locks[site.id] = drawn.lock ?? "open";
    this.keepOwn(site);
    if (this.placed.has(site.id)) return;
    const draw = fraction(random);
    if (isUntrapped(drawn.trap)) {
      if (draw < (trapped * (density - 1)) / (1 - trapped)) this.trap(site, "door");
    } else if (draw < density) {
      if (theme.length > 0 && !hasWord(drawn.trap, themeWords(theme))) this.trap(site, "door");
      else this.put(site, { trap: drawn.trap, steps: drawn.steps, rerolled: [], spot, origin: "door" });
    }
  }

  private checkRates(checks: ByRates, level: number): void {
    const { sites } = this.map;
    const rates = checks.frequency.findLast(({ fromLevel }) => fromLevel <= level) ?? at(checks.frequency, 0);
    const seals = this.assumed["vault-locks"] === "yes";
    for (const site of sites) {
      if (seals && shuts(site) && !site.lock && neighbours(this.map, site).some(isSealed))
        this.locks[site.id] = "locked";
      this.keepOwn(site);
    }
    for (const site of this.chosen(sites.filter(isContainer), rates.treasurePercent, rates.treasureOneIn))
      if (!this.placed.has(site.id)) this.trap(site, "treasure");
    const floors = sites.filter(({ kind }) => kind === "room" || kind === "corridor");
    const due = this.chosen(floors, rates.roomPercent, rates.roomOneIn);
    for (const site of due) if (site.kind === "corridor" && !this.placed.has(site.id)) this.trap(site, "corridor");
    for (const site of sites) {
      this.tick();
      if (site.kind === "room" && due.has(site) && !this.placed.has(site.id)) this.locate(site, checks);
    }
  }

  /** Lairs, tombs and vaults are favoured, with the corridors that lead to a lair. The map's rate stays the table's. */
  private weight(site: Site): number {
    const isLair = (one: Site): boolean => isArea(one) && one.purpose === "lair";
    const leadsToLair = (way: Site): boolean =>
      isLair(way) || (way.kind === "door" && !way.secret && neighbours(this.map, way).some(isLair));
    const favoured =
      isArea(site) && (site.purpose || (site.kind !== "room" && neighbours(this.map, site).some(leadsToLair)));
    return favoured ? this.assumed.favour : 1;
  }

  private chosen(sites: readonly Site[], percent: number, oneIn: number): Set<Site> {
    const { density, fixed } = this.dungeon.plan;
    const weights = sites.map((site) => this.weight(site));
    const usual = sumOf(weights) / sites.length;
    const draws = sites.map((site, index) => ({
      site,
      draw: (fraction(this.picker.dice(site, "check")) * usual) / at(weights, index),
    }));
    const hits = fixed
      ? draws.sort((a, b) => a.draw - b.draw).slice(0, Math.round((sites.length * density) / oneIn))
      : draws.filter(({ draw }) => draw < (density * percent) / 100);
    return new Set(hits.map(({ site }) => site));
  }

  /** The site that a row of the location table means. What a room could hold unmapped, such as a corpse, is added. */
  private siteFor(room: Site, spot: Spot, random: Random): Site | undefined {
    const around = neighbours(this.map, room);
    const free = (sites: readonly Site[], fits: (site: Site) => boolean): Site | undefined => {
      const some = sites.filter((site) => fits(site) && !this.placed.has(site.id));
      return some.length > 0 ? pick(random, some) : undefined;
    };
    const beyond = around.flatMap((site) => (site.kind === "door" ? neighbours(this.map, site) : site));
    switch (spot) {
      case "door":
        return free(around, (site) => site.kind === "door" && shuts(site));
      case "staircase":
        return free(around, ({ kind }) => kind === "stairs");
      case "corridor":
        return free(beyond, ({ kind }) => kind === "corridor") ?? (this.map.sketch ? room : undefined);
      case "secret-room":
        return hiddenSites(this.map).has(room) ? room : undefined;
      case "container":
        return free(around, ({ kind }) => kind === "chest") ?? room;
      case "treasure":
        return free(around, isContainer) ?? room;
      default:
        return room;
    }
  }

  private locate(room: Site, { locations, spots }: ByRates): void {
    const random = this.picker.dice(room, "location");
    const misses: string[] = [];
    const place = (wanted: Spot, step: TableStep): boolean => {
      const site = this.siteFor(room, wanted, random);
      const spot = site && site !== room ? spotOf(site) : wanted;
      const found = site && this.picker.find(site, spot, `from ${room.id}`);
      if (!site || !found) misses.push(`${step.text}: ${site ? "no trap fits there" : "this room has none"}`);
      else {
        const rerolled = [...new Set(misses), ...found.rerolled];
        this.put(site, { trap: found.trap, steps: [step, ...found.steps], rerolled, spot, origin: "room" });
      }
      return Boolean(found);
    };
    const named = ownFixtures(this.map, room);
    const share = isSealed(room) ? this.assumed["vault-doors"] : "none";
    const sealed = { name: SEALED_STEP, dice: share === "all" ? "1d1" : "1d2", face: 1, text: "Door" };
    if ((share === "all" || (share === "half" && rollDie(random, 2) === 1)) && place("door", sealed)) return;
    for (let tries = 0; tries < 30; tries++) {
      const { index, ...step } = stepOn(locations, rollerOf(random));
      const wanted = at(spots, index);
      // What the note names takes the place of a thing that the room does not have.
      const isMissing = THINGS.includes(wanted) && !named.some(({ spot }) => spot === wanted);
      if (isMissing && named[0] && place(named[0].spot, { ...step, text: `${step.text}, here ${named[0].name}` }))
        return;
      if (place(wanted, step)) return;
    }
  }
}

function isSealed(site: Site): boolean {
  return isArea(site) && (site.purpose === "tomb" || site.purpose === "vault");
}
