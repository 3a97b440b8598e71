import { expect, test } from "vitest";
import { findTrap, type Party, type System, type Trap } from "../../src/api/index.ts";
import { addTrap } from "../../src/dungeon/edit.ts";
import { routeRisk } from "../../src/dungeon/risk.ts";
import { woundedFacts } from "../../src/engine/wounds.ts";
import { stock } from "../dungeon/support.ts";
import { firstOf, systems } from "./cases.ts";
import { compareChance, meanOf } from "./compare.ts";
import { player, type Question } from "./plays.ts";
import { meansAgree, playsNeeded } from "./power.ts";

/** Plays the traps in turn as a GM would. Wounds carry over, and whoever is down takes no further part. */
function walker(system: System, traps: readonly Trap[], party: Party, approach: Question["approach"]) {
  const players = new Map<string, ReturnType<typeof player>>();
  return (seed: string) => {
    const sheets = woundedFacts(system, party);
    const fates = party.members.map((member, index) => ({
      member,
      index,
      down: false,
      dead: false,
      hpLost: 0,
      out: false,
    }));
    for (const trap of traps) {
      const standing = fates.filter(({ out }) => !out);
      if (standing.length === 0) break;
      const wounds = standing.map(({ member, index }) => {
        const gauges = system.table.gauges(member, sheets[index]);
        return [member.name, Object.fromEntries(gauges.map(({ id, left }) => [id, left]))];
      });
      const key = JSON.stringify([trap.id, wounds]);
      const members = standing.map(({ member }) => member);
      if (!players.has(key))
        players.set(
          key,
          player(system, trap, { approach, party: { ...party, members }, wounds: Object.fromEntries(wounds) }),
        );
      const play = players.get(key)(`${seed} ${trap.id}`);
      standing.forEach((fate, place) => {
        const sheet = play.state.sheets[place];
        const { hp } = system.injury.body(fate.member);
        sheets[fate.index] = sheet;
        fate.down ||= play.members[place].down;
        fate.dead = play.finallyDead[place];
        fate.hpLost = Math.min(hp, sheet.damage ?? 0);
        fate.out = fate.dead || fate.hpLost === hp;
      });
    }
    return fates;
  };
}

test.each([
  ["dnd5e", "hasty", "unaware", 1, ["collapsing-roof", "fire-casting-statue"]],
  ["oldskull", "careful", "careful", 2, ["deadfall", "arrow-trap-double"]],
] as const)(
  "in %s, a %s party's route costs what playing its traps in turn does",
  (id, pace, approach, level, names) => {
    const system = systems[id];
    const party = firstOf(system, level, 2);
    const traps = names.map((name) => findTrap(system, name));
    const empty = stock(system, "1 A: arch to 2\n2 B", { party, density: 0 });
    const dungeon = traps.reduce((so, trap, index) => addTrap(system, so, String(index + 1), trap), empty);
    const risk = routeRisk(system, dungeon, { pace });
    const walk = walker(system, traps, party, approach);
    const walks = Array.from({ length: playsNeeded(risk.runs) }, (_, run) => walk(`${process.env.SEED ?? ""}${run}`));

    const comparisons = [
      compareChance("anyDown", risk.anyDown.value, risk.runs, walks, (fates) => fates.some(({ down }) => down)),
      compareChance("allDown", risk.allDown.value, risk.runs, walks, (fates) => fates.every(({ down }) => down)),
      compareChance("anyFinallyDead", risk.anyFinallyDead.value, risk.runs, walks, (fates) =>
        fates.some(({ dead }) => dead),
      ),
    ];
    expect(comparisons.filter(({ agrees }) => !agrees)).toEqual([]);
    expect(risk.anyFinallyDead.value).toBeGreaterThan(0.05);

    const losses = walks.map((fates) => fates.reduce((sum, { hpLost }) => sum + hpLost, 0));
    const played = { value: meanOf(losses, (loss) => loss), runs: losses.length };
    const variance = meanOf(losses, (loss) => (loss - played.value) ** 2);
    const solved = { value: risk.hpLost.value, runs: risk.runs };
    expect(meansAgree(played, solved, variance, risk.hp), `played ${played.value}, solved ${solved.value}`).toBe(true);
  },
);
