import { at, refuse } from "../../../../common/errors.ts";
import { MONSTER_LEVELS } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { WALLS } from "../drops/climbing.ts";
import { type Fall, oneAmong, SOFT_LANDINGS } from "../drops/falling.ts";
import { fallLevel, feetText, type Rated, rated } from "../drops/rating.ts";
import { CONTENT_IDS, CONTENTS, type ContentId } from "./contents.ts";
import { COVERINGS, type CoveringId } from "./coverings.ts";

/** What a pit is made of, which of that can go together, and the name and Lethality Level that follow. */

export interface PitPlan {
  /** Feet to the bottom or to the water. Under water, it is the depth of the water. */
  readonly depth: number;
  readonly covering: CoveringId;
  readonly contents: readonly ContentId[];
  /** The Monster Level of what lives in it, or 0. */
  readonly lair: number;
  readonly trapdoor?: boolean;
}

const COVERS = ["hidden", "lidded", "locking", "illusionary", "underwater"] as const;
const SORTS = [...new Set(CONTENT_IDS.map((id) => CONTENTS[id].sort))];
const contentsOf = (sort: (typeof SORTS)[number]): ContentId[] =>
  CONTENT_IDS.filter((id) => CONTENTS[id].sort === sort);
const FITTINGS = [...CONTENT_IDS, ...SOFT_LANDINGS, ...WALLS];

export const PIT_OPTIONS: readonly string[] = [...COVERS, "long", ...FITTINGS];
export const TRAPDOOR_OPTIONS: readonly string[] = ["locking", ...FITTINGS];

export const isWet = ({ covering, contents }: PitPlan): boolean =>
  covering === "underwater" || contents.includes("flooded");

const isCovered = ({ covering }: PitPlan): boolean => covering !== "open" && covering !== "underwater";

/** The content that a pit's water would make nonsense of, if there is one. */
export function drowned(plan: PitPlan): ContentId | undefined {
  const useless = (id: ContentId): boolean =>
    CONTENTS[id].sort === "spikes" || (CONTENTS[id].sort === "element" && plan.covering === "underwater");
  return isWet(plan) ? plan.contents.find(useless) : undefined;
}

/** An option takes the place of the pit's own covering, or of its own content of the same sort. */
export function fitted(base: PitPlan, { options, value }: BuildRequest): PitPlan {
  const contents = SORTS.flatMap((sort) => {
    const rivals = contentsOf(sort);
    return oneAmong(options, rivals) ?? base.contents.filter((id) => rivals.includes(id));
  });
  const covering = oneAmong(options, COVERS) ?? base.covering;
  const plan = { ...base, depth: value("depth"), lair: value("lair"), covering, contents };
  const clash = drowned(plan) ?? (isWet(plan) ? oneAmong(options, SOFT_LANDINGS) : undefined);
  if (clash)
    refuse("unknown-option", `A pit that is full of water cannot also have "${clash}".`, "Choose one or the other.");
  if (options.has("long") && !isCovered(plan))
    refuse(
      "unknown-option",
      "Only a covered pit can be long enough to drop people from its middle.",
      "Add hidden, lidded, locking or illusionary.",
    );
  return plan;
}

/** The options that it does not have yet, and that go with what it has. */
export function optionsFor(plan: PitPlan, chosen: ReadonlySet<string>): string[] {
  const cushioned = SOFT_LANDINGS.some((soft) => chosen.has(soft));
  const sound = (changed: PitPlan): boolean =>
    !drowned(changed) && !(cushioned && isWet(changed)) && (isCovered(changed) || !chosen.has("long"));
  const open = <T extends string>(rivals: readonly T[]): readonly T[] => (oneAmong(chosen, rivals) ? [] : rivals);
  const holding = (id: ContentId): PitPlan => ({
    ...plan,
    contents: [...plan.contents.filter((other) => CONTENTS[other].sort !== CONTENTS[id].sort), id],
  });
  const fitting: readonly string[] = [
    ...open(COVERS).filter((covering) => covering !== plan.covering && sound({ ...plan, covering })),
    ...open(isCovered(plan) ? ["long"] : []),
    ...SORTS.flatMap((sort) => open(contentsOf(sort))).filter(
      (id) => !plan.contents.includes(id) && sound(holding(id)),
    ),
    ...open(isWet(plan) ? [] : SOFT_LANDINGS),
    ...open(WALLS),
  ];
  return (plan.trapdoor ? TRAPDOOR_OPTIONS : PIT_OPTIONS).filter((option) => fitting.includes(option));
}

export function fallInto(plan: PitPlan, options: ReadonlySet<string>): Fall {
  const landing = isWet(plan) ? "water" : (oneAmong(options, SOFT_LANDINGS) ?? "stone");
  return { feet: plan.depth, landing, braced: plan.trapdoor, stuns: true };
}

export function ratedPit({ depth, covering, contents, lair, trapdoor }: PitPlan): Rated {
  const { title, adds } = COVERINGS[covering];
  const inside = contents.map((id, index) =>
    index > 0 ? CONTENTS[id].title.replace(" with", " and") : CONTENTS[id].title,
  );
  const words = [
    `Pit${inside.join("")}`,
    `${feetText(depth)} Deep`,
    (covering !== "open" || !lair) && title,
    lair && `Monster Lair, Monster(s) of Monster Level ${at(MONSTER_LEVELS, lair - 1)}`,
  ];
  const level = contents.reduce((sum, id) => sum + CONTENTS[id].adds, fallLevel(depth) + adds + (lair && lair + 1));
  const pit = rated(words.filter(Boolean).join(", "), level);
  if (!trapdoor) return pit;
  const plain = depth === 10 && covering === "lidded" && contents.length === 0 && !lair;
  return { name: `Trapdoor to ${plain ? "Pit" : pit.name}`, level: pit.level };
}

export function refOf({ covering, contents: [content], lair, trapdoor }: PitPlan): number {
  if (trapdoor) return 337;
  if (content) return CONTENTS[content].ref;
  return lair ? 220 : COVERINGS[covering].ref;
}

export function isCombination({ covering, contents, lair }: PitPlan): boolean {
  return Number(covering !== "open") + contents.length + Number(lair > 0) > 1;
}
