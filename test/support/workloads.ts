import {
  loadSystem,
  type MemberOdds,
  makeParty,
  odds,
  type Party,
  type System,
  type Trap,
} from "../../src/api/index.ts";
import { attack, DEATH, damage, repeat, saveHalves, saveNegates } from "./effects.ts";
import { plainParty, plainSystem, plainTrap } from "./plain-system.ts";

/** A reference problem, with answers from exact fractions (Icepool and a BigInt convolution agree on them). */
export interface Workload {
  readonly about: string;
  /** The victim's hit points are the threshold that the problem asks about, so its answer is `down`. */
  readonly down: number;
  readonly meanDamage?: number;
  solve(): MemberOdds;
}

const plain = plainSystem();
const starfinder = await loadSystem("starfinder");

function solver(system: System, party: Party, trap: Trap): Workload["solve"] {
  return () => odds(system, trap, { party, approach: "sprung" }).members[0] as MemberOdds;
}

export const WORKLOADS = {
  W1: {
    about: "32d6",
    down: 0.219591767807,
    meanDamage: 112,
    solve: solver(plain, plainParty({ hp: 120 }), plainTrap([damage("32d6")])),
  },
  W2: {
    about: "16d12+75, halved by a save",
    down: 0.442866183909,
    meanDamage: 129.6375,
    solve: solver(plain, plainParty({ hp: 150, save: 17 }), plainTrap([saveHalves(27, damage("16d12+75"))])),
  },
  W3: {
    about: "five poisoned arrows",
    down: 0.7113477358,
    solve: solver(
      plain,
      plainParty({ hp: 22, ac: 13 }),
      plainTrap([repeat(5, attack(0, [damage("1d6"), saveNegates(12, DEATH)]))]),
    ),
  },
  // Starfinder's own critical hits are the ones that W4 describes, so the timed workload runs on a real system.
  W4: {
    about: "ten rounds of attacks for 6d12",
    down: 0.990784539255,
    meanDamage: 331.5,
    solve: solver(
      starfinder,
      makeParty(starfinder, [{ name: "A", class: "soldier", level: 11, stamina: 90, hp: 90, kac: 30 }]),
      plainTrap(
        [
          {
            kind: "rounds",
            count: 10,
            each: [{ kind: "attack", label: "volley", bonus: 25, against: "kac", hit: [damage("6d12")] }],
          },
        ],
        { system: "starfinder", notice: { skill: "perception", dc: 36 } },
      ),
    ),
  },
  W5: {
    about: "a 20d6 fall onto 1d4 poisoned spikes",
    down: 0.820559009756,
    solve: solver(
      plain,
      plainParty({ hp: 80 }),
      plainTrap([damage("20d6"), repeat("1d4", damage("1d6"), saveNegates(10, DEATH))]),
    ),
  },
} satisfies Record<string, Workload>;
