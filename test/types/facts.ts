import type { Driver } from "../../src/engine/interpreter/driver.ts";
import { conditionFact, DAMAGE, FOUND, RUNNING, TRAP } from "../../src/engine/interpreter/facts.ts";

declare const driver: Driver;
declare const member: number;

driver.write(TRAP, FOUND, 1);
driver.write(member, conditionFact("prone"), 1);
driver.possible(TRAP, RUNNING);
driver.possible(member, RUNNING);

// @ts-expect-error The trap takes no damage.
driver.possible(TRAP, DAMAGE);
// @ts-expect-error A member is not found.
driver.write(member, FOUND, 1);
// @ts-expect-error A bare string is no fact.
driver.read(member, "damgae", () => {});
