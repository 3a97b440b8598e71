import { expect, test } from "vitest";
import { type Action, act, type Game, startGame, viewGame } from "../../src/api/index.ts";
import { plainCopy } from "../../src/common/values.ts";
import { chanceToPass } from "../../src/engine/chances.ts";
import { tableDice } from "../../src/engine/play/dice-source.ts";
import { checkOf } from "../../src/engine/play/effort.ts";
import type { Answer } from "../../src/engine/play/game.ts";
import { liveScene, stageOf } from "../../src/engine/play/live-scene.ts";
import type { CheckRequest } from "../../src/model/check.ts";
import { fitted, type Setting } from "./magic.ts";
import { delvers, type Figures, system } from "./support.ts";

const HOUR = 60;
const DAY = 24 * HOUR;
const FAIL: Answer = { outcome: "failure" };
const PASS: Answer = { outcome: "success" };
const faces = (...rolled: number[]): Answer => ({ faces: rolled });
const SPRING: Action = { kind: "spring", member: "Ana", caught: ["Ana"] };

/** Ana has set the trap off, and Bo has stayed out of it. */
function sprung(name: string, figures: Figures, answers: Answer[], setting: Setting = {}): Game {
  const options = { seed: "harm", party: delvers(figures, {}), rules: setting.rules };
  return act(system, startGame(system, fitted(name, setting), options), SPRING, answers);
}

const ana = (game: Game) => viewGame(system, game).members[0];
const hp = (game: Game) => [ana(game)?.gauges[0]?.left, ana(game)?.gauges[0]?.max];
const conditions = (game: Game) => ana(game)?.conditions.map(({ name }) => name);
const healed = (game: Game) =>
  act(system, game, { kind: "gauge", member: "Ana", gauge: "hp", value: 99, relative: true });
const respond = (game: Game, member: string, response: number, ...answers: Answer[]) =>
  act(system, game, { kind: "respond", member, response, subject: "Ana" }, answers);

/** Waits until so many rounds have passed since the game began, through any interruption. */
function at(game: Game, round: number): Game {
  const rounds = round - game.now.state.round;
  return rounds > 0 ? at(act(system, game, { kind: "wait", rounds }), round) : game;
}

/** Ana's chance of a roll as things stand, or undefined if she may not try it. */
function chance(game: Game, request: CheckRequest): number | undefined {
  const state = plainCopy(game.now.state);
  const check = checkOf(liveScene(stageOf(system, game), state, tableDice(game.seed, state, [], false)), 0, request);
  return check && Number(chanceToPass(check).toFixed(10));
}

const SEARCH: CheckRequest = { role: "notice", skill: "traps" };
const REMOVE: CheckRequest = { role: "disable", skill: "traps" };
const DISPEL: CheckRequest = { role: "disable", skill: "dispel", dc: 5 };
const SHOT: CheckRequest = { role: "attack", skill: "ac", bonus: 3 };
const task = (skill: string, ...traits: string[]): CheckRequest => ({ role: "task", skill, traits });
const resist = (skill: string, ...traits: string[]): CheckRequest => ({ role: "resist", skill, traits });

/** Finds and removes traps on 40%, opens locks on 47%, and hits AC 10 on 9. */
const THIEF = { class: "thief", level: 5, armor: "leather", saves: { poison: 12, spells: 13 } };
const MAGE = { class: "mage", level: 5, armor: "none" };

test("poisonous gas goes on hurting one who lies in it, until they are dragged out", () => {
  let game = sprung("Gas Vent, Poisonous", { hp: 200 }, [FAIL, faces(1, 2, 3, 4)]);
  game = act(system, game, { kind: "condition", member: "Ana", name: "paralyzed" });
  game = act(system, game, { kind: "wait", rounds: 2 }, [faces(6, 6, 6, 6), faces(1, 1, 1, 1)]);
  expect(ana(game)?.damage).toBe(38);
  game = at(act(system, game, { kind: "drag", member: "Bo", subject: "Ana" }), 20);
  expect(ana(game)?.damage).toBe(38);
  expect(viewGame(system, game).pressing).toBe(false);
});

