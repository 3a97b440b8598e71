import type { Line, Reader, StatBlock } from "../../model/capabilities/reader.ts";
import { ONE_LINE, oneLiner } from "./reading/one-line.ts";
import { prose, SUBTITLE } from "./reading/prose.ts";

type Found = StatBlock & { readonly lines: readonly Line[] };

/** A variant copies the trap that it starts from, so a long chain of them would swell. */
const MOST_UNDER_A_HEADING = 50;

const textsOf = (lines: readonly Line[]): string[] => lines.map(({ text }) => text);

/** One heading, such as "Pits", may hold several traps, each in a paragraph that opens with its name: "Simple Pit." */
function underHeading(lines: readonly Line[]): Found[] {
  const [title = "", subtitle = "", ...body] = textsOf(lines);
  const nameIn = (text: string): string | undefined => {
    const [, name, sort] = /^([A-Z]\w+ (\w+))\. /.exec(text) ?? [];
    return `${sort}s` === title ? name : undefined;
  };
  const starts = lines.flatMap(({ text }, index) => (nameIn(text) ? index : [])).slice(0, MOST_UNDER_A_HEADING);
  if (starts.length === 0) return [{ ...prose(title, subtitle, body), lines }];
  const found: Found[] = [];
  for (const [index, start] of starts.entries()) {
    const texts = textsOf(lines.slice(start, starts[index + 1]));
    const opening = /^[^.]+\. This [^.]*\b(?:identical to|is) an? (\w+)/.exec(texts[0] ?? "")?.[1];
    const like = found.find(({ trap }) => trap.name.toLowerCase().startsWith(`${opening} `))?.trap;
    const block = prose(nameIn(texts[0] ?? "") ?? title, subtitle, texts, like);
    found.push({ ...block, lines: lines.slice(index === 0 ? 0 : start, starts[index + 1]) });
  }
  return found;
}

export const reader: Reader = {
  readsTables: true,
  inText(lines) {
    const isTitle = (index: number): boolean => SUBTITLE.test(lines[index + 1]?.text ?? "");
    const opens = (index: number): boolean => isTitle(index) || ONE_LINE.test(lines[index]?.text ?? "");
    const until = (start: number, ends: (line: Line) => boolean): Line[] => {
      let end = start;
      while (end < lines.length && !opens(end) && !ends(lines[end] as Line)) end++;
      return lines.slice(start, end);
    };
    return lines.flatMap((line, index): Found[] => {
      if (isTitle(index)) {
        const body = until(index + 2, ({ kind, text }) => kind === "heading" && !/^(Detect|At Higher)/.test(text));
        return underHeading([...lines.slice(index, index + 2), ...body]);
      }
      if (!opens(index)) return [];
      // A wrapped line goes on in lower case, or with a figure.
      const all = [line, ...until(index + 1, ({ text }) => !/^(?:[a-z+]|DC |\d+d\d)/.test(text))];
      return [{ ...oneLiner(textsOf(all).join(" ").replace(/\s+/g, " ")), lines: all }];
    });
  },
};
