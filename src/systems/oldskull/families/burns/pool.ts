import { counted } from "../../../../common/words.ts";
import type { Effects } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import { held, when } from "../../blocks.ts";
import type { BuildRequest, CompendiumEntry, Design } from "../../design.ts";

interface Pool
  extends Pick<Design, "clue" | "reveal" | "description" | "warning" | "assumes" | "magical" | "gist">,
    Partial<Pick<Design, "workarounds">> {
  /** What going in does, what each round in it does, and what the round after getting out does. */
  readonly first?: Effects;
  readonly each: Effects;
  readonly out?: Effects;
  /** `out` is only for those who pass this test, and who got out in the way that the label says. */
  readonly outIf?: { readonly is: string; readonly label: string };
  /** What is settled when it is over, whether they got out or died. */
  readonly last?: Effects;
}

function immersion({
  first = [],
  each,
  out,
  outIf,
  last = [],
}: Pick<Pool, "first" | "each" | "out" | "outIf" | "last">): Effects {
  const gotOut = `not victim.held and not victim.dead${outIf ? ` and ${outIf.is}` : ""}`;
  const after = [...(out ? [when(gotOut, outIf?.label ?? "they got out", out)] : []), ...last];
  return [
    held("falls in"),
    ...first,
    {
      kind: "rounds",
      now: true,
      until: "victim.dead or not victim.held",
      untilLabel: "they are out",
      each,
      ...(after.length > 0 && { after }),
    },
  ];
}

function waysOut(rounds: number): TrapResponse[] {
  const time = rounds > 1 && { rounds };
  return [
    { label: "scramble out", goal: "escape", ...time },
    { label: "pull them out", goal: "rescue", ...time },
  ];
}

/** The book gives no way out of a pool, so the time that it takes is an open number. `rounds` is what its Lethality implies. */
export function pool(
  name: string,
  ref: number,
  rounds: number,
  build: (request: BuildRequest) => Pool,
): CompendiumEntry {
  return {
    name,
    ref,
    parameters: {
      immersion: { value: rounds, min: 1, max: 10, about: "rounds that it takes to get out, or be pulled out" },
    },
    build(request) {
      const { first, each, out, outIf, last, ...words } = build(request);
      return {
        workarounds: ["Edge around it on a rope, or rig a line over it."],
        ...words,
        gistAfter: [
          `Getting out, alone or with help, takes ${counted(request.value("immersion"), "round")} and no roll.`,
        ],
        sites: ["room", "corridor", "secret-room"],
        tags: ["fall"],
        noticed: "in-light",
        inert: true,
        trigger: { kind: "location", sense: "weight", label: "stepping, falling or being pushed in" },
        reset: { kind: "immediate" },
        effects: immersion({ first, each, out, outIf, last }),
        responses: waysOut(request.value("immersion")),
      };
    },
  };
}
