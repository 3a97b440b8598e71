import { own } from "../../common/records.ts";
import { sameValue } from "../../common/values.ts";
import type { CardWords, Gist } from "../../model/terms.ts";
import { HAZARDS } from "./hazards/index.ts";

/** Plain lines for the hazards whose rules read badly when they are spelt out from their effects. */

const LEFT_ALONE = "It stops when its area has been empty for a minute.";

// biome-ignore format: a table
const GISTS: Readonly<Record<string, readonly string[]>> = {
  "pf2e/quicksand": [
    "Whoever steps on it sinks to the waist. On each of its turns they sink a step: to the neck, and then under, where they are suffocating.",
    "Athletics DC 20 raises them a step, by their own Swim or a helper's pull, and from the waist it gets them out, prone. A critical failure sinks them a step.",
  ],
  "pf2e/wheel-of-misery": [
    `Each round, roll 1d6 for the spell that it casts. Each save is DC 24, and an erased rune does nothing. ${LEFT_ALONE}`,
    "1: sleep, in a 5-ft. burst (Will, incapacitation, rank 3). Success: -1 status to Perception for 1 round. Failure: asleep for 1 minute. Critical failure: for 1 hour.",
    "2: paralyze (Will, incapacitation, rank 3). Success: stunned 1. Failure: paralyzed for 1 round. Critical failure: for 4 rounds, with a save each round to take 1 off, or end it on a critical success.",
    "3: lightning bolt, in a 100-ft. line: 4d12 electricity damage (basic Reflex).",
    "4: blindness (Fortitude, incapacitation, rank 3), once a minute for each target. Success: blinded until their turn starts. Failure: for 1 minute. Critical failure: for good.",
    "5: caustic blast, in a 5-ft. burst: 2d8 acid damage (basic Reflex), and 2 persistent acid damage on a critical failure.",
    "6: enfeeble (Fortitude). Success: enfeebled 1 for 1 round. Failure: enfeebled 2 for 1 minute. Critical failure: enfeebled 3 for 1 minute.",
  ],
  "pf2e/eternal-flame": [
    "Whoever set it off: Will DC 25. Success: sickened 1. Failure: sickened 2. Critical failure: sickened 3, and off-guard while in the room and for 3 rounds after.",
    `Each round, everyone in the room: 4d6 fire damage (basic Will DC 23). ${LEFT_ALONE}`,
  ],
  "pf2e/confounding-betrayal": [
    "As it starts, everyone in its area: Will DC 30. Critical success: immune to it for 1 minute. Failure: damage gives them no flat check to end its confusion. Critical failure: the same, and they gain nothing from Aid for 24 hours.",
    `Each round, everyone in its area: Will DC 26 (incapacitation). Critical success: immune to it for 1 minute. Failure: confused for 1 round. Critical failure: confused for 1 minute. ${LEFT_ALONE}`,
  ],
  "pf2e/bloodthirsty-urge": [
    "Whoever set it off: Will DC 29. Success: they take the damage of their own Strike, and are frightened 1. Failure: double that damage, and frightened 2.",
    "Critical failure: they die unless they succeed at Fortitude DC 29, which leaves them as on a failure. The damage is a death effect.",
  ],
  "pf2e/flensing-blades": [
    "Each round, anyone whom one of its moves passes through: Reflex DC 33. Success: half of the slashing damage only. Failure: 2d10+10 slashing damage and 1d10 persistent bleed damage.",
    "Critical failure: the slashing damage is doubled, and they are wounded by 1 more. It goes on until it is stopped.",
  ],
  "pf2e/dance-of-death": [
    "As it starts, everyone in earshot: Will DC 41 (incapacitation). Success: swaying. Failure: dancing. Critical failure: whirling.",
    "Each round, everyone in earshot: Will DC 37 (incapacitation). Critical success: one step back. Failure: one step on. Critical failure: two steps on.",
    "A step past whirling deals 10d6 damage, doubled on a critical failure. It goes on until it is stopped.",
  ],
};

const RULES = ["effects", "responses", "conditions"] as const;

/** A hazard that has been edited or tuned has none. */
export function gist({ trap }: CardWords): Gist | undefined {
  const effect = own(GISTS, trap.id);
  const printed = effect && HAZARDS.find(({ id }) => id === trap.id);
  if (!effect || !printed || RULES.some((field) => !sameValue(printed[field], trap[field]))) return undefined;
  return { effect, unfoldedNotes: Object.keys(trap.notes ?? {}).filter((label) => label !== "Assumed") };
}
