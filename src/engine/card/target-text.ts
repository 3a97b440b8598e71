import type { Check } from "../../model/check.ts";

export const plus = (value: number): string => ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}`;

export function targetText({ target, under, modifiers }: Check): string {
  return under ? target + modifiers.map(({ label, value }) => `${plus(value)} (${label})`).join("") : target;
}
