import { describe, expect, test } from "vitest";
import { readGame, writeGame } from "../../src/api/formats.ts";
import { act, rollDue, startGame, viewGame } from "../../src/api/index.ts";
import { alone, system, trap } from "./sums.ts";

/** Ash and one trap. Each number given with a step is the total of a roll, bonus and all. */
function table(id, more = {}, rules = {}) {
  let game = startGame(system, trap(id), { seed: "play", party: alone(more), rules });
  const view = () => viewGame(system, game);
  const offer = (words) => view().offers.find(({ label }) => label.toLowerCase().includes(words));
  const actionOf = (step) => (typeof step === "string" ? offer(step).action : step);
  return {
    view,
    offer,
    ash: () => view().members[0],
    log: () =>
      view()
        .events.map(({ text }) => text)
        .join("\n"),
    due: (step, ...totals) =>
      rollDue(
        system,
        game,
        actionOf(step),
        totals.map((total) => ({ total })),
      ),
    play(step, ...totals) {
      game = act(
        system,
        game,
        actionOf(step),
        totals.map((total) => ({ total })),
      );
    },
  };
}

const FOUND = { kind: "mark", as: "found" };
const SPRING = { kind: "spring", member: "Ash" };
const NEXT = { kind: "wait" };

describe("dealing with a trap that is found", () => {
  test("disarming does nothing on a Partial Success, and sets it off on less", () => {
    const { play, view } = table("Suspended Bucket");
    play(FOUND);
    play("slip the cord", 13);
    expect(view().status).toBe("armed");
    play("slip the cord", 12, 4, 8);
    expect(view()).toMatchObject({ status: "spent", members: [{ damage: 3 }] });
  });

  test("study never sets it off, tells more the better it goes, and gives advantage against the Deafening Alarm", () => {
    const { play, view, log, due } = table("Deafening Alarm", { skills: { mechanics: 3 } });
    play(FOUND);
    play("learn", 5);
    expect(view().status).toBe("armed");
    expect(due(SPRING, 4, 1).dice).toBe("2d10");
    play("learn", 20);
    expect(log()).toContain("how it works and where its trigger is");
    play("learn", 25);
    expect(log()).toContain("how it works, its damage and where its trigger is");
    expect(due(SPRING, 4, 1).dice).toBe("max(2d10, 2d10)");
    play(SPRING, 4, 1, 14);
    expect(view().members[0].conditions).toEqual([{ name: "deafened", rounds: 20 }]);
  });

  test("an arcane trap is studied with Arcana", () => {
    const { play, offer } = table("flash.arcane");
    play(FOUND);
    expect(offer("learn").label).toContain("Arcana DR 15");
  });

  test("setting it off from a distance hurts nobody, and buys the time until it resets", () => {
    const { play, view } = table("flame-spout.reset-5");
    play(FOUND);
    play("from a distance");
    expect(view()).toMatchObject({ status: "spent", resetsIn: 4, members: [{ damage: 0 }] });
    play("wait until it resets");
    expect(view().status).toBe("armed");
  });

  test("an alarm that is set off from a distance still rings", () => {
    const { play, log } = table("Alarm");
    play(FOUND);
    play("from a distance");
    expect(log()).toContain("The noise carries 30 m.");
  });

  test("the mechanism can be broken, less its Armor", () => {
    const { play, view } = table("Flame Spout");
    play(FOUND);
    play("attack", 8);
    play("attack", 5);
    expect(view().status).toBe("armed");
    play("attack", 3);
    expect(view().status).toBe("disabled");
  });

  test.each([
    ["at-once", 15],
    ["counts-down", 0],
  ])("with botched-timer=%s, a botched timer has dealt %i", (value, damage) => {
    const { play, ash } = table("Explosion", {}, { "botched-timer": value });
    play(FOUND);
    play("jam the timer", 3, 4, 20);
    expect(ash().damage).toBe(damage);
  });
});

