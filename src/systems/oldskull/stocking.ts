import { InputError } from "../../common/errors.ts";
import { cached, TextCache } from "../../common/memo.ts";
import { asItIs, dealOne, settling } from "../../engine/catalogue/stocking.ts";
import type { Stocking, TrapPosition } from "../../model/capabilities/stocking.ts";
import type { Trap } from "../../model/trap.ts";
import type { DealRequest, Drawn, TrapSource } from "../../model/trap-source.ts";
import type { OldskullRules } from "./assumptions.ts";
import { deal, sitesFor } from "./chain.ts";
import { SITES } from "./fittings.ts";
import { LOCATION_TABLE } from "./tables/index.ts";
import { FREQUENCY, LOCATIONS } from "./tables/placement.ts";
import { traps as book } from "./traps.ts";

const spots = LOCATIONS.map(([, site]) => site);

function rebuilt(id: string, rules: OldskullRules): Trap | null {
  try {
    return book.rebuild(id, rules) ?? null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Placing one trap asks for the same few ids several times. */
const known = new WeakMap<OldskullRules, TextCache<Trap | null>>();

function built(parts: readonly string[], rules: OldskullRules): Trap | undefined {
  const id = parts.join(".");
  const byId = cached(known, rules, () => new TextCache<Trap | null>());
  return cached(byId, id, () => rebuilt(id, rules)) ?? undefined;
}

/** A trigger detail that makes no sense at the new site gives way to the site's own trigger. */
function refit(trap: Trap, position: TrapPosition, rules: OldskullRules): Trap | undefined {
  if (sitesFor(trap.id, rules).length === 0 && !built([trap.id], rules)) return asItIs(trap, position);
  const locked = SITES[position.spot].lockable && (position.lock === "locked" || position.lock === "magic-lock");
  const parts = [
    ...trap.id.split(".").filter((part) => part !== "locked"),
    `at-${position.spot}`,
    ...(locked ? ["locked"] : []),
  ];
  const undetailed = parts.filter((part) => !/^(by|timer)-/.test(part));
  return built(parts, rules) ?? built(undetailed, rules);
}

/** Sections 2-2 to 2-5. The map settles the location first, so the chain's own roll for it is left out. */
export const stocking: Stocking = {
  about: "Stocked by the frequency, location and trigger tables of Castle Oldskull, 2-2 to 2-5.",
  checks: { kind: "rates", frequency: FREQUENCY, locations: LOCATION_TABLE, spots },
  refit,
  deal: dealAt,
};

function dealAt(
  traps: TrapSource,
  request: DealRequest,
  position: TrapPosition,
  rules: OldskullRules,
): Drawn | undefined {
  const isDealtHere = (trap: Trap): boolean => sitesFor(trap.id, rules).includes(position.spot);
  // Such a trap could be built here, but its clues would not agree with the place.
  const readsOddly = (trap: Trap): boolean =>
    sitesFor(trap.id, rules).length > 0 && !isDealtHere(trap) && refit(trap, position, rules) !== undefined;
  let picked: Drawn | undefined;
  do picked = dealOne(traps, { ...request, place: undefined }, rules);
  while (picked?.steps.length && readsOddly(picked.trap));
  const located = picked?.steps.findIndex(({ table }) => table === LOCATION_TABLE.id) ?? -1;
  if (!picked || located < 0 || !isDealtHere(picked.trap) || !refit(picked.trap, position, rules)) return picked;
  const roll = settling(request.roll, LOCATION_TABLE, spots.indexOf(position.spot));
  const [here = picked] = deal({ ...request, place: undefined, like: picked.trap, roll }, rules);
  return { trap: here.trap, steps: [...picked.steps.slice(0, located), ...(here.steps ?? []).slice(1)] };
}
