import { expect, test } from "vitest";
import { program } from "../../src/cli/program.ts";
import { commandLine } from "../cli/run.ts";
import { twoRooms } from "../dungeon/support.ts";
import { DART, TABLES } from "../import/fixtures.ts";
import { sampleOf } from "../support/thorough.ts";
import { expectPromisesKept } from "./pin.ts";

test("every command keeps its arguments and flags", async () => {
  const flags = program().commands.flatMap((command) =>
    [
      ...command.registeredArguments.map(
        ({ required, variadic }, index) => `argument-${index + 1}${required ? "" : "?"}${variadic ? "..." : ""}`,
      ),
      ...command.options.map(({ long, required }) => `${long}${required ? "=VALUE" : ""}`),
    ].map((word) => [command.name(), word]),
  );
  await expectPromisesKept("flags.txt", flags);
});

/** Objects whose keys are names from the game, and trees of effects, which the pack's schema and the types describe. */
const OPEN =
  /\.(assumptions|rules|options|conditions|items|notes|parameters|counters|locks|figures|effects|setup|responses)$/;

/** Objects that several commands print. Each is known by some of its keys, and listed once under its name. */
const SHAPES = {
  Trap: ["clue", "notice", "trigger", "effects"],
  Odds: ["policy", "goesOff", "members"],
  BriefOdds: ["summary", "shareLost", "members"],
  Card: ["title", "subtitle", "sections"],
  GameEvent: ["round", "audience", "text"],
  DungeonKey: ["rooms", "corridors", "doors"],
  KeyedSite: ["where", "joins"],
  Risk: ["pace", "worst"],
  Estimate: ["value", "interval"],
  RollTable: ["dice", "rows"],
  TableFace: ["id", "dice", "face"],
  TableStep: ["dice", "face", "text"],
};

const shapeOf = (object) => Object.keys(SHAPES).find((name) => SHAPES[name].every((key) => key in object));

/** The types that a value shows. Each object in it is added to `objects`, under its shape's name or else its path. */
function typesOf(value, path, objects) {
  if (value === null) return [];
  if (Array.isArray(value)) {
    const inner = OPEN.test(path) ? [] : value.flatMap((one) => typesOf(one, `${path}[]`, objects));
    return inner.length > 0 ? [...new Set(inner)].map((type) => `${type}[]`) : ["[]"];
  }
  if (typeof value !== "object" || OPEN.test(path)) return [typeof value];
  const shape = shapeOf(value);
  const heading = shape ?? path;
  const fields = Object.entries(value).map(([key, inner]) => [key, typesOf(inner, `${heading}.${key}`, objects)]);
  objects.set(heading, [...(objects.get(heading) ?? []), new Map(fields)]);
  return [shape ?? "object"];
}

/** `name=string`, or `ref?=string` if some of the objects lack it: a field that one command drops breaks its pin. */
function fieldsOf(objects) {
  const keys = new Set(objects.flatMap((object) => [...object.keys()]));
  return [...keys].flatMap((key) => {
    const types = objects.flatMap((object) => object.get(key) ?? []);
    const known = types.some((type) => type !== "[]") ? types.filter((type) => type !== "[]") : types;
    const mark = objects.every((object) => object.has(key)) ? "" : "?";
    return known.map((type) => `${key}${mark}=${type}`);
  });
}

/** In order, since some read what others have written. */
const QUESTIONS = {
  roll: ["roll --level 5 --seed 1", "roll oldskull --seed 1", "roll dnd5e --from blueholme --seed 1"],
  list: ["list --level 3", "list oldskull --search deadfall"],
  show: ["show jolting", "show compactor", "show blueholme/pit --with locked", "show tank.yaml", "show plain.yaml"],
  "show --player": ["show jolting --player"],
  odds: ["odds jolting --level 1", "odds compactor --approach careful", "odds ettes/snare-trap"],
  play: ["play jolting --auto --seed 1", "play jolting --seed 1"],
  "play --player": ["play jolting --auto --player --seed 1"],
  "table (all)": ["table"],
  table: ["table blueholme/trap"],
  "table --face": ["table blueholme/trap --face 20"],
  "table --roll": ["table starfinder/samples --roll --seed 1"],
  dice: ["dice 3d6 --seed 1"],
  "dice --odds": ["dice 3d6 --odds"],
  party: ["party starfinder --level 5"],
  rules: ["rules iron-aether"],
  craft: ["craft snare x2 --materials 5"],
  field: ["field ambush.yaml --seed 1"],
  "field --auto": ["field ambush.yaml --auto --seed 1"],
  stock: [
    "stock --example --system blueholme --level 2 --risk --seed 1",
    "stock map.json --level 3 --density gauntlet --seed 1 --out d.json",
  ],
  dungeon: ["dungeon d.json --risk --seed 1"],
  new: ["new starfinder --level 3"],
  check: ['check "soul upload" "trash compactor" "mind spores" "hacker\'s curse"'],
  tune: ["tune laser --down 25%"],
  "tune --level": ["tune laser --level 6"],
  convert: ["convert oldskull/bolt-trap --to starfinder --level 3"],
  import: ["import dart.txt", "import cellar.md"],
};

/** It has the fields that only some rolled traps have. */
const TANK = `system: starfinder
name: Tank
type: technological
clue: The floor is damp.
notice: { skill: perception, dc: 20 }
bypass:
  { kind: hidden lock, label: a keyhole, key: the key, find: { skill: perception, dc: 20 }, open: { skill: engineering, dc: 20 } }
parts:
  - id: tank
    name: tank
    hp: 10
    figures: { eac: 10, kac: 10 }
    lastEffect: [{ kind: targets, who: area, area: the room, effects: [{ kind: damage, amount: 1d6 }] }]
effects: [{ kind: damage, amount: 1d6 }]
`;

const { run, json } = commandLine({
  "tank.yaml": TANK,
  "plain.yaml": TANK.replace(/\{ kind: hidden lock.*/, "{ kind: other, label: a word }"),
  "map.json": twoRooms(1),
  "dart.txt": `${DART}Special it hums\n`,
  "cellar.md": TABLES.markdown,
});

test("every command keeps its JSON fields", { timeout: 600_000 }, async () => {
  expect(run("field --example --out ambush.yaml").status).toBe(0);
  const objects = new Map();
  // A command is also seen to work in a new process, where no other has loaded anything for it.
  const alone = sampleOf(
    Object.keys(QUESTIONS).filter((name) => !name.includes(" ")),
    4,
  ).map((name) => QUESTIONS[name][0]);
  const answerTo = (line) => json(line, { ownProcess: alone.includes(line) });
  const answers = Object.entries(QUESTIONS).flatMap(([name, lines]) =>
    lines.flatMap((line) => typesOf(answerTo(line), name, objects).map((type) => [name, type])),
  );
  const fields = [...objects].flatMap(([heading, seen]) => fieldsOf(seen).map((field) => [heading, field]));
  await expectPromisesKept("json.txt", [...answers.filter(([, type]) => type !== "object"), ...fields]);
});
