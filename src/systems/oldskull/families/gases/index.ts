import type { BuildRequest, CompendiumEntry, Design, Family } from "../../design.ts";
import { ANYWHERE, UNDERFOOT } from "../../design.ts";
import { BODY_GASES } from "./body.ts";
import { EXPLOSIVE } from "./explosive.ts";
import type { Gas, GasForm } from "./gas.ts";
import { MIND_GASES } from "./mind.ts";
import { CORRODING, OBSCURING } from "./unbreathed.ts";

const WIND = "Clear the gas with a Gust of Wind.";

/** A cloud is there for all to see, and has nothing to deactivate. */
function cloud({ look, sign }: Gas, { rules }: BuildRequest): Omit<Design, "effects"> {
  return {
    clue: sign,
    reveal: `The way ahead is filled with ${look}, well over your heads.`,
    description: "The cloud closes around you.",
    workarounds: [WIND],
    warning: "Dead rats lie in a line across the floor, like wrack on a beach.",
    sites: UNDERFOOT,
    noticed: "always",
    inert: true,
    trigger: { kind: "location", label: "walking into the cloud", unavoidable: rules["gas-detour"] === "no" },
    reset: { kind: "immediate" },
    assumes: ["gas-detour"],
  };
}

function vent({ look, trace }: Gas): Omit<Design, "effects"> {
  return {
    clue: `A band of brass rosettes runs along the foot of the wall. ${trace}`,
    reveal: "One rosette is a nozzle, with a pipe and a sprung valve behind it.",
    description: `A valve hisses, and ${look} pours out of the wall.`,
    workarounds: ["Stop the nozzle with wax or wet clay.", WIND],
    warning: "A skeleton lies here with a rag still tied over its face.",
    sites: ANYWHERE,
  };
}

const FORMS = [
  { name: "Cloud", first: 136, area: "the cloud", vented: false, shell: cloud },
  { name: "Vent", first: 151, area: "a cloud 10' wide and 30' long", vented: true, shell: vent },
] as const satisfies readonly (GasForm & Record<string, unknown>)[];

/** The compendium numbers them in the order of the alphabet. */
const GASES = [...MIND_GASES, ...BODY_GASES, CORRODING, EXPLOSIVE, OBSCURING].sort((a, b) =>
  a.name < b.name ? -1 : 1,
);

function entry(form: (typeof FORMS)[number], gas: Gas, index: number): CompendiumEntry {
  return {
    name: `Gas ${form.name}, ${gas.name}`,
    ref: form.first + index,
    options: gas.options,
    build(request) {
      const shell = form.shell(gas, request);
      const own = gas.build(form, request);
      return {
        ...shell,
        ...own,
        tags: ["wide", ...(own.tags ?? [])],
        workarounds: [...(own.workarounds ?? []), ...shell.workarounds],
        assumes: [...(shell.assumes ?? []), ...(own.assumes ?? [])],
      };
    },
  };
}

// biome-ignore format: one to a line
export const gases: Family = {
  type: "gas",
  entries: () => FORMS.flatMap((form) => GASES.map((gas, index) => entry(form, gas, index))),
};
