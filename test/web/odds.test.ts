import { expect, test } from "vitest";
import { BOTH, expectAccessible, sees, settled, useApp } from "./browser.ts";

const app = useApp();

test.each(BOTH)("on a %s, the odds name the party and compare the four approaches", async (size) => {
  const page = await app.visit(size, "#/trap?id=oldskull/gas-vent-poisonous");
  const table = page.getByRole("table", { name: "The four approaches" });
  await table.waitFor();
  const headings = table.getByRole("columnheader");
  expect(await headings.allTextContents()).toEqual(["Reacting", "Sprung", "Unaware", "Careful"]);
  expect(
    await headings.evaluateAll((cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length),
  ).toBe(0);
  await sees(page, /For Fighter, Thief, Cleric and Mage \(level \d+\)/);
  await sees(page, "They give up");
  await expectAccessible(page);
});

test("a fight is named, and has no rows of zeros", async () => {
  const page = await app.visit("phone", "#/trap?id=oldskull/skeletons-l1");
  await page.getByRole("table", { name: "The four approaches" }).waitFor();
  await settled(page);
  const text = await page.getByRole("region", { name: "Odds" }).innerText();
  expect(text).toMatch(/skeletons/i);
  expect(text).toContain("A fight");
  expect(text).not.toMatch(/0% harmed|Anyone dead/);
});
