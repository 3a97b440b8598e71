import { expect, test } from "vitest";
import {
  cardFor,
  defaultParty,
  findTrap,
  listTraps,
  loadSystem,
  rollTraps,
  withParameters,
} from "../../src/api/index.ts";

const system = await loadSystem("iron-aether");
const party = defaultParty(system, 3);

test("a rolled trap has every beat, and the rules of the trap that it is made from", () => {
  for (const trap of rollTraps(system, { seed: "beats", party, count: 63 })) {
    const { purpose, clue, closerLook, click, afterwards, workarounds } = trap;
    expect([purpose, clue, closerLook, click?.text, afterwards].every(Boolean), trap.id).toBe(true);
    expect(new Set(workarounds).size).toBe(2);
    expect(findTrap(system, trap.id)).toEqual(trap);
    const plain = findTrap(system, trap.id.replace(/\.sign-\d+$/, ""));
    for (const field of ["effects", "notice"]) expect(trap[field]).toEqual(plain[field]);
    expect(trap.trigger.kind).toBe(plain.trigger.kind);
    expect(trap.name).not.toMatch(/[+/(]/);
    const rolls = ({ disable }) => disable.map(({ label: _label, ...roll }) => roll);
    expect(rolls(trap)).toEqual(rolls(plain));
    expect(trap.notes?.Fitted).toBeUndefined();
  }
});

test("a roll sizes what the rules leave open for the party, and keeps what they fix", () => {
  const veterans = defaultParty(system, 10);
  const rolled = rollTraps(system, { seed: "sized", party: veterans, count: 21 });
  const columns = rolled.find(({ id }) => id.includes("crushing-columns"));
  const [first] = veterans.members;
  // Its dice are d12s, and R-DEF comes off their total.
  expect(6.5 * Number(columns?.parameters?.dice?.value) - first.rdef).toBeGreaterThan(0.15 * first.hp);
  const spout = rolled.findIndex(({ id }) => id.includes("flame-spout"));
  expect(JSON.stringify(rolled[spout]?.effects)).toContain('"2d12"');
  expect(spout).toBeGreaterThan(16);
});

test("whoever a rolled trap's words bring is labelled as ours, and as left out of the odds", () => {
  const told = rollTraps(system, { seed: "beats", party, count: 63 }).map(({ notes }) => notes?.["At the table"] ?? "");
  const callers = told.filter((text) => /\b(guards?|trapper|jailer|scavengers|loader)\b/i.test(text));
  expect(callers.length).toBeGreaterThan(5);
  for (const text of callers) expect(text).toMatch(/our addition, not in the odds/i);
});

test("no listed trap has a click", () => {
  expect(listTraps(system, { generated: true }).filter(({ click }) => click)).toEqual([]);
});

test("a trap that is rolled for the stairs shows no sign of a room or a passage", () => {
  for (const { clue, places } of rollTraps(system, { seed: "up", party, count: 30, place: "stairs" })) {
    expect(places).toContain("stairs");
    expect(clue).not.toMatch(/\b(room|passage)\b/);
  }
});

test("a rolled trap keeps its beats when a number is changed", () => {
  const pit = findTrap(system, "pit.sign-1");
  expect(withParameters(system, pit, { depth: 9 })).toMatchObject({
    id: "iron-aether/pit.depth-9.sign-1",
    click: pit.click,
  });
});

test.each([
  [
    "pit.dangerous.acid",
    /for half of 1d4 falling damage\. Partial success: falls in, for a quarter.*first blow halved/,
  ],
  ["pit.dangerous.swarm", /Those who did not dodge face 1 swarm/],
  [
    "falling-objects.swinging",
    /no save: 4d6 physical damage\. Unless they had seen the rope.*twice, and use the higher/,
  ],
  ["crushing-walls.rising-floor", /Success: has a head start, and gets out safely at either end/],
  ["burning-surface", /lasts 3 rounds, counting this one\. Whoever starts a turn on it takes another 2d8 burn/],
  ["explosion", /^After 1 round, everyone in a radius of 3 m: Reflex/],
  ["projectile.flaming", /6d6 physical and 3d4 burn damage, as one blow/],
  ["hunting-trap", /1d6 physical damage .*, and grappled\. Partial success: the same, with half damage/],
])("the card of %s tells its halvings and second rolls plainly", (id, wanted) => {
  const effect = cardFor(system, findTrap(system, id)).sections.find((section) => section.id === "effect");
  expect(effect?.lines.join(" ")).toMatch(wanted);
});

test("a snare's card tells the drop from it in a sentence", () => {
  const text = cardFor(system, findTrap(system, "hunting-trap.snare"))
    .sections.flatMap(({ lines }) => lines)
    .join(" ");
  expect(text).toContain("When destroyed, the victim drops free and lands prone");
  expect(text).not.toContain("then prone");
});

test("a title that only a roll gives is found by a search, and by its name", () => {
  expect(listTraps(system, { search: "kennel" }).map(({ name }) => name)).toEqual(["Hungry Kennel"]);
  expect(findTrap(system, "hungry kennel").id).toBe("iron-aether/insect-swarm.animals.sign-1");
  for (const { name } of rollTraps(system, { seed: "titles", party, count: 8 }))
    expect(findTrap(system, name).name).toContain(name);
});
