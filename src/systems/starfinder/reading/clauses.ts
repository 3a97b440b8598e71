import type { Amount } from "../../../model/effects.ts";
import { pattern } from "../../d20/phrases.ts";
import type { Save } from "../classes.ts";
import type { Findings } from "./findings.ts";
import { readHarm, type StatedHarm } from "./harm.ts";
import { amountOf, COUNT, DICE, roundsOf, SAVE, splitOutside } from "./phrases.ts";

/** The clauses of an Effect entry, which stand between its semicolons. */

export interface SavingThrow {
  readonly skill: Save;
  readonly dc: number;
  /** What a success leaves of the damage. */
  readonly leaves: "none" | "half" | { readonly amount: Amount };
  /** It names what it stops, as in `negates poison`. */
  readonly namesRider: boolean;
  /** Only items of this level or more get it. */
  readonly itemLevel?: number;
}

export interface StrikeClause extends StatedHarm {
  readonly label: string;
  readonly attack?: { readonly bonus: number; readonly range?: string; readonly against?: string };
  readonly times?: Amount;
  readonly saves: SavingThrow[];
}

export interface Clauses {
  readonly strikes: StrikeClause[];
  neverMiss?: boolean;
  onset?: Amount;
  area?: { readonly text: string; readonly where?: string };
}

const SAVE_START = String.raw`(?:${SAVE}:? (?:save |saving throw )?\(?DC \d|DC \d+ ${SAVE}\b)`;
/** Notes often have a line end where a semicolon belongs, so a clause's first words also start it. */
const BETWEEN = pattern`;|\bsaves:|,? (?=${SAVE_START}|never miss|onset delay|multiple targets)`;

function readSave(clause: string, strike: StrikeClause, findings: Findings): void {
  const [, first, dc, dcFirst, last = "", result = "", note] =
    pattern`^(?:(${SAVE}):? (?:save |saving throw )?\(?DC (\d+)\)?|DC (\d+) (${SAVE}))(?: save| saving throw)?[,:]? ?(.*?)(?: ?\((.{0,500})\))?$`.exec(
      clause,
    ) ?? [];
  const skill = ({ f: "fort", r: "reflex", w: "will" } as const)[(first ?? last).charAt(0).toLowerCase() as "f"];
  const half = /^(?:for |to )?(?:half|halves?)(?: (?:the )?damage)?(?:,? and negates .+)?$/i.test(result);
  const [, reduced] = pattern`^reduces (?:the )?damage to (${DICE}|\d+)(?: \w+)?$`.exec(result) ?? [];
  const [negates, what] = /^(?:to )?(?:negates?|avoids?)(?: (.+))?$/i.exec(result) ?? [];
  const [, itemLevel] =
    /^items of (\d+)\w\w level or (?:above|higher) only[;,]?(?: lower-level items (?:receive|get) no save)?$/i.exec(
      note ?? "",
    ) ?? [];
  const understood = half || reduced || (negates && !/\b(?:and|but|if|unless|or)\b|\d/i.test(what ?? ""));
  if (!understood) findings.leave(clause, "What a success does is not clear, so it is counted as stopping the effect.");
  else if (note && !(itemLevel && strike.onItems))
    findings.leave(clause, "The save is rolled, but its note is not applied.");
  const lessened = reduced ? { amount: amountOf(reduced) } : "none";
  strike.saves.push({
    skill,
    dc: Number(dc ?? dcFirst),
    itemLevel: itemLevel && strike.onItems ? Number(itemLevel) : undefined,
    leaves: half ? "half" : lessened,
    namesRider: (what !== undefined && !/damage|fall|pit|trap|\ball\b/i.test(what)) || /^partial/i.test(result),
  });
}

