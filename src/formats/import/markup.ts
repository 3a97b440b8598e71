import MarkdownIt from "markdown-it";
import stripAnsi from "strip-ansi";
import { capitalised } from "../../common/words.ts";
import type { Line } from "../../model/capabilities/reader.ts";

/** Takes Markdown, DokuWiki, HTML and Foundry's own markup out of a piece of text. */

const markdown = new MarkdownIt({ html: true });
const BLOCK_TAG = /<\/?(?:p|br|div|li|ul|ol|h[1-6]|tr|td|th|table|tbody|thead|section|blockquote|hr)\b[^<>]*>/gi;
/** Anything else in angle brackets, such as `<name>`, is the author's own text. */
const INLINE_TAG = /<\/?(?:a|b|i|u|s|em|strong|span|sup|sub|small|code|font|img|mark|nowiki)\b[^<>]*>/gi;

/** Ordinary spaces and letters, and nothing unseen. Tabs and runs of spaces stay, since they mark columns. */
export function visible(text: string): string {
  return stripAnsi(text)
    .replace(/[\p{Zs}\u2028\u2029\f\v\n\r]/gu, " ")
    .replace(/[\uFB00-\uFB06\uFF10-\uFF19]/g, (letter) => letter.normalize("NFKC"))
    .replace(/(?![\t\u200C\u200D])[\p{Cc}\p{Cf}]/gu, "")
    .normalize("NFC");
}

export function squeezed(text: string): string {
  return visible(text).replace(/\s+/g, " ").trim();
}

/** Links become their labels, and inline rolls plain dice. */
function withoutLinks(text: string): string {
  return text
    .replace(/\[\[\/[a-z]+ ([^[\]#]*)(?:\[\w+\])?(?:#[^[\]]*)?\]\](?:\{([^{}]*)\})?/gi, (_all, dice: string, label) =>
      label && !/\dd\d/.test(label) ? `${label} (${dice.trim()})` : (label ?? dice.trim()),
    )
    .replace(/@\w+\[([^[\]]*)\](?:\{([^{}]*)\})?/g, (_all, target: string, label) => {
      const [, name, dc] = /^type:([\w-]+)\|dc:(\d+)/.exec(target) ?? [];
      return label ?? (name ? `${capitalised(name)} DC ${dc}` : target);
    })
    .replace(/@abilities\.(\w+)\.mod\b/g, (_all, ability) => `${capitalised(ability)} modifier`)
    .replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, "$1");
}

export function fromHtml(html: string): string {
  const bare = withoutLinks(html).replace(BLOCK_TAG, " ").replace(INLINE_TAG, "");
  return squeezed(bare.replace(/&#?\w{1,30};/g, (entity) => markdown.utils.unescapeAll(entity)));
}

export function fromMarkdown(text: string): string {
  if (!/[*_`[<&\\~@]/.test(text)) return text;
  // The star of 1d6*10 is no emphasis.
  const source = withoutLinks(text).replace(/(?<=[\d)])\*(?=\d)/g, "\\*");
  const pieces = (markdown.parseInline(source, {})[0]?.children ?? []).map(({ type, content }) => {
    if (type === "code_inline") return content.replace(/^dice(?:-mod)?: ?/, "");
    return type === "html_inline" ? content.replace(BLOCK_TAG, " ").replace(INLINE_TAG, "") : content;
  });
  // Bold that ends in a colon and touches the next word is left as it is by Markdown's own rules.
  return visible(text.includes("\\*") ? pieces.join("") : pieces.join("").replaceAll("**", " "));
}

/**
 * The blocks that a line opens. Each line is parsed alone, because pasted text is seldom a sound document: in a whole
 * one, Markdown would join wrapped rows, take the numbers off them, and leave a fenced stat block unread.
 */
function blocksOf(line: string): ReturnType<typeof markdown.parse> {
  const tokens: ReturnType<typeof markdown.parse> = [];
  markdown.block.parse(line, markdown, {}, tokens);
  return tokens;
}

/** The line without the marks of the quotations that it is in. */
export function unquoted(line: string): string {
  let rest = line;
  for (const { type } of blocksOf(line)) {
    if (type !== "blockquote_open") break;
    rest = rest.slice(1).trimStart();
  }
  return rest;
}

/** What a line of Markdown is, and its text without the mark that says so. */
export function markdownLine(line: string): Pick<Line, "kind" | "text"> {
  const [block, inner] = blocksOf(line);
  // Before a tab, the mark is the first cell of a pasted row.
  const isMarked = block && line[block.markup.length] === " ";
  if (isMarked && block.type === "heading_open") return { kind: "heading", text: inner?.content ?? "" };
  if (isMarked && block.type === "bullet_list_open") return { kind: "item", text: line.slice(1) };
  return { kind: "text", text: line };
}

export function fromDokuWiki(text: string): string {
  return fromMarkdown(text.replace(/\\\\(?= |$)/g, " ").replace(/(?<!:)\/\/|''|%%/g, ""));
}

/** A title in capitals is given ordinary ones. */
export function titled(text: string): string {
  const name = squeezed(text).slice(0, 200);
  if (/\p{Ll}/u.test(name)) return name;
  return name.toLowerCase().replace(/(?<![\p{L}\d'’])\p{L}/gu, (first) => first.toUpperCase());
}
