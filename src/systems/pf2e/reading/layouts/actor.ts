import { fieldsOf, valueAt } from "../../../../common/records.ts";
import type { HazardAbility, HazardBlock } from "../block.ts";
import { fieldText, unslugged } from "./markup.ts";

/** A hazard actor of Foundry's Pathfinder system, from a compendium's source or exported from a game. */

type Fields = Readonly<Record<string, unknown>>;
type Text = (field: unknown) => string;

const MOST_ITEMS = 50;
const NO_PENALTY = "no multiple attack penalty";

const listAt = (value: unknown, path: string): unknown[] =>
  [valueAt(value, path) ?? []].flat().slice(0, MOST_ITEMS + 1);
const signed = (figure: number): string => (figure < 0 ? `${figure}` : `+${figure}`);
const oneLine = (text: string): string => text.replaceAll("\n", " ");
/** Before version 10, Foundry called it `data`. */
const sheetOf = (document: unknown): unknown => valueAt(document, "system") ?? valueAt(document, "data");

function numberAt(value: unknown, path: string): number | undefined {
  const field = valueAt(value, path);
  return /^[+-]?\d{1,6}$/.test(typeof field === "object" ? "" : String(field)) ? Number(field) : undefined;
}

function traitsOf(sheet: unknown, text: Text): string[] {
  return [...listAt(sheet, "traits.value"), valueAt(sheet, "traits.rarity")]
    .map((trait) => text(trait).toLowerCase())
    .filter((trait) => trait && trait !== "common");
}

/** Foundry keeps a modifier even for a simple hazard, whose book prints the DC. */
function stealthOf(sheet: unknown, complex: boolean, text: Text): string {
  const modifier = numberAt(sheet, "attributes.stealth.value");
  const details = oneLine(text(valueAt(sheet, "attributes.stealth.details")));
  if (modifier === undefined) return details;
  const figure = complex ? signed(modifier) : `DC ${modifier + 10}`;
  return `${details} `.startsWith(`${figure} `)
    ? details
    : `${figure}${/^[A-Z]/.test(details) ? ";" : ""} ${details}`.trim();
}

