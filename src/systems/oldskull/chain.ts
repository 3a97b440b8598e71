import { at, refuse, wholeNumber } from "../../common/errors.ts";
import { slug } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import { rollDie, seeded } from "../../dice/random.ts";
import { stepOn } from "../../engine/catalogue/tables.ts";
import type { Party } from "../../model/characters.ts";
import type { RollTable, TableStep } from "../../model/roll-table.ts";
import type { DealRequest, Dealt } from "../../model/trap-source.ts";
import { assemble, designOf, monsterLevels } from "./assemble.ts";
import type { OldskullRules } from "./assumptions.ts";
import { dealsWith, sitesToDeal } from "./beats/dealing.ts";
import { kindOf, signsOf } from "./beats/index.ts";
import type { Kind } from "./beats/kind.ts";
import { MONSTER_LEVELS } from "./blocks.ts";
import type { Choices } from "./choices.ts";
import { stepAt } from "./classes.ts";
import { compendium, keyOfRow, type Listing } from "./compendium.ts";
import type { Design, LocationId } from "./design.ts";
import { SITES } from "./fittings.ts";
import { DETERMINATION } from "./tables/determination.ts";
import {
  DETERMINATION_TABLES,
  LOCATION_TABLE,
  MONSTER_TABLES,
  SELECTION_TABLES,
  TRIGGER_TABLE,
} from "./tables/index.ts";
import { MONSTERS, monsterName } from "./tables/monsters.ts";
import { LOCATIONS, TRIGGER_DETAILS } from "./tables/placement.ts";
import { partyLevelAtDepth, SELECTION } from "./tables/selection.ts";

/** The book's chain of rolls: selection, determination, location, trigger, and then any monsters and their number. */

export function averageLevel({ members }: Party, rules?: OldskullRules): number {
  const counted = members.filter(({ level }) => level > 0 || rules?.["hirelings-count"] === "yes");
  return Math.max(1, Math.floor(counted.reduce((sum, { level }) => sum + level, 0) / (counted.length || 1)));
}

export function levelAt({ depth, inner }: DealRequest["options"]): number | undefined {
  if (depth !== undefined) return partyLevelAtDepth(wholeNumber("The depth", depth, 0, 1_000), Boolean(inner));
  return inner
    ? refuse("bad-flags", "Inner rooms are on a level of a mega-dungeon.", "Give the depth too.")
    : undefined;
}

class Chain {
  readonly steps: TableStep[] = [];
  private readonly roll: DealRequest["roll"];

  constructor({ roll }: DealRequest) {
    this.roll = roll;
  }

  /** The index of the row that comes up. One that does not fit is rolled again. */
  on(table: RollTable, fits: (index: number) => boolean = () => true): number {
    const refused: number[] = [];
    for (;;) {
      const { index, ...step } = stepOn(table, this.roll);
      if (fits(index)) {
        const earlier = refused.length > 3 ? `${refused.length} earlier rolls` : refused.join(", ");
        this.steps.push(earlier ? { ...step, note: `${earlier} did not fit this trap` } : step);
        return index;
      }
      refused.push(step.face);
    }
  }

  number(name: string, dice: string, text: (face: number) => string = String): number {
    const face = this.roll(dice, name);
    if (parseDice(dice).sides.length > 0) this.steps.push({ name, dice, face, text: text(face) });
    return face;
  }
}

function rollMonsters(chain: Chain, design: Design, { cannotHold }: Kind, partyLevel: number): Choices["monsters"] {
  const levels = monsterLevels(design);
  if (levels.length === 0) return undefined;
  const numeral = (face: number): string => at(MONSTER_LEVELS, at(levels, face - 1) - 1);
  const level = at(levels, levels.length > 1 ? chain.number("Monster Level", `1d${levels.length}`, numeral) - 1 : 0);
  const rows = at(MONSTERS, level - 1);
  const held = (index: number): boolean => !cannotHold?.test(at(rows, index)[1]);
  const [, name, ...appearing] = at(rows, chain.on(at(MONSTER_TABLES, level - 1), held));
  const count = chain.number("Monsters", stepAt(appearing, partyLevel), (face) => `${face} ${monsterName(name, face)}`);
  return { count, name: slug(name) };
}

