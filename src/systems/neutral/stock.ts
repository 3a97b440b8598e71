import { at, quote, refuse, suggest } from "../../common/errors.ts";
import { cached } from "../../common/memo.ts";
import { shuffled } from "../../dice/random.ts";
import type { System } from "../../model/system.ts";
import type { Place, Trap } from "../../model/trap.ts";
import type { DealRequest, TrapSource } from "../../model/trap-source.ts";
import { assemble, fittingId, type Game, type Graded, graded, headOf, placeId, signsOf } from "./assemble.ts";
import { type Design, dealAround, type Pile } from "./dealing.ts";
import { DEADLY, type Grade, lowestRating, nearestRating, type StockRules, shiftedGrade, USUAL } from "./grades.ts";
import type { Mechanism, TriggerKind } from "./mechanism.ts";
import { MECHANISMS } from "./mechanisms/index.ts";
import { isSignId, type PlacedSign, suiting } from "./signs.ts";

const fittingsOf = ({ fittings }: Graded): readonly (TriggerKind | undefined)[] =>
  fittings.length > 0 ? fittings : [undefined];

/** The mechanisms that have a dress for one game, as that game's traps. */
export class Stock {
  private readonly game: Game;
  private readonly byHead: ReadonlyMap<string, Mechanism>;
  private readonly written = new Map<string, Graded>();
  private readonly dealt = new Map<string, Design>();

  constructor({ id, terms, kit, conversion }: Pick<System, "id" | "terms" | "kit" | "conversion">, stock: StockRules) {
    if (!kit || !conversion) throw new Error(`${id} has no kit to give the stock its figures`);
    const game = { id, terms, kit, conversion, stock };
    const dressed = MECHANISMS.filter(({ genre = game.kit.genre }) => genre === game.kit.genre);
    this.game = game;
    this.byHead = new Map(dressed.map((mechanism) => [headOf(game, mechanism), mechanism]));
  }

  private graded(mechanism: Mechanism, grade: Grade): Graded {
    const key = `${mechanism.id} ${grade.rating} ${grade.severity}`;
    return cached(this.written, key, () => graded(this.game, mechanism, grade));
  }

  private mechanisms(place: Place | undefined, except: readonly string[]): Mechanism[] {
    return [...this.byHead.values()].filter(
      ({ id, places }) => !except.includes(id) && (!place || places.includes(place)),
    );
  }

  /** Of two choices of a kind in an id, the later stands. A sign that its fitting cannot show gives way to the first. */
  rebuild(id: string): Trap | undefined {
    const [head = "", ...choices] = id.split(".");
    const mechanism = this.byHead.get(head);
    if (!mechanism) return undefined;
    const { stock } = this.game;
    const { scale, severities = [], hidings = [] } = stock;
    const last = <T>(among: readonly T[], spell: (one: T) => string = String): T | undefined =>
      choices.map((choice) => among.find((one) => spell(one) === choice)).findLast((one) => one !== undefined);
    const named = last(severities);
    const design = this.graded(mechanism, {
      rating: last(scale?.ratings ?? [], scale?.idOf) ?? lowestRating(stock),
      severity: named ? severities.indexOf(named) : USUAL,
    });
    const signIds = fittingsOf(design).flatMap((one) => signsOf(design, one).map((sign) => sign.id ?? "sign-1"));
    const spelt = (fitting: TriggerKind): string => fittingId(this.game, fitting);
    const known = [
      ...(scale?.ratings.map(scale.idOf) ?? []),
      ...severities,
      ...design.fittings.map(spelt),
      ...mechanism.places.map(placeId),
      ...hidings,
      ...signIds,
    ];
    const odd = choices.find((choice) => !known.includes(choice));
    if (odd !== undefined) {
      const alike = known.filter((one) => isSignId(one) === isSignId(odd));
      refuse("unknown-option", `${design.workings.name} cannot be ${quote(odd)}.`, suggest(odd, new Set(alike)));
    }
    const fitting = last(design.fittings, spelt) ?? design.fittings[0];
    const signs = signsOf(design, fitting);
    const wanted = choices.findLast(isSignId);
    const sign = signs.find((one) => one.id === wanted) ?? at(signs, 0);
    return assemble(design, { fitting, sign, hiding: last(hidings), place: last(mechanism.places, placeId) });
  }

  /** One trap of the usual severity for each mechanism, fitted for the place if it can stand there. */
  designs(wanted: number | undefined, place?: Place, except: readonly string[] = []): Trap[] {
    const { stock } = this.game;
    const rating = wanted === undefined ? lowestRating(stock) : nearestRating(stock, wanted);
    return this.mechanisms(place, except).flatMap((mechanism) => {
      const design = this.graded(mechanism, { rating, severity: USUAL });
      for (const fitting of fittingsOf(design)) {
        const [sign] = suiting(signsOf(design, fitting), place);
        if (sign) return assemble(design, { fitting, sign, place });
      }
      return [];
    });
  }

  /** `except` has the ids of mechanisms to leave out. */
  piles(request: DealRequest, except: readonly string[] = []): Pile[] {
    const rating = nearestRating(this.game.stock, request.rating);
    if (request.pinned && rating !== request.rating) return [];
    return this.mechanisms(request.place, except).map((mechanism) => this.pile(mechanism, rating, request));
  }

  /** The deadly row is meant to kill, so it comes last unless the GM has named a rating. */
  private *pile(mechanism: Mechanism, rating: number, { random, pinned, place }: DealRequest): Generator<Design> {
    const { stock } = this.game;
    const fittings = fittingsOf(this.graded(mechanism, { rating, severity: USUAL }));
    const inTurn = pinned ? [[0, USUAL, DEADLY]] : [[0, USUAL], [DEADLY]];
    for (const severities of stock.severities ? inTurn : [[USUAL]]) {
      const choices = severities.flatMap((severity) => fittings.map((fitting) => ({ severity, fitting })));
      for (const { severity, fitting } of shuffled(random, choices)) {
        const key = `${mechanism.id} ${rating} ${severity} ${fitting} ${place}`;
        yield cached(this.dealt, key, () => this.design(this.graded(mechanism, { rating, severity }), fitting, place));
      }
    }
  }

  /** Stocking a map deals again and again, so each trap is put together only once. */
  private design(design: Graded, fitting?: TriggerKind, place?: Place): Design {
    const built = new Map<PlacedSign, Trap>();
    return {
      signs: signsOf(design, fitting),
      build: (sign) => cached(built, sign, () => assemble(design, { fitting, sign, place })),
      shifted: (sign, steps) => {
        const grade = shiftedGrade(this.game.stock, design, steps);
        return grade && assemble(this.graded(design.mechanism, grade), { fitting, sign, place });
      },
    };
  }

  /** The game's own traps, whose ids now reach the stock too, and whose `stock` deals from nothing else. */
  beside(own: TrapSource): TrapSource & Required<Pick<TrapSource, "stock">> {
    const rebuild: TrapSource["rebuild"] = (id, rules) => this.rebuild(id) ?? own.rebuild(id, rules);
    const stock: TrapSource = {
      ...own,
      rebuild,
      byTables: false,
      designs: (rating, _rules, place) => this.designs(rating, place),
      deal: (request) => dealAround(request, this.piles(request)),
    };
    return { ...own, rebuild, stock };
  }
}