test("one save against poisonous gas halves every round of it", () => {
  const game = sprung("Gas Vent, Poisonous", {}, [PASS, faces(1, 2, 3, 4)]);
  expect(ana(act(system, game, { kind: "wait", rounds: 1 }, [faces(6, 6, 6, 5)]))?.damage).toBe(5 + 11);
});

test("one who saves against blinding gas is blind until they leave it", () => {
  const game = at(sprung("Gas Vent, Blinding", THIEF, [PASS]), 8);
  expect(chance(game, SEARCH)).toBeUndefined();
  expect(chance(at(act(system, game, { kind: "leave", member: "Ana" }), 10), SEARCH)).toBe(0.4);
});

test("two causes of blindness are no worse than one", () => {
  const game = sprung("Gas Vent, Blinding", THIEF, [FAIL]);
  expect(conditions(game)).toEqual(["blinded", "tearblind"]);
  expect(chance(game, REMOVE)).toBe(0.2);
});

test("the blind cannot search, are -4 to hit, and work on traps and locks at a penalty that can be changed", () => {
  const game = sprung("Spell Trigger, Cause Blindness", THIEF, [FAIL]);
  const trials = [SEARCH, REMOVE, task("locks"), task("hit"), task("dex", "easy"), resist("dex", "easy")];
  expect(trials.map((request) => chance(game, request))).toEqual([undefined, 0.2, 0.27, 0.4, 0.45, 0.65]);
  const rules = { "blind-handiwork": 5 };
  expect(chance(sprung("Spell Trigger, Cause Blindness", THIEF, [FAIL], { rules }), REMOVE)).toBe(0.35);
});

test("decaying gas takes 1 hit point an hour, which cannot be healed until it is cured", () => {
  const game = at(sprung("Gas Vent, Decaying", { hp: 60 }, [FAIL]), 48 * HOUR);
  expect(hp(healed(game))).toEqual([12, 12]);
  const cured = at(respond(game, "Bo", 0), 60 * HOUR);
  expect(hp(cured)).toEqual([12, 60]);
  expect(hp(healed(cured))).toEqual([60, 60]);
  expect(ana(at(game, 72 * HOUR))?.dead).toBe(true);
});

test.each(["Diseased", "Parasitically Infested"])("%s corpses kill when a terminal case's days run out", (kind) => {
  const game = sprung(`Corpses, ${kind}, Terminal Affliction`, {}, [faces(1), faces(7)]);
  expect(ana(at(game, 7 * DAY - 1))?.dead).toBe(false);
  expect(ana(at(game, 7 * DAY))?.dead).toBe(true);
  expect(ana(at(respond(at(game, 6 * DAY), "Bo", 0), 20 * DAY))?.dead).toBe(false);
});

test("a mild, acute disease brings weeks without hard work, and then passes", () => {
  let game = sprung("Corpses, Diseased, Acute and Mild Affliction", {}, [faces(1)]);
  expect(chance(game, task("bars"))).toBe(0.04);
  game = at(game, DAY);
  expect(chance(game, task("bars"))).toBeUndefined();
  expect(conditions(at(game, 8 * DAY - 1))).toEqual(["diseased", "ailing"]);
  expect(conditions(at(game, 22 * DAY))).toEqual([]);
});

