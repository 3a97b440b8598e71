/** Which of the choices that are open the GM means, and for whom. */

import { quote, refuse, suggest } from "../../api/errors.ts";
import type { Action, GameView, Offer } from "../../api/index.ts";
import { listed } from "../../api/wording.ts";
import { detailsIn, type PlayState, type TypedAction, withDetails } from "./details.ts";
import type { Words } from "./words.ts";

type Kind = Action["kind"] | undefined;

function fittingOffers(
  kind: Kind,
  offers: readonly Offer[],
  hints: readonly string[],
  view: GameView,
): readonly Offer[] {
  // A way that is only taken by choice, such as setting it off on purpose, must be asked for by number or by name.
  if (hints.length === 0) return kind === "disable" ? offers.filter(({ byChoice }) => !byChoice) : offers;
  const fitting = offers.filter(({ label }) => hints.every((hint) => label.toLowerCase().includes(hint)));
  if (fitting.length > 0) return fitting;
  const names = view.members.map(({ name }) => name);
  const cause = `${quote(hints.join(" "))} is neither a member nor part of a choice.`;
  return refuse("bad-command", cause, suggest(hints[0] ?? "", names));
}

/** An offer that is open to the member who was named comes first, and then one that is not only taken by choice. */
function likeliestOffer(
  kind: Kind,
  fitting: readonly Offer[],
  named: string | undefined,
  view: GameView,
): Offer | undefined {
  const open = fitting.filter(({ who }) => who.some(({ name }) => name === named));
  const likely = open.length > 0 ? open : fitting;
  const usual = likely.filter(({ byChoice }) => !byChoice);
  const [offer, other] = usual.length > 0 ? usual : likely;
  const mustBeClear = kind === undefined || kind === "disable" || kind === "open";
  if (!other || !mustBeClear) return offer;
  const numbers = fitting.map((one) => String(view.offers.indexOf(one) + 1));
  const example = [numbers[0], named?.toLowerCase()].filter(Boolean).join(" ");
  const cause = `That could be choice ${listed(numbers, "or")}.`;
  return refuse("bad-command", cause, `Type its number, as in ${quote(example)}.`);
}

/** With no offer to go by, the action is tried all the same, so that the game can say why it cannot be done. */
export function offeredAction(kind: Kind, offers: readonly Offer[], words: Words, state: PlayState): TypedAction {
  const { view, victim } = state;
  const named = words.peek() === "with" ? undefined : words.maybeMember();
  const details = detailsIn(words, state);
  const offer = likeliestOffer(kind, fittingOffers(kind, offers, details.hints, view), named, view);
  const first = victim ?? view.members.find(({ position }) => position !== "clear")?.name ?? view.members[0]?.name;
  const base = offer?.action ?? ({ kind, member: first } as Action);
  const member =
    named ?? (base.kind === "spring" || base.kind === "enter" ? (details.fields.caught?.[0] ?? first) : undefined);
  if (base.kind === "drag" && !base.subject && !details.fields.subject) words.need("The one to drag, after for,");
  return withDetails(member !== undefined && "member" in base ? { ...base, member } : base, details);
}
