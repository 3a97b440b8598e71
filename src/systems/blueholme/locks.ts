import { PLAIN_OPENING } from "../../engine/interpreter/barrier.ts";
import { WANDERERS } from "../../engine/play/opening.ts";
import type { Opening } from "../../model/trap.ts";
import type { BlueholmeRules } from "./assumptions.ts";
import { wandering } from "./table-rules.ts";

export const FIXTURES = ["door", "chest"] as const;
export type Fixture = (typeof FIXTURES)[number];

type Way = "open" | "force" | "pick" | "acid" | "lift" | "pry" | "break" | "knock" | "dispel";

interface Lock {
  /** As the table has it, with the highest face that gives it. */
  readonly name: string;
  readonly high: number;
  readonly adjective: string;
  readonly ways: readonly Way[];
  readonly assumes: readonly (keyof BlueholmeRules)[];
}

// biome-ignore format: a table
export const LOCKS = {
  open: { name: "Open", high: 5, adjective: "unfastened", ways: ["open", "knock"], assumes: [] },
  stuck: { name: "Stuck", high: 12, adjective: "stuck", ways: ["force", "pry", "break", "knock"], assumes: ["break-successes"] },
  barred: { name: "Barred", high: 15, adjective: "barred", ways: ["lift", "pry", "break", "knock"], assumes: ["break-successes", "freed-door"] },
  locked: { name: "Locked", high: 19, adjective: "locked", ways: ["pick", "acid", "pry", "break", "knock"], assumes: ["break-successes", "failed-pick", "freed-door"] },
  "magic-lock": { name: "Magic Lock", high: 20, adjective: "magically locked", ways: ["break", "knock", "dispel"], assumes: ["break-successes", "breaking-noise", "knock"] },
} as const satisfies Readonly<Record<string, Lock>>;

export type LockId = keyof typeof LOCKS;
export const LOCK_IDS = Object.keys(LOCKS) as LockId[];

const BREAKING_BONUS = 2;

export function waysThrough(lock: LockId, rules: BlueholmeRules): Opening[] {
  // A check's text has only its traits to tell it which skills are in use.
  const traits = [rules.skills];
  const frees = { traits, ...(rules["freed-door"] === "shut" && { unfastens: true }) };
  const successes = rules["break-successes"];
  const from = rules["breaking-noise"] === "yes" ? wandering(rules)?.from : undefined;
  const noise = from === undefined ? {} : { figures: { [WANDERERS]: from - BREAKING_BONUS } };
  const jams = rules["failed-pick"] === "jams" ? { spoils: ["pick"] } : {};
  const spell = { byChoice: true, ...(rules.knock === "afar" && { distant: true }) };
  const cautious = rules.knock === "afar" && rules["careful-knock"] === "yes";
  const knock = cautious ? { distant: true } : spell;
  const ways: Record<Way, Omit<Opening, "id">> = {
    open: PLAIN_OPENING,
    force: { label: "force it", skill: "force", traits },
    pick: { label: "pick the lock", skill: "open-lock", ...frees, ...jams },
    acid: { label: "use a dose of acid", skill: "acid", ...frees, byChoice: true, spoils: ["pick", "acid"] },
    lift: { label: "lift the bar", skill: "lift-bar", ...frees },
    pry: { label: "pry it", skill: "pry", traits, successes },
    break: { label: "break it", skill: "break", traits, successes, ...noise },
    knock: { label: "cast Knock", skill: "knock", traits, ...knock },
    dispel: { label: "cast Dispel Magic", skill: "dispel", ...frees, ...spell },
  };
  return LOCKS[lock].ways.map((id) => ({ id, ...ways[id] }));
}
