import type { Hex } from "../model/hexes.ts";
/**
 * What the rules of the field say has happened, beside the interpreter's own events. Play words them (`wording.ts`),
 * and the odds ignore them. A `site` is a trap's index in the layout.
 */
export type AmbushEvent =
  /** `level` is how well it was placed, and 0 if it is wasted. */
  | { readonly kind: "placed"; readonly site: number; readonly level: number }
  | { readonly kind: "fired"; readonly site: number }
  | { readonly kind: "went-off"; readonly site: number }
  | { readonly kind: "pulled"; readonly sites: readonly number[] }
  | { readonly kind: "outdone-by-twin"; readonly site: number }
  | { readonly kind: "cloud-ended"; readonly site: number }
  | { readonly kind: "came-near"; readonly member: number; readonly site: number }
  | { readonly kind: "stepped-around"; readonly member: number; readonly site: number }
  | { readonly kind: "reached"; readonly member: number; readonly hex: Hex }
  | { readonly kind: "marched"; readonly member: number };
