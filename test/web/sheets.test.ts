import { expect, test } from "vitest";
import { beyond, foundry, hephaistos, PRIVATE, pathbuilder, pathfinder } from "../sheets/fixtures.ts";
import { expectAccessible, press, sees, settled, tab, useApp } from "./browser.ts";

const app = useApp();

const file = (name, value) => ({ name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(value)) });
const open = (page, ...files) => page.getByLabel("Open sheets").setInputFiles(files);
const march = (page) => page.getByLabel(/^Name of member/).evaluateAll((all) => all.map(({ value }) => value));

/** All that the browser holds, half-typed text included. */
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await done(indexedDB.open(name));
    const tables = [...database.objectStoreNames].map((table) => database.transaction(table).objectStore(table));
    const records = await Promise.all(tables.map((table) => done(table.getAll())));
    database.close();
    return JSON.stringify([records, { ...localStorage }, { ...sessionStorage }]);
  });

test("sheets become a party, a bad file holds up no other, and a level-up keeps the order and the wounds", async () => {
  const page = await app.visit("phone", "#/party");
  await open(page, file("wren.json", beyond()), file("map.json", { rooms: [] }), file("osric.json", foundry()));
  await sees(page, /map\.json This JSON holds no character sheet/);
  await expect.poll(() => march(page)).toEqual(["Wren Tallow", "Osric"]);
  await page.getByText("Wren Tallow, from D&D Beyond").click();
  await sees(page, /HP 38, AC 14, passive Perception 14/);
  await expectAccessible(page);

  await press(page, "Move Osric forward");
  await press(page, "Figures of Wren Tallow");
  await page.getByLabel(/HP left/).fill("30");
  await page.getByLabel(/HP left/).blur();
  await sees(page, "30/38 HP");
  await sees(page, "Odds and games start from what is left.");
  const dropped = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "wren.json"));
      return transfer;
    },
    JSON.stringify(beyond({ level: 7 })),
  );
  await page.locator("h1").dispatchEvent("drop", { dataTransfer: dropped });
  await sees(page, "44/52 HP");
  expect(await march(page)).toEqual(["Osric", "Wren Tallow"]);
  await press(page, "See their odds");
  await sees(page, /Osric|Wren/);
  expect(await stored(page)).not.toMatch(PRIVATE);
});

test("a pasted stranger may join the party or start another, and no box stores a sheet", async () => {
  const page = await app.visit("phone", "#/party");
  await press(page, "New party");
  await press(page, "Paste a sheet");
  await page.getByLabel(/Paste a character's JSON/).fill(JSON.stringify(hephaistos()));
  await sees(page, "Pip is not in My party.");
  await press(page, "Add to My party");
  await expect.poll(async () => (await march(page)).slice(3)).toEqual(["Mystic", "Pip"]);

  const text = JSON.stringify(beyond());
  await page.getByText("Paste from a spreadsheet").click();
  for (const typed of [text, text.slice(text.indexOf('"notes"'), text.indexOf('"baseHitPoints"')), text]) {
    await page.getByLabel(/Name, class and level are needed/).fill(typed);
    await settled(page);
    expect(await stored(page)).not.toMatch(PRIVATE);
  }
  await press(page, "Make a party of it");
  await expect.poll(() => march(page)).toEqual(["Wren Tallow"]);
  await page.goto(`${app.url}#/import`);
  await page.locator("textarea").first().fill(text);
  await tab(page, "Party");
  await open(page, file("tansy.json", pathbuilder()), file("brokk.json", pathfinder()));
  await expect.poll(() => march(page)).toEqual(["Tansy", "Brokk"]);
  await sees(page, "140/150 HP");
  expect(await stored(page)).toMatch(/Wren Tallow/);
  expect(await stored(page)).not.toMatch(PRIVATE);
});
