import { FOUND, TRAP } from "./facts.ts";
import type { Scene, Stage } from "./scene.ts";

/** A trap that opens with nothing but an onset delay gives no sign that it has been set off. */
export function startsSilently({ trap }: Stage): boolean {
  // Only the GM hears of a ruling.
  const shown = trap.effects.filter(({ kind }) => kind !== "ruling");
  return shown.length > 0 && shown.every(({ kind }) => kind === "delay");
}

/** The trap shows itself, after which it counts as found. */
export function reveal(scene: Scene, describe: boolean = startsSilently(scene)): void {
  scene.driver.write(TRAP, FOUND, 1);
  if (describe) scene.driver.emit({ kind: "trap-revealed", description: scene.trap.description });
}
