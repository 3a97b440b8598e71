import { InputError, quote } from "../../common/errors.ts";
import { slug } from "../../common/words.ts";
import type { System } from "../../model/system.ts";

/** Refuses a stored thing that says it is for another system. One that does not say is taken to be for this one. */
export function checkSystem(system: System, what: string, declared: unknown): void {
  if (declared === undefined || declared === null) return;
  if (typeof declared === "string" && [system.id, slug(system.name), ""].includes(slug(declared))) return;
  throw new InputError([
    {
      code: "other-system",
      cause: `This ${what} is for ${quote(declared)}, not for ${system.id}.`,
      fix: `Use a ${system.id} ${what}, or correct the system that it names.`,
      path: ["system"],
    },
  ]);
}
