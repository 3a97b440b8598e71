import type { DamageEffect, Effects } from "../../../../model/effects.ts";
import { abilityCheck, condition, damage, save, when } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, type Design } from "../../design.ts";

interface Weight extends Pick<Design, "warning" | "conditions"> {
  readonly name: string;
  readonly ref: number;
  readonly head: string;
  readonly full: DamageEffect;
  readonly saved: string;
}

/** Who is struck is settled first, so that the card gives the wound only once. */
const STRUCK: Effects = [
  { kind: "move", to: "area", label: "is struck" },
  { kind: "set", name: "victim.struck", to: 1 },
];

const NECK = when("victim.dead", "it kills", [condition("beheaded")], [condition("half-beheaded")]);

// biome-ignore format: one to a few lines
const WEIGHTS: readonly Weight[] = [
  { name: "Blade", ref: 207, head: "a crescent blade", full: damage("4d4"), saved: "2d4",
    warning: "A pack lies here in two halves, and so does everything that was in it." },
  { name: "Guillotine", ref: 208, head: "a huge slanted blade", saved: "3d6",
    full: damage("6d6", undefined, { bands: [{ atLeast: 31, effects: [NECK] }] }),
    warning: "A skull lies ten paces from the rest of its bones.",
    conditions: {
      beheaded: { about: "the head is off", noEffect: "It befalls only those whom the blow has killed." },
      "half-beheaded": { about: "a ghastly neck wound", grave: true, noEffect: "The book gives it no penalty beyond the damage." } } },
  { name: "Hammer", ref: 209, head: "a hammer like an anvil", full: damage("4d6"), saved: "2d6",
    warning: "A shield is folded double, with the arm bones still in its straps." },
];

function pendulum({ name, ref, head, full, saved, warning, conditions }: Weight): CompendiumEntry {
  const wound: Effects = [
    save("spells", [full], { success: [damage(saved)] }),
    { kind: "set", name: "victim.struck", to: 0 },
  ];
  return {
    name: `Pendulum, ${name}`,
    ref,
    options: ["close-order"],
    build: ({ rules, options }) => {
      const who = (["behind", "beside"] as const).find((side) => side === rules["pendulum-onward"]);
      const packed = options.has("close-order");
      // In close order, the one alongside is in its path already.
      const onward: Effects | undefined =
        who && !(packed && who === "beside")
          ? [{ kind: "targets", who, effects: [abilityCheck("dex", "average", STRUCK)] }]
          : undefined;
      const swing = abilityCheck("dex", "average", STRUCK, { success: onward });
      return {
        clue: "A narrow shadow runs along the ceiling, and a drop of black grease has fallen from it.",
        reveal: `In a slot overhead, a long bar is latched back with ${head} on its end.`,
        description: `A latch clicks, and ${head} swoops down from the ceiling.`,
        workarounds: ["Hug the wall, wedge a beam across the slot, or trip it and wait until it hangs still."],
        warning,
        conditions,
        gist: [
          `${packed ? "Each in the rank that set it off" : "Whoever set it off"} makes a DEX check (average). If they dodge, the one behind must make it too.`,
          `Whoever fails takes ${full.amount} damage, or ${saved} with a save vs. spells.${full.bands ? " A blow of 31 or more is to the neck, and beheads if it kills." : ""}`,
        ],
        sites: ANYWHERE,
        assumes: ["pendulum-onward"],
        effects: [
          packed
            ? { kind: "targets", who: "area", area: "the rank that set it off", reach: 0, effects: [swing] }
            : swing,
          { kind: "targets", who: "area", where: "victim.struck", effects: wound },
        ],
      };
    },
  };
}

export const pendulums: readonly CompendiumEntry[] = WEIGHTS.map(pendulum);