function readArea(text: string, findings: Findings): Clauses["area"] {
  const [, who = "", how = "", place] = /^(.*?) ?\b(in|within|on|inside) (.+)$/i.exec(text) ?? [];
  const plain =
    /^(?:tech\w* items carried by )?(?:all|any|each|every)? ?(?:non-?amorphous )?(?:targets?|creatures?|everyone)?$/i;
  if (text && !plain.test(place ? who : text))
    findings.leave(`multiple targets (${text})`, "Everyone in the area is counted as a target.");
  const where = /non-?amorphous/i.test(who) ? "not victim.amorphous" : undefined;
  if (!place) return { text: "its area", where };
  if (/^\d+ (?:ft|feet)/i.test(place)) return { text: `the area ${how.toLowerCase()} ${place}`, where };
  return {
    text: /^(?:an?|the|one|area|its)\b/i.test(place) ? place : `${/^\d/.test(place) ? "a" : "the"} ${place}`,
    where,
  };
}

function readStrike(clause: string, findings: Findings): StrikeClause {
  const [attacks, name, bonus, range, against, blow = "", blowRest] =
    pattern`^(?:([^()]*?) )??([+-]\d+)(?: (ranged|melee))?(?: attack)?(?: (?:vs\.?|against) ([ek]ac))? ?\((.*)\)(.*)$`.exec(
      clause,
    ) ?? [];
  const [, title = "", inside, rest] = /^([^()]*?) ?\((.*)\)(.*)$/.exec(clause) ?? [];
  // In `4d6 F (see text)` and `stunned (1 round)`, what stands before the bracket is no mere name.
  const isName = inside !== undefined && !pattern`${DICE}|\bdeath\b`.test(title) && roundsOf(inside) === undefined;
  const [, times, each] = pattern`^(${COUNT}) (?!f(?:ee|oo)?t)(.+)$`.exec(name ?? "") ?? [];
  const plain = isName ? { label: title, body: `${inside};${rest}` } : { label: "", body: clause };
  const strike: StrikeClause = {
    label: attacks ? (each ?? name ?? "attack") : plain.label,
    ...(attacks && { attack: { bonus: Number(bonus), range: range?.toLowerCase(), against: against?.toLowerCase() } }),
    ...(times && { times: amountOf(times) }),
    blows: [],
    riders: [],
    traits: [],
    energy: [],
    saves: [],
  };
  if (!attacks && isName && /[+-]\d+ (?:ranged|melee)|(?:^| )\+\d/i.test(title)) {
    strike.riders.push(findings.ruling(clause, "This attack is not in the form `name +11 ranged (3d6 F)`."));
    return strike;
  }
  const body = attacks ? `${blow};${blowRest}` : plain.body;
  const pieces = splitOutside(body, BETWEEN);
  const saves = pieces.filter((piece) => pattern`^${SAVE_START}`.test(piece));
  readHarm(pieces.filter((piece) => !saves.includes(piece)).join("; "), strike, findings);
  for (const save of saves) readSave(save, strike, findings);
  return strike;
}

export function clausesOf(text: string, findings: Findings): Clauses {
  const clauses: Clauses = { strikes: [] };
  for (const clause of splitOutside(text, BETWEEN)) {
    const last = clauses.strikes.at(-1);
    const [area, targets = ""] = /^multiple targets:?(?: ?\((.*)\))?$/i.exec(clause) ?? [];
    const onset = roundsOf(/^onset(?: delay)?:? \(?(.*?)\)?$/i.exec(clause)?.[1] ?? "");
    if (/^never miss(?:es)?$/i.test(clause)) clauses.neverMiss = true;
    else if (area) clauses.area = readArea(targets, findings);
    else if (onset !== undefined) clauses.onset = onset;
    else if (/^(?:onset|multiple targets)/i.test(clause))
      findings.leave(clause, "This clause is not in its usual form.");
    else if (pattern`^${SAVE_START}`.test(clause)) {
      if (last) readSave(clause, last, findings);
      else findings.leave(clause, "No effect stands before this save.");
    } else if (last && last.saves.length === 0 && !clause.includes("(")) readHarm(clause, last, findings);
    else clauses.strikes.push(readStrike(clause, findings));
  }
  return clauses;
}
