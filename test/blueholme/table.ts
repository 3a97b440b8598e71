import { act, findTrap, loadSystem, makeParty, odds, playerLog, startGame, viewGame } from "../../src/api/index.ts";

export const system = await loadSystem("blueholme");

export const TRAPS = [
  "pit",
  "sleep-gas",
  "poison-needle",
  "darts",
  "blade",
  "acid-spray",
  "poison-spiked-pit",
  "poison-gas",
];
export const LOCKS = ["open", "stuck", "barred", "locked", "magic-lock"];

export const door = (id, rules = {}) => findTrap(system, `blueholme/${id}`, { rules });

/** Members are named A, B, C and so on. One who gives no class is a fighter of level 1, who saves on 12. */
export const partyOf = (...entries) =>
  makeParty(
    system,
    entries.map((entry, index) => ({ name: String.fromCharCode(65 + index), class: "fighter", level: 1, ...entry })),
  );

export const THIEF = { class: "thief" };
export const MAGE = { class: "magic-user", level: 5 };

export const oddsOf = (id, entries, options = {}) =>
  odds(system, door(id), { party: partyOf(...entries), approach: "sprung", ...options });
export const aside = (answer, id) => answer.asides.find((one) => one.id === id)?.value;

/** A game that is played with these faces. */
export function table(id, entries, faces = [], rules = {}) {
  let game = startGame(system, door(id), { seed: "table", party: partyOf(...entries), faces, rules });
  const at = {
    do(action) {
      game = act(system, game, action);
      return at;
    },
    open: (member, way) => at.do({ kind: "open", member, way }),
    search: (member) => at.do({ kind: "search", member }),
    remove: (member) => at.do({ kind: "disable", member }),
    game: () => game,
    view: () => viewGame(system, game),
    ways: () => at.view().offers.flatMap(({ action }) => (action.kind === "open" ? action.way : [])),
    heard: () => playerLog(game).map(({ text }) => text),
    log: () => game.now.events.map(({ text }) => text).join("\n"),
    unused: () => game.now.state.faces,
  };
  return at;
}

/** The mean of `value` over every way that so many six-sided dice can fall, given their total. */
export function overD6(count, value, total = 0) {
  if (count === 0) return Number(value(total));
  return [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + overD6(count - 1, value, total + face), 0) / 6;
}
