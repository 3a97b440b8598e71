/** "a, b and c" */
export function listed(words: readonly string[], joiner = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}`;
}

export function counted(count: number | string, noun: string): string {
  return `${count} ${noun}${String(count) === "1" ? "" : "s"}`;
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return capitalised(/[.!?]['")]?$/.test(text) ? text : `${text}.`);
}

/** "Hacker’s Curse" gives "hackers-curse". */
export function slug(text: string): string {
  // Patterns with Unicode classes take milliseconds to compile, and most text does not need them.
  if (/^[ -~]*$/.test(text))
    return (
      text
        .toLowerCase()
        .replaceAll("'", "")
        .match(/[a-z0-9]+/g) ?? []
    ).join("-");
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** Sums of chances can fall short of 1 by rounding alone. */
export const CERTAIN: number = 1 - 1e-14;

/** Rounded for reading, but never to "0%" or "100%" unless it is so. */
export function percent(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance >= CERTAIN) return "100%";
  if (chance < 0.001) return "<0.1%";
  if (chance > 0.995) return ">99%";
  return `${(chance * 100).toFixed(chance < 0.0995 ? 1 : 0)}%`;
}

export function thousands(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** The faces of a table's row: `3`, `4-6`, or `-2 to 1` where a dash would read as a minus. */
export function rangeText({ low, high }: { readonly low: number; readonly high: number }, dash = "-"): string {
  return low === high ? String(low) : `${low}${low < 0 ? " to " : dash}${high}`;
}
