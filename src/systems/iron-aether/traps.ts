import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { own } from "../../common/records.ts";
import { shuffled } from "../../dice/random.ts";
import { dealFromPiles } from "../../engine/catalogue/dealing.ts";
import type { Party } from "../../model/characters.ts";
import type { Trap } from "../../model/trap.ts";
import type { DealRequest, Dealt, TrapSource } from "../../model/trap-source.ts";
import { assemble, SYSTEM_ID } from "./assemble.ts";
import type { IronAetherRules } from "./assumptions.ts";
import { signsFor } from "./beats.ts";
import { clashIn, designFrom, nameOf, PUBLISHED } from "./design.ts";
import { type Fitting, type Sample, type SampleChoices, triggersOf } from "./sample.ts";
import { SAMPLES } from "./samples/index.ts";
import { isFeeble, isThin, sizedFor } from "./sizing.ts";
import { tellingOf } from "./tellings.ts";
import { unrated } from "./terms.ts";

/** Traps have no rating, so every one is shown against the same party until the GM gives theirs. */
const USUAL_LEVEL = 3;

/** Each step towards a danger multiplies a trap's open number by this, and there are only so many. */
const STEP = 1.6;
const MOST_STEPS = 4;

function rebuild(id: string, rules: IronAetherRules): Trap | undefined {
  const design = id.startsWith(`${SYSTEM_ID}/`) ? designFrom(id.slice(SYSTEM_ID.length + 1)) : undefined;
  return design && assemble(design, rules);
}

/** Every set of its own fittings that can go together, on each of its triggers. */
export function designsOf(sample: Sample): SampleChoices[] {
  const sets: Fitting[][] = [[]];
  for (const fitting of sample.fittings) {
    const open = sets.filter((set) => !fitting.of || set.some(({ id }) => id === fitting.of));
    sets.push(...open.map((set) => [...set, fitting]).filter((set) => !clashIn(set)));
  }
  return sets.flatMap((fittings) => triggersOf({ sample, fittings }).map((trigger) => ({ sample, fittings, trigger })));
}

/** Only a number that the rules leave to the GM is ever changed. */
function scaled(design: SampleChoices, trap: Trap, steps: number, rules: IronAetherRules): Trap | undefined {
  const { scale = "" } = design.sample;
  const { value, min = 0, max = 0 } = own(trap.parameters, scale) ?? {};
  if (!value || Math.abs(steps) > MOST_STEPS) return undefined;
  const wanted = clamp(Math.round(value * STEP ** steps), min, max);
  return assemble({ ...design, numbers: { ...design.numbers, [scale]: wanted } }, rules);
}

/** The design with a sign that suits the request, if it has one. Those that this deal has given come last. */
function signed(
  { design, trap }: { design: SampleChoices; trap: Trap },
  { random, fits, place }: DealRequest,
  rules: IronAetherRules,
  given: Set<string>,
): SampleChoices | undefined {
  const trigger = design.trigger ?? at(triggersOf(design), 0);
  const fresh = shuffled(random, signsFor(trap, design, trigger, place)).sort(
    (a, b) => Number(given.has(`${trigger} ${a}`)) - Number(given.has(`${trigger} ${b}`)),
  );
  const sign = fresh.find((one) => fits(assemble({ ...design, sign: one }, rules)));
  if (!sign) return undefined;
  given.add(`${trigger} ${sign}`);
  return { ...design, sign };
}

/**
 * Goes through the traps in a random order, and only then comes round again with other fittings. In each lap, those that
 * would hardly scratch this party come last. The thin builds come when all others have.
 */
function* deal(request: DealRequest, rules: IronAetherRules): Generator<Dealt> {
  const build = (design: SampleChoices): Trap => assemble(design, rules);
  const all = SAMPLES.map(designsOf);
  const dealt = (design: SampleChoices, trap: Trap): Dealt => ({
    trap,
    shifted: (steps) => scaled(design, trap, steps, rules),
  });
  if (request.listing) {
    for (const { design, trap } of dealFromPiles(request, all, build)) yield dealt(design, trap);
    return;
  }
  const given = new Set<string>();
  // A sign ties a trap to one place, which may be what makes it fit.
  const fits = (trap: Trap): boolean =>
    request.fits(trap) || (trap.places ?? []).some((place) => request.fits({ ...trap, places: [place] }));
  // A roll has our title and our words for its trigger, and those are what a GM who keeps them means.
  const asRolled = (design: SampleChoices): Trap => {
    const { name, trigger } = build({ ...design, sign: 1 });
    return { ...build(design), name, trigger };
  };
  const lap = new Set<Sample>();
  const feeble: Dealt[] = [];
  for (const thin of [false, true]) {
    const piles = all.map((designs) => designs.filter((design) => isThin(design) === thin));
    for (const found of dealFromPiles({ ...request, fits }, piles, asRolled)) {
      if (lap.has(found.design.sample)) {
        lap.clear();
        yield* feeble.splice(0);
      }
      lap.add(found.design.sample);
      const plain = signed(found, request, rules, given);
      if (!plain) continue;
      const design = sizedFor(request.party, plain, rules);
      const next = dealt(design, build(design));
      if (isFeeble(request.party, next.trap, rules)) feeble.push(next);
      else yield next;
    }
    yield* feeble.splice(0);
  }
}

/** The plainest build under each of our own titles. */
function titled(rules: IronAetherRules, party?: Party): Trap[] {
  const taken = new Set(PUBLISHED.map(nameOf));
  const plainestFirst = SAMPLES.flatMap(designsOf).sort((a, b) => a.fittings.length - b.fittings.length);
  return plainestFirst.flatMap((plain) => {
    const { name } = tellingOf(plain);
    if (!name || taken.has(name)) return [];
    taken.add(name);
    const design = { ...plain, sign: 1 };
    return assemble(party ? sizedFor(party, design, rules) : design, rules);
  });
}

export const traps: TrapSource = {
  rebuild,
  deal,
  titled,
  spellsParameters: true,
  catalogue: (rules: IronAetherRules) => PUBLISHED.map((design) => assemble(design, rules)),
  ratingFor: (_party, difficulty) => (difficulty === undefined ? 0 : unrated()),
  levelFor: () => USUAL_LEVEL,
};
