import type { Action, Answer, GameView, Offer, Party, System } from "../../api/index.ts";
import { at, oneOf, quote, refuse, suggest, wholeNumber } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { listed } from "../../common/words.ts";
import { APPROACHES, USUAL_APPROACH } from "../../engine/interpreter/approach.ts";
import { settleRules } from "../../engine/rules.ts";
import { DECLARED, facesIn, likelyCommand, type Words } from "./words.ts";

/** Turns what the GM types into actions. */

export interface Order {
  readonly action: Action;
  readonly answers?: readonly Answer[];
}

interface Table {
  readonly system: System;
  readonly party: Party;
  readonly view: GameView;
  /** Who goes first when no name is given. */
  readonly victim?: string;
}

const SIGNED = /^[+-]\d+$/;
const DICE = /^[\d(]|^d[\d%]/;

const place =
  (position: "area" | "clear" | "held") =>
  (words: Words): Action => ({ kind: "place", members: words.members(), position });
const mark = (as: "found" | "jammed" | "avoided" | "reset") => (): Action => ({ kind: "mark", as });

const PLAIN: Readonly<Record<string, (words: Words, table: Table) => Action>> = {
  next: () => ({ kind: "wait" }),
  wait: (words, { system }) => ({ kind: "wait", rounds: words.span(system) ?? 1 }),
  auto: (words, { victim }) => ({
    kind: "auto",
    approach: oneOf("an approach", words.take() ?? USUAL_APPROACH, APPROACHES),
    member: victim,
  }),
  in: place("area"),
  out: place("clear"),
  held: place("held"),
  found: mark("found"),
  jammed: mark("jammed"),
  avoided: mark("avoided"),
  reset: mark("reset"),
  disarmed: mark("jammed"),
  ruling: (words) => ({ kind: "ruling", text: words.rest() || "made at the table" }),
};

/** What the GM does to one member, or to several alike. */
type Change = (words: Words, table: Table) => (member: string) => Action;

const hurt: Change = (words) => {
  const amount = words.need("The damage", DICE);
  const type = words.take();
  return (member) => ({ kind: "damage", member, amount, type });
};

const setGauge =
  (gauge: string): Change =>
  (words) => {
    const value = words.need("A number, or a change such as +5,", /^[+-]?\d+$/);
    return (member) => ({ kind: "gauge", member, gauge, value: Number(value), relative: SIGNED.test(value) });
  };

const CHANGES: Readonly<Record<string, Change>> = {
  hurt,
  damage: hurt,
  heal: (words, { view }) => {
    const value = Number(words.need("The number of hit points", /^\+?\d+$/));
    const gauge = view.members[0]?.gauges.findLast(({ reserve }) => !reserve)?.id ?? "hp";
    return (member) => ({ kind: "gauge", member, gauge, value, relative: true });
  },
  mod: (words) => {
    const value = Number(words.need("A modifier such as +2", /^[+-]?\d+$/));
    return (member) => ({ kind: "modifier", member, value });
  },
  declare: (words) => {
    const outcome = DECLARED.get(oneOf("a result", words.need("A result"), [...DECLARED.keys()])) ?? "success";
    return (member) => ({ kind: "declare", member, outcome });
  },
  cond: (words, { system }) => {
    const name = [words.need("A condition"), ...words.run(/^(?!for$)\D/)].join(" ");
    words.take(/^for$/);
    const rounds = words.span(system);
    return (member) => ({ kind: "condition", member, name, rounds });
  },
  cure: (words) => {
    const name = words.rest() || words.need("A condition");
    return (member) => ({ kind: "recover", member, name });
  },
};

/** The commands that stand for offers, with the kind of action of each. */
const DEEDS: Readonly<Record<string, Action["kind"]>> = {
  search: "search",
  go: "enter",
  enter: "enter",
  spring: "spring",
  sprung: "spring",
  disable: "disable",
  disarm: "disable",
  open: "open",
  bypass: "bypass",
  attack: "attack",
  leave: "leave",
  drag: "drag",
};

export const VERBS: readonly string[] = [
  ...Object.keys(DEEDS),
  ...Object.keys(PLAIN),
  ...Object.keys(CHANGES),
  "check",
  "sweep",
];

function checksFor(words: Words, table: Table): Order[] {
  const { skills, grades } = table.system.terms;
  const members = words.members(true);
  const typed = words.need("A skill");
  const known = skills.includes(typed)
    ? typed
    : (skills.find((one) => one.startsWith(typed) || typed.startsWith(one)) ?? typed);
  // Where an ability has both a save and a check, the word after it says which.
  const whole = `${known}-${words.take(/^(save|check)$/)}`;
  words.take(/^d[cr]$/);
  const dc = grades ? words.take(/^\d+$/) : words.need("A DC", /^\d+$/);
  const details = detailsIn(words, table);
  const call = { skill: skills.includes(whole) ? whole : known, dc: dc === undefined ? dc : Number(dc) };
  return members.map((member) => withDetails({ kind: "check", member, ...call, traits: details.hints }, details));
}

export function ordersFor(verb: string, words: Words, table: Table, otherVerbs: readonly string[]): Order[] {
  const { view } = table;
  const gauges = view.members[0]?.gauges.map(({ id }) => id) ?? [];
  const plain = own(PLAIN, verb);
  if (plain) return [{ action: plain(words, table) }];
  const change = gauges.includes(verb) ? setGauge(verb) : own(CHANGES, verb);
  if (change) {
    const members = words.members(true);
    return members.map(change(words, table)).map((action) => ({ action }));
  }
  if (verb === "check") return checksFor(words, table);
  if (verb === "sweep") {
    const able = view.members.filter(({ down }) => !down).map(({ name }) => name);
    const members = words.take(/^(all|everyone)$/) ? able : words.members();
    const sides = words.need("The area, such as 40x60,", /^\d+(x\d+)?$/).split("x");
    const area = sides.reduce((product, side) => product * Number(side), 1);
    return [withDetails({ kind: "sweep", members, area }, detailsIn(words, table))];
  }
  if (verb === "search" && words.take(/^(all|everyone)$/)) {
    const details = detailsIn(words, table);
    const searchers =
      view.offers.find(({ action }) => action.kind === "search")?.who ??
      refuse(
        "not-now",
        view.found ? "It has been found already." : "Nobody is left to search.",
        "Name someone to let them search again.",
      );
    return view.members
      .filter(({ name }) => searchers.some((one) => one.name === name))
      .map(({ name }) => withDetails({ kind: "search", member: name }, details));
  }
  const kind = own(DEEDS, verb);
  const offers = /^\d+$/.test(verb)
    ? [view.offers[wholeNumber("The choice", verb, 1, Math.max(1, view.offers.length)) - 1]].filter(
        (offer) => offer !== undefined,
      )
    : view.offers.filter(({ action, label }) =>
        kind ? action.kind === kind : label.toLowerCase().split(/\W+/).includes(verb),
      );
  if (!kind && offers.length === 0) {
    refuse(
      "bad-command",
      `${quote(verb)} is neither a command nor a choice that is open now.`,
      likelyCommand(verb, [...VERBS, ...gauges, ...otherVerbs]),
    );
  }
  return [deedFor(kind, offers, words, table)];
}

/** With no offer to go by, the action is tried all the same, so that the game can say why it cannot be done. */
function deedFor(kind: Action["kind"] | undefined, offers: readonly Offer[], words: Words, table: Table): Order {
  const named = words.peek() === "with" ? undefined : words.maybeMember();
  const details = detailsIn(words, table);
  // A way that is only taken by choice, such as setting it off on purpose, must be asked for by number or by name.
  const meant = kind === "disable" && details.hints.length === 0 ? offers.filter(({ byChoice }) => !byChoice) : offers;
  const fitting = meant.filter(({ label }) => details.hints.every((hint) => label.toLowerCase().includes(hint)));
  if (details.hints.length > 0 && fitting.length === 0) {
    const names = table.view.members.map(({ name }) => name);
    refuse(
      "bad-command",
      `${quote(details.hints.join(" "))} is neither a member nor part of a choice.`,
      suggest(details.hints[0] ?? "", names),
    );
  }
  const open = fitting.filter(({ who }) => who.some(({ name }) => name === named));
  const likely = open.length > 0 ? open : fitting;
  const usual = likely.filter(({ byChoice }) => !byChoice);
  const [offer, other] = usual.length > 0 ? usual : likely;
  if (other && (kind === undefined || kind === "disable" || kind === "open")) {
    const numbers = fitting.map((one) => String(table.view.offers.indexOf(one) + 1));
    const example = [numbers[0], named?.toLowerCase()].filter(Boolean).join(" ");
    refuse(
      "bad-command",
      `That could be choice ${listed(numbers, "or")}.`,
      `Type its number, as in ${quote(example)}.`,
    );
  }
  const first =
    table.victim ??
    table.view.members.find(({ position }) => position !== "clear")?.name ??
    table.view.members[0]?.name;
  const base = offer?.action ?? ({ kind, member: first } as Action);
  const member =
    named ?? (base.kind === "spring" || base.kind === "enter" ? (details.fields.caught?.[0] ?? first) : undefined);
  if (base.kind === "drag" && !base.subject && !details.fields.subject) words.need("The one to drag, after for,");
  return withDetails(member !== undefined && "member" in base ? { ...base, member } : base, details);
}

interface Details {
  readonly fields: {
    manner?: string;
    aid?: string[];
    modifier?: number;
    subject?: string;
    item?: string;
    caught?: string[];
    damage?: string;
    type?: string;
    save?: string;
    dc?: number;
  };
  readonly answers: Answer[];
  /** Words that pick among the offers. */
  readonly hints: string[];
}

/** A search may be ordered when it is no longer on offer, so its usual manners are always known. */
function mannersIn({ system, view, party }: Table): string[] {
  const search = { role: "notice", skill: system.table.searchSkill } as const;
  const usual = system.table.manners(
    search,
    at(party.members, 0),
    { running: false, safeFor: 0 },
    settleRules(system.assumptions),
  );
  return [...view.offers.flatMap((offer) => offer.manners), ...usual.map(({ id }) => id)];
}

function detailsIn(words: Words, table: Table): Details {
  const { system } = table;
  const manners = mannersIn(table);
  const { fields, answers, hints }: Details = { fields: {}, answers: [], hints: [] };
  for (let word = words.take(); word !== undefined; word = words.take()) {
    const outcome = DECLARED.get(word);
    if (outcome) answers.push({ outcome });
    else if (SIGNED.test(word)) fields.modifier = (fields.modifier ?? 0) + Number(word);
    else if (word === "take") fields.manner = `take-${words.need("10 or 20", /^\d+$/)}`;
    else if (manners.includes(word)) fields.manner = word;
    else if (word === "aid") fields.aid = [...(fields.aid ?? []), words.member()];
    else if (word === "for") fields.subject = words.member();
    else if (word === "item") fields.item = words.rest();
    else if (word === "with") fields.caught = words.members();
    else if (word === "rolled") answers.push({ faces: facesIn(words.need("The face", /^\d+$/)) });
    else if (word === "total" || /^=[\d.]*$/.test(word))
      answers.push({ total: Number(word.replace(/^(=|total)/, "") || words.need("The total", /^\d+(\.5)?$/)) });
    else if (word === "save")
      Object.assign(fields, { save: words.need("A save"), dc: Number(words.need("Its DC", /^\d+$/)) });
    else if (DICE.test(word)) fields.damage = word;
    else if (system.terms.damageTypes.includes(word)) fields.type = word;
    else hints.push(word);
  }
  return { fields, answers, hints };
}

const EFFORT = ["manner", "aid", "modifier"] as const;
const TAKES: Partial<Record<Action["kind"], readonly (keyof Details["fields"])[]>> = {
  search: EFFORT,
  disable: EFFORT,
  bypass: EFFORT,
  check: EFFORT,
  spring: ["caught"],
  drag: ["subject"],
  open: EFFORT,
  sweep: ["manner"],
  respond: [...EFFORT, "subject", "item"],
  care: [...EFFORT, "subject"],
  attack: ["modifier", "damage", "type", "save", "dc"],
};

function withDetails(action: Action, { fields, answers }: Details): Order {
  const stray = Object.entries(fields).find(([field]) => !TAKES[action.kind]?.some((taken) => taken === field));
  if (stray) {
    const fix =
      stray[0] === "damage"
        ? `Write "rolled ${/^\d+$/.test(String(stray[1])) ? stray[1] : 14}" for what the die shows, or "total" and the number with its bonus.`
        : 'Type "help" for what each command takes.';
    refuse("bad-command", `${quote(String(stray[1]))} does not go with this command.`, fix);
  }
  // Helpers roll first, and what is typed here is for the one whom they help.
  const helpers = answers.length > 0 ? (fields.aid ?? []).map((): Answer => ({})) : [];
  return { action: { ...action, ...fields }, answers: [...helpers, ...answers] };
}
