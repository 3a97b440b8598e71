import { type Random, shuffled } from "../../dice/random.ts";
import type { System } from "../../model/system.ts";
import type { DungeonTrap, HarmlessClue } from "../dungeon.ts";
import { fixturesIn } from "../fixtures.ts";
import { isSecret, shuts, siteNamed } from "../map.ts";
import { clueOf } from "../wiring.ts";
import type { Layout } from "./layout.ts";

/** Odd things with nothing behind them, so that a clue does not always mean a trap. */

type Oddity = readonly [on: "floor" | "lid", clue: string, truth: string];

// biome-ignore format: one to a line
const ODDITIES: Readonly<Record<"fantasy" | "science-fiction", readonly Oddity[]>> = {
  fantasy: [
    ["floor", "One flagstone is paler than all the rest.", "It replaced a cracked one, and is bedded solid."],
    ["floor", "A row of small holes runs along one wall.", "They are a finger deep, and once held the pegs of a shelf."],
    ["floor", "A thread of cold air crosses the floor at ankle height.", "It comes from a rat hole."],
    ["floor", "Soot fans out across the ceiling.", "Someone camped here, and burned a stool."],
    ["floor", "Something ticks, slowly, inside the wall.", "Water is dripping down an old flue."],
    ["floor", "A single boot stands upright on the floor.", "Its sole has come away, and its owner left it."],
    ["floor", "Fine grit trickles from a joint overhead.", "Ants are nesting in the mortar. The roof is sound."],
    ["lid", "Bright scratches ring the handle.", "They are from a ring that its keeper always wore."],
    ["lid", "The hinges shine with fresh oil.", "They squeaked, and someone who sleeps nearby had had enough."],
    ["lid", "A brown stain has run down from the latch.", "It is rust."],
    ["lid", "A hair has been stuck across the edge with wax.", "Someone once wanted to know if it was opened, and never came back to look."],
  ],
  "science-fiction": [
    ["floor", "One deck plate is newer than all the rest.", "It replaced a buckled one, and is welded solid."],
    ["floor", "A red light winks behind a vent.", "A filter is years overdue for changing."],
    ["floor", "A row of small holes runs along one wall.", "They once held the bolts of a handrail."],
    ["floor", "Scorch marks fan out across the ceiling.", "A lamp shorted, and its circuit is dead."],
    ["floor", "Something ticks, slowly, inside the wall.", "A heating pipe is cooling."],
    ["floor", "A camera turns to follow whoever moves.", "Its cable hangs loose behind it, and only the motor works."],
    ["floor", "Frost has formed in a neat square on the floor.", "A coolant line runs beneath, and has lost its lagging."],
    ["lid", "Two wires hang out beside the latch.", "They fed a nameplate that has been taken away."],
    ["lid", "The handle is warm.", "A transformer is mounted just behind it."],
    ["lid", "Someone has scrawled NOT THIS ONE across it.", "It was a note for the painters."],
    ["lid", "It hums when a hand comes near.", "A worn sensor is trying to turn on a courtesy light."],
  ],
};

const ECHO = "It is the sign that the party has learned to fear, but this one broke long ago and was never mended.";

/** `echo` is the trap whose clue returns. That clue is shown once more, later on, with nothing behind it. */
export function harmlessClues(
  { kit }: System,
  layout: Layout,
  count: number,
  random: Random,
  echo?: DungeonTrap,
): HarmlessClue[] {
  const clues: HarmlessClue[] = [];
  const oddities = shuffled(random, ODDITIES[kit?.genre ?? "fantasy"]);
  const model = echo && count > 1 ? siteNamed(layout.map, echo.place) : undefined;
  const alike = layout.free().filter((site) => model && site.kind === model.kind && shuts(site) === shuts(model));
  const again = shuffled(random, alike).find(
    (site) => model && layout.follows(site, model) && !site.note && !isSecret(site),
  );
  if (echo && again) {
    clues.push({ place: again.id, clue: clueOf(echo.trap), truth: ECHO });
    layout.take(again);
  }
  const stretches = count - clues.length;
  for (let index = 0; index < stretches; index++) {
    for (const site of layout.stretch(index, stretches, 1, random)) {
      const isFloor = site.kind === "room" || site.kind === "corridor";
      if (isSecret(site) || fixturesIn(site).length > 0) continue;
      const found = oddities.findIndex(([on]) => (on === "floor" ? isFloor : shuts(site)));
      const [oddity] = found < 0 ? [] : oddities.splice(found, 1);
      if (!oddity) continue;
      clues.push({ place: site.id, clue: oddity[1], truth: oddity[2] });
      layout.take(site);
      break;
    }
  }
  return clues;
}
