import { signed } from "../../../common/words.ts";
import { type Entries, entriesOf, TYPE } from "./entries.ts";
import { pattern, tidy } from "./phrases.ts";

const FIGURES = { eac: "EAC", kac: "KAC", fort: "Fort", reflex: "Ref", will: "Will", hardness: "hardness" };

/** A Foundry hazard actor. Its figures are under `system`, or under `data` before version 10. */
export function hazardEntries(
  actor: Readonly<Record<string, unknown>>,
  plain: (html: string) => string,
): Entries | undefined {
  const field = (path: string): string => {
    const step = (value: unknown, key: string): unknown => (value as Record<string, unknown> | undefined)?.[key];
    const found = path.split(".").reduce(step, actor.system ?? actor.data);
    const value = step(found, "value") ?? found;
    return typeof value === "string" || typeof value === "number" ? tidy(plain(String(value))) : "";
  };
  /** The sheet leaves 0 in a number that is not used. */
  const used = (name: string): string => field(`attributes.${name}`).replace(/^\+?0$/, "");
  if (
    !(typeof actor.type === "string" && /^\s*hazard\b/i.test(actor.type)) ||
    !(field("dcs.notice") || used("effect") || used("damage"))
  )
    return undefined;

  const text = used("effect");
  const bonus = used("baseAttackBonus");
  const damage = used("damage");
  const attack = bonus && signed(Number(bonus));
  const {
    effect,
    secondary,
    strays = [],
    ...others
  } = entriesOf(/^(?:initial )?effect\b/i.test(text) ? text : `Effect ${text}`);
  const says = (figure: string): boolean => text.replaceAll(" ", "").includes(figure.replaceAll(" ", ""));
  // Where the text gives no figures, the sheet's own boxes do.
  const boxes = damage && !/\dd\d|\+\d/.test(text) ? (attack ? `attack ${attack} (${damage})` : damage) : "";
  const unsaid = [attack && !says(attack) && `Attack bonus ${attack}`, damage && !says(damage) && `Damage ${damage}`];
  const items = Array.isArray(actor.items) ? actor.items.map((item) => `Item: ${plain(String(item?.name))}`) : [];

  // The published hazards have these two the other way round.
  const pair = [field("details.type"), field("details.source")];
  const [type, source] = pattern`^${TYPE}$`.test(pair[1] ?? "") || /\d/.test(pair[0] ?? "") ? pair.reverse() : pair;
  const figures = Object.entries(FIGURES).flatMap(([key, label]) => (used(key) ? `${label} ${used(key)}` : []));
  const hp = used("hp.max") || used("hp");
  return {
    name: typeof actor.name === "string" ? tidy(plain(actor.name)) : undefined,
    type,
    source,
    secondary,
    cr: field("details.cr"),
    prose: field("details.description"),
    notice: field("dcs.notice"),
    disable: field("dcs.disable"),
    init: field("attributes.init"),
    trigger: used("trigger"),
    reset: used("reset"),
    bypass: used("bypass"),
    duration: used("duration").replace(/^\d+$/, "$& rounds"),
    effect: [boxes, effect].filter(Boolean).join("; "),
    // A new sheet has 10 Hit Points, which alone do not make a part to attack.
    defences: figures.length > 0 || (hp && hp !== "10") ? [...figures, hp && `${hp} HP`].join(", ") : undefined,
    strays: [
      ...strays,
      ...Object.entries(others).map(([label, value]) => `${label} ${value}`),
      ...(boxes ? [] : unsaid.filter((one): one is string => Boolean(one))),
      ...items.slice(0, 20),
    ],
  };
}
