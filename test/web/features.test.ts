import { expect, test } from "vitest";
import { expectAccessible, press, sees, useApp } from "./browser.ts";

const app = useApp();

test("a GM writes a feature in the form, sees it count, and restores it in play", async () => {
  const page = await app.visit("phone", "#/party");
  const field = (label: string) => page.getByLabel(label, { exact: true });
  await page.getByLabel("System").selectOption("dnd5e");
  await page.getByText("Paste from a spreadsheet").click();
  await page
    .getByLabel(/A heading row/)
    .fill("Name\tClass\tLevel\tRace\tFeatures\nMira\tFighter\t3\tHalfling\tOrigami, Bless");
  await press(page, "Make a party of it");
  await sees(page, "Not counted: Origami.");
  await press(page, "Figures of Mira");
  await field("A feature to add").fill("Soft Boots");
  await press(page, "Add feature");
  await press(page, "Edit Soft Boots");
  await page.getByText("To harm").click();
  await field("Takes off each blow").waitFor();
  await field("Damage").first().selectOption("none");
  await page.getByText("When", { exact: true }).click();
  await page.getByText("Against", { exact: true }).first().click();
  await page.getByRole("group", { name: "Against" }).getByRole("button", { name: "falling" }).click();
  await page.getByText("For whom, and how often").click();
  await field("Uses").fill("2");
  await sees(page, /HP, 2 Soft Boots/);
  await expectAccessible(page);
  await press(page, "Remove Origami");
  await press(page, "Undo");
  await sees(page, "Origami");

  await press(page, "Roll for them");
  await page.goto(`${app.url}#/trap?id=dnd5e/hidden-pit`);
  await sees(page, /Counted: Mira's .*Soft Boots\. .*Not counted: Mira's Origami\./);
  await press(page, "Spring it");
  await sees(page, "Mira uses Soft Boots (1 left).");
  await field("What to do").selectOption("Restore or spend a feature's uses");
  await press(page, "Do it");
  await expect.poll(() => page.getByRole("list", { name: "Hit points" }).innerText()).toContain("2/2 Soft Boots");
  await field("What to do").selectOption("Choose whom a feature is on");
  await field("Targets").fill("Mira");
  await press(page, "Do it");
  await sees(page, "Mira's Bless is on, for Mira.");
});

test("the edition is chosen once on the Party screen, and every member follows it", async () => {
  const page = await app.visit("phone", "#/party");
  await page.getByLabel("System").selectOption("dnd5e");
  await page.getByText("Paste from a spreadsheet").click();
  await page.getByLabel(/A heading row/).fill("Name\tClass\tLevel\tRace\nBo\tMonk\t10\tDwarf\nPip\tRogue\t7\tHalfling");
  await press(page, "Make a party of it");
  await sees(page, /Purity of Body/);
  await page.getByLabel("Party's edition").selectOption("2024");
  await sees(page, /Reliable Talent/);
  expect(await page.locator(".march").innerText()).not.toContain("Purity of Body");
});
