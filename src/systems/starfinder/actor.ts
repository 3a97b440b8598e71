import { capitalised, signed } from "../../common/words.ts";
import { amountText, type Context, checkText, durationText, roundsText } from "../../engine/card/figures.ts";
import { onlyFrees } from "../../engine/card/outline.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { Actor } from "../../model/capabilities/actor.ts";
import type { CardSectionId } from "../../model/card.ts";
import { type Amount, type CheckEffect, type Damage, type Effect, type Effects, NO_ROLL } from "../../model/effects.ts";
import { fall } from "./blocks.ts";
import { crText } from "./statistics.ts";
import { terms } from "./terms.ts";

/** A hazard of Foundry's Starfinder system. Its boxes are worded as a stat block's entries are. */

/** One attack or blow, in the parts that a stat block tells it in. */
interface Strike {
  readonly name?: string;
  readonly attack?: string;
  readonly harm: readonly string[];
  readonly clauses: readonly string[];
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A stat block leaves out what is said, and who is held or let go. */
const told = (effects: Effects = []): Effects =>
  effects.filter(
    (effect) =>
      effect.kind !== "say" &&
      effect.kind !== "move" &&
      !(effect.kind === "targets" && (onlyFrees(effect) || told(effect.effects).length === 0)),
  );

/** As it stands when the trap is whole. Undefined if only play can work it out. */
function figure(context: Context, amount: Amount): string | undefined {
  return /^([\dd+-]+)(?: \([^()]* gone, and so on\))?$/.exec(amountText(context, amount))?.[1];
}

function blowText(context: Context, { amount, type, traits = [] }: Damage): string {
  const letter = type === "sonic" ? "So" : type?.charAt(0).toUpperCase();
  const words = [traits.includes("nonlethal") && "nonlethal", traits.includes("falling") ? "falling damage" : letter];
  const sort = words.filter(Boolean).join(" ") || "damage";
  return amountText(context, amount).replace(/^\S+/, `$& ${sort}`);
}

/** Undefined for any effects that the wording of a stat block cannot hold. */
function strikeOf(context: Context, effects: Effects | undefined, when = ""): Strike | undefined {
  const parts = told(effects).map((effect) => partOf(context, effect, when));
  if (parts.length === 0 || !parts.every((part) => part !== undefined)) return undefined;
  // A clause would seem to hold for all of the harm, which is so only of a save that names what it stops.
  const strays = parts.some(
    ({ attack, clauses }, index) => attack || clauses.some((clause) => index === 0 || !/ negates \w/.test(clause)),
  );
  if (parts.length > 1 && strays) return undefined;
  return { ...parts[0], harm: parts.flatMap(({ harm }) => harm), clauses: parts.flatMap(({ clauses }) => clauses) };
}

function savedStrike(context: Context, test: CheckEffect, when: string): Strike | undefined {
  const { failure, success, traits = [] } = test;
  const inner = strikeOf(context, failure, when);
  const [less, more] = success === "half" ? [] : told(success);
  const reduced = less?.kind === "damage" && !less.bands && figure(context, less.amount);
  if (!inner || more || (less && !reduced) || test.partial || test.critical || test.fumble) return undefined;
  const [first, second] = told(failure);
  const stops =
    first?.kind === "condition" && !second ? `negates ${first.name}` : first?.kind === "damage" ? "avoids" : "negates";
  const result = success === "half" ? "half" : reduced ? `reduces damage to ${reduced}` : stops;
  const sorts = traits.filter((trait) => trait !== "never-miss").join(", ");
  return {
    ...inner,
    harm: [...inner.harm, ...(sorts ? [`this is ${/^[aeiou]/.test(sorts) ? "an" : "a"} ${sorts} effect`] : [])],
    clauses: [
      `${checkText(context, test)} ${result}`,
      ...inner.clauses,
      ...(traits.includes("never-miss") ? ["never miss"] : []),
    ],
  };
}

function partOf(context: Context, effect: Effect, when: string): Strike | undefined {
  const adding = (inner: Strike | undefined, clause: string): Strike | undefined =>
    inner && { ...inner, clauses: [...inner.clauses, clause] };
  switch (effect.kind) {
    case "damage": {
      const blow = { harm: [blowText(context, effect) + when], clauses: [] };
      if (!figure(context, effect.amount)) return undefined;
      if (effect.traits?.includes("falling") && same(effect.bands, fall(effect.amount).bands)) return blow;
      const [band, higher] = effect.bands ?? [];
      if (band && (higher || band.atLeast > 1)) return undefined;
      return band ? strikeOf(context, [{ ...effect, bands: undefined }, ...band.effects], when) : blow;
    }
    case "condition": {
      const lasts = effect.duration ? ` for ${durationText(context, effect.duration)}` : "";
      return { harm: [effect.name + lasts], clauses: [] };
    }
    case "death":
      return { harm: ["death"], clauses: [] };
    case "test":
      return savedStrike(context, effect, when);
    case "attack": {
      const inner = strikeOf(context, effect.hit, when);
      const bonus = Number(figure(context, effect.bonus));
      if (!inner || inner.attack || told(effect.miss).length > 0 || Number.isNaN(bonus)) return undefined;
      return { ...inner, name: effect.label, attack: terms.attack(signed(bonus), effect.against, effect.traits ?? []) };
    }
    case "when": {
      // That fliers do not fall goes without saying.
      const drops = allEffects(effect.effects).some((one) => one.kind === "damage" && one.traits?.includes("falling"));
      const isPit = drops && effect.is === "not victim.flying" && told(effect.otherwise).length === 0;
      const inner = isPit ? strikeOf(context, effect.effects, when) : undefined;
      return inner && { ...inner, name: "pit" };
    }
    case "targets": {
      const { who, area = "the area", where, ranks, reach } = effect;
      const inner = strikeOf(context, effect.effects, when);
      const solid = where === "not victim.amorphous";
      if (ranks || reach !== undefined || (where !== undefined && !solid)) return undefined;
      if (who !== "area") return who === "trigger" && !solid ? inner : undefined;
      return adding(inner, `multiple targets (all ${solid ? "nonamorphous " : ""}targets in ${area})`);
    }
    case "delay":
      return adding(strikeOf(context, effect.effects, when), `onset delay (${roundsText(context, effect.rounds)})`);
    default:
      return undefined;
  }
}

function strikeText({ name = "effect", attack, harm, clauses }: Strike): string {
  const inside = harm.reduce(
    (text, one) => `${text}${one.startsWith("this is") ? "; " : / on round /.test(one) ? ", " : " plus "}${one}`,
  );
  return [
    name === "effect" && !attack ? inside : [name, attack, `(${inside})`].filter(Boolean).join(" "),
    ...clauses,
  ].join("; ");
}

function effectText(context: Context): string | undefined {
  const effects = told(context.trap.effects);
  const clock = effects.at(-1);
  if (clock?.kind !== "rounds") {
    const strike = strikeOf(context, effects);
    return strike && strikeText(strike);
  }
  if (typeof clock.count !== "number" || clock.until !== undefined || told(clock.after).length > 0) return undefined;
  const schedule = (clock.schedule ?? []).filter((entry) => told(entry.effects).length > 0);
  if (schedule.length > 0 && told(clock.each).length > 0) return undefined;
  const strikes =
    schedule.length > 0
      ? schedule.map((entry) => strikeOf(context, entry.effects, ` on round ${entry.round}`))
      : [strikeOf(context, clock.each)];
  const [first] = strikes;
  if (!first || !strikes.every((strike) => strike && same({ ...strike, harm: [] }, { ...first, harm: [] })))
    return undefined;
  const repeated = strikeText({
    ...first,
    harm: strikes.flatMap((strike) => strike?.harm ?? []),
    clauses: [
      ...first.clauses,
      ...(clock.now || context.trap.initiative !== undefined ? [] : ["onset delay (1 round)"]),
    ],
  });
  if (effects.length === 1) return repeated;
  const initial = strikeOf(context, effects.slice(0, -1));
  return initial && `Initial Effect: ${strikeText(initial)}; Secondary Effect: ${repeated}`;
}

function disableText(context: Context): string {
  const { disable } = context.trap;
  const stages = [...new Set(disable.map(({ stage = 1 }) => stage))].sort((a, b) => a - b);
  const ways = (number: number): string[] =>
    disable
      .filter(({ stage = 1 }) => stage === number)
      .map((way) => {
        const { successes = 1, skill, label } = way;
        const note = `${label}${successes > 1 ? `, ${successes} successes` : ""}`;
        return skill === NO_ROLL ? `${note} (no roll)` : `${checkText(context, way)} (${note})`;
      });
  return stages.map((number) => ways(number).join(" or ")).join(", then ");
}

/** The card's sections that the sheet has boxes for. */
const BOXED: readonly CardSectionId[] = [
  "notice",
  "trigger",
  "effect",
  "study",
  "disable",
  "set-off",
  "bypass",
  "reset",
];

export const actor: Actor = {
  type: "hazard",
  img: "systems/sfrpg/icons/default/mantrap.svg",
  stats: { coreVersion: "13.351", systemId: "sfrpg", systemVersion: "0.30.0" },
  sheet(trap, card, { plain, html }) {
    const context = { trap, terms };
    const { trigger, bypass, reset, notice, reveal, initiative } = trap;
    const cardEffect = card.sections.find(({ id }) => id === "effect")?.lines.join(" ");
    const text = (value = ""): object => ({ value: plain(value) });
    // The sheet takes no blank or negative number. The description has the true ones.
    const whole = (value = 0): object => ({ value: Math.max(0, Math.trunc(value) || 0) });
    const all = allEffects(trap.effects);
    const attack = all.find((one) => one.kind === "attack");
    const blow = allEffects(attack?.hit ?? trap.effects).find((one) => one.kind === "damage");
    const clock = trap.effects.find((one) => one.kind === "rounds");
    const [part] = trap.parts ?? [];
    const senses = [trigger.sense, trigger.range !== undefined && terms.distance(trigger.range), trigger.label];
    const checks = [bypass?.find, bypass?.open].flatMap((check) => (check ? checkText(context, check) : []));
    const effect = effectText(context);
    // A stat block does not tell where its victims end up.
    const isPartly = effect !== undefined && all.some(({ kind }) => kind === "move");
    const sections = card.sections.flatMap((section) => {
      if (section.id === "notice") return reveal ? { ...section, label: "Found", lines: [reveal], aloud: true } : [];
      if (section.id === "effect" && isPartly) return { ...section, label: "In full" };
      return BOXED.includes(section.id) ? [] : section;
    });
    const defences = ["eac", "kac", "fort", "reflex", "will", "hardness"];
    return {
      attributes: {
        ...Object.fromEntries(defences.map((name) => [name, whole(part?.figures[name])])),
        hp: { value: part?.hp ?? 0, max: part?.hp ?? 0 },
        baseAttackBonus: whole(attack && Number(figure(context, attack.bonus))),
        damage: text(blow && figure(context, blow.amount)),
        effect: text(effect ?? cardEffect),
        duration: { value: typeof clock?.count === "number" ? clock.count : null },
        init: text(initiative === undefined ? "" : signed(initiative)),
        trigger: text(trigger.kind + (senses.some(Boolean) ? ` (${senses.filter(Boolean).join(", ")})` : "")),
        bypass: text(bypass && bypass.label + (checks.length > 0 ? ` (${checks.join(", then ")})` : "")),
        reset: text(reset.kind === "timed" ? roundsText(context, reset.rounds) : reset.kind),
      },
      dcs: {
        notice: text(checkText(context, notice) + (notice.passive ? ", searching or not" : "")),
        disable: text(disableText(context)),
      },
      details: {
        cr: { value: trap.level === null ? "0" : crText(trap.level) },
        description: { value: html(sections) },
        type: plain(capitalised(trap.type ?? "")),
        source: plain(trap.source ?? ""),
      },
      modifiers: [],
    };
  },
};
