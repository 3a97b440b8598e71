import { capitalised } from "../../common/words.ts";
import { type CheckRequest, SURE } from "../../model/check.ts";
import { type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import { checkText } from "../card/figures.ts";
import { chanceToPass } from "../chances.ts";
import { nameOf } from "../interpreter/scene.ts";
import { checkOf, checkRequestOf, mannersOf } from "./effort.ts";
import type { Action } from "./game.ts";
import type { LiveScene } from "./live-scene.ts";

/** One offer: who can take it up, and with what chance. `offers.ts` lists those that are open now. */

/** Something that can happen next. */
export interface Offer {
  readonly label: string;
  /** Who can do it, the likeliest to succeed first. It is empty for what is nobody's in particular. */
  readonly who: readonly { readonly name: string; readonly chance?: number }[];
  /** The ways to make its check other than rolling: `take-10`. */
  readonly manners: readonly string[];
  /** It is a spell, a trick or the like, and not the usual way. */
  readonly byChoice?: boolean;
  /** For the first of `who`. Change its `member` for another. */
  readonly action: Action;
}

export const generalOffer = (label: string, action: Action): Offer => ({ label, who: [], manners: [], action });

/** An offer to those of the members who may try it, or none if there are none. */
export function offer(
  scene: LiveScene,
  label: string,
  members: readonly number[],
  action: (member: string) => Action,
  spec?: CheckSpec & Pick<Offer, "byChoice">,
  role: CheckRequest["role"] = "task",
): Offer[] {
  const able = members
    .flatMap((member) => {
      const request = spec && checkRequestOf(scene, spec, role, member);
      const check = request && checkOf(scene, member, request);
      if (spec && !check) return [];
      const hasChance = check && check !== SURE && !(role === "notice" && scene.empty);
      return { member, request, chance: hasChance ? chanceToPass(check) : undefined };
    })
    .sort((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  const [best] = able;
  if (!best) return [];
  const figure =
    best.request && best.request.skill !== NO_ROLL
      ? ` (${checkText({ trap: scene.trap, terms: scene.system.terms }, best.request)})`
      : "";
  return [
    {
      label: capitalised(label) + figure,
      who: able.map(({ member, chance }) => ({ name: nameOf(scene, member), ...(chance !== undefined && { chance }) })),
      manners: best.request ? mannersOf(scene, best.member, best.request).map(({ id }) => id) : [],
      ...(spec?.byChoice && { byChoice: true }),
      action: action(nameOf(scene, best.member)),
    },
  ];
}
