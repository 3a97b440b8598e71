import { describe, expect, test } from "vitest";
import { cardFor, defaultParty, findTrap, odds, rollTraps } from "../../src/api/index.ts";
import { settleRules } from "../../src/engine/rules.ts";
import { designOf } from "../../src/systems/oldskull/assemble.ts";
import { agreeingSites, kindOf } from "../../src/systems/oldskull/beats/index.ts";
import { SETTINGS } from "../../src/systems/oldskull/beats/places.ts";
import { TRIGGER_BEATS } from "../../src/systems/oldskull/beats/triggers.ts";
import { compendium } from "../../src/systems/oldskull/compendium.ts";
import { MONSTERS } from "../../src/systems/oldskull/tables/monsters.ts";
import { system } from "./support.ts";

const party = (level: number) => defaultParty(system, level);
const ROLLED = [1, 4, 8, 14].flatMap((level) => rollTraps(system, { seed: "beats", party: party(level), count: 200 }));
const having = (pattern: RegExp) => {
  const found = ROLLED.filter(({ id }) => pattern.test(id));
  expect(found.length).toBeGreaterThan(5);
  return found;
};

test("every trap of the compendium has beats, and somewhere to be rolled", () => {
  const rules = settleRules(system.assumptions);
  for (const listing of compendium().values())
    expect(agreeingSites(kindOf(listing.entry.name), designOf({ listing }, rules)), listing.key).not.toEqual([]);
});

test("a rolled trap has every beat, and its id brings it back", () => {
  for (const trap of ROLLED) {
    const { purpose, clue, closerLook, afterwards, workarounds, click, type } = trap;
    expect([purpose, clue, closerLook, afterwards].every(Boolean), trap.id).toBe(true);
    expect(workarounds?.flatMap((way) => way.split(", or ")).length, trap.id).toBeGreaterThan(1);
    if (type !== "scenery") expect(click?.text, trap.id).toBeTruthy();
    expect(findTrap(system, trap.id)).toEqual(trap);
  }
});

test("the book's trap has no click, and the beats change neither its rules nor its odds", () => {
  const [book, rolled] = ["", ".sign-1"].map((sign) => findTrap(system, `deadfall.at-corridor.by-tripwire${sign}`));
  expect(book.click).toBeUndefined();
  expect(rolled.click).toMatchObject({ helps: ["dive aside"], hurts: ["drop flat"] });
  expect(cardFor(system, rolled).sections.find(({ id }) => id === "click")?.lines[0]).toMatch(/our addition/i);
  for (const field of ["effects", "notice", "disable", "level"]) expect(rolled[field]).toEqual(book[field]);
  expect(rolled.trigger).toEqual({ ...book.trigger, label: "a tripwire near the bend in the passage" });
  const figures = (trap) => odds(system, trap, { party: party(1) }).members;
  expect(figures(rolled)).toEqual(figures(book));
});

test("a trap too slight to hurt has something at stake, labelled as ours, and the book's trap has not", () => {
  const slight =
    /\/(corpse|skeleton|scorch-mark|deactivated-trap|dart-trap|trap-with-failing-trigger|[a-z-]+-(beckons-nothing|alerts-monsters)|spell-trigger-(fog-cloud|faerie-fire|blight|cause-light-wounds))\.|-post/;
  for (const trap of having(slight)) {
    const ruling = cardFor(system, trap).sections.find(({ label }) => label === "Ruling");
    expect(ruling?.lines[0], trap.id).toMatch(/\(Our addition, not in the odds\.\)$/);
    expect(ruling?.folded, trap.id).toBeUndefined();
    expect(findTrap(system, trap.id.replace(/\.sign-\d+$/, "")).notes).not.toHaveProperty(["Ruling"]);
  }
});