test("a severe, chronic disease halves hit points, and comes back until it is cured", () => {
  const left = (game: Game) => game.now.state.round + (ana(game)?.conditions.at(-1)?.rounds ?? 0);
  const abed = at(sprung("Corpses, Diseased, Chronic and Severe Affliction", {}, [faces(1)]), DAY);
  expect(hp(healed(abed))).toEqual([10, 10]);
  const weak = at(abed, left(abed));
  expect(hp(healed(weak))).toEqual([20, 20]);
  const well = at(weak, left(weak));
  const relapse = well.now.state.round + 28 * DAY;
  expect([abed, weak, well, at(well, relapse)].map((game) => conditions(game)?.at(-1))).toEqual([
    "bedridden",
    "ailing",
    "incubating",
    "bedridden",
  ]);
  expect(conditions(at(respond(well, "Bo", 0), relapse))).toEqual([]);
});

test("Cause Disease wastes hit points and STR to a tenth, and kills when its days run out", () => {
  const caught = [FAIL, faces(3), faces(2)];
  const game = sprung("Spell Trigger, Cause Disease", {}, caught);
  expect([29, 30, 80, DAY].map((round) => hp(at(game, round))[0])).toEqual([20, 19, 14, 2]);
  // An easy check passes on one face more than the score.
  expect([79, 80, DAY].map((round) => chance(at(game, round), task("str", "easy")))).toEqual([0.65, 0.6, 0.15]);
  expect(ana(at(game, 3 * DAY - 1))?.dead).toBe(false);
  expect(ana(at(game, 3 * DAY))?.dead).toBe(true);
  expect(ana(at(respond(at(game, 80), "Bo", 0), 20 * DAY))).toMatchObject({ dead: false, damage: 6, conditions: [] });
  const mild = sprung("Spell Trigger, Cause Disease", {}, caught, { rules: { "caused-disease": "passes" } });
  expect(ana(at(mild, 20 * DAY))).toMatchObject({ dead: false, conditions: [] });
});

test("amnesia keeps a mage from Dispel Magic and from searching by spell, until it fades", () => {
  const game = sprung("Gas Vent, Amnesia Inducing", MAGE, [FAIL], { rules: { search: "spell" } });
  expect([chance(game, DISPEL), chance(game, SEARCH)]).toEqual([undefined, 0.15]);
  expect([chance(at(game, HOUR), DISPEL), chance(at(game, HOUR), SEARCH)]).toEqual([0.5, 1]);
  const search: Action = { kind: "search", member: "Ana", manner: "spell" };
  const { events } = act(system, sprung("Gas Vent, Amnesia Inducing", MAGE, [FAIL]), search).now;
  expect(events.map(({ text }) => text).join()).toContain("unable to cast (spell): failure");
});

test.each([
  [[4, 5], 0.4, 0.47, 0.65],
  [[5, 5], 0.3, 0.42, 0.55],
  [[6, 6], 0.25, 0.37, 0.45],
])("a blade in a container that rolls %o tells on handiwork, and not on searching or dodging", (dice, ...expected) => {
  const game = sprung("Scything Blade in Container", THIEF, [faces(...dice)]);
  expect([REMOVE, task("locks"), task("dex", "easy")].map((request) => chance(game, request))).toEqual(expected);
  expect([SEARCH, resist("dex", "easy")].map((request) => chance(game, request))).toEqual([0.4, 0.65]);
});

test("energy drain takes a level's hit points, saves, attack rolls and skills", () => {
  const game = sprung("Glyph of Warding, Energy Drain", { ...THIEF, hp: 18 }, [FAIL]);
  // The usual thief has 18 hit points at level 5, and 14 at level 4.
  expect(hp(game)).toEqual([14, 14]);
  expect(hp(healed(game))).toEqual([14, 14]);
  const trials = [resist("poison"), resist("spells"), task("hit"), REMOVE, task("locks"), task("climb")];
  expect(trials.map((request) => chance(game, request))).toEqual([0.4, 0.3, 0.5, 0.35, 0.42, 0.93]);
  expect(chance(sprung("Spell Trigger, Energy Drain", MAGE, []), DISPEL)).toBeUndefined();
});

