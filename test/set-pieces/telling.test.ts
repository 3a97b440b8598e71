import { describe, expect, test } from "vitest";
import { trapReport } from "../../src/api/report.ts";
import { exportText } from "../../src/formats/export/export.ts";
import { zonesSvg } from "../../src/formats/export/zones-svg.ts";
import { crew, system } from "../play/table.ts";
import { ELEMENTS, mill } from "./mill.ts";

describe("a set piece's card", () => {
  // The wheel's third blow drops either of them, unless it is braked. The gate takes three successes.
  const ways = [
    { skill: "engineering", dc: 21, label: "brake the wheel", element: "wheel", zone: "floor" },
    { skill: "engineering", dc: 26, label: "raise the gate", element: "gate", zone: "floor", successes: 3 },
  ];
  const trap = mill({ disable: ways }, [ELEMENTS[0], { ...ELEMENTS[1], spreads: [] }, ELEMENTS[4]]);
  const party = crew({ stamina: 200, hp: 100 }, { stamina: 200, hp: 100 });
  const { card, outlook, partyLines } = trapReport({ system, party, rules: {} }, trap);

  test("gives each member a job, with their chance", () => {
    const lines = card.sections.find(({ id }) => id === "countermeasures")?.lines ?? [];
    expect(lines.map((line) => line.replace(/Ana|Bo/, "X"))).toEqual([
      "Wheel: brake the wheel, on the floor (Engineering DC 21) — X, 50% a try.",
      "Gate: raise the gate, on the floor (Engineering DC 26, 3 successes) — X, 25% a try.",
    ]);
    expect(
      lines
        .join()
        .match(/Ana|Bo/g)
        ?.sort(),
    ).toEqual(["Ana", "Bo"]);
    expect(partyLines.join()).not.toContain("best placed");
  });

  test("tells the risk from the first round that has any, and what comes of ignoring the wheel", () => {
    expect(outlook[0]).toMatch(/^If they all work at it: about \d rounds, .* down is \d+% by round 3\b/);
    expect(outlook[1]).toMatch(/^If they ignore the hazards: someone goes down/);
  });
});

describe("the diagram", () => {
  const texts = (svg = "") => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join(" ");

  test("has each zone with what reaches it and the work to do there", () => {
    expect(texts(zonesSvg(mill()))).toBe(
      "Loft ▲ Dust at a turn's end □□ brake the wheel " +
        "Floor start · way out ▲ Wheel on 20 ▲ Water on 10 (round 3+) □ foul the wheel □ raise the gate " +
        "Race ▲ Water on 10 ▲ Spikes on entering",
    );
  });

  test.each([3, 12])("has a line for each way between %i zones in a ring, and keeps their names as text", (count) => {
    const zones = Array.from({ length: count }, (_, place) => ({
      id: `z${place}`,
      name: "<script>&",
      next: [`z${(place + 1) % count}`],
    }));
    const svg = zonesSvg({ ...mill(), zones }) ?? "";
    expect(/<path d="([^"]*)"/.exec(svg)?.[1]?.match(/M/g)).toHaveLength(count);
    expect(svg).not.toMatch(/<script|NaN/);
  });
});

describe("an export", () => {
  const wheel = { ...ELEMENTS[0], count: 10, effects: [{ kind: "damage", amount: "2d8" }] };
  const water = { ...ELEMENTS[1], effects: [{ kind: "damage", amount: "(round)d6", shared: true }] };
  const click = { text: "A pawl lifts.", helps: ["duck"], hurts: ["jump"] };
  const beats = { purpose: "To grind thieves.", closerLook: "The flour is pink.", afterwards: "It is quiet.", click };
  const pack = { system: system.id, traps: [mill(beats, [wheel, water, ELEMENTS[4]])], tables: [] };
  const written = (format, options = {}) => String(exportText(system, pack, format, options).files[0]?.content);
  const SECRETS = ["To grind", "flour is pink", "It is quiet", "A pawl lifts", "the loft", "brake the wheel", "2d8"];

  test.each(["markdown", "obsidian", "homebrewery", "roll20", "csv", "foundry"])(
    "to %s has the whole room for the GM, and none of it for the players",
    (format) => {
      const shown = written(format, { journal: true });
      expect(SECRETS.filter((words) => !shown.includes(words))).toEqual([]);
      expect(written(format, { player: true })).not.toMatch(new RegExp([...SECRETS, "base64", "Mill"].join("|")));
    },
  );

  test("to Roll20 rolls for each element by name, and for each of its targets unless they share the damage", () => {
    const macro = written("roll20", { party: crew({}, {}) });
    expect(macro).toContain("{{Wheel: damage, for each target=[[2d8]] [[2d8]]}}");
    expect(macro).toMatch(/\{\{Water: damage=\[\[\(+\?\{round\|1\}\)+d6\]\]\}\}/);
    expect(macro.match(/\{\{On 10/g)).toHaveLength(1);
  });

  test("to a Foundry hazard fills its Effect and Disable boxes", () => {
    const { attributes, dcs } = JSON.parse(written("foundry")).system;
    expect(attributes.effect.value).toMatch(/^On 10: Wheel\..*On 10: Water\./);
    expect(dcs.disable.value).toMatch(/^Wheel: brake the wheel, in the loft.* Gate: raise the gate/);
  });
});
