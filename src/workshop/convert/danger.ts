import { at } from "../../common/errors.ts";
import { sumOf } from "../../common/numbers.ts";
import { percent } from "../../common/words.ts";
import type { Trap } from "../../model/trap.ts";
import { type HarmFigures, harmOn, type TuningContext } from "../tune/context.ts";

/** What a trap costs each member of a party, and how near that is to what another trap costs another party. */

/** The mean share of their hit points that a member loses, and their chances to go down and to come to any harm. */
interface Cost {
  readonly share: number;
  readonly down: number;
  readonly harmed: number;
}

/** What a trap costs a party. */
export interface Toll {
  /** `victim`: it strikes one, so each member is taken to set it off in turn. `room`: it is judged by `anyDown`. */
  readonly kind: "victim" | "party" | "room";
  readonly members: readonly Cost[];
  readonly anyDown: number;
}

/** How far each figure may be out. The party's mean share may be out by a fifth of itself, or by `leastShare`. */
const SLACK = { share: 0.2, leastShare: 0.02, down: 0.05, member: 0.2, harmed: 0.2, risk: 0.05 } as const;

/** `like` is the toll that this one will be compared with. `figures` are the trap's odds, if they are known. */
export function tollOf(
  context: TuningContext,
  trap: Trap,
  like?: Toll,
  figures: HarmFigures = harmOn(context, trap),
): Toll {
  const costs = ({ members }: HarmFigures): Cost[] =>
    members.map(({ shareLost, down, harmed }) => ({ share: shareLost, down, harmed }));
  const first = costs(figures);
  const single = first.slice(1).every(({ harmed }) => harmed === 0) && at(first, 0).harmed > 0;
  const kind = like?.kind ?? (trap.zones ? "room" : single ? "victim" : "party");
  const { anyDown } = figures.party;
  if (kind !== "victim") return { kind, members: first, anyDown };
  const members = context.party.members.map(({ name: victim }, index) => {
    const all = index === 0 ? first : costs(harmOn({ ...context, situation: { ...context.situation, victim } }, trap));
    return all.reduce((worst, one) => (one.harmed > worst.harmed ? one : worst));
  });
  return { kind, members, anyDown };
}

export const meanOf = ({ members }: Toll, figure: keyof Cost): number =>
  sumOf(members.map((member) => member[figure])) / members.length;

const shareSlack = (wanted: Toll): number => Math.max(SLACK.leastShare, SLACK.share * meanOf(wanted, "share"));
export const onlyHinders = (toll: Toll): boolean => meanOf(toll, "share") === 0 && meanOf(toll, "down") === 0;

/** Members are paired by how they fare, the worst off with the worst off. */
function widestGap(wanted: Toll, found: Toll, figure: keyof Cost): number {
  const sorted = ({ members }: Toll): number[] => members.map((member) => member[figure]).sort((a, b) => a - b);
  const [old, now] = [sorted(wanted), sorted(found)];
  const partner = (index: number): number => at(old, Math.floor(((index + 0.5) * old.length) / now.length));
  return Math.max(...now.map((value, index) => Math.abs(value - partner(index))));
}

/** Each figure's gap, as a share of its slack. Those of the whole party are above 0 where the new trap is worse. */
export function gapsOf(wanted: Toll, found: Toll): { party: number[]; member: number } {
  const gap = (figure: keyof Cost): number => meanOf(found, figure) - meanOf(wanted, figure);
  if (wanted.kind === "room") return { party: [(found.anyDown - wanted.anyDown) / SLACK.risk], member: 0 };
  if (onlyHinders(wanted)) return { party: [gap("harmed") / SLACK.harmed], member: 0 };
  return {
    party: [gap("share") / shareSlack(wanted), gap("down") / SLACK.down],
    member: Math.max(widestGap(wanted, found, "share"), widestGap(wanted, found, "down")) / SLACK.member,
  };
}

/** How far apart two tolls are. Up to 1 is a match. */
export function mismatch(wanted: Toll, found: Toll): number {
  const { party, member } = gapsOf(wanted, found);
  return Math.max(member, ...party.map(Math.abs));
}

/** Says what did not come out the same, if anything. */
export function shortfalls(wanted: Toll, found: Toll): string[] {
  const { party, member } = gapsOf(wanted, found);
  const [first = 0, second = 0] = party.map(Math.abs);
  const said = (gap: number, what: string, figure: (toll: Toll) => number): string[] =>
    gap > 1 ? [`${what} is ${percent(figure(found))}, and was ${percent(figure(wanted))}.`] : [];
  if (wanted.kind === "room") return said(first, "The chance that anyone goes down", ({ anyDown }) => anyDown);
  if (onlyHinders(wanted)) return said(first, "A member's chance to be affected", (toll) => meanOf(toll, "harmed"));
  const gap = percent(member * SLACK.member);
  return [
    ...said(first, "The mean share of hit points that a member loses", (toll) => meanOf(toll, "share")),
    ...said(second, "A member's chance to go down", (toll) => meanOf(toll, "down")),
    ...(member > 1 ? [`For one member, the share lost or the chance to go down is out by ${gap}.`] : []),
  ];
}
