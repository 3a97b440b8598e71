import { describe, expect, test } from "vitest";
import { act, startGame } from "../../src/api/index.ts";
import { importText } from "../../src/formats/import/import.ts";
import { alone, band, fails, saveForHalf, system } from "./support.ts";

/** The traps here are made up, in the forms of their sources. */

function read(text: string) {
  const { pack, unread } = importText(system, text, "traps.md");
  const [trap] = pack.traps;
  if (!trap) throw new Error("No trap was read");
  return {
    trap,
    traps: pack.traps,
    tables: pack.tables,
    unread: unread.map(({ text, why }) => `${text} ${why}`).join("\n"),
  };
}

describe("donjon's lines", () => {
  const line = (rest: string) => `Kettle: DC 14 to find, DC 17 to disable${rest}`;

  test("a save is given an ability, and the guess is listed", () => {
    const { trap, unread } = read(
      line(
        ";\n  affects all targets within 15 ft., DC 13 save or take 3d10 thunder damage\n  and become deafened for 1d4 rounds; apprentice tier, deadly",
      ),
    );
    expect(trap).toMatchObject({ name: "Kettle", level: 1, type: "deadly", notice: { dc: 14 }, disable: [{ dc: 17 }] });
    const fate = alone(trap, { saves: { con: 2 } });
    expect([fate.meanDamage, fate.conditions.deafened]).toEqual([expect.closeTo(0.5 * 16.5), expect.closeTo(0.5)]);
    expect(unread).toMatch(/DC 13 save.*Constitution/);
  });

  test.each([
    ["; +4 to hit against one target, 2d10 cold damage", 0.7 * 11 + 0.05 * 22],
    ["; one target, 2d10 force damage", 11],
    ["; affects all targets within 5 ft., DC 11 save or take 2d10 acid damage for 1d4 rounds", 0.5 * 11 * 2.5],
    [
      "; affects each creature which touches the lid, DC 12 save or take 2d10 fire damage and become restrained, half damage on a successful save",
      saveForHalf(12, 2),
    ],
    [
      "; initiative +2, 1 attack per round, +4 to hit against all targets within 5 ft., 1d10 bludgeoning damage",
      10 * (0.7 * 5.5 + 0.05 * 11),
    ],
  ])("%s", (rest, mean) => expect(alone(read(line(rest)).trap).meanDamage).toBeCloseTo(mean));

  test("what is not understood becomes a ruling, and is listed", () => {
    const { traps, unread } = read(`${line("; DC 12 save or be turned into a newt")}\n${line("")}`);
    expect(traps.map((trap) => JSON.stringify(trap.effects).includes("ruling"))).toEqual([true, true]);
    expect(unread).toMatch(/be turned into a newt/);
    for (const trap of traps) {
      const game = act(system, startGame(system, trap, { seed: "s", party: band({}) }), { kind: "auto" });
      expect(game.steps).toHaveLength(1);
    }
  });
});

const BLOCK = `#### Hornet Urn

_Nuisance Trap (Levels 5–10)_

**Trigger:** Someone opens the urn
**Duration:** Instantaneous

Each creature near the urn makes a DC 14 Constitution saving throw. On a failed save, it takes 16 (3d10) Poison damage and has the Poisoned
condition for 1 minute. On a successful save, half as much damage only.

_Detect and Disarm._ A DC 12 Wisdom (Perception) check hears the buzz. A DC 16 Dexterity (Sleight of Hand) check seals it. On a failed check, the creature triggers it.

_At Higher Levels._ Use more hornets.

| Levels | Damage |
| --- | --- |
| 11–16 | 27 (5d10) |
| 17–20 | 44 (8d10) |
`;

test("a block in the form of SRD 5.2 gives its figures, and keeps its scaling as a note", () => {
  const { trap, tables, unread } = read(BLOCK);
  expect(trap).toMatchObject({
    name: "Hornet Urn",
    level: 2,
    type: "nuisance",
    notice: { skill: "perception", dc: 12 },
  });
  expect(trap.disable).toMatchObject([{ skill: "sleight-of-hand", dc: 16, traits: ["touchy"] }]);
  expect(alone(trap).meanDamage).toBeCloseTo(saveForHalf(14, 3));
  expect(alone(trap).conditions.poisoned).toBeCloseTo(fails(14));
  expect(trap.notes?.Scaling).toMatch(/5d10/);
  expect([tables, unread]).toEqual([[], expect.stringMatching(/more hornets/)]);
});

test("prose in the form of SRD 5.1 gives what is clear, and lists the rest", () => {
  const { trap, unread } = read(`### Gargoyle Spout

*Magic trap*

The DC to spot the spout is 13. It wakes by releasing two pellets. Each makes a ranged attack with a +4 bonus against a random target. A target that is hit takes 7 (2d6) cold damage.

Some versions call for a DC 19 Wisdom saving throw. The gargoyle hums old songs. Only *dispel magic* (DC 14) destroys it.`);
  expect(trap).toMatchObject({
    level: null,
    type: "magical",
    notice: { dc: 13 },
    disable: [{ skill: "spellcasting", dc: 14 }],
  });
  expect(alone(trap).meanDamage).toBeCloseTo(2 * (0.7 * 7 + 0.05 * 14));
  expect(unread).toMatch(/DC 19 Wisdom/);
  expect(trap.notes.Text).toMatch(/hums old songs/);
});

test.each([
  ["A character who makes a DC 15 Intelligence (Investigation) check loses a finger finding the catch.", true],
  ["A DC 13 check with thieves' tools that alerts the guards disarms it.", true],
  ["A DC 15 Intelligence (Investigation) check finds the hidden catch.", false],
])("a rule in a check's own clause is listed: %s", (check, isListed) => {
  const harm = "The target must make a DC 13 Dexterity saving throw or take 2d6 piercing damage.";
  const { unread } = read(`# Coin Trap\n*Mechanical trap*\n\n${check}\n\n${harm}`);
  expect(unread.includes(check.slice(0, -1))).toBe(isListed);
});
