import { own } from "../../../common/records.ts";
import { capitalised, listed } from "../../../common/words.ts";
import { ABILITY_NAMES } from "../../../model/abilities.ts";
import { withoutTags } from "./five-etools-tags.ts";

/** The roll buttons of Foundry's dnd5e system, such as `[[/save dex 15]]`, as the words that a book would print. */

// biome-ignore format: a table
const SKILLS: Readonly<Record<string, readonly [name: string, ability: string]>> = {
  acr: ["Acrobatics", "dex"], ani: ["Animal Handling", "wis"], arc: ["Arcana", "int"], ath: ["Athletics", "str"],
  dec: ["Deception", "cha"], his: ["History", "int"], ins: ["Insight", "wis"], itm: ["Intimidation", "cha"],
  inv: ["Investigation", "int"], med: ["Medicine", "wis"], nat: ["Nature", "int"], prc: ["Perception", "wis"],
  prf: ["Performance", "cha"], per: ["Persuasion", "cha"], rel: ["Religion", "int"], slt: ["Sleight of Hand", "dex"],
  ste: ["Stealth", "dex"], sur: ["Survival", "wis"], thief: ["Thieves' Tools", "dex"],
};

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

/** From its key or its name. */
function abilityName(word: string): string | undefined {
  return Object.entries(ABILITY_NAMES).find((names) => names.some((name) => letters(name) === letters(word)))?.[1];
}

const skillOf = (word: string): (typeof SKILLS)[string] | undefined =>
  own(SKILLS, word) ?? Object.values(SKILLS).find(([name]) => letters(name) === letters(word));

/** `DC 15 Wisdom (Perception)`, from the keys or names of its ability and skills. */
export function rollText(words: readonly string[], dc?: string | number): string {
  const skills = words.filter((word) => !abilityName(word)).map((word) => skillOf(word) ?? [capitalised(word), ""]);
  const given = words.flatMap((word) => abilityName(word) ?? []);
  const abilities = given.length > 0 ? given : [abilityName(skills[0]?.[1] ?? "") ?? ""];
  const names = listed(
    skills.map(([name]) => name ?? ""),
    "or",
  );
  const roll = abilities[0] && names ? `${listed(abilities, "or")} (${names})` : names || listed(abilities, "or");
  return dc ? `DC ${dc} ${roll}`.trim() : roll;
}

/** What an item's own fields give a button that has no figures of its own. */
export interface ItemWords {
  readonly name?: string;
  readonly save?: string;
  readonly dc?: number;
  readonly attack?: string;
  readonly damage?: string;
}

const SETTINGS =
  /^(?:(?:format|average|activity|rules|attackMode|hideDC|passive)=.*|average|extended|long|short|passive)$/;

const valuesIn = (inside: string): string[] =>
  (inside.match(/(?:[^\s"]|"[^"]*")+/g) ?? [])
    .filter((piece) => !SETTINGS.test(piece))
    .map((piece) => piece.replace(/^\w+=|"/g, ""));

function checkWords(inside: string, item: ItemWords): string {
  const values = valuesIn(inside);
  const dc = values.find((value) => /^[\d@]/.test(value));
  const words = values.filter((value) => value !== dc).flatMap((value) => value.split(/[/|]/));
  return rollText(words, dc?.startsWith("@") ? (item.dc ?? dc) : dc);
}

function damageWords(inside: string): string {
  const blows = inside.split(/ &(?:amp;)? /).map((blow) => {
    const values = valuesIn(blow);
    const isType = (value: string): boolean => /^[a-z/|]{3,}$/i.test(value);
    const types = values.filter(isType).flatMap((value) => value.split(/[/|]/));
    return `${values.filter((value) => !isType(value)).join(" ")} ${listed(types, "or")}`.trim();
  });
  return blows.join(" damage and ");
}

/** The words, and the noun that ends them unless the text goes on with it. */
function wordsFor(command: string, inside: string, item: ItemWords): [words: string, noun: string] {
  if (command === "damage") return [damageWords(inside) || (item.damage ?? ""), "damage"];
  if (command === "attack") {
    const bonus = valuesIn(inside).join("").replace(/^\d/, "+$&") || (item.attack ?? "");
    return [inside.includes("extended") ? `Attack: ${bonus}` : bonus, "to hit"];
  }
  const roll = checkWords(inside, item);
  if (command === "save") return [roll || (item.save ?? ""), "saving throw"];
  return /\bpassive(?!=false)/.test(inside) ? [roll.replace(/^(DC \S+ )?/, "$1passive "), ""] : [roll, "check"];
}

const BUTTON = /\[\[\/(save|check|skill|tool|damage|attack)( [^[\]]{0,300})?\]\](?:\{([^{}]{0,300})\})?/gi;
const NOUN =
  /^(?:\s|&nbsp;|<[^<>]{0,80}>|[)*_]){0,12}(?:sav(?:e|ing)|(?:ability |skill )?check|(?:\w+ )?damage|points|to hit|bonus|(?:\w+ )?attack)/i;

export function withoutEnrichers(text: string, item: ItemWords = {}): string {
  // What was brought in from 5etools has its tags in square brackets, and a roll before each bonus.
  return text
    .replace(/@([a-z]+)\[([^[\]]{1,200})\](?!\{)/g, (_all, tag, inside) => withoutTags(`{@${tag} ${inside}}`))
    .replace(/\[\[\/r(?:oll)? 1?d20 ?([+-]) ?(\d{1,2})\]\](?: \([+-]\d{1,2}\)|\{[+-]\d{1,2}\}|(?= to hit))/g, "$1$2")
    .replace(BUTTON, (all: string, command: string, inside = "", label: string | undefined, at: number) => {
      const [words, noun] = wordsFor(command.toLowerCase(), inside.trim(), item);
      const goesOn = NOUN.test(text.slice(at + all.length, at + all.length + 200));
      const said = goesOn ? words : `${words} ${noun}`.trim();
      // A label may hide the button's figures, or give others.
      const figures = (from = ""): string[] => from.match(/\d+(?:d\d+)?/g) ?? [];
      if (figures(label).length === 0) return figures(words).length > 0 ? said : (label ?? said);
      if (figures(label).every((figure) => figures(words).includes(figure))) return said;
      return figures(words).every((figure) => figures(label).includes(figure)) ? (label ?? "") : `${label} (${said})`;
    })
    .replace(/\[\[lookup @([\w.]{1,80})[^[\]]{0,200}\]\](?:\{([^{}]{0,300})\})?/gi, (all, path: string, label) => {
      const found = path === "name" ? item.name : /\bdc\b/.test(path) ? item.dc : undefined;
      return String(found ?? label ?? all);
    })
    .replace(
      /&(?:amp;)?Reference\[(?:\w+=)?([^[\]]{1,200})\](?:\{([^{}]{0,300})\})?/gi,
      (_all, name: string, label) => {
        const bare = name.replace(/ \w+=\w+|"/g, "");
        return label ?? own(SKILLS, bare)?.[0] ?? abilityName(bare) ?? bare;
      },
    );
}
