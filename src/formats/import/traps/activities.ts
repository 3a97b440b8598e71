import { fieldsOf, isRecord, valueAt } from "../../../common/records.ts";
import { counted, signed } from "../../../common/words.ts";
import { ABILITY_NAMES } from "../../../model/abilities.ts";
import { plainField } from "../foundry.ts";

/** What the fields of a Foundry dnd5e item make it do. Before version 4 an item has one action, and since then activities. */

type Fields = Readonly<Record<string, unknown>>;

export interface Roll {
  /** The keys of its ability, and of its skills or tools. */
  readonly keys: readonly string[];
  /** Undefined where it comes from an owner, and the item has none. */
  readonly dc?: number;
}

export interface Activity {
  readonly name: string;
  readonly attack?: { readonly range: string; readonly bonus?: number };
  readonly save?: Roll & { readonly onSave?: string };
  readonly check?: Roll;
  readonly damage: readonly { readonly dice: string; readonly type: string }[];
  readonly conditions: readonly { readonly name: string; readonly lasts?: string }[];
  /** `10-foot cube` */
  readonly area?: string;
  readonly trigger?: string;
  /** Figures that have no place in the above, in words. */
  readonly others: readonly string[];
}

/** The actor that holds the item. */
export interface Owner {
  readonly proficiency: number;
  modifier(ability: string): number;
}

export function textAt(from: unknown, path: string): string {
  const value = valueAt(from, path);
  return plainField(typeof value === "number" ? String(value) : value);
}

const listAt = (from: unknown, path: string): unknown[] => [valueAt(from, path) ?? []].flat();
const keysAt = (from: unknown, path: string): string[] => listAt(from, path).map(plainField).filter(Boolean);
const numberIn = (text: string): number | undefined =>
  /^[+-]? ?\d{1,3}$/.test(text) ? Number(text.replace(" ", "")) : undefined;

/** Its figures are under `system`, or under `data` before Foundry 10. */
export const sheetOf = (document: Fields): Fields => fieldsOf(document.system ?? document.data);

/** Undefined for an actor whose scores are all 0, which is only there to hold its items. */
export function ownerOf(sheet: Fields): Owner | undefined {
  const score = (ability: string): number => numberIn(textAt(sheet, `abilities.${ability}.value`)) ?? 10;
  if (Object.keys(ABILITY_NAMES).every((ability) => score(ability) === 0)) return undefined;
  return {
    proficiency: Math.max(2, Math.floor((Number(valueAt(sheet, "details.cr")) + 7) / 4) || 0),
    modifier: (ability) =>
      Math.floor(score(ability.startsWith("spell") ? textAt(sheet, "attributes.spellcasting") : ability) / 2) - 5,
  };
}

function dcOf(basis: string, typed: string, owner?: Owner): number | undefined {
  if (basis === "" || basis === "flat" || !owner) return numberIn(typed);
  return 8 + owner.proficiency + owner.modifier(basis);
}

function diceOf(formula: string, modifier = 0): string {
  return formula.replace(/\[[^[\]]*\]|\s/g, "").replace(/\+?@mod\b/, modifier ? signed(modifier) : "");
}

function conditionsOf(effects: readonly unknown[]): Activity["conditions"] {
  return effects.flatMap((effect) => {
    const rounds = Number(valueAt(effect, "duration.rounds")) || Number(valueAt(effect, "duration.seconds")) / 6;
    const lasts = rounds % 10 === 0 ? counted(rounds / 10, "minute") : counted(Math.ceil(rounds), "round");
    const names = [...keysAt(effect, "statuses"), ...keysAt(effect, "flags.core.statusId")];
    return names.map((name) => ({ name, ...(rounds > 0 && { lasts }) }));
  });
}

function areaOf(shape: string, size: string): string | undefined {
  return size && /^(?:circle|cone|cube|cylinder|line|radius|sphere|square|wall)$/.test(shape)
    ? `${size}-foot ${shape}`
    : undefined;
}

/** A field that has a value, in words. */
const ifGiven = (label: string, value: string): string[] => (value ? [`${label} ${value}`] : []);

/** An active effect may change any of a character's figures. */
function changesIn(effects: readonly unknown[]): string[] {
  return effects.flatMap((effect) =>
    listAt(effect, "changes").length > 0 && conditionsOf([effect]).length === 0
      ? `an active effect of ${textAt(effect, "name") || textAt(effect, "label")}`
      : [],
  );
}

function commonTo(fields: unknown, effects: readonly unknown[]): Pick<Activity, "trigger" | "others"> {
  const amount = textAt(fields, "duration.value");
  const count =
    textAt(fields, "target.affects.count") ||
    (textAt(fields, "target.type") === "creature" ? textAt(fields, "target.value") : "");
  return {
    trigger: textAt(fields, "activation.condition") || undefined,
    others: [
      ...ifGiven("a duration of", Number(amount) > 0 ? counted(Number(amount), textAt(fields, "duration.units")) : ""),
      ...ifGiven("a further roll of", textAt(fields, "formula") || textAt(fields, "roll.formula")),
      ...(Number(count) > 1 ? [`${count} targets`] : []),
      ...changesIn(effects),
    ],
  };
}

