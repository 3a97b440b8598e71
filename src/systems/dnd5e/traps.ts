import { at, oneOf, quote, refuse, suggest } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { slug } from "../../common/words.ts";
import { shuffled } from "../../dice/random.ts";
import type { Rules } from "../../model/assumptions.ts";
import type { Party } from "../../model/characters.ts";
import type { Disable, Trap } from "../../model/trap.ts";
import type { DealRequest, Dealt, TrapSource } from "../../model/trap-source.ts";
import { dispel, fromAfar } from "./blocks.ts";
import { type Fitting, TRIGGERS, type TriggerId } from "./generator/fittings.ts";
import { type Kit, MECHANISMS, type Mechanism } from "./generator/mechanisms.ts";
import { SRD_51, SRD_52, scaleAt } from "./samples.ts";
import { bandOf, figuresFor, SEVERITIES, type Severity, TIERS, tierAt } from "./statistics.ts";

export const SYSTEM_ID = "dnd5e";

/** The party level at which a trap of each tier is shown. */
const USUAL_LEVELS = [3, 7, 13, 18];

const bandId = (tier: number): string => slug(bandOf(tier));
const idOf = (name: string, ...choices: string[]): string => [`${SYSTEM_ID}/${slug(name)}`, ...choices].join(".");

function older(rules: Rules): Trap[] {
  return Object.entries(SRD_51).map(([name, make]) => {
    const body = make(rules);
    const id = idOf(name in SRD_52 ? `${name} srd51` : name);
    return {
      id,
      name,
      system: SYSTEM_ID,
      level: null,
      type: body.tags?.[0],
      ref: "SRD 5.1",
      source: "SRD 5.1",
      ...body,
    };
  });
}

/** SRD 5.2's samples at a tier, or each as it is printed. */
function newer(rules: Rules, tier?: number): Trap[] {
  return Object.entries(SRD_52).flatMap(([name, { from = 1, body }]) => {
    const level = tier ?? from;
    if (level < from) return [];
    const options = TIERS.filter((other) => other >= from && other !== level).map(bandId);
    const id = level === from ? idOf(name) : idOf(name, bandId(level));
    return {
      id,
      name,
      system: SYSTEM_ID,
      level,
      ref: "SRD 5.2",
      source: "SRD 5.2.1",
      options,
      ...body(scaleAt(level), rules),
    };
  });
}

const catalogue = (rules: Rules): Trap[] => [...newer(rules), ...older(rules)];

/** Dice with the mean of a share of so many d10s, to the nearest die of the size that comes closest. */
function shareOf(d10s: number, shares: number): string {
  const mean = (5.5 * d10s) / shares;
  const pools = [10, 8, 6, 4].map((sides) => {
    const count = Math.max(1, Math.round(mean / ((sides + 1) / 2)));
    return { text: `${count}d${sides}`, off: Math.max(0.05 * mean, Math.abs((count * (sides + 1)) / 2 - mean)) };
  });
  return pools.reduce((best, pool) => (pool.off < best.off ? pool : best)).text;
}

function assemble(mechanism: Mechanism, tier: number, severity: Severity, triggerId: TriggerId): Trap {
  const { name, tags, words, triggers } = mechanism;
  const { trigger, places, seen, disarm, avoid, afar }: Fitting = TRIGGERS[triggerId];
  const figures = figuresFor(severity, tier);
  const kit: Kit = { ...figures, all: `${figures.dice}d10`, share: (count) => shareOf(figures.dice, count) };
  const built = mechanism.build(kit);
  const magic = triggerId === "ward" || triggerId === "sigil";
  const way: Disable = { skill: magic ? "arcana" : "thieves-tools", dc: kit.task, traits: ["delicate"], label: disarm };
  const choices = [bandId(tier), severity, triggerId];
  return {
    id: idOf(name, ...choices),
    name,
    system: SYSTEM_ID,
    level: tier,
    type: severity,
    places,
    tags: [magic ? "magical" : "mechanical", ...tags],
    clue: words[0],
    reveal: `${seen} ${words[1]}`,
    description: words[2],
    workarounds: [avoid],
    trigger,
    notice: { skill: "perception", dc: kit.task, traits: [magic ? "or-arcana" : "or-investigation"] },
    disable: [way, ...(magic ? [dispel(kit.dc)] : []), ...(afar ? [fromAfar(afar)] : [])],
    reset: magic ? { kind: "timed", rounds: 600 } : { kind: "manual" },
    options: [...SEVERITIES, ...triggers].filter((option) => !choices.includes(option)),
    ...("kind" in built ? { effects: [built] } : built),
  };
}

