import { expect, test } from "vitest";
import { cardFor, findTable, findTrap, rowAt, withOptions } from "../../src/api/index.ts";
import { oddsOf, system } from "./support.ts";

const line = (id: string, label: string): string | undefined =>
  cardFor(system, findTrap(system, id))
    .sections.find((section) => section.label === label)
    ?.lines.join(" ");

test.each([
  ["arrow-trap", 18],
  ["bolt-trap-volley", 15],
])("%s gives the roll that hits AC 0", (id, needed) => {
  expect(line(id, "Effect")).toContain(`THAC0 ${needed}`);
});

test.each([
  ["alarm-beckons-ml4.with-1-ogres", "1 Ogre "],
  ["alarm-beckons-ml4.with-2-ogres", "2 Ogres "],
  ["alarm-beckons-ml4.with-1-harpies", "1 Harpy "],
  ["alarm-beckons-ml2.with-1-zombies", "1 Zombie "],
  ["alarm-beckons-ml5.with-1-werewolves", "1 Werewolf "],
  ["alarm-beckons-ml4.with-1-dracunculus", "1 Dracunculus "],
  ["alarm-beckons-ml9.with-1-eyes-of-azathoth", "1 Eye of Azathoth "],
])("%s counts its monsters in good grammar", (id, words) => {
  expect(line(id, "Effect")).toContain(words);
});

test("a Mirror Image is explained on its table and on a trap that brings one", () => {
  expect(rowAt(findTable(system, "oldskull/7-11"), 65).text).toContain("double");
  expect(line("alarm-beckons-ml10.with-1-mirror-image", "Mirror Image")).toContain("double");
  expect(line("alarm-beckons-ml10.with-1-lich", "Mirror Image")).toBeUndefined();
});

test("a card says what must hold for its trap to be noticed without a search", () => {
  expect(line("pit-60-deep-open", "Light")).toContain("at a run");
  expect(line("pit-60-deep-hidden", "Light")).toBeUndefined();
  expect(line("gas-vent-explosive", "Signs")).toContain("Hear Noise");
  expect(line("gas-cloud-explosive", "Signs")).not.toContain("Hear Noise");
});

test("scenery has no reset", () => {
  expect(["corpse", "skeleton", "deactivated-trap"].flatMap((id) => line(id, "Reset") ?? [])).toEqual([]);
});

test("a pit goes on offering only what fits, however many options it is given", () => {
  for (const pick of [0, 1, -1, -4]) {
    let pit = findTrap(system, "pit-30-deep-open");
    for (let option = pit.options?.at(pick); option; option = pit.options?.at(pick)) {
      for (const other of pit.options ?? []) expect(withOptions(system, pit, [other]).options).not.toContain(other);
      pit = withOptions(system, pit, [option]);
    }
  }
  expect(findTrap(system, "pit-flooded-30-deep-open").options).not.toContain("spikes");
});

test("Feeblemind's card and odds say that it strikes only casters, and name them", () => {
  const aside = (...classes: string[]) =>
    oddsOf(
      "spell-trigger-feeblemind",
      classes.map((name) => ({ class: name })),
    ).asides.find(({ id }) => id === "casters-at-risk");
  expect(line("spell-trigger-feeblemind", "Victim")).toContain("only a spell caster");
  expect(aside("fighter", "druid", "mage")).toMatchObject({ value: 2, text: expect.stringContaining("Bo or Cy") });
  expect(aside("fighter", "thief")).toMatchObject({ value: 0, text: expect.stringContaining("has none") });
});
