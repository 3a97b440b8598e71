import type { BuildRequest, Design } from "../../design.ts";

/** A cloud or a vent. */
export interface GasForm {
  /** It follows "everyone in". */
  readonly area: string;
  readonly vented: boolean;
}

/** What a gas adds to the design of its cloud or vent. */
export type Working = Pick<Design, "effects"> & Partial<Design>;

export interface Gas {
  /** As it follows "Gas Cloud," in the tables. */
  readonly name: string;
  /** `a pearly mist` */
  readonly look: string;
  /** The clue to its cloud, and the one to its vent. */
  readonly sign: string;
  readonly trace: string;
  readonly options?: readonly string[];
  build(form: GasForm, request: BuildRequest): Working;
}
