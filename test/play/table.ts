import { readTrap } from "../../src/api/formats.ts";
import {
  type Action,
  type Answer,
  act,
  findTrap,
  type Game,
  type GameOptions,
  type GameView,
  InputError,
  loadSystem,
  makeParty,
  type Party,
  playerLog,
  rollDue,
  startGame,
  type Trap,
  viewGame,
} from "../../src/api/index.ts";

export const system = await loadSystem("starfinder");

export type Figures = Readonly<Record<string, unknown>>;

const NAMES = ["Ana", "Bo", "Cy", "Di"];

/** Round figures, so that a test's sums can be read off it: +10 in every skill and +0 on every save. */
const PLAIN = {
  class: "soldier",
  level: 1,
  stamina: 200,
  hp: 100,
  resolve: 8,
  eac: 20,
  kac: 30,
  fort: 0,
  reflex: 0,
  will: 0,
  initiative: 0,
  weapon: { attack: 10, damage: "1d100", type: "slashing" },
};

export function skilled(bonus: number): Figures {
  const skills = ["perception", "engineering", "computers", "mysticism", "medicine", "athletics"];
  return { skills: Object.fromEntries(skills.map((skill) => [skill, bonus])) };
}

/** Ana, Bo, Cy and Di, as many as are given, each plain but for these figures. */
export function crew(...members: Figures[]): Party {
  return makeParty(
    system,
    members.map((figures, index) => ({ name: NAMES[index], ...PLAIN, ...skilled(10), ...figures })),
  );
}

/** A GM's own trap: found at DC 20, disabled at DC 20, and 1d6 damage, unless these fields say otherwise. */
export function homebrew(fields: Figures = {}): Trap {
  const plain = {
    name: "Test Rig",
    level: 1,
    clue: "Something ticks.",
    notice: { skill: "perception", dc: 20 },
    disable: [{ skill: "engineering", dc: 20, label: "cut the wire" }],
    reset: { kind: "manual" },
    effects: [{ kind: "damage", amount: "1d6" }],
  };
  return readTrap(system, JSON.stringify({ ...plain, ...fields }), "rig.json");
}

/** The face of a single die, the total of several, or a whole answer. */
export type Roll = number | Answer;

/** A game in which every roll is scripted. A step fails if a roll is missing or left over. */
export class Table {
  game: Game;
  /** The dice that the last step asked for. */
  asked: string[] = [];

  constructor(trap: string | Trap | null, members: Figures[] = [{}], options: Partial<GameOptions> = {}) {
    const placed = typeof trap === "string" ? findTrap(system, trap) : trap;
    this.game = startGame(system, placed, { seed: "table", party: crew(...members), ...options });
  }

  do(action: Action, ...rolls: Roll[]): this {
    const answers: Answer[] = [];
    this.asked = [];
    for (const roll of rolls) {
      const due = rollDue(system, this.game, action, answers);
      if (!due) throw new Error(`${action.kind} needs only ${answers.length} of its ${rolls.length} rolls`);
      this.asked.push(due.dice);
      answers.push(typeof roll !== "number" ? roll : due.sides.length > 1 ? { total: roll } : { faces: [roll] });
    }
    const due = rollDue(system, this.game, action, answers);
    if (due) throw new Error(`${action.kind} also needs ${due.dice} for ${due.label}`);
    this.game = act(system, this.game, action, answers);
    return this;
  }

  /** Ana sets it off. */
  enter(...rolls: Roll[]): this {
    return this.do({ kind: "enter", member: "Ana" }, ...rolls);
  }

  /** Ana tries one of the ways to disable it. */
  disable(way: number, ...rolls: Roll[]): this {
    return this.do({ kind: "disable", member: "Ana", way }, ...rolls);
  }

  found(): this {
    return this.do({ kind: "mark", as: "found" });
  }

  wait(rounds: number, ...rolls: Roll[]): this {
    return this.do({ kind: "wait", rounds }, ...rolls);
  }

  hurt(amount: number, type?: string): this {
    return this.do({ kind: "damage", member: "Ana", amount: String(amount), type });
  }

  get view(): GameView {
    return viewGame(system, this.game);
  }

  get ana(): GameView["members"][number] {
    return this.view.members[0] as GameView["members"][number];
  }

  get damage(): number[] {
    return this.view.members.map(({ damage }) => damage);
  }

  get positions(): string[] {
    return this.view.members.map(({ position }) => position);
  }

  /** Ana's Stamina, Hit Points and Resolve. */
  get left(): number[] {
    return this.ana.gauges.map(({ left }) => left);
  }

  /** Each member's conditions, as `prone` or `cursehacked rifle`. */
  get conditions(): string[][] {
    return this.view.members.map(({ conditions }) =>
      conditions.map(({ name, item }) => (item ? `${name} ${item}` : name)),
    );
  }

  get offers(): string[] {
    return this.view.offers.map(({ label }) => label);
  }

  /** All that the players have been told, byte for byte. */
  get told(): string {
    return JSON.stringify(playerLog(this.game));
  }
}

/** The code that `work` refuses with, if it does. Anything else that it throws fails the test. */
export function refusal(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.problems[0]?.code;
    throw error;
  }
}
