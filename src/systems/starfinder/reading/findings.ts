import { ruling } from "../../../engine/blocks.ts";
import { settleRules } from "../../../engine/rules.ts";
import type { Rules } from "../../../model/assumptions.ts";
import type { UnreadText } from "../../../model/capabilities/reader.ts";
import type { RulingEffect } from "../../../model/effects.ts";
import type { ConditionRule, Parameter } from "../../../model/trap.ts";
import { shortened } from "../../d20/phrases.ts";
import { READING_ASSUMPTIONS, READINGS } from "./assumptions.ts";

/** What reading one stat block gathers on the side. */
export class Findings {
  readonly unread: UnreadText[] = [];
  /** Those that belong to no one effect. */
  readonly rulings: RulingEffect[] = [];
  readonly conditions: Record<string, ConditionRule> = {};
  readonly parameters: Record<string, Parameter> = {};
  level: number | null = null;
  /** Victims drop into something that they cannot walk out of. */
  drops = false;
  /** The readings that shaped it, in words. */
  readonly assumed = new Set<string>();
  private readonly readings: Rules;

  constructor(changes: Rules) {
    this.readings = settleRules(READING_ASSUMPTIONS, changes);
  }

  /** Ask only where the answer matters, since the card then lists it. */
  assume<Id extends keyof typeof READINGS>(id: Id): keyof (typeof READINGS)[Id] {
    const way = this.readings[id] as keyof (typeof READINGS)[Id] & string;
    this.assumed.add(`${READINGS[id][way]} (${id}=${way})`);
    return way;
  }

  /** For what was missing or out of place, and needs no ruling in play. */
  remark(text: string, why: string): void {
    this.unread.push({ text, why });
  }

  /** A ruling for the caller to put where the text applies. */
  ruling(text: string, why: string): RulingEffect {
    this.remark(text, `${why} It is kept as a ruling.`);
    return ruling(shortened(text));
  }

  /** A ruling that belongs to no one effect. */
  leave(text: string, why: string): void {
    this.rulings.push(this.ruling(text, why));
  }
}