/** The bonus that the owner adds, unless the attack is flat. Without an owner there is only what is typed. */
function bonusOf(typed: string, isFlat: boolean, added?: number): number | undefined {
  const own = typed ? numberIn(typed) : 0;
  if (isFlat || added === undefined) return own || undefined;
  return own === undefined ? undefined : own + added;
}

function addedBy(owner: Owner | undefined, ability: string, sheet: Fields): number | undefined {
  const isProficient = sheet.proficient !== false && sheet.proficient !== 0;
  return owner && owner.modifier(ability) + (isProficient ? owner.proficiency : 0);
}

function oldAction(item: Fields, owner?: Owner): Activity {
  const sheet = sheetOf(item);
  const action = textAt(sheet, "actionType");
  const range = action.startsWith("r") ? "ranged" : "melee";
  const ability = textAt(sheet, "ability") || (action.endsWith("sak") ? "spell" : range === "ranged" ? "dex" : "str");
  const typed = textAt(sheet, "attack.bonus") || textAt(sheet, "attackBonus");
  const bonus = bonusOf(typed, valueAt(sheet, "attack.flat") === true, addedBy(owner, ability, sheet));
  const keys = keysAt(sheet, "save.ability");
  const dc = dcOf(textAt(sheet, "save.scaling"), textAt(sheet, "save.dc"), owner);
  const parts = valueAt(sheet, "damage.parts");
  const { trigger, others } = commonTo(sheet, listAt(item, "effects"));
  return {
    name: "",
    ...(/^[mr][ws]ak$/.test(action) && { attack: { range, bonus } }),
    ...(keys.length > 0 && { save: { keys, dc } }),
    damage: (Array.isArray(parts) ? parts : [])
      .map((part) => ({ dice: diceOf(textAt(part, "0"), owner?.modifier(ability)), type: textAt(part, "1") }))
      .filter(({ dice }) => dice),
    conditions: conditionsOf(listAt(item, "effects")),
    area: areaOf(textAt(sheet, "target.type"), textAt(sheet, "target.value")),
    trigger,
    others: [...others, ...ifGiven("other damage of", textAt(sheet, "damage.versatile"))],
  };
}

function formulaOf(part: unknown): string {
  if (valueAt(part, "custom.enabled")) return textAt(part, "custom.formula");
  const [count, sides, bonus] = ["number", "denomination", "bonus"].map((key) => textAt(part, key));
  return [Number(sides) > 0 && `${count || 1}d${sides}`, bonus]
    .filter(Boolean)
    .join("+")
    .replace(/\+(?=[+-])/, "");
}

function activityOf(fields: Fields, item: Fields, owner?: Owner): Activity {
  const sheet = sheetOf(item);
  const isRanged = (textAt(fields, "attack.type.value") || textAt(sheet, "type.value")).match(/^ranged$|R$/);
  const ability = textAt(fields, "attack.ability") || (isRanged ? "dex" : "str");
  const roll = (kind: string): Roll => ({
    keys: [...keysAt(fields, `${kind}.ability`), ...keysAt(fields, `${kind}.associated`)],
    dc: dcOf(textAt(fields, `${kind}.dc.calculation`), textAt(fields, `${kind}.dc.formula`), owner),
  });
  const blow = (part: unknown, more = ""): Activity["damage"] =>
    formulaOf(part)
      ? [{ dice: diceOf(formulaOf(part) + more, owner?.modifier(ability)), type: keysAt(part, "types").join(" or ") }]
      : [];
  const hasBase = fields.type === "attack" && valueAt(fields, "damage.includeBase") !== false;
  const base = valueAt(sheet, "damage.base");
  const addsModifier = item.type === "weapon" && !valueAt(base, "custom.enabled") && !formulaOf(base).includes("@mod");
  const isFlat = valueAt(fields, "attack.flat") === true;
  const bonus = bonusOf(textAt(fields, "attack.bonus"), isFlat, addedBy(owner, ability, sheet));
  const applied = new Set(listAt(fields, "effects").map((effect) => fieldsOf(effect)._id));
  const effects = listAt(item, "effects").filter((effect) => applied.has(fieldsOf(effect)._id));
  return {
    name: textAt(fields, "name"),
    ...(fields.type === "attack" && { attack: { range: isRanged ? "ranged" : "melee", bonus } }),
    ...(fields.type === "save" && { save: { ...roll("save"), onSave: textAt(fields, "damage.onSave") || "half" } }),
    ...(fields.type === "check" && { check: roll("check") }),
    damage: [
      ...(hasBase ? blow(base, addsModifier ? "+@mod" : "") : []),
      ...listAt(fields, "damage.parts").flatMap((part) => blow(part)),
    ],
    conditions: conditionsOf(effects),
    area: areaOf(textAt(fields, "target.template.type"), textAt(fields, "target.template.size")),
    ...commonTo(fields, effects),
  };
}

export const MOST_ACTIVITIES = 50;

export function activitiesOf(item: Fields, owner?: Owner): Activity[] {
  const given = Object.values(fieldsOf(sheetOf(item).activities)).filter(isRecord);
  // One past the limit is kept, to show that it was passed.
  const activities = given.slice(0, MOST_ACTIVITIES + 1).map((fields) => activityOf(fields, item, owner));
  return activities.length > 0 ? activities : [oldAction(item, owner)];
}
