import { describe, expect, test } from "vitest";
import { defaultParty, loadSystem, odds } from "../../src/api/index.ts";
import { rollSetPieces } from "../../src/api/workshop.ts";
import { readTrap, writeTrap } from "../../src/files/trap.ts";
import { PREMISES } from "../../src/workshop/set-pieces/premises/index.ts";
import { disagreementsIn } from "./agreement.ts";

interface Case {
  readonly game: string;
  readonly level: number;
  readonly size: number;
  readonly down: number;
  readonly premise?: string;
}

const SAMPLE: readonly Case[] = [
  { game: "dnd5e", level: 18, size: 3, down: 0.25 },
  { game: "starfinder", level: 14, size: 1, down: 0.5 },
  { game: "oldskull", level: 6, size: 6, down: 0.25 },
  { game: "iron-aether", level: 1, size: 2, down: 0.1 },
];

const LEVELS = [1, 8, 18];

/** Every premise in every game, going round the levels and the parties of 2 to 6. One alone takes any premise that suits. */
const SWEEP: readonly Case[] = SAMPLE.flatMap(({ game }, offset) => [
  ...PREMISES.map(({ id }, place) => {
    const turn = place + 4 * offset;
    return { game, premise: id, level: LEVELS[turn % 3], size: 2 + (turn % 5), down: 0.25 };
  }),
  ...LEVELS.map((level) => ({ game, level, size: 1, down: 0.25 })),
]);

/** Enough to show that a room always ends, and to catch a gross error. `odds.test.ts` looks for a small one. */
const PLAYS = 300;

describe("a rolled set piece", () => {
  test.each((process.env.ALL_ROOMS ? SWEEP : SAMPLE).map((one) => [Object.values(one).join(" "), one] as const))(
    "%s has its risk and a job for each, and plays as its odds say",
    async (_, { game, level, size, down, premise }) => {
      const system = await loadSystem(game);
      const party = defaultParty(system, level, size);
      const [rolled] = rollSetPieces(system, { seed: process.env.SEED ?? "1", party, down, premise });
      const trap = readTrap(system, writeTrap(rolled, "room.yaml"), "room.yaml");
      for (const part of ["effects", "disable", "zones", "goal"]) expect(trap[part]).toEqual(rolled[part]);

      const answer = odds(system, trap, { party });
      const { jobs, lasts, ifIdle } = answer.setPiece;
      const skillsOf = (ways) => new Set(ways.map(({ skill }) => skill)).size;
      expect(Math.abs(answer.party.anyDown - down)).toBeLessThanOrEqual(0.05);
      expect(jobs.map(({ member }) => member)).toEqual(party.members.map(({ name }) => name));
      expect(skillsOf(trap.disable.filter(({ element }) => element))).toBeGreaterThanOrEqual(3);
      expect(skillsOf(jobs.map(({ way }) => trap.disable[way]))).toBeGreaterThanOrEqual(Math.min(3, size));
      expect(Math.round(lasts)).toSatisfy((rounds) => rounds >= 3 && rounds <= 6);
      const winning = trap.disable.filter(({ element, result }) => trap.goal.stop.includes(element) && !result);
      expect(Math.min(...winning.map(({ successes = 1 }) => successes))).toSatisfy((least) => least >= 2 && least <= 5);
      expect(ifIdle).toBeGreaterThan(answer.party.anyDown);
      expect(disagreementsIn(system, trap, party, answer, PLAYS)).toEqual([]);
    },
    60_000,
  );
});
