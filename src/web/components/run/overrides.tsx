import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../../api/index.ts";
import type { Board } from "../../worker/games.ts";
import { Button, Input, type Option, Select } from "../controls.tsx";
import { attempt } from "../notices.ts";
import type { Acting } from "./offers.tsx";

/** A list of options, or a box with what it holds at first. */
type Ask =
  readonly Option[] | { readonly text: string; readonly suggestions?: readonly string[] } | { readonly number: string };

interface Form {
  readonly asks: Readonly<Record<string, Ask>>;
  action(value: (label: string) => string): object;
}

function formsFor({ view, words }: Board): Record<string, Form> {
  const names = view.members.map(({ name }) => name);
  const Who = names;
  const gauges = view.members[0]?.gauges.map(({ id, name }) => [id, name] as const) ?? [];
  const had = view.members.flatMap(({ conditions, dead }) => [
    ...conditions.map(({ name }) => name),
    ...(dead ? ["dead"] : []),
  ]);
  const optional = (typed: string): number | undefined => (typed === "" ? undefined : Number(typed));
  const some = (picked: string): string[] => (picked === "" ? names : [picked]);
  const anyone: Option[] = [["", "everyone"], ...names];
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
        Amount: { number: "1" },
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
      asks: { Who, Condition: { text: "", suggestions: words.conditions }, "Rounds, if it ends": { number: "" } },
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
    "Call for a check": {
      asks: {
        Who,
        Check: words.skills,
        ...(words.grades.length > 0 ? { Difficulty: words.grades } : { "Target number": { number: "15" } }),
      },
      action: (of) => ({
        kind: "check",
        member: of("Who"),
        skill: of("Check"),
        ...(words.grades.length > 0 ? { traits: [of("Difficulty")] } : { dc: Number(of("Target number")) }),
      }),
    },
    "Modify their next roll": {
      asks: { Who, By: { number: "2" } },
      action: (of) => ({ kind: "modifier", member: of("Who"), value: Number(of("By")) }),
    },
    "Declare their next roll": {
      asks: { Who, Result: ["success", "failure", "critical", "partial", "fumble"] },
      action: (of) => ({ kind: "declare", member: of("Who"), outcome: of("Result") }),
    },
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
    "Set it off now": { asks: { Who }, action: (of) => ({ kind: "spring", member: of("Who") }) },
    "Run it to its end": {
      asks: { Approach: ["reacting", "sprung", "unaware", "careful"], "Who is first": names },
      action: (of) => ({ kind: "auto", approach: of("Approach"), member: of("Who is first") }),
    },
    "Let time pass": {
      asks: {
        "How many": { number: "1" },
        Unit: Object.entries(words.roundsIn).map(([unit]) => [unit, `${unit}s`] as const),
      },
      action: (of) => ({ kind: "wait", rounds: Number(of("How many")) * (words.roundsIn[of("Unit")] ?? 1) }),
    },
    ...(words.sweeps && {
      "Search an area together": {
        asks: {
          "Square feet": { number: "400" },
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

export function Overrides({ board, onAct }: Acting): JSX.Element {
  const forms = formsFor(board);
  const [picked, setPicked] = useState("");
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const [name, { asks, action }] = (Object.entries(forms).find(([one]) => one === picked) ??
    Object.entries(forms)[0]) as [string, Form];
  const value = (label: string): string => {
    const ask = asks[label] as Ask;
    if ("text" in ask || "number" in ask) return typed[label] ?? ("text" in ask ? ask.text : ask.number);
    const values = ask.map((option) => (typeof option === "string" ? option : option[0]));
    return values.find((one) => one === typed[label]) ?? values[0] ?? "";
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(() => onAct(action(value) as Action));
  };
  return (
    <form class="panel stack" aria-label="Overrule" onSubmit={submit}>
      <h2>Overrule</h2>
      <Select quiet label="What to do" value={name} options={Object.keys(forms)} onPick={setPicked} />
      <div class="grid">
        {Object.entries(asks).map(([label, ask]) => {
          const shared = { label, value: value(label) };
          const set = (now: string): void => setTyped((old) => ({ ...old, [label]: now }));
          if ("number" in ask) return <Input {...shared} key={name + label} type="number" onType={set} />;
          if ("text" in ask) return <Input {...shared} key={name + label} suggestions={ask.suggestions} onType={set} />;
          return <Select {...shared} key={name + label} options={ask} onPick={set} />;
        })}
      </div>
      <button type="submit">Do it</button>
      {board.view.status !== "none" && (
        <fieldset class="chips wrap">
          <legend>Mark the trap</legend>
          {(["found", "jammed", "avoided", "reset"] as const).map((as) => (
            <Button key={as} label={`Mark it ${as}`} onPress={() => onAct({ kind: "mark", as })}>
              {as}
            </Button>
          ))}
        </fieldset>
      )}
    </form>
  );
}
