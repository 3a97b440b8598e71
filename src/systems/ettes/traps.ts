import { quote, refuse, suggest, wholeNumber } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { capitalised, listed, slug } from "../../common/words.ts";
import { pick, shuffled } from "../../dice/random.ts";
import { bareName } from "../../engine/catalogue/listing.ts";
import type { Party } from "../../model/characters.ts";
import type { Trap } from "../../model/trap.ts";
import type { DealRequest, Dealt, TrapSource } from "../../model/trap-source.ts";
import { assemble, type EttesChoices, idOf, LINKABLE, parametersOf } from "./assemble.ts";
import type { EttesRules } from "./assumptions.ts";
import { CONVERGENCE, DESIGNS, type EttesDesign, LINKS, TRIGGERS } from "./designs.ts";
import { firstLevelOf, tierAt, tierName } from "./tiers.ts";

export function designOf(id: string): EttesDesign | undefined {
  return DESIGNS.find((design) => idOf(design) === id.split(".")[0]);
}

function withLink(choices: EttesChoices, link: EttesDesign): EttesChoices {
  const { design, links = [] } = choices;
  if (design !== CONVERGENCE)
    refuse("bad-link", `${design.name} cannot pull other traps.`, "Only a Convergence Trap does.");
  if (link === CONVERGENCE) refuse("bad-link", "A Convergence Trap cannot pull another one.", "Link some other trap.");
  if (links.length === LINKS.most)
    refuse("too-many-links", `A Convergence Trap pulls no more than ${LINKS.most} traps.`, `Leave out ${link.name}.`);
  return { ...choices, links: [...links, link] };
}

function withOption(choices: EttesChoices, option: string): EttesChoices {
  const { design } = choices;
  const [, name, value] = /^([a-z]+)-(-?\d+)$/.exec(option) ?? [];
  const trigger = TRIGGERS.find((one) => one === option);
  const link = DESIGNS.find((one) => [slug(one.name), ...bareName(one.name).split("-")].includes(option));
  if (name) return { ...choices, values: { ...choices.values, [name]: Number(value) } };
  if (option === "hunter") return { ...choices, hunter: true };
  if (option === "grenade") return { ...choices, trigger: option };
  if (link) return withLink(choices, link);
  if (trigger && design.triggers.includes(trigger)) return { ...choices, trigger };
  if (trigger) {
    const cause = `${design.name} has no ${capitalised(trigger)} trigger.`;
    refuse("bad-trigger", cause, `The Trap List gives it ${listed(design.triggers.map(capitalised), "or")}.`);
  }
  const known = [
    ...design.triggers,
    "hunter",
    "grenade",
    ...(design === CONVERGENCE ? LINKABLE : []).map(({ name }) => slug(name)),
  ];
  return refuse("unknown-option", `${design.name} has no option ${quote(option)}.`, suggest(option, known));
}

function rebuild(id: string, rules: EttesRules): Trap | undefined {
  const design = designOf(id);
  if (!design) return undefined;
  const choices = id.split(".").slice(1).reduce<EttesChoices>(withOption, { design, trigger: design.triggers[0] });
  const parameters = parametersOf(choices);
  for (const [name, value] of Object.entries(choices.values ?? {})) {
    const cause = `This ${design.name} has no open number called ${quote(name)}.`;
    const { min = 0, max = 0 } =
      own(parameters, name) ?? refuse("unknown-parameter", cause, suggest(name, Object.keys(parameters)));
    wholeNumber(name, value, min, max);
  }
  return assemble(choices, rules);
}

const HIGHEST_TIER = Math.max(...DESIGNS.map(({ tier }) => tier));

function ratingFor({ members }: Party, difficulty?: string): number {
  if (difficulty !== undefined)
    refuse("other-system", "Ettes Eternal rates traps by tier, not by difficulty.", "Pick a tier instead.");
  const level = members.reduce((sum, member) => sum + member.level, 0) / members.length;
  return Math.min(HIGHEST_TIER, tierAt(Math.round(level)));
}

/** Any trap up to the party's tier, or of the tier that is asked for, with one of its triggers. */
function* deal({ rating, pinned, random, fits }: DealRequest, rules: EttesRules): Generator<Dealt> {
  if (rating > HIGHEST_TIER) {
    const fix = `Pick ${tierName(HIGHEST_TIER)} or lower, or write one of your own as a file.`;
    refuse("no-trap-fits", `The book has no ${tierName(rating)} traps yet.`, fix);
  }
  const designs = DESIGNS.filter(({ tier }) => (pinned ? tier === rating : tier <= rating));
  const piles = shuffled(random, designs).map((design) => {
    const links = design === CONVERGENCE ? [pick(random, LINKABLE), pick(random, LINKABLE)] : [];
    const traps = shuffled(random, design.triggers).map((trigger) => assemble({ design, trigger, links }, rules));
    // The tags are every trigger that the design can take, and a filter is after the one that it has.
    return traps.filter((trap) => fits({ ...trap, tags: [] }));
  });
  for (const lap of [0, 1]) for (const trap of piles.flatMap((pile) => pile[lap] ?? [])) yield { trap };
}

export const traps: TrapSource = {
  catalogue: (rules: EttesRules) => DESIGNS.map((design) => assemble({ design, trigger: design.triggers[0] }, rules)),
  rebuild,
  ratingFor,
  deal,
  levelFor: ({ level }) => firstLevelOf(level ?? 1),
  spellsParameters: true,
};