test("drains add up, and kill below level 1", () => {
  const again = (game: Game) => act(system, act(system, game, { kind: "mark", as: "reset" }), SPRING);
  const twice = again(sprung("Spell Trigger, Energy Drain", {}, [], { rules: { "drained-hp": 4 } }));
  expect(hp(healed(twice))).toEqual([12, 12]);
  expect(ana(twice)?.dead).toBe(false);
  expect(ana(again(twice))?.dead).toBe(true);
});

test.each<[string, number, Figures, CheckRequest, number]>([
  ["STR", 1, {}, task("doors"), 1 / 6],
  ["INT", 2, {}, task("int", "easy"), 0.2],
  ["WIS", 3, {}, resist("spells", "mental"), 0.1],
  ["DEX", 4, {}, SHOT, 0.6],
  ["CON", 5, {}, resist("shock"), 0.35],
  ["a dwarf's CON", 5, { race: "dwarf" }, resist("poison"), 0.25],
])("a curse that makes %s 3 tells on what leans on it", (_score, face, figures, request, expected) => {
  expect(chance(sprung("Bestow Curse", figures, [FAIL, faces(1), faces(face)]), request)).toBeCloseTo(expected, 8);
});

test("one who stays in a place of antipathy loses 1 DEX a round, and at most 4", () => {
  const game = sprung("Spell Trigger, Antipathy", {}, [PASS]);
  expect([0, 1, 4, 9].map((round) => chance(at(game, round), task("dex", "easy")))).toEqual([0.65, 0.6, 0.45, 0.45]);
});

test("a neglected geas kills, and a neglected quest costs 1 on saves for each day", () => {
  const named: Action = { kind: "ruling", text: "Fetch the crown." };
  const geased = act(system, sprung("Spell Trigger, Geas", {}, []), named);
  expect(ana(at(geased, 30 * DAY))?.dead).toBe(false);
  const straying = respond(geased, "Ana", 0, faces(2));
  expect(ana(at(straying, 15 * DAY))?.dead).toBe(true);
  expect(ana(at(respond(at(straying, 13 * DAY), "Ana", 1), 30 * DAY))?.dead).toBe(false);
  const quested = respond(act(system, sprung("Spell Trigger, Quest", {}, [FAIL]), named), "Ana", 0);
  expect([HOUR, 3 * DAY + HOUR].map((round) => chance(at(quested, round), resist("poison")))).toEqual([0.4, 0.25]);
});

test("armor and a shield that gas has eaten no longer protect", () => {
  // A level 3 fighter hits AC 4 on 14, AC 5 on 13, AC 9 on 9 and AC 10 on 8.
  const eaten = (...saves: Answer[]) => chance(sprung("Gas Vent, Corroding", { shield: true, ac: 4 }, saves), SHOT);
  expect([eaten(PASS, PASS), eaten(PASS, FAIL), eaten(FAIL, PASS), eaten(FAIL, FAIL)]).toEqual([0.35, 0.4, 0.6, 0.65]);
});

test("wooden armor is 3 worse, and the nauseated lose shield and DEX", () => {
  expect(chance(sprung("Transmute Metal to Wood", {}, [faces(1)]), SHOT)).toBe(0.55);
  expect(chance(sprung("Gas Vent, Nauseating", { shield: true, dex: 16, ac: 2 }, [FAIL]), SHOT)).toBe(0.4);
});

test("half the spells of one whom an Unholy Word deafens fail", () => {
  // Level 12 against level 5 is 85%.
  expect(chance(sprung("Unholy Word", { ...MAGE, level: 12 }, []), DISPEL)).toBe(0.42);
});

test("hot armor can be cooled only where there is water", () => {
  expect(() => respond(sprung("Heat Metal", {}, []), "Bo", 0)).toThrow(/no call to plunge/);
  expect(ana(at(respond(sprung("Heat Metal", {}, [], { set: { relief: 1 } }), "Bo", 0), 10))?.damage).toBe(0);
});
