import { oneOf, refuse } from "../../api/errors.ts";
import type { Action, GameView } from "../../api/index.ts";
import type { Words } from "./words.ts";

/**
 * `feature ana rage on` turns one on or off. A number, a change or `restore` in place of `on` sets the uses left.
 * `feature ana bless on for bo, cy` puts it on those members.
 */
export function featureAction(words: Words, view: GameView): Action {
  const member = words.member();
  const { features = [], gauges = [] } = view.members.find(({ name }) => name === member) ?? {};
  if (features.length === 0) refuse("not-now", `${member} has no features.`, "List them in the party file.");
  const said: string[] = [];
  while (words.peek() && !(said.at(-1) === "on" && words.peek() === "for")) said.push(words.need("A word"));
  const to = words.take(/^for$/) ? words.members() : undefined;
  words.end();
  const [, typed = "", change] = /^(.*?)\s*(?:^|\s)(on|off|restore|[+-]?\d+)$/i.exec(said.join(" ")) ?? [];
  if (change === undefined || typed === "")
    return refuse(
      "bad-command",
      "Say which feature, and what to do with it.",
      'End with "on", "off", "restore" or the uses left.',
    );
  const names = features.map(({ name }) => name);
  const [only, other] = names.filter((name) => name.toLowerCase().includes(typed.toLowerCase()));
  const name = only !== undefined && other === undefined ? only : oneOf(`a feature of ${member}`, typed, names);
  if (/^o/i.test(change))
    return { kind: "feature", member, name, active: change.toLowerCase() === "on", ...(to && { to }) };
  const { id, max } =
    gauges.find((gauge) => gauge.id === features.find((one) => one.name === name)?.gauge) ??
    refuse("not-now", `${name} has no limit on its uses.`, 'Turn it "on" or "off".');
  return {
    kind: "gauge",
    member,
    gauge: id,
    value: /^r/i.test(change) ? max : Number(change),
    relative: /^[+-]/.test(change),
  };
}
