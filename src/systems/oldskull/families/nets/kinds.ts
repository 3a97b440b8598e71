import type { Design } from "../../design.ts";

export interface NetKind extends Pick<Design, "clue"> {
  readonly name: string;
  readonly ref: number;
  /** Its Lethality Level when nothing comes. */
  readonly level: number;
  /** The rounds for which it holds someone. */
  readonly holds: string;
  /** What it looks like: `a net of tarred rope`. */
  readonly look: string;
  readonly hooked?: true;
  readonly magical?: true;
}

// biome-ignore format: one to a few lines
export const KINDS: readonly NetKind[] = [
  { name: "Net", ref: 201, level: 1, holds: "1d4", look: "a net of tarred rope",
    clue: "There is a smell of tar, and a few hemp fibers lie in the dust." },
  { name: "Net, Weighted", ref: 204, level: 2, holds: "1d4+1", look: "a net hung with chains and lumps of lead",
    clue: "The floor is dented in a wide square, and each dent has a gray smear." },
  { name: "Net, Hooked", ref: 202, level: 3, holds: "1d4", look: "a net with a barbed hook at every knot", hooked: true,
    clue: "Shreds of cloth litter the floor. One has a fishhook in it." },
  { name: "Net, Sap-Covered", ref: 203, level: 4, holds: "1d4+2", look: "a net that drips with sticky sap",
    clue: "The air smells of pine, and amber beads cling to your soles." },
  { name: "Net of Entrapment", ref: 202, level: 5, holds: "1d4", look: "a fine, silvery net that moves by itself", magical: true,
    clue: "A faint lattice of shadow trembles on the stone, though there is no draft." },
];
