/** Something that a rule text leaves open, what we take it to mean, and what a GM may put in its place. */
export type Assumption = { readonly id: string; readonly reason: string } & (
  | { readonly kind: "choice"; readonly default: string; readonly choices: readonly string[] }
  | { readonly kind: "number"; readonly default: number; readonly min: number; readonly max: number }
  | { readonly kind: "dice"; readonly default: string }
);

/** The value of each assumption, by its id. */
export type Rules = Readonly<Record<string, string | number>>;

/** The first choice is the default. */
export function choice(id: string, choices: readonly [string, ...string[]], reason: string): Assumption {
  return { id, kind: "choice", default: choices[0], choices, reason };
}

/** A choice of yes or no, named for its default. */
export const yes = (id: string, reason: string): Assumption => choice(id, ["yes", "no"], reason);
export const no = (id: string, reason: string): Assumption => choice(id, ["no", "yes"], reason);

export function number(id: string, value: number, [min, max]: readonly [number, number], reason: string): Assumption {
  return { id, kind: "number", default: value, min, max, reason };
}

/** The ids of the assumptions that bear on the odds of a trap, by the feature that brings them in. */
export type Bearings = Readonly<Record<string, readonly string[]>>;

export function bearingOn(features: ReadonlySet<string>, bearings: Bearings): string[] {
  return Object.entries(bearings).flatMap(([feature, ids]) => (features.has(feature) ? ids : []));
}

/** The engine reads it, and each system lists it with a distance in its own unit: `feet`. */
export function exitDistance(distance: number, unit: string): Assumption {
  const reason = `How many ${unit} it is to safety from a trap that is running, where the trap gives no distance.`;
  return number("exit-distance", distance, [0, 1_000], reason);
}

/** Those that the engine itself reads. Every system lists them among its own. */
export const TABLE_ASSUMPTIONS: readonly Assumption[] = [
  number("abreast", 2, [1, 10], "How many march side by side, in the order of the party file."),
  number("rank-spacing", 5, [1, 100], "Feet between one marching rank and the next."),
  no(
    "onset-known",
    "A trap with an onset delay gives no sign until it strikes, so its victims stay put unless they had found it.",
  ),
  number("running-check-rounds", 1, [1, 10], "Rounds of work for a check to stop a trap that is already running."),
  number(
    "reach-rounds",
    1,
    [0, 100],
    "Rounds that it takes to get to someone who is held, as in a pit, with first aid.",
  ),
  choice(
    "gives-up",
    ["if-deadly", "always", "never"],
    "When a party that cannot get rid of a trap it has found leaves the chest shut, or turns back at the only door.",
  ),
  choice("area-damage", ["shared", "each"], "Damage to an area is rolled once for all of its targets, who each save."),
  choice(
    "immediate-reset",
    ["once-a-round", "every-time"],
    "A trap that resets at once goes off no more than once a round.",
  ),
];
