import { oneOf, wholeNumber } from "../common/errors.ts";
import { own } from "../common/records.ts";
import type { Party } from "../model/characters.ts";
import type { Body } from "../model/damage.ts";
import type { System } from "../model/system.ts";
import type { MemberFacts } from "../model/table-rules.ts";
import { DAMAGE, STABLE } from "./interpreter/facts.ts";

/** What members have left as they meet a trap, by name and then by gauge: `{ Scout: { stamina: 0, hp: 7 } }`. */
export type Wounds = Readonly<Record<string, Readonly<Record<string, number>>>>;

export function woundedFacts(system: System, { members }: Party, wounds: Wounds = {}): MemberFacts[] {
  return members.map((member) => {
    const facts: MemberFacts = {};
    const gauges = system.table.gauges(member, facts);
    for (const [typed, left] of Object.entries(own(wounds, member.name) ?? {})) {
      const id = oneOf(
        "something that a character has",
        typed,
        gauges.map((gauge) => gauge.id),
      );
      const { max = 0, name } = gauges.find((gauge) => gauge.id === id) ?? {};
      wholeNumber(`${member.name}'s ${name}`, Math.floor(left), 0, 1_000_000);
      system.table.setGauge(member, facts, id, Math.min(max, left));
    }
    // Whoever was carried here has been tended already.
    if ((facts[DAMAGE] ?? 0) >= system.injury.body(member).hp) facts[STABLE] = 1;
    return facts;
  });
}

/** The body as the odds see it, which count only the damage that is still to come. */
export function woundedBody(body: Body, { [DAMAGE]: taken = 0 }: MemberFacts): Body {
  if (taken === 0) return body;
  const { hp, buffer, woundedAt } = body;
  return {
    hp: Math.max(0, hp - taken),
    killingBlow: (damage) => body.killingBlow(damage + taken),
    buffer: buffer && { ...buffer, holds: Math.max(0, buffer.holds - taken) },
    woundedAt: woundedAt?.map((mark) => Math.max(0, mark - taken)),
  };
}

/** What the rules for the dying need to know of a member's wounds, such as Resolve that is spent. */
export function dyingFacts({ injury: { dying } }: System, facts: MemberFacts): MemberFacts {
  const names = [STABLE, ...(dying?.counters ?? [])];
  return Object.fromEntries(Object.entries(facts).filter(([name, value]) => value !== 0 && names.includes(name)));
}
