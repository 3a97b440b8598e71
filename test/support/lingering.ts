import { makeParty, odds, type Rules, type System } from "../../src/api/index.ts";
import { checkedTrap } from "../../src/files/trap.ts";

/** The rounds that one character spends in a cloud that gives no distance to safety, if they run at once. */
export function roundsInCloud(system: System, entry: object, rules: Rules): number {
  const each = [{ kind: "targets", who: "area", effects: [{ kind: "damage", amount: 1 }] }];
  const cloud = checkedTrap(system, {
    name: "Cloud",
    notice: { skill: "none" },
    effects: [{ kind: "rounds", count: 5, now: true, each }],
  });
  const party = makeParty(system, [{ name: "Ash", level: 5, ...entry }]);
  return odds(system, cloud, { party, rules, approach: "reacting" }).members[0].meanDamage;
}
