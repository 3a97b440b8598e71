import { unlessRefused } from "../../common/errors.ts";
import { sameValue } from "../../common/values.ts";
import { allEffects, mapEffects } from "../../engine/effect-tree.ts";
import type { Effect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";

/** A trap from the stock of mechanisms needs no translating, since the other game can build the same one. */

const headOf = ({ id }: Trap): string => id.split(".")[0] ?? id;

/** `wall-crossbow`. A game with traps of its own by such names puts `stock-` before it, or `tech-` in its other dress. */
const mechanismOf = (trap: Trap): string => headOf(trap).replace(/^.*\/(stock-|tech-)?/, "");

function designsOf({ system, party, rules }: TuningContext): readonly Trap[] {
  return system.traps.stock?.designs?.(system.traps.ratingFor(party), rules) ?? [];
}

function rebuilt({ system, rules }: TuningContext, id: string): Trap | undefined {
  return unlessRefused(() => system.traps.rebuild(id, rules));
}

const isUnedited = (source: TuningContext, trap: Trap): boolean => sameValue(rebuilt(source, trap.id), trap);

const FROM_AFAR = "set it off from a distance";
const MEANS: Readonly<Partial<Record<Trap["trigger"]["kind"], string>>> = {
  location: "by throwing a heavy pack ahead",
  touch: "with a hook and line",
};

/** A game may take the means of springing a trap safely for granted. Another is told them, or is not offered the way. */
function withMeansNamed(trap: Trap): Trap {
  const rouses = allEffects(trap.effects).some(({ kind }) => kind === "encounter");
  const means = rouses ? undefined : MEANS[trap.trigger.kind];
  const disable = trap.disable.flatMap((way) => {
    if (way.label !== FROM_AFAR) return way;
    return means && !way.byChoice ? { ...way, label: `set it off from well back, ${means}` } : [];
  });
  return { ...trap, disable };
}

/** A blow that holds its victim has surely hurt them, so the save that needs a wound simply comes last. */
function withPlainGrip(effect: Effect): Effect {
  if (effect.kind !== "attack") return effect;
  const [blow, grip, ...rest] = effect.hit;
  if (blow?.kind !== "damage" || grip?.kind !== "move" || grip.to !== "held") return effect;
  const [band, other] = blow.bands ?? [];
  if (band?.atLeast !== 1 || other) return effect;
  return { ...effect, hit: [{ ...blow, bands: undefined }, grip, ...band.effects, ...rest] };
}

/** One of a game's own traps, as it would be told in another. A trap that has been edited keeps the GM's words. */
export function retold(source: TuningContext, trap: Trap): Trap {
  if (!isUnedited(source, trap)) return trap;
  const told = source.conversion.retold?.(trap, rebuilt(source, headOf(trap)) ?? trap) ?? trap;
  return withMeansNamed({ ...told, effects: mapEffects(told.effects, withPlainGrip) });
}

/** The same mechanism, fitting and sign in the new game, at each severity. None for a trap that has been edited. */
export function twinsOf(source: TuningContext, original: Trap, target: TuningContext): Trap[] {
  if (!designsOf(source).some((design) => headOf(design) === headOf(original))) return [];
  if (!isUnedited(source, original)) return [];
  const design = designsOf(target).find((one) => mechanismOf(one) === mechanismOf(original));
  if (!design) return [];
  const choices = original.id.split(".").slice(1);
  const twin = choices.reduce((now, choice) => rebuilt(target, `${now.id}.${choice}`) ?? now, design);
  const others = (twin.options ?? []).flatMap((option) => rebuilt(target, `${twin.id}.${option}`) ?? []);
  return [twin, ...others.filter(({ trigger, clue }) => sameValue(trigger, twin.trigger) && clue === twin.clue)];
}