function defencesOf(sheet: unknown, text: Text): string {
  const [ac, hardness, hp] = ["ac.value", "hardness", "hp.max"].map((path) => numberAt(sheet, `attributes.${path}`));
  const saves = Object.entries({ Fort: "fortitude", Ref: "reflex", Will: "will" }).flatMap(([label, save]) => {
    const bonus = numberAt(sheet, `saves.${save}.value`);
    return bonus ? `${label} ${signed(bonus)}` : [];
  });
  const details = oneLine(text(valueAt(sheet, "attributes.hp.details")));
  const threshold = hp && !/^\(?BT\b/.test(details) ? ` (BT ${Math.floor(hp / 2)})` : "";
  const note = details.replace(/^BT \d+/, "($&)").replace(/^(?=[^;]*(?:Hardness|HP):? \d)(?=[A-Z])/, "; ");
  const listed = (label: string): string => {
    const entries = listAt(sheet, `attributes.${label.toLowerCase()}`).map((entry) => {
      const exceptions = listAt(entry, "exceptions").map(text).join(" or ");
      const words = [text(valueAt(entry, "type")), numberAt(entry, "value"), exceptions && `(except ${exceptions})`];
      return unslugged(words.filter(Boolean).join(" ")).replace(/^precision$/, "precision damage");
    });
    return entries.some(Boolean) ? `${label} ${entries.filter(Boolean).join(", ")}` : "";
  };
  return [
    // A new actor has AC 10, which alone does not make it something to attack.
    [...(ac && (hp || ac !== 10) ? [`AC ${ac}`] : []), ...saves].join(", "),
    [hardness && `Hardness ${hardness}`, hp && `HP ${hp}${threshold} ${note}`.replace(" ;", ";").trim()]
      .filter(Boolean)
      .join(", "),
    hp ? "" : details,
    ...["Immunities", "Weaknesses", "Resistances"].map(listed),
  ]
    .filter(Boolean)
    .join("\n");
}

const MISSILE =
  /\b(?:arrow|beam|bolt|breath|bullet|comet|dart|gout|jet|laser|ray|shot|spray|volley|\w*(?:rifle|pistol|gun|bow))s?\b/;
const SHOOTS = "(?:fires?|shoots?|spews?|launch(?:es)?|hurls?|flings?|throws?|ranged)";

/** Foundry marks a ranged Strike only by its range, and most hazards give none. `told` is the rest of the hazard's text. */
function seemsRanged(name: string, traits: readonly string[], told: string): boolean {
  if (traits.some((trait) => trait.startsWith("reach"))) return false;
  const noun = /[a-z]{3,}?(?=s?$)/.exec(name)?.[0];
  const isShot = new RegExp(`\\b${SHOOTS} (?:[\\w-]+ ){0,3}${noun}|\\b${noun}s? (?:[\\w-]+ )?${SHOOTS}\\b`, "i").test(
    told,
  );
  return MISSILE.test(name) || traits.some((trait) => /^(?:thrown|reload|volley)/.test(trait)) || isShot;
}

function strikeOf(item: unknown, text: Text, told: string): string {
  const sheet = sheetOf(item);
  const [increment, most] = ["increment", "max"].map((key) => numberAt(sheet, `range.${key}`));
  const traits = [
    ...traitsOf(sheet, text).map((trait) =>
      unslugged(trait).replace(/^(?:reach|range|thrown|volley).* \d+$/, "$& feet"),
    ),
    ...(increment ? [`range increment ${increment} feet`] : most ? [`range ${most} feet`] : []),
  ];
  const name = text(valueAt(item, "name")).toLowerCase();
  const sort = valueAt(sheet, "weaponType.value");
  const isRanged =
    traits.some((trait) => trait.startsWith("range")) || (sort ? sort === "ranged" : seemsRanged(name, traits, told));
  const rolls = Object.values(fieldsOf(valueAt(sheet, "damageRolls"))).map((roll) => {
    const [amount = "", category, type] = ["damage", "category", "damageType"].map((key) => text(valueAt(roll, key)));
    const kind = category || (type === "bleed" && "persistent");
    return [amount.replaceAll(" ", ""), kind, type !== "untyped" && type].filter(Boolean).join(" ");
  });
  const effects = listAt(sheet, "attackEffects.value").map((slug) => unslugged(text(slug)));
  const note = oneLine(text(valueAt(sheet, "description.value")));
  const riders = effects.filter((effect) => effect !== "no map" && effect !== note.toLowerCase());
  const harms = [...rolls, ...riders, text(valueAt(sheet, "attackEffects.custom"))].filter(Boolean).join(" plus ");
  const rest = effects.includes(note.toLowerCase()) ? `plus ${note}` : note.replace(/^Plus\b/, "plus");
  return [
    `${isRanged ? "Ranged" : "Melee"} ${name} ${signed(numberAt(sheet, "bonus.value") ?? 0)}`,
    traits.length > 0 ? ` (${traits.join(", ")})` : "",
    harms && `, ${rolls.length > 0 ? "Damage" : "Effect"} ${harms}`,
    rest &&
      (rest.startsWith("plus ") ? ` ${rest}` : `; ${rest.replace(new RegExp(`^${NO_PENALTY}`, "i"), NO_PENALTY)}`),
    effects.includes("no map") && !rest.toLowerCase().includes(NO_PENALTY) ? `; ${NO_PENALTY}` : "",
  ].join("");
}

function abilityOf(item: unknown, text: Text): HazardAbility {
  const sheet = sheetOf(item);
  const type = valueAt(sheet, "actionType.value");
  const actions = ([1, 2, 3] as const).find((count) => count === numberAt(sheet, "actions.value")) ?? 1;
  const cost = type === "reaction" || type === "free" ? type : type === "action" ? actions : undefined;
  const traits = traitsOf(sheet, text);
  const words = text(valueAt(sheet, "description.value")).replace(/^\(([^()]*)\) /, (all, list: string) =>
    list.split(", ").every((trait) => traits.includes(trait)) ? "" : all,
  );
  const times = numberAt(sheet, "frequency.max");
  const frequency =
    times && !words.includes("Frequency")
      ? `Frequency ${times === 1 ? "once" : `${times} times`} per ${text(valueAt(sheet, "frequency.per"))}; `
      : "";
  return {
    name: text(valueAt(item, "name")),
    ...(cost && { cost }),
    traits,
    text: frequency + words.replace(/[.;]?\n(?=Effect |Maximum Duration |Onset |Stage \d)/g, "; "),
  };
}

/** Undefined for any other document. Starfinder's first edition has hazard actors too, with neither of these fields. */
export function actorBlock(actor: Fields, plain: (html: string) => string): HazardBlock | undefined {
  const sheet = sheetOf(actor);
  const isOurs =
    valueAt(sheet, "details.isComplex") !== undefined || valueAt(sheet, "attributes.stealth") !== undefined;
  if (actor.type !== "hazard" || !isOurs) return undefined;
  const text: Text = (field) => fieldText(field, plain);
  const detail = (path: string): string | undefined => text(valueAt(sheet, `details.${path}`)) || undefined;
  const complex = valueAt(sheet, "details.isComplex") === true;
  const about = String(valueAt(sheet, "details.description") ?? "");
  // A hazard that we wrote is named after its clue, with an ellipsis, and has its true name as a secret heading.
  const [heading = "", trueName] = (String(actor.name).endsWith("…") && /<h2>([^<]{1,400})<\/h2>/.exec(about)) || [];
  const all = listAt(actor, "items");
  const items = all.slice(0, MOST_ITEMS);
  const ofType = (type: string): unknown[] => items.filter((item) => valueAt(item, "type") === type);
  const abilities = ofType("action").map((item) => abilityOf(item, text));
  const told = [detail("description"), detail("routine"), ...abilities.map((one) => one.text)].join(". ");
  const strikes = ofType("melee").map((item) => strikeOf(item, text, told));
  // Such an item is there only for a Strike to point at.
  const isSaid = ({ name, text }: HazardAbility): boolean =>
    /^no map$/i.test(name) && !/\d/.test(text) && strikes.some((strike) => strike.includes(NO_PENALTY));
  const others = items.filter((item) => valueAt(item, "type") !== "melee" && valueAt(item, "type") !== "action");
  return {
    name: oneLine(text(trueName ?? actor.name)) || undefined,
    level: numberAt(sheet, "details.level.value") ?? numberAt(sheet, "details.level"),
    traits: traitsOf(sheet, text),
    complex,
    source: detail("publication.title") ?? (text(valueAt(sheet, "source.value")) || undefined),
    description: (heading ? text(about.replace(heading, "")) : detail("description")) || undefined,
    stealth: stealthOf(sheet, complex, text) || undefined,
    disable: detail("disable"),
    defences: defencesOf(sheet, text) || undefined,
    abilities: abilities.filter((ability) => !isSaid(ability)),
    routine: detail("routine"),
    strikes,
    reset: detail("reset"),
    strays: [
      ...others.map((item) => `It holds an item: ${text(valueAt(item, "name")) || "one with no name"}.`),
      ...(all.length > MOST_ITEMS ? [`Only its first ${MOST_ITEMS} items are read.`] : []),
    ],
  };
}
