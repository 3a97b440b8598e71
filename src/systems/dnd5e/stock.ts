import { unlessRefused } from "../../common/errors.ts";
import { sameValue } from "../../common/values.ts";
import { allEffects, mapEffects } from "../../engine/effect-tree.ts";
import { clickIsFor } from "../../engine/interpreter/click.ts";
import type { Aim } from "../../model/capabilities/kit.ts";
import type { Effect } from "../../model/effects.ts";
import type { System } from "../../model/system.ts";
import type { Disable, Trap } from "../../model/trap.ts";
import type { DealRequest, TrapSource } from "../../model/trap-source.ts";
import { type Design, dealAround, type Pile } from "../neutral/dealing.ts";
import type { Making, StockRules } from "../neutral/grades.ts";
import type { TriggerKind } from "../neutral/mechanism.ts";
import { Stock } from "../neutral/stock.ts";
import type { Dnd5eRules } from "./assumptions.ts";
import { dispel, fromAfar } from "./blocks.ts";
import { conversion } from "./conversion.ts";
import { earnsItsGrade } from "./earned-grades.ts";
import { gistOf } from "./gist.ts";
import { HIDINGS, hiddenFrom, noticeOf } from "./hiding.ts";
import { bandId, idOf, SYSTEM_ID } from "./ids.ts";
import { kit } from "./kit-rules.ts";
import { SEVERITIES, TIERS } from "./statistics.ts";
import { terms } from "./terms.ts";
import { ofSeverity, srd52Samples } from "./traps.ts";

/** How a fitting that stands in the way is set off from a safe distance. */
const AFAR: Readonly<Partial<Record<TriggerKind, string>>> = {
  latch: "work the latch with a pole, from well off to one side",
  lever: "pull the brass lever with a long rope",
};

/** These strike those who are near, unless they aim at bystanders. A pole makes an alarm no quieter, and a countdown no safer. */
const NEAR_AIMS: readonly Aim[] = ["damage", "capture", "hinder"];

/** Tries are unlimited, so disarming would be certain or hopeless if a bad one cost nothing. */
const delicate = (way: Disable): Disable => ({ ...way, traits: ["delicate"] });

/** A save against poison damage need not say that it is against poison. */
function plainer(effect: Effect): Effect {
  if (effect.kind !== "test" || !effect.failure.some((harm) => harm.kind === "damage" && harm.type === "poison"))
    return effect;
  const { traits: _poison, ...save } = effect;
  return save;
}

/** These fill a place, go on striking or carry as a sound, so the end of a pole is no refuge. */
const FAR_TAGS = ["countdown", "lasting", "speech"];

function finish(trap: Trap, { mechanism, figures, fitting, magical, hiding }: Making): Trap {
  const near = NEAR_AIMS.includes(mechanism.aim) && !mechanism.tags.some((tag) => FAR_TAGS.includes(tag));
  // A pole is too short for a trap that strikes an area, or more than one.
  const outOfReach = fitting === "lever" || allEffects(trap.effects).every(({ kind }) => kind !== "targets");
  const afar = fitting && near && outOfReach && clickIsFor(trap) === "trigger" && AFAR[fitting];
  return {
    ...trap,
    effects: mapEffects(trap.effects, plainer),
    notice: noticeOf(HIDINGS.find((one) => one === hiding) ?? "plain", Number(trap.notice.dc), magical),
    disable: [
      ...trap.disable.map(delicate),
      ...(magical ? [dispel(Number(figures.save("will").dc))] : []),
      ...(afar ? [fromAfar(afar)] : []),
    ],
  };
}

const RULES: StockRules = { scale: { ratings: TIERS, idOf: bandId }, severities: SEVERITIES, hidings: HIDINGS, finish };

const stock = new Stock({ id: SYSTEM_ID, terms, kit, conversion }, RULES);

export const building: Pick<System, "conversion" | "kit" | "terms"> = {
  conversion,
  kit,
  terms: { ...terms, gist: (words) => gistOf(words, (id) => stock.rebuild(id)) },
};

function keptToItsGrades(design: Design): Design {
  const shifted: Design["shifted"] = (sign, steps) => {
    const trap = design.shifted(sign, steps);
    return trap && earnsItsGrade(trap) ? trap : undefined;
  };
  return { ...design, shifted };
}

function pilesFor(request: DealRequest): Pile[] {
  return stock.piles(request).map(function* (pile) {
    // A mechanism that has no milder grade must not come as a deadly one unasked.
    let mayBeDeadly = request.pinned || !!request.options.severity;
    for (const design of pile) {
      const [sign] = design.signs;
      const trap = sign && design.build(sign);
      if (request.like) yield design;
      else if (trap && earnsItsGrade(trap) && (mayBeDeadly || trap.type !== "deadly")) {
        mayBeDeadly = true;
        yield keptToItsGrades(design);
      }
    }
  });
}

/** The stock is its generator, and is dealt together with SRD 5.2's samples. */
export function stocked(system: System): TrapSource {
  const traps = stock.beside(system.traps);
  // The samples stay as they are printed, and a GM's own traps as they are written.
  const betterHidden = (trap: Trap): Trap[] => {
    const built = unlessRefused(() => stock.rebuild(trap.id));
    return sameValue(trap, built) ? HIDINGS.slice(1).flatMap((one) => stock.rebuild(`${trap.id}.${one}`) ?? []) : [];
  };
  const hide: TrapSource["hide"] = (drawn, party, random) => hiddenFrom(drawn, party, random, betterHidden);
  return {
    ...traps,
    hide,
    stock: { ...traps.stock, hide, deal: (request) => dealAround(ofSeverity(request), pilesFor(request)) },
    deal: (request, rules: Dnd5eRules) =>
      dealAround(ofSeverity(request), pilesFor(request), srd52Samples(rules, request.rating)),
    designs: (tier, rules: Dnd5eRules, place) => [
      ...stock.designs(tier, place),
      ...srd52Samples(rules, tier).filter(({ id, name }) => id !== idOf(name)),
    ],
  };
}