const listingOf = (id: string): Listing | undefined => compendium().get(/\/([^.]*)/.exec(id)?.[1] ?? "");

/** The locations that the chain accepts for one of the book's traps. */
export function sitesFor(id: string, rules: OldskullRules): readonly LocationId[] {
  const listing = listingOf(id);
  return listing ? sitesToDeal(kindOf(listing.entry.name), designOf({ listing }, rules)) : [];
}

function pick(chain: Chain, request: DealRequest, partyLevel: number): { listing: Listing; deathtrap?: boolean } {
  const band = Math.min(partyLevel, SELECTION.length) - 1;
  const rows = at(SELECTION, band);
  const beyond = (level: number): boolean => rows.every(([, usual, flagged]) => flagged || usual < level);
  const kept = request.like && listingOf(request.like.id);
  if (kept) return { listing: kept, deathtrap: beyond(kept.level) };
  const level = request.pinned ? request.rating : at(rows, chain.on(at(SELECTION_TABLES, band)))[1];
  const row = at(at(DETERMINATION, level).rows, chain.on(at(DETERMINATION_TABLES, level)));
  return { listing: compendium().get(keyOfRow(row, level)) as Listing, deathtrap: beyond(level) };
}

/** The tables' faces settle the sign, so that the same dice give the same trap. One that this deal has given is passed over. */
function pickSign(clues: readonly string[], { steps }: Chain, given: Set<string>): number {
  const fresh = clues.filter((clue) => !given.has(clue));
  const among = fresh.length > 0 ? fresh : clues;
  const clue = at(among, rollDie(seeded(steps.map(({ face }) => face).join(), "sign"), among.length) - 1);
  given.add(clue);
  return clues.indexOf(clue) + 1;
}

function rollOne(request: DealRequest, rules: OldskullRules, given: Set<string>): Dealt {
  const chain = new Chain(request);
  const partyLevel = levelAt(request.options) ?? averageLevel(request.party, rules);
  const { listing, deathtrap } = pick(chain, request, partyLevel);
  const design = designOf({ listing }, rules);
  const kind = kindOf(listing.entry.name);
  const sites = sitesToDeal(kind, design).filter((one) => !request.place || SITES[one].places.includes(request.place));
  if (sites.length === 0) return { trap: assemble({ listing, sign: 1 }, rules) };
  const site: LocationId = at(
    LOCATIONS,
    chain.on(LOCATION_TABLE, (index) => sites.includes(at(LOCATIONS, index)[1])),
  )[1];
  const sited = designOf({ listing, site }, rules);
  const fitting = (index: number): boolean => dealsWith({ kind, design: sited, site }, at(TRIGGER_DETAILS, index)[1]);
  const detailed = rules["trigger-detail"] === "yes" && TRIGGER_DETAILS.some((_, index) => fitting(index));
  const detail = detailed ? at(TRIGGER_DETAILS, chain.on(TRIGGER_TABLE, fitting))[1] : undefined;
  const dice = listing.appearing?.includes("d") ? listing.appearing : undefined;
  const count = dice === undefined ? undefined : chain.number("Number appearing", dice);
  const monsters = rollMonsters(chain, design, kind, partyLevel);
  const options = deathtrap ? ["warning"] : [];
  const clues = signsOf({ kind, design: sited, site, detail }).map(({ clue }) => clue);
  const sign = pickSign(clues, chain, given);
  return { trap: assemble({ listing, site, detail, count, monsters, options, sign }, rules), steps: chain.steps };
}

export function* deal(request: DealRequest, rules: OldskullRules): Generator<Dealt> {
  const given = new Set<string>();
  for (;;) yield rollOne(request, rules, given);
}
