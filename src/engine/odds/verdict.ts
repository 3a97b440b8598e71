import { CERTAIN, percent, sentence } from "../../common/words.ts";
import type { Danger } from "../danger.ts";

interface MemberFigures {
  readonly name: string;
  readonly harmed: number;
  readonly down: number;
  readonly dead: number;
  readonly meanDamage: number;
  readonly shareLost: number;
  readonly pastBuffer?: { readonly name: string; readonly chance: number };
  readonly conditions: Readonly<Record<string, number>>;
  readonly items: Readonly<Record<string, object>>;
}

interface Figures {
  readonly members: readonly MemberFigures[];
  readonly party: { readonly anyDown: number; readonly anyDead: number };
  readonly ruling: number;
}

/** Whether a condition takes its sufferer out of the action. */
type Disabling = (condition: string) => boolean;

/** The first member with the highest score. Scores that differ only by rounding are equal. */
function most(members: readonly MemberFigures[], score: (member: MemberFigures) => number): MemberFigures {
  return members.reduce((best, member) => (score(member) > score(best) + 1e-12 ? member : best));
}

export function worstOff(members: readonly MemberFigures[]): MemberFigures {
  return most(members, ({ dead, down, shareLost, harmed }) => 4 * dead + 2 * down + shareLost + harmed / 100);
}

export function dangerOf({ members, party, ruling }: Figures, disabling: Disabling): Danger {
  if (party.anyDown >= 0.2 || party.anyDead >= 0.05) return "deadly";
  const sidelined = members.some(({ conditions }) =>
    Object.entries(conditions).some(([name, chance]) => chance >= 0.25 && disabling(name)),
  );
  return party.anyDown >= 0.02 || ruling >= 0.25 || sidelined || members.some(({ shareLost }) => shareLost >= 0.15)
    ? "hurts"
    : "nuisance";
}

/** "about 1 time in 5" */
function howOften(chance: number): string {
  if (chance >= CERTAIN) return "every time";
  if (chance > 0.97) return "almost every time";
  if (chance < 0.001) return "less than 1 time in 1,000";
  if (chance < 0.13) {
    const times = 1 / chance;
    const step = times < 12 ? 1 : times < 50 ? 5 : times < 200 ? 10 : 100;
    return `about 1 time in ${Math.round(times / step) * step}`;
  }
  const fractions = [
    [1, 7],
    [1, 6],
    [1, 5],
    [1, 4],
    [3, 10],
    [1, 3],
    [2, 5],
    [1, 2],
    [3, 5],
    [2, 3],
    [7, 10],
    [3, 4],
    [4, 5],
    [5, 6],
    [9, 10],
    [19, 20],
  ] as const;
  const [times, of] = fractions.reduce((best, next) =>
    Math.abs(next[0] / next[1] - chance) < Math.abs(best[0] / best[1] - chance) ? next : best,
  );
  return of === 2 ? "about half the time" : `about ${times} time${times > 1 ? "s" : ""} in ${of}`;
}

/** Leads with the worst outcome that is likely enough to matter, and adds the next. */
export function summarise({ members, party, ruling }: Figures, disabling: Disabling): string {
  const fate = (figure: "dead" | "down", any: number, least: number, verb: string): string[] => {
    const member = most(members, (one) => one[figure]);
    if (any < least) return [];
    const own = howOften(member[figure]);
    return [
      own === howOften(any)
        ? `${member.name} ${verb} ${own}`
        : `someone ${verb} ${howOften(any)} (${member.name}: ${percent(member[figure])})`,
    ];
  };
  const [condition] = members
    .flatMap((member) =>
      Object.entries(member.conditions).map(([name, chance]) => ({
        member,
        name,
        chance,
        weight: chance * (disabling(name) ? 4 : 1),
      })),
    )
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => (Math.abs(b.weight - a.weight) < 1e-12 ? 0 : b.weight - a.weight));
  const onGear = condition && Object.values(condition.member.items).some((suffered) => condition.name in suffered);
  const afflicted = condition
    ? [`${condition.member.name}${onGear ? "'s gear" : ""} is ${condition.name} ${howOften(condition.chance)}`]
    : [];
  const hurt = most(members, ({ shareLost }) => shareLost);
  const past =
    hurt.pastBuffer && hurt.pastBuffer.chance >= 0.05
      ? `, and it gets past ${hurt.pastBuffer.name} ${howOften(hurt.pastBuffer.chance)}`
      : "";
  const amount = hurt.meanDamage < 0.95 ? "less than 1" : Math.round(hurt.meanDamage);
  const wounded =
    hurt.meanDamage > 0
      ? [`${hurt.name} takes ${amount} damage on average (${percent(hurt.shareLost)} of what they have)${past}`]
      : [];
  const conditionLeads =
    condition !== undefined && (disabling(condition.name) ? condition.chance >= 0.1 : hurt.shareLost < 0.02);
  const findings = [
    ...fate("dead", party.anyDead, 0.02, "dies"),
    ...(party.anyDown - party.anyDead >= 0.01 ? fate("down", party.anyDown, 0.02, "goes down") : []),
    ...(conditionLeads
      ? [...afflicted, ...wounded]
      : [...wounded, ...(condition && condition.chance >= 0.1 ? afflicted : [])]),
  ].slice(0, 2);
  if (findings.length === 0 && party.anyDead > 0) findings.push(...fate("dead", party.anyDead, 0, "dies"));
  if (ruling > 0) findings.push(`it comes to your ruling ${howOften(ruling)}, and these odds leave out what follows`);
  // A name is the user's own text, so only our own opening words get a capital.
  const spoken = findings.map((text) =>
    members.some(({ name }) => text.startsWith(name)) ? `${text}.` : sentence(text),
  );
  return spoken.join(" ") || "Nobody is harmed.";
}