describe("the parts of a rolled trap agree", () => {
  test("nothing that is built into a wall or a roof is on a corpse", () => {
    for (const { type, id } of having(/at-corpse/))
      expect(["barrier", "blow", "deadfall", "projectile", "gas", "burn", "alarm"], id).not.toContain(type);
  });

  test("a corridor block is rolled only in a passage, though an older id still puts it anywhere", () => {
    expect(() => findTrap(system, "corridor-block-short-reset.at-corpse.sign-1")).toThrow(/makes no sense/);
    expect(findTrap(system, "corridor-block-short-reset.at-corpse").name).toMatch(/Corridor Block/);
  });

  test("what drifts or lies in the open has signs of its own, and none of its site's", () => {
    const stock = Object.values(SETTINGS).flatMap(({ signs }) => signs);
    for (const { id, clue } of having(/dweomer|gas-cloud|caltrops|oil-spilled|pit-.*-open/))
      if (!id.includes(".by-"))
        expect(
          stock.filter((sign) => clue.includes(sign)),
          id,
        ).toEqual([]);
  });

  test("only a watcher is bribed or blinded, and no watcher is fooled by a barrel or a rat", () => {
    for (const { id, workarounds = [], trigger } of ROLLED) {
      const ways = workarounds.join(" ");
      if (/disguise|dressed as|bribe|spy hole/.test(ways)) expect(trigger.kind, id).toBe("manual");
      if (trigger.kind === "manual") expect(ways, id).not.toMatch(/barrel|\brat\b|goat|step over|send something/i);
    }
  });

  test("what is set off by handling is not stepped over", () => {
    for (const { id, workarounds = [], trigger } of having(/at-(door|container|treasure|corpse)/))
      if (trigger.kind === "touch") expect(workarounds.join(" "), id).not.toMatch(/(step|stride) (over|around)/i);
  });

  test("a needle has no timer or watcher, and a forgotten room has no guard", () => {
    for (const { id, trigger } of having(/needle/)) expect(trigger.kind, id).toBe("touch");
    for (const { id } of having(/at-secret-room/)) expect(id).not.toMatch(/-post/);
  });

  test("no sentence of a clue or a closer look opens on a pronoun that could point into another piece", () => {
    for (const { id, clue, closerLook } of ROLLED)
      for (const text of [clue, closerLook]) expect(text, id).not.toMatch(/^(It|Its|They|Their) (?!is as cold|smells)/);
    for (const { signs } of Object.values(TRIGGER_BEATS))
      for (const text of signs.flat()) expect(text).not.toMatch(/(^|\. )(It|Its|They|Their)\b/);
  });

  test("where no monster is in earshot, none comes afterwards", () => {
    for (const { id, afterwards } of having(/beckons-nothing/)) expect(afterwards, id).toMatch(/^No(thing|body) comes/);
  });

  test("a timer's delay is on the card once, even where the trap harms nobody", () => {
    for (const trap of having(/by-(fuse|hourglass|water-clock)/)) {
      const inSight = cardFor(system, trap).sections.flatMap(({ lines, folded }) => (folded ? [] : lines));
      expect(inSight.join(" ").match(/after 2 rounds, |goes off 2 rounds after/gi), trap.id).toHaveLength(1);
    }
  });

  test("a timer waits only where its victims stay, or where it brings creatures or raises the alarm", () => {
    for (const { id, type } of having(/by-(fuse|hourglass|water-clock|clockwork-timer|flood-timer|delayed)/)) {
      expect(["spell", "net", "barrier"], id).not.toContain(type);
      if (!/alarm|monster-cage/.test(id)) expect(id).toMatch(/at-(door|container|treasure|feature)/);
    }
  });

  test("a room that anyone can walk out of has something in it to stay for", () => {
    const rating = findTrap(system, "ceiling-crushing-avoidable").level ?? 0;
    const rooms = rollTraps(system, { seed: "rooms", party: party(12), rating, count: 200 }).filter(({ id }) =>
      /-avoidable/.test(id),
    );
    expect(rooms.length).toBeGreaterThan(5);
    for (const { id } of rooms) expect(id).toMatch(/at-(feature|treasure|container)/);
  });

  test("no cage holds a swarm or a slime, no open pit holds a flier, and every table has something that they can", () => {
    for (const { id } of having(/monster-cage|pit-.*lair/))
      expect(id).not.toMatch(/swarm|ghost|cage.*(slime|large-centipede)/);
    for (const { id } of ROLLED.filter((trap) => /pit-.*lair/.test(trap.id)))
      expect(id).not.toMatch(/stryx|wasp|harp|gargoyle|faerie/);
    for (const { cannotHold } of ["Monster Cage", "Pit, Monster Lair"].map(kindOf))
      for (const rows of MONSTERS) expect(rows.some(([, name]) => cannotHold?.test(name) === false)).toBe(true);
  });

  test("nobody keeps watch over a trap that nobody will come to", () => {
    for (const { id } of having(/(alarm|net.*)-beckons-nothing/)) expect(id).not.toMatch(/-post|faerie|bypass/);
  });

  test("nobody is told to go and work on a trap whose trigger would sense them coming", () => {
    for (const { id, workarounds = [] } of having(/by-\w+-(detection|post)/))
      expect(workarounds.join(" "), id).not.toMatch(
        /\b(wrap|wax|shore|plug|hammer|wedge|scuff|pack|seal|lift|brace the)\b/i,
      );
  });

  test("an id that a roll no longer gives still brings back its trap", () => {
    const { effects } = findTrap(system, "portcullis-iron.at-secret-room.by-delayed-mechanism.sign-5");
    expect(effects).toMatchObject([{ kind: "delay", rounds: "timer" }]);
  });

  test("no missile waits on a timer for a victim who has walked on", () => {
    for (const { id, parameters } of having(/(arrow|bolt|dart|javelin|spear)-trap/))
      expect(parameters?.timer, id).toBeUndefined();
  });

  test("a timer's click offers no move, since no roll follows it", () => {
    for (const { id, click } of having(/by-(fuse|hourglass)/))
      expect(click, id).toMatchObject({ helps: [], hurts: [] });
  });
});

test.each([1, 5])("200 separate rolls at level %i hold 150 clues, whatever their sites are called", (level) => {
  const spot =
    /a bend in the passage|the (far door|back wall|middle stair|door)|an? (chest|silver idol|altar|dead traveler)/g;
  const members = party(level);
  const clues = Array.from(
    { length: 200 },
    (_, seed) => rollTraps(system, { seed: `${seed}`, party: members })[0].clue,
  );
  expect(new Set(clues.map((clue) => clue.replace(spot, ""))).size).toBeGreaterThanOrEqual(150);
});

test("a card keeps in sight what the table needs, and folds the rest", () => {
  const { sections } = cardFor(system, findTrap(system, "cage-falling-iron.at-room.by-key-bypass.warning.sign-1"));
  const labels = (folded: boolean) => sections.filter((one) => !!one.folded === folded).map(({ label }) => label);
  expect(labels(false)).toEqual(expect.arrayContaining(["Clue", "Warning", "Where", "Trigger", "Effect", "Avoid"]));
  // It can be lifted once it has fallen, and it resets by the clock.
  expect(labels(false)).toEqual(expect.arrayContaining(["Disable", "Reset"]));
  expect(labels(true)).toEqual(expect.arrayContaining(["Purpose", "Notice", "Bypass", "Break", "In full"]));
});
