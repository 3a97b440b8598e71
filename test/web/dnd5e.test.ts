import { expect, test } from "vitest";
import { expectAccessible, press, sees, settled, useApp } from "./browser.ts";

const app = useApp();

test("a 5e GM rolls a trap and runs it", async () => {
  const page = await app.visit("phone", "#/roll?system=dnd5e&level=5&seed=friday");
  await page.locator('.two-panes[data-trap^="dnd5e/"][aria-busy="false"]').waitFor();
  await sees(page, /levels 5–10/);
  await expectAccessible(page);
  await page.goto(`${app.url}#/trap?id=dnd5e/spiked-pit`);
  await page.locator('.two-panes[data-trap="dnd5e/spiked-pit"][aria-busy="false"]').waitFor();
  await press(page, "Spring it");
  await sees(page, /Fighter takes \d+ piercing damage/);
  await page.goto(`${app.url}#/trap?id=pf2e/spear-launcher`);
  const breaking = page.locator('[data-section="parts"]');
  await breaking.waitFor({ state: "hidden" });
  await page.getByText(/^More: .*Break/).click();
  await breaking.waitFor();
});

test("a 5e GM tunes a trap to one in four", async () => {
  const page = await app.visit("phone", "#/trap?id=dnd5e/collapsing-roof");
  await press(page, "Tune");
  const slider = page.getByRole("slider", { name: "Chance that anyone goes down" });
  await slider.fill("24");
  await slider.press("ArrowRight");
  const row = page.getByRole("dialog").getByRole("row", { name: /^Anyone down/ });
  await row.getByRole("cell", { name: /^2[3-7]%$/ }).waitFor();
  await press(page, "Open this trap");
  await page.waitForURL(/link=/);
  await settled(page);
  expect(await page.locator(".card .effect").innerText()).toMatch(/Dexterity save DC \d+ half/);
});

test("a 5e party is pasted in, and a map is stocked for it", async () => {
  const page = await app.visit("desktop", "#/party");
  await page.getByLabel("System").selectOption("dnd5e");
  await page.getByText("Paste from a spreadsheet").click();
  await page.getByLabel(/A heading row/).fill("Name\tClass\tLevel\tHP\tResist\nMira\tRogue\t7\t41\tfire");
  await press(page, "Make a party of it");
  await sees(page, /41 HP/);
  await press(page, "Figures of Mira");
  await expectAccessible(page);
  await page.goto(`${app.url}#/maps`);
  await press(page, "Try the example");
  await page.locator('[data-trap="1"]').click();
  const card = page.getByRole("article", { name: "The card of T1" });
  expect(await card.innerText()).toMatch(/levels 5–10/);
  await press(page, "Run");
  await sees(page, "armed, not found");
});
