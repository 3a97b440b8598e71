import { loadSystem, SYSTEM_IDS, type System } from "../../api/index.ts";
import { refuse } from "../../common/errors.ts";

/** The first system with a capability, for when nothing names one. */
export async function systemThatHas(capability: "crafting" | "field"): Promise<System> {
  for (const id of SYSTEM_IDS) {
    const system = await loadSystem(id);
    if (system[capability]) return system;
  }
  return refuse("other-system", `No system here has ${capability} rules.`);
}