/** Of two choices of a kind in an id, the later stands. */
function rebuild(id: string, rules: Rules): Trap | undefined {
  const [head, ...choices] = id.split(".");
  const mechanism = MECHANISMS.find(({ name }) => idOf(name) === head);
  const sample = mechanism ? undefined : catalogue(rules).find((trap) => trap.id === head);
  if (!mechanism && !sample) return undefined;
  const known = mechanism
    ? [...TIERS.map(bandId), ...SEVERITIES, ...mechanism.triggers]
    : [...(sample?.level ? [bandId(sample.level)] : []), ...(sample?.options ?? [])];
  const odd = choices.find((choice) => !known.includes(choice));
  if (odd !== undefined) {
    const fix = known.length > 0 ? suggest(odd, known) : "It has no options.";
    refuse("unknown-option", `${(mechanism ?? sample)?.name} cannot be ${quote(odd)}.`, fix);
  }
  const last = <T extends string>(among: readonly T[]): T | undefined =>
    choices.findLast((choice): choice is T => among.includes(choice as T));
  const tier = TIERS.find((one) => bandId(one) === last(TIERS.map(bandId)));
  if (!mechanism) return tier ? newer(rules, tier).find(({ name }) => name === sample?.name) : sample;
  const { triggers } = mechanism;
  return assemble(mechanism, tier ?? 1, last(SEVERITIES) ?? "dangerous", last(triggers) ?? at(triggers, 0));
}

function ratingFor({ members }: Party, difficulty?: string): number {
  if (difficulty !== undefined)
    refuse(
      "other-system",
      "Fifth edition grades its traps by severity.",
      "Ask for setback, dangerous or deadly as the severity.",
    );
  return tierAt(Math.round(members.reduce((sum, { level }) => sum + level, 0) / members.length));
}

/**
 * Goes through the mechanisms and SRD 5.2's samples in a random order, and then comes round again with other fittings.
 * The deadly row is meant to kill, so it comes last unless the GM has named a tier.
 */
function* deal({ rating, pinned, options, random, fits }: DealRequest, rules: Rules): Generator<Dealt> {
  const wanted = options.severity && oneOf("a severity", String(options.severity), [...SEVERITIES, "nuisance"]);
  const suits = (trap: Trap): boolean => (!wanted || trap.type === wanted) && fits(trap);
  const designs = ({ triggers }: Mechanism, severities: readonly Severity[]): (readonly [Severity, TriggerId])[] =>
    shuffled(
      random,
      severities.flatMap((severity) => triggers.map((trigger) => [severity, trigger] as const)),
    );
  function* pile(mechanism: Mechanism): Generator<Dealt> {
    const order = pinned ? [SEVERITIES] : [SEVERITIES.slice(0, 2), SEVERITIES.slice(2)];
    for (const [severity, trigger] of order.flatMap((severities) => designs(mechanism, severities))) {
      const trap = assemble(mechanism, rating, severity, trigger);
      // Steps go through the severities first, and then on into other tiers.
      const shifted = (steps: number): Trap | undefined => {
        const rung = SEVERITIES.indexOf(severity) + steps;
        const row = clamp(rung, 0, 2);
        const tier = TIERS.find((one) => one === rating + rung - row);
        const other = tier && assemble(mechanism, tier, at(SEVERITIES, row), trigger);
        return other && suits(other) ? other : undefined;
      };
      if (suits(trap)) yield { trap, shifted };
    }
  }
  const samples = newer(rules, rating).filter(suits);
  let piles: Iterator<Dealt>[] = [...MECHANISMS.map(pile), ...samples.map((trap) => [{ trap }].values())];
  while (piles.length > 0) {
    const lap = shuffled(random, piles);
    piles = [];
    for (const one of lap) {
      const next = one.next();
      if (next.done) continue;
      piles.push(one);
      yield next.value;
    }
  }
}

export const traps: TrapSource = {
  catalogue,
  rebuild,
  ratingFor,
  deal,
  designs: (tier, rules) => [
    ...MECHANISMS.map((mechanism) => assemble(mechanism, tier ?? 1, "dangerous", at(mechanism.triggers, 0))),
    ...newer(rules, tier).filter(({ id }) => id.includes(".")),
  ],
  levelFor: ({ level }) => USUAL_LEVELS[(level ?? 1) - 1] ?? 3,
};
