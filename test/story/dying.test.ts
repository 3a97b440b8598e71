import { describe, expect, test } from "vitest";
import { defaultParty, findTrap, loadSystem, makeParty, odds } from "../../src/api/index.ts";
import { autoPlay, band, blow, dnd5e, each, everyone, HELD, rig } from "./support.ts";

const FACES = [
  [0.05, "revives"],
  [0.5, "passes"],
  [0.4, "fails"],
  [0.05, "fumbles"],
];

/** A death save, as the states that it leads to. A state is [passed, failed], "safe" or "dead". */
function afterSave(state) {
  if (typeof state === "string") return [[1, state]];
  const [passed, failed] = state;
  return FACES.map(([chance, face]) => {
    if (face === "revives" || (face === "passes" && passed === 2)) return [chance, "safe"];
    if (face === "passes") return [chance, [passed + 1, failed]];
    const now = failed + (face === "fumbles" ? 2 : 1);
    return [chance, now >= 3 ? "dead" : [passed, now]];
  });
}

/** The chance that the last of these patients dies, when one helper tends the first who is dying, from round `wait` on. */
function lastDies(states, aid, wait = 0) {
  if (typeof states.at(-1) === "string") return Number(states.at(-1) === "dead");
  const saves = (now) =>
    now
      .reduce(
        (cases, state) =>
          cases.flatMap(([chance, list]) => afterSave(state).map(([p, to]) => [chance * p, [...list, to]])),
        [[1, []]],
      )
      .reduce((sum, [chance, next]) => sum + chance * lastDies(next, aid, wait - 1), 0);
  const first = states.findIndex((state) => typeof state !== "string");
  const helped = wait > 0 ? 0 : aid;
  return helped * saves(states.with(first, "safe")) + (1 - helped) * saves(states);
}

const DYING = [0, 0];
/** Medicine +0 against DC 10. */
const AID = 0.55;

describe("fifth edition", () => {
  const drop = rig(dnd5e, [blow(25)]);

  test.each(["reacting", "sprung"])(
    "under %s, a lone character whom one blow drops dies 0.404875 of the time",
    (approach) => {
      const { members, party, exact } = odds(dnd5e, drop, { party: band({}), approach });
      expect(members[0]).toMatchObject({ down: 1, dead: 0, meanDamage: 25 });
      expect(members[0].finallyDead).toBeCloseTo(0.404875, 12);
      expect(party.anyFinallyDead).toBeCloseTo(0.404875, 12);
      expect(lastDies([DYING], 0)).toBeCloseTo(0.404875, 12);
      expect(exact).toBe(true);
    },
  );

  test("a friend tries first aid before each death save", () => {
    const [ana] = odds(dnd5e, drop, { party: band({}, {}) }).members;
    expect(ana.finallyDead).toBeCloseTo(lastDies([DYING], AID), 12);
  });

  test("one helper tends two in turn, so the second waits", () => {
    const { members } = odds(dnd5e, rig(dnd5e, [everyone(blow(25))]), { party: band({}, {}, { hp: 100 }) });
    expect(members[0].finallyDead).toBeCloseTo(lastDies([DYING], AID), 12);
    expect(members[1].finallyDead).toBeCloseTo(lastDies([DYING, DYING], AID), 12);
  });

  test.each([1, 3])("help takes %i rounds to reach someone in a pit", (rounds) => {
    const pit = rig(dnd5e, [HELD, blow(25)]);
    const [ana] = odds(dnd5e, pit, { party: band({}, {}), rules: { "reach-rounds": rounds } }).members;
    expect(ana.finallyDead).toBeCloseTo(lastDies([DYING], AID, rounds), 12);
  });

  test("a stunned friend helps once they come round", () => {
    const stun = { kind: "condition", name: "stunned", duration: { amount: 2, unit: "round" } };
    const [ana] = odds(dnd5e, rig(dnd5e, [everyone(blow(25), stun)]), { party: band({}, { hp: 100 }) }).members;
    expect(ana.finallyDead).toBeCloseTo(lastDies([DYING], AID, 2), 12);
  });

  test("nobody can help one who has been taken elsewhere", () => {
    const gone = rig(dnd5e, [{ kind: "condition", name: "gone" }, blow(25)], {
      conditions: { gone: { about: "far away", away: true } },
    });
    expect(odds(dnd5e, gone, { party: band({}, {}) }).members[0].finallyDead).toBeCloseTo(0.404875, 12);
  });

  test("a hit at 0 hit points is a failed death save", () => {
    // Dropped at once, then a save, then a hit: only a fumble has made three failures by then.
    const twice = rig(dnd5e, [HELD, blow(20), each(1, blow(1))]);
    expect(odds(dnd5e, twice, { party: band({}) }).members[0].dead).toBeCloseTo(0.05, 12);
  });

  test("a grinder that holds its victim for twenty rounds kills almost every time", () => {
    const grinder = rig(dnd5e, [HELD, each(20, blow(10))]);
    const { members, summary } = odds(dnd5e, grinder);
    expect(members[0].dead).toBeGreaterThan(0.99);
    expect(summary).toBe("Fighter dies almost every time.");
    expect(autoPlay(dnd5e, grinder, { seed: "1" }).members[0].dead).toBe(true);
  });

  test("when all four are dropped, the deaths are binomial", () => {
    const { party } = odds(dnd5e, rig(dnd5e, [everyone(blow(25))]), { party: band({}, {}, {}, {}) });
    const p = 0.404875;
    [1, 4, 6, 4, 1].forEach((ways, count) => {
      expect(party.deaths[count]).toBeCloseTo(ways * p ** count * (1 - p) ** (4 - count), 12);
    });
  });
});

