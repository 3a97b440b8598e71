import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadSystem } from "../../src/api/index.ts";
import { importText } from "../../src/formats/import/import.ts";

export const fifth = await loadSystem("dnd5e");
const starfinder = await loadSystem("starfinder");

const systemFor = (text: string, file = "") => (/\bCR \d/.test(text) || /starfinder/.test(file) ? starfinder : fifth);

export function read(text: string, file = "-") {
  const system = systemFor(text, file);
  const { pack, unread } = importText(system, text, file);
  return { system, pack, unread, trap: pack.traps[0] };
}

const folder = join(import.meta.dirname, "cases");
export const CASES = Object.fromEntries(
  readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]),
);

/** A fifth-edition trap with this effect, and nothing else to doubt. */
export const withEffect = (effect: string) => `### Snare\nTrigger: a plate\nSpot: DC 9\nEffect: ${effect}\n`;

/** The same, where an effect that opens with its save is said to befall the target. */
export const onTarget = (effect: string) => withEffect(effect.replace(/^(?=DC |Dex save)/, "The target must make a "));

/** A Starfinder trap with this effect. */
export const withEntry = (effect: string, disable = "Engineering DC 8") =>
  `Snare CR 3\nType analog; Perception DC 9; Disable ${disable}\nTrigger touch; Reset none\nEffect ${effect}\n`;

/** Effects in a short form: `dex 12 [2d6 fire, prone] half`. A ruling is `?`. */
export function outline(effects): string {
  return effects.map(one).join(", ");
}

const element = ({ acts, count, from, effects }): string =>
  `${from ? `from ${from} ` : ""}${acts ?? `on ${count ?? "its turn"}`} [${outline(effects)}]`;

function one(effect): string {
  const inside = (effects) => `[${outline(effects)}]`;
  switch (effect.kind) {
    case "damage": {
      const isFall = effect.traits?.includes("falling");
      const rest = effect.bands && !isFall ? ` wounds ${inside(effect.bands[0].effects)}` : "";
      return `${effect.amount} ${isFall ? "falling" : (effect.type ?? "untyped")}${rest}`;
    }
    case "condition":
      return effect.duration ? `${effect.name} ${effect.duration.amount} ${effect.duration.unit}` : effect.name;
    case "test": {
      const others = ["success", "critical", "fumble"].flatMap((degree) => {
        const branch = effect[degree];
        return branch === undefined ? [] : branch === "half" ? " half" : ` ${degree} ${inside(branch)}`;
      });
      return `${effect.skill} ${effect.dc} ${inside(effect.failure)}${others.join("")}`;
    }
    case "attack":
      return `+${effect.bonus} ${inside(effect.hit)}${effect.miss ? ` miss ${inside(effect.miss)}` : ""}`;
    case "targets":
      return `${effect.who} ${inside(effect.effects)}`;
    case "repeat":
      return `${effect.times} times ${inside(effect.effects)}`;
    case "rounds":
      return `${effect.count ?? "endless"} rounds ${effect.elements ? `[${effect.elements.map(element).join(", ")}]` : inside(effect.each ?? [])}`;
    case "delay":
      return `after ${effect.rounds} ${inside(effect.effects)}`;
    case "move":
      return effect.to;
    case "ruling":
      return "?";
    default:
      return effect.kind;
  }
}
