import { condition } from "../../../engine/blocks.ts";
import type { Effect } from "../../../model/effects.ts";
import type { ConditionRule, TrapResponse } from "../../../model/trap.ts";
import { type Lexeme, lexeme } from "../../d20/reading/tokens.ts";
import { basicSave, damage, lasting, save, valued } from "../blocks.ts";
import {
  BLINDNESS_CONDITIONS,
  blindness,
  causticBlast,
  enfeeble,
  paralyze,
  SLEEP_CONDITIONS,
  sleep,
  WAKING,
} from "../spells.ts";
import type { Save } from "../words.ts";
import { term } from "./lexicon/rolls.ts";

/** The spells that a hazard can cast by name alone, given a DC. */

/** What a spell may add to its trap. */
interface Gathered {
  readonly conditions: Record<string, ConditionRule>;
  readonly responses: TrapResponse[];
}

interface Spell {
  /** The lowest rank at which it is cast, which it has unless the text gives another. */
  readonly rank: number;
  /** Above this rank it has other rules, which are left to the GM. */
  readonly most?: number;
  /** The radius of its burst, in feet. */
  readonly burst?: number;
  /** `skill` is the save that the text names. */
  cast(dc: number, rank: number, findings: Gathered, skill?: Save): Effect;
}

const MINUTE = lasting(1, "minute");

const METAMORPHOSIS: Spell = {
  rank: 6,
  cast(dc, rank, { conditions, responses }, skill = "fortitude") {
    const traits = ["curse", "incapacitation", `rank ${rank}`];
    conditions.transformed = { about: "a harmless animal with their own mind", forbids: ["disable", "medicine"] };
    conditions["a beast"] = {
      about: "a harmless animal in mind too, for good",
      cannotAct: true,
      loss: "turned into an animal",
    };
    responses.push({
      label: "spend a whole turn recalling their shape",
      goal: "resist",
      condition: "transformed",
      check: { skill: "will", dc, traits },
      success: [{ kind: "recover", name: "transformed" }],
    });
    return save(skill, dc, {
      success: [valued("sickened", 1)],
      failure: [condition("transformed", 1, "minute")],
      criticalFailure: [condition("a beast")],
      traits,
    });
  },
};

export const SPELLS: Readonly<Record<string, Spell>> = {
  "cursed metamorphosis": METAMORPHOSIS,
  "baleful polymorph": METAMORPHOSIS,
  fireball: { rank: 3, burst: 20, cast: (dc, rank) => basicSave("reflex", dc, [damage(`${2 * rank}d6`, "fire")]) },
  "lightning bolt": { rank: 3, cast: (dc, rank) => basicSave("reflex", dc, [damage(`${rank + 1}d12`, "electricity")]) },
  sleep: {
    rank: 1,
    most: 3,
    burst: 5,
    cast(dc, rank, { conditions, responses }) {
      if (!conditions.asleep) responses.push(WAKING);
      Object.assign(conditions, SLEEP_CONDITIONS);
      return sleep(dc, rank);
    },
  },
  paralyze: { rank: 3, most: 6, cast: paralyze },
  blindness: {
    rank: 3,
    cast(dc, rank, { conditions }) {
      Object.assign(conditions, BLINDNESS_CONDITIONS);
      return blindness(dc, rank);
    },
  },
  "caustic blast": { rank: 1, burst: 5, cast: causticBlast },
  enfeeble: { rank: 1, cast: enfeeble },
  fear: {
    rank: 1,
    cast: (dc) =>
      save("will", dc, {
        success: [valued("frightened", 1)],
        failure: [valued("frightened", 2)],
        criticalFailure: [valued("frightened", 3), condition("fleeing", 1)],
        traits: ["emotion", "fear", "mental"],
      }),
  },
  slow: {
    rank: 3,
    cast: (dc) =>
      save("fortitude", dc, {
        success: [valued("slowed", 1, lasting(1))],
        failure: [valued("slowed", 1, MINUTE)],
        criticalFailure: [valued("slowed", 2, MINUTE)],
      }),
  },
};

/** A common word, such as `fear`, is a spell only where the words around them say so. */
export const SPELL: Lexeme = lexeme(
  String.raw`(?:(?:casts?|casting) (?:an? )?)?(?:(\d{1,2})\w\w[ -](?:level|rank) )?(${Object.keys(SPELLS).join("|")})( spell)?(?: \((\d{1,2})\w\w(?:[ -](?:level|rank))?\))?`,
  ([text = "", first, name = "", noun, last]) => {
    const rank = Number(first ?? last) || undefined;
    const isSpell =
      rank ||
      noun ||
      /^cast/i.test(text) ||
      !/^(?:fear|slow|lightning bolt|sleep|paralyze|blindness|enfeeble)$/i.test(name);
    const isKnown = !rank || rank <= (SPELLS[name.toLowerCase()]?.most ?? 10);
    return isSpell && isKnown ? term("spell", { name: name.toLowerCase(), value: rank }) : undefined;
  },
);
