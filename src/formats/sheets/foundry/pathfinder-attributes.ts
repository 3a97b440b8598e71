import { modifierOf } from "../../../model/characters.ts";
import { byScore, type Score } from "../draft.ts";
import type { Part } from "../part.ts";
import { dataOf, itemsOf } from "./actor.ts";

/** A Pathfinder actor's attribute modifiers, which are either typed in or left as the boosts that make them. */

const wordsIn = (part: Part, path: string): string[] => part.list(path).map((one) => one.text());

/** A choice of one needs no choosing. */
function chosen(choice: Part): string {
  const options = wordsIn(choice, "value");
  return choice.text("selected") || (options.length === 1 ? String(options[0]) : "");
}

function boostsAndFlaws(actor: Part, level: number): { boosts: string[]; flaws: string[] } {
  const data = dataOf(actor);
  const [ancestry, background, ownClass] = ["ancestry", "background", "class"].map((type) =>
    itemsOf(actor, type).map(dataOf).at(0),
  );
  const picks = (holder: Part | undefined, path: string): string[] => holder?.list(path).map(chosen) ?? [];
  const isAlternate = ancestry?.has("alternateAncestryBoosts") === true;
  const ofAncestry = (path: string): string[] => (ancestry ? wordsIn(ancestry, path) : []);
  const byLevel = data.entries(data.has("build.attributes") ? "build.attributes.boosts" : "build.abilities.boosts");
  return {
    boosts: [
      ...(isAlternate ? ofAncestry("alternateAncestryBoosts") : picks(ancestry, "boosts")),
      ancestry?.text("voluntary.boost") ?? "",
      ...picks(background, "boosts"),
      (ownClass && chosen(ownClass.at("keyAbility"))) || data.text("details.keyability.value"),
      ...byLevel.flatMap(([from, some]) => (Number(from) <= level ? wordsIn(some, "") : [])),
    ],
    flaws: [...(isAlternate ? [] : picks(ancestry, "flaws")), ...ofAncestry("voluntary.flaws")],
  };
}

/** From here on a boost counts half. */
const HIGH = 4;

/** `inUse` are the items that they wear, one of which may be an apex item. */
export function attributesOf(actor: Part, level: number, inUse: readonly Part[]): Record<Score, number> {
  const data = dataOf(actor);
  if (data.list("abilities").length > 0)
    return byScore(
      (score) => data.number(`abilities.${score}.mod`) ?? modifierOf(data.neededNumber(`abilities.${score}.value`)),
    );
  const { boosts, flaws } = boostsAndFlaws(actor, level);
  const apex = inUse
    .map(dataOf)
    .find((item) => item.is("apex.selected"))
    ?.text("apex.attribute");
  return byScore((score) => {
    const steps = boosts.filter((one) => one === score).length - flaws.filter((one) => one === score).length;
    const modifier = steps > HIGH ? HIGH + Math.floor((steps - HIGH) / 2) : steps;
    return score === apex ? Math.max(HIGH, modifier + 1) : modifier;
  });
}
