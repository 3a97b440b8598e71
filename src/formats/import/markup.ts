import MarkdownIt from "markdown-it";
import { capitalised } from "../../common/words.ts";
import { uncoloured } from "../../files/reading/text.ts";

/** Takes Markdown, DokuWiki, HTML and Foundry's own markup out of a piece of text. */

const markdown = new MarkdownIt({ html: true });
const BLOCK_TAG = /<\/?(?:p|br|div|li|ul|ol|h[1-6]|tr|td|th|table|tbody|thead|section|blockquote|hr)\b[^<>]*>/gi;
/** Anything else in angle brackets, such as `<name>`, is the author's own text. */
const INLINE_TAG = /<\/?(?:a|b|i|u|s|em|strong|span|sup|sub|small|code|font|img|mark|nowiki)\b[^<>]*>/gi;

/** Ordinary spaces and letters, and nothing unseen. Tabs and runs of spaces stay, since they mark columns. */
export function visible(text: string): string {
  return uncoloured(text)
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

export function fromDokuWiki(text: string): string {
  return fromMarkdown(text.replace(/\\\\(?= |$)/g, " ").replace(/(?<!:)\/\/|''|%%/g, ""));
}

/** A title in capitals is given ordinary ones. */
export function titled(text: string): string {
  const name = squeezed(text).slice(0, 200);
  if (/\p{Ll}/u.test(name)) return name;
  return name.toLowerCase().replace(/(?<![\p{L}\d'’])\p{L}/gu, (first) => first.toUpperCase());
}