describe("a trap that has gone off", () => {
  test("bracing the Crushing Walls delays the first crush by as long as the brace holds", () => {
    const { play, ash } = table("crushing-walls.brace-2", { hp: 100 });
    play(SPRING, 4);
    play("brace");
    for (let round = 0; round < 4; round++) play(NEXT);
    expect(ash().damage).toBe(0);
    play(NEXT, 30);
    expect(ash()).toMatchObject({ damage: 29, conditions: [{ name: "squeezed" }] });
  });

  test("cutting the wire does not stop the gas, and jamming the mechanism does", () => {
    const { play, offer, view } = table("poison-gas.tripwire", { skills: { "thieving-tools": 2 } });
    play(SPRING);
    expect(offer("cut the wire")).toBeUndefined();
    play("jam the mechanism", 20);
    expect(view().status).toBe("disabled");
  });

  test("the Hunting Trap costs 1 for a failure, and a second turn for a Partial Success", () => {
    const { play, ash, offer } = table("Hunting Trap");
    play(SPRING, 4, 6);
    play("pry", 14);
    expect(ash()).toMatchObject({ damage: 6, position: "held" });
    play(NEXT);
    play("pry", 15);
    play(NEXT);
    expect([ash().position, offer("pry")]).toEqual(["held", undefined]);
    play(NEXT);
    expect(ash()).toMatchObject({ damage: 6, position: "clear", conditions: [] });
  });

  test.each([
    ["cut the cord", []],
    ["attack", [12]],
  ])("the snare drops its victim prone: %s", (deed, totals) => {
    const { play, ash } = table("Suspension Snare", { weapon: "2d8" });
    play(SPRING, 4);
    play(deed, ...totals);
    expect(ash()).toMatchObject({ position: "clear", conditions: [{ name: "prone" }] });
  });

  test("a Partial Success against the prison gives advantage on the first try to get out, and no later one", () => {
    const { play, due } = table("Sudden Prison");
    play(SPRING, 19);
    expect(due("force a way").dice).toBe("max(2d10, 2d10)");
    play("force a way", 17);
    expect(due("force a way").dice).toBe("2d10");
  });

  test("a flash blinds until the end of the next turn", () => {
    const { play, ash } = table("Flash");
    play(SPRING, 4);
    expect(ash().conditions).toEqual([{ name: "blinded", rounds: 1 }]);
    play(NEXT);
    expect(ash().conditions).toEqual([]);
  });
});

test("Health that ends in a half can be set to a whole number, and the game still saves", () => {
  const start = startGame(system, trap("Pit"), { seed: "half", party: alone({ hp: 10.5, rdef: 0 }) });
  const healed = act(system, start, { kind: "gauge", member: "Ash", gauge: "hp", value: 5 });
  const hurt = (amount) => act(system, healed, { kind: "damage", member: "Ash", amount });
  expect(viewGame(system, hurt("4")).members[0]).toMatchObject({ down: false, gauges: [{ left: 1 }] });
  expect(viewGame(system, hurt("5")).members[0]).toMatchObject({ down: true, gauges: [{ left: 0 }] });
  expect(readGame(system, writeGame(system, hurt("5")), "game.json").now.state).toEqual(hurt("5").now.state);
});

describe("Enduring", () => {
  const dropped = () => {
    const game = table("Rolling Boulder", { wis: 4 });
    game.play(SPRING, 4, 29);
    return game;
  };

  test("the better save is rolled once a round against the blow, and the second failure kills", () => {
    const { play, ash, due } = dropped();
    expect(ash()).toMatchObject({ down: true, dead: false, plight: "Enduring" });
    expect(due(NEXT)).toMatchObject({ target: "DR 24", dice: "min(3d10, 3d10)", bonus: 4 });
    play(NEXT, 10);
    expect(ash()).toMatchObject({ dead: false, plight: "Enduring with one failure" });
    play(NEXT, 24);
    expect(ash()).toMatchObject({ dead: false, plight: "Enduring with one failure" });
    play(NEXT, 10);
    expect(ash().dead).toBe(true);
  });

  test("a hit is a failure, and healing ends it", () => {
    const { play, ash } = dropped();
    play({ kind: "damage", member: "Ash", amount: "6" });
    expect(ash().plight).toBe("Enduring with one failure");
    play({ kind: "gauge", member: "Ash", gauge: "hp", value: 3, relative: true });
    expect(ash()).toMatchObject({ down: false, conditions: [], gauges: [{ name: "Health", left: 3 }] });
  });

  test("a lasting trap's hit is counted once", () => {
    const { play, ash } = table("Burning Surface", { hp: 10 });
    play(SPRING, 4, 16, 6);
    expect(ash()).toMatchObject({ dead: false, plight: "Enduring with one failure" });
    play(NEXT, 6);
    expect(ash().dead).toBe(true);
  });
});
