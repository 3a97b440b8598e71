import type { GameBoard } from "../../../api/game-board.ts";
import type { Option } from "../controls.tsx";

/** A list of options, or a box with what it holds at first. */
export type Ask = readonly Option[] | { readonly text: string; readonly suggestions?: readonly string[] } | NumberAsk;

/** One that starts blank may be left so. */
export interface NumberAsk {
  readonly number: string;
  readonly min: number;
  readonly max: number;
}

const MANY = 100_000;

export interface OverrideForm {
  readonly asks: Readonly<Record<string, Ask>>;
  action(value: (label: string) => string): object;
}

type Forms = Record<string, OverrideForm>;

const namesIn = ({ view }: GameBoard): string[] => view.members.map(({ name }) => name);

/** The ways to overrule a game, by their titles. */
export function formsFor(board: GameBoard): Forms {
  return { ...healthForms(board), ...rollForms(board), ...featureForms(board), ...sceneForms(board) };
}

function healthForms(board: GameBoard): Forms {
  const { view, words } = board;
  const Who = namesIn(board);
  const ofFeatures = view.members.flatMap(({ features = [] }) => features.map(({ gauge }) => gauge));
  const all = new Map(view.members.flatMap((member) => member.gauges.map(({ id, name }) => [id, name] as const)));
  const isTemporary = (id: string): number => Number(id === "temporary-hp");
  const gauges = [...all]
    .filter(([id]) => !ofFeatures.includes(id))
    .sort(([a], [b]) => isTemporary(a) - isTemporary(b));
  const had = view.members.flatMap(({ conditions, dead }) => [
    ...conditions.map(({ name }) => name),
    ...(dead ? ["dead"] : []),
  ]);
  const optional = (typed: string): number | undefined => (typed === "" ? undefined : Number(typed));

  return {
    "Deal damage": {
      asks: { Who, Damage: { text: "1d6" }, Type: [["", "untyped"], ...words.damageTypes] },
      action: (of) => ({ kind: "damage", member: of("Who"), amount: of("Damage"), type: of("Type") || undefined }),
    },
    "Heal or set hit points": {
      asks: {
        Who,
        What: gauges,
        How: [
          ["add", "heal by"],
          ["set", "set to"],
        ],
        Amount: { number: "1", min: -MANY, max: MANY },
      },
      action: (of) => ({
        kind: "gauge",
        member: of("Who"),
        gauge: of("What"),
        value: Number(of("Amount")),
        relative: of("How") === "add",
      }),
    },
    "Give a condition": {
      asks: {
        Who,
        Condition: { text: "", suggestions: words.conditions },
        "Rounds, if it ends": { number: "", min: 1, max: MANY },
      },
      action: (of) => ({
        kind: "condition",
        member: of("Who"),
        name: of("Condition"),
        rounds: optional(of("Rounds, if it ends")),
      }),
    },
    ...(had.length > 0 && {
      "End a condition": {
        asks: { Who, Condition: [...new Set(had)] },
        action: (of) => ({ kind: "recover", member: of("Who"), name: of("Condition") }),
      },
    }),
  };
}

function featureForms({ view }: GameBoard): Forms {
  const all = view.members.flatMap(({ name: member, features = [], gauges }) =>
    features.map((feature) => ({ ...feature, member, uses: gauges.find(({ id }) => id === feature.gauge) })),
  );
  const options = all.map(
    ({ member, name, active }, index) => [String(index), `${member}: ${name}${active ? "" : " (off)"}`] as const,
  );
  const limited = options.filter((_, index) => all[index]?.uses);
  const aimed = options.filter((_, index) => all[index]?.to);
  const Targets = { text: all.find(({ to }) => to)?.to?.join(", ") ?? "" };
  return {
    ...(all.length > 0 && {
      "Turn a feature on or off": {
        asks: { Feature: options },
        action(of) {
          const { member, name, active } = all[Number(of("Feature"))] ?? {};
          return { kind: "feature", member, name, active: !active };
        },
      },
    }),
    ...(aimed.length > 0 && {
      "Choose whom a feature is on": {
        asks: { Feature: aimed, Targets },
        action(of) {
          const { member, name } = all[Number(of("Feature"))] ?? {};
          const to = of("Targets").split(",");
          return { kind: "feature", member, name, active: true, to: to.flatMap((one) => one.trim() || []) };
        },
      },
    }),
    ...(limited.length > 0 && {
      "Restore or spend a feature's uses": {
        asks: { Feature: limited, "Uses left, if not all": { number: "", min: 0, max: 100 } },
        action(of) {
          const { member, uses } = all[Number(of("Feature"))] ?? {};
          return { kind: "gauge", member, gauge: uses?.id, value: Number(of("Uses left, if not all") || uses?.max) };
        },
      },
    }),
  };
}

function rollForms(board: GameBoard): Forms {
  const { words } = board;
  const Who = namesIn(board);
  return {
    "Call for a check": {
      asks: {
        Who,
        Check: words.skills,
        ...(words.grades.length > 0
          ? { Difficulty: words.grades }
          : { "Target number": { number: "15", min: -100, max: 200 } }),
      },
      action: (of) => ({
        kind: "check",
        member: of("Who"),
        skill: of("Check"),
        ...(words.grades.length > 0 ? { traits: [of("Difficulty")] } : { dc: Number(of("Target number")) }),
      }),
    },
    "Modify their next roll": {
      asks: { Who, By: { number: "2", min: -100, max: 100 } },
      action: (of) => ({ kind: "modifier", member: of("Who"), value: Number(of("By")) }),
    },
    "Declare their next roll": {
      asks: { Who, Result: ["success", "failure", "critical", "partial", "fumble"] },
      action: (of) => ({ kind: "declare", member: of("Who"), outcome: of("Result") }),
    },
  };
}

function sceneForms(board: GameBoard): Forms {
  const { view, words } = board;
  const names = namesIn(board);
  const some = (picked: string): string[] => (picked === "" ? names : [picked]);
  const anyone: Option[] = [["", "everyone"], ...names];
  return {
    "Say who is where": {
      asks: {
        Who: anyone,
        Where: [
          ["clear", "clear of it"],
          ["area", "in its area"],
          ["held", "held by it"],
        ],
      },
      action: (of) => ({ kind: "place", members: some(of("Who")), position: of("Where") }),
    },
    "Set it off now": { asks: { Who: names }, action: (of) => ({ kind: "spring", member: of("Who") }) },
    "Run it to its end": {
      asks: { Approach: ["reacting", "sprung", "unaware", "careful"], "Who is first": names },
      action: (of) => ({ kind: "auto", approach: of("Approach"), member: of("Who is first") }),
    },
    "Let time pass": {
      asks: {
        "How many": { number: "1", min: 1, max: MANY },
        Unit: Object.entries(words.roundsIn).map(([unit]) => [unit, `${unit}s`] as const),
      },
      action: (of) => ({ kind: "wait", rounds: Number(of("How many")) * (words.roundsIn[of("Unit")] ?? 1) }),
    },
    ...(words.sweeps && {
      "Search an area together": {
        asks: {
          "Square feet": { number: "400", min: 1, max: MANY },
          How: [
            ["", "as usual"],
            ["careful", "carefully"],
          ],
        },
        action: (of) => ({
          kind: "sweep",
          area: Number(of("Square feet")),
          manner: of("How") || undefined,
          members: view.members.filter(({ down }) => !down).map(({ name }) => name),
        }),
      },
    }),
  };
}
