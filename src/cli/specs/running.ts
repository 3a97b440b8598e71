import { diceCommand } from "../commands/dice.ts";
import { tableCommand } from "../commands/table.ts";
import { AFTER, DICE, DO, FITTINGS, FORCE, PACK, PARTY, RULE, SEED, SITUATION, type Spec, SYSTEM } from "../spec.ts";

export const running: readonly Spec[] = [
  {
    usage: "play [trap...]",
    about: 'run a trap step by step; the trap "none" is a place with no trap',
    flags: [
      DICE,
      ["--ask", "ask the table for every roll"],
      DO,
      ["--auto", "play it to the end, by the same policy as its odds"],
      ["--player", "only what the players may see"],
      ["--save <file>", "keep the game in this file"],
      ["--resume <file>", "go on with a saved game, and keep it in its file"],
      FORCE,
      ...PARTY,
      AFTER,
      ...SITUATION,
      SEED,
      ...FITTINGS,
      RULE,
    ],
    examples: [
      '"trash compactor" --party crew.yaml --save game.json',
      "--resume game.json",
      "crypt.dungeon.json --trap 3 --after game.json",
      "pit --auto --dice 7,4,5 --caught Soldier",
    ],
    run: async (trap, flags) => (await import("../commands/play.ts")).playCommand(trap, flags),
  },
  {
    usage: "table [id]",
    about: "list the roll tables, print one, look up a face or roll on it",
    flags: [["--face <n>", "the row for this roll"], ["--roll", "roll on it"], SEED, SYSTEM, PACK],
    examples: ["starfinder/11-14 --face 5", "starfinder/samples --roll"],
    run: tableCommand,
  },
  {
    usage: "dice <expression...>",
    about: "roll dice, or give their odds",
    flags: [["--odds", "the exact distribution"], SEED],
    examples: ["3d6+1", "4d6kh3 --odds", '"(2d4+1)x5"'],
    signed: true,
    run: diceCommand,
  },
  {
    usage: "app",
    about: "serve the web app on this computer",
    flags: [["--port <n>", "the port (default: 8727)"]],
    examples: ["", "--port 3000"],
    run: async (_none, flags) => (await import("../commands/app.ts")).appCommand(flags),
  },
];