describe("Oldskull", async () => {
  const system = await loadSystem("oldskull");
  const delvers = (count) =>
    makeParty(
      system,
      ["Ana", "Bo"].slice(0, count).map((name) => ({ name, class: "fighter", level: 1, hp: 8 })),
    );
  const fate = (effects, count) => odds(system, rig(system, effects), { party: delvers(count) }).members[0];

  test("the fallen bleed to death alone, and live with a friend", () => {
    expect(fate([blow(17)], 1)).toMatchObject({ dead: 0, finallyDead: 1 });
    expect(fate([blow(17)], 2)).toMatchObject({ dead: 0, finallyDead: 0 });
  });

  test("at -9 in a pit, the round that help takes is one too many", () => {
    expect(fate([HELD, blow(17)], 2).finallyDead).toBe(1);
    expect(fate([HELD, blow(16)], 2).finallyDead).toBe(0);
  });

  test("two blows in one round are one, and a blow in a later round kills the fallen", () => {
    expect(fate([blow(8), blow(1)], 2).finallyDead).toBe(0);
    expect(fate([HELD, blow(8), each(1, blow(1))], 2).dead).toBe(1);
  });
});

describe("Starfinder", async () => {
  const system = await loadSystem("starfinder");
  const party = makeParty(system, [{ name: "Ana", class: "soldier", level: 1, stamina: 5, hp: 10, resolve: 4 }]);

  test("the dying spend Resolve to stabilize, and die without it", () => {
    const drop = rig(system, [blow(16)]);
    expect(odds(system, drop, { party }).members[0].finallyDead).toBe(0);
    expect(odds(system, drop, { party, wounds: { Ana: { resolve: 0 } } }).members[0].finallyDead).toBe(1);
  });

  test("each round's hit and each recovery cost a point, so four last two more hits", () => {
    const dead = (rounds) => odds(system, rig(system, [HELD, blow(15), each(rounds, blow(1))]), { party }).members[0];
    expect(dead(1)).toMatchObject({ dead: 0, finallyDead: 0 });
    expect(dead(2)).toMatchObject({ dead: 0, finallyDead: 1 });
    expect(dead(3)).toMatchObject({ dead: 1 });
  });

  test.each(["reacting", "sprung"])("under %s, a game that plays itself leaves nobody dying", (approach) => {
    const trap = findTrap(system, "nanoflechette");
    const members = ["1", "2", "3", "4"].flatMap(
      (seed) => autoPlay(system, trap, { seed, party: defaultParty(system, 7) }, approach).members,
    );
    expect(members.some(({ down }) => down)).toBe(true);
    expect(members.filter(({ plight }) => plight === "dying")).toEqual([]);
  });
});
