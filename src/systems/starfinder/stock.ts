import { mapEffects } from "../../engine/effect-tree.ts";
import { settleRules } from "../../engine/rules.ts";
import type { Effect } from "../../model/effects.ts";
import type { System } from "../../model/system.ts";
import type { Disable, Trap } from "../../model/trap.ts";
import type { DealRequest, TrapSource } from "../../model/trap-source.ts";
import { dealAround, type Pile } from "../neutral/dealing.ts";
import type { Making, StockRules } from "../neutral/grades.ts";
import { Stock } from "../neutral/stock.ts";
import { ASSUMPTIONS, type StarfinderRules } from "./assumptions.ts";
import { DISABLING_SKILLS } from "./classes.ts";
import { conversion } from "./conversion.ts";
import { crId, MECHANISMS } from "./generator/assemble.ts";
import * as own from "./generator/traps.ts";
import { gistOf } from "./gist.ts";
import { kit } from "./kit-rules.ts";
import { STATISTICS } from "./statistics.ts";
import { terms } from "./terms.ts";
import { suitsItsCr } from "./top-crs.ts";
import { traps, withSkillRule } from "./traps.ts";

/** The stock's only damage of no type is that of a force effect. */
function described(effect: Effect): Effect {
  return effect.kind === "damage" && !effect.type && !effect.traits ? { ...effect, traits: ["force"] } : effect;
}

/** Only three skills disable a trap, and its type says which. */
function finish(trap: Trap, { mechanism }: Making): Trap {
  const disable = trap.disable.map(
    (way): Disable => (DISABLING_SKILLS.includes(way.skill) ? way : { ...way, skill: "engineering" }),
  );
  const mystic = disable.filter(({ skill }) => skill === "mysticism").length;
  const mundane = mechanism.analog ? "analog" : "technological";
  return {
    ...trap,
    type: mystic === 0 ? mundane : mystic === disable.length ? "magical" : "hybrid",
    source: "Trapwright, from Table 11–14",
    tags: trap.tags?.filter((tag) => tag !== "magical" && tag !== "mechanical"),
    disable,
    effects: mapEffects(trap.effects, described),
  };
}

const RULES: StockRules = { scale: { ratings: STATISTICS.map(({ cr }) => cr), idOf: crId }, finish };

/** The stock's mechanisms whose idea one of Starfinder's own has too. */
const TWINS = MECHANISMS.flatMap(({ twins = [] }) => twins);

const stock = new Stock({ id: "starfinder", terms, kit, conversion }, RULES);

function builtIn(id: string): Trap | undefined {
  const rules = settleRules(ASSUMPTIONS);
  return stock.rebuild(id) ?? own.rebuild(id, rules) ?? traps.rebuild(id, rules);
}

export const building: Pick<System, "conversion" | "kit" | "terms"> = {
  conversion,
  kit,
  terms: { ...terms, gist: (words) => gistOf(words, builtIn) },
};

/** It deals from its own mechanisms and the stock together. */
export function stocked(system: System): TrapSource {
  const rebuild: TrapSource["rebuild"] = (id, rules: StarfinderRules) => {
    const trap = stock.rebuild(id) ?? own.rebuild(id, rules);
    return trap ? withSkillRule(trap, rules) : system.traps.rebuild(id, rules);
  };
  const dealing = (piles: (request: DealRequest, rules: StarfinderRules) => Pile[]): TrapSource["deal"] =>
    function* (asked, rules: StarfinderRules) {
      const request: DealRequest = { ...asked, fits: (trap) => (!!asked.like || suitsItsCr(trap)) && asked.fits(trap) };
      for (const { trap, shifted } of dealAround(request, piles(request, rules))) {
        const ruled = (steps: number): Trap | undefined => {
          const other = shifted?.(steps);
          return other && withSkillRule(other, rules);
        };
        yield { trap: withSkillRule(trap, rules), shifted: ruled };
      }
    };
  return {
    ...system.traps,
    rebuild,
    stock: { ...stock.beside(system.traps).stock, rebuild, deal: dealing((request) => stock.piles(request)) },
    deal: dealing((request, rules) => [...own.piles(request, rules), ...stock.piles(request, TWINS)]),
    designs: (rating, rules: StarfinderRules, place) =>
      [...own.designs(rating, rules, place), ...stock.designs(rating, place, TWINS)]
        .filter(suitsItsCr)
        .map((trap) => withSkillRule(trap, rules)),
  };
}
