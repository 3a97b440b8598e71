import { nearest, type Path, type Problem, quote, suggest } from "../../common/errors.ts";
import { isRecord } from "../../common/records.ts";
import { NAMED_SETS } from "../stored-records/draft.ts";
import { EFFECT_TITLES, glossOf } from "../trap/glossary.ts";

/** Problems are worded for files. Here they are put in the words of the editor's form, which has labels and no syntax. */

/** Advice that makes sense only in a file, with what to say in a form. */
const ADVICE: readonly (readonly [inFile: string | RegExp, inForm: string])[] = [
  [", in quotes if it could be read as something else", ""],
  ["as in dc: 15", "such as 15"],
  [", such as { amount: 1, unit: hour }", ", such as 1 hour"],
  [' with "effects: []"', " with no effects"],
  ["Swap low and high", "Swap “From” and “To”"],
  ['Give it "text", a "trap" or a "table"', "Fill in “Result”, or add a detail that leads to a trap or a table"],
  [', or an "id" of its own', ""],
  ['Use "immediate"', "Give more rounds, or set “Kind” to immediate"],
  ["Give at least one entry", "Add at least one"],
  ["make it passive", "add the detail “Rolled without searching”"],
  ["Make its level", "Make its “Rating”"],
  ["level, which is its tier", "“Rating”, which is its tier"],
  [/^Add the note "(\w+): (.*?)"/, "Under “Notes”, add one named $1 that says $2"],
  [/^Give (a list|fields|each a name).*/, "Remove it, and add it again."],
];

/** The problems whose cause quotes names of fields, and nothing that the GM typed. */
const ABOUT_FIELDS = ["missing-field", "bad-course"];
/** Where a word could be more than one field, the label that messages mean by it. */
const MEANT: Readonly<Record<string, string | undefined>> = {
  effects: glossOf("effects", "")?.[0],
  each: glossOf("each", "course")?.[0],
  count: glossOf("count", "rounds")?.[0],
};

function withLabels(text: string): string {
  return text.replace(/"([a-z][a-zA-Z]*)"/g, (quoted, word: string) => {
    const label = [MEANT[word], EFFECT_TITLES[word], glossOf(word, "?")?.[0]].find((one) => typeof one === "string");
    return label ? `“${label}”` : quoted;
  });
}

interface Place {
  readonly label?: string;
  readonly value: unknown;
  /** The field that it is, or is an entry of. */
  readonly field: string;
}

/** What the form calls the place that a path leads to, and what is there. */
function placeOf(draft: unknown, path: Path): Place {
  return path.reduce<Place>(
    ({ label, value: holder, field }, step, depth) => {
      const value = (holder as Record<string, unknown> | null | undefined)?.[step];
      if (typeof step === "number") {
        const title = isRecord(value) ? EFFECT_TITLES[String(value.kind)] : undefined;
        return { label: title ?? `${label} ${step + 1}`, value, field };
      }
      if (path[depth - 1] === field && NAMED_SETS.includes(field)) return { label: step, value, field: "?" };
      const kind = isRecord(holder) && EFFECT_TITLES[String(holder.kind)] ? String(holder.kind) : field;
      return { label: glossOf(step, kind)?.[0] ?? step, value, field: step };
    },
    { value: draft, field: "" },
  );
}

function causeOf({ code, cause, path = [] }: Problem, { label, value }: Place): string {
  if (!label) return cause;
  const isBlank = String(value ?? "").trim() === "" && !Array.isArray(value);
  if (isBlank && ["missing-field", "bad-value"].includes(code)) return `“${label}” is blank.`;
  if (Array.isArray(value) && value.length === 0 && code === "bad-value") return `“${label}” has nothing in it.`;
  const subject = [quote(path.at(-1)), "This entry"].find((start) => cause.startsWith(`${start} `));
  if (subject && value !== path.at(-1)) return `“${label}”${cause.slice(subject.length)}`;
  const [, before = cause, fields = ""] = /^(.*(?: under | this trap's |, but its ))(.*)$/.exec(cause) ?? [];
  return `${label}: ${ABOUT_FIELDS.includes(code) ? withLabels(cause) : before + withLabels(fields)}`;
}

/** A slip in one word, as in "Constitushun", is still near "Constitution save". */
function skillAdvice(typed: string, skills: readonly string[]): string {
  const near = skills.find((skill) => nearest(typed, skill.split(/[ /]/)).length > 0);
  return suggest(nearest(typed, skills)[0] ?? near ?? typed, skills);
}

/** `skills` are the names that the form offers for a skill or a save. */
export function inFormWords<P extends Problem>(problem: P, draft: unknown, skills: readonly string[]): P {
  const place = placeOf(draft, problem.path ?? []);
  const cause = causeOf(problem, place);
  const wantsSkill = ["skill", "forbids"].includes(place.field) && /^(unknown-term|missing-field)$/.test(problem.code);
  if (wantsSkill && !Array.isArray(place.value))
    return { ...problem, cause, fix: skillAdvice(String(place.value ?? ""), skills) };
  const advice = ADVICE.reduce((fix, [inFile, inForm]) => fix.replace(inFile, inForm), problem.fix ?? "");
  // What is suggested is a word to type, even if a field has the same name.
  const [, suggestion = "", rest = advice] = /^(Did you mean ".*?"\?)(.*)$/.exec(advice) ?? [];
  return { ...problem, cause, fix: suggestion + withLabels(rest) };
}
