import { tidy, trimmed } from "../../d20/reading/figures.ts";
import { idOf } from "../../d20/reading/vocabulary.ts";
import type { PartSpec } from "../blocks.ts";
import type { DamageType } from "../words.ts";
import type { Findings } from "./findings.ts";
import { DAMAGE_WORDS } from "./lexicon/harms.ts";

/** The parts of a hazard that can be attacked. */

export interface Target {
  /** In lower case. It is blank where the figures are those of the hazard as a whole. */
  readonly name: string;
  readonly spec: PartSpec;
  /** What follows its Hit Points: `per junction`. */
  readonly words: string;
}

const FIGURE =
  /((?:[A-Z][\w'’-]* ){0,3}?)\b(AC|Fort(?:itude)?|Ref(?:lex)?|Will|Hardness|HP)(?::? |:)([+-]?\d{1,5})(?: ?\((?:BT:? )?(\d{1,5})\))?/g;
const LIST =
  /\b(Immunities|Weakness(?:es)?|Resistances?):? ((?:(?!Immunities|Weakness|Resistance|Hardness|HP \d)[^\n])*)/g;
const KEYS = { ac: "ac", fo: "fortitude", re: "reflex", wi: "will", ha: "hardness", hp: "hp" } as const;

function listsIn(text: string, findings: Findings): PartSpec {
  const immune: DamageType[] = [];
  const amounts = { weak: {} as Record<string, number>, resist: {} as Record<string, number> };
  for (const [whole, label = "", list = ""] of text.matchAll(LIST)) {
    const items = list
      .split(/[,;] ?(?![^()]*\))/)
      .map(trimmed)
      .filter(Boolean);
    const others = items.filter((item) => {
      const [, word = "", by] = /^(\w+)(?: damage)?(?: (\d+))?$/.exec(item.toLowerCase()) ?? [];
      const type = idOf(DAMAGE_WORDS, word) ?? (/^R/.test(label) && /^(?:physical|all)$/.test(word) ? word : undefined);
      if (type && label === "Immunities") immune.push(type as DamageType);
      else if (type && by) amounts[label.startsWith("W") ? "weak" : "resist"][type] = Number(by);
      else return !/^(?:critical[ -]hits|object[ -]immunities|precision(?: damage)?)$/i.test(item);
      return false;
    });
    if (others.length === 0) findings.useWords("defences", trimmed(whole));
    else {
      findings.note("Defences", `${trimmed(whole)}.`);
      findings.remark(`${label} ${others.join(", ")}`, "This is kept only as a note.");
    }
  }
  return { immune, ...amounts, object: /critical[ -]hits|object[ -]immunities/i.test(text) };
}

export function targetsOf(findings: Findings): Target[] {
  const text = (findings.block.defences ?? "").split("\n").map(tidy).join("\n");
  const common: Record<string, number> = {};
  const groups: { name: string; figures: Record<string, number>; words: string }[] = [];
  const bare = text.replace(LIST, "\n");
  const found = Array.from(bare.matchAll(FIGURE));
  for (const [at, { 0: whole, 1: owner = "", 2: label = "", 3: value, 4: bt, index }] of found.entries()) {
    const key = KEYS[label.slice(0, 2).toLowerCase() as keyof typeof KEYS];
    const words = trimmed(
      bare
        .slice(index + whole.length, found[at + 1]?.index)
        .replaceAll("\n", " ")
        .replace(/\(BT (\d+)\)/, ""),
    );
    const late = /\(BT (\d+)\)/.exec(bare.slice(index + whole.length, found[at + 1]?.index))?.[1];
    const name = owner.trim().toLowerCase();
    findings.useWords("defences", whole);
    if (words) {
      findings.note("Defences", `${whole} ${words}.`);
      findings.remark(words, "This is kept only as a note.");
    }
    if (key !== "hp" && key !== "hardness" && !(key in common)) {
      common[key] = Number(value);
      continue;
    }
    const open = groups.at(-1);
    const group = open && !(key in open.figures) && !("hp" in open.figures) ? open : { name, figures: {}, words };
    if (group !== open) groups.push(group);
    Object.assign(group.figures, { [key]: Number(value) }, (bt ?? late) && { bt: Number(bt ?? late) });
    Object.assign(group, { name: group.name || name, words });
  }
  const lead = trimmed(bare.slice(0, found[0]?.index).replaceAll("\n", " "));
  if (lead) findings.remark(lead, "This is kept only as a note.");
  const lists = listsIn(text, findings);
  const whole = groups.filter(({ figures }) => (figures.hp ?? 0) > 0 && "ac" in { ...common, ...figures });
  if (found.length > 0 && (whole.length === 0 || whole.length < groups.length))
    findings.remark(
      trimmed(bare.replace(/\s+/g, " ")),
      "A part to attack needs an AC and Hit Points, so this is kept only as a note.",
    );
  if (lead || whole.length < Math.max(groups.length, Math.min(1, found.length)))
    findings.note("Defences", text.replaceAll("\n", "; "));
  return whole.map(({ name, figures, words }) => ({
    name: name || (/^(?:per|each|for each) ([a-z\d -]{2,30}?)(?:$|[,;(])/i.exec(words)?.[1]?.toLowerCase() ?? ""),
    spec: { ...common, ...figures, ...lists },
    words,
  }));
}
