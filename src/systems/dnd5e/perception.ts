import type { CheckRequest, Modifier } from "../../model/check.ts";
import { modifierIf } from "../d20/checks.ts";
import type { Dnd5eRules } from "./assumptions.ts";
import type { Dnd5eCharacter } from "./characters.ts";

/** What light and pace do to one check. */
interface Surroundings {
  /** `advantage`, `disadvantage`, both or neither. */
  readonly traits: readonly string[];
  readonly modifiers: readonly Modifier[];
  /** For the end of the check's label. */
  readonly remark: string;
}

const PLAIN: Surroundings = { traits: [], modifiers: [], remark: "" };
const PACE_IN_2024 = { slow: "advantage", fast: "disadvantage" } as const;

/** "Vision and Light" and "Travel Pace", in both SRDs. They name Perception alone, so Investigation is as it was. */
export function surroundings(
  skill: string,
  { role, dimly, glance }: CheckRequest,
  { edition }: Dnd5eCharacter,
  { pace }: Dnd5eRules,
): Surroundings {
  if (role !== "notice" || skill !== "perception") return PLAIN;
  const edges = [
    ...(dimly ? [["in poor light", "disadvantage"] as const] : []),
    ...(edition === "2024" && pace !== "normal" ? [[`at a ${pace} pace`, PACE_IN_2024[pace]] as const] : []),
  ];
  return {
    traits: edges.map(([, trait]) => trait),
    modifiers: modifierIf(edition !== "2024" && pace === "fast" && glance, "fast pace", -5),
    remark: edges.map(([words]) => ` ${words}`).join(""),
  };
}
