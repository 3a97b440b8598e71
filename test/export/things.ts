import { defaultParty, findTrap, loadSystem } from "../../src/api/index.ts";
import { stockDungeon } from "../../src/dungeon/stock.ts";
import { exportText } from "../../src/formats/export/export.ts";
import { exampleMap } from "../../src/formats/maps/example.ts";

export const starfinder = await loadSystem("starfinder");
export const oldskull = await loadSystem("oldskull");

export const packOf = (system, contents) => ({ system: system.id, traps: [], tables: [], ...contents });
export const named = (system, ...names) => packOf(system, { traps: names.map((name) => findTrap(system, name)) });
export const written = (system, thing, format, options = {}) =>
  exportText(system, thing, format, options).files[0].content;

export const TWO_DICE = {
  id: "homebrew/noises",
  name: "Night noises",
  dice: "2d6",
  note: "Roll once a watch.",
  rows: [
    { low: 2, high: 2, text: "A scream" },
    { low: 3, high: 6, text: "1d4 rats, « à la café »" },
    { low: 7, high: 7, text: "Wind" },
    { low: 8, high: 12, text: "Dripping" },
  ],
};

/** What each of the other tools would act on. */
export const LIVE =
  "=1+1 <img src=x onerror=alert(1)> **bold** [[1d20]] [a](http://b.test) @UUID[Actor.a] `dice: 1d4` a|b {{x}} @{me|hp} ?{q} %{m} #macro --w \\page %%c%% $m$ &#91; x::y";

const pit = findTrap(starfinder, "pit");
export const MARKED_UP = packOf(starfinder, {
  name: LIVE,
  traps: [{ ...pit, id: "homebrew/x", name: LIVE, clue: `${LIVE}\n!roll\n# Heading`, notes: { [LIVE]: LIVE } }],
  tables: [
    {
      id: "homebrew/t",
      name: LIVE,
      dice: "1d2",
      note: LIVE,
      rows: [1, 2].map((n) => ({ low: n, high: n, text: LIVE })),
    },
  ],
});

export const DUNGEON = stockDungeon(starfinder, exampleMap(), {
  seed: "quince",
  party: defaultParty(starfinder, 3),
  density: "gauntlet",
});
